package gui

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"chessdemo/gui/internal/slides"
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/store"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
)

var slideTitle = widgets.TextStyle{Size: 19, Bold: true}

func TestPractisingByClicks(t *testing.T) {
	r := openRig(t, queensOf(4))
	r.hit(plain(fyne.KeyF3))
	r.answers("Your turn")
	r.until("nothing gives the run away", func() bool { return !r.shows(r.playerBar.scrubber) && !r.shows(r.sidebar.pager.last) })
	r.click(square(1, 1), square(2, 2))
	r.says("diagonal")
	r.reads(r.sidebar.subtitle, "1 slip")
	r.tap(r.sidebar.solve)
	r.says("Click the square with the tick")
	r.click(square(2, 3), square(2, 3), square(2, 4), square(3, 2), square(3, 2), square(2, 4), square(1, 1))
	r.click(square(1, 2), square(2, 4), square(3, 1), square(4, 3))
	r.says("Done, with 1 slip and 1 hint")
	if !r.problem().Plain() {
		t.Error("practice changed the problem")
	}
	r.tap(r.sidebar.solve)
	r.answers("Your turn")

	r.fill(r.field("size"), "4")
	r.choose("Clear blocks, pins and moves")
	r.pick(r.sidebar.algorithm.Button, 9) // after two headings and seven algorithms
	r.says("Put a queen in each row")
	r.click(square(1, 1))
	r.answers("Your turn")
	r.hit(plain(fyne.KeyReturn))
	r.answers("Impossible")
}

func TestTheFrontOfTheQueueIsPoppedByAClickOnIt(t *testing.T) {
	r := openRig(t, pathOf(8, square(2, 2), square(7, 7)))
	r.hit(plain(fyne.KeyF3))
	r.says("First click (2,2) to pop it")
	r.clickAt(r.aimAt(func(target paint.Target) bool { return slices.Contains(target.Squares, square(2, 2)) }))
	r.says("leaves the front of the queue")
	r.reads(r.sidebar.subtitle, "0 slips")
}

func TestAClickerGoesThroughTheBuiltInLessons(t *testing.T) {
	r := openRig(t, queensOf(8))
	for _, l := range store.BuiltInLessons(i18n.English) {
		r.choose(l.Title)
		r.tap(r.toolButton("slides.show"))
		for _, slide := range l.Slides {
			r.sees(slideTitle, slide.Title)
			r.until("the slide's board is presented", func() bool {
				return r.presenting && r.tab().Problem().Equal(slide.Problem) && r.tab().Activity() == slide.Activity
			})
			r.hit(plain(fyne.KeyPageDown))
		}
		r.hit(plain(fyne.KeyPageUp))
		r.sees(slideTitle, l.Slides[len(l.Slides)-2].Title)
		r.hit(plain(fyne.KeyF11))
	}
}

// drawnObjects returns an object and all that is drawn in it. The rows of a list that
// test.LaidOutObjects returns are new ones, which have no place in the window.
func drawnObjects(object fyne.CanvasObject) []fyne.CanvasObject {
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	all := []fyne.CanvasObject{object}
	for _, child := range children {
		all = append(all, drawnObjects(child)...)
	}
	return all
}

// card returns a slide's card in the strip.
func (r *rig) card(index int) *slides.Card {
	r.Helper()
	var found *slides.Card
	r.until("the slide has a card", func() bool {
		for _, object := range drawnObjects(r.root.Container) {
			if card, ok := object.(*slides.Card); ok && card.Index == index {
				found = card
			}
		}
		return found != nil
	})
	return found
}

// note returns the area that turns the slide's note into an entry.
func (r *rig) note() (found *widgets.Area) {
	r.until("there is a note", func() bool {
		for _, object := range test.LaidOutObjects(r.root.Container) {
			if area, ok := object.(*widgets.Area); ok && !r.shows(area) {
				found = area
			}
		}
		return found != nil
	})
	return found
}

// dragCard drags one card of the strip to just inside the top of another.
func (r *rig) dragCard(from, before int) {
	r.settle()
	card, target := r.card(from), r.card(before)
	place := func(c *slides.Card, down float32) fyne.Position {
		return get(r, func() fyne.Position { return fyne.CurrentApp().Driver().AbsolutePositionForObject(c).AddXY(40, down) })
	}
	start, end := place(card, 40), place(target, 4)
	if *realWindow {
		r.pointAt(r.Pixel(start), "mousedown", "1")
		for _, at := range []fyne.Position{start.SubtractXY(0, 20), end.AddXY(0, 4), end} {
			r.settle()
			r.pointAt(r.Pixel(at))
		}
		r.settle()
		r.xdotool("mouseup", "1")
		r.settle()
		return
	}
	r.ui(func() {
		card.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: end}})
		card.DragEnd()
	})
}

