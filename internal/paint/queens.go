package paint

import (
	"image/color"

	"chessdemo/internal/scene"
	"chessdemo/solver"
	"chessdemo/solver/queens"
)

// ghost is the opacity that an erased queen keeps until the next step.
const ghost = 0.22

// queensGround paints the squares with their dead zones, which are tinted and
// dotted. A solution has none: every square would be dead.
func (b board) queensGround() {
	if b.scene.Queens.Step.Kind == queens.Solved {
		b.squares(func(solver.Square, []color.RGBA) {})
		return
	}
	zones := b.scene.DeadZones()
	dead := func(s solver.Square) bool { return zones[s.Row-1]>>(s.Col-1)&1 != 0 }
	b.squares(func(s solver.Square, colours []color.RGBA) {
		for i := range colours {
			if dead(solver.Square{Row: s.Row, Col: s.Col + i}) {
				colours[i] = mix(colours[i], deadRed, 0.33)
			}
		}
	})
	b.each(func(s solver.Square) {
		if dead(s) {
			b.piece(deadDot, b.geo.centre(s), max(b.geo.Cell()/8, 2)+b.geo.Cell()%2, 1)
		}
	})
}

// queens paints the pieces, and the step that the search has just taken.
func (b board) queens() {
	step, standing := b.scene.Queens.Step, b.scene.Standing()
	cell := float64(b.geo.Cell())
	stroke := max(cell/14, 1.5)

	for _, pair := range b.scene.Conflicts() {
		b.line(b.geo.centre(pair[0]), b.geo.centre(pair[1]), stroke, red)
		b.frame(pair[0], red)
		b.frame(pair[1], red)
	}
	at := b.geo.centre(step.Square)
	switch {
	case step.Kind == queens.Try && step.Safe:
		b.frame(step.Square, green)
		b.tick(at, cell/5, 1.3*stroke, green)
	case step.Kind == queens.Try:
		if attacker, ok := scene.Attacker(standing, step.Square); ok {
			b.line(b.geo.centre(attacker), at, stroke, red)
		}
		b.frame(step.Square, red)
		b.disc(at, cell*0.3, ivory)
		b.cross(at, cell/7, 1.2*stroke, red)
	case step.Kind == queens.Place:
		b.frame(step.Square, green)
	case step.Kind == queens.Erase:
		b.frame(step.Square, stone)
		b.queen(step.Square, queenPiece, ghost+(1-ghost)*b.scene.Motion)
	}

	for i, s := range standing {
		switch {
		case i < len(b.scene.Problem.Pinned):
			b.queen(s, pinnedPiece, 1)
			b.pin(s)
		case step.Kind == queens.Place && s == step.Square:
			b.queen(s, queenPiece, 1-b.scene.Motion)
		default:
			b.queen(s, queenPiece, 1)
		}
	}
}

// queen paints a piece, or a dot where a piece would be a smudge.
func (b board) queen(s solver.Square, p piece, opacity float64) {
	if cell := b.geo.Cell(); cell >= 12 {
		if p == queenPiece && cell < 30 { // its lines would be too fine to set it off
			p.body = ink
		}
		b.piece(p, b.geo.centre(s), cell*9/10, opacity)
	} else {
		b.disc(b.geo.centre(s), max(0.42*float64(cell), 1.3*b.view.Scale), fade(ink, opacity))
	}
}

// pin sticks a pin through a queen, so that colour is not all that marks it.
func (b board) pin(s solver.Square) {
	cell := float64(b.geo.Cell())
	centre := b.geo.centre(s)
	head := centre.plus(point{0.36, 0.1}, cell)
	b.line(head, centre.plus(point{0.08, 0.3}, cell), max(cell/26, 1), ink)
	b.disc(head, cell*0.105, ink)
	b.disc(head, cell*0.075, Dark.Accent)
}
