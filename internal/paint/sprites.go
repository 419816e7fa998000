package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"sync"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"chessdemo/internal/about"
)

// A piece is a drawing in assets, with the colours to give its body and its lines.
type piece struct {
	file        string
	body, lines color.RGBA
}

var (
	knightPiece = piece{"assets/knight.svg", ivory, ink}
	flagPiece   = piece{"assets/flag.svg", ivory, ink}
	deadDot     = piece{"assets/dot.svg", mix(deadRed, ink, 0.3), ink}
	queenPiece  = piece{"assets/queen.svg", ivory, ink}
	pinnedPiece = piece{"assets/queen.svg", gold, ink}
)

type spriteKey struct {
	piece piece
	size  int
}

type glyphKey struct {
	char rune
	size int
}

// A glyph is a character's mask, placed relative to its origin on the baseline.
type glyph struct {
	mask    *image.Alpha
	advance float64
}

// cached returns a cache's value for a key, making it if need be. Resizing the
// window asks for ever new sizes, so a cache that has reached its limit starts afresh.
func cached[K comparable, V *image.RGBA | glyph](cache *map[K]V, limit int, key K, build func() V) V {
	value, ok := (*cache)[key]
	if !ok {
		if *cache == nil || len(*cache) >= limit {
			*cache = map[K]V{}
		}
		value = build()
		(*cache)[key] = value
	}
	return value
}

// Icon returns the app's icon at a size.
func Icon(size int) *image.RGBA { return rasterise(about.File(about.App().Icon), size) }

func rasterise(svg []byte, size int) *image.RGBA {
	icon, err := oksvg.ReadIconStream(bytes.NewReader(svg), oksvg.StrictErrorMode)
	if err != nil {
		panic(err) // the drawing is embedded, so this is a fault in the program
	}
	icon.SetTarget(0, 0, float64(size), float64(size))
	for i := range icon.SVGPaths { // oksvg scales the shapes, but not their lines
		icon.SVGPaths[i].LineWidth *= float64(size) / icon.ViewBox.W
	}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	icon.Draw(rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, img, img.Rect)), 1)
	return img
}

func (s surface) piece(p piece, centre point, size int, opacity float64) {
	sprite := cached(&s.sprites, 16, spriteKey{p, size}, func() *image.RGBA {
		css := func(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
		recolour := strings.NewReplacer(css(ivory), css(p.body), css(ink), css(p.lines))
		return rasterise([]byte(recolour.Replace(string(about.File(p.file)))), size)
	})
	corner := image.Pt(int(math.Round(centre.x-float64(size)/2)), int(math.Round(centre.y-float64(size)/2)))
	var veil image.Image
	if opacity < 1 {
		veil = image.NewUniform(color.Alpha{uint8(opacity * 0xFF)})
	}
	draw.DrawMask(s.img, sprite.Rect.Add(corner), sprite, image.Point{}, veil, image.Point{}, draw.Over)
}

// typeface writes the digits and letters of pictures, which hold no prose and so need no translating.
var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err)
	}
	return parsed
})

func (s surface) glyph(char rune, size int) glyph {
	return cached(&s.glyphs, 512, glyphKey{char, size}, func() glyph {
		face, err := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingNone})
		if err != nil {
			panic(err)
		}
		box, mask, corner, advance, _ := face.Glyph(fixed.Point26_6{}, char)
		g := glyph{image.NewAlpha(box), float64(advance) / 64}
		draw.Draw(g.mask, box, mask, corner, draw.Src)
		return g
	})
}

func (s surface) textWidth(words string, size int) float64 {
	var width float64
	for _, char := range words {
		width += s.glyph(char, size).advance
	}
	return width
}

// An anchor tells which share of a text's width lies left of its position.
type anchor float64

const (
	leftAligned  anchor = 0
	centred      anchor = 0.5
	rightAligned anchor = 1
)

// text writes words whose digits are vertically centred on a position.
func (s surface) text(words string, at point, align anchor, size int, c color.RGBA) {
	x, baseline := at.x-s.textWidth(words, size)*float64(align), int(math.Round(at.y+0.36*float64(size)))
	colour := image.NewUniform(c)
	for _, char := range words {
		g := s.glyph(char, size)
		box := g.mask.Rect.Add(image.Pt(int(math.Round(x)), baseline))
		draw.DrawMask(s.img, box, colour, image.Point{}, g.mask, g.mask.Rect.Min, draw.Over)
		x += g.advance
	}
}
