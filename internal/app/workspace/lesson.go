package workspace

import (
	"context"
	"slices"
	"time"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/app/store"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
)

// NoSlide stands for no slide of the lesson.
const NoSlide = -1

// A deck is a lesson with the slide that is on show.
type deck struct {
	lesson lesson.Lesson
	slide  int
}

// A lessonEditor holds the current lesson, with its history and its files.
type lessonEditor struct {
	deck
	past    []deck       // before each edit
	draft   *store.Draft // nil until a lesson is opened or begun
	recent  []store.Recent
	listing jobs.Job
	file    savedLesson
	typedAt time.Time // of the last edit, if that was typed
}

// Lesson returns the current lesson, which may have no slides.
func (w *Workspace) Lesson() lesson.Lesson { return w.editor.lesson }

// Slide returns the index of the slide that was last shown, or NoSlide.
func (w *Workspace) Slide() int { return w.editor.slide }

// OpenLesson makes a lesson the current one, and shows its first slide. An empty
// one starts a new lesson. If the old one was edited, it is among the recent ones; if
// it could not be saved there, the user is asked first.
func (w *Workspace) OpenLesson(l lesson.Lesson) { w.leaveLesson(func() { w.openLesson(l, "") }) }

func (w *Workspace) openLesson(l lesson.Lesson, path string) {
	w.takeLesson(l, path)
	w.GoToSlide(0)
	w.listener.Changed()
}

func (w *Workspace) takeLesson(l lesson.Lesson, path string) {
	w.editor.deck = deck{l, NoSlide}
	w.editor.past = nil
	w.editor.typedAt = time.Time{}
	w.editor.file = savedLesson{}
	w.editor.draft = w.preferences.Draft(l, path)
}

// RecentLessons returns the lessons that were last edited, for OpenFile to open.
func (w *Workspace) RecentLessons() []store.Recent { return w.editor.recent }

// listDrafts finds the recent lessons. The newest is current until there is another.
func (w *Workspace) listDrafts(warn func(i18n.Message)) {
	w.Workers.Start(&w.editor.listing, func(ctx context.Context) func() {
		recent, warning := w.preferences.RecentLessons(ctx)
		return func() {
			warn(warning)
			w.editor.recent = recent
			if w.editor.draft == nil && len(recent) > 0 {
				w.takeLesson(recent[0].Lesson, recent[0].Path)
			}
			w.listener.Changed()
		}
	})
}

// TranslateLesson puts a built-in lesson that has not been edited into a language.
func (w *Workspace) TranslateLesson(lang i18n.Language) {
	translated := store.Translated(w.editor.lesson, lang)
	if !translated.Equal(w.editor.lesson) {
		w.editor.lesson = translated
		w.listener.Changed()
	}
}

func (w *Workspace) hasSlide(index int) bool {
	return 0 <= index && index < len(w.editor.lesson.Slides)
}

// GoToSlide shows a slide, and reports whether there is one. Undo on its tab brings
// back the board that was there.
func (w *Workspace) GoToSlide(index int) bool {
	if !w.hasSlide(index) {
		return false
	}
	slide, appearance := w.editor.lesson.Slides[index], w.appearance
	w.editor.slide = index
	w.editor.typedAt = time.Time{}
	appearance.Chess = slide.Chess
	w.SetAppearance(appearance)
	w.showSlide(slide)
	return true
}

// LeaveSlide keeps the lesson and the board, with no slide on show.
func (w *Workspace) LeaveSlide() {
	w.editor.slide = NoSlide
	w.listener.Changed()
}

// savable returns a slide that a file can hold: one with an outside run gets the
// puzzle's own algorithm in its place.
func savable(slide lesson.Slide) lesson.Slide {
	if own := slide.Problem.WithOutsideRun(nil); !own.Equal(slide.Problem) {
		return lesson.Slide{Snapshot: puzzle.Snapshot{Problem: own}, Look: lesson.Look{Chess: slide.Chess}}
	}
	return slide
}

// Board returns what is on show as a slide without words.
func (w *Workspace) Board() lesson.Slide { return w.Tab().Slide() }

