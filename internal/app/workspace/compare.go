package workspace

import (
	"context"
	"math"

	"chessdemo/internal/engine/practice"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
)

// Activity returns what the user is doing with the problem.
func (t *Tab) Activity() puzzle.Activity { return t.activity }

// SetActivity starts another activity. Watching and practice go on from each other's
// step, if a search is under way. Anything else starts where the problem opens.
func (t *Tab) SetActivity(activity puzzle.Activity) {
	unrivalled := activity == puzzle.Compare && len(t.problem.Algorithms()) == 1
	if activity != t.activity && !unrivalled {
		var at puzzle.Position
		if activity != puzzle.Compare && t.underWay() {
			at = puzzle.Position{Step: t.frame.Step, Seek: true}
		}
		t.activity = activity
		t.restartAt(at)
	}
	t.w.listener.Changed()
}

// underWay reports whether the frame's step lies within the algorithm's own search.
func (t *Tab) underWay() bool {
	f := t.frame
	if t.activity == puzzle.Practise {
		return t.exercise.session != nil && !f.AtEnd && (t.exercise.begun() || t.origin.Seek)
	}
	return t.activity == puzzle.Watch && f.Live && f.Step > 0 && !f.AtEnd && f.Scene.Result == nil && !t.startsAtSolution()
}

func (t *Tab) restart() { t.restartAt(puzzle.Position{}) }

func (t *Tab) restartAt(at puzzle.Position) {
	t.exercise.score = practice.Score{}
	t.load(t.problem, at)
}

// Rival returns the algorithm that the problem's own is compared with.
func (t *Tab) Rival() int { return t.rival }

// SetRival chooses it. If that is the problem's own, the two change places.
func (t *Tab) SetRival(algorithm int) {
	if algorithm == t.problem.AlgorithmIndex {
		t.SetAlgorithm(t.rival)
		return
	}
	t.rival = algorithm
	t.load(t.problem, puzzle.Position{})
	t.w.listener.Changed()
}

// SetAlgorithm chooses the problem's algorithm, as an edit.
func (t *Tab) SetAlgorithm(algorithm int) {
	if algorithm == t.rival {
		t.rival = t.problem.AlgorithmIndex
	}
	next := t.problem
	next.AlgorithmIndex = algorithm
	t.Change(next)
}

// Reseed gives a random algorithm its next seed.
func (t *Tab) Reseed() {
	t.Change(t.problem.WithNumber(puzzle.Seed, (t.problem.Number(puzzle.Seed)+1)%puzzle.Seed.Max))
}

// Chart returns the work of the two algorithms against size, or nil while that is not known or is hidden.
func (t *Tab) Chart() *scene.Chart {
	if t.AnswerHidden() {
		return nil
	}
	return t.chart
}

func (t *Tab) plot() {
	t.charting.Stop()
	if t.activity != puzzle.Compare || !t.problem.Complete() {
		t.chart = nil
		return
	}
	p, rival := t.problem, t.rival
	t.w.Workers.Start(&t.charting, func(ctx context.Context) func() {
		chart, _ := puzzle.WorkChart(ctx, p, p.AlgorithmIndex, rival) // it fails only by being cancelled
		return func() {
			t.chart = chart
			t.w.listener.Changed()
		}
	})
}

func (t *Tab) openRace() {
	p, rival := t.problem, t.rival
	t.w.Workers.StartTask(&t.opening, i18n.New("task.seeking"), t.w.listener.Changed, func(ctx context.Context, _ func(float64)) func() {
		race, err := puzzle.NewRace(ctx, p, rival)
		if err != nil {
			return func() { t.w.listener.Tell(i18n.Explain(err)) }
		}
		if p.Puzzle.OpensAtResult {
			_ = puzzle.Seek(ctx, race, math.MaxInt64) // if it is cancelled, nothing is played
		}
		return func() { t.play(openedRun{run: race.Runs()[0], race: race}, race) }
	})
}
