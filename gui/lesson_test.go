package gui

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/solver"
)

func (r *rig) problem() problem.Problem {
	return get(r, func() problem.Problem { return r.puzzle().problem })
}

func (r *rig) openVariations() *variations {
	v := get(r, func() *variations { return r.puzzle().variations })
	r.tap(v.header)
	return v
}

func TestSolvingByHand(t *testing.T) {
	r := openRig(t, queensOf(4))
	q := r.queens()
	r.click(square(1, 1))
	r.reads(q.answer, "Impossible")
	r.click(square(2, 2))
	r.says("(1,1) and (2,2) attack each other")
	r.hit(ctrl(fyne.KeyZ))
	r.click(square(1, 1), square(1, 2))
	r.reads(q.answer, "1 completion")
	r.hit(bare(fyne.KeyEnd))
	r.says("Solution 1:")
	r.copies("2 4 1 3")
	r.click(square(2, 4), square(3, 1), square(4, 3))
	r.reads(q.answer, "Solved!")
	r.hit(ctrl(fyne.KeyZ), ctrl(fyne.KeyZ), ctrlShift(fyne.KeyZ))
	r.reads(q.detail, "1 more queen to place")
}

func TestDistinctSolutionsAndLargeBoards(t *testing.T) {
	r := openRig(t, queensOf(8))
	q := r.queens()
	r.openVariations()
	r.tap(q.unique)
	r.reads(q.pager.of, "of 12")
	r.fill(q.pager.number, "10")
	r.says("Solution 10:")
	r.copies("3 5 2 8 1 7 4 6")
	r.reads(q.gallery.caption, "4 different")
	r.hit(bare(fyne.KeyEnd))
	r.says("Solution 11:")
	r.hit(bare(fyne.KeyPageDown))
	r.says("Solution 12:")
	r.ui(func() { q.player.GoTo(1 << 40) })
	r.says("there are 12 distinct solutions")

	// Of the two solutions for n = 4, the second repeats the first and has no number.
	r.fill(r.field(problem.SizePart).entry, "4")
	r.ui(func() { q.player.GoTo(38 + 12 + 8 + 2) })
	r.says("a rotation or a reflection of an earlier one")
	r.hit(bare(fyne.KeyPageUp))
	r.says("Solution 1:")
	r.copies("2 4 1 3")

	r.fill(r.field(problem.SizePart).entry, "1000")
	r.reads(q.detail, "no search to watch")
	r.until("a solution is on the board", func() bool { return len(q.frame.Scene.Queens.Solution()) == 1000 })
	r.settle()
	r.click(square(500, 500))
	r.says("size 32 or less")
}

func TestPaintingBlocksForAHorse(t *testing.T) {
	before := acrossBoard(8)
	r := openRig(t, before)
	v := r.openVariations()
	r.tap(v.block)
	r.drag(square(1, 4), square(1, 1), square(3, 1)) // over the start, which stays clear
	want := []solver.Square{square(1, 2), square(1, 3), square(1, 4), square(2, 1), square(3, 1)}
	if got := r.problem().Blocked; !slices.Equal(got, want) {
		t.Fatalf("blocked %v, want %v", got, want)
	}
	r.reads(r.path().answer, "6 moves")
	r.tap(v.horse)
	r.reads(r.path().answer, "Unreachable")
	r.hit(ctrl(fyne.KeyZ), ctrl(fyne.KeyZ))
	if got := r.problem(); !got.Equal(before) {
		t.Errorf("two undos leave %+v", got)
	}
}

func TestHoveringDataLightsUpSquares(t *testing.T) {
	r := openRig(t, queensOf(8))
	columns := r.panel.arrays[1].picture
	if at := image.Pt(3, 3); *realWindow {
		r.pointAt(get(r, func() image.Point { return columns.corner.Add(at) }))
	} else {
		r.ui(func() { columns.onHover(at, true) })
	}
	r.until("column 1 is lit", func() bool { return len(r.board.highlight) == 8 && r.board.highlight[7] == square(8, 1) })
}

// saveAs names the file in the open dialog, and presses Enter.
func (r *rig) saveAs(path string) {
	r.until("a dialog is open", func() bool { return r.dismiss != nil })
	r.fill(get(r, r.native.Canvas().Focused).(*entry), path)
}

