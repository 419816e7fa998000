package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chessdemo/internal/input"
	"chessdemo/internal/judge/spec"
	"chessdemo/internal/testutil/reference"
	"chessdemo/solver"
)

const enoughSteps = 10_000_000

func TestTheFirstTourIsFirstInDictionaryOrder(t *testing.T) {
	for _, sides := range spec.AllSquares(spec.SquareBoard(7)) {
		b := solver.Board{Rows: sides.Row, Cols: sides.Col}
		if b.Rows*b.Cols > 21 {
			continue
		}
		names := []string{"impossible"} // which comes after any capital letter
		for _, from := range spec.AllSquares(b) {
			tours, _ := reference.Tours(b, from, false, enoughSteps)
			for _, tour := range tours {
				name := ""
				for _, s := range tour {
					name += fmt.Sprintf("%c%d", 'A'+s.Col-1, s.Row)
				}
				names = append(names, name)
			}
		}
		want := "Scenario #1:\n" + slices.Min(names) + "\n\n"
		if got := string(solve(t, "poj2488", fmt.Sprint(1, b.Rows, b.Cols)).Output); got != want {
			t.Errorf("%v: got %q, want %q", b, got, want)
		}
		// The tours from A1 come first among the names, in the order in which the window numbers them.
		if number := solve(t, "poj2488", fmt.Sprint(1, b.Rows, b.Cols)).Case(0).Number; names[number] != slices.Min(names) {
			t.Errorf("%v opens at %s", b, names[number])
		}
	}
}

func TestTourAnswersAgreeWithThePlainSolver(t *testing.T) {
	for _, from := range spec.AllSquares(solver.Board{Rows: 5, Cols: 4}) {
		tours, _ := reference.Tours(solver.Board{Rows: 5, Cols: 4}, from, false, enoughSteps)
		if got := solve(t, "oj4123", "1 5 4 "+spec.WritePair(from, 0)).Answer(0); got != strconv.Itoa(len(tours)) {
			t.Errorf("from %v: got %s, want %d", from, got, len(tours))
		}
	}
	for _, from := range spec.AllSquares(spec.SquareBoard(5)) {
		numbers := input.Numbers(string(solve(t, "knight-tour", "5 "+spec.WritePair(from, 1)).Output))
		path := make([]solver.Square, len(numbers))
		for i, number := range numbers {
			path[max(number-1, 0)] = spec.Square(i/5+1, i%5+1)
		}
		exists := (from.Row+from.Col)%2 == 0
		succeeds := solve(t, "oj28050", "5 "+spec.WritePair(from, 0)).Answer(0) == "success"
		if succeeds != exists || exists != (path[0] == from && reference.IsTour(spec.SquareBoard(5), path, false)) {
			t.Errorf("from %v: got %v and %v", from, succeeds, numbers)
		}
	}
}

func TestAnyTourFromTheStartIsRight(t *testing.T) {
	const tour = "1 14 9 20 3/24 19 2 15 10/13 8 25 4 21/18 23 6 11 16/7 12 17 22 5"
	f, _ := Find("knight-tour")
	for _, c := range []struct{ input, output, explanation string }{
		{"5 1 1", tour, ""},
		{"5 1 3", tour, "The number 1 is on (1,1), but the tour must start on (1,3)."},
		{"5 1 1", strings.Replace(tour, "1 14 9", "1 9 14", 1), "The number 9 is on (1,2), which is not a knight's move from the number before it, on (3,2)."},
		{"5 1 1", strings.Replace(tour, "25", "0", 1), "The number 25 is missing from the matrix, so it is not a tour."},
	} {
		if right := check(t, f.Name, c.input, c.output).Verdict == AC; right != (c.explanation == "") {
			t.Errorf("%+v: right is %v", c, right)
		}
		if c.explanation == "" {
			continue
		}
		if got := f.ReadAttempt(solve(t, f.Name, c.input).Case(0), "", lines(c.output)).Explanation.Error(); got != c.explanation {
			t.Errorf("%+v: got %q", c, got)
		}
	}
	if check(t, f.Name, "5 1 1", "-1").Verdict != WA || check(t, f.Name, "5 1 2", "-1").Verdict != AC {
		t.Error("-1 is right only where there is no tour")
	}
}
