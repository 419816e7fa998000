package export

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/puzzles"
	"chessdemo/internal/puzzles/knight"
	"chessdemo/internal/puzzles/queens"
	"chessdemo/internal/render/fonts"
	"chessdemo/internal/render/paint"
	"chessdemo/internal/testutil/reference"
	"chessdemo/solver"
)

const markup = `</script><b>&"'{step}`

func at(row, col int) solver.Square { return solver.Square{Row: row, Col: col} }

func queensOf(n int) puzzle.Problem { return queens.Puzzle.New().Resized(n, n) }

func pathTo(rows, cols int, to solver.Square) puzzle.Problem {
	return knight.Path.New().Resized(rows, cols).WithSquare(knight.From, at(1, 1)).WithSquare(knight.To, to)
}

func across(rows, cols int) puzzle.Problem { return pathTo(rows, cols, at(rows, cols)) }

func slideOf(p puzzle.Problem) lesson.Slide {
	return lesson.Slide{Snapshot: puzzle.Snapshot{Problem: p}}
}

func atStep(p puzzle.Problem, step int64) lesson.Slide {
	return lesson.Slide{Snapshot: puzzle.Snapshot{Problem: p, Position: puzzle.Position{Step: step, Seek: true}}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ignore(float64) {}

// written returns a file, and the note about it.
func written(t rapid.TB, slide lesson.Slide, o Options) (*bytes.Buffer, string) {
	t.Helper()
	var file bytes.Buffer
	note, err := Write(context.Background(), &file, slide, o, ignore)
	if err != nil {
		t.Fatal(err)
	}
	return &file, note.Error()
}

// A drawing is what an SVG holds.
type drawing struct {
	texts  []string
	pieces []image.Point // the top left corner of each
	images int
}

func readSVG(t rapid.TB, r io.Reader) (d drawing) {
	t.Helper()
	for decoder := xml.NewDecoder(r); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return d
		}
		start, isStart := token.(xml.StartElement)
		var element struct {
			Left string `xml:"x,attr"`
			Top  string `xml:"y,attr"`
			Text string `xml:",chardata"`
		}
		if isStart && (start.Name.Local == "text" || start.Name.Local == "use") {
			err = decoder.DecodeElement(&element, &start)
		}
		if err != nil {
			t.Fatal(err)
		}
		switch start.Name.Local {
		case "text":
			d.texts = append(d.texts, element.Text)
		case "use":
			var corner image.Point
			must(fmt.Sscan(element.Left+" "+element.Top, &corner.X, &corner.Y))
			d.pieces = append(d.pieces, corner)
		case "image":
			d.images++
		}
	}
}

func drawn(t rapid.TB, slide lesson.Slide, o Options) drawing {
	t.Helper()
	o.Format = SVG
	file, _ := written(t, slide, o)
	return readSVG(t, file)
}

func (d drawing) want(t *testing.T, texts ...string) {
	t.Helper()
	for _, words := range texts {
		if !slices.Contains(d.texts, words) {
			t.Errorf("%q is missing from %q", words, d.texts)
		}
	}
}

func TestPNGHasQueensOnTheSolution(t *testing.T) {
	snapshot := puzzle.Snapshot{Problem: queensOf(6)}
	file, _ := written(t, lesson.Slide{Snapshot: snapshot}, Options{Pixels: 600, AtResult: true})
	img := must(png.Decode(file))
	g := paint.Layout(img.Bounds(), snapshot.Problem.Board, paint.View{Scale: 1})
	var columns []int
	for i := range 36 {
		r := g.Rect(at(1+i/6, 1+i%6))
		if red, _, _, _ := img.At(r.Min.X+r.Dx()/2, r.Min.Y+r.Dy()*3/5).RGBA(); red < 0x4000 {
			columns = append(columns, 1+i%6)
		}
	}
	if want := reference.Queens(6, nil, nil)[0]; !slices.Equal(columns, want) {
		t.Errorf("the queens are in columns %v, want %v", columns, want)
	}
}

func TestResultOfABoard(t *testing.T) {
	for pieces, p := range map[int]puzzle.Problem{
		1: queensOf(4).WithSquares(queens.Pin, true, at(1, 1)), 22: queensOf(22), 40: queensOf(40), 2: across(5, 5),
		3: queensOf(24).WithSquares(queens.Pin, true, at(23, 1), at(24, 2), at(9, 9)),
	} {
		if got := drawn(t, slideOf(p), Options{AtResult: true}).pieces; len(got) != pieces {
			t.Errorf("%s: %d pieces, want %d", p.Size(), len(got), pieces)
		}
	}
}

