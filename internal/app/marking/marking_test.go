package marking

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/class"
	"chessdemo/internal/judge/program"
)

// edited returns a right program for p1443, with each old text replaced by the new one that follows it.
func edited(t testing.TB, name string, edits ...string) string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(edits...).Replace(string(source))
}

// queens returns a right program for leetcode52, which has only nine inputs, with some lines after it has read n.
func queens(lines ...string) string {
	return "n = int(input())\n" + strings.Join(lines, "\n") + `
def count(row, columns, sums, differences):
    free = [c for c in range(n) if c not in columns and row + c not in sums and row - c not in differences]
    return row == n or sum(count(row + 1, columns | {c}, sums | {row + c}, differences | {row - c}) for c in free)
print(int(count(0, set(), set(), set())))
`
}

func listClass(t testing.TB, formatName string, files map[string]string) (judge.Format, []Row) {
	t.Helper()
	if testing.Short() {
		t.Skip("it compiles and runs programs")
	}
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		err := os.MkdirAll(filepath.Dir(path), 0o700)
		if err == nil {
			err = os.WriteFile(path, []byte(text), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	format, err := judge.Find(formatName)
	if err != nil {
		t.Fatal(err)
	}
	students, err := class.Find(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	return format, List(students, format, "")
}

// confined returns options with a sandbox, where the system has one.
func confined(t testing.TB) Options {
	var o Options
	o.Seed = 1
	o.Sandbox, _ = program.NewSandbox(t.Context()) // the sandbox has tests of its own
	return o
}

func markAll(ctx context.Context, format judge.Format, listed []Row, o Options) []Row {
	rows := slices.Clone(listed)
	Mark(ctx, format, listed, o, func(i int, row Row) { rows[i] = row })
	return rows
}

func table(rows []Row) []string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.Join(row.Cells(i18n.English), " "))
	}
	return lines
}

func checkTable(t *testing.T, rows []Row, patterns ...string) {
	t.Helper()
	lines := table(rows)
	if len(lines) != len(patterns) {
		t.Fatalf("got %q", lines)
	}
	for i, pattern := range patterns {
		if !regexp.MustCompile("^" + pattern).MatchString(lines[i]) {
			t.Errorf("got  %s\nwant %s", lines[i], pattern)
		}
	}
}

func TestOneBadSubmissionSkewsNoOther(t *testing.T) {
	format, listed := listClass(t, "leetcode52", map[string]string{
		"a-right.py":        queens(),
		"b-syntax.py":       queens("if n"),
		"c-syntax.c":        "int main(void) {\n return x;\n}",
		"d-endless.py":      queens("while True: pass"),
		"e-sometimes.py":    queens("while n in (2, 3): pass"),
		"f-floods.py":       queens("while True: print('x' * 999)"),
		"g-memory.py":       queens("a = b'x' * (400 << 20)", "while True: pass"),
		"h-child.py":        queens("import subprocess, sys", "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(5)'], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)"),
		"i-empty/essay.pdf": "",
		"j-damaged.zip":     "PK\x03\x04",
		"k-crashes.py":      queens("if n > 6: print([][n])"),
		"l-right.py":        queens(),
	})
	o := confined(t)
	o.MemoryLimit = 200 << 20
	o.TimeLimit = 4 * time.Second
	checkTable(t, markAll(t.Context(), format, listed, o),
		`a-right AC 9 9 $`,
		`b-syntax CE 0 9 b-syntax.py:2: SyntaxError`,
		`c-syntax CE 0 9 c-syntax.c:2:.*undeclared`,
		`d-endless TLE 0 9 .*endless loop`,
		`e-sometimes TLE 7 9 .* on the input 2$`,
		`f-floods OLE 0 9 It printed far more`,
		`g-memory MLE 0 9 It took more than 200 MiB`,
		`h-child AC 9 9 $`,
		`i-empty none 0 9 There is no source file`,
		`j-damaged none 0 9 j-damaged.zip: the zip is damaged`,
		`k-crashes RE 6 9 k-crashes.py:2: .*IndexError`,
		`l-right AC 9 9 $`,
	)
}

func TestOutputAfterTheAnswersIsExtraOutput(t *testing.T) {
	format, listed := listClass(t, "leetcode52", map[string]string{"ann.py": queens() + `print('"done"')`})
	rows := markAll(t.Context(), format, listed, confined(t))
	checkTable(t, rows, `ann WA 0 9 There is extra output after the last answer, on line 2: "done"$`)
	if got := rows[0].Mistake.Key(); got != "group.extraOutput" {
		t.Errorf("got the group %s", got)
	}
}

