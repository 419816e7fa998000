package judge

import (
	"cmp"
	"context"
	"slices"

	"strings"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge/spec"
	"chessdemo/solver"
)

// A Verdict is a judge's word for a whole output or a program, the same in every language.
type Verdict string

// The verdicts. An output alone can get only the first three.
const (
	AC  Verdict = "AC"  // accepted
	WA  Verdict = "WA"  // wrong answer
	PE  Verdict = "PE"  // right answers in the wrong form
	RE  Verdict = "RE"  // the program crashed
	TLE Verdict = "TLE" // it passed the time limit
	OLE Verdict = "OLE" // it printed far too much
	MLE Verdict = "MLE" // it passed the memory limit
	CE  Verdict = "CE"  // it does not compile; only marking gives this verdict, and the next
	// NoSource is for a student who has no program that can be tested.
	NoSource Verdict = "none"
)

// Name returns the verdict in words.
func (v Verdict) Name() i18n.Message {
	return map[Verdict]i18n.Message{
		AC: i18n.New("verdict.ac"), WA: i18n.New("verdict.wa"), PE: i18n.New("verdict.pe"),
		RE: i18n.New("verdict.re"), TLE: i18n.New("verdict.tle"), OLE: i18n.New("verdict.ole"), MLE: i18n.New("verdict.mle"),
		CE: i18n.New("verdict.ce"), NoSource: i18n.New("verdict.none"),
	}[v]
}

// A CaseVerdict is what became of one case.
type CaseVerdict uint8

// The verdicts on a case.
const (
	Right CaseVerdict = iota
	Wrong
	Missing
)

// A Report is the verdict on someone's output.
type Report struct {
	Verdict  Verdict
	Verdicts []CaseVerdict // by case
	// Note is set where the answers are right, and says what else a judge would
	// refuse: their form for PE, and a prompt or other text for WA.
	Note i18n.Message

	batch  *Batch
	stray  i18n.Message  // points out a line of text among wrong answers
	rest   input.Scanner // reads the output from the end of the last answer
	starts []int32       // of each answer in the output, and of what follows the last
}

// Batch returns the input and the answers that the output was compared with.
func (r *Report) Batch() *Batch { return r.batch }

// First returns the index of the first case that is wrong or missing, or -1.
func (r *Report) First() int {
	return slices.IndexFunc(r.Verdicts, func(v CaseVerdict) bool { return v != Right })
}

func (r *Report) count(verdict CaseVerdict) int64 {
	var count int64
	for _, v := range r.Verdicts {
		if v == verdict {
			count++
		}
	}
	return count
}

// Given returns what was given for case i on one line, shortened if need be.
func (r *Report) Given(i int) string { return oneLine(r.givenText(i)) }

func (r *Report) givenText(i int) string {
	return r.rest.Between(int(r.starts[i]), int(r.starts[i+1]))
}

// Contrast returns what was expected for case i and what was given, each on one
// line. Of a long answer it gives the place where they first differ.
func (r *Report) Contrast(i int) (expected, given i18n.Message) {
	answer := string(r.batch.answer(i))
	if r.Verdicts[i] == Missing {
		return i18n.Verbatim(r.batch.Answer(i)), i18n.New("input.nothing")
	}
	if len(answer) <= longestLine/2 {
		return i18n.Verbatim(r.batch.Answer(i)), i18n.Verbatim(r.Given(i))
	}
	want, got := input.NewScanner(answer), r.rest.From(int(r.starts[i]))
	agree(&want, &got)
	if r.batch.Format.Layout != spec.Single {
		return i18n.Verbatim(want.Surroundings()), i18n.Verbatim(i18n.Visible(got.Surroundings()))
	}
	at := func(s input.Scanner) i18n.Message {
		return i18n.New("check.atLine").Str("Words", i18n.Visible(s.Surroundings())).Int("Line", s.Line())
	}
	return at(want), at(got)
}

