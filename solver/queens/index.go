package queens

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"chessdemo/solver"
)

const (
	// A jump this short is made by listing, which needs no counts.
	shortJump = 200
	// A board of up to this size is indexed whole by the first long jump, so
	// that all later ones are instant. It is also the most rows that an entry
	// leaves empty, which keeps the count of one entry short on any board.
	wholeIndexSize = 16
	// batchSize is how many entries are counted at once, to occupy all threads.
	batchSize = 256
)

// An Index finds solutions by their number. It remembers how many solutions
// start with each placement of the first few queens, and learns those counts
// only as far as it is asked. Calls from several goroutines take turns.
type Index struct {
	puzzle  Puzzle
	grid    grid
	turn    chan struct{} // holds a token during a call
	entries []entry       // in order
	whole   bool          // the entries cover all solutions
}

type entry struct {
	prefix Solution
	last   int64 // the number of the last solution that starts with prefix or before it
}

// Index returns an index of the puzzle's solutions that has counted nothing yet.
func (p Puzzle) Index() (*Index, error) {
	if err := p.check(MaxSearch); err != nil {
		return nil, err
	}
	p.Pinned, p.Blocked = slices.Clone(p.Pinned), slices.Clone(p.Blocked)
	return &Index{puzzle: p, grid: p.grid(), turn: make(chan struct{}, 1)}, nil
}

// At returns the solution with the given number, counting from 1, or nil if
// there are fewer. A call that is cancelled keeps what it has counted. For a
// Unique puzzle there are no counts, and each call lists the solutions before.
func (x *Index) At(ctx context.Context, number int64, o Options) (Solution, error) {
	if number < 1 {
		return nil, fmt.Errorf("%w: solutions are numbered from 1, not %d", solver.ErrInvalid, number)
	}
	if number <= shortJump || x.puzzle.Unique {
		return x.byListing(ctx, number, o)
	}
	select {
	case x.turn <- struct{}{}:
		defer func() { <-x.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	wanted := number
	if x.grid.n <= wholeIndexSize {
		wanted = math.MaxInt64
	}
	for !x.whole && x.before(len(x.entries)) < wanted {
		if err := x.extend(ctx, o.Threads); err != nil {
			return nil, err
		}
		o.report(min(x.before(len(x.entries)), number), number)
	}
	i, _ := slices.BinarySearchFunc(x.entries, number, func(e entry, n int64) int { return cmp.Compare(e.last, n) })
	if i == len(x.entries) {
		return nil, nil
	}
	return x.descend(ctx, x.entries[i].prefix, number-x.before(i))
}

func (o Options) report(done, all int64) {
	if o.Progress != nil {
		o.Progress(float64(done) / float64(all))
	}
}

func (x *Index) byListing(ctx context.Context, number int64, o Options) (Solution, error) {
	var seen int64
	for s, err := range x.puzzle.Solutions(ctx, nil) {
		if seen++; seen == number || err != nil {
			return s, err
		}
		o.report(seen, number)
	}
	return nil, nil
}

// before returns how many solutions come before entry i.
func (x *Index) before(i int) int64 {
	if i == 0 {
		return 0
	}
	return x.entries[i-1].last
}

// extend adds a batch of entries.
func (x *Index) extend(ctx context.Context, threads int) error {
	w := walk{grid: x.grid, depth: max(min(3, x.grid.n), x.grid.n-wholeIndexSize)}
	if len(x.entries) > 0 {
		w.beyond = x.entries[len(x.entries)-1].prefix
	}
	var prefixes, unknown []Solution
	err := w.run(ctx, func(prefix Solution) bool {
		prefix = slices.Clone(prefix)
		prefixes = append(prefixes, prefix)
		if _, known := x.mirrorCount(prefix); !known {
			unknown = append(unknown, prefix)
		}
		return len(prefixes) < batchSize
	})
	if err != nil {
		return err
	}
	counts := make([]int64, len(unknown))
	_, err = Options{Threads: threads}.plan(1, 1).Sum(ctx, len(unknown), func() func(int) int64 {
		counter := x.grid.counter()
		return func(i int) int64 {
			counts[i] = counter.Count(ctx, start(unknown[i]))
			return 0
		}
	})
	if err != nil {
		return err
	}
	for _, prefix := range prefixes {
		var count int64
		if i, counted := slices.BinarySearchFunc(unknown, prefix, slices.Compare); counted {
			count = counts[i]
		} else {
			count, _ = x.mirrorCount(prefix)
		}
		x.entries = append(x.entries, entry{prefix, x.before(len(x.entries)) + count})
	}
	x.whole = len(prefixes) < batchSize
	return nil
}

// mirrorCount looks up the count of a prefix's mirror image, which on an empty
// board is its own.
func (x *Index) mirrorCount(prefix Solution) (count int64, known bool) {
	if !x.puzzle.isEmpty() {
		return 0, false
	}
	mirror := make(Solution, len(prefix))
	for row, col := range prefix {
		mirror[row] = x.grid.n + 1 - col
	}
	i, known := slices.BinarySearchFunc(x.entries, mirror, func(e entry, s Solution) int { return slices.Compare(e.prefix, s) })
	if !known {
		return 0, false
	}
	return x.entries[i].last - x.before(i), true
}

// descend returns the solution with the given number among those that start
// with prefix, by counting under each next queen and subtracting.
func (x *Index) descend(ctx context.Context, prefix Solution, number int64) (Solution, error) {
	s, counter := slices.Clone(prefix), x.grid.counter()
	for b := start(s); b.Row < x.grid.n; b = start(s) {
		for choices := b.Choices(x.grid.rows()); len(s) == b.Row; choices &= choices - 1 {
			count := counter.Count(ctx, b.With(choices&-choices))
			switch {
			case ctx.Err() != nil:
				return nil, ctx.Err()
			case number <= count:
				s = append(s, 1+bits.TrailingZeros32(choices))
			default:
				number -= count
			}
		}
	}
	return s, nil
}
