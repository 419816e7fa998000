package queens

import (
	"context"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver/queens"
)

// This file has the boards that are too large to be searched step by step. They get just one solution.

// A completed holds a problem with its solution, which is nil if it has none.
type completed struct {
	problem  puzzle.Problem
	solution queens.Solution
}

// lastCompleted holds the latest board that was searched, and is empty during a search. A board's
// answer and its run both need that search, so the second to ask waits for the first.
var lastCompleted = func() chan completed {
	slot := make(chan completed, 1)
	slot <- completed{}
	return slot
}()

// findOne returns any one solution, or nil.
func findOne(ctx context.Context, p puzzle.Problem) (queens.Solution, error) {
	if p.Plain() {
		return ForSolver(p.Reset(Unique)).Find(ctx)
	}
	var last completed
	select {
	case last = <-lastCompleted:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	defer func() { lastCompleted <- last }()
	if !last.problem.SameQuestion(p) {
		solution, err := ForSolver(p).Find(ctx)
		if err != nil {
			return nil, err
		}
		last = completed{p, solution}
	}
	return last.solution, nil
}

// oneSolution stands in for a search.
func oneSolution(ctx context.Context, p puzzle.Problem) (puzzle.Run, error) {
	solution, err := findOne(ctx, p)
	if err != nil {
		return nil, err
	}
	s := board{problem: p}.over(0, i18n.Message{})
	if solution != nil {
		s = board{p.Reset(Unique), solution}.solved()
		s.Sentence = i18n.New("queens.completed")
	}
	if p.Plain() {
		s.Sentence = i18n.New("queens.constructed")
	}
	s.Result = &scene.Result{Printed: scene.Unknown, Summary: i18n.New("queens.tooLarge")}
	return puzzle.Static(s, puzzle.Solution{}), nil
}

// summarizeLarge is Summarize for such a board.
func (a *answers) summarizeLarge(ctx context.Context, tell func(puzzle.Answer)) error {
	if a.problem.Plain() {
		tell(puzzle.Answer{Headline: i18n.New("queens.oneSolution"), Detail: i18n.New("queens.byFormula").Int("Limit", queens.MaxSearch)})
		return nil
	}
	solution, err := findOne(ctx, a.problem)
	switch {
	case err != nil:
	case solution == nil:
		tell(a.counted(0, 0))
	default:
		tell(puzzle.Answer{Headline: i18n.New("queens.possible"), Detail: i18n.New("queens.onlyOne").Int("Limit", queens.MaxSearch)})
	}
	return err
}
