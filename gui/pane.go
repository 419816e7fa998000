package gui

import (
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/input"
	"chessdemo/internal/text"
)

// An entry stalls on a text longer than this.
const (
	mostEditedBytes = 8 << 10
	mostEditedLines = 200
)

// A pane holds a text that is typed, pasted, opened or dropped. A long one is
// shown in a list, where it can be read but not edited.
type pane struct {
	w       *window
	content *fyne.Container
	editor  *entry
	viewer  *widget.List
	clear   *widget.Button

	text    string
	sample  string  // a text that a paste replaces, rather than adds to
	lines   []int32 // where each line of a long text starts
	loading job
	changed func(typed bool)
}

func newPane(w *window, caption, hint text.Message, changed func(typed bool)) *pane {
	p := &pane{w: w, editor: newEntry(w), changed: changed}
	p.editor.MultiLine, p.editor.Scroll, p.editor.TextStyle.Monospace = true, container.ScrollBoth, true
	w.always(func() { p.editor.SetPlaceHolder(w.say(hint)) })
	p.editor.OnChanged = func(typed string) {
		if !p.editor.changing {
			p.text = typed
			changed(true)
		}
	}
	p.editor.onPaste = func(pasted string) bool {
		replaces := isLong(pasted) || p.text == p.sample
		if replaces {
			p.load(func(context.Context) (string, error) { return input.Decode([]byte(pasted)) })
		}
		return replaces
	}
	p.viewer = widget.NewList(
		func() int { return len(p.lines) },
		func() fyne.CanvasObject { return newRow(0.2, 0.8) },
		func(i int, object fyne.CanvasObject) {
			line, _, _ := strings.Cut(input.Clip(p.text[p.lines[i]:], 200), "\n")
			object.(*row).show(cell{strconv.Itoa(i + 1), theme.ColorNamePlaceHolder}, plainCell(line))
		})
	p.viewer.HideSeparators = true
	p.viewer.OnSelected = func(int) { p.viewer.UnselectAll() }
	p.viewer.Hide()

	open := w.button(text.New("command.open"), func() { w.chooseFile(p.open) })
	p.clear = w.button(text.New("variations.clear"), func() { p.set("", nil) })
	open.Importance, p.clear.Importance = widget.LowImportance, widget.LowImportance
	header := container.NewBorder(nil, nil, w.label(caption), container.NewHBox(open, p.clear))
	p.content = container.NewBorder(header, nil, nil, nil, p.editor, p.viewer)
	return p
}

func isLong(content string) bool {
	return len(content) > mostEditedBytes || strings.Count(content, "\n") > mostEditedLines
}

func (p *pane) open(path string) {
	p.load(func(ctx context.Context) (string, error) { return input.ReadFile(ctx, path) })
}

// load replaces the text with one that may take a while to come by.
func (p *pane) load(read func(context.Context) (string, error)) {
	p.w.crew.start(&p.loading, func(ctx context.Context) func() {
		content, err := read(ctx)
		if err != nil {
			return func() { p.w.tell(text.New("file.notOpened").Sub("Cause", text.Explain(err))) }
		}
		var lines []int32
		if start := 0; isLong(content) {
			for line := range strings.Lines(content) {
				lines, start = append(lines, int32(start)), start+len(line)
			}
		}
		return func() { p.set(content, lines) }
	})
}

// set replaces the text. lines is nil for a short one.
func (p *pane) set(content string, lines []int32) {
	p.loading.stop()
	if p.text, p.lines = content, lines; lines != nil {
		content = ""
		p.w.focusBoard()
	}
	p.editor.set(content)
	setVisible(p.editor, lines == nil)
	setVisible(p.viewer, lines != nil)
	p.viewer.Refresh()
	p.changed(false)
}

// contains reports whether a point of the window lies on the pane.
func (p *pane) contains(at fyne.Position) bool {
	at = at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(p.content))
	return at.X >= 0 && at.Y >= 0 && at.X < p.content.Size().Width && at.Y < p.content.Size().Height
}
