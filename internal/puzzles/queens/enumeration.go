package queens

import (
	"context"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// maxBruteForce is the largest board for brute force. The next takes five billion steps to its first solution.
const maxBruteForce = 10

// An enumeration is brute force at one step, which is the test of one board. It is a puzzle.Stepper.
type enumeration struct {
	board
	choices   [][]solver.Square // for each row's queen
	recursion puzzle.Recursion

	event         event
	tested, found int64
}

func openBruteForce(_ context.Context, p puzzle.Problem, _ puzzle.Solution) (puzzle.Run, error) {
	const lookAhead = 1 << 21 // which reaches the first solution for n = 8
	if err := p.CheckLimit(); err != nil {
		return pastLimit(p, err), nil
	}
	return puzzle.Replay(&enumeration{board: board{p, make([]int, p.Rows)}, choices: choices(p)}, lookAhead), nil
}

func (s *enumeration) Advance(limit int64, stopAt puzzle.Outcome) (int64, puzzle.Outcome) {
	fullRow := slices.ContainsFunc(s.choices, func(squares []solver.Square) bool { return len(squares) == 0 })
	return s.recursion.Resume(limit, stopAt, func() {
		if !fullRow && len(clashes(s.problem.Squares(Pin))) == 0 {
			bruteForce(s, 1)
		}
		s.report(doneEvent)
	})
}

// report counts a step.
func (s *enumeration) report(e event) {
	if !s.recursion.Step(e.outcome()) {
		return
	}
	s.event = e
	if e != doneEvent {
		s.tested++
	}
	if e == solvedEvent {
		s.found++
	}
}

func (s *enumeration) Clone() puzzle.Stepper {
	clone := *s
	clone.columns = slices.Clone(s.columns)
	clone.recursion = s.recursion.Clone()
	return &clone
}

func (s *enumeration) Bytes() int                 { return 256 + 16*len(s.columns) }
func (s *enumeration) Solution() puzzle.Solution  { return puzzle.Solution{} }
func (s *enumeration) Decision() *puzzle.Decision { return nil }

// Event ends a stride where the last row's queen has been on all its squares.
func (s *enumeration) Event() puzzle.Event {
	last := len(s.columns) - 1
	squares := s.choices[last]
	rowDone := s.event == testEvent && s.columns[last] == squares[len(squares)-1].Col
	return puzzle.Event{Name: s.event.String(), Stop: rowDone || s.event == solvedEvent}
}

// placed returns how often a queen has been put on a square. The last row's queen is placed for
// each board, and every other once for each round of the row after it.
func (s *enumeration) placed() int64 {
	if s.tested == 0 {
		return 0
	}
	var total int64
	times := s.tested
	for _, squares := range slices.Backward(s.choices) {
		if !puzzle.Has(s.problem.Squares(Pin), squares[0]) {
			total += times
		}
		round := int64(len(squares))
		times = (times + round - 1) / round
	}
	return total
}

func (s *enumeration) Scene() scene.Scene {
	b := board{s.problem, slices.Clone(s.columns)}
	var picture scene.Scene
	switch s.event {
	case startEvent:
		picture = idle(s.problem)
	case testEvent:
		picture = b.pieces()
		pairs := clashes(b.standing())
		for _, pair := range pairs {
			picture.Lines = append(picture.Lines, scene.Line{Kind: scene.Threat, Squares: pair})
		}
		picture.Sentence = i18n.New("brute.fails").Count(s.tested).Square("A", pairs[0][0]).Square("B", pairs[0][1])
	case solvedEvent:
		picture = b.solved()
		picture.Sentence = i18n.New("brute.solved").Count(s.tested)
	default:
		clear(b.columns)
		picture = b.over(s.found, i18n.New("queens.done").Count(s.found))
	}
	noteWork(&picture, s.placed())
	picture.ActiveLines = []string{s.event.String()}
	picture.Counters = []scene.Counter{
		{Title: i18n.New("brute.tested"), Value: s.tested},
		{Title: i18n.New("brute.found"), Value: s.found},
	}
	boards := int64(1)
	for _, squares := range s.choices {
		boards *= int64(len(squares))
	}
	picture.Views = []scene.View{arraysView(func() scene.Panel {
		return scene.Panel{Lists: []scene.List{b.columnList()}, Hint: i18n.New("brute.arraysHint").Count(boards)}
	})}
	return picture
}
