// Package scene says what one step of a search looks like, as plain data that
// knows nothing of pixels or languages. A scene is never changed once made, so
// goroutines may share it.
package scene

import (
	"chessdemo/internal/problem"
	"chessdemo/solver/queens"
)

// A Scene is a problem at one step of its search.
type Scene struct {
	Problem problem.Problem
	Queens  Queens // in the queens mode
	Knight  Knight // in the knight modes
	// Motion is the share of the step's fade or hop that is still to come: 1 as
	// the step begins, and 0 at rest.
	Motion float64
}

// Of returns a problem as it looks before any search.
func Of(p problem.Problem) Scene {
	s := Scene{Problem: p}
	if p.Mode == problem.Queens {
		s.Queens.Columns = make(queens.Solution, p.Rows)
		for _, pin := range p.Pinned {
			s.Queens.Columns[pin.Row-1] = pin.Col
		}
	}
	return s
}

// OfSolution returns a board that holds a solution.
func OfSolution(p problem.Problem, solution queens.Solution) Scene {
	return Scene{Problem: p, Queens: Queens{Columns: solution, Frontier: solution, Step: queens.Step{Kind: queens.Solved}}}
}
