package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"chessdemo/internal/export"
	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/internal/timeline"
)

func renderCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "render [FILE] -o OUT",
		Short:   "Draw the result as a PNG, or the run as a GIF, by OUT's extension",
		Example: "  chesssolve render -n 8 --from a1 --to h8 -o path.png\n  chesssolve render -n 6 -o queens.gif",
		Args:    cobra.MaximumNArgs(1),
	}
	flags := problem.AddFlags(cmd, problem.AllParts)
	out := cmd.Flags().StringP("output", "o", "", "the `file` to write, ending in .png or .gif")
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	pixels := numberFlag(cmd, "pixels", 0, export.MinPixels, export.MaxPNGPixels,
		fmt.Sprintf("the picture's longer side (default: %d, or %d for a GIF)", export.DefaultPNGPixels, export.DefaultGIFPixels))
	first := numberFlag(cmd, "first-step", 0, 0, math.MaxInt, "the step at which a GIF starts")
	last := numberFlag(cmd, "step", export.ToResult, 0, math.MaxInt, "the step that a PNG shows, or at which a GIF ends (default: the result)")
	frames := numberFlag(cmd, "frames", export.DefaultFrames, 2, export.MaxFrames,
		fmt.Sprintf("the most frames in a GIF (default: %d)", export.DefaultFrames))
	chess := cmd.Flags().Bool("chess", false, "draw row 1 at the bottom, and letter the columns")
	dark := cmd.Flags().Bool("dark", false, "use the dark theme")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		saved, err := flags.Open(ctx, args)
		switch {
		case err != nil:
			return err
		case saved == nil:
			return errors.New("name a problem file, or give a problem with flags such as -n 8")
		case !saved.Problem.Complete():
			return errors.New("a knight's path needs --from and --to")
		case last.value != export.ToResult && last.value < first.value:
			return errors.New("--step comes before --first-step")
		}
		a := export.Animation{
			Saved: *saved, First: int64(first.value), Last: int64(last.value), Frames: frames.value,
			Look: export.Look{Pixels: pixels.value, Theme: paint.Light, Chess: *chess},
		}
		if *dark {
			a.Theme = paint.Dark
		}
		switch strings.ToLower(filepath.Ext(*out)) {
		case ".png":
			a.Pixels = cmp.Or(a.Pixels, export.DefaultPNGPixels)
			s, err := sceneOf(ctx, a)
			if err != nil {
				return err
			}
			return export.PNG(ctx, *out, s, a.Look)
		case ".gif":
			return renderGIF(cmd, a, *out)
		}
		return fmt.Errorf("--output: %q ends in neither .png nor .gif", *out)
	}
	return cmd
}

// sceneOf returns the step that was asked for, or else the result: a knight's
// answer, the solution that a file names, or the first one.
func sceneOf(ctx context.Context, a export.Animation) (scene.Scene, error) {
	p, place := a.Problem, a.Place
	place.Step, place.Seek = a.Last, a.Last != export.ToResult
	if p.Mode == problem.Queens && !p.Constructed() && !place.Seek && place.Number == nil {
		solution, err := p.Puzzle().Next(ctx, nil)
		if solution == nil {
			return scene.Of(p), err
		}
		return scene.OfSolution(p, solution), nil
	}
	run, err := timeline.NewSource(p).Open(ctx, place)
	if err != nil {
		return scene.Scene{}, err
	}
	if place.Seek {
		err = timeline.Seek(ctx, run, place.Step)
	}
	return run.Scene(), err
}

func renderGIF(cmd *cobra.Command, a export.Animation, path string) error {
	if a.Pixels = cmp.Or(a.Pixels, export.DefaultGIFPixels); a.Pixels > export.MaxGIFPixels {
		return fmt.Errorf("--pixels: a GIF has at most %d", export.MaxGIFPixels)
	}
	report, erase := showProgress()
	note, err := a.GIF(cmd.Context(), path, report)
	if erase(); err == nil && !note.IsZero() {
		fmt.Fprintln(cmd.ErrOrStderr(), note.In(text.English))
	}
	return err
}
