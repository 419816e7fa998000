package workspace

import (
	"context"
	"math/rand/v2"

	"chessdemo/internal/engine/player"
	"chessdemo/internal/engine/practice"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// An exercise is how a tab's problem is practised.
type exercise struct {
	byHand      bool
	noDeadZones bool

	session *practice.Session // nil by hand, and until the run is open

	// By hand:
	score    practice.Score
	revealed bool // the answer has been asked for since the last edit
}

// begun reports whether the user has done anything in the exercise.
func (e exercise) begun() bool {
	return e.session != nil && e.session.Begun() || e.score != practice.Score{}
}

// resumeExercise goes on with an exercise on the tab's problem, as it was left.
func (t *Tab) resumeExercise(left exercise) {
	if left.session != nil || t.ByHand() {
		t.opening.Stop()
		t.exercise = left
		t.show(t.exerciseFrame())
		t.w.listener.Changed()
	}
}

// practising reports whether the user is at an exercise. Until its problem is
// complete, a tab in practice is set up like any other.
func (t *Tab) practising() bool { return t.activity == puzzle.Practise && t.problem.Complete() }

// Deciding reports whether a press on the board makes a decision, and edits nothing.
func (t *Tab) Deciding() bool { return t.practising() && !t.ByHand() }

// CanSolveByHand reports whether the puzzle can be practised without an algorithm.
func (t *Tab) CanSolveByHand() bool { return !t.problem.Puzzle.Exercises.ByHand.IsZero() }

// ByHand reports whether the user practises without any algorithm. Presses then edit the problem.
func (t *Tab) ByHand() bool {
	return t.activity == puzzle.Practise && t.exercise.byHand && t.CanSolveByHand()
}

// SetByHand chooses that, and starts the exercise afresh.
func (t *Tab) SetByHand(on bool) {
	if on != t.exercise.byHand {
		t.exercise.byHand = on
		t.restart()
	}
	t.w.listener.Changed()
}

// HasDeadZones reports whether the puzzle shows any, for practice to hide.
func (t *Tab) HasDeadZones() bool { return t.problem.Puzzle.Exercises.DeadZones }

// DeadZones reports whether practice shows them.
func (t *Tab) DeadZones() bool { return !t.exercise.noDeadZones }

// SetDeadZones shows or hides them.
func (t *Tab) SetDeadZones(shown bool) {
	t.exercise.noDeadZones = !shown
	t.redrawExercise()
}

// CanHint reports whether there is an exercise under way.
func (t *Tab) CanHint() bool {
	if t.practising() && t.ByHand() {
		return !t.frame.Scene.Solved
	}
	return t.exercise.session != nil && !t.exercise.session.Over()
}

// Hint shows the next decision or, by hand, whether the board can still be completed.
func (t *Tab) Hint() {
	switch {
	case !t.CanHint():
		return
	case !t.ByHand():
		t.exercise.session.Hint()
	case !t.exercise.revealed:
		t.exercise.revealed = true
		t.exercise.score.Hints++
	}
	t.redrawExercise()
}

// Another sets a new small problem to practise on, as an edit.
func (t *Tab) Another() {
	if t.problem.Puzzle.Exercises.Random == nil {
		return
	}
	rng := rand.New(rand.NewPCG(rand.Uint64(), 0))
	t.exercise.score = practice.Score{}
	t.BeginEdit(true).Set(practice.Another(context.Background(), t.problem, rng)) // its boards are tiny
}

// startOver begins the exercise again. By hand, that takes the pieces off the board.
func (t *Tab) startOver() {
	if t.ByHand() {
		t.Change(withoutSets(t.problem).WithSquares(puzzle.Block, true, t.problem.Blocked...))
	}
	t.restart()
	t.w.listener.Changed()
}

// openExercise starts practice at a step.
func (t *Tab) openExercise(at puzzle.Position) {
	t.exercise.revealed = false
	if t.ByHand() || !t.problem.Algorithm().Practisable {
		t.frame = t.exerciseFrame()
		return
	}
	p := t.problem
	t.w.Workers.StartTask(&t.opening, i18n.New("task.seeking"), t.w.listener.Changed, func(ctx context.Context, _ func(float64)) func() {
		session, err := practice.Open(ctx, p, at.Step)
		if err != nil {
			return func() { t.refuse(err) }
		}
		return func() {
			t.exercise.session = session
			t.show(t.exerciseFrame())
		}
	})
}

// decide answers a click in an exercise that follows an algorithm.
func (t *Tab) decide(square solver.Square) {
	if t.exercise.session != nil {
		t.exercise.session.Click(square)
		t.redrawExercise()
	}
}

// countSlip notes an edit by hand that breaks a rule.
func (t *Tab) countSlip(next puzzle.Problem) {
	if t.practising() && t.ByHand() && len(next.Puzzle.Idle(next).Marks) > len(t.frame.Scene.Marks) {
		t.exercise.score.Slips++
	}
}

func (t *Tab) redrawExercise() {
	if t.practising() && t.frame.Live {
		t.notice = i18n.Message{}
		t.frame = t.exerciseFrame()
	}
	t.w.listener.Changed()
}

// exerciseFrame tells nothing of how long the run is.
func (t *Tab) exerciseFrame() Frame {
	f := Frame{Live: true, Status: player.Status{Speed: player.Readable}}
	switch session := t.exercise.session; {
	case session != nil:
		f.Scene = session.Scene()
		f.Step = session.Step()
		f.AtEnd = session.Over()
	case t.ByHand():
		f.Scene = t.sceneByHand()
		f.AtEnd = f.Scene.Solved
	default:
		f.Scene = t.problem.Puzzle.Idle(t.problem)
		f.Scene.Sentence = i18n.New("practise.unavailable")
		if t.problem.Algorithm().Random() {
			f.Scene.Sentence = i18n.New("practise.random")
		}
		f.Scene.Sentence = f.Scene.Sentence.Sub("Algorithm", t.problem.Algorithm().Title)
	}
	if t.exercise.noDeadZones && t.HasDeadZones() {
		f.Scene = practice.WithoutDeadZones(f.Scene)
	}
	return f
}

func (t *Tab) sceneByHand() scene.Scene {
	s := t.problem.Puzzle.Idle(t.problem)
	switch {
	case s.Solved:
		s.Sentence = i18n.New("practise.done").Sub("Score", t.exercise.score.Message())
	case len(s.Marks) == 0: // otherwise it says what is against the rules
		s.Sentence = t.problem.Puzzle.Exercises.ByHand
	}
	return s
}

// exerciseAnswer stands in place of the answer, which it shows only when asked for by hand.
func (t *Tab) exerciseAnswer(truth puzzle.Answer) puzzle.Answer {
	switch {
	case t.exercise.session != nil:
		return t.exercise.session.Answer()
	case !t.ByHand():
		return puzzle.Answer{}
	case t.frame.Scene.Solved:
		return puzzle.Answer{Headline: i18n.New("practise.finished"), Subtitle: t.exercise.score.Message()}
	case t.exercise.revealed:
		return puzzle.Answer{Headline: truth.Headline, Subtitle: t.exercise.score.Message(), Detail: truth.Detail}
	}
	return puzzle.Answer{Headline: i18n.New("practise.yourTurn"), Subtitle: t.exercise.score.Message(), Detail: i18n.New("practise.askForHint")}
}
