package export

import (
	"context"
	"image"
	"math"
	"slices"

	"chessdemo/internal/engine/practice"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/render/paint"
	"chessdemo/solver"
)

// Sizes, in points.
const (
	codeWidth      = 290
	programWidth   = 470
	viewWidth      = 340
	boardMargins   = 40  // on two sides together
	panelHeight    = 400 // the least that the code and a view need
	sentenceWidth  = 460 // the least that a sentence needs
	tabHeight      = 30
	frontierHeight = 190 // of a queue or a stack under a board

	// largeCode is how many times larger the code is when it has the large pane.
	largeCode = 1.3
)

// A role tells what a pane holds. It is the pane's class in a page.
type role string

const (
	codePane  role = "code"
	boardPane role = "board"
	viewPane  role = "view"
	scorePane role = "score" // how one side of a comparison stands
)

// A pane is one column of a figure or a page.
type pane struct {
	role  role
	title i18n.Message
	width float64 // in points
	paint func(c paint.Canvas, area image.Rectangle, v paint.View, f frame)
}

// A layout holds the panes that show a playback. All have the same height.
type layout struct {
	height float64 // in points
	view   paint.View
	boards []pane
	code   []pane // none or one
	views  []pane
	chosen int // among the views

	offered []scene.View // what each of the views shows
}

// row returns the panes that stand side by side, from the left.
func (l layout) row() []pane {
	row := slices.Concat(l.code, l.boards)
	if len(l.views) > 0 {
		row = append(row, l.views[l.chosen])
	}
	return row
}

func pixels(points float64, v paint.View) int { return int(points * v.Scale) }

// zoom returns the part of the board that is in sight, for a board with a side in points.
func (p *playback) zoom(f frame, side float64) paint.Zoom {
	v, first := p.options.view(p.slide.Chess), f.scenes[0]
	switch sight := p.slide.Sight; {
	case sight != [2]solver.Square{}:
		v.Zoom = paint.Showing(sight[0], sight[1])
	case p.options.Fit:
		v.Zoom = paint.Framing(first.Focus)
	default:
		v.Zoom = p.options.Zoom
	}
	return paint.Layout(image.Rect(0, 0, int(side), int(side)), first.Board, v).InSight()
}

// boards lays out the boards alone, each in a square with a side in points, less what its shape does not need.
func (p *playback) boards(f frame, side float64, zoom paint.Zoom) layout {
	l := layout{view: p.options.view(p.slide.Chess)}
	l.view.Zoom = zoom
	g := paint.Layout(image.Rect(0, 0, int(side), int(side)), f.scenes[0].Board, l.view)
	low, high := g.Visible()
	rows, cols := float64(high.Row-low.Row+1), float64(high.Col-low.Col+1)
	cell := (side - boardMargins) / max(rows, cols)
	l.height = boardMargins + rows*cell
	for run, s := range f.scenes {
		l.boards = append(l.boards, p.board(run, boardMargins+cols*cell, float64(paint.LegendWidth(s, g, l.view))))
	}
	return l
}

// layout lays out a picture: the boards, and the code and the views if the options ask for them.
func (p *playback) layout(ctx context.Context, f frame, side float64) (layout, error) {
	l := p.boards(f, side, p.zoom(f, side))
	for run := range l.boards {
		if p.options.Caption || p.slide.Title != "" || p.comparing() {
			l.boards[run].width = max(l.boards[run].width, min(sentenceWidth, side))
		}
		if p.comparing() {
			l.boards[run] = p.withScore(l.boards[run], run)
		}
	}
	if p.comparing() {
		l.height += tabHeight + p.frontierHeight() + paint.ScoreHeight
	}
	if !p.options.Panel {
		return l, nil
	}
	if p.hasCode(f) {
		l.code = []pane{p.code()}
	}
	err := p.addViews(ctx, &l, f.scenes[0])
	return l, err
}

