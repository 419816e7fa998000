package input

import (
	"strings"
	"unicode"

	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A Grid is a board as it is drawn in text. Its squares are sorted, row first.
type Grid struct {
	solver.Board
	Queens []solver.Square
}

// ParseGrid reads a line for each row, in which . is an open square, # or * a block, and Q a queen.
// Spaces and commas may stand between the squares, and blank lines before and after the grid.
func ParseGrid(content string, maxSide int) (Grid, error) {
	var g Grid
	number, ended := 0, false
	for line := range strings.Lines(Clean(content)) {
		number++
		width, err := g.readRow(line, maxSide)
		switch {
		case err != nil:
		case width == 0:
			ended = g.Rows > 0
			continue
		case ended:
			err = i18n.New("grid.second")
		case g.Rows == maxSide:
			err = i18n.New("grid.tooLarge").Int("Limit", maxSide)
		case g.Rows > 0 && width != g.Cols:
			err = i18n.New("grid.ragged").Count(int64(width)).Int("First", g.Cols)
		}
		if err != nil {
			return Grid{}, OnLine(number, err)
		}
		g.Rows++
		g.Cols = width
	}
	if g.Rows == 0 {
		return Grid{}, i18n.New("grid.empty")
	}
	return g, nil
}

// readRow adds the blocks and the queens of the next row, and returns its number of squares.
func (g *Grid) readRow(line string, maxSide int) (width int, err error) {
	for _, char := range line {
		if unicode.IsSpace(char) || char == ',' {
			continue
		}
		width++
		square := solver.Square{Row: g.Rows + 1, Col: width}
		switch {
		case width > maxSide:
			return 0, i18n.New("grid.tooLarge").Int("Limit", maxSide)
		case char == '#' || char == '*':
			g.Blocked = append(g.Blocked, square)
		case char == 'Q' || char == 'q':
			g.Queens = append(g.Queens, square)
		case char != '.':
			return 0, i18n.New("grid.unknown").Str("Character", i18n.Visible(string(char))).Int("Column", width)
		}
	}
	return width, nil
}
