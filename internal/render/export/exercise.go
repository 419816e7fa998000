package export

import (
	"context"
	"image"
	"time"

	"chessdemo/internal/i18n"
)

// An exercise has a reply to each square in each position. These limit how many.
const (
	mostReplies = 12_000
	// mostRepliesWithBranches limits the orders other than the algorithm's own, which multiply fast.
	mostRepliesWithBranches = 3_000
)

// A recordedPosition is a position as a page's script reads it. Squares are numbered row by row, from 0.
type recordedPosition struct {
	Frame   int         `json:"frame"`
	Hint    int         `json:"hint"`              // a frame
	Next    map[int]int `json:"next,omitempty"`    // the position that each right square leads to
	Replies []int       `json:"replies,omitempty"` // a frame for each square; none once the exercise is over
	Slips   []int       `json:"slips,omitempty"`   // the squares that count as one
}

// A squareTarget is where a square lies in a board's picture, in shares of the picture's width and height.
type squareTarget struct {
	Square int     `json:"square"`
	Name   string  `json:"name"`
	Left   float32 `json:"left"`
	Top    float32 `json:"top"`
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
}

// byHand reports whether the slide is practised without an algorithm.
func (p *playback) byHand() bool {
	return p.slide.ByHand && !p.slide.Problem.Puzzle.Exercises.ByHand.IsZero()
}

// recordExercise records the slide's exercise, if that fits a budget of bytes and the
// time limit. It also returns the frame that the exercise opens at.
func (p *playback) recordExercise(ctx context.Context, budget int) (r recording, opening frame, fits bool, err error) {
	problem := p.slide.Problem
	squares := problem.Rows * problem.Cols
	if squares > mostReplies || !problem.Complete() || (!p.byHand() && !problem.Algorithm().Practisable) {
		return r, opening, false, nil
	}
	for _, withBranches := range []int{mostRepliesWithBranches / squares, 0} {
		var positions []position
		found, err := p.budget.apart().search(ctx, func(ctx context.Context) (err error) {
			if p.byHand() {
				positions, err = p.positionsByHand(ctx, mostReplies/squares)
			} else {
				positions, err = p.positionsOfAlgorithm(ctx, mostReplies/squares, withBranches)
			}
			return err
		})
		if !found || positions == nil {
			return r, opening, false, err
		}
		r, fits, err = p.recordPositions(ctx, positions, budget)
		if fits || err != nil || p.byHand() {
			return r, positions[0].shown, fits, err
		}
	}
	return r, opening, false, nil
}

// recordPositions paints each position and its replies, and gives up if they pass the budget of bytes or the time limit.
func (p *playback) recordPositions(ctx context.Context, positions []position, budget int) (_ recording, fits bool, err error) {
	whole := *p
	whole.options.Fit = false // any square may be the next to click
	s, err := whole.stage(ctx, positions[0].shown)
	if err != nil {
		return recording{}, false, err
	}
	r, start := p.newRecorder(s), time.Now()
	for _, position := range positions {
		r.Positions = append(r.Positions, r.addPosition(position))
		if r.table.bytes > budget || p.budget.share(time.Since(start)) > 1 || ctx.Err() != nil {
			return recording{}, false, ctx.Err()
		}
	}
	for i, pane := range r.Panes {
		if pane.Role == boardPane {
			r.Panes[i].Squares = p.targets(pane)
		}
	}
	r.Answer = r.locale.Format(i18n.New("practise.yourTurn"))
	return r.finish(), true, nil
}

func (r *recorder) addPosition(p position) recordedPosition {
	recorded := recordedPosition{Frame: r.add(p.shown, everything), Next: map[int]int{}}
	if len(p.replies) == 0 {
		return recorded
	}
	recorded.Hint = r.add(p.hint.shown, p.hint.changed)
	for square, reply := range p.replies {
		frame := recorded.Frame
		if reply.moves {
			recorded.Next[square] = reply.to
		} else {
			frame = r.add(reply.shown, reply.changed)
		}
		recorded.Replies = append(recorded.Replies, frame)
		if reply.slip {
			recorded.Slips = append(recorded.Slips, square)
		}
	}
	return recorded
}

// targets returns the squares that are in sight in a board's picture.
func (p *playback) targets(board pagePane) []squareTarget {
	var targets []squareTarget
	width, height := float32(board.size.X), float32(board.size.Y)
	for i, square := range squaresOf(p.slide.Problem.Board) {
		place := board.geometry.Rect(square).Intersect(board.geometry.Window)
		if place == (image.Rectangle{}) {
			continue
		}
		targets = append(targets, squareTarget{
			Square: i, Name: p.locale().Format(i18n.SquareName(square)),
			Left: float32(place.Min.X) / width, Top: float32(place.Min.Y) / height,
			Width: float32(place.Dx()) / width, Height: float32(place.Dy()) / height,
		})
	}
	return targets
}
