package gui

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"

	"chessdemo/gui/internal/fynefix"
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/jobs"
	"chessdemo/internal/i18n"
	"chessdemo/internal/platform/system"
)

// startFolder returns where a file dialog starts.
func (w *window) startFolder() string {
	if w.files.folder == "" {
		w.files.folder, _ = os.UserHomeDir() // without one, the working folder serves
	}
	return w.files.folder
}

// chooseFile asks for any file to read.
func (w *window) chooseFile(chosen func(path string)) { w.chooseFileOfType(chosen) }

// chooseFileOfType asks for a file to read, and offers some types first.
func (w *window) chooseFileOfType(chosen func(path string), types ...fileType) {
	picked := func(path string) {
		w.files.folder = filepath.Dir(path)
		chosen(path)
	}
	q := system.Question{Title: w.Format(i18n.New("file.open")), Filters: w.filters(append(types, allFiles)...)}
	w.askSystem(q, picked, func() {
		w.askForPath(i18n.New("file.open"), picked, func(picked func(string)) { w.browseFiles(types, picked) })
	})
}

// chooseSavePath asks where to save a file, which must be of the same type as the suggested name.
func (w *window) chooseSavePath(title i18n.Message, suggested string, chosen func(path string)) {
	picked := func(path string) {
		whole := withExtension(path, suggested)
		if whole == path {
			chosen(path)
		} else { // the dialog has not asked about replacing this one
			w.confirmPath(whole, chosen)
		}
	}
	q := system.Question{Title: w.Format(title), SaveAs: suggested, Filters: w.filters(typeOf(suggested))}
	w.askSystem(q, picked, func() { w.ownSaveDialog(title, suggested, chosen) })
}

// askSystem shows the system's dialog, unless one is open. If the system has none, it calls own.
func (w *window) askSystem(q system.Question, picked func(path string), own func()) {
	ask := w.files.systemDialog
	if ask == nil {
		own()
		return
	}
	if w.files.choosing.Busy() {
		return
	}
	w.files.lostFocus = false
	q.Folder = w.startFolder()
	q.Owner = fynefix.Owner(w.Window)
	w.space.Workers.Start(&w.files.choosing, func(ctx context.Context) func() {
		path, err := ask(ctx, q)
		return func() {
			switch {
			case err == nil:
				picked(path)
			case errors.Is(err, system.ErrCancelled):
			case errors.Is(err, system.ErrClosed) && w.files.lostFocus: // a dialog did appear, and the user closed it
			default:
				own()
			}
		}
	})
}

// confirmPath passes a path on, once the user has agreed to replace any file that is there.
func (w *window) confirmPath(path string, chosen func(path string)) {
	w.space.Workers.Start(new(jobs.Job), func(context.Context) func() {
		if _, err := os.Lstat(path); err != nil {
			return func() { chosen(path) }
		}
		return func() {
			w.Confirm(i18n.New("file.exists").Str("Name", filepath.Base(path)), i18n.New("file.replace"), func() { chosen(path) })
		}
	})
}

// browse shows one of Fyne's file dialogs, whose own texts are in the system's language.
func (w *window) browse(title i18n.Message, d *dialog.FileDialog) {
	if folder, err := storage.ListerForURI(storage.NewFileURI(w.startFolder())); err == nil {
		d.SetLocation(folder)
	}
	d.SetTitleText(w.Format(title))
	d.SetDismissText(w.Format(i18n.New("window.cancel")))
	d.SetConfirmText(w.Format(i18n.New("file.open")))
	w.OpenDialog(d)
	d.Resize(fyne.NewSize(820, 540).Min(w.Canvas.Size()))
}

// chooseFolder asks for a folder.
func (w *window) chooseFolder(title i18n.Message, chosen func(path string)) {
	w.askForPath(title, chosen, func(picked func(string)) { w.browseFolders(title, picked) })
}

func (w *window) browseFolders(title i18n.Message, chosen func(path string)) {
	w.browse(title, dialog.NewFolderOpen(func(picked fyne.ListableURI, _ error) {
		if picked != nil {
			chosen(picked.Path())
		}
	}, w.Window))
}

