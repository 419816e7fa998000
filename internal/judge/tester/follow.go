package tester

import (
	"context"
	"sync"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/record"
	"chessdemo/internal/judge/spec"
	"chessdemo/internal/judge/watch"
)

// The CPU time for recording a search: during a test, and when the user has asked to watch it.
const (
	briefRecording = 2 * time.Second
	fullRecording  = 10 * time.Second
)

// startRecorder starts to build the copy that logs its writes, unless it has done so.
func (s *testState) startRecorder(ctx context.Context) {
	if s.recorder != nil {
		return
	}
	file, options, supported := s.program.Source, s.building, record.Supports(s.program.Language)
	s.recorder = inBackground(ctx, func(ctx context.Context) (*record.Recorder, error) {
		if !supported {
			return nil, i18n.New("watch.language")
		}
		return record.Build(ctx, file, options)
	})
}

// follow records the program's search on the last case of a trial. An error says why the search cannot be followed.
func (s *testState) follow(ctx context.Context, t *trial, limit time.Duration) (*watch.Search, error) {
	s.startRecorder(ctx)
	recorder, err := s.recorder.wait()
	if err != nil {
		return nil, i18n.Explain(err)
	}
	last := len(t.cases) - 1
	// A case that is read back has no larger a board than it needs.
	example, err := judge.Read(ctx, s.format, s.format.Write(spec.Input{watch.Example(s.format, s.inputs)}))
	if err != nil {
		return nil, err
	}
	inputs := []spec.Input{t.cases, example, t.cases[:last]}
	logs, outcomes := make([]*record.Log, len(inputs)), make([]program.Outcome, len(inputs))
	var runs sync.WaitGroup
	for i, cases := range inputs {
		limits := program.Limits{Time: limit, Output: t.limits.Output}
		if i == 1 {
			limits.Time = min(limit, time.Second)
		}
		if len(cases) > 0 {
			// A run that fails has an empty log, in which no board is found.
			runs.Go(func() { logs[i], outcomes[i], _ = recorder.Run(ctx, s.format.Write(cases), limits) })
		}
	}
	runs.Wait()
	if !logs[0].Cut && !behavesAlike(t, outcomes[0]) {
		return nil, i18n.New("watch.differs")
	}
	if last > 0 && logs[2].Cut {
		return nil, i18n.New("watch.cutEarly")
	}
	e := watch.Evidence{
		Format: s.format, Source: s.program.Source, Verdict: t.searchVerdict(),
		Runs:     []watch.Run{{Case: t.report.Batch().Case(last), Log: logs[0], Earlier: logs[2]}, {Case: example[0], Log: logs[1]}},
		Expected: input.Numbers(t.report.Batch().Answer(last)), Given: input.Numbers(t.report.Given(last)),
	}
	if t.verdict == judge.RE {
		e.CrashLine = s.crashLine(t)
	}
	return watch.Follow(ctx, e)
}

// upToWatchedCase drops the cases after the first wrong one, or after the first if all are right.
func (s *testState) upToWatchedCase(ctx context.Context, t *trial) *trial {
	shorter := s.try(ctx, t.cases[:max(t.report.First(), 0)+1])
	if shorter.verdict != t.verdict {
		return t
	}
	return shorter
}

// behavesAlike reports whether the copy has done what the original did. After a crash or an overrun, it may not.
func behavesAlike(t *trial, copied program.Outcome) bool {
	switch t.Ending {
	case program.Finished:
		return copied.Ending == program.Finished && decode(copied.Output) == decode(t.Output)
	case program.Crashed:
		return copied.Ending == program.Crashed || decode(copied.Output) != string(t.report.Batch().Output)
	}
	return true // it is only slow, and its copy has had more time
}

// searchVerdict is AC if the answers are right, and only what else it prints, or how it ends, is wrong.
func (t *trial) searchVerdict() judge.Verdict {
	if t.stopped() || len(t.Output) == 0 || !input.HasWords(string(t.report.Batch().Output)) { // where there is no solution, any output is a wrong one
		return t.verdict
	}
	if t.report.First() < 0 || !t.report.Note.IsZero() || t.verdict == judge.WA && t.endsWithAnswers() {
		return judge.AC
	}
	return t.verdict
}

// crashLine returns the line at which the program crashed or overran an array, or 0.
func (s *testState) crashLine(t *trial) int {
	if len(t.faults) > 0 {
		return t.faults[0].Line
	}
	if t.verdict != judge.RE || s.program.Source.Name == "" {
		return 0
	}
	return lineNamed(string(t.Errors), s.program.Source.Name)
}
