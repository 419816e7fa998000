package knight

import (
	"context"
	"iter"
	"math"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/puzzles/knightmoves"
	"chessdemo/solver"
	"chessdemo/solver/knight"
)

// An action is what a search does in one step.
type action uint8

const (
	ready action = iota
	push         // a square gets a distance and a parent, and waits
	pop          // the search is done waiting for it
	found        // the search has its path
	trace        // one move of that path, from the target back
	end
)

// A visit is what a search knows of a square.
type visit struct {
	pushed, popped int32 // the steps; 0 for never
	distance       int32
	toParent       [2]int8 // in rows and columns
	backward       bool    // it was reached from the target
	revised        bool    // it takes the place of an earlier visit
}

func (v visit) waitingAt(step int32) bool { return v.popped == 0 || v.popped > step }

type event struct {
	square int32
	action action
	stop   bool // it completes a layer
}

// A search is what an algorithm works with: the board, and a record of all that
// it does. An algorithm calls push, pop and finish (or enter and leave, if it is
// recursive), and any step can then be shown.
type search struct {
	*knightmoves.Board
	from    solver.Square
	problem puzzle.Problem
	ctx     context.Context
	to      solver.Square // none for a reach
	limit   int           // the most moves from the start; for a path there is none

	// chosen lists, for some squares, the moves that a user who practises has tried first.
	chosen map[solver.Square][]solver.Square

	events  []event // by step; the first stands for step 0
	pops    []int32 // their steps
	visits  []visit // the latest of each square
	seen    []bool  // whether each square has a visit; this is far quicker to look through
	earlier map[int32][]visit
	depth   int
	layer   visit // the distance beyond the last square that was popped, and its direction

	path   []solver.Square // from the start to the target, if it is found
	missed []bool          // for each square: a right search would have reached it
	fault  i18n.Message    // why the result is wrong, if it is
}

func newSearch(ctx context.Context, p puzzle.Problem) *search {
	limit := math.MaxInt
	if !seeksTarget(p) {
		limit = p.Number(Moves)
	}
	return &search{
		Board: knightmoves.New(p.Board, ForSolver(p).Piece), from: ForSolver(p).From, problem: p, ctx: ctx, to: p.Square(To), limit: limit,
		events: []event{{}}, visits: make([]visit, p.Rows*p.Cols), seen: make([]bool, p.Rows*p.Cols), earlier: map[int32][]visit{},
	}
}

// Moves yields the squares that one move leads to.
func (s *search) Moves(from solver.Square) iter.Seq[solver.Square] { return s.Neighbours(from, false) }

// Neighbours is the board's, but with the moves that the user has chosen first.
func (s *search) Neighbours(from solver.Square, backward bool) iter.Seq[solver.Square] {
	return func(yield func(solver.Square) bool) {
		first := s.chosen[from]
		for _, to := range first {
			if !yield(to) {
				return
			}
		}
		for to := range s.Board.Neighbours(from, backward) {
			if !slices.Contains(first, to) && !yield(to) {
				return
			}
		}
	}
}

func (s *search) cancelled() bool { return s.ctx.Err() != nil }

func (s *search) visited(square solver.Square) bool { return s.seen[s.Index(square)] }
func (s *search) distance(square solver.Square) int { return int(s.visits[s.Index(square)].distance) }

// steps returns the number of steps so far.
func (s *search) steps() int32 { return int32(len(s.events) - 1) }

func (s *search) record(a action, square solver.Square) int32 {
	if len(s.events) == cap(s.events) { // few large copies leave less garbage than many
		s.events = slices.Grow(s.events, max(min(7*len(s.events), 2*len(s.visits)+2-len(s.events)), len(s.events)/4))
	}
	s.events = append(s.events, event{square: s.Index(square), action: a})
	return s.steps()
}

