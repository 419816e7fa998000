package tester

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/watch"
	"chessdemo/internal/testutil/reference"
	"chessdemo/solver"
)

const flagsInPython = `n = int(input())
col, up, down = [False] * n, [False] * (2 * n), [False] * (2 * n)
def place(r):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        if not (col[c] or up[r + c] or down[r - c + n]):
            col[c] = up[r + c] = down[r - c + n] = True
            total += place(r + 1)
            col[c] = up[r + c] = down[r - c + n] = False
    return total
print(place(0))
`

// triesInC writes each queen down before it tests it, and counts from 1.
const triesInC = `#include <stdio.h>
#include <stdlib.h>
int n, q[20], found[1];
int safe(int r) {
	for (int i = 1; i < r; i++) if (q[i] == q[r] || abs(q[i] - q[r]) == r - i) return 0;
	return 1;
}
void place(int r) {
	if (r > n) { ++found[0]; return; }
	for (int c = 1; c <= n; c++) { q[r] = c; if (safe(r)) place(r + 1); }
}
int main() { scanf("%d", &n); place(1); printf("%d\n", found[0]); }
`

const setsInJava = `class Solution {
    Set<Integer> cols = new HashSet<>(), up = new HashSet<>(), down = new HashSet<>();
    public int totalNQueens(int n) { return place(n, 0); }
    int place(int n, int r) {
        int total = r == n ? 1 : 0;
        for (int c = 0; c < n && r < n; c++) {
            if (cols.contains(c) || up.contains(r + c) || down.contains(r - c)) continue;
            cols.add(c); up.add(r + c); down.add(r - c);
            total += place(n, r + 1);
            cols.remove(c); up.remove(r + c); down.remove(r - c);
        }
        return total;
    }
}
`

const gridInCPP = `#define int long long
class Solution {
public:
    signed totalNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        vector<bool> up(2 * n), down(2 * n);
        int found = 0, cols[10] = {0}, unused[2] = {1, 2};
        function<void(int)> place = [&](int r) {
            found += r == n;
            for (int c = 0; c < n && r < n; c++) {
                if (cols[c] || up[r + c] || down[r - c + n]) continue;
                board[r][c] = 'Q', cols[c]++, up[r + c] = down[r - c + n] = true;
                place(r + 1);
                board[r][c] = '.', --cols[c], up[r + c] = down[r - c + n] = false;
            }
        };
        place(0);
        return found;
    }
};
`

// queueInCPP keeps flags on the board, and the distances in its queue.
const queueInCPP = `#include <cstdio>
#include <cstring>
#include <deque>
struct Node { int x, y, steps; };
bool seen[305][305];
int main() {
    int cases, n, x, y, tx, ty;
    for (scanf("%d", &cases); cases-- && scanf("%d%d%d%d%d", &n, &x, &y, &tx, &ty);) {
        memset(seen, 0, sizeof seen);
        std::deque<Node> queue;
        queue.push_back({x, y, 0}), seen[x][y] = true;
        while (!queue.empty()) {
            Node at = queue.front(); queue.pop_front();
            if (at.x == tx && at.y == ty) { printf("%d\n", at.steps); break; }
            for (int u = at.x - 2; u <= at.x + 2; u++) for (int v = at.y - 2; v <= at.y + 2; v++) {
                if ((u - at.x) * (u - at.x) + (v - at.y) * (v - at.y) != 5 || u < 0 || v < 0 || u >= n || v >= n || seen[u][v]) continue;
                seen[u][v] = true;
                queue.push_back({u, v, at.steps + 1});
            }
        }
    }
}
`

const matrixInPython = `from collections import deque
n, m, x, y = map(int, input().split())
dist = [[-1] * (m + 1) for _ in range(n + 1)]
dist[x][y] = 0
queue = deque([(x, y)])
while queue:
    x, y = queue.popleft()
    for dx, dy in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        if 1 <= x + dx <= n and 1 <= y + dy <= m and dist[x + dx][y + dy] < 0:
            dist[x + dx][y + dy] = dist[x][y] + 1
            queue.append((x + dx, y + dy))
for row in dist[1:]:
    print(*row[1:])
`

