// Package paint turns scenes into images, for the screen and for export alike.
package paint

import (
	"image"
	"image/color"

	"golang.org/x/image/vector"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/solver"
)

// A Painter keeps pieces and characters rasterised at the sizes in use. Its
// zero value is ready, and it serves one goroutine.
type Painter struct {
	sprites    map[spriteKey]*image.RGBA
	glyphs     map[glyphKey]glyph
	rasteriser vector.Rasterizer
	mask       []uint8
}

// blank clears an image and returns it as a surface.
func (p *Painter) blank(img *image.RGBA, v View) surface {
	s := surface{p, img}
	if v.Sheer {
		clear(img.Pix)
	} else {
		s.fill(img.Rect, v.Theme.Background)
	}
	return s
}

// Board paints a scene over the whole of an image whose corner is at 0,0.
func (p *Painter) Board(img *image.RGBA, sc scene.Scene, v View) {
	b := board{p.blank(img, v), sc, v, Layout(img.Rect.Size(), sc.Problem, v)}
	if !b.geo.Window.In(img.Rect) {
		return // there is no room for even one pixel
	}
	if !v.Bare {
		b.coordinates()
		b.legend()
	}
	b.paint()
	b.magnifier()
}

// A board is one painting of a scene.
type board struct {
	surface
	scene scene.Scene
	view  View
	geo   Geometry
}

// A shader gives each square of a row its colour, starting from a square. The
// colours come filled in with the bare board's.
type shader func(first solver.Square, colours []color.RGBA)

func (b board) paint() {
	whole := b.surface
	b.surface = b.clipped(b.geo.Window)
	if b.scene.Problem.Mode == problem.Queens {
		b.queensGround()
		b.highlights()
		b.queens()
	} else {
		b.waveGround()
		b.highlights()
		if !b.geo.zoomed {
			b.surface = whole // a marker on the rim of a dense board reaches past it
		}
		b.knight()
	}
}

// squares fills the window with the squares' colours, a line of pixels at a
// time, and then draws the blocks.
func (b board) squares(shade shader) {
	g, theme := b.geo, b.view.Theme
	low, high := g.visible()
	// Tiny squares in full contrast would dazzle, and in an overview they would beat.
	contrast := min(float64(g.Cell())/float64(b.view.px(8)), 1)
	checks := [2]color.RGBA{mix(theme.light, theme.dark, 0.3+0.7*contrast), mix(theme.light, theme.dark, 0.3-0.3*contrast)}

	columnAt := make([]int, g.Window.Dx())
	for x := range columnAt {
		columnAt[x] = g.Nearest(g.Window.Min.Add(image.Pt(x, 0))).Col - low.Col
	}
	colours := make([]color.RGBA, high.Col-low.Col+1)
	var above []uint8
	for y, lastRow := g.Window.Min.Y, 0; y < g.Window.Max.Y; y++ {
		line := b.img.Pix[b.img.PixOffset(g.Window.Min.X, y):][:4*len(columnAt)]
		row := g.Nearest(image.Pt(0, y)).Row
		if row == lastRow {
			copy(line, above)
			continue
		}
		for i := range colours {
			colours[i] = checks[(row+low.Col+i)&1] // 1,1 is dark
		}
		shade(solver.Square{Row: row, Col: low.Col}, colours)
		for x, i := range columnAt {
			c, pixel := colours[i], line[4*x:4*x+4]
			pixel[0], pixel[1], pixel[2], pixel[3] = c.R, c.G, c.B, c.A
		}
		above, lastRow = line, row
	}
	b.blocks()
}

// blocks draws each blocked square as a piece of wall.
func (b board) blocks() {
	cell := b.geo.Cell()
	mortar, joint := mix(stone, ivory, 0.3), max(cell/28, 1)
	for _, s := range b.scene.Problem.Blocked {
		r := b.geo.Rect(s)
		if !r.Overlaps(b.geo.Window) {
			continue
		}
		b.fill(r, stone)
		for course := 0; course < 3 && cell >= b.view.px(12); course++ {
			top, bottom := r.Min.Y+course*cell/3, r.Min.Y+(course+1)*cell/3
			b.fill(image.Rect(r.Min.X, top, r.Max.X, top+joint), mortar)
			x := r.Min.X + cell/4 + course%2*cell/2
			b.fill(image.Rect(x, top, x+joint, bottom), mortar)
		}
	}
}

// each calls draw for each square in sight.
func (b board) each(draw func(solver.Square)) {
	low, high := b.geo.visible()
	for row := low.Row; row <= high.Row; row++ {
		for col := low.Col; col <= high.Col; col++ {
			draw(solver.Square{Row: row, Col: col})
		}
	}
}

// frame outlines a square, at a size that can be seen however small it is.
func (b board) frame(s solver.Square, c color.RGBA) {
	r := b.geo.Rect(s)
	b.outline(r.Inset(min(0, (r.Dx()-b.view.px(10))/2)), max(b.view.px(2), r.Dx()/16), c)
}

func (b board) highlights() {
	for _, s := range b.view.Highlight {
		b.fill(b.geo.Rect(s), fade(violet, 0.25))
		b.frame(s, violet)
	}
	if b.scene.Problem.Contains(b.view.Hover) {
		b.outline(b.geo.Rect(b.view.Hover), b.view.px(1.5), Light.Accent)
	}
}

// The magnifier shows so many squares a side, each of so many points, when the
// board's own cells are under aimableCell.
const (
	magnifierSquares = 9
	magnifierCell    = 18
	aimableCell      = 9
)

// magnifier paints the squares around the pointer again, larger, beside it.
func (b board) magnifier() {
	v, hover := b.view, b.view.Hover
	side := magnifierSquares * v.px(magnifierCell)
	if !b.scene.Problem.Contains(hover) || b.geo.Cell() >= v.px(aimableCell) {
		return
	}
	at, gap := b.geo.Rect(hover).Min, v.px(20)
	corner := at.Add(image.Pt(gap, -gap-side))
	if corner.X+side > b.img.Rect.Max.X-gap/4 {
		corner.X = at.X - gap - side
	}
	if corner.Y < gap/4 {
		corner.Y = at.Y + gap
	}
	room := image.Rectangle{corner, corner.Add(image.Pt(side, side))}
	if !room.In(b.img.Rect) {
		return
	}
	b.fill(room.Inset(-v.px(2)), Light.Accent)
	b.fill(room, v.Theme.Background)
	zoom := Zoom{v.px(magnifierCell), float64(hover.Col) - 0.5, float64(b.geo.flip(hover.Row)) - 0.5}
	b.geo = fit(room, b.scene.Problem.Board, zoom)
	b.geo.chess = v.Chess
	b.paint()
}
