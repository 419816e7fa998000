package paint

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"chessdemo/solver"
)

// A Raster is a Canvas of opaque pixels. It keeps pieces, letters and shapes at the sizes
// in use, and serves one goroutine. Its zero value is ready to be resized.
type Raster struct {
	Image *image.RGBA
	clip  image.Rectangle

	sprites    map[spriteKey]*image.RGBA
	glyphs     map[glyphKey]*image.Alpha
	shapes     map[shape][]run
	runs       []run
	rasteriser vector.Rasterizer
	mask       []uint8
}

// NewRaster returns a raster of some size.
func NewRaster(size image.Point) *Raster {
	r := &Raster{}
	r.Resize(size)
	return r
}

// Resize gives the raster a new image, unless it has one of that size.
func (r *Raster) Resize(size image.Point) {
	if r.Image == nil || r.Image.Rect.Size() != size {
		r.Image = image.NewRGBA(image.Rectangle{Max: size})
	}
	r.clip = r.Image.Rect
}

// Clip implements Canvas.
func (r *Raster) Clip(area image.Rectangle) { r.clip = area.Intersect(r.Image.Rect) }

func packColour(c color.NRGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | 0xFF<<24
}

// blend lays a packed colour over a pixel, with a weight from 0 to 256. Red and
// blue are worked out together.
func blend(pixel []uint8, over, weight uint32) {
	under := binary.LittleEndian.Uint32(pixel)
	redBlue := (over&0xFF00FF*weight + under&0xFF00FF*(256-weight)) >> 8 & 0xFF00FF
	green := (over&0xFF00*weight + under&0xFF00*(256-weight)) >> 8 & 0xFF00
	binary.LittleEndian.PutUint32(pixel, redBlue|green|0xFF<<24)
}

// fullWeight returns the weight of a colour that covers all of a pixel.
func fullWeight(c color.NRGBA) float64 { return float64(c.A) * 256 / 255 }

// coverage returns the share of a pixel that lies inside an edge, given how far
// outside that its middle is.
func coverage(outside float64) float64 {
	switch {
	case outside >= 0.5:
		return 0
	case outside <= -0.5:
		return 1
	}
	return 0.5 - outside
}

// fillSpan lays a packed colour over some pixels of a line.
func fillSpan(line []uint8, over, weight uint32) {
	if weight < 256 {
		for i := 0; i < len(line); i += 4 {
			blend(line[i:], over, weight)
		}
		return
	}
	done := min(len(line), 64) // copying fewer bytes is slower than writing them
	for i := 0; i < done; i += 4 {
		binary.LittleEndian.PutUint32(line[i:], over)
	}
	for ; done < len(line); done *= 2 {
		copy(line[done:], line[:done])
	}
}

// Line implements Canvas. It visits only the pixels near the line, where a
// general rasteriser would visit all of its bounding box.
func (r *Raster) Line(from, to Point, width float64, c color.NRGBA) {
	s := stroke{half: width / 2, length: math.Hypot(to.X-from.X, to.Y-from.Y), colour: packColour(c), weight: fullWeight(c)}
	s.along, _ = from.toward(to)
	area := bounding(from, to).inset(-s.half - 0.5).pixels().Intersect(r.clip)
	slanted := math.Abs(s.along.Y) > 1e-3
	slope := s.along.X / s.along.Y
	reach := (s.half + 0.5) / math.Abs(s.along.Y)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy := float64(y) + 0.5 - from.Y
		left, right := area.Min.X, area.Max.X
		if slanted { // Only the pixels whose middles are within reach are covered.
			middle := from.X + dy*slope
			left = max(left, int(middle-reach+0.5))
			right = min(right, int(middle+reach+0.5))
		}
		if left < right {
			s.draw(r.Image.Pix[y*r.Image.Stride:][4*left:4*right], float64(left)+0.5-from.X, dy)
		}
	}
}

// A stroke is a line with round ends, as seen from its start.
type stroke struct {
	along        Point   // its direction
	length, half float64 // half is half its width
	colour       uint32
	weight       float64
}

// draw lays the stroke over some pixels. The middle of the first lies dx and dy from its start.
func (s *stroke) draw(pixels []uint8, dx, dy float64) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		distance := math.Abs(dx*s.along.Y - dy*s.along.X)
		if way := dx*s.along.X + dy*s.along.Y; way < 0 || s.length == 0 {
			distance = math.Sqrt(dx*dx + dy*dy)
		} else if way > s.length {
			distance = math.Sqrt(distance*distance + (way-s.length)*(way-s.length))
		}
		blend(pixels, s.colour, uint32(coverage(distance-s.half)*s.weight+0.5))
		dx++
	}
}

// Polygon implements Canvas.
func (r *Raster) Polygon(corners []Point, c color.NRGBA) {
	area := bounding(corners...).inset(-0.5).pixels()
	if !area.Overlaps(r.clip) {
		return
	}
	r.rasteriser.Reset(area.Dx(), area.Dy())
	to := r.rasteriser.MoveTo
	for _, corner := range corners {
		to(float32(corner.X-float64(area.Min.X)), float32(corner.Y-float64(area.Min.Y)))
		to = r.rasteriser.LineTo
	}
	r.rasteriser.ClosePath()
	r.mask = slices.Grow(r.mask[:0], area.Dx()*area.Dy())
	mask := &image.Alpha{Pix: r.mask[:area.Dx()*area.Dy()], Stride: area.Dx(), Rect: image.Rectangle{Max: area.Size()}}
	r.rasteriser.DrawOp = draw.Src
	r.rasteriser.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	r.drawMask(mask, area.Min, c)
}

// drawMask lays a colour through a mask that is moved by an offset.
func (r *Raster) drawMask(mask *image.Alpha, offset image.Point, c color.NRGBA) {
	area, over := mask.Rect.Add(offset).Intersect(r.clip), packColour(c)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		line := r.Image.Pix[r.Image.PixOffset(area.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()] {
			if cover != 0 {
				blend(line[4*x:], over, (uint32(cover)*uint32(c.A)*256+255*255/2)/(255*255))
			}
		}
	}
}

// Squares implements Canvas, a line of pixels at a time.
func (r *Raster) Squares(g Geometry, row func(solver.Square, []color.NRGBA)) {
	area := g.Window.Intersect(r.clip)
	low, high := g.Visible()
	columnAt := make([]int32, area.Dx())
	for x := range columnAt {
		columnAt[x] = int32(g.Nearest(area.Min.Add(image.Pt(x, 0))).Col - low.Col)
	}
	colours := make([]color.NRGBA, high.Col-low.Col+1)
	var above []uint8
	lastRow := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		line := r.Image.Pix[r.Image.PixOffset(area.Min.X, y):][:4*len(columnAt)]
		number := g.Nearest(image.Pt(0, y)).Row
		if number == lastRow {
			copy(line, above)
			continue
		}
		row(solver.Square{Row: number, Col: low.Col}, colours)
		spread(line, colours, columnAt)
		above = line
		lastRow = number
	}
}

// spread gives each pixel of a line the colour of its column.
func spread(line []uint8, colours []color.NRGBA, columnAt []int32) {
	for x, column := range columnAt {
		c := &colours[column]
		binary.LittleEndian.PutUint32(line[4*x:4*x+4], uint32(c.R)|uint32(c.G)<<8|uint32(c.B)<<16|uint32(c.A)<<24)
	}
}
