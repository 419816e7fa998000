package tour

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"slices"

	"chessdemo/solver"
	"chessdemo/solver/knight"
)

// build makes a tour of a board without blocks from the tours of its tiles.
func (p Puzzle) build(ctx context.Context) (Result, error) {
	rows, cols, from := p.Board.Rows, p.Board.Cols, p.From
	if from == anywhere {
		from = at(1, 1)
	}
	tall := rows > cols
	if tall {
		rows, cols, from = cols, rows, at(from.Col, from.Row)
	}
	pl := newPlan(rows, cols, from)
	board := newLinks(rows, cols)
	tours := map[shape]links{}
	for i := range pl.tiles {
		t := &pl.tiles[i]
		tour, known := tours[t.shape]
		if !known {
			var err error
			tour, err = t.findTour(ctx)
			if err != nil {
				return Result{}, err
			}
			tours[t.shape] = tour
		}
		board.lay(t, tour)
	}
	for _, j := range pl.joins {
		board.join(j)
	}
	tour := board.follow(from)
	if tall {
		for i, s := range tour {
			tour[i] = at(s.Col, s.Row)
		}
	}
	return Result{Tour: tour}, nil
}

// findTour searches for a tile's tour. A test shows that every shape has one.
func (s shape) findTour(ctx context.Context) (links, error) {
	p := Puzzle{Board: solver.Board{Rows: s.rows, Cols: s.cols}, From: s.from, Closed: s.from == anywhere}
	for i := range s.rows * s.cols {
		if square := at(i/s.cols+1, i%s.cols+1); s.half != 0 && halfOf(square) != s.half {
			p.Board.Blocked = append(p.Board.Blocked, square)
		}
	}
	g := newGraph(p)
	for _, e := range s.required[:s.joins] {
		g.require(e.edge())
	}
	path, err := g.findPath(ctx)
	if path == nil {
		return links{}, cmp.Or(err, fmt.Errorf("the tile %v has no tour", s))
	}
	squares := g.squaresOf(path)
	if p.Closed {
		squares = append(squares, squares[0])
	}
	tour := newLinks(s.rows, s.cols)
	for i := range len(squares) - 1 {
		tour.toggle(squares[i], squares[i+1])
	}
	return tour, nil
}

// links holds, for each square of a rectangle, the moves that its tour makes there.
// Squares are numbered row first, and bit i stands for jump i of [knight.Jumps].
type links struct {
	cols  int
	moves []uint8
}

func newLinks(rows, cols int) links { return links{cols, make([]uint8, rows*cols)} }

func (l links) index(s solver.Square) int { return (s.Row-1)*l.cols + s.Col - 1 }

// jumps is in order, so jump 7-i is the way back from jump i.
var jumps = knight.Jumps()

// toggle adds the move between two squares, or takes it out if it is there. A false
// edge, which is no move, is never there.
func (l links) toggle(a, b solver.Square) {
	if i := slices.Index(jumps[:], at(b.Row-a.Row, b.Col-a.Col)); i >= 0 {
		l.moves[l.index(a)] ^= 1 << i
		l.moves[l.index(b)] ^= 1 << (7 - i)
	}
}

// lay puts a tile's tour on the board.
func (l links) lay(t *tile, tour links) {
	for row := range t.rows {
		onBoard := l.moves[(t.above+row)*l.cols+t.left:]
		for col, moves := range tour.moves[row*t.cols:][:t.cols] {
			onBoard[col] |= moves // two halves share a rectangle
		}
	}
}

func (l links) join(j join) {
	l.toggle(j[0][0], j[0][1])
	l.toggle(j[1][0], j[1][1])
	l.toggle(j[0][0], j[1][0])
	l.toggle(j[0][1], j[1][1])
}

// follow returns the tour that starts on a square. It walks in from both ends, since each
// move must wait for the one before it, and the processor can wait for two at once.
func (l links) follow(start solver.Square) []solver.Square {
	exits := l.exits()
	front := walker{index: l.index(start)}
	back := l.lastOf(front, &exits)
	first, last := start, at(back.index/l.cols+1, back.index%l.cols+1)
	tour := make([]solver.Square, len(l.moves))
	for i, j := 0, len(tour)-1; i <= j; i, j = i+1, j-1 {
		tour[i], tour[j] = first, last
		ahead := &exits[l.moves[front.index]&^front.wayBack]
		behind := &exits[l.moves[back.index]&^back.wayBack]
		front, back = front.take(ahead), back.take(behind)
		first = at(first.Row+int(ahead.rows), first.Col+int(ahead.cols))
		last = at(last.Row+int(behind.rows), last.Col+int(behind.cols))
	}
	return tour
}

// A walker is a place on a tour, with the bit of the move that leads back from there.
type walker struct {
	index   int
	wayBack uint8
}

func (w walker) take(e *exit) walker { return walker{w.index + int(e.step), e.wayBack} }

// lastOf returns a walker on the last square of a tour, which faces the rest of it.
func (l links) lastOf(first walker, exits *[256]exit) walker {
	moves := l.moves[first.index]
	if second := moves & (moves - 1); second != 0 { // the tour is closed
		return first.take(&exits[second])
	}
	for index, moves := range l.moves {
		if moves&(moves-1) == 0 && index != first.index {
			return walker{index: index}
		}
	}
	return first // the board has one square
}

// An exit is the move by which a tour leaves a square.
type exit struct {
	rows, cols int8  // how far it goes
	wayBack    uint8 // its bit on the square that it reaches
	step       int32 // how much it adds to the square's number
}

// exits returns the first move of each set of moves.
func (l links) exits() (exits [256]exit) {
	for moves := 1; moves < len(exits); moves++ {
		i := bits.TrailingZeros(uint(moves))
		jump := jumps[i]
		exits[moves] = exit{int8(jump.Row), int8(jump.Col), 1 << (7 - i), int32(jump.Row*l.cols + jump.Col)}
	}
	return exits
}
