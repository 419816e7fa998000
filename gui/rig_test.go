package gui

import (
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"go.uber.org/goleak"

	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/settings"
	"chessdemo/internal/text"
	"chessdemo/internal/xvfb"
	"chessdemo/solver"
)

// The same tests run on Fyne's test driver and, with -real, in a real window.
var realWindow = flag.Bool("real", false, "test in a real window under Xvfb, with clicks and keys from xdotool")

func TestMain(m *testing.M) {
	flag.Parse()
	if !*realWindow {
		test.NewApp()
		os.Exit(m.Run())
	}
	server, err := xvfb.Start()
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	a := newApp()
	a.NewWindow("idle") // the app ends with its last window, so keep one that is never shown
	status := make(chan int, 1)
	a.Lifecycle().SetOnStarted(func() {
		go func() {
			status <- m.Run()
			fyne.Do(a.Quit)
		}()
	})
	a.Run()
	server.Stop()
	os.Exit(<-status)
}

// A rig is a window under test, and a user's hands and eyes.
type rig struct {
	testing.TB
	*window
	id    string      // the real window's
	queue chan func() // the test driver has no goroutine of its own, so the test's serves
	hasty bool        // do not wait for the window to settle

	paintings    int         // how often the board has been painted
	painted      scene.Scene // and what it last showed
	paintedLooks settings.Looks
}

func openRig(t testing.TB, p problem.Problem) *rig { return openSaved(t, problem.Saved{Problem: p}) }

func openSaved(t testing.TB, saved problem.Saved) *rig {
	r := &rig{TB: t, queue: make(chan func(), 1<<12)}
	do, folder := fyne.Do, t.TempDir()
	if !*realWindow {
		do = func(f func()) { r.queue <- f }
	}
	r.ui(func() {
		native := fyne.CurrentApp().NewWindow(t.Name())
		r.window = newWindow(t.Context(), native, do, settings.Default(), settings.Launch{Saved: &saved, Language: text.English})
		draw := r.board.draw
		r.board.draw = func(v paint.View) {
			draw(v)
			r.paintings++
			r.paintedLooks = r.looks
			if r.painted = r.puzzle().frame.Scene; !r.painted.Problem.Equal(r.puzzle().problem) {
				t.Errorf("painted %+v for the problem %+v", r.painted.Problem, r.puzzle().problem)
			}
		}
		r.folder = folder
		native.Show()
	})
	t.Cleanup(func() {
		r.ui(r.quit)
		r.crew.dismiss()
		for _, leak := range leaks() {
			t.Error("leaked:", leak)
		}
	})
	if *realWindow {
		r.id = r.xdotool("search", "--sync", "--onlyvisible", "--name", "^"+t.Name()+"$")
		r.xdotool("windowmove", r.id, "0", "0", "windowfocus", "--sync", r.id)
	}
	r.settle()
	return r
}

// leaks returns the stacks of the product's goroutines that are still there.
func leaks() (stacks []string) {
	if err := goleak.Find(goleak.IgnoreAnyFunction("fyne.io/fyne/v2/internal/driver/glfw.(*gLDriver).Run")); err != nil {
		for stack := range strings.SplitSeq(err.Error(), "\n Goroutine ") {
			if strings.Contains(stack, "chessdemo/") && !strings.Contains(stack, "_test.go") {
				stacks = append(stacks, stack)
			}
		}
	}
	return stacks
}

// ui runs a function on the window's goroutine.
func (r *rig) ui(f func()) {
	if *realWindow {
		fyne.DoAndWait(f)
		return
	}
	for range len(r.queue) {
		(<-r.queue)()
	}
	f()
}

// get reads something from the window.
func get[T any](r *rig, read func() T) (value T) {
	r.ui(func() { value = read() })
	return value
}

// until waits for a condition. Its deadline only keeps a failure from hanging.
func (r *rig) until(what string, holds func() bool) {
	r.Helper()
	for deadline := time.Now().Add(time.Minute); !get(r, holds); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("never came to pass: %s (the window says %q)", what, get(r, func() string { return r.transport.sentence.Text }))
		}
	}
}

// reads waits for a label to hold some words.
func (r *rig) reads(label *widget.Label, words string) {
	r.Helper()
	r.until("a label reads "+words, func() bool { return label.Visible() && strings.Contains(label.Text, words) })
}

// settle waits until the window has been laid out and painted anew.
func (r *rig) settle() {
	if r.hasty {
		return
	}
	if !*realWindow {
		r.ui(func() { r.native.Canvas().Capture() })
		return
	}
	for range 2 {
		before := get(r, func() int {
			r.board.Refresh()
			return r.paintings
		})
		start := time.Now()
		r.until("the board is painted", func() bool {
			return r.paintings > before || (r.judging && time.Since(start) > 50*time.Millisecond) // it is out of sight
		})
	}
}

