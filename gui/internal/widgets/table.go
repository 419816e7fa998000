package widgets

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/render/paint"
)

// A Table is Fyne's list, with rows of cells. It asks only for the rows that are in
// sight, so it can have any number. It passes on the keys that it has no use for.
type Table struct {
	widget.List
	OnShortcut func(fyne.Shortcut)
	OnRow      func(row int)                       // a row was chosen; may be nil
	OnKey      func(*fyne.KeyEvent) (handled bool) // may be nil
	OnFocus    func(focused bool)

	env       *Env
	rowHeight float32
}

// NewTable returns a table that calls rows for its length, and cells for each row.
func NewTable(env *Env, rowHeight float32, rows func() int, cells func(row int) []Cell) *Table {
	t := &Table{env: env, rowHeight: rowHeight, OnFocus: func(bool) {}}
	t.HideSeparators = true
	t.Length = rows
	t.CreateItem = func() fyne.CanvasObject { return NewRow(rowHeight) }
	t.UpdateItem = func(i int, object fyne.CanvasObject) {
		if i < rows() {
			row := cells(i)
			for _, cell := range row {
				env.noteChinese(cell.Text)
			}
			object.(*Row).Update(row)
		}
	}
	t.OnSelected = func(i int) {
		t.UnselectAll()
		if t.OnRow != nil && i < rows() {
			t.OnRow(i)
		}
	}
	t.ExtendBaseWidget(t)
	return t
}

// Reveal scrolls to a row, and leaves the row before it in sight.
func (t *Table) Reveal(row int) {
	t.Refresh()
	t.ScrollToOffset(float32(row-1) * (t.rowHeight + theme.Padding()))
}

// FocusGained implements fyne.Focusable.
func (t *Table) FocusGained() {
	t.List.FocusGained()
	t.OnFocus(true)
}

// FocusLost implements fyne.Focusable.
func (t *Table) FocusLost() {
	t.List.FocusLost()
	t.OnFocus(false)
}

// TypedShortcut implements fyne.Shortcutable.
func (t *Table) TypedShortcut(s fyne.Shortcut) { t.OnShortcut(s) }

// TypedKey implements fyne.Focusable.
func (t *Table) TypedKey(key *fyne.KeyEvent) {
	if t.OnKey != nil && t.OnKey(key) {
		return
	}
	switch key.Name {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeySpace:
		t.List.TypedKey(key)
	case fyne.KeyPageUp:
		t.ScrollToOffset(t.GetScrollOffset() - t.Size().Height + t.rowHeight)
	case fyne.KeyPageDown:
		t.ScrollToOffset(t.GetScrollOffset() + t.Size().Height - t.rowHeight)
	case fyne.KeyHome:
		t.Highlight(0)
	case fyne.KeyEnd:
		t.Highlight(t.Length() - 1)
	default:
		t.env.passKey(key)
	}
}

// A Cell is one text in a row.
type Cell struct {
	Text   string
	Colour fyne.ThemeColorName // TextColour if it is empty
	Face   paint.Face
	Width  float32 // the cells with a width of 0 share what the others leave
}

// Measure returns the width of a text in the cell's font.
func (c Cell) Measure(text string) float32 {
	return float32(paint.Font{Face: c.Face, Size: float64(Small.Size)}.Width(text))
}

// fitting returns how many bytes of a text fit in a width.
func (c Cell) fitting(text string, width float32) int {
	for i, char := range text {
		width -= c.Measure(string(char))
		if width < 0 {
			return i
		}
	}
	return len(text)
}

// clipped returns as much of the cell's text as fits in a width.
func (c Cell) clipped(width float32) string {
	if c.Measure(c.Text) <= width {
		return c.Text
	}
	return c.Text[:c.fitting(c.Text, width-c.Measure("…"))] + "…"
}

// Wrap returns a cell for each line of the text. It breaks the lines that pass a
// width, and keeps all their spaces.
func (c Cell) Wrap(width float32) (lines []Cell) {
	for line := range strings.SplitSeq(strings.ReplaceAll(c.Text, "\t", "    "), "\n") {
		for end := c.fitting(line, width); 0 < end && end < len(line); end = c.fitting(line, width) {
			if space := strings.LastIndexByte(line[:end], ' '); space > end/2 {
				end = space + 1
			}
			lines = append(lines, Cell{line[:end], c.Colour, c.Face, c.Width})
			line = line[end:]
		}
		lines = append(lines, Cell{line, c.Colour, c.Face, c.Width})
	}
	return lines
}

// A Row is one line of a table. It is far cheaper than labels, so a long table scrolls smoothly.
type Row struct {
	widget.BaseWidget
	height float32
	cells  []Cell
	texts  []*canvas.Text
}

// NewRow returns an empty row.
func NewRow(height float32) *Row {
	r := &Row{height: height}
	r.ExtendBaseWidget(r)
	return r
}

// Update sets the cells.
func (r *Row) Update(cells []Cell) {
	r.cells = cells
	r.Refresh()
}

// MinSize implements fyne.Widget.
func (r *Row) MinSize() fyne.Size { return fyne.NewSize(0, r.height) }

// CreateRenderer implements fyne.Widget.
func (r *Row) CreateRenderer() fyne.WidgetRenderer { return newRenderer(r, r.draw) }

func (r *Row) draw(size fyne.Size) (objects []fyne.CanvasObject) {
	spare, sharing := size.Width-Padding, float32(0)
	for _, c := range r.cells {
		spare -= c.Width
		if c.Width == 0 {
			sharing++
		}
	}
	x := float32(Padding)
	for i, c := range r.cells {
		if i == len(r.texts) {
			r.texts = append(r.texts, &canvas.Text{TextSize: Small.Size})
		}
		width := cmp.Or(c.Width, spare/max(sharing, 1))
		text := r.texts[i]
		text.Text = c.clipped(width - Padding)
		text.Color = theme.Color(cmp.Or(c.Colour, TextColour))
		text.TextStyle = fyne.TextStyle{Bold: c.Face == paint.Bold, Monospace: c.Face == paint.Mono}
		setBounds(text, fyne.NewPos(x, 0), fyne.NewSize(width, size.Height))
		objects = append(objects, text)
		x += width
	}
	return objects
}
