package tester

import (
	"cmp"
	"context"
	"slices"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/spec"
)

// startCheckedBuild starts to build C or C++ a second time, with checks, unless it has done so.
func (s *testState) startCheckedBuild(ctx context.Context) {
	if s.checked != nil || len(s.command) != 1 || !program.LanguageOf(s.command[0]).HasChecks() {
		return
	}
	o := s.building
	o.Checks = true
	o.Memory += 512 << 20 // for the checks' own use
	s.checked = inBackground(ctx, func(ctx context.Context) (*program.Program, error) { return program.Open(ctx, s.command, o) })
}

// checkedSlowdown is about how many times longer a run takes with checks.
const checkedSlowdown = 8

// faults runs the build with checks on a trial's input, and returns what it notes and the time that it takes.
func (s *testState) faults(ctx context.Context, t *trial, limit time.Duration) ([]program.Fault, time.Duration) {
	s.startCheckedBuild(ctx)
	if s.checked == nil {
		return nil, 0
	}
	checked, err := s.checked.wait()
	if err != nil { // there is a verdict without it
		return nil, 0
	}
	outcome, err := checked.Run(ctx, t.input, program.Limits{Time: limit, Output: t.limits.Output})
	if err != nil {
		return nil, 0
	}
	return checked.Faults(outcome), outcome.Time
}

// diagnoseFaults names the overrun or the crash in a failure, with its line.
func (s *testState) diagnoseFaults(ctx context.Context, t *trial) []i18n.Message {
	limit := min(s.observing, time.Second)
	if t.verdict != judge.TLE {
		limit += min(checkedSlowdown*t.Time, 2*s.TimeLimit)
	}
	t.faults, _ = s.faults(ctx, t, limit)
	var found []i18n.Message
	for _, fault := range t.faults {
		found = append(found, fault.Sentence)
	}
	return found
}

// tryFairly is try, but it tries again if the judge would forgive the failure.
func (s *testState) tryFairly(ctx context.Context, cases spec.Input) *trial {
	t := s.try(ctx, cases)
	if t.verdict != judge.AC && s.forgiveMissingReturn(ctx, t) {
		return s.try(ctx, cases)
	}
	return t
}

// forgiveMissingReturn builds the program again as the judge's old compiler would, if it
// has failed where a function ends without its return. It reports whether it has done so.
func (s *testState) forgiveMissingReturn(ctx context.Context, t *trial) bool {
	if s.err != nil || !s.format.OldCompiler || s.building.Lenient || t.verdict == judge.PE {
		return false
	}
	faults, _ := s.faults(ctx, t, time.Second)
	if !slices.ContainsFunc(faults, func(f program.Fault) bool { return f.MissingReturn }) {
		return false
	}
	s.building.Lenient = true
	lenient, err := program.Build(ctx, s.program.Source, s.building)
	if err != nil {
		return false
	}
	s.program.Close()
	s.program = lenient
	s.recorder.close()
	s.recorder = nil
	delete(s.byInput, t.input)
	s.trials = slices.DeleteFunc(s.trials, func(other *trial) bool { return other == t })
	return true
}

// warnOfFaults looks for an overrun in a program whose answers are all right. It has about a
// second, so it takes small and large inputs in turn, and leaves out those that would take longer.
func (s *testState) warnOfFaults(ctx context.Context) []i18n.Message {
	trials := slices.Clone(s.trials)
	toStart := slices.MinFunc(trials, func(a, b *trial) int { return cmp.Compare(a.Time, b.Time) }).Time
	for left := time.Second; len(trials) > 0 && left > 0 && ctx.Err() == nil; slices.Reverse(trials) {
		t := trials[0]
		trials = trials[1:]
		if checkedSlowdown*(t.Time-toStart) > left {
			continue
		}
		faults, took := s.faults(ctx, t, left)
		if len(faults) > 0 {
			return []i18n.Message{i18n.New("fault.byLuck").Str("Input", onOneLine(t.input)), faults[0].Sentence}
		}
		left -= took
	}
	return nil
}
