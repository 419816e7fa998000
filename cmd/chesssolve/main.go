// Chesssolve answers knight and queens problems on the command line. It is pure
// Go, and needs no display.
package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"chessdemo/internal/cli/flags"
	"chessdemo/internal/i18n"
	"chessdemo/internal/platform/about"
	"chessdemo/internal/platform/interrupt"
)

// The exit statuses.
const (
	answered    = 0
	wrongAnswer = 1
	failed      = 2
	interrupted = 130
)

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := interrupt.Context()
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // a closed pipe then shows as a failed write

	// A failed write sticks to the buffer, so that Flush reports it for everyone.
	out := bufio.NewWriter(os.Stdout)
	lang := askedLanguage()
	root := rootCommand(lang)
	root.SetOut(out)
	err := root.ExecuteContext(ctx)
	err = cmp.Or(err, out.Flush())
	switch {
	case err == nil, pipeClosed(err): // the reader has all that it wants
		return answered
	case errors.Is(err, errWrongAnswer):
		return wrongAnswer
	case ctx.Err() != nil:
		return interrupted
	}
	fmt.Fprintln(os.Stderr, "chesssolve:", i18n.Visible(sayError(err, lang)))
	return failed
}

func rootCommand(lang i18n.Language) *cobra.Command {
	root := group("chesssolve", i18n.New("help.root"),
		knightCommand(), queensCommand(), judgeCommand(), testCommand(), watchCommand(), markCommand(), generateCommand(), renderCommand(), traceCommand(), compareCommand())
	addLanguageFlag(root, lang)
	root.SetHelpFunc(showHelp)
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		if cmd.HasSubCommands() || cmd.Name() == cobra.ShellCompRequestCmd {
			flags.Describe(root, lang)
		}
	}
	root.Version = about.App().Version
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return i18n.New("cli.seeHelp").Str("Cause", sayError(err, lang)).Str("Command", cmd.CommandPath())
	})
	return root
}

// group returns a command that only holds others.
func group(name string, help i18n.Message, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use:         name,
		Annotations: flags.Help(help),
		Args:        cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return fmt.Errorf("%w\n\n%s", i18n.New("cli.noCommand"), cmd.UsageString())
		},
	}
	// Flags after a mistyped command are not read, so the error names that command.
	cmd.Flags().SetInterspersed(false)
	cmd.AddCommand(commands...)
	return cmd
}
