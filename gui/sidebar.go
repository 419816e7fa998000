package gui

import (
	"slices"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
)

var moreIcon = widgets.Icon("more")

// The sidebar sets the open tab's problem, and gives its answer. It is the left column
// of the window or, in a presentation, a row at the top.
type sidebar struct {
	w        *window
	fields   map[*workspace.Tab][]*field
	settings []*field // those of the dialog, while it is open
	hadPager map[*workspace.Tab]bool

	algorithm                              *widgets.Select
	solve, more, count                     *widgets.Button
	cancel                                 *widgets.ToolButton
	errorLabel, headline, subtitle, detail *widgets.Label
	pager                                  *pager
}

func newSidebar(w *window) *sidebar {
	s := &sidebar{
		w: w, fields: map[*workspace.Tab][]*field{}, hadPager: map[*workspace.Tab]bool{},
		algorithm:  widgets.NewSelect(w.Env, widgets.Body, widgets.Outlined, func(i int) { chooseAlgorithm(w.tab(), i) }),
		solve:      widgets.NewButton(w.Env, widgets.LargeBold, func() { w.run(w.mainCommand()) }),
		count:      widgets.NewButton(w.Env, widgets.Body, func() { w.tab().Count() }),
		cancel:     widgets.NewToolButton(w.Env, widgets.Body, func() { w.tab().Stop() }),
		errorLabel: widgets.NewLabel(w.Env, widgets.Small.In(widgets.ErrorColour)),
		headline:   widgets.NewLabel(w.Env, widgets.Headline),
		subtitle:   widgets.NewLabel(w.Env, widgets.RightCaption),
		detail:     widgets.NewLabel(w.Env, widgets.Caption),
		pager:      newPager(w),
	}
	s.more = widgets.NewButton(w.Env, widgets.Body, func() { s.more.ShowMenu(w.menuItems(w.moreCommands())) })
	for _, tab := range w.space.Tabs {
		for _, param := range tab.Problem().Puzzle.Params {
			if param.Field() {
				next := len(s.fields[tab]) + 1
				s.fields[tab] = append(s.fields[tab], newField(w, tab, param, w.Changed, func() { s.focusField(next) }))
			}
		}
	}
	return s
}

// finishTyping applies what has been typed in any field.
func (s *sidebar) finishTyping() {
	for _, f := range slices.Concat(s.fields[s.w.tab()], s.settings) {
		f.finish()
	}
}

// focusField follows Enter in a field. It goes to the next field if that is empty, or if
// a square was typed. Otherwise it goes to the board, where another Enter solves.
func (s *sidebar) focusField(next int) {
	fields := s.fields[s.w.tab()]
	if next < len(fields) && (fields[next-1].param.Type == puzzle.SquareType || fields[next].entry.Text == "") {
		s.w.Canvas.Focus(fields[next].entry)
	} else {
		s.w.FocusBoard()
	}
}

// firstInvalid returns what is wrong with the first field that has a mistake, if any does.
func firstInvalid(fields []*field) i18n.Message {
	for _, f := range fields {
		if !f.invalid.IsZero() {
			return f.invalid
		}
	}
	return i18n.Message{}
}

// typedSettings returns the algorithm's settings that are typed. The seed has a command instead.
func typedSettings(p puzzle.Problem) []*puzzle.Param {
	return slices.DeleteFunc(slices.Clone(p.Algorithm().Settings), func(param *puzzle.Param) bool { return !param.Field() || param == puzzle.Seed })
}

// showSettings opens a dialog with a field for each of the algorithm's typed settings.
func (s *sidebar) showSettings() {
	const rowHeight, errorHeight = widgets.FieldHeight + widgets.Gap, 40
	params := typedSettings(s.w.tab().Problem())
	form := s.w.NewForm(320, float32(len(params)*rowHeight+errorHeight), func(ui *widgets.Layout, area widgets.Box) {
		for _, f := range s.settings {
			ui.Field(f.param.Title, f.update(), area.CutTop(widgets.FieldHeight))
			area.CutTop(widgets.Gap)
		}
		ui.Place(ui.Label(s.errorLabel.Style, firstInvalid(s.settings)), area)
	})
	for _, param := range params {
		s.settings = append(s.settings, newField(s.w, s.w.tab(), param, form.Update, func() { s.w.CloseDialog() }))
	}
	s.w.ShowDialog(s.w.tab().Problem().Algorithm().Title, form.Container, widgets.CloseAction).SetOnClosed(func() {
		s.finishTyping()
		s.settings = nil
	})
	s.w.Canvas.Focus(s.settings[0].entry)
}

