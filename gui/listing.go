package gui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/explain"
)

// A listing is pseudocode, with the current line highlighted and pointed at.
type listing struct {
	widget.BaseWidget
	w        *window
	lines    [explain.CodeLines]explain.Line
	said     [explain.CodeLines]string
	position int // of the current line, or -1
}

func newListing(w *window) *listing {
	l := &listing{w: w}
	l.ExtendBaseWidget(l)
	return l
}

func (l *listing) show(lines [explain.CodeLines]explain.Line) {
	var said [explain.CodeLines]string
	position := -1
	for i, line := range lines {
		if said[i] = l.w.say(line.Text); line.Current {
			position = i
		}
	}
	if said != l.said || position != l.position {
		l.lines, l.said, l.position = lines, said, position
		l.Refresh()
	}
}

func (l *listing) CreateRenderer() fyne.WidgetRenderer {
	arrow := canvas.NewImageFromResource(theme.NewPrimaryThemedResource(theme.MediaPlayIcon()))
	r := &listingRenderer{listing: l, bar: canvas.NewRectangle(color.Transparent), arrow: arrow}
	r.objects = []fyne.CanvasObject{r.bar, r.arrow}
	for i := range r.texts {
		r.texts[i] = canvas.NewText("", color.Transparent)
		r.objects = append(r.objects, r.texts[i])
	}
	r.Refresh()
	return r
}

type listingRenderer struct {
	listing *listing
	bar     *canvas.Rectangle
	arrow   *canvas.Image
	texts   [explain.CodeLines]*canvas.Text
	objects []fyne.CanvasObject
	ink     color.Color // that the arrow was last drawn for
}

func (r *listingRenderer) lineHeight() float32          { return 1.6 * theme.TextSize() }
func (r *listingRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *listingRenderer) Destroy()                     {}
func (r *listingRenderer) MinSize() fyne.Size {
	return fyne.NewSize(0, explain.CodeLines*r.lineHeight())
}

func (r *listingRenderer) Layout(size fyne.Size) {
	height, em := r.lineHeight(), theme.TextSize()
	for i, t := range r.texts {
		t.Move(fyne.NewPos(em*(1.3+0.9*float32(r.listing.lines[i].Indent)), float32(i)*height))
		t.Resize(fyne.NewSize(t.MinSize().Width, height))
	}
	top := float32(r.listing.position) * height
	r.bar.Move(fyne.NewPos(0, top))
	r.bar.Resize(fyne.NewSize(size.Width, height))
	r.arrow.Move(fyne.NewPos(0, top+(height-1.2*em)/2))
	r.arrow.Resize(fyne.NewSquareSize(1.2 * em))
}

func (r *listingRenderer) Refresh() {
	ink := theme.Color(theme.ColorNameForeground)
	for i, t := range r.texts {
		t.Text, t.Color, t.TextSize = r.listing.said[i], ink, theme.TextSize()*0.95
	}
	if ink != r.ink {
		r.ink = ink
		r.arrow.Refresh()
	}
	r.bar.FillColor, r.bar.CornerRadius = theme.Color(theme.ColorNameSelection), theme.Padding()
	r.bar.Hidden, r.arrow.Hidden = r.listing.position < 0, r.listing.position < 0
	r.Layout(r.listing.Size())
	r.bar.Refresh()
}
