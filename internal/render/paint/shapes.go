package paint

import (
	"image"
	"image/color"
	"math"
)

// Fill implements Canvas.
func (r *Raster) Fill(box Box, radius float64, c color.NRGBA) { r.Outline(box, radius, 0, c) }

// A shape is a box with round corners, or its outline if that has a width.
type shape struct {
	box           Box
	radius, width float64
}

// A run is some pixels of a line that a shape covers alike.
type run struct {
	y, from, to int32
	cover       float32
}

// runs appends the shape's runs that lie in an area.
func (s shape) runs(all []run, area image.Rectangle) []run {
	centre, half := s.box.Centre(), Point{s.box.Width() / 2, s.box.Height() / 2}
	radius := min(s.radius, half.X, half.Y)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy := math.Abs(float64(y)+0.5-centre.Y) - half.Y + radius
		// Away from the sides, all the pixels of a line are covered alike.
		margin := s.width + 1
		if dy > 0 {
			margin = max(radius, s.width) + 1
		}
		left, right := int(math.Ceil(s.box.Left+margin)), min(int(s.box.Right-margin), area.Max.X)
		for x := area.Min.X; x < area.Max.X; {
			end := x + 1
			if left <= x && x < right {
				end = right
			}
			dx := math.Abs(float64(x)+0.5-centre.X) - half.X + radius
			outside := max(dx, dy) - radius
			if dx > 0 && dy > 0 {
				outside = math.Sqrt(dx*dx+dy*dy) - radius
			}
			cover := coverage(outside)
			if s.width > 0 {
				cover -= coverage(outside + s.width)
			}
			all = appendRun(all, run{int32(y), int32(x), int32(end), float32(cover)})
			x = end
		}
	}
	return all
}

// appendRun joins a run to the last if it can, and drops one that covers nothing.
func appendRun(all []run, next run) []run {
	if next.cover == 0 {
		return all
	}
	if n := len(all) - 1; n >= 0 && all[n].y == next.y && all[n].to == next.from && all[n].cover == next.cover {
		all[n].to = next.to
		return all
	}
	return append(all, next)
}

// Outline implements Canvas. A width of 0 fills the box. A frame has hundreds of
// small tiles and nodes that are alike, so the runs of a small shape are kept.
func (r *Raster) Outline(box Box, radius, width float64, c color.NRGBA) {
	const small = 160 // pixels
	area := box.pixels()
	if box.Width() <= 0 || box.Height() <= 0 || !area.Overlaps(r.clip) {
		return
	}
	if radius == 0 && c.A == 0xFF && box == boxOf(area) && width == math.Trunc(width) {
		r.crisp(area, int(width), c)
		return
	}
	if area.Dx() > small || area.Dy() > small {
		r.runs = shape{box, radius, width}.runs(r.runs[:0], area.Intersect(r.clip))
		r.drawRuns(r.runs, image.Point{}, c)
		return
	}
	x, y := float64(area.Min.X), float64(area.Min.Y)
	eighths := func(length float64) float64 { return math.Round(length*8) / 8 }
	s := shape{Box{eighths(box.Left - x), eighths(box.Top - y), eighths(box.Right - x), eighths(box.Bottom - y)}, radius, width}
	r.drawRuns(cached(&r.shapes, 1024, s, func() []run { return s.runs(nil, s.box.pixels()) }), area.Min, c)
}

// crisp draws an opaque rectangle of whole pixels, or its outline if that has a width.
func (r *Raster) crisp(area image.Rectangle, width int, c color.NRGBA) {
	hole := area.Inset(width)
	if width == 0 || hole.Empty() {
		r.fillRectangle(area, c)
		return
	}
	r.fillRectangle(image.Rect(area.Min.X, area.Min.Y, area.Max.X, hole.Min.Y), c)
	r.fillRectangle(image.Rect(area.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), c)
	r.fillRectangle(image.Rect(hole.Max.X, hole.Min.Y, area.Max.X, hole.Max.Y), c)
	r.fillRectangle(image.Rect(area.Min.X, hole.Max.Y, area.Max.X, area.Max.Y), c)
}

// fillRectangle fills one line with an opaque colour, and copies it to the rest.
func (r *Raster) fillRectangle(area image.Rectangle, c color.NRGBA) {
	area = area.Intersect(r.clip)
	if area.Empty() {
		return
	}
	pixels := r.Image.Pix[r.Image.PixOffset(area.Min.X, area.Min.Y):]
	first := pixels[:4*area.Dx()]
	fillSpan(first, packColour(c), 256)
	for y := 1; y < area.Dy(); y++ {
		copy(pixels[y*r.Image.Stride:], first)
	}
}

// drawRuns colours runs that are moved by an offset.
func (r *Raster) drawRuns(runs []run, offset image.Point, c color.NRGBA) {
	over, opacity := packColour(c), float32(c.A)*256/255
	for _, run := range runs {
		y := int(run.y) + offset.Y
		from, to := max(int(run.from)+offset.X, r.clip.Min.X), min(int(run.to)+offset.X, r.clip.Max.X)
		if from < to && r.clip.Min.Y <= y && y < r.clip.Max.Y {
			fillSpan(r.Image.Pix[y*r.Image.Stride+4*from:][:4*(to-from)], over, uint32(run.cover*opacity+0.5))
		}
	}
}
