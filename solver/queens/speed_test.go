package queens_test

import (
	"bytes"
	"context"
	"flag"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"chessdemo/solver"
	"chessdemo/solver/queens"
)

var (
	release  = flag.String("release", "", "another build of chesssolve to compare counts with")
	peer     = flag.String("peer", "", "a program to compare with, that takes n and prints its count on one thread")
	grids    = flag.String("grids", "", "a folder of boards as NAME.txt, each with its SAT encoding as NAME.cnf")
	patience = flag.Int("patience", 600, "the seconds that CaDiCaL gets for one board")
	tags     = flag.String("build-tags", "", "the tags of the chesssolve that is compared, such as purego")
)

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// cpuTime runs a program, and returns the time that it used and what it printed.
func cpuTime(b *testing.B, program string, args ...string) (seconds float64, output []byte) {
	cmd := exec.CommandContext(b.Context(), program, args...)
	output = must(cmd.Output())
	return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), output
}

func build(b *testing.B, tags string) string {
	program := filepath.Join(b.TempDir(), "chesssolve.exe")
	cpuTime(b, "go", "build", "-tags="+tags, "-o", program, "chessdemo/cmd/chesssolve")
	return program
}

// BenchmarkCount lets chesssolve take turns on one thread with any -release and
// -peer, and reports their CPU times. It runs up to n = 18, or to -largest.
func BenchmarkCount(b *testing.B) {
	ours := build(b, *tags)
	boards := []string{"18 --block 9,8", "18 --pin 15,9"}
	for n := 16; n <= max(*largest, 18); n++ {
		boards = append(boards, strconv.Itoa(n))
	}
	for _, board := range boards {
		args := strings.Fields("queens count --threads 1 -n " + board)
		rivals := map[string][]string{}
		if *release != "" {
			rivals["release"] = append([]string{*release}, args...)
		}
		if *peer != "" && !strings.Contains(board, " ") {
			rivals["peer"] = []string{*peer, board}
		}
		b.Run(board, func(b *testing.B) { compare(b, ours, args, rivals) })
	}
}

func compare(b *testing.B, ours string, args []string, rivals map[string][]string) {
	seconds := map[string]float64{}
	for b.Loop() {
		took, total := cpuTime(b, ours, args...)
		seconds["ours"] += took
		for name, command := range rivals {
			took, output := cpuTime(b, command[0], command[1:]...)
			if !bytes.Contains(output, bytes.TrimSpace(total)) {
				b.Fatalf("we count %s, and the %s printed %s", total, name, output)
			}
			seconds[name] += took
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, took := range seconds {
		b.ReportMetric(took/float64(b.N), name+"-s")
	}
	for name := range rivals {
		b.ReportMetric(seconds[name]/seconds["ours"], "×"+name)
	}
}

func countTime(b *testing.B, n, threads int) time.Duration {
	return timed(func() {
		if got := must(queens.Puzzle{N: n}.Count(b.Context(), queens.Options{Threads: threads})); got != totals[n-1] {
			b.Fatalf("got %d, want %d", got, totals[n-1])
		}
	})
}

func BenchmarkTwoThreads(b *testing.B) {
	var one, two time.Duration
	for b.Loop() {
		one += countTime(b, 18, 1)
		two += countTime(b, 18, 2)
	}
	b.ReportMetric(float64(one)/float64(two), "×one-thread")
}

// BenchmarkMemoryOf20 reports all that the process has taken from the system.
func BenchmarkMemoryOf20(b *testing.B) {
	for b.Loop() {
		countTime(b, 20, runtime.GOMAXPROCS(0))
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

func BenchmarkBlockedCornerOf26(b *testing.B) {
	for b.Loop() {
		must(queens.Puzzle{N: 26, Blocked: rectangle(1, 1, 12, 12)}.Find(b.Context()))
	}
}

// BenchmarkBlockedQueens completes each board in -grids, in turn with CaDiCaL, and compares their verdicts and
// their CPU times. CaDiCaL is stopped after -patience, so its time is a lower bound.
func BenchmarkBlockedQueens(b *testing.B) {
	boards, _ := filepath.Glob(filepath.Join(*grids, "*.txt"))
	if len(boards) == 0 {
		b.Skip("it needs -grids")
	}
	const satisfiable, unsatisfiable = 10, 20 // a SAT solver's statuses
	program := build(b, *tags)
	b.Setenv("GOMAXPROCS", "1")
	var ours, theirs, stopped float64
	for b.Loop() {
		for _, board := range boards {
			took, solution := cpuTime(b, program, "queens", "find", "--board", board)
			ours += took
			cadical := exec.CommandContext(b.Context(), "cadical", "-q", "-t", strconv.Itoa(*patience), strings.TrimSuffix(board, ".txt")+".cnf")
			if err := cadical.Run(); cadical.ProcessState == nil {
				b.Fatal(err)
			}
			theirs += (cadical.ProcessState.UserTime() + cadical.ProcessState.SystemTime()).Seconds()
			switch status := cadical.ProcessState.ExitCode(); {
			case status != satisfiable && status != unsatisfiable:
				stopped++
			case status == satisfiable != (len(solution) > 0):
				b.Errorf("%s: we found %q, and CaDiCaL ended with %d", board, solution, status)
			}
		}
	}
	b.ReportMetric(ours/float64(b.N), "ours-s")
	b.ReportMetric(theirs/ours, "×cadical")
	b.ReportMetric(stopped/float64(b.N), "cadical-stopped")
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
