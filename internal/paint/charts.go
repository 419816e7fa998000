package paint

import (
	"image"
	"strconv"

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
