package gui

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"chessdemo/internal/problem"
	"chessdemo/internal/text"
	"chessdemo/internal/timeline"
)

// startFolder returns where a file dialog starts.
func (w *window) startFolder() string {
	if w.folder == "" {
		w.folder, _ = os.UserHomeDir() // without one, the working folder serves
	}
	return w.folder
}

// browse shows one of Fyne's file dialogs, which speak the system's language.
func (w *window) browse(title text.Message, d *dialog.FileDialog) {
	if folder, err := storage.ListerForURI(storage.NewFileURI(w.startFolder())); err == nil {
		d.SetLocation(folder)
	}
	d.SetTitleText(w.say(title))
	d.SetDismissText(w.say(text.New("window.cancel")))
	d.SetConfirmText(w.say(text.New("file.open")))
	w.raise(d)
	d.Resize(fyne.NewSize(820, 540).Min(w.native.Canvas().Size()))
}

// chooseFile asks for a file to read.
func (w *window) chooseFile(chosen func(path string)) {
	w.browse(text.New("file.open"), dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			w.tell(text.FileCause(err))
		} else if file != nil {
			_ = file.Close() // only its name is wanted
			w.folder = filepath.Dir(file.URI().Path())
			chosen(file.URI().Path())
		}
	}, w.native))
}

func (w *window) showOpen() {
	w.chooseFile(func(path string) { w.openFile(path, w.judge.input) })
}

func (w *window) dropped(at fyne.Position, files []fyne.URI) {
	if w.dismiss != nil {
		return
	}
	under := w.judge.input
	if w.judge.output.contains(at) {
		under = w.judge.output
	}
	for _, file := range files[:min(len(files), 2)] { // an input and an output, at most
		w.openFile(file.Path(), under)
	}
}

// openFile opens a file where its extension says. One that says nothing is a
// problem file or, on the Judge tab, goes into the given pane.
func (w *window) openFile(path string, into *pane) {
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case extension == ".in":
		into = w.judge.input
	case extension == ".out", extension == ".ans":
		into = w.judge.output
	case extension == ".json", !w.judging:
		w.openProblem(path)
		return
	}
	w.selectTab(len(w.tabs))
	into.open(path)
}

// openProblem opens a problem file, or says why not and changes nothing.
func (w *window) openProblem(path string) {
	w.crew.start(&w.opening, func(ctx context.Context) func() {
		saved, err := problem.ReadFile(ctx, path)
		if err == nil {
			if err = timeline.Check(ctx, &saved); err == nil {
				return func() { w.adopt(saved) }
			}
			err = text.At(path, err)
		}
		return func() { w.tell(text.New("file.notOpened").Sub("Cause", text.Explain(err))) }
	})
}

func (w *window) showSave() {
	if w.judging {
		w.judge.showSave()
		return
	}
	p := w.puzzle()
	p.player.Pause()
	w.newSaver(text.New("file.saveProblem"), p.fileName(), ".json", func() (writer, error) {
		saved := p.saved()
		return func(ctx context.Context, path string, _ func(float64)) (text.Message, error) {
			return text.Message{}, saved.WriteFile(ctx, path)
		}, nil
	}).show()
}

// fileName suggests a name, without its extension, for a file about the problem.
func (p *puzzle) fileName() string { return p.problem.Mode.String() + "-" + p.problem.Size() }
