package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/timeline"
	"chessdemo/solver/queens"
)

func queensOf(n int) problem.Problem { return problem.Default(problem.Queens).Resized(n, n) }

func acrossBoard(n int) problem.Problem {
	p := problem.Default(problem.Path).Resized(n, n)
	p.From, p.To = square(1, 1), square(n, n)
	return p
}

func (r *rig) queens() *queensTab { return r.tabs[problem.Queens].(*queensTab) }
func (r *rig) path() *pathTab     { return r.tabs[problem.Path].(*pathTab) }
func (r *rig) reach() *reachTab   { return r.tabs[problem.Reach].(*reachTab) }

func (r *rig) says(words string) {
	r.Helper()
	r.reads(r.transport.sentence, words)
}

func (r *rig) holds(e *entry, words string) {
	r.Helper()
	r.until("an entry holds "+words, func() bool { return e.Text == words })
}

func TestQueensTab(t *testing.T) {
	r := openRig(t, queensOf(8))
	q := r.queens()
	r.reads(q.answer, "92 solutions")
	r.reads(q.detail, "12 distinct")

	r.hit(slices.Repeat([]chord{bare(fyne.KeyRight)}, 10)...)
	r.says("(3,4) is on a diagonal of the queen on (2,3).")
	r.hit(bare(fyne.KeyLeft))
	r.says("(3,3) is on a diagonal of the queen on (1,1).")

	r.ui(func() { r.setSpeed(timeline.Fastest) })
	r.tap(q.solveNow)
	r.says("Solution 1:")
	r.reads(r.transport.step, "step 1,095 of")
	r.copies("1 5 8 6 3 7 2 4")
	r.hit(bare(fyne.KeyReturn))
	r.holds(q.pager.number, "2")

	r.hit(bare(fyne.KeyPageDown), bare(fyne.KeyPageDown), bare(fyne.KeyPageDown), bare(fyne.KeyPageUp))
	r.holds(q.pager.number, "4")
	r.copies("1 7 5 8 2 4 6 3")
	r.tap(q.pager.buttons[toLast])
	r.says("Solution 92:")
	r.copies("8 4 1 3 6 2 7 5")
	r.hit(bare(fyne.KeyEnd))
	r.says("there are 92 solutions")
	r.hit(bare(fyne.KeyPageUp))
	r.says("Solution 92:")

	r.fill(q.pager.number, "93")
	r.reads(q.pager.complaint, "from 1 to 92")
	r.fill(q.pager.number, "3")
	r.says("Solution 3:")
	r.hit(bare(fyne.KeyRight), bare(fyne.KeyRight))
	r.reads(r.transport.step, "step 2 ")
	r.hit(bare(fyne.KeyPageDown))
	r.says("Solution 4:")

	for _, n := range []string{"2", "3"} {
		r.fill(r.field(problem.SizePart).entry, n)
		r.reads(q.detail, n+" queens cannot")
		r.reads(q.answer, "No solution")
	}
}

func TestPagingNeverWaitsForTheCount(t *testing.T) {
	r := openRig(t, queensOf(23))
	q := r.queens()
	r.tap(q.pager.buttons[toLast])
	r.reads(q.detail, "waits for the count")
	r.reads(q.counting.status, "Counting")
	r.hit(bare(fyne.KeyPageDown))
	r.says("Solution 1:")
	r.hit(bare(fyne.KeyPageDown))
	r.says("Solution 2:")
	r.hit(bare(fyne.KeyEscape))
	r.until("the count can be asked for again", func() bool { return q.countNow.Visible() && !q.counting.busy() })
}

func TestPathTab(t *testing.T) {
	r := openRig(t, queensOf(8))
	p := r.path()
	r.hit(ctrl(fyne.Key2))
	r.says("set the start")
	r.settle()
	r.click(square(1, 1))
	r.says("set the target")
	r.click(square(8, 8))
	r.reads(p.answer, "6 moves")
	r.reads(p.count, "108 shortest paths")
	r.holds(r.field(problem.ToPart).entry, "8,8")

	r.drag(square(8, 8), square(5, 5), square(2, 2))
	r.reads(p.count, "10 shortest paths")
	r.copies("1,1 2,3 1,5 3,4 2,2")
	r.tap(p.pager.buttons[toLast])
	r.holds(p.pager.number, "10")
	r.copies("1,1 3,2 5,3 4,1 2,2")

	r.hit(bare(fyne.KeyReturn))
	r.until("the wave spreads", func() bool { return p.frame.Playing && p.frame.Scene.Knight.Searching() })
	r.hit(bare(fyne.KeyEnd))
	r.says("needs 4 moves")
	r.hit(bare(fyne.KeyLeft))
	r.says("Move 4 of 4: from (4,1) to (2,2).")

	r.click(square(4, 4), square(4, 4))
	r.reads(p.answer, "0 moves")
	r.fill(r.field(problem.SizePart).entry, "3")
	r.fill(r.field(problem.FromPart).entry, "a1")
	r.fill(r.field(problem.ToPart).entry, "2,2")
	r.reads(p.answer, "Unreachable")
}

