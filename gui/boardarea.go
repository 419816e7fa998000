package gui

import (
	"image"
	"slices"

	"chessdemo/gui/internal/board"
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
	"chessdemo/solver"
)

const (
	minPanelWidth = 236
	maxPanelWidth = 560
	minBoardWidth = 360 // the panel is hidden if it would leave the board less than this
)

// The boardArea is the middle of the window. It holds a board with a panel beside it
// or, in a comparison, two boards.
type boardArea struct {
	w      *window
	boards [2]*board.Board
	cursor solver.Square // set by the keys, or by a click in a presentation; zero for none

	panel    *board.SidePanel
	viewTabs widgets.TabBar
	hasPanel bool

	// These are shown only in a comparison.
	algorithms [2]*widgets.Select
	scores     [2]*board.Picture
	sideViews  [2]*board.SidePanel
	chart      *board.SidePanel
	rates      *widgets.Label
}

func newBoardArea(w *window) *boardArea {
	a := &boardArea{w: w, rates: widgets.NewLabel(w.Env, widgets.Small)}
	a.panel = board.NewSidePanel(w.Env, paint.TabsHeight, a.showFrame, a.tapPanel)
	a.chart = board.NewSidePanel(w.Env, 0, a.showFrame, func(paint.Target) {})
	a.viewTabs = widgets.TabBar{Env: w.Env, Text: widgets.SmallBold, Normal: widgets.Muted, Selected: widgets.Link, OnSelect: a.selectView}
	a.algorithms[0] = widgets.NewSelect(w.Env, widgets.Body, widgets.Outlined, func(i int) { w.tab().SetAlgorithm(i) })
	a.algorithms[1] = widgets.NewSelect(w.Env, widgets.Body, widgets.Outlined, func(i int) { w.tab().SetRival(i) })
	for i := range a.boards {
		a.boards[i] = board.New(w.Env, a.setZoom, a.pointerMoved)
		a.boards[i].OnPress = a.pressSquare
		a.sideViews[i] = board.NewSidePanel(w.Env, 0, func() {}, func(paint.Target) {})
		a.scores[i] = board.NewPicture(w.Env, func(c paint.Canvas, area image.Rectangle, v paint.View) {
			v.Static = true // the sentence under both boards says what to press
			paint.Score(c, area, a.boards[i].Geometry(), a.boards[i].State.Scene, v)
		})
	}
	return a
}

// views returns the views that the panel can show now, and the index of the one that it does.
func (a *boardArea) views() (all []scene.View, open int) {
	tab := a.w.tab()
	for _, view := range tab.Frame().Scene.Views {
		if view.VariantOf == "" {
			all = append(all, view)
		} else if i := indexOfView(all, view.VariantOf); view.Name == tab.View && i >= 0 {
			view.Title = all[i].Title
			all[i] = view
		}
	}
	if chart := tab.Answer().Chart; chart != nil {
		panel := func() scene.Panel { return scene.Panel{Chart: chart, Hint: i18n.New("view.chartHint")} }
		all = append(all, scene.View{Name: scene.ChartView, Title: i18n.New("view.chart"), Panel: panel})
	}
	return all, max(indexOfView(all, tab.View), 0)
}

func indexOfView(views []scene.View, name string) int {
	return slices.IndexFunc(views, func(v scene.View) bool { return v.Name == name })
}

// viewOptions returns the switches for the views that have no tab of their own.
func (a *boardArea) viewOptions() (commands []command) {
	tab := a.w.tab()
	toggle := func(name *string, on, off string) func() {
		return func() {
			if *name == on {
				*name = off
			} else {
				*name = on
			}
		}
	}
	for _, view := range tab.Frame().Scene.Views {
		switch comparing := tab.Activity() == puzzle.Compare; {
		case comparing && view.Name == scene.FrontierView:
			commands = append(commands, command{name: i18n.New("command.sideViews"), checked: tab.SideView == view.Name, do: toggle(&tab.SideView, view.Name, "")})
		case !comparing && view.VariantOf != "":
			commands = append(commands, command{name: view.Title, checked: tab.View == view.Name, do: toggle(&tab.View, view.Name, view.VariantOf)})
		}
	}
	return commands
}

func (a *boardArea) selectView(index int) {
	if all, _ := a.views(); len(all) > 0 {
		a.w.tab().View = all[index%len(all)].Name
		a.w.Changed()
	}
}

// layout places the board or boards. It returns the function that places the rest of
// the area, which comes after the sidebar for the Tab key.
func (a *boardArea) layout(ui *widgets.Layout, area widgets.Box) (placeRest func()) {
	comparing := a.w.tab().Activity() == puzzle.Compare
	a.hasPanel = !comparing && a.w.showsPanels() && area.Width-minPanelWidth >= minBoardWidth
	if comparing {
		return a.layoutPair(ui, area)
	}
	var beside widgets.Box
	if a.hasPanel {
		const legendWidth = 64
		beside = area.CutRight(min(max(area.Width-area.Height-legendWidth, minPanelWidth, 0.36*area.Width), maxPanelWidth, area.Width-minBoardWidth))
	}
	ui.Place(a.boards[0], area)
	return func() {
		ui.Place(a.panel, beside)
		if all, open := a.views(); a.hasPanel {
			a.viewTabs.Update(widgets.Titles(all, func(v scene.View) i18n.Message { return v.Title }), open)
			a.viewTabs.Layout(ui, beside.CutTop(paint.TabsHeight).Inset(2, 7))
		}
	}
}

