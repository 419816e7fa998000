package gui

import (
	"context"
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"go.uber.org/goleak"

	"chessdemo/gui/internal/board"
	"chessdemo/gui/internal/fynefix"
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/jobs"
	"chessdemo/internal/app/store"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
	"chessdemo/internal/testutil/xvfb"
	"chessdemo/solver"
)

// The same tests run on Fyne's test driver and, with -real, in a real window.
var realWindow = flag.Bool("real", false, "test in a real window under Xvfb, with clicks and keys from xdotool")

var patience = flag.Duration("patience", time.Minute, "how long a test waits for the window before it fails")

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

	board             *board.Board // the first
	paintings         int          // how often it has been painted
	painted           scene.Scene  // and what it last showed
	paintedAppearance store.Appearance
	raster            *paint.Raster // and the buffer that it was painted in
	settings          string        // the folder in which the window remembers things
}

func openRig(t testing.TB, p puzzle.Problem) *rig {
	return launchRig(t, t.TempDir(), workspace.Launch{Snapshot: &puzzle.Snapshot{Problem: p}})
}

func launchRig(t testing.TB, settings string, launch workspace.Launch) *rig {
	r := &rig{TB: t, queue: make(chan func(), 1<<12), settings: settings}
	do := fynefix.Later
	if !*realWindow {
		do = func(f func()) { r.queue <- f }
	}
	launch.Language = i18n.English
	var native fyne.Window
	r.ui(func() {
		native = fyne.CurrentApp().NewWindow(t.Name())
		r.window = newWindow(native, jobs.NewWorkers(context.WithoutCancel(t.Context()), do), settings, launch)
		r.board = r.boardArea.boards[0]
		draw := r.board.Draw
		r.board.Draw = func(c paint.Canvas, area image.Rectangle, v paint.View) {
			draw(c, area, v)
			r.paintings++
			r.raster = c.(*paint.Raster)
			r.paintedAppearance = r.space.Appearance()
			r.painted = r.board.State.Scene
			if got, want := r.painted.Board, r.tab().Problem().Board; got.Rows != want.Rows || got.Cols != want.Cols || !slices.Equal(got.Blocked, want.Blocked) {
				t.Errorf("painted the board %+v for the problem's %+v", got, want)
			}
		}
		r.files.folder = t.TempDir()
		native.Show()
	})
	t.Cleanup(r.shut)
	if *realWindow {
		r.id = get(r, func() string { return x11ID(native) })
		r.xdotool("windowmap", "--sync", r.id, "windowmove", r.id, "0", "0", "windowfocus", "--sync", r.id)
	}
	r.settle()
	return r
}

// x11ID asks a real window for its id. A search by name with xdotool visits every
// window, and fails if that of the previous test is destroyed at the same time.
func x11ID(w fyne.Window) (id string) {
	w.(driver.NativeWindow).RunNative(func(native any) {
		id = fmt.Sprint(native.(driver.X11WindowContext).WindowHandle)
	})
	return id
}

// shut closes the window, unless it is closed already.
func (r *rig) shut() {
	if r.space.Workers.Stopped() {
		return
	}
	r.ui(r.quit)
	if err := r.close(context.WithoutCancel(r.Context())); err != nil {
		r.Error(err)
	}
	for _, leak := range leaks() {
		r.Error("leaked:", leak)
	}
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
	if r.window != nil && !r.space.Workers.Stopped() {
		r.tick() // the test driver has no frames either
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
	for deadline := time.Now().Add(*patience); !get(r, holds); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("never came to pass: %s (the window says %q)", what, get(r, func() string { return r.playerBar.sentence.Text }))
		}
	}
}

// shows reports whether an object is in the window now.
func (r *rig) shows(object fyne.CanvasObject) bool { return slices.Contains(r.root.Objects, object) }

// reads waits for a label in the window to hold some words.
func (r *rig) reads(l *widgets.Label, words string) {
	r.Helper()
	r.until("a label reads "+words, func() bool { return r.shows(l) && strings.Contains(l.Text, words) })
}

// visible returns the objects of a type that are in the topmost dialog, or else in the window.
func visible[T any](r *rig) (found []T) {
	objects := r.root.Objects
	if top := r.Canvas.Overlays().Top(); top != nil {
		objects = test.LaidOutObjects(top)
	}
	for _, o := range objects {
		if object, ok := o.(T); ok {
			found = append(found, object)
		}
	}
	return found
}

