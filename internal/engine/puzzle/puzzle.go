// Package puzzle holds the contracts between the puzzles and the rest of the
// app: what a problem is, what a puzzle and an algorithm provide, and how a search
// is run. It names no puzzle.
package puzzle

import (
	"context"
	"slices"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A Puzzle is one kind of problem, with its rules and its algorithms. Its functions
// may be called concurrently.
type Puzzle struct {
	Name       string // for --mode and in files
	Title      i18n.Message
	Side       int         // of the board that it opens with
	JudgeSide  int         // of a large board that judges use, which a menu offers; 0 for none
	Params     []*Param    // Size first, since squares need it
	Algorithms []Algorithm // the default first

	// Pins is the parameter that the queens of a grid go into, or nil if the puzzle has none.
	Pins *Param

	// Check explains why a problem cannot be set. It may be nil.
	Check func(Problem) error
	// Normalize drops what no longer applies after an edit. It may be nil.
	Normalize func(Problem) Problem
	// Idle returns the scene before any search, even of an incomplete problem.
	Idle func(Problem) scene.Scene
	// Press tells what a press on a square means. near reports whether the press
	// is on the piece on some square, which may be drawn larger than that square.
	Press func(p Problem, at solver.Square, near func(solver.Square) bool) Gesture
	// Answers returns the answers to a complete problem, and does no work yet.
	Answers func(Problem) Answers

	// OpensAtResult is set if a run is shown at its end until Solve plays it from the
	// start. That suits searches that are always quick.
	OpensAtResult bool
	// Notation is set if files hold a solution beside its number, because it would
	// take long to find from the number alone.
	Notation  *Notation
	Growth    *Growth // nil if Compare has no chart
	Exercises Exercises
}

// A Notation is how files write a solution: as a list of words.
type Notation struct {
	Write func([]solver.Square) []string
	Read  func(p Problem, words []string) ([]solver.Square, error)
}

// A Gesture is what a press on the board means.
type Gesture struct {
	Click Problem // the result if the pointer is let go where it is
	// Drag returns the result with the pointer on another square. It may be nil.
	Drag    func(solver.Square) Problem
	Holding bool // the press has picked up a piece
}

// Growth tells how a puzzle's problems get larger, for the chart of work.
type Growth struct {
	Title i18n.Message // names the unit of the puzzle's work
	Axis  i18n.Message
	// Series returns ever larger problems like p, the size of the first, and p's own size.
	Series func(p Problem) (problems []Problem, first, own int)
	// Brute returns the work of trying everything, named by BruteTitle. It may be nil.
	Brute      func(size int) float64
	BruteTitle i18n.Message
}

// An Algorithm is one way to solve a puzzle.
type Algorithm struct {
	Name     string // for --algorithm and in files
	Title    i18n.Message
	Group    i18n.Message // the heading that it is listed under, if any
	Listings []Listing    // the pseudocode first
	Settings []*Param     // among them Seed, if it is random
	// MaxSide is the longest side of a board that it takes, or 0 for any. Past that, its
	// run has no steps, and gives the problem's CheckLimit as the reason.
	MaxSide int
	// Practisable is set if its runs have decisions that a user can make.
	Practisable bool
	// Enumerates is set if its run passes the numbered solutions in their order. Open
	// then starts at the solution that it is given.
	Enumerates bool
	// Open returns a run of a complete problem. Only a puzzle's first algorithm is
	// given a solution to show; otherwise that is the zero Solution.
	Open func(context.Context, Problem, Solution) (Run, error)
}

// Random reports whether the algorithm's steps depend on the seed.
func (a Algorithm) Random() bool { return slices.Contains(a.Settings, Seed) }

// Settings lists those of all the algorithms. A problem keeps their values while another
// algorithm is chosen. Every puzzle takes a seed.
func (z *Puzzle) Settings() []*Param {
	settings := []*Param{Seed}
	for _, algorithm := range z.Algorithms {
		for _, setting := range algorithm.Settings {
			if !slices.Contains(settings, setting) {
				settings = append(settings, setting)
			}
		}
	}
	return settings
}

// Param returns the parameter or setting with a name, or nil if the puzzle has none.
func (z *Puzzle) Param(name string) *Param {
	for _, param := range slices.Concat(z.Params, z.Settings()) {
		if param.Name == name {
			return param
		}
	}
	return nil
}

// AlgorithmNames lists the names of the algorithms.
func (z *Puzzle) AlgorithmNames() []string {
	var names []string
	for _, a := range z.Algorithms {
		names = append(names, a.Name)
	}
	return names
}

// New returns the problem that the puzzle opens with.
func (z *Puzzle) New() Problem {
	p := Problem{Puzzle: z, Board: solver.Board{Rows: z.Side, Cols: z.Side}}
	for _, param := range z.Params {
		p = p.Reset(param)
	}
	return p
}
