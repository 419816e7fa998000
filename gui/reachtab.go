package gui

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/solver"
)

// A reachTab counts the squares within k moves.
type reachTab struct {
	puzzle
	solveNow *widget.Button
	answer   *widget.Label
	chart    *picture
	charted  *scene.Wave
}

func newReachTab(w *window) *reachTab {
	t := &reachTab{answer: headline()}
	t.puzzle = puzzle{w: w, tab: t}
	from, moves := t.newField(problem.FromPart), t.newField(problem.MovesPart)
	t.solveNow = t.solveButton()
	t.chart = newPicture(w, fyne.NewSize(0, 104), func(img *image.RGBA, v paint.View) { t.curve().Paint(&w.painter, img, v) })
	t.chart.onTap = func(at image.Point) {
		next := t.problem
		next.Moves = t.curve().MovesAt(float64(at.X) / float64(max(t.chart.buffer.Rect.Dx(), 1)))
		t.change(next)
	}
	t.variations = t.knightVariations()
	t.arrange(
		t.sizeControls(),
		tight(container.NewBorder(nil, nil, withWidth(96, from.captioned(text.New("field.start"))), nil, moves.captioned(text.New("field.moves"), moves.nudgers()...)),
			from.complaint, moves.complaint),
		t.solveNow,
		tight(t.answer, small(w.label(text.New("answer.chart"))), inset(2, 6, t.chart)),
	)
	return t
}

func (t *reachTab) curve() paint.ReachChart {
	if wave := t.frame.Scene.Knight.Wave; wave != nil {
		return paint.ReachChart{Curve: wave.Curve, Moves: t.problem.Moves}
	}
	return paint.ReachChart{}
}

func (t *reachTab) refresh() {
	wave, answer := t.frame.Scene.Knight.Wave, text.Verbatim("…")
	if wave != nil {
		answer = text.New("answer.squares").Count(int64(len(wave.Order)))
	} else if !t.problem.Complete() {
		answer = text.Message{}
	}
	t.w.write(t.answer, answer)
	setEnabled(t.solveNow, t.problem.Complete())
	if wave != t.charted {
		t.charted = wave
		t.chart.Refresh()
	}
}

func (t *reachTab) press(square solver.Square) gesture {
	edit := t.beginEdit(nil)
	move := func(s solver.Square) {
		next := edit.before
		next.From = s
		edit.set(next)
	}
	move(square)
	return gesture{drag: move}
}

func (t *reachTab) result() string {
	if wave := t.frame.Scene.Knight.Wave; wave != nil {
		return strconv.Itoa(len(wave.Order))
	}
	return ""
}
