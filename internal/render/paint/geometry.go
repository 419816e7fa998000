package paint

import (
	"image"
	"strconv"

	"chessdemo/solver"
)

// Sizes, in points.
const (
	labelSize = 12.5
	edge      = 10 // around everything; markers on the rim reach into it
	// TabsHeight is the least room above a board with a tree beside it.
	TabsHeight = 38

	clickableCell = 9  // under this, a magnifier follows the pointer
	numberedCell  = 15 // the smallest cell that has its distance written in it
	readableCell  = 24 // a board with cells this large is not worth framing
	framedCell    = 64 // as far as framing goes
	maxCell       = 96 // as far as zooming goes
)

// A Zoom is a closer look at a board. The zero Zoom fits the whole board.
type Zoom struct {
	cell  int             // in pixels
	x, y  float64         // the middle of the view, in squares from the board's top left
	frame image.Rectangle // or else the columns and rows, from 0, to keep in sight
	exact bool            // the frame is all that is in sight, however large that makes it
}

// Framing returns the zoom that shows some squares with a little around them,
// where the whole board would show them too small.
func Framing(squares []solver.Square) Zoom {
	const margin = 3
	var frame image.Rectangle
	for _, s := range squares {
		frame = frame.Union(image.Rect(s.Col-1, s.Row-1, s.Col, s.Row).Inset(-margin))
	}
	return Zoom{frame: frame}
}

// A Geometry maps squares to pixels and back. Drawing and hit-testing share it.
type Geometry struct {
	Window image.Rectangle // the visible part of the board
	Zoomed bool

	rows, cols int
	chess      bool
	area       image.Rectangle // all that is painted
	room       image.Rectangle // what the board may cover
	zoomedRoom image.Rectangle // and what it may once it is zoomed, with all its margins
	origin     image.Point     // the whole board's top left corner
	// The scale is pixels / squares. squares is 1, making each cell the
	// same whole number of pixels, unless there are more squares than pixels.
	pixels, squares int
	maxCell         int
}

// Layout places a board in an area.
func Layout(area image.Rectangle, b solver.Board, v View) Geometry {
	g := Geometry{rows: b.Rows, cols: b.Cols, chess: v.Chess, area: area, room: area, maxCell: v.px(maxCell)}
	if !v.Bare {
		g.room = v.withinMargins(area, b)
	}
	g.room.Max = image.Pt(max(g.room.Max.X, g.room.Min.X+1), max(g.room.Max.Y, g.room.Min.Y+1))
	g.zoomedRoom = g.room
	zoom := v.Zoom
	switch {
	case zoom.exact:
		g.room, zoom = g.cropped(zoom.frame)
	case !zoom.frame.Empty():
		zoom = g.framed(zoom.frame, v)
	}
	if zoom.cell <= g.wholeCell() {
		zoom = Zoom{}
		// Where a pixel more to the cell matters, the margins give way for it.
		tight := g
		tight.room = area.Inset(v.px(2))
		tight.room.Max.X -= v.Legend
		if g.wholeCell() < v.px(4) && g.wholeCell() < tight.wholeCell() {
			g = tight
		}
	}
	return g.placed(zoom)
}

func (v View) withinMargins(area image.Rectangle, b solver.Board) image.Rectangle {
	room := area.Inset(v.px(edge))
	room.Max.X -= v.Legend
	room.Min.X += v.px(labelSize*0.6*float64(len(strconv.Itoa(b.Rows))) + 4)
	if v.Chess {
		room.Max.Y -= v.px(labelSize + 2)
	} else {
		room.Min.Y += v.px(labelSize + 2)
	}
	if v.Beside {
		room.Min.Y = area.Min.Y + v.px(TabsHeight)
	}
	return room
}

// wholeCell returns the side of a cell when the whole board is in sight.
func (g Geometry) wholeCell() int { return min(g.room.Dx()/g.cols, g.room.Dy()/g.rows) }

func (g Geometry) framed(frame image.Rectangle, v View) Zoom {
	frame = frame.Intersect(image.Rect(0, 0, g.cols, g.rows))
	if frame.Empty() || g.wholeCell() >= v.px(readableCell) {
		return Zoom{}
	}
	cell := min(g.room.Dx()/frame.Dx(), g.room.Dy()/frame.Dy(), v.px(framedCell))
	if 2*cell < 3*g.wholeCell() || cell < 2 {
		return Zoom{}
	}
	return g.centredOn(frame, cell)
}

// cropped returns the room and the zoom that show a frame and nothing else.
func (g Geometry) cropped(frame image.Rectangle) (image.Rectangle, Zoom) {
	cell := min(g.room.Dx()/frame.Dx(), g.room.Dy()/frame.Dy())
	if cell <= g.wholeCell() {
		return g.room, Zoom{}
	}
	size := frame.Size().Mul(cell)
	corner := g.room.Min.Add(g.room.Size().Sub(size).Div(2))
	return image.Rectangle{corner, corner.Add(size)}, g.centredOn(frame, cell)
}

