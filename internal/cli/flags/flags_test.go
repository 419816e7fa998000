package flags

import (
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"chessdemo/internal/testutil/puzzletest"
)

// open reads a command line as render does.
func open(t *testing.T, line string) (words string, err error) {
	cmd := &cobra.Command{SilenceErrors: true, SilenceUsage: true}
	given := ForAny(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		file, err := given.OpenFile(t.Context(), args)
		if err != nil {
			return err
		}
		if file.Lesson != nil {
			words = file.Lesson.Title
			return nil
		}
		snapshot, err := Complete(file.Snapshot)
		if err == nil {
			words = puzzletest.Words(snapshot.Problem)
		}
		return err
	}
	cmd.SetArgs(append([]string{}, strings.Fields(line)...))
	err = cmd.Execute()
	return words, err
}

func TestCommandLines(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"reach.json":  `{"format": "chessdemo-problem", "version": 1, "mode": "reach", "size": 9, "moves": 2}`,
		"lesson.json": `{"format": "chessdemo-lesson", "version": 1, "title": "Week 3", "slides": [{"mode": "queens", "size": 4}]}`,
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for line, want := range map[string]string{
		"-n 6":                              "queens size=6 algorithm=backtracking",
		"-n 20 -k 2 --block 8,8":            "reach size=20 from=10,10 moves=2 piece=knight block=8,8",
		"--from a1 --to b2 --algorithm dfs": "path size=8 from=1,1 to=2,2 piece=knight algorithm=dfs",
		"reach.json --from a1":              "reach size=9 from=1,1 moves=2",
		"lesson.json":                       "Week 3",
		"":                                  "name a problem file",
		"-n 9 -k 2 --block 5,5":             `the mode "reach" needs --from.`,
		"reach.json":                        `the mode "reach" needs --from.`,
		"--mode path":                       `the mode "path" needs --from, --to.`,
		"--from 1 1 --to b2":                "write --from 1,1.",
		"reach.json --pin a1":               `--pin: does not apply to the mode "reach"`,
		"lesson.json -n 5":                  "lesson.json: a lesson has its own problems",
	} {
		got, err := open(t, line)
		if err != nil {
			got = err.Error() + "."
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}
