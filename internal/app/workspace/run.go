package workspace

import (
	"context"
	"math"
	"time"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/engine/player"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
)

// A Frame is all that there is to show of a run at one moment.
type Frame struct {
	player.Status
	Scene    scene.Scene
	Rival    *scene.Scene // in a comparison
	verdict  i18n.Message // says how that stands
	Solution puzzle.Solution
	Live     bool // it is the run's own, and no longer stands in for it

	whole *scene.Scene // the scene before anything was hidden in it, or nil outside a run

	// offset is the step at which the run passes the solution that it was opened at.
	offset int64
}

// Frame returns what is on show.
func (t *Tab) Frame() Frame { return t.frame }

// Runnable reports whether there are steps to watch, as far as is known.
func (t *Tab) Runnable() bool {
	stepless := t.frame.Live && t.frame.AtEnd && t.frame.Step == 0
	return t.problem.Complete() && t.activity != puzzle.Practise && (!stepless || t.origin.Number != nil)
}

// An openedRun is a run that is ready to be played.
type openedRun struct {
	run    puzzle.Run
	race   *puzzle.Race // in a comparison
	offset int64
}

func (o openedRun) frame(status player.Status) Frame {
	f := Frame{Status: status, Scene: o.run.Scene(), Solution: o.run.Solution(), Live: true, offset: o.offset}
	f.Scene.Motion = status.Motion
	if o.race != nil {
		rival := o.race.Runs()[1].Scene()
		f.Scene.Motion = 0 // each side takes its last step at a time of its own
		f.Rival = &rival
		f.verdict = o.race.Verdict()
		if f.Step == 0 && f.Scene.Result == nil && rival.Result == nil {
			f.verdict = i18n.New("compare.ready")
		}
	}
	return f
}

// open starts a new run of the problem. Commands to its player wait until it is ready.
func (t *Tab) open(at puzzle.Position) {
	if t.activity != puzzle.Watch && at.Number != nil { // only a run that is watched has numbered solutions
		at = puzzle.Position{}
	}
	t.origin = at
	t.abandoned = false
	t.exercise.session = nil
	t.player = player.New(t.speed)
	t.notice = i18n.Message{}
	t.frame = Frame{Scene: t.frame.Scene, Rival: t.frame.Rival, verdict: t.frame.verdict, Solution: at.Solution}
	t.playing.Stop()
	t.opening.Stop()
	if !t.problem.Complete() {
		return
	}
	switch t.activity {
	case puzzle.Watch:
		t.openRun(at)
	case puzzle.Compare:
		t.openRace()
	case puzzle.Practise:
		t.openExercise(at)
	}
}

func (t *Tab) openRun(at puzzle.Position) {
	p, answers := t.problem, t.answers
	traceable := p.Algorithm().Enumerates && at.Number != nil &&
		(t.outOfReach.Number == nil || at.Number.Cmp(t.outOfReach.Number) < 0)
	t.w.Workers.StartTask(&t.opening, i18n.New("task.seeking"), t.w.listener.Changed, func(ctx context.Context, report func(float64)) func() {
		run, err := puzzle.Open(ctx, p, answers, puzzle.WorkOptions{Threads: jobs.Cores(), Progress: report}, at.Solution)
		if err != nil {
			return func() { t.refuse(err) }
		}
		o := openedRun{run: run}
		if traceable {
			preview := Frame{Scene: run.Scene(), Solution: run.Solution()}
			t.w.Workers.Post(ctx, func() { t.show(preview) })
			o = withSearchBefore(ctx, p, run)
		}
		return func() {
			if traceable && o.offset == 0 {
				t.outOfReach = at.Solution
			}
			t.play(o, o.run)
			t.checkNumber()
		}
	})
}

// withSearchBefore returns, in place of a run that starts at a solution, the whole search
// standing at that solution, if it gets there soon.
func withSearchBefore(ctx context.Context, p puzzle.Problem, run puzzle.Run) openedRun {
	ctx, cancel := context.WithTimeout(ctx, 700*time.Millisecond)
	defer cancel()
	whole, err := p.Algorithm().Open(ctx, p, puzzle.Solution{})
	if err != nil || !puzzle.Locate(ctx, whole, run.Solution().Squares) {
		return openedRun{run: run}
	}
	return openedRun{run: whole, offset: whole.Step()}
}

// refuse tells why the run could not be opened, and goes to where the problem opens.
func (t *Tab) refuse(err error) {
	if t.origin.Number != nil {
		t.open(puzzle.Position{})
	}
	t.w.listener.Tell(i18n.Explain(err))
}

// play gives a run to the player, which first seeks any step that the run was opened at.
func (t *Tab) play(o openedRun, timeline puzzle.Timeline) {
	p := t.player
	if t.origin.Seek {
		p.StartAt(min(t.origin.Step, math.MaxInt64-o.offset) + o.offset)
	}
	t.w.Workers.Start(&t.playing, func(ctx context.Context) func() {
		frames := jobs.NewRelay(ctx, t.w.Workers, t.show)
		t.frames.Store(frames)
		p.Play(ctx, timeline, func(status player.Status) {
			frames.Send(o.frame(status))
			if status.Playing {
				frames.Yield(player.FrameTime)
			}
		})
		return func() {}
	})
}