// FirstFault describes the first case that is not right, a message to a line.
func (r *Report) FirstFault() []i18n.Message {
	i := r.First()
	if i < 0 {
		return nil
	}
	expected, given := r.Contrast(i)
	return []i18n.Message{
		i18n.New("check.first").Int("Case", i+1).Int("Line", r.batch.Line(i)),
		i18n.New("check.input").Str("Words", r.batch.Input(i)),
		i18n.New("check.expected").Sub("Words", expected),
		i18n.New("check.given").Sub("Words", given),
	}
}

// Summary counts the faults of each kind, a message to a line, or says that the
// answers are right. It leaves out the Note.
func (r *Report) Summary() []i18n.Message {
	wrong, missing := r.count(Wrong), r.count(Missing)
	if r.Verdict != WA {
		return []i18n.Message{i18n.New("check.accepted").Count(r.count(Right))}
	}
	var lines []i18n.Message
	all := i18n.Grouped(int64(len(r.Verdicts)))
	if wrong > 0 {
		lines = append(lines, i18n.New("check.wrong").Count(wrong).Str("All", all))
	}
	if missing > 0 {
		lines = append(lines, i18n.New("check.missing").Count(missing).Str("All", all))
	}
	if !r.stray.IsZero() {
		lines = append(lines, r.stray)
	}
	extra := r.rest
	if extra.More() {
		word := extra.Word()
		lines = append(lines, i18n.New("check.extra").Int("Line", extra.Line()).Str("Words", input.Clip(word, 40)))
	}
	return lines
}

// Attempt returns case i with what was given for it, if that is wrong. All its squares lie on the board.
func (r *Report) Attempt(i int) spec.Attempt {
	c := r.batch.Case(i)
	if r.Verdicts[i] != Wrong || r.batch.Format.ReadAttempt == nil {
		return spec.Attempt{Case: c}
	}
	a := r.batch.Format.ReadAttempt(c, string(r.batch.answer(i)), r.givenText(i))
	offBoard := func(s solver.Square) bool { return !c.Contains(s) }
	a.Path = slices.DeleteFunc(a.Path, offBoard)
	a.Pieces = slices.DeleteFunc(a.Pieces, offBoard)
	for j, cell := range a.Cells {
		a.Cells[j].Given = quote(cell.Given)
	}
	return a
}

// Explanation shows why the first wrong answer is wrong, as by giving a shortest route.
// It returns the zero Message if no answer is wrong, or if the format has nothing to show.
func (r *Report) Explanation() i18n.Message {
	if r.First() < 0 || !r.Note.IsZero() {
		return i18n.Message{}
	}
	return r.Attempt(r.First()).Explanation
}

// FindMistake names a known mistake that gives every answer in some reports. It speaks of the first
// wrong case of the report that is shown. It returns the zero Message if there is none, or if the context ends.
func FindMistake(ctx context.Context, shown *Report, others []*Report) i18n.Message {
	f := shown.batch.Format
	if f.FindMistake == nil || shown.First() < 0 {
		return i18n.Message{}
	}
	var observed []spec.Observation
	for _, r := range slices.Concat([]*Report{shown}, others) {
		for i := range r.Verdicts {
			observed = append(observed, r.observation(i))
		}
	}
	// Small cases go first, since they rule out most mistakes soonest.
	slices.SortStableFunc(observed, func(a, b spec.Observation) int { return cmp.Compare(a.Area(), b.Area()) })
	return f.FindMistake(ctx, f, slices.Insert(observed, 0, shown.observation(shown.First())))
}

func (r *Report) observation(i int) spec.Observation {
	return spec.Observation{Case: r.batch.Case(i), Answer: r.batch.Answer(i), Given: input.Numbers(r.givenText(i)), Right: r.Verdicts[i] == Right}
}

const longestLine = 100

// oneLine writes a text with " / " for its line ends.
func oneLine(content string) string {
	var lines []string
	for line := range strings.Lines(input.Clip(content, 4*longestLine)) {
		words := strings.Fields(line)
		if len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return input.Clip(strings.Join(lines, " / "), longestLine)
}

// quote shortens a line for a message, and keeps its spaces.
func quote(line string) string { return i18n.Visible(input.Clip(line, 60)) }
