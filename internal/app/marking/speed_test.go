package marking

import (
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"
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

// BenchmarkClass marks 60 and 600 students on p1443, which has the most to compute for each of them, and writes their page.
// It reports the time for each student and the most memory that we held, which should be about the same for both.
func BenchmarkClass(b *testing.B) {
	for _, students := range []int{60, 600} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			files := map[string]string{}
			for i := range students {
				programs := twelve(b, i/12)
				files[fmt.Sprint("student", i, programs[i%12*2])] = programs[i%12*2+1]
			}
			format, listed := listClass(b, "p1443", files)
			options := confined(b)
			peak := watchMemory(b)
			for b.Loop() {
				err := WritePage(b.Context(), io.Discard, format, markAll(b.Context(), format, listed, options), i18n.English, func(float64) {})
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*students), "s/student")
			b.ReportMetric(peak(), "peak-MB")
		})
	}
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
