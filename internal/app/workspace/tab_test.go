package workspace

import (
	"fmt"
	"math/big"
	"testing"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/testutil/puzzletest"
	"chessdemo/solver"
)

func TestADragIsOneEdit(t *testing.T) {
	r, tab := launchOn(t, "path from=a1 to=h8")
	stroke := r.press(solver.Square{Row: 8, Col: 8})
	stroke.Drag(solver.Square{Row: 7, Col: 7})
	stroke.Drag(solver.Square{Row: 2, Col: 2})
	stroke.Release()
	r.settle()
	r.wantWords(tab.Answer().Headline, "4 moves")

	stroke = tab.PaintBlocks(solver.Square{Row: 2, Col: 1})
	stroke.Drag(solver.Square{Row: 2, Col: 4})
	r.wantProblem("path from=a1 to=b2 block=2,1 block=2,3 block=2,4")
	tab.Undo()
	stroke.Drag(solver.Square{Row: 5, Col: 5}) // the undo has ended it
	r.wantProblem("path from=a1 to=b2")
	tab.Undo()
	r.wantProblem("path from=a1 to=h8")
}

func TestADragOnAZoomedBoardIsFreeToPan(t *testing.T) {
	r, tab := launchOn(t, "path size=200 from=1,1 to=2,1")
	stroke := tab.Press(solver.Square{Row: 4, Col: 4}, func(solver.Square) bool { return false }, true)
	r.wantProblem("path size=200 from=1,1 to=2,1")
	if stroke.Drag != nil {
		t.Error("the drag edits")
	}
	stroke.Release()
	r.wantProblem("path size=200 from=4,4")
}

func TestARefusedEditSaysWhy(t *testing.T) {
	r, tab := launchOn(t, "queens block=2,2")
	r.click(2, 2)
	r.wantProblem("queens block=2,2")
	r.wantWords(tab.Sentence(), "cannot be pinned on a blocked square")
}

func TestPagingIsTheSameForEveryAlgorithm(t *testing.T) {
	for _, algorithm := range puzzletest.Problem("queens").Algorithms() {
		r, tab := launchOn(t, "queens size=6 algorithm="+algorithm.Name)
		for _, c := range []struct {
			command func()
			want    string
		}{
			{func() { tab.Turn(1); tab.Turn(1) }, "3 6 2 5 1 4"},
			{tab.Last, "5 3 1 6 4 2"},
			{func() { tab.Turn(1) }, "5 3 1 6 4 2"},
			{func() { tab.Turn(-1) }, "4 1 5 2 6 3"},
			{func() { tab.GoToSolution(big.NewInt(1)) }, "2 4 6 1 3 5"},
		} {
			c.command()
			r.settle()
			if got := tab.Copy(); got != c.want {
				t.Errorf("%s: got %q, want %q", algorithm.Name, got, c.want)
			}
		}
	}
}

func TestAComparisonGivesTheSuccessRatesOfRandomAlgorithms(t *testing.T) {
	r, tab := launchOn(t, "queens algorithm=hill-climbing restarts=0")
	tally, err := puzzle.RunTrials(t.Context(), tab.Problem(), 100, 1000, 1)
	if err != nil || !tab.SuccessRates().IsZero() {
		t.Fatalf("got %v, and before comparing %q", err, tab.SuccessRates())
	}
	tab.SetActivity(puzzle.Compare)
	r.wantWords(tab.SuccessRates(), "Hill climbing: trying 100 seeds")
	want := fmt.Sprintf("Hill climbing solves it with %d of 100 seeds, placing %d queens on average.", tally.Solved, tally.Work/int64(tally.Solved))
	r.until("only that has a rate", func() bool { return tab.SuccessRates().Error() == want })

	tab.Change(tab.Problem().Resized(3, 3))
	r.until("the rate follows the board", func() bool { return tab.SuccessRates().Error() == "Hill climbing solves it with none of 100 seeds." })
	tab.Change(tab.Problem().Resized(33, 33))
	if !tab.SuccessRates().IsZero() {
		t.Errorf("a board past the limit has %q", tab.SuccessRates())
	}
}

func TestAComparisonTellsWhoLeadsAndWhoIsWrong(t *testing.T) {
	r, tab := launchOn(t, "queens")
	tab.SetActivity(puzzle.Compare)
	tab.GoTo(500)
	r.reach(500)
	r.wantWords(tab.Sentence(), "Fewest first (MRV) has finished, with 75 queens placed. Backtracking is still searching.")
	if at := tab.Snapshot().Position; at.Seek {
		t.Errorf("a problem file would get step %d of the race", at.Step)
	}
	r.until("the chart", func() bool { return tab.Chart() != nil })
	if series := tab.Chart().Series; len(series) != 3 || series[0].Amounts[8-4] != 113 || series[2].Amounts[0] != 256 {
		t.Errorf("the chart has %+v", series)
	}

	r, tab = launchOn(t, "reach moves=3")
	tab.SetActivity(puzzle.Compare)
	r.settle()
	r.wantWords(tab.Frame().Rival.Result.Fault, "misses 40 squares")
	tab.SetRival(0)
	r.settle()
	r.wantWords(tab.Frame().Scene.Result.Fault, "misses 40 squares")
	tab.SetActivity(puzzle.Watch)
	if f := tab.Frame(); f.Rival != nil || tab.Problem().Algorithm().Name != "dfs" {
		t.Errorf("watching %s, the rival is %v", tab.Problem().Algorithm().Name, f.Rival)
	}
}

func TestAnEditDropsTheOldAnswer(t *testing.T) {
	r, tab := launchOn(t, "queens size=22")
	tab.Count()
	tab.Last()
	tab.Change(tab.Problem().Resized(5, 5))
	r.settle()
	r.wantWords(tab.Answer().Headline, "10 solutions")
	if got := tab.Snapshot(); !got.Equal(puzzle.Snapshot{Problem: tab.Problem(), Position: puzzle.Position{Seek: true}}) {
		t.Errorf("it stands at %+v", got.Position)
	}
}

func TestHaltReportsOnlyWorkThatItStops(t *testing.T) {
	r, tab := launchOn(t, "queens size=22")
	tab.Count()
	if !tab.Stop() {
		t.Error("a long count went on")
	}
	tab.Change(tab.Problem().Resized(5, 5))
	if tab.Stop() {
		t.Error("a quick answer took the key that was meant to leave a presentation")
	}
	r.settle()
	r.wantWords(tab.Answer().Headline, "10 solutions")
}
