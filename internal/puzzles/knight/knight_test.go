package knight_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/puzzles/knight"
	"chessdemo/internal/testutil/puzzletest"
	"chessdemo/internal/testutil/reference"
	"chessdemo/solver"
)

// atResult returns a run at its result, which is where it opens.
func atResult(t rapid.TB, p puzzle.Problem) puzzle.Run {
	run, err := puzzle.OpenAt(context.Background(), puzzle.Snapshot{Problem: p}, puzzle.WorkOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func distances(p puzzle.Problem) map[solver.Square]int {
	return reference.Distances(p.Board, p.On(knight.Piece), knight.ForSolver(p).From)
}

func cell(s scene.Scene, square solver.Square) scene.Cell {
	var one [1]scene.Cell
	s.Shade(square, one[:])
	return one[0]
}

func route(s scene.Scene) []solver.Square {
	for _, line := range s.Lines {
		if line.Kind == scene.Route {
			return line.Squares
		}
	}
	return nil
}

func TestKnownResults(t *testing.T) {
	known := map[string]string{ // of each algorithm in turn; the last is depth first
		"path size=200 from=1,1 to=2,1":     "3 3 3 ",
		"path size=200 from=1,5 to=5,1":     "4 4 4 ",
		"path size=200 from=1,1 to=200,200": "134 134 134 ",
		"path from=a1 to=b2":                "4 4 4 6 ",
		"path from=a1 to=h8":                "6 6 6 52 ",
		"path size=4 from=1,1 to=1,4":       "5 5 5 ",
		"path size=3 from=1,1 to=2,2":       "-1 -1 -1 -1 ",
		"path size=2 from=1,1 to=2,1":       "-1 -1 -1 -1 ",
		"path from=c3 to=c3":                "0 0 0 0 ",
		"reach size=4 from=1,1 moves=3":     "12 10 ",
		"reach size=15 from=8,8 moves=3":    "109 69 ",
	}
	for k, want := range []int{1, 3, 8, 12, 14, 16} {
		known[fmt.Sprint("reach from=1,1 size=4 moves=", k)] = fmt.Sprint(want, " ")
	}
	for k, want := range []int{1, 9, 41, 109, 205, 325, 473} {
		known[fmt.Sprint("reach size=41 from=21,21 moves=", k)] = fmt.Sprint(want, " ")
	}
	for words, want := range known {
		p, got := puzzletest.Problem(words), ""
		for p.AlgorithmIndex = range p.Puzzle.Algorithms {
			got += atResult(t, p).Scene().Result.Printed + " "
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", words, got, want)
		}
	}
}

func TestAStarGoesStraightAcross(t *testing.T) {
	s := atResult(t, puzzletest.Problem("path size=200 from=1,1 to=200,200 algorithm=astar")).Scene()
	if popped := s.Counters[1].Value; popped < 135 || popped > 140 {
		t.Errorf("it pops %d squares", popped)
	}
}

func TestKnownAnswers(t *testing.T) {
	for words, want := range map[string]string{
		"path from=a1 to=b2":                "4 moves, 10",
		"path from=a1 to=h8 algorithm=dfs":  "6 moves, 108",
		"path size=200 from=1,1 to=200,200": "134 moves, 12415267738820962944299447188252402392721800",
		"path from=c3 to=c3":                "0 moves, 1",
		"path size=3 from=1,1 to=2,2":       "Unreachable, 0",
		"reach moves=3 algorithm=dfs":       "109 squares, <nil>",
		"reach size=4 from=1,1 moves=1000":  "16 squares, <nil>",
	} {
		p := puzzletest.Problem(words)
		var last puzzle.Answer
		err := p.Puzzle.Answers(p).Summarize(t.Context(), puzzle.WorkOptions{}, func(a puzzle.Answer) { last = a })
		if got := fmt.Sprintf("%s, %v", last.Headline, last.Total); err != nil || got != want {
			t.Errorf("%s: got %q and %v, want %q", words, got, err, want)
		}
	}
}

// TestPathsAgreeWithPlainSearch blocks a fifth of the board, since it takes many
// detours to show a wrong estimate or a move that cannot be reversed.
func TestPathsAgreeWithPlainSearch(t *testing.T) {
	for _, name := range knight.Path.AlgorithmNames() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			p := puzzletest.Draw(t, puzzletest.Problem("path algorithm="+name), 12)
			rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			squares := slices.DeleteFunc(puzzletest.Squares(p.Board), p.Occupied)
			rng.Shuffle(len(squares), reflect.Swapper(squares))
			blocks := squares[:len(squares)/5]
			for _, board := range []puzzle.Problem{p, p.WithSquares(puzzle.Block, true, blocks...)} {
				truth := distances(board)
				for _, to := range append([]solver.Square{p.Square(knight.To)}, squares[len(squares)*3/4:]...) {
					if !puzzle.Has(board.Blocked, to) {
						checkPath(t, board.WithSquare(knight.To, to), truth)
					}
				}
			}
		}))
	}
}

