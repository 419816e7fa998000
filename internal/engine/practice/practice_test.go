package practice

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/testutil/puzzletest"
	"chessdemo/solver"
)

func open(t rapid.TB, p puzzle.Problem, step int64) *Session {
	s, err := Open(context.Background(), p, step)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func forEachAlgorithm(t *testing.T, maxSide int, property func(*rapid.T, puzzle.Problem)) {
	for name, like := range puzzletest.EachAlgorithm {
		if like.Algorithm().Practisable {
			t.Run(name, rapid.MakeCheck(func(t *rapid.T) { property(t, puzzletest.Draw(t, like, maxSide)) }))
		}
	}
}

// hinted asks for a hint, and reads it off the board.
func hinted(s *Session) solver.Square {
	s.Hint()
	marks := s.Scene().Marks
	return marks[len(marks)-1].Square
}

// mostMoves is how far these tests follow a run, which may go on for years.
const mostMoves = 2000

type move struct {
	step   int64
	square solver.Square
}

// moves lists what an algorithm puts on the board and takes off it, up to its
// result, apart from the squares that it starts with.
func moves(run puzzle.Run) []move {
	var all []move
	for len(all) < mostMoves && !run.Advance(1) {
		event := run.Event()
		given := (event.Name == "push" || event.Name == "enter") && run.Scene().Parent(event.Square) == solver.Square{}
		if slices.Contains([]string{"place", "erase", "push", "pop", "enter", "return", "move", "back"}, event.Name) && !given {
			all = append(all, move{run.Step(), event.Square})
		}
	}
	return all
}

func TestFollowingTheHintsGivesTheAlgorithmsRun(t *testing.T) {
	forEachAlgorithm(t, 6, func(t *rapid.T, p puzzle.Problem) {
		run, s := puzzletest.Open(t, p), open(t, p, 0)
		want := moves(run)
		if len(want) == mostMoves {
			return
		}
		for i, m := range want {
			if s.Over() || hinted(s) != m.square {
				t.Fatalf("move %d is not hinted as %v", i, m)
			}
			s.Click(hinted(s))
			if s.Step() != m.step && i < len(want)-1 {
				t.Fatalf("move %d leads to step %d, want %v", i, s.Step(), m)
			}
		}
		if !s.Over() || s.Step() != run.Step() || s.Scene().Result.Printed != run.Scene().Result.Printed || s.Score != (Score{Hints: int64(len(want))}) {
			t.Fatalf("it ends at step %d with %+v, want step %d", s.Step(), s.Score, run.Step())
		}
	})
}

func TestAWrongClickIsExplainedAndChangesNothing(t *testing.T) {
	forEachAlgorithm(t, 5, func(t *rapid.T, p puzzle.Problem) {
		all, s := moves(puzzletest.Open(t, p)), open(t, p, 0)
		if len(all) == 0 {
			return
		}
		made := rapid.IntRange(0, len(all)-1).Draw(t, "moves")
		for _, m := range all[:made] {
			s.Click(m.square)
		}
		before, step := s.Scene(), s.Step()
		if before.Result != nil || before.Copy != nil || slices.ContainsFunc(before.Views, func(v scene.View) bool { return v.LooksAhead }) {
			t.Fatalf("the scene gives the end away: %+v", before)
		}
		wrong := slices.DeleteFunc(puzzletest.Squares(p.Board), func(square solver.Square) bool {
			return square == all[made].square || s.next.Instead != nil && s.next.Instead(square) != nil
		})
		for i, square := range wrong {
			s.Click(square)
			s.Click(square) // a double click is one slip
			got := s.Scene()
			marked := slices.Contains(got.Marks, scene.Mark{Kind: scene.Refused, Square: square})
			if !marked || s.Step() != step || s.Slips != int64(i+1) || len(got.Pieces) != len(before.Pieces) {
				t.Fatalf("%v leads to step %d with %+v and %v", square, s.Step(), s.Score, got.Marks)
			}
			for _, lang := range i18n.Languages {
				said := got.Sentence.In(lang)
				if len(said) < 15 || said == before.Sentence.In(lang) || strings.Contains(said, "<no value>") || strings.Contains(said, "(0,0)") || strings.Contains(said, "row 0") {
					t.Fatalf("%v is told %q", square, said)
				}
			}
		}
	})
}

func TestObjectionsGiveTheReason(t *testing.T) {
	const (
		four   = "queens size=4"
		fewest = "queens algorithm=fewest-first"
		path   = "path from=1,1 to=2,2"
		astar  = "path from=1,1 to=8,8 algorithm=astar"
		dfs    = "reach size=5 from=1,1 moves=2 algorithm=dfs"
	)
	for _, c := range []struct {
		problem  string
		step     int64
		row, col int
		want     string
	}{
		{four, 2, 2, 2, "(2,2) is on a diagonal of the queen on (1,1)"},
		{four, 2, 2, 4, "so is an earlier column"},
		{four, 2, 3, 2, "the search is at row 2"},
		{four, 2, 1, 1, "row 2 still has a safe square"},
		{four, 6, 1, 1, "only the one placed last"},
		{four, 6, 4, 2, "the search is at row 3"},
		{four, 11, 2, 3, "tried already"},
		{four, 24, 2, 4, "tried already"},
		{four + " pin=2,4", 0, 2, 4, "pinned"},
		{four + " block=1,1", 0, 1, 1, "blocked"},
		{fewest, 6, 4, 2, "row 6 comes first"},
		{path, 0, 2, 3, "must be popped before"},
		{dfs, 1, 3, 2, "another comes first"},
		{path, 2, 2, 2, "not one move from (1,1)"},
		{path, 3, 2, 3, "(1,1) still has a neighbour to push"},
		{path, 4, 3, 2, "not at its front"},
		{path, 5, 1, 1, "visited already"},
		{path + " block=4,4", 5, 4, 4, "(4,4) is blocked"},
		{path + " block=1,2 piece=horse", 2, 2, 3, "leg is blocked on (1,2)"},
		{"path from=1,1 to=5,5 block=4,3 piece=horse algorithm=bidirectional", 6, 4, 3, "(4,3) is blocked"},
		{"path from=1,1 to=5,5 block=4,4 piece=horse algorithm=bidirectional", 6, 4, 3, "leg is blocked on (4,4)"},
		{astar, 4, 3, 2, "a tie goes to"},
		{"path from=4,4 to=8,6 algorithm=astar", 10, 2, 3, "has a total of 4"},
		{dfs, 1, 1, 1, "does not return yet"},
		{dfs, 2, 1, 1, "visited already"},
		{dfs, 3, 3, 4, "already k moves deep"},
	} {
		s := open(t, puzzletest.Problem(c.problem), c.step)
		s.Click(solver.Square{Row: c.row, Col: c.col})
		if got := s.Scene().Sentence.In(i18n.English); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAQueueTakesMovesInAnyOrder(t *testing.T) {
	s := open(t, puzzletest.Problem("path from=a1 to=b2"), 0)
	for _, square := range []solver.Square{{Row: 1, Col: 1}, {Row: 3, Col: 2}, {Row: 2, Col: 3}} {
		s.Click(square)
	}
	if front := hinted(s); s.Slips != 0 || front != (solver.Square{Row: 3, Col: 2}) {
		t.Errorf("after %d slips, the front of the queue is %v", s.Slips, front)
	}

	forEachAlgorithm(t, 5, func(t *rapid.T, p puzzle.Problem) {
		want, _, _ := puzzle.Solve(context.Background(), p, mostMoves)
		if want == nil || p.Puzzle.Name != "path" && p.Puzzle.Name != "reach" {
			return
		}
		s, squares := open(t, p, 0), rapid.Permutation(puzzletest.Squares(p.Board)).Draw(t, "order")
		for !s.Over() {
			for _, square := range squares {
				s.Click(square)
			}
		}
		if got := s.Scene().Result.Printed; got != want.Printed {
			t.Fatalf("got %s, want %s", got, want.Printed)
		}
	})
}

func TestTheStartIsInTheQueueFromTheFirst(t *testing.T) {
	for algorithm, want := range map[string]int64{"bfs": 1, "bidirectional": 2, "astar": 1, "dfs": 1} {
		s := open(t, puzzletest.Problem("path from=a1 to=h8 algorithm="+algorithm), 0)
		if got := s.Scene().Counters[2]; got.Value != want {
			t.Errorf("%s: %s is %d", algorithm, got.Title, got.Value)
		}
	}
}

func TestTheInstructionIsGivenOnce(t *testing.T) {
	s := open(t, puzzletest.Problem("path from=1,1 to=2,2"), 0)
	if detail := s.Answer().Detail; !detail.IsZero() {
		t.Errorf("it says both %q and %q", s.Scene().Sentence, detail)
	}
	s.Click(solver.Square{Row: 1, Col: 1})
	if s.Answer().Detail.IsZero() {
		t.Errorf("it only says %q", s.Scene().Sentence)
	}
}

func TestTheColoursDoNotTellTheDistance(t *testing.T) {
	near := open(t, puzzletest.Problem("path size=60 from=1,1 to=9,9"), 5).Scene()
	far := open(t, puzzletest.Problem("path size=60 from=1,1 to=60,60"), 5).Scene()
	if near.Depth != far.Depth {
		t.Errorf("the scales end at %d and %d", near.Depth, far.Depth)
	}
}

func TestAnotherProblemIsNewAndOfAGoodLength(t *testing.T) {
	for name, p := range puzzletest.EachAlgorithm {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 5 {
			other := Another(t.Context(), p, rng)
			length := len(moves(puzzletest.Open(t, other)))
			good := !p.Algorithm().Practisable || (fewestDecisions <= length && length <= mostDecisions)
			if other.SameQuestion(p) || other.AlgorithmIndex != p.AlgorithmIndex || other.Check() != nil || !good {
				t.Errorf("%s: got %s, with %d moves", name, puzzletest.Words(other), length)
			}
			p = other
		}
	}
}

func TestPracticeEndsOnARunWithoutDecisions(t *testing.T) {
	p := puzzletest.Problem("queens")
	endless := &puzzle.Algorithm{Open: func(context.Context, puzzle.Problem, puzzle.Solution) (puzzle.Run, error) {
		return &puzzle.Recording{Steps: math.MaxInt64, SceneAt: func(int64) scene.Scene { return scene.Scene{} }}, nil
	}}
	if s := open(t, p.WithOutsideRun(endless), 0); !s.Over() {
		t.Error("it found a decision")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Open(ctx, p, 0); !errors.Is(err, context.Canceled) {
		t.Error("a cancelled exercise gave", err)
	}
}

func TestAPieceDoesNotHideTheTickOfAHint(t *testing.T) {
	s := open(t, puzzletest.Problem("path from=1,1 to=2,2"), 0)
	s.Hint()
	for _, piece := range s.Scene().Pieces {
		if faint := piece.Transition == scene.Ghost; faint != (piece.Shape == scene.Knight) {
			t.Errorf("the hint shows %+v", piece)
		}
	}
}
