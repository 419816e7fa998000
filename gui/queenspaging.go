package gui

import (
	"context"
	"math"
	"math/big"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/internal/timeline"
	"chessdemo/solver/queens"
)

// A page is a solution with its number. One without a solution stands for "no such page".
type page struct {
	number   int64
	solution queens.Solution
}

func (t *queensTab) stopPaging() {
	t.paging.stop()
	t.ahead, t.afterCount = 0, nil
}

func (t *queensTab) page(to turn) {
	switch {
	case t.problem.Constructed():
	case to == toFirst:
		t.goTo(big.NewInt(1))
	case to == toPrevious:
		t.leaf(t.ahead - 1)
	case to == toNext:
		t.leaf(t.ahead + 1)
	case t.census.counted:
		t.goTo(t.total())
	case t.countable():
		t.stopPaging()
		if t.afterCount = func() { t.page(toLast) }; !t.counting.busy() {
			t.count(0)
		}
	}
	t.w.refresh()
}

// leaf goes some solutions on or back from the board, without counting. Turns
// that come faster than they are served add up.
func (t *queensTab) leaf(by int) {
	puzzle, q, between := t.problem.Puzzle(), t.frame.Scene.Queens, !t.frame.Scene.AtNumber()
	t.seek(text.New("answer.noMore"), func(ctx context.Context, _ func(float64)) (page, error) {
		at, move, step := page{q.Number, q.Frontier}, puzzle.Next, int64(1)
		var err error
		if by < 0 {
			if move, step = puzzle.Previous, -1; between { // count back from the solution ahead
				at.number++
				at.solution, err = puzzle.Next(ctx, at.solution)
			}
		}
		var reached page
		for i := 0; i < max(by, -by) && err == nil && at.number+step > 0; i++ {
			if at.solution, err = move(ctx, at.solution); at.solution == nil {
				break
			}
			at.number += step
			reached = at
		}
		return reached, err
	})
	t.ahead = by
}

func (t *queensTab) goTo(number *big.Int) {
	puzzle, wanted := t.problem.Puzzle(), int64(math.MaxInt64)
	if number.IsInt64() {
		wanted = number.Int64()
	}
	if t.index == nil {
		t.index, _ = puzzle.Index() // the problem is checked, and small enough to search
	}
	index, last := t.index, t.census.counted && number.Cmp(t.total()) == 0
	t.seek(text.New("answer.fewer").Str("Number", text.Brief(number)), func(ctx context.Context, report func(float64)) (found page, err error) {
		if found.number = wanted; last {
			found.solution, err = puzzle.Previous(ctx, nil)
		} else {
			found.solution, err = index.At(ctx, wanted, queens.Options{Threads: cores, Progress: report})
		}
		return found, err
	})
}

// seek looks for a page, and starts a new run there or says that there is none.
func (t *queensTab) seek(none text.Message, find func(context.Context, func(float64)) (page, error)) {
	t.stopPaging()
	t.player.Pause()
	t.paging.start(text.New("task.seeking"), func(ctx context.Context, report func(float64)) func() {
		found, err := find(ctx, report)
		return func() {
			if t.ahead = 0; err != nil {
				none = text.Explain(err)
			}
			if found.solution == nil || err != nil {
				t.notice = none
				return
			}
			t.open(problem.Place{Number: big.NewInt(found.number), Solution: found.solution}, t.frame.Speed)
			t.frame = timeline.Frame{Scene: scene.OfSolution(t.problem, found.solution), Speed: t.frame.Speed}
			t.frame.Scene.Queens.Number = found.number
		}
	})
}