// board returns the pane of a run's board, which has a legend of some width.
func (p *playback) board(run int, width, legend float64) pane {
	algorithm := []int{p.slide.Problem.AlgorithmIndex, p.slide.Rival}[run]
	board := pane{role: boardPane, title: p.slide.Problem.Algorithms()[algorithm].Title, width: width + legend}
	board.paint = func(c paint.Canvas, area image.Rectangle, v paint.View, f frame) {
		v.Legend = int(math.Ceil(legend*v.Scale)) + int(min(legend, 1))
		if !p.comparing() {
			v.Scale = max(v.Scale, min(0.7, 2*v.Scale)) // coordinates stay legible in a small picture
		}
		paint.Board(c, area, f.scenes[run], v)
	}
	return board
}

// withScore puts one side of a comparison under its name, and over its frontier and its score.
func (p *playback) withScore(board pane, run int) pane {
	side := board
	side.paint = func(c paint.Canvas, area image.Rectangle, v paint.View, f frame) {
		s := f.scenes[run]
		above, frontier, score := area, area, area
		score.Min.Y = area.Max.Y - pixels(paint.ScoreHeight, v)
		frontier.Max.Y = score.Min.Y
		frontier.Min.Y = score.Min.Y - pixels(p.frontierHeight(), v)
		above.Min.Y += pixels(tabHeight, v)
		above.Max.Y = frontier.Min.Y
		paint.Blank(c, area, v)
		paint.Tab(c, area.Add(image.Pt(pixels(12, v), 0)), board.title, v)
		board.paint(c, above, v, f)
		if lists := p.frontier(s); len(lists) > 0 {
			frontier.Min.X += pixels(12, v)
			paint.SidePanel{Panel: scene.Panel{Lists: lists}, Scene: s}.Paint(c, frontier, v)
		}
		paint.Score(c, score, paint.Layout(above, s.Board, v), s, v)
	}
	return side
}

// frontier returns the queue or the stack that a side of a comparison shows, if the slide asks for them.
func (p *playback) frontier(s scene.Scene) []scene.List {
	if p.slide.View != scene.FrontierView {
		return nil
	}
	return panelNamed(scene.FrontierView, s).Lists
}

func (p *playback) frontierHeight() float64 {
	if p.slide.View != scene.FrontierView {
		return 0
	}
	return frontierHeight
}

// hasCode reports whether an algorithm is at work whose code can be shown.
func (p *playback) hasCode(f frame) bool { return !p.comparing() && len(f.scenes[0].Counters) > 0 }

// codeIsLarge reports whether the code takes the place of the views.
func (p *playback) codeIsLarge() bool {
	return !p.comparing() && p.slide.View == scene.CodeView && p.options.View == ""
}

// listing returns the code that the options choose, or else the slide's own.
func (p *playback) listing() puzzle.Listing {
	algorithm := p.slide.Problem.Algorithm()
	if chosen := p.options.Listing; chosen > 0 {
		return algorithm.Listings[min(chosen, len(algorithm.Listings)-1)]
	}
	return algorithm.Listings[algorithm.ListingNamed(p.slide.Listing)]
}

func (p *playback) code() pane {
	listing := p.listing()
	lines := listing.Lines(p.options.Language)
	code := pane{role: codePane, title: listing.Title, width: codeWidth}
	if listing.Program || listing.Numbered {
		code.width = programWidth
	}
	enlarged := 1.0
	if p.codeIsLarge() {
		enlarged = largeCode
		code.width = programWidth * largeCode
	}
	code.paint = func(c paint.Canvas, area image.Rectangle, v paint.View, f frame) {
		paint.Blank(c, area, v)
		area = area.Inset(pixels(8, v))
		v.Scale *= enlarged
		paint.Listing{Lines: lines, Scene: f.scenes[0], Wrap: listing.Numbered, Top: pixels(tabHeight, v)}.Paint(c, area, v)
		paint.Tab(c, area, code.title, v)
	}
	return code
}

