package judgetab

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/marking"
	"chessdemo/internal/app/session"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/render/paint"
)

// The markingPage lists a class, and fills in its marks.
type markingPage struct {
	*Tab
	file, start, withFiles, saveTable, savePage *widgets.Button
	task                                        *widgets.Select
	header                                      *widgets.Row
	students, mistakes                          *widgets.Table

	class        *session.Class // as it was last shown
	mistakeLines [][]widgets.Cell
	language     i18n.Language
	width        float32 // of the table of students
}

func newMarkingPage(t *Tab) *markingPage {
	env, s := t.window.Env, t.Session
	p := &markingPage{Tab: t, header: widgets.NewRow(caseHeight), class: &session.Class{}}
	p.file = widgets.NewButton(env, widgets.Body, t.testing.chooseProgram)
	p.start = widgets.NewButton(env, widgets.LargeBold, s.Mark)
	p.task = widgets.NewSelect(env, widgets.Body, widgets.Outlined, func(i int) { s.SetTask(p.class.Tasks[i]) })
	p.withFiles = widgets.NewButton(env, widgets.Small, func() {
		files, _ := marking.OtherFiles(p.class.Rows)
		s.MarkWithFiles(files)
	})
	p.saveTable = widgets.NewButton(env, widgets.Small, p.askToSaveTable)
	p.savePage = widgets.NewButton(env, widgets.Small, p.askToSavePage)
	p.students = widgets.NewTable(env, caseHeight, func() int { return len(p.class.Rows) }, p.studentCells)
	p.students.OnRow = s.OpenStudent
	p.students.OnShortcut = t.shortcut
	p.mistakes = widgets.NewTable(env, lineHeight, func() int { return len(p.mistakeLines) }, func(i int) []widgets.Cell { return p.mistakeLines[i] })
	p.mistakes.OnShortcut = t.shortcut
	return p
}

// actionName is the name of the large button.
func (p *markingPage) actionName() i18n.Message {
	switch c := p.Session.Class(); {
	case !c.Fault.IsZero():
		return i18n.New("session.readAgain")
	case c.Marked() == 0 || p.isBusy():
		return i18n.New("session.mark")
	case c.Marked() < len(c.Rows):
		return i18n.New("session.markRest")
	}
	return i18n.New("session.markAgain")
}

func (p *markingPage) isBusy() bool {
	busy, _ := p.Session.Marking()
	return busy
}

func (p *markingPage) summary() session.Summary {
	c := p.class
	found := i18n.New("session.students").Count(int64(len(c.Rows)))
	switch {
	case !c.Fault.IsZero():
		return session.Summary{Headline: i18n.New("session.noClass"), Tone: session.Bad, Lines: []i18n.Message{c.Fault}}
	case c.Rows == nil:
		return session.Summary{Headline: i18n.Verbatim("…")}
	case p.isBusy():
		return session.Summary{Headline: i18n.New("session.markedSoFar").Int("Marked", c.Marked()).Int("All", len(c.Rows))}
	case c.Marked() == 0:
		return session.Summary{Headline: found, Lines: []i18n.Message{i18n.New("session.pressMark")}}
	}
	return session.Summary{Headline: found, Lines: []i18n.Message{marking.Summary(c.Rows)}}
}

func (p *markingPage) layout(ui *widgets.Layout, column, area widgets.Box) {
	c := p.Session.Class()
	changed := c != p.class || p.window.Language != p.language || area.Width != p.width
	p.class = c
	p.language = p.window.Language
	p.width = area.Width
	p.layoutClass(ui, &column)
	if changed {
		p.listMistakes(column.Width)
	}
	if c.Marked() == 0 {
		p.testing.layoutDetails(ui, column, p.Session.Sample(), false)
	} else {
		height := float32(len(p.mistakeLines))*(lineHeight+theme.Padding()) + 12
		ui.Place(p.mistakes, ui.Card(widgets.LineColour, column.CutTop(height)).Inset(0, 4))
	}

	p.layoutSummary(ui, &area, p.summary(), nil)
	busy, progress := p.Session.Marking()
	if busy {
		status := progress.Status()
		if status.IsZero() {
			status = i18n.New("task.marking")
		}
		p.layoutProgress(ui, &area, status, progress.Done)
		area.CutTop(widgets.Gap)
	} else if c.Marked() == 0 && !c.Unconfined.IsZero() {
		warning := ui.Label(widgets.SmallBold.In(widgets.ErrorColour), c.Unconfined)
		ui.Place(warning, area.CutTop(warning.Height(area.Width)))
		area.CutTop(widgets.Gap)
	}
	var footnote i18n.Message
	var buttons []*widgets.Button
	switch {
	case c.Marked() > 0:
		footnote = i18n.New("session.clickStudent")
		buttons = append(buttons, p.saveTable.Update(widgets.Secondary.Text(i18n.New("session.saveTable"))), p.savePage.Update(widgets.Secondary.Text(i18n.New("session.savePage"))))
	case c.Rows != nil && c.Unconfined.IsZero():
		footnote = i18n.New("session.confined")
	}
	placeFooter := p.cutFooter(ui, &area, footnote, buttons...)
	if c.Rows != nil {
		placeTable(ui, area, p.header, p.students)
	}
	placeFooter()
	if changed {
		p.refreshTables()
	}
}

