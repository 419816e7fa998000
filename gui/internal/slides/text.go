package slides

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/i18n"
)

// A text is a title or a note, which turns into an entry when it is clicked.
type text struct {
	window  Window
	style   widgets.TextStyle
	hint    i18n.Message // stands in its place while it is empty
	get     func() string
	editing bool

	label  *widgets.Label
	area   *widgets.Area
	scroll *widgets.Scroll // only a note has one
	entry  *widgets.Entry
}

// newText returns a text that calls set at each key. If set refuses a text, the entry goes back to the last one.
func newText(w Window, style widgets.TextStyle, hint i18n.Message, get func() string, set func(string)) *text {
	t := &text{window: w, style: style, hint: hint, get: get, label: widgets.NewLabel(w.Env, style), entry: widgets.NewEntry(w.Env)}
	t.area = widgets.NewArea(w.Env, desktop.TextCursor, t.edit)
	t.entry.OnTyped = func() {
		set(t.entry.Text)
		t.entry.Update(get())
	}
	t.entry.OnSubmitted = func(string) { w.FocusBoard() }
	t.entry.OnFocusLost = func() {
		t.editing = false
		w.Later(w.Update) // Fyne is still in the middle of moving the focus
	}
	return t
}

// multiLine makes the text a note, which scrolls if it is long.
func (t *text) multiLine() *text {
	t.entry.MultiLine = true
	t.entry.Wrapping = fyne.TextWrapWord
	t.entry.Scroll = fyne.ScrollVerticalOnly
	t.scroll = widgets.NewScroll(t.window.Env, func(ui *widgets.Layout, area widgets.Box) {
		area.CutRight(scrollBarWidth)
		t.placeLabel(ui, area.CutTop(t.label.Height(area.Width)))
	})
	return t
}

const scrollBarWidth = 8

func (t *text) edit() {
	if t.window.Presenting() {
		return
	}
	t.editing = true
	t.entry.Update(t.get())
	t.window.Update()
	t.window.Canvas.Focus(t.entry)
	if t.entry.MultiLine {
		t.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown}) // which puts the cursor at the end
	}
}

// height updates the text, and returns what it needs at a width.
func (t *text) height(width float32) float32 {
	const leastForTyping = 96
	style, words := t.style, i18n.Verbatim(t.get())
	if t.get() == "" && !t.window.Presenting() {
		style, words = style.In(widgets.MutedColour), t.hint
	}
	t.label.Restyle(style, words)
	if t.scroll == nil {
		return t.label.Height(width)
	}
	height := t.label.Height(width - scrollBarWidth - 1)
	if t.editing {
		return max(height+2*widgets.Gap, leastForTyping)
	}
	return height
}

func (t *text) place(ui *widgets.Layout, area widgets.Box) {
	height := t.height(area.Width)
	switch {
	case t.editing:
		t.entry.Update(t.get()) // another slide may have come on show
		ui.Place(t.entry, area)
	case t.scroll != nil:
		t.scroll.Place(ui, area, height)
	default:
		t.placeLabel(ui, area)
	}
}

func (t *text) placeLabel(ui *widgets.Layout, area widgets.Box) {
	ui.Place(t.label, area)
	if !t.window.Presenting() {
		ui.Place(t.area, area)
	}
}
