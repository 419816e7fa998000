package gui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/puzzles/knight"
	"chessdemo/internal/render/paint"
	"chessdemo/internal/testutil/puzzletest"
	"chessdemo/solver"
)

func (r *rig) clickAt(at fyne.Position) {
	if *realWindow {
		r.pointAt(pixelAt(at), "click", "--delay", "0", "1")
	} else {
		r.ui(func() { test.TapCanvas(r.Canvas, at) })
	}
}

func TestTheTreeLightsSquaresAndGoesToSteps(t *testing.T) {
	r := openRig(t, queensOf(8))
	r.hit(plain(fyne.KeyEnd))
	r.says("Solution 1:")
	at := r.aimAt(func(target paint.Target) bool { return target.Node != nil && target.Node.Square == square(2, 3) })
	r.until("its square is lit", func() bool { return slices.Equal(r.board.State.Highlight, []solver.Square{square(2, 3)}) })
	row := get(r, func() paint.Geometry { return r.board.Geometry() }).Rect(square(2, 1))
	if y := int(at.Y) - get(r, r.board.Pixels).Min.Y; y < row.Min.Y || y >= row.Max.Y {
		t.Errorf("the node is at %d, and its row at %v", y, row)
	}
	r.clickAt(at)
	r.says("(2,3)")

	r.hit(ctrl(fyne.KeyT))
	r.aimAt(func(target paint.Target) bool { return len(target.Squares) == 8 && target.Squares[7] == square(8, 2) })
	r.until("a column is lit", func() bool { return len(r.board.State.Highlight) == 8 })
}

func TestTheChartChoosesTheMoves(t *testing.T) {
	r := openRig(t, knight.Reach.New())
	r.answers("41 squares")
	r.tap(r.toolButton("view.chart"))
	r.clickAt(r.aimAt(func(target paint.Target) bool { return target.Bar && target.X == 3 }))
	r.answers("109 squares")
	r.holds(r.field("moves"), "3")
}

func TestTheCodeCanBeCopied(t *testing.T) {
	r := openRig(t, acrossBoard(8))
	r.pick(find(r, "the code's language", func(b *widgets.Button) bool {
		return b.Label.Text == r.Format(r.tab().Problem().Algorithm().Listings[0].Title)
	}), 2)
	r.tap(r.button("code.copy"))
	if got := get(r, fyne.CurrentApp().Clipboard().Content); !strings.Contains(got, "import deque") || strings.Contains(got, " @") {
		t.Errorf("copied %q", got)
	}
}

func TestTheAlgorithmsAreGroupedAndARandomOneHasASuccessRate(t *testing.T) {
	r := openRig(t, puzzletest.Problem("queens size=4"))
	for row, want := range map[int]string{3: "brute-force", 5: "min-conflicts"} { // rows 0 and 4 are headings
		r.pick(r.sidebar.algorithm.Button, row)
		r.until(want+" is chosen", func() bool { return r.tab().Problem().Algorithm().Name == want })
	}
	r.tap(r.toolButton("activity.compare"))
	r.pick(r.boardArea.algorithms[1].Button, 6)
	r.reads(r.boardArea.rates, "Hill climbing solves it with 100 of 100 seeds")
}

func TestComparingTwoAlgorithms(t *testing.T) {
	r := openRig(t, acrossBoard(8))
	r.pick(r.sidebar.algorithm.Button, 2)
	r.until("A* is chosen", func() bool { return r.tab().Problem().Algorithm().Name == "astar" })
	r.tap(r.toolButton("activity.compare"))
	r.pick(r.boardArea.algorithms[1].Button, 3)
	r.until("each board has its own answer", func() bool {
		left, right := r.boardArea.boards[0].State.Scene.Result, r.boardArea.boards[1].State.Scene.Result
		return r.shows(r.boardArea.boards[1]) && left != nil && right != nil && left.Printed == "6" && right.Printed == "52" && !right.Fault.IsZero()
	})
	r.says("Depth-first search gives a wrong answer")
	r.pick(r.boardArea.algorithms[1].Button, 0)
	r.until("two right answers have a chart", func() bool { return r.shows(r.boardArea.chart) })
	r.says("Breadth-first search has finished")
	r.hit(plain(fyne.KeyHome))
	r.says("Press Solve to run both")
	r.hit(plain(fyne.KeyF2))
	r.until("one board is left", func() bool { return !r.shows(r.boardArea.boards[1]) && r.shows(r.code) })
}

func TestAPresentationKeepsSolveAndOnlyPoints(t *testing.T) {
	r := openRig(t, queensOf(8))
	r.hit(plain(fyne.KeyF11))
	r.until("the text is large", func() bool { return r.Theme.Scale > 1.2 })
	r.until("only the slim row is left", func() bool {
		return r.Window.FullScreen() && r.Window.MainMenu() == nil && !r.shows(r.sidebar.more) && r.shows(r.sidebar.solve) && r.shows(r.boardArea.panel)
	})
	r.settle()
	r.click(square(3, 3))
	r.reads(r.playerBar.hover, "3,3")
	if !r.problem().Plain() {
		t.Error("a click changed the problem")
	}
	r.hit(ctrl(fyne.Key3))
	r.answers("41 squares")
	r.says("41 squares")
	if said := get(r, func() string { return r.playerBar.sentence.Text }); strings.Contains(said, "Click") {
		t.Errorf("the window says %q, but a click would only point", said)
	}
	r.hit(plain(fyne.KeyEscape))
	r.until("all is back", func() bool { return r.Theme.Scale == 1 && r.shows(r.sidebar.more) && r.Window.MainMenu() != nil })
}

func TestTheNarrowestWindowKeepsItsScrubber(t *testing.T) {
	r := openRig(t, queensOf(8))
	r.ui(func() { r.Window.Resize(widgets.MinWindowSize) })
	r.until("the side has gone, and the scrubber is of use", func() bool {
		return !r.shows(r.boardArea.panel) && r.playerBar.scrubber.Size().Width >= 150
	})
}

func TestNoTwoCommandsShareTheirKeys(t *testing.T) {
	r := openRig(t, queensOf(8))
	taken := map[keyCombo]command{}
	for _, c := range get(r, func() []command { return allCommands(r.menus()) }) {
		if other, found := taken[c.keys]; found && c.keys.key != "" {
			t.Errorf("%s serves both %v and %v", c.keys, other.name, c.name)
		}
		taken[c.keys] = c
	}
}
