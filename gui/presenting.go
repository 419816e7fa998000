package gui

import (
	"math"

	"fyne.io/fyne/v2"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/store"
)

// present starts or ends a presentation, which fills the screen and has large text.
func (w *window) present(on bool) {
	if on == w.presenting {
		return
	}
	w.presenting = on
	w.near = noEdge
	w.tab().Blocking = false
	w.boardArea.resetCursor()
	w.FocusBoard()
	w.fullScreen.Set(w.Window, on)
	fyne.CurrentApp().Driver().SetDisableScreenBlanking(on)
	w.trackSize()
	w.Changed()
}

// trackSize scales a presentation up as far as the screen allows. At other times it
// remembers the window's size, unless the window is minimised and so has none.
func (w *window) trackSize() {
	needed := fyne.NewSize(940, 560) // by a presentation at a scale of 1
	size, scale := w.Canvas.Size(), float32(1)
	if w.presenting {
		scale = max(1, float32(math.Floor(float64(20*min(size.Width/needed.Width, size.Height/needed.Height))))/20)
	} else if w.fullScreen.Settle(w.Window) && size.Max(widgets.MinWindowSize) == size {
		w.setAppearance(func(a *store.Appearance) {
			a.Width = size.Width
			a.Height = size.Height
		})
	}
	if scale != w.Theme.Scale {
		w.Theme.Scale = scale
		w.restyle()
	}
}

// An edge is where a presentation has controls, which appear when the pointer comes near.
type edge int

const (
	noEdge edge = iota
	topEdge
	bottomEdge
)

func (w *window) pointerAt(at fyne.Position) {
	const reach = 64
	near := noEdge
	switch y, height := at.Y/w.Theme.Scale, w.Canvas.Size().Height/w.Theme.Scale; {
	case !w.presenting:
	case y < reach:
		near = topEdge
	case y > height-reach:
		near = bottomEdge
	}
	if near != w.near {
		w.near = near
		w.Changed()
	}
}