func TestCaptionAndPanel(t *testing.T) {
	slide := atStep(queensOf(8), 954)
	if bare := drawn(t, slide, Options{}); len(bare.texts) != 16 || len(bare.pieces) != 4 {
		t.Errorf("a plain picture has %q and %d pieces", bare.texts, len(bare.pieces))
	}
	slide.Title = markup
	slide.Note = "First\x00line\nsecond"
	drawn(t, slide, Options{Caption: true}).want(t, markup, "First line", "second", "step 954 of 1,095", "(5,5) is on a diagonal of the queen on (1,1).")
	drawn(t, slide, Options{Panel: true}).want(t, "place(row):", "row = 5   col = 5", "764", "Tree", "38", "41")
	drawn(t, slide, Options{Panel: true, View: "arrays", Listing: 2}).want(t, "Python", "def", "Arrays", "-7")
	drawn(t, slideOf(across(8, 8)), Options{Caption: true}).want(t, "The knight needs 6 moves from (1,1) to (8,8).")

	race := slideOf(across(8, 8))
	race.Activity = puzzle.Compare
	race.Rival = slices.Index(knight.Path.AlgorithmNames(), "dfs")
	drawn(t, race, Options{Panel: true}).want(t, "Correct: 6 moves", "Wrong: 52 moves")
	race.Rival = slices.Index(knight.Path.AlgorithmNames(), "astar")
	drawn(t, race, Options{Panel: true}).want(t, "64 squares visited", "Chart")
}

func TestChineseIsDrawnInItsOwnLetters(t *testing.T) {
	if _, found := fonts.Chinese(); !found {
		t.Skip("there is no font for Chinese; scripts/setup.sh run installs one")
	}
	slide := slideOf(queensOf(4))
	var pictures []string
	for _, slide.Title = range []string{"皇后", "回溯"} { // without a font, both are the same two boxes
		file, _ := written(t, slide, Options{Language: i18n.Chinese, Caption: true, Pixels: 300})
		pictures = append(pictures, file.String())
	}
	if pictures[0] == pictures[1] {
		t.Error("two titles look the same")
	}
}

func TestLegendOfADeepSearchIsWhole(t *testing.T) {
	p := pathTo(300, 300, at(300, 299))
	p.AlgorithmIndex = slices.Index(knight.Path.AlgorithmNames(), "dfs")
	for _, pixels := range []int{700, 1200} {
		drawn(t, slideOf(p), Options{Pixels: pixels}).want(t, "40000")
	}
}

func TestZoom(t *testing.T) {
	slide := slideOf(pathTo(200, 200, at(2, 1)))
	if whole := drawn(t, slide, Options{}); whole.images != 1 || !slices.Contains(whole.texts, "200") {
		t.Errorf("the whole board has %d images and %q", whole.images, whole.texts)
	}
	if fitted := drawn(t, slide, Options{Fit: true}); fitted.images != 0 || fitted.pieces[1].Y-fitted.pieces[0].Y < 100 {
		t.Errorf("the ends of the framed path are at %v", fitted.pieces)
	}

	v, window := paint.View{Scale: 1.5}, image.Rect(0, 0, 900, 700)
	v.Zoom = paint.Layout(window, slide.Problem.Board, v).Scaled(image.Pt(400, 400), 20)
	g := paint.Layout(window, slide.Problem.Board, v)
	low, high := g.Visible()
	var want []string
	for row := low.Row; row <= high.Row; row++ {
		want = append(want, fmt.Sprint(row))
	}
	for col := low.Col; col <= high.Col; col++ {
		want = append(want, fmt.Sprint(col))
	}
	if got := drawn(t, slide, Options{Zoom: g.InSight()}).texts; !slices.Equal(got, want) {
		t.Errorf("the picture is labelled %q, want %q", got, want)
	}
}

