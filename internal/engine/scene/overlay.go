package scene

import (
	"slices"

	"chessdemo/solver"
)

// An Overlay is drawn over a scene, as someone's wrong answer is over the right one.
type Overlay struct {
	Lines  []Line
	Marks  []Mark
	Pieces []Piece
	Focus  []solver.Square // if set, it takes the place of the scene's
	// Shade, if set, takes the place of the scene's. It shows what the problem gives for each square.
	Shade func(first solver.Square, cells []Cell)
}

// IsZero reports whether there are no lines, marks or pieces to draw.
func (o Overlay) IsZero() bool { return len(o.Lines)+len(o.Marks)+len(o.Pieces) == 0 }

// ShowsWrong reports whether any of it is drawn as wrong.
func (o Overlay) ShowsWrong() bool {
	return len(o.Marks) > 0 || slices.ContainsFunc(o.Lines, func(l Line) bool { return l.Kind == WrongRoute || l.Kind == Threat })
}

// Over returns a scene with the overlay on it.
func (o Overlay) Over(s Scene) Scene {
	if o.Shade != nil {
		s.Shade = o.Shade
		s.Spotlight = nil
	}
	if o.IsZero() {
		return s
	}
	s.Spotlight = nil // the squares that the overlay points out must be easy to read
	s.Lines = slices.Concat(s.Lines, o.Lines)
	s.Marks = slices.Concat(s.Marks, o.Marks)
	s.Pieces = slices.Concat(s.Pieces, o.Pieces)
	if o.Focus != nil {
		s.Focus = o.Focus
	}
	return s
}
