package timeline

import (
	"context"
	"iter"
	"math"
	"math/big"
	"slices"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/solver"
	"chessdemo/solver/knight"
)

// About how long a wave, and the hops after it, should be on show.
const (
	waveSeconds = 8
	hopSeconds  = 3
)

// A record is a whole breadth-first search, run ahead of time.
type record struct {
	problem  problem.Problem
	wave     *scene.Wave
	paths    *knight.Paths // nil for a reach
	steps    int64
	dequeues []int32 // the step at which each square left the queue
	layers   []int64 // the steps at which a layer is complete
	found    bool
}

func newRecord(ctx context.Context, p problem.Problem) (*record, error) {
	r := &record{problem: p, wave: &scene.Wave{
		Cols:     p.Cols,
		Rank:     slices.Repeat([]int32{scene.Never}, p.Rows*p.Cols),
		Distance: make([]int32, p.Rows*p.Cols),
	}}
	var steps iter.Seq[knight.Step]
	var err error
	if p.Mode == problem.Reach {
		if r.wave.Curve, err = reachCurve(ctx, p.Knight()); err == nil {
			steps, err = p.Knight().ReachSteps(p.Moves)
		}
	} else if r.paths, err = p.Knight().Paths(ctx, p.To); err == nil {
		r.wave.Paths = r.paths.Count()
		steps, err = p.Knight().PathSteps(p.To)
	}
	if err != nil {
		return nil, err
	}
	for step := range steps {
		if r.add(step); step.Kind == knight.Dequeue && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return r, nil
}

func (r *record) add(step knight.Step) {
	r.steps++
	switch w := r.wave; step.Kind {
	case knight.Discover:
		i := w.Index(step.Square)
		w.Rank[i], w.Distance[i] = int32(len(w.Order)), int32(step.Distance)
		w.Order = append(w.Order, int32(i))
	case knight.Dequeue:
		r.dequeues = append(r.dequeues, int32(r.steps))
		if step.Distance == len(r.layers) {
			r.layers = append(r.layers, r.steps-1)
		}
	case knight.Found:
		r.found = true
		r.layers = append(r.layers, r.steps)
	}
}

// reachCurve returns the reach for each k, until it stops growing.
func reachCurve(ctx context.Context, s knight.Search) ([]int, error) {
	steps, err := s.ReachSteps(math.MaxInt32)
	if err != nil {
		return nil, err
	}
	var curve []int
	reached := 0
	for step := range steps {
		if step.Kind == knight.Discover {
			reached++
			curve = append(curve[:step.Distance], reached)
		} else if ctx.Err() != nil {
			break
		}
	}
	return curve, ctx.Err()
}

// A knightRun plays a record's steps, then a hop for each move of one path, and
// then one more step for the result.
type knightRun struct {
	*record
	path       []solver.Square
	number     *big.Int
	step, last int64
}

// open returns a run, standing at its result, that hops along the path with the given number.
func (r *record) open(number *big.Int) (Run, error) {
	run := &knightRun{record: r, last: r.steps + 1}
	if r.found {
		if run.number = number; number == nil {
			run.number = big.NewInt(1)
		}
		if run.path = r.paths.At(run.number); run.path == nil {
			return nil, text.New("problem.noSuchPath").Str("Last", text.Brief(r.wave.Paths))
		}
		run.last += int64(len(run.path) - 1)
	}
	run.step = run.last
	return run, nil
}

func (r *knightRun) Step() int64           { return r.step }
func (r *knightRun) Extent() (int64, bool) { return r.last, true }
func (r *knightRun) Scene() scene.Scene {
	return scene.Scene{Problem: r.problem, Knight: r.at(r.step)}
}

func (r *knightRun) at(step int64) scene.Knight {
	k := scene.Knight{Wave: r.wave, Path: r.path, Number: r.number}
	searched := min(step, r.steps)
	dequeued, isDequeue := slices.BinarySearch(r.dequeues, int32(searched))
	switch {
	case step == 0:
		k.Stage = scene.Ready
	case step == r.last:
		k.Stage = scene.End
	case step > r.steps:
		k.Stage = scene.Hop
	case step == r.steps && r.found:
		k.Stage = scene.Found
	case isDequeue:
		k.Stage = scene.Dequeue
	default:
		k.Stage = scene.Discover
	}
	if k.Dequeued = dequeued; isDequeue {
		k.Dequeued++
	}
	k.Discovered = min(int(searched)-k.Dequeued, len(r.wave.Order))
	k.Hops = int(min(step, r.last-1) - searched)
	return k
}

func (r *knightRun) GoTo(step int64) bool {
	r.step = min(max(step, 0), r.last)
	return true
}

// Advance also stops where the hops begin, which have a pace of their own.
func (r *knightRun) Advance(limit int64) bool {
	stop := r.last
	if r.step < r.steps {
		stop = r.steps
	}
	r.step += min(limit, stop-r.step)
	return r.step == r.last
}

func (r *knightRun) Stride(forward bool) {
	stops := slices.Concat([]int64{0}, r.layers, []int64{r.last})
	i, onStop := slices.BinarySearch(stops, r.step)
	if !forward {
		i--
	} else if onStop {
		i++
	}
	r.step = stops[min(max(i, 0), len(stops)-1)]
}

func (r *knightRun) Profile() []float32 {
	profile := make([]float32, profileSamples)
	for i := range profile {
		if k := r.at(int64(i) * (r.last + 1) / profileSamples); k.Searching() {
			profile[i] = float32(k.Discovered - k.Dequeued)
		}
	}
	longest := max(1, slices.Max(profile))
	for i := range profile {
		profile[i] /= longest
	}
	return profile
}

func (r *knightRun) pace() (suited, limit Speed) {
	if limit = Fastest; r.step >= r.steps {
		limit = speedFor(int64(len(r.path)), hopSeconds)
	}
	return speedFor(r.steps, waveSeconds), limit
}