func TestMistakesHaveTheirLinesAndGroups(t *testing.T) {
	format, listed := listClass(t, "p1443", map[string]string{
		"ann.cpp": edited(t, "matrix.cpp", "k < 8", "k < 7"),
		"bob.py":  edited(t, "matrix.py", "(-1, 2):", "(1, 2):"),
		"cat.py":  edited(t, "matrix.py", "u <= n", "u < n"),
	})
	o := confined(t)
	o.TimeLimit = 30 * time.Second
	rows := markAll(t.Context(), format, listed, o)
	checkTable(t, rows, `ann WA \d+ 71 ann.cpp:2[12]: .*could not move by`, `bob WA \d+ 71 bob.py:1[23]: .*could not move by`, `cat WA \d+ 71 cat.py:1[23]: .*edge of the board were off by one`)
	if rows[0].Passed != rows[1].Passed || rows[0].Passed == 0 {
		t.Errorf("the same mistake passes %d inputs in C++ and %d in Python", rows[0].Passed, rows[1].Passed)
	}
	groups := Groups(rows)
	if len(groups) != 2 || len(groups[0].Rows) != 2 || groups[0].Mistake.Key() != "group.moves" {
		t.Errorf("got the groups %v", groups)
	}
	page := pageOf(t, format, rows)
	if strings.Count(page, "<figure><svg") != 3 || strings.Count(page, "<mark>") != 3 {
		t.Errorf("the page lacks a board or a line:\n%s", page)
	}
}

func TestMarkingTwiceGivesTheSameMarks(t *testing.T) {
	files := map[string]string{}
	for i := range 4 {
		files[fmt.Sprintf("s%d.py", i)] = queens(fmt.Sprintf("n += n %% %d == 0", i+2))
	}
	format, listed := listClass(t, "leetcode52", files)
	o := confined(t)
	o.TimeLimit = 30 * time.Second
	o.Jobs = 1
	once := table(markAll(t.Context(), format, listed, o))
	o.Jobs = 50
	if again := table(markAll(t.Context(), format, listed, o)); !slices.Equal(once, again) || !strings.HasPrefix(once[3], "s3 WA 8 9") {
		t.Errorf("got %q, and then %q", once, again)
	}
}

func TestCancellingKeepsTheRowsThatAreDone(t *testing.T) {
	format, listed := listClass(t, "leetcode52", map[string]string{"a.py": queens(), "b.py": queens(), "c.py": queens()})
	o := confined(t)
	o.Jobs = 1
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	rows := slices.Clone(listed)
	Mark(ctx, format, listed, o, func(i int, row Row) {
		rows[i] = row
		cancel()
	})
	if !rows[0].Marked() || rows[1].Marked() || rows[2].Marked() || !strings.Contains(pageOf(t, format, rows), "Only 1 of 3") {
		t.Fatalf("got %q", table(rows))
	}
	var rest []int
	Mark(t.Context(), format, rows, o, func(i int, _ Row) { rest = append(rest, i) })
	if !slices.Equal(rest, []int{1, 2}) {
		t.Errorf("going on marked %v", rest)
	}
}

func TestAMissingCompilerIsNotTheStudentsFault(t *testing.T) {
	t.Setenv("CC", "no-such-compiler")
	format, listed := listClass(t, "leetcode52", map[string]string{"a.c": "int main(void) {}"})
	row := markAll(t.Context(), format, listed, confined(t))[0]
	if row.Verdict != judge.NoSource || !row.MissingTool {
		t.Errorf("got %q", table([]Row{row}))
	}
}

func pageOf(t *testing.T, format judge.Format, rows []Row) string {
	t.Helper()
	var page strings.Builder
	err := WritePage(t.Context(), &page, format, rows, i18n.English, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestStudentsTextStaysText(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file can have such a name here")
	}
	const tag = "<img src=x>"
	format, listed := listClass(t, "leetcode52", map[string]string{
		tag + "\t\x1b[2J.py": queens("print('" + tag + "\\x1b[2J')"),
		"=1+1.py":            queens("raise Exception('" + tag + "') # " + tag),
		"b.c":                "#error " + tag,
	})
	rows := markAll(t.Context(), format, listed, confined(t))
	page := pageOf(t, format, rows)
	if strings.Contains(page, tag) || strings.Contains(page, "\x1b") || strings.Count(page, "&lt;img src=x&gt;") < 6 {
		t.Errorf("got the page\n%s", page)
	}
	if printed := strings.Join(table(rows), ""); strings.ContainsAny(printed, "\t\n\x1b") {
		t.Errorf("got the table %q", printed)
	}
}

func TestASpreadsheetLeavesTheCellsAsTheyAre(t *testing.T) {
	names := [][2]string{
		{"张三", "张三"}, {`O"Neil, Pat`, `O"Neil, Pat`}, {"20260001", "20260001"}, {"007", "'007"}, {"1-2", "'1-2"}, {"1e5", "'1e5"},
		{"202600010001", "'202600010001"}, {"=1+1", "'=1+1"}, {" +1", "' +1"}, {"-a", "'-a"}, {"@b", "'@b"},
	}
	var rows []Row
	for _, name := range names {
		rows = append(rows, Row{Student: name[0], Verdict: judge.WA, Cause: i18n.Verbatim("=A1")})
	}
	var file bytes.Buffer
	err := WriteCSV(&file, append(rows, Row{Student: "not marked"}), i18n.Chinese)
	content, marked := strings.CutPrefix(file.String(), "\xEF\xBB\xBF")
	if err != nil || !marked {
		t.Fatalf("got %q, %v", file.String(), err)
	}
	records, err := csv.NewReader(strings.NewReader(content)).ReadAll()
	if err != nil || len(records) != len(names)+1 {
		t.Fatalf("got %q, %v", records, err)
	}
	for i, name := range names {
		if want := []string{name[1], "WA", "0", "0", "'=A1"}; !slices.Equal(records[i+1], want) {
			t.Errorf("got %q, want %q", records[i+1], want)
		}
	}
}
