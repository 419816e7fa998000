package completion

import (
	"math"
	"math/bits"
)

// A scaling gives each line of a board a factor, and each open square the
// product of its four lines' factors as its weight. No diagonal's factor is above 1.
//
// A solution takes each row and column once and no diagonal twice, so the product
// of its queens' weights is at least that of all the factors. If the heaviest
// squares of the rows fall short of that, there is no solution. This holds for any
// factors, and says most when the weights on each line add up to 1.
//
// It quickly shows what a search is slow to find out: that some rows have too few columns
// or diagonals between them.
type scaling [directions][2 * maxSide]float64

// The directions of lines.
const (
	risingLines = iota
	fallingLines
	columnLines
	rowLines
	directions
)

// squareLines describes a square by the line through it in each direction.
type squareLines [directions]uint8

func appendOpenSquares(squares []squareLines, rows []emptyRow) []squareLines {
	for _, v := range rows {
		for open := v.open; open != 0; open &= open - 1 {
			row, col := uint8(v.row), uint8(bits.TrailingZeros64(open))
			squares = append(squares, squareLines{row + col, row + maxSide - 1 - col, col, row})
		}
	}
	return squares
}

func newScaling() (s scaling) {
	for direction := range s {
		for line := range s[direction] {
			s[direction][line] = 1
		}
	}
	return s
}

func (s *scaling) weight(c squareLines) float64 {
	return s[risingLines][c[risingLines]] * s[fallingLines][c[fallingLines]] * s[columnLines][c[columnLines]] * s[rowLines][c[rowLines]]
}

// crowding tells how much a square's diagonals are in demand, from 1 up. It has a bound, since
// the factors fall without end on a board that has too few diagonals.
func (s *scaling) crowding(c squareLines) float64 {
	const least = 0.05
	return 1 / math.Sqrt(max(s[risingLines][c[risingLines]]*s[fallingLines][c[fallingLines]], least))
}

// balance brings the weights on each line nearer to a sum of 1, or of less on a
// diagonal that cannot reach it.
func (s *scaling) balance(squares []squareLines) {
	const widest = 1e60 // so that no weight overflows or vanishes
	for direction, highest := range [directions]float64{1, 1, widest, widest} {
		var sums [2 * maxSide]float64
		for _, square := range squares {
			sums[square[direction]] += s.weight(square)
		}
		for line, sum := range sums {
			if sum > 0 {
				s[direction][line] = min(max(s[direction][line]/sum, 1/widest), highest)
			}
		}
	}
}

// lowerBounds returns, for each row, a weight that its queen has at least in any
// solution. It is above that of all the row's squares if there is no solution.
func (s *scaling) lowerBounds(squares []squareLines) (bounds [maxSide]float64) {
	const margin = 1e-6 // far above the rounding errors
	var heaviest [maxSide]float64
	var seen [directions][2 * maxSide]bool
	logSlack := margin
	for _, square := range squares {
		heaviest[square[rowLines]] = max(heaviest[square[rowLines]], s.weight(square))
		for direction, line := range square {
			if !seen[direction][line] {
				seen[direction][line] = true
				logSlack -= math.Log(s[direction][line])
			}
		}
	}
	for _, weight := range heaviest {
		if weight > 0 {
			logSlack += math.Log(weight)
		}
	}
	for row, weight := range heaviest {
		bounds[row] = weight * math.Exp(-logSlack)
	}
	return bounds
}

// prune improves the scaling for some empty rows, and closes the squares that are too
// light for any solution. The open ones must be in as many columns as there are
// empty rows. It returns the best square to try, as the index of its empty row and its bit. That is
// a heavy one, which is likely to be right, on crowded diagonals, so that a queen there settles much.
func (s *scaling) prune(rows []emptyRow) (index int, queen uint64) {
	squares := appendOpenSquares(make([]squareLines, 0, 512), rows)
	for range 8 {
		s.balance(squares)
	}
	bounds := s.lowerBounds(squares)
	var best float64
	for i := range rows {
		v := &rows[i]
		count := bits.OnesCount64(v.open)
		for _, square := range squares[:count] {
			weight, bit := s.weight(square), uint64(1)<<square[columnLines]
			if weight < bounds[v.row] {
				v.open &^= bit
			}
			if merit := weight * s.crowding(square); merit > best {
				best, index, queen = merit, i, bit
			}
		}
		squares = squares[count:]
	}
	return index, queen
}
