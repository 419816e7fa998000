package queens

import (
	"context"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/engine/searchtree"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A recursive algorithm is a backtracking search, with what is said about it.
type recursive struct {
	search  func(*search)
	explain func(*recursiveRun) i18n.Message // gives each step after the start its sentence

	// These are optional.
	countsDeadEnds bool         // the search reports stuckEvent
	arraysHint     i18n.Message // stands under the view of the arrays
	practice       *rowRule     // for a search that is Practisable, which must try columns from the lowest
}

// A recursiveRun is such an algorithm at one step. It is a puzzle.Stepper.
type recursiveRun struct {
	*recursive
	problem   *puzzle.Problem
	recursion puzzle.Recursion

	step     int64
	event    event
	square   solver.Square // the event's; only its row, if it concerns a whole row
	tree     searchtree.Tree
	deadEnds int64
}

func (a recursive) open(ctx context.Context, p puzzle.Problem, _ puzzle.Solution) (puzzle.Run, error) {
	const lookAhead = 1 << 19
	if !searchable(p) {
		return construct(ctx, p)
	}
	return puzzle.Replay(&recursiveRun{recursive: &a, problem: &p}, lookAhead), nil
}

func (r *recursiveRun) Advance(limit int64, stopAt puzzle.Outcome) (int64, puzzle.Outcome) {
	return r.recursion.Resume(limit, stopAt, func() { runSearch(r.search, *r.problem, &r.recursion, r.record) })
}

func (r *recursiveRun) record(e event, square solver.Square) {
	r.step++
	r.event = e
	r.square = square
	switch e {
	case placeEvent:
		r.tree.Place(square, r.step)
	case eraseEvent:
		r.tree.Erase(r.step)
	case stuckEvent:
		r.deadEnds++
	case solvedEvent:
		r.tree.Solved++
	}
}

func (r *recursiveRun) Clone() puzzle.Stepper {
	clone := *r
	clone.recursion = r.recursion.Clone()
	clone.tree = r.tree.Clone()
	return &clone
}

func (r *recursiveRun) Bytes() int                { return r.tree.Bytes() }
func (r *recursiveRun) Solution() puzzle.Solution { return puzzle.Solution{} }

func (r *recursiveRun) Event() puzzle.Event {
	e := puzzle.Event{Name: r.event.String(), Stop: r.event == eraseEvent || r.event == solvedEvent}
	if r.square.Col != 0 {
		e.Square = r.square
	}
	return e
}

func (r *recursiveRun) Decision() *puzzle.Decision {
	if r.practice == nil {
		return nil
	}
	return r.practice.decision(r.board(), r.event, r.square)
}

func (r *recursiveRun) board() board { return board{*r.problem, r.rebuildSearch().columns} }

// rebuildSearch makes the search's own board as it is at this step, which knows the safe squares.
func (r *recursiveRun) rebuildSearch() *search {
	return newSearch(*r.problem, slices.Concat(r.problem.Squares(Pin), r.tree.Path()))
}

func (r *recursiveRun) Scene() scene.Scene {
	r = r.Clone().(*recursiveRun) // the views are drawn later
	board := r.board()
	s := board.after(r.event, r.square)
	if r.event == doneEvent {
		s = board.over(r.tree.Solved, i18n.New("queens.done").Count(r.tree.Solved))
	} else if r.event != startEvent {
		s.Sentence = r.explain(r)
	}
	noteWork(&s, r.tree.Placed)
	s.ActiveLines = []string{r.event.String()}
	s.Values = valuesOf(r.square)
	if r.countsDeadEnds {
		s.Counters = []scene.Counter{{Title: i18n.New("recursive.deadEnds"), Value: r.deadEnds}}
	}
	s.Counters = append(s.Counters,
		scene.Counter{Title: i18n.New("queens.placed"), Value: r.tree.Placed},
		scene.Counter{Title: i18n.New("queens.takenBack"), Value: r.tree.Placed - int64(len(r.tree.Path()))},
	)
	s.Views = append(treeViews(*r.problem, r.step, r.search, r.foldedTree), arraysView(r.arrays))
	s.Views = append(s.Views, board.symmetries()...)
	return s
}

// foldedTree shows only the safe squares of each row, since the others are never tried.
func (r *recursiveRun) foldedTree() *scene.Tree {
	below, s := r.square.Row, r.rebuildSearch()
	if r.event == placeEvent {
		below = 0
	} else if top := r.tree.Level(0); r.event == doneEvent && len(top) > 0 {
		below = top[0].Square().Row
	}
	return drawTree(&r.tree, r.problem.Rows, below, func(node *scene.Node, _ int64) bool {
		node.Step = scene.Ahead
		return s.safe(node.Square)
	})
}

// arrays shows the queens, and the number of safe squares in each empty row.
func (r *recursiveRun) arrays() scene.Panel {
	board := r.board()
	counts, s := scene.List{Title: i18n.New("recursive.open")}, r.rebuildSearch()
	for i, col := range board.columns {
		entry := scene.Entry{Current: i+1 == r.square.Row}
		if col == 0 {
			entry.Squares = slices.DeleteFunc(s.squaresOf(i+1), func(square solver.Square) bool { return !s.safe(square) })
			entry.Label = i18n.Number(len(entry.Squares))
		}
		counts.Entries = append(counts.Entries, entry)
	}
	return scene.Panel{Lists: []scene.List{board.columnList(), counts}, Hint: r.arraysHint}
}
