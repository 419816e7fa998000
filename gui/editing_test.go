package gui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"chessdemo/gui/internal/board"
	"chessdemo/internal/puzzles/knight"
	"chessdemo/internal/puzzles/queens"
	"chessdemo/internal/render/paint"
	"chessdemo/solver"
)

func TestPinningQueens(t *testing.T) {
	r := openRig(t, queensOf(4))
	r.click(square(1, 1))
	r.answers("Impossible")
	r.click(square(2, 2))
	r.says("(1,1) and (2,2) attack each other")
	r.hit(ctrl(fyne.KeyZ))
	r.click(square(1, 1), square(1, 2))
	r.answers("1 completion")
	r.hit(plain(fyne.KeyEnd))
	r.says("Solution 1:")
	r.copies("2 4 1 3")
	r.click(square(2, 4), square(3, 1), square(4, 3))
	r.answers("Solved!")
	r.hit(ctrl(fyne.KeyZ), ctrl(fyne.KeyZ), ctrlShift(fyne.KeyZ))
	r.reads(r.sidebar.subtitle, "1 more queen to place")
}

func TestDistinctSolutionsAndLargeBoards(t *testing.T) {
	r := openRig(t, queensOf(8))
	r.choose("Distinct solutions only")
	r.tap(r.sidebar.pager.first)
	r.until("there are 12 to page through", func() bool { return r.sidebar.pager.last.Label.Text == "of 12" })
	r.fill(r.sidebar.pager.number, "10")
	r.says("Solution 10:")
	r.copies("3 5 2 8 1 7 4 6")
	r.hit(plain(fyne.KeyEnd))
	r.says("Solution 11:")
	r.hit(plain(fyne.KeyPageDown))
	r.says("Solution 12:")
	r.hit(shift(fyne.KeyPageUp))
	r.says("Solution 1:")

	r.fill(r.field("size"), "1000")
	r.reads(r.sidebar.detail, "comes from a formula")
	r.until("a solution is on the board", func() bool { return len(r.board.State.Scene.Pieces) == 1000 })
	r.settle()
	r.click(square(500, 500))
	r.says("size 64 or less")
}

func TestPaintingBlocksForAHorse(t *testing.T) {
	before := acrossBoard(8)
	r := openRig(t, before)
	r.tap(r.sidebar.more)
	r.hit(plain(fyne.KeyDown), plain(fyne.KeyReturn))
	r.says("drag to block squares")
	r.drag(square(1, 4), square(1, 1), square(3, 1)) // over the start, which stays clear
	want := []solver.Square{square(1, 2), square(1, 3), square(1, 4), square(2, 1), square(3, 1)}
	if got := r.problem().Blocked; !slices.Equal(got, want) {
		t.Fatalf("blocked %v, want %v", got, want)
	}
	r.answers("6 moves")
	r.hit(plain(fyne.KeyEscape))
	r.says("needs 6 moves")
	r.choose(knight.Piece.Title.Error())
	r.answers("Unreachable")
	r.hit(ctrl(fyne.KeyZ), ctrl(fyne.KeyZ))
	if got := r.problem(); !got.Equal(before) {
		t.Errorf("two undos leave %+v", got)
	}
}

// TestTheClassicExerciseByKeys types the sample 1,1 → 2,1 on 200×200 with no click.
func TestTheClassicExerciseByKeys(t *testing.T) {
	r := openRig(t, knight.Path.New())
	r.hit(plain(fyne.KeyTab))
	for _, value := range []string{"200", "1,1", "2,1"} {
		r.write(value)
		r.hit(plain(fyne.KeyReturn))
	}
	r.answers("3 moves")
	readable := func() bool { return r.board.Geometry().Cell() >= 40 }
	r.until("the path is framed", readable)
	r.hit(ctrl(fyne.Key0))
	r.until("the whole board has 600 pixels", func() bool { return r.board.Geometry().Window.Dx() == 600 })
	r.hit(ctrl(fyne.KeyEqual))
	r.until("the keys zoom", func() bool { return r.board.Geometry().Cell() == 4 })
	r.hit(ctrl(fyne.KeyMinus), ctrl(fyne.Key0))
	r.until("the path is framed again", readable)
	r.hit(plain(fyne.KeyReturn))
	r.until("the search plays", func() bool { return r.tab().Frame().Playing })
}

