package timeline

import (
	"context"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/solver/queens"
)

const (
	// maxCheckpoints bounds a run's memory. On reaching it, every other one goes.
	maxCheckpoints = 4096
	// A run is scouted this far ahead, to learn its length and a speed that
	// suits it. That covers the whole search of up to scoutRows rows.
	scoutSteps = 3 << 20
	scoutRows  = 11
	// queensSeconds is about how long the search for a solution should be on show.
	queensSeconds = 20
)

// A queensRun plays the backtracking search. Short moves in either direction
// are the search's own; long ones start from the nearest checkpoint.
type queensRun struct {
	problem problem.Problem
	suited  Speed

	position
	step int64

	last        int64 // the furthest step so far
	whole       bool
	checkpoints []position // at every multiple of gap up to last
	gap         int64      // a power of two
}

// A position is a step of the search, with how many solutions it has numbered.
type position struct {
	search queens.Search
	number int64
}

func openQueens(ctx context.Context, p problem.Problem, at problem.Place) (Run, error) {
	if p.Constructed() {
		solution, err := p.Puzzle().Find(ctx)
		return still{scene.OfSolution(p, solution)}, err
	}
	r := &queensRun{problem: p}
	var err error
	if at.Number == nil {
		r.search, err = p.Puzzle().Search()
	} else {
		r.search, err = searchAt(ctx, p.Puzzle(), at)
		r.number = at.Number.Int64()
	}
	if err != nil {
		return nil, err
	}
	r.scout()
	return r, nil
}

// searchAt returns the search at a place's solution, looking it up by its number if need be.
func searchAt(ctx context.Context, puzzle queens.Puzzle, at problem.Place) (queens.Search, error) {
	index, err := puzzle.Index()
	if err == nil && at.Solution == nil && at.Number.IsInt64() {
		at.Solution, err = index.At(ctx, at.Number.Int64(), queens.Options{})
	}
	if err != nil {
		return queens.Search{}, err
	}
	if at.Solution == nil || !at.Number.IsInt64() {
		return queens.Search{}, text.New("answer.fewer").Str("Number", text.Brief(at.Number))
	}
	search, err := puzzle.SearchAt(at.Solution)
	if err != nil {
		return search, text.New("problem.notASolution").Str("Solution", at.Solution.String())
	}
	return search, nil
}

// numbered reports whether the search stands at a solution that gets a number.
func (r *queensRun) numbered() bool {
	if r.search.Step().Kind != queens.Solved {
		return false
	}
	return !r.problem.Unique || !scene.Repeats(r.search.Queens())
}

// scout looks ahead, and keeps what it saw only if that is the whole run.
func (r *queensRun) scout() {
	start := r.position
	forget := func() {
		r.position, r.step, r.last, r.whole = start, 0, 0, false
		r.checkpoints, r.gap = []position{start}, 1
	}
	forget()
	small := r.problem.Rows-len(r.problem.Pinned) <= scoutRows
	r.suited = Fastest
	if r.forward(scoutSteps/8, true) {
		r.suited = speedFor(r.step, queensSeconds)
	}
	if small {
		r.forward(scoutSteps, false)
	}
	if !r.whole {
		forget()
	}
	r.GoTo(0)
}

func (r *queensRun) Step() int64           { return r.step }
func (r *queensRun) Extent() (int64, bool) { return r.last, r.whole }
func (r *queensRun) pace() (_, _ Speed)    { return r.suited, Fastest }

func (r *queensRun) Scene() scene.Scene {
	return scene.Scene{Problem: r.problem, Queens: scene.Queens{
		Columns: r.search.Queens(), Step: r.search.Step(), Tally: r.search.Tally(), Number: r.number,
		Frontier: frontier(r.search),
	}}
}

// frontier rewinds a copy of the search to the last step that finished a branch,
// and returns the last placement, solution or not, in that branch.
func frontier(s queens.Search) queens.Solution {
	for kind := s.Step().Kind; kind == queens.Try || kind == queens.Place; {
		kind = s.Back()
	}
	step, columns := s.Step(), s.Queens()
	if step.Kind == queens.Start {
		return nil
	}
	if step.Kind != queens.Solved {
		for row := step.Square.Row; row < len(columns); row++ {
			columns[row] = len(columns)
		}
	}
	if step.Kind == queens.Erase {
		columns[step.Square.Row-1] = step.Square.Col
	}
	return columns
}

// forward takes up to limit steps, and reports whether the end or, if wanted, a
// solution stopped it.
func (r *queensRun) forward(limit int64, stopAtSolution bool) (stopped bool) {
	stopped = AtEnd(r)
	for ; limit > 0 && !stopped; limit-- {
		kind := r.search.Next()
		r.step++
		if stopped = kind == queens.Done; kind == queens.Solved && r.numbered() {
			r.number++
			stopped = stopAtSolution
		}
		if r.step > r.last {
			r.last, r.whole = r.step, kind == queens.Done
			if r.step&(r.gap-1) == 0 {
				r.addCheckpoint()
			}
		}
	}
	return stopped
}

func (r *queensRun) addCheckpoint() {
	r.checkpoints = append(r.checkpoints, r.position)
	if len(r.checkpoints) == maxCheckpoints {
		for i := range maxCheckpoints / 2 {
			r.checkpoints[i] = r.checkpoints[2*i]
		}
		r.checkpoints, r.gap = r.checkpoints[:maxCheckpoints/2], 2*r.gap
	}
}

func (r *queensRun) Advance(limit int64) bool { return r.forward(min(limit, slice), true) }

func (r *queensRun) GoTo(step int64) bool {
	step = max(step, 0)
	if i := min(step/r.gap, int64(len(r.checkpoints)-1)); step-i*r.gap < max(step-r.step, r.step-step) {
		r.position, r.step = r.checkpoints[i], i*r.gap
	}
	for range min(r.step-step, slice) {
		if r.numbered() {
			r.number--
		}
		r.search.Back()
		r.step--
	}
	ended := r.step < step && r.forward(min(step-r.step, slice), false)
	return ended || r.step == step
}

func (r *queensRun) Stride(forward bool) {
	for {
		if forward {
			r.GoTo(r.step + 1)
		} else {
			r.GoTo(r.step - 1)
		}
		if kind := r.search.Step().Kind; kind != queens.Try && kind != queens.Place {
			return
		}
	}
}

func (r *queensRun) Profile() []float32 {
	if r.last == 0 {
		return nil
	}
	profile := make([]float32, profileSamples)
	depth := r.problem.Rows
	if r.checkpoints[0].number == 0 {
		depth = len(r.problem.Pinned)
	}
	for i := range profile {
		tally := r.checkpoints[i*len(r.checkpoints)/len(profile)].search.Tally()
		profile[i] = min(1, float32(int64(depth)+tally.Placed-tally.Erased)/float32(r.problem.Rows))
	}
	return profile
}

// A still is a run without steps.
type still struct{ scene scene.Scene }

func (s still) Scene() scene.Scene  { return s.scene }
func (still) Step() int64           { return 0 }
func (still) Extent() (int64, bool) { return 0, true }
func (still) GoTo(int64) bool       { return true }
func (still) Advance(int64) bool    { return true }
func (still) Stride(bool)           {}
func (still) Profile() []float32    { return nil }
func (still) pace() (_, _ Speed)    { return Fastest, Fastest }
