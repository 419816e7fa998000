package export

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
)

// A screen is the size of a browser's window.
type screen struct {
	width, height int64
	touch         bool
}

var (
	phone    = screen{360, 640, true}
	sideways = screen{740, 360, true}
	desktop  = screen{1366, 768, false}
)

// A browser is Chromium with no network. A script's error, or a request for
// anything but the file, fails the test.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(stop)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.NoSandbox, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	err := chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			t.Errorf("the script failed: %v", e.ExceptionDetails)
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; url != e.DocumentURL && !strings.HasPrefix(url, "data:") {
				t.Errorf("the page asks for %s", url)
			}
		}
	})
	if err != nil {
		t.Fatalf("Chromium does not start (scripts/setup.sh test installs it): %v", err)
	}
	return browser{t, ctx}
}

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) open(file *bytes.Buffer, format Format, s screen) {
	path := filepath.Join(b.t.TempDir(), "file"+format.Extension())
	if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
		b.t.Fatal(err)
	}
	var options []chromedp.EmulateViewportOption
	if s.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.do(chromedp.EmulateViewport(s.width, s.height, options...), chromedp.Navigate("file://"+path))
}

func (b browser) value(script string) string {
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")")))
}

func (b browser) want(script, want string) {
	b.t.Helper()
	if got := b.value(script); got != want {
		b.t.Errorf("%s is %q, want %q", script, got, want)
	}
}

func textOf(id string) string { return fmt.Sprintf("document.getElementById(%q).innerText", id) }

func (b browser) wantStep(step int) {
	b.t.Helper()
	b.want(textOf("step")+".split(' ')[1]", fmt.Sprint(step))
}

func (b browser) click(id string) { b.do(chromedp.Click(chromedp.CSS("#" + id))) }

// pointOn returns a point halfway down an element, and a share of the way across it.
func (b browser) pointOn(id string, across float64) (x, y float64) {
	must(fmt.Sscan(b.value(fmt.Sprintf("(r => `${r.x + r.width * %v} ${r.y + r.height / 2}`)(document.getElementById(%q).getBoundingClientRect())", across, id)), &x, &y))
	return x, y
}

func (b browser) swipe(id string, from, to float64) {
	touch := func(kind input.DispatchTouchEventType, across float64) {
		x, y := b.pointOn(id, across)
		must(chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}))
	}
	touch(input.DispatchTouchEventTypeTouchStart, from)
	touch(input.DispatchTouchEventTypeTouchMove, (from+to)/2)
	touch(input.DispatchTouchEventTypeTouchMove, to)
	touch(input.DispatchTouchEventTypeTouchEnd, to)
}

// tap touches the middle of an element.
func (b browser) tap(selector string) {
	var x, y float64
	must(fmt.Sscan(b.value(fmt.Sprintf("(r => `${r.x + r.width / 2} ${r.y + r.height / 2}`)(document.querySelector(%q).getBoundingClientRect())", selector)), &x, &y))
	for _, kind := range []input.DispatchTouchEventType{input.DispatchTouchEventTypeTouchStart, input.DispatchTouchEventTypeTouchEnd} {
		must(chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}))
	}
}

// await waits until a script gives true.
func (b browser) await(script string) { must(chromedp.Run(b.ctx, chromedp.Poll[bool](script))) }

func TestInABrowser(t *testing.T) {
	b := newBrowser(t)
	for name, test := range map[string]func(browser){
		"run on a phone":   func(b browser) { playRun(b, phone) },
		"run on its side":  func(b browser) { playRun(b, sideways) },
		"run on a desktop": func(b browser) { playRun(b, desktop) },
		"each picture":     replayPictures,
		"lesson":           playLesson,
		"practice":         practiseByTouch,
		"pinch":            pinchAndPan,
		"handout":          printHandout,
		"SVG like PNG":     compareSVGWithPNG,
	} {
		t.Run(name, func(t *testing.T) { test(browser{t, b.ctx}) })
	}
}

