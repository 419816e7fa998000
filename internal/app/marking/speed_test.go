package marking

import (
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"chessdemo/internal/i18n"
)

// twelve is a fifth of a class: six right programs, three wrong ones, one that does not compile, and two that never end.
func twelve(t testing.TB, fifth int) []string {
	cpp := func(edits ...string) string { return edited(t, "matrix.cpp", edits...) }
	python := func(edits ...string) string { return edited(t, "matrix.py", edits...) }
	last := []string{".cpp", cpp("q.pop();", "q.pop()")}
	if fifth%2 == 1 {
		last = []string{".py", python("while queue:", "while queue")}
	}
	return append(last,
		".cpp", cpp(), ".cpp", cpp(), ".cpp", cpp(), ".py", python(), ".py", python(), ".py", python(),
		".cpp", cpp("k < 8", "k < 7"), ".py", python("u <= n", "u < n"), ".py", python("popleft", "pop"),
		".cpp", cpp("q.pop();", ""), ".py", python("queue.popleft()", "queue[0]"),
	)
}

// BenchmarkClass marks 60 students on p1443, which has the most to compute for each of them.
func BenchmarkClass(b *testing.B) {
	benchmarkClass(b, "p1443", 60, 0, twelve)
}

// BenchmarkClassSize marks 60 and 600 students, who should take the same time each, and the same memory.
// To keep it short, the problem has only nine inputs, and the time limit is half a second.
func BenchmarkClassSize(b *testing.B) {
	const counter = `#include <cstdio>
int n, column[20];
int count(int row) {
    int total = row == n;
    for (int c = 0; c < n && row < n; c++) {
        bool safe = true;
        for (int r = 0; r < row; r++) if (column[r] == c || column[r] - r == c - row || column[r] + r == c + row) safe = false;
        if (safe) { column[row] = c; total += count(row + 1); }
    }
    return total;
}
int main() { scanf("%d", &n); printf("%d\n", count(0)); }`
	light := func(testing.TB, int) []string {
		return []string{
			".cpp", counter, ".cpp", counter, ".cpp", counter, ".cpp", counter, ".py", queens(), ".py", queens(), ".py", queens(),
			".cpp", strings.Replace(counter, "c + row", "c - row", 1), ".py", queens("n += 1"), ".py", queens("if"),
			".cpp", strings.Replace(counter, "printf", "for (;;) printf(\"\"); printf", 1), ".py", queens("while True: pass"),
		}
	}
	for _, students := range []int{60, 600} {
		b.Run(fmt.Sprint(students), func(b *testing.B) { benchmarkClass(b, "leetcode52", students, time.Second/2, light) })
	}
}

// benchmarkClass marks a class and writes its page. Each twelve students hand in what a function gives: an ending and a source for each.
func benchmarkClass(b *testing.B, formatName string, students int, limit time.Duration, programs func(testing.TB, int) []string) {
	files := map[string]string{}
	for i := range students {
		own := programs(b, i/12)[i%12*2:]
		files[fmt.Sprint("student", i, own[0])] = own[1]
	}
	format, listed := listClass(b, formatName, files)
	options := confined(b)
	options.TimeLimit = limit
	peak := watchMemory(b)
	for b.Loop() {
		err := WritePage(b.Context(), io.Discard, format, markAll(b.Context(), format, listed, options), i18n.English, func(float64) {})
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*students), "s/student")
	b.ReportMetric(peak(), "peak-MB")
}

// watchMemory returns a function that tells the most megabytes that have been in use after a collection of garbage.
func watchMemory(b *testing.B) (peak func() float64) {
	runtime.GC()
	asked := make(chan float64)
	go func() {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		most := 0.0
		for b.Context().Err() == nil {
			metrics.Read(sample)
			most = max(most, float64(sample[0].Value.Uint64())/1e6)
			select {
			case asked <- most:
			case <-time.After(50 * time.Millisecond):
			}
		}
	}()
	return func() float64 { return <-asked }
}
