// Package workspace is the app without a toolkit: the problems, undo, the work on
// them, the player and paging, and remembering it all.
//
// Its state belongs to one goroutine, on which all its methods are called and it
// calls its Listener.
package workspace

import (
	"slices"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/app/store"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
)

// A Listener is whatever shows a workspace.
type Listener interface {
	// Changed is called when anything may look different.
	Changed()
	// Animated is called when only the open tab's frame has changed.
	Animated()
	// Tell is called with a message that the user must not miss.
	Tell(i18n.Message)
	// AskToDrop is called with a question about work that could not be saved. It calls
	// drop if the user agrees to lose that work.
	AskToDrop(question i18n.Message, drop func())
}

// A Launch is what the command line asks of the window.
type Launch struct {
	Snapshot *puzzle.Snapshot // nil for the remembered problem
	Lesson   *lesson.Lesson   // to open in its place, or nil
	Path     string           // of the file that either came from, or empty
	Note     i18n.Message     // on how that file was read
	Solve    bool
	Language i18n.Language // for this launch only; empty for the remembered one
}

// A Workspace has a tab for each puzzle, of which one is open.
type Workspace struct {
	Tabs    []*Tab
	Workers *jobs.Workers

	listener   Listener
	open       int
	outside    outsideTab
	appearance store.Appearance
	listing    string // the name of the code's language, which is not remembered
	opening    jobs.Task
	editor     lessonEditor

	recentFiles  []string
	listingFiles jobs.Job

	preferences *store.Preferences
	drafts      drafts
	judgeFile   *store.Shared[store.Judge]
	judge       store.Judge
	saving      jobs.Job
	changed     bool         // since the save under way began
	saveFailure i18n.Message // why the last save failed, if it did
}

// New returns a workspace with remembered settings. It calls the listener only later.
func New(workers *jobs.Workers, listener Listener, preferences *store.Preferences, s store.Settings) *Workspace {
	w := &Workspace{Workers: workers, listener: listener, preferences: preferences, appearance: s.Appearance, open: s.Open, drafts: drafts{}}
	w.editor.slide = NoSlide
	var warning i18n.Message
	w.judgeFile, w.judge, warning = preferences.LoadJudge()
	w.tellLater(warning)
	for _, p := range s.Problems {
		t := &Tab{w: w}
		t.load(p, puzzle.Position{})
		t.wantsFrame = true
		w.Tabs = append(w.Tabs, t)
	}
	w.listDrafts(w.tellLater)
	w.listRecentFiles(w.tellLater)
	return w
}

// Start does what the command line asks, apart from the language.
func (w *Workspace) Start(launch Launch) {
	if launch.Snapshot != nil {
		w.OpenProblem(*launch.Snapshot)
		w.SetProblemFile(launch.Path, launch.Snapshot.Problem)
	}
	if launch.Lesson != nil {
		w.OpenLesson(*launch.Lesson)
		w.SetLessonFile(launch.Path, *launch.Lesson)
	}
	if launch.Solve {
		w.Tab().Solve()
	}
	w.tellLater(launch.Note)
}

// Tab returns the open tab.
func (w *Workspace) Tab() *Tab { return w.Tabs[w.open] }

// Open returns the index of the open tab.
func (w *Workspace) Open() int { return w.open }

// Select opens a tab. The run on the one that is left waits where it is.
func (w *Workspace) Select(index int) {
	if index != w.open {
		w.Tab().Pause()
		w.Tab().edit = nil
		w.open = index
		w.scheduleSave()
	}
	w.listener.Changed()
}

// Appearance returns the user's choices that leave the problems alone. A slide has its own for some: see [Workspace.Display].
func (w *Workspace) Appearance() store.Appearance { return w.appearance }

// SetAppearance changes them.
func (w *Workspace) SetAppearance(appearance store.Appearance) {
	if appearance != w.appearance {
		w.appearance = appearance
		w.scheduleSave()
	}
}

// OpenProblem opens a problem on its own tab, as an edit that can be undone.
func (w *Workspace) OpenProblem(snapshot puzzle.Snapshot) {
	w.noteVisit()
	w.editor.slide = NoSlide
	tab := w.Tabs[w.tabOf(snapshot.Problem)]
	w.showSlide(lesson.Slide{Snapshot: snapshot, Look: lesson.Look{View: tab.View, HideDeadZones: tab.exercise.noDeadZones}})
}

// tabOf returns the index of the tab of a problem's puzzle.
func (w *Workspace) tabOf(p puzzle.Problem) int {
	return slices.IndexFunc(w.Tabs, func(t *Tab) bool { return t.problem.Puzzle == p.Puzzle })
}

// showSlide is OpenProblem for a problem that comes with a way to show it.
func (w *Workspace) showSlide(slide lesson.Slide) {
	w.Select(w.tabOf(slide.Problem))
	w.Tab().file = savedProblem{}
	w.Tab().openSlide(slide)
	w.listener.Changed()
}

// OpenWithOverlay is OpenProblem for a problem with an overlay, which stays until the problem changes.
func (w *Workspace) OpenWithOverlay(overlay scene.Overlay, snapshot puzzle.Snapshot) {
	w.OpenProblem(snapshot)
	w.Tab().overlay = overlay
}
