package gui

import (
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
	"chessdemo/solver"
)

// This file holds what the mouse and the keys do in the board area.

// readOnly reports whether a click only points at a square, and leaves the problem as it is.
func (w *window) readOnly() bool {
	return w.watching() || w.presenting && w.tab().Activity() != puzzle.Practise
}

// pressSquare passes a press of the mouse button to the open tab.
func (a *boardArea) pressSquare(at solver.Square, near func(solver.Square) bool, pannable bool) workspace.Stroke {
	a.cursor = solver.Square{}
	if a.w.readOnly() {
		return workspace.Stroke{Release: func() {
			a.cursor = at
			a.w.Changed()
		}}
	}
	return a.w.tab().Press(at, near, pannable)
}

// pressExactly presses a square that was not chosen with the mouse, so no nearby piece counts.
func (a *boardArea) pressExactly(at solver.Square) workspace.Stroke {
	return a.pressSquare(at, func(piece solver.Square) bool { return piece == at }, false)
}

// tapPanel follows a click in the panel.
func (a *boardArea) tapPanel(target paint.Target) {
	tab := a.w.tab()
	switch param := tab.Answer().ChartParam; {
	case target.Bar && param != nil:
		tab.Change(tab.Problem().WithNumber(param, target.X))
	case tab.Deciding() && len(target.Squares) == 1:
		a.pressExactly(target.Squares[0]).Release()
	case target.Node != nil:
		tab.Visit(*target.Node)
	}
}

func (a *boardArea) pointerMoved() {
	if !a.w.presenting && a.hoveredBoard().Hovered() != (solver.Square{}) {
		a.cursor = solver.Square{}
	}
	if a.pointed() != a.boards[0].State.Hover {
		a.w.Changed()
	}
}

// resetCursor hides the cursor and cancels any drag, as when another problem is shown.
func (a *boardArea) resetCursor() {
	a.cursor = solver.Square{}
	a.boards[0].CancelDrag()
	a.boards[1].CancelDrag()
}

// moveCursor moves the cursor by some squares on the screen. If it is hidden, it only appears.
func (a *boardArea) moveCursor(down, right int) {
	p, g := a.w.tab().Problem(), a.boards[0].Geometry()
	if a.w.Chess {
		down = -down // row 1 is at the bottom
	}
	if at := a.pointed(); p.Contains(at) {
		a.cursor = solver.Square{Row: min(max(at.Row+down, 1), p.Rows), Col: min(max(at.Col+right, 1), p.Cols)}
	} else {
		a.cursor = g.Nearest(g.Window.Min)
		a.w.tab().Notify(i18n.New("window.cursorHint").Str("Click", clickKeys.String()).Str("Block", blockKeys.String()))
	}
	if !g.Rect(a.cursor).In(g.Window) {
		a.setZoom(g.Revealing(a.cursor))
	}
}

// clickCursor presses and releases the square under the cursor. If that is hidden, it only appears.
func (a *boardArea) clickCursor(press func(solver.Square) workspace.Stroke) {
	if at := a.pointed(); a.w.tab().Problem().Contains(at) {
		press(at).Release()
		a.cursor = at
	} else {
		a.moveCursor(0, 0)
	}
}

func (a *boardArea) setZoom(zoom paint.Zoom) {
	a.w.tab().Zoom = zoom
	a.boards[0].State.Zoom = zoom
	a.w.tab().SetSight(a.boards[0].Geometry().Visible())
	a.w.Changed()
}

// zoomBy zooms about the square that is pointed at, or else about the middle.
func (a *boardArea) zoomBy(factor float64) {
	g := a.boards[0].Geometry()
	about := g.Window
	if at := a.pointed(); at != (solver.Square{}) {
		about = g.Rect(at)
	}
	a.setZoom(g.Scaled(about.Min.Add(about.Size().Div(2)), factor))
}

// toggleFit switches between the whole board and the part of it that matters.
func (a *boardArea) toggleFit() {
	if a.boards[0].Geometry().Zoomed {
		a.setZoom(paint.Zoom{})
	} else {
		a.w.tab().FrameView()
	}
}
