package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/engine/player"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/puzzles/knight"
	"chessdemo/internal/puzzles/queens"
	"chessdemo/internal/render/fonts"
	"chessdemo/solver"
)

func queensOf(n int) puzzle.Problem { return queens.Puzzle.New().Resized(n, n) }

func pathOf(n int, from, to solver.Square) puzzle.Problem {
	return knight.Path.New().Resized(n, n).WithSquare(knight.From, from).WithSquare(knight.To, to)
}

func acrossBoard(n int) puzzle.Problem { return pathOf(n, square(1, 1), square(n, n)) }

func (r *rig) answers(words string) {
	r.Helper()
	r.reads(r.sidebar.headline, words)
}

func (r *rig) fullSpeed() { r.ui(func() { r.tab().SetSpeed(player.Fastest) }) }

func TestQueensTab(t *testing.T) {
	r := openRig(t, queensOf(8))
	q := r.sidebar
	r.answers("92 solutions")
	r.reads(q.subtitle, "12 distinct")

	r.hit(slices.Repeat([]keyCombo{plain(fyne.KeyRight)}, 10)...)
	r.says("(3,4) is on a diagonal of the queen on (2,3).")
	r.hit(plain(fyne.KeyLeft))
	r.says("(3,3) is on a diagonal of the queen on (1,1).")

	r.fullSpeed()
	r.tap(q.solve)
	r.says("Solution 1:")
	r.reads(r.playerBar.step, "step 1,095 of")
	r.copies("1 5 8 6 3 7 2 4")
	r.hit(plain(fyne.KeyReturn))
	r.holds(q.pager.number, "2")

	r.hit(plain(fyne.KeyPageDown), plain(fyne.KeyPageDown), plain(fyne.KeyPageDown), plain(fyne.KeyPageUp))
	r.holds(q.pager.number, "4")
	r.copies("1 7 5 8 2 4 6 3")
	r.tap(q.pager.last)
	r.says("Solution 92:")
	r.copies("8 4 1 3 6 2 7 5")
	r.hit(plain(fyne.KeyEnd))
	r.says("there are 92 solutions")
	r.hit(plain(fyne.KeyPageUp))
	r.says("Solution 92:")

	r.fill(q.pager.number, "93")
	r.reads(q.errorLabel, "from 1 to 92")
	r.fill(q.pager.number, "3")
	r.says("Solution 3:")
	r.hit(plain(fyne.KeyRight), plain(fyne.KeyRight))
	r.reads(r.playerBar.step, "step 1,")
	r.hit(plain(fyne.KeyPageDown))
	r.says("Solution 4:")

	for _, n := range []string{"2", "3"} {
		r.fill(r.field("size"), n)
		r.reads(q.detail, n+" queens cannot")
		r.answers("No solution")
	}
}

func TestPagingNeverWaitsForTheCount(t *testing.T) {
	r := openRig(t, queensOf(23))
	q := r.sidebar
	r.hit(shift(fyne.KeyPageDown))
	r.reads(q.detail, "once they are all counted")
	r.sees(widgets.Small, "Counting")
	r.hit(plain(fyne.KeyPageDown))
	r.says("Solution 1:")
	r.hit(plain(fyne.KeyPageDown))
	r.says("Solution 2:")
	r.hit(plain(fyne.KeyEscape))
	r.until("the count can be asked for again", func() bool { return r.shows(q.count) })
}

func TestPathTab(t *testing.T) {
	r := openRig(t, queensOf(8))
	p := r.sidebar
	r.hit(ctrl(fyne.Key2))
	r.says("set the start")
	r.settle()
	r.click(square(1, 1))
	r.says("set the target")
	r.click(square(8, 8))
	r.answers("6 moves")
	r.reads(p.subtitle, "108 shortest paths")
	r.holds(r.field("to"), "8,8")

	r.drag(square(8, 8), square(5, 5), square(2, 2))
	r.reads(p.subtitle, "10 shortest paths")
	r.copies("1,1 2,3 1,5 3,4 2,2")
	r.tap(p.pager.last)
	r.holds(p.pager.number, "10")
	r.copies("1,1 3,2 5,3 4,1 2,2")

	r.hit(plain(fyne.KeyReturn))
	r.until("the wave spreads", func() bool { return r.tab().Frame().Playing && r.tab().Frame().Step < 20 })
	r.hit(plain(fyne.KeyEnd))
	r.says("needs 4 moves")
	r.hit(plain(fyne.KeyLeft))
	r.says("the parent of (3,2) is (1,1).")

	r.click(square(4, 4), square(4, 4))
	r.answers("0 moves")
	r.fill(r.field("size"), "3")
	r.fill(r.field("from"), "a1")
	r.fill(r.field("to"), "2,2")
	r.answers("Unreachable")
}

