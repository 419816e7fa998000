// Package export writes boards, runs, lessons and solutions, through the same
// painter as the window's. What it writes is a slide: a problem at a position, with
// how it is shown.
package export

import (
	"context"
	"image"
	"image/png"
	"io"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
	"chessdemo/internal/platform/safefile"
	"chessdemo/internal/render/fonts"
	"chessdemo/internal/render/paint"
)

// Write writes a slide in the options' format. A picture shows the slide's own
// position; a GIF and a page play the options' steps of its run. It calls report with
// the share that is done, and returns a note if it had to leave something out.
func Write(ctx context.Context, w io.Writer, slide lesson.Slide, o Options, report func(done float64)) (note i18n.Message, err error) {
	o, err = o.withDefaults()
	if err != nil {
		return note, err
	}
	if o.Language == i18n.Chinese && (o.Format == PNG || o.Format == GIF) && (o.Caption || o.Panel || o.Sheet) {
		if _, found := fonts.Chinese(); !found {
			return note, i18n.New("render.noChineseFont")
		}
	}
	b := &timeBudget{limit: o.TimeLimit, report: report}
	switch o.Format {
	case GIF:
		note, err = writeGIF(ctx, w, slide, o, b)
	case HTML:
		note, err = writeRunPage(ctx, w, slide, o, b)
	case Table:
		note, err = writeTrace(ctx, w, slide, o, report)
	case Lines:
		note, err = writeSolutions(ctx, w, slide.Problem, o.Limit, report)
	default:
		note, err = writePicture(ctx, w, slide, o, b)
	}
	return i18n.Lines(b.note(), note), err
}

func writePicture(ctx context.Context, w io.Writer, slide lesson.Slide, o Options, b *timeBudget) (note i18n.Message, err error) {
	p, err := pictureOf(ctx, slide, o, b)
	if err != nil {
		return note, err
	}
	if o.Format == SVG {
		_, err = io.WriteString(safefile.Cancellable(ctx, w), p.svg(o.Language).String())
		return p.note, err
	}
	return p.note, png.Encode(safefile.Cancellable(ctx, w), p.raster())
}

// Preview returns a picture, with the given pixels along its longer side, of what
// Write would make: for a GIF or a page, of the slide's own position. Text has none.
func Preview(ctx context.Context, slide lesson.Slide, o Options, pixels int) (*image.RGBA, error) {
	o, err := o.withDefaults()
	if err != nil || o.Format == Table || o.Format == Lines {
		return nil, err
	}
	if o.Format == HTML {
		o.Caption = true
		o.Panel = !slide.HidePanels
		o.Fit = o.Fit || o.Zoom == paint.Zoom{}
	}
	o.Pixels = pixels
	p, err := pictureOf(ctx, slide, o, &timeBudget{limit: o.TimeLimit, report: func(float64) {}})
	if err != nil {
		return nil, err
	}
	return p.raster(), nil
}

// A picture can be painted on any canvas of its size.
type picture struct {
	size  image.Point
	title string
	paint func(paint.Canvas)
	note  i18n.Message // what it leaves out
}

func pictureOf(ctx context.Context, slide lesson.Slide, o Options, b *timeBudget) (picture, error) {
	if o.Sheet {
		return sheetOf(ctx, slide, o, b)
	}
	opening := open
	if o.AtResult {
		opening = openAtResult
	}
	p, err := opening(ctx, slide, o, b)
	if err != nil {
		return picture{}, err
	}
	p.revealAtEnd()
	f := p.frame()
	fig, err := p.figure(ctx, f)
	return picture{size: fig.size, title: p.title(), paint: func(c paint.Canvas) { fig.paint(c, f) }}, err
}

func (p picture) raster() *image.RGBA {
	r := paint.NewRaster(p.size)
	p.paint(r)
	return r.Image
}

func (p picture) svg(lang i18n.Language) *paint.SVG {
	s := paint.NewSVG(p.size, p.title, lang)
	p.paint(s)
	return s
}
