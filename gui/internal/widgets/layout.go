package widgets

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"chessdemo/internal/i18n"
)

// A Layout is a container that is filled again by a function after every change. An
// object that the function does not place is not shown, and the Tab key visits the
// objects in the order in which they were placed.
type Layout struct {
	*fyne.Container
	env     *Env
	minSize func() fyne.Size // not scaled, or a presentation would leave the window enlarged
	build   func(ui *Layout, area Box)

	// Labels and rectangles take no input, so each update simply reuses those of the last.
	labels     pool[*Label]
	rectangles pool[*canvas.Rectangle]

	// These are gathered during an update.
	updating   bool
	placed     []fyne.CanvasObject
	background Box
	holes      []Box // in the background
}

// A pool hands out the same objects again, in the same order, once used is set to 0.
type pool[T any] struct {
	objects []T
	used    int
}

func (p *pool[T]) next(create func() T) T {
	if p.used == len(p.objects) {
		p.objects = append(p.objects, create())
	}
	p.used++
	return p.objects[p.used-1]
}

// NewLayout returns a layout that build fills.
func NewLayout(env *Env, minSize fyne.Size, build func(ui *Layout, area Box)) *Layout {
	return newLayout(env, func() fyne.Size { return minSize }, build)
}

func newLayout(env *Env, minSize func() fyne.Size, build func(ui *Layout, area Box)) *Layout {
	ui := &Layout{Container: container.NewWithoutLayout(), env: env, minSize: minSize, build: build}
	ui.Layout = fyneLayout{ui}
	return ui
}

// A fyneLayout updates a Layout whenever Fyne resizes or refreshes it.
type fyneLayout struct{ ui *Layout }

func (l fyneLayout) MinSize([]fyne.CanvasObject) fyne.Size { return l.ui.minSize() }
func (l fyneLayout) Layout([]fyne.CanvasObject, fyne.Size) { l.ui.Update() }

// Update fills the layout again.
func (ui *Layout) Update() {
	if ui.updating {
		return
	}
	ui.updating = true
	ui.placed, ui.holes, ui.background = nil, nil, Box{}
	ui.labels.used, ui.rectangles.used = 0, 0
	size, scale := ui.Size().Max(ui.minSize()), ui.env.Theme.Scale
	ui.build(ui, Box{Width: size.Width / scale, Height: size.Height / scale})
	before := ui.Objects
	ui.Objects = append(ui.backgroundRectangles(), ui.placed...)
	ui.updating = false
	if slices.Equal(before, ui.Objects) {
		return
	}
	for _, object := range ui.Objects {
		if !slices.Contains(before, object) {
			object.Refresh() // it has missed every change of theme and language while it was hidden
		}
	}
	focused, _ := ui.env.Canvas.Focused().(fyne.CanvasObject)
	if slices.Contains(before, focused) && !slices.Contains(ui.Objects, focused) {
		ui.env.FocusBoard()
	}
	canvas.Refresh(ui.Container)
}

// Place shows an object in an area, unless the area is empty.
func (ui *Layout) Place(object fyne.CanvasObject, area Box) {
	if area.empty() {
		return
	}
	round := func(points float32) float32 { return float32(math.Round(float64(points * ui.env.Theme.Scale))) }
	corner := fyne.NewPos(round(area.X), round(area.Y))
	setBounds(object, corner, fyne.NewSize(round(area.X+area.Width)-corner.X, round(area.Y+area.Height)-corner.Y))
	ui.placed = append(ui.placed, object)
	if _, opaque := object.(interface{ Opaque() }); opaque {
		ui.holes = append(ui.holes, area.Inset(2, 2)) // a little smaller, so that no seam shows
	}
}

func setBounds(object fyne.CanvasObject, corner fyne.Position, size fyne.Size) {
	if corner != object.Position() {
		object.Move(corner)
	}
	if size != object.Size() {
		object.Resize(size)
	}
}

