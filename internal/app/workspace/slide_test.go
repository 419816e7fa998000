package workspace

import (
	"testing"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
	"chessdemo/internal/testutil/puzzletest"
	"chessdemo/solver"
)

func slideOf(problem string) lesson.Slide {
	return lesson.Slide{Snapshot: puzzle.Snapshot{Problem: puzzletest.Problem(problem)}}
}

func lecture(t *testing.T, slides ...lesson.Slide) *rig {
	r := launch(t, "")
	r.OpenLesson(lesson.Lesson{Slides: slides})
	r.settle()
	return r
}

func (r *rig) turnTo(slides ...int) {
	for _, index := range slides {
		r.GoToSlide(index)
		r.settle()
	}
}

func TestAChangeToASlideStaysUntilItIsKeptOrDiscarded(t *testing.T) {
	r := lecture(t, slideOf("queens"), slideOf("queens size=5"), slideOf("path from=1,1 to=2,2"))
	r.click(1, 1)
	r.MoveSlide(0, 1)
	r.turnTo(2, 0)
	if r.SlideChanged(0) || !r.SlideChanged(1) || r.SlideChanged(2) {
		t.Fatalf("the slides that are changed: %v, %v, %v", r.SlideChanged(0), r.SlideChanged(1), r.SlideChanged(2))
	}
	r.turnTo(1)
	r.wantProblem("queens pin=1,1")
	r.DiscardChanges()
	r.wantProblem("queens")

	r.click(2, 2)
	r.KeepChanges()
	r.turnTo(0, 1)
	r.wantProblem("queens pin=2,2")
	if r.SlideChanged(1) {
		t.Error("a change that was kept still counts")
	}
	r.UndoLesson()
	r.wantProblem("queens")
}

func TestPlayingASlideIsNoChangeOnceItIsLeft(t *testing.T) {
	r := lecture(t, slideOf("queens size=4"), slideOf("queens"))
	r.Tab().GoTo(7)
	r.until("the step can be kept", func() bool { return r.SlideChanged(0) })
	r.turnTo(1, 0)
	if r.SlideChanged(0) || r.Tab().Frame().Step != 0 {
		t.Errorf("it came back at step %d", r.Tab().Frame().Step)
	}
}

func TestPracticeOnASlideKeepsItsProgress(t *testing.T) {
	exercise := slideOf("queens size=4")
	exercise.Activity = puzzle.Practise
	r := lecture(t, exercise, slideOf("queens"))
	r.click(1, 1)
	r.click(2, 2)
	r.turnTo(1, 0)
	r.wantWords(r.Tab().Answer().Subtitle, "1 slip")
	r.click(2, 3)
	if pieces := r.Tab().Frame().Scene.Pieces; len(pieces) != 2 {
		t.Errorf("the board has %v", pieces)
	}
}

func TestPracticeGoesOnFromTheStepThatWasWatched(t *testing.T) {
	r := lecture(t, slideOf("queens size=4"))
	r.Tab().GoTo(7)
	r.until("it is at step 7", func() bool { return r.Tab().Frame().Step == 7 })
	for _, activity := range []puzzle.Activity{puzzle.Practise, puzzle.Watch} {
		r.Tab().SetActivity(activity)
		r.settle()
		if step := r.Tab().Frame().Step; step != 7 {
			t.Errorf("%s goes on from step %d", puzzle.ActivityNames[activity], step)
		}
	}
}

func TestASlideHidesItsAnswerUntilTheRunEnds(t *testing.T) {
	r := lecture(t, slideOf("path from=1,1 to=2,2"), slideOf("path from=1,1 to=3,2"))
	r.SetHideAnswer(true)
	r.turnTo(1)
	r.wantWords(r.Tab().Answer().Headline, "1 move")
	r.turnTo(0)
	tab := r.Tab()
	r.wantWords(tab.Answer().Detail, "The answer is hidden")
	if f := tab.Frame(); f.Step != 0 || !tab.Answer().Headline.IsZero() || len(f.Scene.Views) != 1 || tab.Answer().Pager != nil || r.SlideChanged(0) {
		t.Errorf("it shows %+v", f)
	}
	tab.Skip()
	r.until("the run has ended", func() bool { return tab.Frame().AtEnd })
	r.wantWords(tab.Answer().Headline, "4 moves")
}

func TestASlideKeepsItsLookAndLeavesThePreferencesAlone(t *testing.T) {
	r := lecture(t, slideOf("path size=200 from=1,1 to=2,2"))
	own := r.Appearance()
	look := Display{Chess: true, HidePanels: true, Listing: "cpp"}
	low, high := solver.Square{Row: 1, Col: 1}, solver.Square{Row: 9, Col: 20}
	r.SetDisplay(look)
	r.Tab().SetSight(low, high)
	r.AddSlide(i18n.English)
	r.turnTo(0)
	if r.Display() != (Display{}) || r.SlideChanged(0) {
		t.Errorf("the first slide has %+v", r.Display())
	}
	r.turnTo(1)
	if r.Display() != look || r.Tab().Zoom != paint.Showing(low, high) {
		t.Errorf("the new slide has %+v and %+v", r.Display(), r.Tab().Zoom)
	}
	r.LeaveSlide()
	if r.Display() != (Display{}) || r.Appearance() != own {
		t.Errorf("the user is left with %+v and %+v", r.Display(), r.Appearance())
	}
}