func mustWatch(t testing.TB, formatName, name, text, input string) *Result {
	t.Helper()
	format, command := written(t, formatName, name, text)
	cases, err := judge.Read(t.Context(), format, input)
	if err != nil {
		t.Fatal(err)
	}
	r, err := Watch(t.Context(), format, command, cases, Options{TimeLimit: ample})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// solutionsOf plays the steps of a search for queens, and returns each full board that it comes to.
func solutionsOf(t *testing.T, s *watch.Search, n int) (solutions [][]int) {
	var columns []int
	for step := range s.Steps() {
		switch {
		case step.Event == "place" && step.Square.Row == len(columns)+1:
			columns = append(columns, step.Square.Col)
		case step.Event == "remove" && step.Square == solver.Square{Row: len(columns), Col: columns[len(columns)-1]}:
			columns = columns[:len(columns)-1]
		default:
			t.Fatalf("with queens on %v came %+v", columns, step)
		}
		if len(columns) == n {
			solutions = append(solutions, slices.Clone(columns))
		}
	}
	return solutions
}

// seeAll draws every step of a search with all its views, which must each have something to say.
func seeAll(t *testing.T, s *watch.Search) {
	run, err := s.Snapshot.Problem.Algorithm().Open(t.Context(), s.Snapshot.Problem, puzzle.Solution{})
	if err != nil {
		t.Fatal(err)
	}
	for step := range min(run.Extent().Last+1, 400) {
		run.GoTo(step)
		scene := run.Scene()
		sentence := scene.Sentence.Error()
		if sentence == "" || strings.Contains(sentence, "<no value>") || scene.Faulty != (step > 0 && step == s.Wrong.Number) {
			t.Fatalf("step %d says %q", step, sentence)
		}
		for _, view := range scene.Views {
			if view.Panel().Hint.IsZero() {
				t.Fatalf("step %d has no hint for %s", step, view.Name)
			}
		}
	}
}

func TestEachWayOfKeepingQueensIsFollowed(t *testing.T) {
	for name, text := range map[string]string{
		"flags.py": flagsInPython, "tries.c": triesInC, "sets.java": setsInJava, "grid.cpp": gridInCPP,
		"masks.c":  faulty(""),
		"lists.py": "def place(n, q):\n    return len(q) == n or sum(place(n, q + [c]) for c in range(n) if all(c != d and abs(c - d) != len(q) - r for r, d in enumerate(q)))\nprint(+place(int(input()), []))",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := mustWatch(t, "leetcode52", name, text, "7")
			if r.Verdict != judge.AC || r.Search == nil {
				t.Fatalf("got %s: %v", r.Verdict, r.Unfollowed)
			}
			if got := solutionsOf(t, r.Search, 7); !slices.EqualFunc(got, reference.Queens(7, nil, nil), slices.Equal) {
				t.Errorf("it found %v", got)
			}
			seeAll(t, r.Search)
		})
	}
}

func TestAKnightIsFollowedWhateverItsOrderAndOrigin(t *testing.T) {
	moves := regexp.MustCompile(`\(-?\d, -?\d\)`)
	for seed := range uint64(6) {
		rng := rand.New(rand.NewPCG(seed, 0))
		order, next := moves.FindAllString(matrixInPython, -1), 0
		rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		text := moves.ReplaceAllStringFunc(matrixInPython, func(string) string { next++; return order[next-1] })
		shift := rng.IntN(4)
		text = strings.NewReplacer("[x", fmt.Sprintf("[%d + x", shift), "[y", fmt.Sprintf("[%d + y", shift), "+ 1)", "+ 9)",
			"dist[1:]", fmt.Sprintf("dist[%d:][:n]", shift+1), "row[1:]", fmt.Sprintf("row[%d:][:m]", shift+1)).Replace(text)
		b := solver.Board{Rows: 3 + rng.IntN(6), Cols: 4 + rng.IntN(6)}
		from := solver.Square{Row: 1, Col: 1 + rng.IntN(b.Cols)}
		r := mustWatch(t, "p1443", "a.py", text, fmt.Sprint(b.Rows, b.Cols, from.Row, from.Col))
		if r.Verdict != judge.AC || r.Search == nil {
			t.Fatalf("seed %d: got %s: %v", seed, r.Verdict, r.Unfollowed)
		}
		want := reference.Distances(b, false, from)
		for step := range r.Search.Steps() {
			distance, reachable := want[step.Square]
			if !reachable || step.Event != "mark" || distance > 0 && !strings.HasSuffix(step.Sentence.Error(), fmt.Sprintf("distance %d.", distance)) {
				t.Fatalf("seed %d: got %+v", seed, step)
			}
			delete(want, step.Square)
		}
		if len(want) > 0 {
			t.Errorf("seed %d: never marked %v", seed, want)
		}
		seeAll(t, r.Search)
	}
}

