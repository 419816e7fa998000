package paint

import (
	"image"
	"strconv"

	"chessdemo/internal/scene"
	"chessdemo/internal/text"
)

// A ReachChart is a bar for each k, as tall as the reach.
type ReachChart struct {
	Curve []int // the reach for each k, until it stops growing
	Moves int   // the chosen k
}

// bars returns how many bars there are: enough to see what a few more moves would bring.
func (c ReachChart) bars() int { return min(len(c.Curve), 2*min(c.Moves, len(c.Curve))+7) }

// Paint draws the chart with the bars up to the chosen k filled, and that one labelled.
func (c ReachChart) Paint(p *Painter, img *image.RGBA, v View) {
	s, bars := p.blank(img, v), c.bars()
	if bars == 0 {
		return
	}
	size, chosen := v.px(11.5), min(c.Moves, bars-1)
	width, top, base := img.Rect.Dx(), size+v.px(4), img.Rect.Dy()-size-v.px(5)
	bar := func(k int) image.Rectangle {
		r := image.Rect(k*width/bars, base-max(1, (base-top)*c.Curve[k]/c.Curve[bars-1]), (k+1)*width/bars, base)
		r.Max.X = max(r.Max.X-min(v.px(3), width/bars/5), r.Min.X+1)
		return r
	}
	label := func(words string, k, y int) {
		half := s.textWidth(words, size) / 2
		s.text(words, point{min(max(middle(bar(k)).x, half), float64(width)-half), float64(y)}, centred, size, v.Theme.Text)
	}
	every := labelEvery(float64(width)/float64(bars), s.textWidth(strconv.Itoa(bars), size)*1.5+float64(v.px(4)))
	for k := range bars {
		colour := v.Theme.Faint
		if k <= chosen {
			colour = v.Theme.Accent
		}
		s.fill(bar(k), colour)
		if k%every == 0 {
			label(strconv.Itoa(k), k, base+v.px(3)+size/2)
		}
	}
	label(text.Grouped(int64(c.Curve[chosen])), chosen, bar(chosen).Min.Y-v.px(3)-size/2)
}

// MovesAt returns the k of the bar that lies a share of the way across.
func (c ReachChart) MovesAt(share float64) int {
	return max(0, min(int(share*float64(c.bars())), c.bars()-1))
}

// Plot draws a run's profile, with the share of it that has been played filled in.
func (p *Painter) Plot(img *image.RGBA, profile []float32, played float64, v View) {
	s, size := p.blank(img, v), img.Rect.Size()
	for x := 0; x < size.X && len(profile) > 0; x++ {
		colour := mix(v.Theme.Faint, v.Theme.Text, 0.2)
		if float64(x) < played*float64(size.X) {
			colour = mix(v.Theme.Accent, v.Theme.Background, 0.25)
		}
		height := int(profile[x*len(profile)/size.X] * float32(size.Y))
		s.fill(image.Rect(x, size.Y-height, x+1, size.Y), colour)
	}
}

// stripCell returns the pixels of a strip's entry.
func stripCell(size image.Point, strip scene.Strip, i int) image.Rectangle {
	row, col := i/strip.Columns, i%strip.Columns
	return image.Rect(col*size.X/strip.Columns, row*size.Y/strip.Rows, (col+1)*size.X/strip.Columns, (row+1)*size.Y/strip.Rows)
}

// StripEntryAt returns the index of the entry at a pixel of a painted strip, or -1.
func StripEntryAt(size image.Point, strip scene.Strip, at image.Point) int {
	for i := range strip.Entries {
		if at.In(stripCell(size, strip, i)) {
			return i
		}
	}
	return -1
}

// Strip draws an array as boxes, dark where an entry is set, and frames the hovered one.
func (p *Painter) Strip(img *image.RGBA, strip scene.Strip, hovered int, v View) {
	s := p.blank(img, v)
	for i, entry := range strip.Entries {
		box := stripCell(img.Rect.Size(), strip, i)
		box.Max = box.Max.Sub(image.Pt(v.px(1.4), v.px(1.4)))
		ground, pen := v.Theme.Faint, v.Theme.Text
		if entry.Set {
			ground, pen = v.Theme.Accent, v.Theme.Background
		}
		s.fill(box, ground)
		size := v.px(12.5)
		for size > 6 && s.textWidth(entry.Label, size) > float64(box.Dx()-v.px(2)) {
			size--
		}
		s.text(entry.Label, middle(box), centred, size, pen)
		if i == hovered {
			s.outline(box, v.px(2), violet)
		}
	}
}
