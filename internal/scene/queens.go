package scene

import (
	"math"
	"slices"

	"chessdemo/solver"
	"chessdemo/solver/queens"
)

// Queens is the state of the backtracking search.
type Queens struct {
	Columns queens.Solution // 0 for a row without a queen
	Step    queens.Step
	Tally   queens.Tally
	Number  int64 // of the latest solution that the search has passed, or 0
	// Frontier divides the solutions: the search has passed those up to it in
	// order, and none after it. It is nil at the start, and need not be a solution.
	Frontier queens.Solution
}

// Solution returns the solution on the board, or nil if there is none.
func (q Queens) Solution() queens.Solution {
	if q.Step.Kind != queens.Solved {
		return nil
	}
	return q.Columns
}

// AtNumber reports whether the board holds the very solution that has its Number.
func (s Scene) AtNumber() bool {
	solution := s.Queens.Solution()
	return solution != nil && (!s.Problem.Unique || !Repeats(solution))
}

// Repeats reports whether a solution is a rotation or reflection of an earlier one.
func Repeats(s queens.Solution) bool {
	images := s.Symmetries()
	return slices.ContainsFunc(images[:], func(image queens.Solution) bool { return slices.Compare(image, s) < 0 })
}

// Standing lists the queens on the board: the pins, then those of the search.
func (s Scene) Standing() []solver.Square {
	standing := slices.Clone(s.Problem.Pinned)
	for row, col := range s.Queens.Columns {
		if queen := (solver.Square{Row: row + 1, Col: col}); col != 0 && !slices.Contains(s.Problem.Pinned, queen) {
			standing = append(standing, queen)
		}
	}
	return standing
}

// A Line is a direction in which a queen attacks.
type Line int

// The lines. The search keeps an array of dead zones for each but Row.
const (
	Column     Line = iota
	Sum             // the diagonals along which row + column is constant
	Difference      // the diagonals along which row − column is constant
	Row
)

// Of returns the number of the line that runs through a square.
func (l Line) Of(s solver.Square) int {
	return [...]int{Column: s.Col, Sum: s.Row + s.Col, Difference: s.Row - s.Col, Row: s.Row}[l]
}

// Between returns the line that joins two different squares, if any does.
func Between(a, b solver.Square) (Line, bool) {
	for l := Column; l <= Row && a != b; l++ {
		if l.Of(a) == l.Of(b) {
			return l, true
		}
	}
	return 0, false
}

// Attacker returns the first of some queens that attacks a square.
func Attacker(standing []solver.Square, square solver.Square) (solver.Square, bool) {
	for _, queen := range standing {
		if _, attacks := Between(queen, square); attacks {
			return queen, true
		}
	}
	return solver.Square{}, false
}

// DeadZones returns, for each row, a bit for each free square that a queen attacks.
func (s Scene) DeadZones() []uint64 {
	zones, standing := make([]uint64, s.Problem.Rows), s.Standing()
	for _, queen := range standing {
		column := uint64(1) << (queen.Col - 1)
		for i := range zones {
			away := max(i+1-queen.Row, queen.Row-i-1)
			zones[i] |= column | column<<away | column>>away
		}
		zones[queen.Row-1] = math.MaxUint64
	}
	for _, taken := range slices.Concat(standing, s.Problem.Blocked) {
		zones[taken.Row-1] &^= 1 << (taken.Col - 1)
	}
	return zones
}

// Conflicts lists each pin that an earlier one attacks, after its attacker.
func (s Scene) Conflicts() [][2]solver.Square {
	var pairs [][2]solver.Square
	for i, pin := range s.Problem.Pinned {
		if attacker, ok := Attacker(s.Problem.Pinned[:i], pin); ok {
			pairs = append(pairs, [2]solver.Square{attacker, pin})
		}
	}
	return pairs
}