// find waits for a visible object that meets a condition, and returns the first.
func find[T any](r *rig, what string, meets func(T) bool) (found T) {
	r.Helper()
	r.until("there is "+what, func() bool {
		all := visible[T](r)
		i := slices.IndexFunc(all, meets)
		if i >= 0 {
			found = all[i]
		}
		return i >= 0
	})
	return found
}

// nth waits for a visible object of a type, counting from 0 in the order of the Tab key.
func nth[T any](r *rig, index int) T {
	r.Helper()
	r.until("there are enough widgets", func() bool { return len(visible[T](r)) > index })
	return get(r, func() T { return visible[T](r)[index] })
}

// sees waits for a label of some style, in any colour, to hold some words.
func (r *rig) sees(style widgets.TextStyle, words string) {
	r.Helper()
	find(r, "a label that reads "+words, hasText(style, words))
}

func hasText(style widgets.TextStyle, words string) func(*widgets.Label) bool {
	return func(l *widgets.Label) bool {
		return l.Style.In(style.Colour) == style && strings.Contains(l.Text, words)
	}
}

// button returns the button that has the text of a message.
func (r *rig) button(key string) *widgets.Button {
	r.Helper()
	return find(r, "the button "+key, func(b *widgets.Button) bool { return b.Label.Text == r.Format(i18n.New(key)) })
}

// toolButton is like button, for those that the Tab key skips.
func (r *rig) toolButton(key string) *widgets.ToolButton {
	r.Helper()
	return find(r, "the button "+key, func(b *widgets.ToolButton) bool { return b.Label.Text == r.Format(i18n.New(key)) })
}

func (r *rig) says(words string) {
	r.Helper()
	r.reads(r.playerBar.sentence, words)
}

func (r *rig) holds(e *widgets.Entry, words string) {
	r.Helper()
	r.until("an entry holds "+words, func() bool { return e.Text == words })
}

func (r *rig) problem() puzzle.Problem {
	return get(r, func() puzzle.Problem { return r.tab().Problem() })
}

