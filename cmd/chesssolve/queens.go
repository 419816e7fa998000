package main

import (
	"bytes"
	"fmt"
	"math"
	"math/big"

	"github.com/spf13/cobra"

	"chessdemo/internal/cli/flags"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	rules "chessdemo/internal/puzzles/queens"
	"chessdemo/solver/queens"
)

func queensCommand() *cobra.Command {
	return group("queens", i18n.New("help.queens"),
		queensCountCommand(),
		queensListCommand(),
		queensFindCommand(),
		queensSumCommand(),
	)
}

func queensListCommand() *cobra.Command {
	start, limit := big.NewInt(1), math.MaxInt
	var unique, boards bool
	cmd := question(&cobra.Command{
		Use:         "list",
		Annotations: flags.Help(i18n.New("help.queensList")),
		Example:     "  chesssolve queens list -n 8 --start 90 --limit 2\n  chesssolve queens list -n 8 --unique --boards",
	}, rules.Puzzle, queens.MaxSearch, func(cmd *cobra.Command, p puzzle.Problem) error {
		p, err := withUnique(p, unique)
		if err != nil {
			return err
		}
		var after queens.Solution
		if !start.IsInt64() {
			start.SetInt64(math.MaxInt64) // which is just as far past any count
		}
		if start.Int64() > 1 {
			after, err = solutionNumber(cmd, rules.ForSolver(p), start.Int64()-1)
			if after == nil {
				return err
			}
		}
		return saySolutions(cmd, rules.ForSolver(p), after, limit, boards)
	})
	flags.Ordinal(cmd, &start, "start", i18n.New("help.start"))
	flags.Number(cmd, &limit, "limit", 0, math.MaxInt, i18n.New("help.limit"))
	flags.Switch(cmd, &unique, "unique", i18n.New("help.listUnique"))
	flags.Switch(cmd, &boards, "boards", i18n.New("help.boards"))
	return cmd
}

// saySolutions prints some of the solutions that follow one, with a blank line between grids.
func saySolutions(cmd *cobra.Command, board queens.Puzzle, after queens.Solution, limit int, asGrids bool) error {
	printed := 0
	for solution, err := range board.Solutions(cmd.Context(), after) {
		if err != nil || limit == 0 {
			return err
		}
		if asGrids && printed > 0 {
			fmt.Fprintln(cmd.OutOrStdout())
		}
		err = say(cmd, formatSolution(board, solution, asGrids))
		printed++
		if err != nil || printed == limit {
			return err
		}
	}
	return nil
}

func solutionNumber(cmd *cobra.Command, board queens.Puzzle, number int64) (queens.Solution, error) {
	index, err := board.Index()
	if err != nil {
		return nil, err
	}
	report, erase := showProgress()
	defer erase()
	return index.At(cmd.Context(), number, queens.Options{Progress: report})
}

func queensFindCommand() *cobra.Command {
	var boards bool
	cmd := question(&cobra.Command{
		Use:         "find",
		Annotations: flags.Help(i18n.New("help.queensFind")),
		Example:     "  chesssolve queens find -n 1000000\n  chesssolve queens find --board board.txt --boards",
	}, rules.Puzzle, maxSide, func(cmd *cobra.Command, p puzzle.Problem) error {
		if boards && p.Rows > puzzle.MaxDrawn {
			return i18n.At("--boards", i18n.New("cli.gridTooLarge").Int("Limit", puzzle.MaxDrawn))
		}
		solution, err := rules.ForSolver(p).Find(cmd.Context())
		if solution == nil {
			return err
		}
		return say(cmd, formatSolution(rules.ForSolver(p), solution, boards))
	})
	flags.Switch(cmd, &boards, "boards", i18n.New("help.boards"))
	return cmd
}

// formatSolution returns a solution as its columns, or as a grid with row 1 at the top.
func formatSolution(board queens.Puzzle, solution queens.Solution, asGrid bool) string {
	if !asGrid {
		return solution.String()
	}
	rows := make([][]byte, board.N)
	for i, col := range solution {
		rows[i] = bytes.Repeat([]byte{'.'}, board.N)
		rows[i][col-1] = 'Q'
	}
	for _, block := range board.Blocked {
		rows[block.Row-1][block.Col-1] = '#'
	}
	return string(bytes.Join(rows, []byte{'\n'}))
}

// withUnique returns a problem as --unique asks for it.
func withUnique(p puzzle.Problem, unique bool) (puzzle.Problem, error) {
	if !unique {
		return p, nil
	}
	if p.Puzzle != rules.Puzzle {
		return p, i18n.At("--unique", i18n.New("problem.notForMode").Str("Mode", p.Puzzle.Name))
	}
	p = p.WithNumber(rules.Unique, 1)
	if err := p.Check(); err != nil {
		return p, i18n.At("--unique", err)
	}
	return p, nil
}
