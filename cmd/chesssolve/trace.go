package main

import (
	"io"
	"math"

	"github.com/spf13/cobra"

	"chessdemo/internal/cli/flags"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/export"
)

func traceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:         "trace [FILE]",
		Annotations: flags.Help(i18n.New("help.trace")),
		Example:     "  chesssolve trace -n 4\n  chesssolve trace -n 8 --from a1 --to b2 --algorithm astar --lang zh",
	}
	given := flags.ForAny(cmd)
	limit, chess := int64(math.MaxInt), false
	flags.Number(cmd, &limit, "limit", 0, math.MaxInt, i18n.New("help.traceLimit"))
	flags.Switch(cmd, &chess, "chess", i18n.New("help.chessSquares"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		snapshot, err := given.OpenComplete(cmd.Context(), args)
		if err != nil {
			return err
		}
		if limit == 0 { // to the exporter, that is no limit given
			_, err = io.WriteString(cmd.OutOrStdout(), export.TraceHeader)
			return err
		}
		o := export.Options{Format: export.Table, Language: language(cmd), Limit: limit}
		_, err = export.Write(cmd.Context(), cmd.OutOrStdout(), lesson.Slide{Snapshot: snapshot, Look: lesson.Look{Chess: chess}}, o, func(float64) {})
		return err
	}
	return cmd
}
