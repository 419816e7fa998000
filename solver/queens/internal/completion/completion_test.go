package completion

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"chessdemo/internal/testutil/reference"
	"chessdemo/solver"
)

// drawTight draws a board with a blocked corner of nearly a quarter, which leaves
// the queens little room or none, and some scattered blocks.
func drawTight(t *rapid.T, minN, maxN int) (open []uint64, blocked []solver.Square) {
	n := rapid.IntRange(minN, maxN).Draw(t, "n")
	blocked = rapid.SliceOfN(reference.Square(n, n), 0, n).Draw(t, "blocks")
	side := rapid.IntRange(n/2-2, n/2)
	rows, cols := side.Draw(t, "rows"), side.Draw(t, "cols")
	for i := range rows * cols {
		blocked = append(blocked, solver.Square{Row: 1 + i/cols, Col: 1 + i%cols})
	}
	open = slices.Repeat([]uint64{1<<n - 1}, n)
	for _, block := range blocked {
		open[block.Row-1] &^= 1 << (block.Col - 1)
	}
	return open, blocked
}

func TestPruningClosesNoSquareOfASolution(t *testing.T) {
	closed := 0
	rapid.Check(t, func(t *rapid.T) {
		open, blocked := drawTight(t, 4, 9)
		solutions, rows, weights := reference.Queens(len(open), nil, blocked), emptyRows(open, 0), newScaling()
		if len(solutions) == 0 {
			return
		}
		for range 16 {
			weights.prune(rows)
		}
		for row, before := range open {
			closed += bits.OnesCount64(before &^ rows[row].open)
			for _, s := range solutions {
				if rows[row].open>>(s[row]-1)&1 == 0 {
					t.Fatalf("row %d of %v was closed", row+1, s)
				}
			}
		}
	})
	if closed == 0 {
		t.Error("nothing was pruned")
	}
}

func TestFindGivesOneOfTheReferencesSolutions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		open, blocked := drawTight(t, 4, 9)
		all := reference.Queens(len(open), nil, blocked)
		got, err := Find(t.Context(), open, 1)
		if err != nil || (got != nil || len(all) > 0) && !slices.ContainsFunc(all, func(s []int) bool { return slices.Equal(s, got) }) {
			t.Fatalf("got %v, %v, want one of %v", got, err, all)
		}
	})
}

// sparse returns a board with about seven open squares in each row, where solutions are rare or there are none.
func sparse(n int, seed uint64) []uint64 {
	rng := rand.New(rand.NewPCG(seed, 0))
	open := make([]uint64, n)
	for range 7*n + n/2 {
		open[rng.IntN(n)] |= 1 << rng.IntN(n)
	}
	return open
}

func TestThreadsAndThePlainSearchAgree(t *testing.T) {
	const n, boards = 42, 12
	solved := 0
	for seed := range uint64(boards) {
		open := sparse(n, seed)
		want, _ := newSearch(t.Context(), n, math.MaxInt64, new(atomic.Int32)).bounded(emptyRows(open, 0), 1<<n-1, math.MaxInt64/2)
		alone, _ := Find(t.Context(), open, 1)
		together, _ := Find(t.Context(), open, 4)
		if (alone != nil) != want || !slices.Equal(alone, together) {
			t.Fatalf("seed %d: got %v on one thread and %v on four, and the plain search says %t", seed, alone, together, want)
		}
		for row, col := range alone {
			for above, other := range alone[:row] {
				if col == other || max(col-other, other-col) == row-above || open[row]>>(col-1)&1 == 0 {
					t.Fatalf("seed %d: %v is no solution", seed, alone)
				}
			}
		}
		if want {
			solved++
		}
	}
	if solved == 0 || solved == boards {
		t.Errorf("%d of the boards have a solution", solved)
	}
}

func TestFindCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got, err := Find(ctx, sparse(maxSide, 1), 2); got != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", got, err)
	}
}

// Running out of budget must never pass for a proof that there is no solution.
func TestImpatienceProvesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(4, 32).Draw(t, "n")
		all := uint32(uint64(1)<<n - 1)
		if !Possible(t.Context(), slices.Repeat([]uint32{all}, n), 0, all, rapid.Int64Range(0, 40).Draw(t, "patience")) {
			t.Fatal("the empty board was refuted")
		}
	})
}
