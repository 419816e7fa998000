package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"chessdemo/internal/i18n"
	"chessdemo/internal/testutil/reference"
)

func check(t testing.TB, format, in, output string) *Report {
	t.Helper()
	report, err := solve(t, format, lines(in)).Check(t.Context(), lines(output))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestSamplesAreAccepted(t *testing.T) {
	for _, f := range Formats {
		answers := string(solve(t, f.Name, f.Sample).Output)
		report := check(t, f.Name, f.Sample, "\uFEFF"+strings.ReplaceAll(answers, "\n", "\r\n"))
		if report.Verdict != AC || answers == "" {
			t.Errorf("%s: %q gets %v, %v", f.Name, answers, report.Summary(), report.Note)
		}
		if f.Title.In(i18n.English) == f.Title.In(i18n.Chinese) {
			t.Errorf("%s has no Chinese title", f.Name)
		}
	}
}

func TestEachJudgeForgivesItsOwnSpaces(t *testing.T) {
	changes := []func(answers string) string{
		func(answers string) string { return strings.TrimRight(answers, "\n") },
		func(answers string) string { return answers + "\n" },
		func(answers string) string { return strings.ReplaceAll(answers, "\n", " \t\n") },
		func(answers string) string { return " " + answers },
		func(answers string) string { return "\n" + strings.ReplaceAll(answers, "\n", " ") },
	}
	// Each format forgives this many of the changes, from the first.
	for name, forgiven := range map[string]int{
		"uva439": 1, "hdu1372": 1, "uva750": 1, "uva11195": 1, "alds1-13a": 1, "uva167": 1, "uva11085": 1, "hdu2553": 1, "acwing843": 2,
		"poj2243": 3, "poj1915": 3, "boj9663": 3, "p1219": 3, "oj2754": 3, "oj7206": 3, "knight-reach": 3,
		"p1443": 4, "nakanj": 5, "cses3218": 5, "cses1624": 5, "knightjump": 5, "leetcode51": 5, "cses3217": 5,
	} {
		f, _ := Find(name)
		answers := string(solve(t, name, f.Sample).Output)
		for i, change := range changes {
			want := PE
			if i < forgiven {
				want = AC
			}
			report := check(t, name, f.Sample, change(answers))
			if report.Verdict != want {
				t.Errorf("%s: %q gets %s, want %s", name, change(answers), report.Verdict, want)
			}
		}
	}
}

func TestCheck(t *testing.T) {
	const (
		one, two, three = "1/1 1 2 1", "2/1 1 2 1/1 5 5 1", "3/1 1 2 2/5 5 5 7//1 1 2 3" // 3; 3 and 4; 4, 2 and 1
		distance        = "knight-distance"
		move            = "To get from a1 to b3 takes 1 knight moves."
	)
	for _, c := range []struct {
		format, input, output string
		verdict               Verdict
		cases                 string // r for right, w for wrong and m for missing
		says                  []string
	}{
		{distance, three, "4/2/1", AC, "rrr", []string{"All 3 answers are right."}},
		{distance, three, "4/3/7", WA, "rww", []string{"case 2, on line 3", "input:    5 5 5 7", "expected: 2", "given:    3", "Wrong answers: 2 of 3."}},
		{distance, three, "4/2", WA, "rrm", []string{"case 3, on line 5", "given:    nothing", "Missing answers: 1 of 3."}},
		{distance, three, "4/2/1/1", WA, "rrr", []string{`extra output after the last answer, on line 4: 1`}},
		{distance, three, "42 1", WA, "wwm", nil},
		{"uva439", "a1 b3/a1 b3", "To get from a1 to b3 takes 1 move./" + move, WA, "wr", []string{"Wrong answers: 1 of 2."}},
		{"p1219", "4", "2 4 1 3/2", WA, "w", []string{"given:    2 4 1 3 / 2"}},
		{"p1443", "3 9 1 1", "0 3 2 3 2 3 4 5 4/3 4 1 2 3 4 3 4 5/2 1 9", WA, "w", []string{"expected: 2 1 4 3 2 3 4 5 4 (line 3)", "given:    2 1 9 (line 3)"}},

		{distance, two, "[3, 4]", PE, "rr", []string{"All 2 answers are right.", "line 1 for the characters [ , ]"}},
		{distance, two, "3 4", PE, "rr", []string{`ends in the wrong place. It expects "3", not "3 4".`}},
		{distance, two, "3//4", PE, "rr", []string{"line 2, which is blank"}},
		{distance, two, "3/ 4", PE, "rr", []string{"line 2 for its spaces"}},
		{distance, two, "3/４", PE, "rr", []string{"the characters ４"}},
		{distance, two, "3\u00a0/4", PE, "rr", []string{"<U+00A0>"}},
		{"oj7206", "0 0/1 2/0", "(0, 0)-(1, 2)", PE, "r", []string{`for its spaces. It expects "(0,0)-(1,2)"`}},
		{"oj7206", "0 0/1 2/0", "0,0 - 1,2", PE, "r", []string{"for its punctuation"}},
		{"p1443", "2 3 1 1", "0 -1 -1 -1 -1 1", PE, "r", []string{"ends in the wrong place"}},
		{"p1443", "2 3 1 1", "    0   -1   -1/-1   -1   1    ", AC, "r", nil},
		{distance, one, "The output is:/3", PE, "r", []string{`line 1, "The output is:". Remove that line.`}},
		{distance, one, "debug output 17/3", PE, "r", []string{"Remove that line."}},
		{"uva750", "2/1 1/1 1", table + table, PE, "rr", []string{"line 8", "expects a blank line"}},
		{"uva750", "1/1 1", table + "/", PE, "r", []string{"line 8, which is blank"}},
		{"uva439", "a1 b3", move + " /", PE, "r", []string{"line 1, which ends with a space"}},
		{"nakanj", "2/a1 b3/a1 b3", "1, 1", PE, "rr", []string{"the characters ,"}},

		{distance, two, "Enter N:/3/4", WA, "rr", []string{`The answers are right`, `Remove the prompt or other text, such as "Enter N:" on line 1`}},
		{distance, two, "Case 1: 3/Case 2: 4", WA, "ww", []string{`such as "Case 1:"`}},
		{distance, two, "Enter N:/3/5", WA, "rw", []string{"given:    5", `such as "Enter N:" on line 1`}},
		{distance, three, "4/None/1", WA, "rwr", []string{"given:    None"}},
		{distance, three, "4 moves/2/1", WA, "wrr", []string{"given:    4 moves"}},
		{distance, three, "5 moves/2/1", WA, "wrr", []string{"given:    5 moves"}},
		{distance, one, "Output: 3", WA, "w", []string{"given:    Output: 3"}},
		{distance, one, "Output: 5", WA, "w", []string{"given:    Output: 5"}},
		{distance, one, "3\u200b", WA, "w", []string{"given:    3<U+200B>"}},
		{distance, one, "\x1b[31m3", WA, "w", []string{"given:    <U+001B>[31m3"}},
		{"oj7206", "0 0/2 1/0", "(0,0)-(1,2)", WA, "w", []string{"given:    (0,0)-(1,2)"}},
		{"oj7206", "2 2/4 1/1/3 2", "(2,2)-(4,1)", WA, "w", []string{"expected: 2", "given:    (2,2)-(4,1)"}},
		{"uva750", "2/1 1/1 1", table[:80] + "/" + table, WA, "wr", nil},

		{"poj3239", "4/5/0", "3 1 4 2/5 3 1 4 2", AC, "rr", nil},
		{"poj3239", "4/5/0", "3 1 4/5 3 1 4 2", WA, "wr", nil},
		{"poj3239", "4/5/0", "1 2 3 4/4 2 0 3 1", WA, "ww", nil},
		{"poj3239", "4/0", "[3, 1, 4, 2]", PE, "r", nil},
		{"leetcode51", "4", `[['..Q.', 'Q...', '...Q', '.Q..'],/ ['.Q..', '...Q', 'Q...', '..Q.']]`, AC, "r", nil},
		{"leetcode51", "4", `["..Q.","Q...","...Q",".Q..",".Q..","...Q","Q...","..Q."]`, PE, "r", nil},
		{"leetcode51", "4", `[["..Q.","Q...","...Q",".Q.."],["..Q.","Q...","...Q",".Q.."]]`, WA, "w", nil},
		{"acwing843", "4", strings.ReplaceAll(fourQueens, "//", "/"), PE, "r", []string{"expects a blank line"}},
		{"acwing843", "4", "Q.../.Q../..Q./...Q//" + fourQueens, WA, "w", []string{"given:    Q..."}},
		{"acwing843", "2", "Q./.Q", WA, "r", []string{"extra output"}},
		{"uva167", "1/" + onePrize, "57", PE, "r", []string{`It expects "   57", not "57"`}},
		{"leetcode51", "2", `[]`, AC, "r", nil},
	} {
		report := check(t, c.format, c.input, c.output)
		said := fmt.Sprint(report.FirstFault(), report.Summary(), report.Note)
		cases := ""
		for _, v := range report.Verdicts {
			cases += string("rwm"[v])
		}
		isUnsaid := func(words string) bool { return !strings.Contains(said, words) }
		if report.Verdict != c.verdict || cases != c.cases || slices.ContainsFunc(c.says, isUnsaid) {
			t.Errorf("%s: got %s, %s and %s", c.output, report.Verdict, cases, said)
		}
	}
}

func TestAnySolutionIsJudgedAsThePlainSolverWould(t *testing.T) {
	solutions := reference.Queens(6, nil, nil)
	rapid.Check(t, func(r *rapid.T) {
		rows := slices.Clone(rapid.SampledFrom(solutions).Draw(r, "solution"))
		rows[rapid.IntRange(0, 5).Draw(r, "column")] = rapid.IntRange(1, 6).Draw(r, "row")
		if rapid.Bool().Draw(r, "shuffled") {
			rows = rapid.Permutation([]int{1, 2, 3, 4, 5, 6}).Draw(r, "rows")
		}
		report := check(t, "poj3239", "6/0", strings.Trim(fmt.Sprint(rows), "[]"))
		if (report.Verdict == AC) != reference.Peaceful(rows) {
			r.Fatalf("%v gets %s", rows, report.Verdict)
		}
	})
}

func TestAttempts(t *testing.T) {
	for _, c := range []struct{ format, input, output, want string }{
		{"p1443", "2 3 1 1", "0 -1 7/-1 -1", "0 [{1,3 7} {2,3 }] [] []"},
		{"p1443", "2 3 1 1", "0 -1 -1 5 -1 1", "0 [{2,1 5}] [] []"},
		{"oj7206", "0 0/2 1/0", "(0,0)-(1,2)-(0,11)", "0 [] [1,1 2,3] []"},
		{"p1219", "4", "2 4 1 3/3 1 2 4/2", "2 [] [] [1,3 2,1 3,2 4,4]"},
		{"p1219", "4", "2 4 1 3/3 1 4 2/3", "1 [] [] []"},
		{"oj2754", "1/2", "1586", "2 [] [] [1,1 2,5 3,8 4,6]"},
		{"alds1-13a", "1/0 0", "Q.../..Q.", "1 [] [] [1,1 2,3]"},
		{"poj3239", "4/0", "2 3 4 1", "0 [] [] [2,1 3,2 4,3 1,4]"},
		{"uva750", "1/1 1", strings.Replace(table, "1 5 8", "1 5 9", 1), "4 [] [] [1,1 5,2 6,4 3,5 7,6 2,7 4,8]"},
		{"leetcode51", "4", `[[".Q..","...Q","Q...","..Q."]]`, "2 [] [] []"},
		{"leetcode51", "4", `[["Q...",".Q..","....","...Q"]]`, "1 [] [] [1,1 2,2 4,4]"},
	} {
		a := check(t, c.format, c.input, c.output).Attempt(0)
		got := fmt.Sprint(a.Case.Number, a.Cells, a.Path, a.Pieces)
		if got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.format, c.output, got, c.want)
		}
	}
}

