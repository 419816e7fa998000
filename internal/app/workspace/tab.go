package workspace

import (
	"sync/atomic"
	"time"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/engine/player"
	"chessdemo/internal/engine/practice"
	"chessdemo/internal/engine/progress"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
	"chessdemo/solver"
)

// A Tab is one puzzle's problem, with its history, its answer and a run of it.
type Tab struct {
	// How the problem is looked at, which the window sets as it likes.
	Zoom     paint.Zoom
	View     string // the name of the view beside the board, which a slide sets too
	SideView string // the name of the one that each side of a comparison shows, or ""
	Blocking bool   // a press on the board paints blocks

	w          *Workspace
	problem    puzzle.Problem
	file       savedProblem
	history    history
	edit       *Edit            // the only one that may still change the problem
	wantsFrame bool             // zoom to what matters as soon as that is known
	sight      [2]solver.Square // the corners of what the user has zoomed to, or zero
	hideAnswer bool             // until the run has come to its end
	notice     i18n.Message
	overlay    scene.Overlay

	activity puzzle.Activity
	rival    int // the algorithm to compare with
	chart    *scene.Chart
	charting jobs.Job
	rates    [2]successRate // of the problem's own algorithm, and of the rival
	exercise exercise

	answers    puzzle.Answers // nil while the problem is incomplete
	answer     puzzle.Answer
	counting   jobs.Task
	paging     jobs.Task
	ahead      int  // how many solutions on (or back) the paging under way goes
	wantsLast  bool // paging to the last solution waits for the count
	outOfReach puzzle.Solution

	origin    puzzle.Position // what the run was opened at
	abandoned bool            // the user has stopped it from opening, and Solve starts again
	opening   jobs.Task
	playing   jobs.Job
	player    *player.Player
	speed     player.Speed // Accelerating, until the user chooses one for this size of board
	frames    atomic.Pointer[jobs.Relay[Frame]]
	frame     Frame
	firstStep int64 // the one that the run opened at
	seekStart time.Time
}

// Problem returns the problem as it is now.
func (t *Tab) Problem() puzzle.Problem { return t.problem }

// load replaces the problem, which cancels all work on the old one.
func (t *Tab) load(next puzzle.Problem, at puzzle.Position) {
	old := t.problem
	t.problem = next
	if next.Size() != old.Size() {
		t.Zoom = paint.Zoom{}
		t.sight = [2]solver.Square{}
		t.speed = player.Accelerating
		t.wantsFrame = true
	}
	if t.rival == next.AlgorithmIndex || t.rival >= len(next.Algorithms()) {
		t.rival = (next.AlgorithmIndex + 1) % len(next.Algorithms())
	}
	t.stopPaging()
	if !next.SameQuestion(old) || t.abandoned {
		t.overlay = scene.Overlay{}
		t.summarize()
	}
	t.frame = Frame{Scene: next.Puzzle.Idle(next)}
	t.open(at)
	t.plot()
	t.startTrials()
}

// Notify says something in place of the step's sentence, until the next step or command.
func (t *Tab) Notify(m i18n.Message) {
	t.notice = m
	t.w.listener.Changed()
}

// ClearNotice lets the step's sentence be seen again.
func (t *Tab) ClearNotice() { t.notice = i18n.Message{} }

// Sentence returns what to say under the board.
func (t *Tab) Sentence() i18n.Message {
	f := t.frame
	switch {
	case !t.notice.IsZero():
		return t.notice
	case t.Blocking && !f.Playing && (f.Step == 0 || f.AtEnd):
		return i18n.New("window.blockHint")
	case f.Rival != nil:
		return f.verdict
	}
	return f.Scene.Sentence
}

// Progress returns how far the tab's long work has come, if there is any.
func (t *Tab) Progress() jobs.Progress {
	for _, task := range []*jobs.Task{&t.w.opening, &t.opening, &t.paging} {
		if p := task.Progress(); !p.Doing.IsZero() {
			return p
		}
	}
	if elapsed := time.Since(t.seekStart); t.frame.Seeking && elapsed > time.Second/4 {
		reading := progress.Reading{Done: float64(t.frame.Step) / float64(t.frame.Wanted), Elapsed: elapsed}
		return jobs.Progress{Doing: i18n.New("task.seekingStep").Str("Step", i18n.Grouped(t.frame.Wanted)), Reading: reading}
	}
	return t.counting.Progress()
}

// Stop stops the run and all long work, and reports whether anything was going on.
func (t *Tab) Stop() bool {
	counting := t.counting.Busy() && t.answer.Uncounted // any other answer is quick, and cannot be asked for again
	busy := t.frame.Playing || counting || t.paging.Busy() || t.w.opening.Busy()
	if t.opening.Busy() && (t.origin.Number != nil || t.origin.Step > 0) {
		busy = true
		t.open(puzzle.Position{})
	}
	if t.opening.Busy() && !busy && !t.opening.Progress().Doing.IsZero() { // the search for the very first step is a long one
		busy = true
		counting = true
		t.opening.Stop()
		t.abandoned = true
		t.notice = i18n.New("window.abandoned")
	}
	t.Pause()
	t.w.opening.Stop()
	t.stopPaging()
	if counting {
		t.counting.Stop()
	}
	t.w.listener.Changed()
	return busy
}

// Copy returns the result as chesssolve prints it, or "" if there is none.
func (t *Tab) Copy() string {
	if t.frame.Scene.Copy == nil {
		return ""
	}
	return t.frame.Scene.Copy()
}

// FrameView zooms to what matters in the scene.
func (t *Tab) FrameView() {
	t.Zoom = paint.Framing(t.frame.Scene.Focus)
	t.sight = [2]solver.Square{}
}

// SetSight notes the corners of what the user has zoomed to, for a slide to keep.
func (t *Tab) SetSight(low, high solver.Square) { t.sight = [2]solver.Square{low, high} }

// AnswerHidden reports whether a slide is keeping the answer back.
func (t *Tab) AnswerHidden() bool {
	return t.hideAnswer && !t.frame.AtEnd && t.activity != puzzle.Practise && t.problem.Complete()
}

func (t *Tab) setHideAnswer(hide bool) {
	if hide != t.hideAnswer {
		t.hideAnswer = hide
		t.frame.Scene = t.visibleScene(t.frame)
	}
}

// visibleScene returns a frame's scene without what a slide keeps back.
func (t *Tab) visibleScene(f Frame) scene.Scene {
	switch {
	case f.whole == nil:
		return f.Scene
	case t.hideAnswer && f.whole.Result == nil:
		return practice.WithoutSpoilers(*f.whole)
	}
	return *f.whole
}
