package export

import (
	"context"
	"slices"
)

// A stepRange is the steps from first to last, both included.
type stepRange struct {
	first, last int64
	searchEnd   int64 // as in an Extent
	firstFinish int64 // in a comparison, the step at which the faster side ends
}

func (r stepRange) length() int64 { return r.last - r.first + 1 }

// findRange goes through the steps that the options ask for, and returns them.
func (p *playback) findRange(ctx context.Context) (stepRange, error) {
	err := p.seekExactly(ctx, p.options.First)
	first := p.timeline.Step()
	switch {
	case err != nil:
	case p.options.Last == nil:
		err = p.finish(ctx)
	default:
		err = p.seek(ctx, *p.options.Last)
	}
	return p.rangeFrom(first), err
}

// rangeFrom returns the range that ends where the playback stands.
func (p *playback) rangeFrom(first int64) stepRange {
	p.extent = p.timeline.Extent()
	r := stepRange{first: first, last: p.timeline.Step(), searchEnd: p.extent.SearchEnd}
	if p.comparing() {
		r.firstFinish = min(p.runs[0].Step(), p.runs[1].Step())
	}
	return r
}

// sample returns at most the given number of steps, evenly spaced, with both ends.
func (r stepRange) sample(most int64) []int64 {
	// The faster side of a comparison gets half the frames, however soon it ends.
	if faster := r.firstFinish - r.first + 1; most >= 4 && r.length() > most && faster > 1 && faster < r.length()/2 {
		share := min(faster, most/2)
		return slices.Concat(evenlySpaced(r.first, r.firstFinish, share), evenlySpaced(r.firstFinish, r.last, most-share+1)[1:])
	}
	// The steps after the search, which show its result, are so few that an even sample would miss them.
	if r.searchEnd > r.first+most && r.searchEnd < r.last {
		if share := min(r.last-r.searchEnd+1, most/4); share > 1 {
			return slices.Concat(evenlySpaced(r.first, r.searchEnd-1, most-share), evenlySpaced(r.searchEnd, r.last, share))
		}
	}
	return evenlySpaced(r.first, r.last, most)
}

// sampleFrom is sample for a viewer who starts at some step and goes on one by one.
// A quarter of the steps that it keeps follow that one with no gaps. It keeps at least three.
func (r stepRange) sampleFrom(start, most int64) []int64 {
	if r.length() <= most {
		return r.sample(most)
	}
	whole := max(min(most/4, r.last-start+1), 1)
	steps := slices.Concat(r.sample(max(most-whole, 2)), evenlySpaced(start, start+whole-1, whole))
	slices.Sort(steps)
	return slices.Compact(steps)
}

// evenlySpaced returns at most the given number of evenly spaced steps from first to last.
func evenlySpaced(first, last, most int64) []int64 {
	steps := make([]int64, min(last-first+1, most))
	for i := range steps {
		steps[i] = first + (last-first)*int64(i)/max(int64(len(steps)-1), 1)
	}
	return steps
}
