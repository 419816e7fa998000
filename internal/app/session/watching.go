package session

import (
	"context"
	"slices"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/spec"
	"chessdemo/internal/judge/tester"
	"chessdemo/internal/judge/watch"
)

// Recorded returns the result that holds the program's own search, or nil if there is none.
func (s *Session) Recorded() *tester.Result { return s.test.recorded }

// Remarks returns what else there is to say beside that search: which case it is on, how its
// squares are numbered, and the causes that the test has found.
func (s *Session) Remarks() []i18n.Message {
	r := s.test.recorded
	causes := slices.DeleteFunc(slices.Clone(r.Diagnosis), func(m i18n.Message) bool { return m.Key() == r.Explanation.Key() })
	return slices.Concat([]i18n.Message{r.WatchedCase, judge.Notation(r.Report.Batch().Format)}, causes)
}

// Watching reports whether that search is on show, in place of the result of the test.
func (s *Session) Watching() bool { return s.watching && s.mode == Testing && s.test.recorded != nil }

// CanWatch reports whether the program's search is recorded, or is worth trying to record.
func (s *Session) CanWatch() bool {
	return s.test.recorded != nil || s.test.Result != nil && s.test.Result.Recordable && s.test.Result.Unfollowed.IsZero()
}

// Watch shows the program's own search. If none is recorded yet, the program is run first:
// on a small input if it is right, and otherwise on the one that fails.
func (s *Session) Watch() {
	if s.test.recorded != nil {
		s.watching = true
		s.listener.Changed()
		return
	}
	format, path, student, before := s.format, s.program, s.student, *s.test
	s.startTesting(func(ctx context.Context, o tester.Options) *Test {
		cases := spec.Input{watch.Example(format, format.Generate(o.Seed))}
		if before.Failed() {
			cases, _ = judge.Read(ctx, format, before.Result.Input) // it was generated, so it can be read
		}
		var result *tester.Result
		var err error
		if student != nil {
			result, err = watchStudent(ctx, *student, format, cases, o)
		} else {
			result, err = tester.Watch(ctx, format, []string{path}, cases, o)
		}
		if err == nil && result.Search != nil {
			if before.Failed() {
				result.Diagnosis = before.Result.Diagnosis
				result.Explanation = before.Result.Explanation
			}
			before.recorded = result
			before.opensSearch = true
			return &before
		}
		unwatched := *before.Result
		unwatched.Unfollowed = i18n.Explain(err)
		if err == nil {
			unwatched.Unfollowed = result.Unfollowed
		}
		before.Result = &unwatched
		before.Lines = append(slices.Clone(before.Lines), unwatched.Unfollowed)
		return &before
	})
}

// StopWatching goes back to the result of the test.
func (s *Session) StopWatching() {
	s.watching = false
	s.listener.Changed()
}
