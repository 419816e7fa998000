package queens

import (
	"context"
	"math"
	"slices"

	"chessdemo/solver"
	"chessdemo/solver/queens/internal/batch"
	"chessdemo/solver/queens/internal/colour"
	"chessdemo/solver/queens/internal/completion"
	"chessdemo/solver/queens/internal/join"
	"chessdemo/solver/queens/internal/kernel"
	"chessdemo/solver/queens/internal/share"
)

// A job is one way to count all the solutions of a puzzle.
type job struct {
	cycles float64 // an estimate of its cost
	run    func(context.Context, share.Plan) (int64, error)
}

// negligibleCycles is a number of cycles so small that it is not worth looking for a faster way.
const negligibleCycles = 1e7

// job returns the way to count a checked puzzle by a method. That of [Auto]
// cannot be cut into parts. It spends up to a tenth of the count's time, and at
// most about half a second, on whether there is any solution at all.
func (p Puzzle) job(ctx context.Context, method Method) job {
	const cyclesPerBoard, mostBoards = 300, 5e6
	var j job
	switch method {
	case Auto:
		j = p.cheapestJob(ctx)
	case Join:
		j = p.joinJob()
	case Colour:
		j = p.colourJob()
	}
	if !p.isEmpty() && !p.maySolve(ctx, int64(min(j.cycles/10/cyclesPerBoard, mostBoards))) {
		return noSolutions
	}
	return j
}

// maySolve is false if the context ends, or a search of budget boards shows that there is no solution.
func (p Puzzle) maySolve(ctx context.Context, budget int64) bool {
	g := p.grid()
	return completion.Possible(ctx, g.rows(), 0, 1<<g.n-1, budget)
}

func (p Puzzle) cheapestJob(ctx context.Context) job {
	best := p.joinJob()
	if best.cycles > negligibleCycles && p.colourBoard().Fits() {
		best = cheaper(best, p.colourJob())
	}
	onlyFewBlocks := len(p.Pinned) == 0 && 0 < len(p.Blocked) && len(p.Blocked) <= fewBlocks
	if best.cycles > 2*negligibleCycles && onlyFewBlocks && p.N <= MaxCount {
		best = cheaper(best, p.subtractingJob(ctx))
	}
	return best
}

func cheaper(a, b job) job {
	if b.cycles < a.cycles {
		return b
	}
	return a
}

var noSolutions = job{run: func(ctx context.Context, plan share.Plan) (int64, error) {
	plan.Finish()
	return 0, ctx.Err()
}}

func (p Puzzle) joinJob() job {
	if p.isEmpty() && p.N >= join.MinSize {
		return job{join.Cycles(p.N) * kernel.Best.Slowness, func(ctx context.Context, plan share.Plan) (int64, error) {
			return join.Count(ctx, &kernel.Best, p.N, plan)
		}}
	}
	g := p.grid()
	size := batch.Estimate(g.rows())
	return job{size.Cycles * kernel.Best.Slowness, func(ctx context.Context, plan share.Plan) (int64, error) {
		return batch.Count(ctx, &kernel.Best, g.rows(), size, plan)
	}}
}

func (p Puzzle) colourJob() job {
	counter := colour.NewCounter(p.colourBoard())
	return job{counter.Cycles * kernel.Best.ColourSlowness, func(ctx context.Context, plan share.Plan) (int64, error) {
		return counter.Count(ctx, &kernel.Best, plan)
	}}
}

func (p Puzzle) colourBoard() colour.Board {
	g := p.grid()
	all := uint32(math.MaxUint32) >> (MaxSearch - p.N)
	b := colour.Board{Open: g.rows(), Rows: all, Cols: all, Empty: p.isEmpty()}
	for _, pin := range p.Pinned {
		b.Rows &^= 1 << (pin.Row - 1)
		b.Cols &^= 1 << (pin.Col - 1)
	}
	return b
}

// fewBlocks is the most blocks for which subtracting may be the fastest.
const fewBlocks = 5

// subtractingJob counts a board that has only blocks by way of the empty one,
// which symmetry makes fast. From that total it takes, for each block, the
// solutions that have a queen there and none on the blocks before.
func (p Puzzle) subtractingJob(ctx context.Context) job {
	jobs := []job{Puzzle{N: p.N}.job(ctx, Auto)}
	for i, block := range p.Blocked {
		if !slices.Contains(p.Blocked[:i], block) {
			jobs = append(jobs, Puzzle{N: p.N, Pinned: []solver.Square{block}, Blocked: p.Blocked[:i]}.job(ctx, Auto))
		}
	}
	var cycles float64
	for _, j := range jobs {
		cycles += j.cycles
	}
	return job{cycles, func(ctx context.Context, plan share.Plan) (total int64, err error) {
		var spent float64
		for i, j := range jobs {
			count, err := j.run(ctx, plan.Within(spent/cycles, (spent+j.cycles)/cycles))
			if err != nil {
				return 0, err
			}
			if i > 0 {
				count = -count
			}
			total += count
			spent += j.cycles
		}
		plan.Finish()
		return total, nil
	}}
}
