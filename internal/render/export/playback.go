package export

import (
	"cmp"
	"context"
	"math"
	"math/big"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/practice"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
)

// A playback is a slide's run, or the two runs of a comparison, being exported.
type playback struct {
	slide    lesson.Slide
	options  Options
	budget   *timeBudget
	runs     []puzzle.Run
	timeline puzzle.Timeline
	extent   puzzle.Extent // of the steps that are exported
}

// open returns a playback that stands at the slide's position.
func open(ctx context.Context, slide lesson.Slide, o Options, b *timeBudget) (*playback, error) {
	p := &playback{slide: slide, options: o, budget: b}
	var err error
	switch {
	case !slide.Problem.Complete():
		p.runs = []puzzle.Run{puzzle.Static(slide.Problem.Puzzle.Idle(slide.Problem), puzzle.Solution{})}
		p.timeline = p.runs[0]
	case slide.Activity == puzzle.Compare:
		err = p.openRace(ctx)
	default:
		err = p.openRun(ctx)
	}
	if err != nil {
		return nil, err
	}
	p.extent = p.timeline.Extent()
	return p, nil
}

func (p *playback) openRun(ctx context.Context) error {
	problem, position := p.slide.Problem, p.slide.Position
	answers := problem.Puzzle.Answers(problem)
	solutions, numbered := answers.(puzzle.NumberedSolutions)
	if numbered && position.Number != nil && position.Squares == nil {
		found, err := p.budget.search(ctx, func(ctx context.Context) (err error) {
			position.Solution, err = solutions.At(ctx, puzzle.WorkOptions{}, position.Number)
			return err
		})
		if err != nil {
			return err
		}
		if !found {
			position = puzzle.Position{}
		}
	}
	run, err := puzzle.Open(ctx, problem, answers, puzzle.WorkOptions{}, position.Solution)
	if err != nil {
		return err
	}
	p.runs = []puzzle.Run{run}
	p.timeline = run
	if position.Seek || p.slide.Activity == puzzle.Practise { // which never opens at the answer
		return p.seekExactly(ctx, position.Step)
	}
	return nil
}

// seek goes to a step, or as far towards it as the run and the budget allow.
func (p *playback) seek(ctx context.Context, step int64) error {
	_, err := p.budget.search(ctx, func(ctx context.Context) error { return puzzle.Seek(ctx, p.timeline, step) })
	return err
}

// seekExactly is seek for a step that the run must have.
func (p *playback) seekExactly(ctx context.Context, step int64) error {
	err := p.seek(ctx, step)
	if err == nil && p.timeline.AtEnd() && p.timeline.Step() < step {
		return puzzle.NoSuchStep(step, p.timeline.Step())
	}
	return err
}

// finish goes to the next result, or as far towards it as the budget allows.
func (p *playback) finish(ctx context.Context) error {
	_, err := p.budget.search(ctx, func(ctx context.Context) error { return puzzle.Finish(ctx, p.timeline) })
	return err
}

func (p *playback) openRace(ctx context.Context) error {
	race, err := puzzle.NewRace(ctx, p.slide.Problem, p.slide.Rival)
	if err != nil {
		return err
	}
	p.runs = race.Runs()
	p.timeline = race
	step := p.slide.Position.Step
	if !p.slide.Position.Seek && p.slide.Problem.Puzzle.OpensAtResult {
		step = math.MaxInt64
	}
	return p.seek(ctx, step)
}

func (p *playback) comparing() bool { return len(p.runs) > 1 }

// hidesAnswer reports whether nothing may tell the answer before the run has come to it.
func (p *playback) hidesAnswer() bool {
	return p.slide.HideAnswer || p.slide.Activity == puzzle.Practise
}

// revealAtEnd stops hiding the answer if the run stands at its end, as the window does.
func (p *playback) revealAtEnd() {
	p.slide.HideAnswer = p.slide.HideAnswer && !p.timeline.AtEnd()
}

// withoutDeadZones takes them out of a scene, if the slide is practised without them.
func (p *playback) withoutDeadZones(s scene.Scene) scene.Scene {
	if p.slide.HideDeadZones && p.slide.Activity == puzzle.Practise && p.slide.Problem.Puzzle.Exercises.DeadZones {
		return practice.WithoutDeadZones(s)
	}
	return s
}

func (p *playback) locale() i18n.Locale { return p.options.view(p.slide.Chess).Locale }

// subject names the problem and, unless there are two, the algorithm.
func (p *playback) subject() i18n.Message {
	if p.comparing() {
		return p.slide.Problem.Title()
	}
	return i18n.New("render.subject").Sub("Problem", p.slide.Problem.Title()).Sub("Detail", p.slide.Problem.Algorithm().Title)
}

func (p *playback) title() string { return cmp.Or(p.slide.Title, p.subject().In(p.options.Language)) }

// A frame is all that there is to show at one step.
type frame struct {
	scenes   []scene.Scene // one for each run
	sentence i18n.Message
	detail   i18n.Message // what an exercise says after its sentence
	step     i18n.Message
}

// frame returns the frame at which the playback stands.
func (p *playback) frame() frame {
	var f frame
	for _, run := range p.runs {
		s := p.withoutDeadZones(run.Scene())
		if p.hidesAnswer() && s.Result == nil {
			s = practice.WithoutSpoilers(s)
		}
		f.scenes = append(f.scenes, s)
	}
	f.sentence = f.scenes[0].Sentence
	if race, comparing := p.timeline.(*puzzle.Race); comparing {
		f.sentence = race.Verdict()
	}
	// A result at step 0 was paged to or worked out, and no search has led to it.
	if step := p.timeline.Step(); step > 0 || f.scenes[0].Result == nil {
		f.step = p.stepLabel(i18n.Grouped(step))
	}
	return f
}

func (p *playback) stepLabel(step string) i18n.Message {
	if !p.extent.Known || p.hidesAnswer() {
		return i18n.New("run.step").Str("Step", step)
	}
	return i18n.New("run.stepOf").Str("Step", step).Str("Last", i18n.Grouped(p.extent.Last))
}

// frameAt goes to a step, and returns its frame.
func (p *playback) frameAt(ctx context.Context, step int64) (frame, error) {
	err := puzzle.Seek(ctx, p.timeline, step)
	return p.frame(), cmp.Or(err, ctx.Err())
}

// openAtResult returns a playback that stands at the solution that the slide's position
// names, or else at the first result.
func openAtResult(ctx context.Context, slide lesson.Slide, o Options, b *timeBudget) (*playback, error) {
	problem := slide.Problem
	slide.Position = puzzle.Position{Solution: slide.Position.Solution}
	p, err := open(ctx, slide, o, b)
	if err != nil || slide.Position.Number != nil || problem.Puzzle.OpensAtResult {
		return p, err
	}
	solutions, numbered := problem.Puzzle.Answers(problem).(puzzle.NumberedSolutions)
	if !numbered || !problem.Algorithm().Enumerates || p.extent.Known {
		err = p.finish(ctx)
		p.extent = p.timeline.Extent()
		return p, err
	}
	// Paging finds the first solution far sooner than the search that is shown.
	found, _ := b.search(ctx, func(ctx context.Context) (err error) {
		slide.Position.Solution, err = solutions.At(ctx, puzzle.WorkOptions{}, big.NewInt(1))
		return err
	})
	if !found { // the board stays as it is
		return p, ctx.Err()
	}
	return open(ctx, slide, o, b)
}
