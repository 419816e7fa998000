// Package judgetab is the screen of the Judge tab. It shows a session.Session: the
// problem and the mode at the top left, the outcome at the top right, and the mode's
// own page under them.
package judgetab

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/marking"
	"chessdemo/internal/app/session"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
)

// A Window is what the tab needs from the window that it is in.
type Window struct {
	*widgets.Env
	UndoKeys   string      // as they are printed on the keyboard
	IsOpen     func() bool // reports whether this tab is the one in front
	Update     func()      // lays out the window again
	ShowBoard  func()      // brings the puzzle's tab to the front
	Copy       func(text string)
	ChooseFile func(chosen func(path string))
	SaveFile   func(title i18n.Message, name string, write func(ctx context.Context, to io.Writer, report func(done float64)) error)
}

// A Tab is the Judge tab.
type Tab struct {
	Session *session.Session
	window  Window
	space   *workspace.Workspace

	formats    *formatChooser
	modes      [2]*widgets.Button // indexed by session.Mode
	cancel     *widgets.ToolButton
	copy, save *widgets.Button
	notice     i18n.Message // replaces the page's footnote until the next change

	testing  *testingPage
	checking *checkingPage
	marking  *markingPage
	header   searchHeader
}

// New returns the tab, with the session that a workspace remembers.
func New(w Window, space *workspace.Workspace) *Tab {
	t := &Tab{window: w, space: space}
	t.Session = session.New(space.Workers, t, space.Judge(), space.SetJudge)
	t.formats = newFormatChooser(w.Env, t.Session.SetFormat)
	for mode := range t.modes {
		t.modes[mode] = widgets.NewButton(w.Env, widgets.SmallBold, func() { t.Session.SetMode(session.Mode(mode)) })
	}
	t.cancel = widgets.NewToolButton(w.Env, widgets.Body, func() { t.Session.Stop() })
	t.copy = widgets.NewButton(w.Env, widgets.Small, t.Copy)
	t.save = widgets.NewButton(w.Env, widgets.Small, t.Save)
	t.testing = newTestingPage(t)
	t.checking = newCheckingPage(t)
	t.marking = newMarkingPage(t)
	t.header = newSearchHeader(t)
	return t
}

// Changed implements session.Listener.
func (t *Tab) Changed() {
	t.notice = i18n.Message{}
	if t.window.IsOpen() {
		t.window.Update()
	}
}

// Tell implements session.Listener.
func (t *Tab) Tell(m i18n.Message) { t.window.Tell(m) }

// Notify shows a message at the bottom of the tab, until the next change.
func (t *Tab) Notify(m i18n.Message) {
	t.notice = m
	t.window.Update()
}

// MainAction returns the name and the function of what Enter does on this tab.
func (t *Tab) MainAction() (name i18n.Message, do func()) {
	switch s := t.Session; {
	case s.Mode() == session.Checking:
		return i18n.New("session.checkAgain"), s.CheckAgain
	case s.Student() != nil:
		return i18n.New("session.backToClass"), s.CloseStudent
	case s.Class() != nil:
		return t.marking.actionName(), s.Mark
	case s.Program() == "":
		return i18n.New("session.choose"), t.testing.chooseProgram
	case s.Test().Headline.IsZero():
		return i18n.New("session.test"), s.StartTest
	}
	return i18n.New("session.testAgain"), t.Session.StartTest
}

func (t *Tab) doMainAction() {
	_, do := t.MainAction()
	do()
}

// showsClass reports whether the table of a class is on show.
func (t *Tab) showsClass() bool {
	return t.Session.Mode() == session.Testing && t.Session.Class() != nil && t.Session.Student() == nil
}

// Copy copies the result: the right answers, the input that breaks a program, or the marks.
func (t *Tab) Copy() {
	if t.showsClass() && t.Session.Class().Marked() > 0 {
		t.window.Copy(marking.ForPasting(t.Session.Class().Rows, t.window.Language))
	} else {
		t.window.Copy(string(t.Session.Result().Content))
	}
}

