package workspace

import (
	"strings"
	"testing"

	"chessdemo/internal/app/store"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
)

func titles(r *rig) string {
	var all []string
	for _, slide := range r.Lesson().Slides {
		all = append(all, slide.Title)
	}
	return strings.Join(all, " ")
}

func TestEachBuiltInSlideIsShownAndCanBeMadeAgain(t *testing.T) {
	t.Parallel()
	for _, l := range store.BuiltInLessons(i18n.English) {
		r := launch(t, "")
		r.Start(Launch{Lesson: &l})
		for i, slide := range l.Slides {
			r.settle()
			tab, got := r.Tab(), r.Board()
			got.Title, got.Note = slide.Title, slide.Note
			if !slide.Position.Seek {
				got.Position = slide.Position
			}
			if r.Slide() != i || !got.Equal(slide) || r.told != nil || (tab.Frame().Rival != nil) != (slide.Activity == puzzle.Compare) {
				t.Errorf("%s: got %+v, and it tells %q", slide.Title, got, r.told)
			}
			if r.GoToSlide(r.Slide()+1) != (i < len(l.Slides)-1) {
				t.Errorf("%s: going on is wrong", slide.Title)
			}
		}
		r.TranslateLesson(i18n.Chinese)
		if !r.GoToSlide(r.Slide()-1) || r.Slide() != len(l.Slides)-2 || r.Lesson().Title == l.Title || r.CanUndoLesson() {
			t.Errorf("it went back to slide %d of %s", r.Slide(), r.Lesson().Title)
		}
	}
}

func TestEditingALessonKeepsTheSlideOnShow(t *testing.T) {
	r := launch(t, "")
	for i, title := range []string{"a", "b", "c", "d"} {
		r.AddSlide(i18n.English)
		r.RenameSlide(i, title, "")
	}
	r.GoToSlide(1)
	for _, c := range []struct {
		edit  func()
		want  string
		shown int
	}{
		{func() { r.MoveSlide(0, 3) }, "b c d a", 0},
		{func() { r.MoveSlide(0, 2) }, "c d b a", 2},
		{func() { r.MoveSlide(3, 0) }, "a c d b", 3},
		{func() { r.MoveSlide(0, -1) }, "a c d b", 3},
		{func() { r.RemoveSlide(1) }, "a d b", 2},
		{func() { r.RemoveSlide(2) }, "a d", 1},
		{r.UndoLesson, "a d b", 2},
		{func() { r.GoToSlide(0); r.AddSlide(i18n.Chinese) }, "a N 皇后，8×8 d b", 1},
	} {
		c.edit()
		if got := titles(r); got != c.want || r.Slide() != c.shown {
			t.Errorf("got %q on slide %d, want %q on %d", got, r.Slide(), c.want, c.shown)
		}
	}
	r.RenameSlide(0, "a", strings.Repeat("x", lesson.MaxNote+1))
	r.wantTold("slide 1: a note has at most 2000 characters")

}

func TestAnEditedLessonIsNeverLost(t *testing.T) {
	folder := t.TempDir()
	r := launch(t, folder)
	r.AddSlide(i18n.English)
	r.RenameLesson("mine")
	r.OpenLesson(store.BuiltInLessons(i18n.English)[0])
	r.until("the first is open", func() bool { return r.Lesson().Title != "mine" })
	r.RenameLesson("adapted")
	r.OpenLesson(store.BuiltInLessons(i18n.English)[1]) // this one is only shown
	r.quit()

	r = launch(t, folder)
	paths := map[string]string{}
	for _, recent := range r.RecentLessons() {
		paths[recent.Lesson.Title] = recent.Path
	}
	if len(paths) != 2 || paths["adapted"] == "" || paths[r.Lesson().Title] == "" || r.Slide() != NoSlide {
		t.Fatalf("it starts with %q, and has kept %v", r.Lesson().Title, paths)
	}
	for _, want := range []string{"mine", "mine!"} { // the second time, the edit is not yet written
		r.OpenFile(paths["mine"], func() {})
		r.until("it is open", func() bool { return !r.opening.Busy() && !r.lessonUnsaved() })
		r.settle()
		if r.Lesson().Title != want {
			t.Errorf("got %q, want %q", r.Lesson().Title, want)
		}
		r.RenameLesson(want + "!")
	}
	r.quit()
	if recent := launch(t, folder).RecentLessons(); len(recent) != 2 {
		t.Errorf("there are %d drafts", len(recent))
	}
}

func TestABadLessonChangesNothing(t *testing.T) {
	r := launch(t, t.TempDir())
	r.adopt("queens size=6")
	r.AddSlide(i18n.English)
	const slides = `"slides": [{"title": "fine", "mode": "reach", "size": 9, "moves": 1}, {"mode": "queens", "size": 4`
	for content, want := range map[string]string{
		`"version": 4, ` + slides + `}]}`:              "has version 4",
		`"version": 1, ` + slides:                      "cut short",
		`"version": 1, ` + slides + `, "step": 500}]}`: "slide 2: there is no step 500",
	} {
		r.openText(`{"format": "chessdemo-lesson", ` + content)
		r.settle()
		r.wantTold(want)
		r.wantProblem("queens size=6")
		if got := titles(r); got != "Queens, 6×6" {
			t.Errorf("the lesson has %q", got)
		}
	}
	r.openText(`{"format": "chessdemo-lesson", "version": 1, ` + slides + `}]}`)
	r.until("it is open", func() bool { return len(r.Lesson().Slides) == 2 })
	r.GoToSlide(r.Slide() + 1)
	r.wantProblem("queens size=4")
	r.Tab().Undo()
	r.wantProblem("queens size=6")
}
