package workspace

import (
	"slices"
	"testing"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/solver"
)

func practise(t *testing.T, problem string) (*rig, *Tab) {
	r, tab := launchOn(t, problem)
	tab.SetActivity(puzzle.Practise)
	r.settle()
	return r, tab
}

func TestPracticeHidesTheAnswerUntilItEnds(t *testing.T) {
	r, tab := practise(t, "path size=4 from=1,1 to=3,2")
	r.wantWords(tab.Answer().Headline, "Your turn")
	tab.Solve()
	tab.Skip()
	tab.Turn(1)
	r.click(1, 1)
	r.click(2, 2)
	r.wantWords(tab.Sentence(), "not one move")
	tab.Hint()
	r.wantWords(tab.Sentence(), "(2,3) has not been visited")
	if f := tab.Frame(); f.Step != 2 || f.Known || f.Last != 0 || tab.Runnable() || tab.Copy() != "" || tab.Answer().Pager != nil {
		t.Errorf("it shows %+v and %+v", f.Status, tab.Answer())
	}
	r.click(2, 3)
	r.click(3, 2)
	r.wantProblem("path size=4 from=1,1 to=3,2")
	r.wantWords(tab.Sentence(), "Done, with 1 slip and 1 hint")
	r.wantWords(tab.Answer().Detail, "1 move")
	if tab.CanHint() || !tab.Frame().AtEnd {
		t.Error("it is not over")
	}

	tab.Another()
	r.settle()
	r.wantWords(tab.Answer().Subtitle, "0 slips and 0 hints")
	tab.Undo()
	r.settle()
	r.wantProblem("path size=4 from=1,1 to=3,2")
	if !tab.CanHint() {
		t.Error("the old problem does not start again")
	}
}

func TestAnIncompleteProblemIsSetUpBeforeItIsPractised(t *testing.T) {
	r, tab := practise(t, "path")
	r.click(1, 1)
	r.click(2, 2)
	r.click(1, 1)
	r.wantProblem("path from=a1 to=b2")
	r.wantWords(tab.Sentence(), "leaves the front of the queue")
	tab.Rewind()
	r.settle()
	r.wantWords(tab.Sentence(), "First click (1,1)")
}

func TestDeadZonesCanBeHidden(t *testing.T) {
	r, tab := practise(t, "queens size=4")
	r.click(1, 1)
	for _, shown := range []bool{false, true} {
		tab.SetDeadZones(shown)
		s, cells := tab.Frame().Scene, make([]scene.Cell, 4)
		s.Shade(solver.Square{Row: 2, Col: 1}, cells)
		tinted := slices.Contains(cells, scene.Cell{Fill: scene.Attacked})
		if tinted != shown || (len(s.Lines) > 0) != shown || (s.Describe != nil) != shown || len(s.Pieces) != 1 {
			t.Errorf("shown is %t, and it has %v and %v", shown, cells, s.Lines)
		}
	}
}

func TestARandomAlgorithmIsNotPractised(t *testing.T) {
	r, tab := practise(t, "queens algorithm=min-conflicts")
	r.click(1, 1)
	r.wantProblem("queens algorithm=min-conflicts")
	r.wantWords(tab.Sentence(), "is random")
	if tab.CanHint() || !tab.Answer().Headline.IsZero() {
		t.Errorf("it offers a hint, or says %q", tab.Answer().Headline)
	}
}

func TestByHandNothingIsImpossibleUntilAskedFor(t *testing.T) {
	r, tab := practise(t, "queens size=4")
	tab.SetByHand(true)
	r.click(1, 1)
	r.wantWords(tab.Answer().Headline, "Your turn")
	tab.Hint()
	r.wantWords(tab.Answer().Headline, "Impossible")
	r.click(2, 2)
	r.wantWords(tab.Answer().Headline, "Your turn")
	r.wantWords(tab.Sentence(), "attack each other")
	r.click(2, 2)
	r.click(1, 1)
	for i, col := range []int{2, 4, 1, 3} {
		r.click(i+1, col)
	}
	r.wantWords(tab.Sentence(), "Done, with 1 slip and 1 hint")
	tab.Rewind()
	r.wantProblem("queens size=4")
	r.wantWords(tab.Answer().Subtitle, "0 slips and 0 hints")
}
