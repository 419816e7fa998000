package puzzle

import (
	"context"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
)

// A Race is two runs under one count of steps. Each stops at its first result.
type Race struct {
	own, rival *racer
}

type racer struct {
	Run
	title  i18n.Message
	finish int64        // the step of its first result, or -1 until it has come to it
	result scene.Result // the one at that step
}

// NewRace opens a run of a problem with its own algorithm and one with a rival, and
// lines them up at their start.
func NewRace(ctx context.Context, p Problem, rival int) (*Race, error) {
	var racers []*racer
	for _, p.AlgorithmIndex = range []int{p.AlgorithmIndex, rival} {
		run, err := p.Algorithm().Open(ctx, p, Solution{})
		if err != nil {
			return nil, err
		}
		run.GoTo(0)
		r := &racer{Run: run, title: p.Algorithm().Title, finish: -1}
		if run.AtEnd() {
			r.noteFinish()
		}
		racers = append(racers, r)
	}
	return &Race{racers[0], racers[1]}, nil
}

// Runs returns the two runs, the problem's own first.
func (r *Race) Runs() []Run { return []Run{r.own.Run, r.rival.Run} }

// noteFinish notes that the run stands at its first result.
func (r *racer) noteFinish() {
	r.finish = r.Step()
	if result := r.Scene().Result; result != nil {
		r.result = *result
	}
}

func (r *racer) finished() bool { return r.Step() == r.finish }

func (r *racer) goTo(step int64) bool {
	if r.finish >= 0 {
		return r.GoTo(min(step, r.finish))
	}
	if step <= r.Step() {
		return r.GoTo(step)
	}
	if r.Advance(step - r.Step()) {
		r.noteFinish()
	}
	return r.finished() || r.Step() == step
}

// Step returns that of the run that has gone further.
func (r *Race) Step() int64 { return max(r.own.Step(), r.rival.Step()) }

// Event returns that of the first run that is still going.
func (r *Race) Event() Event {
	switch {
	case !r.own.finished():
		return r.own.Event()
	case !r.rival.finished():
		return r.rival.Event()
	}
	return Event{}
}

// AtEnd reports whether both runs have come to their results.
func (r *Race) AtEnd() bool { return r.own.finished() && r.rival.finished() }

// Extent reaches to the later of the results.
func (r *Race) Extent() Extent {
	own, rival := r.own.Extent(), r.rival.Extent()
	return Extent{Last: max(own.Last, rival.Last), Known: own.Known && rival.Known}
}

// GoTo heads for a step with both runs.
func (r *Race) GoTo(step int64) bool {
	ownArrived := r.own.goTo(step)
	rivalArrived := r.rival.goTo(step)
	return ownArrived && rivalArrived
}

// Advance goes forward with both runs, and reports whether the race is over.
func (r *Race) Advance(limit int64) bool {
	r.GoTo(r.Step() + min(limit, MaxBatch))
	return r.AtEnd()
}

// Verdict says how the race stands. A wrong answer comes first, and the work that it took is left
// out, since it would make the wrong algorithm seem the better one.
func (r *Race) Verdict() i18n.Message {
	first, second := r.own, r.rival
	if !first.finished() && !second.finished() {
		return i18n.New("compare.running")
	}
	if second.comesBefore(first) {
		first, second = second, first
	}
	return i18n.New("compare.both").Sub("First", first.standing(second)).Sub("Second", second.standing(first))
}

// comesBefore reports whether the verdict speaks of the racer before the other.
func (r *racer) comesBefore(other *racer) bool {
	if r.wrong() != other.wrong() {
		return r.wrong()
	}
	return r.finished() && (!other.finished() || r.Step() < other.Step())
}

func (r *racer) wrong() bool { return r.finished() && !r.result.Fault.IsZero() }

func (r *racer) gaveUp() bool { return r.finished() && r.result.Printed == scene.Unknown }

// standing says how far the racer has come, in a way that can be held against the other.
func (r *racer) standing(other *racer) i18n.Message {
	var sentence i18n.Message
	switch {
	case !r.finished():
		sentence = i18n.New("compare.searching")
	case r.wrong():
		sentence = i18n.New("compare.isWrong")
	case r.gaveUp():
		sentence = i18n.New("compare.noAnswer")
	case other.wrong(), other.gaveUp():
		sentence = i18n.New("compare.isRight")
	case r.result.Work.Unit.IsZero():
		sentence = i18n.New("compare.finished")
	default:
		sentence = i18n.New("compare.worked").Sub("Work", r.result.Work.Message())
	}
	return sentence.Sub("Name", r.title).Sub("Answer", r.result.Summary)
}
