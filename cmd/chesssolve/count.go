package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chessdemo/internal/cli/flags"
	"chessdemo/internal/cli/shard"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	rules "chessdemo/internal/puzzles/queens"
	"chessdemo/solver/queens"
)

func queensCountCommand() *cobra.Command {
	var unique bool
	var options queens.Options
	var share part
	cmd := question(&cobra.Command{
		Use:         "count",
		Annotations: flags.Help(i18n.New("help.queensCount")),
		Example:     "  chesssolve queens count -n 8\n  chesssolve queens count -n 22 --method colour --part 3/16 > 3.txt",
	}, rules.Puzzle, queens.MaxCount, func(cmd *cobra.Command, p puzzle.Problem) error {
		p, err := withUnique(p, unique)
		if err != nil {
			return err
		}
		if share.of > 0 {
			options.Method = cmp.Or(options.Method, queens.Join) // so that new parts fit those that people hold
		}
		if onTerminal() {
			warnIfLong(cmd, rules.Forecast(cmd.Context(), rules.ForSolver(p), options)/float64(max(share.of, 1)))
		}
		line, err := count(cmd, rules.ForSolver(p), share, options)
		if err != nil {
			return err
		}
		return say(cmd, line)
	})
	flags.Switch(cmd, &unique, "unique", i18n.New("help.countUnique"))
	flags.Number(cmd, &options.Threads, "threads", 1, 4096, i18n.New("help.threads"))
	flags.Parsed(cmd, &share, "part", "I/M", i18n.New("help.part"), parsePart)
	methods := []string{queens.Auto.String(), queens.Join.String(), queens.Colour.String()} // each at its own index
	flags.Parsed(cmd, &options.Method, "method", "method", i18n.New("count.method"), func(field string) (queens.Method, error) {
		i, err := input.ParseChoice(field, methods...)
		return queens.Method(i), err
	})
	flags.Suggest(cmd, "method", methods)
	return cmd
}

// count returns the line to print: the total, or a part's record.
func count(cmd *cobra.Command, board queens.Puzzle, share part, options queens.Options) (string, error) {
	report, erase := showProgress()
	defer erase()
	options.Progress = report
	if share.of == 0 {
		total, err := board.Count(cmd.Context(), options)
		return strconv.FormatInt(total, 10), err
	}
	job := shard.JobOf(board, options.Method, share.of)
	board.Unique = false // which is left to the sum
	total, err := board.CountPart(cmd.Context(), share.number, share.of, options)
	return shard.Record{Job: job, Part: share.number, Count: total}.String(), err
}

// A part is the value of --part. The zero part stands for a whole count.
type part struct{ number, of int }

func parsePart(field string) (p part, err error) {
	number, of, ok := strings.Cut(input.Clean(field), "/")
	if !ok {
		return p, errors.New("expected a part such as 3/16")
	}
	p.of, err = input.ParseInt(of, i18n.New("what.parts"), 1, queens.MaxParts)
	if err == nil {
		p.number, err = input.ParseInt(number, i18n.New("what.part"), 1, p.of)
	}
	return p, err
}

func queensSumCommand() *cobra.Command {
	return &cobra.Command{
		Use:         "sum FILE...",
		Annotations: flags.Help(i18n.New("help.queensSum")),
		Example:     "  chesssolve queens sum parts/*.txt",
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) == 0 {
				files = []string{"-"}
			}
			var sum shard.Sum
			for _, file := range expandWildcards(files) {
				content, err := input.ReadFileOr(cmd.Context(), file, cmd.InOrStdin())
				if err == nil {
					err = sum.Add(file, content)
				}
				if err != nil {
					return err
				}
			}
			total, err := sum.Total(cmd.Context())
			if err != nil {
				return err
			}
			return say(cmd, strconv.FormatInt(total, 10))
		},
	}
}

// expandWildcards does what cmd and PowerShell leave to the program. A name stays
// as it is if there is such a file, or if it matches none.
func expandWildcards(names []string) (files []string) {
	for _, name := range names {
		matches, _ := filepath.Glob(name) // a malformed pattern is just a name
		_, err := os.Lstat(name)
		if err == nil || len(matches) == 0 {
			matches = []string{name}
		}
		files = append(files, matches...)
	}
	return files
}
