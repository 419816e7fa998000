package problem

import (
	"math/big"

	"chessdemo/solver/queens"
)

// A Place is a point in a problem's search. The zero Place is where a problem
// opens: before the search for queens, and at its result for a knight.
type Place struct {
	// Number is that of the knight's path, or of the queens solution at which
	// the run starts. If nil, it is the first path, or a run from an empty board.
	Number *big.Int
	// Solution is the queens solution with that number, if known. It spares a count.
	Solution queens.Solution
	// Step is the step of the run, if Seek is set.
	Step int64
	Seek bool
}
