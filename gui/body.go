package gui

import (
	"math"

	"fyne.io/fyne/v2"
)

// Widths, in points before magnification.
const (
	controlsWidth = 256
	panelWidth    = 280
	// The panel takes up to this much more, out of what a square board cannot use.
	panelGrowth = 140
	// The panel hides itself rather than leave the board less than this.
	leastBoardWidth = 440
)

// bodyLayout puts the board between the controls and the panel. Their widths
// follow from the window's size alone, so the board stays put whatever they say.
type bodyLayout struct{ w *window }

func (l bodyLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return l.w.board.MinSize().AddWidthHeight(controlsWidth, 0)
}

func (l bodyLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	w := l.w
	place := func(object fyne.CanvasObject, x, width float32) {
		object.Move(fyne.NewPos(x, 0))
		object.Resize(fyne.NewSize(width, size.Height))
	}
	left, right := float32(controlsWidth), panelWidth*w.magnify
	if w.presenting {
		left = 0
		w.crew.post(w.crew.ctx, w.fitText)
	}
	showPanel := !w.looks.HidePanel && size.Width-left-right >= leastBoardWidth
	if showPanel != w.panel.content.Visible() {
		setVisible(w.panel.content, showPanel)
		w.panel.refresh()
	}
	right += min(max(0, size.Width-left-right-size.Height)/2, panelGrowth*w.magnify)
	place(w.controls, 0, controlsWidth)
	place(w.panel.content, size.Width-right, right)
	if !showPanel {
		right = 0
	}
	place(w.board, left, size.Width-left-right)
}

func (w *window) togglePanel() {
	w.looks.HidePanel = !w.looks.HidePanel
	w.body.Layout.Layout(w.body.Objects, w.body.Size())
}

// present fills the screen with only the board, the explanation and the player, in large text.
func (w *window) present(on bool) {
	if on == w.presenting {
		return
	}
	if w.presenting = on; on {
		w.windowedSize = w.native.Canvas().Size()
	}
	w.focusBoard()
	setVisible(w.strip, !on)
	setVisible(w.controls, !on)
	w.fitText()
	w.native.SetFullScreen(on)
	w.native.Content().Refresh()
}

// fitText magnifies a presentation as far as the screen leaves room for.
func (w *window) fitText() {
	const width, height = 820, 540 // what a presentation needs before magnification
	magnify := float32(1)
	if size := w.native.Canvas().Size(); w.presenting {
		magnify = max(1, float32(math.Floor(float64(10*min(size.Width/width, size.Height/height))))/10)
	}
	if magnify != w.magnify {
		w.magnify = magnify
		w.applyTheme()
	}
}
