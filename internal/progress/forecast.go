package progress

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"chessdemo/solver/queens"
)

const (
	// trialSize is the board whose count is timed. Up to it, a count is over at once.
	trialSize = 16
	// growth is how many times longer a count takes for each step up in n, as
	// measured from 16 to 26. It is off by up to about a factor of two.
	growth = 6.8
)

var trialTime atomic.Int64 // 0 until measured

// Forecast returns about how many seconds it takes this machine to count the
// solutions on an empty n×n board, on so many threads or, for 0, on all cores.
// Its first call for a large board takes a few hundredths of a second.
func Forecast(ctx context.Context, n, threads int) float64 {
	if n <= trialSize {
		return 0
	}
	if trialTime.Load() == 0 {
		start := time.Now()
		if _, err := (queens.Puzzle{N: trialSize}).Count(ctx, queens.Options{Threads: 1}); err == nil {
			trialTime.Store(int64(time.Since(start)))
		}
	}
	cores := runtime.GOMAXPROCS(0)
	return time.Duration(trialTime.Load()).Seconds() * math.Pow(growth, float64(n-trialSize)) / float64(min(cmp.Or(threads, cores), cores))
}