// FuzzCheck wants any output to get a verdict that can be shown safely.
func FuzzCheck(f *testing.F) {
	batches := make([]*Batch, len(Formats))
	for i, format := range Formats {
		batches[i] = solve(f, format.Name, format.Sample)
		f.Add(uint8(i), "Output: "+string(batches[i].Output))
	}
	f.Fuzz(func(t *testing.T, format uint8, output string) {
		report, err := batches[int(format)%len(batches)].Check(t.Context(), output)
		if err != nil {
			t.Fatal(err)
		}
		said := fmt.Sprint(report.FirstFault(), report.Summary(), report.Note, report.Explanation())
		if said != i18n.Visible(said) || (report.Verdict != AC && said == "[] []  ") {
			t.Fatalf("%s with %q", report.Verdict, said)
		}
		a := report.Attempt(max(report.First(), 0))
		err = a.Case.Check(a.Pieces...)
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestFindMistake(t *testing.T) {
	type exchange struct{ input, output string }
	for _, c := range []struct {
		format string
		runs   []exchange
		want   string
	}{
		{"knight-reach", []exchange{{"4 3 1 1", "11"}, {"1 1 1 1", "0"}}, "It answers as if the start did not count."},
		{"knight-reach", []exchange{{"4 3 1 1", "8"}, {"9 1 5 5", "1"}}, "It answers as if k were smaller by one."},
		{"knight-reach", []exchange{{"4 3 1 1", "11"}, {"1 1 1 1", "99"}}, ""},
		{"knight-reach", []exchange{{"4 3 1 1", "12"}}, ""},
		{"knightjump", []exchange{{"4 .... ..#. .#.. ...K", "2"}}, "It answers as if no square were blocked."},
		{"poj1915", []exchange{{"1 8 0 0 2 1", "5"}}, "It answers as if the knight could not move by (+2,+1)."},
		{"poj1915", []exchange{{"1 8 7 7 6 6", "2"}, {"1 4 0 0 0 3", "3"}}, "It answers as if an edge of the board were off by one: rows 0 to 8 and columns 0 to 8, instead of 0 to 7 and 0 to 7."},
		{"leetcode1197", []exchange{{"1 1", "4"}, {"-1 -1", "4"}, {"1 0", "3"}}, "The program answers as if x and y could never be negative. A shortest path to a nearby square may need such a square."},
		{"leetcode1197", []exchange{{"-2 1", "5"}, {"2 -1", "1"}}, "It answers as if the knight could not move by (-2,+1)."},
		{"boj9663", []exchange{{"4", "3"}}, ""},
	} {
		f, _ := Find(c.format)
		var reports []*Report
		for _, e := range c.runs {
			batch, err := Solve(t.Context(), f, e.input, Options{})
			if err != nil {
				t.Fatal(err)
			}
			report, _ := batch.Check(t.Context(), e.output)
			reports = append(reports, report)
		}
		got := FindMistake(t.Context(), reports[0], reports[1:]).Error()
		if got != c.want {
			t.Errorf("%v: got %q, want %q", c.runs, got, c.want)
		}
	}
}
