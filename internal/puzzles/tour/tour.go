// Package tour is the knight's tour: its rules, its answers, and a file for each algorithm.
package tour

import (
	"slices"
	"strings"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/solver"
	"chessdemo/solver/tour"
)

// The puzzle's own parameters.
var (
	// From is the first square of a tour.
	From = &puzzle.Param{
		Name: "from", Type: puzzle.SquareType, Title: i18n.New("knight.start"), Blocked: i18n.New("knight.blockedStart"),
		Help: i18n.New("help.from"),
	}
	// Closed asks for a tour whose last square is a move from its first.
	Closed = &puzzle.Param{Name: "closed", Type: puzzle.SwitchType, Title: i18n.New("tour.closed"), Help: i18n.New("tour.help.closed")}
	// Played holds the moves that the user has made by hand. A search goes on from the last of them.
	Played = &puzzle.Param{Name: "played", Type: puzzle.PathType}
)

// Puzzle is the puzzle.
var Puzzle = &puzzle.Puzzle{
	Name:       "tour",
	Title:      i18n.New("tour.title"),
	Side:       8,
	Params:     []*puzzle.Param{puzzle.Size, From, puzzle.Block, Closed, Played},
	Algorithms: algorithms,
	Check:      check,
	Normalize:  normalize,
	Idle:       idle,
	Press:      press,
	Answers:    newAnswers,
	Growth:     &puzzle.Growth{Title: i18n.New("tour.workChart"), Axis: i18n.Verbatim("n"), Series: largerBoards},
	Exercises:  puzzle.Exercises{ByHand: i18n.New("tour.practise.byHand"), Press: pressByHand, Random: randomExercise},
	Notation:   &puzzle.Notation{Write: writeTour, Read: readTour},
}

// none stands for no square.
var none solver.Square

// ForSolver returns a problem as the solver takes it, which is without the moves made by hand.
func ForSolver(p puzzle.Problem) tour.Puzzle {
	return tour.Puzzle{Board: p.Board, From: p.Square(From), Closed: p.On(Closed)}
}

func openSquares(p puzzle.Problem) int { return p.Rows*p.Cols - len(p.Blocked) }

// opening returns the start and the moves made by hand.
func opening(p puzzle.Problem) []solver.Square {
	return slices.Concat([]solver.Square{p.Square(From)}, p.Path(Played))
}

// legalMoves counts the moves made by hand that keep to the rules, and explains the first that does not.
func legalMoves(p puzzle.Problem) (int, error) {
	played := p.Path(Played)
	if len(played) == 0 {
		return 0, nil
	}
	if !p.Complete() {
		return 0, i18n.New("tour.noStart")
	}
	w := newWalk(p, opening(p)[:1])
	for i, square := range played {
		if refusal := w.refusal(square); !refusal.IsZero() {
			return i, refusal
		}
		w.add(square)
	}
	return len(played), nil
}

func check(p puzzle.Problem) error {
	_, err := legalMoves(p)
	return err
}

// normalize drops the moves made by hand, from the first that an edit has made impossible.
func normalize(p puzzle.Problem) puzzle.Problem {
	if legal, err := legalMoves(p); err != nil {
		return p.WithPath(Played, p.Path(Played)[:legal])
	}
	return p
}

// press sets the start.
func press(p puzzle.Problem, at solver.Square, near func(solver.Square) bool) puzzle.Gesture {
	move := func(s solver.Square) puzzle.Problem { return p.Reset(Played).WithSquare(From, s) }
	return puzzle.Gesture{Click: move(at), Drag: move, Holding: near(p.Square(From))}
}

// largerBoards are empty, and start in a corner. Past the largest, plain backtracking is too slow to plot.
func largerBoards(p puzzle.Problem) (problems []puzzle.Problem, first, own int) {
	const smallest, largest = 5, 8
	corner := p.Reset(puzzle.Block).Reset(Played).Reset(Closed).WithSquare(From, solver.Square{Row: 1, Col: 1})
	for n := smallest; n <= largest; n++ {
		problems = append(problems, corner.Resized(n, n))
	}
	return problems, smallest, p.Rows
}

func writeTour(squares []solver.Square) []string {
	return strings.Fields(puzzle.FormatSquares(squares))
}

// readTour reads some squares, and refuses them unless they are a tour of the problem.
func readTour(p puzzle.Problem, words []string) ([]solver.Square, error) {
	squares := make([]solver.Square, len(words))
	for i, word := range words {
		var err error
		squares[i], err = input.ParseSquare(word, p.Board)
		if err != nil {
			return nil, err
		}
	}
	if squares[0] != p.Square(From) || check(p.WithPath(Played, squares[1:])) != nil || !newWalk(p, squares).isTour() {
		return nil, i18n.New("tour.notATour")
	}
	return squares, nil
}