func TestSlipsGetTheirFirstWrongStep(t *testing.T) {
	for _, c := range []struct{ format, name, text, old, new, says string }{
		{"leetcode52", "index.py", flagsInPython, "down[r - c + n]", "down[abs(r - c)]", `index.py:9, in step 11.*\nNo queen attacks \(3,1\).*misses the solution 2 4 1 3.*\(2,4\), down\[2\]`},
		{"leetcode52", "undo.py", flagsInPython, "up[r + c] = down[r - c + n] = False", "up[r + c] = False", `undo.py:9.*\n.*\(2,3\) was taken back, but down\[3\]`},
		{"leetcode52", "test.py", flagsInPython, " or up[r + c]", "", `\(2,1\), on a diagonal with \(1,2\).*row \+ column`},
		{"leetcode52", "bound.py", flagsInPython, "in range(n)", "in range(n - 1)", `No queen attacks \(1,1\).*loop never reaches that edge`},
		{"leetcode52", "count.py", flagsInPython, "total +=", "total =", `count.py:10.*\n.*sets total to 1, but the count of solutions should be 2`},
		{"leetcode52", "print.py", flagsInPython, "(place(0))", "(place(0) // 2)", `finds 1 solution. No wrong step was found`},
		{"leetcode52", "crash.py", flagsInPython, "in range(n)", "in range(n + 1)", `crash.py:8.*\n.*crashes, at line 8`},
		{"leetcode52", "short.py", flagsInPython, "r == n:", "r == n - 1:", `counts such boards as solutions`},
		{"leetcode51", "boards.py", flagsInPython, "print(place(0))", "print([['Q'] * n] * place(0))", `No wrong step was found`},
		{"leetcode52", "column.c", triesInC, "q[i] == q[r] || ", "", `column.c:10.*\n.*\(2,1\), in the same column as \(1,1\)`},
		{"leetcode52", "outside.c", triesInC, "c <= n", "c <= n + 1", `\(1,2\), which is outside the board`},
		{"leetcode52", "undo.java", setsInJava, " up.remove(r + c);", "", `undo.java:8.*\n.*the 3 that line 8 added for it is still in up`},
		{"leetcode52", "undo.cpp", gridInCPP, "--cols[c], ", "", `undo.cpp:12.*\n.*cols\[2\]`},
		{"poj1915", "stack.cpp", queueInCPP, "queue.front(); queue.pop_front()", "queue.back(); queue.pop_back()", `stack.cpp:18.*\n.*use a queue`},
		{"poj1915", "stale.cpp", queueInCPP, "memset(seen, 0, sizeof seen);", "", `never marks it.*cleared between cases`},
		{"poj1915", "edge.cpp", queueInCPP, "u >= n", "u > n", `marks \(5,\d\), which is outside the board`},
		{"poj1915", "pop.cpp", queueInCPP, "seen[u][v] = true;", "seen[at.x][at.y] = true;", `pop.cpp:18.*\n.*again, after step.*when it joins the queue`},
		{"p1443", "sum.py", matrixInPython, "dist[x][y] + 1", "1", `sum.py:10.*\n.*the distance 1, but its distance is 2.*one more than`},
		{"p1443", "print.py", strings.ReplaceAll(matrixInPython, "for row in", "for u in range(1, n + 1):\n    for v in range(1, m + 1):\n        if dist[u][v] < 0: dist[u][v] = -1\nfor row in"), "*row[1:]", "*map(abs, row[1:])", `No wrong step was found`},
		{"p1443", "move.py", matrixInPython, "(2, -1), ", "", `move.py:10.*\n.*\(\+2,-1\)`},
		{"p1443", "typo.py", matrixInPython, "(2, -1)", "(2, -2)", `no marked square is a knight's move from it|\(\+2,-1\)`},
		{"p1443", "edge.py", matrixInPython, "1 <= x + dx", "1 < x + dx", `never marks it.*bounds check`},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			format, command := written(t, c.format, c.name, strings.ReplaceAll(c.text, c.old, c.new))
			o := Options{TimeLimit: ample}
			if c.name == "pop.cpp" {
				o.TimeLimit = brief / 5
			}
			r := mustTest(t, format, command, o)
			if !regexp.MustCompile(c.says).MatchString(r.WrongStep().Error()) {
				t.Fatalf("got %s on %q: %v %v", r.Verdict, r.Input, r.WrongStep(), r.Unfollowed)
			}
			seeAll(t, r.Search)
		})
	}
}

