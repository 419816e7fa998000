package gui

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/solver/queens"
)

// A gallery shows a solution's rotations and, under each, its mirror image.
type gallery struct {
	w       *window
	content *fyne.Container
	caption *widget.Label
	grid    *fyne.Container

	images [8]queens.Solution // the first is the solution itself
	chess  bool               // the view that they were painted in
}

func newGallery(w *window) *gallery {
	g := &gallery{w: w, caption: small(paragraph()), grid: container.NewGridWithColumns(4)}
	for i := range g.images {
		shown := func() scene.Scene {
			return scene.OfSolution(problem.Problem{Board: problem.SquareBoard(max(len(g.images[i]), 1))}, g.images[i])
		}
		thumbnail := newPicture(w, fyne.NewSquareSize(48), func(img *image.RGBA, v paint.View) {
			v.Bare = true
			w.painter.Board(img, shown(), v)
		})
		thumbnail.onHover = func(_ image.Point, inside bool) {
			if w.board.light(nil); inside {
				w.board.light(shown().Standing())
			}
		}
		g.grid.Add(thumbnail)
	}
	g.content = tight(g.caption, inset(2, 4, g.grid))
	return g
}

// show takes the solution on the board, or nil. Pins and blocks leave no symmetry to show.
func (g *gallery) show(p problem.Problem, solution queens.Solution) {
	if !p.Plain() || p.Constructed() {
		solution = nil
	}
	if !slices.Equal(solution, g.images[0]) || g.chess != g.w.looks.Chess {
		g.images, g.chess = solution.Symmetries(), g.w.looks.Chess
		g.grid.Refresh()
	}
	different := map[string]bool{}
	for _, s := range g.images {
		different[s.String()] = true
	}
	setVisible(g.content, solution != nil)
	g.w.write(g.caption, text.New("variations.symmetries").Int("Different", len(different)))
}
