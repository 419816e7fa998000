package gui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"chessdemo/internal/platform/system"
)

// systemAnswers gives the window a system whose dialog wants a question, and has an answer.
func (r *rig) systemAnswers(question, path string, err error) {
	r.ui(func() {
		r.files.systemDialog = func(_ context.Context, q system.Question) (string, error) {
			if got := fmt.Sprint(q.SaveAs, q.Filters); got != question {
				r.Errorf("the system was asked for %s, want %s", got, question)
			}
			return path, err
		}
	})
}

func TestTheSystemsDialogs(t *testing.T) {
	const (
		saving  = "queens-6.chessproblem[{Chess Demo problem [.chessproblem .json]}]"
		opening = "[{Problems and lessons [.chessproblem .chesslesson .json]} {All files []}]"
	)
	r := openRig(t, queensOf(6))
	path := filepath.Join(t.TempDir(), "six")
	r.systemAnswers(saving, path, nil)
	r.hit(ctrl(fyne.KeyS))
	r.says("Saved as " + path + ".chessproblem")
	r.hit(ctrlShift(fyne.KeyS))
	r.dismiss("six.chessproblem exists already")

	r.systemAnswers(saving, path+".JSON", nil)
	r.hit(ctrlShift(fyne.KeyS))
	r.says("Saved as " + path + ".JSON")
	if _, err := os.Stat(path + ".JSON"); err != nil {
		t.Fatal(err)
	}

	r.fill(r.field("size"), "7")
	r.systemAnswers(opening, "", system.ErrCancelled)
	r.hit(ctrl(fyne.KeyO))
	r.until("the dialog has closed", func() bool { return !r.files.choosing.Busy() && !r.HasDialog() })
	r.systemAnswers(opening, path+".JSON", nil)
	r.hit(ctrl(fyne.KeyO))
	r.holds(r.field("size"), "6")

	r.systemAnswers(saving, "", errors.ErrUnsupported)
	r.hit(ctrlShift(fyne.KeyS))
	r.saveAs(path + "-again")
	r.says("Saved as " + path + "-again.chessproblem")
}
