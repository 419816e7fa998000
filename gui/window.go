package gui

import (
	"cmp"
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"chessdemo/gui/internal/board"
	"chessdemo/gui/internal/fynefix"
	"chessdemo/gui/internal/judgetab"
	"chessdemo/gui/internal/slides"
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/jobs"
	"chessdemo/internal/app/store"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/player"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/render/fonts"
)

// Above readableSpeed, texts are updated only once in textInterval. Nobody could read
// them any faster, and Fyne keeps a texture of each text for a while.
const (
	readableSpeed player.Speed = 5
	textInterval               = 200 * time.Millisecond
)

// A window shows a workspace, and is its workspace.Listener.
type window struct {
	*widgets.Env
	space *workspace.Workspace
	files files

	root      *widgets.Layout
	backdrop  *widgets.Area // follows the pointer in a presentation
	topBar    *topBar
	sidebar   *sidebar
	code      *board.CodePane
	boardArea *boardArea
	playerBar *playerBar
	slide     *slides.View
	judge     *judgetab.Tab

	judging      bool // the Judge tab is open
	presenting   bool
	near         edge // the edge of a presentation that the pointer is near
	fullScreen   fynefix.FullScreen
	menuKey      string          // describes what the menu bar was last built from
	builtIn      []lesson.Lesson // in the window's language
	textsUpdated time.Time
	ticker       *fyne.Animation // calls tick until the window closes
}

// newWindow fills a native window, and restores what was saved in a folder of preferences.
func newWindow(native fyne.Window, workers *jobs.Workers, folder string, launch workspace.Launch) *window {
	preferences, settings, warning := store.LoadPreferences(folder)
	w := &window{files: files{plainTitle: native.Title(), association: currentAssociation()}}
	w.Env = &widgets.Env{Keyboard: w, PointerAt: w.pointerAt, Window: native, Canvas: native.Canvas(), Theme: widgets.Theme{Theme: theme.DefaultTheme(), Choice: settings.Theme, Scale: 1}}
	w.ApplyTheme()
	w.space = workspace.New(workers, w, preferences, settings)
	w.setLanguage(cmp.Or(launch.Language, settings.Language))
	w.topBar = newTopBar(w)
	w.sidebar = newSidebar(w)
	w.code = board.NewCodePane(w.Env, w.selectListing, w.copyText, w.toggleLargeCode)
	w.boardArea = newBoardArea(w)
	w.playerBar = newPlayerBar(w)
	w.slide = slides.NewView(slides.Window{
		Env: w.Env, Update: w.Changed, Later: workers.Later, ShowSlide: w.showSlide, Present: w.presentLesson, Presenting: func() bool { return w.presenting },
		SlideMenu: func() []*fyne.MenuItem { return w.menuItems(w.slideCommands()) },
	}, w.space)
	w.backdrop = widgets.NewArea(w.Env, desktop.DefaultCursor, w.FocusBoard)
	w.judge = judgetab.New(judgetab.Window{
		Env: w.Env, UndoKeys: undoKeys.String(), IsOpen: func() bool { return w.judging },
		Update: w.Changed, ShowBoard: w.showBoard, Copy: w.copyText, ChooseFile: w.chooseFile, SaveFile: w.saveForJudge,
	}, w.space)
	w.root = widgets.NewLayout(w.Env, widgets.MinWindowSize, w.layout)

	native.SetPadded(false)
	native.SetContent(w.root.Container)
	native.SetOnDropped(func(_ fyne.Position, files []fyne.URI) { w.dropped(files) })
	native.SetCloseIntercept(w.askToQuit)
	w.bindKeys()
	w.Changed()
	native.Resize(fyne.NewSize(settings.Width, settings.Height))
	w.FocusBoard()
	w.space.Start(launch)
	w.ticker = fynefix.EveryFrame(w.tick)
	workers.Later(func() { w.Tell(warning) })
	return w
}

// tab returns the tab whose board is on show, or was last.
func (w *window) tab() *workspace.Tab {
	if w.watching() {
		return w.searchTab()
	}
	return w.space.Tab()
}

// watching reports whether the Judge tab is open, and shows a program's own search.
func (w *window) watching() bool { return w.judging && w.judge.Session.Watching() }

// searchTab returns the tab that plays that search, or nil if none is recorded.
func (w *window) searchTab() *workspace.Tab {
	if recorded := w.judge.Session.Recorded(); recorded != nil {
		return w.space.OutsideTab(&recorded.Search.Snapshot)
	}
	return w.space.OutsideTab(nil)
}

// tick runs before each frame.
func (w *window) tick() {
	if w.space.Workers.Stopped() {
		w.quit()
		return
	}
	fynefix.KeepPainting(w.Window)
	w.LoadChineseIfNeeded()
	w.takeOpenedFile()
	w.tab().Poll()
	w.trackSize()
	w.FitDialogs()
}

// Changed implements workspace.Listener.
func (w *window) Changed() {
	if w.space.Workers.Stopped() {
		return // the window is closing
	}
	w.textsUpdated = time.Now()
	if search := w.searchTab(); search != nil && !w.watching() && search.Frame().Playing {
		search.Pause()
	}
	w.Chess = w.space.Display().Chess
	w.refreshTitle()
	w.Static = w.readOnly() && !w.watching()
	w.refreshMenus()
	w.root.Update()
}

