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
	minBoardWidth = 330 // the panel is hidden if it would leave the board less than this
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
		a.scores[i] = board.NewPicture(w.Env, func(c paint.Canvas, area image.Rectangle, v paint.View) {
			paintScore(c, area, a.boards[i], w.tab().SideView, v)
		})
	}
	return a
}

// paintScore paints how one side of a comparison stands, in line with its board. Until that
// side has a result, the lists of the named view take the place of its sentence.
func paintScore(c paint.Canvas, area image.Rectangle, above *board.Board, view string, v paint.View) {
	const scoreMargin, panelMargin, leastWidth = 24, 12, 310 // in points
	pixels := func(points float64) int { return int(points * v.Scale) }
	v.Static = true // the sentence under both boards says what to press
	s := above.State.Scene
	index := indexOfView(s.Views, view)
	if index < 0 || s.Result != nil {
		paint.Score(c, area, above.Geometry(), s, v)
		return
	}
	s.Sentence = i18n.Message{}
	paint.Score(c, area, above.Geometry(), s, v)
	left := max(area.Min.X+pixels(scoreMargin), min(above.Geometry().Window.Min.X, area.Max.X-pixels(leastWidth)))
	area.Min = image.Pt(left-pixels(panelMargin), area.Min.Y+pixels(paint.CountersHeight))
	paint.SidePanel{Panel: scene.Panel{Lists: s.Views[index].Panel().Lists}, Scene: s}.Paint(c, area, v)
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
		var scoreHeight float32 = paint.ScoreHeight
		if tab.SideView != "" {
			scoreHeight = paint.CountersHeight + min(max(0.2*half.Height, 90), 150)
		}
		half.Height = min(half.Height, half.Width+headerHeight+scoreHeight) // keeps the score close in a tall window
		headers[i] = half.CutTop(headerHeight)
		ui.Place(a.scores[i], half.CutBottom(scoreHeight))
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
	if tab.SideView != "" { // the lists keep up with the boards
		for _, score := range a.scores {
			score.Refresh()
		}
	}
	a.panel.Static = tab.Activity() == puzzle.Practise
	a.panel.Update(func() paint.SidePanel {
		return paint.SidePanel{Panel: panel, Scene: frame.Scene, Board: first.Geometry()}
	})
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
