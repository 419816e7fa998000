package gui

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/timeline"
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

// BenchmarkScrolling runs down a list of 100,000 cases, a few rows in each frame.
func BenchmarkScrolling(b *testing.B) {
	r := openForTiming(b, queensOf(8))
	r.hit(ctrl(fyne.Key4))
	var cases strings.Builder
	for i := range 100_000 {
		fmt.Fprintln(&cases, 1+i%200, 1+i/500, 1+i%199, 7)
	}
	r.paste(r.judge.input, "100000\n"+cases.String())
	r.reads(r.judge.answer, "100,000")
	const span = 3 * time.Second
	frames := 0
	for b.Loop() {
		scroll := fyne.NewAnimation(span, func(float32) { // which is called once a frame
			frames++
			r.judge.cases.ScrollToOffset(float32(frames * 90))
		})
		r.ui(scroll.Start)
		time.Sleep(span)
		r.ui(scroll.Stop)
	}
	b.ReportMetric(float64(get(r, func() int { return frames }))/float64(b.N)/span.Seconds(), "frames/s")
}

// A load keeps the window busy. again is called ten times a second.
type load struct {
	name    string
	problem problem.Problem
	again   func(*rig)
}

var loads = []load{
	{"queens30", queensOf(30), func(r *rig) { r.solve() }}, // on past each solution
	{"knight1000", acrossBoard(1000), func(r *rig) {
		if p := r.puzzle(); p.frame.Scene.Knight.Stage == scene.End {
			next := p.problem
			next.To.Col = 900 + (next.To.Col+1)%100
			p.change(next)
			r.setSpeed(timeline.Fastest - 1)
			r.solve()
		}
	}},
	{"count22", queensOf(22), func(r *rig) {
		if !r.queens().counting.busy() {
			r.queens().count(0)
		}
	}},
}

func (l load) run(r *rig, span time.Duration) {
	for end := time.Now().Add(span); time.Now().Before(end); time.Sleep(time.Second / 10) {
		r.ui(func() { l.again(r) })
	}
}

// BenchmarkLatency times a key that lays out the whole window anew, from the
// start of xdotool until the frame after the one that shows its effect.
func BenchmarkLatency(b *testing.B) {
	for _, l := range loads {
		b.Run(l.name, func(b *testing.B) {
			r := openForTiming(b, l.problem)
			shown, hidden := make(chan time.Time, 1), false
			watch := everyFrame(func() {
				if r.paintedLooks.HidePanel != hidden {
					hidden = !hidden
					shown <- time.Now()
				}
			})
			defer r.ui(watch.Stop)
			var times []time.Duration
			for b.Loop() {
				for range 30 {
					l.run(r, time.Second/4)
					start := time.Now()
					r.xdotool("key", "--delay", "0", "ctrl+b")
					times = append(times, (<-shown).Sub(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(slices.Max(times).Seconds()*1000, "worst-ms")
		})
	}
}

var soak = flag.Duration("soak", time.Minute, "how long BenchmarkMemory runs each load")

// residentMB returns the process's memory as the system sees it, Fyne's textures included.
func residentMB(b *testing.B) (megabytes float64) {
	status, err := os.ReadFile("/proc/self/status")
	if _, rest, _ := strings.Cut(string(status), "VmRSS:"); err == nil {
		_, err = fmt.Sscan(rest, &megabytes)
	}
	if err != nil {
		b.Fatal(err)
	}
	return megabytes / 1024
}

// BenchmarkMemory reports the peak in each third of a long run.
func BenchmarkMemory(b *testing.B) {
	for _, l := range loads[:2] {
		b.Run(l.name, func(b *testing.B) {
			r := openForTiming(b, l.problem)
			for b.Loop() {
				for _, third := range []string{"1st-MB", "2nd-MB", "3rd-MB"} {
					var peak float64
					for range *soak / 3 / time.Second {
						l.run(r, time.Second)
						peak = max(peak, residentMB(b))
					}
					b.ReportMetric(peak, third)
				}
			}
		})
	}
}
