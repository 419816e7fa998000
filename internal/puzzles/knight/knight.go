// Package knight holds the two puzzles about a knight, its shortest path and its
// reach: their rules, their answers, and a file for each algorithm.
package knight

import (
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
	"chessdemo/solver/knight"
)

// The puzzles' own parameters.
var (
	// From is the start of a path.
	From = &puzzle.Param{
		Name: "from", Type: puzzle.SquareType, Title: i18n.New("knight.start"), Blocked: i18n.New("knight.blockedStart"),
		Help: i18n.New("help.from"),
	}
	To = &puzzle.Param{
		Name: "to", Type: puzzle.SquareType, Title: i18n.New("knight.target"), Blocked: i18n.New("knight.blockedTarget"),
		Help: i18n.New("help.to"),
	}
	// Origin is the start of a reach, which is the centre until it is chosen.
	Origin = &puzzle.Param{Name: From.Name, Type: From.Type, Title: From.Title, Blocked: From.Blocked, Help: From.Help, Fallback: centre}
	Moves  = &puzzle.Param{
		Name: "moves", Type: puzzle.NumberType, Short: "k", Title: i18n.New("reach.moves"), What: i18n.New("what.moves"), Initial: 2,
		Help: i18n.New("help.moves"),
	}
	Piece = &puzzle.Param{
		Name: "piece", Type: puzzle.ChoiceType, Title: i18n.New("knight.horse"),
		Choices: []string{knight.Knight: knight.Knight.String(), knight.Horse: knight.Horse.String()},
		Help:    i18n.New("help.piece"),
	}
)

// Path is the puzzle of the fewest moves between two squares.
var Path = &puzzle.Puzzle{
	Name:          "path",
	Title:         i18n.New("path.title"),
	Side:          8,
	JudgeSide:     200,
	Params:        []*puzzle.Param{puzzle.Size, From, To, Piece, puzzle.Block},
	Algorithms:    definitions(pathAlgorithms),
	Idle:          idle,
	Press:         pressPath,
	Answers:       newPathAnswers,
	OpensAtResult: true,
	Growth:        &puzzle.Growth{Title: i18n.New("knight.workChart"), Axis: i18n.New("path.axis"), Series: longerPaths},
	Exercises:     puzzle.Exercises{Random: randomExercise},
}

// Reach is the puzzle of how many squares lie within k moves.
var Reach = &puzzle.Puzzle{
	Name:          "reach",
	Title:         i18n.New("reach.title"),
	Side:          15,
	JudgeSide:     200,
	Params:        []*puzzle.Param{puzzle.Size, Origin, Moves, Piece, puzzle.Block},
	Algorithms:    definitions(reachAlgorithms),
	Idle:          idle,
	Press:         pressReach,
	Answers:       func(p puzzle.Problem) puzzle.Answers { return reachAnswers{p} },
	OpensAtResult: true,
	Growth:        &puzzle.Growth{Title: i18n.New("knight.workChart"), Axis: i18n.Verbatim("k"), Series: widerReaches},
	Exercises:     puzzle.Exercises{Random: randomExercise},
}

// none stands for no square.
var none solver.Square

// seeksTarget reports whether a problem is a path, and not a reach.
func seeksTarget(p puzzle.Problem) bool { return p.Puzzle.Param(To.Name) != nil }

// ForSolver returns a problem of either puzzle as the solver takes it.
func ForSolver(p puzzle.Problem) knight.Search {
	return knight.Search{Board: p.Board, Piece: knight.Piece(p.Number(Piece)), From: p.Square(p.Puzzle.Param(From.Name))}
}

// centre returns the middle square, unless that is blocked.
func centre(p puzzle.Problem) solver.Square {
	middle := solver.Square{Row: (p.Rows + 1) / 2, Col: (p.Cols + 1) / 2}
	if puzzle.Has(p.Blocked, middle) {
		return none
	}
	return middle
}

func idle(p puzzle.Problem) scene.Scene {
	from, to := ForSolver(p).From, p.Square(To)
	s := scene.Scene{Board: p.Board, Describe: func(square solver.Square) i18n.Message {
		switch {
		case puzzle.Has(p.Blocked, square):
			return i18n.New("square.blocked")
		case square == from:
			return i18n.New("knight.isStart")
		case square == to:
			return i18n.New("knight.isTarget")
		}
		return i18n.Message{}
	}}
	if to != none {
		s.Pieces = append(s.Pieces, scene.Piece{Shape: scene.Flag, Square: to})
	}
	if from == none {
		s.Sentence = i18n.New("knight.clickStart")
		return s
	}
	s.Pieces = append(s.Pieces, scene.Piece{Shape: scene.Knight, Square: from})
	if !p.Complete() {
		s.Sentence = i18n.New("knight.clickTarget")
	}
	return s
}

// pressPath sets the start, then the target, then starts again. A press on either
// end picks it up.
func pressPath(p puzzle.Problem, at solver.Square, near func(solver.Square) bool) puzzle.Gesture {
	from, to := p.Square(From), p.Square(To)
	click := func(s solver.Square) puzzle.Problem {
		switch {
		case from == none:
			return p.WithSquare(From, s)
		case to == none:
			return p.WithSquare(To, s)
		}
		return p.WithSquare(From, s).Reset(To)
	}
	held := From
	switch {
	case near(to) && (at != from || from == to):
		held = To
	case !near(from):
		return puzzle.Gesture{Click: click(at), Drag: click}
	}
	return puzzle.Gesture{Click: click(at), Holding: true, Drag: func(s solver.Square) puzzle.Problem { return p.WithSquare(held, s) }}
}

func pressReach(p puzzle.Problem, at solver.Square, near func(solver.Square) bool) puzzle.Gesture {
	move := func(s solver.Square) puzzle.Problem { return p.WithSquare(Origin, s) }
	return puzzle.Gesture{Click: move(at), Drag: move, Holding: near(p.Square(Origin))}
}

// longerPaths go from corner to corner of empty boards.
func longerPaths(p puzzle.Problem) (problems []puzzle.Problem, first, own int) {
	const smallest, largest = 5, 50
	for n := smallest; n <= largest; n++ {
		larger := p.Reset(puzzle.Block).Resized(n, n).WithSquare(From, solver.Square{Row: 1, Col: 1})
		problems = append(problems, larger.WithSquare(To, solver.Square{Row: n, Col: n}))
	}
	return problems, smallest, p.Rows
}

func widerReaches(p puzzle.Problem) (problems []puzzle.Problem, first, own int) {
	const largest = 12
	for k := range largest + 1 {
		problems = append(problems, p.WithNumber(Moves, k))
	}
	return problems, 0, p.Number(Moves)
}
