package tester

import (
	"context"
	"slices"
	"time"

	"chessdemo/internal/judge"
	"chessdemo/internal/judge/spec"
)

// A timeBudget limits the time of a stage. A program that starts slowly gets more time, up to the longest.
type timeBudget struct {
	start          time.Time
	usual, longest time.Duration
	trials         int // the number of trials past which only the usual time is given
}

// used returns the share of the budget that has gone, which is 1 or more at its end.
func (b timeBudget) used(trials int) float64 {
	elapsed := float64(time.Since(b.start))
	return max(elapsed/float64(b.longest), min(elapsed/float64(b.usual), float64(trials)/float64(b.trials)))
}

// A shrinker looks for smaller inputs that get the same verdict.
type shrinker struct {
	*testState
	budget   timeBudget
	smallest *trial
	cutShort bool
}

// shrink returns the smallest failing trial that it finds, and whether it ran out of time.
func (s *testState) shrink(ctx context.Context, failure *trial) (smallest *trial, cutShort bool) {
	k := &shrinker{testState: s, smallest: failure}
	k.budget = timeBudget{start: time.Now(), usual: 5 * time.Second, longest: 22 * time.Second, trials: len(s.trials) + 150}
	if s.marking { // only the number of trials counts then, so that a busy computer finds the same input
		k.budget.usual = time.Nanosecond
	}
	if s.marking && failure.stopped() {
		k.budget.trials = len(s.trials) + 16
	}
	for before := (*trial)(nil); before != k.smallest; {
		before = k.smallest
		k.dropCases(ctx)
		k.simplifyCases(ctx)
		if before == k.smallest {
			k.trySmallerBoards(ctx)
		}
	}
	return k.smallest, k.cutShort
}

func (k *shrinker) stopped() bool { return k.cutShort || k.err != nil }

// hasTime reports whether another trial may start, and if so tells the progress.
func (k *shrinker) hasTime() bool {
	used := k.budget.used(len(k.trials))
	k.cutShort = k.cutShort || used >= 1
	if k.stopped() {
		return false
	}
	k.Progress(Shrinking, used)
	return true
}

// fails tries some cases, and keeps them if they fail in the same way.
func (k *shrinker) fails(ctx context.Context, cases spec.Input) bool {
	if !k.hasTime() || len(cases) == 0 {
		return false
	}
	t := k.try(ctx, cases)
	if t.verdict != k.smallest.verdict {
		return false
	}
	k.smallest = t
	return true
}

// dropCases tries the first wrong case alone, then the shortest failing start of the input, and then any part.
func (k *shrinker) dropCases(ctx context.Context) {
	cases := k.smallest.cases
	wrong := max(k.smallest.report.First(), 0)
	if k.fails(ctx, cases[wrong:wrong+1]) || k.fails(ctx, cases[max(wrong-1, 0):wrong+1]) {
		return
	}
	for passing := 0; passing+1 < len(k.smallest.cases) && !k.stopped(); {
		middle := (passing + len(k.smallest.cases)) / 2
		if !k.fails(ctx, cases[:middle]) {
			passing = middle
		}
	}
	cases = k.smallest.cases
	if k.fails(ctx, cases[len(cases)-1:]) {
		return
	}
	if len(cases) > 2 && k.fails(ctx, slices.Repeat(cases[:1], len(cases))) {
		return // only their number matters
	}
	for k.dropRun(ctx) {
		continue
	}
}

func (k *shrinker) dropRun(ctx context.Context) bool {
	for rest := range spec.Without(k.smallest.cases) {
		if k.stopped() {
			break
		}
		if k.fails(ctx, rest) {
			return true
		}
	}
	return false
}

// simplifyCases makes each case smaller. Where all are the same, it changes them together.
func (k *shrinker) simplifyCases(ctx context.Context) {
	count := len(k.smallest.cases)
	differs := func(c spec.Case) bool { return !c.Equal(k.smallest.cases[0]) }
	if !slices.ContainsFunc(k.smallest.cases, differs) {
		k.simplify(ctx, 0, count)
		if count > 2 {
			return
		}
	}
	for i := range count {
		k.simplify(ctx, i, i+1)
	}
}

// simplify puts ever smaller cases in place of a run of equal ones, for as long as one fails.
func (k *shrinker) simplify(ctx context.Context, from, to int) {
	comparer, knowsEffort := k.format.Puzzle.(spec.EffortComparer)
	for before := (*trial)(nil); before != k.smallest && !k.stopped(); {
		before = k.smallest
		cases := before.cases
		for c := range k.format.Smaller(cases[from]) {
			if before.verdict == judge.TLE && knowsEffort && comparer.SameEffort(c, cases[from]) {
				continue // it would cost the whole time limit, and tell nothing of the size
			}
			changed := slices.Concat(cases[:from], slices.Repeat(spec.Input{c}, to-from), cases[to:])
			if k.fails(ctx, changed) || k.stopped() {
				break
			}
		}
	}
}

// trySmallerBoards looks among the generated cases for a wrong answer on a smaller board.
// A fault may show there on quite other squares, to which no small change leads.
func (k *shrinker) trySmallerBoards(ctx context.Context) {
	if k.smallest.verdict != judge.WA || len(k.smallest.cases) > 1 {
		return
	}
	failing := k.smallest.cases[0]
	size := k.format.Puzzle.Size(failing)
	isNoSmaller := func(c spec.Case) bool {
		return c.Area() >= failing.Area() || slices.Compare(k.format.Puzzle.Size(c), size) >= 0
	}
	for _, generated := range k.inputs {
		cases := slices.DeleteFunc(slices.Clone(generated), isNoSmaller)
		if len(cases) == 0 || !k.hasTime() {
			continue
		}
		t := k.try(ctx, cases)
		if t.verdict != judge.WA {
			continue
		}
		wrong := max(t.report.First(), 0)
		if k.fails(ctx, cases[wrong:wrong+1]) {
			return
		}
	}
}