func (r *rig) drop(path string) {
	r.ui(func() { r.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)}) })
}

func (r *rig) dialogSays(words string) {
	r.Helper()
	r.until("a dialog says "+words, func() bool {
		top := r.native.Canvas().Overlays().Top()
		return top != nil && slices.ContainsFunc(test.LaidOutObjects(top), func(o fyne.CanvasObject) bool {
			label, ok := o.(*widget.Label)
			return ok && strings.Contains(label.Text, words)
		})
	})
}

// closeDialog wants a dialog that says some words, and presses Esc.
func (r *rig) closeDialog(words string) {
	r.Helper()
	r.dialogSays(words)
	r.hit(bare(fyne.KeyEscape))
	r.until("the dialog has closed", func() bool { return r.dismiss == nil })
}

func TestSavingAndOpeningKeepsTheStep(t *testing.T) {
	r := openRig(t, queensOf(6))
	path := filepath.Join(t.TempDir(), "lesson")
	r.hit(bare(fyne.KeyPageDown))
	r.says("Solution 1:")
	r.hit(shift(fyne.KeyRight), shift(fyne.KeyRight))
	r.says("(5,3), so it is taken back")
	want := get(r, func() scene.Queens { return r.puzzle().frame.Scene.Queens })
	r.hit(ctrl(fyne.KeyS))
	r.saveAs(path)
	r.says("Saved as " + path + ".json")

	r.choose("A maze")
	r.hit(ctrl(fyne.KeyS))
	r.saveAs(path)
	r.dialogSays("exists already")
	r.saveAs(filepath.Join(path, "absent"))
	r.closeDialog("no such file or folder")

	maze := r.problem()
	if err := os.WriteFile(path, []byte(`{"format": "chessdemo-problem", "version": 9}`), 0o600); err != nil {
		t.Fatal(err)
	}
	r.drop(path)
	if r.closeDialog("has version 9"); !r.problem().Equal(maze) {
		t.Error("a file that was refused changed the problem")
	}
	r.drop(path + ".json")
	r.until("the step is back", func() bool {
		got := r.puzzle().frame.Scene.Queens
		return got.Step == want.Step && got.Number == want.Number && slices.Equal(got.Columns, want.Columns)
	})
}

func TestExporting(t *testing.T) {
	r := openRig(t, queensOf(4))
	path := filepath.Join(t.TempDir(), "four")
	export := func(kind int, pixels string) {
		e := get(r, r.newExporter)
		r.ui(func() {
			e.show()
			e.radio.SetSelected(e.kinds[kind].name)
			e.pngPixels.set(pixels)
		})
		r.saveAs(path)
	}
	export(0, "5")
	r.closeDialog("from 128 to 8192")
	for kind, extension := range []string{".png", ".gif", ".txt"} {
		export(kind, "300")
		r.says("Saved as " + path + extension)
	}
	picture, _ := os.ReadFile(path + ".png")
	if config, err := png.DecodeConfig(strings.NewReader(string(picture))); err != nil || config.Width != 300 {
		t.Errorf("the picture is %+v, %v", config, err)
	}
	if solutions, err := os.ReadFile(path + ".txt"); string(solutions) != "2 4 1 3\n3 1 4 2\n" {
		t.Errorf("the solutions are %q, %v", solutions, err)
	}
}

func TestPresentationLeavesBoardExplanationAndPlayer(t *testing.T) {
	r := openRig(t, queensOf(8))
	r.hit(bare(fyne.KeyF11))
	r.until("the text is large", func() bool { return r.magnify > 1.2 })
	r.until("the controls are gone", func() bool {
		return r.native.FullScreen() && r.native.MainMenu() == nil && !r.controls.Visible() && !r.strip.Visible() && r.panel.content.Visible()
	})
	r.hit(ctrl(fyne.Key3))
	r.says("41 squares")
	r.hit(bare(fyne.KeyEscape))
	r.until("all is back", func() bool { return r.magnify == 1 && r.controls.Visible() && r.native.MainMenu() != nil })
}

func TestOpeningAtALateStep(t *testing.T) {
	const step = 3_000_000
	r := openSaved(t, problem.Saved{Problem: queensOf(30), Place: problem.Place{Step: step, Seek: true}})
	r.until("it has got there", func() bool { return r.puzzle().frame.Step == step })
}
