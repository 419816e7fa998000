package practice

import (
	"slices"

	"chessdemo/internal/engine/scene"
	"chessdemo/solver"
)

// usualDepth is a scale of distances that a small exercise does not outgrow.
const usualDepth = 6

// WithoutSpoilers returns a scene without what it tells of the steps to come.
func WithoutSpoilers(s scene.Scene) scene.Scene {
	s.Result = nil
	s.Copy = nil
	s.Solved = false
	s.Views = slices.DeleteFunc(slices.Clone(s.Views), func(v scene.View) bool { return v.LooksAhead })
	if s.Depth > 0 { // the end of the colours' scale would be the answer
		s.Depth = max(usualDepth, deepest(s))
	}
	return s
}

// deepest returns the highest level of any cell.
func deepest(s scene.Scene) int {
	var level int32
	cells := make([]scene.Cell, s.Board.Cols)
	for row := 1; row <= s.Board.Rows; row++ {
		clear(cells)
		s.Shade(solver.Square{Row: row, Col: 1}, cells)
		for _, cell := range cells {
			level = max(level, cell.Level)
		}
	}
	return int(level)
}

// WithoutDeadZones returns a scene that does not show which squares are attacked.
func WithoutDeadZones(s scene.Scene) scene.Scene {
	s.Lines = slices.DeleteFunc(slices.Clone(s.Lines), func(l scene.Line) bool { return l.Kind == scene.Attack })
	s.Describe = nil
	shade := s.Shade
	if shade == nil {
		return s
	}
	s.Shade = func(first solver.Square, cells []scene.Cell) {
		shade(first, cells)
		for i, cell := range cells {
			if cell.Fill == scene.Attacked {
				cells[i] = scene.Cell{}
			}
		}
	}
	return s
}
