package export

import (
	"context"
	"io"
	"slices"

	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/safefile"
	"chessdemo/internal/text"
	"chessdemo/internal/timeline"
)

// The most frames in a GIF. The default holds each step up to the first solution for eight queens.
const (
	DefaultFrames = 1200
	MaxFrames     = 10_000
)

// ToResult is the last step that stands for the first result after the first step.
const ToResult = -1

// Times, in a GIF's hundredths of a second.
const (
	wholeTime     = 2000 // what the animation aims at
	shortestDelay = 3    // browsers slow down anything much shorter
	longestDelay  = 60
	finalDelay    = 300
)

// An Animation is a range of a run's steps.
type Animation struct {
	problem.Saved // its Place picks the run; the step is ignored
	Look
	First, Last int64
	Frames      int // the most, at least 2
}

// GIF writes the animation to a file. If it has more steps than frames, evenly
// spaced ones are kept, and the returned note says so.
func (a Animation) GIF(ctx context.Context, path string, report func(done float64)) (note text.Message, err error) {
	if !a.Problem.Complete() {
		return note, text.New("export.incomplete")
	}
	a.Place.Seek = false
	run, err := timeline.NewSource(a.Problem).Open(ctx, a.Place)
	if err != nil {
		return note, err
	}
	steps, err := a.chooseSteps(ctx, run)
	if err != nil {
		return note, err
	}
	if all := steps[len(steps)-1] - a.First + 1; all > int64(len(steps)) {
		note = text.New("export.thinned").Count(all).Str("Frames", text.Grouped(int64(len(steps))))
	}

	var painter paint.Painter
	img, view := a.canvas(a.Problem)
	frame := func(i int) error {
		err := timeline.Seek(ctx, run, steps[i])
		painter.Board(img, run.Scene(), view)
		return err
	}
	return note, safefile.Write(ctx, path, func(w io.Writer) error {
		// A few frames from all over the run settle the palette.
		const samples = 12
		colours := histogram{}
		for i := range samples {
			if err := frame(i * (len(steps) - 1) / (samples - 1)); err != nil {
				return err
			}
			colours.add(img)
		}
		film := newFilm(w, img.Rect, colours.palette())
		for i := range steps {
			delay := min(max(wholeTime/len(steps), shortestDelay), longestDelay)
			if i == len(steps)-1 {
				delay = finalDelay
			}
			if err := frame(i); err != nil {
				return err
			}
			if err := film.add(img, delay); err != nil {
				return err
			}
			report(float64(i+1) / float64(len(steps)))
		}
		return film.close()
	})
}

// chooseSteps returns the steps to show, both ends included.
func (a Animation) chooseSteps(ctx context.Context, run timeline.Run) ([]int64, error) {
	err := timeline.Seek(ctx, run, a.First)
	switch {
	case err != nil:
		return nil, err
	case run.Step() < a.First:
		return nil, text.New("problem.noSuchStep").Str("Step", text.Grouped(a.First)).Str("Last", text.Grouped(run.Step()))
	case a.Last == ToResult:
		err = timeline.Finish(ctx, run)
	default:
		err = timeline.Seek(ctx, run, a.Last)
	}
	// A knight's hops are few beside its wave, and would be thinned to nothing.
	last, hops := run.Step(), int64(run.Scene().Knight.Hops)
	if share := min(hops+1, int64(a.Frames/4)); share > 1 && last-hops > a.First+int64(a.Frames) {
		return slices.Concat(spread(a.First, last-hops-1, int64(a.Frames)-share), spread(last-hops, last, share)), err
	}
	return spread(a.First, last, int64(a.Frames)), err
}

// spread returns at most so many evenly spaced steps from first to last.
func spread(first, last, most int64) []int64 {
	steps := make([]int64, min(last-first+1, most))
	for i := range steps {
		steps[i] = first + (last-first)*int64(i)/max(int64(len(steps)-1), 1)
	}
	return steps
}
