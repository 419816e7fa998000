package gui

import (
	"bytes"
	"flag"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/render/paint"
)

var (
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the seed of TestMonkey")
	monkeySteps = flag.Int("monkey.steps", 2000, "how many things TestMonkey does")
)

// A monkey uses the window at random, and waits for nothing.
type monkey struct {
	*rig
	*rand.Rand
}

func pick[T any](m monkey, choices ...T) T { return choices[m.IntN(len(choices))] }

// TestMonkey relies on the rig to notice stale frames and leaked goroutines, and
// on the race detector.
func TestMonkey(t *testing.T) {
	m := monkey{openRig(t, queensOf(8)), rand.New(rand.NewPCG(*monkeySeed, 0))}
	m.hasty = true
	actions := slices.Concat(
		slices.Repeat([]func(){m.pressKey, m.useBoard}, 30), slices.Repeat([]func(){m.clickAnywhere}, 22),
		slices.Repeat([]func(){m.typeValue}, 10), slices.Repeat([]func(){m.useJudge}, 4),
		[]func(){m.pickFromMenu, m.pickFromMenu, m.openMenu, m.resize, m.count, m.export, m.slide, m.slide},
	)
	steps := *monkeySteps
	if testing.Short() {
		steps /= 10
	}
	for range steps {
		if get(m.rig, func() bool { return m.Canvas.Overlays().Top() != nil }) && m.IntN(3) == 0 {
			m.hit(plain(fyne.KeyEscape))
		}
		pick(m, actions...)()
	}

	// Once all is quiet, the screen and the fields must be those of the problem.
	m.hasty = false
	m.settle()
	m.until("no dialog is open", func() bool {
		if top := m.Canvas.Overlays().Top(); !m.CloseDialog() && top != nil {
			m.Canvas.Overlays().Remove(top)
		}
		return m.Canvas.Overlays().Top() == nil
	})
	for index := range m.space.Tabs {
		m.ui(func() {
			m.selectTab(index)
			m.stop()
		})
		m.until("the board is as the painter would paint it now", func() bool {
			if !*realWindow {
				m.Canvas.Capture()
			}
			shown := slices.Clone(m.raster.Image.Pix)
			m.boardArea.showFrame()
			fresh := paint.NewRaster(m.board.Pixels().Size())
			painted := m.raster
			m.board.Draw(fresh, fresh.Image.Bounds(), m.PaintView())
			m.raster = painted
			return !m.tab().Frame().Playing && bytes.Equal(shown, fresh.Image.Pix)
		})
		m.ui(func() {
			for _, f := range m.sidebar.fields[m.tab()] {
				if f.invalid.IsZero() && f.entry.Text != f.value() {
					t.Errorf("%s reads %q, but is %q", f.param.Name, f.entry.Text, f.value())
				}
			}
		})
	}
}

// endsTheTour holds for quitting, and for full screen, which takes a window manager to undo.
func endsTheTour(c command) bool {
	return c.quits || c.keys == plain(fyne.KeyF11) || c.keys == plain(fyne.KeyF5)
}

func (m monkey) safeCommands() []command {
	return slices.DeleteFunc(get(m.rig, func() []command { return allCommands(m.menus()) }), endsTheTour)
}

func (m monkey) pressKey() {
	c := pick(m, m.safeCommands()...)
	if opensDialog := slices.Contains([]keyCombo{ctrl(fyne.KeyO), plain(fyne.KeyF1)}, c.keys); c.keys.key != "" && (!opensDialog || m.IntN(5) == 0) {
		m.hit(c.keys)
	} else {
		m.hit(pick(m, plain(fyne.KeyReturn), plain(fyne.KeySpace), ctrl(fyne.Key1), ctrl(fyne.Key2), ctrl(fyne.Key3)))
	}
}

// pickFromMenu takes what has no key: the options, views, themes and languages.
func (m monkey) pickFromMenu() {
	c := pick(m, slices.DeleteFunc(m.safeCommands(), func(c command) bool { return c.keys.key != "" })...)
	m.ui(func() { m.run(c) })
}

