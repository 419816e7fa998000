package export

import (
	"context"
	"fmt"
	"io"
	"iter"
	"math/big"

	"chessdemo/internal/problem"
	"chessdemo/internal/safefile"
	"chessdemo/internal/text"
	"chessdemo/solver/knight"
)

// DefaultLines is how many solutions are written unless the user asks for more.
const DefaultLines = 100_000

// Solutions writes a line for each queens solution, shortest path or square in
// reach, up to a limit. If there are more, the returned note says so. total is
// how many there are, for reporting progress, or 0 if that is not known.
func Solutions(ctx context.Context, path string, p problem.Problem, limit, total int64, report func(done float64)) (note text.Message, err error) {
	if !p.Complete() {
		return note, text.New("export.incomplete")
	}
	if total == 0 || total > limit {
		total = limit
	}
	err = safefile.Write(ctx, path, func(w io.Writer) error {
		var written int64
		for line, err := range lines(ctx, p) {
			if err == nil && written == limit {
				note = text.New("export.cutOff").Count(limit)
				break
			}
			if err == nil {
				_, err = io.WriteString(w, line+"\n")
			}
			if err != nil {
				return err
			}
			written++
			report(float64(written) / float64(total))
		}
		return nil
	})
	return note, err
}

func lines(ctx context.Context, p problem.Problem) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		var err error
		switch {
		case p.Constructed():
			s, err := p.Puzzle().Find(ctx)
			yield(s.String(), err)
		case p.Mode == problem.Queens:
			for s, err := range p.Puzzle().Solutions(ctx, nil) {
				if !yield(s.String(), err) {
					return
				}
			}
		case p.Mode == problem.Path:
			err = eachPath(ctx, p, func(line string) bool { return yield(line, nil) })
		default:
			err = eachReached(p, func(line string) bool { return yield(line, nil) })
		}
		if err != nil {
			yield("", err)
		}
	}
}

func eachPath(ctx context.Context, p problem.Problem, yield func(string) bool) error {
	paths, err := p.Knight().Paths(ctx, p.To)
	for number := int64(1); err == nil; number++ {
		if path := paths.At(big.NewInt(number)); path == nil || !yield(problem.FormatSquares(path)) {
			break
		}
	}
	return err
}

func eachReached(p problem.Problem, yield func(string) bool) error {
	steps, err := p.Knight().ReachSteps(p.Moves)
	if err != nil {
		return err
	}
	for step := range steps {
		if step.Kind == knight.Discover && !yield(fmt.Sprint(step.Square, " ", step.Distance)) {
			break
		}
	}
	return nil
}
