package knight

import (
	"slices"
	"strconv"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
	"chessdemo/solver/knight"
)

// longestChain is the most squares in the chain back from the current one.
const longestChain = 2000

func (r *run) Scene() scene.Scene {
	st := r.state()
	s := idle(r.problem)
	s.Shade = st.shade
	s.Depth = r.depth
	s.Parent = func(square solver.Square) solver.Square { return st.parentAt(square, st.now) }
	s.Describe = st.describe(s.Describe)
	s.Focus = r.focus()
	s.Counters = st.counters()
	s.Views = st.views()
	s.Copy = r.printed
	switch st.action {
	case trace:
		st.drawTrace(&s)
	case end:
		st.drawResult(&s)
	default:
		s.Sentence, s.ActiveLines = r.algorithm.explain(st)
		st.drawSearch(&s)
	}
	return s
}

// focus returns the path or, for a reach, the corners of all that k moves could cover.
func (r *run) focus() []solver.Square {
	switch {
	case r.path != nil:
		return r.path
	case r.to != none:
		return []solver.Square{r.from, r.to}
	}
	span := 2 * min(r.limit, puzzle.MaxDrawn)
	return []solver.Square{{Row: r.from.Row - span, Col: r.from.Col - span}, {Row: r.from.Row + span, Col: r.from.Col + span}}
}

func (r *run) reached() int { return int(r.steps()) - len(r.pops) }

func (r *run) printed() string {
	if r.to == none {
		return strconv.Itoa(r.reached())
	}
	return puzzle.FormatSquares(r.path)
}

func (st stepState) cell(v visit) scene.Cell {
	cell := scene.Cell{Fill: scene.Reached, Level: v.distance, Waiting: st.searching() && v.waitingAt(st.now)}
	if v.backward {
		cell.Fill = scene.Backward
	}
	return cell
}

// shadeVisits shades the squares whose latest visit has been made by a step. It sees up to a
// million squares in each frame, so it keeps to locals and calls nothing.
func shadeVisits(cells []scene.Cell, visits []visit, now int32, searching bool) {
	cells = cells[:len(visits)]
	for i := range visits {
		v := &visits[i]
		if v.pushed == 0 || v.pushed > now {
			continue
		}
		cell := &cells[i]
		cell.Fill = scene.Reached
		cell.Level = v.distance
		if v.backward {
			cell.Fill = scene.Backward
		}
		if searching && v.waitingAt(now) {
			cell.Waiting = true
		}
	}
}

func (st stepState) shade(first solver.Square, cells []scene.Cell) {
	start := st.Index(first)
	visits := st.visits[start:][:len(cells)]
	shadeVisits(cells, visits, st.now, st.searching())
	if len(st.earlier) > 0 {
		for i := range visits {
			if !visits[i].revised || visits[i].pushed <= st.now {
				continue
			}
			if before, known := st.visitAt(start+int32(i), st.now); known {
				cells[i] = st.cell(before)
			}
		}
	}
	if st.action == end && st.missed != nil {
		for i, missed := range st.missed[start:][:len(cells)] {
			if missed {
				cells[i].Fill = scene.Missed
			}
		}
	}
}

func (st stepState) describe(idle func(solver.Square) i18n.Message) func(solver.Square) i18n.Message {
	return func(square solver.Square) i18n.Message {
		v, known := st.visitAt(st.Index(square), st.now)
		switch {
		case known && v.distance > 0:
			return i18n.New("knight.isReached").Int("Distance", int(v.distance)).Square("Parent", st.parentAt(square, st.now))
		case st.action == end && st.missed != nil && st.missed[st.Index(square)]:
			return i18n.New("knight.isMissed")
		case !idle(square).IsZero():
			return idle(square)
		}
		return i18n.New("knight.isUnseen")
	}
}

func (st stepState) counters() []scene.Counter {
	titles := [...]i18n.Message{i18n.New("knight.pushed"), i18n.New("knight.popped"), i18n.New("knight.waiting")}
	if st.algorithm.recursive {
		titles = [...]i18n.Message{i18n.New("knight.calls"), i18n.New("knight.returns"), i18n.New("knight.onStack")}
	}
	return []scene.Counter{
		{Title: titles[0], Value: int64(st.pushed())},
		{Title: titles[1], Value: int64(st.popped)},
		{Title: titles[2], Value: int64(st.squaresVisited() - st.popped)},
	}
}

