package workspace

import (
	"context"
	"math/big"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
)

// Answer returns what is known so far of the problem's solutions.
func (t *Tab) Answer() puzzle.Answer {
	answer := t.answer
	if t.counting.Busy() {
		answer.Uncounted = false
		answer.Detail = i18n.Message{}
		if answer.Headline.IsZero() {
			answer.Headline = i18n.Verbatim("…")
		}
	}
	if t.wantsLast {
		answer.Detail = i18n.New("answer.lastWaits")
	}
	if t.practising() {
		return t.exerciseAnswer(answer)
	}
	if t.AnswerHidden() {
		return puzzle.Answer{Detail: i18n.New("answer.hidden")}
	}
	return answer
}

// summarize drops the old problem's answers, and finds out what it can about the new one's.
func (t *Tab) summarize() {
	t.counting.Stop()
	t.answers = nil
	t.answer = puzzle.Answer{}
	t.outOfReach = puzzle.Solution{}
	if !t.problem.Complete() {
		return
	}
	t.answers = t.problem.Puzzle.Answers(t.problem)
	t.count(t.answers.Summarize)
}

// Count counts the solutions, however long that takes.
func (t *Tab) Count() {
	counter, ok := t.answers.(puzzle.Counter)
	if !ok {
		return
	}
	t.count(func(ctx context.Context, w puzzle.WorkOptions, tell func(puzzle.Answer)) error {
		answer, err := counter.Count(ctx, w)
		if err == nil {
			tell(answer)
		}
		return err
	})
	t.w.listener.Changed()
}

// count starts some work that tells what it finds out, as Answers.Summarize does.
func (t *Tab) count(work func(ctx context.Context, w puzzle.WorkOptions, tell func(puzzle.Answer)) error) {
	t.w.Workers.StartTask(&t.counting, i18n.New("task.counting"), t.w.listener.Changed, func(ctx context.Context, report func(float64)) func() {
		tell := func(answer puzzle.Answer) { t.w.Workers.Post(ctx, func() { t.setAnswer(answer) }) }
		err := work(ctx, puzzle.WorkOptions{Threads: jobs.Cores(), Progress: report}, tell)
		return func() {
			if err != nil {
				t.wantsLast = false
				t.notice = i18n.Explain(err)
			} else if t.wantsLast {
				t.Last()
			}
		}
	})
}

func (t *Tab) setAnswer(answer puzzle.Answer) {
	t.answer = answer
	t.checkNumber()
	t.w.listener.Changed()
}

// checkNumber refuses a run that was opened at a number past the total. A file
// that gives the solution itself is trusted until the total is known.
func (t *Tab) checkNumber() {
	number, total := t.origin.Number, t.answer.Total
	if number != nil && total != nil && total.Sign() > 0 && number.Cmp(total) > 0 {
		t.refuse(i18n.New("answer.pastTotal").Str("Number", i18n.Brief(number)).Str("Total", i18n.Brief(total)))
	}
}

func (t *Tab) stopPaging() {
	t.paging.Stop()
	t.ahead = 0
	t.wantsLast = false
}

// Turn goes some solutions on or back, without counting. Turns that come faster
// than they are served add up.
func (t *Tab) Turn(by int) {
	from := t.frame.Solution
	by += t.ahead
	t.findSolution(func(ctx context.Context, solutions puzzle.NumberedSolutions, _ puzzle.WorkOptions) (puzzle.Solution, error) {
		return solutions.Offset(ctx, from, by)
	})
	t.ahead = by
}

// GoToSolution goes to the solution with a number.
func (t *Tab) GoToSolution(number *big.Int) {
	t.findSolution(func(ctx context.Context, solutions puzzle.NumberedSolutions, w puzzle.WorkOptions) (puzzle.Solution, error) {
		return solutions.At(ctx, w, number)
	})
}

// Last goes to the last solution, which may have to wait for the count.
func (t *Tab) Last() {
	t.stopPaging()
	switch {
	case t.answer.Total != nil:
		t.GoToSolution(t.answer.Total)
	case t.counting.Busy():
		t.wantsLast = true
	case t.answer.Uncounted:
		t.wantsLast = true
		t.Count()
	}
	t.w.listener.Changed()
}

// findSolution looks for a solution, and starts a new run there or says that there is none.
func (t *Tab) findSolution(find func(context.Context, puzzle.NumberedSolutions, puzzle.WorkOptions) (puzzle.Solution, error)) {
	solutions, numbered := t.answers.(puzzle.NumberedSolutions)
	if !numbered || t.activity != puzzle.Watch || (t.answer.Pager == nil && !t.counting.Busy()) {
		return
	}
	t.stopPaging()
	t.Pause()
	t.w.Workers.StartTask(&t.paging, i18n.New("task.seeking"), t.w.listener.Changed, func(ctx context.Context, report func(float64)) func() {
		found, err := find(ctx, solutions, puzzle.WorkOptions{Threads: jobs.Cores(), Progress: report})
		return func() {
			t.ahead = 0
			if err != nil {
				t.notice = i18n.Explain(err)
			} else if found.Number != nil {
				t.open(puzzle.Position{Solution: found})
			}
		}
	})
}
