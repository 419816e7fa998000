package judgetab

import (
	"strconv"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/session"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/render/paint"
)

// The checkingPage answers an input, compares an output with those answers, and lists the cases.
type checkingPage struct {
	*Tab
	input, output        *textPane
	showFirst, wrongOnly *widgets.Button
	header               *widgets.Row
	cases                *widgets.Table
	listed               casesKey
}

// A casesKey is all that the table of cases depends on. The table is refreshed when it changes.
type casesKey struct {
	check     *session.Check
	wrongOnly bool
	language  i18n.Language
}

const caseHeight = 22

func newCheckingPage(t *Tab) *checkingPage {
	env, s := t.window.Env, t.Session
	p := &checkingPage{Tab: t, header: widgets.NewRow(caseHeight)}
	p.input = newTextPane(t, session.Input, i18n.New("session.input"), i18n.New("session.inputHint"))
	p.output = newTextPane(t, session.Output, i18n.New("session.output"), i18n.New("session.outputHint"))
	p.cases = widgets.NewTable(env, caseHeight, s.Rows, p.cells)
	p.cases.OnRow = func(row int) { s.Counterexample(s.CaseAt(row), t.openCounterexample) }
	p.cases.OnShortcut = t.shortcut
	p.showFirst = widgets.NewButton(env, widgets.SmallBold, func() { p.cases.OnRow(s.FirstRow()) })
	p.wrongOnly = widgets.NewButton(env, widgets.Small, func() { s.SetWrongOnly(!s.WrongOnly()) })
	return p
}

func (p *checkingPage) layout(ui *widgets.Layout, column, area widgets.Box) {
	check := p.Session.Check()
	p.input.layout(ui, column.CutTop(column.Height/2-2))
	column.CutTop(4)
	p.output.layout(ui, column)

	summary := check.Summary
	if check.Cancelled {
		summary = session.Summary{Headline: i18n.New("session.cancelled"), Lines: []i18n.Message{i18n.New("session.pressEnter")}}
	} else if summary.Headline.IsZero() {
		summary.Headline = i18n.Verbatim("…")
	}
	var button *widgets.Button
	if len(check.Faults) > 0 {
		button = p.showFirst.Update(widgets.Primary.Text(i18n.New("session.showFirst")))
	}
	p.layoutSummary(ui, &area, summary, button)
	if progress := p.Session.Progress(); !progress.Doing.IsZero() {
		p.layoutProgress(ui, &area, progress.Status(), progress.Done)
	}
	var footnote i18n.Message
	if check.Batch != nil {
		footnote = i18n.New("session.clickCase")
	}
	placeFooter := p.cutFooter(ui, &area, footnote, p.resultButtons(i18n.New("session.copyAnswers"), i18n.New("session.saveAnswers"))...)
	if check.Batch != nil {
		p.layoutCases(ui, area, check)
	}
	placeFooter()
}

func (p *checkingPage) layoutCases(ui *widgets.Layout, area widgets.Box, check *session.Check) {
	wrongOnly := p.Session.WrongOnly()
	if len(check.Faults) > 0 && check.Batch.Len() > 1 {
		style := widgets.Flat
		if wrongOnly {
			style = widgets.Link
		}
		area.CutTop(-widgets.Gap)
		row := area.CutTop(28)
		ui.Place(p.wrongOnly.Update(style.CheckBox(i18n.New("session.wrongOnly"), wrongOnly)), row.CutRight(p.wrongOnly.Width()).Inset(0, 1))
	}
	placeTable(ui, area, p.header, p.cases)

	if key := (casesKey{check, wrongOnly, p.window.Language}); key != p.listed {
		p.listed = key
		heading := func(m i18n.Message) widgets.Cell {
			return widgets.Cell{Text: p.window.Format(m), Colour: widgets.MutedColour}
		}
		p.header.Update(p.columns(p.window.Format(i18n.New("session.case")),
			heading(i18n.New("session.input")), heading(i18n.New("session.answer")), heading(i18n.New("session.output"))))
		p.cases.Reveal(p.Session.FirstRow())
	}
}

// columns returns the cells of a row. The verdict is left out if there is no output.
func (p *checkingPage) columns(number string, input, answer, verdict widgets.Cell) []widgets.Cell {
	const digitWidth = 8.5
	check := p.Session.Check()
	width := max(float32(len(strconv.Itoa(check.Batch.Len())))*digitWidth, 32) + 12
	cells := []widgets.Cell{{Text: number, Colour: widgets.MutedColour, Width: width}, input, answer}
	if check.Report != nil {
		cells = append(cells, verdict)
	}
	return cells
}

func (p *checkingPage) cells(row int) []widgets.Cell {
	check, i := p.Session.Check(), p.Session.CaseAt(row)
	verdict := widgets.Cell{Colour: widgets.ErrorColour, Face: paint.Bold}
	switch {
	case check.Report == nil:
	case check.Report.Verdicts[i] == judge.Right:
		verdict = widgets.Cell{Text: p.window.Format(i18n.New("session.right")), Colour: widgets.SuccessColour}
	case check.Report.Verdicts[i] == judge.Missing:
		verdict.Text = p.window.Format(i18n.New("session.missing"))
	default:
		verdict.Text = p.window.Format(i18n.New("session.wrong").Str("Given", check.Report.Given(i)))
	}
	input := widgets.Cell{Text: check.Batch.Input(i), Face: paint.Mono}
	answer := widgets.Cell{Text: check.Batch.Answer(i), Face: paint.Mono}
	return p.columns(strconv.Itoa(i+1), input, answer, verdict)
}
