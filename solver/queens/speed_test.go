package queens_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"chessdemo/solver"
	"chessdemo/solver/queens"
	"chessdemo/solver/queens/internal/join"
	"chessdemo/solver/queens/internal/kernel"
	"chessdemo/solver/queens/internal/share"
)

var peer = flag.String("peer", "", "a program to compare with, with %d for n in its path, that takes a number of threads")

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

func joinTime(b *testing.B, kernels *kernel.Set, n, threads int) time.Duration {
	return timed(func() {
		if got := must(join.Count(b.Context(), kernels, n, share.Plan{Threads: threads, Part: 1, Parts: 1})); got != totals[n-1] {
			b.Fatalf("got %d, want %d", got, totals[n-1])
		}
	})
}

// BenchmarkCount takes turns on one thread with the plain Go kernels and, if
// there is one, the peer. It runs up to n = 18, or to -largest.
func BenchmarkCount(b *testing.B) {
	for n := 16; n <= max(*largest, 18); n++ {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			var best, plain, theirs time.Duration
			for b.Loop() {
				best += joinTime(b, &kernel.Best, n, 1)
				if n <= 18 {
					plain += joinTime(b, &kernel.Plain, n, 1)
				}
				if *peer != "" {
					theirs += timed(func() {
						if out := must(exec.Command(fmt.Sprintf(*peer, n), "1").Output()); !bytes.Contains(out, fmt.Append(nil, totals[n-1])) {
							b.Fatalf("the peer printed %s", out)
						}
					})
				}
			}
			b.ReportMetric(0, "ns/op")
			for name, took := range map[string]time.Duration{"best": best, "go": plain, "peer": theirs} {
				if took > 0 {
					b.ReportMetric(took.Seconds()/float64(b.N), name+"-s")
				}
				if took > 0 && theirs > 0 && name != "peer" {
					b.ReportMetric(float64(theirs)/float64(took), name+"×peer")
				}
			}
		})
	}
}

func BenchmarkTwoThreads(b *testing.B) {
	var one, two time.Duration
	for b.Loop() {
		one += joinTime(b, &kernel.Best, 18, 1)
		two += joinTime(b, &kernel.Best, 18, 2)
	}
	b.ReportMetric(float64(one)/float64(two), "×one-thread")
}

// BenchmarkMemoryOf20 reports all that the process has taken from the system.
func BenchmarkMemoryOf20(b *testing.B) {
	for b.Loop() {
		joinTime(b, &kernel.Best, 20, runtime.GOMAXPROCS(0))
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.Sys)/1e6, "MB")
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func BenchmarkJumpIn16(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var cold, later []time.Duration
	for b.Loop() {
		index := must(queens.Puzzle{N: 16}.Index())
		jump := func() { must(index.At(b.Context(), 1+random.Int64N(totals[15]), queens.Options{})) }
		cold = append(cold, timed(jump))
		for range 50 {
			later = append(later, timed(jump))
		}
	}
	b.ReportMetric(milliseconds(slices.Max(cold)), "worst-cold-ms")
	b.ReportMetric(milliseconds(slices.Max(later)), "worst-later-ms")
}

func BenchmarkNextAndPreviousIn20(b *testing.B) {
	p := queens.Puzzle{N: 20}
	var times []time.Duration
	var ahead, behind queens.Solution
	for b.Loop() {
		times = append(times,
			timed(func() { ahead = must(p.Next(b.Context(), ahead)) }),
			timed(func() { behind = must(p.Previous(b.Context(), behind)) }))
	}
	slices.Sort(times)
	b.ReportMetric(milliseconds(times[len(times)/2]), "median-ms")
	b.ReportMetric(milliseconds(slices.Max(times)), "worst-ms")
}

func BenchmarkFirstSolutionOf32(b *testing.B) {
	for b.Loop() {
		must(queens.Puzzle{N: 32}.Next(b.Context(), nil))
	}
}

// BenchmarkCancel ends long counts at various moments, and reports the longest wait.
func BenchmarkCancel(b *testing.B) {
	var worst time.Duration
	for b.Loop() {
		for _, p := range []queens.Puzzle{{N: 20}, {N: 24}, {N: 26}, {N: 27}, {N: 32, Pinned: []solver.Square{{Row: 9, Col: 9}}}} {
			for _, after := range []time.Duration{time.Millisecond, 60 * time.Millisecond, 250 * time.Millisecond, time.Second} {
				ctx, cancel := context.WithTimeout(b.Context(), after)
				worst = max(worst, timed(func() { _, _ = p.Count(ctx, queens.Options{}) })-after)
				cancel()
			}
		}
	}
	b.ReportMetric(milliseconds(worst), "worst-ms")
}
