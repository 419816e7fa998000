package gui

import (
	"image"
	"math/big"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/explain"
	"chessdemo/internal/paint"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
)

// A panel stands beside the board with the search's pseudocode and live data.
type panel struct {
	w        *window
	content  *column
	listing  *listing
	arrays   [explain.MaxArrays]*array
	counters [3]struct{ title, value *widget.Label }
	totals   *fyne.Container
}

func newPanel(w *window) *panel {
	p := &panel{w: w, listing: newListing(w), totals: container.NewGridWithRows(1)}
	for i := range p.counters {
		c := &p.counters[i]
		c.title = &widget.Label{SizeName: theme.SizeNameCaptionText}
		c.value = &widget.Label{TextStyle: fyne.TextStyle{Bold: true}}
		p.totals.Add(withWidth(0, overlapped(c.title, c.value)))
	}
	parts := tight(inset(4, 6, p.listing), p.totals)
	for i := range p.arrays {
		p.arrays[i] = newArray(w)
		parts.Add(p.arrays[i].content)
	}
	p.content = newColumn(inset(2, 6, parts))
	return p
}

func (p *panel) refresh() {
	if !p.content.Visible() {
		return
	}
	s := p.w.puzzle().frame.Scene
	p.listing.show(explain.Code(s))
	for i, c := range explain.Counters(s) {
		p.w.write(p.counters[i].title, c.Title)
		p.w.write(p.counters[i].value, text.Verbatim(text.Compact(big.NewInt(c.Value))))
	}
	arrays := explain.Arrays(s, p.w.name)
	setVisible(p.totals, arrays != nil)
	for i, a := range p.arrays {
		if setVisible(a.content, i < len(arrays)); i < len(arrays) {
			a.show(arrays[i])
		}
	}
	p.content.fit()
}

// An array shows one of the search's arrays. Hovering an entry lights up its squares.
type array struct {
	w       *window
	content *fyne.Container
	title   *widget.Label
	picture *picture
	strip   scene.Strip
	pointer *image.Point // nil when it is elsewhere
}

const arrayRowHeight = 21

func newArray(w *window) *array {
	a := &array{w: w, title: &widget.Label{SizeName: theme.SizeNameCaptionText, Truncation: fyne.TextTruncateEllipsis}}
	a.picture = newPicture(w, fyne.Size{}, func(img *image.RGBA, v paint.View) { w.painter.Strip(img, a.strip, a.hovered(), v) })
	a.picture.onHover = func(at image.Point, inside bool) {
		if a.pointer = nil; inside {
			a.pointer = &at
		}
		a.light()
		a.picture.Refresh()
	}
	a.content = tight(a.title, inset(0, 6, a.picture))
	return a
}

func (a *array) hovered() int {
	if a.pointer == nil {
		return -1
	}
	return paint.StripEntryAt(a.picture.buffer.Rect.Size(), a.strip, *a.pointer)
}

func (a *array) light() {
	var entry scene.Entry
	if i := a.hovered(); i >= 0 {
		entry = a.strip.Entries[i]
	}
	a.w.board.light(entry.Squares)
}

func (a *array) show(data explain.Array) {
	a.w.write(a.title, data.Title)
	a.strip, a.picture.minSize.Height = data.Strip, float32(data.Rows*arrayRowHeight)
	if a.picture.Refresh(); a.pointer != nil {
		a.light()
	}
}