// Save asks where to save the result.
func (t *Tab) Save() {
	switch file := t.Session.Result(); {
	case t.showsClass() && t.Session.Class().Marked() > 0:
		t.marking.askToSaveTable()
	case file.Name == "":
		t.Notify(i18n.New("session.nothingToSave"))
	default:
		t.window.SaveFile(i18n.Verbatim(t.save.Label.Text), file.Name, func(_ context.Context, w io.Writer, _ func(float64)) error {
			_, err := w.Write(file.Content)
			return err
		})
	}
}

// OpenFile opens a file as an input, an output, a program or a class. It tests a program only if run is true.
func (t *Tab) OpenFile(path string, run bool) {
	t.Session.Identify(path, func(use session.Use) {
		asInput := widgets.Action{Name: i18n.New("session.input"), Do: func() { t.Session.Load(session.Input, path) }}
		asOutput := widgets.Action{Name: i18n.New("session.output"), Do: func() { t.Session.Load(session.Output, path) }}
		switch use {
		case session.AsInput:
			asInput.Do()
		case session.AsOutput:
			asOutput.Do()
		case session.AsProgram:
			t.Session.SetProgram(path)
			if run {
				t.Session.StartTest()
			}
		case session.AsClass:
			t.Session.SetClass(path)
		case session.Unknown:
			t.window.ShowMessage(i18n.Verbatim(filepath.Base(path)), i18n.New("session.whichSide"), widgets.CancelAction, asOutput, asInput)
		}
	})
}

// shortcut handles the editing keys that no text box has taken.
func (t *Tab) shortcut(s fyne.Shortcut) {
	switch s.(type) {
	case *fyne.ShortcutUndo:
		if t.Session.CanUndo() {
			t.Session.Undo()
		}
	case *fyne.ShortcutRedo:
		if t.Session.CanRedo() {
			t.Session.Redo()
		}
	case *fyne.ShortcutCopy:
		t.Copy()
	case *fyne.ShortcutPaste:
		t.Paste()
	}
}

// Paste is called when no text box has the focus. It shows the boxes, and asks for one of them.
func (t *Tab) Paste() {
	t.Session.SetMode(session.Checking)
	t.Notify(i18n.New("session.pasteWhere"))
}

// openCounterexample shows a wrong case on its puzzle's tab.
func (t *Tab) openCounterexample(c *judge.Counterexample) {
	if t.window.IsOpen() {
		t.window.ShowBoard()
		t.space.OpenWithOverlay(c.Overlay, c.Snapshot)
		t.space.Tab().Notify(t.join(" · ", c.Caption, c.Notation))
	}
}

// join returns some messages as one, in the window's language.
func (t *Tab) join(separator string, messages ...i18n.Message) i18n.Message {
	var texts []string
	for _, m := range messages {
		if !m.IsZero() {
			texts = append(texts, t.window.Format(m))
		}
	}
	return i18n.Verbatim(strings.Join(texts, separator))
}

// Layout places the whole tab in an area.
func (t *Tab) Layout(ui *widgets.Layout, area widgets.Box) {
	ui.Background(area)
	area = area.Inset(widgets.Margin, 0)
	area.CutTop(widgets.Gap)
	area.CutBottom(12)
	column := area.CutLeft(float32(min(max(int(area.Width)/6*2, widgets.ColumnWidth), 420)))
	area.CutLeft(20)
	t.layoutChoices(ui, &column)
	switch {
	case t.showsClass():
		t.marking.layout(ui, column, area)
	case t.Session.Mode() == session.Testing:
		t.testing.layout(ui, column, area)
	default:
		t.checking.layout(ui, column, area)
	}
}

// layoutChoices places the problem and the mode at the top of the column.
func (t *Tab) layoutChoices(ui *widgets.Layout, column *widgets.Box) {
	format := t.Session.Format()
	ui.Field(i18n.New("session.problem"), t.formats.update(format), column.CutTop(widgets.CaptionHeight+36))
	summary := ui.Label(widgets.Caption, format.Summary)
	ui.Place(summary, column.CutTop(min(max(summary.Height(column.Width), 34), 50)+10).Inset(0, 4))
	row := column.CutTop(widgets.RowHeight)
	ui.Fill(widgets.ButtonColour, widgets.CornerRadius+1, row)
	row = row.Inset(2, 2)
	halves := []widgets.Box{row.CutLeft(row.Width / 2), row}
	titles := []i18n.Message{session.Testing: i18n.New("session.testing"), session.Checking: i18n.New("session.checking")}
	if t.Session.Class() != nil {
		titles[session.Testing] = i18n.New("session.marking")
	}
	for mode, title := range titles {
		style := widgets.Muted
		if session.Mode(mode) == t.Session.Mode() {
			style = widgets.Raised
		}
		ui.Place(t.modes[mode].Update(style.Text(title)), halves[mode])
	}
	column.CutTop(widgets.Gap)
}

