package problem

import (
	"math"
	"slices"

	"chessdemo/internal/input"
	"chessdemo/internal/text"
	"chessdemo/solver"
	"chessdemo/solver/knight"
)

// A Part is one thing that can be said about a problem. Its value is the name
// of its flag, and of its key in a problem file.
type Part string

// The parts, in the order in which they are read: squares need the size.
const (
	ModePart  Part = "mode"
	SizePart  Part = "size"
	FromPart  Part = "from"
	ToPart    Part = "to"
	MovesPart Part = "moves"
	PiecePart Part = "piece"
	BlockPart Part = "block"
	PinPart   Part = "pin"
)

// AllParts lists the parts in the order in which they are read.
var AllParts = []Part{ModePart, SizePart, FromPart, ToPart, MovesPart, PiecePart, BlockPart, PinPart}

// Parts lists what can be said about a problem of this mode.
func (m Mode) Parts() []Part {
	return [][]Part{
		Queens: {SizePart, BlockPart, PinPart},
		Path:   {SizePart, FromPart, ToPart, PiecePart, BlockPart},
		Reach:  {SizePart, FromPart, MovesPart, PiecePart, BlockPart},
	}[m]
}

// With returns the problem with one part as typed in a field, a flag or a file.
// Blocks and pins, of which there may be several, add to those it has. maxSide
// limits the size. The result is not yet checked.
func (p Problem) With(part Part, maxSide int, typed ...string) (Problem, error) {
	if part != ModePart && !slices.Contains(p.Mode.Parts(), part) {
		return p, text.New("problem.notForMode").Str("Mode", p.Mode.String())
	}
	var squares []solver.Square
	for _, field := range typed {
		var n, cols int
		var square solver.Square
		var err error
		switch part {
		case ModePart:
			if n, err = input.ParseChoice(field, modeNames...); Mode(n) != p.Mode {
				p = Default(Mode(n))
			}
		case SizePart:
			n, cols, err = input.ParseSize(field, maxSide)
			p = p.Resized(n, cols)
		case FromPart:
			p.From, err = input.ParseSquare(field, p.Board)
		case ToPart:
			p.To, err = input.ParseSquare(field, p.Board)
		case MovesPart:
			p.Moves, err = input.ParseInt(field, text.New("what.moves"), 0, math.MaxInt)
		case PiecePart:
			n, err = input.ParseChoice(field, pieceNames...)
			p.Piece = knight.Piece(n)
		case BlockPart, PinPart:
			square, err = input.ParseSquare(field, p.Board)
			squares = append(squares, square)
		}
		if err != nil {
			return p, err
		}
	}
	if part == BlockPart {
		p.Blocked = Marked(p.Blocked, true, squares...)
	}
	if part == PinPart {
		p.Pinned = Marked(p.Pinned, true, squares...)
	}
	return p, nil
}

// A spec is a problem as it was typed.
type spec map[Part][]string

// over lays a spec over a problem and checks the result. An error starts with
// the prefix and the part's name.
func (s spec) over(p Problem, maxSide int, prefix string) (Problem, error) {
	for _, part := range AllParts {
		if len(s[part]) == 0 {
			continue
		}
		var err error
		if p, err = p.With(part, maxSide, s[part]...); err != nil {
			return Problem{}, text.At(prefix+string(part), err)
		}
	}
	return p, p.Check()
}
