package paint

import (
	"image/color"
	"math"
	"strconv"

	"chessdemo/internal/scene"
	"chessdemo/solver"
)

// Sizes, in points.
const (
	// MarkerSize is the least size of the start and the target.
	MarkerSize = 22
	// numberedCell is the smallest cell that has its distance written in it.
	numberedCell = 15
)

// waveGround paints the squares, coloured and numbered by distance as far as the
// search has come. Squares in the queue are ringed or, if too small, darkened.
func (b board) waveGround() {
	k, cell := b.scene.Knight, b.geo.Cell()
	if k.Wave == nil {
		b.squares(func(solver.Square, []color.RGBA) {})
		return
	}
	depth := k.Wave.Depth()
	roomy := cell >= b.view.px(numberedCell)
	firstDark := int32(k.Discovered)
	if k.Searching() && !roomy {
		firstDark = int32(k.Dequeued)
	}
	// Neighbours far from the start have all but the same colour, so the board's
	// checks show through a little wherever they are large enough to aim at.
	layers := make([][2]color.RGBA, depth+1)
	for distance := range layers {
		c := ramp(distance, depth)
		if layers[distance] = [2]color.RGBA{c, c}; depth >= len(rampStops)*2 && cell >= b.view.px(aimableCell) {
			layers[distance][0] = mix(c, ink, 0.08)
		}
	}
	b.squares(func(s solver.Square, colours []color.RGBA) {
		first := k.Wave.Index(s)
		for i, rank := range k.Wave.Rank[first:][:len(colours)] {
			if rank < firstDark {
				colours[i] = layers[k.Wave.Distance[first+i]][(s.Row+s.Col+i)&1]
			} else if rank < int32(k.Discovered) {
				colours[i] = ink
			}
		}
	})
	if !roomy {
		return
	}
	if _, found := k.Distance(b.scene.Problem.To); found {
		b.fill(b.geo.Rect(b.scene.Problem.To).Inset(cell/14), ivory) // the flag is lost on the deepest colour
	}
	size := numberSize(cell, depth)
	b.each(func(s solver.Square) {
		distance, known := k.Distance(s)
		if !known {
			return
		}
		pen := inkOn(layers[distance][1])
		if k.Queued(s) {
			b.ring(b.geo.centre(s), 0.43*float64(cell), max(float64(cell)/26, 1), pen)
		}
		if size >= b.view.px(7) && s != b.scene.Problem.From && s != b.scene.Problem.To {
			b.text(strconv.Itoa(distance), b.geo.centre(s), centred, size, pen)
		}
	})
}

// numberSize returns the size of writing with which numbers up to largest fit a cell.
func numberSize(cell, largest int) int {
	return min(max(cell*3/8, min(cell*5/8, 13)), cell*7/5/len(strconv.Itoa(largest)))
}

// knight paints the search's latest move, the path so far, and the markers.
func (b board) knight() {
	k, p := b.scene.Knight, b.scene.Problem
	if k.Searching() && k.Dequeued > 0 && b.geo.Cell() >= b.view.px(aimableCell) {
		current, _ := k.Wave.At(k.Dequeued - 1)
		b.frame(current, orange)
		if k.Stage != scene.Dequeue {
			latest, _ := k.Wave.At(k.Discovered - 1)
			b.move(current, latest)
		}
	}
	hops := k.Hops
	if k.Stage == scene.Hop && b.scene.Motion > 0 {
		hops-- // this one is still in the air
	}
	for i := range hops {
		b.move(k.Path[i], k.Path[i+1])
	}
	if p.Contains(p.To) {
		b.marker(flagPiece, b.geo.centre(p.To), 1)
	}
	for i := 1; i <= hops; i++ {
		b.badge(k.Path[i], i, len(k.Path)-1)
	}
	switch {
	case k.Stage == scene.Hop:
		b.marker(knightPiece, b.geo.centre(p.From), 2*ghost)
		b.marker(knightPiece, b.inFlight(k.Path[k.Hops-1], k.Path[k.Hops]), 1)
	case p.Contains(p.From):
		b.marker(knightPiece, b.geo.centre(p.From), 1)
	}
}

// move draws one move: an arrow if there is room for its head, and else a line.
func (b board) move(from, to solver.Square) {
	cell, start, end := float64(b.geo.Cell()), b.geo.centre(from), b.geo.centre(to)
	if b.geo.Cell() >= b.view.px(aimableCell) {
		b.arrow(start, end, cell*0.36, max(cell/13, 2*b.view.Scale), orange)
		return
	}
	b.line(start, end, 2.5*b.view.Scale, orange)
	b.disc(end, max(0.55*cell, 1.25*b.view.Scale), orange)
}

// badge numbers the square where a hop lands. The last one makes way for the flag.
func (b board) badge(s solver.Square, hop, hops int) {
	cell := b.geo.Cell()
	if cell < b.view.px(numberedCell) || (hop == hops && cell < 2*b.view.px(MarkerSize-6)) {
		return
	}
	at, size := b.geo.centre(s), numberSize(cell, hops)
	radius := max(0.29*float64(cell), 0.45*b.textWidth(strconv.Itoa(hops), size)+0.3*float64(size))
	if hop == hops {
		at, size, radius = at.plus(point{0.26, 0.27}, float64(cell)), size*3/4, radius*0.7
	}
	b.disc(at, radius+max(radius/12, 1), ivory)
	b.disc(at, radius, orange)
	b.text(strconv.Itoa(hop), at, centred, size, ivory)
}

// inFlight returns where the knight is on the arc of its hop.
func (b board) inFlight(from, to solver.Square) point {
	left := b.scene.Motion
	eased := left * left * (3 - 2*left)
	start, end := b.geo.centre(from), b.geo.centre(to)
	at := end.plus(start.plus(end, -1), eased)
	at.y -= 0.4 * float64(b.geo.Cell()) * math.Sin(math.Pi*eased)
	return at
}

// marker draws a piece in its cell or, if the cell is small, on a disc over it.
func (b board) marker(p piece, at point, opacity float64) {
	size := b.geo.Cell() * 9 / 10
	if least := b.view.px(MarkerSize); b.geo.Cell() < b.view.px(numberedCell+3) {
		size = least * 4 / 5
		b.disc(at, float64(least)/2+b.view.Scale, fade(ink, opacity))
		b.disc(at, float64(least)/2, fade(gold, opacity))
	}
	b.piece(p, at, size, opacity)
}
