package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
)

type point struct{ x, y float64 }

func middle(r image.Rectangle) point {
	return point{float64(r.Min.X+r.Max.X) / 2, float64(r.Min.Y+r.Max.Y) / 2}
}

func (p point) plus(q point, times float64) point { return point{p.x + q.x*times, p.y + q.y*times} }

// toward returns the unit vector that points to q, and the one at right angles to it.
func (p point) toward(q point) (along, across point) {
	length := max(math.Hypot(q.x-p.x, q.y-p.y), 1e-9)
	along = point{(q.x - p.x) / length, (q.y - p.y) / length}
	return along, point{-along.y, along.x}
}

// A surface is an image to draw on, with the painter whose caches serve it.
// Whatever falls outside the image is cut off.
type surface struct {
	*Painter
	img *image.RGBA
}

func (s surface) clipped(r image.Rectangle) surface {
	return surface{s.Painter, s.img.SubImage(r).(*image.RGBA)}
}

func (s surface) fill(r image.Rectangle, c color.RGBA) {
	op := draw.Over
	if c.A == 0xFF {
		op = draw.Src
	}
	draw.Draw(s.img, r, image.NewUniform(c), image.Point{}, op)
}

// outline draws a frame just inside a rectangle.
func (s surface) outline(r image.Rectangle, width int, c color.RGBA) {
	in := r.Inset(width)
	s.fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), c)
	s.fill(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), c)
	s.fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), c)
	s.fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), c)
}

// polygon fills outlines, smoothly. One that runs against the others is a hole.
func (s surface) polygon(c color.RGBA, outlines ...[]point) {
	var box image.Rectangle
	for _, p := range outlines[0] {
		x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	if box = box.Intersect(s.img.Rect); box.Empty() {
		return
	}
	s.rasteriser.Reset(box.Dx(), box.Dy())
	for _, outline := range outlines {
		to := s.rasteriser.MoveTo
		for _, p := range outline {
			to(float32(p.x-float64(box.Min.X)), float32(p.y-float64(box.Min.Y)))
			to = s.rasteriser.LineTo
		}
		s.rasteriser.ClosePath()
	}
	// Going by way of a mask is quicker, as the pixels that it leaves out are skipped.
	s.mask = slices.Grow(s.mask[:0], box.Dx()*box.Dy())
	mask := &image.Alpha{Pix: s.mask[:box.Dx()*box.Dy()], Stride: box.Dx(), Rect: image.Rectangle{Max: box.Size()}}
	s.rasteriser.DrawOp = draw.Src
	s.rasteriser.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(s.img, box, image.NewUniform(c), image.Point{}, mask, image.Point{}, draw.Over)
}

// circle runs one way round for a direction of 1, and the other for -1.
func circle(centre point, radius, direction float64) []point {
	corners := make([]point, min(8+int(2*radius), 64))
	for i := range corners {
		sin, cos := math.Sincos(direction * 2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = centre.plus(point{cos, sin}, radius)
	}
	return corners
}

func (s surface) disc(centre point, radius float64, c color.RGBA) {
	s.polygon(c, circle(centre, radius, 1))
}

func (s surface) ring(centre point, radius, width float64, c color.RGBA) {
	s.polygon(c, circle(centre, radius, 1), circle(centre, radius-width, -1))
}

func (s surface) line(a, b point, width float64, c color.RGBA) {
	_, across := a.toward(b)
	half := width / 2
	s.polygon(c, []point{a.plus(across, half), b.plus(across, half), b.plus(across, -half), a.plus(across, -half)})
}

// arrow points from a to b, stopping short of each by a gap, with a pale rim
// that sets it off from any square.
func (s surface) arrow(a, b point, gap, width float64, c color.RGBA) {
	along, across := a.toward(b)
	shape := func(rim float64) []point {
		tail, tip := a.plus(along, gap-rim), b.plus(along, 2*rim-gap)
		neck := b.plus(along, -gap-3*width-rim)
		shaft, head := width/2+rim, 1.7*width+1.8*rim
		return []point{
			tail.plus(across, shaft), neck.plus(across, shaft), neck.plus(across, head), tip,
			neck.plus(across, -head), neck.plus(across, -shaft), tail.plus(across, -shaft),
		}
	}
	s.polygon(ivory, shape(max(width/4, 0.8)))
	s.polygon(c, shape(0))
}

func (s surface) cross(centre point, reach, width float64, c color.RGBA) {
	for _, diagonal := range []point{{1, 1}, {1, -1}} {
		s.line(centre.plus(diagonal, -reach), centre.plus(diagonal, reach), width, c)
	}
}

func (s surface) tick(centre point, reach, width float64, c color.RGBA) {
	foot := centre.plus(point{-0.35, 0.75}, reach)
	s.line(foot.plus(point{-0.75, -0.75}, reach), foot.plus(point{1, 1}, width*0.35), width, c)
	s.line(foot, foot.plus(point{1.5, -1.5}, reach), width, c)
}
