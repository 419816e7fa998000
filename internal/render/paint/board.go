package paint

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strconv"

	"chessdemo/internal/engine/scene"
	"chessdemo/solver"
)

// Board paints a scene's board over the whole of an area.
func Board(c Canvas, area image.Rectangle, s scene.Scene, v View) {
	b := board{pen: newPen(c, area, v), scene: s, geo: Layout(area, s.Board, v)}
	if !b.geo.Window.In(area) {
		return // there is no room for even one pixel
	}
	if !v.Bare {
		b.rowBand()
		b.coordinates()
		b.legend()
	}
	b.paint()
	b.overview()
	b.magnifier()
}

// Thumbnail paints a small board without margins, in a frame that shows in print,
// and returns where it lies.
func Thumbnail(c Canvas, area image.Rectangle, s scene.Scene, v View) Box {
	v.Bare = true
	width := max(v.px(1), 1)
	Board(c, area.Inset(width), s, v)
	c.Clip(area)
	box := boxOf(Layout(area.Inset(width), s.Board, v).Window)
	c.Outline(box.inset(-float64(width)), 0, float64(width), mix(v.Theme.Rule, v.Theme.Muted, 0.6))
	return box
}

// A board holds the state for painting one scene.
type board struct {
	pen
	scene scene.Scene
	geo   Geometry
	lit   map[solver.Square]bool // the scene's Spotlight, while tiles are painted
}

// How much of its colour is left to what lies outside a scene's Spotlight.
const (
	fadedShading = 0.3
	fadedNumber  = 0.42
)

// spotlight returns the squares of the scene's Spotlight that are in sight.
func (b board) spotlight() map[solver.Square]bool {
	lit := map[solver.Square]bool{}
	low, high := b.geo.Visible()
	for _, s := range b.scene.Spotlight {
		if low.Row <= s.Row && s.Row <= high.Row && low.Col <= s.Col && s.Col <= high.Col {
			lit[s] = true
		}
	}
	return lit
}

// faded reports whether a square lies outside the scene's Spotlight.
func (b board) faded(s solver.Square) bool { return b.scene.Spotlight != nil && !b.lit[s] }

func (b board) cell() float64 { return float64(b.geo.Cell()) }

// hasTiles reports whether the squares are large enough for tiles with numbers.
func (b board) hasTiles() bool { return b.geo.Cell() >= b.px(numberedCell) }

func (b board) paint() {
	b.Clip(b.geo.area)
	if b.scene.Solved {
		b.Fill(boxOf(b.geo.Window).inset(-b.pt(4)), b.pt(6), b.Theme.Good)
	} else {
		b.Outline(boxOf(b.geo.Window).inset(-1), 0, 2, mix(b.Theme.Rule, b.Theme.Muted, 0.2)) // the squares cover its inner half
	}
	b.Clip(b.geo.Window)
	b.Squares(b.geo, b.colours())
	if b.hasTiles() {
		b.lit = b.spotlight()
		b.eachCell(b.tile)
		b.bricks()
		b.parents()
	}
	b.highlights()
	b.lines()
	if b.hasTiles() {
		b.eachCell(b.number)
	}
	b.currentRow()
	b.cut()
	if !b.geo.Zoomed {
		b.Clip(b.geo.area) // a marker on the rim of a dense board reaches past it
	}
	b.marks()
	b.pieces()
	b.badges()
	b.Clip(b.geo.area)
}

// blocksIn returns the blocked squares of a row, from a square on.
func (b board) blocksIn(first solver.Square, count int) []solver.Square {
	all := b.scene.Board.Blocked
	find := func(col int) int {
		i, _ := slices.BinarySearchFunc(all, col, func(s solver.Square, col int) int { return cmp.Or(s.Row-first.Row, s.Col-col) })
		return i
	}
	return all[find(first.Col):find(first.Col+count)]
}

// colours returns what gives each square of a row its flat colour. On a dense
// board that is all the shading there is.
func (b board) colours() func(solver.Square, []color.NRGBA) {
	p := &palette{tints: b.tints(), waiting: b.Theme.Text}
	if !b.hasTiles() && !b.drawsTrail() { // either of those has the colours of the levels itself
		p.levels, p.shift = b.levelColours()
	}
	var cells []scene.Cell
	return func(first solver.Square, colours []color.NRGBA) {
		cells = b.shaded(cells, first, len(colours))
		p.colour(colours, cells, first.Row+first.Col)
		for _, block := range b.blocksIn(first, len(colours)) {
			colours[block.Col-first.Col] = b.Theme.stone
		}
	}
}

// A palette holds the flat colours of a board's squares.
type palette struct {
	tints   tints
	levels  [][2]color.NRGBA // forward and backward, for every 2^shift levels; nil if waves are not shown
	shift   uint8
	waiting color.NRGBA
}

// deepLevel is a level that only a depth-first search comes to with squares still
// waiting, in such numbers that darkening them would hide everything.
const deepLevel = 1 << 11