// addViews gives a layout the height of a panel, and a pane for each view that the slide offers.
func (p *playback) addViews(ctx context.Context, l *layout, first scene.Scene) error {
	if !p.comparing() {
		l.height += paint.TabsHeight - boardMargins/2
	}
	l.height = max(l.height, panelHeight)
	views, err := p.views(ctx, first)
	if err != nil || len(views) == 0 {
		return err
	}
	chosen, err := p.chosenView(views)
	if err != nil {
		return err
	}
	for _, view := range views {
		switch {
		case view.Name == chosen.Name:
			l.chosen = len(l.views)
		case view.VariantOf != "", view.Name == chosen.VariantOf:
			continue // variants share a tab, which shows the slide's own
		}
		l.views = append(l.views, sidePane(view, l.boards[0].width))
		l.offered = append(l.offered, view)
	}
	l.view.Beside = chosen.Panel().OnRows()
	return nil
}

// views returns the views of the run, and the chart if the slide has one.
func (p *playback) views(ctx context.Context, first scene.Scene) ([]scene.View, error) {
	if p.codeIsLarge() {
		return nil, nil
	}
	var views []scene.View
	if p.hidesAnswer() {
		first = practice.WithoutSpoilers(first)
	}
	if !p.comparing() {
		views = first.Views
	}
	wantsChart := p.comparing() || p.slide.View == scene.ChartView || p.options.View == scene.ChartView
	if !wantsChart || p.hidesAnswer() {
		return views, nil
	}
	chart, err := p.chart(ctx)
	if chart != nil {
		panel := func() scene.Panel { return scene.Panel{Chart: chart} }
		views = append(slices.Clip(views), scene.View{Name: scene.ChartView, Title: i18n.New("view.chart"), Panel: panel})
	}
	return views, err
}

// chosenView returns the view that the options name, or else the slide's own, or else the first.
func (p *playback) chosenView(views []scene.View) (scene.View, error) {
	var names []string
	for _, view := range views {
		names = append(names, view.Name)
	}
	if p.options.View == "" {
		return views[max(slices.Index(names, p.slide.View), 0)], nil
	}
	index, err := input.ParseChoice(p.options.View, names...)
	if err != nil {
		return scene.View{}, i18n.New("render.noSuchView").Sub("Cause", i18n.Explain(err))
	}
	return views[index], nil
}

func panelNamed(name string, s scene.Scene) scene.Panel {
	for _, view := range s.Views {
		if view.Name == name {
			return view.Panel()
		}
	}
	return scene.Panel{}
}

// sidePane returns the pane of a view that stands beside a board of some width.
func sidePane(view scene.View, boardWidth float64) pane {
	side := pane{role: viewPane, title: view.Title, width: viewWidth}
	side.paint = func(c paint.Canvas, area image.Rectangle, v paint.View, f frame) {
		s := f.scenes[0]
		panel := panelNamed(view.Name, s)
		if view.Name == scene.ChartView { // it is the same at every step
			panel = view.Panel()
		}
		board := paint.Layout(image.Rect(0, area.Min.Y, pixels(boardWidth, v), area.Max.Y), s.Board, v)
		paint.SidePanel{Panel: panel, Scene: s, Board: board, Top: pixels(tabHeight, v)}.Paint(c, area, v)
	}
	return side
}

// chart returns the chart of a comparison's work, or else the answer's chart. It may be nil.
func (p *playback) chart(ctx context.Context) (chart *scene.Chart, err error) {
	problem := p.slide.Problem
	_, err = p.budget.search(ctx, func(ctx context.Context) (err error) {
		switch {
		case p.comparing():
			chart, err = puzzle.WorkChart(ctx, problem, problem.AlgorithmIndex, p.slide.Rival)
		case problem.Complete():
			err = problem.Puzzle.Answers(problem).Summarize(ctx, puzzle.WorkOptions{}, func(a puzzle.Answer) { chart = a.Chart })
		}
		return err
	})
	return chart, err
}
