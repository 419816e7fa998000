package export

import (
	"context"
	"fmt"
	"slices"

	"chessdemo/internal/engine/practice"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A position is a point in an exercise, with its reply to a click on each square.
type position struct {
	shown   frame
	hint    reply
	replies []reply // row by row; there are none once the exercise is over
}

// A reply leads to another position, or else shows a frame and stays.
type reply struct {
	moves bool
	to    int // among the positions

	shown   frame
	changed change
	slip    bool
}

func moveTo(position int) reply { return reply{moves: true, to: position} }

// saying returns a reply that leaves the board as it is.
func saying(sentence, detail i18n.Message) reply {
	return reply{shown: frame{sentence: sentence, detail: detail}, changed: wordsOnly}
}

// squaresOf lists a board's squares, row by row.
func squaresOf(b solver.Board) []solver.Square {
	var squares []solver.Square
	for i := range b.Rows * b.Cols {
		squares = append(squares, solver.Square{Row: 1 + i/b.Cols, Col: 1 + i%b.Cols})
	}
	return squares
}

// exerciseFrame returns the frame of a scene in an exercise.
func (p *playback) exerciseFrame(s scene.Scene, detail i18n.Message) frame {
	return frame{scenes: []scene.Scene{p.withoutDeadZones(s)}, sentence: s.Sentence, detail: detail}
}

// positionsByHand finds each position that keeps to the rules, or returns nil if there are more than most.
// A click that breaks a rule is explained and then taken back, which keeps the positions few.
func (p *playback) positionsByHand(ctx context.Context, most int) ([]position, error) {
	problems := []puzzle.Problem{p.slide.Problem}
	indices := map[string]int{problemKey(p.slide.Problem): 0}
	var positions []position
	for len(positions) < len(problems) {
		if len(problems) > most || ctx.Err() != nil {
			return nil, ctx.Err()
		}
		problem := problems[len(positions)]
		s := problem.Puzzle.Idle(problem)
		if s.Solved {
			s.Sentence = i18n.New("practise.finished")
			positions = append(positions, position{shown: p.exerciseFrame(s, i18n.Message{})})
			continue
		}
		if len(s.Marks) == 0 { // otherwise it says what is against the rules
			s.Sentence = problem.Puzzle.Exercises.ByHand
		}
		here := position{shown: p.exerciseFrame(s, i18n.New("practise.askForHint"))}
		for _, square := range squaresOf(problem.Board) {
			next := clicked(problem, square)
			if refusal, refused := p.refusalByHand(next, len(s.Marks)); refused {
				here.replies = append(here.replies, refusal)
				continue
			}
			key := problemKey(next)
			if _, known := indices[key]; !known {
				indices[key] = len(problems)
				problems = append(problems, next)
			}
			here.replies = append(here.replies, moveTo(indices[key]))
		}
		positions = append(positions, here)
	}
	for i, problem := range problems {
		err := problem.Puzzle.Answers(problem).Summarize(ctx, puzzle.WorkOptions{Threads: 1}, func(a puzzle.Answer) {
			positions[i].hint = saying(a.Headline, a.Detail)
		})
		if err != nil {
			return nil, err
		}
	}
	return positions, nil
}

// clicked returns a problem after a click by hand.
func clicked(p puzzle.Problem, square solver.Square) puzzle.Problem {
	if press := p.Puzzle.Exercises.Press; press != nil {
		return press(p, square)
	}
	return p.Puzzle.Press(p, square, func(s solver.Square) bool { return s == square }).Click
}

// refusalByHand returns the reply to a click whose result cannot be set, or has more faults marked than before.
func (p *playback) refusalByHand(next puzzle.Problem, marksBefore int) (refusal reply, refused bool) {
	if err := next.Check(); err != nil {
		return saying(i18n.New("page.refused").Sub("Cause", i18n.Explain(err)), i18n.Message{}), true
	}
	s := next.Puzzle.Idle(next)
	shown := p.exerciseFrame(s, i18n.New("page.tryAnother"))
	return reply{shown: shown, changed: boardsAndWords, slip: true}, len(s.Marks) > marksBefore
}

// problemKey returns a text that tells a problem from the others of its puzzle.
func problemKey(p puzzle.Problem) string {
	var values [][]string
	for _, param := range p.Puzzle.Params {
		values = append(values, p.Write(param))
	}
	return fmt.Sprint(values)
}

// A branch is a right click that differs from the algorithm's own.
type branch struct {
	from   int // among the positions
	square int
	clicks []solver.Square // from the start, with this one
}

// positionsOfAlgorithm finds the positions in the algorithm's own order, or returns nil if there are
// more than most. It adds other right orders, each to its end, while the positions are at most withBranches.
func (p *playback) positionsOfAlgorithm(ctx context.Context, most, withBranches int) ([]position, error) {
	positions, branches, err := p.followAlgorithm(ctx, nil, 0, most)
	for len(branches) > 0 && err == nil {
		b := branches[0]
		var line []position
		var further []branch
		line, further, err = p.followAlgorithm(ctx, b.clicks, len(positions), withBranches)
		if line == nil {
			break
		}
		positions[b.from].replies[b.square] = moveTo(len(positions))
		positions = append(positions, line...)
		branches = append(branches[1:], further...)
	}
	return positions, err
}

// followAlgorithm goes from some clicks to the end of the exercise, and numbers the
// positions from first on. It returns none if their numbers would reach limit.
func (p *playback) followAlgorithm(ctx context.Context, clicks []solver.Square, first, limit int) (line []position, branches []branch, err error) {
	for index := first; index < limit; index++ {
		session, err := p.replay(ctx, clicks)
		if err != nil {
			return nil, nil, err
		}
		here := position{shown: p.sessionFrame(session)}
		if session.Over() {
			return append(line, here), branches, nil
		}
		session.Hint()
		here.hint = reply{shown: p.sessionFrame(session), changed: boardsAndWords}
		marks := session.Scene().Marks
		due := marks[len(marks)-1].Square // the hint's tick
		session = nil
		for i, square := range squaresOf(p.slide.Problem.Board) {
			if square == due {
				here.replies = append(here.replies, moveTo(index+1))
				continue
			}
			if session == nil {
				if session, err = p.replay(ctx, clicks); err != nil {
					return nil, nil, err
				}
			}
			slips := session.Slips
			session.Click(square)
			if session.Slips > slips {
				here.replies = append(here.replies, reply{shown: p.sessionFrame(session), changed: boardsAndWords, slip: true})
				continue
			}
			session = nil // it has moved on
			here.replies = append(here.replies, saying(i18n.New("page.otherOrder").Square("Square", square).Square("Due", due), i18n.Message{}))
			branches = append(branches, branch{index, i, append(slices.Clip(clicks), square)})
		}
		line = append(line, here)
		clicks = append(slices.Clip(clicks), due)
	}
	return nil, nil, nil
}

// replay opens the slide's exercise, and makes some clicks in it.
func (p *playback) replay(ctx context.Context, clicks []solver.Square) (*practice.Session, error) {
	session, err := practice.Open(ctx, p.slide.Problem, p.slide.Position.Step)
	if err != nil {
		return nil, err
	}
	for _, square := range clicks {
		session.Click(square)
	}
	return session, nil
}

// sessionFrame returns what a session shows. The page's script keeps the score, so the last sentence leaves that out.
func (p *playback) sessionFrame(session *practice.Session) frame {
	s, answer := session.Scene(), session.Answer()
	if session.Over() {
		s.Sentence = i18n.Sentences(answer.Headline, answer.Detail)
		return p.exerciseFrame(s, i18n.Message{})
	}
	return p.exerciseFrame(s, answer.Detail)
}
