package queens

import (
	"context"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A local algorithm is a search that moves queens about, with what is said about it.
type local struct {
	search  func(*localSearch)
	explain func(localState) i18n.Message  // gives each step after the start its sentence
	show    func(localState, *scene.Scene) // adds the algorithm's own marks, counters and views
}

// A localState is such an algorithm at one step.
type localState struct {
	localProgress
	*fullBoard
	event        event
	square, from solver.Square
	history      []localStep // up to this step
}

// open makes the whole search, which is short since it gives up in the end.
func (a local) open(ctx context.Context, p puzzle.Problem, _ puzzle.Solution) (puzzle.Run, error) {
	if err := p.CheckLimit(); err != nil {
		return pastLimit(p, err), nil
	}
	s := newLocalSearch(ctx, p)
	a.search(s)
	return &puzzle.Recording{
		Steps:   int64(len(s.steps) - 1),
		SceneAt: func(step int64) scene.Scene { return a.scene(stateAfter(p, s.steps[:step+1])) },
		EventAt: func(step int64) puzzle.Event {
			e := s.steps[step]
			return puzzle.Event{Name: e.event.String(), Square: e.square, Stop: !slices.Contains(withinStride, e.event)}
		},
	}, ctx.Err()
}

// withinStride lists the events that a stride passes over, on its way to a move or a new generation.
var withinStride = []event{pickEvent, weighEvent, proposeEvent, refuseEvent, selectEvent, crossEvent, mutateEvent}

// stateAfter goes back to the last step that holds the whole board, and makes the moves since then.
func stateAfter(p puzzle.Problem, steps []localStep) localState {
	first := len(steps) - 1
	for steps[first].whole == nil {
		first--
	}
	columns := slices.Clone(steps[first].whole)
	for _, step := range steps[first:] {
		if step.from != none {
			columns[step.square.Row-1] = step.square.Col
		}
	}
	b := newFullBoard(p)
	b.setBoard(columns)
	last := steps[len(steps)-1]
	return localState{last.localProgress, &b, last.event, last.square, last.from, steps}
}

func (now localState) previous() localStep { return now.history[len(now.history)-2] }

// change returns the attacking pairs that the step's move has added or, if it is not made, would add.
func (now localState) change() int { return now.pairsAfter(now.square) - now.previous().pairs }

// placed returns how often a queen has been put on a square: once for each move, and once for
// each queen of every new board but its pins.
func (now localState) placed() int64 {
	boards := now.restarts + 1
	if now.breeding != nil {
		boards = int64(len(now.breeding.population)) + now.breeding.children
	}
	return boards*int64(now.n-len(now.problem.Squares(Pin))) + now.moves
}

func (a local) scene(now localState) scene.Scene {
	s := now.pieces()
	for _, pair := range clashes(now.standing()) {
		kind := scene.Attack // on a large board, bold lines would hide everything
		if searchable(now.problem) || slices.Contains(pair, now.square) {
			kind = scene.Threat
		}
		s.Lines = append(s.Lines, scene.Line{Kind: kind, Squares: pair})
	}
	switch {
	case now.event == startEvent:
		s = idle(now.problem)
	case now.event == solvedEvent:
		s = now.solved()
	case now.event == giveUpEvent:
		s.Result = &scene.Result{Printed: scene.Unknown, Summary: i18n.New("conflicts.gaveUp")}
	case now.from != none:
		moved := slices.IndexFunc(s.Pieces, func(p scene.Piece) bool { return p.Square == now.square })
		s.Pieces[moved].Route = []solver.Square{now.from, now.square}
	}
	if now.event != startEvent {
		s.Sentence = a.explain(now)
	}
	noteWork(&s, now.placed())
	s.ActiveLines = []string{now.event.String()}
	s.Row = now.square.Row
	s.Values = valuesOf(now.square)
	s.Counters = []scene.Counter{{Title: i18n.New("conflicts.pairs"), Value: int64(now.pairs)}}
	a.show(now, &s)
	return s
}