func (a *boardArea) layoutPair(ui *widgets.Layout, area widgets.Box) (placeRest func()) {
	const headerHeight = 44
	tab := a.w.tab()
	var headers [2]widgets.Box
	for i, half := range []widgets.Box{area.CutLeft(area.Width / 2), area} {
		var listHeight float32
		if tab.SideView != "" {
			listHeight = min(0.25*half.Height, 150)
		}
		half.Height = min(half.Height, half.Width+headerHeight+paint.ScoreHeight+listHeight) // keeps the score close in a tall window
		headers[i] = half.CutTop(headerHeight)
		ui.Place(a.sideViews[i], half.CutBottom(listHeight))
		ui.Place(a.scores[i], half.CutBottom(paint.ScoreHeight))
		ui.Place(a.boards[i], half)
	}
	return func() {
		for i, selected := range []int{tab.Problem().AlgorithmIndex, tab.Rival()} {
			row := headers[i].CutBottom(widgets.RowHeight)
			ui.Place(a.algorithms[i].UpdateGrouped(algorithmTitles(tab.Problem()), algorithmGroups(tab.Problem()), selected), row.Inset(max((row.Width-260)/2, widgets.Gap), 0))
			a.scores[i].Refresh()
		}
	}
}

// layoutComparison places the success rates of a comparison and, if the area is tall enough, its chart.
func (a *boardArea) layoutComparison(ui *widgets.Layout, area widgets.Box) {
	layoutParagraph(ui, &area, a.rates.Update(a.w.tab().SuccessRates()))
	area = area.Inset(-12, 0)
	if chart := a.w.tab().Chart(); chart != nil && area.Height > 130 {
		ui.Place(a.chart.Update(func() paint.SidePanel { return paint.SidePanel{Panel: scene.Panel{Chart: chart}} }), area.CutTop(340))
	}
}

// showFrame shows the tab's current frame on the boards and in the panel.
func (a *boardArea) showFrame() {
	tab, first, second := a.w.tab(), a.boards[0], a.boards[1]
	frame := tab.Frame()
	first.State = board.State{Scene: frame.Scene, View: paint.View{Zoom: tab.Zoom, Moving: frame.Playing}}
	var panel scene.Panel
	if all, open := a.views(); a.hasPanel && len(all) > 0 {
		panel = all[open].Panel()
		first.State.Beside = panel.OnRows()
		first.State.Highlight = a.panel.Hovered().Squares
	}
	second.State = first.State
	if frame.Rival != nil {
		second.State.Scene = *frame.Rival
	}
	hover := a.pointed() // this needs the states that were just set
	for _, b := range a.boards {
		b.State.Hover = hover
		b.Refresh()
	}
	for i, b := range a.boards {
		a.sideViews[i].Update(func() paint.SidePanel { return sideView(b.State.Scene, tab.SideView) })
	}
	a.panel.Static = tab.Activity() == puzzle.Practise
	a.panel.Update(func() paint.SidePanel {
		return paint.SidePanel{Panel: panel, Scene: frame.Scene, Board: first.Geometry()}
	})
}

// sideView returns the lists of one side of a comparison, without the hint on how to read them.
func sideView(s scene.Scene, name string) paint.SidePanel {
	content := paint.SidePanel{Scene: s}
	if i := indexOfView(s.Views, name); i >= 0 {
		content.Panel.Lists = s.Views[i].Panel().Lists
	}
	return content
}

// pointed returns the square that the keys or the mouse point at, or the zero Square.
func (a *boardArea) pointed() solver.Square {
	if a.w.tab().Problem().Contains(a.cursor) {
		return a.cursor
	}
	return a.hoveredBoard().Hovered()
}

func (a *boardArea) hoveredBoard() *board.Board {
	if a.w.tab().Activity() == puzzle.Compare && a.boards[1].Pointer() != nil {
		return a.boards[1]
	}
	return a.boards[0]
}

// hoverText tells what is known about the square that is pointed at.
func (a *boardArea) hoverText() i18n.Message {
	state := a.hoveredBoard().State
	if !state.Scene.Board.Contains(state.Hover) {
		return i18n.Message{}
	}
	name := i18n.SquareName(state.Hover)
	if state.Scene.Describe == nil || state.Scene.Describe(state.Hover).IsZero() {
		return name
	}
	return i18n.New("square.fact").Sub("Square", name).Sub("Fact", state.Scene.Describe(state.Hover))
}
