package export

import (
	"cmp"
	"context"
	"io"
	"slices"
	"time"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
)

// These set the pace of a GIF when the options give no delay.
const (
	wholeTime     = 20 * time.Second // the length that it aims for
	shortestDelay = 30 * time.Millisecond
	longestDelay  = 600 * time.Millisecond
	readingDelay  = 2 * time.Second // the longest, if there is a sentence to read
	finalDelay    = 3 * time.Second
)

// gifDelay returns how long each frame is shown, given the number of frames.
func (o Options) gifDelay(frames int) time.Duration {
	whole, longest := wholeTime, longestDelay
	if o.Caption {
		whole, longest = 3*wholeTime, readingDelay
	}
	return cmp.Or(o.Delay, min(max(whole/time.Duration(frames), shortestDelay), longest))
}

func writeGIF(ctx context.Context, w io.Writer, slide lesson.Slide, o Options, b *timeBudget) (note i18n.Message, err error) {
	slide.Position.Seek = false
	slide.Position.Step = 0
	p, err := open(ctx, slide, o, b)
	if err != nil {
		return note, err
	}
	all, err := p.findRange(ctx)
	if err != nil {
		return note, err
	}
	steps := all.sample(int64(o.Frames))
	if int64(len(steps)) < all.length() {
		note = i18n.New("export.thinned").Count(all.length()).Str("Frames", i18n.Grouped(int64(len(steps))))
	}
	return note, p.writeFrames(ctx, w, steps, b.report)
}

func (p *playback) writeFrames(ctx context.Context, w io.Writer, steps []int64, report func(float64)) error {
	fig, err := p.figure(ctx, p.frame())
	if err != nil {
		return err
	}
	raster := paint.NewRaster(fig.size)
	draw := func(step int64) error {
		f, err := p.frameAt(ctx, step)
		fig.paint(raster, f)
		return err
	}
	// A few frames from all over the run decide the palette.
	const samples = 12
	colours := histogram{}
	chosen := evenlySpaced(0, int64(len(steps)-1), samples)
	// A student's search stands at its wrong step, which alone has red in it.
	if i := slices.Index(steps, p.slide.Position.Step); i >= 0 && p.slide.Problem.Algorithm().Listings[0].Numbered {
		chosen = append(chosen, int64(i))
	}
	for _, i := range chosen {
		if err := draw(steps[i]); err != nil {
			return err
		}
		colours.add(raster.Image)
	}
	out := newGIFWriter(w, raster.Image.Rect, colours.palette())
	defer out.encoding.Wait() // so that nothing is written after a failure
	delay := p.options.gifDelay(len(steps))
	for i, step := range steps {
		if i == len(steps)-1 {
			delay = max(delay, finalDelay)
		}
		if err := draw(step); err != nil {
			return err
		}
		raster.Image, err = out.add(raster.Image, delay)
		if err != nil {
			return err
		}
		report(float64(i+1) / float64(len(steps)))
	}
	return out.close()
}
