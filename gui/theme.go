package gui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"chessdemo/internal/about"
	"chessdemo/internal/paint"
	"chessdemo/internal/settings"
)

// A style is Fyne's theme in the painter's colours, at a magnification.
type style struct {
	fyne.Theme
	choice  settings.Theme
	magnify float32
}

// resolve returns the variant that the choice asks for, given the system's.
func (s style) resolve(system fyne.ThemeVariant) (fyne.ThemeVariant, paint.Theme) {
	if s.choice == settings.Dark || (s.choice == "" && system == theme.VariantDark) {
		return theme.VariantDark, paint.Dark
	}
	return theme.VariantLight, paint.Light
}

func (s style) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	variant, colours := s.resolve(system)
	accent := func(alpha uint8) color.Color {
		return color.NRGBA{colours.Accent.R, colours.Accent.G, colours.Accent.B, alpha}
	}
	either := func(light, dark uint32) color.Color {
		if variant == theme.VariantDark {
			light = dark
		}
		return color.NRGBA{uint8(light >> 16), uint8(light >> 8), uint8(light), 0xFF}
	}
	switch name {
	case theme.ColorNameBackground:
		return colours.Background
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return colours.Accent
	case theme.ColorNameForegroundOnPrimary:
		return colours.Background
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return accent(0x40)
	case theme.ColorNameSeparator:
		return colours.Faint
	case theme.ColorNameForeground:
		return either(0x222B3A, 0xE8EBF0)
	case theme.ColorNameButton:
		return either(0xECEAE4, 0x353B47)
	case theme.ColorNameDisabledButton:
		return either(0xF3F2ED, 0x23272F)
	case theme.ColorNameDisabled, theme.ColorNamePlaceHolder:
		return either(0x858B96, 0x7D8594)
	case theme.ColorNameInputBackground: // and a slider's track
		return either(0xEFEDE8, 0x30353F)
	case theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return either(0xFFFFFF, 0x23272F)
	case theme.ColorNameInputBorder:
		return either(0xA3A7AE, 0x606878)
	case theme.ColorNameError:
		return either(0xB92525, 0xFF8A80)
	case theme.ColorNameSuccess:
		return either(0x1F7A45, 0x74D39A)
	}
	return s.Theme.Color(name, variant)
}

func (s style) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInnerPadding:
		return 6 * s.magnify
	case theme.SizeNameSubHeadingText:
		return 20 * s.magnify
	case theme.SizeNameCaptionText:
		return 12.5 * s.magnify
	case theme.SizeNameModalBlurRadius:
		return 0 // a blur takes a software renderer a good part of a second
	}
	return s.Theme.Size(name) * s.magnify
}

func (w *window) style() style { return style{theme.DefaultTheme(), w.looks.Theme, w.magnify} }

func (w *window) applyTheme() { fyne.CurrentApp().Settings().SetTheme(w.style()) }

// buttonIcon returns one of the drawings in assets/buttons, in the theme's colour.
func buttonIcon(name string) fyne.Resource {
	return theme.NewThemedResource(fyne.NewStaticResource(name+".svg", about.File("assets/buttons/"+name+".svg")))
}
