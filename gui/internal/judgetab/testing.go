package judgetab

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"chessdemo/gui/internal/board"
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/marking"
	"chessdemo/internal/app/session"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge/tester"
	"chessdemo/internal/render/paint"
)

// The testingPage tests a program, and shows the smallest input that breaks it.
type testingPage struct {
	*Tab
	file, start, watch, watchOwn, withFiles *widgets.Button
	board                                   *board.Board
	details                                 *widgets.Table // the input, the outputs, or the compiler's errors
	lines                                   []widgets.Cell // of the details
	test                                    *session.Test  // as it was last shown
}

func newTestingPage(t *Tab) *testingPage {
	env := t.window.Env
	p := &testingPage{Tab: t}
	p.file = widgets.NewButton(env, widgets.Body, p.chooseProgram)
	p.start = widgets.NewButton(env, widgets.LargeBold, t.doMainAction)
	p.watch = widgets.NewButton(env, widgets.Small, func() { t.openCounterexample(p.test.Counterexample) })
	p.watchOwn = widgets.NewButton(env, widgets.Body, func() { t.Session.Watch() })
	p.withFiles = widgets.NewButton(env, widgets.Small, func() {
		_, files := p.test.FileOffer()
		t.Session.TestWithFiles(files)
	})
	p.board = board.New(env, p.setZoom, p.refreshBoard)
	p.details = widgets.NewTable(env, lineHeight, func() int { return len(p.lines) }, func(i int) []widgets.Cell { return p.lines[i : i+1] })
	p.details.OnShortcut = t.shortcut
	return p
}

// chooseProgram asks for a program, or for a zip of a class.
func (p *testingPage) chooseProgram() {
	p.window.ChooseFile(func(path string) {
		if session.UseByExtension(path) == session.AsClass {
			p.Session.SetClass(path)
		} else {
			p.Session.SetProgram(path)
		}
	})
}

func (p *testingPage) setZoom(zoom paint.Zoom) {
	p.board.State.Zoom = zoom
	p.refreshBoard()
}

func (p *testingPage) refreshBoard() {
	p.board.State.Hover = p.board.Hovered()
	p.board.Refresh()
}

// summary returns the outcome of the test, or else tells how to start one.
func (p *testingPage) summary() session.Summary {
	switch {
	case p.Session.Student() != nil:
		return p.test.Summary
	case !p.Session.Stage().Name.IsZero():
		return session.Summary{Headline: i18n.New("session.underWay")}
	case p.test.Cancelled:
		return session.Summary{Headline: i18n.New("session.cancelled")}
	case !p.test.Headline.IsZero():
		return p.test.Summary
	case p.Session.Program() != "":
		return session.Summary{Headline: i18n.New("session.findBug"), Lines: []i18n.Message{i18n.New("session.pressTest")}}
	}
	return session.Summary{Headline: i18n.New("session.findBug"), Lines: []i18n.Message{i18n.New("session.howToTest")}}
}

// footnote tells how to read the board, or else warns that a tested program is not confined.
func (p *testingPage) footnote() i18n.Message {
	switch {
	case p.test.Counterexample != nil:
		return p.test.Result.BoardNote(p.test.Counterexample)
	case p.Session.Student() != nil:
		return i18n.Verbatim(p.Session.Student().Program.Path)
	}
	return i18n.New("session.noSandbox")
}

