package queens_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/testutil/puzzletest"
	"chessdemo/solver"
)

var localSearches = []string{"min-conflicts", "hill-climbing", "annealing", "genetic"}

// attackingPairs counts them the slow and obvious way.
func attackingPairs(cols []int) (pairs int) {
	for i := range cols {
		for j := range i {
			if cols[i] == cols[j] || cols[i]-cols[j] == i-j || cols[i]-cols[j] == j-i {
				pairs++
			}
		}
	}
	return pairs
}

func cellAt(s scene.Scene, square solver.Square) scene.Cell {
	cells := make([]scene.Cell, 1)
	s.Shade(square, cells)
	return cells[0]
}

// eachStep calls check with the name of each of a run's first steps, and the scenes before and after it.
func eachStep(t rapid.TB, p puzzle.Problem, limit int64, check func(event string, before, after scene.Scene)) {
	run := puzzletest.Open(t, p)
	before := run.Scene()
	for !run.AtEnd() && run.Step() < limit {
		run.Advance(1)
		after := run.Scene()
		check(run.Event().Name, before, after)
		before = after
	}
}

func TestALocalSearchFindsASolutionOrClaimsNothing(t *testing.T) {
	for _, algorithm := range localSearches {
		t.Run(algorithm, rapid.MakeCheck(func(t *rapid.T) {
			p := puzzletest.Draw(t, puzzletest.Problem("queens algorithm="+algorithm), 7)
			s := atResult(t, p).Scene()
			right := slices.ContainsFunc(solutions(p), func(cols []int) bool { return slices.Equal(cols, columns(s)) })
			if s.Solved != right || s.Solved == (s.Result.Printed == scene.Unknown) {
				t.Fatalf("it ends with %v and %+v", columns(s), s.Result)
			}
			if algorithm == "min-conflicts" && !s.Solved && p.Plain() && solutions(p) != nil {
				t.Fatal("it gave up on an empty board")
			}
		}))
	}
}

func TestALocalSearchKeepsToPinsAndBlocksAndPlotsItsPairs(t *testing.T) {
	for _, algorithm := range localSearches {
		p := puzzletest.Problem("queens pin=3,3 block=1,1 block=1,2 block=8,5 population=5 algorithm=" + algorithm)
		var want []float64
		eachStep(t, p, 200, func(event string, _, s scene.Scene) {
			s.Pieces = slices.DeleteFunc(s.Pieces, func(piece scene.Piece) bool { return piece.Transition == scene.Ghost })
			blocked := slices.ContainsFunc(s.Pieces, func(piece scene.Piece) bool { return puzzle.Has(p.Blocked, piece.Square) })
			if len(s.Pieces) != 8 || columns(s)[2] != 3 || blocked {
				t.Fatalf("%s: after %s the queens are %v", algorithm, event, s.Pieces)
			}
			want = append(want, float64(attackingPairs(columns(s))))
			series := panel(t, s, "curve").Chart.Series
			if !slices.Equal(series[0].Amounts, want) || series[1].Amounts[len(want)-1] != slices.Min(want) {
				t.Fatalf("%s: the curves are %v, want %v", algorithm, series, want)
			}
		})
	}
}

func TestTheDefaultsSolveEightQueensNineTimesInTen(t *testing.T) {
	const seeds = 30
	for _, algorithm := range localSearches {
		tally, err := puzzle.RunTrials(t.Context(), puzzletest.Problem("queens algorithm="+algorithm), seeds, math.MaxInt64, 2)
		if err != nil || tally.Solved < seeds*9/10 {
			t.Errorf("%s: got %+v, %v", algorithm, tally, err)
		}
	}
}

// The figures are those of Russell and Norvig's textbook.
func TestHillClimbingHasTheTextbooksRates(t *testing.T) {
	climb := func(seeds int, settings string) (percent, movesIfSolved, movesIfStuck float64) {
		p := puzzletest.Problem("queens algorithm=hill-climbing restarts=0 " + settings)
		runs, moves := map[bool]float64{}, map[bool]float64{}
		for seed := range seeds {
			s := atResult(t, p.WithNumber(puzzle.Seed, seed)).Scene()
			runs[s.Solved]++
			moves[s.Solved] += float64(counters(s)[1])
		}
		return 100 * runs[true] / float64(seeds), moves[true] / runs[true], moves[false] / runs[false]
	}
	if percent, solved, stuck := climb(2000, ""); math.Abs(percent-14) > 2 || math.Round(solved) != 4 || math.Round(stuck) != 3 {
		t.Errorf("it solves %.1f%% in %.1f moves, and sticks after %.1f", percent, solved, stuck)
	}
	if percent, _, _ := climb(500, "sideways=100"); math.Abs(percent-94) > 2 {
		t.Errorf("with sideways moves it solves %.1f%%", percent)
	}
}