// settle waits until the window has been laid out and painted again.
func (r *rig) settle() {
	if r.hasty {
		return
	}
	if !*realWindow {
		r.ui(func() { r.Window.Canvas().Capture() })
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

func (r *rig) xdotool(args ...string) {
	r.Helper()
	out, err := exec.CommandContext(r.Context(), "xdotool", args...).CombinedOutput()
	if err != nil {
		r.Fatalf("xdotool %v: %v: %s", args, err, out)
	}
}

func (r *rig) pointAt(at image.Point, then ...string) {
	r.xdotool(append([]string{"mousemove", "--window", r.id, strconv.Itoa(at.X), strconv.Itoa(at.Y)}, then...)...)
}

func square(row, col int) solver.Square { return solver.Square{Row: row, Col: col} }

// pixelOf returns the middle of a square, in the window's pixels.
func (r *rig) pixelOf(s solver.Square) image.Point {
	return get(r, func() image.Point {
		cell := r.board.Geometry().Rect(s).Add(r.board.Pixels().Min)
		return cell.Min.Add(cell.Size().Div(2))
	})
}

// stroke presses a button on the first square, drags through the rest, and lets go.
func (r *rig) stroke(button desktop.MouseButton, squares ...solver.Square) {
	for i, s := range squares {
		at, first, last := r.pixelOf(s), i == 0, i == len(squares)-1
		if *realWindow {
			number := map[desktop.MouseButton]string{desktop.MouseButtonPrimary: "1", desktop.MouseButtonSecondary: "3"}[button]
			r.pointAt(at)
			if first {
				r.xdotool("mousedown", number)
			}
			r.settle()
			if last {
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
			r.board.MouseMoved(e)
			if last {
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
	r.Helper()
	r.until("there is something to click", func() bool {
		return r.hasty || r.shows(object) || r.HasDialog() || slices.Contains(test.LaidOutObjects(r.root.Container), object)
	})
	if !*realWindow {
		r.ui(func() {
			if focusable, ok := object.(*widgets.Entry); ok {
				r.Window.Canvas().Focus(focusable)
			} else {
				test.Tap(object.(fyne.Tappable))
			}
		})
		return
	}
	r.settle()
	r.pointAt(get(r, func() image.Point {
		at := fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
		return r.Pixel(at.AddXY(object.Size().Width/2, object.Size().Height/2))
	}), "click", "--delay", "0", "1")
	r.settle()
}

var xKeys = map[fyne.KeyName]string{fyne.KeySpace: "space", fyne.KeyPlus: "plus", fyne.KeyMinus: "minus", fyne.KeyEqual: "equal"}

// hit presses keys.
func (r *rig) hit(chords ...keyCombo) {
	for _, c := range chords {
		if !*realWindow {
			r.ui(func() { r.fakeKey(c) })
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

// fakeKey stands in for the real driver's way with keys.
func (r *rig) fakeKey(c keyCombo) {
	event := &fyne.KeyEvent{Name: c.key}
	switch focused := r.Canvas.Focused(); {
	case c == plain(fyne.KeyTab):
		r.Canvas.FocusNext()
	case c.modifier != 0 || c.key == fyne.KeyPlus || c.key == fyne.KeyMinus:
		r.runKeys(c)
	case focused != nil:
		focused.TypedKey(event)
	default:
		r.TypedKey(event)
	}
}

// write types some words wherever the focus is.
func (r *rig) write(words string) {
	if *realWindow {
		r.xdotool("type", "--", words)
		return
	}
	r.ui(func() {
		for _, char := range words {
			if focused := r.Canvas.Focused(); focused != nil {
				focused.TypedRune(char)
			}
		}
	})
}

// fill types over what an entry holds, and presses Enter.
func (r *rig) fill(e *widgets.Entry, words string) {
	r.tap(e)
	if *realWindow {
		r.xdotool("key", "ctrl+a")
	} else {
		r.ui(func() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) })
	}
	r.write(words)
	r.hit(plain(fyne.KeyReturn))
}

// field returns the entry for a parameter of the open problem.
func (r *rig) field(name string) *widgets.Entry {
	for _, f := range get(r, func() []*field { return r.sidebar.fields[r.tab()] }) {
		if f.param.Name == name {
			return f.entry
		}
	}
	panic("no field for " + name)
}

// copies presses Ctrl+C, and wants some words on the clipboard.
func (r *rig) copies(want string) {
	r.Helper()
	r.until("there is a result", func() bool { return r.judging || r.tab().Frame().Live })
	r.hit(ctrl(fyne.KeyC))
	if got := get(r, fyne.CurrentApp().Clipboard().Content); got != want {
		r.Fatalf("copied %q, want %q", got, want)
	}
}

// choose carries out a menu's command, given its English name.
func (r *rig) choose(name string) {
	r.Helper()
	commands := get(r, func() []command { return allCommands(r.menus()) })
	i := slices.IndexFunc(commands, func(c command) bool { return c.name.In(i18n.English) == name })
	if i < 0 {
		r.Fatal("no command is called", name)
	}
	r.ui(func() { r.run(commands[i]) })
}

// pick opens a dropdown, and takes one of its choices with the keys.
func (r *rig) pick(dropdown *widgets.Button, index int) {
	r.tap(dropdown)
	r.hit(slices.Repeat([]keyCombo{plain(fyne.KeyDown)}, index+1)...)
	r.hit(plain(fyne.KeyReturn))
}

func (r *rig) drop(path string) {
	r.ui(func() { r.dropped([]fyne.URI{storage.NewFileURI(path)}) })
}

// dialogSays waits for the topmost dialog to hold some words.
func (r *rig) dialogSays(words string) {
	r.Helper()
	find(r, "a dialog that says "+words, func(l *widgets.Label) bool { return r.HasDialog() && strings.Contains(l.Text, words) })
}

// dismiss wants a dialog that says some words, and presses Esc.
func (r *rig) dismiss(words string) {
	r.Helper()
	r.dialogSays(words)
	r.hit(plain(fyne.KeyEscape))
	r.until("the dialog has closed", func() bool { return !r.HasDialog() })
}

// agree clicks the button of the topmost dialog that has some words.
func (r *rig) agree(words string) {
	r.Helper()
	r.tap(find(r, "a dialog that offers "+words, func(b *widget.Button) bool { return b.Text == words }))
}

// saveAs names the file in the open dialog, and presses Enter.
func (r *rig) saveAs(path string) {
	r.Helper()
	r.dialogSays("Folder")
	r.fill(get(r, r.Canvas.Focused).(*widgets.Entry), path)
}
