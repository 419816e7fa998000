package queens

import (
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
	"chessdemo/solver/queens"
)

// after shows the board after a step of a backtracking search, but for its sentence.
func (b board) after(e event, square solver.Square) scene.Scene {
	s := b.scene()
	s.Row = square.Row
	switch e {
	case startEvent:
		return idle(b.problem)
	case solvedEvent:
		return b.solved()
	case placeEvent:
		s.Pieces[slices.Index(b.standing(), square)].Transition = scene.Arriving
	case eraseEvent:
		s.Pieces = append(s.Pieces, scene.Piece{Shape: scene.Queen, Square: square, Transition: scene.Leaving})
	case tryEvent:
		mark := scene.Mark{Kind: scene.Safe, Square: square}
		attacker, attacked := b.attacker(square)
		if attacked {
			s.Lines = append(s.Lines, scene.Line{Kind: scene.Threat, Squares: []solver.Square{attacker, square}})
		}
		if attacked || puzzle.Has(b.problem.Blocked, square) {
			mark.Kind = scene.Refused
		}
		s.Marks = append(s.Marks, mark)
	}
	return s
}

// pieces returns a scene with nothing but the queens.
func (b board) pieces() scene.Scene {
	s := scene.Scene{Board: b.problem.Board, Describe: b.describe}
	for i, queen := range b.standing() {
		piece := scene.Piece{Shape: scene.Queen, Square: queen}
		if i < len(b.problem.Squares(Pin)) {
			piece.Shape = scene.PinnedQueen
		}
		s.Pieces = append(s.Pieces, piece)
	}
	return s
}

// scene shows all that the queens attack, and any pins that attack each other.
func (b board) scene() scene.Scene {
	s, standing := b.pieces(), b.standing()
	for _, queen := range standing {
		for l := columnLine; l <= rowLine; l++ {
			squares := l.squares(b.problem.Rows, l.of(queen))
			s.Lines = append(s.Lines, scene.Line{Kind: scene.Attack, Squares: []solver.Square{squares[0], squares[len(squares)-1]}})
		}
	}
	for _, pair := range clashes(b.problem.Squares(Pin)) {
		s.Lines = append(s.Lines, scene.Line{Kind: scene.Threat, Squares: pair})
		s.Marks = append(s.Marks, scene.Mark{Kind: scene.Wrong, Square: pair[0]}, scene.Mark{Kind: scene.Wrong, Square: pair[1]})
		s.Sentence = i18n.New("queens.conflict").Square("A", pair[0]).Square("B", pair[1])
	}
	s.Shade = func(first solver.Square, cells []scene.Cell) {
		var attacked uint64
		for _, queen := range standing {
			if queen.Row == first.Row {
				return // only the rows that are still to be filled are tinted
			}
			attacked |= attacks(queen, first.Row)
		}
		for i := range cells {
			if attacked>>(first.Col-1+i)&1 != 0 {
				cells[i].Fill = scene.Attacked
			}
		}
	}
	return s
}

// solved shows a board that holds a solution.
func (b board) solved() scene.Scene {
	s, printed := b.pieces(), queens.Solution(b.columns).String()
	s.Solved = true
	s.Shade = func(first solver.Square, cells []scene.Cell) {
		if i := b.columns[first.Row-1] - first.Col; 0 <= i && i < len(cells) {
			cells[i].Fill = scene.InSolution
		}
	}
	s.Result = &scene.Result{Printed: printed, Summary: i18n.New("queens.found")}
	s.Copy = func() string { return printed }
	return s
}

// over shows a search that has tried everything, and found so many solutions.
func (b board) over(found int64, sentence i18n.Message) scene.Scene {
	s := b.scene()
	if found == 0 {
		s.Result = &scene.Result{Printed: "none", Summary: i18n.New("queens.noSolution")}
		sentence = i18n.New("queens.doneNone")
	}
	if s.Sentence.IsZero() {
		s.Sentence = sentence
	}
	return s
}

// noteWork gives a scene's result, if it has one, the number of times that a queen was put on a square.
func noteWork(s *scene.Scene, placed int64) {
	if s.Result != nil {
		s.Result.Work = scene.Work{Amount: placed, Unit: i18n.New("queens.work")}
	}
}

// pastLimit stands in for a search that refuses so large a board, and says why.
func pastLimit(p puzzle.Problem, refusal error) puzzle.Run {
	s := board{problem: p}.pieces()
	s.Sentence = i18n.New("local.pastLimit").Sub("Cause", i18n.Explain(refusal))
	s.Result = &scene.Result{Printed: scene.Unknown, Summary: i18n.New("queens.tooLarge")}
	return puzzle.Static(s, puzzle.Solution{})
}

// Standing shows a problem with some more queens on its board, which need not be one to a row.
// If they are a solution, it shows them as one.
func Standing(p puzzle.Problem, placed []solver.Square, solved bool) scene.Scene {
	b := board{problem: p, columns: make([]int, p.Rows)}
	for _, queen := range slices.Concat(p.Squares(Pin), placed) {
		b.columns[queen.Row-1] = queen.Col
	}
	if solved {
		return b.solved()
	}
	s := b.scene()
	for _, queen := range placed {
		if b.columns[queen.Row-1] != queen.Col {
			s.Pieces = append(s.Pieces, scene.Piece{Shape: scene.Queen, Square: queen})
		}
	}
	return s
}
