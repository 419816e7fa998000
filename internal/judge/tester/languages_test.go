package tester

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/simplifiedchinese"

	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
)

// written saves a program under a name, in a folder whose own name is no easy one.
func written(t testing.TB, formatName, name, text string) (judge.Format, []string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it compiles and runs programs")
	}
	path := filepath.Join(t.TempDir(), "张三 的作业", name)
	err := os.Mkdir(filepath.Dir(path), 0o700)
	if err == nil {
		err = os.WriteFile(path, []byte(text), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	format, err := judge.Find(formatName)
	if err != nil {
		t.Fatal(err)
	}
	return format, []string{path}
}

func gbk(text string) string {
	encoded, _ := simplifiedchinese.GBK.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	return encoded
}

// countInC counts the solutions, in what C, C++ and Java have in common.
const countInC = `int solve(int n, int row, int cols, int left, int right) {
	int total = 0, bit;
	if (row == n) return 1;
	for (bit = 1; bit < 1 << n; bit *= 2)
		if (((cols | left | right) & bit) == 0) total += solve(n, row + 1, cols | bit, (left | bit) * 2, (right | bit) / 2);
	return total;
}
`

const boardsInPython = `def boards(n):
    safe = lambda p: len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n
    return [["." * c + "Q" + "." * (n - c - 1) for c in p] for p in permutations(range(n)) if safe(p)]
`

// forms holds right programs as students have them, with a pattern for the note that each must get.
var forms = []struct{ format, name, text, note string }{
	{"leetcode52", "class.cpp", "class Solution {\npublic:\n" + countInC + `int totalNQueens(int n) { vector<int> v; cin.tie(0); cout << "debug"; return solve(n, 0, 0, 0, 0); } };
		int main() { cout << Solution().totalNQueens(4); }`, ""},
	{"leetcode52", "whole.cpp", "#include <iostream>\n" + countInC + "int totalNQueens(int n) { return solve(n, 0, 0, 0, 0); }\nint main() { int n; std::cin >> n; std::cout << totalNQueens(n); }", ""},
	{"leetcode52", "function.c", countInC + "int totalNQueens(int n) { bool unused = true; return solve(n, 0, 0, 0, 0); } // no line end", ""},
	{"leetcode52", "52.java", "package a.b;\npublic class Queens2 {\n" + countInC + "public int totalNQueens(int n) { List<Integer> l = new ArrayList<>(); return solve(n, 0, 0, 0, 0); } }", ""},
	{"leetcode51", "51.py", boardsInPython + "class Solution:\n    def solveNQueens(self, n: int) -> List[List[str]]:\n        return boards(n)\nprint(Solution().solveNQueens(4))\n", ""},
	{"leetcode51", "51.cpp", `class Solution { public: vector<vector<string>> solveNQueens(int n) {
		vector<vector<string>> all; vector<int> p(n); iota(p.begin(), p.end(), 0);
		do { bool safe = true;
			for (int i = 0; i < n && safe; i++) for (int j = 0; j < i; j++) safe &= abs(p[i] - p[j]) != i - j;
			if (safe) { all.emplace_back(n, string(n, '.')); for (int i = 0; i < n; i++) all.back()[i][p[i]] = 'Q'; }
		} while (ranges::next_permutation(p).found);
		return all; } };`, ""},
	{"leetcode51", "51.c", `char ***all; int p[9];
		void put(int n, int row, int *count) {
			if (row == n) { char **b = all[(*count)++] = malloc(n * sizeof *b);
				for (int i = 0; i < n; i++) { b[i] = memset(calloc(n + 1, 1), '.', n); b[i][p[i]] = 'Q'; } return; }
			for (p[row] = 0; p[row] < n; p[row]++) { int i = 0;
				while (i < row && p[i] != p[row] && abs(p[i] - p[row]) != row - i) i++;
				if (i == row) put(n, row + 1, count); } }
		char ***solveNQueens(int n, int *count, int **sizes) { all = malloc(400 * sizeof *all); *count = 0; put(n, 0, count);
			*sizes = malloc(400 * sizeof(int)); for (int i = 0; i < *count; i++) (*sizes)[i] = n; return all; }`, ""},
	{"leetcode51", "51.go", `func solveNQueens(n int) (all [][]string) {
		var put func(p []int, rows []string)
		put = func(p []int, rows []string) {
			if len(p) == n { all = append(all, slices.Clone(rows)) }
			next: for c := 0; c < n; c++ {
				for r, d := range p { if d == c || d-c == len(p)-r || c-d == len(p)-r { continue next } }
				put(append(p, c), append(rows, strings.Repeat(".", c)+"Q"+strings.Repeat(".", n-c-1)))
			}
		}
		put(nil, nil)
		return }`, ""},
	{"leetcode51", "51.js", `var solveNQueens = (n, p = []) => p.length == n ? [p.map(c => ".".repeat(c) + "Q" + ".".repeat(n - c - 1))] :
		[...Array(n).keys()].filter(c => p.every((d, r) => d != c && Math.abs(d - c) != p.length - r)).flatMap(c => solveNQueens(n, [...p, c]))`, ""},
	{"leetcode51", "51 queens.rs", `fn put(n: usize, p: Vec<usize>) -> Vec<Vec<String>> {
		if p.len() == n { return vec![p.iter().map(|&c| ".".repeat(c) + "Q" + &".".repeat(n - c - 1)).collect()]; }
		(0..n).filter(|&c| p.iter().enumerate().all(|(r, &d)| d != c && d + r != c + p.len() && d + p.len() != c + r)).flat_map(|c| put(n, [p.clone(), vec![c]].concat())).collect() }
		impl Solution { pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> { put(n as usize, vec![]) } }`, ""},
	{"leetcode52", "stdin.js", `const n = +require('fs').readFileSync('/dev/stdin', 'utf8');
		const count = p => p.length == n ? 1 : [...Array(n).keys()].filter(c => p.every((d, r) => d != c && Math.abs(d - c) != p.length - r)).reduce((s, c) => s + count([...p, c]), 0);
		console.log(count([]));`, ""},
	{"leetcode52", "p1219.java", gbk("// 八皇后\npublic class Main {\nstatic " + countInC + "public static void main(String[] a) { System.out.println(solve(new java.util.Scanner(System.in).nextInt(), 0, 0, 0, 0)); } }"), ""},
	{"leetcode51", "皇后.py", gbk("# coding: gbk\n# 八皇后\nfrom itertools import *\n" + boardsInPython + "print(boards(int(input('皇后'[:0]))))"), ""},
	{"leetcode52", "latin.c", "/* \xe9 */\n#include <stdio.h>\n" + countInC + `int main() { int n; scanf("%d", &n); printf("%d", solve(n, 0, 0, 0, 0)); }`, ""},
	{"leetcode52", "void.c", "#include <stdio.h>\n" + countInC + `void main() { int n; scanf("%d", &n); printf("%d", solve(n, 0, 0, 0, 0)); }`, `void.c:9 has void main`},
	{"leetcode52", "old.cpp", "#include <iostream.h>\n" + countInC + `char line[9]; void main() { memset(line, 0, 9); gets(line); cout << solve(atoi(line), 0, 0, 0, 0); }`, `(?s)void main.*old.cpp:1:.*iostream.h`},
	{"leetcode52", "clash.cpp", "#include <algorithm>\n#include <cmath>\n#include <set>\nusing namespace std;\nint count, y1, time;\n" + countInC +
		`int main() { set<int> s; scanf("%d", &y1); count = s.count(time); make_pair<int, int>(y1, y1); printf("%d", count + solve(y1, 0, 0, 0, 0)); }`, `clash.cpp:5:.*y1`},
	{"leetcode52", "visual.cpp", "#include \"stdafx.h\"\n#include <Windows.h>\n" + countInC + `int main() { char n, end; scanf_s("%c%c", &n, 1, &end, 1); printf_s("%d%c", solve(n - '0', 0, 0, 0, 0), end); }`, `stdafx.h`},
}

func TestProgramsPassInTheFormThatStudentsHaveThem(t *testing.T) {
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			format, command := written(t, f.format, f.name, f.text)
			r := mustTest(t, format, command, Options{TimeLimit: ample})
			notes := fmt.Sprint(r.Notes)
			if r.Verdict != judge.AC || len(r.Diagnosis) > 0 || (f.note == "") != (len(r.Notes) == 0) || !regexp.MustCompile(f.note).MatchString(notes) {
				t.Errorf("got %s on %q: %s %s", r.Verdict, r.Input, said(r), notes)
			}
		})
	}
}

