package knight

import (
	"context"
	"math/big"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A run is a search at one step. It plays the search's own steps, then a step back along
// each move of the path, and then one more for the result.
type run struct {
	*search
	algorithm  *algorithm
	step, last int32
}

// open makes the whole search, and returns a run that stands at its result.
func (a *algorithm) open(ctx context.Context, p puzzle.Problem, shown puzzle.Solution) (puzzle.Run, error) {
	return a.record(newSearch(ctx, p), shown)
}

func (a *algorithm) record(s *search, shown puzzle.Solution) (puzzle.Run, error) {
	a.search(s)
	err := s.ctx.Err()
	if a.fallible && err == nil {
		err = s.findFault()
	}
	if err != nil {
		return nil, err
	}
	if shown.Number != nil {
		s.path = shown.Squares
	} else if a.numbered && s.path != nil {
		shown = puzzle.Solution{Number: big.NewInt(1), Squares: s.path}
	}
	last := s.steps() + int32(max(len(s.path), 1))
	at := func(step int64) *run { return &run{s, a, int32(step), last} }
	recording := &puzzle.Recording{
		Steps: int64(last), SearchEnd: int64(s.steps()), Shown: shown,
		SceneAt:    func(step int64) scene.Scene { return at(step).Scene() },
		EventAt:    func(step int64) puzzle.Event { return at(step).Event() },
		DecisionAt: func(step int64) *puzzle.Decision { return at(step).Decision() },
	}
	recording.GoTo(recording.Steps)
	return recording, nil
}

// event returns what happens in the step, and to which square.
func (r *run) event() (action, solver.Square) {
	switch {
	case r.step == 0:
		return ready, none
	case r.step == r.last:
		return end, none
	case r.step > r.steps():
		return trace, r.path[r.last-r.step-1]
	}
	return r.events[r.step].action, r.Square(r.events[r.step].square)
}

func (r *run) Event() puzzle.Event {
	a, square := r.event()
	names := [...]string{ready: "start", push: "push", pop: "pop", found: "found", trace: "trace", end: "done"}
	if r.algorithm.recursive {
		names[push], names[pop] = "enter", "return"
	}
	return puzzle.Event{
		Name: names[a], Square: square,
		Stop:  r.step <= r.steps() && r.events[r.step].stop,
		Setup: a == push && r.parentAt(square, r.step) == none,
	}
}

// A stepState is a run with all that its sentence and its scene need to know of the step.
type stepState struct {
	run
	action action
	at     solver.Square // the square that the step concerns
	visit  visit         // what is known of that square
	now    int32         // the step or, once that is past them, the last of the search's
	popped int           // how many squares have been popped
	// current is the square whose moves are being tried.
	current solver.Square
}

func (r *run) state() stepState {
	st := stepState{run: *r, now: min(r.step, r.steps())}
	st.action, st.at = r.event()
	st.popped, _ = slices.BinarySearch(r.pops, st.now+1)
	if st.at != none {
		st.visit, _ = r.visitAt(r.Index(st.at), st.now)
	}
	switch {
	case !st.searching():
	case r.algorithm.recursive && st.action == pop:
		st.current = st.parent()
	case r.algorithm.recursive:
		st.current = st.at
	case st.popped > 0:
		st.current = r.Square(r.events[r.pops[st.popped-1]].square)
	}
	return st
}

func (st stepState) searching() bool       { return push <= st.action && st.action <= found }
func (st stepState) parent() solver.Square { return st.parentAt(st.at, st.now) }

// pushed returns how many pushes there have been.
func (st stepState) pushed() int {
	count := int(st.now) - st.popped
	if st.events[st.now].action == found {
		count--
	}
	return count
}

// about fills the placeholders that sentences about the step's square may have.
func (st stepState) about(sentence i18n.Message) i18n.Message {
	return sentence.Square("Square", st.at).Square("Parent", st.parent()).Int("Distance", int(st.visit.distance))
}
