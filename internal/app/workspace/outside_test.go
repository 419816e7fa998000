package workspace

import (
	"context"
	"slices"
	"testing"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/testutil/puzzletest"
)

func TestAnOutsideRunPlaysUntilItsProblemChanges(t *testing.T) {
	own := puzzletest.Problem("queens size=4")
	source := puzzle.Listing{Source: i18n.Verbatim("first @line\nsecond\n"), Numbered: true}
	recorded := &puzzle.Algorithm{Title: i18n.Verbatim("mine.py"), Listings: []puzzle.Listing{source}}
	recorded.Open = func(context.Context, puzzle.Problem, puzzle.Solution) (puzzle.Run, error) {
		return &puzzle.Recording{Steps: 2, SceneAt: func(step int64) scene.Scene {
			return scene.Scene{Board: own.Board, Sentence: i18n.Number(int(step))}
		}}, nil
	}
	r := launch(t, t.TempDir())
	r.OpenProblem(puzzle.Snapshot{Problem: own.WithOutsideRun(recorded)})
	tab := r.Tab()
	tab.Skip()
	r.reach(2)
	r.wantWords(tab.Sentence(), "2")
	lines := tab.Problem().Algorithm().Listings[0].Lines(i18n.English)
	if want := []scene.Code{{Text: "first @line", Tag: "1"}, {Text: "second", Tag: "2"}}; !slices.Equal(lines, want) {
		t.Errorf("the listing is %v", lines)
	}
	r.AddSlide(i18n.English)
	if !tab.Snapshot().Equal(puzzle.Snapshot{Problem: own}) || !r.Lesson().Slides[0].Problem.Equal(own) {
		t.Error("a file would hold the outside run")
	}
	tab.SetActivity(puzzle.Compare)
	tab.SetRival(0)
	tab.Skip()
	r.reach(39)
	r.wantWords(tab.Sentence(), "mine.py has finished. Backtracking has finished, with 8 queens placed")
	r.click(1, 2)
	r.wantProblem("queens size=4 pin=1,2")
	r.quit()
}
