package gui

import (
	"context"
	"io"
	"math/big"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
)

func TestSavingAndOpeningKeepsTheStep(t *testing.T) {
	r := openRig(t, queensOf(6))
	path := filepath.Join(t.TempDir(), "six")
	r.hit(plain(fyne.KeyPageDown))
	r.says("Solution 1:")
	r.until("the run is ready", func() bool { return r.tab().Frame().Live })
	r.hit(shift(fyne.KeyRight), shift(fyne.KeyRight))
	r.says("(5,3)")
	want := get(r, func() string { return r.playerBar.sentence.Text })
	r.hit(ctrl(fyne.KeyS))
	r.saveAs(path)
	r.says("Saved as " + path)
	saved, _ := filepath.Glob(path + ".*")

	r.hit(ctrlShift(fyne.KeyS))
	r.saveAs(path)
	r.dismiss("exists already")
	r.hit(ctrlShift(fyne.KeyS))
	r.saveAs(filepath.Join(path, "absent"))
	r.dismiss("no such file or folder")

	r.fill(r.field("size"), "7")
	if err := os.WriteFile(path, []byte(`{"format": "chessdemo-problem", "version": 9}`), 0o600); err != nil {
		t.Fatal(err)
	}
	r.drop(path)
	r.dismiss("has version 9")
	if !r.problem().Equal(queensOf(7)) {
		t.Error("a file that was refused changed the problem")
	}
	r.drop(saved[0])
	r.says(want)
}

func TestTheWindowComesBeforeAFarSolution(t *testing.T) {
	far := puzzle.Snapshot{Problem: queensOf(20)}
	far.Position.Number = big.NewInt(30_000_000_000)
	r := launchRig(t, t.TempDir(), workspace.Launch{Snapshot: &far})
	r.sees(widgets.Small, "Searching")
	r.tap(r.sidebar.cancel)
	r.until("the search has stopped", func() bool { return !r.shows(r.sidebar.cancel) && r.tab().Frame().Live })
}

func TestTheWindowOpensAsItWasLeft(t *testing.T) {
	r := openRig(t, acrossBoard(8))
	r.click(square(2, 2), square(3, 3))
	r.choose("Dark")
	r.shut()
	r = launchRig(t, r.settings, workspace.Launch{})
	r.says("from (2,2) to (3,3)")
	if get(r, func() string { return string(r.Theme.Choice) }) != "dark" {
		t.Error("the theme was forgotten")
	}
}

func TestQuittingAsksWhileAFileIsWritten(t *testing.T) {
	r := openRig(t, queensOf(8))
	path := filepath.Join(t.TempDir(), "endless")
	r.ui(func() {
		r.writeFile(path, func(ctx context.Context, _ io.Writer, _ func(float64)) (i18n.Message, error) {
			<-ctx.Done()
			return i18n.Message{}, ctx.Err()
		}, func(string) i18n.Message {
			t.Error("it counts as written")
			return i18n.Message{}
		})
	})
	r.dialogSays("Writing")
	r.hit(ctrl(fyne.KeyQ))
	r.dialogSays("still being written")
	r.hit(plain(fyne.KeyEscape))
	r.dismiss("Writing")
	r.until("the writing has stopped", func() bool { return !r.files.writing.Busy() })
	if _, err := os.Stat(path); err == nil || r.space.Workers.Stopped() {
		t.Errorf("the file is there (%v), or the window has gone", err)
	}
}
