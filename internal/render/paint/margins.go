package paint

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// labelled reports whether a row or a column gets a label: the multiples do, and
// so does the first if it has room.
func labelled(n, every int) bool { return n%every == 0 || (n == 1 && every > 2) }

// coordinates labels the rows on the left, and the columns on the side of row 1,
// wherever the margins have left room.
func (b board) coordinates() {
	g, f := b.geo, b.font(Regular, labelSize)
	window, area, gap := boxOf(g.Window), boxOf(g.area), b.pt(7)
	cell := float64(g.pixels) / float64(g.squares)
	low, high := g.Visible()

	every := labelEvery(cell, 1.25*f.Size)
	if every > 1 {
		every = labelEvery(cell, 2*f.Size)
	}
	fits := window.Left-gap-f.Width(strconv.Itoa(high.Row)) >= area.Left
	for row := low.Row; row <= high.Row && fits; row++ {
		y := g.centre(solver.Square{Row: row}).Y
		if labelled(row, every) && max(window.Top, area.Top+f.Size/2) <= y && y <= min(window.Bottom, area.Bottom-f.Size/2) {
			b.write(strconv.Itoa(row), Point{window.Left - gap, y}, rightAligned, f, b.Theme.Muted)
		}
	}

	y := window.Top - gap - 0.4*f.Size
	if b.Chess {
		y = window.Bottom + gap + 0.3*f.Size
	}
	widest := 0.6 * f.Size * float64(len(b.Format(i18n.ColumnName(high.Col))))
	every = labelEvery(cell, widest+gap/2)
	if every > 1 {
		every = labelEvery(cell, widest+2*gap)
	}
	fits = area.Top <= y-f.Size/2 && y+f.Size/2 <= area.Bottom
	for col := low.Col; col <= high.Col && fits; col++ {
		x := g.centre(solver.Square{Col: col}).X
		if labelled(col, every) && window.Left <= x && x <= min(window.Right, area.Right-widest/2) {
			b.write(b.Format(i18n.ColumnName(col)), Point{x, y}, centred, f, b.Theme.Muted)
		}
	}
}

// LegendWidth returns the room that a scene's legend takes right of a board that
// is laid out so. A board whose squares are numbered needs none.
func LegendWidth(s scene.Scene, g Geometry, v View) int {
	if s.Depth == 0 || g.Cell() >= v.px(numberedCell) {
		return 0
	}
	return v.px(30) + int(Font{Regular, labelSize * v.Scale}.Width(strconv.Itoa(s.Depth)))
}

// legend shows which colour stands for which distance, if there is room for it.
func (b board) legend() {
	width := LegendWidth(b.scene, b.geo, b.View)
	if width == 0 || b.geo.Window.Max.X+width > b.geo.area.Max.X {
		return
	}
	const bands = 48
	layers, f := b.scene.Depth+1, b.font(Regular, labelSize)
	height := min(float64(layers)*b.pt(24), float64(b.geo.room.Dy())*3/5)
	left, top := float64(b.geo.Window.Max.X)+b.pt(12), boxOf(b.geo.Window).Centre().Y-height/2
	shown := min(layers, bands)
	for i := range shown {
		band := Box{left, top + height*float64(i)/float64(shown), left + b.pt(10), top + height*float64(i+1)/float64(shown)}
		b.Fill(band.snapped(), 0, b.denseWave(scene.Cell{Level: int32(i * layers / shown)}, 0))
	}
	each := height / float64(layers)
	for distance, every := 0, labelEvery(each, 1.6*f.Size); distance < layers; distance += every {
		b.write(strconv.Itoa(distance), Point{left + b.pt(14), top + (float64(distance)+0.5)*each}, leftAligned, f, b.Theme.Muted)
	}
}

// overview shows where a close view lies on the whole board, in the corner
// furthest from the pieces.
func (b board) overview() {
	if !b.geo.Zoomed || b.Bare {
		return
	}
	g, window := b.geo, boxOf(b.geo.Window)
	scale := min(b.pt(76), window.Width()/4, window.Height()/4) / float64(max(g.rows, g.cols))
	half := Point{max(float64(g.cols)*scale, b.pt(4)) / 2, max(float64(g.rows)*scale, b.pt(4)) / 2}
	whole := around(b.emptiestCorner(window.inset(b.pt(12)), half), half.X, half.Y).snapped()
	b.Fill(whole.inset(-b.pt(4)), b.pt(5), Faded(b.Theme.Card, 0.94))
	b.Outline(whole.inset(-b.pt(4)), b.pt(5), 1, b.Theme.Muted)
	b.Fill(whole, 0, b.Theme.Rule)
	seen := boxOf(g.Window.Sub(g.origin))
	scale /= b.cell()
	seen = Box{whole.Left + seen.Left*scale, whole.Top + seen.Top*scale, whole.Left + seen.Right*scale, whole.Top + seen.Bottom*scale}
	seen = around(seen.Centre(), max(seen.Width()/2, b.pt(3)), max(seen.Height()/2, b.pt(3))).snapped()
	b.Fill(seen, 0, Faded(b.Theme.Accent, 0.3))
	b.Outline(seen, 0, float64(b.px(1.4)), b.Theme.Accent)
}

// emptiestCorner finds the corner of a box that is furthest from the scene's first and last
// pieces. It returns the centre of something there that extends by reach from its centre.
func (b board) emptiestCorner(within Box, reach Point) Point {
	left, right, top, bottom := within.Left+reach.X, within.Right-reach.X, within.Top+reach.Y, within.Bottom-reach.Y
	pieces := b.scene.Pieces
	if len(pieces) == 0 {
		return Point{right, bottom}
	}
	first, last := b.geo.centre(pieces[0].Square), b.geo.centre(pieces[len(pieces)-1].Square)
	clearance := func(p Point) float64 {
		return min(math.Hypot(p.X-first.X, p.Y-first.Y), math.Hypot(p.X-last.X, p.Y-last.Y))
	}
	corners := []Point{{right, bottom}, {right, top}, {left, bottom}, {left, top}}
	return slices.MaxFunc(corners, func(p, q Point) int { return cmp.Compare(clearance(p), clearance(q)) })
}

// magnifier paints the squares around the pointer again, larger, beside it.
func (b board) magnifier() {
	const squares, cell = 9, 18
	if !b.scene.Board.Contains(b.Hover) || b.geo.Cell() >= b.px(clickableCell) {
		return
	}
	side, gap := squares*b.px(cell), b.px(20)
	at, area := b.geo.Rect(b.Hover).Min, b.geo.area
	corner := at.Add(image.Pt(gap, -gap-side))
	if corner.X+side > area.Max.X-gap/4 {
		corner.X = at.X - gap - side
	}
	if corner.Y < area.Min.Y+gap/4 {
		corner.Y = at.Y + gap
	}
	room := image.Rectangle{corner, corner.Add(image.Pt(side, side))}
	if !room.In(area) {
		return
	}
	b.Fill(boxOf(room).inset(-b.pt(3)), b.pt(4), b.Theme.Accent)
	b.Fill(boxOf(room), 0, b.Theme.Page)
	b.geo.area, b.geo.room = room, room
	b.geo = b.geo.placed(Zoom{cell: b.px(cell), x: float64(b.Hover.Col) - 0.5, y: float64(b.geo.flip(b.Hover.Row)) - 0.5})
	b.paint()
}
