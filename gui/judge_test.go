package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func (r *rig) paste(into *pane, content string) {
	r.ui(func() { fyne.CurrentApp().Clipboard().SetContent(content) })
	r.tap(into.editor)
	if *realWindow {
		r.hit(ctrl(fyne.KeyA), ctrl(fyne.KeyV))
		return
	}
	r.ui(func() {
		into.editor.TypedShortcut(&fyne.ShortcutSelectAll{})
		into.editor.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()})
	})
}

func TestJudgeShowsTheWrongCaseOnTheBoard(t *testing.T) {
	r := openRig(t, queensOf(8))
	j := r.judge
	r.hit(ctrl(fyne.Key4))
	r.reads(j.answer, "3 cases answered")

	r.paste(j.input, "样例输入\r\n2\r\n5\u00a05 5 7\r\n1 1 0 2")
	r.reads(j.detail, "line 4: expected a column from 1 to 200")
	r.paste(j.input, "样例输入\r\n2\r\n5\u00a05 5 7\r\n1 1 2 2")
	r.reads(j.answer, "2 cases answered")
	r.paste(j.output, "2\n2\n")
	r.reads(j.detail, "Wrong answers: 1 of 2.")
	r.tap(j.copyAll)
	if got := get(r, fyne.CurrentApp().Clipboard().Content); got != "2\n4\n" {
		t.Errorf("copied %q", got)
	}
	r.tap(j.showFirst)
	r.says("Case 2: the answer is 4, and your output has 2")
	r.reads(r.path().answer, "4 moves")
	r.hit(bare(fyne.KeyReturn))
	r.until("the search is on show", func() bool { return r.puzzle().frame.Playing })
}

func TestJudgeTakesLongInputs(t *testing.T) {
	r := openRig(t, queensOf(8))
	j, folder := r.judge, t.TempDir()
	r.hit(ctrl(fyne.Key4))
	r.ui(func() { j.formats.SetSelected("cses3218") })
	r.paste(j.input, "100000\n"+strings.Repeat("2 3\n", 99_999)+"5000 1\n")
	r.reads(j.answer, "100,000 cases answered")

	path := filepath.Join(folder, "mine.out")
	if err := os.WriteFile(path, []byte(strings.Repeat("1\n", 100_000)), 0o600); err != nil {
		t.Fatal(err)
	}
	r.drop(path)
	r.reads(j.detail, "case 100000")
	r.tap(j.showFirst)
	r.closeDialog("too large to draw")

	r.hit(ctrl(fyne.KeyS))
	r.saveAs(filepath.Join(folder, "right"))
	r.reads(j.remark, "Saved as")
	r.drop(filepath.Join(folder, "right.out"))
	r.reads(j.answer, "Accepted")
}

func TestJudgeShowsNoOldVerdictAndCanBeStopped(t *testing.T) {
	r := openRig(t, queensOf(8))
	j := r.judge
	r.hit(ctrl(fyne.Key4))
	r.ui(func() { j.formats.SetSelected("p1219") })
	r.reads(j.answer, "1 case answered")
	r.paste(j.input, "24")
	r.reads(j.solving.status, "Solving")
	r.reads(j.answer, "…")
	r.hit(bare(fyne.KeyEscape))
	r.reads(j.detail, "cancelled")
}
