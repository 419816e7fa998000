// Package batch counts the completions of partial boards by backtracking over
// hundreds of boards at once, so that the work fits vectors and has no branches.
// Unlike the quadrant join it can be told which squares are open, and where to start.
package batch

import (
	"context"

	"chessdemo/solver/queens/internal/kernel"
)

// A Board has queens in its first rows. Its masks hold the squares of the next
// row that they attack along columns and each kind of diagonal.
type Board struct {
	Row               int
	Cols, Left, Right uint32
}

// Choices returns the squares of the next row that are open and safe.
func (b Board) Choices(open []uint32) uint32 { return open[b.Row] &^ (b.Cols | b.Left | b.Right) }

// With returns the board with one more queen, given as the bit of its column.
func (b Board) With(queen uint32) Board {
	return Board{b.Row + 1, b.Cols | queen, (b.Left | queen) << 1, (b.Right | queen) >> 1}
}

// Units cuts a grid's count into boards: all those of the first row at which there
// are plenty for so many parts. Which they are, and their order, decide which
// solutions fall in which part, and so are part of the format of count records.
func Units(open []uint32, parts int) []Board {
	plenty := 4096 * min(parts, 32)
	boards := []Board{{}}
	for row := 0; row < len(open) && len(boards) < plenty; row++ {
		var next []Board
		for _, b := range boards {
			for choices := b.Choices(open); choices != 0; choices &= choices - 1 {
				next = append(next, b.With(choices&-choices))
			}
		}
		boards = next
	}
	return boards
}

// A Counter counts on one grid. It serves one goroutine.
type Counter struct {
	kernels *kernel.Set
	open    []uint32        // for each row, its open squares
	stacks  []kernel.Boards // for each row, the boards that are waiting to fill it
	heights []int

	count   int64
	batches int
}

// NewCounter returns a counter for a grid with the given open squares in each row.
func NewCounter(kernels *kernel.Set, open []uint32) *Counter {
	return &Counter{kernels: kernels, open: open, stacks: make([]kernel.Boards, len(open)), heights: make([]int, len(open))}
}

// Count returns the number of ways to complete a board, or anything if the context ends.
func (c *Counter) Count(ctx context.Context, b Board) int64 {
	last := len(c.open) - 1
	switch {
	case b.Row > last:
		return 1
	case b.Choices(c.open) == 0:
		return 0
	case b.Row == last:
		return 1
	}
	clear(c.heights)
	stack := &c.stacks[b.Row]
	stack.Cols[0], stack.Left[0], stack.Right[0], stack.Choices[0] = b.Cols, b.Left, b.Right, b.Choices(c.open)
	c.heights[b.Row], c.count = 1, 0
	for row := b.Row; row < last && c.drain(ctx, row, 1); row++ {
		continue
	}
	return c.count
}

// drain expands a row's boards while it has at least so many, going down a row
// whenever a full batch has gathered there. It reports whether to go on.
func (c *Counter) drain(ctx context.Context, row, least int) bool {
	const pollEvery = 1024
	for height, below := &c.heights[row], &c.heights[row+1]; *height >= least; {
		if c.batches++; c.batches%pollEvery == 0 && ctx.Err() != nil {
			return false
		}
		*height, *below = c.kernels.Expand(&c.stacks[row], max(*height-kernel.Batch, 0), *height, &c.stacks[row+1], *below, c.open[row+1])
		if row+2 == len(c.open) { // one column is left, so a board with a choice is a solution
			c.count += int64(*below)
			*below = 0
		} else if !c.drain(ctx, row+1, kernel.Batch) {
			return false
		}
	}
	return true
}
