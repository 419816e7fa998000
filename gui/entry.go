package gui

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/input"
)

// An entry is a box to type in that passes on the keys it has no use for.
type entry struct {
	widget.Entry
	w        *window
	onLeave  func()
	onPaste  func(pasted string) (taken bool)
	focused  bool
	changing bool // the program, not the user, is setting the text
}

const longestPaste = 4096

func newEntry(w *window) *entry {
	e := &entry{w: w}
	e.onPaste = func(pasted string) bool { // an entry stalls on a long text, and no value is that long
		if len(pasted) > longestPaste {
			e.SetText(input.Clip(strings.Join(strings.Fields(pasted[:longestPaste]), " "), 40) + "…")
		}
		return len(pasted) > longestPaste
	}
	e.Wrapping, e.Scroll = fyne.TextWrap(fyne.TextTruncateClip), container.ScrollHorizontalOnly
	e.ExtendBaseWidget(e)
	return e
}

// set changes the text without its counting as typed.
func (e *entry) set(value string) {
	if value != e.Text {
		e.changing = true
		e.SetText(value)
		e.changing = false
	}
}

func (e *entry) FocusGained() {
	e.focused = true
	e.Entry.FocusGained()
}

func (e *entry) FocusLost() {
	e.focused = false
	e.Entry.FocusLost()
	if e.onLeave != nil {
		e.onLeave()
	}
}

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape:
		e.w.focusBoard()
		e.w.typedKey(key)
	case fyne.KeyF1, fyne.KeyF11:
		e.w.typedKey(key)
	default:
		e.Entry.TypedKey(key)
	}
}

func (e *entry) TypedShortcut(s fyne.Shortcut) {
	if paste, ok := s.(*fyne.ShortcutPaste); ok {
		if pasted := paste.Clipboard.Content(); e.onPaste(pasted) {
			return
		}
	}
	e.Entry.TypedShortcut(s)
}

// typingPause is how long a field waits for the next character before it applies what it has.
const typingPause = 350 * time.Millisecond

func awaitTyping(ctx context.Context) {
	select {
	case <-time.After(typingPause):
	case <-ctx.Done():
	}
}
