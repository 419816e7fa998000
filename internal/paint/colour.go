package paint

import "image/color"

// A Theme holds the colours that differ between light and dark.
type Theme struct {
	Background, Text, Faint, Accent color.RGBA
	light, dark                     color.RGBA // the squares
}

// The two themes, which the window's widgets share.
var (
	Light = Theme{hex(0xFAF9F6), hex(0x56606F), hex(0xE4E2DB), hex(0x2B62B0), hex(0xF2ECDF), hex(0xCDBFA3)}
	Dark  = Theme{hex(0x1C1F26), hex(0xA9B1BE), hex(0x343944), hex(0x6EA4EE), hex(0xBDB7A9), hex(0x958C78)}
)

// What is drawn on the squares has the same colours in both themes.
var (
	ink     = hex(0x222B3A) // the lines of the pieces in assets, too
	ivory   = hex(0xFFFDF6) // and their bodies
	gold    = hex(0xFFC94A)
	red     = hex(0xC92A2A)
	green   = hex(0x1F7A45)
	orange  = hex(0xD9480F)
	violet  = hex(0x7B3FE4)
	stone   = hex(0x414855)
	deadRed = hex(0xC9604F)
)

// rampStops darken steadily, so that distances keep their order in greyscale and
// for each kind of colour blindness.
var rampStops = [...]color.RGBA{hex(0xFBF0A0), hex(0xA9DDA6), hex(0x5BB8BC), hex(0x4386C0), hex(0x3A529C)}

// ramp returns the colour of a distance in a wave of the given depth.
func ramp(distance, depth int) color.RGBA {
	at := float64(distance) / float64(max(depth, 1)) * float64(len(rampStops)-1)
	i := min(int(at), len(rampStops)-2)
	return mix(rampStops[i], rampStops[i+1], at-float64(i))
}

func hex(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xFF}
}

// mix returns the colour that lies a share of the way from a to b.
func mix(a, b color.RGBA, share float64) color.RGBA {
	blend := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*share + 0.5) }
	return color.RGBA{blend(a.R, b.R), blend(a.G, b.G), blend(a.B, b.B), blend(a.A, b.A)}
}

func fade(c color.RGBA, opacity float64) color.RGBA { return mix(color.RGBA{}, c, opacity) }

// inkOn returns the colour of writing that can be read on a background.
func inkOn(background color.RGBA) color.RGBA {
	if 3*int(background.R)+6*int(background.G)+int(background.B) < 1300 {
		return ivory
	}
	return ink
}
