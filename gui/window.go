package gui

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"chessdemo/internal/input"
	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/settings"
	"chessdemo/internal/text"
	"chessdemo/internal/timeline"
	"chessdemo/solver"
)

const (
	// Faster than readableSpeed, texts are rewritten only once in textTime:
	// nobody could read more, and Fyne keeps a texture for each for a while.
	readableSpeed timeline.Speed = 4
	textTime                     = 200 * time.Millisecond
)

// A window is the whole of the app's state, and its widgets.
type window struct {
	words
	native  fyne.Window
	crew    crew
	painter paint.Painter
	looks   settings.Looks

	tabs     [3]tab       // by mode
	mode     problem.Mode // of the puzzle that is open, or was last
	judge    *judgeTab
	judging  bool // the Judge tab is open
	commands []menu
	menuKey  string          // what the menu bar was last built from
	written  time.Time       // when the texts were last refreshed
	pacer    *fyne.Animation // while a run plays
	watcher  *fyne.Animation // until the window closes

	presenting   bool
	magnify      float32   // of all texts and controls
	windowedSize fyne.Size // from before presenting
	folder       string    // where files were last saved or opened
	opening      job
	dismiss      func() // closes the dialog that is open, if any

	strip     *container.AppTabs
	puzzles   *fyne.Container // all but the strip and the Judge tab
	body      *fyne.Container
	controls  *fyne.Container
	panel     *panel
	board     *board
	transport *transport
}

// newWindow fills a native window. do runs a function on that window's goroutine.
func newWindow(ctx context.Context, native fyne.Window, do func(func()), s settings.Settings, launch settings.Launch) *window {
	w := &window{native: native, looks: s.Looks, mode: s.Mode, magnify: 1, words: words{language: text.English}}
	w.crew.ctx, w.crew.cancel = context.WithCancel(ctx)
	w.crew.do = do
	w.applyTheme()
	w.tabs = [...]tab{newQueensTab(w), newPathTab(w), newReachTab(w)}
	w.judge = newJudgeTab(w)
	w.board, w.panel, w.transport, w.commands = newBoard(w), newPanel(w), newTransport(w), w.commandTable()
	for mode, t := range w.tabs {
		t.shared().load(s.Problems[mode], problem.Place{})
	}
	if saved := launch.Saved; saved != nil {
		w.mode = saved.Problem.Mode
		w.puzzle().load(saved.Problem, saved.Place)
	}

	native.SetPadded(false)
	native.SetContent(w.arrange())
	native.Canvas().SetOnTypedKey(w.typedKey)
	native.Canvas().SetOnTypedRune(w.typedRune)
	for _, m := range w.commands { // for when there is no menu bar, and nothing has the focus
		for _, c := range m.commands {
			if c.keys.modifier&fyne.KeyModifierShortcutDefault != 0 {
				native.Canvas().AddShortcut(c.keys.shortcut(), func(fyne.Shortcut) { w.run(c) })
			}
		}
	}
	native.SetOnDropped(w.dropped)
	native.SetCloseIntercept(w.quit)
	native.Resize(fyne.NewSize(s.Width, s.Height))
	if launch.Language == "" {
		launch.Language = s.Language
	}
	w.applyLanguage(launch.Language)
	w.selectTab(int(w.mode))
	if launch.Solve {
		w.solve()
	}
	w.watcher = everyFrame(w.watch)
	return w
}

func tabNames() []text.Message {
	return []text.Message{text.New("tab.queens"), text.New("tab.path"), text.New("tab.reach"), text.New("tab.judge")}
}

func (w *window) arrange() fyne.CanvasObject {
	// The tabs share a board and a transport, so the strip only chooses, and holds nothing.
	w.strip = container.NewAppTabs()
	for _, name := range tabNames() {
		item := container.NewTabItem("", container.NewWithoutLayout())
		w.strip.Append(item)
		w.always(func() {
			item.Text = w.say(name)
			w.strip.Refresh()
		})
	}
	w.strip.OnSelected = func(*container.TabItem) { w.selectTab(w.strip.SelectedIndex()) }
	columns := container.NewStack()
	for _, t := range w.tabs {
		columns.Add(t.shared().controls.Scroll)
	}
	w.controls = columns
	w.body = container.New(bodyLayout{w}, w.controls, w.board, w.panel.content.Scroll)
	w.puzzles = container.NewBorder(nil, w.transport.content, nil, nil, w.body)
	return container.NewBorder(w.strip, nil, nil, nil, w.puzzles, w.judge.content)
}

