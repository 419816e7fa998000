package session

import (
	"context"
	"slices"
	"strings"
	"time"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
)

// typingPause is how long a check waits for more typing.
const typingPause = 300 * time.Millisecond

// A Check is the outcome of checking the output against the input. It is never
// changed once made, and it is empty while the work goes on.
type Check struct {
	Summary
	Cancelled bool
	Batch     *judge.Batch  // nil unless the input was answered
	Report    *judge.Report // nil unless there is an output too
	Faults    []int         // the cases that are wrong or missing
}

// A Summary is an outcome in words.
type Summary struct {
	Headline i18n.Message
	Tone     Tone
	Lines    []i18n.Message
}

// A Tone tells whether an outcome is good news.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
)

func summarize(verdict judge.Verdict, lines ...i18n.Message) Summary {
	summary := Summary{Headline: verdict.Name(), Tone: Bad, Lines: slices.DeleteFunc(lines, i18n.Message.IsZero)}
	if verdict == judge.AC {
		summary.Tone = Good
	}
	return summary
}

// Check returns the outcome for the texts so far. The first call after a change
// starts the work, so that texts which nobody looks at cost nothing.
func (s *Session) Check() *Check {
	if s.check == nil {
		s.startCheck(0)
	}
	return s.check
}

// CheckAgain checks the texts again, for example after a Stop.
func (s *Session) CheckAgain() {
	s.dropCheck()
	s.listener.Changed()
}

// Progress returns how far a long check has come.
func (s *Session) Progress() jobs.Progress { return s.checking.Progress() }

func (s *Session) dropCheck() {
	s.checking.Stop()
	s.opening.Stop()
	s.check = nil
}

func (s *Session) startCheck(after time.Duration) {
	s.dropCheck()
	s.check = &Check{}
	format, in, out := s.format, s.texts[Input].Content, s.texts[Output].Content
	s.workers.Start(&s.checking.Job, func(ctx context.Context) func() {
		jobs.Sleep(ctx, after)
		return func() {
			s.workers.StartTask(&s.checking, i18n.New("task.solving"), s.listener.Changed, func(ctx context.Context, report func(float64)) func() {
				done := runCheck(ctx, format, in, out, judge.Options{Threads: jobs.Cores(), Progress: report})
				return func() { s.check = done }
			})
		}
	})
}

func runCheck(ctx context.Context, format judge.Format, in, out string, o judge.Options) *Check {
	if strings.TrimSpace(in) == "" {
		return &Check{Summary: Summary{i18n.New("session.noInput"), Neutral, []i18n.Message{i18n.New("session.giveInput")}}}
	}
	batch, err := judge.Solve(ctx, format, in, o)
	if err != nil {
		return refusedCheck(err)
	}
	if strings.TrimSpace(out) == "" {
		answered := i18n.New("session.answered").Count(int64(batch.Len()))
		return &Check{Summary: Summary{answered, Neutral, []i18n.Message{i18n.New("session.giveOutput")}}, Batch: batch}
	}
	report, err := batch.Check(ctx, out)
	if err != nil {
		return refusedCheck(err)
	}
	c := &Check{Batch: batch, Report: report}
	for i, verdict := range report.Verdicts {
		if verdict != judge.Right {
			c.Faults = append(c.Faults, i)
		}
	}
	lines := append(report.Summary(), report.Note)
	if len(c.Faults) > 0 {
		lines = append(lines, report.Comparison(c.Faults[0]), report.Explanation())
	}
	c.Summary = summarize(report.Verdict, lines...)
	return c
}

func refusedCheck(err error) *Check {
	return &Check{Summary: Summary{i18n.New("session.refused"), Bad, []i18n.Message{i18n.Explain(err)}}}
}

// WrongOnly reports whether the list leaves out the cases that are right.
func (s *Session) WrongOnly() bool { return s.wrongOnly && len(s.Check().Faults) > 0 }

// SetWrongOnly chooses whether to list only the wrong cases, whenever there are any.
func (s *Session) SetWrongOnly(on bool) {
	s.wrongOnly = on
	s.listener.Changed()
}

// Rows returns how many cases are listed.
func (s *Session) Rows() int {
	switch {
	case s.WrongOnly():
		return len(s.Check().Faults)
	case s.Check().Batch == nil:
		return 0
	}
	return s.Check().Batch.Len()
}

// CaseAt returns the index of the case in a row of the list.
func (s *Session) CaseAt(row int) int {
	if s.WrongOnly() {
		return s.Check().Faults[row]
	}
	return row
}

// FirstRow returns the row of the first case that is not right, or else 0.
func (s *Session) FirstRow() int {
	if s.WrongOnly() || len(s.Check().Faults) == 0 {
		return 0
	}
	return s.Check().Faults[0]
}

// Counterexample prepares a case of the check for the board and passes it on, or says why it cannot.
func (s *Session) Counterexample(i int, show func(*judge.Counterexample)) {
	c := s.Check()
	s.workers.Start(&s.opening, func(ctx context.Context) func() {
		e, err := judge.NewCounterexample(ctx, c.Batch, c.Report, i, puzzle.WorkOptions{Threads: jobs.Cores()})
		if err != nil {
			return func() { s.listener.Tell(i18n.Explain(err)) }
		}
		return func() { show(e) }
	})
}
