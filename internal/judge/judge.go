// Package judge reads the inputs of online-judge problems and answers them.
package judge

import (
	"context"
	"math"
	"slices"

	"chessdemo/internal/input"
	"chessdemo/internal/problem"
	"chessdemo/internal/text"
)

// A Case is one question of an input.
type Case struct {
	problem.Problem
	Number int // of the solution that is asked for, or 0
}

// A Format is one judge's way of asking and answering.
type Format struct {
	Name    string
	Summary text.Message
	Sample  string // a valid input

	layout layout
	read   func(*input.Scanner) Case
	// answer appends a case's lines to the output, without the last line end.
	answer func(ctx context.Context, output []byte, c Case) ([]byte, error)
}

// A layout tells how many cases an input has.
type layout int

const (
	single    layout = iota
	announced        // the input starts with their number
	untilEnd
)

// inputHeadings are the words that make a line above the data a heading.
var inputHeadings = []string{"input", "sample", "example", "输入", "样例"}

// Find returns the format with the given name.
func Find(name string) (Format, error) {
	i, err := input.ParseChoice(name, Names()...)
	return Formats[i], err
}

// Names lists the formats' names.
func Names() []string {
	names := make([]string, len(Formats))
	for i, f := range Formats {
		names[i] = f.Name
	}
	return names
}

// A Batch is an input with all its answers. It keeps where each case lies, and
// reads a case again when asked for it, so that millions of them stay small.
type Batch struct {
	Format Format
	Output []byte // as the judge wants it

	source input.Scanner
	starts []int32 // of each case in the source
	ends   []int   // of each case's answer in Output
}

// Solve answers an input. It reads all of it before it solves any, so that a
// fault in the last line is reported at once.
func (f Format) Solve(ctx context.Context, content string) (*Batch, error) {
	b := &Batch{Format: f, source: input.NewScanner(content, inputHeadings...)}
	if err := b.locateCases(ctx); err != nil {
		return nil, err
	}
	b.ends = make([]int, b.Len())
	s := b.source.From(int(b.starts[0]))
	for i := range b.ends {
		var err error
		if b.Output, err = f.answer(ctx, b.Output, f.read(&s)); err != nil {
			return nil, err
		}
		b.Output = append(b.Output, '\n')
		b.ends[i] = len(b.Output)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return b, nil
}

// locateCases checks the whole input, and notes where each case starts and the last ends.
func (b *Batch) locateCases(ctx context.Context) error {
	s, layout, count := b.source, b.Format.layout, 1
	if layout == announced {
		count = s.Int(text.New("what.cases"), 0, math.MaxInt)
	}
	for n := 0; s.Err() == nil && ctx.Err() == nil && (n < count || (layout == untilEnd && s.More())); n++ {
		if layout == announced && !s.More() {
			s.Word()
			s.Reject(text.New("judge.anotherCase").Int("Case", n+1).Count(int64(count)))
		}
		b.starts = append(b.starts, int32(s.Offset()))
		s.Fail(b.Format.read(&s).Check())
	}
	b.starts = slices.Clip(append(b.starts, int32(s.Offset())))
	s.End(text.New("judge.endAfter").Count(int64(count)))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return s.Err()
}

// Len returns the number of cases.
func (b *Batch) Len() int { return len(b.starts) - 1 }
