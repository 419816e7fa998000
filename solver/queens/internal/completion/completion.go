// Package completion finds any one way to fill a board's empty rows, or shows that there is none. It is
// free to fill them in any order, and so rules out in moments a board that takes minutes when rows are filled in order.
//
//   - plain.go branches on the row or column with the fewest open squares.
//   - scaling.go weighs the squares, which shows where a queen is likely and where none can stand.
//   - guided.go branches by those weights, until what is left is small enough for the plain search.
package completion

import (
	"context"
	"math"
	"sync/atomic"
)

// maxSide is the size of the largest board, since a row is one word.
const maxSide = 64

// An emptyRow is a row without a queen.
type emptyRow struct {
	open uint64 // its open squares
	row  int32
}

// A search looks for one way to fill some empty rows. It serves one goroutine.
type search struct {
	ctx    context.Context
	budget int64          // how many more boards it may look at
	queens [maxSide]uint8 // each row's column from 0, once a way has been found
	spare  []emptyRow     // room for the rows at every depth of the plain search
	idle   *atomic.Int32  // how many more threads may start; shared by all that work on the board
}

func newSearch(ctx context.Context, rows int, budget int64, idle *atomic.Int32) *search {
	return &search{ctx: ctx, budget: budget, spare: make([]emptyRow, rows*rows/2), idle: idle}
}

// Find returns the column of each row's queen, from 1, given each row's open squares. It returns nil if there
// is no solution. The solution does not depend on the number of threads.
func Find(ctx context.Context, open []uint64, threads int) ([]int, error) {
	var idle atomic.Int32
	idle.Store(int32(threads - 1))
	s := newSearch(ctx, len(open), math.MaxInt64, &idle)
	found := s.run(emptyRows(open, 0), math.MaxUint64>>(maxSide-len(open)))
	if !found || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	columns := make([]int, len(open))
	for row := range columns {
		columns[row] = int(s.queens[row]) + 1
	}
	return columns, nil
}

// Possible reports whether the rows from the given one on may all get a queen. It is false only if the context
// ends, or if a search of about budget boards shows that they cannot. cols holds the columns that still have no queen.
func Possible(ctx context.Context, open []uint32, firstRow int, cols uint32, budget int64) bool {
	rows := emptyRows(open, firstRow)
	s := newSearch(ctx, len(rows), budget, new(atomic.Int32))
	return (s.run(rows, uint64(cols)) || s.budget < 0) && ctx.Err() == nil
}

// run reports whether it finds a way before it runs out of budget.
func (s *search) run(rows []emptyRow, cols uint64) bool {
	const firstBudget = 100_000 // boards: about a hundredth of a second, in which most are decided
	found, decided := s.bounded(rows, cols, min(s.budget, firstBudget))
	return found || !decided && s.guided(rows, cols, newScaling(), warmUpRounds)
}

func emptyRows[Word uint32 | uint64](open []Word, firstRow int) []emptyRow {
	rows := make([]emptyRow, 0, len(open)-firstRow)
	for row := firstRow; row < len(open); row++ {
		rows = append(rows, emptyRow{uint64(open[row]), int32(row)})
	}
	return rows
}
