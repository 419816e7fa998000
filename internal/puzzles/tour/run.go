package tour

import (
	"context"
	"errors"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/engine/searchtree"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
	"chessdemo/solver/tour"
)

// maxSearched is the most squares of a board whose search has steps. Each step goes down the
// whole recursion again, so a deeper one would be slow to play.
const maxSearched = 2500

func searchable(p puzzle.Problem) bool { return p.Rows*p.Cols <= maxSearched }

// A run is an algorithm at one step. It is a puzzle.Stepper.
type run struct {
	*algorithm
	problem *puzzle.Problem
	searchtree.Progress[event]
}

func (a *algorithm) open(ctx context.Context, p puzzle.Problem, shown puzzle.Solution) (puzzle.Run, error) {
	const lookAhead = 1 << 16
	switch {
	case shown.Number != nil:
		return puzzle.Static(numbered(p, shown), shown), nil
	case !searchable(p):
		return construct(ctx, p)
	}
	return puzzle.Replay(&run{algorithm: a, problem: &p}, lookAhead), nil
}

// construct stands in for a search on a board that is too large for it.
func construct(ctx context.Context, p puzzle.Problem) (puzzle.Run, error) {
	result, err := findTour(ctx, p)
	if err != nil && !errors.Is(err, tour.ErrGaveUp) {
		return nil, err
	}
	s := idle(p)
	s.Sentence = i18n.New("tour.tooLarge")
	if result.Tour != nil {
		s = newWalk(p, result.Tour).solved()
		s.Sentence = i18n.New("tour.constructed")
	}
	s.Sentence = s.Sentence.Str("Limit", i18n.Grouped(maxSearched))
	s.Result = &scene.Result{Printed: scene.Unknown, Summary: i18n.New("queens.tooLarge")}
	return puzzle.Static(s, puzzle.Solution{}), nil
}

func (r *run) Advance(limit int64, stopAt puzzle.Outcome) (int64, puzzle.Outcome) {
	return r.Recursion.Resume(limit, stopAt, func() {
		s := &search{walk: newWalk(*r.problem, opening(*r.problem)), recursion: &r.Recursion, listener: r.Record}
		if !r.search(s) {
			s.report(doneEvent, none)
		}
	})
}

func (r *run) Clone() puzzle.Stepper {
	clone := *r
	clone.Progress = r.Copy()
	return &clone
}

func (r *run) Event() puzzle.Event {
	return puzzle.Event{Name: r.Latest.String(), Square: r.Square, Stop: r.Latest == backEvent}
}

// walk returns the board as it is after the step.
func (r *run) walk() *walk {
	return newWalk(*r.problem, slices.Concat(opening(*r.problem), r.Tree.Path()))
}

// walkBefore returns the board as it was before a step that has moved the knight on or back.
func (r *run) walkBefore() *walk {
	w := r.walk()
	if r.Latest == moveEvent {
		w.removeLast()
	} else {
		w.add(r.Square)
	}
	return w
}

func (r *run) Scene() scene.Scene {
	r = r.Clone().(*run) // the tree is drawn later
	w := r.walk()
	s := r.picture(w)
	s.Sentence = r.sentence(w)
	if s.Result != nil {
		s.Result.Work = scene.Work{Amount: r.Tree.Placed, Unit: i18n.New("tour.work")}
	}
	s.ActiveLines = []string{r.Latest.String()}
	s.Values = []scene.Value{{Name: "u", Text: i18n.SquareName(w.here())}, {Name: "k", Text: i18n.Number(len(w.path))}}
	s.Counters = []scene.Counter{
		{Title: i18n.New("recursive.deadEnds"), Value: r.DeadEnds},
		{Title: i18n.New("tour.moves"), Value: r.Tree.Placed},
		{Title: i18n.New("queens.takenBack"), Value: r.TakenBack()},
	}
	s.Views = []scene.View{{Name: "tree", Title: i18n.New("view.tree"), Panel: func() scene.Panel {
		return scene.Panel{Tree: r.drawTree(), Hint: i18n.New("tour.treeHint")}
	}}}
	return s
}

// picture shows the board after the step.
func (r *run) picture(w *walk) scene.Scene {
	switch r.Latest {
	case solvedEvent:
		return w.solved()
	case stuckEvent:
		return w.deadEnd()
	case doneEvent:
		s := w.scene()
		s.Result = &scene.Result{Printed: "none", Summary: i18n.New("tour.noTour")}
		return s
	}
	s := w.withChoices()
	if r.Latest == moveEvent {
		s.Pieces[0].Route = w.path[len(w.path)-2:]
	}
	if r.Latest == backEvent {
		s.Pieces[0].Route = []solver.Square{r.Square, w.here()}
		for _, tried := range r.Tree.Level(len(r.Tree.Path())) {
			s.Marks = append(s.Marks, scene.Mark{Kind: scene.Refused, Square: tried.Square()})
		}
	}
	return s
}
