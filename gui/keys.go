package gui

import (
	"cmp"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A keyCombo is a key with its modifiers.
type keyCombo struct {
	key      fyne.KeyName
	modifier fyne.KeyModifier
}

func plain(key fyne.KeyName) keyCombo { return keyCombo{key, 0} }
func shift(key fyne.KeyName) keyCombo { return keyCombo{key, fyne.KeyModifierShift} }

// ctrl holds down Ctrl, which is Cmd on macOS.
func ctrl(key fyne.KeyName) keyCombo { return keyCombo{key, fyne.KeyModifierShortcutDefault} }

func ctrlShift(key fyne.KeyName) keyCombo {
	return keyCombo{key, fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func (c keyCombo) hasCtrl() bool { return c.modifier&fyne.KeyModifierShortcutDefault != 0 }

var keyCaps = map[fyne.KeyName]string{
	fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc", fyne.KeyPageUp: "Page Up", fyne.KeyPageDown: "Page Down",
}

// String names a combination as it is printed on a keyboard.
func (c keyCombo) String() string {
	name := cmp.Or(keyCaps[c.key], string(c.key))
	if c.modifier&fyne.KeyModifierShift != 0 {
		name = "Shift+" + name
	}
	switch {
	case !c.hasCtrl():
		return name
	case runtime.GOOS == "darwin":
		return "Cmd+" + name
	}
	return "Ctrl+" + name
}

// shortcut returns the combination as Fyne reports it, or nil if a menu must not claim it.
func (c keyCombo) shortcut() fyne.Shortcut {
	switch {
	case !c.hasCtrl():
		return nil // on macOS the menu would take the key away from entries
	case c == ctrl(fyne.KeyC):
		return &fyne.ShortcutCopy{}
	case c == ctrl(fyne.KeyV):
		return &fyne.ShortcutPaste{}
	case c == ctrl(fyne.KeyZ):
		return &fyne.ShortcutUndo{}
	}
	return &desktop.CustomShortcut{KeyName: c.key, Modifier: c.modifier}
}

// bindKeys handles the keys when there is no menu bar, or nothing has the focus.
func (w *window) bindKeys() {
	w.Canvas.SetOnTypedKey(w.TypedKey)
	w.Canvas.SetOnTypedRune(w.TypedRune)
	for _, c := range allCommands(w.menus()) {
		if c.keys.hasCtrl() {
			w.Canvas.AddShortcut(c.keys.shortcut(), func(fyne.Shortcut) { w.runKeys(c.keys) })
		}
	}
}

// runKeys carries out the command that a combination stands for, if there is one.
func (w *window) runKeys(keys keyCombo) {
	for _, c := range allCommands(w.menus()) {
		if c.keys == keys {
			w.run(c)
			return
		}
	}
}

// TypedKey handles the keys without Ctrl, which Fyne never takes for shortcuts.
func (w *window) TypedKey(e *fyne.KeyEvent) {
	keys := plain(e.Name)
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		keys.modifier = driver.CurrentKeyModifiers() & fyne.KeyModifierShift
	}
	switch e.Name {
	case fyne.KeyEscape:
		if w.CloseDialog() {
			return
		}
	case fyne.KeyUnknown, fyne.KeyPlus, fyne.KeyMinus: // the last two come as characters as well
		return
	case fyne.KeyEnter:
		keys.key = fyne.KeyReturn
	}
	w.runKeys(keys)
}

// TypedRune handles + and −, whose keys differ between keyboards.
func (w *window) TypedRune(r rune) {
	switch r {
	case '+', '=', '＋':
		w.runKeys(plain(fyne.KeyPlus))
	case '-', '_', '－':
		w.runKeys(plain(fyne.KeyMinus))
	}
}
