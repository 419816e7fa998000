// Package problem defines the one value that says what is being solved, with
// its checks, its edits, its flags and its file.
package problem

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"chessdemo/internal/text"
	"chessdemo/solver"
	"chessdemo/solver/knight"
	"chessdemo/solver/queens"
)

// MaxDrawn is the longest side of a board that is drawn.
const MaxDrawn = 1000

// A Mode is one of the three puzzles.
type Mode int

// The modes, in the order of the window's tabs.
const (
	Queens Mode = iota
	Path
	Reach
)

// The names of the modes and of the pieces, in flags and files.
var (
	modeNames  = []string{Queens: "queens", Path: "path", Reach: "reach"}
	pieceNames = []string{knight.Knight: "knight", knight.Horse: "horse"}
)

func (m Mode) String() string { return modeNames[m] }

// A Problem is a puzzle as the user has set it up so far. It is never changed
// in place: an edit makes a new one, which may share its slices.
type Problem struct {
	Mode Mode
	solver.Board
	From, To solver.Square // for knights; zero while not chosen
	Moves    int           // for Reach
	Piece    knight.Piece
	Pinned   []solver.Square // for Queens
	Unique   bool            // for Queens: number only the first solution of each class of symmetric ones
}

// Default returns the problem that a mode opens with.
func Default(mode Mode) Problem {
	if mode == Reach {
		return Problem{Mode: Reach, Board: SquareBoard(15), From: solver.Square{Row: 8, Col: 8}, Moves: 2}
	}
	return Problem{Mode: mode, Board: SquareBoard(8)}
}

// SquareBoard returns an empty n×n board.
func SquareBoard(n int) solver.Board { return solver.Board{Rows: n, Cols: n} }

// Knight returns the problem as the knight solver takes it.
func (p Problem) Knight() knight.Search {
	return knight.Search{Board: p.Board, Piece: p.Piece, From: p.From}
}

// Puzzle returns the problem as the queens solver takes it.
func (p Problem) Puzzle() queens.Puzzle {
	return queens.Puzzle{N: p.Rows, Pinned: p.Pinned, Blocked: p.Blocked, Unique: p.Unique}
}

// Complete reports whether all the squares that the mode needs are chosen.
func (p Problem) Complete() bool {
	return p.Mode == Queens || (p.Contains(p.From) && (p.Mode == Reach || p.Contains(p.To)))
}

// Plain reports whether the board has neither pins nor blocks.
func (p Problem) Plain() bool { return len(p.Pinned)+len(p.Blocked) == 0 }

// Constructed reports whether this is a queens board too large to search.
func (p Problem) Constructed() bool { return p.Mode == Queens && p.Rows > queens.MaxSearch }

// Equal reports whether two problems are the same.
func (p Problem) Equal(q Problem) bool {
	return p.Mode == q.Mode && p.Rows == q.Rows && p.Cols == q.Cols &&
		p.From == q.From && p.To == q.To && p.Moves == q.Moves && p.Piece == q.Piece && p.Unique == q.Unique &&
		slices.Equal(p.Blocked, q.Blocked) && slices.Equal(p.Pinned, q.Pinned)
}

// Check explains why a problem whose squares all lie on its board cannot be
// set, or returns nil.
func (p Problem) Check() error {
	if p.Mode == Queens && p.Rows != p.Cols {
		return text.New("problem.notSquare")
	}
	if p.Constructed() && !p.Plain() {
		return text.New("problem.tooLargeToPin").Int("Limit", queens.MaxSearch)
	}
	if p.Unique && (p.Mode != Queens || !p.Plain()) {
		return text.New("problem.noSymmetry")
	}
	for _, s := range p.Blocked {
		switch {
		case s == p.From:
			return text.New("problem.blockedStart").Str("Square", s.String())
		case s == p.To:
			return text.New("problem.blockedTarget").Str("Square", s.String())
		case slices.Contains(p.Pinned, s):
			return text.New("problem.blockedPin").Str("Square", s.String())
		}
	}
	return nil
}

// Size writes the board's size as it is typed: 8, or 6x9.
func (p Problem) Size() string {
	if p.Rows == p.Cols {
		return strconv.Itoa(p.Rows)
	}
	return strconv.Itoa(p.Rows) + "x" + strconv.Itoa(p.Cols)
}

// FormatSquares writes squares with spaces between, which is how a path is printed.
func FormatSquares(squares []solver.Square) string { return strings.Join(names(squares), " ") }

// Resized returns the problem on a board of another size, without the squares
// that fall off it. A reach whose start falls off gets one in the centre.
func (p Problem) Resized(rows, cols int) Problem {
	p.Rows, p.Cols = rows, cols
	p.Unique = p.Unique && !p.Constructed()
	off := func(s solver.Square) bool { return !p.Contains(s) }
	p.Blocked = slices.DeleteFunc(slices.Clone(p.Blocked), off)
	p.Pinned = slices.DeleteFunc(slices.Clone(p.Pinned), off)
	if off(p.To) {
		p.To = solver.Square{}
	}
	if p.From != (solver.Square{}) && off(p.From) {
		if p.From = (solver.Square{}); p.Mode == Reach {
			p.From = p.centre()
		}
	}
	return p
}

// centre returns the middle square, or the zero Square if that is blocked.
func (p Problem) centre() solver.Square {
	if s := (solver.Square{Row: (p.Rows + 1) / 2, Col: (p.Cols + 1) / 2}); !slices.Contains(p.Blocked, s) {
		return s
	}
	return solver.Square{}
}

// Marked returns a sorted copy of a set of squares, with some more in it or, if
// on is false, out of it.
func Marked(set []solver.Square, on bool, squares ...solver.Square) []solver.Square {
	if !on {
		return slices.DeleteFunc(slices.Clone(set), func(s solver.Square) bool { return slices.Contains(squares, s) })
	}
	set = slices.Concat(set, squares)
	slices.SortFunc(set, func(a, b solver.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return slices.Compact(set)
}
