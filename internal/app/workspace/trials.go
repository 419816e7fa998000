package workspace

import (
	"context"
	"math"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
)

const (
	seedsToTry = 100 // for each success rate
	// maxRunsAtOnce bounds the memory that a success rate takes, since each run keeps all its steps.
	maxRunsAtOnce = 4
)

// A successRate says how often one side of a comparison solves the problem.
type successRate struct {
	sentence i18n.Message // zero unless its algorithm is random
	job      jobs.Job
}

// SuccessRates has a line for each random algorithm in the comparison.
func (t *Tab) SuccessRates() i18n.Message {
	if t.AnswerHidden() {
		return i18n.Message{}
	}
	return i18n.Lines(t.rates[0].sentence, t.rates[1].sentence)
}

// startTrials starts to find the success rates anew.
func (t *Tab) startTrials() {
	for side, algorithm := range []int{t.problem.AlgorithmIndex, t.rival} {
		rate := &t.rates[side]
		rate.job.Stop()
		rate.sentence = i18n.Message{}
		p := t.problem
		p.AlgorithmIndex = algorithm
		if t.activity != puzzle.Compare || !p.Complete() || !p.Algorithm().Random() || p.CheckLimit() != nil {
			continue
		}
		about := func(m i18n.Message) i18n.Message {
			return m.Sub("Algorithm", p.Algorithm().Title).Int("Trials", seedsToTry)
		}
		rate.sentence = about(i18n.New("trials.running"))
		t.w.Workers.Start(&rate.job, func(ctx context.Context) func() {
			tally, _ := puzzle.RunTrials(ctx, p, seedsToTry, math.MaxInt64, min(jobs.Cores(), maxRunsAtOnce)) // it fails only by being cancelled
			return func() {
				rate.sentence = about(i18n.New("trials.neverSolved"))
				if tally.Solved > 0 {
					rate.sentence = about(i18n.New("trials.solved")).Int("Solved", tally.Solved).Count(tally.Work / int64(tally.Solved))
				}
				t.w.listener.Changed()
			}
		})
	}
}
