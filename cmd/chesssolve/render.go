package main

import (
	"cmp"
	"io"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"chessdemo/internal/app/store"
	"chessdemo/internal/cli/flags"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/platform/safefile"
	"chessdemo/internal/render/export"
)

// exportTimeLimit is a variable so that the tests can give a slow machine more time.
var exportTimeLimit = export.DefaultTimeLimit

// rendering holds the flags of render.
type rendering struct {
	cmd     *cobra.Command
	given   *flags.Flags
	options export.Options // those that a flag sets as they are

	output, title, builtIn string
	chess, unique          bool
	step                   int64
	slide                  int
}

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:         "render [FILE] -o OUT",
		Annotations: flags.Help(i18n.New("help.render")),
		Example: "  chesssolve render -n 8 --from a1 --to h8 -o path.png\n  chesssolve render -n 4 --caption --panel -o queens.gif\n" +
			"  chesssolve render -n 8 --sheet --unique -o twelve.svg\n  chesssolve render lesson.json -o lesson.html\n" +
			"  chesssolve render --lesson bfs -o bfs.html",
	}
	r := &rendering{cmd: cmd, given: flags.ForAny(cmd)}
	o := &r.options
	o.TimeLimit = exportTimeLimit
	flags.Text(cmd, &r.output, "output o", i18n.New("help.picture"))
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	pixelsHelp := i18n.New("help.pixels").Int("PNG", export.DefaultPNGPixels).Int("GIF", export.DefaultGIFPixels)
	flags.Number(cmd, &o.Pixels, "pixels", export.MinPixels, export.MaxPNGPixels, pixelsHelp)
	flags.Number(cmd, &o.First, "first-step", 0, math.MaxInt, i18n.New("help.firstStep"))
	flags.Number(cmd, &r.step, "step", 0, math.MaxInt, i18n.New("help.step"))
	flags.Number(cmd, &o.Frames, "frames", 2, export.MaxFrames, i18n.New("help.frames").Int("Frames", export.DefaultFrames))
	flags.Parsed(cmd, &o.Delay, "delay", "time", i18n.New("renderHelp.delay"), parseDelay)
	flags.Parsed(cmd, &o.TimeLimit, "time-limit", "time", i18n.New("renderHelp.timeLimit").Str("Limit", o.TimeLimit.String()), parseSearchTime)
	flags.Switch(cmd, &r.chess, "chess", i18n.New("help.chessBoard"))
	flags.Switch(cmd, &o.Dark, "dark", i18n.New("help.dark"))
	flags.Text(cmd, &r.title, "title", i18n.New("renderHelp.title"))
	flags.Switch(cmd, &o.Caption, "caption", i18n.New("renderHelp.caption"))
	flags.Switch(cmd, &o.Panel, "panel", i18n.New("renderHelp.panel"))
	flags.Text(cmd, &o.View, "view", i18n.New("renderHelp.view"))
	flags.Switch(cmd, &o.Fit, "fit", i18n.New("renderHelp.fit"))
	flags.Switch(cmd, &o.Sheet, "sheet", i18n.New("renderHelp.sheet"))
	flags.Number(cmd, &o.Limit, "limit", 1, export.MaxBoards, i18n.New("renderHelp.limit").Int("Boards", export.DefaultBoards))
	flags.Switch(cmd, &r.unique, "unique", i18n.New("renderHelp.unique"))
	flags.Number(cmd, &r.slide, "slide", 1, lesson.MaxSlides, i18n.New("renderHelp.slide"))
	flags.Text(cmd, &r.builtIn, "lesson", i18n.New("builtIn.help").Str("Names", strings.Join(store.BuiltInNames(), ", ")))
	flags.Suggest(cmd, "lesson", store.BuiltInNames())
	cmd.RunE = func(_ *cobra.Command, files []string) error { return r.run(files) }
	return cmd
}

func (r *rendering) run(files []string) error {
	ctx := r.cmd.Context()
	file, err := r.open(files)
	if err != nil {
		return err
	}
	o, err := r.settle()
	err = cmp.Or(err, refuseOverwrite("--output", r.output, files))
	if err != nil {
		return err
	}
	remark(r.cmd, file.Note)
	if file.Lesson != nil && r.slide == 0 && o.Format == export.HTML {
		l, err := r.wholeLesson(*file.Lesson)
		if err != nil {
			return err
		}
		return writeExport(r.cmd, r.output, func(w io.Writer, report func(float64)) (i18n.Message, error) {
			return export.WriteLesson(ctx, w, l, o, report)
		})
	}

	var slide lesson.Slide
	if file.Lesson != nil {
		slide, err = r.slideOf(*file.Lesson)
		o.Fit = true // as the window shows a slide
	} else {
		slide, err = r.slideFor(file.Snapshot)
		o.AtResult = o.Last == nil
	}
	if err != nil {
		return err
	}
	p, err := withUnique(slide.Problem, r.unique)
	if err != nil {
		return err
	}
	if !p.Equal(slide.Problem) {
		slide.Snapshot = puzzle.Snapshot{Problem: p} // the position was one among all the solutions
	}
	slide.Title = cmp.Or(r.title, slide.Title)
	slide.Chess = slide.Chess || r.chess
	if o.Last != nil && still(o) {
		slide.Position.Step = *o.Last
		slide.Position.Seek = true
	}
	return writeExport(r.cmd, r.output, func(w io.Writer, report func(float64)) (i18n.Message, error) {
		return export.Write(ctx, w, slide, o, report)
	})
}

