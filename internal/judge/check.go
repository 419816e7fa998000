package judge

import (
	"context"
	"slices"

	"chessdemo/internal/input"
	"chessdemo/internal/text"
)

// A Verdict is what became of one case.
type Verdict uint8

// The verdicts.
const (
	Right Verdict = iota
	Wrong
	Missing
)

// outputHeadings are the words that make a line above the answers a heading.
var outputHeadings = []string{"output", "sample", "example", "输出", "样例"}

// A Report is the verdict on someone's output.
type Report struct {
	Verdicts []Verdict // by case

	batch  *Batch
	given  input.Scanner
	starts []int32 // of each answer in given, and of what follows the last
	counts [Missing + 1]int64
}

// Check compares an output with the answers word by word, whatever stands between the words.
func (b *Batch) Check(ctx context.Context, output string) (*Report, error) {
	r := &Report{batch: b, given: input.NewScanner(output, outputHeadings...), Verdicts: make([]Verdict, b.Len())}
	given := r.given
	for i := range r.Verdicts {
		r.starts = append(r.starts, int32(given.Offset()))
		r.Verdicts[i] = b.judge(i, &given)
		if r.counts[r.Verdicts[i]]++; ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	r.starts = append(r.starts, int32(given.Offset()))
	return r, nil
}

// judge reads the answer to case i. After a wrong one it moves on to where the
// next must start, so that one slip is not counted many times.
func (b *Batch) judge(i int, given *input.Scanner) Verdict {
	start := *given
	expected := input.NewScanner(string(b.answer(i)))
	words := expected
	switch {
	case agree(&expected, given):
		return Right
	case !start.More():
		return Missing
	}
	words.Word()
	sentence := words.More()
	for *given = start; given.Word() != ""; {
		if b.Format.layout != single && (!sentence || given.AtLineEnd()) {
			break
		}
	}
	return Wrong
}

// agree reads the expected words from both, and stops at the first that differs.
func agree(expected, given *input.Scanner) bool {
	for expected.More() {
		if expected.Word() != given.Word() {
			return false
		}
	}
	return true
}

// extra returns a scanner on what follows the last answer.
func (r *Report) extra() input.Scanner { return r.given.From(int(r.starts[len(r.Verdicts)])) }

// Accepted reports whether every answer is right, with nothing after them.
func (r *Report) Accepted() bool {
	extra := r.extra()
	return r.First() < 0 && !extra.More()
}

// First returns the index of the first case that is wrong or missing, or -1.
func (r *Report) First() int {
	return slices.IndexFunc(r.Verdicts, func(v Verdict) bool { return v != Right })
}

// Given returns what was given for case i on one line, shortened if need be.
func (r *Report) Given(i int) string {
	return oneLine(r.given.Between(int(r.starts[i]), int(r.starts[i+1])))
}

// FirstFault describes the first case that is not right, a message to a line.
func (r *Report) FirstFault() []text.Message {
	i := r.First()
	if i < 0 {
		return nil
	}
	want, got := text.Verbatim(r.batch.Answer(i)), text.Verbatim(r.Given(i))
	answer := string(r.batch.answer(i))
	switch expected, given := input.NewScanner(answer), r.given.From(int(r.starts[i])); {
	case r.Verdicts[i] == Missing:
		got = text.New("input.nothing")
	case len(answer) > longestLine/2 && r.batch.Format.layout == single: // point at the place
		agree(&expected, &given)
		at := func(s input.Scanner) text.Message {
			return text.New("check.atLine").Str("Words", s.Surroundings()).Int("Line", s.Line())
		}
		want, got = at(expected), at(given)
	}
	return []text.Message{
		text.New("check.first").Int("Case", i+1).Int("Line", r.batch.Line(i)),
		text.New("check.input").Str("Words", r.batch.Input(i)),
		text.New("check.expected").Sub("Words", want),
		text.New("check.given").Sub("Words", got),
	}
}

// Summary counts the faults of each kind, a message to a line, or says that there are none.
func (r *Report) Summary() (lines []text.Message) {
	if r.Accepted() {
		return []text.Message{text.New("check.accepted").Count(r.counts[Right])}
	}
	all := text.Grouped(int64(len(r.Verdicts)))
	if r.counts[Wrong] > 0 {
		lines = append(lines, text.New("check.wrong").Count(r.counts[Wrong]).Str("All", all))
	}
	if r.counts[Missing] > 0 {
		lines = append(lines, text.New("check.missing").Count(r.counts[Missing]).Str("All", all))
	}
	if extra := r.extra(); extra.More() {
		word := extra.Word()
		lines = append(lines, text.New("check.extra").Int("Line", extra.Line()).Str("Words", input.Clip(word, 40)))
	}
	return lines
}
