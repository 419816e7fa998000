package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"chessdemo/internal/platform/about"
)

// A Sprite is a drawing in assets, with the colours to give its body and its lines.
type Sprite struct {
	file        string
	body, lines color.NRGBA
}

// SVG returns the drawing in its colours.
func (s Sprite) SVG() string {
	const drawnBody, drawnLines = "#fffdf6", "#222b3a"
	return strings.NewReplacer(drawnBody, CSS(s.body), drawnLines, CSS(s.lines)).Replace(string(about.File(s.file)))
}

// CSS writes an opaque colour as #rrggbb.
func CSS(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

type spriteKey struct {
	sprite Sprite
	size   int
}

// cached returns a cache's value for a key, making it if need be. Resizing the
// window asks for ever new sizes, so a cache that has reached its limit starts afresh.
func cached[K comparable, V *image.RGBA | *image.Alpha | []run](cache *map[K]V, limit int, key K, build func() V) V {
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

// Sprite implements Canvas.
func (r *Raster) Sprite(s Sprite, centre Point, size int, opacity float64) {
	img := cached(&r.sprites, 16, spriteKey{s, size}, func() *image.RGBA { return rasterise([]byte(s.SVG()), size) })
	corner := image.Pt(int(math.Round(centre.X-float64(size)/2)), int(math.Round(centre.Y-float64(size)/2)))
	area := img.Rect.Add(corner).Intersect(r.clip)
	if opacity < 1 {
		fade := image.NewUniform(color.Alpha{uint8(opacity * 0xFF)})
		draw.DrawMask(r.Image, area, img, area.Min.Sub(corner), fade, image.Point{}, draw.Over)
		return
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		line := r.Image.Pix[r.Image.PixOffset(area.Min.X, y):][:4*area.Dx()]
		overlay(line, img.Pix[img.PixOffset(area.Min.X-corner.X, y-corner.Y):])
	}
}

// overlay lays some pixels over a line. It gives what draw.Over does, but is quick with
// those that are clear or opaque, as nearly all of a sprite's are.
func overlay(line, pixels []uint8) {
	for i := 0; i+4 <= len(line); i += 4 {
		over := (*[4]uint8)(pixels[i:])
		under := (*[4]uint8)(line[i:])
		switch over[3] {
		case 0:
		case 0xFF:
			*under = *over
		default:
			through := uint32(0xFF-over[3]) * 0x101 * 0x101
			for channel, value := range over {
				under[channel] = uint8((uint32(under[channel])*through/0xFFFF + uint32(value)*0x101) >> 8)
			}
		}
	}
}

// subpixels is how many positions within a pixel a letter may start at.
const subpixels = 3

type glyphKey struct {
	letter
	size     fixed.Int26_6
	subpixel int
}

// Text implements Canvas.
func (r *Raster) Text(text string, start Point, f Font, c color.NRGBA) {
	x, size := start.X, fixed.Int26_6(math.Round(f.Size*8)*8)
	for _, char := range text {
		l := letter{char, f.Face}
		pixel := math.Floor(x)
		key := glyphKey{l, size, int((x - pixel) * subpixels)}
		mask := cached(&r.glyphs, 2048, key, func() *image.Alpha { return r.glyph(key) })
		r.drawMask(mask, image.Pt(int(pixel), int(start.Y)), c)
		x += lookupGlyph(l).advance * f.Size
	}
}

// glyph returns a letter's mask, placed relative to its origin on the baseline.
func (r *Raster) glyph(key glyphKey) *image.Alpha {
	info := lookupGlyph(key.letter)
	segments, _ := info.font.LoadGlyph(nil, info.index, key.size, nil) // a damaged letter is left blank
	bounds := segments.Bounds()
	area := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil()+1, bounds.Max.Y.Ceil())
	r.rasteriser.Reset(area.Dx(), area.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i] = float32(point.X)/64 - float32(area.Min.X) + float32(key.subpixel)/subpixels
			y[i] = float32(point.Y)/64 - float32(area.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			r.rasteriser.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			r.rasteriser.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			r.rasteriser.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			r.rasteriser.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(area)
	r.rasteriser.DrawOp = draw.Src
	r.rasteriser.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}
