package gui

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/explain"
	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/text"
	"chessdemo/internal/timeline"
)

// A slider is one that leaves the keys to the board.
type slider struct {
	widget.Slider
	w *window
}

func newSlider(w *window, low, high float64, changed func(float64)) *slider {
	s := &slider{w: w}
	s.Min, s.Max, s.Value, s.Step, s.OnChanged = low, high, low, 1, changed
	s.ExtendBaseWidget(s)
	return s
}

func (s *slider) Tapped(e *fyne.PointEvent) {
	s.Slider.Tapped(e)
	s.w.focusBoard()
}

// show moves the thumb. Unlike SetValue, it does not count as the user's doing.
func (s *slider) show(value, high float64) {
	if value != s.Value || high != s.Max {
		s.Value, s.Max = value, high
		s.Refresh()
	}
}

// A transport is the strip under the board, which tells and drives the open puzzle's run.
type transport struct {
	w       *window
	content fyne.CanvasObject

	sentence, hover *widget.Label
	buttons         []*widget.Button
	play            *widget.Button
	plot            *picture
	scrubber, speed *slider
	step, rate      *widget.Label
}

func newTransport(w *window) *transport {
	t := &transport{
		w: w, hover: widget.NewLabel(""), rate: widget.NewLabel(""),
		sentence: &widget.Label{Truncation: fyne.TextTruncateEllipsis},
		step:     &widget.Label{Truncation: fyne.TextTruncateEllipsis},
	}
	row := container.NewHBox()
	button := func(icon fyne.Resource, do func()) *widget.Button {
		b := widget.NewButtonWithIcon("", icon, func() {
			do()
			w.focusBoard()
		})
		t.buttons = append(t.buttons, b)
		row.Add(withWidth(38, b))
		return b
	}
	button(buttonIcon("start"), w.rewind)
	button(buttonIcon("back"), func() { w.puzzle().player.Step(false) })
	t.play = button(theme.MediaPlayIcon(), func() { w.puzzle().player.Toggle() })
	button(buttonIcon("forward"), func() { w.puzzle().player.Step(true) })
	button(buttonIcon("end"), func() { w.puzzle().player.Skip() })

	t.scrubber = newSlider(w, 0, 1, func(step float64) { w.puzzle().player.GoTo(int64(step)) })
	t.speed = newSlider(w, float64(timeline.Slowest), float64(timeline.Fastest), func(notch float64) { w.setSpeed(timeline.Speed(notch)) })
	t.plot = newPicture(w, fyne.NewSize(0, 22), func(img *image.RGBA, v paint.View) {
		f := w.puzzle().frame
		w.painter.Plot(img, f.Profile, float64(f.Step)/float64(max(f.Last, 1)), v)
	})
	t.plot.onTap = func(at image.Point) {
		w.puzzle().player.GoTo(int64(float64(at.X) / float64(t.plot.buffer.Rect.Dx()) * float64(w.puzzle().frame.Last)))
	}
	track := container.New(trackLayout{}, t.plot, t.scrubber)
	readings := container.NewHBox(withWidth(176, t.step), withWidth(120, t.speed), withWidth(128, t.rate))
	t.content = container.NewVBox(widget.NewSeparator(), inset(0, 8, tight(
		container.NewBorder(nil, nil, nil, t.hover, t.sentence),
		inset(1, 4, container.NewBorder(nil, nil, centred(row), centred(readings), track)),
	)))
	return t
}

// animate shows what is cheap enough for every frame.
func (t *transport) animate() {
	f := t.w.puzzle().frame
	t.scrubber.show(float64(f.Step), float64(max(f.Last, 1)))
	t.plot.Refresh()
}

func (t *transport) refresh() {
	w, p := t.w, t.w.puzzle()
	f := p.frame
	sentence := p.notice
	switch {
	case !sentence.IsZero():
	case p.variations.blocking && !f.Playing && (f.Step == 0 || f.Step == f.Last):
		sentence = text.New("variations.blockHint")
	default:
		sentence = explain.Sentence(f.Scene, w.name)
	}
	w.write(t.sentence, sentence)
	t.showHover()

	runnable := p.problem.Complete() && !p.problem.Constructed()
	for _, b := range t.buttons {
		setEnabled(b, runnable)
	}
	setEnabled(t.scrubber, runnable)
	icon := theme.MediaPlayIcon()
	if f.Playing {
		icon = theme.MediaPauseIcon()
	}
	if icon != t.play.Icon {
		t.play.SetIcon(icon)
	}

	step := text.New("run.step")
	if f.Whole && f.Last > 0 && f.Last < 1e6 {
		step = text.New("run.stepOf").Str("Last", text.Grouped(f.Last))
	}
	w.write(t.step, step.Str("Step", text.Grouped(f.Step)))
	rate := text.New("run.fastest")
	if f.Speed != timeline.Fastest {
		rate = text.New("run.rate").Count(f.Speed.Rate())
	}
	w.write(t.rate, rate)
	t.speed.show(float64(f.Speed), t.speed.Max)
}

func (t *transport) showHover() {
	t.w.write(t.hover, explain.Square(t.w.puzzle().frame.Scene, t.w.board.hovered(), t.w.name))
}

func (w *window) solve() {
	w.focusBoard()
	w.tab().solve()
}

// rewind goes to the start of the run and, from a solution that was paged to, on to the empty board.
func (w *window) rewind() {
	if p := w.puzzle(); p.problem.Mode == problem.Queens && p.origin.Number != nil && p.frame.Step == 0 {
		p.open(problem.Place{}, p.speed)
	} else {
		p.player.GoTo(0)
	}
}

func (w *window) setSpeed(speed timeline.Speed) {
	p := w.puzzle()
	p.speed = min(max(speed, timeline.Slowest), timeline.Fastest)
	p.frame.Speed = p.speed
	p.player.SetSpeed(p.speed)
	w.transport.refresh()
}

// stop halts the run and any count or, if nothing is going on, ends a presentation.
func (w *window) stop() {
	if w.judging {
		w.judge.cancel()
		return
	}
	w.puzzle().player.Pause()
	if halted := w.tab().halt(); !halted && !w.puzzle().frame.Playing {
		w.present(false)
	}
}

// trackLayout stands the plot on the scrubber's track, from one end of it to the other.
type trackLayout struct{}

func (trackLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(objects[1].MinSize().Width, objects[0].MinSize().Height+objects[1].MinSize().Height/2+theme.Padding())
}

func (trackLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	plot, scrubber := objects[0], objects[1]
	margin := theme.IconInlineSize()/2 + theme.InnerPadding() - theme.Padding()
	plot.Move(fyne.NewPos(margin, 0))
	plot.Resize(fyne.NewSize(size.Width-2*margin, plot.MinSize().Height))
	scrubber.Move(fyne.NewPos(0, size.Height-scrubber.MinSize().Height))
	scrubber.Resize(fyne.NewSize(size.Width, scrubber.MinSize().Height))
}