// colour gives some cells their colours. The first is dark if parity is even. It sees
// up to a million cells in each frame, so it keeps to locals.
func (p *palette) colour(colours []color.NRGBA, cells []scene.Cell, parity int) {
	levels := p.levels
	shift := p.shift % 32 // which spares a check for each cell
	colours = colours[:len(cells)]
	for i, cell := range cells {
		switch {
		case levels == nil || (cell.Fill != scene.Reached && cell.Fill != scene.Backward):
			colours[i] = p.tints[cell.Fill][(parity+i)&1]
		case cell.Waiting && cell.Level < deepLevel:
			colours[i] = p.waiting
		case cell.Fill == scene.Reached:
			colours[i] = levels[cell.Level>>shift][0]
		default:
			colours[i] = levels[cell.Level>>shift][1]
		}
	}
}

// tints holds the colours of a dark and a light square, for each fill.
type tints [scene.InSolution + 1][2]color.NRGBA

func (b board) tints() (all tints) {
	t := b.Theme
	// Tiny squares in full contrast would dazzle, and in an overview they would form moiré patterns.
	contrast := min(b.cell()/b.pt(8), 1)
	checks := [2]color.NRGBA{mix(t.light, t.dark, 0.4+0.6*contrast), mix(t.light, t.dark, 0.4-0.4*contrast)}
	if b.drawsTrail() && !b.hasTiles() {
		checks = [2]color.NRGBA{mix(ink, white, 0.05), ink} // the levels' colours are light
	}
	for i, check := range checks {
		for fill := range all {
			all[fill][i] = check
		}
		all[scene.Attacked][i] = mix(mix(check, checks[0], 0.3), t.Bad, 0.3+t.dim/2) // unlike both checks, in greyscale too
		all[scene.Scored][i] = mix(check, t.Accent, 0.12)
		all[scene.FromFirst][i] = mix(check, t.Accent, 0.26)
		all[scene.FromSecond][i] = mix(check, gold, 0.42)
		all[scene.InSolution][i] = mix(t.light, t.Good, 0.38)
		if !b.hasTiles() {
			all[scene.Missed][i] = t.Bad
			all[scene.Choice][i] = t.Accent
		}
	}
	return all
}

// levelColours returns the colours of a forward and a backward wave, for every 2^shift levels.
func (b board) levelColours() (levels [][2]color.NRGBA, shift uint8) {
	for b.scene.Depth>>shift > 1024 {
		shift++
	}
	levels = make([][2]color.NRGBA, b.scene.Depth>>shift+1)
	for i := range levels {
		// Neighbours far from the start have all but the same colour, so every other
		// layer is a little darker wherever the squares are large enough to aim at.
		var shade float64
		if i%2 == 1 && b.geo.Cell() >= b.px(clickableCell) {
			shade = 0.07
		}
		for side, fill := range [...]scene.Fill{scene.Reached, scene.Backward} {
			levels[i][side] = b.denseWave(scene.Cell{Fill: fill, Level: int32(i << shift)}, shade)
		}
	}
	return levels, shift
}

// denseWave returns a level's colour on a board without tiles. A Spotlight fades all of those, since its line covers its squares.
func (b board) denseWave(cell scene.Cell, shade float64) color.NRGBA {
	colour := mix(b.Theme.wave(cell, b.scene.Depth), ink, shade)
	if b.scene.Spotlight != nil {
		return mix(b.Theme.light, colour, 0.5)
	}
	return colour
}

// shaded returns the cells of part of a row, in a buffer that it reuses.
func (b board) shaded(buffer []scene.Cell, first solver.Square, count int) []scene.Cell {
	cells := slices.Grow(buffer[:0], count)[:count]
	clear(cells)
	if b.scene.Shade != nil {
		b.scene.Shade(first, cells)
	}
	return cells
}

// eachCell calls draw for each shaded square in sight.
func (b board) eachCell(draw func(solver.Square, scene.Cell)) {
	low, high := b.geo.Visible()
	var cells []scene.Cell
	for row := low.Row; row <= high.Row; row++ {
		cells = b.shaded(cells, solver.Square{Row: row, Col: low.Col}, high.Col-low.Col+1)
		for i, cell := range cells {
			if cell.Fill != scene.Unshaded {
				draw(solver.Square{Row: row, Col: low.Col + i}, cell)
			}
		}
	}
}

