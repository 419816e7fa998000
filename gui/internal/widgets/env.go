// Package widgets holds the general widgets of the window, its theme, its layout and
// its dialogs. None of them knows about puzzles.
//
// A widget is given its value by its Update method, which is cheap when nothing has
// changed. It reports what the user does by calling a function.
package widgets

import (
	"image"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"chessdemo/gui/internal/fynefix"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/fonts"
	"chessdemo/internal/render/paint"
)

// An Env is the environment that all the widgets of one window share.
type Env struct {
	i18n.Locale
	Keyboard
	Window fyne.Window
	Canvas fyne.Canvas
	Theme  Theme
	// PointerAt is told where the pointer is, whenever it moves over a picture or an Area.
	PointerAt func(fyne.Position)

	dialogs    []dialog.Dialog // those that are open, with the topmost last
	dialogsFit fyne.Size       // the size of the window that they were laid out for
	sawChinese bool            // some text has had Chinese in it, whatever the language
}

// A Keyboard handles the keys that the focused widget has no use for.
type Keyboard interface {
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
	// FocusBoard takes the focus from a widget, so that all keys are commands again.
	FocusBoard()
}

// passKey hands a key to the window. Esc also takes the focus from the widget.
func (e *Env) passKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		e.FocusBoard()
	}
	e.TypedKey(key)
}

// PaintView returns the colours, language and scale in which pictures are painted now.
func (e *Env) PaintView() paint.View {
	const span = 1000 // long enough for rounding not to matter
	_, colours := e.Theme.resolve(fyne.CurrentApp().Settings().ThemeVariant())
	pixelsPerPoint := float64(e.Pixel(fyne.NewPos(span, 0)).X) / span
	return paint.View{Theme: colours, Locale: e.Locale, Scale: pixelsPerPoint * float64(e.Theme.Scale)}
}

// Pixel returns the pixel of the window at a position.
func (e *Env) Pixel(at fyne.Position) image.Point {
	return image.Pt(e.Canvas.PixelCoordinateForPosition(at))
}

// ApplyTheme gives the theme to Fyne, which then loads its fonts.
func (e *Env) ApplyTheme() { fyne.CurrentApp().Settings().SetTheme(&e.Theme) }

// noteChinese notes whether a text that is about to be shown needs the Chinese font.
func (e *Env) noteChinese(text string) {
	e.sawChinese = e.sawChinese || strings.ContainsFunc(text, func(char rune) bool { return unicode.Is(unicode.Han, char) })
}

// LoadChineseIfNeeded gives Fyne the Chinese font once the language or some text needs
// it. The font is too large to load for everyone.
func (e *Env) LoadChineseIfNeeded() {
	if e.Language != i18n.Chinese && !e.sawChinese {
		return
	}
	if font := fonts.ChineseTTF(); font != nil && fynefix.FallBackOn(font, fonts.ChineseBoldTTF()) {
		e.ApplyTheme()
	}
}
