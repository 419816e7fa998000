package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chessdemo/internal/input"
	"chessdemo/internal/judge"
	"chessdemo/internal/text"
)

// errWrongAnswer ends the program with status 1. The verdict has been printed.
var errWrongAnswer = errors.New("wrong answer")

func judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge FORMAT [FILE]",
		Short: "Answer an online judge's input, from FILE or standard input",
		Long:  judgeHelp(),
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return fmt.Errorf("name a format: %s", strings.Join(judge.Names(), ", "))
			}
			return cobra.MaximumNArgs(2)(cmd, args)
		},
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return judge.Names(), cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveDefault
		},
	}
	answers := cmd.Flags().String("check", "", "print the verdict on the output in this `file`, in place of the answers")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := judge.Find(args[0])
		if err != nil {
			return text.At("format", err)
		}
		file, checking := append(args, "-")[1], cmd.Flags().Changed("check")
		if file == "-" && *answers == "-" {
			return errors.New("the input and the answers cannot both come from standard input")
		}
		content, err := readInput(cmd, file)
		var given string
		if err == nil && checking {
			given, err = readInput(cmd, *answers)
		}
		if err != nil {
			return err
		}
		report, erase := showProgress()
		batch, err := format.Solve(cmd.Context(), content, report)
		if erase(); err != nil {
			return err
		}
		if checking {
			return check(cmd, batch, given)
		}
		_, err = cmd.OutOrStdout().Write(batch.Output)
		return err
	}
	return cmd
}

func check(cmd *cobra.Command, batch *judge.Batch, given string) error {
	report, err := batch.Check(cmd.Context(), given)
	if err != nil {
		return err
	}
	for _, line := range append(report.FirstFault(), report.Summary()...) {
		fmt.Fprintln(cmd.OutOrStdout(), line.In(text.English))
	}
	if !report.Accepted() {
		return errWrongAnswer
	}
	return nil
}

// readInput returns the text of a file, or of standard input for "-".
func readInput(cmd *cobra.Command, path string) (string, error) {
	if path == "-" {
		return input.Read(cmd.Context(), cmd.InOrStdin())
	}
	return input.ReadFile(cmd.Context(), path)
}

func judgeHelp() string {
	var help strings.Builder
	help.WriteString("Answer an online judge's input, from FILE or standard input.\n\nFormats (in the samples, / stands for a new line):\n")
	for _, f := range judge.Formats {
		sample := strings.ReplaceAll(strings.TrimSpace(f.Sample), "\n", "/")
		fmt.Fprintf(&help, "\n  %s\n      %s\n      Sample: %s\n", f.Name, f.Summary.In(text.English), sample)
	}
	return help.String()
}
