package paint

import (
	"image/color"
	"math"
	"slices"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

const (
	// MarkerSize is the least size of a knight or a flag, in points.
	MarkerSize = 22
	// arrowCell is the smallest cell, in points, that has an arrow to its parent.
	arrowCell = 28
	// maxDrawnMoves is how many moves of a line are drawn. A longer one cuts corners.
	maxDrawnMoves = 6000
	ghost         = 0.25 // the opacity of a piece that has left
)

// parents draws a faint arrow from each square to its parent.
func (b board) parents() {
	if b.scene.Parent == nil || b.geo.Cell() < b.px(arrowCell) {
		return
	}
	colour := Faded(mix(b.Theme.Muted, ink, 2*b.Theme.dim), 0.75)
	if b.scene.Result != nil {
		colour = Faded(colour, 0.45) // the answer comes first
	}
	if b.scene.Spotlight != nil {
		colour = Faded(colour, 0.5)
	}
	b.eachCell(func(s solver.Square, _ scene.Cell) {
		if parent := b.scene.Parent(s); parent.Row != 0 {
			b.arrow(b.geo.centre(s), b.geo.centre(parent), 0.29*b.cell(), max(b.cell()/56, 1), max(b.cell()/9, b.pt(5)), colour)
		}
	})
}

func (b board) lines() {
	// Many lines between small squares would be a mesh.
	attack := Faded(b.Theme.Muted, 0.16+0.2*min(b.cell()/b.pt(50), 1))
	for _, line := range b.scene.Lines {
		first, last := b.geo.centre(line.Squares[0]), b.geo.centre(line.Squares[len(line.Squares)-1])
		switch line.Kind {
		case scene.Attack:
			along, _ := first.toward(last)
			toEdge := b.cell() / 2 / max(math.Abs(along.X), math.Abs(along.Y), 0.5)
			b.Line(first.plus(along, -toEdge), last.plus(along, toEdge), max(b.cell()/64, 1), attack)
		case scene.Threat:
			b.Line(first, last, max(b.cell()/17, b.pt(1.5)), b.Theme.Bad)
		case scene.Chain:
			b.moves(line.Squares, b.Theme.onTiles())
		case scene.Route:
			b.moves(line.Squares, orange)
		case scene.WrongRoute:
			b.moves(line.Squares, Light.Bad)
		case scene.Trail:
			b.trail(line.Squares)
		}
	}
	if b.scene.Parent != nil && b.scene.Board.Contains(b.Hover) && !b.onRoute(b.Hover) {
		var chain []solver.Square
		for s := b.Hover; s.Row != 0 && len(chain) < maxDrawnMoves; s = b.scene.Parent(s) {
			chain = append(chain, s)
		}
		b.moves(chain, violet)
	}
}

// onRoute reports whether the path that is shown passes a square. Drawing that square's way back would hide the path.
func (b board) onRoute(s solver.Square) bool {
	return slices.ContainsFunc(b.scene.Lines, func(line scene.Line) bool {
		return line.Kind == scene.Route && slices.Contains(line.Squares, s)
	})
}

// moves joins squares with arrows if there is room for their heads, and else with a line.
func (b board) moves(squares []solver.Square, c color.NRGBA) {
	every, thin := 1+len(squares)/maxDrawnMoves, b.pt(2)
	if !b.hasTiles() && len(squares) > 2*max(b.geo.rows, b.geo.cols) { // a line that winds about would hide the board
		thin = max(b.cell()/5, 0.6)
	}
	for i := every; i < len(squares); i += every {
		from, to := b.geo.centre(squares[i-every]), b.geo.centre(squares[i])
		if b.hasTiles() {
			width := max(b.cell()/16, b.pt(2))
			if b.Bare { // with no numbers to hide, and seen small
				width = max(width, b.cell()/8)
			}
			b.arrow(from, to, 0.27*b.cell(), width, 3.6*width, c)
		} else {
			b.Line(from, to, thin, c)
		}
	}
}

func (b board) marks() {
	t, cell := b.Theme, b.cell()
	stroke := max(cell/20, b.pt(1.5))
	for _, mark := range b.scene.Marks {
		at := b.geo.centre(mark.Square)
		switch mark.Kind {
		case scene.Current:
			b.frame(mark.Square, max(cell/13, b.pt(2)), t.onTiles())
		case scene.Safe:
			b.disc(at, max(0.28*cell, b.pt(7)), t.Good)
			b.tick(at, max(cell/8, b.pt(3)), stroke, t.OnAccent)
		case scene.Refused:
			b.disc(at, max(0.28*cell, b.pt(7)), t.Bad)
			b.cross(at, max(cell/9.5, b.pt(2.5)), stroke, t.OnAccent)
		case scene.Wrong:
			b.frame(mark.Square, max(cell/16, b.pt(2)), t.Bad)
		}
	}
}

// badges writes what the marks have to say, over any piece.
func (b board) badges() {
	for _, mark := range b.scene.Marks {
		switch {
		case mark.Kind == scene.Seen:
			b.seen(mark.Square)
		case mark.Label != "" && b.hasTiles():
			at := b.geo.centre(mark.Square).plus(Point{0.22, -0.3}, b.cell())
			b.badge(mark.Label, at, max(b.cell()/4, b.pt(9)), b.Theme.Bad, b.Theme.OnAccent)
		}
	}
}

func (b board) seen(s solver.Square) {
	at := b.geo.centre(s)
	if b.geo.Cell() >= b.px(40) {
		b.badge(b.Format(i18n.New("board.seen")), at.plus(Point{0, 0.32}, b.cell()), max(b.cell()/6, b.pt(9)), ink, white)
	} else if b.hasTiles() {
		b.cross(at.plus(Point{0.28, -0.28}, b.cell()), b.cell()/11, b.pt(1.5), ink)
	}
}

// badge writes a word on a pill.
func (p pen) badge(text string, centre Point, size float64, background, colour color.NRGBA) {
	f := Font{Bold, size}
	p.Fill(around(centre, f.Width(text)/2+0.45*size, 0.68*size), size, background)
	p.write(text, centre, centred, f, colour)
}

func (b board) pieces() {
	for _, piece := range b.scene.Pieces {
		opacity := [...]float64{
			scene.Standing: 1, scene.Arriving: 1 - b.scene.Motion,
			scene.Leaving: ghost + (1-ghost)*b.scene.Motion, scene.Ghost: 1.6 * ghost,
		}[piece.Transition]
		at := b.position(piece)
		switch piece.Shape {
		case scene.Queen:
			b.queen(Sprite{"assets/queen.svg", b.Theme.piece, b.Theme.pieceLines}, at, opacity)
		case scene.PinnedQueen:
			b.queen(Sprite{"assets/queen.svg", gold, ink}, at, opacity)
			b.pin(at)
		case scene.Knight:
			b.marker(Sprite{"assets/knight.svg", ink, white}, at, opacity)
		case scene.Flag:
			b.marker(Sprite{"assets/flag.svg", white, ink}, at, opacity)
		}
	}
}

// position returns where a piece is, which may be on its way.
func (b board) position(piece scene.Piece) Point {
	if len(piece.Route) < 2 || b.scene.Motion == 0 {
		return b.geo.centre(piece.Square)
	}
	move, share := math.Modf((1 - b.scene.Motion) * float64(len(piece.Route)-1))
	from, to := b.geo.centre(piece.Route[int(move)]), b.geo.centre(piece.Route[min(int(move)+1, len(piece.Route)-1)])
	eased := share * share * (3 - 2*share)
	at := from.plus(to.plus(from, -1), eased)
	at.Y -= 0.3 * b.cell() * math.Sin(math.Pi*eased)
	return at
}

// queen paints a piece, or a dot where a piece would be a smudge.
func (b board) queen(s Sprite, at Point, opacity float64) {
	if b.geo.Cell() >= 12 {
		b.Sprite(s, at, b.geo.Cell()*86/100, opacity)
	} else {
		b.disc(at, max(0.42*b.cell(), b.pt(1.3)), Faded(s.body, opacity))
	}
}

// pin sticks a pin through a queen, so that colour is not all that marks it.
func (b board) pin(queen Point) {
	cell := b.cell()
	head := queen.plus(Point{0.36, 0.1}, cell)
	b.Line(head, queen.plus(Point{0.08, 0.3}, cell), max(cell/26, 1), ink)
	b.disc(head, cell*0.105, ink)
	b.disc(head, cell*0.075, Dark.Accent)
}

// marker draws a piece in its cell or, if the cell is small, on a disc over it.
func (b board) marker(s Sprite, at Point, opacity float64) {
	size := b.geo.Cell() * 84 / 100
	if b.geo.Cell() < b.px(numberedCell+3) {
		size = b.px(MarkerSize * 0.8)
		opacity = max(opacity, 0.7)
		b.disc(at, b.pt(MarkerSize/2+1), Faded(ink, opacity))
		b.disc(at, b.pt(MarkerSize/2), Faded(gold, opacity))
	}
	b.Sprite(s, at, size, opacity)
}
