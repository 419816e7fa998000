package judge

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge/spec"
	"chessdemo/internal/testutil/reference"
)

func TestExplanations(t *testing.T) {
	for _, c := range []struct{ format, input, output, want string }{
		{"knight-distance", "1/1 1 3 2", "3", "One move leads to (3,2): (1,1), (3,2)."},
		{"poj1915", "2/8 0 0 0 0/8 0 0 2 4", "0/4", "A shortest path to (2,4) has 2 moves: (0,0), (1,2), (2,4)."},
		{"poj1915", "1/8 5 5 5 5", "2", "The knight starts on (5,5), so it needs no moves to get there."},
		{"poj1915", "1/99 0 0 20 40", "2", "A shortest path to (20,40) has 20 moves: (0,0), (1,2), (2,4), (3,6), (4,8), (5,10), …, (18,36), (19,38), (20,40)."},
		{"uva439", "a1 c5", "To get from a1 to c5 takes 4 knight moves.", "A shortest path to c5 has 2 moves: a1, b3, c5."},
		{"uva439", "a1 c5", "To get from a1 to c5 takes 2 moves.", ""},
		{"knightjump", "4/..../..#./..../...K", "4", "A shortest path to (1,1) has 2 moves: (4,4), (3,2), (1,1)."},
		{"knightjump", "3/.../.K./...", "0", "No path leads from (2,2) to (1,1)."},
		{"p1443", "3 3 1 1", "0 3 2/3 -1 1/4 1 5", "A shortest path to (3,1) has 2 moves: (1,1), (2,3), (3,1)."},
		{"cses3218", "1/3 5", "4", "A shortest path to (1,1) has 2 moves: (3,5), (2,3), (1,1)."},
		{"cses3217", "4", "0 3 2 5/3 4 9 2/2 1 4 3/5 2 3 2", "One move leads to (2,3): (1,1), (2,3)."},
		{"leetcode1197", "-4 2", "4", "A shortest path to (-4,2) has 2 moves: (0,0), (-2,1), (-4,2)."},
		{"acwing843", "4", "Q.../.Q../..Q./...Q//" + fourQueens, "This board is not a solution: Q... / .Q.. / ..Q. / ...Q"},
		{"acwing843", "4", "..Q./Q.../...Q/.Q..//" + fourQueens, "This solution is given twice: ..Q. / Q... / ...Q / .Q.."},
		{"acwing843", "4", "..Q./Q.../...Q/.Q..", "This solution is missing: .Q.. / ...Q / Q... / ..Q."},
		{"uva167", "1/" + onePrize, "8", "Row by row, the best queens stand in columns 2 4 6 8 3 1 7 5. They score 50 + 1 + 1 + 1 + 1 + 1 + 1 + 1 = 57."},
		{"uva11085", "2 4 6 8 3 1 7 7", "Case 1: 2", "A nearest solution is 2 4 6 8 3 1 7 5, which moves the queen of column 8."},
		{"uva11085", "2 4 6 8 3 1 7 5", "Case 1: 2", "These queens are a solution already, so none has to move."},
		{"uva11085", "2 4 6 8 3 1 7 7", "Case #1: 1", ""},
		{"cses3218", "1/1000000000 5", "4", ""},
		{"poj1915", "1/8 0 0 1 2", "Answer: 1", ""},
		{"poj1915", "1/8 0 0 1 2", "1", ""},
	} {
		got := check(t, c.format, c.input, c.output).Explanation().In(i18n.English)
		if got != c.want {
			t.Errorf("%s, %s: got %q, want %q", c.format, c.input, got, c.want)
		}
	}
}

// drawn returns the board that the window shows for the first case of a report.
func drawn(t *testing.T, report *Report) scene.Scene {
	t.Helper()
	f, a := report.Batch().Format, report.Attempt(0)
	run, err := puzzle.OpenAt(t.Context(), f.Snapshot(a.Case), puzzle.WorkOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return f.Puzzle.Overlay(a, run.Scene()).Over(run.Scene())
}

func TestTheRouteThatIsToldIsShortestAndIsDrawn(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		f, _ := Find(rapid.SampledFrom([]string{"poj1915", "p1443"}).Draw(r, "format"))
		side := rapid.IntRange(4, 8).Draw(r, "side")
		c := spec.Case{Board: spec.SquareBoard(side), From: reference.Square(side, side).Draw(r, "from"), To: reference.Square(side, side).Draw(r, "to")}
		report := check(t, f.Name, f.Write([]spec.Case{c}), "99")
		a := report.Attempt(0)
		want := reference.Paths(c.Board, false, c.From, a.Cells[0].Square)[0]
		isRoute := func(line scene.Line) bool { return line.Kind == scene.Route && slices.Equal(line.Squares, want) }
		if !slices.Equal(a.RightPath, want) || (len(want) > 1 && !slices.ContainsFunc(drawn(t, report).Lines, isRoute)) {
			r.Fatalf("told %v and drew %v, want %v", a.RightPath, drawn(t, report).Lines, want)
		}
	})
}

func TestValuesAndMovesAreDrawn(t *testing.T) {
	cells := make([]scene.Cell, 2)
	valued := drawn(t, check(t, "uva167", "1/"+onePrize, "8"))
	valued.Shade(spec.Square(1, 2), cells)
	if cells[0].Level != 50 || cells[1].Level != 1 || valued.Pieces[0].Square != spec.Square(1, 2) {
		t.Errorf("uva167: got %v under %v", cells, valued.Pieces)
	}
	moved := drawn(t, check(t, "uva11085", "2 4 6 8 3 1 7 7", "Case 1: 2"))
	arrow := moved.Lines[len(moved.Lines)-1].Squares
	isAtArrow := func(p scene.Piece) bool { return p.Square == arrow[1] }
	if arrow[0] != spec.Square(7, 8) || arrow[1] != spec.Square(5, 8) || !slices.ContainsFunc(moved.Pieces, isAtArrow) {
		t.Errorf("uva11085: got %v among %v", arrow, moved.Pieces)
	}
}