// Label returns a label to measure and place. It is valid only during this update.
func (ui *Layout) Label(style TextStyle, text i18n.Message) *Label {
	return ui.labels.next(func() *Label { return NewLabel(ui.env, style) }).Restyle(style, text)
}

// Field places an object in an area, under a caption.
func (ui *Layout) Field(caption i18n.Message, object fyne.CanvasObject, area Box) {
	ui.Place(ui.Label(Caption, caption), area.CutTop(CaptionHeight))
	ui.Place(object, area)
}

// Buttons places buttons from the left of a row, each with some extra width.
func (ui *Layout) Buttons(row Box, extra, gap float32, buttons ...*Button) {
	for _, b := range buttons {
		ui.Place(b, row.CutLeft(b.Width()+extra))
		row.CutLeft(gap)
	}
}

// Fill fills an area with a colour. Its corners are rounded by a radius.
func (ui *Layout) Fill(colour fyne.ThemeColorName, radius float32, area Box) {
	ui.Place(ui.rectangle(colour, radius), area)
}

func (ui *Layout) rectangle(colour fyne.ThemeColorName, radius float32) *canvas.Rectangle {
	r := ui.rectangles.next(func() *canvas.Rectangle { return &canvas.Rectangle{} })
	if fill := theme.Color(colour); fill != r.FillColor || radius != r.CornerRadius {
		r.FillColor = fill
		r.CornerRadius = radius
		r.Refresh()
	}
	return r
}

// Background gives an area the background colour, except under cards and under objects
// that have an Opaque method. Without a graphics card, filling the whole area and then
// drawing over it would take longer than all the rest of a frame.
func (ui *Layout) Background(area Box) { ui.background = area }

func (ui *Layout) backgroundRectangles() (rectangles []fyne.CanvasObject) {
	parts := slices.DeleteFunc([]Box{ui.background}, Box.empty)
	for _, hole := range ui.holes {
		var rest []Box
		for _, part := range parts {
			rest = append(rest, part.around(hole)...)
		}
		parts = rest
	}
	scale := ui.env.Theme.Scale
	for _, part := range parts {
		r := ui.rectangle(PageColour, 0)
		setBounds(r, fyne.NewPos(scale*part.X, scale*part.Y), fyne.NewSize(scale*part.Width, scale*part.Height))
		rectangles = append(rectangles, r)
	}
	return rectangles
}

// Card draws a rounded frame, and returns the area inside it. For speed, only its two
// ends are filled: between them is a hole in the background, where the window shows.
func (ui *Layout) Card(border fyne.ThemeColorName, area Box) Box {
	const half = CornerRadius + 2 // half the height of a rounded end
	outer, middle := area, area.Inset(0, half)
	inner := middle
	for _, end := range []Box{outer.CutTop(2 * half), outer.CutBottom(2 * half)} {
		ui.Fill(border, CornerRadius+1, end)
		ui.Fill(surfaceColour, CornerRadius, end.Inset(1, 1))
	}
	ui.Fill(surfaceColour, 0, inner.CutTop(half+1)) // these two cover the inner half of each end
	ui.Fill(surfaceColour, 0, inner.CutBottom(half+1))
	ui.holes = append(ui.holes, middle.Inset(0.5, 1))
	ui.Fill(border, 0, middle.CutLeft(1))
	ui.Fill(border, 0, middle.CutRight(1))
	return area.Inset(3, 3)
}

// A renderer draws a widget that has no minimum size. Its draw function updates the
// widget's parts for a size, and returns them.
type renderer struct {
	widget  fyne.Widget
	draw    func(fyne.Size) []fyne.CanvasObject
	objects []fyne.CanvasObject
}

func newRenderer(w fyne.Widget, draw func(fyne.Size) []fyne.CanvasObject) *renderer {
	return &renderer{widget: w, draw: draw, objects: draw(w.Size())}
}

func (r *renderer) Layout(size fyne.Size)        { r.objects = r.draw(size) }
func (r *renderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Destroy()                     {}

func (r *renderer) Refresh() {
	r.Layout(r.widget.Size())
	canvas.Refresh(r.widget)
}
