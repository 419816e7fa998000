// Package practice lets a user make an algorithm's decisions. It works from a
// run's events, and knows no puzzle.
package practice

import (
	"cmp"
	"context"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A Score counts what went less than well.
type Score struct {
	Slips, Hints int64
}

// Message puts the score into words.
func (s Score) Message() i18n.Message {
	return i18n.New("practise.score").
		Sub("Slips", i18n.New("practise.slips").Count(s.Slips)).
		Sub("Hints", i18n.New("practise.hints").Count(s.Hints))
}

// A Session goes through a run, a decision at a time, up to its next result.
type Session struct {
	Score

	run     puzzle.Run // it stands at the next decision, or at the result
	step    int64      // the one on show
	scene   scene.Scene
	next    *puzzle.Decision // nil once the result is on show
	decided int
	hinted  bool          // the next decision has been shown
	wrong   solver.Square // the last click, if it was wrong
}

// Open begins a session on a complete problem at a step or, if nothing is left to
// decide there, at the start.
func Open(ctx context.Context, p puzzle.Problem, step int64) (*Session, error) {
	run, err := p.Algorithm().Open(ctx, p, puzzle.Solution{})
	if err != nil {
		return nil, err
	}
	if err := puzzle.Seek(ctx, run, step); err != nil {
		return nil, err
	}
	s := &Session{run: run}
	s.advance(ctx)
	if s.Over() {
		run.GoTo(0)
		s.advance(ctx)
	}
	return s, ctx.Err()
}

// advance shows the run's step and finds the next decision. If there is none, it
// shows the result.
func (s *Session) advance(ctx context.Context) {
	s.show()
	s.next = nextDecision(ctx, s.run, s.show)
	if s.next == nil {
		s.show()
	}
	s.hinted = false
	s.wrong = solver.Square{}
}

func (s *Session) show() {
	s.step = s.run.Step()
	s.scene = s.run.Scene()
}

// mostIdleSteps is how far practice looks for the next decision. A click must be answered
// at once, so the exercise ends at a longer stretch without one.
const mostIdleSteps = 10_000

// nextDecision takes a run to its next decision or, returning nil, to its next result.
// It calls setUp at each step that sets the search up.
func nextDecision(ctx context.Context, run puzzle.Run, setUp func()) *puzzle.Decision {
	for idle := 0; idle < mostIdleSteps && ctx.Err() == nil && !run.Advance(1); idle++ {
		if decision := run.Decision(); decision != nil {
			return decision
		}
		if run.Event().Setup {
			setUp()
		}
	}
	return nil
}

// Step returns the step of the run that is on show.
func (s *Session) Step() int64 { return s.step }

// Over reports whether the result has been reached.
func (s *Session) Over() bool { return s.next == nil }

// Click makes the next decision if it is on a right square, and otherwise only says why not.
func (s *Session) Click(square solver.Square) {
	if s.Over() || square == s.wrong {
		return
	}
	if square != s.run.Event().Square && s.next.Instead != nil {
		s.run = cmp.Or(s.next.Instead(square), s.run)
	}
	if square == s.run.Event().Square {
		s.decided++
		s.advance(context.Background())
	} else {
		s.Slips++
		s.wrong = square
	}
}

// Begun reports whether the user has done anything yet.
func (s *Session) Begun() bool { return s.decided > 0 || s.Score != Score{} }

// Hint shows the next decision.
func (s *Session) Hint() {
	if !s.Over() && !s.hinted {
		s.Hints++
		s.hinted = true
	}
	s.wrong = solver.Square{}
}

// Scene returns what the user may see, and the sentence to go with it.
func (s *Session) Scene() scene.Scene {
	if s.Over() {
		return s.ending()
	}
	shown := WithoutSpoilers(s.scene)
	shown.Sentence = i18n.New("practise.right").Sub("Step", shown.Sentence)
	if s.decided == 0 {
		shown.Sentence = s.next.Question
		if !s.next.Opening.IsZero() {
			shown.Sentence = s.next.Opening
		}
	}
	if s.hinted {
		due := s.run.Event().Square
		shown.Marks = append(slices.Clip(shown.Marks), scene.Mark{Kind: scene.Safe, Square: due})
		shown.Pieces = slices.Clone(shown.Pieces)
		for i, piece := range shown.Pieces {
			if piece.Square == due { // the tick must show through it
				shown.Pieces[i].Transition = scene.Ghost
			}
		}
		shown.Sentence = i18n.New("practise.hint").Sub("Step", s.run.Scene().Sentence)
	}
	if s.wrong != (solver.Square{}) {
		feedback := s.next.Explain(s.wrong)
		shown.Lines = slices.Concat(shown.Lines, feedback.Lines)
		shown.Marks = slices.Concat(shown.Marks, feedback.Marks, []scene.Mark{{Kind: scene.Refused, Square: s.wrong}})
		shown.Sentence = feedback.Sentence
	}
	return shown
}

func (s *Session) ending() scene.Scene {
	shown := s.scene
	shown.Sentence = i18n.New("practise.done").Sub("Score", s.Message())
	if s.decided == 0 {
		shown.Sentence = i18n.New("practise.nothing")
	}
	return shown
}

// Answer returns what stands in place of the problem's answer.
func (s *Session) Answer() puzzle.Answer {
	answer := puzzle.Answer{Headline: i18n.New("practise.yourTurn"), Subtitle: s.Message()}
	if !s.Over() {
		said := s.Scene().Sentence.Key()
		if said != s.next.Question.Key() && said != s.next.Opening.Key() { // the instruction is given in one place at a time
			answer.Detail = s.next.Question
		}
		return answer
	}
	answer.Headline = i18n.New("practise.finished")
	if result := s.scene.Result; result != nil {
		answer.Detail = i18n.New("practise.result").Sub("Result", result.Summary).Sub("Fault", result.Fault)
	}
	return answer
}
