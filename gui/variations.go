package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/text"
	"chessdemo/solver/knight"
)

// A check is a tick box that leaves the keys to the board.
type check struct {
	widget.Check
}

func newCheck(w *window, label text.Message, changed func(on bool)) *check {
	c := &check{}
	c.OnChanged = func(on bool) {
		w.focusBoard()
		changed(on)
		w.refresh()
	}
	c.ExtendBaseWidget(c)
	w.always(func() { c.SetText(w.say(label)) })
	return c
}

// show sets the tick. Unlike SetChecked, it does not count as the user's doing.
func (c *check) show(on bool) {
	if on != c.Checked {
		c.Checked = on
		c.Refresh()
	}
}

// variations is the section of a tab, collapsed at first, for all that departs
// from the classic problem.
type variations struct {
	p        *puzzle
	content  *fyne.Container
	header   *widget.Button
	body     *fyne.Container
	block    *check
	clear    *widget.Button
	horse    *check // nil for queens
	open     bool
	blocking bool // a press on the board paints blocks
}

func (p *puzzle) newVariations(own ...fyne.CanvasObject) *variations {
	w, v := p.w, &variations{p: p}
	v.header = w.button(text.New("variations.title"), func() {
		v.open, v.blocking = !v.open, false
		w.focusBoard()
		w.refresh()
	})
	v.header.Importance, v.header.Alignment = widget.LowImportance, widget.ButtonAlignLeading
	v.block = newCheck(w, text.New("variations.block"), func(on bool) { v.blocking = on })
	v.clear = w.button(text.New("variations.clear"), func() {
		next := p.problem
		next.Blocked, next.Pinned = nil, nil
		w.focusBoard()
		p.change(next)
	})
	v.body = tight(append([]fyne.CanvasObject{container.NewBorder(nil, nil, nil, v.clear, v.block)}, own...)...)
	v.content = container.New(layout.NewCustomPaddedVBoxLayout(2), widget.NewSeparator(), v.header, v.body)
	return v
}

func (p *puzzle) knightVariations() *variations {
	horse := newCheck(p.w, text.New("variations.horse"), func(on bool) {
		next := p.problem
		if next.Piece = knight.Knight; on {
			next.Piece = knight.Horse
		}
		p.change(next)
	})
	v := p.newVariations(horse, small(p.w.label(text.New("variations.knightHint"))))
	v.horse = horse
	return v
}

// changed opens the section for a problem whose variation the board does not show.
func (v *variations) changed() {
	v.open = v.open || v.p.problem.Piece == knight.Horse || v.p.problem.Unique
}

func (v *variations) refresh() {
	icon := theme.MenuExpandIcon()
	if v.open {
		icon = theme.MenuDropDownIcon()
	}
	if icon != v.header.Icon {
		v.header.SetIcon(icon)
	}
	setVisible(v.body, v.open)
	v.block.show(v.blocking)
	setEnabled(v.clear, !v.p.problem.Plain())
	if v.horse != nil {
		v.horse.show(v.p.problem.Piece == knight.Horse)
	}
}
