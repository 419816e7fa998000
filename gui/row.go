package gui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/input"
)

// A cell is some words in a colour.
type cell struct {
	words  string
	colour fyne.ThemeColorName
}

func plainCell(words string) cell { return cell{words, theme.ColorNameForeground} }

// A row is one line of a list, in columns. It is far lighter than labels would be,
// which is what lets a long list scroll smoothly.
type row struct {
	widget.BaseWidget
	shares []float32 // of the width, for each column
	cells  []cell
	bold   bool
}

func newRow(shares ...float32) *row {
	r := &row{shares: shares}
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) show(cells ...cell) {
	r.cells = cells
	r.Refresh()
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	renderer := &rowRenderer{row: r}
	for range r.shares {
		renderer.objects = append(renderer.objects, canvas.NewText("", color.Transparent))
	}
	return renderer
}

type rowRenderer struct {
	row     *row
	objects []fyne.CanvasObject
}

func (r *rowRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *rowRenderer) Destroy()                     {}
func (r *rowRenderer) MinSize() fyne.Size           { return fyne.NewSize(0, 1.9*theme.TextSize()) }

func (r *rowRenderer) Refresh() {
	r.Layout(r.row.Size())
	canvas.Refresh(r.row)
}

func (r *rowRenderer) Layout(size fyne.Size) {
	x, gap := theme.InnerPadding(), 2*theme.InnerPadding()
	for i, c := range r.row.cells {
		t, width := r.objects[i].(*canvas.Text), r.row.shares[i]*size.Width
		t.Text, t.Color, t.TextSize, t.TextStyle.Bold = c.words, theme.Color(c.colour), theme.TextSize(), r.row.bold
		for keep := len([]rune(c.words)); keep > 0 && t.MinSize().Width > width-gap; {
			keep = min(keep-1, int(float32(keep)*(width-gap)/t.MinSize().Width))
			t.Text = input.Clip(c.words, max(keep, 0))
		}
		t.Move(fyne.NewPos(x, 0))
		t.Resize(fyne.NewSize(width, size.Height))
		x += width
	}
}