func TestHillClimbingShowsEveryCostAndMakesACheapestMove(t *testing.T) {
	moves := 0
	eachStep(t, puzzletest.Problem("queens algorithm=hill-climbing sideways=3"), 100, func(event string, before, after scene.Scene) {
		if event != "move" {
			return
		}
		moves++
		cheapest := math.MaxInt
		for _, square := range puzzletest.Squares(before.Board) {
			cols := columns(before)
			if cols[square.Row-1] == square.Col {
				continue
			}
			cols[square.Row-1] = square.Col
			cheapest = min(cheapest, attackingPairs(cols))
			if got := cellAt(before, square); got.Fill != scene.Scored || int(got.Level) != attackingPairs(cols) {
				t.Fatalf("%v shows %+v, want %d", square, got, attackingPairs(cols))
			}
		}
		if got := attackingPairs(columns(after)); got != cheapest {
			t.Fatalf("the move leaves %d pairs, want %d", got, cheapest)
		}
	})
	if moves == 0 {
		t.Error("it made no move")
	}
}

func TestAnnealingTakesWorseMovesOnlyWhileItIsWarm(t *testing.T) {
	worseMoves := func(settings string) (count int) {
		eachStep(t, puzzletest.Problem("queens algorithm=annealing "+settings), 400, func(event string, before, after scene.Scene) {
			if event == "worsen" {
				count++
				if counters(after)[0] <= counters(before)[0] || after.Marks[0].Label == "" {
					t.Errorf("a worse move goes from %v to %v, marked %v", counters(before), counters(after), after.Marks)
				}
			}
		})
		return count
	}
	hot, cooled, cold := worseMoves("temperature=10"), worseMoves("temperature=10 cooling=0.9"), worseMoves("temperature=0.05")
	if hot <= 2*cooled || cooled == 0 || cold != 0 {
		t.Errorf("it takes %d worse moves when hot, %d when cooled fast and %d when cold", hot, cooled, cold)
	}
}

func TestAChildJoinsItsParentsAtTheCut(t *testing.T) {
	for mutation, wantMutations := range map[string]int{"0": 0, "1": 10} {
		events := map[string]int{}
		eachStep(t, puzzletest.Problem("queens algorithm=genetic population=10 mutation="+mutation), 40, func(event string, _, s scene.Scene) {
			if events["generation"] == 0 {
				events[event]++
			}
			if event != "cross" {
				return
			}
			family := panel(t, s, "parents").Boards
			want := slices.Concat(columns(family[0])[:s.Cut], columns(family[1])[s.Cut:])
			above, below := cellAt(s, solver.Square{Row: s.Cut, Col: 1}), cellAt(s, solver.Square{Row: s.Cut + 1, Col: 1})
			if !slices.Equal(columns(s), want) || !slices.Equal(columns(family[2]), want) || above.Fill != scene.FromFirst || below.Fill != scene.FromSecond {
				t.Fatalf("the child is %v, want %v cut after row %d", columns(s), want, s.Cut)
			}
		})
		if events["cross"] != 10 || events["mutate"] != wantMutations {
			t.Errorf("with mutation %s the first generation has %v", mutation, events)
		}
	}
}

func TestAHopelessSearchStopsAtItsLimit(t *testing.T) {
	for _, settings := range []string{"hill-climbing restarts=1000 sideways=1000", "annealing cooling=0.9999", "genetic population=1000"} {
		run := atResult(t, puzzletest.Problem("queens size=3 algorithm="+settings))
		s := run.Scene()
		if run.Step() > 2705 || !strings.Contains(s.Sentence.Error(), "limit of 2,700 steps") || len(panel(t, s, "curve").Chart.Series[0].Amounts) > 200 {
			t.Errorf("%s ends at step %d with %q", settings, run.Step(), s.Sentence)
		}
	}
}

func TestABoardPastTheLimitHasNoSteps(t *testing.T) {
	for algorithm, limit := range map[string]int{"brute-force": 10, "hill-climbing": 32, "annealing": 32, "genetic": 32} {
		p := puzzletest.Problem("queens algorithm=" + algorithm)
		run := puzzletest.Open(t, p.Resized(limit+1, limit+1))
		if !run.AtEnd() || !strings.Contains(run.Scene().Sentence.Error(), "takes boards up to size") || p.Resized(limit, limit).CheckLimit() != nil {
			t.Errorf("%s says %q", algorithm, run.Scene().Sentence)
		}
	}
}

func TestTrialsAddUpTheRunsOfTheirSeeds(t *testing.T) {
	p := puzzletest.Problem("queens algorithm=hill-climbing restarts=3")
	want := puzzle.Tally{Trials: 20}
	for i := range want.Trials {
		seed := i - 10
		if seed < 0 {
			seed = puzzle.Seed.Max + (seed + 1)
		}
		if run := atResult(t, p.WithNumber(puzzle.Seed, seed)); run.Scene().Solved {
			want.Solved++
			want.Steps += run.Step()
			want.Work += run.Scene().Result.Work.Amount
		}
	}
	got, err := puzzle.RunTrials(t.Context(), p.WithNumber(puzzle.Seed, puzzle.Seed.Max-9), want.Trials, math.MaxInt64, 3)
	if err != nil || got != want || got.Solved%got.Trials == 0 {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
}

func TestTrialsCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, algorithm := range localSearches {
		p := puzzletest.Problem("queens algorithm=" + algorithm)
		if _, err := puzzle.RunTrials(ctx, p, math.MaxInt32, math.MaxInt64, 2); !errors.Is(err, context.Canceled) {
			t.Errorf("%s gave %v", algorithm, err)
		}
	}
}