func (r *rig) xdotool(args ...string) string {
	r.Helper()
	out, err := exec.CommandContext(r.Context(), "xdotool", args...).CombinedOutput()
	if err != nil {
		r.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (r *rig) pointAt(at image.Point, then ...string) {
	r.xdotool(append([]string{"mousemove", "--window", r.id, strconv.Itoa(at.X), strconv.Itoa(at.Y)}, then...)...)
}

func square(row, col int) solver.Square { return solver.Square{Row: row, Col: col} }

// pixelOf returns the middle of a square, in the window's pixels.
func (r *rig) pixelOf(s solver.Square) image.Point {
	return get(r, func() image.Point {
		cell := r.board.geometry().Rect(s).Add(r.board.corner)
		return cell.Min.Add(cell.Size().Div(2))
	})
}

// stroke presses a button on the first square, drags through the rest, and lets go.
func (r *rig) stroke(button desktop.MouseButton, squares ...solver.Square) {
	for i, s := range squares {
		at, first, last := r.pixelOf(s), i == 0, i == len(squares)-1
		if *realWindow {
			number := map[desktop.MouseButton]string{desktop.MouseButtonPrimary: "1", desktop.MouseButtonSecondary: "3"}[button]
			if r.pointAt(at); first {
				r.xdotool("mousedown", number)
			}
			if r.settle(); last {
				r.xdotool("mouseup", number)
				r.settle()
			}
			continue
		}
		e := &desktop.MouseEvent{Button: button}
		e.AbsolutePosition = fyne.NewPos(float32(at.X), float32(at.Y))
		r.ui(func() {
			if first {
				r.board.MouseDown(e)
			}
			if r.board.MouseMoved(e); last {
				r.board.MouseUp(e)
			}
		})
	}
}

func (r *rig) click(squares ...solver.Square) {
	for _, s := range squares {
		r.stroke(desktop.MouseButtonPrimary, s)
	}
}

func (r *rig) drag(squares ...solver.Square) { r.stroke(desktop.MouseButtonPrimary, squares...) }

// tap clicks the middle of a widget.
func (r *rig) tap(object fyne.CanvasObject) {
	if !*realWindow {
		r.ui(func() {
			if focusable, ok := object.(*entry); ok {
				r.native.Canvas().Focus(focusable)
			} else {
				test.Tap(object.(fyne.Tappable))
			}
		})
		return
	}
	r.settle()
	r.pointAt(get(r, func() image.Point {
		at := fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
		return r.board.pixel(at.AddXY(object.Size().Width/2, object.Size().Height/2))
	}), "click", "--delay", "0", "1")
	r.settle()
}

var xKeys = map[fyne.KeyName]string{fyne.KeySpace: "space", fyne.KeyPlus: "plus", fyne.KeyMinus: "minus"}

// hit presses keys.
func (r *rig) hit(chords ...chord) {
	for _, c := range chords {
		if !*realWindow {
			r.ui(func() {
				if e, ok := r.native.Canvas().Focused().(*entry); ok && c.modifier == 0 {
					e.TypedKey(&fyne.KeyEvent{Name: c.key})
				} else if c == bare(fyne.KeyEscape) {
					r.typedKey(&fyne.KeyEvent{Name: c.key})
				} else {
					r.pressed(c)
				}
			})
			continue
		}
		name := string(c.key)
		if x, ok := xKeys[c.key]; ok {
			name = x
		} else if len(name) == 1 {
			name = strings.ToLower(name)
		}
		if c.modifier&fyne.KeyModifierShift != 0 {
			name = "shift+" + name
		}
		if c.modifier&fyne.KeyModifierControl != 0 {
			name = "ctrl+" + name
		}
		r.xdotool("key", "--delay", "0", name)
		r.settle()
	}
}

// fill types over what an entry holds, and presses Enter.
func (r *rig) fill(e *entry, words string) {
	r.tap(e)
	if *realWindow {
		r.xdotool("key", "ctrl+a", "type", "--", words)
	} else {
		r.ui(func() {
			e.TypedShortcut(&fyne.ShortcutSelectAll{})
			for _, char := range words {
				e.TypedRune(char)
			}
		})
	}
	r.hit(bare(fyne.KeyReturn))
}

func (r *rig) field(part problem.Part) *field {
	for _, f := range get(r, func() []*field { return r.puzzle().fields }) {
		if f.part == part {
			return f
		}
	}
	panic("no field for " + part)
}

// copies presses Ctrl+C, and wants some words on the clipboard.
func (r *rig) copies(want string) {
	r.Helper()
	r.hit(ctrl(fyne.KeyC))
	if got := get(r, fyne.CurrentApp().Clipboard().Content); got != want {
		r.Fatalf("copied %q, want %q", got, want)
	}
}

// command returns a menu's command by its English name.
func (r *rig) command(name string) command {
	for _, c := range allCommands(r.commands) {
		if c.name.In(text.English) == name {
			return c
		}
	}
	panic("no command is called " + name)
}

func (r *rig) choose(name string) { r.ui(func() { r.run(r.command(name)) }) }

func allCommands(menus []menu) (all []command) {
	for _, m := range menus {
		for _, c := range m.commands {
			all = append(append(all, c), c.choices...)
		}
	}
	return all
}
