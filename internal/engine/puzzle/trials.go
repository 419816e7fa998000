package puzzle

import (
	"cmp"
	"context"
	"strconv"
	"sync"
	"sync/atomic"

	"chessdemo/internal/engine/scene"
)

// A Tally is how a random algorithm has done with some seeds.
type Tally struct {
	Trials, Solved int
	Steps, Work    int64 // of the solved runs together
}

// MeanSteps writes the mean steps of the solved runs, which is unknown if there are none.
func (t Tally) MeanSteps() string {
	if t.Solved == 0 {
		return scene.Unknown
	}
	return strconv.FormatFloat(float64(t.Steps)/float64(t.Solved), 'f', 1, 64)
}

// RunTrials runs a problem's algorithm with so many seeds, from the problem's own on. After
// the largest seed comes 0. A run that takes more than limit steps is not solved.
func RunTrials(ctx context.Context, p Problem, trials int, limit int64, threads int) (Tally, error) {
	var begun, solved, steps, work atomic.Int64
	var workers sync.WaitGroup
	failures := make([]error, threads)
	for worker := range threads {
		workers.Go(func() {
			for trial := begun.Add(1) - 1; trial < int64(trials); trial = begun.Add(1) - 1 {
				seed := (int64(p.Number(Seed)) + trial) % (int64(Seed.Max) + 1)
				result, taken, err := Solve(ctx, p.WithNumber(Seed, int(seed)), limit)
				if err != nil {
					failures[worker] = err
					return
				}
				if result != nil && result.Printed != scene.Unknown {
					solved.Add(1)
					steps.Add(taken)
					work.Add(result.Work.Amount)
				}
			}
		})
	}
	workers.Wait()
	return Tally{Trials: trials, Solved: int(solved.Load()), Steps: steps.Load(), Work: work.Load()}, cmp.Or(failures...)
}
