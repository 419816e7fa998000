package workspace

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"chessdemo/internal/app/store"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// commands lists what a user can do to a tab and to the lesson.
func commands(r *rig, rng *rand.Rand) []func() {
	tab, p := r.Tab(), r.Tab().Problem()
	square := solver.Square{Row: 1 + rng.IntN(p.Rows), Col: 1 + rng.IntN(p.Cols)}
	side, algorithm, slide, yes := 1+rng.IntN(7), rng.IntN(len(p.Puzzle.Algorithms)), rng.IntN(5)-1, rng.IntN(2) == 0
	click := func() { r.press(square).Release() }
	return []func(){
		click, click, click, click, tab.Undo, tab.Redo, tab.Clear, tab.Solve, tab.Toggle, tab.Skip, tab.Rewind,
		tab.Last, tab.Count, tab.Reseed, tab.Hint, tab.Another, r.UndoLesson, r.LeaveSlide,
		func() { tab.PaintBlocks(square) },
		func() { tab.Change(p.Resized(side, side)) },
		func() { tab.SetAlgorithm(algorithm) },
		func() { tab.SetRival(algorithm) },
		func() { tab.SetActivity(puzzle.Activity(rng.IntN(len(puzzle.ActivityNames)))) },
		func() { tab.SetByHand(yes) },
		func() { tab.SetDeadZones(yes) },
		func() { tab.Step(yes) },
		func() { tab.Stride(yes) },
		func() { tab.GoTo(rng.Int64N(100)) },
		func() { tab.Turn(rng.IntN(5) - 2) },
		func() { tab.GoToSolution(big.NewInt(1 + rng.Int64N(5))) },
		func() { tab.Stop() },
		func() { r.Select(rng.IntN(len(r.Tabs))) },
		func() { r.AddSlide(i18n.English) },
		r.KeepChanges,
		r.DiscardChanges,
		r.LeaveSlide,
		func() { r.SetHideAnswer(yes) },
		func() { r.GoToSlide(slide) },
		func() { r.MoveSlide(slide, 0) },
		func() { r.RemoveSlide(slide) },
	}
}

func TestWhateverIsDoneCanBeShownAndSaved(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		r, rng := launch(t, ""), rand.New(rand.NewPCG(seed, 0))
		for i := range 400 {
			all := commands(r, rng)
			chosen := rng.IntN(len(all))
			all[chosen]()
			if rng.IntN(2) == 0 { // otherwise the next command comes while this one is at work
				continue
			}
			r.Tab().Pause()
			r.settle()
			if fault := r.fault(); fault != "" {
				t.Fatalf("seed %d, turn %d, command %d: %s", seed, i, chosen, fault)
			}
		}
	}
}

// fault tells what is wrong with a workspace at rest, if anything is.
func (r *rig) fault() string {
	tab := r.Tab()
	f, p := tab.Frame(), tab.Problem()
	switch {
	case r.told != nil:
		return "it tells " + r.told[0]
	case f.Scene.Board.Rows != p.Rows || len(f.Scene.Board.Blocked) != len(p.Blocked):
		return "it shows another board"
	case (f.Rival != nil) != (tab.Activity() == puzzle.Compare && p.Complete()):
		return "it shows another activity"
	case tab.Sentence().IsZero():
		return "it says nothing"
	case r.Slide() >= len(r.Lesson().Slides):
		return "it shows a slide that is gone"
	}
	// The board is checked as the last slide.
	l := lesson.Lesson{Slides: append(r.Lesson().Replaced(0, 0).Slides, r.Board())}
	var file strings.Builder
	if err := store.WriteLesson(&file, l); err != nil {
		return err.Error()
	}
	read, err := store.ParseLesson(file.String())
	if err == nil {
		err = CheckFile(r.t.Context(), "board", store.File{Snapshot: new(r.Board().Watched())})
	}
	if err != nil || !read.Equal(l) {
		return i18n.Explain(err).Error() + " in " + file.String()
	}
	return ""
}
