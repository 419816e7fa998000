package gui

import (
	"context"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/dialog"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/jobs"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/render/export"
	"chessdemo/internal/render/paint"
)

// An exportKind is one of the choices at the top of the Export dialog.
type exportKind int

const (
	pictureExport exportKind = iota
	animationExport
	pageExport
	tableExport
)

var exportTitles = []i18n.Message{
	pictureExport: i18n.New("export.picture"), animationExport: i18n.New("export.gif"), pageExport: i18n.New("export.page"), tableExport: i18n.New("export.table"),
}

// A numberOption is an entry for a number that may be left out.
type numberOption struct {
	title i18n.Message
	least int
	set   func(o *export.Options, n int)
	entry *widgets.Entry
}

// A checkOption is a check box.
type checkOption struct {
	title   i18n.Message
	checked bool
	button  *widgets.Button
}

// An exportDialog writes the open tab as a picture, a web page or a text.
type exportDialog struct {
	w      *window
	slide  lesson.Slide
	zoom   paint.Zoom
	dialog *dialog.CustomDialog
	form   *widgets.Layout

	kind                               exportKind
	kindSelect                         *widgets.Select
	caption, panel, dark               *checkOption
	svg, sheet, lesson, solutions      *checkOption // each varies one kind
	pixels, first, last, frames, limit *numberOption
	save, cancel                       *widgets.Button

	previewing jobs.Job
	preview    *canvas.Image
	sample     string       // the preview of a text
	invalid    i18n.Message // why nothing can be written
}

func (w *window) showExport() *exportDialog {
	w.tab().Pause()
	e := &exportDialog{w: w, slide: w.tab().Slide(), zoom: w.boardArea.boards[0].Geometry().InSight()}
	e.preview = &canvas.Image{FillMode: canvas.ImageFillContain}
	e.kindSelect = widgets.NewSelect(w.Env, widgets.Body, widgets.Outlined, func(i int) {
		e.kind = exportKind(i)
		e.changed()
	})
	e.caption = e.newCheck(i18n.New("export.caption"), true)
	e.panel = e.newCheck(i18n.New("export.panel"), false)
	e.dark = e.newCheck(i18n.New("export.dark"), false)
	e.svg = e.newCheck(i18n.New("export.svg"), false)
	e.sheet = e.newCheck(i18n.New("export.sheet"), false)
	e.lesson = e.newCheck(i18n.New("export.lesson"), w.onSlide() && !w.watching())
	e.solutions = e.newCheck(i18n.New("export.text"), false)
	if e.lesson.checked {
		e.kind = pageExport
	}
	e.pixels = e.newNumber(i18n.New("export.pixels"), 1, func(o *export.Options, n int) { o.Pixels = n })
	e.first = e.newNumber(i18n.New("export.first"), 0, func(o *export.Options, n int) { o.First = int64(n) })
	e.last = e.newNumber(i18n.New("export.last"), 0, func(o *export.Options, n int) { o.Last = new(int64(n)) })
	e.frames = e.newNumber(i18n.New("export.frames"), 1, func(o *export.Options, n int) { o.Frames = n })
	e.limit = e.newNumber(i18n.New("export.limit"), 1, func(o *export.Options, n int) { o.Limit = int64(n) })
	e.cancel = widgets.NewButton(w.Env, widgets.Body, func() { e.dialog.Hide() })
	e.save = widgets.NewButton(w.Env, widgets.Body, e.write)
	e.form = w.NewForm(720, 340, e.layout)
	e.dialog = w.ShowDialog(i18n.New("export.title"), e.form.Container)
	e.dialog.SetOnClosed(e.previewing.Stop)
	e.changed()
	w.Canvas.Focus(e.save)
	return e
}

func (e *exportDialog) newCheck(title i18n.Message, checked bool) *checkOption {
	c := &checkOption{title: title, checked: checked}
	c.button = widgets.NewButton(e.w.Env, widgets.Body, func() {
		c.checked = !c.checked
		e.changed()
	})
	return c
}

func (e *exportDialog) newNumber(title i18n.Message, least int, set func(*export.Options, int)) *numberOption {
	entry := widgets.NewEntry(e.w.Env)
	entry.OnTyped = e.changed
	entry.OnSubmitted = func(string) { e.write() }
	return &numberOption{title, least, set, entry}
}

// fields returns the check boxes and the numbers that apply to what has been chosen.
func (e *exportDialog) fields() (checks []*checkOption, numbers []*numberOption) {
	switch {
	case e.kind == tableExport:
		checks, numbers = []*checkOption{e.solutions}, []*numberOption{e.limit}
	case e.wholeLesson():
		checks = []*checkOption{e.lesson, e.dark}
	case e.kind == pageExport:
		checks, numbers = []*checkOption{e.lesson, e.dark}, []*numberOption{e.first, e.last}
	case e.kind == animationExport:
		checks, numbers = []*checkOption{e.caption, e.panel, e.dark}, []*numberOption{e.first, e.last, e.pixels, e.frames}
	case e.sheet.checked:
		checks, numbers = []*checkOption{e.sheet, e.svg, e.dark}, []*numberOption{e.pixels, e.limit}
	default:
		checks, numbers = []*checkOption{e.sheet, e.svg, e.caption, e.panel, e.dark}, []*numberOption{e.pixels}
	}
	checks = slices.DeleteFunc(checks, func(c *checkOption) bool {
		if e.w.watching() { // these would show our solutions, and not the program's
			return c == e.sheet || c == e.lesson
		}
		return c == e.lesson && len(e.w.space.Lesson().Slides) == 0
	})
	return checks, slices.DeleteFunc(numbers, func(n *numberOption) bool { return n == e.pixels && e.format() == export.SVG })
}