// faulty returns a program whose line 3 runs between reading and answering rightly.
func faulty(line string) string {
	return "#include <stdio.h>\n#include <stdlib.h>\nvoid fault(int n) { " + line + " }\n" + countInC +
		`int main() { int n; scanf("%d", &n); fault(n); printf("%d\n", solve(n, 0, 0, 0, 0)); }`
}

func TestFaultsAreGivenWithTheirLine(t *testing.T) {
	for _, c := range []struct {
		name, text string
		verdict    judge.Verdict
		says       string
	}{
		{"lucky.c", faulty("static volatile int a[2][9]; a[0][n] = 1;"), judge.AC, `only by luck. On the input 9,.*lucky.c:3 uses the index 9, which is outside its array \(.*int ?\[9\]`},
		{"below.cpp", faulty("static volatile int a[2][9]; a[1][n - 2] = 1;"), judge.AC, `below.cpp:3 uses the index -1,`},
		{"heap.c", faulty("volatile char *a = malloc(n); a[n] = 1;"), judge.AC, `heap.c:3 reads or writes outside an array`},
		{"vector.cpp", "#include <vector>\n" + faulty("std::vector<int> v(n); if (v[n] == 123456) puts(\"\");"), judge.AC, `vector.cpp:4 uses an index that is outside its vector`},
		{"queue.cpp", "#include <queue>\n" + faulty("std::queue<int> q; if (q.front() == 123456) puts(\"\");"), judge.AC, `queue.cpp:4 takes an element from a queue`},
		{"throw.cpp", "#include <vector>\n" + faulty("std::vector<int>(n).at(n);"), judge.RE, `throw.cpp:4 stops the program, with an exception`},
		{"null.c", faulty("*(volatile int *)0 = n;"), judge.RE, `null.c:3 accesses invalid memory`},
		{"deep.c", faulty("volatile char a[1000]; a[0] = n; fault(n); a[1] = 0;"), judge.RE, `deep.c:3 is in a recursion`},
		{"return.cpp", faulty("struct S { static int f(int n) { if (n > 1) return puts(\"\"); } }; S::f(n);"), "", `return.cpp:3 ends a function without`},
		{"early.c", "int main() {\n\t*(volatile int *)0 = 1;\n}", judge.RE, `^ ?\[It crashed[^.]*\. early.c:2 accesses invalid memory[^.]*\. It crashed before it had read any of its input.\]`},
		{"memory.c", faulty("for (;;) *(volatile char *)malloc(4000) = 1;"), judge.MLE, `more than 512 MiB`},
		{"memory.py", "input()\na = []\nwhile True: a.append('x' * 9999 + str(len(a)))", judge.MLE, `more than 512 MiB`},
		{"Memory.java", "class M { public static void main(String[] a) { long[] b = new long[1 << 30]; } }", judge.MLE, `more than 512 MiB`},
		{"pause.c", strings.Replace(faulty(""), "0, 0)); }", `0, 0)); puts("Press any key to continue . . . "); }`, 1), judge.WA, `system\("pause"\)`},
		{"solution.py", "class Solution:\n    def totalNQueens(self, n):\n        return [1][n]", judge.RE, `"solution.py", line 3`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			format, command := written(t, "leetcode52", c.name, c.text)
			r := mustTest(t, format, command, Options{TimeLimit: ample, MemoryLimit: 512 << 20})
			if c.verdict != "" && r.Verdict != c.verdict || !regexp.MustCompile(c.says).MatchString(said(r)) {
				t.Errorf("got %s: %s", r.Verdict, said(r))
			}
		})
	}
}

