package gui

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/text"
)

// A writer writes a file, off the window's goroutine. It may leave a note for the user.
type writer func(ctx context.Context, path string, report func(done float64)) (note text.Message, err error)

// A saver is the dialog that asks where a file is to go, and stays open until it
// has got there. Fyne's own would empty the file before asking us to fill it.
type saver struct {
	w         *window
	dialog    *dialog.CustomDialog
	form      *fyne.Container
	extension string
	// prepare returns what writes the file, or why the dialog's fields will not do.
	prepare func() (writer, error)

	name, folder *entry
	confirm      *widget.Button
	complaint    *widget.Label
	writing      *task
	replacing    string // the existing file that the user has been warned of
}

func (w *window) newSaver(title text.Message, name, extension string, prepare func() (writer, error)) *saver {
	s := &saver{w: w, extension: extension, prepare: prepare, complaint: complaint(), form: container.New(layout.NewFormLayout())}
	s.name, s.folder = s.newEntry(name+extension), s.newEntry(w.startFolder())
	s.writing = newTask(w, func() { s.writing.stop() })
	s.writing.changed = s.refresh
	s.confirm = &widget.Button{Importance: widget.HighImportance, OnTapped: s.save}
	content := withWidth(480, container.NewVBox(s.form, s.complaint, s.writing.content))
	s.dialog = dialog.NewCustomWithoutButtons(strings.TrimSuffix(w.say(title), "…"), content, w.native)
	s.dialog.SetButtons([]fyne.CanvasObject{widget.NewButton(w.say(text.New("window.cancel")), s.dialog.Hide), s.confirm})
	s.dialog.SetOnClosed(s.writing.stop)
	return s
}

func (s *saver) newEntry(value string) *entry {
	e := newEntry(s.w)
	e.set(value)
	e.OnSubmitted = func(string) { s.save() }
	return e
}

// row adds a captioned control to the form, and returns them both.
func (s *saver) row(caption text.Message, control fyne.CanvasObject) []fyne.CanvasObject {
	row := []fyne.CanvasObject{widget.NewLabel(s.w.say(caption)), control}
	s.form.Objects = append(s.form.Objects, row...)
	return row
}

func (s *saver) show() {
	browse := widget.NewButtonWithIcon("", theme.FolderOpenIcon(), func() {
		s.w.browse(text.New("file.folder"), dialog.NewFolderOpen(func(folder fyne.ListableURI, _ error) {
			if folder != nil {
				s.folder.set(folder.Path())
			}
		}, s.w.native))
	})
	s.row(text.New("file.name"), s.name)
	s.row(text.New("file.folder"), container.NewBorder(nil, nil, nil, browse, s.folder))
	s.w.raise(s.dialog)
	s.complain(text.Message{}, "")
	s.w.native.Canvas().Focus(s.name)
	s.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (s *saver) refresh() {
	s.writing.refresh()
	setEnabled(s.confirm, !s.writing.busy())
	for range 2 { // a wrapped text knows its height only once it has its width
		s.dialog.Resize(s.dialog.MinSize())
	}
}

// complain shows what is wrong, if anything. If that is a file in the way, the
// next press replaces it.
func (s *saver) complain(m text.Message, inTheWay string) {
	action := text.New("file.save")
	if s.replacing = inTheWay; inTheWay != "" {
		action = text.New("file.replace")
	}
	s.confirm.SetText(s.w.say(action))
	s.w.writeOrHide(s.complaint, m)
	s.refresh()
}

// path returns the file that the fields name.
func (s *saver) path() (string, error) {
	name := strings.TrimSpace(s.name.Text)
	if name == "" {
		return "", text.New("file.noName")
	}
	if !strings.EqualFold(filepath.Ext(name), s.extension) {
		name += s.extension
	}
	if filepath.IsAbs(name) {
		return name, nil
	}
	return filepath.Join(strings.TrimSpace(s.folder.Text), name), nil
}

func (s *saver) save() {
	path, err := s.path()
	var write writer
	if err == nil {
		write, err = s.prepare()
	}
	replace := path == s.replacing
	if s.complain(text.Explain(err), ""); err != nil || s.writing.busy() {
		return
	}
	s.writing.start(text.New("task.writing"), func(ctx context.Context, report func(float64)) func() {
		if _, err := os.Lstat(path); err == nil && !replace {
			return func() { s.complain(text.New("file.exists").Str("Name", filepath.Base(path)), path) }
		}
		note, err := write(ctx, path, report)
		return func() {
			if err != nil {
				s.complain(text.New("file.notSaved").Sub("Cause", text.Explain(err)), "")
				return
			}
			s.dialog.Hide()
			s.w.folder = filepath.Dir(path)
			s.w.notify(text.New("file.saved").Str("Path", path))
			s.w.tell(note)
		}
	})
	s.refresh()
}
