package workspace

import (
	"time"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/render/paint"
	"chessdemo/solver"
)

// A Display holds the choices of how to show a board that apply to all the tabs.
type Display struct {
	Chess, HidePanels bool
	Listing           string // the name of the code's language
}

// Display returns the choices of the slide on show, or else the user's own.
func (w *Workspace) Display() Display {
	if w.editor.slide != NoSlide {
		return w.editor.display
	}
	return Display{w.appearance.Chess, w.appearance.HidePanel, w.listing}
}

// SetDisplay changes them. On a slide, it leaves the user's own alone.
func (w *Workspace) SetDisplay(d Display) {
	if w.editor.slide != NoSlide {
		w.editor.display = d
		return
	}
	appearance := w.appearance
	appearance.Chess = d.Chess
	appearance.HidePanel = d.HidePanels
	w.SetAppearance(appearance)
	w.listing = d.Listing
}

// Board returns what is on show as a slide without words.
func (w *Workspace) Board() lesson.Slide { return w.Tab().Slide() }

// Slide returns the tab as it is on show.
func (t *Tab) Slide() lesson.Slide {
	display := t.w.Display()
	slide := lesson.Slide{Snapshot: t.current(), Activity: t.activity, ByHand: t.ByHand()}
	slide.Look = lesson.Look{
		View: t.View, Listing: display.Listing, Chess: display.Chess, Sight: t.sight,
		HidePanels: display.HidePanels, HideAnswer: t.hideAnswer, HideDeadZones: t.exercise.noDeadZones,
	}
	if t.activity == puzzle.Compare {
		slide.Rival = t.rival
		slide.View = t.SideView
	}
	return slide
}

// savable returns a slide that a file can hold: one with an outside run gets the
// puzzle's own algorithm in its place.
func savable(slide lesson.Slide) lesson.Slide {
	if own := slide.Problem.WithOutsideRun(nil); !own.Equal(slide.Problem) {
		return lesson.Slide{Snapshot: puzzle.Snapshot{Problem: own}, Look: lesson.Look{Chess: slide.Chess}}
	}
	return slide
}

func (t *Tab) openSlide(slide lesson.Slide) {
	t.BeginEdit(true).record(slide.Problem)
	t.edit = nil
	t.activity = slide.Activity
	if slide.Activity == puzzle.Compare {
		t.rival = slide.Rival
		t.SideView = slide.View
	} else {
		t.View = slide.View
	}
	t.exercise = exercise{byHand: slide.ByHand, noDeadZones: slide.HideDeadZones}
	t.hideAnswer = slide.HideAnswer
	t.Blocking = false
	t.overlay = scene.Overlay{}
	t.load(slide.Problem, slide.Position)
	t.Zoom = paint.Zoom{}
	t.sight = slide.Sight
	t.wantsFrame = slide.Sight == [2]solver.Square{}
	if !t.wantsFrame && slide.Sight != [2]solver.Square{{Row: 1, Col: 1}, {Row: slide.Problem.Rows, Col: slide.Problem.Cols}} {
		t.Zoom = paint.Showing(slide.Sight[0], slide.Sight[1])
	}
	t.w.scheduleSave()
}

// A visit is what the user has left on a slide without keeping it. The slide comes back that way.
type visit struct {
	board    *lesson.Slide // nil if nothing was changed
	exercise exercise
}

func newVisits(count int) []*visit {
	visits := make([]*visit, count)
	for i := range visits {
		visits[i] = &visit{}
	}
	return visits
}

// GoToSlide shows a slide, and reports whether there is one. Undo on its tab brings
// back the board that was there.
func (w *Workspace) GoToSlide(index int) bool {
	if !w.hasSlide(index) {
		return false
	}
	w.noteVisit()
	w.enterSlide(index)
	return true
}

func (w *Workspace) enterSlide(index int) {
	slide, left := w.editor.lesson.Slides[index], *w.editor.visits[index]
	*w.editor.visits[index] = visit{}
	if left.board != nil {
		slide = *left.board
	}
	w.editor.slide = index
	w.editor.typedAt = time.Time{}
	w.editor.display = Display{slide.Chess, slide.HidePanels, slide.Listing}
	w.showSlide(slide)
	if left.board != nil && w.Tab().practising() {
		w.Tab().resumeExercise(left.exercise)
	}
}

// LeaveSlide keeps the lesson and the board, with no slide on show.
func (w *Workspace) LeaveSlide() {
	w.noteVisit()
	w.editor.slide = NoSlide
	w.listener.Changed()
}

// noteVisit remembers what has been changed or practised on the slide that is about to be left.
// Playing its run is no change.
func (w *Workspace) noteVisit() {
	if w.editor.slide == NoSlide {
		return
	}
	tab := w.Tab()
	if w.boardDiffers() || tab.exercise.begun() {
		*w.editor.visits[w.editor.slide] = visit{new(w.Board()), tab.exercise}
	}
	for _, t := range w.Tabs {
		t.setHideAnswer(false)
	}
}

// boardDiffers reports whether the board differs from the slide on show in more than its step.
func (w *Workspace) boardDiffers() bool {
	board, slide := w.Board(), w.editor.lesson.Slides[w.editor.slide]
	board.Title = slide.Title
	board.Note = slide.Note
	board.Position = slide.Position
	return !board.Equal(slide)
}

// SlideChanged reports whether a slide has a change that has not been kept.
func (w *Workspace) SlideChanged(index int) bool {
	if index != w.editor.slide {
		return w.editor.visits[index].board != nil
	}
	return w.boardDiffers() || w.Tab().movedFrom(w.editor.lesson.Slides[index].Position)
}

// movedFrom reports whether the run stands somewhere else than at a position.
func (t *Tab) movedFrom(at puzzle.Position) bool {
	now := t.current().Position
	switch {
	case !t.frame.Live || t.ByHand():
		return false
	case t.activity == puzzle.Practise:
		return t.exercise.begun() && now.Step != at.Step
	case (now.Number == nil) != (at.Number == nil) || now.Number != nil && now.Number.Cmp(at.Number) != 0:
		return true
	case at.Seek:
		return now.Step != at.Step && (!t.frame.AtEnd || now.Step > at.Step)
	}
	return t.frame.Step != t.firstStep
}

// KeepChanges puts the board on the slide that is on show, which keeps its title and its note.
func (w *Workspace) KeepChanges() {
	if index := w.editor.slide; index != NoSlide {
		slide, old := savable(w.Board()), w.editor.lesson.Slides[index]
		slide.Title = old.Title
		slide.Note = old.Note
		w.editLesson(w.editor.withSlide(index, slide))
	}
}

// DiscardChanges shows that slide again as the lesson has it.
func (w *Workspace) DiscardChanges() {
	if w.editor.slide != NoSlide {
		w.enterSlide(w.editor.slide)
	}
}

// SetHideAnswer chooses whether the slide on show hides its answer. If its run stands
// at the end, where nothing is hidden, the slide goes back to the start.
func (w *Workspace) SetHideAnswer(hide bool) {
	index, tab := w.editor.slide, w.Tab()
	if index == NoSlide {
		return
	}
	slide := w.editor.lesson.Slides[index]
	slide.HideAnswer = hide
	tab.setHideAnswer(hide)
	if hide && tab.frame.AtEnd && tab.activity != puzzle.Practise {
		slide.Position = puzzle.Position{Seek: true}
		tab.open(slide.Position)
	}
	w.editLesson(w.editor.withSlide(index, slide))
}