func TestAnOldJudgeForgivesAMissingReturn(t *testing.T) {
	format, command := written(t, "hdu2553", "a.cpp", "#include <cstdio>\nint known[11];\nint show(int n) { printf(\"%d\\n\", known[n]); }\n"+countInC+
		`int main() { int n; for (n = 1; n < 11; n++) known[n] = solve(n, 0, 0, 0, 0); while (scanf("%d", &n) && n) show(n); }`)
	r := mustTest(t, format, command, Options{TimeLimit: 2 * time.Second})
	if r.Verdict != judge.AC || !strings.Contains(said(r), "a.cpp:3 ends a function without") {
		t.Errorf("got %s: %s", r.Verdict, said(r))
	}
}

func TestTheLimitIsOnProcessorTime(t *testing.T) {
	// A program that sleeps stands for one that a busy machine keeps waiting.
	format, command := written(t, "leetcode52", "a.c", "#include <unistd.h>\n"+faulty("if (n == 1) usleep(1100000);"))
	r := mustTest(t, format, command, Options{TimeLimit: time.Second})
	if r.Verdict != judge.AC {
		t.Errorf("got %s: %s", r.Verdict, said(r))
	}
	format, command = written(t, "leetcode52", "a.py", "n = int(input())\nprint('7' * n, flush=True)\nwhile True: pass")
	r = mustTest(t, format, command, Options{TimeLimit: brief})
	if r.Verdict != judge.TLE || r.Given != "" || !r.Contrast().IsZero() || !strings.Contains(said(r), "-- pypy3 a.py") {
		t.Errorf("got %s with %q: %s", r.Verdict, r.Given, said(r))
	}
}

