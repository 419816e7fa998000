package gui

import (
	"time"

	"fyne.io/fyne/v2"

	_ "chessdemo/gui/internal/fynecache" // which acts before Fyne starts
)

// everyFrame calls a function before each frame, until the animation is stopped.
func everyFrame(f func()) *fyne.Animation {
	a := &fyne.Animation{Duration: time.Second, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { f() }}
	a.Start()
	return a
}

// watch runs before each frame, and sees to two things that Fyne gets wrong.
func (w *window) watch() {
	// Quitting cannot be posted when the context ends: Fyne quits on Ctrl-C too,
	// and may have shut down by the time that the call arrives.
	if w.crew.ctx.Err() != nil {
		w.quit()
		return
	}
	// If the computer sleeps in mid-frame, Fyne's cache expires whole. It forgets
	// which canvas each widget is on, and ignores them until the next frame is painted.
	if content := w.native.Content(); fyne.CurrentApp().Driver().CanvasForObject(content) == nil {
		w.native.Canvas().Refresh(content)
	}
}
