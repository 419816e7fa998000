package judge

import (
	"context"
	"math/big"
	"time"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge/spec"
)

// A Counterexample is a case on the board, with a wrong answer drawn over the right one.
type Counterexample struct {
	Snapshot puzzle.Snapshot
	Overlay  scene.Overlay
	Scene    scene.Scene  // at the answer, with the overlay on it
	Caption  i18n.Message // the answer, and what was given if that differs
	// Notation tells how the format names squares, if that is not as the board does.
	Notation i18n.Message
}

// NewCounterexample prepares case i. The report is nil if there is no output.
func NewCounterexample(ctx context.Context, batch *Batch, report *Report, i int, o puzzle.WorkOptions) (*Counterexample, error) {
	attempt := spec.Attempt{Case: batch.Case(i)}
	c := attempt.Case
	if max(c.Rows, c.Cols) > puzzle.MaxDrawn {
		return nil, i18n.New("session.tooLarge").Int("Case", i+1).Int("Rows", c.Rows).Int("Cols", c.Cols).Int("Limit", puzzle.MaxDrawn)
	}
	example := &Counterexample{Caption: i18n.New("session.answerIs").Int("Case", i+1).Str("Answer", batch.Answer(i))}
	if report != nil && report.Verdicts[i] != Right {
		attempt = report.Attempt(i)
		example.Caption = report.Comparison(i)
	}
	example.Notation = Notation(batch.Format)
	example.Snapshot = atSomeSolution(ctx, batch.Format.Snapshot(attempt.Case), o)
	right := example.Snapshot.Problem.Puzzle.Idle(example.Snapshot.Problem)
	if example.Snapshot.Problem.Complete() {
		run, err := puzzle.OpenAt(ctx, example.Snapshot, o)
		if err != nil {
			return nil, err
		}
		right = run.Scene()
	}
	example.Overlay = batch.Format.Puzzle.Overlay(attempt, right)
	example.Scene = example.Overlay.Over(right)
	return example, nil
}

// Notation tells how a format names squares, if that is not as the board does.
func Notation(format Format) i18n.Message {
	switch {
	case format.FromStart:
		return i18n.New("session.fromStart")
	case format.FromZero:
		return i18n.New("session.fromZero")
	case format.ColumnFirst:
		return i18n.New("session.columnFirst")
	}
	return i18n.Message{}
}

// atSomeSolution moves a problem that would open on an empty board to its first
// solution, if one is found at once.
func atSomeSolution(ctx context.Context, snapshot puzzle.Snapshot, o puzzle.WorkOptions) puzzle.Snapshot {
	if snapshot.Problem.Puzzle.OpensAtResult || snapshot.Position.Number != nil {
		return snapshot
	}
	solutions, numbered := snapshot.Problem.Puzzle.Answers(snapshot.Problem).(puzzle.NumberedSolutions)
	if !numbered {
		return snapshot
	}
	limited, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	solution, err := solutions.At(limited, o, big.NewInt(1))
	if err == nil {
		snapshot.Position.Solution = solution
	}
	return snapshot
}

// Comparison shows what was given for case i beside the right answer.
func (r *Report) Comparison(i int) i18n.Message {
	expected, given := r.Contrast(i)
	return i18n.New("session.contrast").Int("Case", i+1).Sub("Expected", expected).Sub("Given", given)
}
