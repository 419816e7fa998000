package gui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/about"
	"chessdemo/internal/paint"
	"chessdemo/internal/text"
)

// String names a chord as it is printed on a keyboard.
func (c chord) String() string {
	name, renamed := map[fyne.KeyName]string{
		fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc", fyne.KeyLeft: "←", fyne.KeyRight: "→",
		fyne.KeyPageUp: "Page Up", fyne.KeyPageDown: "Page Down", fyne.KeyMinus: "−",
	}[c.key]
	if !renamed {
		name = string(c.key)
	}
	if c.modifier&fyne.KeyModifierShift != 0 {
		name = "Shift+" + name
	}
	switch {
	case c.modifier&fyne.KeyModifierShortcutDefault == 0:
		return name
	case runtime.GOOS == "darwin":
		return "Cmd+" + name
	}
	return "Ctrl+" + name
}

// showHelp lists what the mouse does, and every command that has a key.
func (w *window) showHelp() {
	var columns [2][]fyne.CanvasObject // keys with Ctrl go on the right
	for _, m := range w.commands {
		for _, c := range m.commands {
			if c.keys.key == "" {
				continue
			}
			side := 0
			if c.keys.modifier&fyne.KeyModifierShortcutDefault != 0 {
				side = 1
			}
			keys := &widget.Label{Text: c.keys.String(), TextStyle: fyne.TextStyle{Bold: true}}
			columns[side] = append(columns[side], container.NewHBox(withWidth(108, keys), widget.NewLabel(w.say(c.name))))
		}
	}
	list := func(rows []fyne.CanvasObject) *fyne.Container {
		return container.New(layout.NewCustomPaddedVBoxLayout(-8), rows...)
	}
	mouse := paragraph()
	w.write(mouse, text.New("window.mouseHelp"))
	w.showDialog(text.New("command.help"), withWidth(700, container.NewVBox(
		mouse, widget.NewSeparator(), container.NewGridWithRows(1, list(columns[0]), list(columns[1])))))
}

func (w *window) showAbout() {
	icon := canvas.NewImageFromImage(paint.Icon(256))
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(96))
	words := &widget.Label{Alignment: fyne.TextAlignCenter, Wrapping: fyne.TextWrapWord}
	w.write(words, text.New("window.about").Str("Version", about.App().Version))
	w.showDialog(text.Verbatim(about.App().Name), withWidth(380, container.NewVBox(icon, words)))
}