func (g Geometry) centredOn(frame image.Rectangle, cell int) Zoom {
	middle := boxOf(frame).Centre()
	if g.chess {
		middle.Y = float64(g.rows) - middle.Y
	}
	return Zoom{cell: cell, x: middle.X, y: middle.Y}
}

func (g Geometry) placed(z Zoom) Geometry {
	g.Zoomed = z.cell > 0
	g.pixels, g.squares = max(g.wholeCell(), z.cell), 1
	if g.pixels == 0 {
		g.pixels, g.squares = g.room.Dx(), g.cols
		if g.room.Dy()*g.cols < g.room.Dx()*g.rows {
			g.pixels, g.squares = g.room.Dy(), g.rows
		}
	}
	size := image.Pt(max(g.offset(g.cols), 1), max(g.offset(g.rows), 1))
	place := func(low, space, extent int, middle float64) int {
		if extent <= space {
			return low + (space-extent)/2
		}
		// Half a pixel is rounded down, as half the space is.
		return low - min(max(int(middle*float64(g.pixels)+0.49)-space/2, 0), extent-space)
	}
	g.origin = image.Pt(place(g.room.Min.X, g.room.Dx(), size.X, z.x), place(g.room.Min.Y, g.room.Dy(), size.Y, z.y))
	g.Window = image.Rectangle{g.origin, g.origin.Add(size)}.Intersect(g.room)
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

func (g Geometry) box(s solver.Square) Box      { return boxOf(g.Rect(s)) }
func (g Geometry) centre(s solver.Square) Point { return g.box(s).Centre() }

// Nearest returns the visible square that is nearest to a pixel.
func (g Geometry) Nearest(p image.Point) solver.Square {
	w := g.Window
	p = image.Pt(min(max(p.X, w.Min.X), w.Max.X-1), min(max(p.Y, w.Min.Y), w.Max.Y-1)).Sub(g.origin)
	return solver.Square{Row: g.flip(p.Y*g.squares/g.pixels + 1), Col: p.X*g.squares/g.pixels + 1}
}

// Visible returns the lowest and the highest row and column in sight.
func (g Geometry) Visible() (low, high solver.Square) {
	low, high = g.Nearest(g.Window.Min), g.Nearest(g.Window.Max)
	low.Row, high.Row = min(low.Row, high.Row), max(low.Row, high.Row)
	return low, high
}

// InSight returns the zoom that shows the same squares in an area of any size.
func (g Geometry) InSight() Zoom {
	if !g.Zoomed {
		return Zoom{}
	}
	return Showing(g.Visible())
}

// Showing returns the zoom that shows just the rows and columns from one square to another.
func Showing(low, high solver.Square) Zoom {
	return Zoom{frame: image.Rect(low.Col-1, low.Row-1, high.Col, high.Row), exact: true}
}

// Scaled returns a zoom that is closer by a factor, about a pixel that stays put.
func (g Geometry) Scaled(about image.Point, factor float64) Zoom {
	cell := int(float64(g.pixels) / float64(g.squares) * factor)
	if factor > 1 {
		cell = min(max(cell, g.Cell()+1), max(g.maxCell, g.Cell()))
	}
	if cell <= g.wholeCell() {
		return Zoom{}
	}
	return g.zoomMoving(about, about, cell)
}

// Panned returns the zoom after the board is dragged from one pixel to another.
func (g Geometry) Panned(from, to image.Point) Zoom {
	if !g.Zoomed {
		return Zoom{}
	}
	return g.zoomMoving(from, to, g.Cell())
}

// Revealing returns the zoom after the least pan that brings a square into sight.
func (g Geometry) Revealing(s solver.Square) Zoom {
	r, w := g.Rect(s), g.Window
	shift := image.Pt(max(w.Min.X-r.Min.X, 0)+min(w.Max.X-r.Max.X, 0), max(w.Min.Y-r.Min.Y, 0)+min(w.Max.Y-r.Max.Y, 0))
	return g.Panned(w.Min, w.Min.Add(shift))
}

// zoomMoving returns the zoom with the given cell size that moves what is at pixel now to pixel then.
func (g Geometry) zoomMoving(now, then image.Point, cell int) Zoom {
	under := now.Sub(g.origin)
	toMiddle := g.zoomedRoom.Min.Add(g.zoomedRoom.Size().Div(2)).Sub(then)
	along := func(under, toMiddle int) float64 {
		return (float64(under)+0.5)*float64(g.squares)/float64(g.pixels) + (float64(toMiddle)-0.5)/float64(cell)
	}
	return Zoom{cell: cell, x: along(under.X, toMiddle.X), y: along(under.Y, toMiddle.Y)}
}

// Slack is how far outside the board a click still counts, so that the squares
// on the rim of a dense board are no harder to hit than the others.
func (v View) Slack() int { return v.px(edge / 2) }