func TestRightAnswersAreNeverAccused(t *testing.T) {
	// It skips the mirror images, and so passes over safe squares. Only its prompt is wrong.
	text := strings.NewReplacer("in range(n)", "in range(n if r else n // 2)", "print(place(0))", "print(2 * place(0))", "input()", "input('n?\\n')").Replace(flagsInPython)
	r := mustWatch(t, "leetcode52", "half.py", text, "6")
	if r.Verdict != judge.WA || r.Search == nil || !r.WrongStep().IsZero() {
		t.Errorf("got %s: %v %v", r.Verdict, r.WrongStep(), r.Unfollowed)
	}
}

func TestASearchThatCannotBeFollowedKeepsItsVerdict(t *testing.T) {
	const formula = "for _ in range(int(input())):\n    input()\n    a, b = map(int, input().split())\n    c, d = map(int, input().split())\n    print((abs(a - c) + abs(b - d)) // 3)"
	for name, c := range map[string]struct{ text, says string }{
		"formula.py": {formula, "none of its arrays holds the board"},
		"random.py":  {"import os\ninput()\nprint(os.getpid())", "its output changes"},
		"other.js":   {"require('fs').readFileSync(0); console.log(0)", "only in a source file in C, C++, Python or Java"},
	} {
		r := mustWatch(t, "poj1915", name, c.text, "1 4 0 0 1 1")
		if r.Verdict != judge.WA || r.Search != nil || !strings.Contains(r.Unfollowed.Error(), c.says) {
			t.Errorf("%s: got %s: %v", name, r.Verdict, r.Unfollowed)
		}
		const answers = "  0   0*  0*  1*\n  0*  0*  1   1*\n  0*  1   1*  1*\n  1*  1*  1*  2 "
		if name == "formula.py" && (r.Map == nil || r.Map.String() != answers) {
			t.Errorf("its answers are\n%v", r.Map)
		}
	}
}

func TestAnEndlessSearchIsCut(t *testing.T) {
	r := mustWatch(t, "boj9663", "a.c", triesInC, "12")
	if r.Search == nil || !strings.Contains(r.Search.Ending.Error(), "steps were recorded") || r.Search.Wrong.Number != 0 {
		t.Errorf("got %+v: %v", r.Search, r.Unfollowed)
	}
}

// BenchmarkWatch builds, records and follows runs of about a million writes, beside a tiny run of the same program.
func BenchmarkWatch(b *testing.B) {
	const matrixInC = `#include <stdio.h>
		int dist[1001][1001], queue[1000001], n, head, tail;
		int main() { scanf("%d", &n); dist[0][0] = 1; queue[tail++] = 0;
			while (head < tail) { int x = queue[head] / n, y = queue[head++] % n;
				for (int u = x - 2; u <= x + 2; u++) for (int v = y - 2; v <= y + 2; v++)
					if ((u - x) * (u - x) + (v - y) * (v - y) == 5 && u >= 0 && v >= 0 && u < n && v < n && !dist[u][v]) dist[u][v] = dist[x][y] + 1, queue[tail++] = u * n + v; }
			for (int i = 0; i < n * n; i++) printf("%d%c", dist[i / n][i % n] - 1, i % n == n - 1 ? '\n' : ' '); }`
	for _, c := range []struct{ name, format, file, text, input string }{
		{"knight/tiny", "cses3217", "a.c", matrixInC, "5"}, {"knight/million", "cses3217", "a.c", matrixInC, "710"},
		{"queens/tiny", "boj9663", "a.py", flagsInPython, "4"}, {"queens/million", "boj9663", "a.py", flagsInPython, "11"},
	} {
		b.Run(c.name, func(b *testing.B) {
			var memory runtime.MemStats
			for b.Loop() {
				if r := mustWatch(b, c.format, c.file, c.text, c.input); r.Search == nil {
					b.Fatal(r.Unfollowed)
				}
			}
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys>>20), "MB-from-system")
		})
	}
}
