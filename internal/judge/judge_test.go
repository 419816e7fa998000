package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge/spec"
	"chessdemo/internal/testutil/reference"
	"chessdemo/solver"
)

// lines turns each "/" into a line end.
func lines(s string) string { return strings.ReplaceAll(s, "/", "\n") }

// table is the answer of uva750 for the corner.
const table = "SOLN       COLUMN/ #      1 2 3 4 5 6 7 8// 1      1 5 8 6 3 7 2 4/ 2      1 6 8 3 7 4 2 5/ 3      1 7 4 6 8 2 5 3/ 4      1 7 5 8 2 4 6 3/"

// fourQueens is the answer of acwing843 for n = 4.
const fourQueens = ".Q../...Q/Q.../..Q.//..Q./Q.../...Q/.Q..//"

// onePrize is a board of uva167 with 50 in row 1 and column 2, and 1 elsewhere.
var onePrize = "1 50" + strings.Repeat(" 1", 62)

func TestAnswers(t *testing.T) {
	for _, c := range []struct{ format, input, want string }{
		{"knight-distance", "2/1 1 2 2/200 200 199 199", "4/4/"},
		{"knight-distance", "2/5 5 7 7/5 5 5 7", "4/2/"},
		{"knight-distance", "样例输入 #1/1/（１，１）\u00a02/1", "3/"},
		{"knight-distance", "0", ""},
		{"knight-reach", "4 3/1 1", "12/"},
		{"knight-reach", "105 100/1 1", "11025/"},
		{"poj1915", "3/4/0 0/0 3/3/0 0/1 1/300/7 7/7 7", "5/-1/0/"},
		{"uva439", "G1 f3/h1 g2", "To get from g1 to f3 takes 1 knight moves./To get from h1 to g2 takes 4 knight moves./"},
		{"p1443", "2 3 1 1", "0 -1 -1/-1 -1 1/"},
		{"cses3218", "3/2 2/8 8/1000000000 1000000000", "4/6/666666666/"},
		{"knightjump", "3/.../..k/...", "1/"},
		{"knightjump", "3/. . ./. . #/. . K", "4/"},
		{"knightjump", "3/#../..K/...", "-1/"},
		{"oj7206", "0 0/1 2/0", "(0,0)-(1,2)/"},
		{"oj7206", "0 0/3 3/0", "2/"},
		{"oj7206", "0 0/3 3/1/0 1", "(0,0)-(2,1)-(3,3)/"}, // the block is on the leg of the other route
		{"oj7206", "0 0/3 3/2/0 1/1 0", "0/"},
		{"p1219", "5", "1 3 5 2 4/1 4 2 5 3/2 4 1 3 5/10/"},
		{"p1219", "4", "2 4 1 3/3 1 4 2/2/"},
		{"p1219", "2", "0/"},
		{"oj2754", "2/2/91", "16837425/83162574/"},
		{"cses1624", "*......." + strings.Repeat("/........", 7), "88/"},
		{"alds1-13a", "2/0 0/1 4", "Q......./....Q.../.......Q/.....Q../..Q...../......Q./.Q....../...Q..../"},
		{"alds1-13a", "2/0 0/1 1", ""},
		{"nakanj", "2/a1 h8/h8 g7", "6/4/"},
		{"boj9663", "10", "724/"},
		{"leetcode52", "n = 4", "2/"},
		{"leetcode51", "4", `[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]/`},
		{"leetcode51", "3", "[]/"},
		{"uva750", "2//1 1//1 1", table + "/" + table},
		{"uva11195", "4/.*../..../..../..../5" + strings.Repeat("/.....", 5) + "/0", "Case 1: 1/Case 2: 10/"},
		{"uva11195", "0", ""},
		{"poj3239", "4/0", "2 4 1 3/"},
		{"cses3217", "4", "0 3 2 5/3 4 1 2/2 1 4 3/5 2 3 2/"},
		{"leetcode1197", "0 -300", "150/"},
		{"leetcode1197", "x = -1, y = 1", "2/"},
		{"leetcode1197", "X=2,Y=-2", "4/"},
		{"leetcode1197", "Example 1:/Input: x = 1, y = 0/Output: 3/Explanation: [0, 0] → [2, 1] → [0, 2] → [1, 0]", "3/"},
		{"leetcode1197", "输入：x = 3, y = -3 输出：2", "2/"},
		{"leetcode1197", "Input/x =/-2/y =/1", "1/"},
		{"hdu2553", "6/2/6/0", "4/0/4/"},
		{"acwing843", "4", fourQueens},
		{"acwing843", "3", ""},
		{"uva167", "1/" + onePrize, "   57/"},
		{"uva11085", "2 4 6 8 3 1 7 5/24683177/3 3 3 3 3 3 3 3", "Case 1: 0/Case 2: 1/Case 3: 7/"},
	} {
		if got := string(solve(t, c.format, lines(c.input)).Output); got != lines(c.want) {
			t.Errorf("%s on %s: got %q, want %q", c.format, c.input, got, lines(c.want))
		}
	}
}

