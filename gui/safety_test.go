package gui

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/session"
	"chessdemo/internal/app/store"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/platform/system"
	"chessdemo/internal/testutil/storetest"
)

func TestQuittingKeepsWhatWasJustTyped(t *testing.T) {
	r := openRig(t, queensOf(4))
	r.hit(ctrl(fyne.KeyD))
	r.tap(r.note())
	r.write("no pause")
	r.until("the note is typed", func() bool { return r.space.Lesson().Slides[0].Note == "no pause" })
	r.hit(plain(fyne.KeyEscape))
	size := r.field("size")
	r.ui(func() {
		size.SetText("11")
		r.quit() // as a signal does
	})
	if err := r.close(t.Context()); err != nil {
		t.Fatal(err)
	}
	preferences, settings, _ := store.LoadPreferences(r.settings)
	drafts, _ := preferences.RecentLessons(t.Context())
	if size := settings.Problems[0].Rows; size != 11 || len(drafts) != 1 || drafts[0].Lesson.Slides[0].Note != "no pause" {
		t.Errorf("it kept the size %d and the drafts %+v", size, drafts)
	}
}

func TestTheWindowKeepsSayingThatItCannotSave(t *testing.T) {
	r := openRig(t, queensOf(4))
	obstacle := filepath.Join(r.settings, "lessons")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r.hit(ctrl(fyne.KeyD))
	r.sees(widgets.SmallBold, "Your work is not being saved")
	r.hit(ctrl(fyne.Key4))
	r.sees(widgets.SmallBold, "Your work is not being saved")
	r.hit(ctrl(fyne.KeyQ))
	r.dismiss("could not be saved")
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	r.until("the warning has gone", func() bool {
		return !slices.ContainsFunc(visible[*widgets.Label](r), hasText(widgets.SmallBold, "not being saved"))
	})
}

func TestAProgramRunsOnlyWhenItIsAskedTo(t *testing.T) {
	const script = "#!/bin/sh\necho 1\n"
	r := openRig(t, queensOf(8))
	d := r.judge.Session
	idle := func(how string, open func(path string)) {
		t.Helper()
		path := r.fileWith("mine", script)
		r.ui(func() { open(path) })
		r.until("the program is taken", func() bool { return d.Program() == path })
		if get(r, func() bool { return !d.Stage().Name.IsZero() || !d.Test().Headline.IsZero() }) {
			t.Error("a program ran when it was", how)
		}
	}
	withInput := func(path string) {
		r.dropped([]fyne.URI{storage.NewFileURI(r.fileWith("1.in", "1\n")), storage.NewFileURI(path)})
	}
	idle("dropped on a puzzle after an input", withInput)
	r.openJudge("leetcode52", session.Testing)
	idle("dropped with an input", withInput)
	r.openJudge("leetcode52", session.Testing)
	idle("opened", r.openFile)
	idle("chosen", func(path string) {
		r.files.systemDialog = func(context.Context, system.Question) (string, error) { return path, nil }
		visible[*widgets.Button](r)[3].Tapped(nil) // the program's name, after the problem and the two modes
	})
	r.openJudge("leetcode52", session.Checking)
	idle("dropped on Check output", func(path string) { r.dropped([]fyne.URI{storage.NewFileURI(path)}) })
	r.drop(r.fileWith("1.out", script))
	r.until("a script that is named as an output is one", func() bool { return d.Text(session.Output).Content == script })
}

func TestAPortalThatShowsNothingGivesWayToTheWindowsOwnDialog(t *testing.T) {
	r := openRig(t, queensOf(8))
	for _, shown := range []bool{true, false} {
		r.ui(func() {
			r.files.systemDialog = func(context.Context, system.Question) (string, error) { return "", system.ErrClosed }
			r.saveCurrent(true)
			r.files.lostFocus = shown
		})
		r.until("the portal has answered", func() bool { return !r.files.choosing.Busy() })
		if own := get(r, func() bool { return r.HasDialog() }); own == shown {
			t.Errorf("the portal's dialog was shown: %v; the window's own: %v", shown, own)
		}
	}
}

func TestALaunchSaysWhatIsWrongWithAStoredFile(t *testing.T) {
	causes := map[string]string{"empty": "the file is empty", "damaged": "cut short", "newer": "version 99", "unreadable": "could not be read"}
	for _, name := range storetest.Files {
		for fault, cause := range causes {
			t.Run(strings.TrimSuffix(path.Base(name), ".json")+"-"+fault, func(t *testing.T) {
				folder := t.TempDir()
				storetest.Spoil(t, folder, name, fault)
				r := launchRig(t, folder, workspace.Launch{})
				r.dialogSays(path.Base(name))
				r.dismiss(cause)
			})
		}
	}
}
