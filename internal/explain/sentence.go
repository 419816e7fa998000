// Package explain says in words what a scene shows.
package explain

import (
	"slices"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/solver"
	"chessdemo/solver/knight"
	"chessdemo/solver/queens"
)

// A Namer writes a square as the view names it: 3,2 or b3.
type Namer func(solver.Square) string

// Sentence tells what has just happened, or what to do first.
func Sentence(s scene.Scene, name Namer) text.Message {
	if s.Problem.Mode == problem.Queens {
		return queensSentence(s, name)
	}
	return knightSentence(s, name)
}

func queensSentence(s scene.Scene, name Namer) text.Message {
	q := s.Queens
	about := func(m text.Message) text.Message {
		return m.Str("Square", name(q.Step.Square)).Int("Row", q.Step.Square.Row)
	}
	if conflicts := s.Conflicts(); len(conflicts) > 0 {
		return text.New("queens.conflict").Str("A", name(conflicts[0][0])).Str("B", name(conflicts[0][1]))
	}
	switch q.Step.Kind {
	case queens.Try:
		if q.Step.Safe {
			return about(text.New("queens.safe"))
		}
		return about(refusal(s, q.Step.Square, name))
	case queens.Place:
		return about(text.New("queens.placed"))
	case queens.Erase:
		return about(text.New("queens.erased"))
	case queens.Solved:
		if s.Problem.Constructed() {
			return text.New("queens.constructed")
		}
		if !s.AtNumber() {
			return text.New("queens.repeat")
		}
		return text.New("queens.solved").Count(q.Number)
	case queens.Done:
		if q.Number == 0 {
			return text.New("queens.doneNone")
		}
		if s.Problem.Unique {
			return text.New("queens.doneDistinct").Count(q.Number)
		}
		return text.New("queens.done").Count(q.Number)
	}
	if len(s.Problem.Pinned) == s.Problem.Rows {
		return text.New("queens.byHand")
	}
	return text.New("queens.ready")
}

// refusal tells why no queen may stand on a square.
func refusal(s scene.Scene, square solver.Square, name Namer) text.Message {
	attacker, attacked := scene.Attacker(s.Standing(), square)
	if !attacked {
		return text.New("queens.blocked").Str("Square", name(square))
	}
	m := text.New("queens.onDiagonal")
	switch line, _ := scene.Between(attacker, square); line {
	case scene.Column:
		m = text.New("queens.inColumn")
	case scene.Row:
		m = text.New("queens.inRow")
	}
	return m.Str("Square", name(square)).Str("Attacker", name(attacker))
}

func knightSentence(s scene.Scene, name Namer) text.Message {
	p, k := s.Problem, s.Knight
	about := func(m text.Message, rank int) text.Message {
		square, distance := k.Wave.At(rank)
		return m.Str("Square", name(square)).Int("Distance", distance)
	}
	switch {
	case !p.Contains(p.From):
		return text.New("knight.clickStart")
	case !p.Complete():
		return text.New("knight.clickTarget")
	case k.Wave == nil:
		return text.Message{}
	}
	switch k.Stage {
	case scene.Discover:
		if k.Dequeued == 0 {
			return about(text.New("knight.first"), 0)
		}
		current, _ := k.Wave.At(k.Dequeued - 1)
		return about(text.New("knight.discover"), k.Discovered-1).Str("From", name(current))
	case scene.Dequeue:
		if atLimit(s) {
			return about(text.New("knight.limit"), k.Dequeued-1)
		}
		return about(text.New("knight.dequeue"), k.Dequeued-1)
	case scene.Found:
		return about(text.New("knight.found"), k.Discovered-1)
	case scene.Hop:
		return text.New("knight.hop").Int("Hop", k.Hops).Int("Hops", len(k.Path)-1).
			Str("From", name(k.Path[k.Hops-1])).Str("To", name(k.Path[k.Hops]))
	case scene.End:
		return knightResult(s).Str("From", name(p.From)).Str("To", name(p.To))
	}
	return text.New("knight.ready")
}

func knightResult(s scene.Scene) text.Message {
	switch k := s.Knight; {
	case s.Problem.Mode == problem.Reach:
		return text.New("knight.reached").Count(int64(k.Discovered)).Int("Moves", s.Problem.Moves)
	case k.Path == nil:
		return text.New("knight.unreachable")
	case s.Problem.Piece == knight.Horse:
		return text.New("knight.horseArrived").Count(int64(len(k.Path) - 1))
	default:
		return text.New("knight.arrived").Count(int64(len(k.Path) - 1))
	}
}

// atLimit reports whether a reach has just dequeued a square that is k moves away.
func atLimit(s scene.Scene) bool {
	if s.Problem.Mode != problem.Reach || s.Knight.Dequeued == 0 {
		return false
	}
	_, distance := s.Knight.Wave.At(s.Knight.Dequeued - 1)
	return distance == s.Problem.Moves
}

// Square names a square, with what is known about it.
func Square(s scene.Scene, square solver.Square, name Namer) text.Message {
	if !s.Problem.Contains(square) {
		return text.Message{}
	}
	fact := fact(s, square, name)
	if fact.IsZero() {
		return text.Verbatim(name(square))
	}
	return text.New("square.fact").Str("Square", name(square)).Sub("Fact", fact)
}

func fact(s scene.Scene, square solver.Square, name Namer) text.Message {
	distance, known := s.Knight.Distance(square)
	standing := s.Standing()
	attacker, attacked := scene.Attacker(standing, square)
	switch {
	case slices.Contains(s.Problem.Blocked, square):
		return text.New("square.blocked")
	case slices.Contains(s.Problem.Pinned, square):
		return text.New("square.pinned")
	case slices.Contains(standing, square):
		return text.New("square.queen")
	case attacked:
		return text.New("square.attacked").Str("Attacker", name(attacker))
	case s.Problem.Mode == problem.Queens:
		return text.New("square.safe")
	case square == s.Problem.From:
		return text.New("square.start")
	case s.Knight.Queued(square):
		return text.New("square.queued").Int("Distance", distance)
	case known:
		return text.New("square.distance").Int("Distance", distance)
	case square == s.Problem.To:
		return text.New("square.target")
	case s.Knight.Wave != nil:
		return text.New("square.unseen")
	}
	return text.Message{}
}
