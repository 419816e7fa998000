package session

import (
	"context"
	"slices"
	"strings"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/tester"
)

// A Test is the outcome of testing the program. It is never changed once made, and
// it is empty before the first test and during each.
type Test struct {
	Summary
	Cancelled      bool
	Result         *tester.Result        // nil unless there is a verdict
	Counterexample *judge.Counterexample // the case that fails, unless there is none or it cannot be drawn
	Passages       []tester.Passage

	recorded    *tester.Result // holds the program's own search, if that was followed
	opensSearch bool           // the search is shown first
}

// Failed reports whether an input was found on which the program fails.
func (t *Test) Failed() bool { return t.Result != nil && t.Result.Verdict != judge.AC }

// FileOffer returns the files that the program seems to use, with the words that offer a test
// with them. The words are zero if it was tested with the right ones.
func (t *Test) FileOffer() (offer i18n.Message, files program.Files) {
	if t.Result == nil || t.Result.OtherFiles == nil {
		return offer, files
	}
	return OfferFiles(*t.Result.OtherFiles), *t.Result.OtherFiles
}

// OfferFiles returns the words that offer a test with some files.
func OfferFiles(files program.Files) i18n.Message {
	names := strings.Trim(files.In+", "+files.Out, ", ")
	if names == "" {
		return i18n.New("session.withoutFiles")
	}
	return i18n.New("session.withFiles").Str("Names", i18n.Visible(input.Clip(names, 40)))
}

// A Stage is how far a test has come.
type Stage struct {
	Name i18n.Message // zero unless a test is under way
	Done float64
}

// Program returns the path of the source file or executable, or "".
func (s *Session) Program() string { return s.program }

// SetProgram chooses another program, and does not run it yet.
func (s *Session) SetProgram(path string) {
	if path != s.program || s.class != nil {
		s.files = program.Files{}
	}
	s.program = path
	s.dropClass()
	s.SetMode(Testing)
}

// TestWithFiles tests the program with some files in place of standard input and output,
// and goes on using them until another program is chosen.
func (s *Session) TestWithFiles(files program.Files) {
	s.files = files
	s.StartTest()
}

// Test returns the outcome of the last test.
func (s *Session) Test() *Test { return s.test }

// Stage returns how far the test has come.
func (s *Session) Stage() Stage {
	if !s.testing.Busy() {
		return Stage{}
	}
	return s.stage
}

// Sample returns an input of the problem and its answers. The first call starts
// the work, and it returns nothing until that is done.
func (s *Session) Sample() []tester.Passage {
	if s.sample != nil || s.sampling.Busy() {
		return s.sample
	}
	format := s.format
	s.workers.Start(&s.sampling, func(ctx context.Context) func() {
		batch, err := judge.Solve(ctx, format, format.Sample, judge.Options{Threads: 1})
		if err != nil {
			return func() {} // it fails only by being cancelled
		}
		return func() {
			s.sample = []tester.Passage{
				{Caption: i18n.New("session.sampleInput"), Quote: i18n.Verbatim(strings.TrimSpace(format.Sample))},
				{Caption: i18n.New("session.sampleOutput"), Quote: i18n.Verbatim(strings.TrimSuffix(string(batch.Output), "\n"))},
			}
			s.listener.Changed()
		}
	})
	return nil
}

func (s *Session) dropTest() {
	s.testing.Stop()
	s.stage = Stage{}
	s.test = &Test{}
}

// StartTest builds the program as it is now, and tests it: first on the input that last failed.
func (s *Session) StartTest() {
	format, path := s.format, s.program
	s.startTesting(func(ctx context.Context, o tester.Options) *Test { return runTest(ctx, format, path, o) })
}

// startTesting does some work with the program, whose outcome takes the place of the last.
func (s *Session) startTesting(work func(context.Context, tester.Options) *Test) {
	options := tester.Options{Seed: 1, Threads: jobs.Cores(), First: s.failed, Files: s.files}
	if s.class != nil {
		options.Sandbox = s.class.sandbox
	}
	if s.student == nil { // a student's result stays on show while their search is recorded
		s.dropTest()
	}
	s.stage = Stage{Name: tester.Building.Name()}
	s.workers.Start(&s.testing, func(ctx context.Context) func() {
		stages := jobs.NewRelay(ctx, s.workers, func(stage Stage) {
			s.stage = stage
			s.listener.Changed()
		})
		options.Progress = func(stage tester.Stage, done float64) { stages.Send(Stage{stage.Name(), done}) }
		done := work(ctx, options)
		return func() {
			s.test = done
			s.watching = done.opensSearch
			if done.Failed() && s.student == nil {
				s.failed = done.Result.Input
			}
			s.listener.Changed()
		}
	})
	s.listener.Changed()
}

func runTest(ctx context.Context, format judge.Format, path string, o tester.Options) *Test {
	result, err := tester.Test(ctx, format, []string{path}, o)
	if err != nil {
		return &Test{Summary: Summary{Headline: i18n.New("session.untested"), Tone: Bad}, Passages: []tester.Passage{{Quote: i18n.Explain(err)}}}
	}
	return describeResult(ctx, result, result.WrongStep())
}

// describeResult puts a verdict into words, and draws the case that fails.
func describeResult(ctx context.Context, result *tester.Result, wrongStep i18n.Message) *Test {
	t := &Test{Result: result}
	if !t.Failed() {
		t.Summary = summarize(result.Verdict, slices.Concat([]i18n.Message{result.Headline()}, result.Diagnosis, result.Notes)...)
		return t
	}
	lines := append(slices.Clone(result.Diagnosis), wrongStep)
	if result.OtherFiles == nil {
		lines = append(lines, result.Unfollowed)
	}
	if result.Search != nil {
		t.recorded = result
		t.opensSearch = result.Search.Wrong.Number > 0
	}
	var err error
	t.Counterexample, err = judge.NewCounterexample(ctx, result.Report.Batch(), result.Report, result.Case, puzzle.WorkOptions{Threads: jobs.Cores()})
	if err != nil {
		lines = append(lines, i18n.Explain(err))
	} else if result.Map != nil {
		problem := t.Counterexample.Snapshot.Problem
		t.Counterexample.Scene = result.Map.Draw(problem.Puzzle.Idle(problem))
		lines = append(lines, i18n.New("session.map"))
	}
	t.Summary = summarize(result.Verdict, append(lines, result.Notes...)...)
	t.Passages = result.Passages()
	return t
}
