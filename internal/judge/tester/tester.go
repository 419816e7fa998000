// Package tester tests someone's program on a judge's format. It runs the
// program on generated inputs, shrinks the first that fails, and looks for the cause.
package tester

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/record"
	"chessdemo/internal/judge/spec"
	"chessdemo/internal/judge/watch"
)

// The limits of one run, unless the user gives others, or the judge gives more time.
const (
	DefaultTimeLimit   = 2 * time.Second
	DefaultMemoryLimit = 1 << 30
)

// A Stage is a part of a test. They come in order, and a program that passes has only the first two.
type Stage int

// The stages.
const (
	Building Stage = iota
	Running
	Shrinking
	Diagnosing
)

// Name says what is being done in the stage.
func (s Stage) Name() i18n.Message {
	return [...]i18n.Message{
		Building: i18n.New("stage.building"), Running: i18n.New("stage.running"),
		Shrinking: i18n.New("stage.shrinking"), Diagnosing: i18n.New("stage.diagnosing"),
	}[s]
}

// Options tune a test. The zero value will do.
type Options struct {
	TimeLimit   time.Duration        // of processor time, for one run
	MemoryLimit int64                // in bytes
	Files       program.Files        // what the program uses in place of standard input and output
	Sandbox     *program.Sandbox     // if set, it confines the compiler and the program
	Precompiled *program.Precompiled // if set, it speeds up the builds of a class
	Seed        uint64               // of the random inputs
	Threads     int                  // the most cores on which to find the right answers, or 0 for all
	First       string               // an input to try before all others, such as the last Result's; ignored unless the judge allows it
	// Progress, if set, is told the stage and the share of it that is done.
	Progress func(stage Stage, done float64)
}

// Test tests a program, which is a source file or a command: see [program.Open].
// An error means that there is no verdict, as when the program does not compile.
func Test(ctx context.Context, format judge.Format, command []string, o Options) (*Result, error) {
	s := newTestState(format, command, o)
	s.startCheckedBuild(ctx)
	return s.withProgram(ctx, func() *Result { return s.test(ctx) })
}

// Watch follows a program's search, on the input if one is given. Otherwise it takes the
// smallest input that fails or, if the program is right, a small one that is worth watching.
func Watch(ctx context.Context, format judge.Format, command []string, cases spec.Input, o Options) (*Result, error) {
	s := newTestState(format, command, o)
	s.observing = fullRecording
	if cases == nil {
		s.startCheckedBuild(ctx)
	}
	return s.withProgram(ctx, func() *Result {
		s.startRecorder(ctx)
		if cases == nil {
			result := s.test(ctx)
			if s.err != nil || result.Verdict != judge.AC {
				return result
			}
			cases = spec.Input{watch.Example(format, s.inputs)}
		}
		t := s.tryFairly(ctx, cases)
		if s.err != nil {
			return nil
		}
		if t.verdict == judge.RE {
			s.diagnoseFaults(ctx, t)
		}
		return s.describe(ctx, t)
	})
}

func newTestState(format judge.Format, command []string, o Options) *testState {
	o.MemoryLimit = cmp.Or(o.MemoryLimit, DefaultMemoryLimit)
	if o.Progress == nil {
		o.Progress = func(Stage, float64) {}
	}
	s := &testState{Options: o, format: format, command: command, byInput: map[string]*trial{}, observing: briefRecording}
	s.building = program.Options{Function: format.Function, Files: o.Files, Memory: o.MemoryLimit, Sandbox: o.Sandbox, Precompiled: o.Precompiled}
	return s
}

// withProgram builds the program, and removes it again after some work.
func (s *testState) withProgram(ctx context.Context, work func() *Result) (*Result, error) {
	defer func() { // the work may start either build
		s.checked.close()
		s.recorder.close()
	}()
	s.Progress(Building, 0)
	var err error
	s.program, err = program.Open(ctx, s.command, s.building)
	compileError, refused := errors.AsType[*program.CompileError](err)
	if refused {
		return nil, newCompileError(decode(compileError.Output), filepath.Base(s.command[0]))
	}
	if err != nil {
		return nil, err
	}
	defer func() { s.program.Close() }()                        // it may have been built anew by then
	language := program.LanguageOf(s.command[len(s.command)-1]) // also in a command such as pypy3 main.py
	s.TimeLimit = cmp.Or(s.TimeLimit, language.TimeLimit(s.format.Limits, DefaultTimeLimit))
	s.allowed = s.TimeLimit
	s.inputs = s.format.Generate(s.Seed)
	result := work()
	err = cmp.Or(s.err, ctx.Err())
	if err != nil {
		return nil, err
	}
	return result, nil
}