// askForPath shows a field in which a path can be typed or pasted, since Fyne's dialogs have none. A button beside it calls browse.
func (w *window) askForPath(title i18n.Message, chosen func(path string), browse func(picked func(path string))) {
	var d *dialog.CustomDialog
	path := widgets.NewEntry(w.Env)
	path.Update(w.startFolder())
	button := widgets.NewButton(w.Env, widgets.Body, func() {
		d.Hide()
		browse(chosen)
	})
	form := w.NewForm(560, widgets.FieldHeight+widgets.Gap, func(ui *widgets.Layout, area widgets.Box) {
		row := area.CutTop(widgets.FieldHeight)
		button.Update(widgets.Secondary.Text(i18n.New("file.browse")))
		ui.Field(i18n.New("file.path"), path, row.CutLeft(row.Width-button.Width()-2*widgets.Gap))
		row.CutTop(widgets.CaptionHeight)
		ui.Place(button, row.CutRight(button.Width()+widgets.Gap))
	})
	open := func() { chosen(typedPath(w.startFolder(), path.Text)) }
	d = w.ShowDialog(title, form.Container, widgets.CancelAction, widgets.Action{Name: i18n.New("file.open"), Do: open})
	path.OnSubmitted = func(string) {
		d.Hide()
		open()
	}
	w.Canvas.Focus(path)
}

// typedPath reads a path as a shell or a file manager writes it. One that is relative starts from a folder.
func typedPath(folder, typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `"'`)
	if rest, fromHome := strings.CutPrefix(path, "~/"); fromHome {
		folder, _ = os.UserHomeDir() // without one, the working folder serves
		path = rest
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// browseFiles asks for a file to read. It can filter by the first type only.
func (w *window) browseFiles(types []fileType, chosen func(path string)) {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			w.Tell(i18n.FileCause(err))
		} else if file != nil {
			_ = file.Close() // only its name is wanted
			chosen(file.URI().Path())
		}
	}, w.Window)
	if len(types) > 0 {
		d.SetFilter(storage.NewExtensionFileFilter(types[0].extensions))
	}
	w.browse(i18n.New("file.open"), d)
}

// ownSaveDialog asks where to save a file. Fyne's dialog would empty an existing file
// before the new content is ready.
func (w *window) ownSaveDialog(title i18n.Message, suggested string, chosen func(path string)) {
	name, folder := widgets.NewEntry(w.Env), widgets.NewEntry(w.Env)
	name.Update(suggested)
	folder.Update(w.startFolder())
	browse := widgets.NewButton(w.Env, widgets.Body, func() {
		w.browseFolders(i18n.New("file.folder"), func(path string) { folder.Update(path) })
	})
	form := w.NewForm(480, 2*(widgets.FieldHeight+widgets.Gap), func(ui *widgets.Layout, area widgets.Box) {
		ui.Field(i18n.New("file.name"), name, area.CutTop(widgets.FieldHeight))
		area.CutTop(widgets.Gap)
		row := area.CutTop(widgets.FieldHeight)
		ui.Field(i18n.New("file.folder"), folder, row.CutLeft(row.Width-42))
		row.CutTop(widgets.CaptionHeight)
		ui.Place(browse.Update(widgets.Secondary.Icon(theme.FolderOpenIcon())), row.CutRight(36))
	})
	save := func() { w.confirmPath(savePath(folder.Text, name.Text, suggested), chosen) }
	d := w.ShowDialog(title, form.Container, widgets.CancelAction, widgets.Action{Name: i18n.New("file.save"), Do: save})
	name.OnSubmitted = func(string) {
		d.Hide()
		save()
	}
	folder.OnSubmitted = name.OnSubmitted
	w.Canvas.Focus(name)
}

// savePath returns the file that a folder and a name stand for.
func savePath(folder, name, suggested string) string {
	return withExtension(typedPath(typedPath("", folder), cmp.Or(strings.TrimSpace(name), suggested)), suggested)
}
