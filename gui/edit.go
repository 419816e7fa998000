package gui

import (
	"slices"

	"chessdemo/internal/problem"
	"chessdemo/internal/text"
	"chessdemo/solver"
)

// maxUndo is how many edits each tab can take back.
const maxUndo = 500

// An edit is one change by the user, which may take many values on its way, as
// a drag does. It is undone as one.
type edit struct {
	p        *puzzle
	before   problem.Problem
	typist   *field // the field that makes it, if one does
	recorded bool
}

func (p *puzzle) beginEdit(typist *field) *edit {
	return &edit{p: p, before: p.problem, typist: typist}
}

// set makes a problem the edit's result so far, or says why it cannot be.
func (e *edit) set(next problem.Problem) {
	p := e.p
	p.abandonFields(e.typist)
	if err := next.Check(); err != nil {
		p.notice = text.New("window.refused").Sub("Cause", text.Explain(err))
	} else if !next.Equal(p.problem) {
		e.record(next)
		p.load(next, problem.Place{})
	}
	p.w.refresh()
}

// record keeps the problem from before the edit for undo, while the edit makes a difference.
func (e *edit) record(next problem.Problem) {
	p, differs := e.p, !next.Equal(e.before)
	switch {
	case differs && !e.recorded:
		p.past, p.future = append(p.past[max(len(p.past)-maxUndo+1, 0):], e.before), nil
	case !differs && e.recorded && len(p.past) > 0:
		p.past = p.past[:len(p.past)-1]
	}
	e.recorded = differs
}

// change is an edit that is over at once.
func (p *puzzle) change(next problem.Problem) { p.beginEdit(nil).set(next) }

func (p *puzzle) abandonFields(except *field) {
	for _, f := range p.fields {
		if f != except {
			f.abandon()
		}
	}
}

func (p *puzzle) undo() { p.travel(&p.past, &p.future) }
func (p *puzzle) redo() { p.travel(&p.future, &p.past) }

// travel takes the problem from the top of one stack, and puts the present one on the other.
func (p *puzzle) travel(from, to *[]problem.Problem) {
	next := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, p.problem)
	p.w.board.forget()
	p.abandonFields(nil)
	p.load(next, problem.Place{})
}

// adopt opens a problem on its own tab, as an edit that can be undone.
func (w *window) adopt(saved problem.Saved) {
	w.selectTab(int(saved.Problem.Mode))
	p := w.puzzle()
	p.abandonFields(nil)
	p.beginEdit(nil).record(saved.Problem)
	p.load(saved.Problem, saved.Place)
	w.refresh()
}

// paintBlocks blocks the squares that a drag passes over or, if it starts on a
// blocked one, clears them.
func (p *puzzle) paintBlocks(last solver.Square) gesture {
	edit, on := p.beginEdit(nil), !slices.Contains(p.problem.Blocked, last)
	stroke := func(squares ...solver.Square) {
		next := p.problem
		next.Blocked, next.Unique = problem.Marked(next.Blocked, on, squares...), false
		edit.set(next)
	}
	stroke(last)
	return gesture{drag: func(s solver.Square) {
		stroke(slices.DeleteFunc(lineOfSquares(last, s), func(s solver.Square) bool {
			return s == p.problem.From || s == p.problem.To || slices.Contains(p.problem.Pinned, s)
		})...)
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