// A testState is the state of one test of one program. Its first error sticks: later trials
// are not run and have no verdict, so that a search through them soon ends.
type testState struct {
	Options
	format    judge.Format
	command   []string
	marking   bool          // it is one of a class, and must get the same result each time
	allowed   time.Duration // the CPU time for the next trial, which is less than the limit only in marking
	building  program.Options
	program   *program.Program
	checked   *background[*program.Program] // the same source, built with checks; nil until that is started
	recorder  *background[*record.Recorder] // nil until a search is to be followed
	observing time.Duration                 // the CPU time for a run of the recorder, and at most a second of it for one with checks
	inputs    []spec.Input
	trials    []*trial          // in the order in which they were run
	byInput   map[string]*trial // by input
	err       error
}

// A trial is one run of the program, with its verdict.
type trial struct {
	program.Outcome
	cases   spec.Input
	input   string
	limits  program.Limits
	report  *judge.Report // on what was printed, however the run ended
	verdict judge.Verdict
	faults  []program.Fault // set once its failure has been diagnosed
}

func (s *testState) test(ctx context.Context) *Result {
	first := s.readFirst(ctx)
	if first != nil {
		s.inputs = slices.Insert(s.inputs, 0, first)
	}
	var firstPE *trial // a fault of form must not hide a wrong answer
	for i, cases := range s.inputs {
		s.Progress(Running, float64(i)/float64(len(s.inputs)))
		t := s.tryFairly(ctx, cases)
		switch {
		case s.err != nil:
			return nil
		case t.verdict == judge.PE:
			firstPE = cmp.Or(firstPE, t)
		case t.verdict != judge.AC:
			return s.explain(ctx, t)
		}
	}
	if firstPE != nil {
		return s.explain(ctx, firstPE)
	}
	return s.accept(ctx)
}

// readFirst returns the cases of Options.First, or nil if the judge would not ask them.
func (s *testState) readFirst(ctx context.Context) spec.Input {
	cases, err := judge.Read(ctx, s.format, s.First)
	refused := func(c spec.Case) bool { return !s.format.Allows(c) }
	if err != nil || len(cases) > s.format.Limits.Cases || slices.ContainsFunc(cases, refused) {
		return nil
	}
	return cases
}

// try runs the program on some cases, unless it has done so before with time enough.
func (s *testState) try(ctx context.Context, cases spec.Input) *trial {
	t := &trial{cases: cases, input: s.format.Write(cases)}
	known := s.byInput[t.input]
	if known != nil && (known.verdict != judge.TLE || known.limits.Time >= s.allowed) {
		return known
	}
	if s.err == nil {
		s.err = s.run(ctx, t)
	}
	if s.err == nil {
		s.byInput[t.input] = t
		s.trials = append(s.trials, t)
	}
	return t
}

func (s *testState) run(ctx context.Context, t *trial) error {
	const spareOutput = 1 << 20 // with four times the answers, room for padding and some debugging
	batch, err := judge.Solve(ctx, s.format, t.input, judge.Options{Threads: s.Threads})
	if err != nil {
		return err
	}
	t.limits = program.Limits{Time: s.allowed, Output: 4*len(batch.Output) + spareOutput}
	t.Outcome, err = s.program.Run(ctx, t.input, t.limits)
	if err == nil && t.waited() && !t.ReadInput && len(s.trials) == 0 { // a virus scanner may have held up its first start
		t.Outcome, err = s.program.Run(ctx, t.input, t.limits)
	}
	err = cmp.Or(err, missingLibrary(t.Outcome))
	if err != nil {
		return err
	}
	if t.Ending == program.TooMuchOutput {
		t.Output = slices.Clone(t.Output[:min(len(t.Output), 1<<10)]) // enough to show, and trials are kept
	}
	t.report, err = batch.Check(ctx, decode(t.Output))
	if err != nil {
		return err
	}
	t.verdict = [...]judge.Verdict{
		program.Finished:         t.report.Verdict,
		program.Crashed:          judge.RE,
		program.TimedOut:         judge.TLE,
		program.TooMuchOutput:    judge.OLE,
		program.TooMuchMemory:    judge.MLE,
		program.TooManyProcesses: judge.RE,
	}[t.Ending]
	if t.stopped() && t.report.Verdict == judge.WA { // its output was cut off, and would only mislead
		t.Output = nil
		t.report, err = batch.Check(ctx, "")
	}
	return err
}

// stopped reports whether the program was stopped for its time or its memory.
func (t *trial) stopped() bool { return t.verdict == judge.TLE || t.verdict == judge.MLE }

// waited reports whether the program was stopped by the clock, with processor time to spare.
func (t *trial) waited() bool { return t.Ending == program.TimedOut && t.Time <= t.limits.Time }