func (p *testingPage) layout(ui *widgets.Layout, column, area widgets.Box) {
	test, stage := p.Session.Test(), p.Session.Stage()
	isNew := test != p.test
	p.test = test
	p.layoutProgram(ui, column.CutTop(36))
	column.CutTop(widgets.Gap)
	if p.Session.CanWatch() {
		content := widgets.ButtonContent{Style: widgets.Secondary, Text: i18n.New("session.watchOwn"), Icon: theme.MediaPlayIcon()}
		if p.Session.Student() != nil {
			content.Text = i18n.New("session.watchTheirs")
		}
		ui.Place(p.watchOwn.Update(content), column.CutTop(widgets.RowHeight))
		column.CutTop(widgets.Gap)
	}

	var button *widgets.Button
	if offer, _ := test.FileOffer(); !offer.IsZero() && p.Session.Student() == nil {
		button = p.withFiles.Update(widgets.Primary.Text(offer))
	} else if test.Counterexample != nil {
		button = p.watch.Update(widgets.Secondary.Text(i18n.New("session.watch")))
	}
	p.layoutSummary(ui, &area, p.summary(), button)
	p.layoutProgress(ui, &area, stage.Name, stage.Done)
	placeFooter := p.cutFooter(ui, &area, p.footnote(), p.resultButtons(i18n.New("session.copyInput"), i18n.New("session.saveInput"))...)
	if p.Session.Program() == "" && p.Session.Student() == nil {
		layoutDropZone(ui, area)
	}
	switch {
	case len(test.Passages) == 0:
		p.layoutDetails(ui, column, p.Session.Sample(), isNew)
	case test.Counterexample == nil:
		p.layoutDetails(ui, area, test.Passages, isNew)
	default:
		if s := test.Counterexample.Scene; isNew {
			p.board.State = board.State{Scene: s, View: paint.View{Zoom: paint.Framing(s.Focus)}}
		}
		p.layoutDetails(ui, column, test.Passages, isNew)
		ui.Place(p.board, area.Inset(-widgets.Gap, -4))
		p.refreshBoard()
	}
	placeFooter()
}

func (p *testingPage) layoutProgram(ui *widgets.Layout, row widgets.Box) {
	name, _ := p.MainAction()
	student := p.Session.Student()
	p.start.Update(widgets.Primary.Text(name).DisabledIf(student == nil && !p.Session.Stage().Name.IsZero()))
	switch {
	case student != nil:
		ui.Place(p.start, row.CutRight(p.start.Width()+widgets.Gap))
		row.CutRight(widgets.Gap)
		ui.Place(ui.Label(widgets.LargeBold, describeStudent(student)), row)
	case p.Session.Program() != "":
		layoutFileRow(ui, row, filepath.Base(p.Session.Program()), p.file, p.start)
	default:
		ui.Place(p.start, row)
	}
}

func describeStudent(row *marking.Row) i18n.Message {
	return i18n.Verbatim(fmt.Sprintf("%s · %d / %d", row.Student, row.Passed, row.Total))
}

// layoutDropZone invites the user to drop a program here, though anywhere in the window will do.
func layoutDropZone(ui *widgets.Layout, area widgets.Box) {
	area = ui.Card(widgets.LineColour, area).Inset(widgets.Margin, 0).Middle(130)
	title := widgets.TextStyle{Size: 18, Bold: true, Colour: widgets.MutedColour, Align: fyne.TextAlignCenter}
	ui.Place(ui.Label(title, i18n.New("session.dropHere")), area.CutTop(30))
	ui.Place(ui.Label(widgets.Centred.In(widgets.MutedColour), i18n.New("session.kinds")), area.CutTop(42))
	area.CutTop(16)
	ui.Place(ui.Label(widgets.Centred.In(widgets.MutedColour), i18n.New("session.dropClass")), area)
}

// layoutDetails places some passages on a card that is no taller than they need.
func (p *testingPage) layoutDetails(ui *widgets.Layout, area widgets.Box, passages []tester.Passage, isNew bool) {
	if len(passages) == 0 {
		return
	}
	before := p.lines
	p.lines = nil
	for _, passage := range passages {
		if !passage.Caption.IsZero() {
			p.lines = append(p.lines, widgets.Cell{Text: p.window.Format(passage.Caption), Colour: widgets.MutedColour})
		}
		quote := widgets.Cell{Text: p.window.Format(passage.Quote), Face: paint.Mono}
		p.lines = append(p.lines, quote.Wrap(area.Width-3*widgets.Padding)...)
	}
	height := float32(len(p.lines))*(lineHeight+theme.Padding()) + 12
	ui.Place(p.details, ui.Card(widgets.LineColour, area.CutTop(height)).Inset(0, 4))
	if isNew {
		p.details.Reveal(0)
	} else if !slices.Equal(before, p.lines) {
		p.details.Refresh()
	}
}
