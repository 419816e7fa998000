package queens

import (
	"context"
	"fmt"
	"math"
	"runtime"

	"chessdemo/solver"
	"chessdemo/solver/queens/internal/batch"
	"chessdemo/solver/queens/internal/join"
	"chessdemo/solver/queens/internal/kernel"
	"chessdemo/solver/queens/internal/share"
)

// MaxParts is the most parts that a count can be cut into.
const MaxParts = 1_000_000

// Options tune a count. The zero value uses all cores, silently.
type Options struct {
	// Threads is the most goroutines to count on, or 0 for one on each core.
	Threads int
	// Progress, if set, is told the share of the work that is done, from 0 to 1.
	// It is called often and from any goroutine, but never concurrently.
	Progress func(done float64)
}

func (o Options) plan(part, parts int) share.Plan {
	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	return share.Plan{Threads: o.Threads, Part: part, Parts: parts, Progress: o.Progress}
}

// Count returns the number of solutions. An empty board is counted far faster
// than one with pins or blocks, and in under 2 GB.
func (p Puzzle) Count(ctx context.Context, o Options) (int64, error) {
	if err := p.check(math.MaxInt); err != nil {
		return 0, err
	}
	unique := p.Unique
	p.Unique = false
	total, err := p.CountPart(ctx, 1, 1, o)
	if err != nil || !unique {
		return total, err
	}
	return Classes(ctx, p.N, total)
}

// CountPart does one of some even shares of a count, numbered from 1. The shares
// are the same on every machine and for any number of threads, and add up to the
// total. A Unique puzzle is refused: add up the plain shares, and ask [Classes].
func (p Puzzle) CountPart(ctx context.Context, part, parts int, o Options) (int64, error) {
	limit := MaxSearch
	if p.isEmpty() {
		limit = MaxCount
	}
	switch err := p.check(limit); {
	case err != nil:
		return 0, err
	case parts > MaxParts:
		return 0, fmt.Errorf("%w: a count has at most %d parts", solver.ErrTooLarge, MaxParts)
	case part < 1 || part > parts:
		return 0, fmt.Errorf("%w: there is no part %d of %d", solver.ErrInvalid, part, parts)
	case p.Unique:
		return 0, fmt.Errorf("%w: unique solutions cannot be counted in parts", solver.ErrInvalid)
	case p.isEmpty() && p.N >= join.MinSize:
		return join.Count(ctx, &kernel.Best, p.N, o.plan(part, parts))
	}
	g := p.grid()
	boards := batch.Units(g.rows(), parts)
	return o.plan(part, parts).Sum(ctx, len(boards), func() func(int) int64 {
		counter := g.counter()
		return func(i int) int64 { return counter.Count(ctx, boards[i]) }
	})
}

func (g *grid) rows() []uint32 { return g.open[:g.n] }

func (g *grid) counter() *batch.Counter { return batch.NewCounter(&kernel.Best, g.rows()) }

// start returns the board whose first rows hold a prefix of a solution.
func start(prefix Solution) (b batch.Board) {
	for _, col := range prefix {
		b = b.With(1 << (col - 1))
	}
	return b
}
