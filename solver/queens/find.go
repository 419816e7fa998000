package queens

import (
	"context"
	"math"
	"runtime"
	"slices"

	"chessdemo/solver/queens/internal/completion"
)

// Find returns any one solution, or nil if there is none. On an empty board it
// builds one in linear time, for n up to [MaxFind]. With pins or blocks it searches, for n
// up to [MaxComplete], and above [MaxSearch] on all cores. The same puzzle always gets the same solution.
func (p Puzzle) Find(ctx context.Context) (Solution, error) {
	switch {
	case !p.isEmpty() && p.N > MaxSearch:
		return p.complete(ctx)
	case !p.isEmpty() || p.Unique || p.N < 4:
		return p.Next(ctx, nil)
	}
	if err := p.check(MaxFind); err != nil {
		return nil, err
	}
	return construct(p.N), nil
}

func (p Puzzle) complete(ctx context.Context) (Solution, error) {
	if err := p.check(MaxComplete); err != nil {
		return nil, err
	}
	open := slices.Repeat([]uint64{math.MaxUint64 >> (MaxComplete - p.N)}, p.N)
	for _, block := range p.Blocked {
		open[block.Row-1] &^= 1 << (block.Col - 1)
	}
	for _, pin := range p.Pinned {
		open[pin.Row-1] &= 1 << (pin.Col - 1)
	}
	return completion.Find(ctx, open, min(runtime.GOMAXPROCS(0), runtime.NumCPU()))
}

// construct builds the classic solution for n ≥ 4: the even columns in order,
// then the odd ones. That puts two queens on a diagonal when n mod 6 is 2 or 3,
// which moving the lowest few columns mends.
func construct(n int) Solution {
	s := make(Solution, 0, n)
	everyOther := func(from int) {
		for col := from; col <= n; col += 2 {
			s = append(s, col)
		}
	}
	switch n % 6 {
	case 2:
		everyOther(2)
		s = append(s, 3, 1)
		everyOther(7)
		s = append(s, 5)
	case 3:
		everyOther(4)
		s = append(s, 2)
		everyOther(5)
		s = append(s, 1, 3)
	default:
		everyOther(2)
		everyOther(1)
	}
	return s
}