func checkPath(t *rapid.T, p puzzle.Problem, truth map[solver.Square]int) {
	s := atResult(t, p).Scene()
	path, moves := route(s), len(route(s))-1
	want, reachable := truth[p.Square(knight.To)]
	if reachable != (path != nil) || s.Result.Printed != strconv.Itoa(moves) {
		t.Fatalf("%s: got %v and %+v", puzzletest.Words(p), path, s.Result)
	}
	if !reachable {
		return
	}
	for i, to := range path[1:] {
		if !slices.Contains(reference.Moves(p.Board, p.On(knight.Piece), path[i]), to) {
			t.Fatalf("%s: %v is no move in %v", puzzletest.Words(p), to, path)
		}
	}
	if path[0] != p.Square(knight.From) || path[moves] != p.Square(knight.To) {
		t.Fatalf("%s: %v has the wrong ends", puzzletest.Words(p), path)
	}
	if (moves != want && p.Algorithm().Name != "dfs") || s.Result.Fault.IsZero() != (moves == want) {
		t.Fatalf("%s: got %d moves and %q, want %d", puzzletest.Words(p), moves, s.Result.Fault, want)
	}
}

func TestReachesAgreeWithPlainSearch(t *testing.T) {
	for _, name := range knight.Reach.AlgorithmNames() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			p := puzzletest.Draw(t, puzzletest.Problem("reach algorithm="+name), 9)
			s, truth := atResult(t, p).Scene(), distances(p)
			count := map[scene.Fill]int{}
			for _, square := range puzzletest.Squares(p.Board) {
				got := cell(s, square)
				want, within := truth[square]
				within = within && want <= p.Number(knight.Moves)
				if within != (got.Fill != scene.Unshaded) || (name == "bfs" && within && got != scene.Cell{Fill: scene.Reached, Level: int32(want)}) {
					t.Fatalf("%v is %+v, want distance %d", square, got, want)
				}
				count[got.Fill]++
			}
			if s.Result.Printed != strconv.Itoa(count[scene.Reached]) || s.Result.Fault.IsZero() != (count[scene.Missed] == 0) {
				t.Fatalf("got %+v, with the squares %v", s.Result, count)
			}
		}))
	}
}

// textbookSteps lists the steps of a breadth-first search up to its path, as files
// and --step count them.
func textbookSteps(p puzzle.Problem) []string {
	from, to := knight.ForSolver(p).From, p.Square(knight.To)
	steps, distance := []string{"push " + from.String()}, map[solver.Square]int{from: 0}
	for queue := []solver.Square{from}; len(queue) > 0 && from != to; queue = queue[1:] {
		u := queue[0]
		steps = append(steps, "pop "+u.String())
		if p.Puzzle == knight.Reach && distance[u] == p.Number(knight.Moves) {
			break
		}
		for _, v := range reference.Moves(p.Board, p.On(knight.Piece), u) {
			if _, seen := distance[v]; !seen {
				distance[v] = distance[u] + 1
				queue = append(queue, v)
				steps = append(steps, "push "+v.String())
			}
			if v == to {
				return append(steps, "found "+v.String())
			}
		}
	}
	if from == to {
		steps = append(steps, "found "+to.String())
	}
	return steps
}

