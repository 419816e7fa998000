package knight

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"chessdemo/solver"
)

// Path returns the first of the shortest paths to the target, with both its
// ends, or nil if there is none. Paths are ordered by their squares, row first.
func (s Search) Path(ctx context.Context, to solver.Square) ([]solver.Square, error) {
	w, err := s.corridor(ctx, to)
	if err != nil {
		return nil, err
	}
	return w.follow(func(choices []int32) int32 { return choices[0] }), nil
}

// Paths numbers all the shortest paths between two squares without storing
// them. Its methods may be called concurrently.
type Paths struct {
	wave *wave
	ways []*big.Int // for each square of the corridor: the shortest paths from it to the target
}

// Paths counts the shortest paths to the target, on a board of up to
// [MaxPathsSide] a side.
func (s Search) Paths(ctx context.Context, to solver.Square) (*Paths, error) {
	if max(s.Board.Rows, s.Board.Cols) > MaxPathsSide {
		return nil, fmt.Errorf("%w: paths are counted on boards of at most %d a side", solver.ErrTooLarge, MaxPathsSide)
	}
	w, err := s.corridor(ctx, to)
	if err != nil {
		return nil, err
	}
	ways := make([]*big.Int, len(w.distance))
	var buf [len(jumps)]int32
	for n, i := range slices.Backward(w.order) {
		if n%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		ways[i] = new(big.Int)
		if i == w.index(to) {
			ways[i].SetInt64(1)
		}
		for _, next := range w.onward(buf[:0], i) {
			ways[i].Add(ways[i], ways[next])
		}
	}
	return &Paths{w, ways}, nil
}

// Count returns the number of shortest paths: 0 if the target is unreachable,
// and 1 if it is the start.
func (p *Paths) Count() *big.Int {
	if len(p.wave.order) == 0 {
		return new(big.Int)
	}
	return new(big.Int).Set(p.ways[p.wave.order[0]])
}

// At returns the path with the given number, counting from 1 in the order of
// [Search.Path], or nil if there is no such path. Its cost is the path's length.
func (p *Paths) At(number *big.Int) []solver.Square {
	if number.Sign() <= 0 || number.Cmp(p.Count()) > 0 {
		return nil
	}
	left := new(big.Int).Set(number)
	return p.wave.follow(func(choices []int32) int32 {
		for left.Cmp(p.ways[choices[0]]) > 0 {
			left.Sub(left, p.ways[choices[0]])
			choices = choices[1:]
		}
		return choices[0]
	})
}

// corridor searches for the target, then forgets each square that lies on no
// shortest path to it.
func (s Search) corridor(ctx context.Context, to solver.Square) (*wave, error) {
	if err := s.check(0, to); err != nil {
		return nil, err
	}
	w, err := s.spread(ctx, goal{target: to, moves: unlimited})
	if err != nil {
		return nil, err
	}
	var buf [len(jumps)]int32
	for n, i := range slices.Backward(w.order) {
		if n%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if i != w.index(to) && len(w.onward(buf[:0], i)) == 0 {
			w.distance[i] = Unreachable
		}
	}
	w.order = slices.DeleteFunc(w.order, func(i int32) bool { return w.distance[i] == Unreachable })
	return w, nil
}

// onward appends to buf the neighbours of square i that are further from the start.
func (w *wave) onward(buf []int32, i int32) []int32 {
	return w.neighbours(buf, i, w.distance[i]+1)
}

// follow walks a corridor from the start to the target, letting choose pick each move.
func (w *wave) follow(choose func(choices []int32) int32) []solver.Square {
	if len(w.order) == 0 {
		return nil
	}
	i, target := w.order[0], w.order[len(w.order)-1]
	path := []solver.Square{w.From}
	var buf [len(jumps)]int32
	for i != target {
		i = choose(w.onward(buf[:0], i))
		path = append(path, w.square(i))
	}
	return path
}
