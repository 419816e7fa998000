package tour

import (
	"context"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/solver/tour"
)

// findTour returns a tour that begins with the moves made by hand, or the reason why there
// is none. It may give up, with tour.ErrGaveUp.
func findTour(ctx context.Context, p puzzle.Problem) (tour.Result, error) {
	path := opening(p)
	whole, err := ForSolver(p).Find(ctx)
	switch {
	case len(path) == 1, err == nil && whole.Tour == nil:
		return whole, err
	case err == nil && slices.Equal(whole.Tour[:len(path)], path):
		return whole, nil
	}
	// What is left is an open tour from the knight, with the squares behind it blocked.
	behind, here := path[:len(path)-1], path[len(path)-1]
	rest, err := tour.Puzzle{Board: p.WithSquares(puzzle.Block, true, behind...).Board, From: here}.Find(ctx)
	switch {
	case err != nil:
		return tour.Result{}, err
	case rest.Tour == nil:
		return tour.Result{Reason: tour.Exhausted}, nil
	}
	if joined := slices.Concat(behind, rest.Tour); newWalk(p, joined).isTour() {
		return tour.Result{Tour: joined}, nil
	}
	return searchForClosedTour(ctx, p)
}

// searchForClosedTour goes on from the moves made by hand with Warnsdorff's rule, for a
// while. The solver cannot be asked for a path that ends beside a given square.
func searchForClosedTour(ctx context.Context, p puzzle.Problem) (tour.Result, error) {
	const batches = 32
	r := &run{algorithm: warnsdorffAlgorithm, problem: &p}
	for i := 0; i < batches && searchable(p); i++ {
		r.Advance(puzzle.MaxBatch, puzzle.Finished)
		switch {
		case ctx.Err() != nil:
			return tour.Result{}, ctx.Err()
		case r.Latest == solvedEvent:
			return tour.Result{Tour: r.walk().path}, nil
		case r.Latest == doneEvent:
			return tour.Result{Reason: tour.Exhausted}, nil
		}
	}
	return tour.Result{}, tour.ErrGaveUp
}

// WhyNone says that a puzzle has no tour, and gives the reason that the solver has found.
func WhyNone(p tour.Puzzle, result tour.Result) i18n.Message {
	reasons := map[tour.Reason]i18n.Message{
		tour.Colours:      i18n.New("tour.none.colours"),
		tour.StartColour:  i18n.New("tour.none.startColour"),
		tour.NoMoves:      i18n.New("tour.none.noMoves"),
		tour.Disconnected: i18n.New("tour.none.disconnected"),
		tour.DeadEnd:      i18n.New("tour.none.deadEnd"),
		tour.InnerStart:   i18n.New("tour.none.innerStart"),
		tour.Schwenk:      i18n.New("tour.none.schwenk"),
		tour.Exhausted:    i18n.New("tour.none.exhausted"),
	}
	verdict := i18n.New("tour.none.open")
	if p.Closed {
		verdict = i18n.New("tour.none.closed")
		reasons[tour.DeadEnd] = i18n.New("tour.none.deadEndOfCircuit")
	}
	return verdict.Sub("Reason", reasons[result.Reason].Square("Square", result.Square))
}
