package workspace

import (
	"context"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/solver"
)

// maxUndo is how many edits each tab can take back.
const maxUndo = 500

// A history holds the ways back and forward from the present problem. Each entry
// leads on from the one after it, and costs only what differs.
type history struct {
	past, future []entry
}

type entry struct {
	change   puzzle.Change
	position puzzle.Position
}

// An Edit is one change by the user, which may take many values on its way, as a
// drag does. It is undone as one. It ends when the problem changes in any other way.
type Edit struct {
	tab      *Tab
	before   puzzle.Snapshot
	typed    bool
	recorded bool
}

// BeginEdit starts an edit. If it is typed, the view moves to what it sets.
func (t *Tab) BeginEdit(typed bool) *Edit {
	t.edit = &Edit{tab: t, before: t.current(), typed: typed}
	return t.edit
}

// Before returns the problem as it was when the edit began.
func (e *Edit) Before() puzzle.Problem { return e.before.Problem }

// Live reports whether the edit can still change the problem.
func (e *Edit) Live() bool { return e != nil && e.tab.edit == e }

// Set makes a problem the edit's result so far, or says why it cannot be.
func (e *Edit) Set(next puzzle.Problem) {
	t := e.tab
	if !e.Live() {
		return
	}
	if err := next.Check(); err != nil {
		t.Notify(i18n.New("window.refused").Sub("Cause", i18n.Explain(err)))
		return
	}
	if !next.SameQuestion(t.problem) {
		next = next.WithOutsideRun(nil) // which was a run of the old problem
	}
	if !next.Equal(t.problem) {
		var at puzzle.Position
		if !e.record(next) {
			at = e.before.Position
		}
		t.countSlip(next)
		t.load(next, at)
		t.wantsFrame = e.typed
		t.w.scheduleSave()
	}
	t.w.listener.Changed()
}

// record keeps the way back for undo, and reports whether the edit makes any difference.
func (e *Edit) record(next puzzle.Problem) bool {
	h := &e.tab.history
	if e.recorded {
		h.past = h.past[:len(h.past)-1]
	}
	e.recorded = !next.Equal(e.before.Problem)
	if e.recorded {
		h.past = append(h.past[max(len(h.past)-maxUndo+1, 0):], entry{next.ChangeTo(e.before.Problem), e.before.Position})
		h.future = nil
	}
	return e.recorded
}

// Change is an edit that is over at once, and leaves the view where it is.
func (t *Tab) Change(next puzzle.Problem) {
	t.BeginEdit(next.Size() != t.problem.Size()).Set(next)
}

// Paste reads a grid, and makes it the board as an edit. A grid with queens goes to their tab.
func (w *Workspace) Paste(content string) {
	w.Workers.Start(&w.opening.Job, func(context.Context) func() {
		grid, err := input.ParseGrid(content, puzzle.MaxDrawn)
		return func() {
			if err == nil && len(grid.Queens) > 0 {
				w.Select(slices.IndexFunc(w.Tabs, func(t *Tab) bool { return t.problem.Puzzle.Pins != nil }))
			}
			var next puzzle.Problem
			if err == nil {
				next, err = w.Tab().problem.WithGrid(grid)
			}
			if err != nil {
				w.Tab().Notify(i18n.New("grid.notPasted").Sub("Cause", i18n.Explain(err)))
			} else {
				w.Tab().BeginEdit(true).Set(next)
			}
		}
	})
}

// CanUndo reports whether there is an edit to take back.
func (t *Tab) CanUndo() bool { return len(t.history.past) > 0 }

// CanRedo reports whether there is an edit to make again.
func (t *Tab) CanRedo() bool { return len(t.history.future) > 0 }

// Undo brings back the problem from before the last edit, at the step where it was left.
func (t *Tab) Undo() { t.restore(&t.history.past, &t.history.future) }

// Redo takes back an Undo.
func (t *Tab) Redo() { t.restore(&t.history.future, &t.history.past) }

// restore takes the entry on top of one stack, and puts the way back on the other.
func (t *Tab) restore(from, to *[]entry) {
	if len(*from) == 0 {
		return
	}
	top := (*from)[len(*from)-1]
	next := t.problem.Apply(top.change)
	*from = (*from)[:len(*from)-1]
	*to = append(*to, entry{next.ChangeTo(t.problem), t.current().Position})
	t.edit = nil
	t.load(next, top.position)
	t.w.scheduleSave()
	t.w.listener.Changed()
}

// Clear removes all the problem's blocks and pins, and the moves made by hand.
func (t *Tab) Clear() { t.Change(withoutSets(t.problem)) }

func withoutSets(p puzzle.Problem) puzzle.Problem {
	for _, param := range p.Puzzle.Params {
		if param.Many() {
			p = p.Reset(param)
		}
	}
	return p
}

// A Stroke is what a press on the board has begun.
type Stroke struct {
	Drag    func(solver.Square) // the pointer has come to another square; nil if a drag is free to pan
	Release func()              // the button has come up without a pan
}

// Press begins what a press on a square means. near reports whether the pointer is on a
// piece's marker. On a board that can be panned, a drag edits the problem only if it starts
// on a piece or paints blocks.
func (t *Tab) Press(at solver.Square, near func(solver.Square) bool, pannable bool) Stroke {
	if t.Blocking {
		return t.PaintBlocks(at)
	}
	if t.Deciding() {
		return Stroke{Release: func() { t.decide(at) }}
	}
	if press := t.problem.Puzzle.Exercises.Press; press != nil && t.practising() {
		return Stroke{Release: func() { t.Change(press(t.problem, at)) }}
	}
	edit, gesture := t.BeginEdit(false), t.problem.Puzzle.Press(t.problem, at, near)
	click := func() { edit.Set(gesture.Click) }
	if pannable && !gesture.Holding {
		return Stroke{Release: click}
	}
	moved := false
	if !gesture.Holding {
		click()
	}
	return Stroke{
		Drag: func(s solver.Square) {
			moved = true
			if gesture.Drag != nil {
				edit.Set(gesture.Drag(s))
			}
		},
		Release: func() {
			if gesture.Holding && !moved {
				click()
			}
		},
	}
}

// PaintBlocks blocks a square and those that a drag passes over or, if the first is
// blocked, clears them.
func (t *Tab) PaintBlocks(last solver.Square) Stroke {
	edit, on := t.BeginEdit(false), !puzzle.Has(t.problem.Blocked, last)
	paint := func(squares ...solver.Square) {
		edit.Set(t.problem.WithSquares(puzzle.Block, on, squares...).Normalized())
	}
	paint(last)
	return Stroke{Release: func() {}, Drag: func(s solver.Square) {
		paint(slices.DeleteFunc(lineOfSquares(last, s), t.problem.Occupied)...)
		last = s
	}}
}

// lineOfSquares returns the squares after from on the way to another, so that a
// quick drag leaves no gaps.
func lineOfSquares(from, to solver.Square) []solver.Square {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	line := make([]solver.Square, max(rows, -rows, cols, -cols))
	for i := range line {
		line[i] = solver.Square{Row: from.Row + rows*(i+1)/len(line), Col: from.Col + cols*(i+1)/len(line)}
	}
	return line
}
