package queens

import (
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/solver"
)

// A line is a direction in which a queen attacks.
type line int

const (
	columnLine     line = iota
	sumLine             // the diagonals along which row + column is constant
	differenceLine      // the diagonals along which row − column is constant
	rowLine
)

// of returns the number of the line that runs through a square.
func (l line) of(s solver.Square) int {
	return [...]int{columnLine: s.Col, sumLine: s.Row + s.Col, differenceLine: s.Row - s.Col, rowLine: s.Row}[l]
}

// squares returns those of the line with a number, on an n×n board.
func (l line) squares(n, number int) []solver.Square {
	var squares []solver.Square
	for i := 1; i <= n; i++ {
		s := [...]solver.Square{
			columnLine: {Row: i, Col: number}, sumLine: {Row: i, Col: number - i},
			differenceLine: {Row: i, Col: i - number}, rowLine: {Row: number, Col: i},
		}[l]
		if 1 <= s.Col && s.Col <= n {
			squares = append(squares, s)
		}
	}
	return squares
}

// between returns the line that joins two different squares, if any does.
func between(a, b solver.Square) (line, bool) {
	for l := columnLine; l <= rowLine && a != b; l++ {
		if l.of(a) == l.of(b) {
			return l, true
		}
	}
	return 0, false
}

// attacks returns the columns that a queen attacks in a row other than its own, a bit for each.
func attacks(queen solver.Square, row int) uint64 {
	bit, away := uint64(1)<<(queen.Col-1), max(row-queen.Row, queen.Row-row)
	return bit | bit<<away | bit>>away
}

// clashes returns each queen with the nearest one before it on each of its lines.
func clashes(standing []solver.Square) [][]solver.Square {
	var pairs [][]solver.Square
	for l := columnLine; l <= rowLine; l++ {
		latest := map[int]solver.Square{}
		for _, queen := range standing {
			if other, taken := latest[l.of(queen)]; taken {
				pairs = append(pairs, []solver.Square{other, queen})
			}
			latest[l.of(queen)] = queen
		}
	}
	return pairs
}

// A board is a problem with the queens that a search has put on it.
type board struct {
	problem puzzle.Problem
	columns []int // of each row's queen, or 0; it may hold the pins too
}

// standing lists the queens on the board: the pins, then those of the search.
func (b board) standing() []solver.Square {
	pins := b.problem.Squares(Pin)
	standing := slices.Clone(pins)
	for _, queen := range puzzle.OnRows(b.columns) {
		if queen.Col != 0 && !puzzle.Has(pins, queen) {
			standing = append(standing, queen)
		}
	}
	return standing
}

// attacker returns the first queen that attacks a square.
func (b board) attacker(square solver.Square) (solver.Square, bool) {
	for _, queen := range b.standing() {
		if _, attacked := between(queen, square); attacked {
			return queen, true
		}
	}
	return solver.Square{}, false
}

// emptyRow returns the first row without a queen from some row on, or 0.
func (b board) emptyRow(from int) int {
	for row := from; row <= len(b.columns); row++ {
		if b.columns[row-1] == 0 {
			return row
		}
	}
	return 0
}

// unblocked lists the squares of a row where a queen may be put.
func unblocked(p puzzle.Problem, row int) []solver.Square {
	return slices.DeleteFunc(rowLine.squares(p.Rows, row), func(s solver.Square) bool { return puzzle.Has(p.Blocked, s) })
}

// choices lists, for each row, the squares where its queen may stand. A pinned queen has only its own.
func choices(p puzzle.Problem) [][]solver.Square {
	rows := make([][]solver.Square, p.Rows)
	for i := range rows {
		rows[i] = unblocked(p, i+1)
	}
	for _, pin := range p.Squares(Pin) {
		rows[pin.Row-1] = []solver.Square{pin}
	}
	return rows
}
