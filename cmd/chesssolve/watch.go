package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"chessdemo/internal/cli/flags"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/spec"
	"chessdemo/internal/judge/tester"
	"chessdemo/internal/judge/watch"
	"chessdemo/internal/render/export"
)

func watchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "watch FORMAT SOURCE",
		Annotations:       flags.Help(i18n.New("help.watch")),
		Example:           "  chesssolve watch boj9663 queens.py\n  chesssolve watch p1443 main.cpp --input 1.in -o search.html",
		ValidArgsFunction: completeFormat,
	}
	var options tester.Options
	runFlags(cmd, &options)
	seed := seedFlag(cmd)
	var inputPath, output string
	limit := int64(math.MaxInt)
	flags.Text(cmd, &inputPath, "input", i18n.New("help.watchInput"))
	flags.Number(cmd, &limit, "limit", 0, math.MaxInt, i18n.New("help.traceLimit"))
	flags.Text(cmd, &output, "output o", i18n.New("help.watchOutput"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errNoFormat()
		}
		format, err := findFormat(args[0])
		if len(args) != 2 {
			err = cmp.Or[error](err, i18n.New("watch.oneSource"))
		}
		if err != nil {
			return err
		}
		kind, err := exportFormat(output)
		if output == "" {
			err = nil
		}
		err = cmp.Or(err, refuseOverwrite("--output", output, []string{args[1], inputPath}))
		if err != nil {
			return err
		}
		cases, err := readCases(cmd, format, inputPath)
		if err != nil {
			return err
		}
		options.Seed = uint64(*seed)
		erase := showStages(cmd, &options)
		result, err := tester.Watch(cmd.Context(), format, args[1:], cases, options)
		erase()
		if err != nil {
			return err
		}
		if result.Search == nil {
			return i18n.Lines(result.Unfollowed, describeMap(result))
		}
		remark(cmd, i18n.New("watch.onInput").Str("Input", result.InputOnOneLine()))
		remark(cmd, result.WatchedCase)
		if output != "" {
			return exportSearch(cmd, result.Search, output, kind)
		}
		err = printSteps(cmd, result.Search, limit)
		remark(cmd, result.Search.Ending)
		return err
	}
	return cmd
}

// readCases returns the cases in a file, or nil if none is named.
func readCases(cmd *cobra.Command, format judge.Format, path string) (spec.Input, error) {
	if path == "" {
		return nil, nil
	}
	content, err := input.ReadFileOr(cmd.Context(), path, cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	cases, err := judge.Read(cmd.Context(), format, content)
	if err == nil && len(cases) == 0 {
		err = i18n.New("watch.noCase")
	}
	if err != nil {
		return nil, i18n.At(path, err)
	}
	return cases, nil
}

func describeMap(result *tester.Result) i18n.Message {
	if result.Map == nil {
		return i18n.Message{}
	}
	return i18n.Lines(i18n.New("watch.map"), i18n.Verbatim(result.Map.String()))
}

func printSteps(cmd *cobra.Command, search *watch.Search, limit int64) error {
	w, lang := bufio.NewWriter(cmd.OutOrStdout()), language(cmd)
	_, err := w.WriteString("step\tevent\tsquare\tline\tsentence\n")
	for step := range search.Steps() {
		err = cmp.Or(err, cmd.Context().Err())
		if err != nil || step.Number > limit {
			break
		}
		_, err = fmt.Fprintf(w, "%d\t%s\t%d,%d\t%d\t%s\n", step.Number, step.Event, step.Square.Row, step.Square.Col, step.Line, step.Sentence.In(lang))
	}
	return cmp.Or(err, w.Flush())
}

// exportSearch writes a page of the whole search, or an animation or a picture that ends at its wrong step, if it has one.
func exportSearch(cmd *cobra.Command, search *watch.Search, path string, format export.Format) error {
	o := export.Options{Format: format, Language: language(cmd), TimeLimit: exportTimeLimit, Caption: true, Panel: true, Fit: true, AtResult: search.Wrong.Number == 0}
	slide := lesson.Slide{Snapshot: search.Snapshot, Title: search.Name}
	slide.Position.Seek = !o.AtResult
	if format == export.GIF && !o.AtResult {
		o.Last = &search.Wrong.Number
	}
	return writeExport(cmd, path, func(w io.Writer, report func(float64)) (i18n.Message, error) {
		note, err := export.Write(cmd.Context(), w, slide, o, report)
		if !note.IsZero() { // it names flags of render, which this command lacks
			note = i18n.New("watch.shortened")
		}
		return note, err
	})
}