func TestReachTab(t *testing.T) {
	r := openRig(t, knight.Reach.New())
	r.answers("41 squares")
	r.fill(r.field("size"), "4")
	r.settle()
	r.click(square(1, 1))
	r.answers("8 squares")
	r.fill(r.field("moves"), "3")
	r.answers("12 squares")
	r.copies("12")

	r.hit(plain(fyne.KeyHome))
	for _, reached := range []int{1, 3, 8, 12} {
		r.hit(shift(fyne.KeyRight))
		r.until("a layer is complete", func() bool { return r.tab().Frame().Scene.Counters[0].Value == int64(reached) })
	}
	r.hit(plain(fyne.KeyReturn), plain(fyne.KeyPlus), plain(fyne.KeyPlus))
	r.reads(r.playerBar.rate, "8 steps/s")
	r.until("the run ends", func() bool { return r.tab().Frame().AtEnd })
}

func TestBadValueLeavesTheBoardAsItWas(t *testing.T) {
	before := acrossBoard(8)
	r := openRig(t, before)
	for param, c := range map[string]struct{ typed, message string }{
		"size": {"2000", "from 1 to 1000"},
		"from": {"0,0", "count from 1"},
		"to":   {"here", "such as 3,2 or b3"},
	} {
		r.fill(r.field(param), c.typed)
		r.reads(r.sidebar.errorLabel, c.message)
		if after := r.problem(); !after.Equal(before) {
			t.Errorf("%s = %s changed the problem to %+v", param, c.typed, after)
		}
	}
	r.fill(r.field("size"), "200")
	r.holds(r.field("to"), "8,8")
}

func TestDenseBoardCanBeAimedAtZoomedAndPanned(t *testing.T) {
	r := openRig(t, knight.Path.New().Resized(200, 200))
	r.click(square(1, 1), square(137, 62))
	r.holds(r.field("to"), "137,62")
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
		g := r.board.Geometry()
		return g.Cell() >= 9 && g.Nearest(at.Sub(r.board.Pixels().Min)) == square(100, 100)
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
	r.fullSpeed()
	r.hit(plain(fyne.KeyReturn), plain(fyne.KeyReturn))
	r.until("the search runs", func() bool { return r.tab().Frame().Step > 1000 })
	r.hit(ctrl(fyne.Key3), ctrl(fyne.Key1))
	r.until("it waits where it was left", func() bool { return !r.tab().Frame().Playing })
	r.hit(plain(fyne.KeyEnd))
	r.fill(r.field("size"), "6")
	r.answers("4 solutions")
	r.settle()
	if painted := get(r, func() scene.Scene { return r.painted }); len(painted.Pieces)+len(painted.Marks) > 0 {
		t.Errorf("the new board shows %+v", painted.Pieces)
	}
	r.fill(r.field("size"), "32")
	r.hit(plain(fyne.KeyEnd)) // and the window closes in mid-run
}

func TestLanguageAndViewSwitchWhileRunning(t *testing.T) {
	if _, found := fonts.Chinese(); !found {
		t.Skip("there is no font for Chinese")
	}
	r := openRig(t, acrossBoard(8))
	r.says("from (1,1) to (8,8)")
	r.choose("Chess view (a1 at the bottom)")
	r.choose("Dark")
	r.choose("简体中文")
	r.says("马从 a1 到 h8 最少需要 6 跳")
	r.holds(r.field("to"), "h8")
	r.until("the menus follow", func() bool { return r.Window.MainMenu().Items[0].Label == "文件" })
	r.settle()
	if a1, h8 := r.pixelOf(square(1, 1)), r.pixelOf(square(8, 8)); a1.Y <= h8.Y {
		t.Errorf("a1 is at %v, above h8 at %v", a1, h8)
	}
}
