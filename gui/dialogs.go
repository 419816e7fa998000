package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"chessdemo/internal/about"
	"chessdemo/internal/text"
)

// tell shows a message that the user must not miss, unless it is empty.
func (w *window) tell(m text.Message) {
	if m.IsZero() {
		return
	}
	label := paragraph()
	w.write(label, m)
	w.showDialog(text.Verbatim(about.App().Name), withWidth(460, label))
}

// showDialog shows some content over the window, with a button to close it.
func (w *window) showDialog(title text.Message, content fyne.CanvasObject) {
	d := dialog.NewCustom(w.say(title), w.say(text.New("window.close")), content, w.native)
	w.raise(d)
	d.Resize(d.MinSize()) // only now do wrapped texts know their height
}

// raise shows a dialog, which Esc closes.
func (w *window) raise(d dialog.Dialog) {
	under := w.dismiss
	w.dismiss = d.Hide
	d.SetOnClosed(func() { w.dismiss = under })
	d.Show()
}
