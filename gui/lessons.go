package gui

import (
	"io"

	"fyne.io/fyne/v2"

	"chessdemo/internal/app/store"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
)

func (w *window) lessonCommands() []command {
	var commands []command
	for _, l := range w.builtIn {
		commands = append(commands, command{name: i18n.Verbatim(l.Title), do: func() { w.openLesson(l) }})
	}
	space := w.space
	var recent []command
	for _, r := range space.RecentLessons() {
		name := i18n.New("slides.edited").Sub("Title", lessonTitle(r.Lesson)).Str("Date", r.Edited.Format("2006-01-02 15:04"))
		recent = append(recent, command{name: name, do: func() { w.openFile(r.Path) }})
	}
	if recent != nil {
		commands = append(commands, command{name: i18n.New("slides.recent"), submenu: recent})
	}
	empty := len(space.Lesson().Slides) == 0
	return append(commands,
		command{name: i18n.New("slides.new"), do: w.newLesson},
		command{},
		command{name: i18n.New("slides.present"), keys: plain(fyne.KeyF5), do: w.presentLesson, disabled: empty},
		command{name: i18n.New("slides.toggle"), keys: ctrlShift(fyne.KeyL), do: w.toggleSlides, disabled: empty, checked: w.onSlide()},
		command{name: i18n.New("slides.add"), keys: ctrl(fyne.KeyD), do: func() { space.AddSlide(w.Language) }, disabled: w.judging},
		command{name: i18n.New("slides.this"), submenu: w.slideCommands(), disabled: w.judging || !w.onSlide()},
		command{name: i18n.New("slides.undo"), do: space.UndoLesson, disabled: w.judging || !space.CanUndoLesson()},
	)
}

// slideCommands are those for the slide on show.
func (w *window) slideCommands() []command {
	space, at := w.space, w.space.Slide()
	none := w.judging || !w.onSlide()
	unchanged := none || !space.SlideChanged(at)
	hidden := !none && space.Lesson().Slides[at].HideAnswer
	return []command{
		{name: i18n.New("slides.hideAnswer"), do: func() { space.SetHideAnswer(!hidden) }, checked: hidden, disabled: none},
		{name: i18n.New("slides.keep"), do: space.KeepChanges, disabled: unchanged},
		{name: i18n.New("slides.discard"), do: space.DiscardChanges, disabled: unchanged},
		{},
		{name: i18n.New("slides.earlier"), do: func() { space.MoveSlide(space.Slide(), space.Slide()-1) }, disabled: none || at == 0},
		{name: i18n.New("slides.later"), do: func() { space.MoveSlide(space.Slide(), space.Slide()+1) }, disabled: none || at == len(space.Lesson().Slides)-1},
		{name: i18n.New("slides.remove"), do: func() { space.RemoveSlide(space.Slide()) }, disabled: none},
	}
}

func lessonTitle(l lesson.Lesson) i18n.Message {
	if l.Title == "" {
		return i18n.New("slides.untitled")
	}
	return i18n.Verbatim(input.Clip(l.Title, 40))
}

func (w *window) openLesson(l lesson.Lesson) {
	w.showBoard()
	w.space.OpenLesson(l)
}

func (w *window) newLesson() {
	w.showBoard()
	w.space.NewLesson(w.Language)
}

func (w *window) toggleSlides() {
	if w.onSlide() && !w.judging {
		w.space.LeaveSlide()
	} else {
		w.showSlide(max(w.space.Slide(), 0))
	}
}

func (w *window) presentLesson() {
	w.showBoard()
	if !w.onSlide() {
		w.showSlide(0)
	}
	w.present(true)
}

// saveLesson writes the lesson to a path, or asks for one if that is empty.
func (w *window) saveLesson(path string) {
	l, note := w.space.Lesson(), i18n.Message{}
	for i := range l.Slides {
		if w.space.SlideChanged(i) && note.IsZero() {
			note = i18n.New("slides.notKept").Int("Number", i+1)
		}
	}
	write := withoutProgress(func(to io.Writer) error { return store.WriteLesson(to, l) })
	w.saveTo(path, i18n.New("slides.saveTitle"), "lesson"+store.LessonExtension, write, func(path string) i18n.Message {
		w.space.SetLessonFile(path, l)
		return note
	})
}

// onSlide reports whether the board shows a slide of the lesson.
func (w *window) onSlide() bool { return w.space.Slide() != workspace.NoSlide }

func (w *window) showSlide(index int) {
	w.showBoard()
	w.space.GoToSlide(index)
}

// pageBy goes through the slides, or else through the solutions. It serves Page Up and
// Page Down, which are the keys that a presenter's remote control sends.
func (w *window) pageBy(by int) {
	if w.onSlide() {
		w.showSlide(w.space.Slide() + by)
	} else {
		w.tab().Turn(by)
	}
}
