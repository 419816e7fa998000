package problem

import (
	"math/big"
	"os"
	"reflect"
	"strings"
	"testing"

	"chessdemo/internal/input"
	"chessdemo/solver"
	"chessdemo/solver/knight"
)

func at(row, col int) solver.Square { return solver.Square{Row: row, Col: col} }

// samples holds what each file in testdata means. A released version's files stay here for good.
var samples = map[string]Saved{
	"v1-queens.json": {
		Problem{Board: solver.Board{Rows: 8, Cols: 8, Blocked: []solver.Square{at(4, 4)}}, Pinned: []solver.Square{at(1, 1)}},
		Place{Number: big.NewInt(2), Solution: []int{1, 6, 8, 3, 7, 4, 2, 5}, Step: 12, Seek: true},
	},
	"v1-path.json": {
		Problem{
			Mode: Path, Board: solver.Board{Rows: 6, Cols: 9, Blocked: []solver.Square{at(1, 2), at(3, 3)}},
			From: at(1, 1), To: at(6, 9), Piece: knight.Horse,
		},
		Place{Number: big.NewInt(2), Step: 7, Seek: true},
	},
	"v1-reach.json": {Problem: Problem{Mode: Reach, Board: SquareBoard(15), From: at(8, 8)}},
}

func sample(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func same(a, b Saved) bool { return a.Problem.Equal(b.Problem) && reflect.DeepEqual(a.Place, b.Place) }

// checkRoundTrip wants a problem to come back from its file as it went in.
func checkRoundTrip(t *testing.T, want Saved) {
	data, err := want.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Parse(string(data)); err != nil || !same(got, want) {
		t.Fatalf("%s came back as %+v, %v", data, got, err)
	}
}

func TestSamplesOpen(t *testing.T) {
	for name, want := range samples {
		if got, err := ReadFile(t.Context(), "testdata/"+name); err != nil || !same(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
		checkRoundTrip(t, want)
	}
	for _, example := range Examples() {
		checkRoundTrip(t, Saved{Problem: example.Problem})
	}
}

func TestDamagedFilesNameTheCause(t *testing.T) {
	good := sample(t, "v1-path.json")
	changed := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	for content, want := range map[string]string{
		"":                                      "empty",
		good[:90]:                               "cut short",
		good + "}":                              "line 16: this is not valid JSON",
		"[1]":                                   "not valid JSON",
		`{"a": 1}`:                              "not a file of the kind",
		changed(`"version": 1`, `"version": 2`): "has version 2",
		changed(`"version": 1,`, ``):            "does not give its version",
		changed(`"6x9"`, `6`):                   `line 5: "size" has a value`,
		changed(`"6x9"`, `"1001"`):              "size: expected a board size from 1 to 1000",
		changed(`"6,9"`, `"7,9"`):               "to: expected a row from 1 to 6",
		changed(`"3,3"`, `"1,1"`):               "the start cannot be on a blocked square",
		changed(`"block"`, `"blocks"`):          `the key "blocks" is unknown`,
		changed(`"block"`, `"pin"`):             `pin: does not apply to the mode "path"`,
		changed(`"path"`, `"tour"`):             "mode: expected one of queens, path, reach",
		changed(`"step": 7`, `"step": -7`):      `"step" has a value`,
		changed(`"2"`, `"0"`):                   "number: expected",
	} {
		if _, err := Parse(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", content, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for name := range samples {
		f.Add([]byte(sample(f, name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		content, err := input.Decode(data)
		if err != nil {
			return
		}
		saved, err := Parse(content)
		if err != nil {
			return
		}
		if err := saved.Problem.Board.Check(saved.Problem.Pinned...); err != nil {
			t.Fatalf("accepted a problem that the solvers refuse: %v", err)
		}
		checkRoundTrip(t, saved)
	})
}
