package knight

import "chessdemo/solver"

// The formulas in this file are checked against the search, not proved.

// hasFormula reports whether the board is empty and wide enough for the
// formulas. With nothing to block its leg, a horse is a knight.
func (s Search) hasFormula() bool {
	return len(s.Board.Blocked) == 0 && min(s.Board.Rows, s.Board.Cols) >= 5
}

// openDistance is the distance on an empty board. A move gains at most two
// squares along one axis and three along both, and always changes the colour.
func openDistance(b solver.Board, from, to solver.Square) int {
	rows, cols := gap(from.Row, to.Row), gap(from.Col, to.Col)
	long, short := max(rows, cols), min(rows, cols)
	switch {
	case long == 1 && short == 0:
		return 3
	case long == 2 && short == 2:
		return 4
	case long == 1 && short == 1 && (isCorner(b, from) || isCorner(b, to)):
		return 4
	}
	least := max((long+1)/2, (long+short+2)/3)
	return int(least + (least+long+short)%2)
}

func gap(a, b int) int64 { return int64(max(a-b, b-a)) }

func isCorner(b solver.Board, s solver.Square) bool {
	return (s.Row == 1 || s.Row == b.Rows) && (s.Col == 1 || s.Col == b.Cols)
}

// openReach is the reach on an empty board. From four moves on, the squares of
// each colour fill an octagon; before that there are holes, and few squares.
func openReach(b solver.Board, from solver.Square, moves int) int64 {
	if moves >= 4 {
		k := min(int64(moves), int64(b.Rows)+int64(b.Cols))
		return octagon(b, from, k) + octagon(b, from, k-1)
	}
	var count int64
	for row := from.Row - 2*moves; row <= from.Row+2*moves; row++ {
		for col := from.Col - 2*moves; col <= from.Col+2*moves; col++ {
			if to := (solver.Square{Row: row, Col: col}); b.Contains(to) && openDistance(b, from, to) <= moves {
				count++
			}
		}
	}
	return count
}

// octagon counts the squares that have the colour reached after k moves, and
// lie within 2k along each axis and 3k along both: a box less four corners.
func octagon(b solver.Board, from solver.Square, k int64) int64 {
	room := func(squares int) int64 { return min(int64(squares), 2*k) }
	up, down := room(from.Row-1), room(b.Rows-from.Row)
	left, right := room(from.Col-1), room(b.Cols-from.Col)
	count := ((up+down+1)*(left+right+1) + 1 - (up+left+k)%2) / 2
	for _, corner := range [...]int64{up + left, up + right, down + left, down + right} {
		cut := max(0, corner-3*k)
		count -= cut * cut / 4
	}
	return count
}