// Animated implements workspace.Listener.
func (w *window) Animated() {
	if f := w.tab().Frame(); f.Playing && (f.Speed > readableSpeed || f.Seeking) && time.Since(w.textsUpdated) < textInterval {
		w.boardArea.showFrame()
		w.playerBar.showFrame()
		return
	}
	w.Changed()
}

// AskToDrop implements workspace.Listener.
func (w *window) AskToDrop(question i18n.Message, drop func()) {
	w.Confirm(question, i18n.New("settings.drop"), drop)
}

// selectTab opens a tab. The Judge tab comes after those of the puzzles.
func (w *window) selectTab(index int) {
	w.Canvas.Unfocus()
	w.boardArea.resetCursor()
	w.judging = index == len(w.space.Tabs)
	if w.judging {
		w.space.Tab().Pause()
		w.present(false)
		w.Changed()
	} else {
		w.space.Select(index)
	}
	w.FocusBoard()
}

// showBoard goes from the Judge tab back to the last puzzle.
func (w *window) showBoard() { w.selectTab(w.space.Open()) }

// FocusBoard implements widgets.Keyboard.
func (w *window) FocusBoard() {
	switch {
	case w.HasDialog():
	case w.judging:
		w.Canvas.Unfocus()
	default:
		w.Canvas.Focus(w.boardArea.boards[0])
	}
}

// setAppearance changes how the window looks, and remembers that.
func (w *window) setAppearance(change func(*store.Appearance)) {
	appearance := w.space.Appearance()
	change(&appearance)
	w.space.SetAppearance(appearance)
	if appearance.Theme != w.Theme.Choice {
		w.Theme.Choice = appearance.Theme
		w.restyle()
	}
}

// setDisplay changes how boards are shown: on the slide if one is on show, and otherwise for good.
func (w *window) setDisplay(change func(*workspace.Display)) {
	display := w.space.Display()
	change(&display)
	w.space.SetDisplay(display)
	w.Changed()
}

// listing returns the index of the algorithm's listing that is on show.
func (w *window) listing() int {
	return w.tab().Problem().Algorithm().ListingNamed(w.space.Display().Listing)
}

func (w *window) selectListing(index int) {
	all := w.tab().Problem().Algorithm().Listings
	w.setDisplay(func(d *workspace.Display) { d.Listing = all[index%len(all)].Name })
}

// restyle redraws the window after a change to its colours or its scale.
func (w *window) restyle() {
	w.menuKey = "" // the menu bar is outside the content, so it is simply built again
	w.Changed()
	fynefix.Restyle(w.Canvas)
}

// setLanguage switches to a language, or to the system's if it is empty. If Chinese is
// wanted and there is no font for it, the window says so in English.
func (w *window) setLanguage(language i18n.Language) {
	w.Language = i18n.English
	if cmp.Or(language, systemLanguage()) == i18n.Chinese {
		if _, found := fonts.Chinese(); found {
			w.Language = i18n.Chinese
			w.LoadChineseIfNeeded()
		} else {
			w.space.Workers.Later(func() { w.Tell(i18n.New("window.noChineseFont")) })
		}
	}
	w.builtIn = store.BuiltInLessons(w.Language)
	w.space.TranslateLesson(w.Language)
}

// notify shows a short message at the bottom of whichever tab is open.
func (w *window) notify(m i18n.Message) {
	if w.judging && !w.watching() {
		w.judge.Notify(m)
	} else {
		w.tab().Notify(m)
	}
}

func (w *window) copyResult() {
	if w.judging {
		w.judge.Copy()
	} else {
		w.copyText(w.tab().Copy())
	}
}

// paste takes a board from the clipboard. On the Judge tab, it tells where a text can be pasted.
func (w *window) paste() {
	if w.judging {
		w.judge.Paste()
	} else if !w.readOnly() {
		w.space.Paste(fyne.CurrentApp().Clipboard().Content())
	}
}

// copyText puts some text on the clipboard, and says so.
func (w *window) copyText(content string) {
	if content == "" {
		w.notify(i18n.New("window.nothingToCopy"))
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(content)
	w.notify(i18n.New("window.copied").Str("Text", input.Clip(strings.Join(strings.Fields(input.Clip(content, 200)), " "), 80)))
}

// stop is what Esc does. It stops the run and any long work. If there is none, it stops
// the painting of blocks, or else hides the cursor and ends the presentation.
func (w *window) stop() {
	switch tab := w.tab(); {
	case w.watching() && !tab.Frame().Playing:
		w.judge.Session.StopWatching()
	case w.judging && !w.watching():
		w.judge.Session.Stop()
	case tab.Stop():
	case tab.Blocking:
		tab.Blocking = false
	default:
		w.boardArea.resetCursor()
		w.present(false)
	}
}

// askToQuit quits, once the user has agreed to drop a file that is being written, and
// any work that cannot be saved.
func (w *window) askToQuit() {
	w.trackSize() // the size may have changed since the last frame
	w.sidebar.finishTyping()
	leave := func() { w.space.Leave(w.quit) }
	if w.files.writing.Busy() {
		w.Confirm(i18n.New("window.quitWriting"), i18n.New("command.quit"), leave)
	} else {
		leave()
	}
}

// quit stops all work before the window goes, since Fyne takes no calls afterwards.
func (w *window) quit() {
	w.space.Workers.Stop()
	w.ticker.Stop()
	w.Window.Close()
}

// close waits for all work to end, and saves what has not been saved.
func (w *window) close(ctx context.Context) error {
	w.space.Workers.Stop()
	w.sidebar.finishTyping() // a signal may have ended the app in the middle of a word
	return w.space.Close(ctx)
}