func playRun(b browser, s screen) {
	slide := slideOf(queensOf(4))
	slide.Title = markup
	file, _ := written(b.t, slide, Options{Format: HTML, Delay: MinDelay})
	b.open(file, HTML, s)
	b.want("document.title", markup)
	b.want(textOf("title"), markup)

	table, _ := written(b.t, slide, Options{Format: Table})
	for i, line := range strings.Split(strings.TrimSpace(table.String()), "\n")[1:] {
		b.do(chromedp.KeyEvent(kb.ArrowRight))
		b.want(textOf("step")+" + "+textOf("sentence"), fmt.Sprintf("step %d of 39%s", i+1, strings.Split(line, "\t")[3]))
	}
	b.want(`document.querySelectorAll(".board:not([hidden]) use").length`, "4")
	b.click("back")
	b.wantStep(38)
	b.do(chromedp.KeyEvent(kb.Home))
	b.click("forward")
	b.wantStep(1)
	b.do(chromedp.MouseClickXY(b.pointOn("scrubber", 0.51)))
	b.wantStep(20)
	if s.touch {
		b.swipe("stage", 0.8, 0.2)
		b.wantStep(21)
		b.swipe("stage", 0.2, 0.8)
		b.wantStep(20)
	}
	b.click("back")
	b.do(chromedp.KeyEvent(" ")) // it plays, and does not press that button again
	b.await(textOf("step") + `.startsWith("step 39") && document.getElementById("play").ariaPressed === "false"`)
	b.wantStep(39)
}

func pinchAndPan(b browser) {
	file, _ := written(b.t, slideOf(queensOf(4)), Options{Format: HTML})
	b.open(file, HTML, phone)
	must(chromedp.Call(b.ctx, emulation.SetPageScaleFactor, emulation.SetPageScaleFactorParams{PageScaleFactor: 2}))
	b.await(`getComputedStyle(document.getElementById("stage")).touchAction === "auto"`)
	b.swipe("stage", 0.45, 0.05)
	b.await("visualViewport.offsetLeft > 0")
	b.wantStep(0)
	must(chromedp.Call(b.ctx, emulation.SetPageScaleFactor, emulation.SetPageScaleFactorParams{PageScaleFactor: 1}))
}

func practiseByTouch(b browser) {
	b.open(writtenLesson(b.t, lesson.Lesson{Slides: []lesson.Slide{byHand(queensOf(4)), slideOf(queensOf(1))}}, Options{}), HTML, phone)
	const pieces = `document.querySelectorAll(".board:not([hidden]) use").length`
	place := func(row, col, queens int) {
		b.tap(fmt.Sprintf(`.board:not([hidden]) [aria-label="%d,%d"]`, row, col))
		b.await(fmt.Sprint(pieces, "===", queens))
	}
	place(1, 1, 1)
	place(2, 2, 2)
	b.want(textOf("sentence")+".includes('(1,1) and (2,2)')", "true")
	place(1, 1, 0)
	place(1, 2, 1)
	b.click("hint")
	b.click("hint")
	b.want(textOf("sentence"), "1 completion")
	b.do(chromedp.KeyEvent(kb.PageDown), chromedp.KeyEvent(kb.PageUp))
	place(2, 4, 2)
	place(4, 3, 3)
	place(3, 1, 4)
	b.want(textOf("sentence")+" + "+textOf("step"), "Done!Slips: 1 · Hints: 1")
	b.click("restart")
	b.want(pieces+" + "+textOf("step"), "0Slips: 0 · Hints: 0")
}

// replayPictures wants each pane, at steps in any order, to be what the painter makes of that step.
func replayPictures(b browser) {
	slide, o := slideOf(across(6, 6)), must(Options{Format: HTML, Panel: true}.withDefaults())
	file, _ := written(b.t, slide, o)
	b.open(file, HTML, desktop)
	b.do(chromedp.Click(chromedp.CSS(".tabs button:last-child")))
	p := must(open(b.t.Context(), slide, o, &timeBudget{}))
	s := must(p.stage(b.t.Context(), p.frame()))
	b.want(`panes.filter(pane => !pane.box.hidden).map(pane => pane.recorded.title)`, "Breadth-first search,Tree,Pseudocode")
	for _, step := range []int64{30, 7, p.extent.Last, 0} {
		b.value(fmt.Sprintf("show(%d)", step))
		for i, pane := range s.Panes {
			want := strings.Join(pane.fragments(must(p.frameAt(b.t.Context(), step))), "")
			b.want(fmt.Sprintf(`panes[%[2]d].box.hidden || (e => (e.innerHTML = %[1]q, e.innerHTML))(document.createElement("div")) === panes[%[2]d].content.innerHTML`, want, i), "true")
		}
	}
}

