package queens

import (
	"context"
	"math/big"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/engine/searchtree"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
	"chessdemo/solver/queens"
)

// A fastRun plays the steps of the function backtracking, and a test holds it to them.
// It takes them from the solver, which is several times as fast, and can start at any
// solution. It is a puzzle.Stepper.
type fastRun struct {
	problem    *puzzle.Problem
	atSolution bool // the run starts at a solution, and not on the empty board
	search     queens.Search
	step       int64
	number     int64 // of the latest solution
	tree       searchtree.Tree
}

func openFastBacktracking(ctx context.Context, p puzzle.Problem, at puzzle.Solution) (puzzle.Run, error) {
	const lookAhead = 5 << 20 // past the first solution for n = 20
	if !searchable(p) {
		return oneSolution(ctx, p)
	}
	r := &fastRun{problem: &p, atSolution: at.Number != nil}
	var err error
	if at.Number == nil {
		r.search, err = ForSolver(p).Search()
	} else {
		err = r.startAt(at)
	}
	if err != nil {
		return nil, err
	}
	return puzzle.Replay(r, lookAhead), nil
}

// startAt puts the search at a solution, knowing nothing of how it got there.
func (r *fastRun) startAt(at puzzle.Solution) error {
	solution := queens.Solution(puzzle.Columns(at.Squares))
	if at.Number.BitLen() > 62 { // nobody has counted that far, and numbering on would overflow
		return noSuchSolution(at.Number)
	}
	var err error
	r.search, err = ForSolver(*r.problem).SearchAt(solution)
	if err != nil {
		return i18n.New("queens.notASolution").Str("Solution", solution.String())
	}
	r.number = at.Number.Int64()
	for _, queen := range at.Squares {
		if !puzzle.Has(r.problem.Squares(Pin), queen) {
			r.tree.Place(queen, scene.BeforeStart)
		}
	}
	r.tree.Solved++
	return nil
}

func (r *fastRun) Clone() puzzle.Stepper {
	clone := *r
	clone.tree = r.tree.Clone()
	return &clone
}

func (r *fastRun) Bytes() int { return r.tree.Bytes() }

func (r *fastRun) Advance(limit int64, stopAt puzzle.Outcome) (taken int64, last puzzle.Outcome) {
	for ; taken < limit && last < stopAt; taken++ {
		r.step++
		last = puzzle.Running
		switch r.search.Next() {
		case queens.Place:
			r.tree.Place(r.search.Step().Square, r.step)
		case queens.Erase:
			r.tree.Erase(r.step)
		case queens.Solved:
			r.tree.Solved++
			if r.numbered() {
				r.number++
				last = puzzle.AtResult
			}
		case queens.Done:
			last = puzzle.Finished
		}
	}
	return taken, last
}

// numbered reports whether the board holds a solution that gets a number.
func (r *fastRun) numbered() bool {
	return r.search.Step().Kind == queens.Solved && (!r.problem.On(Unique) || r.search.Queens().IsCanonical())
}

// event returns the step in the words of the plain function.
func (r *fastRun) event() (event, solver.Square) {
	step := r.search.Step()
	return [...]event{
		queens.Start: startEvent, queens.Try: tryEvent, queens.Place: placeEvent,
		queens.Erase: eraseEvent, queens.Solved: solvedEvent, queens.Done: doneEvent,
	}[step.Kind], step.Square
}

func (r *fastRun) Event() puzzle.Event {
	e, square := r.event()
	return puzzle.Event{Name: e.String(), Square: square, Stop: e != tryEvent && e != placeEvent}
}

func (r *fastRun) Decision() *puzzle.Decision {
	e, square := r.event()
	return firstRowRule.decision(board{*r.problem, r.search.Queens()}, e, square)
}

func (r *fastRun) Solution() puzzle.Solution {
	at := puzzle.Solution{Squares: puzzle.OnRows(frontier(r.search)), Between: !r.numbered()}
	if r.number > 0 {
		at.Number = big.NewInt(r.number)
	}
	return at
}

// frontier divides the solutions: a search has passed those up to it in order,
// and none after it. It is the last placement, solution or not, of the last branch
// that the search has finished, and nil at the start.
func frontier(s queens.Search) queens.Solution {
	for kind := s.Step().Kind; kind == queens.Try || kind == queens.Place; {
		kind = s.Back()
	}
	step, columns := s.Step(), s.Queens()
	if step.Kind == queens.Start {
		return nil
	}
	if step.Kind != queens.Solved {
		for row := step.Square.Row; row < len(columns); row++ {
			columns[row] = len(columns)
		}
	}
	if step.Kind == queens.Erase {
		columns[step.Square.Row-1] = step.Square.Col
	}
	return columns
}
