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
	problem *puzzle.Problem
	searchtree.Progress[event]
}

func (a recursive) open(ctx context.Context, p puzzle.Problem, _ puzzle.Solution) (puzzle.Run, error) {
	const lookAhead = 1 << 19
	if !searchable(p) {
		return oneSolution(ctx, p)
	}
	return puzzle.Replay(&recursiveRun{recursive: &a, problem: &p}, lookAhead), nil
}

func (r *recursiveRun) Advance(limit int64, stopAt puzzle.Outcome) (int64, puzzle.Outcome) {
	return r.Recursion.Resume(limit, stopAt, func() { runSearch(r.search, *r.problem, &r.Recursion, r.Record) })
}

func (r *recursiveRun) Clone() puzzle.Stepper {
	clone := *r
	clone.Progress = r.Copy()
	return &clone
}

func (r *recursiveRun) Event() puzzle.Event {
	e := puzzle.Event{Name: r.Latest.String(), Stop: r.Latest == eraseEvent || r.Latest == solvedEvent}
	if r.Square.Col != 0 {
		e.Square = r.Square
	}
	return e
}

func (r *recursiveRun) Decision() *puzzle.Decision {
	if r.practice == nil {
		return nil
	}
	return r.practice.decision(r.board(), r.Latest, r.Square)
}

func (r *recursiveRun) board() board { return board{*r.problem, r.rebuildSearch().columns} }

// rebuildSearch makes the search's own board as it is at this step, which knows the safe squares.
func (r *recursiveRun) rebuildSearch() *search {
	return newSearch(*r.problem, slices.Concat(r.problem.Squares(Pin), r.Tree.Path()))
}

func (r *recursiveRun) Scene() scene.Scene {
	r = r.Clone().(*recursiveRun) // the views are drawn later
	board := r.board()
	s := board.after(r.Latest, r.Square)
	if r.Latest == doneEvent {
		s = board.over(r.Tree.Solved, i18n.New("queens.done").Count(r.Tree.Solved))
	} else if r.Latest != startEvent {
		s.Sentence = r.explain(r)
	}
	noteWork(&s, r.Tree.Placed)
	s.ActiveLines = []string{r.Latest.String()}
	s.Values = valuesOf(r.Square)
	if r.countsDeadEnds {
		s.Counters = []scene.Counter{{Title: i18n.New("recursive.deadEnds"), Value: r.DeadEnds}}
	}
	s.Counters = append(s.Counters,
		scene.Counter{Title: i18n.New("queens.placed"), Value: r.Tree.Placed},
		scene.Counter{Title: i18n.New("queens.takenBack"), Value: r.TakenBack()},
	)
	s.Views = append(treeViews(*r.problem, r.Step, r.search, r.foldedTree), arraysView(r.arrays))
	s.Views = append(s.Views, board.symmetries()...)
	return s
}

// foldedTree shows only the safe squares of each row, since the others are never tried.
func (r *recursiveRun) foldedTree() *scene.Tree {
	below, s := r.Square.Row, r.rebuildSearch()
	if r.Latest == placeEvent {
		below = 0
	} else if top := r.Tree.Level(0); r.Latest == doneEvent && len(top) > 0 {
		below = top[0].Square().Row
	}
	return drawTree(&r.Tree, r.problem.Rows, below, func(node *scene.Node, _ int64) bool {
		node.Step = scene.Ahead
		return s.safe(node.Square)
	})
}

// arrays shows the queens, and the number of safe squares in each empty row.
func (r *recursiveRun) arrays() scene.Panel {
	board := r.board()
	counts, s := scene.List{Title: i18n.New("recursive.open")}, r.rebuildSearch()
	for i, col := range board.columns {
		entry := scene.Entry{Current: i+1 == r.Square.Row}
		if col == 0 {
			entry.Squares = slices.DeleteFunc(s.squaresOf(i+1), func(square solver.Square) bool { return !s.safe(square) })
			entry.Label = i18n.Number(len(entry.Squares))
		}
		counts.Entries = append(counts.Entries, entry)
	}
	return scene.Panel{Lists: []scene.List{board.columnList(), counts}, Hint: r.arraysHint}
}
