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
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"chessdemo/internal/judge"
	"chessdemo/internal/problem"
	"chessdemo/internal/text"
)

var (
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the seed of TestMonkey")
	monkeySteps = flag.Int("monkey.steps", 3000, "how many things TestMonkey does")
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
	m.ui(m.disarmMenus)
	actions := slices.Concat(
		slices.Repeat([]func(){m.pressKey, m.useBoard}, 30), slices.Repeat([]func(){m.clickAnywhere}, 22),
		slices.Repeat([]func(){m.typeValue}, 10), []func(){m.pickFromMenu, m.pickFromMenu, m.openMenu, m.resize, m.count, m.export, m.editJudge},
	)
	for range *monkeySteps {
		if get(m.rig, func() bool { return m.dismiss != nil }) && m.IntN(3) == 0 {
			m.hit(bare(fyne.KeyEscape))
		}
		pick(m, actions...)()
	}

	// Once all is quiet, the screen and the fields must be those of the problem.
	m.hasty = false
	m.settle()
	m.until("no dialog is open", func() bool {
		if m.dismiss != nil {
			m.dismiss()
		} else if top := m.native.Canvas().Overlays().Top(); top != nil {
			m.native.Canvas().Overlays().Remove(top)
		}
		return m.native.Canvas().Overlays().Top() == nil
	})
	for mode := range m.tabs {
		m.ui(func() {
			m.selectTab(mode)
			m.stop()
		})
		m.until("the board is as the painter would paint it now", func() bool {
			if !*realWindow {
				m.native.Canvas().Capture()
			}
			shown := slices.Clone(m.board.buffer.Pix)
			m.board.draw(m.view())
			return !m.puzzle().frame.Playing && bytes.Equal(shown, m.board.buffer.Pix)
		})
		m.ui(func() {
			for _, f := range m.puzzle().fields {
				if f.fault.IsZero() && f.entry.Text != f.value() {
					t.Errorf("%s reads %q, but is %q", f.part, f.entry.Text, f.value())
				}
			}
		})
	}
}

// endsTheTour holds for quitting, and for full screen, which takes a window manager to undo.
func endsTheTour(c command) bool { return c.quits || c.keys == bare(fyne.KeyF11) }

// disarmMenus lets a click land anywhere on an open menu.
func (m monkey) disarmMenus() {
	for _, menu := range m.commands {
		for i, c := range menu.commands {
			if endsTheTour(c) {
				menu.commands[i].do = func() { m.Log("clicked", c.name.In(text.English)) }
			}
		}
	}
	m.menuKey = ""
	m.refreshMenus()
}

func (m monkey) safeCommands() []command {
	return slices.DeleteFunc(allCommands(m.commands), func(c command) bool { return c.do == nil || endsTheTour(c) })
}

func (m monkey) pressKey() {
	c := pick(m, m.safeCommands()...)
	if opensDialog := slices.Contains([]chord{ctrl(fyne.KeyO), bare(fyne.KeyF1)}, c.keys); c.keys.key != "" && (!opensDialog || m.IntN(5) == 0) {
		m.hit(c.keys)
	} else {
		m.hit(pick(m, bare(fyne.KeyReturn), bare(fyne.KeySpace), ctrl(fyne.Key1), ctrl(fyne.Key2), ctrl(fyne.Key3)))
	}
}

// pickFromMenu takes what has no key: the examples, views, themes and languages.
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

func (m monkey) clickAnywhere() {
	m.clickAt(m.spot(pick[fyne.CanvasObject](m, m.controls, m.controls, m.transport.content, m.strip, m.panel.content.Scroll)))
}

// openMenu clicks the menu bar, which only a real window has, and then below it.
func (m monkey) openMenu() {
	x := 240 * m.Float32()
	m.clickAt(fyne.NewPos(x, 12))
	m.clickAt(fyne.NewPos(x+30, 30+200*m.Float32()))
}

func (m monkey) clickAt(at fyne.Position) {
	if *realWindow {
		m.pointAt(pixelAt(at), "click", "--delay", "0", "1")
	} else {
		m.ui(func() { test.TapCanvas(m.native.Canvas(), at) })
	}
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
		switch e.AbsolutePosition = from; {
		case m.judging || m.dismiss != nil:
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
	f := get(m.rig, func() *field { return pick(m, m.puzzle().fields...) })
	value := pick(m, "1", "2", "3", "4", "5", "8", "8", "12", "19", "27", "32", "33", "200", "400", "6x9", "1x40", "2,2", "c5", "7,1", "0", "x", " ")
	if get(m.rig, func() bool { return m.dismiss == nil && !m.judging && !m.presenting }) {
		m.fill(f.entry, value)
	}
}

func (m monkey) resize() {
	width, height := 500+m.IntN(900), 400+m.IntN(500)
	if *realWindow {
		m.xdotool("windowsize", m.id, strconv.Itoa(width), strconv.Itoa(height))
	} else {
		m.ui(func() {
			m.native.Resize(fyne.NewSize(float32(width), float32(height)))
			m.native.Canvas().Capture()
		})
	}
}

func (m monkey) count() {
	m.ui(func() {
		if m.mode == problem.Queens && m.queens().countNow.Visible() {
			test.Tap(m.queens().countNow)
		}
	})
}

func (m monkey) export() {
	m.ui(func() {
		if m.dismiss != nil || m.judging {
			return
		}
		e := m.newExporter()
		e.show()
		e.radio.SetSelected(pick(m, e.radio.Options...))
		e.name.set(strconv.Itoa(m.Int()))
		e.save()
	})
}

func (m monkey) editJudge() {
	m.ui(func() {
		if m.dismiss != nil {
			return
		}
		m.selectTab(len(m.tabs))
		m.judge.formats.SetSelected(pick(m, judge.Names()...))
		m.judge.output.set(pick(m, "", "4\n3\n", "?"), nil)
		if m.judge.count() > 0 {
			m.judge.cases.Select(m.IntN(m.judge.count()))
		}
		m.applyLanguage(pick(m, text.Languages...))
	})
}