func playLesson(b browser) {
	race := slideOf(across(8, 8))
	race.Activity = puzzle.Compare
	race.Rival = 3
	l := lesson.Lesson{Title: markup, Slides: []lesson.Slide{atStep(queensOf(4), 11), slideOf(across(12, 12)), race}}
	for i := range l.Slides {
		l.Slides[i].Title = fmt.Sprint(markup, i)
		l.Slides[i].Note = fmt.Sprint("<!--<script>\n    indented", strings.Repeat("\nmore", 20), i)
	}
	file := writtenLesson(b.t, l, Options{Frames: 40})
	for _, s := range []screen{desktop, phone} {
		b.open(file, HTML, s)
		b.wantStep(11)
		for i, slide := range l.Slides {
			b.want(`document.getElementById("subject").textContent + `+textOf("title")+" + "+textOf("note"), markup+slide.Title+slide.Note)
			b.want(textOf("notice")+".includes('too many')", fmt.Sprint(i > 0))
			b.want(`document.querySelectorAll(".board:not([hidden])").length`, fmt.Sprint(max(i, 1)))
			b.want(`(e => [e.scrollTop, (e.scrollTop = 30, e.scrollTop)])(document.getElementById("notes"))`, "0,30")
			b.do(chromedp.KeyEvent(kb.PageDown))
		}
	}
	b.swipe("title", 0.1, 0.9)
	b.want(textOf("sentence"), "The knight needs 8 moves from (1,1) to (12,12).")
	b.do(chromedp.Reload())
	b.want(textOf("title"), l.Slides[1].Title)
}

func printHandout(b browser) {
	file, _ := written(b.t, slideOf(queensOf(4)), Options{Format: HTML, Dark: true, Language: i18n.Chinese})
	b.open(file, HTML, desktop)
	const shown = `[...document.querySelectorAll("#player, #handout section")].filter(e => e.checkVisibility()).length`
	b.want(shown, "1")
	must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}))
	b.want(shown, fmt.Sprint(handoutSteps))
	b.want(`document.querySelector("#handout rect").getAttribute("fill")`, "#ffffff")
	must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{}))
	b.wantOneSheet()
	file, _ = written(b.t, versus(slideOf(across(8, 8)), "dfs"), Options{Format: HTML, Frames: 8})
	b.open(file, HTML, desktop)
	b.wantOneSheet()
}

// wantOneSheet wants a page to print on one sheet of paper, with row numbers of at least 7 points.
func (b browser) wantOneSheet() {
	for _, paper := range []chromedp.PaperSize{chromedp.PaperA4, chromedp.PaperLetter} {
		pdf := must(chromedp.Run(b.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(paper), chromedp.PDFPreferCSSPageSize())))
		if sheets := bytes.Count(pdf, []byte("/Type /Page\n")); sheets != 1 {
			b.t.Errorf("it takes %d sheets of %v", sheets, paper)
		}
	}
	const printedWidth = 703 // of A4 within its margins, in pixels
	b.do(chromedp.EmulateViewport(printedWidth, 1000))
	must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}))
	b.want(`(e => 0.75 * e.getAttribute("font-size") * e.getScreenCTM().a >= 7)(document.querySelector("#handout text"))`, "true")
	must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{}))
}

func compareSVGWithPNG(b browser) {
	dense := atStep(across(150, 200), 30_000)
	dense.Chess = true
	for i, c := range []struct {
		slide   lesson.Slide
		options Options
	}{
		{atStep(queensOf(8), 954), Options{Caption: true, Panel: true}},
		{atStep(across(8, 8), 30), Options{Caption: true, Panel: true, Dark: true, Language: i18n.Chinese}},
		{slideOf(pathTo(200, 200, at(2, 1))), Options{Fit: true}},
		{dense, Options{}},
		{slideOf(queensOf(6)), Options{Sheet: true}},
	} {
		o := c.options
		o.Pixels = 900
		want := must(Preview(b.t.Context(), c.slide, o, o.Pixels))
		o.Format = SVG
		file, _ := written(b.t, c.slide, o)
		b.open(file, SVG, screen{int64(want.Rect.Dx()), int64(want.Rect.Dy()), false})
		got := must(png.Decode(bytes.NewReader(must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot())))))
		// The fonts may differ, which moves strokes about within a patch.
		if patch, off := furthestApart(got, want, 16); off > 40 {
			b.t.Errorf("picture %d is off by %d of 255 at %v", i, off, patch)
		}
	}
}

// furthestApart returns the square patch in whose mean colour two images differ most.
func furthestApart(a, b image.Image, side int) (patch image.Point, off int) {
	sums := map[image.Point][3]int{}
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			corner := image.Pt(x-x%side, y-y%side)
			sum := sums[corner]
			sums[corner] = [3]int{sum[0] + int(r1) - int(r2), sum[1] + int(g1) - int(g2), sum[2] + int(b1) - int(b2)}
		}
	}
	for corner, sum := range sums {
		for _, channel := range sum {
			if mean := max(channel, -channel) / (side * side * 257); mean > off {
				patch, off = corner, mean
			}
		}
	}
	return patch, off
}
