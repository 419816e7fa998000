package tester

import (
	"context"
	"slices"
	"strings"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/record"
	"chessdemo/internal/judge/watch"
)

// A Result is the verdict on a program. For AC it has only the verdict, the counts, the notes and perhaps a warning.
type Result struct {
	Verdict       judge.Verdict
	Inputs, Cases int // how many were tried
	Passed        int // how many of the inputs it passes, which only Mark counts
	Line          int // of the source, where it overruns an array, takes its first wrong step or crashes; or 0

	Input    string // the smallest that fails, whole
	Expected string // its answers, whole
	Given    string // what the program printed, shortened, with control characters spelled out
	Errors   string // the start and the end of its standard error, in the same form
	// Report holds the output against the answers, and Case is the index in it of
	// the case to show: Report.Attempt(Case) is what to draw.
	Report      *judge.Report
	Case        int
	Diagnosis   []i18n.Message
	Explanation i18n.Message   // the part of the diagnosis that shows why the right answer is right
	Notes       []i18n.Message // what a modern judge would refuse in the source
	// OtherFiles is set if the program seems to use other files than it was tested with, or none.
	OtherFiles *program.Files

	// Search is the program's own search on the input. If it is nil, Unfollowed says why,
	// and for a distance there may be a Map of the program's answers instead.
	Search      *watch.Search
	Unfollowed  i18n.Message
	Map         *AnswerMap
	WatchedCase i18n.Message // says which case the search is on, if the input has several
	Recordable  bool         // it is in a language whose searches can be followed
}

func (s *testState) accept(ctx context.Context) *Result {
	r := s.newResult(judge.AC)
	r.Diagnosis = slices.DeleteFunc(append(s.warnOfFaults(ctx), s.diagnoseChildren()), i18n.Message.IsZero)
	return r
}

func (s *testState) newResult(verdict judge.Verdict) *Result {
	r := &Result{Verdict: verdict, Inputs: len(s.trials), Notes: s.program.Notes, Recordable: record.Supports(s.program.Language)}
	for _, t := range s.trials {
		r.Cases += len(t.cases)
	}
	return r
}

// explain shrinks a failure and looks for its cause.
func (s *testState) explain(ctx context.Context, failure *trial) *Result {
	s.startRecorder(ctx)
	t, cutShort := s.shrink(ctx, failure)
	t = s.confirm(ctx, t, failure)
	diagnosis := s.diagnose(ctx, t)
	if cutShort {
		diagnosis = append(diagnosis, i18n.New("cause.cutShort"))
	}
	r := s.describe(ctx, t)
	r.Diagnosis = diagnosis
	r.Explanation = t.report.Explanation()
	return r
}

// describe returns the result of one trial, with the program's own search on it.
func (s *testState) describe(ctx context.Context, t *trial) *Result {
	r := s.newResult(t.verdict)
	r.Input = t.input
	r.Expected = string(t.report.Batch().Output)
	r.Given = excerpt(decode(t.Output), 200)
	r.Errors = headAndTail(decode(t.Errors), 6)
	r.Report = t.report
	r.Case = max(t.report.First(), 0)
	other, found := s.otherFiles(t)
	if found {
		r.OtherFiles = &other
	}
	err := error(i18n.New("watch.noInput"))
	if t.ReadInput && s.err == nil {
		watched := s.upToWatchedCase(ctx, t)
		r.Search, err = s.follow(ctx, watched, s.observing)
		if len(t.cases) > 1 {
			last := len(watched.cases) - 1
			r.WatchedCase = i18n.New("watch.ofCase").Int("Case", last+1).Str("Input", onOneLine(s.format.WriteCase(watched.cases[last])))
		}
	}
	if err != nil {
		r.Unfollowed = i18n.Explain(err)
	}
	if err != nil && t.ReadInput && t.searchVerdict() == judge.WA && !s.marking {
		r.Map = s.mapAnswers(ctx, t)
	}
	if !found { // a program that lacks its file works on numbers that it has never read
		r.Line = s.crashLine(t)
	}
	if r.Search != nil && r.Line == 0 {
		r.Line = r.Search.Wrong.Line
	}
	return r
}

// Headline says in a sentence what follows the verdict.
func (r *Result) Headline() i18n.Message {
	if r.Verdict == judge.AC {
		return i18n.New("test.passed").Count(int64(r.Cases)).Int("Inputs", r.Inputs)
	}
	return i18n.New("test.smallest")
}

