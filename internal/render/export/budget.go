package export

import (
	"context"
	"errors"
	"time"

	"chessdemo/internal/engine/progress"
	"chessdemo/internal/i18n"
)

// A timeBudget limits the time for which one export searches, and reports its progress.
type timeBudget struct {
	limit         time.Duration // 0 for none
	spent         time.Duration
	exceeded      bool // a search has been cut short
	framesDropped bool // frames have been left out of a page to save time
	report        func(done float64)

	answers *timeBudget // see forAnswers
}

// apart returns a budget with the same limit, for work that a page can do without.
func (b *timeBudget) apart() *timeBudget {
	return &timeBudget{limit: b.limit, report: func(float64) {}}
}

// forAnswers returns the budget that all of a page's answers share. A slow count then takes no time from the searches.
func (b *timeBudget) forAnswers() *timeBudget {
	if b.answers == nil {
		b.answers = b.apart()
		b.answers.limit -= b.limit / 2
	}
	return b.answers
}

// minSearchTime is what any search gets, so that one long slide does not spoil the quick ones after it.
const minSearchTime = 50 * time.Millisecond

// search does some work, and reports whether it was finished in time. If it was not,
// that is no error: the export goes on with what has been found.
func (b *timeBudget) search(ctx context.Context, work func(context.Context) error) (finished bool, err error) {
	if b.limit == 0 {
		err = work(ctx)
		return err == nil, err
	}
	start, before := time.Now(), b.spent
	limited, cancel := context.WithTimeout(ctx, max(b.limit-before, minSearchTime))
	defer cancel()
	ticks := progress.Watch(func(r progress.Reading) { b.report(min(b.share(before+r.Elapsed), 1)) })
	err = work(limited)
	ticks.Stop()
	b.spent += time.Since(start)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		b.exceeded = true
		return false, nil
	}
	return err == nil, err
}

// share returns how much of the limit some time is.
func (b *timeBudget) share(elapsed time.Duration) float64 {
	if b.limit == 0 {
		return 0
	}
	return float64(elapsed) / float64(b.limit)
}

// note tells the user if anything was cut short, and how to lift the limit.
func (b *timeBudget) note() i18n.Message {
	what := i18n.New("export.searchStopped")
	switch {
	case b.exceeded:
	case b.framesDropped:
		what = i18n.New("export.paintingHurried")
	default:
		return i18n.Message{}
	}
	return i18n.Lines(what.Str("Limit", b.limit.String()), i18n.New("export.moreTime"))
}
