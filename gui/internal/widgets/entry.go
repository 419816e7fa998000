package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/input"
)

// An Entry is Fyne's text box, extended to pass on the keys that it has no use for.
type Entry struct {
	widget.Entry
	HasFocus bool

	// Any of these may be nil. The last three report whether they have handled the event.
	OnTyped     func()
	OnFocusLost func()
	OnArrow     func(by int) // 1 for the up key, and -1 for the down key
	OnKey       func(*fyne.KeyEvent) bool
	OnShortcut  func(fyne.Shortcut) bool
	OnPaste     func(pasted string) bool

	env      *Env
	updating bool // the program is setting the text, not the user
}

// NewEntry returns an empty entry of one line.
func NewEntry(env *Env) *Entry {
	e := &Entry{env: env}
	e.OnPaste = e.clipLongPaste
	e.OnChanged = func(text string) {
		env.noteChinese(text)
		if !e.updating && e.OnTyped != nil {
			e.OnTyped()
		}
	}
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.Scroll = container.ScrollHorizontalOnly
	e.ExtendBaseWidget(e)
	return e
}

// clipLongPaste shortens a text that is longer than any value, and would stall the entry.
func (e *Entry) clipLongPaste(pasted string) bool {
	const longest = 8192
	if len(pasted) <= longest {
		return false
	}
	e.SetText(input.Clip(strings.Join(strings.Fields(pasted[:longest]), " "), 40) + "…")
	return true
}

// Update sets the text without calling OnTyped.
func (e *Entry) Update(text string) {
	if text != e.Text {
		e.updating = true
		e.SetText(text)
		e.updating = false
	}
}

// FocusGained selects the text of a one-line entry. A click then places the cursor as usual.
func (e *Entry) FocusGained() {
	e.HasFocus = true
	e.Entry.FocusGained()
	if !e.MultiLine {
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.HasFocus = false
	e.Entry.FocusLost()
	if e.OnFocusLost != nil {
		e.OnFocusLost()
	}
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if e.OnKey != nil && e.OnKey(key) {
		return
	}
	isFunctionKey := len(key.Name) > 1 && key.Name[0] == 'F'
	switch {
	case key.Name == fyne.KeyEscape || isFunctionKey:
		e.env.passKey(key)
	case key.Name == fyne.KeyUp && e.OnArrow != nil:
		e.OnArrow(1)
	case key.Name == fyne.KeyDown && e.OnArrow != nil:
		e.OnArrow(-1)
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (e *Entry) TypedShortcut(s fyne.Shortcut) {
	if e.OnShortcut != nil && e.OnShortcut(s) {
		return
	}
	if paste, ok := s.(*fyne.ShortcutPaste); ok && e.OnPaste != nil && e.OnPaste(paste.Clipboard.Content()) {
		return
	}
	e.Entry.TypedShortcut(s)
}
