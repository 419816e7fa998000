package tour

import (
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// sentence tells the step that has led to a walk.
func (r *run) sentence(w *walk) i18n.Message {
	switch r.Latest {
	case moveEvent:
		return r.explainMove()
	case stuckEvent:
		return w.explainDeadEnd()
	case backEvent:
		return i18n.New("tour.step.back").Square("Square", r.Square).Square("Current", w.here())
	case solvedEvent:
		return w.explainTour()
	case doneEvent:
		return i18n.New("tour.step.done").Square("Square", w.here())
	}
	return i18n.New("tour.ready")
}

func (r *run) explainMove() i18n.Message {
	before := r.walkBefore()
	var sentence i18n.Message
	switch choices := r.order(before); {
	case len(choices) == 1:
		sentence = i18n.New("tour.step.only")
	case choices[0] != r.Square:
		sentence = i18n.New("tour.step.next")
	default:
		sentence = r.explain(before, r.Square)
	}
	return sentence.Square("Square", r.Square).Square("Current", before.here())
}

func explainBacktracking(*walk, solver.Square) i18n.Message {
	return i18n.New("tour.backtracking.first")
}

func explainWarnsdorff(w *walk, tried solver.Square) i18n.Message {
	sentence := i18n.New("tour.warnsdorff.byRow")
	switch second := fewestOnwardFirst(w)[1]; {
	case w.onward(tried) < w.onward(second):
		sentence = i18n.New("tour.warnsdorff.fewest")
	case w.fromCentre(tried) > w.fromCentre(second):
		sentence = i18n.New("tour.warnsdorff.furthest")
	}
	return sentence.Int("Onward", w.onward(tried))
}

func whyLaterForBacktracking(*walk, solver.Square, solver.Square) i18n.Message {
	return i18n.New("practise.moveOrder")
}

func whyLaterForWarnsdorff(w *walk, tried, other solver.Square) i18n.Message {
	switch {
	case w.onward(tried) < w.onward(other):
		return i18n.New("tour.warnsdorff.notFewest")
	case w.fromCentre(tried) > w.fromCentre(other):
		return i18n.New("tour.warnsdorff.notFurthest")
	}
	return i18n.New("tour.warnsdorff.notFirst")
}

func (w *walk) explainDeadEnd() i18n.Message {
	var sentence i18n.Message
	switch {
	case len(w.path) == w.open:
		sentence = i18n.New("tour.step.notClosed")
	case w.cutOff():
		sentence = i18n.New("tour.step.cutOff")
	default:
		sentence = i18n.New("tour.step.stuck")
	}
	return sentence.Square("Current", w.here()).Square("Square", w.stranded())
}

func (w *walk) explainTour() i18n.Message {
	if w.closed {
		return i18n.New("tour.step.closedTour")
	}
	return i18n.New("tour.step.tour")
}
