// Package queens is the N-Queens puzzle: its rules, its answers, and a file for
// each algorithm.
package queens

import (
	"math"
	"strings"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/solver"
	"chessdemo/solver/queens"
)

// The puzzle's own parameters.
var (
	Pin = &puzzle.Param{
		Name: "pin", Type: puzzle.SquaresType, Blocked: i18n.New("queens.blockedPin"),
		Help: i18n.New("help.pin"),
	}
	// Unique numbers only the first solution of each set of rotations and reflections.
	Unique = &puzzle.Param{Name: "unique", Type: puzzle.SwitchType, Title: i18n.New("queens.unique")}
)

// Puzzle is the puzzle.
var Puzzle = &puzzle.Puzzle{
	Name:       "queens",
	Title:      i18n.New("queens.title"),
	Side:       8,
	Params:     []*puzzle.Param{puzzle.Size, puzzle.Block, Pin, Unique},
	Algorithms: algorithms,
	Pins:       Pin,
	Check:      check,
	Normalize:  normalize,
	Idle:       idle,
	Press:      press,
	Answers:    newAnswers,
	Growth: &puzzle.Growth{
		Title:      i18n.New("queens.workChart"),
		Axis:       i18n.Verbatim("n"),
		Series:     largerBoards,
		Brute:      func(n int) float64 { return math.Pow(float64(n), float64(n)) },
		BruteTitle: i18n.New("queens.brute"),
	},
	Exercises: puzzle.Exercises{ByHand: i18n.New("practise.queensByHand"), DeadZones: true, Random: randomExercise},
	Notation:  &puzzle.Notation{Write: writeColumns, Read: readColumns},
}

// ForSolver returns a problem as the solver takes it.
func ForSolver(p puzzle.Problem) queens.Puzzle {
	return queens.Puzzle{N: p.Rows, Pinned: p.Squares(Pin), Blocked: p.Blocked, Unique: p.On(Unique)}
}

// searchable reports whether a board is small enough for backtracking.
func searchable(p puzzle.Problem) bool { return p.Rows <= queens.MaxSearch }

func check(p puzzle.Problem) error {
	switch {
	case p.Rows != p.Cols:
		return i18n.New("queens.notSquare")
	case p.Rows > queens.MaxComplete && !p.Plain():
		return i18n.New("queens.tooLargeToPin").Int("Limit", queens.MaxComplete)
	case p.On(Unique) && !p.Plain():
		return i18n.New("queens.noSymmetry")
	}
	return nil
}

func normalize(p puzzle.Problem) puzzle.Problem {
	if !p.Plain() || !searchable(p) {
		return p.Reset(Unique)
	}
	return p
}

// press pins a queen, or takes a pin away.
func press(p puzzle.Problem, at solver.Square, _ func(solver.Square) bool) puzzle.Gesture {
	pinned := puzzle.Has(p.Squares(Pin), at)
	return puzzle.Gesture{Click: p.WithSquares(Pin, !pinned, at).Normalized()}
}

func idle(p puzzle.Problem) scene.Scene {
	s := board{problem: p}.scene()
	if len(s.Marks) > 0 {
		return s // it tells of pins in conflict
	}
	s.Sentence = i18n.New("queens.ready")
	if len(p.Squares(Pin)) == p.Rows {
		s = board{p, puzzle.Columns(p.Squares(Pin))}.solved()
		s.Result = nil // no search has come to it
		s.Sentence = i18n.New("queens.byHand")
	}
	return s
}

func largerBoards(p puzzle.Problem) (problems []puzzle.Problem, first, own int) {
	const smallest, usual = 4, 20
	empty := p.Reset(Pin).Reset(puzzle.Block).Reset(Unique)
	for n := smallest; n <= min(max(p.Rows, usual), queens.MaxSearch); n++ {
		problems = append(problems, empty.Resized(n, n))
	}
	return problems, smallest, p.Rows
}

// writeColumns writes a solution as the column of each row's queen.
func writeColumns(solution []solver.Square) []string {
	return strings.Fields(queens.Solution(puzzle.Columns(solution)).String())
}

func readColumns(p puzzle.Problem, words []string) ([]solver.Square, error) {
	columns := make([]int, len(words))
	for i, word := range words {
		var err error
		columns[i], err = input.ParseInt(word, i18n.New("what.column"), 1, p.Cols)
		if err != nil {
			return nil, err
		}
	}
	return puzzle.OnRows(columns), nil
}
