package completion

import (
	"context"
	"slices"
)

const (
	warmUpRounds = 128  // how many times a scaling is pruned before it guides its first queen
	pruneBoards  = 1000 // how many boards the plain search could look at in the time of each
	plainBoards  = 2000 // how many it gets for each guided queen, before the next is guided too
)

// guided is slower than the plain search for each board, but looks at far fewer where
// the queens only just fit, or only just do not. After the given rounds of pruning,
// it tries a queen on the best square, and then closes that square.
func (s *search) guided(rows []emptyRow, cols uint64, weights scaling, rounds int) bool {
	for round := 1; s.budget >= 0 && s.ctx.Err() == nil; round++ {
		if _, ok := countOpen(rows, cols); !ok {
			return false
		}
		s.budget -= pruneBoards
		i, queen := weights.prune(rows)
		if round < rounds || rows[i].open&queen == 0 {
			continue
		}
		last := len(rows) - 1
		rows[i], rows[last] = rows[last], rows[i]
		next := make([]emptyRow, last)
		forwardCheck(next, rows[:last], rows[last].row, attacksOf(queen))
		rows[last].open &^= queen

		found, decided := s.bounded(next, cols&^queen, plainBoards)
		var without *helper
		if !decided {
			without = s.startHelper(rows, cols, weights)
			found = s.guided(next, cols&^queen, weights, 1)
		}
		if found {
			s.note(rows[last], queen)
			without.stop()
			return true
		}
		if without != nil {
			return s.takeResult(without)
		}
	}
	return false
}

// A helper is a thread that searches the boards without some queen, while its parent searches those with it.
// Its solution counts only if the parent has none, so the result is that of one thread.
type helper struct {
	*search
	cancel context.CancelFunc
	found  chan bool
}

// startHelper returns nil if no core is idle.
func (s *search) startHelper(rows []emptyRow, cols uint64, weights scaling) *helper {
	if s.idle.Add(-1) < 0 {
		s.idle.Add(1)
		return nil
	}
	ctx, cancel := context.WithCancel(s.ctx)
	h := &helper{newSearch(ctx, len(rows), s.budget, s.idle), cancel, make(chan bool, 1)}
	rows = slices.Clone(rows)
	go func() {
		found := h.guided(rows, cols, weights, 1)
		h.idle.Add(1)
		h.found <- found
	}()
	return h
}

// stop may be called on nil.
func (h *helper) stop() {
	if h != nil {
		h.cancel()
		<-h.found
	}
}

// takeResult waits for a helper, and leaves its own core to others meanwhile.
func (s *search) takeResult(h *helper) bool {
	defer h.cancel()
	s.idle.Add(1)
	found := <-h.found
	s.idle.Add(-1)
	s.queens = h.queens
	return found
}
