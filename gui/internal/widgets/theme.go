package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"chessdemo/gui/internal/fynefix"
	"chessdemo/internal/app/store"
	"chessdemo/internal/platform/about"
	"chessdemo/internal/render/fonts"
	"chessdemo/internal/render/paint"
)

// The theme's colours, named for what the window uses them for.
const (
	TextColour     = theme.ColorNameForeground
	MutedColour    = theme.ColorNamePlaceHolder
	AccentColour   = theme.ColorNamePrimary
	OnAccentColour = theme.ColorNameForegroundOnPrimary
	SuccessColour  = theme.ColorNameSuccess
	ErrorColour    = theme.ColorNameError
	LineColour     = theme.ColorNameSeparator
	ButtonColour   = theme.ColorNameButton
	surfaceColour  = theme.ColorNameBackground

	PageColour  fyne.ThemeColorName = "page"
	transparent fyne.ThemeColorName = "none"
)

// A Theme is Fyne's default theme with the colours and fonts of package paint.
type Theme struct {
	fyne.Theme
	Choice store.Theme // light, dark, or empty to follow the system
	Scale  float32     // more than 1 in a presentation
}

// resolve returns the variant and the colours to use, given the system's variant.
func (t Theme) resolve(system fyne.ThemeVariant) (fyne.ThemeVariant, paint.Theme) {
	if t.Choice == store.Dark || (t.Choice == "" && system == theme.VariantDark) {
		return theme.VariantDark, paint.Dark
	}
	return theme.VariantLight, paint.Light
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	variant, colours := t.resolve(system)
	switch name {
	case transparent:
		return color.Transparent
	case PageColour:
		return colours.Page
	case surfaceColour, theme.ColorNameInputBackground, theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return colours.Card
	case TextColour:
		return colours.Text
	case MutedColour:
		return colours.Muted
	case theme.ColorNameDisabled:
		return paint.Faded(colours.Muted, 0.55)
	case AccentColour, theme.ColorNameHyperlink:
		return colours.Accent
	case OnAccentColour:
		return colours.OnAccent
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return paint.Faded(colours.Accent, 0.25)
	case LineColour:
		return colours.Rule
	case theme.ColorNameInputBorder:
		return paint.Faded(colours.Muted, 0.4)
	case ButtonColour, theme.ColorNameDisabledButton:
		return paint.Faded(colours.Rule, 0.7)
	case ErrorColour:
		return colours.Bad
	case SuccessColour:
		return colours.Good
	}
	return t.Theme.Color(name, variant)
}

var (
	regularFont = fyne.NewStaticResource("regular.ttf", fonts.Regular)
	boldFont    = fyne.NewStaticResource("bold.ttf", fonts.Bold)
	monoFont    = fyne.NewStaticResource("mono.ttf", fonts.Mono)
)

// Font implements fyne.Theme.
func (t Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return t.Theme.Font(style)
	case style.Monospace:
		return monoFont
	case style.Bold:
		return boldFont
	}
	return regularFont
}

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInnerPadding:
		return 7.5 * t.Scale // this makes an entry as tall as a button
	case theme.SizeNameInputRadius:
		return CornerRadius * t.Scale
	case theme.SizeNameText:
		return fynefix.TextSize(Body.Size * t.Scale)
	case theme.SizeNameModalBlurRadius:
		return 0 // a blur takes a software renderer a good part of a second
	}
	return t.Theme.Size(name) * t.Scale
}

// The arrows that go through solutions and through slides.
var (
	PreviousIcon = Icon("previous")
	NextIcon     = Icon("next")
)

// Icon returns one of the icons in assets/buttons.
func Icon(name string) fyne.Resource {
	return fyne.NewStaticResource(name+".svg", about.File("assets/buttons/"+name+".svg"))
}
