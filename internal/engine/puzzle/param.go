package puzzle

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/solver"
)

// A ParamType is what a parameter holds.
type ParamType uint8

// The types of parameter.
const (
	SizeType    ParamType = iota
	SquareType            // one square, or none while it is not chosen
	NumberType            // a number, 0 or more
	ChoiceType            // one of some names
	SquaresType           // a set of squares
	SwitchType            // off or on
	PathType              // some squares in order
)

// A Param is one thing that can be said about a problem, or one setting of an algorithm.
// It gives a flag, a key in files, and a field or a menu item in the window.
type Param struct {
	Name  string
	Type  ParamType
	Short string       // the flag's letter, if any
	Help  i18n.Message // of the flag; a parameter without any has no flag
	Title i18n.Message // of the field or menu item

	// A number has a name for errors, a value to start with, and limits. It is kept as a
	// whole number, so with two Decimals, 95 stands for 0.95. A Max of 0 is no limit.
	What              i18n.Message
	Initial, Min, Max int
	Decimals          int

	Choices      []string       // the names of a choice's values
	ChoiceTitles []i18n.Message // and their titles, if there are more than two
	Blocked      i18n.Message   // says why a square may not be blocked, with a placeholder for the Square
	// Fallback gives a square its value at first, and when it falls off the board.
	// It may be nil.
	Fallback func(Problem) solver.Square
}

// The parameters that any puzzle may have, and the setting of any random algorithm.
var (
	Size  = &Param{Name: "size", Type: SizeType, Short: "n", Title: i18n.New("field.size"), Help: i18n.New("help.size")}
	Block = &Param{Name: "block", Type: SquaresType, Help: i18n.New("help.block")}
	Seed  = &Param{Name: "seed", Type: NumberType, What: i18n.New("what.number"), Max: math.MaxInt32, Help: i18n.New("help.algorithmSeed")}
)

// Many reports whether the parameter holds any number of squares.
func (param *Param) Many() bool { return param.Type == SquaresType || param.Type == PathType }

// Field reports whether the parameter is typed, and so needed for an answer.
func (param *Param) Field() bool { return param.Type <= NumberType }

// Read returns the problem with a parameter as typed in a field, a flag or a file. A set or a
// path gains a square for each text. maxSide limits the size. The result is not yet checked.
func (p Problem) Read(param *Param, maxSide int, typed ...string) (Problem, error) {
	if param.Many() {
		return p.readSquares(param, typed)
	}
	field := typed[len(typed)-1]
	switch param.Type {
	case SizeType:
		rows, cols, err := input.ParseSize(field, maxSide)
		if err != nil {
			return p, err
		}
		return p.Resized(rows, cols), nil
	case SquareType:
		square, err := input.ParseSquare(field, p.Board)
		return p.WithSquare(param, square), err
	case NumberType:
		n, err := param.parseNumber(field)
		return p.WithNumber(param, n), err
	case ChoiceType:
		n, err := input.ParseChoice(field, param.Choices...)
		return p.WithNumber(param, n), err
	}
	n, err := input.ParseChoice(field, "false", "true")
	return p.WithNumber(param, n), err
}

func (p Problem) readSquares(param *Param, typed []string) (Problem, error) {
	squares := make([]solver.Square, len(typed))
	for i, field := range typed {
		var err error
		squares[i], err = input.ParseSquare(field, p.Board)
		if err != nil {
			return p, err
		}
	}
	if param.Type == PathType {
		return p.WithPath(param, slices.Concat(p.Path(param), squares)), nil
	}
	return p.WithSquares(param, true, squares...), nil
}

// Write returns a parameter as Read takes it: one text, or one for each square of a
// set or a path. A square that is not chosen and a switch that is off have none.
func (p Problem) Write(param *Param) []string {
	switch param.Type {
	case SizeType:
		return []string{p.Size()}
	case SquareType:
		if s := p.Square(param); p.Contains(s) {
			return []string{s.String()}
		}
	case NumberType:
		return []string{param.formatNumber(p.Number(param))}
	case ChoiceType:
		return []string{param.Choices[p.Number(param)]}
	case SquaresType:
		return names(p.Squares(param), solver.Square.String)
	case PathType:
		return names(p.Path(param), solver.Square.String)
	case SwitchType:
		if p.On(param) {
			return []string{"true"}
		}
	}
	return nil
}

// WithGrid returns the problem with a grid's size, blocks and pins in place of its own. A start
// or a target that is now blocked is taken away.
func (p Problem) WithGrid(g input.Grid) (Problem, error) {
	if len(g.Queens) > 0 && p.Puzzle.Pins == nil {
		return p, i18n.New("grid.noQueens").Square("Square", g.Queens[0])
	}
	p.Board = g.Board
	for _, param := range p.Puzzle.Params {
		square := p.Square(param)
		lost := square != solver.Square{} && (!p.Contains(square) || Has(p.Blocked, square))
		if lost || param.Many() && param != Block {
			p = p.Reset(param)
		}
	}
	if p.Puzzle.Pins != nil {
		p = p.withSet(p.Puzzle.Pins, g.Queens)
	}
	return p.Normalized(), nil
}

// ReadAlgorithm returns the problem with the algorithm that a name stands for.
func (p Problem) ReadAlgorithm(name string) (Problem, error) {
	var err error
	p.AlgorithmIndex, err = input.ParseChoice(name, p.Puzzle.AlgorithmNames()...)
	return p, err
}

func (param *Param) largest() int { return cmp.Or(param.Max, math.MaxInt) }

func (param *Param) parseNumber(field string) (int, error) {
	if param.Decimals == 0 {
		return input.ParseInt(field, param.What, param.Min, param.largest())
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(input.Clean(field)), 64)
	scaled := value * math.Pow10(param.Decimals)
	n := int(math.Round(scaled))
	if err != nil || !(math.Abs(scaled-float64(n)) < 1e-6) || n < param.Min || n > param.largest() {
		return 0, i18n.New("problem.badDecimal").Str("Low", param.formatNumber(param.Min)).Str("High", param.formatNumber(param.largest())).Int("Decimals", param.Decimals)
	}
	return n, nil
}

func (param *Param) formatNumber(n int) string {
	if param.Decimals == 0 {
		return strconv.Itoa(n)
	}
	return strconv.FormatFloat(float64(n)/math.Pow10(param.Decimals), 'f', -1, 64)
}

// Typed returns the problem with a parameter as it is typed in a field of the window,
// where a blank square is one that is yet to be chosen.
func (p Problem) Typed(param *Param, typed string) (Problem, error) {
	if param.Type == SquareType && strings.TrimSpace(typed) == "" {
		return p.WithSquare(param, solver.Square{}).Normalized(), nil
	}
	next, err := p.Read(param, MaxDrawn, typed)
	if err != nil {
		return p, err
	}
	next = next.Normalized()
	return next, next.Check()
}

// Incremented returns the problem with its size, or a number, a little larger or smaller.
func (p Problem) Incremented(param *Param, by int) Problem {
	if param.Type == NumberType {
		return p.WithNumber(param, min(max(p.Number(param)+by, param.Min), param.largest()))
	}
	side := func(n int) int { return min(max(n+by, 1), MaxDrawn) }
	return p.Resized(side(p.Rows), side(p.Cols))
}
