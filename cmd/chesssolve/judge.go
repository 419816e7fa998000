package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chessdemo/internal/input"
	"chessdemo/internal/judge"
	"chessdemo/internal/text"
)

func judgeCommand() *cobra.Command {
	return &cobra.Command{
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
		RunE: func(cmd *cobra.Command, args []string) error {
			format, err := judge.Find(args[0])
			if err != nil {
				return text.At("format", err)
			}
			content, err := readInput(cmd, append(args, "-")[1])
			if err != nil {
				return err
			}
			batch, err := format.Solve(cmd.Context(), content)
			if err != nil {
				return err
			}
			_, err = cmd.OutOrStdout().Write(batch.Output)
			return err
		},
	}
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
