package gui

import (
	"context"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/jobs"
	"chessdemo/internal/app/session"
	"chessdemo/internal/app/store"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/platform/safefile"
	"chessdemo/internal/platform/system"
)

// files is what the window knows about reading and writing files.
type files struct {
	folder  string // where a file was last saved or opened
	writing jobs.Task

	// systemDialog is nil if only the window's own file dialogs are to be used.
	systemDialog func(context.Context, system.Question) (path string, err error)
	choosing     jobs.Job
	lostFocus    bool // the window has lost the focus since it last asked for a dialog

	plainTitle  string // the window's title without a file's name
	association association
}

func (w *window) showOpen() {
	if w.judging {
		w.chooseFile(w.openFile)
	} else {
		w.chooseFileOfType(w.openFile, ownFiles)
	}
}

func (w *window) dropped(files []fyne.URI) {
	if w.HasDialog() {
		return
	}
	if len(files) == 1 && w.judging && w.judge.Session.Mode() == session.Testing && !ownFiles.has(files[0].Path()) {
		w.Canvas.Unfocus()
		w.judge.OpenFile(files[0].Path(), true) // this is the only way to run a program without pressing Test
		return
	}
	for _, file := range files[:min(len(files), 2)] { // an input and an output, at most
		w.openFile(file.Path())
	}
}

// openFile opens a file on the Judge tab if that tab is open, or if the file's name says
// that it belongs there. Otherwise it opens it on the board. It never runs a program.
func (w *window) openFile(path string) {
	if !ownFiles.has(path) && (w.judging || session.UseByExtension(path) != session.Unknown) {
		w.selectTab(len(w.space.Tabs))
		w.judge.OpenFile(path, false)
	} else {
		w.space.OpenFile(path, w.showBoard)
	}
}

// saveCurrent saves the lesson if a slide is on show, and otherwise the problem. It asks
// where, unless that has a file already and may be saved there.
func (w *window) saveCurrent(ask bool) {
	path, _ := w.space.File()
	if ask {
		path = ""
	}
	switch {
	case w.judging:
		w.judge.Save()
	case w.onSlide():
		w.saveLesson(path)
	default:
		w.saveProblem(path)
	}
}

func (w *window) saveProblem(path string) {
	w.tab().Pause()
	snapshot := w.tab().Snapshot()
	write := withoutProgress(func(to io.Writer) error { return store.WriteProblem(to, snapshot) })
	w.saveTo(path, i18n.New("file.saveProblem"), w.fileName()+store.ProblemExtension, write, func(path string) i18n.Message {
		w.space.SetProblemFile(path, snapshot.Problem)
		return i18n.Message{}
	})
}

// fileName suggests a name, without its extension, for a file about the open problem.
func (w *window) fileName() string {
	p := w.tab().Problem()
	return p.Puzzle.Name + "-" + p.Size()
}

// A writeFunc fills a file, on a goroutine of its own. It may return a note for the user.
type writeFunc func(ctx context.Context, to io.Writer, report func(done float64)) (note i18n.Message, err error)

// save asks where to save a file, and writes it whole or not at all. The extension of the suggested name gives the file's type.
func (w *window) save(title i18n.Message, suggested string, write writeFunc) {
	w.saveTo("", title, suggested, write, func(string) i18n.Message { return i18n.Message{} })
}

// saveTo is save with a path, which it asks for only if that is empty. It then calls saved, which may return a remark to show.
func (w *window) saveTo(path string, title i18n.Message, suggested string, write writeFunc, saved func(path string) i18n.Message) {
	if path != "" {
		w.writeFile(path, write, saved)
	} else {
		w.chooseSavePath(title, suggested, func(path string) { w.writeFile(path, write, saved) })
	}
}

// saveForJudge is save for the Judge tab, whose files have no note.
func (w *window) saveForJudge(title i18n.Message, suggested string, write func(context.Context, io.Writer, func(float64)) error) {
	w.save(title, suggested, func(ctx context.Context, to io.Writer, report func(float64)) (i18n.Message, error) {
		return i18n.Message{}, write(ctx, to, report)
	})
}

// chooseClass asks for a folder of submissions, and lists it on the Judge tab.
func (w *window) chooseClass() {
	w.chooseFolder(i18n.New("command.markFolder"), func(path string) {
		w.selectTab(len(w.space.Tabs))
		w.judge.Session.SetClass(path)
	})
}

// withoutProgress adapts a quick function, which reports no progress and returns no note.
func withoutProgress(write func(io.Writer) error) writeFunc {
	return func(_ context.Context, to io.Writer, _ func(float64)) (i18n.Message, error) {
		return i18n.Message{}, write(to)
	}
}

// writeFile writes a file. If that takes long, a dialog shows the progress and can cancel it.
func (w *window) writeFile(path string, write writeFunc, written func(path string) i18n.Message) {
	task := &w.files.writing
	var waiting *dialog.CustomDialog
	cancel := widgets.NewToolButton(w.Env, widgets.Body, func() { waiting.Hide() })
	form := w.NewForm(420, widgets.RowHeight, func(ui *widgets.Layout, area widgets.Box) {
		ui.Progress(task.Progress().Status(), task.Progress().Done, cancel, area)
	})
	changed := func() {
		if task.Busy() && waiting == nil {
			waiting = w.ShowDialog(i18n.Verbatim(filepath.Base(path)), form.Container)
			waiting.SetOnClosed(task.Stop)
		}
		form.Update()
	}
	w.space.Workers.StartTask(task, i18n.New("task.writing"), changed, func(ctx context.Context, report func(float64)) func() {
		var note i18n.Message
		err := safefile.Write(ctx, path, func(to io.Writer) (err error) {
			note, err = write(ctx, to, report)
			return err
		})
		return func() {
			if waiting != nil {
				waiting.Hide()
			}
			if err != nil {
				w.Tell(i18n.New("file.notSaved").Sub("Cause", i18n.Explain(err)))
				return
			}
			remark := written(path)
			w.files.folder = filepath.Dir(path)
			w.notify(i18n.Lines(i18n.New("file.saved").Str("Path", path), remark))
			w.Tell(note)
		}
	})
}

// refreshTitle puts the name of the open file in the window's title, with a star if it was edited.
func (w *window) refreshTitle() {
	title := w.files.plainTitle
	path, edited := w.space.File()
	if path != "" && !w.judging {
		title = filepath.Base(path) + " — " + title
		if edited {
			title = "*" + title
		}
	}
	if title != w.Window.Title() {
		w.Window.SetTitle(title)
	}
}

// recentCommand is the menu of recent files.
func (w *window) recentCommand() command {
	var items []command
	for _, path := range w.space.RecentFiles() {
		name := input.Clip(filepath.Base(path), 50)
		folder := input.Clip(filepath.Base(filepath.Dir(path)), 30)
		items = append(items, command{name: i18n.Verbatim(name + " — " + folder), do: func() { w.space.OpenFile(path, w.showBoard) }})
	}
	if items == nil {
		return command{name: i18n.New("recent.open"), disabled: true}
	}
	return command{name: i18n.New("recent.open"), submenu: append(items, command{}, command{name: i18n.New("recent.clear"), do: w.space.ClearRecentFiles})}
}
