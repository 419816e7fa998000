package queens

import (
	"context"
	"math"
	"math/bits"
)

// A poller looks at a context now and then, from a loop too hot to do so always.
type poller struct {
	ctx   context.Context
	calls uint
	ended bool
}

func (p *poller) stopped() bool {
	if p.calls++; p.calls%4096 == 0 {
		p.ended = p.ctx.Err() != nil
	}
	return p.ended
}

// A vacancy is a row without a queen.
type vacancy struct {
	open uint32 // its open squares
	row  int32
}

// A survey is what one pass over some vacancies shows.
type survey struct {
	one, two, three, four uint32 // the columns with at least so many open squares
	tightest              int    // the fewest open squares in a vacancy × 64, + its index
}

// completable reports whether the rows of a grid from the given one on can all
// get a queen. cols holds the columns that are still without one.
//
// It is free to fill them in any order, so it branches on the row or column with
// the fewest open squares, and refutes in moments what filling in order takes minutes to.
func (g *grid) completable(firstRow int, cols uint32, poll *poller) bool {
	var all, next [MaxSearch]vacancy
	for i := range g.n - firstRow {
		all[i] = vacancy{g.open[firstRow+i], int32(firstRow + i)}
	}
	s, ok := narrow(next[:], all[:g.n-firstRow], 0, new([64]uint32))
	return ok && s.one == cols && complete(all[:g.n-firstRow], s, poll)
}

func complete(rows []vacancy, s survey, poll *poller) bool {
	if len(rows) <= 1 {
		return true
	}
	if poll.stopped() {
		return false
	}
	// The branches are the open squares where rows[from:to] and the columns in try cross.
	fewest, from := s.tightest/64, s.tightest%64
	to, try := from+1, s.one
	for i, scarce := range [...]uint32{s.one &^ s.two, s.two &^ s.three, s.three &^ s.four} {
		if scarce != 0 && i+1 < fewest {
			from, to, try = 0, len(rows), scarce&-scarce
			break
		}
	}
	var next [MaxSearch]vacancy
	for i, last := from, len(rows)-1; i < to; i++ {
		chosen := rows[i]
		rows[i] = rows[last] // which leaves the others in rows[:last]
		for choices := chosen.open & try; choices != 0; choices &= choices - 1 {
			queen := choices & -choices
			if after, ok := narrow(next[:], rows[:last], chosen.row, &attackTable[bits.TrailingZeros32(queen)%MaxSearch]); ok && after.one == s.one&^queen && complete(next[:last], after, poll) {
				return true
			}
		}
		rows[i] = chosen
	}
	return false
}

// narrow copies vacancies to next, less the squares that a queen attacks, and
// reports whether each keeps one.
func narrow(next, rows []vacancy, queenRow int32, attacks *[64]uint32) (survey, bool) {
	var one, two, three, four uint32
	tightest := math.MaxInt
	next = next[:len(rows)]
	for i, v := range rows {
		open := v.open &^ attacks[uint8(v.row-queenRow)%64]
		next[i] = vacancy{open, v.row}
		four |= three & open
		three |= two & open
		two |= one & open
		one |= open
		tightest = min(tightest, bits.OnesCount32(open)*64+i)
	}
	return survey{one, two, three, four, tightest}, tightest >= 64
}

// attackTable holds what a queen in each column attacks so many rows away, modulo 64.
var attackTable = func() (table [MaxSearch][64]uint32) {
	for col := range table {
		for rows := 1 - MaxSearch; rows < MaxSearch; rows++ {
			table[col][rows&63] = attacked(1<<col, rows)
		}
	}
	return table
}()
