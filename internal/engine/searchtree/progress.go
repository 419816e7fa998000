package searchtree

import (
	"chessdemo/internal/engine/puzzle"
	"chessdemo/solver"
)

// An Effect is what a step of a backtracking search does to its tree and its counts.
type Effect uint8

// The effects.
const (
	NoEffect Effect = iota
	Places
	Erases
	EndsBranch // the search is at a dead end
	Solves
)

// An Event is what a puzzle's search does in one step.
type Event interface{ Effect() Effect }

// A Progress is how far a recursive search has come. A puzzle.Stepper embeds it.
type Progress[E Event] struct {
	Recursion puzzle.Recursion

	Step     int64
	Latest   E             // the event of that step
	Square   solver.Square // the one that the event concerns
	Tree     Tree
	DeadEnds int64
}

// Record takes a step.
func (p *Progress[E]) Record(e E, square solver.Square) {
	p.Step++
	p.Latest = e
	p.Square = square
	switch e.Effect() {
	case Places:
		p.Tree.Place(square, p.Step)
	case Erases:
		p.Tree.Erase(p.Step)
	case EndsBranch:
		p.DeadEnds++
	case Solves:
		p.Tree.Solved++
	}
}

// Copy returns a copy that goes on by itself.
func (p *Progress[E]) Copy() Progress[E] {
	clone := *p
	clone.Recursion = p.Recursion.Clone()
	clone.Tree = p.Tree.Clone()
	return clone
}

// TakenBack returns how many pieces have been erased.
func (p *Progress[E]) TakenBack() int64 { return p.Tree.Placed - int64(len(p.Tree.path)) }

// Bytes returns about how much memory a copy takes.
func (p *Progress[E]) Bytes() int { return p.Tree.Bytes() }

// Solution returns none, since such a search does not number its solutions.
func (p *Progress[E]) Solution() puzzle.Solution { return puzzle.Solution{} }
