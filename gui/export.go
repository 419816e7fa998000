package gui

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/export"
	"chessdemo/internal/input"
	"chessdemo/internal/text"
)

// An exporter is the dialog that writes the open puzzle as a picture, an animation or text.
type exporter struct {
	*saver
	p     *puzzle
	kinds []exportKind
	kind  exportKind
	radio *widget.RadioGroup

	pngPixels, gifPixels, first, last, frames, lines *entry
	fault                                            error // the first field that would not do
}

type exportKind struct {
	name, extension string
	rows            []fyne.CanvasObject // of the form, that it needs
	prepare         func() writer
}

func (w *window) showExport() { w.newExporter().show() }

func (w *window) newExporter() *exporter {
	e := &exporter{p: w.puzzle()}
	e.p.player.Pause()
	e.saver = w.newSaver(text.New("command.export"), e.p.fileName(), "", func() (writer, error) {
		e.fault = nil
		write := e.kind.prepare()
		return write, e.fault
	})
	number := func(n int) *entry { return e.newEntry(strconv.Itoa(n)) }
	e.pngPixels, e.gifPixels = number(export.DefaultPNGPixels), number(export.DefaultGIFPixels)
	e.frames, e.lines = number(export.DefaultFrames), number(export.DefaultLines)
	e.first, e.last = number(0), e.newEntry("")
	e.last.PlaceHolder = w.say(text.New("export.toResult"))

	e.radio = widget.NewRadioGroup(nil, e.choose)
	e.row(text.New("export.what"), e.radio)
	pngSize, gifSize := e.row(text.New("export.pixels"), e.pngPixels), e.row(text.New("export.pixels"), e.gifPixels)
	steps := e.row(text.New("export.steps"), container.NewGridWithRows(1, e.first, container.NewBorder(nil, nil, widget.NewLabel("–"), nil, e.last)))
	e.kinds = []exportKind{
		{w.say(text.New("export.png")), ".png", pngSize, e.picture},
		{w.say(text.New("export.gif")), ".gif", slices.Concat(gifSize, steps, e.row(text.New("export.frames"), e.frames)), e.animation},
		{w.say(text.New("export.text")), ".txt", e.row(text.New("export.lines"), e.lines), e.solutions},
	}
	for _, kind := range e.kinds {
		e.radio.Options = append(e.radio.Options, kind.name)
	}
	e.radio.SetSelected(e.kinds[0].name)
	return e
}

func (e *exporter) choose(name string) {
	if name == "" { // a second click, which a Required group would not tell of
		e.radio.SetSelected(e.kind.name)
		return
	}
	e.kind = e.kinds[slices.Index(e.radio.Options, name)]
	for _, kind := range e.kinds {
		for _, object := range kind.rows {
			setVisible(object, slices.Contains(e.kind.rows, object))
		}
	}
	e.name.set(strings.TrimSuffix(e.name.Text, e.extension) + e.kind.extension)
	e.extension = e.kind.extension
	e.form.Refresh()
	e.complain(text.Message{}, "")
	if e.w.dismiss != nil { // a radio button has no use for Enter and Esc, and would keep them
		e.w.native.Canvas().Focus(e.name)
	}
}

// read returns a field's number, and notes the fault if it has none that will do.
func (e *exporter) read(field *entry, what text.Message, low, high int) int {
	n, err := input.ParseInt(field.Text, what, low, high)
	if e.fault == nil {
		e.fault = err
	}
	return n
}

func (e *exporter) look(pixels *entry, maxPixels int) export.Look {
	v := e.w.view()
	return export.Look{Pixels: e.read(pixels, text.New("what.pixels"), export.MinPixels, maxPixels), Theme: v.Theme, Chess: v.Chess}
}

func (e *exporter) picture() writer {
	scene, look := e.p.frame.Scene, e.look(e.pngPixels, export.MaxPNGPixels)
	return func(ctx context.Context, path string, _ func(float64)) (text.Message, error) {
		return text.Message{}, export.PNG(ctx, path, scene, look)
	}
}

func (e *exporter) animation() writer {
	a := export.Animation{Saved: e.p.saved(), Look: e.look(e.gifPixels, export.MaxGIFPixels), Last: export.ToResult}
	first := e.read(e.first, text.New("what.firstStep"), 0, math.MaxInt)
	if a.First = int64(first); strings.TrimSpace(e.last.Text) != "" {
		a.Last = int64(e.read(e.last, text.New("what.lastStep"), first, math.MaxInt))
	}
	a.Frames = e.read(e.frames, text.New("what.frames"), 2, export.MaxFrames)
	return a.GIF
}

func (e *exporter) solutions() writer {
	p, limit := e.p.problem, e.read(e.lines, text.New("what.lines"), 1, math.MaxInt)
	var total int64
	if n := e.p.tab.total(); n != nil && n.IsInt64() {
		total = n.Int64()
	}
	return func(ctx context.Context, path string, report func(float64)) (text.Message, error) {
		return export.Solutions(ctx, path, p, int64(limit), total, report)
	}
}