func (t *Tab) show(f Frame) {
	first := !t.frame.Live
	if f.Step != t.frame.Step && !first {
		t.notice = i18n.Message{}
	}
	if f.Seeking && (!t.frame.Seeking || f.Wanted != t.frame.Wanted) {
		t.seekStart = time.Now()
	}
	if t.activity == puzzle.Watch && (f.Step == 0 || f.AtEnd || f.Scene.Solved) { // no search is under way
		f.Scene = t.overlay.Over(f.Scene)
	}
	if t.activity != puzzle.Practise {
		f.whole = new(f.Scene)
		f.Scene = t.visibleScene(f)
	}
	if first {
		t.firstStep = f.Step
	}
	t.frame = f
	if t.wantsFrame {
		t.wantsFrame = false
		t.FrameView()
	}
	switch {
	case t != t.w.Tab() && t != t.w.outside.Tab:
	case first:
		t.w.listener.Changed()
	default:
		t.w.listener.Animated()
	}
}

// Poll shows the newest frame now, if one is on its way.
func (t *Tab) Poll() {
	if frames := t.frames.Load(); frames != nil {
		frames.Deliver()
	}
}

// Snapshot returns the problem with the step that is on show, or is being sought.
func (t *Tab) Snapshot() puzzle.Snapshot {
	own := t.problem.WithOutsideRun(nil)
	if t.activity == puzzle.Compare || !own.Equal(t.problem) { // its steps are not those of one of the puzzle's algorithms
		return puzzle.Snapshot{Problem: own}
	}
	return t.current()
}

// current is Snapshot with the step of any activity.
func (t *Tab) current() puzzle.Snapshot {
	snapshot, f := puzzle.Snapshot{Problem: t.problem}, t.frame
	if !t.problem.Complete() || t.ByHand() {
		return snapshot
	}
	snapshot.Position = t.origin
	if !f.Live {
		return snapshot
	}
	step := f.Step
	if f.Seeking {
		step = f.Wanted
	}
	snapshot.Position.Seek = true
	snapshot.Position.Step = step - f.offset
	if step < f.offset {
		snapshot.Position = puzzle.Position{Step: step, Seek: true}
	}
	return snapshot
}

// startsAtSolution reports whether the run's first step is a solution that was paged to.
func (t *Tab) startsAtSolution() bool {
	return t.origin.Number != nil && t.frame.offset == 0 && (!t.problem.Puzzle.OpensAtResult || t.problem.AlgorithmIndex != 0)
}

// leaveSolution starts afresh if a run that starts at a solution has nowhere to go.
func (t *Tab) leaveSolution() {
	if t.frame.AtEnd && t.startsAtSolution() {
		t.open(puzzle.Position{})
	}
}

// Solve plays the search: from its start if it opens at its result, and otherwise on
// from where it is.
func (t *Tab) Solve() {
	if t.abandoned {
		t.summarize()
		t.open(puzzle.Position{})
	}
	t.stopPaging()
	t.leaveSolution()
	if t.problem.Puzzle.OpensAtResult {
		t.player.GoTo(0)
	}
	t.player.Resume()
}

// SearchesOn reports whether Solve would go on from a solution.
func (t *Tab) SearchesOn() bool {
	return t.frame.Scene.Solved && !t.frame.AtEnd && t.activity == puzzle.Watch
}

// Toggle plays or pauses.
func (t *Tab) Toggle() {
	t.leaveSolution()
	t.player.Toggle()
}

// Pause stops the run where it is.
func (t *Tab) Pause() { t.player.Pause() }

// Step goes one step forward or back.
func (t *Tab) Step(forward bool) { t.player.Step(forward) }

// Stride goes one backtrack or one layer forward or back.
func (t *Tab) Stride(forward bool) { t.player.Stride(forward) }

// Skip goes to the next result.
func (t *Tab) Skip() { t.player.Skip() }

// GoTo goes to a step.
func (t *Tab) GoTo(step int64) { t.player.GoTo(step) }

// Rewind goes to the start of the run and, from a solution that it starts at, on to
// the empty board. In practice it starts the exercise again.
func (t *Tab) Rewind() {
	if t.activity == puzzle.Practise {
		t.startOver()
		return
	}
	if t.startsAtSolution() && t.frame.Step == 0 {
		t.open(puzzle.Position{})
	}
	t.player.GoTo(0)
}

// Visit goes to the step of a node of the tree.
func (t *Tab) Visit(node scene.Node) {
	if t.activity == puzzle.Practise {
		return
	}
	switch node.Step {
	case scene.BeforeStart:
		t.Notify(i18n.New("window.unlived"))
	case scene.Ahead:
		t.player.Find(func(e puzzle.Event) bool { return e.Square == node.Square })
	default:
		t.player.GoTo(node.Step)
	}
}

// Speed returns the position of the speed control.
func (t *Tab) Speed() player.Speed {
	switch {
	case t.speed != player.Accelerating:
		return t.speed
	case t.frame.Live:
		return t.frame.Speed
	}
	return player.Readable
}

// SetSpeed chooses a speed, which then stays as it is.
func (t *Tab) SetSpeed(speed player.Speed) {
	t.speed = min(max(speed, player.Slowest), player.Fastest)
	t.player.SetSpeed(t.speed)
	t.w.listener.Changed()
}
