package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/session"
)

// queensCounter counts the solutions, but never takes its mark off a column if the line for that is left out.
const (
	unmark        = "            taken[col] = False\n"
	queensCounter = `n = int(input())
taken, rows = [False] * n, [0] * n
def count(row):
    total = int(row == n)
    for col in range(n):
        if row < n and not taken[col] and all(abs(rows[r] - col) != row - r for r in range(row)):
            rows[row] = col
            taken[col] = True
            total += count(row + 1)
` + unmark + `    return total
print(count(0))
`
)

func (r *rig) classOf(files map[string]string) string {
	if testing.Short() {
		r.Skip("it runs programs")
	}
	folder := r.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			r.Fatal(err)
		}
	}
	return folder
}

func (r *rig) tableReads(words string) {
	r.Helper()
	find(r, "a table that reads "+words, func(t *widgets.Table) bool { return strings.Contains(tableText(t), words) })
}

func TestMarkingAClass(t *testing.T) {
	r := openRig(t, queensOf(8))
	r.openJudge("leetcode52", session.Testing)
	r.drop(r.classOf(map[string]string{"ann.py": queensCounter, "bob.py": strings.Replace(queensCounter, unmark, "", 1), "cat.docx": ""}))
	r.sees(widgets.Headline, "3 students")
	r.tableReads("annann.pybobbob.pycatThere is no source")
	if busy := get(r, func() bool { busy, _ := r.judge.Session.Marking(); return busy }); busy {
		t.Fatal("a drop has started the marking")
	}

	r.tap(r.button("session.mark"))
	r.sees(widgets.Large, "1 of 3 students pass every input.")
	r.tableReads("annAC9 / 9bobWA")
	r.tableReads("A move is not undone")
	for _, saved := range [][3]string{{"session.saveTable", "marks.csv", "ann,AC,9,9"}, {"session.savePage", "marks.html", "<mark>"}} {
		path := filepath.Join(t.TempDir(), saved[1])
		r.tap(r.button(saved[0]))
		r.saveAs(path)
		r.until(saved[1]+" is written", func() bool {
			content, _ := os.ReadFile(path)
			return strings.Contains(string(content), saved[2]) && !r.HasDialog()
		})
	}

	students := r.cases()
	r.ui(func() { students.Select(1) })
	r.says("is still set")
	r.sees(widgets.LargeBold, "bob · ")
	r.hit(plain(fyne.KeyEscape), plain(fyne.KeyEscape))
	r.sees(widgets.Headline, "3 students")
	r.tableReads("annAC9 / 9bobWA")
}

func TestCancellingKeepsTheMarks(t *testing.T) {
	r := openRig(t, queensOf(8))
	r.openJudge("leetcode52", session.Testing)
	systemPath := os.Getenv("PATH")
	t.Setenv("PATH", t.TempDir()) // so there is no bubblewrap
	folder := r.classOf(map[string]string{"ann.docx": "", "bob.py": "import time\ntime.sleep(600)"})
	r.drop(folder)
	r.sees(widgets.SmallBold, "will run with all your rights")
	t.Setenv("PATH", systemPath)

	r.hit(plain(fyne.KeyReturn))
	r.sees(widgets.Headline, "1 of 2 marked")
	r.hit(plain(fyne.KeyEscape))
	r.sees(widgets.Large, "Only 1 of 2 students are marked")
	r.button("session.markRest")
	r.copies("student\tverdict\tpassed\ttotal\tcause\nann\tnone\t0\t9\tThere is no source file in C, C++, Python, Java, Go, JavaScript or Rust, only ann.docx\n")
}