// WrongStep names the first wrong step of the program's search with its file and line, or says that there is none.
func (r *Result) WrongStep() i18n.Message {
	switch {
	case r.Search == nil:
		return i18n.Message{}
	case r.Search.Wrong.Number == 0:
		return r.Search.Advice
	}
	wrong := r.Search.Wrong
	message := i18n.New("test.wrongStep")
	if format := r.Report.Batch().Format; format.FromZero || format.FromStart || format.ColumnFirst {
		message = i18n.New("test.wrongStepRenumbered")
	}
	return message.Str("Step", i18n.Grouped(wrong.Number)).Str("Name", r.Search.Name).Int("Line", wrong.Line).Sub("Sentence", wrong.Sentence)
}

// ShortInput returns the start of the input, if it is long.
func (r *Result) ShortInput() string { return excerpt(r.Input, 16) }

// InputOnOneLine returns the start of the input, with " / " for its line ends.
func (r *Result) InputOnOneLine() string { return onOneLine(r.Input) }

// ExpectedOnOneLine is like InputOnOneLine.
func (r *Result) ExpectedOnOneLine() string { return onOneLine(r.Expected) }

// GivenOnOneLine is like InputOnOneLine.
func (r *Result) GivenOnOneLine() string { return onOneLine(r.Given) }

func onOneLine(text string) string {
	return strings.ReplaceAll(excerpt(strings.TrimSpace(text), 8), "\n", " / ")
}

// ShortExpected returns the start of its answers, if they are long.
func (r *Result) ShortExpected() string { return excerpt(r.Expected, 16) }

// Surplus returns the start of the output if that has more lines than the
// answers, which Contrast cannot show, and otherwise "".
func (r *Result) Surplus() string {
	breaks := func(content string) int { return strings.Count(strings.TrimSpace(content), "\n") }
	if breaks(r.Given) <= breaks(r.Expected) {
		return ""
	}
	return excerpt(r.Given, 8)
}

// Contrast shows the first wrong answer beside the right one. It says nothing
// if no answer is wrong, or if the program was stopped before it gave one.
func (r *Result) Contrast() i18n.Message {
	if r.Verdict == judge.AC || r.Verdict == judge.OLE || r.Report.First() < 0 {
		return i18n.Message{}
	}
	if r.Verdict != judge.WA && r.Report.Verdicts[r.Case] == judge.Missing {
		return i18n.Message{}
	}
	contrast := i18n.New("test.contrast")
	inCase := i18n.New("test.inCase")
	switch {
	case r.Report.Verdicts[r.Case] == judge.Missing:
		contrast = i18n.New("test.noAnswer")
	case strings.Contains(r.Report.Batch().Answer(r.Case), " "): // several words are easier to compare in two lines
		contrast = i18n.New("test.contrastLines")
		inCase = i18n.New("test.inCaseLines")
	}
	expected, given := r.Report.Contrast(r.Case)
	contrast = contrast.Sub("Expected", expected).Sub("Given", given)
	if r.Report.Batch().Len() > 1 {
		return inCase.Int("Case", r.Case+1).Sub("Contrast", contrast)
	}
	return contrast
}

// decode returns what a program printed as text. Bytes that are no text are kept, to be shown as such.
func decode(printed []byte) string {
	content, err := input.Decode(printed)
	if err != nil {
		return string(printed)
	}
	return content
}

// headAndTail is like excerpt, but keeps as many lines from the end, where Python names an error.
func headAndTail(content string, limit int) string {
	lines := slices.Collect(strings.Lines(content))
	if len(lines) > 2*limit {
		lines = slices.Replace(lines, limit, len(lines)-limit, "…\n")
	}
	return excerpt(strings.Join(lines, ""), len(lines))
}

// excerpt returns the first lines of a text in a form that is safe to show, without the last line end.
func excerpt(content string, limit int) string {
	const longestLine = 200
	var lines []string
	for line := range strings.Lines(content) {
		if len(lines) == limit {
			lines = append(lines, "…")
			break
		}
		lines = append(lines, i18n.Visible(input.Clip(strings.TrimSuffix(line, "\n"), longestLine)))
	}
	return strings.Join(lines, "\n")
}
