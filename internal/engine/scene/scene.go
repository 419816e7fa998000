// Package scene says what one step of a search looks like, as data that knows
// nothing of puzzles, pixels or languages. A scene is never changed once made, so
// goroutines may share it. What is large or seldom wanted is a function, and any
// of those may be nil.
package scene

import (
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A Scene is a board, and all that is said about it, at one step.
type Scene struct {
	Board solver.Board // its blocked squares are sorted, row first

	// Shade fills in the cells of a row, from a square on. They come zeroed.
	Shade func(first solver.Square, cells []Cell)
	// Depth is the highest level that a Reached cell has in the whole run.
	Depth int
	// Parent returns the square that another was reached from, or the zero Square.
	Parent func(solver.Square) solver.Square

	Row    int // the row that is being worked on, or 0
	Cut    int // the row after which the board is cut in two, or 0
	Lines  []Line
	Marks  []Mark
	Pieces []Piece
	Solved bool            // the board holds a solution
	Focus  []solver.Square // what a close view must keep in sight; nil for everything
	// Spotlight, if set, holds the only squares whose shading is not faded.
	Spotlight []solver.Square

	// Motion is the share of the step's fade or hop that is still to come: 1 as
	// the step begins, and 0 at rest.
	Motion float64

	Sentence i18n.Message
	// Describe tells what is known about a square.
	Describe    func(solver.Square) i18n.Message
	ActiveLines []string // the tags of the lines of code that have just run
	Faulty      bool     // the step is a wrong one, so those lines are shown in red
	Values      []Value  // of the code's variables
	Counters    []Counter
	Views       []View

	Result *Result // nil unless the search has just come to one
	// Copy returns what is on the board as chesssolve prints it.
	Copy func() string
}

// A Fill tells how a square is shaded.
type Fill uint8

// The fills.
const (
	Unshaded   Fill = iota
	Attacked        // no piece may go there
	Reached         // Level moves from the start
	Backward        // Level moves from the target
	Scored          // Level is what a move there would cost
	Choice          // a piece may move there next, and Level is what it is chosen by
	Missed          // the search should have reached it
	FromFirst       // taken from the first of two boards
	FromSecond      // taken from the second
	InSolution      // part of a solution
)

// A Cell is the shading of one square.
type Cell struct {
	Fill    Fill
	Waiting bool // in the queue, or on the stack
	Level   int32
}

// A LineKind tells what a line on the board stands for.
type LineKind uint8

// The kinds of line.
const (
	Attack     LineKind = iota // all that a piece attacks in one direction
	Threat                     // one piece attacks another, or a square that was tried
	Chain                      // from a square back through its parents
	Route                      // the moves of an answer
	WrongRoute                 // the moves of a wrong answer
	Trail                      // through Reached squares in the order of their levels, from 1
)

// A Line runs through the middles of two or more squares.
type Line struct {
	Kind    LineKind
	Squares []solver.Square
}

// A MarkKind tells what is said about a square.
type MarkKind uint8

// The kinds of mark.
const (
	Current MarkKind = iota
	Safe
	Refused
	Seen  // a move there is passed over
	Wrong // with the wrong value as its label, if it has one
)

// A Mark points out a square.
type Mark struct {
	Kind   MarkKind
	Square solver.Square
	Label  string
}

// A Shape is the look of a piece.
type Shape uint8

// The shapes.
const (
	Queen Shape = iota
	PinnedQueen
	Knight
	Flag
)

// A Transition tells whether a piece is coming or going.
type Transition uint8

// The transitions.
const (
	Standing Transition = iota
	Arriving            // fades in
	Leaving             // fades to a ghost
	Ghost
)

// A Piece stands on a square.
type Piece struct {
	Shape      Shape
	Square     solver.Square
	Transition Transition
	Route      []solver.Square // if set, the piece travels along it during the motion
}

// Code is a line of code, which is highlighted when a scene names its tag.
type Code struct {
	Text, Tag string
}

// A Value is what a variable of the code holds.
type Value struct {
	Name string
	Text i18n.Message
}

// A Counter is one of a search's running totals.
type Counter struct {
	Title i18n.Message
	Value int64
}

// A Result is what an algorithm makes of a problem.
type Result struct {
	Printed string       // as chesssolve compare prints it
	Summary i18n.Message // in a few words
	Fault   i18n.Message // why it is wrong, if it is
	Work    Work         // zero if it is not known
}

// Work is what a result has cost, in a unit that all of a puzzle's algorithms share, such
// as queens placed. Steps are no such unit: one search takes a step for what another passes over.
type Work struct {
	Amount int64
	Unit   i18n.Message // with a placeholder for the Count
}

// Message puts the work into words.
func (w Work) Message() i18n.Message { return w.Unit.Count(w.Amount) }

// Unknown is the printed result of an algorithm that has none to give.
const Unknown = "?"
