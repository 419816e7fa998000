package workspace

import (
	"context"
	"slices"
	"time"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/app/store"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
)

// NoSlide stands for no slide of the lesson.
const NoSlide = -1

// A deck is a lesson with the slide that is on show.
type deck struct {
	lesson lesson.Lesson
	slide  int
	visits []*visit // one for each slide
}

// replaced returns the deck with other slides in place of those from i up to j.
func (d deck) replaced(i, j int, slides ...lesson.Slide) deck {
	d.lesson = d.lesson.Replaced(i, j, slides...)
	d.visits = slices.Concat(d.visits[:i], newVisits(len(slides)), d.visits[j:])
	return d
}

// A lessonEditor holds the current lesson, with its history and its files.
type lessonEditor struct {
	deck
	display Display      // while a slide is on show, this takes the place of the user's own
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

// OpenLesson makes a lesson the current one, and shows its first slide. If the old one
// was edited, it is among the recent ones; if it could not be saved there, the user is asked first.
func (w *Workspace) OpenLesson(l lesson.Lesson) { w.leaveLesson(func() { w.openLesson(l, "") }) }

// NewLesson is OpenLesson for a lesson whose only slide is the board, with a title in a language.
func (w *Workspace) NewLesson(lang i18n.Language) {
	w.leaveLesson(func() {
		first := w.newSlide(lang)
		w.openLesson(lesson.Lesson{Slides: []lesson.Slide{first}}, "")
	})
}

func (w *Workspace) openLesson(l lesson.Lesson, path string) {
	w.takeLesson(l, path)
	w.GoToSlide(0)
	w.listener.Changed()
}

func (w *Workspace) takeLesson(l lesson.Lesson, path string) {
	w.noteVisit()
	w.editor.deck = deck{l, NoSlide, newVisits(len(l.Slides))}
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

// AddSlide adds the board after the slide on show, or else at the end, with a title in a
// language. Any change to the slide on show goes to the new one.
func (w *Workspace) AddSlide(lang i18n.Language) {
	slide, at := w.newSlide(lang), w.editor.slide+1
	if w.editor.slide == NoSlide {
		at = len(w.editor.lesson.Slides)
	}
	next := w.editor.replaced(at, at, slide)
	next.slide = at
	w.editor.display = w.Display()
	w.editLesson(next)
}

func (w *Workspace) newSlide(lang i18n.Language) lesson.Slide {
	slide := savable(w.Board())
	slide.Title = slide.Problem.Title().In(lang)
	return slide
}

// withSlide returns the deck with another value for a slide.
func (d deck) withSlide(index int, slide lesson.Slide) deck {
	d.lesson = d.lesson.Replaced(index, index+1, slide)
	return d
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
	w.typeInLesson(w.editor.withSlide(index, slide))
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
	visits := slices.Delete(slices.Clone(w.editor.visits), from, from+1)
	w.editLesson(deck{w.editor.lesson.Moved(from, to), shown, slices.Insert(visits, to, w.editor.visits[from])})
}

// RemoveSlide removes a slide. If that was on show, the next one takes its place, or else the one before.
func (w *Workspace) RemoveSlide(index int) {
	if !w.hasSlide(index) {
		return
	}
	next := w.editor.replaced(index, index+1)
	if next.slide != index {
		if next.slide > index {
			next.slide--
		}
		w.editLesson(next)
		return
	}
	w.noteVisit()
	next.slide = NoSlide
	w.editLesson(next)
	w.GoToSlide(min(index, len(next.lesson.Slides)-1))
}

// CanUndoLesson reports whether the lesson has an edit to take back.
func (w *Workspace) CanUndoLesson() bool { return len(w.editor.past) > 0 }

// UndoLesson takes back the last edit of the lesson, and shows the slide that was on show then.
func (w *Workspace) UndoLesson() {
	if past := w.editor.past; len(past) > 0 {
		w.LeaveSlide()
		w.editor.past = past[:len(past)-1]
		before := past[len(past)-1]
		shown := before.slide
		before.slide = NoSlide
		w.keepLesson(before)
		w.GoToSlide(shown)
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
