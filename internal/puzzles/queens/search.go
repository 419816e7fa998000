package queens

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/solver"
	"chessdemo/solver/queens"
)

// safeColumns holds, for each row, a bit for each column where a queen may stand.
type safeColumns [queens.MaxSearch]uint32

// A search is what a backtracking algorithm works with: a board on which it places and
// erases queens, and a listener that is called with each step.
type search struct {
	problem   puzzle.Problem
	columns   []int         // of each row's queen, or 0
	safeAfter []safeColumns // before the first queen of the search, and after each that stands
	recursion *puzzle.Recursion
	listener  func(event, solver.Square)
}

// newSearch returns a search that starts with some queens on the board.
func newSearch(p puzzle.Problem, standing []solver.Square) *search {
	s := &search{problem: p, columns: make([]int, p.Rows), safeAfter: make([]safeColumns, 1, p.Rows+1)}
	for i := range p.Rows {
		s.safeAfter[0][i] = uint32(1)<<p.Rows - 1
	}
	for _, block := range p.Blocked {
		s.safeAfter[0][block.Row-1] &^= 1 << (block.Col - 1)
	}
	for _, queen := range standing {
		s.addQueen(queen)
	}
	return s
}

// runSearch runs an algorithm on a problem, with a recursion that may skip its first steps and stop it early.
func runSearch(algorithm func(*search), p puzzle.Problem, recursion *puzzle.Recursion, listener func(event, solver.Square)) {
	s := newSearch(p, p.Squares(Pin))
	s.recursion = recursion
	s.listener = listener
	if len(clashes(p.Squares(Pin))) == 0 {
		algorithm(s)
	}
	s.report(doneEvent, none)
}

// report counts a step, which concerns a square, a row alone, or none.
func (s *search) report(e event, square solver.Square) {
	if s.recursion.Step(e.outcome()) {
		s.listener(e, square)
	}
}

// addQueen puts a queen on the board, and crosses out the squares that it attacks in the
// empty rows. It counts no step.
func (s *search) addQueen(queen solver.Square) {
	s.columns[queen.Row-1] = queen.Col
	s.safeAfter = append(s.safeAfter, s.safeAfter[len(s.safeAfter)-1])
	safe := &s.safeAfter[len(s.safeAfter)-1]
	for i, col := range s.columns {
		if col == 0 {
			safe[i] &^= uint32(attacks(queen, i+1))
		}
	}
}

// place puts a queen on the board, as a step.
func (s *search) place(queen solver.Square) {
	s.addQueen(queen)
	s.report(placeEvent, queen)
}

// erase takes the last queen back, as a step.
func (s *search) erase(queen solver.Square) {
	s.columns[queen.Row-1] = 0
	s.safeAfter = s.safeAfter[:len(s.safeAfter)-1]
	s.report(eraseEvent, queen)
}

func (s *search) safeIn(row int) uint32 { return s.safeAfter[len(s.safeAfter)-1][row-1] }

// safe reports whether a square of an empty row is neither attacked nor blocked.
func (s *search) safe(square solver.Square) bool { return s.safeIn(square.Row)>>(square.Col-1)&1 != 0 }

// firstEmptyRow returns 0 if there is none.
func (s *search) firstEmptyRow() int { return 1 + slices.Index(s.columns, 0) }

// tightestRow returns the first of the empty rows that have the fewest safe squares, or 0.
func (s *search) tightestRow() (row, safeSquares int) {
	safeSquares = math.MaxInt
	safe := &s.safeAfter[len(s.safeAfter)-1]
	for i, col := range s.columns {
		if count := bits.OnesCount32(safe[i]); col == 0 && count < safeSquares {
			row, safeSquares = i+1, count
		}
		if safeSquares == 0 {
			break // no row can have fewer
		}
	}
	return row, safeSquares
}

// squaresOf returns the squares of a row, from the lowest column.
func (s *search) squaresOf(row int) []solver.Square { return rowLine.squares(len(s.columns), row) }

// each yields some squares as the choices of a loop, so that the search can stop and go on there.
func (s *search) each(squares []solver.Square) iter.Seq[solver.Square] {
	return func(yield func(solver.Square) bool) {
		for choice := range s.recursion.Choices(len(squares)) {
			if !yield(squares[choice]) {
				return
			}
		}
	}
}

// eachSafeSquare does what each does with the safe squares of a row, but makes no list.
func (s *search) eachSafeSquare(row int) iter.Seq[solver.Square] {
	columns := s.safeIn(row)
	return func(yield func(solver.Square) bool) {
		for choice := range s.recursion.Choices(bits.OnesCount32(columns)) {
			rest := columns
			for range choice {
				rest &= rest - 1 // which drops the lowest column
			}
			if !yield(solver.Square{Row: row, Col: 1 + bits.TrailingZeros32(rest)}) {
				return
			}
		}
	}
}
