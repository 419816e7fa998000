package gui

import (
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"chessdemo/internal/problem"
)

func openForTiming(b *testing.B, p problem.Problem) *rig {
	if !*realWindow {
		b.Skip("needs -real")
	}
	return openRig(b, p)
}

// BenchmarkFrameRate animates the 200×200 wave. Fyne paints at most 60 times a second.
func BenchmarkFrameRate(b *testing.B) {
	const span = 5 * time.Second
	r, frames := openForTiming(b, acrossBoard(200)), 0
	for b.Loop() {
		r.hit(bare(fyne.KeyReturn))
		frames -= get(r, func() int { return r.paintings })
		time.Sleep(span)
		frames += get(r, func() int { return r.paintings })
	}
	b.ReportMetric(float64(frames)/float64(b.N)/span.Seconds(), "frames/s")
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkMinuteOfQueens sets the heap after a minute of n = 30 at full speed
// against the heap after ten seconds.
func BenchmarkMinuteOfQueens(b *testing.B) {
	r := openForTiming(b, queensOf(30))
	heapAfter := func(seconds int) float64 {
		for range 10 * seconds {
			r.ui(r.solve) // on past each solution
			time.Sleep(time.Second / 10)
		}
		return liveHeap()
	}
	for b.Loop() {
		early := heapAfter(10)
		b.ReportMetric(heapAfter(50)/early, "heap-ratio")
	}
}
