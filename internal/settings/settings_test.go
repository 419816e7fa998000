package settings

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"chessdemo/internal/problem"
	"chessdemo/internal/text"
	"chessdemo/solver"
)

func TestVersion1OpensAndComesBack(t *testing.T) {
	want := Default()
	want.Looks = Looks{Width: 1100, Height: 700, Theme: Dark, Language: text.Chinese, Chess: true, HidePanel: true}
	want.Mode = problem.Path
	want.Problems[problem.Queens] = problem.Problem{Board: problem.SquareBoard(10), Unique: true}
	want.Problems[problem.Path] = problem.Problem{Mode: problem.Path, Board: problem.SquareBoard(200), From: solver.Square{Row: 3, Col: 2}}

	sample, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	store := storeWith(t, string(sample))
	for range 2 {
		if got, warning := store.Load(); !reflect.DeepEqual(got, want) || !warning.IsZero() {
			t.Fatalf("got %+v and %q", got, warning)
		}
		if err := store.Save(t.Context(), want); err != nil {
			t.Fatal(err)
		}
	}
}

func storeWith(t *testing.T, content string) *Store {
	path := filepath.Join(t.TempDir(), "preferences.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return &Store{path}
}

func TestUnusableFilesAreNeverLost(t *testing.T) {
	const start = `{"format": "chessdemo-preferences", "version": `
	for _, c := range []struct{ content, warning, keptAs string }{
		{start + `1, "wid`, "cut short", ".damaged"},
		{"\x00\x00", "other bytes", ".damaged"},
		{start + `1, "theme": "pink"}`, `"theme"`, ".damaged"},
		{start + `1, "problems": [{"mode": "queens", "size": "0"}]}`, "board size", ".damaged"},
		{start + `2}`, "version 2", ""},
	} {
		store := storeWith(t, c.content)
		path := store.Path
		got, warning := store.Load()
		if !reflect.DeepEqual(got, Default()) || !strings.Contains(warning.Error(), c.warning) {
			t.Errorf("%q: got %+v and %q", c.content, got, warning)
		}
		if err := store.Save(t.Context(), got); err != nil {
			t.Fatal(err)
		}
		if kept, err := os.ReadFile(path + c.keptAs); string(kept) != c.content {
			t.Errorf("%q: kept %q, %v", c.content, kept, err)
		}
	}
}
