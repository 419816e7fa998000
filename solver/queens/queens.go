// Package queens places n queens on an n×n board so that none attacks another.
// It counts the solutions, lists them in order, jumps to any of them, and plays
// the textbook backtracking search a step at a time, in both directions.
//
// Whatever takes a context returns the context's error soon after it ends.
package queens

import (
	"fmt"
	"strconv"

	"chessdemo/solver"
)

// Past these limits a question is refused with [solver.ErrTooLarge].
const (
	MaxSearch   = 32         // n for anything that searches, except [Puzzle.Find]
	MaxComplete = 64         // n for [Puzzle.Find] with pins or blocks
	MaxCount    = 27         // n for counting on an empty board
	MaxFind     = 10_000_000 // n for [Puzzle.Find] on an empty board
)

// A Puzzle is a board to fill with queens. Its methods do not change it, and
// may be called concurrently.
type Puzzle struct {
	N int
	// Pinned lists queens that every solution must have. Pins that attack each
	// other are allowed, and leave no solution.
	Pinned []solver.Square
	// Blocked lists squares that no queen may stand on. They stop no attack.
	Blocked []solver.Square
	// Unique keeps, of each set of solutions that are rotations or reflections
	// of one another, only the first. It needs a board without pins or blocks.
	Unique bool
}

// A Solution gives the column of each row's queen, counting from 1. Solutions
// are numbered from 1 in lexicographic order.
type Solution []int

// String returns the columns with spaces between, such as "2 4 1 3".
func (s Solution) String() string {
	text := make([]byte, 0, 3*len(s))
	for row, col := range s {
		if row > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(col), 10)
	}
	return string(text)
}

func (p Puzzle) isEmpty() bool { return len(p.Pinned)+len(p.Blocked) == 0 }

func (p Puzzle) check(maxN int) error {
	if p.N > maxN {
		return fmt.Errorf("%w: n is %d, and the limit here is %d", solver.ErrTooLarge, p.N, maxN)
	}
	if p.Unique && !p.isEmpty() {
		return fmt.Errorf("%w: a board with pins or blocks has no symmetry to count by", solver.ErrInvalid)
	}
	return solver.Board{Rows: p.N, Cols: p.N, Blocked: p.Blocked}.Check(p.Pinned...)
}

// checkShape refuses a solution that does not name a column for each row.
func (p Puzzle) checkShape(s Solution) error {
	fits := len(s) == p.N
	for _, col := range s {
		fits = fits && 1 <= col && col <= p.N
	}
	if !fits {
		return fmt.Errorf("%w: [%v] does not fit a board of size %d", solver.ErrInvalid, s, p.N)
	}
	return nil
}
