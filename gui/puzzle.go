package gui

import (
	"context"
	"math/big"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/internal/timeline"
	"chessdemo/solver"
)

// A tab is what sets one of the three puzzles apart.
type tab interface {
	shared() *puzzle
	// changed stops the work on an old problem, and starts what the new one needs besides its run.
	changed(old problem.Problem)
	// refresh brings the tab's own widgets into step.
	refresh()
	press(solver.Square) gesture
	solve()
	page(turn)
	// total returns the number of solutions or paths, or nil if it is not known.
	total() *big.Int
	// result returns the answer as chesssolve prints it, or "" if there is none.
	result() string
	// halt stops the tab's background work, and reports whether there was any.
	halt() bool
}

// A puzzle is what the tabs have in common: a problem, and a run of it.
type puzzle struct {
	w          *window
	tab        tab
	controls   *column
	fields     []*field
	variations *variations

	problem      problem.Problem
	past, future []problem.Problem // for undo and redo
	zoom         paint.Zoom

	source  *timeline.Source
	origin  problem.Place // what the run was opened at
	player  *timeline.Player
	playing job
	frames  atomic.Pointer[relay[timeline.Frame]]
	speed   timeline.Speed // Suited, until the user chooses one for this size of board
	frame   timeline.Frame
	shown   bool         // the frame is the run's own, and no longer stands in for it
	notice  text.Message // shown in place of the step's sentence, until the next step or command
}

func (p *puzzle) shared() *puzzle         { return p }
func (p *puzzle) changed(problem.Problem) {}
func (p *puzzle) halt() bool              { return false }
func (p *puzzle) page(turn)               {}
func (p *puzzle) total() *big.Int         { return nil }

// solve plays the search from its start.
func (p *puzzle) solve() {
	p.player.GoTo(0)
	p.player.Resume()
}

// arrange makes the column of controls.
func (p *puzzle) arrange(groups ...fyne.CanvasObject) {
	p.controls = newColumn(inset(2, 12, spaced(append(groups, p.variations.content)...)))
}

func (p *puzzle) solveButton() *widget.Button {
	button := p.w.button(text.New("run.solve"), p.w.solve)
	button.Importance = widget.HighImportance
	return button
}

// load replaces the problem, which cancels all work on the old one.
func (p *puzzle) load(next problem.Problem, at problem.Place) {
	old := p.problem
	if next.Size() != old.Size() {
		p.zoom, p.speed = paint.Zoom{}, timeline.Suited
	}
	p.problem, p.source = next, timeline.NewSource(next)
	p.frame = timeline.Frame{Scene: scene.Of(next), Speed: max(p.frame.Speed, timeline.Slowest)}
	p.open(at, p.speed)
	p.tab.changed(old)
	p.variations.changed()
}

// open starts a new run of the problem. Orders to its player wait until it is ready.
func (p *puzzle) open(at problem.Place, speed timeline.Speed) {
	player, source := timeline.NewPlayer(speed), p.source
	p.origin, p.player, p.shown, p.notice = at, player, false, text.Message{}
	if p.playing.stop(); !p.problem.Complete() {
		return
	}
	if at.Seek {
		player.GoTo(at.Step)
	}
	p.w.crew.start(&p.playing, func(ctx context.Context) func() {
		run, err := source.Open(ctx, at)
		if err == nil {
			frames := newRelay(ctx, &p.w.crew, p.show)
			p.frames.Store(frames)
			player.Play(ctx, run, frames.send)
		}
		return func() { p.w.tell(text.Explain(err)) }
	})
}

func (p *puzzle) show(f timeline.Frame) {
	if f.Step != p.frame.Step && p.shown {
		p.notice = text.Message{}
	}
	if p.frame, p.shown = f, true; p == p.w.puzzle() && !p.w.judging {
		p.w.animate()
	}
}

// saved returns the problem with the step that is on show.
func (p *puzzle) saved() problem.Saved {
	saved := problem.Saved{Problem: p.problem}
	if p.problem.Complete() {
		saved.Place = p.origin
		if p.shown {
			saved.Place.Step, saved.Place.Seek = p.frame.Step, true
		}
	}
	return saved
}
