package puzzles_test

import (
	"math"
	"strings"
	"testing"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/testutil/puzzletest"
)

// rivalOf returns the index of another algorithm for a problem.
func rivalOf(t *testing.T, p puzzle.Problem, name string) int {
	other, err := p.ReadAlgorithm(name)
	if err != nil {
		t.Fatal(err)
	}
	return other.AlgorithmIndex
}

func TestAVerdictPutsAWrongAnswerFirstAndComparesLikeWithLike(t *testing.T) {
	const end = math.MaxInt64
	for _, c := range []struct {
		problem, rival string
		step           int64
		want           string
	}{
		{"path from=1,1 to=8,8", "dfs", 5, "Both algorithms are still searching."},
		{"path from=1,1 to=8,8", "dfs", 121, "Depth-first search gives a wrong answer: 52 moves. Breadth-first search is still searching."},
		{"path from=1,1 to=8,8", "dfs", end, "Depth-first search gives a wrong answer: 52 moves. Breadth-first search gives the right answer: 6 moves."},
		{"path size=5 from=1,1 to=5,5", "dfs", end, "Depth-first search gives a wrong answer: 14 moves. Breadth-first search gives the right answer: 4 moves."},
		{"path from=1,1 to=8,8", "astar", end, "Breadth-first search has finished, with 64 squares visited."},
		// Board 115 takes 115 queens in the last row, and 29, 8 and 2 in the rows above.
		{"queens size=4", "brute-force", end, "Backtracking has finished, with 8 queens placed. Brute force has finished, with 154 queens placed."},
		// Four random boards of 8 queens, and 11 moves.
		{"queens seed=3", "hill-climbing", end, "Hill climbing has finished, with 43 queens placed."},
		{"queens size=3", "min-conflicts", end, "Min-conflicts has stopped without an answer."},
	} {
		p := puzzletest.Problem(c.problem)
		race, err := puzzle.NewRace(t.Context(), p, rivalOf(t, p, c.rival))
		if err != nil {
			t.Fatal(err)
		}
		seek(t, race, c.step)
		if got := race.Verdict().In(i18n.English); !strings.Contains(got, c.want) {
			t.Errorf("%s against %s: got %q, want %q", c.problem, c.rival, got, c.want)
		}
	}
}

func TestThereIsAChartOnlyWhereTheWorkDiffers(t *testing.T) {
	for _, c := range []struct {
		problem, rival string
		want           bool
	}{
		{"path from=1,1 to=8,8", "astar", true},
		{"path from=1,1 to=8,8", "dfs", false},
		{"reach moves=3", "dfs", false},
	} {
		p := puzzletest.Problem(c.problem)
		chart, err := puzzle.WorkChart(t.Context(), p, p.AlgorithmIndex, rivalOf(t, p, c.rival))
		if err != nil || (chart != nil) != c.want {
			t.Errorf("%s against %s: got %v (%v)", c.problem, c.rival, chart, err)
		}
	}
}
