package queens

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// Options tune a count. The zero value uses all cores, silently.
type Options struct {
	// Threads is the most goroutines to count on, or 0 for one on each core.
	Threads int
	// Progress, if set, is told the share of the work that is done, from 0 to 1.
	// It is called often and from any goroutine, but never concurrently.
	Progress func(done float64)
}

func (o Options) threads() int {
	if o.Threads > 0 {
		return o.Threads
	}
	return runtime.GOMAXPROCS(0)
}

// Count returns the number of solutions.
func (p Puzzle) Count(ctx context.Context, o Options) (int64, error) {
	limit := MaxSearch
	if p.isEmpty() {
		limit = MaxCount
	}
	if err := p.check(limit); err != nil {
		return 0, err
	}
	g := p.grid()
	var prefixes []Solution
	err := walk{grid: g, depth: min(3, p.N)}.run(ctx, func(s Solution) bool {
		prefixes = append(prefixes, slices.Clone(s))
		return true
	})
	if err != nil {
		return 0, err
	}
	counts, err := g.countUnder(ctx, prefixes, o)
	var total int64
	for _, count := range counts {
		total += count
	}
	if err == nil && p.Unique {
		return Classes(ctx, p.N, total)
	}
	return total, err
}

// countUnder counts the solutions that start with each prefix.
func (g grid) countUnder(ctx context.Context, prefixes []Solution, o Options) ([]int64, error) {
	counts := make([]int64, len(prefixes))
	var (
		workers sync.WaitGroup
		taken   atomic.Int64
		mu      sync.Mutex
		done    float64
	)
	for range min(o.threads(), len(prefixes)) {
		workers.Go(func() {
			poll := poller{ctx: ctx}
			for i := int(taken.Add(1)) - 1; i < len(prefixes) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				rest := g.under(prefixes[i])
				counts[i] = countRows(rest.open[:g.n], 0, 0, 0, &poll)
				mu.Lock()
				if done++; o.Progress != nil {
					o.Progress(done / float64(len(prefixes)))
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	return counts, ctx.Err()
}

func countRows(open []uint32, cols, left, right uint32, poll *poller) int64 {
	if len(open) == 0 {
		return 1
	}
	var count int64
	for choices := open[0] &^ (cols | left | right); choices != 0 && !poll.stopped(); choices &= choices - 1 {
		queen := choices & -choices
		count += countRows(open[1:], cols|queen, (left|queen)<<1, (right|queen)>>1, poll)
	}
	return count
}