// Any slide makes a well-formed SVG and a preview of the size that was asked for.
func TestAnySlideIsDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(puzzles.All).Draw(t, "kind")
		rows := rapid.IntRange(1, 9).Draw(t, "rows")
		cols := rows
		if kind != queens.Puzzle {
			cols = rapid.SampledFrom([]int{1, rows, 300}).Draw(t, "cols")
		}
		p := kind.New().Resized(rows, cols)
		p.AlgorithmIndex = rapid.IntRange(0, len(kind.Algorithms)-1).Draw(t, "algorithm")
		for _, part := range p.Missing()[:rapid.IntRange(0, len(p.Missing())).Draw(t, "chosen")] {
			p = p.WithSquare(part, reference.Square(rows, cols).Draw(t, part.Name))
		}
		slide := slideOf(p)
		slide.Title = rapid.String().Draw(t, "title")
		slide.Chess = rapid.Bool().Draw(t, "chess")
		o := Options{Caption: rapid.Bool().Draw(t, "caption"), Panel: rapid.Bool().Draw(t, "panel"), Fit: rapid.Bool().Draw(t, "fit")}
		if len(drawn(t, slide, o).texts) == 0 {
			t.Fatal("nothing is written")
		}
		pixels := rapid.IntRange(MinPixels, 300).Draw(t, "pixels")
		if size := must(Preview(context.Background(), slide, o, pixels)).Rect.Size(); max(size.X, size.Y) != pixels {
			t.Fatalf("the preview is %v", size)
		}
	})
}

func TestSheet(t *testing.T) {
	o := Options{Format: SVG, Sheet: true, Caption: true}
	var want []string
	for i, columns := range reference.Queens(6, nil, nil) {
		want = append(want, fmt.Sprintf("%d:  %s", i+1, strings.Trim(fmt.Sprint(columns), "[]")))
	}
	drawn(t, slideOf(queensOf(6)), o).want(t, append(want, "All 4 solutions")...)
	drawn(t, slideOf(across(4, 4)), o).want(t, "1:  1,1 2,3 4,4", "2:  1,1 3,2 4,4", "All 2 solutions")
	for _, c := range []struct {
		problem puzzle.Problem
		limit   int64
		pieces  int
		cutOff  bool
	}{
		{queensOf(8), 0, 92 * 8, false},
		{queensOf(8), 92, 92 * 8, false},
		{queensOf(8).WithNumber(queens.Unique, 1), 0, 12 * 8, false},
		{across(8, 8), 5, 5 * 2, true},
	} {
		o.Limit = c.limit
		file, note := written(t, slideOf(c.problem), o)
		if got := len(readSVG(t, file).pieces); got != c.pieces || (note != "") != c.cutOff {
			t.Errorf("%d pieces and the note %q, want %d", got, note, c.pieces)
		}
	}
}

// Each frame, laid over those before it, is the picture of its step but for the shades of edges.
func TestGIFShowsEachStep(t *testing.T) {
	for _, c := range []struct {
		problem       puzzle.Problem
		options       Options
		frames, delay int
	}{
		{queensOf(4), Options{}, 1 + 26 + 8 + 4 + 1, 50},
		{queensOf(40), Options{}, 1, 300},
		{across(5, 9), Options{First: 10, Last: new(int64(30)), Caption: true, Panel: true, Delay: 250 * time.Millisecond}, 21, 25},
	} {
		o := c.options
		o.Format = GIF
		o.Pixels = 300
		file, note := written(t, slideOf(c.problem), o)
		animation := must(gif.DecodeAll(file))
		if len(animation.Image) != c.frames || note != "" || animation.LoopCount != 0 || animation.Delay[0] != c.delay {
			t.Fatalf("%d frames of %d and the note %q, want %d of %d", len(animation.Image), animation.Delay[0], note, c.frames, c.delay)
		}
		got := image.NewRGBA(animation.Image[0].Rect)
		for i, frame := range animation.Image {
			draw.Draw(got, frame.Rect, frame, frame.Rect.Min, draw.Over)
			want := must(Preview(t.Context(), atStep(c.problem, o.First+int64(i)), o, o.Pixels))
			for j, value := range got.Pix {
				if off := int(value) - int(want.Pix[j]); max(off, -off) > 80 {
					t.Fatalf("frame %d: pixel %d is off by %d", i, j/4, off)
				}
			}
		}
	}
}

func TestLongGIFLeavesOutSteps(t *testing.T) {
	file, note := written(t, slideOf(across(30, 30)), Options{Format: GIF, Pixels: 200, Frames: 24})
	if frames := len(must(gif.DecodeAll(file)).Image); frames != 24 || !strings.Contains(note, "has 24 frames") {
		t.Errorf("%d frames and the note %q", frames, note)
	}
}

