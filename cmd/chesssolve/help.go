package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"chessdemo/internal/cli/flags"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
)

// details holds what a command's help says below its summary.
var details = map[string]func(i18n.Language) string{
	"judge":    listFormats,
	"test":     i18n.New("help.testDetails").In,
	"watch":    i18n.New("help.watchDetails").In,
	"mark":     i18n.New("help.markDetails").In,
	"tour":     tourDetails,
	"generate": i18n.New("help.generateDetails").In,
}

func showHelp(cmd *cobra.Command, _ []string) {
	lang := language(cmd)
	flags.Describe(cmd.Root(), lang)
	paragraphs := []string{strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short))}
	more := details[cmd.Name()]
	if more != nil {
		paragraphs = append(paragraphs, more(lang))
	}
	paragraphs = append(paragraphs, cmd.UsageString())
	fmt.Fprintf(cmd.OutOrStdout(), "%s", translate(strings.Join(paragraphs, "\n\n"), lang))
}

func listFormats(lang i18n.Language) string {
	entries := []string{i18n.New("help.formats").In(lang)}
	for _, f := range judge.Formats {
		names := strings.Join(append([]string{f.Name}, f.Aliases...), ", ")
		sample := strings.ReplaceAll(strings.TrimSpace(f.Sample), "\n", "/")
		lines := []string{"  " + names, f.Title.In(lang), f.Summary.In(lang), i18n.New("help.sample").Str("Words", sample).In(lang)}
		entries = append(entries, strings.Join(lines, "\n      "))
	}
	return strings.Join(entries, "\n\n")
}
