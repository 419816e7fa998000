package gui

import (
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/problem"
	"chessdemo/internal/text"
	"chessdemo/solver"
)

// A field edits one part of a problem.
//
// All that is typed in one go is one edit of the problem as it was before. So
// typing 200 loses no square by way of 2 and 20, and 2000 leaves the board as it was.
type field struct {
	p         *puzzle
	part      problem.Part
	entry     *entry
	complaint *widget.Label

	edit  *edit // set while the user is typing
	pause job
	fault text.Message
}

func (p *puzzle) newField(part problem.Part) *field {
	f := &field{p: p, part: part, entry: newEntry(p.w), complaint: complaint()}
	f.entry.OnChanged = func(string) {
		if !f.entry.changing {
			f.typed()
		}
	}
	f.entry.onLeave = f.finish
	f.entry.OnSubmitted = func(string) {
		if f.finish(); f.fault.IsZero() {
			p.w.focusBoard()
		}
	}
	p.fields = append(p.fields, f)
	return f
}

func (f *field) typed() {
	if f.edit == nil {
		f.edit = f.p.beginEdit(f)
	}
	f.p.w.crew.start(&f.pause, func(ctx context.Context) func() {
		awaitTyping(ctx)
		return f.apply
	})
}

// finish applies what has been typed, and ends the edit.
func (f *field) finish() {
	if f.edit != nil {
		f.apply()
		f.pause.stop()
		f.edit = nil
		f.p.w.refresh()
	}
}

func (f *field) apply() {
	next, err := f.edit.before, error(nil)
	switch blank := strings.TrimSpace(f.entry.Text) == ""; {
	case blank && f.part == problem.FromPart:
		next.From = solver.Square{}
	case blank && f.part == problem.ToPart:
		next.To = solver.Square{}
	default:
		next, err = next.With(f.part, problem.MaxDrawn, f.entry.Text)
	}
	if err == nil {
		err = next.Check()
	}
	if f.fault = text.Explain(err); err != nil {
		next = f.edit.before
	}
	f.edit.set(next)
	f.p.w.refresh()
}

// abandon drops what has been typed, because the problem has changed some other way.
func (f *field) abandon() {
	f.pause.stop()
	f.edit, f.fault = nil, text.Message{}
}

func (f *field) refresh() {
	f.p.w.writeOrHide(f.complaint, f.fault)
	if f.edit == nil && f.fault.IsZero() {
		f.entry.set(f.value())
	}
}

func (f *field) value() string {
	p := f.p.problem
	square := p.From
	switch f.part {
	case problem.SizePart:
		return p.Size()
	case problem.MovesPart:
		return strconv.Itoa(p.Moves)
	case problem.ToPart:
		square = p.To
	}
	if !p.Contains(square) {
		return ""
	}
	return strings.Trim(f.p.w.name(square), "()")
}

// captioned returns the field under a caption, with some controls to its right.
func (f *field) captioned(caption text.Message, beside ...fyne.CanvasObject) *fyne.Container {
	row := fyne.CanvasObject(f.entry)
	if len(beside) > 0 {
		row = container.NewBorder(nil, nil, nil, container.NewHBox(beside...), f.entry)
	}
	return tight(small(f.p.w.label(caption)), row)
}

// sizeControls returns the field for the board's size with all that goes with it.
func (p *puzzle) sizeControls(more ...fyne.CanvasObject) *fyne.Container {
	f := p.newField(problem.SizePart)
	return tight(f.captioned(text.New("field.size"), append(f.nudgers(), more...)...), f.complaint)
}

// nudgers returns buttons for one less and one more.
func (f *field) nudgers() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		widget.NewButtonWithIcon("", theme.ContentRemoveIcon(), func() { f.nudge(-1) }),
		widget.NewButtonWithIcon("", theme.ContentAddIcon(), func() { f.nudge(1) }),
	}
}

func (f *field) nudge(by int) {
	next := f.p.problem
	if f.part == problem.MovesPart {
		if next.Moves += by; next.Moves < 0 {
			return
		}
	} else {
		side := func(n int) int { return min(max(n+by, 1), problem.MaxDrawn) }
		next = next.Resized(side(next.Rows), side(next.Cols))
	}
	f.p.change(next)
}
