package tour

import (
	"context"
	"math/rand/v2"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// Decision leaves the user each move, and each move that is taken back.
func (r *run) Decision() *puzzle.Decision {
	if r.Latest != moveEvent && r.Latest != backEvent {
		return nil
	}
	before, e, square := r.walkBefore(), r.Latest, r.Square
	return &puzzle.Decision{Question: r.question, Explain: func(click solver.Square) puzzle.Feedback {
		sentence := r.whyNot(before, e, square, click)
		return puzzle.Feedback{Sentence: sentence.Square("Square", click).Square("Current", before.here())}
	}}
}

// whyNot tells why a click is not the step that follows a walk, which is an event on a square.
func (a *algorithm) whyNot(w *walk, e event, square, click solver.Square) i18n.Message {
	refusal, choices := w.refusal(click), a.order(w)
	switch {
	case click == w.here():
		return i18n.New("tour.practise.notStuck")
	case !refusal.IsZero():
		return i18n.New("tour.practise.refused").Sub("Cause", refusal)
	case w.cutOff():
		return i18n.New("tour.practise.cutOff")
	case e == backEvent, slices.Index(choices, click) < slices.Index(choices, square):
		return i18n.New("tour.practise.tried")
	}
	return a.whyLater(w, square, click)
}

// pressByHand moves the knight to a square. A press on the knight takes its last move back,
// and a press on an earlier square takes back all the moves since.
func pressByHand(p puzzle.Problem, at solver.Square) puzzle.Problem {
	played := p.Path(Played)
	kept := slices.Index(opening(p), at)
	switch {
	case kept < 0:
		return p.WithPath(Played, slices.Concat(played, []solver.Square{at}))
	case kept == len(played):
		kept = max(kept-1, 0)
	}
	return p.WithPath(Played, played[:kept])
}

// randomExercise chooses a small board, and a start that has a tour.
func randomExercise(p puzzle.Problem, rng *rand.Rand) puzzle.Problem {
	sizes := [][2]int{{3, 4}, {4, 3}, {4, 5}, {5, 4}, {5, 5}}
	empty := p.Reset(puzzle.Block).Reset(Played).Reset(Closed)
	for {
		size := sizes[rng.IntN(len(sizes))]
		start := solver.Square{Row: 1 + rng.IntN(size[0]), Col: 1 + rng.IntN(size[1])}
		drawn := empty.Resized(size[0], size[1]).WithSquare(From, start)
		result, _ := ForSolver(drawn).Find(context.Background()) // it is over at once, and cannot fail
		if result.Tour != nil {
			return drawn
		}
	}
}
