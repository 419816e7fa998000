package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// An Area is an unseen widget that reports the mouse, wherever no other widget takes it.
type Area struct {
	widget.BaseWidget
	env    *Env
	onTap  func()
	cursor desktop.Cursor
}

// NewArea returns an area that shows a cursor, and calls onTap when it is clicked.
func NewArea(env *Env, cursor desktop.Cursor, onTap func()) *Area {
	a := &Area{env: env, onTap: onTap, cursor: cursor}
	a.ExtendBaseWidget(a)
	return a
}

// CreateRenderer implements fyne.Widget.
func (a *Area) CreateRenderer() fyne.WidgetRenderer {
	return newRenderer(a, func(fyne.Size) []fyne.CanvasObject { return nil })
}

// Tapped implements fyne.Tappable.
func (a *Area) Tapped(*fyne.PointEvent) { a.onTap() }

// Cursor implements desktop.Cursorable.
func (a *Area) Cursor() desktop.Cursor { return a.cursor }

// MouseIn implements desktop.Hoverable.
func (a *Area) MouseIn(e *desktop.MouseEvent) { a.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (a *Area) MouseMoved(e *desktop.MouseEvent) { a.env.PointerAt(e.AbsolutePosition) }

// MouseOut implements desktop.Hoverable.
func (a *Area) MouseOut() {}
