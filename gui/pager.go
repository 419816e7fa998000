package gui

import (
	"math/big"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/input"
	"chessdemo/internal/text"
)

// A turn is a move through the solutions or the paths.
type turn int

const (
	toFirst turn = iota
	toPrevious
	toNext
	toLast
)

// A pager reads "Solution 3 of 92", with the number editable, over four buttons.
type pager struct {
	w         *window
	content   *fyne.Container
	number    *entry
	of        *widget.Label
	buttons   [toLast + 1]*widget.Button
	complaint *widget.Label

	total *big.Int // nil if unknown
	shown string   // the number that was last put in the entry
	fault text.Message
}

func newPager(w *window, noun text.Message, page func(turn), goTo func(*big.Int)) *pager {
	p := &pager{w: w, number: newEntry(w), of: widget.NewLabel(""), complaint: complaint()}
	row := container.NewGridWithRows(1)
	for t, icon := range []string{toFirst: "first", toPrevious: "previous", toNext: "next", toLast: "last"} {
		p.buttons[t] = widget.NewButtonWithIcon("", buttonIcon(icon), func() {
			p.fault = text.Message{}
			page(turn(t))
			w.focusBoard()
		})
		row.Add(p.buttons[t])
	}
	p.number.PlaceHolder = "–"
	p.number.OnSubmitted = func(typed string) {
		number, err := input.ParseOrdinal(typed, p.total)
		if p.fault = text.Explain(err); err == nil {
			w.focusBoard()
			goTo(number)
		}
		w.refresh()
	}
	p.content = container.NewVBox(container.NewBorder(nil, nil, w.label(noun), p.of, p.number), p.complaint, row)
	return p
}

// pages is where a pager stands.
type pages struct {
	number, total *big.Int // each nil if there is none, or if it is unknown
	between       bool     // the board is somewhere past that number, and short of the next
	endless       bool     // the total cannot be counted
}

func (p *pager) refresh(at pages) {
	number := ""
	if at.number != nil {
		number = at.number.String()
	}
	if number != p.shown {
		p.shown, p.fault = number, text.Message{}
	}
	if !p.number.focused && p.fault.IsZero() {
		p.number.set(number)
	}
	of := text.New("pager.ofUnknown")
	if p.total = at.total; at.total != nil {
		of = text.New("pager.of").Str("Total", text.Compact(at.total))
	}
	p.w.write(p.of, of)
	p.w.writeOrHide(p.complaint, p.fault)
	first := at.number != nil && at.number.Cmp(big.NewInt(1)) == 0 && !at.between
	last := at.number != nil && at.total != nil && at.number.Cmp(at.total) == 0
	setEnabled(p.buttons[toFirst], !first)
	setEnabled(p.buttons[toPrevious], !first && at.number != nil)
	setEnabled(p.buttons[toNext], !last)
	setEnabled(p.buttons[toLast], (!last || at.between) && !at.endless)
}
