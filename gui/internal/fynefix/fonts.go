package fynefix

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// FallBackOn has Fyne take from two faces the characters that the theme's fonts lack,
// once the theme is next set. The bold one may be nil. It reports whether that is a change.
//
// Fyne has no setting for this. Left to itself it takes Chinese from a Japanese face,
// and draws that too low for its line. So the regular face takes the place of Fyne's own emoji,
// which every style falls back on; emoji then come from the system. The bold face takes
// the place of Fyne's own bold font, which bold text tries before that.
func FallBackOn(regular, bold []byte) bool {
	changed := replaceFont(theme.DefaultEmojiFont(), "fallback.ttf", regular)
	if bold != nil {
		replaceFont(theme.DefaultTextBoldFont(), "fallback-bold.ttf", bold)
	}
	return changed
}

// replaceFont puts a face in the place of one of Fyne's own, and reports whether that is a change.
func replaceFont(own fyne.Resource, name string, face []byte) bool {
	resource, ok := own.(*fyne.StaticResource)
	if !ok || resource == nil || resource.StaticName == name {
		return false
	}
	resource.StaticName = name
	resource.StaticContent = face
	return true
}

// Restyle redraws a canvas whose theme has changed its colours or sizes in place.
//
// Setting the theme again would do that too, but Fyne then parses every font again, and
// its text shaper keeps the old ones for ever: 50 MB each time, in Chinese.
func Restyle(c fyne.Canvas) {
	// Overriding any widget's theme empties the cache of icons, which keeps their old colours.
	container.NewThemeOverride(widget.NewSeparator(), theme.Current())
	c.Content().Refresh()
	for _, overlay := range c.Overlays().List() {
		overlay.Refresh()
	}
}

// TextSize returns the nearest size at which Fyne spaces letters rightly. It draws
// them at the size that it is given, but spaces them for the next whole one.
func TextSize(wanted float32) float32 { return float32(math.Floor(float64(wanted) + 0.01)) }
