package judgetab

import (
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge"
)

// The searchHeader stands above the source while a program's own search is on show.
type searchHeader struct {
	back, again *widgets.Button
}

func newSearchHeader(t *Tab) searchHeader {
	return searchHeader{
		back:  widgets.NewButton(t.window.Env, widgets.Body, func() { t.Session.StopWatching() }),
		again: widgets.NewButton(t.window.Env, widgets.LargeBold, t.doMainAction),
	}
}

// LayoutSearchHeader places the verdict, the input and the answers at the top of the column that has the source.
func (t *Tab) LayoutSearchHeader(ui *widgets.Layout, column *widgets.Box) {
	result := t.Session.Recorded()
	back := t.header.back.Update(widgets.Secondary.Text(i18n.New("session.backToResult")))
	action, _ := t.MainAction()
	again := t.header.again.Update(widgets.Primary.Text(action))
	row := column.CutTop(widgets.RowHeight)
	ui.Place(back, row.CutLeft(back.Width()+widgets.Gap))
	ui.Place(again, row.CutRight(again.Width()+widgets.Gap))
	if row.Width < 180 {
		column.CutTop(4)
		row = column.CutTop(22)
	} else {
		row = row.Inset(widgets.Gap, 0)
	}
	colour := widgets.ErrorColour
	if result.Verdict == judge.AC {
		colour = widgets.SuccessColour
	}
	ui.Place(ui.Label(widgets.LargeBold.In(colour), result.Verdict.Name()), row.Middle(22))

	if student := t.Session.Student(); student != nil {
		column.CutTop(4)
		ui.Place(ui.Label(widgets.LargeBold, describeStudent(student)), column.CutTop(22))
	}

	most := int(column.Width/7.5) - 10 // characters, so that each fact keeps to its line
	short := func(text string) string { return input.Clip(text, most) }
	given := i18n.Verbatim(short(result.GivenOnOneLine()))
	if result.Given == "" {
		given = i18n.New("session.nothing")
	}
	facts := ui.Label(widgets.Small, i18n.New("session.facts").Str("Input", short(result.InputOnOneLine())).Str("Expected", short(result.ExpectedOnOneLine())).Sub("Given", given))
	column.CutTop(6)
	ui.Place(facts, column.CutTop(min(facts.Height(column.Width), 60)))
	remarks := ui.Label(widgets.Caption, t.join(" ", t.Session.Remarks()...))
	const leastCode = 220 // the height that the source needs more
	if room := min(column.Height-leastCode, 90); room > 16 {
		column.CutTop(4)
		ui.Place(remarks, column.CutTop(min(remarks.Height(column.Width), room)))
	}
	column.CutTop(6)
}