func (w *window) tab() tab        { return w.tabs[w.mode] }
func (w *window) puzzle() *puzzle { return w.tab().shared() }

// selectTab opens a tab. The run on the one that is left waits where it is.
func (w *window) selectTab(index int) {
	if w.strip.SelectedIndex() != index {
		w.strip.SelectIndex(index) // which calls back
		return
	}
	w.native.Canvas().Unfocus()
	w.board.forget()
	w.board.light(nil)
	if index != int(w.mode) {
		w.puzzle().player.Pause()
	}
	if w.judging = index == len(w.tabs); w.judging {
		w.present(false)
	} else {
		w.mode = problem.Mode(index)
	}
	setVisible(w.judge.content, w.judging)
	setVisible(w.puzzles, !w.judging)
	for _, t := range w.tabs {
		setVisible(t.shared().controls, t == w.tab())
	}
	w.focusBoard()
	w.refresh()
}

// focusBoard gives the keys back to the table of commands.
func (w *window) focusBoard() {
	switch {
	case w.dismiss != nil:
	case w.judging:
		w.native.Canvas().Unfocus()
	default:
		w.native.Canvas().Focus(w.board)
	}
}

// press begins what a press on a square means on the open tab.
func (w *window) press(square solver.Square) gesture {
	if p := w.puzzle(); p.variations.blocking {
		return p.paintBlocks(square)
	}
	return w.tab().press(square)
}

// refresh brings everything into step with the state.
func (w *window) refresh() {
	w.board.Refresh()
	w.transport.animate()
	w.refreshControls()
	w.keepPace()
}

// animate is refresh for a new frame of the run.
func (w *window) animate() {
	if f := w.puzzle().frame; f.Playing && f.Speed > readableSpeed && time.Since(w.written) < textTime {
		w.board.Refresh()
		w.transport.animate()
	} else {
		w.refresh()
	}
}

// keepPace fetches the newest frame just before each redraw, while the run plays.
// Fyne chooses at random between a redraw and a posted call, so a busy window
// would otherwise often redraw with nothing new, and then wait for its next turn.
func (w *window) keepPace() {
	switch playing := w.puzzle().frame.Playing && w.crew.ctx.Err() == nil; {
	case playing && w.pacer == nil:
		w.pacer = everyFrame(func() {
			if frames := w.puzzle().frames.Load(); frames != nil {
				frames.deliver()
			}
		})
	case !playing && w.pacer != nil:
		w.pacer.Stop()
		w.pacer = nil
	}
}

// refreshControls is refresh for all but the board.
func (w *window) refreshControls() {
	w.written = time.Now()
	if w.refreshMenus(); w.judging {
		w.judge.refresh()
		return
	}
	for _, f := range w.puzzle().fields {
		f.refresh()
	}
	w.puzzle().variations.refresh()
	w.tab().refresh()
	w.puzzle().controls.fit()
	w.panel.refresh()
	w.transport.refresh()
}

// notify says something in place of the step's sentence, until the next step.
func (w *window) notify(m text.Message) {
	if w.judging {
		w.judge.notice = m
	} else {
		w.puzzle().notice = m
	}
	w.refresh()
}

func (w *window) copyResult() {
	if w.judging {
		w.copyText(w.judge.result())
	} else {
		w.copyText(w.tab().result())
	}
}

// copyText puts an answer on the clipboard, and says so.
func (w *window) copyText(answer string) {
	if answer == "" {
		w.notify(text.New("window.nothingToCopy"))
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(answer)
	w.notify(text.New("window.copied").Str("Text", input.Clip(strings.Join(strings.Fields(input.Clip(answer, 200)), " "), 80)))
}

// quit stops all work before the window goes, since Fyne takes no calls afterwards.
func (w *window) quit() {
	w.crew.cancel()
	w.keepPace()
	w.watcher.Stop()
	w.native.Close()
}

// settings returns what is to be remembered.
func (w *window) settings() settings.Settings {
	s := settings.Settings{Looks: w.looks, Mode: w.mode}
	size := w.native.Canvas().Size()
	if w.presenting {
		size = w.windowedSize
	}
	s.Width, s.Height = size.Width, size.Height
	for mode, t := range w.tabs {
		s.Problems[mode] = t.shared().problem
	}
	return s
}