func algorithmTitles(p puzzle.Problem) []i18n.Message {
	return widgets.Titles(p.Algorithms(), func(a puzzle.Algorithm) i18n.Message { return a.Title })
}

func algorithmGroups(p puzzle.Problem) []i18n.Message {
	return widgets.Titles(p.Algorithms(), func(a puzzle.Algorithm) i18n.Message { return a.Group })
}

// updateAlgorithm offers the puzzle's algorithms and, in practice, solving by hand.
func (s *sidebar) updateAlgorithm() *widgets.Button {
	tab := s.w.tab()
	choices, selected := algorithmTitles(tab.Problem()), tab.Problem().AlgorithmIndex
	if tab.Activity() == puzzle.Practise && tab.CanSolveByHand() {
		if tab.ByHand() {
			selected = len(choices)
		}
		choices = append(choices, i18n.New("field.byHand"))
	}
	return s.algorithm.UpdateGrouped(choices, algorithmGroups(tab.Problem()), selected)
}

func chooseAlgorithm(tab *workspace.Tab, choice int) {
	byHand := choice == len(tab.Problem().Algorithms())
	if tab.Activity() == puzzle.Practise {
		tab.SetByHand(byHand)
	}
	if !byHand {
		tab.SetAlgorithm(choice)
	}
}

func (s *sidebar) updateSolve() *widgets.Button {
	tab, text := s.w.tab(), s.w.mainCommand().name
	if tab.SearchesOn() {
		text = i18n.New("run.searchOn")
	}
	return s.solve.Update(widgets.Primary.Text(text).DisabledIf(!tab.Runnable() && tab.Activity() != puzzle.Practise))
}

// layoutColumn places the sidebar at the top of a column, and cuts off what it uses.
func (s *sidebar) layoutColumn(ui *widgets.Layout, column *widgets.Box) {
	const fieldWidth = 84
	tab := s.w.tab()
	row := column.CutTop(widgets.FieldHeight)
	needWidth := func(width float32) { // starts a new row if this one has less than that width left
		if row.Width < width {
			column.CutTop(4)
			row = column.CutTop(widgets.FieldHeight)
		}
	}
	for _, f := range s.fields[tab] {
		needWidth(fieldWidth)
		ui.Field(f.param.Title, f.update(), row.CutLeft(fieldWidth))
		row.CutLeft(12)
	}
	layoutParagraph(ui, column, s.errorLabel.Update(firstInvalid(s.fields[tab])))
	if tab.Activity() != puzzle.Compare { // in a comparison, each board has its own algorithm
		needWidth(2 * fieldWidth)
		ui.Field(i18n.New("field.algorithm"), s.updateAlgorithm(), row)
	}
	column.CutTop(10)
	row = column.CutTop(36)
	ui.Place(s.updateSolve(), row.CutLeft(row.Width-42-widgets.Gap))
	style := widgets.Secondary
	if tab.Blocking || slices.ContainsFunc(options(tab.Problem()), tab.Problem().On) {
		style = widgets.Highlighted
	}
	ui.Place(s.more.Update(style.Icon(moreIcon)), row.CutRight(42))
	column.CutTop(widgets.Gap)
	s.layoutAnswer(ui, column)
	column.CutTop(widgets.Gap)
}

// layoutParagraph gives a label the lines that it needs at the top of a column, if it has any text.
func layoutParagraph(ui *widgets.Layout, column *widgets.Box, label *widgets.Label) {
	if label.Text != "" {
		ui.Place(label, column.CutTop(min(label.Height(column.Width), 120)+6))
	}
}

