package queens

import (
	"context"
	"iter"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver/queens"
)

// A count starts by itself if it should take no longer than autoTime, and is
// given up if it has taken twice that.
const autoTime = 1500 * time.Millisecond

var pager = &puzzle.Pager{Before: i18n.New("queens.pagerBefore"), After: i18n.New("queens.pagerAfter")}

type totals struct{ all, distinct int64 }

// plainTotals keeps the counts of empty boards by n, since one may have taken hours.
var plainTotals [queens.MaxSearch + 1]atomic.Pointer[totals]

type answers struct {
	problem puzzle.Problem
	puzzle  queens.Puzzle
	index   func() (*queens.Index, error)
	total   atomic.Pointer[big.Int] // of the numbered solutions, once they are counted
}

func newAnswers(p puzzle.Problem) puzzle.Answers {
	return &answers{problem: p, puzzle: ForSolver(p), index: sync.OnceValues(ForSolver(p).Index)}
}

func options(w puzzle.WorkOptions) queens.Options {
	return queens.Options{Threads: w.Threads, Progress: w.Progress}
}

// all returns the puzzle with its symmetric solutions counted too.
func (a *answers) all() queens.Puzzle { return ForSolver(a.problem.Reset(Unique)) }

func (a *answers) Summarize(ctx context.Context, w puzzle.WorkOptions, tell func(puzzle.Answer)) error {
	switch {
	case !searchable(a.problem):
		return a.summarizeLarge(ctx, tell)
	case a.problem.Plain() && a.puzzle.N > queens.MaxCount:
		tell(puzzle.Answer{Detail: i18n.New("queens.uncountable").Int("Limit", queens.MaxCount), Pager: pager})
		return nil
	}
	if total := plainTotals[a.puzzle.N].Load(); total != nil && a.problem.Plain() {
		tell(a.counted(total.all, total.distinct))
		return nil
	}
	known := puzzle.Answer{Pager: pager, Uncounted: true}
	tell(known)
	if !a.problem.Plain() { // whether there is any solution at all is quicker to tell than how many
		first, err := a.puzzle.Next(ctx, nil)
		if err != nil {
			return err
		}
		if first == nil {
			tell(a.counted(0, 0))
			return nil
		}
		known.Headline = i18n.New("queens.possible")
		tell(known)
	}
	if seconds := Forecast(ctx, a.all(), queens.Options{Threads: w.Threads}); seconds > autoTime.Seconds() {
		known.Detail = i18n.New("answer.forecast").Sub("Time", i18n.Duration(seconds))
		tell(known)
		return nil
	}
	brief, cancel := context.WithTimeout(ctx, 2*autoTime)
	defer cancel()
	if answer, err := a.Count(brief, w); err == nil {
		tell(answer)
	}
	return ctx.Err()
}

func (a *answers) Count(ctx context.Context, w puzzle.WorkOptions) (puzzle.Answer, error) {
	total, err := a.all().Count(ctx, options(w))
	var distinct int64
	if err == nil && a.problem.Plain() {
		distinct, err = queens.Classes(ctx, a.puzzle.N, total)
	}
	if err != nil {
		return puzzle.Answer{}, err
	}
	if a.problem.Plain() {
		plainTotals[a.puzzle.N].Store(&totals{total, distinct})
	}
	return a.counted(total, distinct), nil
}

// counted puts a count into words. distinct is known only on a plain board.
func (a *answers) counted(total, distinct int64) puzzle.Answer {
	pins, n := len(a.puzzle.Pinned), a.puzzle.N
	count := i18n.Brief(big.NewInt(total))
	answer := puzzle.Answer{Headline: i18n.New("queens.solutions").Str("Count", count), Pager: pager, Total: big.NewInt(total)}
	if a.puzzle.Unique {
		answer.Total = big.NewInt(distinct)
	}
	a.total.Store(answer.Total)
	switch {
	case total == 0 && a.problem.Plain():
		return puzzle.Answer{Headline: i18n.New("queens.noSolution"), Detail: i18n.New("queens.noWay").Int("N", n), Total: answer.Total}
	case total == 0 && pins == 0:
		return puzzle.Answer{Headline: i18n.New("queens.noSolution"), Detail: i18n.New("queens.overBlocked"), Total: answer.Total}
	case total == 0:
		return puzzle.Answer{Headline: i18n.New("queens.impossible"), Detail: i18n.New("queens.noCompletion"), Total: answer.Total}
	case pins == n:
		answer.Headline = i18n.New("queens.solvedByHand")
	case pins > 0:
		answer.Headline = i18n.New("queens.completions").Str("Count", count)
		answer.Subtitle = i18n.New("queens.toPlace").Count(int64(n - pins))
	case a.problem.Plain():
		answer.Subtitle = i18n.New("queens.distinct").Str("Count", i18n.Brief(big.NewInt(distinct)))
	}
	return answer
}

func noSuchSolution(number *big.Int) error {
	return i18n.New("queens.noSuchSolution").Str("Number", i18n.Brief(number))
}

func (a *answers) At(ctx context.Context, w puzzle.WorkOptions, number *big.Int) (puzzle.Solution, error) {
	total := a.total.Load()
	if !searchable(a.problem) || !number.IsInt64() || (total != nil && number.Cmp(total) > 0) {
		return puzzle.Solution{}, noSuchSolution(number)
	}
	index, err := a.index()
	if err != nil {
		return puzzle.Solution{}, err
	}
	var solution queens.Solution
	if total != nil && number.Cmp(total) == 0 {
		solution, err = a.puzzle.Previous(ctx, nil)
	} else {
		solution, err = index.At(ctx, number.Int64(), options(w))
	}
	if solution == nil && err == nil {
		err = noSuchSolution(number)
	}
	return puzzle.Solution{Number: number, Squares: puzzle.OnRows(solution)}, err
}

func (a *answers) Offset(ctx context.Context, from puzzle.Solution, by int) (puzzle.Solution, error) {
	var number int64
	if from.Number != nil {
		number = from.Number.Int64()
	}
	solution := queens.Solution(puzzle.Columns(from.Squares))
	move, direction := a.puzzle.Next, int64(1)
	var err error
	if by < 0 {
		move, direction = a.puzzle.Previous, -1
		if from.Between { // count back from the solution ahead
			number++
			solution, err = a.puzzle.Next(ctx, solution)
		}
	}
	var reached puzzle.Solution
	for i := 0; i < max(by, -by) && err == nil && number+direction > 0; i++ {
		solution, err = move(ctx, solution)
		if solution == nil {
			break
		}
		number += direction
		reached = puzzle.Solution{Number: big.NewInt(number), Squares: puzzle.OnRows(solution)}
	}
	if reached.Number == nil && err == nil {
		err = i18n.New("queens.noMore")
	}
	return reached, err
}

func (a *answers) Lines(ctx context.Context) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		if !searchable(a.problem) {
			if solution, err := findOne(ctx, a.problem); solution != nil || err != nil {
				yield(solution.String(), err)
			}
			return
		}
		for solution, err := range a.puzzle.Solutions(ctx, nil) {
			if !yield(solution.String(), err) {
				return
			}
		}
	}
}

func (a *answers) Picture(solution puzzle.Solution) scene.Scene {
	return board{a.problem, puzzle.Columns(solution.Squares)}.solved()
}
