package gui

import (
	"math/big"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/problem"
	"chessdemo/internal/text"
	"chessdemo/solver"
)

// classicSize is the board of the exercise that most students meet.
const classicSize = 200

// A pathTab finds a knight's shortest paths.
type pathTab struct {
	puzzle
	solveNow  *widget.Button
	answer    *widget.Label
	count     *widget.Label
	copyCount *widget.Button
	pager     *pager
}

func newPathTab(w *window) *pathTab {
	t := &pathTab{answer: headline(), count: paragraph()}
	t.puzzle = puzzle{w: w, tab: t}
	from, to := t.newField(problem.FromPart), t.newField(problem.ToPart)
	classic := widget.NewButton("200×200", func() { t.change(t.problem.Resized(classicSize, classicSize)) })
	t.solveNow = t.solveButton()
	t.copyCount = widget.NewButtonWithIcon("", theme.ContentCopyIcon(), func() { w.copyText(t.total().String()) })
	t.copyCount.Importance = widget.LowImportance
	t.pager = newPager(w, text.New("pager.path"), t.page, t.goTo)
	t.variations = t.knightVariations()
	t.arrange(
		t.sizeControls(classic),
		tight(container.NewGridWithRows(1, from.captioned(text.New("field.start")), to.captioned(text.New("field.target"))),
			from.complaint, to.complaint),
		t.solveNow,
		tight(t.answer, container.NewBorder(nil, nil, nil, t.copyCount, t.count)),
		t.pager.content,
	)
	return t
}

// total returns the number of shortest paths, which is 0 while it is not known.
func (t *pathTab) total() *big.Int {
	if wave := t.frame.Scene.Knight.Wave; wave != nil {
		return wave.Paths
	}
	return new(big.Int)
}

func (t *pathTab) refresh() {
	k, total := t.frame.Scene.Knight, t.total()
	setEnabled(t.solveNow, t.problem.Complete())
	var answer, count text.Message
	switch {
	case !t.problem.Contains(t.problem.From):
		count = text.New("knight.clickStart")
	case !t.problem.Complete():
		count = text.New("knight.clickTarget")
	case k.Wave == nil:
		answer = text.Verbatim("…")
	case k.Path == nil:
		answer, count = text.New("answer.unreachable"), text.New("answer.noPath")
	default:
		answer = text.New("answer.moves").Count(int64(len(k.Path) - 1))
		count = text.New("answer.paths").Str("Count", text.Brief(total))
	}
	t.w.writeOrHide(t.answer, answer)
	t.w.write(t.count, count)
	setVisible(t.copyCount, text.Compact(total) != text.Grouped(total.Int64()))
	setVisible(t.pager.content, k.Path != nil)
	t.pager.refresh(pages{number: k.Number, total: total})
}

// press sets the start, then the target, then starts again. A press on a marker
// picks it up, and counts as a click only if it is let go unmoved.
func (t *pathTab) press(square solver.Square) gesture {
	edit, before := t.beginEdit(nil), t.problem
	click := func(s solver.Square) {
		next := before
		if before.Contains(before.From) && !before.Complete() {
			next.To = s
		} else if next.From = s; before.Complete() {
			next.To = solver.Square{}
		}
		edit.set(next)
	}
	onStart, onTarget := t.w.board.touches(before.From), t.w.board.touches(before.To)
	if !onStart && !onTarget {
		click(square)
		return gesture{drag: click}
	}
	moved := false
	return gesture{
		drag: func(s solver.Square) {
			next := before
			if moved = true; onTarget && (square != before.From || before.From == before.To) {
				next.To = s
			} else {
				next.From = s
			}
			edit.set(next)
		},
		release: func() {
			if !moved {
				click(square)
			}
		},
	}
}

func (t *pathTab) page(to turn) {
	one := big.NewInt(1)
	number := t.origin.Number
	if number == nil {
		number = one
	}
	t.goTo([]*big.Int{
		toFirst: one, toPrevious: new(big.Int).Sub(number, one), toNext: new(big.Int).Add(number, one), toLast: t.total(),
	}[to])
}

func (t *pathTab) goTo(number *big.Int) {
	if number.Sign() > 0 && number.Cmp(t.total()) <= 0 {
		t.open(problem.Place{Number: number}, t.speed)
	}
}

func (t *pathTab) result() string { return problem.FormatSquares(t.frame.Scene.Knight.Path) }
