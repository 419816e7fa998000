package completion

import (
	"math"
	"math/bits"
)

// openCounts tells which columns and which empty row have few open squares.
type openCounts struct {
	one, two, three, four uint64 // the columns with at least one, two, three and four open squares
	bestRow               int    // the row with the fewest open squares: their number × maxSide, plus its index
}

// countOpen counts the open squares of some empty rows. It reports whether each of
// them, and each of the columns that they are to fill, has an open square.
func countOpen(rows []emptyRow, cols uint64) (openCounts, bool) {
	counts, ok := forwardCheck(rows, rows, 0, &noAttacks)
	return counts, ok && counts.one == cols
}

// bounded searches at most the given number of boards, and reports whether that decided the question.
func (s *search) bounded(rows []emptyRow, cols uint64, boards int64) (found, decided bool) {
	counts, ok := countOpen(rows, cols)
	if !ok {
		return false, true
	}
	rest := s.budget - boards
	s.budget = boards
	found = s.plain(rows, counts, s.spare)
	decided = found || s.budget >= 0
	s.budget += rest
	return found, decided
}

// plain reports whether it finds a way before it runs out of budget. Unless it does, it leaves the rows as they were.
func (s *search) plain(rows []emptyRow, counts openCounts, spare []emptyRow) bool {
	if len(rows) <= 1 {
		for _, last := range rows {
			s.note(last, last.open)
		}
		return true
	}
	s.budget--
	if s.budget < 0 {
		return false
	}
	// The branches are the open squares where rows[from:to] and the columns in try cross.
	fewest, from := counts.bestRow/maxSide, counts.bestRow%maxSide
	to, try := from+1, counts.one
	for i, scarce := range [...]uint64{counts.one &^ counts.two, counts.two &^ counts.three, counts.three &^ counts.four} {
		if scarce != 0 && i+1 < fewest {
			from, to, try = 0, len(rows), scarce&-scarce
			break
		}
	}
	last := len(rows) - 1
	next, spare := spare[:last], spare[last:]
	for i := from; i < to; i++ {
		chosen := rows[i]
		if chosen.open&try == 0 {
			continue
		}
		rows[i] = rows[last] // which leaves the others in rows[:last]
		for choices := chosen.open & try; choices != 0; choices &= choices - 1 {
			queen := choices & -choices
			after, ok := forwardCheck(next, rows[:last], chosen.row, attacksOf(queen))
			if ok && after.one == counts.one&^queen && s.plain(next, after, spare) {
				s.note(chosen, queen)
				return true
			}
		}
		rows[i] = chosen
	}
	return false
}

// note records a queen of the solution.
func (s *search) note(row emptyRow, queen uint64) {
	s.queens[row.row] = uint8(bits.TrailingZeros64(queen))
}

// forwardCheck copies rows to next without the squares that a queen attacks, and
// reports whether each row still has an open square.
func forwardCheck(next, rows []emptyRow, queenRow int32, attacked *attacks) (openCounts, bool) {
	var one, two, three, four uint64
	bestRow := math.MaxInt
	next = next[:len(rows)]
	for i, v := range rows {
		open := v.open &^ attacked[uint8(v.row-queenRow)%uint8(len(attacked))]
		next[i] = emptyRow{open, v.row}
		four |= three & open
		three |= two & open
		two |= one & open
		one |= open
		bestRow = min(bestRow, bits.OnesCount64(open)*maxSide+i)
	}
	return openCounts{one, two, three, four, bestRow}, bestRow >= maxSide
}

// attacks holds the columns that a queen attacks d rows away, with d modulo the length.
type attacks [2 * maxSide]uint64

var noAttacks attacks

func attacksOf(queen uint64) *attacks { return &attackTable[bits.TrailingZeros64(queen)%maxSide] }

// attackTable has the attacks of a queen in each column.
var attackTable = func() (table [maxSide]attacks) {
	for col := range table {
		queen := uint64(1) << col
		for d := 1; d < maxSide; d++ {
			table[col][d] = queen | queen<<d | queen>>d
			table[col][2*maxSide-d] = table[col][d]
		}
	}
	return table
}()