var toneColours = [...]fyne.ThemeColorName{session.Neutral: widgets.TextColour, session.Good: widgets.SuccessColour, session.Bad: widgets.ErrorColour}

// layoutSummary places an outcome at the top of an area, with a button beside it unless that is nil.
func (t *Tab) layoutSummary(ui *widgets.Layout, area *widgets.Box, s session.Summary, button *widgets.Button) {
	area.CutTop(12)
	row := area.CutTop(40)
	if button != nil {
		ui.Place(button, row.CutRight(button.Width()+widgets.Gap).Middle(widgets.RowHeight))
	}
	ui.Place(ui.Label(widgets.Headline.In(toneColours[s.Tone]), s.Headline), row.Middle(30))
	if len(s.Lines) > 0 {
		detail := ui.Label(widgets.Large, t.join("\n", s.Lines...))
		ui.Place(detail, area.CutTop(min(detail.Height(area.Width), 0.36*area.Height)+4))
	}
	area.CutTop(widgets.Gap)
}

// layoutProgress places a progress bar at the top of an area, unless its status is empty.
func (t *Tab) layoutProgress(ui *widgets.Layout, area *widgets.Box, status i18n.Message, done float64) {
	if !status.IsZero() {
		row := area.CutTop(widgets.RowHeight)
		ui.Progress(status, done, t.cancel, row.CutLeft(420))
	}
}

// resultButtons returns the buttons that copy and save the result, if there is one.
func (t *Tab) resultButtons(copyText, saveText i18n.Message) []*widgets.Button {
	if t.Session.Result().Name == "" {
		return nil
	}
	return []*widgets.Button{t.copy.Update(widgets.Secondary.Text(copyText)), t.save.Update(widgets.Secondary.Text(saveText))}
}

// cutFooter takes the bottom of an area for a footnote and some buttons. It returns
// the function that places them, since they come last for the Tab key.
func (t *Tab) cutFooter(ui *widgets.Layout, area *widgets.Box, footnote i18n.Message, buttons ...*widgets.Button) (place func()) {
	if !t.notice.IsZero() {
		footnote = t.notice
	}
	label := ui.Label(widgets.Caption, footnote)
	row := area.CutBottom(widgets.RowHeight + widgets.Gap)
	row.CutTop(widgets.Gap)
	var width float32
	for _, b := range buttons {
		width += b.Width() + 2*widgets.Gap
	}
	right := row.CutRight(width)
	right.CutLeft(widgets.Gap)
	if row.Width < 200 {
		row = area.CutBottom(min(label.Height(area.Width), 36) + 4)
		row.CutTop(4)
	}
	return func() {
		ui.Place(label, row)
		ui.Buttons(right, widgets.Gap, widgets.Gap, buttons...)
	}
}

// layoutFileRow places the button that names a file, and the large button beside it.
func layoutFileRow(ui *widgets.Layout, row widgets.Box, name string, file, start *widgets.Button) {
	file.Update(widgets.ButtonContent{Style: widgets.Outlined, Text: i18n.Verbatim(name), Icon: theme.FolderOpenIcon()})
	ui.Place(file, row.CutLeft(row.Width-108-widgets.Gap))
	row.CutLeft(widgets.Gap)
	ui.Place(start, row)
}

// placeTable places a table under its headings, on a card.
func placeTable(ui *widgets.Layout, area widgets.Box, header *widgets.Row, table *widgets.Table) {
	area = ui.Card(widgets.LineColour, area)
	ui.Place(header, area.CutTop(caseHeight+4))
	ui.Fill(widgets.LineColour, 0, area.CutTop(1))
	area.CutTop(2)
	ui.Place(table, area)
}
