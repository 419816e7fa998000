// Package judgetab is the screen of the Judge tab. It shows a session.Session: the
// problem and the mode at the top left, the outcome at the top right, and the mode's
// own page under them.
package judgetab

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"chessdemo/gui/internal/widgets"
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
	SaveFile   func(title i18n.Message, name string, content []byte)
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
	t.header = newSearchHeader(t)
	w.Canvas.AddShortcut(&fyne.ShortcutPaste{}, t.shortcut)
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
	case s.Program() == "":
		return i18n.New("session.choose"), t.testing.chooseProgram
	case s.Test().Headline.IsZero():
		return i18n.New("session.test"), s.StartTest
	}
	return i18n.New("session.testAgain"), t.Session.StartTest
}

// Copy copies the result: the right answers, or the input that breaks a program.
func (t *Tab) Copy() { t.window.Copy(string(t.Session.Result().Content)) }

// Save asks where to save the result.
func (t *Tab) Save() {
	if file := t.Session.Result(); file.Name == "" {
		t.Notify(i18n.New("session.nothingToSave"))
	} else {
		t.window.SaveFile(i18n.Verbatim(t.save.Label.Text), file.Name, file.Content)
	}
}

// OpenFile opens a file as an input, an output or a program. It tests a program only if run is true.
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
		if t.window.IsOpen() && t.window.Canvas.Overlays().Top() == nil {
			t.Session.SetMode(session.Checking)
			t.Notify(i18n.New("session.pasteWhere"))
		}
	}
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
	if t.Session.Mode() == session.Testing {
		t.testing.layout(ui, column, area)
	} else {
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
	for mode, title := range []i18n.Message{session.Testing: i18n.New("session.testing"), session.Checking: i18n.New("session.checking")} {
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

// cutFooter takes the bottom of an area for a footnote, and for buttons that copy and save
// any result. It returns the function that places them, since they come last for the Tab key.
func (t *Tab) cutFooter(ui *widgets.Layout, area *widgets.Box, footnote, copyText, saveText i18n.Message) (place func()) {
	if !t.notice.IsZero() {
		footnote = t.notice
	}
	label := ui.Label(widgets.Caption, footnote)
	t.copy.Update(widgets.Secondary.Text(copyText))
	t.save.Update(widgets.Secondary.Text(saveText))
	row := area.CutBottom(widgets.RowHeight + widgets.Gap)
	row.CutTop(widgets.Gap)
	var buttons widgets.Box
	if t.Session.Result().Name != "" {
		buttons = row.CutRight(t.copy.Width() + t.save.Width() + 3*widgets.Gap)
		row.CutRight(widgets.Gap)
	}
	if row.Width < 200 {
		row = area.CutBottom(min(label.Height(area.Width), 36) + 4)
		row.CutTop(4)
	}
	return func() {
		ui.Place(label, row)
		ui.Buttons(buttons, widgets.Gap, widgets.Gap, t.copy, t.save)
	}
}
