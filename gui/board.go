package gui

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"chessdemo/internal/paint"
	"chessdemo/solver"
)

// A gesture is what a press on the board has begun. Either part may be nil.
type gesture struct {
	drag    func(solver.Square) // the pointer has come to another square
	release func()
}

// A board shows the open puzzle, and turns the mouse and the keys into gestures
// and commands.
type board struct {
	picture
	pointer   *image.Point // nil when it is elsewhere
	highlight []solver.Square

	// While a button is down:
	follow  func(image.Point)
	release func()
}

func newBoard(w *window) *board {
	b := &board{}
	b.init(b, w, fyne.NewSize(200, 200), func(img *image.RGBA, v paint.View) {
		v.Zoom, v.Hover, v.Highlight = w.puzzle().zoom, b.hovered(), b.highlight
		w.painter.Board(img, w.puzzle().frame.Scene, v)
	})
	b.onHover = b.hover
	return b
}

func (b *board) geometry() paint.Geometry {
	v := b.w.view()
	v.Zoom = b.w.puzzle().zoom
	return paint.Layout(b.buffer.Rect.Size(), b.w.puzzle().problem, v)
}

// hovered returns the square under the pointer, or the zero Square.
func (b *board) hovered() solver.Square {
	if g := b.geometry(); b.pointer != nil && b.pointer.In(g.Window) {
		return g.Nearest(*b.pointer)
	}
	return solver.Square{}
}

func (b *board) hover(at image.Point, inside bool) {
	before := b.hovered()
	if b.pointer = nil; inside {
		if b.pointer = &at; b.follow != nil {
			b.follow(at)
		}
	}
	if b.hovered() != before {
		b.redraw()
	}
}

// redraw shows a change of pointer or zoom, which concerns no other widget but the caption.
func (b *board) redraw() {
	b.Refresh()
	b.w.transport.showHover()
}

// touches reports whether the pointer is on a square, or on the larger marker
// that stands for it on a dense board.
func (b *board) touches(s solver.Square) bool {
	if b.pointer == nil || !b.w.puzzle().problem.Contains(s) {
		return false
	}
	r := b.geometry().Rect(s)
	return b.pointer.In(r.Inset(min(0, (r.Dx()-int(paint.MarkerSize*b.w.view().Scale))/2)))
}

// forget drops a gesture whose puzzle is no longer the one on show.
func (b *board) forget() { b.follow, b.release = nil, nil }

func (b *board) MouseDown(e *desktop.MouseEvent) {
	b.w.focusBoard()
	b.forget()
	last := b.under(&e.PointEvent)
	b.hover(last, true)
	if e.Button != desktop.MouseButtonPrimary {
		b.follow = func(at image.Point) {
			b.w.puzzle().zoom, last = b.geometry().Panned(last, at), at
			b.redraw()
		}
		return
	}
	if !last.In(b.geometry().Window.Inset(-b.w.view().Slack())) {
		return
	}
	square := b.geometry().Nearest(last)
	g := b.w.press(square)
	b.release = g.release
	b.follow = func(at image.Point) {
		if next := b.geometry().Nearest(at); next != square && g.drag != nil {
			square = next
			g.drag(next)
		}
	}
}

func (b *board) MouseUp(*desktop.MouseEvent) { b.DragEnd() }

func (b *board) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

func (b *board) MouseMoved(e *desktop.MouseEvent) {
	if e.Button == 0 {
		b.forget() // the button came up over another widget
	}
	b.picture.MouseMoved(e)
}

// Dragged keeps a drag going past the board's edge. Fyne never calls it for the
// right button, which is why MouseMoved follows gestures too.
func (b *board) Dragged(e *fyne.DragEvent) { b.hover(b.under(&e.PointEvent), true) }

func (b *board) DragEnd() {
	release := b.release
	if b.forget(); release != nil {
		release()
	}
}

func (b *board) Scrolled(e *fyne.ScrollEvent) {
	if dy := float64(e.Scrolled.DY); dy != 0 {
		const notch = 25 // what Fyne reports for one click of a wheel, at most
		b.w.puzzle().zoom = b.geometry().Zoomed(b.under(&e.PointEvent), math.Pow(1.3, min(max(dy/notch, -2), 2)))
		b.redraw()
	}
}

func (b *board) FocusGained()              {}
func (b *board) FocusLost()                {}
func (b *board) TypedRune(r rune)          { b.w.typedRune(r) }
func (b *board) TypedKey(e *fyne.KeyEvent) { b.w.typedKey(e) }

// light lights up some squares, until it is called again.
func (b *board) light(squares []solver.Square) {
	if !slices.Equal(squares, b.highlight) {
		b.highlight = squares
		b.Refresh()
	}
}
