package tester

import (
	"cmp"
	"context"
	"slices"
	"time"

	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/spec"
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
			s.observing = briefRecording / 4
		}
		r = s.explain(ctx, failure)
	}
	r.Inputs = len(s.inputs)
	r.Passed = passed
	return r
}

// tryAll runs the program on the inputs. One that is stopped on each of a sample of them is
// taken to be endless on all. The sample is the first few, every fifth, and the last.
func (s *testState) tryAll(ctx context.Context) []*trial {
	const every = 5
	var sample []spec.Input
	for i, cases := range s.inputs {
		if i < every || i%every == 0 || i == len(s.inputs)-1 {
			sample = append(sample, cases)
		}
	}
	trials := s.tryWhile(ctx, sample, (*trial).stopped)
	if len(trials) == len(sample) && s.tryAgainWithWholeLimit(ctx, trials, 1) {
		return trials
	}
	trials = s.tryWhile(ctx, s.inputs, func(*trial) bool { return true })
	s.tryAgainWithWholeLimit(ctx, trials, 2)
	return trials
}

// tryWhile tries some inputs in order, for as long as their trials meet a condition.
// Once the program has been stopped for its time or its memory, it gets only a short limit.
func (s *testState) tryWhile(ctx context.Context, inputs []spec.Input, condition func(*trial) bool) []*trial {
	var trials []*trial
	for _, cases := range inputs {
		if slices.ContainsFunc(s.trials, (*trial).stopped) {
			s.allowed = s.shortLimit()
		}
		try := s.tryFairly
		if slices.ContainsFunc(s.trials, (*trial).failed) { // its first failure has shown whether the judge would forgive it
			try = s.try
		}
		t := try(ctx, cases)
		if !condition(t) {
			break
		}
		trials = append(trials, t)
	}
	return trials
}

func (t *trial) failed() bool { return t.verdict != judge.AC && t.verdict != judge.PE }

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

// tryAgainWithWholeLimit gives the whole limit to the inputs on which the short one ran out, since they may only be large.
// It starts with the last, and gives up once some number have been stopped again. It reports whether none has ended by itself.
func (s *testState) tryAgainWithWholeLimit(ctx context.Context, trials []*trial, chances int) (noneEnded bool) {
	s.allowed = s.TimeLimit
	noneEnded = true
	for i, t := range slices.Backward(trials) {
		if chances == 0 || !t.cutShort(s.TimeLimit) {
			continue
		}
		trials[i] = s.try(ctx, t.cases)
		if trials[i].stopped() {
			chances--
		} else {
			noneEnded = false
		}
	}
	return noneEnded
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