func TestTheCursorPinsAndBlocks(t *testing.T) {
	r := openRig(t, queensOf(6))
	r.leave()
	r.hit(ctrl(fyne.KeyRight), ctrl(fyne.KeyRight), clickKeys, ctrl(fyne.KeyDown), ctrl(fyne.KeyDown), blockKeys)
	r.reads(r.playerBar.hover, "3,2 · blocked")
	p := r.problem()
	if pins := p.Squares(queens.Pin); !slices.Equal(pins, []solver.Square{square(1, 2)}) || !slices.Equal(p.Blocked, []solver.Square{square(3, 2)}) {
		t.Errorf("pinned %v and blocked %v", pins, p.Blocked)
	}
}

func TestALeftDragPansAZoomedBoard(t *testing.T) {
	before := pathOf(200, square(100, 100), square(101, 100))
	r := openRig(t, before)
	r.until("the path is framed", func() bool { return r.board.Geometry().Zoomed })
	r.settle()
	want := r.pixelOf(square(103, 102))
	r.drag(square(102, 101), square(103, 102))
	if got := r.pixelOf(square(102, 101)); got != want || !r.problem().Equal(before) {
		t.Errorf("panned to %v, want %v, and the problem is %+v", got, want, r.problem())
	}
	r.click(square(102, 101))
	r.says("set the target")
	if got := r.pixelOf(square(102, 101)); got != want {
		t.Errorf("a click moved the view to %v", got)
	}
}

// hover puts the pointer on a pixel of the window, which a picture covers.
func (r *rig) hover(p *board.Picture, at image.Point) {
	if *realWindow {
		r.pointAt(at)
		return
	}
	e := &desktop.MouseEvent{}
	e.AbsolutePosition = fyne.NewPos(float32(at.X), float32(at.Y))
	r.ui(func() { p.MouseMoved(e) })
}

// leave takes the pointer off the boards, where an earlier test may have left it.
func (r *rig) leave() {
	if *realWindow {
		r.pointAt(image.Pt(600, 5))
		r.settle()
	}
}

func TestTheReadoutFollowsTheLayout(t *testing.T) {
	r := openRig(t, queensOf(8))
	at := r.pixelOf(square(2, 7))
	r.hover(&r.board.Picture, at)
	r.reads(r.playerBar.hover, "2,7")
	r.hit(ctrl(fyne.KeyB))
	r.until("the outline and the readout name the square that is there now", func() bool {
		now := r.board.Geometry().Nearest(at.Sub(r.board.Pixels().Min))
		return now != square(2, 7) && r.board.State.Hover == now && r.playerBar.hover.Text[:3] == now.String()
	})
}

// aimAt puts the pointer on the first target in the side's view that will do.
func (r *rig) aimAt(wanted func(paint.Target) bool) fyne.Position {
	var at image.Point
	r.until("the view has the target", func() bool {
		if !*realWindow {
			r.Canvas.Capture()
		}
		i := slices.IndexFunc(r.boardArea.panel.Targets, wanted)
		if i >= 0 {
			middle := r.boardArea.panel.Targets[i].Box.Centre()
			at = image.Pt(int(middle.X), int(middle.Y)).Add(r.boardArea.panel.Pixels().Min)
		}
		return i >= 0
	})
	r.hover(&r.boardArea.panel.Picture, at)
	return fyne.NewPos(float32(at.X), float32(at.Y))
}

func TestPastingABoard(t *testing.T) {
	r := openRig(t, pathOf(8, square(1, 1), square(2, 2)))
	paste := func(grid string) {
		r.ui(func() { fyne.CurrentApp().Clipboard().SetContent(grid) })
		r.hit(ctrl(fyne.KeyV))
	}
	paste("....\r\n..#.\r\n.#..\r\n")
	r.holds(r.field("size"), "3x4")
	r.answers("Unreachable")
	paste("...\n..")
	r.says("line 2: this row has 2 squares")

	paste("Q" + strings.Repeat(strings.Repeat(".", 39)+"\n#", 39) + strings.Repeat(".", 39))
	r.answers("Can be completed")
	r.says("one way to complete the board")
	r.click(square(2, 2))
	r.answers("Impossible")
}
