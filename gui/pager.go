package gui

import (
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
)

// A pager reads "Show solution ‹ 3 › of 92". The number can be typed, and the total clicked.
// While no solution is on show, it is only a link to the next.
type pager struct {
	w                           *window
	number                      *widgets.Entry
	previous, next, last, first *widgets.ToolButton

	// The pager was last showing this solution of this tab.
	tab     *workspace.Tab
	shown   string
	invalid i18n.Message // what is wrong with the number that was typed
}

func newPager(w *window) *pager {
	p := &pager{w: w, number: widgets.NewEntry(w.Env)}
	newButton := func(do func()) *widgets.ToolButton {
		return widgets.NewToolButton(w.Env, widgets.Small, func() {
			p.invalid = i18n.Message{}
			do()
		})
	}
	p.previous = newButton(func() { w.tab().Turn(-1) })
	p.next = newButton(func() { w.tab().Turn(1) })
	p.last = newButton(func() { w.tab().Last() })
	p.first = newButton(func() { w.tab().Turn(1) })
	p.number.OnArrow = func(by int) { w.tab().Turn(by) }
	p.number.OnSubmitted = func(typed string) {
		number, err := input.ParseOrdinal(typed, w.tab().Answer().Total)
		p.invalid = i18n.Explain(err)
		if err == nil {
			w.FocusBoard()
			w.tab().GoToSolution(number)
		}
		w.Changed()
	}
	return p
}

func (p *pager) layout(ui *widgets.Layout, row widgets.Box, answer puzzle.Answer) {
	tab := p.w.tab()
	at := tab.Frame().Solution
	number := ""
	if at.Number != nil && !at.Between {
		number = at.Number.String()
	}
	if number != p.shown || tab != p.tab || (!p.number.HasFocus && p.invalid.IsZero()) {
		p.invalid = i18n.Message{}
		p.number.Update(number)
	}
	p.shown = number
	p.tab = tab

	if number == "" && !p.number.HasFocus { // there is no number to show yet
		p.first.Update(widgets.ButtonContent{Style: widgets.Link, Text: i18n.New("answer.page"), Icon: widgets.NextIcon})
		row.CutLeft(-widgets.Padding)
		ui.Place(p.first, row.CutLeft(p.first.Width()))
		return
	}
	total := "?"
	if answer.Total != nil {
		total = i18n.Compact(answer.Total)
	}
	atFirst := at.Number == nil || number == "1"
	atLast := at.Number != nil && answer.Total != nil && at.Number.Cmp(answer.Total) == 0
	const arrowWidth = 26
	caption := ui.Label(widgets.Caption, answer.Pager.Before)
	ui.Place(caption, row.CutLeft(caption.Width()+4))
	row.Width += widgets.Padding // so that the total ends where the widgets above it do
	p.last.Update(widgets.Muted.Text(answer.Pager.After.Str("Total", total)))
	ui.Place(p.last, row.CutRight(min(p.last.Width(), row.Width-2*arrowWidth-44)))
	ui.Place(p.previous.Update(widgets.Flat.Icon(widgets.PreviousIcon).DisabledIf(atFirst)), row.CutLeft(arrowWidth))
	ui.Place(p.next.Update(widgets.Flat.Icon(widgets.NextIcon).DisabledIf(atLast)), row.CutRight(arrowWidth))
	ui.Place(p.number, row)
}
