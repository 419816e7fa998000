package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"chessdemo/internal/app/marking"
	"chessdemo/internal/cli/flags"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/class"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/platform/safefile"
)

func markCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "mark FORMAT {FOLDER | ZIP}",
		Annotations:       flags.Help(i18n.New("help.mark")),
		Example:           "  chesssolve mark p1443 homework.zip -o marks.csv -o marks.html\n  chesssolve mark p1443 source --task horse --file-in horse.in --file-out horse.out",
		ValidArgsFunction: completeFormat,
	}
	var options marking.Options
	runFlags(cmd, &options.Options)
	seed := seedFlag(cmd)
	var outputs []string
	var task string
	flags.Number(cmd, &options.Jobs, "jobs j", 1, 1024, i18n.New("help.markJobs"))
	flags.Text(cmd, &task, "task", i18n.New("help.markTask"))
	flags.Add(cmd, "output o", "string", i18n.New("help.markOutput"), func(path string) error {
		outputs = append(outputs, path)
		return checkMarksFile(path)
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errNoFormat()
		}
		format, err := findFormat(args[0])
		if len(args) != 2 {
			err = cmp.Or[error](err, i18n.New("marking.oneClass"))
		}
		if err != nil {
			return err
		}
		students, err := class.Find(cmd.Context(), args[1])
		if err != nil {
			return err
		}
		if task != "" && !class.HasTask(students, task) {
			return i18n.New("marking.noSuchTask").Str("Task", strconv.Quote(task))
		}
		if tasks := class.Tasks(students, format); task == "" && len(tasks) > 1 {
			remark(cmd, i18n.New("marking.useTask").Str("Names", strings.Join(tasks, ", ")))
		}
		options.Seed = uint64(*seed)
		options.Sandbox, err = program.NewSandbox(cmd.Context())
		if err != nil {
			warnUnconfined(cmd, err)
		}
		rows := markAndPrint(cmd, format, marking.List(students, format, task), options)
		return finishMarking(cmd, format, rows, outputs)
	}
	return cmd
}

// checkMarksFile refuses at once a file that could not be written once the class is marked.
func checkMarksFile(path string) error {
	if !slices.Contains([]string{".csv", ".html", ".htm"}, strings.ToLower(filepath.Ext(path))) {
		return i18n.New("marking.extension").Str("Name", strconv.Quote(path))
	}
	// A write that is given up meets the same obstacles, and leaves nothing behind.
	writable := false
	err := safefile.Write(context.Background(), path, func(io.Writer) error {
		writable = true
		return context.Canceled
	})
	if writable {
		return nil
	}
	return err
}

// warnUnconfined says that the programs will have all the user's rights. If a person is there to read that, it waits for them.
func warnUnconfined(cmd *cobra.Command, reason error) {
	remark(cmd, i18n.New("marking.unconfined").Sub("Reason", i18n.Explain(reason)))
	if !onTerminal() || !term.IsTerminal(int(os.Stdin.Fd())) {
		return
	}
	remark(cmd, i18n.New("marking.goOn"))
	entered := make(chan struct{})
	go func() {
		_, _ = bufio.NewReader(os.Stdin).ReadString('\n') // only the key matters
		close(entered)
	}()
	select {
	case <-entered:
	case <-cmd.Context().Done():
	}
}

// markAndPrint marks the class, and prints the rows that are done, also if it is interrupted.
func markAndPrint(cmd *cobra.Command, format judge.Format, listed []marking.Row, o marking.Options) []marking.Row {
	rows := slices.Clone(listed)
	report, erase := showProgress()
	marked := 0
	marking.Mark(cmd.Context(), format, listed, o, func(i int, row marking.Row) {
		rows[i] = row
		marked++
		report(float64(marked) / float64(len(rows)))
	})
	erase()
	fmt.Fprintln(cmd.OutOrStdout(), strings.Join(marking.Headings, "\t"))
	for _, row := range rows {
		if row.Marked() {
			fmt.Fprintln(cmd.OutOrStdout(), strings.Join(row.Cells(language(cmd)), "\t"))
		}
	}
	return rows
}

// finishMarking writes the files. It returns an error unless every student has been marked.
func finishMarking(cmd *cobra.Command, format judge.Format, rows []marking.Row, outputs []string) error {
	if !slices.ContainsFunc(rows, marking.Row.Marked) { // an earlier file is worth more than an empty one
		return cmd.Context().Err()
	}
	ctx := cmd.Context()
	if ctx.Err() != nil {
		ctx = context.WithoutCancel(ctx)
		remark(cmd, marking.Summary(rows))
	}
	var err error
	for _, path := range outputs {
		err = cmp.Or(err, safefile.Write(ctx, path, func(w io.Writer) error {
			if strings.EqualFold(filepath.Ext(path), ".csv") {
				return marking.WriteCSV(w, rows, language(cmd))
			}
			return marking.WritePage(ctx, w, format, rows, language(cmd), func(float64) {})
		}))
	}
	if files, found := marking.OtherFiles(rows); found && files != (program.Files{}) {
		remark(cmd, i18n.New("marking.useFiles").Str("Flags", fileFlags(files)))
	}
	if i := slices.IndexFunc(rows, func(r marking.Row) bool { return r.MissingTool }); i >= 0 {
		err = cmp.Or[error](err, i18n.New("marking.missingTool").Sub("Cause", rows[i].Cause))
	}
	return cmp.Or(cmd.Context().Err(), err)
}
