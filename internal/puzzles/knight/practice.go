package knight

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/puzzles/knightmoves"
	"chessdemo/solver"
)

// Decision leaves the user each push and pop, except the pushes that a search begins with.
func (r *run) Decision() *puzzle.Decision {
	after := r.state()
	if (after.action != pop && after.action != push) || r.Event().Setup {
		return nil
	}
	earlier := *r
	earlier.step--
	before := earlier.state()
	decision := &puzzle.Decision{Question: r.algorithm.question, Explain: func(click solver.Square) puzzle.Feedback {
		return before.feedback(after, click)
	}}
	if after.action == push && r.takesAnyOrder() {
		decision.Instead = func(click solver.Square) puzzle.Run { return before.pushInstead(after, click) }
	}
	if before.current == none {
		decision.Opening = i18n.New("practise.popStart").Square("Square", r.Event().Square)
	}
	return decision
}

// takesAnyOrder reports whether a square's moves may be pushed in any order. Each other order means a
// new search, which must be done at once. A recursive search keeps to its order, since that decides its result.
func (r *run) takesAnyOrder() bool {
	const mostSquares = 200 * 200
	return !r.algorithm.recursive && len(r.visits) <= mostSquares
}

// pushInstead returns a run that pushes another square in the next step, or nil if that square is not due.
func (st stepState) pushInstead(next stepState, square solver.Square) puzzle.Run {
	if !st.Open(square) || !st.pushesLater(next, square) {
		return nil
	}
	var order []solver.Square
	for _, e := range st.events[st.pops[st.popped-1]+1 : st.now+1] { // those that have been pushed since the pop
		order = append(order, st.Square(e.square))
	}
	s := newSearch(context.Background(), st.problem)
	s.chosen = map[solver.Square][]solver.Square{}
	maps.Copy(s.chosen, st.chosen)
	s.chosen[st.current] = append(order, square)
	other, _ := st.algorithm.record(s, puzzle.Solution{}) // it fails only by being cancelled
	other.GoTo(int64(next.step))
	return other
}

// feedback tells why a click is not the step that follows this state.
func (st stepState) feedback(next stepState, click solver.Square) puzzle.Feedback {
	var feedback puzzle.Feedback
	_, known := st.visitAt(st.Index(click), st.now)
	block, lame := st.blockedLeg(click)
	switch {
	case !st.Open(click):
		feedback.Sentence = i18n.New("practise.blocked")
	case next.action == push && st.pushesLater(next, click):
		feedback.Sentence = i18n.New("practise.moveOrder")
	case known:
		feedback.Sentence = st.whyNotAgain(next, click)
	case st.current == none:
		feedback.Sentence = i18n.New("practise.popFirst")
	case lame:
		feedback.Sentence = i18n.New("practise.leg").Square("Leg", block)
		feedback.Marks = []scene.Mark{{Kind: scene.Wrong, Square: block}}
	case slices.Contains(st.onward(), click):
		feedback.Sentence = i18n.New("practise.tooDeep")
	default:
		feedback.Sentence = i18n.New("practise.noMove")
	}
	feedback.Sentence = feedback.Sentence.Square("Square", click).Square("Current", st.current)
	return feedback
}

// onward returns the moves that are tried from the current square.
func (st stepState) onward() []solver.Square {
	current, _ := st.visitAt(st.Index(st.current), st.now)
	return slices.Collect(st.Neighbours(st.current, current.backward))
}

// pushesLater reports whether a square is as fit to be pushed as the one that is.
func (st stepState) pushesLater(next stepState, square solver.Square) bool {
	v, known := st.visitAt(st.Index(square), st.now)
	shorter := st.algorithm.revises && next.visit.distance < v.distance
	return slices.Contains(st.onward(), square) && (!known || shorter)
}

// blockedLeg returns the block that stops a horse between the current square and another.
func (st stepState) blockedLeg(square solver.Square) (solver.Square, bool) {
	if st.current == none || !knightmoves.IsJump(st.current, square) || slices.Contains(st.onward(), square) {
		return none, false
	}
	if current, _ := st.visitAt(st.Index(st.current), st.now); current.backward {
		return knightmoves.Leg(square, st.current), true
	}
	return knightmoves.Leg(st.current, square), true
}

// whyNotAgain tells why nothing happens now to a square that has been pushed.
func (st stepState) whyNotAgain(next stepState, square solver.Square) i18n.Message {
	v, _ := st.visitAt(st.Index(square), st.now)
	switch {
	case st.algorithm.recursive && square == st.current:
		return i18n.New("practise.noReturn")
	case st.algorithm.recursive, !v.waitingAt(st.now):
		return i18n.New("practise.visited")
	case next.action == push:
		return i18n.New("practise.pushFirst")
	}
	return st.algorithm.notNext(next, square)
}

// randomExercise sets a problem's squares at random on a small board, with blocks if it had any.
func randomExercise(p puzzle.Problem, rng *rand.Rand) puzzle.Problem {
	const side, blocks = 5, 3
	drawn := p.Reset(puzzle.Block).Resized(side, side)
	var squares []solver.Square
	for _, i := range rng.Perm(side * side) {
		squares = append(squares, solver.Square{Row: 1 + i/side, Col: 1 + i%side})
	}
	if len(p.Blocked) > 0 || p.On(Piece) {
		drawn = drawn.WithSquares(puzzle.Block, true, squares[2:2+blocks]...)
	}
	if seeksTarget(p) {
		return drawn.WithSquare(From, squares[0]).WithSquare(To, squares[1])
	}
	return drawn.WithSquare(Origin, squares[0]).WithNumber(Moves, min(max(p.Number(Moves), 2), 3))
}
