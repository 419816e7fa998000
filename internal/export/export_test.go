package export

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/timeline"
	"chessdemo/solver"
)

func queensOf(n int) problem.Problem { return problem.Default(problem.Queens).Resized(n, n) }

func across(rows, cols int) problem.Problem {
	p := problem.Default(problem.Path).Resized(rows, cols)
	p.From, p.To = solver.Square{Row: 1, Col: 1}, solver.Square{Row: rows, Col: cols}
	return p
}

func animate(p problem.Problem, pixels int) Animation {
	return Animation{Saved: problem.Saved{Problem: p}, Look: Look{Pixels: pixels, Theme: paint.Light}, Last: ToResult, Frames: DefaultFrames}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ignore(float64) {}

// Each frame, laid over those before it, is the painter's picture of its step
// but for the shades of edges.
func TestGIFShowsWhatThePainterPaints(t *testing.T) {
	ranged := animate(across(5, 9), 240)
	ranged.First, ranged.Last = 10, 30
	thinned := animate(across(30, 30), 240)
	thinned.Frames = 24
	for _, c := range []struct {
		Animation
		frames int
		note   string
	}{
		{animate(queensOf(4), 200), 1 + 26 + 8 + 4 + 1, ""},
		{animate(queensOf(40), 200), 1, ""},
		{ranged, 21, ""},
		{thinned, 24, "thinned to 24 frames"},
	} {
		path := filepath.Join(t.TempDir(), "run.gif")
		note := must(c.GIF(t.Context(), path, ignore))
		film := must(gif.DecodeAll(strings.NewReader(string(must(os.ReadFile(path))))))
		if len(film.Image) != c.frames || !strings.Contains(note.Error(), c.note) || note.IsZero() != (c.note == "") || film.LoopCount != 0 {
			t.Fatalf("%d frames and the note %q, want %d and %q", len(film.Image), note, c.frames, c.note)
		}
		run := must(timeline.NewSource(c.Problem).Open(t.Context(), c.Place))
		want, view := c.canvas(c.Problem)
		got := image.NewRGBA(want.Rect)
		for i, step := range must(c.chooseSteps(t.Context(), run)) {
			draw.Draw(got, film.Image[i].Rect, film.Image[i], film.Image[i].Rect.Min, draw.Over)
			run.GoTo(step)
			new(paint.Painter).Board(want, run.Scene(), view)
			for j, value := range got.Pix {
				if off := int(value) - int(want.Pix[j]); max(off, -off) > 80 {
					t.Fatalf("step %d: pixel %d is off by %d", step, j/4, off)
				}
			}
		}
	}
}

func TestCancelledGIFLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	_, err := animate(queensOf(8), 200).GIF(ctx, filepath.Join(folder, "run.gif"), func(float64) { cancel() })
	if files := must(os.ReadDir(folder)); !errors.Is(err, context.Canceled) || len(files) > 0 {
		t.Errorf("got %v, leaving %v", err, files)
	}
}

func TestSolutionsAsText(t *testing.T) {
	reach := problem.Problem{Mode: problem.Reach, Board: problem.SquareBoard(4), From: solver.Square{Row: 1, Col: 1}, Moves: 1}
	for _, c := range []struct {
		problem problem.Problem
		limit   int64
		want    string
		cutOff  bool
	}{
		{queensOf(4), 2, "2 4 1 3\n3 1 4 2\n", false},
		{queensOf(8), 1, "1 5 8 6 3 7 2 4\n", true},
		{queensOf(3), 9, "", false},
		{across(4, 4), 9, "1,1 2,3 4,4\n1,1 3,2 4,4\n", false},
		{reach, 9, "1,1 0\n2,3 1\n3,2 1\n", false},
	} {
		path := filepath.Join(t.TempDir(), "solutions.txt")
		note := must(Solutions(t.Context(), path, c.problem, c.limit, 0, ignore))
		if got := string(must(os.ReadFile(path))); got != c.want || note.IsZero() == c.cutOff {
			t.Errorf("got %q and the note %q, want %q", got, note, c.want)
		}
	}
}

// BenchmarkGIF writes each step up to the first solution for eight queens.
func BenchmarkGIF(b *testing.B) {
	path := filepath.Join(b.TempDir(), "run.gif")
	for b.Loop() {
		if note, err := animate(queensOf(8), DefaultGIFPixels).GIF(b.Context(), path, ignore); err != nil || !note.IsZero() {
			b.Fatal(note, err)
		}
	}
	b.ReportMetric(float64(must(os.Stat(path)).Size())/1e6, "MB")
}