func (r *rig) wantSlideSizes(want ...int) {
	r.Helper()
	r.until(fmt.Sprint("the slides have the sizes ", want), func() bool {
		return slices.EqualFunc(r.space.Lesson().Slides, want, func(s lesson.Slide, size int) bool { return s.Problem.Rows == size })
	})
}

func TestMakingALesson(t *testing.T) {
	r := openRig(t, queensOf(5))
	r.choose("New lesson")
	for _, size := range []string{"6", "7"} {
		r.fill(r.field("size"), size)
		r.hit(ctrl(fyne.KeyD))
	}
	r.tap(nth[*widgets.Area](r, 1)) // after the lesson's title
	r.fill(find(r, "the title's entry", func(e *widgets.Entry) bool { return e.HasFocus }), "</b> & seven")
	r.sees(slideTitle, "</b> & seven")
	r.dragCard(2, 0)
	r.wantSlideSizes(7, 5, 6)
	r.choose("Remove it")
	r.wantSlideSizes(5, 6)
	r.choose("Undo the last edit of the lesson")
	r.sees(slideTitle, "</b> & seven")

	path := filepath.Join(t.TempDir(), "mine.chesslesson")
	r.hit(ctrl(fyne.KeyS))
	r.saveAs(path)
	r.says("Saved as")
	r.hit(ctrl(fyne.KeyL), ctrl(fyne.KeyS))
	r.says("Slide 1 has changes that you have not kept")
	r.tap(r.toolButton("slides.keep"))
	r.hit(ctrl(fyne.KeyS))
	made := get(r, r.space.Lesson)
	r.until("the lesson is saved with no question", func() bool {
		_, edited := r.space.File()
		return !edited && !r.HasDialog()
	})

	r.choose("New lesson")
	r.wantSlideSizes(7)
	r.hit(ctrl(fyne.KeyO))
	r.dialogSays("Type or paste a path")
	r.fill(get(r, r.Canvas.Focused).(*widgets.Entry), `"`+path+`"`)
	r.until("the lesson is back, in C++", func() bool { return r.space.Lesson().Equal(made) && r.space.Slide() == 0 && r.listing() == 1 })
}

func TestAPresentationShowsItsControlsWhenThePointerComesNear(t *testing.T) {
	r := openRig(t, queensOf(8))
	r.hit(plain(fyne.KeyF11))
	size := r.field("size")
	for _, c := range []struct {
		share       float32 // of the window's height
		size, speed bool
	}{{0.5, false, false}, {0.02, true, false}, {0.98, false, true}} {
		r.ui(func() { r.pointerAt(fyne.NewPos(1, c.share*r.Canvas.Size().Height)) })
		r.until(fmt.Sprint("the controls suit ", c), func() bool { return r.shows(size) == c.size && r.shows(r.playerBar.speed) == c.speed })
	}
}

func TestTheCodeCanTakeTheLargePane(t *testing.T) {
	r := openRig(t, queensOf(8))
	for _, large := range []bool{true, false} {
		r.hit(ctrlShift(fyne.KeyB))
		r.until("the two have changed places", func() bool { return r.code.Size().Width > r.board.Size().Width == large })
	}
}

func TestAPresentationGivesTheReasonForItsAnswer(t *testing.T) {
	r := openRig(t, queensOf(3))
	r.hit(plain(fyne.KeyF11))
	r.until("the reason is on show", func() bool { return r.presenting && r.shows(r.sidebar.detail) && r.sidebar.detail.Text != "" })
}

func TestTheListsOfAComparisonLeaveTheBoardsLarge(t *testing.T) {
	r := openRig(t, pathOf(5, square(1, 1), square(5, 5)))
	r.hit(plain(fyne.KeyF4))
	score := r.boardArea.scores[0]
	r.until("the comparison has opened", func() bool { return r.shows(score) && len(r.boardArea.viewOptions()) > 0 })
	before := get(r, r.board.Size).Height
	r.choose("Show each side's queue or stack")
	r.until("the lists take the room of the sentences", func() bool {
		return score.Size().Height > paint.ScoreHeight && r.board.Size().Height >= 0.85*before
	})
}