// push records that a square is one move further than its parent. Without a
// parent it is the start or, if it is another square, the target.
func (s *search) push(square, parent solver.Square) {
	v := visit{pushed: s.record(push, square), backward: square != s.from}
	if parent != none {
		before := s.visits[s.Index(parent)]
		v.distance = before.distance + 1
		v.backward = before.backward
		v.toParent = [2]int8{int8(parent.Row - square.Row), int8(parent.Col - square.Col)}
	}
	i := s.Index(square)
	if s.visited(square) {
		v.revised = true
		s.earlier[i] = append(s.earlier[i], s.visits[i])
	}
	s.visits[i] = v
	s.seen[i] = true
	s.depth = max(s.depth, int(v.distance))
}

// pop records that a square's moves are tried now. If it lies in another layer than the
// last one, that ends a stride.
func (s *search) pop(square solver.Square) {
	v := &s.visits[s.Index(square)]
	if layer := (visit{distance: v.distance + 1, backward: v.backward}); layer != s.layer {
		s.layer = layer
		s.endStride()
	}
	v.popped = s.record(pop, square)
	s.pops = append(s.pops, v.popped)
}

// enter records the call of a recursive search for a square, as a push.
func (s *search) enter(square, parent solver.Square) { s.push(square, parent) }

// leave records its return, as a pop that ends a stride.
func (s *search) leave(square solver.Square) {
	step := s.record(pop, square)
	s.visits[s.Index(square)].popped = step
	s.pops = append(s.pops, step)
	s.endStride()
}

// endStride makes the latest step one at which a stride stops.
func (s *search) endStride() { s.events[s.steps()].stop = true }

// finish records that a path has been found, on coming to a square.
func (s *search) finish(square solver.Square, path []solver.Square) {
	s.record(found, square)
	s.endStride()
	s.path = path
}

// visitAt returns what was known of a square at a step, if anything.
func (s *search) visitAt(index, step int32) (visit, bool) {
	v := s.visits[index]
	if v.pushed > step && v.revised {
		for _, before := range s.earlier[index] {
			if before.pushed <= step {
				v = before
			}
		}
	}
	return v, v.pushed != 0 && v.pushed <= step
}

// parentAt returns a square's parent at a step, or none.
func (s *search) parentAt(square solver.Square, step int32) solver.Square {
	v, known := s.visitAt(s.Index(square), step)
	if !known || v.distance == 0 {
		return none
	}
	return solver.Square{Row: square.Row + int(v.toParent[0]), Col: square.Col + int(v.toParent[1])}
}

// chain returns a square, its parent at a step, and so on, up to a number of squares.
func (s *search) chain(square solver.Square, step int32, most int) []solver.Square {
	var squares []solver.Square
	for ; square != none && len(squares) < most; square = s.parentAt(square, step) {
		squares = append(squares, square)
	}
	return squares
}

// pathTo returns the way from the start to a square, along parents.
func (s *search) pathTo(square solver.Square) []solver.Square {
	path := s.chain(square, s.steps(), len(s.visits))
	slices.Reverse(path)
	return path
}

// firstUnvisited returns the first square that a move from another leads to and that has
// not been pushed, or none.
func (s *search) firstUnvisited(from solver.Square) solver.Square {
	for to := range s.Moves(from) {
		if !s.visited(to) {
			return to
		}
	}
	return none
}

// findFault compares the result with the solver's, and says why if it is wrong.
func (s *search) findFault() error {
	if s.to != none {
		shortest, err := ForSolver(s.problem).Distance(s.ctx, s.to)
		if moves := len(s.path) - 1; moves > shortest {
			s.fault = i18n.New("dfs.tooLong").Str("Moves", i18n.Grouped(int64(moves))).Count(int64(shortest))
		}
		return err
	}
	steps, err := ForSolver(s.problem).ReachSteps(s.limit)
	if err != nil {
		return err
	}
	s.missed = make([]bool, len(s.visits))
	var missed int64
	for step := range steps {
		if step.Kind == knight.Discover && !s.visited(step.Square) {
			s.missed[s.Index(step.Square)] = true
			missed++
		}
	}
	if missed > 0 {
		s.fault = i18n.New("dfs.missed").Count(missed)
	}
	return nil
}
