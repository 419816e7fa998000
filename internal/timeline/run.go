// Package timeline makes a search into something that can be played, paused,
// stepped through and scrubbed.
package timeline

import (
	"context"
	"sync/atomic"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
)

// slice is the most steps that one call on a Run works through: a few
// milliseconds' worth, so that the caller stays free to change its mind.
const slice = 1 << 19

// profileSamples is the length of a Run's profile.
const profileSamples = 512

// A Run is a search with a position in it. Its steps count from 0, where
// nothing has happened yet. It serves one goroutine.
type Run interface {
	// Step returns the position, and Scene what it looks like.
	Step() int64
	Scene() scene.Scene
	// Extent returns the last step that is known, and whether the run ends there.
	Extent() (last int64, whole bool)
	// GoTo heads for a step, and reports whether it has got there or to the end.
	GoTo(step int64) (arrived bool)
	// Advance goes forward by at most limit steps, and reports whether it has
	// stopped at a result: a solution, or the end.
	Advance(limit int64) (atResult bool)
	// Stride goes forward or back by one backtrack or one layer.
	Stride(forward bool)
	// Profile samples the depth, or the queue's length, over the extent, from 0 to 1.
	Profile() []float32

	// pace returns the speed that suits the run, and the most that suits this step.
	pace() (suited, limit Speed)
}

// A Source opens runs of one complete problem, and keeps what they can share.
// Its methods may be called concurrently.
type Source struct {
	problem problem.Problem
	record  atomic.Pointer[record]
}

// NewSource returns the source of a problem's runs.
func NewSource(p problem.Problem) *Source { return &Source{problem: p} }

// Open returns the run that holds a place, standing where such a run opens.
// Seeking the place's step, which may take long, is left to the caller.
func (s *Source) Open(ctx context.Context, at problem.Place) (Run, error) {
	run, err := s.open(ctx, at)
	if err != nil {
		return nil, err
	}
	if last, whole := run.Extent(); at.Seek && whole && at.Step > last {
		return nil, text.New("problem.noSuchStep").Str("Step", text.Grouped(at.Step)).Str("Last", text.Grouped(last))
	}
	return run, nil
}

func (s *Source) open(ctx context.Context, at problem.Place) (Run, error) {
	if s.problem.Mode == problem.Queens {
		return openQueens(ctx, s.problem, at)
	}
	r := s.record.Load()
	if r == nil {
		var err error
		if r, err = newRecord(ctx, s.problem); err != nil {
			return nil, err
		}
		s.record.Store(r)
	}
	return r.open(at.Number)
}

// Check explains why a saved place is not one of its problem's search, or returns nil.
func Check(ctx context.Context, saved *problem.Saved) error {
	if saved == nil || !saved.Problem.Complete() || (saved.Place.Number == nil && !saved.Place.Seek) {
		return nil
	}
	_, err := NewSource(saved.Problem).Open(ctx, saved.Place)
	return err
}

// Seek takes a run to a step, or to its end if that comes first.
func Seek(ctx context.Context, r Run, step int64) error {
	for !r.GoTo(step) && ctx.Err() == nil {
		continue
	}
	return ctx.Err()
}

// AtEnd reports whether a run has no further step.
func AtEnd(r Run) bool {
	last, whole := r.Extent()
	return whole && r.Step() == last
}

// Finish takes a run to its next result.
func Finish(ctx context.Context, r Run) error {
	for !r.Advance(slice) && ctx.Err() == nil {
		continue
	}
	return ctx.Err()
}
