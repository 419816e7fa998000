package paint

import (
	"image"
	"math"
	"strconv"

	"chessdemo/internal/problem"
	"chessdemo/solver"
)

// A View is how a board is looked at. It never changes an answer.
type View struct {
	Theme Theme
	Scale float64 // device pixels to a point, for labels and markers
	Chess bool    // row 1 at the bottom and lettered columns
	Bare  bool    // no coordinates and no legend
	Sheer bool    // leave the background transparent
	Zoom  Zoom

	Hover     solver.Square   // the square under the pointer, if any
	Highlight []solver.Square // squares to light up
}

// px converts points to device pixels.
func (v View) px(points float64) int { return int(math.Round(points * v.Scale)) }

// A Zoom is a closer look at a board. The zero Zoom fits the whole board.
type Zoom struct {
	cell int     // in pixels
	x, y float64 // the middle of the view, in squares from the board's top left
}

// Sizes, in points.
const (
	labelSize   = 12.5
	legendWidth = 54
	edge        = 10 // around everything; markers on the rim reach into it
	maxCell     = 96 // as far as zooming goes
)

// A Geometry maps squares to pixels and back. Drawing and hit-testing share it.
type Geometry struct {
	// Window is the visible part of the board.
	Window image.Rectangle

	rows, cols int
	chess      bool
	zoomed     bool
	room       image.Rectangle // what the board may cover
	origin     image.Point     // the whole board's top left corner
	// So many squares take so many pixels. squares is 1, making each cell the
	// same whole number of pixels, unless there are more squares than pixels.
	pixels, squares int
	maxCell         int
}

// Layout places a problem's board in an image of the given size.
func Layout(size image.Point, p problem.Problem, v View) Geometry {
	room := image.Rectangle{Max: size}
	if !v.Bare {
		room = room.Inset(v.px(edge))
		room.Min.X += v.px(labelSize*0.6*float64(len(strconv.Itoa(p.Rows))) + 4)
		if v.Chess {
			room.Max.Y -= v.px(labelSize + 2)
		} else {
			room.Min.Y += v.px(labelSize + 2)
		}
		if p.Mode != problem.Queens {
			room.Max.X -= v.px(legendWidth - edge)
		}
	}
	g := fit(room, p.Board, v.Zoom)
	g.chess, g.maxCell = v.Chess, v.px(maxCell)
	return g
}

func fit(room image.Rectangle, b solver.Board, z Zoom) Geometry {
	room.Max = image.Pt(max(room.Max.X, room.Min.X+1), max(room.Max.Y, room.Min.Y+1))
	g := Geometry{rows: b.Rows, cols: b.Cols, room: room, squares: 1, zoomed: z.cell > 0}
	g.pixels = max(min(room.Dx()/b.Cols, room.Dy()/b.Rows), z.cell)
	if g.pixels == 0 {
		if g.pixels, g.squares = room.Dx(), b.Cols; room.Dy()*b.Cols < room.Dx()*b.Rows {
			g.pixels, g.squares = room.Dy(), b.Rows
		}
	}
	size := image.Pt(max(g.offset(b.Cols), 1), max(g.offset(b.Rows), 1))
	place := func(low, space, extent int, middle float64) int {
		if !g.zoomed {
			return low + (space-extent)/2
		}
		return low + space/2 - min(max(int(math.Round(middle*float64(g.pixels))), 0), extent)
	}
	g.origin = image.Pt(place(room.Min.X, room.Dx(), size.X, z.x), place(room.Min.Y, room.Dy(), size.Y, z.y))
	g.Window = image.Rectangle{g.origin, g.origin.Add(size)}.Intersect(room)
	return g
}

// offset returns the pixels that some squares take.
func (g Geometry) offset(squares int) int { return squares * g.pixels / g.squares }

// Cell returns the side of a cell, which is 0 if there are more squares than pixels.
func (g Geometry) Cell() int { return g.pixels / g.squares }

// flip converts between a row and its place from the top, both counting from 1.
func (g Geometry) flip(row int) int {
	if g.chess {
		return g.rows + 1 - row
	}
	return row
}

// Rect returns the pixels of a square: at least one, and perhaps out of sight.
func (g Geometry) Rect(s solver.Square) image.Rectangle {
	corner := g.origin.Add(image.Pt(g.offset(s.Col-1), g.offset(g.flip(s.Row)-1)))
	side := max(g.Cell(), 1)
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}

func (g Geometry) centre(s solver.Square) point { return middle(g.Rect(s)) }

// Nearest returns the visible square that is nearest to a pixel.
func (g Geometry) Nearest(p image.Point) solver.Square {
	w := g.Window
	p = image.Pt(min(max(p.X, w.Min.X), w.Max.X-1), min(max(p.Y, w.Min.Y), w.Max.Y-1)).Sub(g.origin)
	return solver.Square{Row: g.flip(p.Y*g.squares/g.pixels + 1), Col: p.X*g.squares/g.pixels + 1}
}

// visible returns the lowest and the highest row and column in sight.
func (g Geometry) visible() (low, high solver.Square) {
	low, high = g.Nearest(g.Window.Min), g.Nearest(g.Window.Max)
	low.Row, high.Row = min(low.Row, high.Row), max(low.Row, high.Row)
	return low, high
}

// Zoomed returns a zoom that is closer by a factor, about a pixel that stays put.
func (g Geometry) Zoomed(about image.Point, factor float64) Zoom {
	now := float64(g.pixels) / float64(g.squares)
	cell := int(now * factor)
	if factor > 1 {
		cell = min(max(cell, g.Cell()+1), max(g.maxCell, g.Cell()))
	}
	if cell <= min(g.room.Dx()/g.cols, g.room.Dy()/g.rows) {
		return Zoom{}
	}
	return g.holding(about, about, cell)
}

// Panned returns the zoom after the board is dragged from one pixel to another.
func (g Geometry) Panned(from, to image.Point) Zoom {
	if !g.zoomed {
		return Zoom{}
	}
	return g.holding(from, to, g.Cell())
}

// holding returns the zoom with a cell size that puts at one pixel what is now at another.
func (g Geometry) holding(now, then image.Point, cell int) Zoom {
	under := now.Sub(g.origin)
	toMiddle := g.room.Min.Add(g.room.Size().Div(2)).Sub(then)
	along := func(under, toMiddle int) float64 {
		return (float64(under)+0.5)*float64(g.squares)/float64(g.pixels) + (float64(toMiddle)-0.5)/float64(cell)
	}
	return Zoom{cell, along(under.X, toMiddle.X), along(under.Y, toMiddle.Y)}
}

// Slack is how far outside the board a click still counts, so that the squares
// on the rim of a dense board are no harder to hit than the others.
func (v View) Slack() int { return v.px(edge / 2) }