func TestEveryCaseIsAnsweredInOrder(t *testing.T) {
	distances := reference.Distances(spec.SquareBoard(200), false, solver.Square{Row: 2, Col: 1})
	for _, cases := range []int{31, 1000} {
		content, want := fmt.Sprintln(cases), ""
		for i := range cases {
			x, y := i*7%200+1, i*i%200+1
			content += fmt.Sprintln(1, 2, x, y)
			want += fmt.Sprintln(distances[solver.Square{Row: y, Col: x}])
		}
		if got := string(solve(t, "knight-distance", content).Output); got != want {
			t.Errorf("%d cases: got %q, want %q", cases, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ format, input, want string }{
		{"knight-distance", "2/1 1 2 2/", "line 2: expected case 2 of the 2 announced, but found the end of the input"},
		{"knight-distance", "1/1 1 2 2/3 3 4 4", `line 3: expected the end of the input after 1 case, but found "3"`},
		{"knight-distance", "1/0 0 2 2", `line 2: expected a column from 1 to 200 (squares count from 1 here, not from 0), but found "0"`},
		{"knight-distance", "1/1 1 201 1", `line 2: expected a column from 1 to 200, but found "201"`},
		{"knight-distance", "1/1 1 2", "line 2: expected a row from 1 to 200, but found the end of the input"},
		{"knight-distance", "1//1 one 2 2", `line 3: expected a row from 1 to 200, but found "one"`},
		{"knight-distance", "2000000000/1 1 2 2", "case 2 of the 2,000,000,000 announced"},
		{"knight-distance", "99999999999999999999", `but found "99999999999999999999"`},
		{"knight-reach", "4 1/0 0", "line 2: expected a row from 1 to 4"},
		{"knight-reach", "4 -1/1 1", `line 1: expected a number of moves (0 or more), but found "-1"`},
		{"knight-reach", "4 1.5/1 1", `but found "1.5"`},
		{"knight-reach", "", "line 1: expected a board size from 1 to 1000000000, but found nothing"},
		{"poj1915", "1/8/8 8/0 0", "from 0 to 7 (squares count from 0 here, not from 1)"},
		{"uva439", "", "but found nothing"},
		{"uva439", "a1 b2/i9 a1", `line 2: expected a square from a1 to h8, but found "i9"`},
		{"uva439", "a1 b2/c3", "but found the end of the input"},
		{"p1443", "100000 100000 1 1", "at most 25,000,000 squares"},
		{"knightjump", "5001", "at most 25,000,000 squares"},
		{"knightjump", "2/K./.", `line 3: expected row 2 of the board, with 2 of the characters . # K, but found "."`},
		{"knightjump", "2/K./.K", "line 3: expected one K on the board, but found a second"},
		{"knightjump", "2/../..", "but found none"},
		{"oj7206", "0 0/1 2/1/1 2", "line 4: expected a block that is neither the start nor the target, but found (1,2)"},
		{"poj3239", "", "but found nothing"},
		{"poj3239", "8/3/0", `line 2: expected a board size from 4 to 1000, but found "3"`},
		{"poj3239", "8/0/9", `line 3: expected the end of the input after 1 case, but found "9"`},
		{"leetcode51", "14", "from 1 to 13"},
		{"uva439", "```/Input: a1 b2/c3 z9/```", "line 3: expected a square"},
		{"uva439", "a1 b2/Sample Output/To/Sample Input 2/c3 d4", "line 4: a second sample starts here"},
		{"leetcode52", "Input: n = 4/Output: 2/Explanation: two/Example 2:/Input: n = 1", "line 5: a second sample starts here"},
		{"uva439", "Input: e2 e9/a1 b2", `line 1: expected a square from a1 to h8, but found "e9"`},
		{"uva439", "Input: e2-e4/a1 b2", `line 1: expected a square from a1 to h8, but found "e2-e4"`},
		{"uva439", "Input: e2 e4 (first)/a1 b2", `line 1: expected a square from a1 to h8, but found "first"`},
		{"cses3217", "5001", "from 1 to 5000"},
		{"leetcode1197", "y = 1, x = 2", `expected a value of x from -999999995 to 999999995, but found "y"`},
		{"leetcode1197", "x = 1", "expected a value of y"},
		{"uva167", "1/1 2 3", "expected a square's value"},
		{"uva11085", "1 2 3 4 5 6 7 9", `expected a row from 1 to 8, but found "9"`},
		{"p1219", "28", "from 1 to 27"},
		{"oj2754", "1/93", "from 1 to 92"},
		{"cses1624", "....x...", `but found "....x..."`},
	} {
		f, _ := Find(c.format)
		batch, err := Solve(t.Context(), f, lines(c.input), Options{})
		if batch != nil || err == nil || !strings.Contains(err.Error(), c.want) || !strings.HasPrefix(i18n.Explain(err).In(i18n.Chinese), "第 ") {
			t.Errorf("%s on %s: got %v, want %q", c.format, c.input, err, c.want)
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"boj7562": "poj1915", "POJ 2243": "poj2243", "hdu-1372": "uva439", "ALDS1_13_A": "alds1-13a",
		"Knight_Distance": "knight-distance", "ＵＶａ ４３９": "uva439", "LeetCode 52": "leetcode52",
	} {
		f, err := Find(name)
		if err != nil || f.Name != want {
			t.Errorf("%s: got %s, %v", name, f.Name, err)
		}
	}
}

func TestKnightJumpAgreesWithThePlainSolver(t *testing.T) {
	f, _ := Find("knightjump")
	rapid.Check(t, func(r *rapid.T) {
		side := rapid.IntRange(1, 12).Draw(r, "side")
		c := spec.Case{Board: spec.SquareBoard(side), From: reference.Square(side, side).Draw(r, "from"), To: spec.Square(1, 1)}
		c.Blocked = reference.Blocks(r, side, side, c.From)
		want, reached := reference.Distances(c.Board, false, c.From)[c.To]
		if !reached {
			want = -1
		}
		got := solve(t, f.Name, f.Write([]spec.Case{c})).Answer(0)
		if got != strconv.Itoa(want) {
			r.Fatalf("got %s, want %d", got, want)
		}
	})
}

func TestUVa750ListsRowsByColumn(t *testing.T) {
	for square := range 64 {
		row, col := square/8+1, square%8+1
		var want [][]int
		for _, rows := range reference.Queens(8, []solver.Square{{Row: col, Col: row}}, nil) {
			want = append(want, append([]int{len(want) + 1}, rows...))
		}
		var got [][]int
		for line := range strings.Lines(string(solve(t, "uva750", fmt.Sprint(1, row, col)).Output)) {
			if numbers := input.Numbers(line); len(numbers) == 9 {
				got = append(got, numbers)
			}
		}
		if !slices.EqualFunc(got, want, slices.Equal) || got[0][col] != row {
			t.Errorf("%d %d: got %v, want %v", row, col, got, want)
		}
	}
}

func TestEndlessDistancesAgreeWithThePlainSolver(t *testing.T) {
	const middle, furthest = 30, 12
	distances := reference.Distances(spec.SquareBoard(2*middle), false, spec.Square(middle, middle))
	for x := -furthest; x <= furthest; x++ {
		for y := -furthest; y <= furthest; y++ {
			want := distances[spec.Square(middle+x, middle+y)]
			report := check(t, "leetcode1197", fmt.Sprint(x, y), "99")
			if report.Batch().Answer(0) != strconv.Itoa(want) || len(report.Attempt(0).RightPath) != want+1 {
				t.Errorf("%d %d: got %s by %v, want %d", x, y, report.Batch().Answer(0), report.Attempt(0).RightPath, want)
			}
		}
	}
}

func TestTheCornerMatrixAgreesWithThePlainSolver(t *testing.T) {
	for side := 4; side <= 20; side++ {
		distances := reference.Distances(spec.SquareBoard(side), false, spec.Square(1, 1))
		var want []int
		for _, square := range spec.AllSquares(spec.SquareBoard(side)) {
			want = append(want, distances[square])
		}
		got := input.Numbers(string(solve(t, "cses3217", strconv.Itoa(side)).Output))
		if !slices.Equal(got, want) {
			t.Errorf("%d: got %v, want %v", side, got, want)
		}
	}
}

func TestBestSolutionsAgreeWithThePlainSolver(t *testing.T) {
	solutions := reference.Queens(8, nil, nil)
	rapid.Check(t, func(r *rapid.T) {
		values := rapid.SliceOfN(rapid.IntRange(1, 99), 64, 64).Draw(r, "values")
		rows := rapid.SliceOfN(rapid.IntRange(1, 8), 8, 8).Draw(r, "rows")
		best, fewest := 0, 8
		for _, columns := range solutions {
			score, moves := 0, 0
			for row, col := range columns {
				score += values[8*row+col-1]
				if rows[col-1] != row+1 {
					moves++
				}
			}
			best, fewest = max(best, score), min(fewest, moves)
		}
		got := string(solve(t, "uva167", fmt.Sprint(1, values)).Output) + string(solve(t, "uva11085", fmt.Sprint(rows)).Output)
		if got != fmt.Sprintf("%5d\nCase 1: %d\n", best, fewest) {
			r.Fatalf("got %q, want %d and %d", got, best, fewest)
		}
	})
}

func TestAllBoardsAgreeWithThePlainSolver(t *testing.T) {
	for n := 1; n <= 7; n++ {
		var output strings.Builder
		for _, columns := range slices.Backward(reference.Queens(n, nil, nil)) {
			for _, col := range columns {
				output.WriteString(strings.Repeat(".", col-1) + "Q" + strings.Repeat(".", n-col) + "/")
			}
			output.WriteString("/")
		}
		report := check(t, "acwing843", strconv.Itoa(n), output.String())
		if report.Verdict != AC {
			t.Errorf("%d: got %s", n, report.Verdict)
		}
	}
}

// FuzzFormats wants each reader to refuse an input, or to give problems that the solvers take.
func FuzzFormats(f *testing.F) {
	for i, format := range Formats {
		f.Add(uint8(i), format.Sample)
	}
	f.Fuzz(func(t *testing.T, format uint8, content string) {
		s := input.NewScanner(content)
		c := Formats[int(format)%len(Formats)].ReadCase(&s)
		if s.Err() == nil && (c.Check(c.Pinned...) != nil || (!isQueens(Formats[int(format)%len(Formats)]) && !c.Contains(c.From))) {
			t.Fatalf("accepted %+v", c)
		}
	})
}

func TestSamplesCanBeOpened(t *testing.T) {
	for _, f := range Formats {
		snapshot := f.Snapshot(solve(t, f.Name, f.Sample).Case(0))
		_, err := puzzle.OpenAt(t.Context(), snapshot, puzzle.WorkOptions{})
		if err != nil || snapshot.Problem.Check() != nil {
			t.Errorf("%s: %+v does not open: %v", f.Name, snapshot, err)
		}
	}
}