// squaresVisited counts each square that has been pushed once, even if it was pushed again.
func (st stepState) squaresVisited() int {
	count := st.pushed()
	for index, earlier := range st.earlier {
		for _, again := range append(slices.Clone(earlier[1:]), st.visits[index]) {
			if again.pushed <= st.now {
				count--
			}
		}
	}
	return count
}

// drawSearch marks the current square, the moves that it passes over, and the way back.
func (st stepState) drawSearch(s *scene.Scene) {
	if st.current == none {
		return
	}
	s.Values = []scene.Value{{Name: "u", Text: i18n.SquareName(st.current)}}
	if st.at != st.current && st.action == push {
		s.Values = append(s.Values, scene.Value{Name: "v", Text: i18n.SquareName(st.at)})
	}
	if st.action == push {
		s.Values = append(s.Values, scene.Value{Name: "dist", Text: i18n.Number(int(st.visit.distance))})
	}
	s.Marks = []scene.Mark{{Kind: scene.Current, Square: st.current}}
	current, _ := st.visitAt(st.Index(st.current), st.now)
	since := st.now
	if !st.algorithm.recursive {
		since = current.popped
	}
	if st.action != found && (st.to != none || int(current.distance) < st.limit) {
		for next := range st.Neighbours(st.current, current.backward) {
			if v, known := st.visitAt(st.Index(next), st.now); known && v.pushed < since {
				s.Marks = append(s.Marks, scene.Mark{Kind: scene.Seen, Square: next})
			}
		}
	}
	tip := st.at
	if st.action == pop {
		tip = st.current
	}
	s.Lines = []scene.Line{{Kind: scene.Chain, Squares: st.chain(tip, st.now, longestChain)}}
	if st.action == found && st.visit.backward != current.backward { // two waves have met
		s.Lines = append(s.Lines, scene.Line{Kind: scene.Chain, Squares: append([]solver.Square{st.at}, st.chain(st.current, st.now, longestChain)...)})
	}
}

// drawTrace follows the path back from the target.
func (st stepState) drawTrace(s *scene.Scene) {
	traced := st.path[st.last-st.step-1:]
	back := slices.Clone(traced)
	slices.Reverse(back)
	s.Lines = []scene.Line{{Kind: scene.Chain, Squares: back}}
	s.Marks = []scene.Mark{{Kind: scene.Current, Square: st.at}}
	s.Sentence = i18n.New("knight.traceOther")
	if st.parentAt(traced[1], st.now) == traced[0] {
		s.Sentence = i18n.New("knight.trace")
	}
	s.Sentence = s.Sentence.Square("Square", traced[1]).Square("Parent", traced[0]).Int("Move", len(st.path)-len(traced)+1)
	s.ActiveLines = []string{"trace"}
}

func (st stepState) drawResult(s *scene.Scene) {
	moves := len(st.path) - 1
	s.Result = &scene.Result{Printed: strconv.Itoa(moves), Summary: i18n.New("path.moves").Count(int64(moves)), Fault: st.fault}
	s.Result.Work = scene.Work{Amount: int64(st.squaresVisited()), Unit: i18n.New("knight.work")}
	switch {
	case st.to == none:
		s.Result.Printed = st.printed()
		s.Result.Summary = i18n.New("reach.squares").Count(int64(st.reached()))
		s.Sentence = i18n.New("reach.result").Count(int64(st.reached())).Int("Moves", st.limit)
		s.ActiveLines = []string{"count"}
	case st.path == nil:
		s.Result.Summary = i18n.New("path.unreachable")
		s.Sentence = i18n.New("path.exhausted")
		s.ActiveLines = []string{"loop"}
	default:
		s.Sentence = i18n.New("path.result").Count(int64(moves))
		if st.Piece == knight.Horse {
			s.Sentence = i18n.New("path.horseResult").Count(int64(moves))
		}
		s.ActiveLines = []string{"trace"}
		drawRoute(s, st.path)
	}
	s.Sentence = s.Sentence.Square("From", st.from).Square("To", st.to)
	if !st.fault.IsZero() {
		s.Sentence = st.fault
	}
}

// drawRoute shows a path, with the knight at its end, and fades all else.
func drawRoute(s *scene.Scene, path []solver.Square) {
	s.Spotlight = path
	s.Lines = []scene.Line{{Kind: scene.Route, Squares: path}}
	s.Pieces = []scene.Piece{
		{Shape: scene.Knight, Square: path[0], Transition: scene.Ghost},
		{Shape: scene.Knight, Square: path[len(path)-1], Route: path},
	}
}
