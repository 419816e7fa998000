package gui

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/player"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
)

const (
	playerBarHeight = 88
	speedRange      = float64(player.Fastest - player.Slowest)
)

// The playerBar is under the board. It says what the step does, and plays the run.
type playerBar struct {
	w                           *window
	sentence, hover, step, rate *widgets.Label
	buttons                     []*widgets.ToolButton
	scrubber, speed             *widgets.Slider
	again, another, firstWrong  *widgets.Button
}

// playerButtons are the buttons of the bar, from left to right.
var playerButtons = []struct {
	style widgets.ButtonStyle
	icon  fyne.Resource
	do    func(*workspace.Tab)
}{
	{widgets.Secondary, widgets.Icon("start"), (*workspace.Tab).Rewind},
	{widgets.Secondary, widgets.Icon("back"), func(t *workspace.Tab) { t.Step(false) }},
	{widgets.Primary, nil, (*workspace.Tab).Toggle}, // its icon is play or pause
	{widgets.Secondary, widgets.Icon("forward"), func(t *workspace.Tab) { t.Step(true) }},
	{widgets.Secondary, widgets.Icon("end"), (*workspace.Tab).Skip},
}

func newPlayerBar(w *window) *playerBar {
	seek := func(value float64) { w.tab().GoTo(int64(math.Round(value * float64(w.tab().Frame().Last)))) }
	setSpeed := func(value float64) { w.tab().SetSpeed(player.Slowest + player.Speed(math.Round(value*speedRange))) }
	p := &playerBar{
		w:        w,
		sentence: widgets.NewLabel(w.Env, widgets.TextStyle{Size: 18}),
		hover:    widgets.NewLabel(w.Env, widgets.RightCaption),
		step:     widgets.NewLabel(w.Env, widgets.Caption),
		rate:     widgets.NewLabel(w.Env, widgets.RightCaption),
		scrubber: widgets.NewSlider(w.Env, widgets.AccentColour, 16, seek),
		speed:    widgets.NewSlider(w.Env, widgets.MutedColour, 12, setSpeed),
		again:    widgets.NewButton(w.Env, widgets.Body, func() { w.tab().Rewind() }),
		another:  widgets.NewButton(w.Env, widgets.Body, func() { w.tab().Another() }),
	}
	p.firstWrong = widgets.NewButton(w.Env, widgets.Body, func() { w.run(w.firstWrongCommand()) })
	for _, b := range playerButtons {
		p.buttons = append(p.buttons, widgets.NewToolButton(w.Env, widgets.Body, func() { b.do(w.tab()) }))
	}
	return p
}

// showFrame moves the scrubber, which is cheap enough to do for every frame.
func (p *playerBar) showFrame() *widgets.Slider {
	f := p.w.tab().Frame()
	return p.scrubber.Update(float64(f.Step) / float64(max(f.Last, 1)))
}

func (p *playerBar) layout(ui *widgets.Layout, area widgets.Box) {
	tab := p.w.tab()
	ui.Fill(widgets.LineColour, 0, area.CutTop(1))
	area = area.Inset(20, 0)
	area.CutBottom(10)
	if row := area.CutBottom(widgets.RowHeight); tab.Activity() == puzzle.Practise { // the player would give the answer away
		p.again.Update(widgets.Secondary.Text(i18n.New("run.again")).DisabledIf(!tab.Problem().Complete()))
		p.another.Update(widgets.Secondary.Text(i18n.New("run.another")))
		ui.Buttons(row, widgets.Margin, widgets.Gap, p.again, p.another)
	} else {
		p.layoutPlayer(ui, row, tab)
	}
	area = area.Inset(0, 3)
	if hover := p.w.boardArea.hoverText(); !hover.IsZero() {
		ui.Place(p.hover.Update(hover), area.CutRight(min(p.hover.Width()+widgets.Margin, area.Width/4)))
	}
	ui.Place(p.sentence.Update(tab.Sentence()), area)
}

func (p *playerBar) layoutPlayer(ui *widgets.Layout, row widgets.Box, tab *workspace.Tab) {
	frame, speed, wide := tab.Frame(), tab.Speed(), row.Width >= 760
	playOrPause := theme.MediaPlayIcon()
	if frame.Playing {
		playOrPause = theme.MediaPauseIcon()
	}
	for i, b := range playerButtons {
		ui.Place(p.buttons[i].Update(b.style.Icon(cmp.Or(b.icon, playOrPause)).DisabledIf(!tab.Runnable())), row.CutLeft(36))
		row.CutLeft(6)
	}
	if c := p.w.firstWrongCommand(); !c.disabled {
		p.firstWrong.Update(widgets.Secondary.Text(c.name))
		ui.Place(p.firstWrong, row.CutRight(p.firstWrong.Width()+widgets.Gap))
		row.CutRight(widgets.Gap)
	}
	rate := i18n.New("run.fastest")
	if speed != player.Fastest {
		rate = i18n.New("run.rate").Count(speed.Rate())
	}
	step := i18n.New("run.step")
	if frame.Known && frame.Last > 0 && frame.Last < 1e6 && !tab.AnswerHidden() {
		step = i18n.New("run.stepOf").Str("Last", i18n.Grouped(frame.Last))
	}
	var stepWidth float32 = 116
	showsSpeed := !p.w.presenting || p.w.near == bottomEdge
	if wide {
		stepWidth = 160
	}
	if wide && showsSpeed {
		ui.Place(p.rate.Update(rate), row.CutRight(88))
	}
	if row.Width > 300 && showsSpeed {
		ui.Place(p.speed.Update(float64(speed-player.Slowest)/speedRange), row.CutRight(88))
	}
	row.CutRight(4)
	ui.Place(p.step.Update(step.Str("Step", i18n.Grouped(frame.Step))), row.CutRight(stepWidth))
	ui.Place(p.showFrame(), row.Inset(widgets.Gap, 0))
}
