package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/i18n"
	"chessdemo/internal/platform/about"
)

// MinWindowSize is the smallest size that the window can be given.
var MinWindowSize = fyne.NewSize(640, 440)

// HasDialog reports whether a dialog is open.
func (e *Env) HasDialog() bool { return len(e.dialogs) > 0 }

// OpenDialog shows one of Fyne's dialogs, and remembers it so that Esc can close it.
func (e *Env) OpenDialog(d dialog.Dialog) {
	e.dialogs = append(e.dialogs, d)
	d.SetOnClosed(func() {
		e.dialogs = slices.DeleteFunc(e.dialogs, func(open dialog.Dialog) bool { return open == d })
		e.FocusBoard()
	})
	d.Show()
}

// CloseDialog closes the topmost dialog, and reports whether there was one.
func (e *Env) CloseDialog() bool {
	if !e.HasDialog() {
		return false
	}
	e.dialogs[len(e.dialogs)-1].Hide()
	return true
}

// An Action is a button at the bottom of a dialog.
type Action struct {
	Name i18n.Message
	Do   func() // called after the dialog has closed; may be nil
}

// These actions only close the dialog.
var (
	CloseAction  = Action{Name: i18n.New("window.close")}
	CancelAction = Action{Name: i18n.New("window.cancel")}
)

// ShowDialog shows some content over the window. The last of several actions stands out.
func (e *Env) ShowDialog(title i18n.Message, content fyne.CanvasObject, actions ...Action) *dialog.CustomDialog {
	d := dialog.NewCustomWithoutButtons(e.Format(title), content, e.Window)
	var buttons []fyne.CanvasObject
	for i, a := range actions {
		b := widget.NewButton(e.Format(a.Name), func() {
			d.Hide()
			if a.Do != nil {
				a.Do()
			}
		})
		if i > 0 && i == len(actions)-1 {
			b.Importance = widget.HighImportance
		}
		buttons = append(buttons, b)
	}
	d.SetButtons(buttons)
	e.OpenDialog(d)
	return d
}

// NewForm returns a layout for a dialog. It is smaller than asked for while the window is too small.
func (e *Env) NewForm(width, height float32, build func(ui *Layout, area Box)) *Layout {
	size := func() fyne.Size {
		scale := e.Theme.Scale
		maxSize := e.Canvas.Size().Max(MinWindowSize).SubtractWidthHeight(60*scale, 130*scale)
		return fyne.NewSize(width*scale, height*scale).Min(maxSize)
	}
	return newLayout(e, size, func(ui *Layout, area Box) { build(ui, area.Inset(Gap, 0)) })
}

// FitDialogs lays the open dialogs out again, if the window's size has changed.
func (e *Env) FitDialogs() {
	if e.Canvas.Size() == e.dialogsFit {
		return
	}
	e.dialogsFit = e.Canvas.Size()
	for _, d := range e.dialogs {
		if _, ours := d.(*dialog.CustomDialog); ours {
			d.Resize(d.MinSize())
		}
	}
}

// ShowMessage shows a dialog that holds one paragraph.
func (e *Env) ShowMessage(title, message i18n.Message, actions ...Action) {
	const width = 460
	text := NewLabel(e, Body).Update(message)
	form := e.NewForm(width, min(text.Height(width-2*Gap), 300)+Gap, func(ui *Layout, area Box) { ui.Place(text, area) })
	e.ShowDialog(title, container.NewCenter(form.Container), actions...)
}

// Tell shows a message in a dialog, unless the message is empty.
func (e *Env) Tell(m i18n.Message) {
	if !m.IsZero() {
		e.ShowMessage(i18n.Verbatim(about.App().Name), m, CloseAction)
	}
}

// Confirm asks a question, and calls do if the answer is yes.
func (e *Env) Confirm(question, yes i18n.Message, do func()) {
	e.ShowMessage(i18n.Verbatim(about.App().Name), question, CancelAction, Action{yes, do})
}
