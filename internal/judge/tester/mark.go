package tester

import (
	"cmp"
	"context"
	"slices"
	"time"

	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
)

// Mark is Test for one program of a class. It tries every input, and counts those that pass.
// A right program is not built again with checks, since that cannot change its mark.
func Mark(ctx context.Context, format judge.Format, path string, o Options) (*Result, error) {
	s := newTestState(format, []string{path}, o)
	s.marking = true
	return s.withProgram(ctx, func() *Result { return s.mark(ctx) })
}

func (s *testState) mark(ctx context.Context) *Result {
	trials := s.tryAll(ctx)
	s.tryAgainWithWholeLimit(ctx, trials)
	if s.err != nil {
		return nil
	}
	passed := 0
	var failure, firstPE *trial
	for _, t := range trials {
		switch t.verdict {
		case judge.AC:
			passed++
		case judge.PE: // a fault of form must not hide a wrong answer
			firstPE = cmp.Or(firstPE, t)
		default:
			failure = cmp.Or(failure, t)
		}
	}
	r := s.newResult(judge.AC)
	if failure = cmp.Or(failure, firstPE); failure != nil {
		if failure.verdict == judge.TLE {
			s.allowed = s.shortLimit()
		}
		r = s.explain(ctx, failure)
	}
	r.Inputs = len(trials)
	r.Passed = passed
	return r
}

// tryAll runs the program on each input. Once it has been stopped for its time or its memory, the rest get a short limit.
func (s *testState) tryAll(ctx context.Context) []*trial {
	var trials []*trial
	try := s.tryFairly
	for _, cases := range s.inputs {
		if slices.ContainsFunc(trials, (*trial).stopped) {
			s.allowed = s.shortLimit()
		}
		t := try(ctx, cases)
		if t.verdict != judge.AC && t.verdict != judge.PE { // its first failure has shown whether the judge would forgive it
			try = s.try
		}
		trials = append(trials, t)
	}
	s.allowed = s.TimeLimit
	return trials
}

// shortLimit is four times the longest run that has ended by itself, but from a twentieth to a quarter of the time limit.
func (s *testState) shortLimit() time.Duration {
	limit := s.TimeLimit / 20
	for _, t := range s.trials {
		if t.Ending == program.Finished {
			limit = max(limit, 4*t.Time)
		}
	}
	return min(limit, s.TimeLimit/4)
}

// tryAgainWithWholeLimit gives the whole limit to the inputs on which the short one ran out, since they may
// only be large. It starts with the last. It gives up after two are stopped again, or one if nothing has passed.
func (s *testState) tryAgainWithWholeLimit(ctx context.Context, trials []*trial) {
	chances := 1
	if slices.ContainsFunc(trials, (*trial).answered) {
		chances++
	}
	for i, t := range slices.Backward(trials) {
		if chances > 0 && t.cutShort(s.TimeLimit) {
			trials[i] = s.try(ctx, t.cases)
			if trials[i].stopped() {
				chances--
			}
		}
	}
}

// cutShort reports whether a trial was stopped before it had had a time limit.
func (t *trial) cutShort(limit time.Duration) bool {
	return t.verdict == judge.TLE && t.limits.Time < limit
}

// confirm returns the smallest trial if it fails with the whole time limit too, and otherwise the first failure.
func (s *testState) confirm(ctx context.Context, smallest, failure *trial) *trial {
	if !smallest.cutShort(s.TimeLimit) {
		return smallest
	}
	short := s.allowed
	s.allowed = s.TimeLimit
	confirmed := s.try(ctx, smallest.cases)
	s.allowed = short
	if confirmed.verdict != failure.verdict {
		return failure
	}
	return confirmed
}
