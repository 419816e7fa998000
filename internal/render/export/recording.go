package export

import (
	"context"
	"slices"
	"time"

	"chessdemo/internal/i18n"
)

// A recording is a slide as a page's script reads it.
type recording struct {
	Title   string `json:"title"`
	Note    string `json:"note"`
	Subject string `json:"subject"`
	Answer  string `json:"answer"` // to the problem, whatever the step
	Notice  string `json:"notice"` // what was left out

	stage
	Fragments []string `json:"fragments"`
	// For each frame, these are among the fragments.
	Sentences []int `json:"sentences"`
	Details   []int `json:"details"`

	// A run is a series of steps.
	StepLabel string  `json:"stepLabel,omitempty"` // with stepBlank in it
	Steps     []int64 `json:"steps,omitempty"`     // of each frame
	Start     int     `json:"start"`               // the frame to open at
	// An exercise has positions instead, and opens at the first.
	Positions []recordedPosition `json:"positions,omitempty"`

	omitsSteps bool
	watchOnly  bool // it is an exercise that did not fit
}

const stepBlank = "{step}"

// addNotice tells the reader of something that was left out.
func (r *recording) addNotice(notice i18n.Message, locale i18n.Locale) {
	if r.Notice != "" {
		notice = i18n.Sentences(i18n.Verbatim(r.Notice), notice)
	}
	r.Notice = locale.Format(notice)
}

// A recorder paints frames for a recording, and keeps track of their size.
type recorder struct {
	recording
	locale i18n.Locale
	table  stringTable
	deltas []frameDeltas // for each pane
	whole  [][]int       // each pane's fragments in the last frame that was painted whole
}

func (p *playback) newRecorder(s stage) *recorder {
	locale := p.locale()
	s.Panes = slices.Clone(s.Panes)
	return &recorder{
		recording: recording{Title: p.slide.Title, Note: p.slide.Note, Subject: locale.Format(p.subject()), stage: s},
		locale:    locale,
		table:     stringTable{numbers: map[string]int{}},
		deltas:    make([]frameDeltas, len(s.Panes)),
		whole:     make([][]int, len(s.Panes)),
	}
}

// A change tells how much of a frame differs from the last that was painted whole.
type change uint8

const (
	everything change = iota
	boardsAndWords
	wordsOnly
)

// add paints a frame, and returns its index.
func (r *recorder) add(f frame, changed change) int {
	for i, pane := range r.Panes {
		numbers := r.whole[i]
		if changed == everything || (changed == boardsAndWords && pane.Role == boardPane) {
			numbers = r.table.numberAll(pane.fragments(f))
		}
		if changed == everything {
			r.whole[i] = numbers
		}
		r.deltas[i].add(&r.table, numbers)
	}
	r.Sentences = append(r.Sentences, r.table.number(r.locale.Format(f.sentence)))
	r.Details = append(r.Details, r.table.number(r.locale.Format(f.detail)))
	r.table.bytes += 4 * bytesPerNumber // these two, and the step or the reply that the frame stands for
	return len(r.Sentences) - 1
}

// finish returns the recording, with all that has been painted.
func (r *recorder) finish() recording {
	for i := range r.Panes {
		r.Panes[i].Edits = r.deltas[i].edits
	}
	r.Fragments = r.table.fragments
	return r.recording
}

// The frames that a page has, however slow they are to paint, and however large they are.
const (
	minSlowFrames  = 8
	minLargeFrames = 3
)

// An allowance is the bytes that a run may take if it keeps every step, and if it does not.
type allowance struct{ whole, shortened int }

// record paints as many of some steps as the options allow and an allowance of bytes
// holds. One of them, start, is always there.
func (p *playback) record(ctx context.Context, s stage, all stepRange, start int64, bytes allowance, report func(float64)) (recording, error) {
	for frames := p.options.Frames; ; {
		steps := all.sampleFrom(start, int64(frames))
		budget, omitsSteps := bytes.whole, int64(len(steps)) < all.length()
		if omitsSteps {
			budget = bytes.shortened
		}
		r, fitting, err := p.recordSteps(ctx, s, steps, budget, report)
		if err != nil || fitting == len(steps) {
			r.Start = slices.Index(steps, start)
			r.omitsSteps = omitsSteps
			if omitsSteps {
				r.addNotice(p.omissionNote(all.length(), len(steps)), p.locale())
			}
			return r, err
		}
		// Frames that lie further apart have less in common, so fewer will fit than seemed to.
		frames = max(fitting*3/4, min(minSlowFrames, len(steps)/2), minLargeFrames)
	}
}

// omissionNote says how many steps were kept. It counts them as
// the page's label does, without the frame that they start from.
func (p *playback) omissionNote(frames int64, kept int) i18n.Message {
	if p.hidesAnswer() {
		return i18n.New("page.longSearch")
	}
	return i18n.New("page.someSteps").Count(frames-1).Str("Frames", i18n.Grouped(int64(kept-1)))
}

// recordSteps paints one step after another, and says how many fit. It gives up once it is
// clear that they will pass the budget of bytes or the time limit.
func (p *playback) recordSteps(ctx context.Context, s stage, steps []int64, budget int, report func(float64)) (_ recording, fitting int, err error) {
	r, start := p.newRecorder(s), time.Now()
	var firstBytes int // the first frame has nothing to share, so it tells little of the others
	for i, step := range steps {
		var ofBytes, ofTime float64
		if len(steps) > minLargeFrames {
			ofBytes = float64(r.table.bytes-firstBytes) / float64(max(budget-firstBytes, 1))
		}
		if len(steps) > minSlowFrames {
			ofTime = p.budget.share(time.Since(start))
		}
		used := max(ofBytes, ofTime)
		if used >= 0.1+0.9*float64(i)/float64(len(steps)) { // with something to spare for the first frames
			p.budget.framesDropped = p.budget.framesDropped || ofTime > ofBytes
			return recording{}, min(int(float64(i)/used), len(steps)-1), nil
		}
		f, err := p.frameAt(ctx, step)
		if err != nil {
			return recording{}, 0, err
		}
		if r.add(f, everything) == 0 {
			firstBytes = r.table.bytes
		}
		report(float64(i+1) / float64(len(steps)))
	}
	r.Steps = steps
	r.StepLabel = r.locale.Format(p.stepLabel(stepBlank))
	return r.finish(), len(steps), nil
}
