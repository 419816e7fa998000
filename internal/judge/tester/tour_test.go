package tester

import (
	"slices"
	"strings"
	"testing"

	"chessdemo/internal/judge"
	"chessdemo/internal/judge/spec"
	"chessdemo/internal/testutil/reference"
	"chessdemo/solver"
)

const countToursInC = `#include <stdio.h>
#include <string.h>
int dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2};
int n, m, total, seen[12][12];
void go(int x, int y, int length) {
	if (length == n * m) total++;
	for (int i = 0; i < 8; i++) {
		int u = x + dx[i], v = y + dy[i];
		if (u < 0 || v < 0 || u >= n || v >= m || seen[u][v]) continue;
		seen[u][v] = 1;
		go(u, v, length + 1);
		seen[u][v] = 0;
	}
}
int main() {
	int cases, x, y;
	for (scanf("%d", &cases); cases--; printf("%d\n", total)) {
		scanf("%d%d%d%d", &n, &m, &x, &y);
		memset(seen, 0, sizeof seen);
		total = 0;
		seen[x][y] = 1;
		go(x, y, 1);
	}
}
`

const countToursWithASet = `def go(x, y, seen):
    if len(seen) == n * m:
        return 1
    total = 0
    for u in range(max(x - 2, 0), min(x + 3, n)):
        for v in range(max(y - 2, 0), min(y + 3, m)):
            if abs((u - x) * (v - y)) == 2 and (u, v) not in seen:
                seen.add((u, v))
                total += go(u, v, seen)
                seen.remove((u, v))
    return total
for _ in range(int(input())):
    n, m, x, y = map(int, input().split())
    print(go(x, y, {(x, y)}))
`

const firstTourInPython = `def go(r, c, text):
    free[c][r] = False
    if len(text) == 2 * p * q:
        return text
    for dc, dr in (-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1):
        if 1 <= r + dr <= p and 1 <= c + dc <= q and free[c + dc][r + dr]:
            found = go(r + dr, c + dc, text + chr(64 + c + dc) + str(r + dr))
            if found:
                return found
    free[c][r] = True
for case in range(int(input())):
    p, q = map(int, input().split())
    free = [[True] * 30 for _ in range(30)]
    print(f"Scenario #{case + 1}:\n{go(1, 1, 'A1') or 'impossible'}\n")
`

const anyTourInCPP = `#include <algorithm>
#include <cstdio>
#include <vector>
int dx[] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[] = {2, 1, -1, -2, -2, -1, 1, 2}, n, board[9][9];
bool open(int x, int y) { return x >= 1 && y >= 1 && x <= n && y <= n && !board[x][y]; }
bool go(int x, int y, int number) {
    board[x][y] = number;
    if (number == n * n) return true;
    std::vector<int> ranked;
    for (int i = 0; i < 8; i++) {
        int onward = 0;
        for (int j = 0; j < 8; j++) onward += open(x + dx[i] + dx[j], y + dy[i] + dy[j]);
        if (open(x + dx[i], y + dy[i])) ranked.push_back(8 * onward + i);
    }
    std::sort(ranked.begin(), ranked.end());
    for (int r : ranked) if (go(x + dx[r % 8], y + dy[r % 8], number + 1)) return true;
    board[x][y] = 0;
    return false;
}
int main() {
    int x, y;
    scanf("%d%d%d", &n, &x, &y);
    if (!go(x, y, 1)) return !puts("-1");
    for (x = 1; x <= n; x++) for (y = 1; y <= n; y++) printf("%3d%s", board[x][y], y == n ? "\n" : "");
}
`

func TestEachTourThatAProgramFindsIsSeen(t *testing.T) {
	for name, text := range map[string]string{"a.c": countToursInC, "a.py": countToursWithASet} {
		r := mustWatch(t, "oj4123", name, text, "1 3 4 1 0")
		if r.Verdict != judge.AC || r.Search == nil {
			t.Fatalf("%s got %s: %v", name, r.Verdict, r.Unfollowed)
		}
		want, _ := reference.Tours(solver.Board{Rows: 3, Cols: 4}, spec.Square(2, 1), false, 1_000_000)
		var path []solver.Square
		for step := range r.Search.Steps() {
			if step.Event == "remove" {
				path = path[:len(path)-1]
				continue
			}
			path = append(path, step.Square)
			want = slices.DeleteFunc(want, func(tour []solver.Square) bool { return slices.Equal(tour, path) })
		}
		if len(want) > 0 || r.Search.Ending.Error() != "The search finds 4 tours." {
			t.Errorf("%s: missed %v, and ends with %q", name, want, r.Search.Ending.Error())
		}
		seeAll(t, r.Search)
	}
}

func TestSlipsInATourAreNamed(t *testing.T) {
	for _, c := range []struct{ format, name, text, right, wrong, input, want string }{
		{"oj4123", "a.c", countToursInC, "seen[u][v] = 0;", "", "1 3 4 0 0", "Line 10 marked that square on an earlier path"},
		{"oj4123", "a.c", countToursInC, "seen[x][y] = 1;", "", "1 3 4 0 0", "to (1,1), which is on its path already. Mark the start"},
		{"oj4123", "a.c", countToursInC, "u >= n", "u > n", "1 3 4 0 0", "which is outside the board"},
		{"oj4123", "a.c", countToursInC, "u < 0", "u < 1", "1 3 4 0 0", "It never marks a square on that edge"},
		{"oj4123", "a.c", countToursInC, "i < 8", "i < 7", "1 3 4 0 0", "Check the move (-1,+2)"},
		{"oj4123", "a.c", countToursInC, "dx[] = {1,", "dx[] = {2,", "1 3 4 0 0", "which is not a knight's move"},
		{"poj2488", "a.py", firstTourInPython, "(1, -2), (1, 2), (2, -1), (2, 1)", "(2, 1), (2, -1), (1, 2), (1, -2)", "1 4 5", "first tour in dictionary order goes to (3,2)"},
		{"poj2488", "a.py", firstTourInPython, "free[c][r] = True", "pass", "1 4 5", "Line 2 marked that square on an earlier path"},
		{"knight-tour", "a.cpp", anyTourInCPP, "if (go(x + dx[r % 8], y + dy[r % 8], number + 1)) return true;", "return go(x + dx[ranked.back() % 8], y + dy[ranked.back() % 8], number + 1);", "5 1 1", "It never takes a move back"},
		{"knight-tour", "a.cpp", anyTourInCPP, "go(x, y, 1)", "go(y, x + 2, 1)", "5 1 1", "but the input starts it on (1,1)"},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			r := mustWatch(t, c.format, c.name, strings.Replace(c.text, c.right, c.wrong, 1), c.input)
			if r.Search == nil {
				t.Fatalf("got %s: %v", r.Verdict, r.Unfollowed)
			}
			if got := r.Search.Wrong.Sentence.Error(); !strings.Contains(got, c.want) {
				t.Errorf("got %s: %q", r.Verdict, got)
			}
			seeAll(t, r.Search)
		})
	}
}

func TestRightTourProgramsAreAccepted(t *testing.T) {
	for _, c := range []struct{ format, name, text string }{
		{"oj4123", "a.c", countToursInC}, {"poj2488", "a.py", firstTourInPython}, {"knight-tour", "a.cpp", anyTourInCPP},
	} {
		format, command := written(t, c.format, c.name, c.text)
		if r := mustTest(t, format, command, Options{TimeLimit: ample}); r.Verdict != judge.AC {
			t.Errorf("%s gets %s", c.format, r.Verdict)
		}
	}
}