func TestBFSTakesTheTextbookSteps(t *testing.T) {
	for _, kind := range []*puzzle.Puzzle{knight.Path, knight.Reach} {
		t.Run(kind.Name, rapid.MakeCheck(func(t *rapid.T) {
			p := puzzletest.Draw(t, kind.New(), 7)
			want := textbookSteps(p)
			if paths := reference.Paths(p.Board, p.On(knight.Piece), knight.ForSolver(p).From, p.Square(knight.To)); paths != nil {
				for _, square := range slices.Backward(paths[0][:len(paths[0])-1]) {
					want = append(want, "trace "+square.String())
				}
			}
			want = append(want, "done 0,0")
			var got []string
			for run := puzzletest.Open(t, p); !run.AtEnd(); {
				run.Advance(1)
				got = append(got, run.Event().Name+" "+run.Event().Square.String())
			}
			if !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}))
	}
}

func TestEachNumberedPathIsShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := puzzletest.Draw(t, knight.Path.New(), 6)
		p.AlgorithmIndex = rapid.IntRange(0, len(p.Puzzle.Algorithms)-1).Draw(t, "algorithm")
		for i, want := range reference.Paths(p.Board, p.On(knight.Piece), p.Square(knight.From), p.Square(knight.To)) {
			at := puzzle.Position{Solution: puzzle.Solution{Number: big.NewInt(int64(i + 1))}}
			run, err := puzzle.OpenAt(context.Background(), puzzle.Snapshot{Problem: p, Position: at}, puzzle.WorkOptions{})
			if err != nil || !slices.Equal(route(run.Scene()), want) {
				t.Fatalf("path %d is not %v (%v)", i+1, want, err)
			}
		}
	})
}

func TestTheListsHoldWhatWaits(t *testing.T) {
	for _, name := range knight.Path.AlgorithmNames() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			p := puzzletest.Draw(t, puzzletest.Problem("path algorithm="+name), 9)
			waiting := map[solver.Square]bool{}
			var listed []solver.Square
			for run := puzzletest.Open(t, p); !run.Advance(1); {
				switch event := run.Event(); event.Name {
				case "push", "enter":
					waiting[event.Square] = true
				case "pop", "return":
					if listed[0] != event.Square {
						t.Fatalf("step %d takes %v from %v", run.Step(), event.Square, listed)
					}
					delete(waiting, event.Square)
				default:
					return
				}
				s := run.Scene()
				lists := s.Views[0].Panel().Lists
				if name != "dfs" && s.Counters[1].Value > 0 {
					lists = lists[1:] // the first has what was just popped
				}
				listed = nil
				for _, list := range lists {
					for _, entry := range list.Entries {
						listed = append(listed, entry.Squares...)
					}
				}
				stray := slices.ContainsFunc(listed, func(square solver.Square) bool { return !waiting[square] || !cell(s, square).Waiting })
				if stray || len(listed) != len(waiting) || s.Counters[2].Value != int64(len(waiting)) {
					t.Fatalf("step %d lists %v and counts %d, want %v", run.Step(), listed, s.Counters[2].Value, waiting)
				}
			}
		}))
	}
}

func TestAPopMarksTheSquaresAlreadySeen(t *testing.T) {
	run := puzzletest.Open(t, puzzletest.Problem("path from=a1 to=b2"))
	run.GoTo(11) // b3 is popped
	var seen []string
	for _, mark := range run.Scene().Marks {
		if mark.Kind == scene.Seen {
			seen = append(seen, i18n.ChessName(mark.Square))
		}
	}
	if !slices.Equal(seen, []string{"a1", "d4"}) {
		t.Errorf("got %v", seen)
	}
}
