package problem

import (
	"strings"

	"chessdemo/internal/text"
	"chessdemo/solver"
	"chessdemo/solver/knight"
)

// An Example is a problem worth teaching.
type Example struct {
	Name    text.Message
	Problem Problem
}

// Examples returns the examples for the menu.
func Examples() []Example {
	return []Example{
		{text.New("example.fourQueens"), Default(Queens).Resized(4, 4)},
		{text.New("example.corner"), Problem{Mode: Path, Board: SquareBoard(8), From: solver.Square{Row: 1, Col: 1}, To: solver.Square{Row: 2, Col: 2}}},
		{text.New("example.centre"), sketch(knight.Knight, `
			S..
			.T.
			...`)},
		// A knight jumps any wall that is one square thick.
		{text.New("example.maze"), sketch(knight.Knight, `
			S..##...........
			...##...........
			...##...........
			...##...######..
			...##...######..
			...##...##......
			...##...##......
			...##...##...###
			...##...##...###
			........##......
			........##......
			........##.....T`)},
		{text.New("example.horse"), sketch(knight.Horse, `
			......
			..#...
			.#S#..
			....T.
			......
			......`)},
	}
}

// sketch turns a drawing into a path problem from S to T, in which # is blocked.
func sketch(piece knight.Piece, drawing string) Problem {
	rows := strings.Fields(drawing)
	p := Problem{Mode: Path, Piece: piece, Board: solver.Board{Rows: len(rows), Cols: len(rows[0])}}
	for row, line := range rows {
		for col, mark := range line {
			switch s := (solver.Square{Row: row + 1, Col: col + 1}); mark {
			case 'S':
				p.From = s
			case 'T':
				p.To = s
			case '#':
				p.Blocked = append(p.Blocked, s)
			}
		}
	}
	return p
}