// spot returns a random point of an object, in the window.
func (m monkey) spot(object fyne.CanvasObject) fyne.Position {
	x, y := m.Float32(), m.Float32()
	return get(m.rig, func() fyne.Position {
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(object).AddXY(x*object.Size().Width, y*object.Size().Height)
	})
}

func pixelAt(at fyne.Position) image.Point { return image.Pt(int(at.X), int(at.Y)) }

// clickAnywhere clicks something that is in the window, other than a plain rectangle.
func (m monkey) clickAnywhere() {
	objects := get(m.rig, func() []fyne.CanvasObject { return slices.Clone(m.root.Objects) })
	m.clickAt(m.spot(pick(m, slices.DeleteFunc(objects, func(o fyne.CanvasObject) bool {
		_, isRectangle := o.(*canvas.Rectangle)
		return isRectangle
	})...)))
}

// openMenu clicks Edit in the menu bar, which only a real window has, and then below it.
func (m monkey) openMenu() {
	m.clickAt(fyne.NewPos(70, 12))
	m.clickAt(fyne.NewPos(100, 30+200*m.Float32()))
}

// useBoard clicks, drags, pans or zooms.
func (m monkey) useBoard() {
	from, button := m.spot(m.board), pick(m, 1, 1, 1, 1, 2, 3, 4, 4, 5)
	to := pick(m, from, m.spot(m.board))
	if *realWindow {
		m.pointAt(pixelAt(from), "mousedown", strconv.Itoa(button))
		m.pointAt(pixelAt(to), "mouseup", strconv.Itoa(button))
		return
	}
	m.ui(func() {
		e := &desktop.MouseEvent{Button: map[int]desktop.MouseButton{1: desktop.MouseButtonPrimary, 2: desktop.MouseButtonTertiary, 3: desktop.MouseButtonSecondary}[button]}
		e.AbsolutePosition = from
		switch {
		case m.judging || m.Canvas.Overlays().Top() != nil:
		case e.Button == 0:
			m.board.Scrolled(&fyne.ScrollEvent{PointEvent: e.PointEvent, Scrolled: fyne.NewDelta(0, float32(225-50*button))})
		default:
			m.board.MouseDown(e)
			e.AbsolutePosition = to
			m.board.MouseMoved(e)
			m.board.MouseUp(e)
		}
	})
}

func (m monkey) typeValue() {
	f := get(m.rig, func() *field { return pick(m, m.sidebar.fields[m.tab()]...) })
	value := pick(m, "1", "2", "3", "4", "5", "8", "8", "12", "19", "27", "32", "33", "200", "400", "6x9", "1x40", "2,2", "c5", "7,1", "0", "x", " ")
	if get(m.rig, func() bool { return m.Canvas.Overlays().Top() == nil && m.shows(f.entry) }) {
		m.fill(f.entry, value)
	}
}

func (m monkey) resize() {
	width, height := 500+m.IntN(900), 400+m.IntN(500)
	if *realWindow {
		m.xdotool("windowsize", m.id, strconv.Itoa(width), strconv.Itoa(height))
	} else {
		m.ui(func() {
			m.Window.Resize(fyne.NewSize(float32(width), float32(height)))
			m.Window.Canvas().Capture()
		})
	}
}

// export starts on a file, which the next thing that the monkey does may well cancel.
func (m monkey) export() {
	m.ui(func() {
		if m.Canvas.Overlays().Top() != nil || m.judging {
			return
		}
		e := m.showExport()
		e.kind = exportKind(m.IntN(len(exportTitles)))
		e.changed()
		e.write()
		if name, ok := m.Canvas.Focused().(*widgets.Entry); ok {
			name.OnSubmitted(name.Text)
		}
	})
}

func (m monkey) slide() {
	s, share := pick(m, m.playerBar.scrubber, m.playerBar.speed), m.Float64()
	m.ui(func() {
		if m.shows(s) {
			s.OnChanged(share)
		}
	})
}

func (m monkey) count() {
	m.ui(func() {
		if m.shows(m.sidebar.count) {
			m.sidebar.count.Tapped(nil)
		}
	})
}