// Slide returns the tab as it is on show.
func (t *Tab) Slide() lesson.Slide {
	slide := lesson.Slide{Snapshot: t.current(), Activity: t.activity, ByHand: t.ByHand(), Look: lesson.Look{View: t.View, Chess: t.w.appearance.Chess}}
	if t.activity == puzzle.Compare {
		slide.Rival = t.rival
	}
	return slide
}

// AddSlide adds the board after the slide on show, or else at the end, with a
// title in a language.
func (w *Workspace) AddSlide(lang i18n.Language) {
	slide, at := savable(w.Board()), w.editor.slide+1
	if w.editor.slide == NoSlide {
		at = len(w.editor.lesson.Slides)
	}
	slide.Title = slide.Problem.Title().In(lang)
	w.editLesson(deck{w.editor.lesson.Replaced(at, at, slide), at})
}

// UpdateSlide puts the board on a slide, which keeps its title and its note.
func (w *Workspace) UpdateSlide(index int) {
	if !w.hasSlide(index) {
		return
	}
	slide, old := savable(w.Board()), w.editor.lesson.Slides[index]
	slide.Title = old.Title
	slide.Note = old.Note
	w.editLesson(deck{w.editor.lesson.Replaced(index, index+1, slide), index})
}

// RenameLesson gives the lesson a title.
func (w *Workspace) RenameLesson(title string) {
	next := w.editor.deck
	next.lesson.Title = title
	w.typeInLesson(next)
}

// RenameSlide gives a slide a title and a note.
func (w *Workspace) RenameSlide(index int, title, note string) {
	if !w.hasSlide(index) {
		return
	}
	slide := w.editor.lesson.Slides[index]
	slide.Title = title
	slide.Note = note
	w.typeInLesson(deck{w.editor.lesson.Replaced(index, index+1, slide), w.editor.slide})
}

// MoveSlide gives a slide another index. The slide on show stays so.
func (w *Workspace) MoveSlide(from, to int) {
	if !w.hasSlide(from) || !w.hasSlide(to) {
		return
	}
	shown := w.editor.slide
	switch {
	case shown == from:
		shown = to
	case from < shown && shown <= to:
		shown--
	case to <= shown && shown < from:
		shown++
	}
	w.editLesson(deck{w.editor.lesson.Moved(from, to), shown})
}

// RemoveSlide removes a slide, and leaves the board as it is.
func (w *Workspace) RemoveSlide(index int) {
	if !w.hasSlide(index) {
		return
	}
	shown := w.editor.slide
	if shown == index {
		shown = NoSlide
	} else if shown > index {
		shown--
	}
	w.editLesson(deck{w.editor.lesson.Replaced(index, index+1), shown})
}

// CanUndoLesson reports whether the lesson has an edit to take back.
func (w *Workspace) CanUndoLesson() bool { return len(w.editor.past) > 0 }

// UndoLesson takes back the last edit of the lesson.
func (w *Workspace) UndoLesson() {
	if past := w.editor.past; len(past) > 0 {
		w.editor.past = past[:len(past)-1]
		w.keepLesson(past[len(past)-1])
	}
}

// typeInLesson is editLesson for each key that is typed. A run of typing is undone as one.
func (w *Workspace) typeInLesson(next deck) {
	const typingBreak = 2 * time.Second
	if time.Since(w.editor.typedAt) < typingBreak && next.lesson.Check() == nil {
		w.keepLesson(next)
	} else {
		w.editLesson(next)
	}
	w.editor.typedAt = time.Now()
}

// editLesson makes an edit, or tells which limit it is past.
func (w *Workspace) editLesson(next deck) {
	if err := next.lesson.Check(); err != nil {
		w.listener.Tell(i18n.New("window.refused").Sub("Cause", i18n.Explain(err)))
		return
	}
	if !next.lesson.Equal(w.editor.lesson) {
		past := w.editor.past
		w.editor.past = append(slices.Delete(past, 0, max(len(past)-maxUndo+1, 0)), w.editor.deck)
	}
	w.keepLesson(next)
}

func (w *Workspace) keepLesson(next deck) {
	if w.editor.draft == nil {
		w.editor.draft = w.preferences.Draft(lesson.Lesson{}, "")
	}
	w.editor.deck = next
	w.editor.typedAt = time.Time{}
	w.drafts[w.editor.draft] = next.lesson
	w.scheduleSave()
	w.listener.Changed()
}