func TestProgramsThatUseFiles(t *testing.T) {
	files := program.Files{In: "horse.in", Out: "horse.out"}
	opening := `int main() { freopen("horse.in", "r", stdin); freopen("horse.out", "w", stdout);`
	format, command := written(t, "leetcode52", "a.c", strings.Replace(faulty(""), "int main() { int n;", opening+" int n = 4;", 1))
	r := mustTest(t, format, command, Options{TimeLimit: ample})
	if r.Verdict != judge.WA || r.OtherFiles == nil || *r.OtherFiles != files {
		t.Fatalf("got %s and %v: %s", r.Verdict, r.OtherFiles, said(r))
	}
	r = mustTest(t, format, command, Options{TimeLimit: ample, Files: files})
	if r.Verdict != judge.AC {
		t.Errorf("with its files: got %s: %s", r.Verdict, said(r))
	}
	format, command = written(t, "leetcode52", "b.py", "print(1)")
	r = mustTest(t, format, command, Options{TimeLimit: ample, Files: files})
	if r.Verdict != judge.WA || r.OtherFiles == nil || *r.OtherFiles != (program.Files{}) || !strings.Contains(said(r), "did not write the file horse.out") {
		t.Errorf("without files: got %s and %v: %s", r.Verdict, r.OtherFiles, said(r))
	}
	format, command = written(t, "leetcode52", "c.py", "out = open('horse.out', 'w')\nwhile True: out.write('1' * 999)")
	r = mustTest(t, format, command, Options{TimeLimit: ample, Files: files})
	if r.Verdict != judge.OLE {
		t.Errorf("with an endless file: got %s: %s", r.Verdict, said(r))
	}
}

func TestWhatCannotBeTestedIsNotBlamed(t *testing.T) {
	for _, c := range []struct{ format, name, text, says string }{
		{"leetcode52", "a.py", "import no_such_module\nprint(input())", "needs no_such_module, which is not installed"},
		{"leetcode52", "b.py", "class Solution:\n    def solveNQueens(self, n): pass", "no function called totalNQueens"},
		{"p1219", "c.cpp", "class Solution { int totalNQueens(int n); };", "is a class for LeetCode"},
		{"p1219", "two.py", "print(raw_input())", "-- python2 two.py"},
		{"p1219", "d.rb", "puts 1", "-- COMMAND"},
	} {
		format, command := written(t, c.format, c.name, c.text)
		_, err := Test(t.Context(), format, command, Options{TimeLimit: ample})
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}

func TestAStubOfACompilerIsAMissingTool(t *testing.T) {
	format, command := written(t, "leetcode52", "a.c", faulty(""))
	gcc, err := exec.LookPath("gcc")
	if err != nil || runtime.GOOS == "windows" {
		t.Skip("it needs gcc and a shell")
	}
	stubs := t.TempDir()
	err = os.WriteFile(filepath.Join(stubs, "gcc"), []byte("#!/bin/sh\necho 'no developer tools were found' >&2\nexit 1\n"), 0o700)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ path, variable, says string }{
		{stubs, "", "no working compiler or interpreter was found for C"},
		{stubs + ":" + filepath.Dir(gcc), "", "<nil>"},
		{stubs, gcc + " -pipe", "<nil>"},
		{filepath.Dir(gcc), "no-such-compiler", "the variable CC names no-such-compiler"},
	} {
		t.Setenv("PATH", c.path)
		t.Setenv("CC", c.variable)
		_, err := Test(t.Context(), format, command, Options{TimeLimit: ample})
		if !strings.Contains(fmt.Sprint(err), c.says) {
			t.Errorf("with %+v: got %v", c, err)
		}
	}
}
