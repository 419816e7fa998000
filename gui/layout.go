package gui

import (
	"chessdemo/gui/internal/board"
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
)

// layout places everything in the window. The widths depend only on the window's size,
// so the board stays where it is whatever the texts say.
func (w *window) layout(ui *widgets.Layout, area widgets.Box) {
	var top widgets.Box
	if w.presenting {
		ui.Place(w.backdrop, area)
		top = area.CutTop(widgets.RowHeight + 2*6)
	} else {
		top = area.CutTop(topBarHeight)
		w.layoutWarning(ui, &area)
	}
	ui.Fill(widgets.LineColour, 0, widgets.Box{Y: top.Height - 1, Width: top.Width, Height: 1})
	switch {
	case w.watching():
		w.topBar.layout(ui, top)
		w.layoutSearch(ui, area)
	case w.judging:
		w.topBar.layout(ui, top)
		w.judge.Layout(ui, area)
	default:
		w.layoutPuzzle(ui, top, area)
	}
}

// layoutSearch places a program's own search: its source, the board, its arrays and the player.
func (w *window) layoutSearch(ui *widgets.Layout, area widgets.Box) {
	const longSentence = 20 // more room for the sentence of a wrong step
	bottom := area.CutBottom(playerBarHeight + longSentence)
	ui.Background(area)
	column := area.CutLeft(min(max(0.37*area.Width, 300), 640))
	column.CutLeft(widgets.Margin)
	column.CutTop(widgets.Gap)
	w.judge.LayoutSearchHeader(ui, &column)
	w.layoutCode(ui, column)
	w.boardArea.layout(ui, area)()
	w.boardArea.showFrame()
	w.playerBar.layout(ui, bottom)
}

// layoutWarning shows a red bar at the top of an area for as long as work cannot be saved.
func (w *window) layoutWarning(ui *widgets.Layout, area *widgets.Box) {
	if cause := w.space.SaveFailure(); !cause.IsZero() {
		warning := ui.Label(widgets.SmallBold.In(widgets.OnAccentColour), i18n.New("settings.unsaved").Sub("Cause", cause))
		bar := area.CutTop(min(warning.Height(area.Width-2*widgets.Margin), 36) + widgets.Gap)
		ui.Fill(widgets.ErrorColour, 0, bar)
		ui.Place(warning, bar.Inset(widgets.Margin, 2))
	}
}

// layoutPuzzle places a puzzle's tab. The boards come first, so that the Tab key leads
// from the board to the first field.
func (w *window) layoutPuzzle(ui *widgets.Layout, top, area widgets.Box) {
	if w.onSlide() && !w.presenting {
		w.slide.Layout(ui, &area)
	}
	bottom := area.CutBottom(playerBarHeight)
	ui.Background(area)
	var column widgets.Box
	if !w.presenting || w.showsPanels() || w.onSlide() {
		column = area.CutLeft(widgets.ColumnWidth + widgets.Margin + 4)
		column.CutLeft(widgets.Margin)
		column.CutRight(4)
		column.CutTop(widgets.Gap)
	}
	if w.showsLargeCode() { // the board and the code change places
		w.layoutControls(ui, top, &column, widgets.ColumnWidth*0.75)
		w.boardArea.layout(ui, column.Inset(-4, 0))()
		w.layoutCode(ui, area.Inset(widgets.Gap, widgets.Gap))
	} else {
		placeRest := w.boardArea.layout(ui, area)
		w.layoutControls(ui, top, &column, 0)
		w.layoutColumnRest(ui, column)
		placeRest()
	}
	w.boardArea.showFrame()
	w.playerBar.layout(ui, bottom)
}

// layoutControls fills the top row, and the top of the column. In a presentation, it leaves some height in the column.
func (w *window) layoutControls(ui *widgets.Layout, top widgets.Box, column *widgets.Box, leave float32) {
	if !w.presenting {
		w.topBar.layout(ui, top)
		w.sidebar.layoutColumn(ui, column)
		return
	}
	row := top.Inset(widgets.Margin, 6)
	w.sidebar.layoutAnswerRow(ui, &row)
	_, typing := w.Canvas.Focused().(*widgets.Entry)
	switch {
	case w.near == topEdge || typing:
		w.sidebar.layoutProblemRow(ui, row)
	case w.onSlide():
		w.slide.LayoutTitle(ui, row)
	default:
		ui.Place(ui.Label(widgets.TextStyle{Size: 19, Bold: true}, w.presentedTitle()), row)
	}
	if w.onSlide() {
		w.slide.LayoutColumn(ui, column, leave)
	}
	if !w.showsLargeCode() { // the board needs what is left of the column
		w.sidebar.layoutDetail(ui, column)
	}
}

// presentedTitle names the problem and, unless there are two or none, the algorithm.
func (w *window) presentedTitle() i18n.Message {
	p := w.tab().Problem()
	if w.tab().Activity() == puzzle.Compare || w.tab().ByHand() {
		return p.Title()
	}
	return i18n.New("window.presented").Sub("Problem", p.Title()).Sub("Algorithm", p.Algorithm().Title)
}

// layoutColumnRest fills the rest of the column with the code, or with the chart of a comparison.
func (w *window) layoutColumnRest(ui *widgets.Layout, column widgets.Box) {
	switch {
	case !w.showsPanels():
	case w.tab().Activity() == puzzle.Compare:
		w.boardArea.layoutComparison(ui, column)
	default:
		w.layoutCode(ui, column.Inset(-4, 0))
	}
}

func (w *window) layoutCode(ui *widgets.Layout, area widgets.Box) {
	code := board.Code{Listings: w.tab().Problem().Algorithm().Listings, Selected: w.listing(), Scene: w.tab().Frame().Scene, Large: w.showsLargeCode()}
	w.code.Layout(ui, area, code)
}

// showsLargeCode reports whether the code has the large pane, in place of the board.
func (w *window) showsLargeCode() bool {
	return w.tab().View == scene.CodeView && w.showsPanels() && w.tab().Activity() != puzzle.Compare
}

func (w *window) toggleLargeCode() {
	large := w.showsLargeCode()
	w.tab().View = scene.CodeView
	if large {
		w.tab().View = ""
	}
	w.setDisplay(func(d *workspace.Display) { d.HidePanels = false })
}

// showsPanels reports whether the algorithm's code and data are shown.
func (w *window) showsPanels() bool { return !w.space.Display().HidePanels && !w.tab().ByHand() }
