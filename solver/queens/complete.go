package queens

import (
	"context"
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

// completable reports whether the given rows can all get a queen. It is free
// to fill them in any order, so it branches on the row or column with the
// fewest open squares, and refutes in moments what filling in order takes
// minutes to. cols holds the columns that are still without a queen.
func completable(open *[MaxSearch]uint32, rows, cols uint32, poll *poller) bool {
	if rows == 0 {
		return true
	}
	if poll.stopped() {
		return false
	}
	var one, two, three, four uint32 // the columns with at least so many open squares
	bestRow, fewest := 0, MaxSearch+1
	for rest := rows; rest != 0; rest &= rest - 1 {
		row := bits.TrailingZeros32(rest) % MaxSearch
		squares := open[row]
		four |= three & squares
		three |= two & squares
		two |= one & squares
		one |= squares
		if n := bits.OnesCount32(squares); n < fewest {
			bestRow, fewest = row, n
		}
	}
	if one != cols {
		return false
	}
	// The branches are the open squares where tryRows and tryCols cross.
	tryRows, tryCols := uint32(1)<<bestRow, open[bestRow]
	for i, scarce := range [...]uint32{one &^ two, two &^ three, three &^ four} {
		if scarce != 0 && i+1 < fewest {
			tryRows, tryCols = rows, scarce&-scarce
			break
		}
	}
	var next [MaxSearch]uint32
	for ; tryRows != 0; tryRows &= tryRows - 1 {
		row := bits.TrailingZeros32(tryRows) % MaxSearch
		others := rows &^ (1 << row)
		for choices := open[row] & tryCols; choices != 0; choices &= choices - 1 {
			queen := choices & -choices
			if narrow(&next, open, others, row, queen) && completable(&next, others, cols&^queen, poll) {
				return true
			}
		}
	}
	return false
}

// narrow copies the given rows of open to next, less what a queen attacks, and
// reports whether each of them keeps a square.
func narrow(next, open *[MaxSearch]uint32, rows uint32, queenRow int, queen uint32) bool {
	for ; rows != 0; rows &= rows - 1 {
		row := bits.TrailingZeros32(rows) % MaxSearch
		if next[row] = open[row] &^ attacked(queen, row-queenRow); next[row] == 0 {
			return false
		}
	}
	return true
}
