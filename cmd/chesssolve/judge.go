package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chessdemo/internal/cli/flags"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge"
)

// errWrongAnswer ends the program with status 1. The verdict has been printed.
var errWrongAnswer = errors.New("wrong answer")

func judgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:         "judge FORMAT [FILE]",
		Annotations: flags.Help(i18n.New("help.judge")),
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errNoFormat()
			}
			return cobra.MaximumNArgs(2)(cmd, args)
		},
		ValidArgsFunction: completeFormat,
	}
	var answers string
	var strict bool
	flags.Text(cmd, &answers, "check", i18n.New("help.check"))
	flags.Switch(cmd, &strict, "strict", i18n.New("help.strict"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := findFormat(args[0])
		if err != nil {
			return err
		}
		file := append(args, "-")[1]
		checking := cmd.Flags().Changed("check")
		if file == "-" && answers == "-" {
			return i18n.New("judge.bothFromStdin")
		}
		if strict && !checking {
			return i18n.New("judge.strictAlone")
		}
		content, err := input.ReadFileOr(cmd.Context(), file, cmd.InOrStdin())
		var given string
		if err == nil && checking {
			given, err = input.ReadFileOr(cmd.Context(), answers, cmd.InOrStdin())
		}
		if err != nil {
			return err
		}
		report, erase := showProgress()
		batch, err := judge.Solve(cmd.Context(), format, content, judge.Options{Progress: report})
		erase()
		if err != nil {
			return err
		}
		if checking {
			return check(cmd, batch, given, strict)
		}
		_, err = cmd.OutOrStdout().Write(batch.Output)
		return err
	}
	return cmd
}

func errNoFormat() error {
	return i18n.New("judge.noFormat").Str("Names", strings.Join(judge.Names(), ", "))
}

func findFormat(name string) (judge.Format, error) {
	format, err := judge.Find(name)
	if err != nil {
		return format, i18n.At("format", err)
	}
	return format, nil
}

// completeFormat completes a command whose first argument is a format.
func completeFormat(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return judge.Names(), cobra.ShellCompDirectiveNoFileComp
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// check prints the verdict on an output. Unless it is strict, a fault of form is only a warning.
func check(cmd *cobra.Command, batch *judge.Batch, given string, strict bool) error {
	report, err := batch.Check(cmd.Context(), given)
	if err != nil {
		return err
	}
	lang := language(cmd)
	for _, line := range append(report.FirstFault(), report.Summary()...) {
		fmt.Fprintln(cmd.OutOrStdout(), line.In(lang))
	}
	switch {
	case report.Verdict == judge.AC:
		return nil
	case report.Verdict == judge.PE && !strict:
		fmt.Fprintln(cmd.ErrOrStderr(), "chesssolve:", i18n.New("judge.warning").Sub("Note", report.Note).In(lang))
		return nil
	case !report.Note.IsZero():
		fmt.Fprintln(cmd.OutOrStdout(), report.Note.In(lang))
	}
	return errWrongAnswer
}