func (s *sidebar) layoutAnswer(ui *widgets.Layout, column *widgets.Box) {
	tab := s.w.tab()
	answer := tab.Answer()
	if !answer.Headline.IsZero() || (answer.Pager == nil && answer.Detail.IsZero()) {
		s.layoutHeadline(ui, column.CutTop(36), answer)
	}
	// The pager keeps its row while it is hidden, so that the code below does not jump during a drag.
	belowPager := *column
	if s.hadPager[tab] && tab.Activity() == puzzle.Watch {
		belowPager.CutTop(widgets.RowHeight)
	}
	layoutParagraph(ui, column, s.detail.Update(answer.Detail))
	if progress := tab.Progress(); !progress.Doing.IsZero() {
		ui.Progress(progress.Status(), progress.Done, s.cancel, column.CutTop(widgets.RowHeight))
		column.CutTop(widgets.Gap)
	} else if answer.Uncounted {
		ui.Place(s.count.Update(widgets.Secondary.Text(i18n.New("answer.count"))), column.CutTop(widgets.RowHeight))
		column.CutTop(widgets.Gap)
	}
	if answer.Pager != nil && tab.Activity() == puzzle.Watch {
		s.hadPager[tab] = true
		s.pager.layout(ui, column.CutTop(widgets.RowHeight), answer)
		if firstInvalid(s.fields[tab]).IsZero() {
			layoutParagraph(ui, column, s.errorLabel.Update(s.pager.invalid))
		}
	}
	if column.Y < belowPager.Y {
		*column = belowPager
	}
}

func (s *sidebar) layoutHeadline(ui *widgets.Layout, row widgets.Box, answer puzzle.Answer) {
	s.headline.Update(answer.Headline)
	if !answer.Subtitle.IsZero() {
		ui.Place(s.subtitle.Update(answer.Subtitle), row.CutRight(min(s.subtitle.Width(), max(row.Width-s.headline.Width()-widgets.Gap, 0.3*row.Width))))
	}
	ui.Place(s.headline, row.Middle(min(row.Height, 30)))
}

// layoutProblemRow places the problem's fields in the top row of a presentation.
func (s *sidebar) layoutProblemRow(ui *widgets.Layout, row widgets.Box) {
	tab := s.w.tab()
	for _, f := range s.fields[tab] {
		if entry := f.update(); f.param.Type != puzzle.SquareType {
			caption := ui.Label(widgets.Caption, f.param.Title)
			ui.Place(caption, row.CutLeft(caption.Width()+widgets.Gap))
			ui.Place(entry, row.CutLeft(60))
			row.CutLeft(12)
		}
	}
	if tab.Activity() != puzzle.Compare {
		ui.Place(s.updateAlgorithm(), row.CutLeft(s.algorithm.Width()+widgets.Gap))
	}
}

// layoutDetail places the sentence that goes with the answer in the column of a presentation.
// While no answer is on show, the sentence only says why, which is of no use to a class.
func (s *sidebar) layoutDetail(ui *widgets.Layout, column *widgets.Box) {
	if answer := s.w.tab().Answer(); column.Width > 0 && !answer.Headline.IsZero() {
		layoutParagraph(ui, column, s.detail.Update(answer.Detail))
	}
}

// layoutAnswerRow cuts Solve and the answer from the right of that row.
func (s *sidebar) layoutAnswerRow(ui *widgets.Layout, row *widgets.Box) {
	const longest = 300
	tab := s.w.tab()
	ui.Place(s.updateSolve(), row.CutRight(max(104, s.solve.Width()+widgets.Margin)))
	row.CutRight(widgets.Margin)
	switch answer, progress, invalid := tab.Answer(), tab.Progress(), firstInvalid(s.fields[tab]); {
	case !invalid.IsZero():
		ui.Place(s.errorLabel.Update(invalid), row.CutRight(longest))
	case !progress.Doing.IsZero():
		ui.Progress(progress.Status(), progress.Done, s.cancel, row.CutRight(longest))
	default:
		width := s.headline.Update(answer.Headline).Width() + s.subtitle.Update(answer.Subtitle).Width() + 12
		s.layoutHeadline(ui, row.CutRight(min(width, longest+60)), answer)
	}
	row.CutRight(widgets.Margin)
}
