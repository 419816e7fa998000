package gui

import (
	"context"
	"math/big"
	"time"

	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/problem"
	"chessdemo/internal/text"
	"chessdemo/solver"
	"chessdemo/solver/queens"
)

// A count starts by itself if it has at most autoRows rows to fill, and is given
// up after autoTime.
const (
	autoRows = 15
	autoTime = 3 * time.Second
)

// A census is what is known of how many solutions there are.
type census struct {
	counted         bool
	total, distinct int64 // distinct only on a board without pins or blocks
}

// A queensTab searches for, counts and pages through the solutions.
type queensTab struct {
	puzzle
	solveNow *widget.Button
	answer   *widget.Label
	detail   *widget.Label
	countNow *widget.Button
	pager    *pager

	census     census
	counting   *task
	afterCount func() // what is waiting for the count, if anything

	index  *queens.Index
	paging *task
	ahead  int // how many solutions on (or back) the paging under way goes
}

func newQueensTab(w *window) *queensTab {
	t := &queensTab{answer: headline(), detail: paragraph()}
	t.puzzle = puzzle{w: w, tab: t}
	t.solveNow = t.solveButton()
	t.counting, t.paging = newTask(w, func() { t.halt() }), newTask(w, t.stopPaging)
	t.countNow = w.button(text.New("answer.count"), func() {
		t.count(0)
		w.focusBoard()
		w.refresh()
	})
	t.pager = newPager(w, text.New("pager.solution"), t.page, t.goTo)
	t.arrange(
		t.sizeControls(),
		t.solveNow,
		tight(t.answer, t.detail, t.countNow, t.counting.content),
		t.pager.content, t.paging.content,
	)
	return t
}

func (t *queensTab) changed() {
	t.census, t.index = census{}, nil
	if t.countable() && t.problem.Rows-len(t.problem.Pinned) <= autoRows {
		t.count(autoTime)
	}
}

func (t *queensTab) countable() bool { return t.problem.Rows <= queens.MaxCount || !t.problem.Plain() }

// count counts the solutions, giving up after a time unless that is 0.
func (t *queensTab) count(patience time.Duration) {
	p := t.problem
	t.counting.start(text.New("task.counting"), func(ctx context.Context, report func(float64)) func() {
		if patience > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, patience)
			defer cancel()
		}
		var c census
		var err error
		if c.total, err = p.Puzzle().Count(ctx, queens.Options{Progress: report}); err == nil && p.Plain() {
			c.distinct, err = queens.Classes(ctx, p.Rows, c.total)
		}
		c.counted = err == nil
		return func() {
			waiting := t.afterCount
			if t.census, t.afterCount = c, nil; waiting != nil {
				waiting()
			}
		}
	})
}

func (t *queensTab) halt() bool {
	busy := t.counting.busy() || t.paging.busy()
	t.counting.stop()
	t.stopPaging()
	return busy
}

// total returns the number of pages, or nil if it is not known.
func (t *queensTab) total() *big.Int {
	if !t.census.counted {
		return nil
	}
	return big.NewInt(t.census.total)
}

func (t *queensTab) refresh() {
	q, c := t.frame.Scene.Queens, t.census
	solve := text.New("run.solve")
	if q.Solution() != nil && !t.problem.Constructed() {
		solve = text.New("run.searchOn")
	}
	if said := t.w.say(solve); said != t.solveNow.Text {
		t.solveNow.SetText(said)
	}
	setEnabled(t.solveNow, !t.problem.Constructed())

	answer, detail := t.verdict()
	t.w.writeOrHide(t.answer, answer)
	t.w.writeOrHide(t.detail, detail)
	setVisible(t.countNow, !c.counted && !t.counting.busy() && t.countable())
	t.counting.refresh()
	t.paging.refresh()

	at := pages{total: t.total(), between: q.Solution() == nil, endless: !t.countable()}
	if q.Number > 0 {
		at.number = big.NewInt(q.Number)
	}
	setVisible(t.pager.content, !t.problem.Constructed() && (!c.counted || c.total > 0))
	t.pager.refresh(at)
}

// verdict says how many solutions there are, or why that is not known.
func (t *queensTab) verdict() (answer, detail text.Message) {
	switch c := t.census; {
	case t.problem.Constructed():
		return text.New("answer.oneSolution"), text.New("answer.constructed").Int("Limit", queens.MaxSearch)
	case !t.countable():
		return text.Message{}, text.New("answer.uncountable").Int("Limit", queens.MaxCount)
	case t.afterCount != nil:
		return text.Verbatim("…"), text.New("answer.lastWaits")
	case t.counting.busy():
		return text.Verbatim("…"), text.Message{}
	case !c.counted:
		return text.Message{}, text.Message{}
	case c.total == 0:
		return text.New("answer.noSolution"), text.New("answer.noWay").Int("N", t.problem.Rows)
	default:
		return text.New("answer.solutions").Str("Count", text.Brief(big.NewInt(c.total))),
			text.New("answer.distinct").Str("Count", text.Brief(big.NewInt(c.distinct)))
	}
}

func (t *queensTab) press(solver.Square) gesture { return gesture{} }

// solve goes on with the search, or starts it afresh when it is over.
func (t *queensTab) solve() {
	t.stopPaging()
	if t.frame.Scene.Queens.Step.Kind == queens.Done && t.origin.Number != nil {
		t.open(problem.Place{}, t.speed)
	}
	t.player.Resume()
}

func (t *queensTab) result() string { return t.frame.Scene.Queens.Solution().String() }