func TestSamplingKeepsTheEndsAndTheStart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := rapid.Int64Range(0, 50).Draw(t, "first")
		s := stepRange{first: first, last: first + rapid.Int64Range(0, 5000).Draw(t, "length")}
		s.searchEnd = rapid.Int64Range(0, s.last).Draw(t, "finale")
		s.firstFinish = rapid.Int64Range(0, s.last).Draw(t, "first finish")
		start, most := rapid.Int64Range(first, s.last).Draw(t, "start"), rapid.Int64Range(3, 200).Draw(t, "most")
		steps := s.sampleFrom(start, most)
		if !slices.IsSorted(steps) || steps[0] != first || steps[len(steps)-1] != s.last || !slices.Contains(steps, start) || int64(len(steps)) > most {
			t.Fatalf("got %v", steps)
		}
	})
}

func TestPageForEightQueensIsWholeAndUnderAMegabyte(t *testing.T) {
	if file, note := written(t, slideOf(queensOf(8)), Options{Format: HTML}); file.Len() > 1e6 || note != "" {
		t.Errorf("%d bytes and the note %q", file.Len(), note)
	}
}

func TestRecordingKeepsToItsBudget(t *testing.T) {
	const most = 300_000
	o := must(Options{Panel: true}.withDefaults())
	r, _, err := recordSlide(t.Context(), atStep(across(12, 12), 70), o, &timeBudget{}, allowance{most, most}, ignore)
	size := len(strings.Join(r.Fragments, ""))
	if err != nil || size > most || size < most/4 || r.Steps[r.Start] != 70 || r.Steps[r.Start+1] != 71 || !strings.Contains(r.Notice, "too many for a page") {
		t.Errorf("got %v, %d bytes, the steps %v and the notice %q", err, size, r.Steps, r.Notice)
	}
}

func TestEveryFormatReportsAndCanBeCancelled(t *testing.T) {
	for _, o := range []Options{{Format: GIF, Pixels: 200}, {Format: HTML}, {Format: Table}, {Format: Lines}, {Sheet: true}} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Write(ctx, io.Discard, slideOf(queensOf(8)), o, func(done float64) {
			if done <= 0 || done > 0.1 {
				t.Errorf("%+v: went on to %v", o, done)
			}
			cancel()
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%+v: got %v", o, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, o := range map[string]Options{
		"a GIF has at most 2048": {Format: GIF, Pixels: 3000},
		"a delay is from 20":     {Format: GIF, Delay: time.Millisecond},
		"comes before the first": {Format: GIF, First: 5, Last: new(int64(4))},
		"there is no step 999":   {Format: HTML, First: 999},
		"a PNG or an SVG":        {Format: GIF, Sheet: true},
		"at most 1000 boards":    {Sheet: true, Limit: 1001},
		"no numbered solutions":  {Sheet: true},
		"no such view":           {Panel: true, View: "queue"},
	} {
		if _, err := Write(t.Context(), io.Discard, slideOf(queensOf(3)), o, ignore); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestText(t *testing.T) {
	reach := knight.Reach.New().Resized(4, 4).WithSquare(knight.Reach.Param("from"), at(1, 1)).WithNumber(knight.Moves, 1)
	for _, c := range []struct {
		problem puzzle.Problem
		options Options
		want    string
		cutOff  bool
	}{
		{queensOf(4), Options{Format: Lines, Limit: 2}, "2 4 1 3\n3 1 4 2\n", false},
		{queensOf(8), Options{Format: Lines, Limit: 1}, "1 5 8 6 3 7 2 4\n", true},
		{queensOf(3), Options{Format: Lines}, "", false},
		{across(4, 4), Options{Format: Lines}, "1,1 2,3 4,4\n1,1 3,2 4,4\n", false},
		{reach, Options{Format: Lines}, "1,1 0\n2,3 1\n3,2 1\n", false},
		{queensOf(4), Options{Format: Table, Limit: 1}, TraceHeader + "1\ttry\t1,1\tNo queen attacks (1,1), so it is safe.\n", true},
	} {
		if file, note := written(t, slideOf(c.problem), c.options); file.String() != c.want || (note != "") != c.cutOff {
			t.Errorf("got %q and the note %q, want %q", file, note, c.want)
		}
	}
}

// BenchmarkRun writes each step up to the first solution for eight queens.
func BenchmarkRun(b *testing.B) {
	for _, format := range []Format{GIF, HTML} {
		b.Run(format.Extension()[1:], func(b *testing.B) {
			for b.Loop() {
				file, _ := written(b, slideOf(queensOf(8)), Options{Format: format})
				b.ReportMetric(float64(file.Len())/1e6, "MB")
			}
		})
	}
}
