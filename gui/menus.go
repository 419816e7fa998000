package gui

import (
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"chessdemo/internal/text"
)

// run carries out a command if it applies now. Fyne fires a menu's shortcut even
// when the item is disabled, a dialog is open or an entry has the focus.
func (w *window) run(c command) {
	canvas := w.native.Canvas()
	if focused, ok := canvas.Focused().(fyne.Shortcutable); ok && c.inEntry != nil {
		focused.TypedShortcut(c.inEntry)
		return
	}
	if (c.enabled == nil || c.enabled()) && (canvas.Overlays().Top() == nil || c.quits) {
		w.puzzle().notice = text.Message{}
		c.do()
		w.refresh()
	}
}

// pressed carries out the command that a chord stands for, if there is one.
func (w *window) pressed(keys chord) {
	for _, m := range w.commands {
		for _, c := range m.commands {
			if c.keys == keys {
				w.run(c)
				return
			}
		}
	}
}

// typedKey serves the keys without Ctrl, which to Fyne are never shortcuts.
func (w *window) typedKey(e *fyne.KeyEvent) {
	keys := bare(e.Name)
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		keys.modifier = driver.CurrentKeyModifiers() & fyne.KeyModifierShift
	}
	switch e.Name {
	case fyne.KeyEscape:
		if w.dismiss != nil {
			w.dismiss()
			return
		}
	case fyne.KeyUnknown, fyne.KeyPlus, fyne.KeyMinus: // the last two come as characters as well
		return
	case fyne.KeyEnter:
		keys.key = fyne.KeyReturn
	}
	w.pressed(keys)
}

// typedRune serves + and −, whose keys differ between keyboards.
func (w *window) typedRune(r rune) {
	switch r {
	case '+', '=', '＋':
		w.pressed(bare(fyne.KeyPlus))
	case '-', '_', '－':
		w.pressed(bare(fyne.KeyMinus))
	}
}

// shortcut returns the chord as Fyne reports it, or nil if the menu must not claim it.
func (c chord) shortcut() fyne.Shortcut {
	switch {
	case c.key == "":
		return nil
	case runtime.GOOS == "darwin" && c.modifier&^fyne.KeyModifierShift == 0:
		return nil // the native menu would take the key away from entries
	case c == ctrl(fyne.KeyC):
		return &fyne.ShortcutCopy{}
	case c == ctrl(fyne.KeyZ):
		return &fyne.ShortcutUndo{}
	}
	return &desktop.CustomShortcut{KeyName: c.key, Modifier: c.modifier}
}

// refreshMenus rebuilds the menu bar, but only if it would look different, since
// that closes an open menu.
func (w *window) refreshMenus() {
	key := strconv.AppendBool([]byte(w.language), w.presenting)
	for _, m := range w.commands {
		key = appendStates(key, m.commands)
	}
	if string(key) == w.menuKey {
		return
	}
	w.menuKey = string(key)
	if w.presenting {
		w.native.SetMainMenu(nil)
		w.native.Canvas().SetContent(w.native.Content()) // or the bar's place stays empty until the next resize
		return
	}
	bar := fyne.NewMainMenu()
	for _, m := range w.commands {
		bar.Items = append(bar.Items, fyne.NewMenu(w.say(m.name), w.menuItems(m.commands)...))
	}
	w.native.SetMainMenu(bar)
}

func (c command) state() (disabled, checked bool) {
	return c.enabled != nil && !c.enabled(), c.checked != nil && c.checked()
}

func appendStates(key []byte, commands []command) []byte {
	for _, c := range commands {
		disabled, checked := c.state()
		key = appendStates(strconv.AppendBool(strconv.AppendBool(key, disabled), checked), c.choices)
	}
	return key
}

func (w *window) menuItems(commands []command) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(commands))
	for i, c := range commands {
		item := &fyne.MenuItem{Label: w.say(c.name), IsSeparator: c.name.IsZero(), IsQuit: c.quits, Shortcut: c.keys.shortcut()}
		item.Disabled, item.Checked = c.state()
		if c.choices != nil {
			item.ChildMenu = fyne.NewMenu("", w.menuItems(c.choices)...)
		} else if c.do != nil {
			item.Action = func() { w.run(c) }
		}
		items[i] = item
	}
	return items
}