// open returns the built-in lesson that is asked for, or else what the file and the problem flags give.
func (r *rendering) open(files []string) (store.File, error) {
	if !r.cmd.Flags().Changed("lesson") {
		return r.given.OpenFile(r.cmd.Context(), files)
	}
	if len(files) > 0 || r.given.Any() {
		return store.File{}, i18n.At("--lesson", i18n.New("builtIn.alone"))
	}
	l, err := store.BuiltInLesson(r.builtIn, language(r.cmd))
	if err != nil {
		return store.File{}, i18n.At("--lesson", err)
	}
	return store.File{Lesson: &l}, nil
}

// still reports whether the options ask for a picture of one step.
func still(o export.Options) bool {
	return !o.Sheet && (o.Format == export.PNG || o.Format == export.SVG)
}

// settle returns the options that the flags ask for.
func (r *rendering) settle() (export.Options, error) {
	o := r.options
	o.Language = language(r.cmd)
	o.Panel = o.Panel || o.View != ""
	if r.cmd.Flags().Changed("step") {
		o.Last = &r.step
	}
	var err error
	o.Format, err = exportFormat(r.output)
	switch {
	case o.Last != nil && *o.Last < o.First:
		return o, i18n.New("render.stepOrder")
	case err != nil:
		return o, err
	case o.Limit != 0 && !o.Sheet:
		return o, i18n.New("render.needs").Str("Flag", "limit").Str("Other", "--sheet")
	}
	return o, cmp.Or(o.Check(), lesson.Lesson{Title: r.title}.Check())
}

// slideFor makes a slide of a problem.
func (r *rendering) slideFor(opened *puzzle.Snapshot) (lesson.Slide, error) {
	if r.slide != 0 {
		return lesson.Slide{}, i18n.New("render.notALesson")
	}
	snapshot, err := flags.Complete(opened)
	return lesson.Slide{Snapshot: snapshot}, err
}

// slideOf returns the slide of a lesson that --slide chooses.
func (r *rendering) slideOf(l lesson.Lesson) (slide lesson.Slide, err error) {
	switch {
	case len(l.Slides) == 0:
		return slide, i18n.New("lesson.noSlides")
	case r.slide > len(l.Slides), r.slide == 0 && len(l.Slides) > 1:
		return slide, i18n.New("render.needsSlide").Count(int64(len(l.Slides)))
	}
	return l.Slides[max(r.slide-1, 0)], nil
}

// wholeLesson lays over a lesson the flags that can apply to all of it.
func (r *rendering) wholeLesson(l lesson.Lesson) (lesson.Lesson, error) {
	for _, name := range []string{"first-step", "step", "view", "unique"} {
		if r.cmd.Flags().Changed(name) {
			return l, i18n.New("render.needs").Str("Flag", name).Str("Other", "--slide")
		}
	}
	l.Title = cmp.Or(r.title, l.Title)
	for i := range l.Slides {
		l.Slides[i].Chess = l.Slides[i].Chess || r.chess
	}
	return l, nil
}

// exportFormat returns the format that the name of a file asks for.
func exportFormat(path string) (export.Format, error) {
	formats := map[string]export.Format{".png": export.PNG, ".svg": export.SVG, ".gif": export.GIF, ".html": export.HTML, ".htm": export.HTML}
	format, known := formats[strings.ToLower(filepath.Ext(path))]
	if !known {
		return format, i18n.At("--output", i18n.New("render.extension").Str("Name", strconv.Quote(path)))
	}
	return format, nil
}

// writeExport makes the file whole or not at all, and passes on any note about it.
func writeExport(cmd *cobra.Command, path string, fill func(io.Writer, func(float64)) (i18n.Message, error)) error {
	var note i18n.Message
	report, erase := showProgress()
	err := safefile.Write(cmd.Context(), path, func(w io.Writer) (err error) {
		note, err = fill(w, report)
		return err
	})
	erase()
	if err == nil {
		remark(cmd, note)
	}
	return err
}

// parseDelay reads milliseconds, or a time with its unit.
func parseDelay(field string) (time.Duration, error) {
	delay, err := time.ParseDuration(strings.TrimSpace(field))
	if err != nil {
		var milliseconds int
		milliseconds, err = input.ParseInt(field, i18n.New("what.number"), 0, math.MaxInt32)
		delay = time.Duration(milliseconds) * time.Millisecond
	}
	if err != nil || delay < export.MinDelay || delay > export.MaxDelay {
		return 0, export.BadDelay()
	}
	return delay, nil
}

func parseSearchTime(field string) (time.Duration, error) {
	limit, err := time.ParseDuration(strings.TrimSpace(field))
	if err != nil || limit < 0 {
		return 0, i18n.New("render.timeLimit")
	}
	return limit, nil
}