// tile colours a square that a wave has reached. One that is waiting has an outline.
func (b board) tile(s solver.Square, cell scene.Cell) {
	box := b.geo.box(s).inset(max(1, float64(b.geo.Cell()/22)))
	radius := b.cell() / 9
	switch cell.Fill {
	case scene.Reached, scene.Backward:
		if b.faded(s) {
			b.Fill(box, radius, Faded(b.Theme.wave(cell, b.scene.Depth), fadedShading))
		} else {
			b.waveTile(box, radius, cell, b.scene.Depth)
		}
	case scene.Choice:
		b.disc(box.Centre(), 0.3*b.cell(), b.Theme.Card)
		b.ring(box.Centre(), 0.3*b.cell(), max(b.cell()/24, 1), b.Theme.Accent)
	case scene.Missed:
		b.Fill(box, radius, Faded(b.Theme.Bad, 0.16))
		b.Outline(box, radius, max(b.cell()/22, 1.5), b.Theme.Bad)
		b.write("!", box.Centre(), centred, Font{Bold, b.cell() / 2}, b.Theme.Bad)
	}
}

func (p pen) waveTile(box Box, radius float64, cell scene.Cell, depth int) {
	p.Fill(box, radius, p.Theme.wave(cell, depth))
	if cell.Waiting {
		p.Outline(box, radius, min(max(box.Height()/18, 1), p.pt(1.6)), p.Theme.Text)
	}
}

// number writes a square's distance or score, unless a piece hides it.
func (b board) number(s solver.Square, cell scene.Cell) {
	colour, largest := ink, b.scene.Depth
	switch cell.Fill {
	case scene.Reached, scene.Backward:
		if b.faded(s) {
			colour = Faded(b.Theme.Text, fadedNumber)
		}
	case scene.Scored, scene.Choice:
		colour = b.Theme.Text
		largest = int(cell.Level)
	default:
		return
	}
	size := min(max(b.cell()*0.36, min(b.cell()*0.6, b.pt(13))), b.cell()*1.35/float64(len(strconv.Itoa(largest))))
	if size < b.pt(7) || slices.ContainsFunc(b.scene.Pieces, func(p scene.Piece) bool { return p.Square == s }) {
		return
	}
	b.write(strconv.Itoa(int(cell.Level)), b.geo.centre(s), centred, Font{Bold, size}, colour)
}

// bricks makes each blocked square a piece of wall.
func (b board) bricks() {
	cell := b.geo.Cell()
	mortar, joint := mix(b.Theme.stone, white, 0.22), max(cell/30, 1)
	low, high := b.geo.Visible()
	for row := low.Row; row <= high.Row; row++ {
		for _, s := range b.blocksIn(solver.Square{Row: row, Col: low.Col}, high.Col-low.Col+1) {
			r := b.geo.Rect(s)
			for layer := range 3 {
				top, bottom := r.Min.Y+layer*cell/3, r.Min.Y+(layer+1)*cell/3
				x := r.Min.X + cell/4 + layer%2*cell/2
				b.Fill(boxOf(image.Rect(r.Min.X, top, r.Max.X, top+joint)), 0, mortar)
				b.Fill(boxOf(image.Rect(x, top, x+joint, bottom)), 0, mortar)
			}
		}
	}
}

// rowBox returns the row that is being worked on, from one edge of the window to the other.
func (g Geometry) rowBox(row int) Box {
	box := g.box(solver.Square{Row: row, Col: 1})
	box.Left, box.Right = float64(g.Window.Min.X), float64(g.Window.Max.X)
	return box
}

func (b board) currentRow() {
	if b.scene.Row != 0 {
		box := b.geo.rowBox(b.scene.Row)
		b.Outline(box.inset(min(0, (box.Height()-b.pt(4))/2)), 0, min(float64(b.px(2)), max(b.cell()/10, 1)), b.Theme.Accent)
	}
}

// cut draws a bold line between the scene's Cut row and the next.
func (b board) cut() {
	if b.scene.Cut == 0 {
		return
	}
	box := b.geo.rowBox(b.scene.Cut)
	y := (box.Centre().Y + b.geo.rowBox(b.scene.Cut+1).Centre().Y) / 2
	reach := max(b.cell()/24, b.pt(1.2))
	b.Fill(Box{box.Left, y - reach, box.Right, y + reach}, 0, b.Theme.Text)
}

// rowBand leads the eye from the current row to the tree beside it.
func (b board) rowBand() {
	if b.scene.Row != 0 && b.Beside && !b.geo.Zoomed {
		b.band(b.geo.rowBox(b.scene.Row), float64(b.geo.area.Max.X))
	}
}

func (p pen) band(row Box, right float64) {
	row.Right = right
	p.Fill(row, 0, Faded(p.Theme.Accent, 0.09))
}

// frame outlines a square, at a size that can be seen however small it is.
func (b board) frame(s solver.Square, width float64, c color.NRGBA) {
	box := b.geo.box(s)
	b.Outline(box.inset(min(0, (box.Width()-b.pt(10))/2)), b.cell()/8, width, c)
}

func (b board) highlights() {
	for _, s := range b.Highlight {
		b.Fill(b.geo.box(s), b.cell()/8, Faded(violet, 0.22))
		b.frame(s, b.pt(2), violet)
	}
	if b.scene.Board.Contains(b.Hover) {
		b.frame(b.Hover, b.pt(2), Faded(b.Theme.Accent, 0.8))
	}
}