// layoutClass places the class with its large button, and what else there is to choose before marking it.
func (p *markingPage) layoutClass(ui *widgets.Layout, column *widgets.Box) {
	c := p.class
	p.start.Update(widgets.Primary.Text(p.actionName()).DisabledIf(p.isBusy() || c.Rows == nil && c.Fault.IsZero()))
	layoutFileRow(ui, column.CutTop(36), filepath.Base(c.Path), p.file, p.start)
	column.CutTop(widgets.Gap)
	if chosen := slices.Index(c.Tasks, c.Task); chosen >= 0 {
		ui.Field(i18n.New("session.task"), p.task.Update(widgets.Titles(c.Tasks, i18n.Verbatim), chosen), column.CutTop(widgets.FieldHeight))
		column.CutTop(widgets.Gap)
	}
	if files, found := marking.OtherFiles(c.Rows); found {
		ui.Place(p.withFiles.Update(widgets.Primary.Text(session.OfferFiles(files))), column.CutTop(widgets.RowHeight))
		column.CutTop(widgets.Gap)
	}
}

// listMistakes counts the students who made each mistake.
func (p *markingPage) listMistakes(width float32) {
	const countWidth = 36
	p.mistakeLines = [][]widgets.Cell{{{Text: p.window.Format(i18n.New("marks.mistakes")), Colour: widgets.MutedColour}}}
	for _, group := range marking.Groups(p.class.Rows) {
		count := widgets.Cell{Text: strconv.Itoa(len(group.Rows)), Colour: verdictColour(group.Rows[0].Verdict), Face: paint.Bold, Width: countWidth}
		for _, line := range (widgets.Cell{Text: p.window.Format(group.Mistake)}).Wrap(width - countWidth - 3*widgets.Padding) {
			p.mistakeLines = append(p.mistakeLines, []widgets.Cell{count, line})
			count.Text = ""
		}
	}
}

func verdictColour(v judge.Verdict) fyne.ThemeColorName {
	switch v {
	case judge.AC:
		return widgets.SuccessColour
	case judge.NoSource:
		return widgets.MutedColour
	}
	return widgets.ErrorColour
}

func (p *markingPage) refreshTables() {
	var headings []widgets.Cell
	for _, m := range []i18n.Message{i18n.New("session.student"), i18n.New("session.verdict"), i18n.New("session.score"), i18n.New("session.cause")} {
		headings = append(headings, widgets.Cell{Text: p.window.Format(m), Colour: widgets.MutedColour})
	}
	if p.class.Marked() == 0 {
		headings[1].Text = ""
		headings[2].Text = ""
		headings[3].Text = p.window.Format(i18n.New("session.program"))
	}
	p.header.Update(p.withWidths(headings...))
	p.students.Refresh()
	p.mistakes.Refresh()
}

// withWidths sizes the four cells of a row. Until a student is marked, the verdict and the score take no room.
func (p *markingPage) withWidths(cells ...widgets.Cell) []widgets.Cell {
	cells[0].Width = min(max(p.width/5, 100), 200)
	cells[1].Width = 60
	cells[2].Width = 64
	if p.class.Marked() == 0 {
		return slices.Delete(cells, 1, 3)
	}
	return cells
}

func (p *markingPage) studentCells(i int) []widgets.Cell {
	row := p.class.Rows[i]
	name := widgets.Cell{Text: row.Student}
	cause := widgets.Cell{Text: row.CauseOnOneLine(p.language)}
	if row.Marked() {
		verdict := widgets.Cell{Text: string(row.Verdict), Colour: verdictColour(row.Verdict), Face: paint.Bold}
		return p.withWidths(name, verdict, widgets.Cell{Text: fmt.Sprintf("%d / %d", row.Passed, row.Total)}, cause)
	}
	cause.Colour = widgets.ErrorColour
	if row.Program.Path != "" {
		cause = widgets.Cell{Text: row.Program.Path, Colour: widgets.MutedColour}
	}
	return p.withWidths(name, widgets.Cell{}, widgets.Cell{}, cause)
}

// suggestedName names a file of marks after the class.
func (p *markingPage) suggestedName(extension string) string {
	return strings.TrimSuffix(filepath.Base(p.class.Path), ".zip") + "-" + p.Session.Format().Name + extension
}

func (p *markingPage) askToSaveTable() {
	rows, language := p.class.Rows, p.language
	p.window.SaveFile(i18n.New("session.saveTable"), p.suggestedName(".csv"), func(_ context.Context, w io.Writer, _ func(float64)) error {
		return marking.WriteCSV(w, rows, language)
	})
}

func (p *markingPage) askToSavePage() {
	format, rows, language := p.Session.Format(), p.class.Rows, p.language
	p.window.SaveFile(i18n.New("session.savePage"), p.suggestedName(".html"), func(ctx context.Context, w io.Writer, report func(float64)) error {
		return marking.WritePage(ctx, w, format, rows, language, report)
	})
}