func (e *exportDialog) wholeLesson() bool { return e.kind == pageExport && e.lesson.checked }

func (e *exportDialog) format() export.Format {
	switch {
	case e.kind == pictureExport && e.svg.checked:
		return export.SVG
	case e.kind == tableExport && e.solutions.checked:
		return export.Lines
	}
	return [...]export.Format{pictureExport: export.PNG, animationExport: export.GIF, pageExport: export.HTML, tableExport: export.Table}[e.kind]
}

// options returns what the user has chosen, or the first mistake in it.
func (e *exportDialog) options() (export.Options, error) {
	sheet := e.kind == pictureExport && e.sheet.checked
	o := export.Options{
		Format: e.format(), Sheet: sheet, Language: e.w.Language, TimeLimit: export.DefaultTimeLimit,
		Dark: e.dark.checked, Caption: e.caption.checked, Panel: e.panel.checked && !sheet,
	}
	if !e.wholeLesson() {
		o.Zoom = e.zoom
	}
	_, numbers := e.fields()
	for _, number := range numbers {
		if strings.TrimSpace(number.entry.Text) != "" {
			n, err := input.ParseInt(number.entry.Text, i18n.New("what.number"), number.least, math.MaxInt)
			if err != nil {
				return o, i18n.At(e.w.Format(number.title), err)
			}
			number.set(&o, n)
		}
	}
	return o, o.Check()
}

// changed shows the defaults that go with the user's choices, and starts a new preview.
func (e *exportDialog) changed() {
	o, err := e.options()
	e.invalid = i18n.Explain(err)
	e.pixels.entry.SetPlaceHolder(strconv.Itoa(o.DefaultPixels()))
	e.first.entry.SetPlaceHolder("0")
	e.last.entry.SetPlaceHolder(e.w.Format(i18n.New("export.toResult")))
	e.frames.entry.SetPlaceHolder(strconv.Itoa(export.DefaultFrames))
	e.limit.entry.SetPlaceHolder(strconv.FormatInt(o.DefaultLimit(), 10))
	e.previewing.Stop()
	if err == nil {
		e.startPreview(o)
	}
	e.form.Update()
}

func (e *exportDialog) startPreview(o export.Options) {
	const sampleLines = 8
	const pixels = 900 // twice the preview's size, so that it looks like the file seen from afar
	slide := e.slide
	if e.wholeLesson() {
		slide = e.w.space.Lesson().Slides[0]
	}
	e.w.space.Workers.Start(&e.previewing, func(ctx context.Context) func() {
		var sample strings.Builder
		picture, err := export.Preview(ctx, slide, o, pixels)
		if picture == nil && err == nil {
			o.Limit = sampleLines
			_, err = export.Write(ctx, &sample, slide, o, func(float64) {})
		}
		return func() {
			e.invalid = i18n.Explain(err)
			e.sample = strings.ReplaceAll(input.Clip(sample.String(), 1000), "\t", " · ")
			e.preview.Image = nil
			if picture != nil {
				e.preview.Image = picture
			}
			e.preview.Refresh()
			e.form.Update()
		}
	})
}

func (e *exportDialog) write() {
	o, err := e.options()
	if err != nil {
		return
	}
	e.dialog.Hide()
	name, whole := e.w.fileName(), e.w.space.Lesson()
	write := func(ctx context.Context, to io.Writer, report func(float64)) (i18n.Message, error) {
		return export.Write(ctx, to, e.slide, o, report)
	}
	if e.wholeLesson() {
		name = "lesson"
		write = func(ctx context.Context, to io.Writer, report func(float64)) (i18n.Message, error) {
			return export.WriteLesson(ctx, to, whole, o, report)
		}
	}
	e.w.save(i18n.New("export.title"), name+o.Format.Extension(), write)
}

func (e *exportDialog) layout(ui *widgets.Layout, area widgets.Box) {
	titles := exportTitles
	if e.w.watching() { // a table would show our steps, and not the program's lines
		titles = titles[:tableExport]
	}
	buttons := area.CutBottom(widgets.RowHeight)
	area.CutBottom(widgets.Gap)
	column := area.CutLeft(270)
	half := (column.Width - widgets.Gap) / 2
	ui.Place(e.kindSelect.Update(titles, int(e.kind)), column.CutTop(widgets.RowHeight))
	column.CutTop(widgets.Gap)
	checks, numbers := e.fields()
	for _, c := range checks {
		ui.Place(c.button.Update(widgets.Flat.CheckBox(c.title, c.checked)), column.CutTop(28))
	}
	for pair := range slices.Chunk(numbers, 2) {
		row := column.CutTop(widgets.FieldHeight)
		column.CutTop(4)
		for _, number := range pair {
			ui.Field(number.title, number.entry, row.CutLeft(half))
			row.CutLeft(widgets.Gap)
		}
	}
	buttons = buttons.Inset(buttons.Width/2-100, 0) // in the middle and in this order, as in every dialog
	ui.Place(e.cancel.Update(widgets.Secondary.Text(i18n.New("window.cancel"))), buttons.CutLeft(96))
	ui.Place(e.save.Update(widgets.Primary.Text(i18n.New("export.save")).DisabledIf(!e.invalid.IsZero())), buttons.CutRight(96))

	area.CutLeft(widgets.Margin)
	ui.Fill(widgets.ButtonColour, widgets.CornerRadius, area)
	area = area.Inset(widgets.Gap, widgets.Gap)
	switch {
	case !e.invalid.IsZero():
		ui.Place(ui.Label(widgets.Centred.In(widgets.ErrorColour), e.invalid), area)
	case e.preview.Image != nil:
		ui.Place(e.preview, area)
	default:
		ui.Place(ui.Label(widgets.Small, i18n.Verbatim(e.sample)), area)
	}
}
