package queens

import (
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// explainBacktracking gives a step its sentence, and the tags of its lines of code.
func explainBacktracking(r *fastRun, board board) (sentence i18n.Message, tags []string) {
	e, square := r.event()
	below := board.emptyRow(square.Row + 1)
	switch {
	case e == startEvent:
		return idle(board.problem).Sentence, []string{"enter"}
	case e == tryEvent && r.search.Step().Safe:
		return i18n.New("queens.safe").Square("Square", square), []string{"test"}
	case e == tryEvent:
		return board.refusal(square), []string{"test"}
	case e == placeEvent:
		return i18n.New("backtracking.place").Square("Square", square), []string{"put", "call"}
	case e == eraseEvent && below == 0:
		return i18n.New("backtracking.afterSolution").Square("Square", square), []string{"erase"}
	case e == eraseEvent:
		return i18n.New("backtracking.erase").Square("Square", square).Int("Row", below), []string{"erase"}
	case e == solvedEvent && r.numbered():
		return i18n.New("queens.solved").Count(r.number), []string{"solved"}
	case e == solvedEvent:
		return i18n.New("queens.repeat"), []string{"solved"}
	case board.problem.On(Unique):
		return i18n.New("queens.doneDistinct").Count(r.number), nil
	}
	return i18n.New("queens.done").Count(r.number), nil
}

// explainRecursive has sentences that are true of any backtracking search.
func explainRecursive(r *recursiveRun) i18n.Message {
	switch r.Latest {
	case tryEvent:
		if !r.rebuildSearch().safe(r.Square) {
			return r.board().refusal(r.Square)
		}
		return i18n.New("queens.safe").Square("Square", r.Square)
	case stuckEvent:
		return i18n.New("recursive.stuck").Int("Row", r.Square.Row)
	case placeEvent:
		return i18n.New("recursive.place").Square("Square", r.Square)
	case eraseEvent:
		return i18n.New("recursive.erase").Square("Square", r.Square)
	}
	return i18n.New("recursive.solved").Count(r.Tree.Placed)
}

func explainFewestFirst(r *recursiveRun) i18n.Message {
	if r.Latest != chooseEvent {
		return explainRecursive(r)
	}
	_, safeSquares := r.rebuildSearch().tightestRow()
	return i18n.New("fewest.choose").Int("Row", r.Square.Row).Count(int64(safeSquares))
}

// refusal tells why no queen may stand on a square.
func (b board) refusal(square solver.Square) i18n.Message {
	attacker, attacked := b.attacker(square)
	if !attacked {
		return i18n.New("queens.blocked").Square("Square", square)
	}
	m := i18n.New("queens.onDiagonal")
	switch l, _ := between(attacker, square); l {
	case columnLine:
		m = i18n.New("queens.inColumn")
	case rowLine:
		m = i18n.New("queens.inRow")
	}
	return m.Square("Square", square).Square("Attacker", attacker)
}

func (b board) describe(square solver.Square) i18n.Message {
	attacker, attacked := b.attacker(square)
	switch {
	case puzzle.Has(b.problem.Blocked, square):
		return i18n.New("square.blocked")
	case puzzle.Has(b.problem.Squares(Pin), square):
		return i18n.New("queens.isPinned")
	case slices.Contains(b.standing(), square):
		return i18n.New("queens.isQueen")
	case attacked:
		return i18n.New("queens.isAttacked").Square("Attacker", attacker)
	}
	return i18n.New("queens.isSafe")
}
