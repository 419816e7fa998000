package queens

import (
	"context"
	"iter"
	"math"
	"math/bits"
	"slices"

	"chessdemo/solver/queens/internal/completion"
)

// Solutions yields in order the solutions that come after the given one, or all
// of them if it is nil. Each is a new slice. An error ends the sequence.
func (p Puzzle) Solutions(ctx context.Context, after Solution) iter.Seq2[Solution, error] {
	return p.list(ctx, after, false)
}

// Next returns the solution after s, or the first if s is nil. It returns nil
// if there is none, and counts nothing on the way.
func (p Puzzle) Next(ctx context.Context, s Solution) (Solution, error) {
	return first(p.list(ctx, s, false))
}

// Previous returns the solution before s, or the last if s is nil. It returns
// nil if there is none, and counts nothing on the way.
func (p Puzzle) Previous(ctx context.Context, s Solution) (Solution, error) {
	return first(p.list(ctx, s, true))
}

func first(solutions iter.Seq2[Solution, error]) (Solution, error) {
	for s, err := range solutions {
		return s, err
	}
	return nil, nil
}

func (p Puzzle) list(ctx context.Context, start Solution, backward bool) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		err := p.check(MaxSearch)
		if err == nil && start != nil {
			err = p.checkShape(start)
		}
		if err == nil {
			e := enumerator{grid: p.grid(), start: start, backward: backward, unique: p.Unique}
			err = e.run(ctx, func(s Solution) bool {
				return (p.Unique && !s.IsCanonical()) || yield(slices.Clone(s), nil)
			})
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// lookAheadRows is the number of empty rows above which it pays to ask whether
// they can be completed before filling them in order.
const lookAheadRows = 12

// An enumerator visits, in order, the solutions of a grid.
type enumerator struct {
	grid     grid
	start    Solution // if set, start just past this
	backward bool
	unique   bool // leave out some solutions that are not canonical

	cancel cancelCheck
	queens Solution
	visit  func(Solution) bool
}

// run calls visit, with a slice that it reuses, until visit returns false.
func (e enumerator) run(ctx context.Context, visit func(Solution) bool) error {
	e.cancel = cancelCheck{ctx: ctx}
	e.queens = make(Solution, e.grid.n)
	e.visit = visit
	if ctx.Err() == nil && !e.fill(0, &e.grid, 0, 0, 0, e.start != nil) && !e.cancel.ended {
		return nil // visit has had enough
	}
	return ctx.Err()
}

// fill tries each column of a row, and reports whether to go on. The three
// masks hold the row's columns that the queens above attack; atBound tells
// whether those queens all match e.start.
func (e *enumerator) fill(row int, g *grid, cols, left, right uint32, atBound bool) bool {
	if row == e.grid.n {
		return atBound || e.visit(e.queens)
	}
	if g.n-row > lookAheadRows {
		rest := g.under(e.queens[:row])
		if !completion.Possible(e.cancel.ctx, rest.rows(), row, (1<<g.n-1)&^cols, math.MaxInt64) {
			e.cancel.ended = e.cancel.ctx.Err() != nil
			return !e.cancel.ended
		}
	}
	choices := g.open[row] &^ (cols | left | right)
	for choices != 0 && !e.cancel.stopped() {
		col, direction := bits.TrailingZeros32(choices), 1
		if e.backward {
			col, direction = bits.Len32(choices)-1, -1
		}
		queen := uint32(1) << col
		choices &^= queen
		ahead := 1 // how far this queen is past the bound
		if atBound {
			ahead = (col + 1 - e.start[row]) * direction
		}
		if ahead < 0 {
			continue
		}
		below := g
		if e.unique && row == 0 {
			below = g.forCanonical(col)
		}
		e.queens[row] = col + 1
		if !e.fill(row+1, below, cols|queen, (left|queen)<<1, (right|queen)>>1, ahead == 0) {
			return false
		}
	}
	return !e.cancel.ended
}
