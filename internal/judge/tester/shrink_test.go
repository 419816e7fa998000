package tester

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
)

// sizedBoards answers poj1915.
const sizedBoards = `#include <stdio.h>
#include <string.h>
int dist[302][302], queue[302 * 302][2];
int main(void) {
	int cases, n, x1, y1, x2, y2;
	scanf("%d", &cases);
	while (cases-- && scanf("%d %d %d %d %d", &n, &x1, &y1, &x2, &y2) == 5) {
		int head = 0, tail = 1;
		memset(dist, -1, sizeof dist);
		dist[x1][y1] = 0, queue[0][0] = x1, queue[0][1] = y1;
		for (; head < tail; head++)
			for (int dx = -2; dx <= 2; dx++)
				for (int dy = -2; dy <= 2; dy++) {
					int x = queue[head][0] + dx, y = queue[head][1] + dy;
					if (dx * dx + dy * dy == 5 && x >= 0 && y >= 0 && x < n && y < n && dist[x][y] < 0) {
						dist[x][y] = dist[x - dx][y - dy] + 1;
						queue[tail][0] = x, queue[tail++][1] = y;
					}
				}
		printf("%d\n", dist[x2][y2]);
	}
	return 0;
}
`

// testSizedBoards tests that program with one text replaced.
func testSizedBoards(t *testing.T, old, replacement string) *Result {
	t.Helper()
	if testing.Short() {
		t.Skip("it compiles and runs a program")
	}
	path := filepath.Join(t.TempDir(), "main.c")
	err := os.WriteFile(path, []byte(strings.Replace(sizedBoards, old, replacement, 1)), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	format, err := judge.Find("poj1915")
	if err != nil {
		t.Fatal(err)
	}
	return mustTest(t, format, []string{path}, Options{TimeLimit: ample})
}

func TestTheBoardShrinksAndTheCauseSpeaksOfIt(t *testing.T) {
	for edge, cause := range map[string]string{
		"x <= n && y <= n": "rows 0 to 4 and columns 0 to 4, instead of 0 to 3 and 0 to 3",
		"x < n && y <= n":  "rows 0 to 3 and columns 0 to 4, instead of 0 to 3 and 0 to 3",
		"x <= n && y < n":  "rows 0 to 4 and columns 0 to 3, instead of 0 to 3 and 0 to 3",
	} {
		r := testSizedBoards(t, "x < n && y < n", edge)
		if !strings.HasPrefix(r.Input, "1\n4\n") || !strings.Contains(fmt.Sprint(r.Diagnosis), cause) {
			t.Errorf("%s: got %q: %v", edge, r.Input, r.Diagnosis)
		}
	}
}

func TestASmallerBoardIsFoundThoughItFailsOnOtherSquares(t *testing.T) {
	r := testSizedBoards(t, "dist[x2][y2]);", "dist[x2][y2] + (n == 8 || (n == 4 && x1 == 3 && y1 == 0 && x2 == 0 && y2 == 3)));")
	const route = "A shortest path to (0,3) has 2 moves: (3,0), (1,1), (0,3)."
	isRoute := func(m i18n.Message) bool { return m.In(i18n.English) == route }
	if r.Input != "1\n4\n3 0\n0 3\n" || !slices.ContainsFunc(r.Diagnosis, isRoute) {
		t.Errorf("got %q: %v", r.Input, r.Diagnosis)
	}
}
