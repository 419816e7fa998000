package export

import (
	"cmp"
	"context"
	"io"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
)

// The limits of a lesson's page.
const (
	maxPageSlides = 100
	maxPageBytes  = 12_000_000
)

// The bytes that the slides aim to stay within.
const (
	lessonBudget = 4_600_000 // together, unless their least shares come to more
	leastShare   = 100_000
	slideBudget  = 1_000_000
	playerBytes  = 100_000 // ample for the page without any slides
)

// maxExtraSteps is how far past its own step a lesson's slide plays, if its result is further still.
const maxExtraSteps = 10_000_000

// WriteLesson writes a page that plays each slide of a lesson, as Write's does for one.
func WriteLesson(ctx context.Context, w io.Writer, l lesson.Lesson, o Options, report func(done float64)) (note i18n.Message, err error) {
	o.Format = HTML
	o, err = o.withDefaults()
	switch {
	case err != nil:
		return note, err
	case len(l.Slides) == 0:
		return note, i18n.New("lesson.noSlides")
	case len(l.Slides) > maxPageSlides:
		return note, i18n.New("page.tooManySlides").Int("Most", maxPageSlides).Int("Slides", len(l.Slides))
	}
	o.Fit = true // as the window shows a slide
	o.View = ""
	page := newPage(cmp.Or(l.Title, i18n.New("page.lesson").In(o.Language)), o)
	page.Lesson = true
	b := &timeBudget{limit: o.TimeLimit, report: func(float64) {}} // the slides measure the progress
	used := playerBytes
	for i, slide := range l.Slides {
		r, part, err := recordSlide(ctx, slide, o, b, shareOf(l, i, used), func(done float64) {
			report((float64(i) + done) / float64(len(l.Slides)))
		})
		if err != nil {
			return note, cmp.Or[error](ctx.Err(), lesson.OnSlide(i, err))
		}
		data, err := scriptJSON(r)
		if err != nil {
			return note, err
		}
		used += len(data) + part.bytes()
		if used > maxPageBytes {
			return note, i18n.New("page.tooLarge").Int("Most", maxPageBytes/1e6).Int("Slide", i+1)
		}
		page.Slides = append(page.Slides, r)
		page.Handout = append(page.Handout, part)
	}
	return i18n.Lines(b.note(), omissions(page.Slides)), page.write(ctx, w)
}

// shareOf returns the bytes that a slide may take, once those before it have used some.
func shareOf(l lesson.Lesson, index, used int) allowance {
	const greed = 3 // most slides need little, so one may take several even shares of what is spare to stay whole
	left := len(l.Slides) - index
	spare := max(max(lessonBudget, len(l.Slides)*leastShare)-used-left*leastShare, 0)
	shares := min(greed, left)
	if l.Slides[index].Activity == puzzle.Practise { // an exercise is all or nothing
		shares = left
	}
	return allowance{whole: min(leastShare+spare*shares/left, slideBudget), shortened: min(leastShare+spare/left, slideBudget)}
}

// omissions names the slides that have had something left out.
func omissions(slides []recording) i18n.Message {
	return i18n.Lines(
		nameSlides(slides, func(r recording) bool { return r.omitsSteps }, i18n.New("page.longSlide"), i18n.New("page.longSlides")),
		nameSlides(slides, func(r recording) bool { return r.watchOnly }, i18n.New("page.watchedSlide"), i18n.New("page.watchedSlides")),
	)
}

// nameSlides puts the numbers of the chosen slides into the message for one or for several. If there are none, it says nothing.
func nameSlides(slides []recording, chosen func(recording) bool, one, several i18n.Message) i18n.Message {
	var numbers []i18n.Message
	for i, r := range slides {
		if chosen(r) {
			numbers = append(numbers, i18n.Number(i+1))
		}
	}
	switch len(numbers) {
	case 0:
		return i18n.Message{}
	case 1:
		return one.Sub("Slide", numbers[0])
	}
	list := numbers[0]
	for _, number := range numbers[1 : len(numbers)-1] {
		list = i18n.New("page.list").Sub("First", list).Sub("Second", number)
	}
	return several.Sub("Slides", list).Sub("Last", numbers[len(numbers)-1])
}

// recordSlide records a slide's exercise, or else its run, and prints the frame that it opens at.
func recordSlide(ctx context.Context, slide lesson.Slide, o Options, b *timeBudget, bytes allowance, report func(float64)) (r recording, part handoutPart, err error) {
	p, err := open(ctx, slide, o, b)
	if err != nil {
		return r, part, err
	}
	var practised bool
	if slide.Activity == puzzle.Practise {
		var opening frame
		r, opening, practised, err = p.recordExercise(ctx, bytes.whole)
		if practised {
			part = p.printSlide(r.stage, opening)
		}
	}
	if err == nil && !practised {
		r, part, err = p.recordToResult(ctx, bytes, report)
	}
	part.Title = p.title()
	part.Note = slide.Note
	return r, part, err
}

// recordToResult records a run from its start, past the step that it stands at, to a result.
func (p *playback) recordToResult(ctx context.Context, bytes allowance, report func(float64)) (r recording, part handoutPart, err error) {
	p.revealAtEnd()
	start, f := p.timeline.Step(), p.frame()
	s, err := p.stage(ctx, f)
	if err != nil {
		return r, part, err
	}
	part = p.printSlide(s, f)
	done := start > 0 && !p.comparing() && f.scenes[0].Result != nil
	_, err = p.budget.search(ctx, func(ctx context.Context) error {
		for !done && p.timeline.Step() < start+maxExtraSteps {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			done = p.timeline.Advance(puzzle.MaxBatch)
		}
		return nil
	})
	if err != nil {
		return r, part, err
	}
	bytes.whole -= part.bytes()
	bytes.shortened -= part.bytes()
	r, err = p.record(ctx, s, p.rangeFrom(0), start, bytes, report)
	if err != nil {
		return r, part, err
	}
	err = p.annotate(ctx, &r, !done)
	part.Answer = r.Answer
	return r, part, err
}