func TestReachTab(t *testing.T) {
	r := openRig(t, problem.Default(problem.Reach))
	r.reads(r.reach().answer, "41 squares")
	r.fill(r.field(problem.SizePart).entry, "4")
	r.settle()
	r.click(square(1, 1))
	r.reads(r.reach().answer, "8 squares")
	r.fill(r.field(problem.MovesPart).entry, "3")
	r.reads(r.reach().answer, "12 squares")
	r.copies("12")

	r.hit(bare(fyne.KeyHome))
	for _, reached := range []int{1, 3, 8, 12} {
		r.hit(shift(fyne.KeyRight))
		r.until("a layer is complete", func() bool { return r.puzzle().frame.Scene.Knight.Discovered == reached })
	}
	r.hit(bare(fyne.KeyReturn), bare(fyne.KeyPlus), bare(fyne.KeyPlus))
	r.reads(r.transport.rate, "8 steps/s")
	r.until("the run ends", func() bool { return r.puzzle().frame.Scene.Knight.Stage == scene.End })
}

func TestBadValueLeavesTheBoardAsItWas(t *testing.T) {
	before := acrossBoard(8)
	r := openRig(t, before)
	for part, c := range map[problem.Part]struct{ typed, complaint string }{
		problem.SizePart: {"2000", "from 1 to 1000"},
		problem.FromPart: {"0,0", "count from 1"},
		problem.ToPart:   {"here", "such as 3,2 or b3"},
	} {
		r.fill(r.field(part).entry, c.typed)
		r.reads(r.field(part).complaint, c.complaint)
		if after := get(r, func() problem.Problem { return r.puzzle().problem }); !after.Equal(before) {
			t.Errorf("%s = %s changed the problem to %+v", part, c.typed, after)
		}
	}
	r.fill(r.field(problem.SizePart).entry, "200")
	r.holds(r.field(problem.ToPart).entry, "8,8")
}

func TestDenseBoardCanBeAimedAtZoomedAndPanned(t *testing.T) {
	r := openRig(t, problem.Default(problem.Path).Resized(200, 200))
	r.click(square(1, 1), square(137, 62))
	r.holds(r.field(problem.ToPart).entry, "137,62")
	at := r.pixelOf(square(100, 100))
	if *realWindow {
		r.pointAt(at)
		r.settle()
		r.xdotool("click", "--repeat", "6", "4")
	} else {
		e := &fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 25)}
		e.AbsolutePosition = fyne.NewPos(float32(at.X), float32(at.Y))
		for range 6 {
			r.ui(func() { r.board.Scrolled(e) })
		}
	}
	r.until("it has zoomed about the pointer", func() bool {
		g := r.board.geometry()
		return g.Cell() >= 9 && g.Nearest(at.Sub(r.board.corner)) == square(100, 100)
	})
	r.settle()
	at = r.pixelOf(square(105, 110))
	r.stroke(desktop.MouseButtonSecondary, square(100, 100), square(105, 110))
	if got := r.pixelOf(square(100, 100)); got != at {
		t.Errorf("panned to %v, want %v", got, at)
	}
}

func TestNothingOfACancelledRunStays(t *testing.T) {
	r := openRig(t, queensOf(30))
	r.hit(bare(fyne.KeyReturn), bare(fyne.KeyReturn))
	r.until("the search runs", func() bool { return r.puzzle().frame.Step > 1000 })
	r.hit(ctrl(fyne.Key3), ctrl(fyne.Key1))
	r.until("it waits where it was left", func() bool { return !r.puzzle().frame.Playing })
	r.hit(bare(fyne.KeyEnd))
	r.fill(r.field(problem.SizePart).entry, "6")
	r.reads(r.queens().answer, "4 solutions")
	r.settle()
	if painted := get(r, func() scene.Scene { return r.painted }); len(painted.Standing()) > 0 || painted.Queens.Step.Kind != queens.Start {
		t.Errorf("the new board shows %+v", painted.Queens)
	}
	r.fill(r.field(problem.SizePart).entry, "32")
	r.hit(bare(fyne.KeyEnd)) // and the window closes in mid-run
}

func TestLanguageAndViewSwitchWhileRunning(t *testing.T) {
	if !hasChineseFont() {
		t.Skip("there is no font for Chinese")
	}
	r := openRig(t, acrossBoard(8))
	r.says("from (1,1) to (8,8)")
	r.choose("Chess view (a1 at the bottom)")
	r.choose("Dark")
	r.choose("简体中文")
	r.says("马从 a1 到 h8 最少需要 6 步")
	r.holds(r.field(problem.ToPart).entry, "h8")
	r.until("the menus follow", func() bool { return r.native.MainMenu().Items[0].Label == "文件" })
	r.settle()
	if a1, h8 := r.pixelOf(square(1, 1)), r.pixelOf(square(8, 8)); a1.Y <= h8.Y {
		t.Errorf("a1 is at %v, above h8 at %v", a1, h8)
	}
}
