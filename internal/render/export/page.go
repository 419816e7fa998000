package export

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/platform/about"
	"chessdemo/internal/platform/safefile"
	"chessdemo/internal/render/paint"
)

const (
	// runBudget is the bytes of frames that the page of one slide aims to stay within.
	runBudget = 3 << 20
	pageDelay = 500 * time.Millisecond
)

// A page is what assets/page/page.html is filled with.
type page struct {
	Title    string
	Language i18n.Language
	Theme    template.CSS
	Paper    template.CSS // the theme of the handout
	Lesson   bool
	Delay    int64 // in milliseconds
	Slides   []recording
	Handout  []handoutPart
}

func newPage(title string, o Options) page {
	scheme := "light"
	if o.Dark {
		scheme = "dark"
	}
	return page{
		Title: title, Language: o.Language, Delay: cmp.Or(o.Delay, pageDelay).Milliseconds(),
		Theme: themeCSS(scheme, o.view(false).Theme), Paper: themeCSS("light", paint.Light),
	}
}

func themeCSS(scheme string, t paint.Theme) template.CSS {
	css := paint.CSS
	return template.CSS(fmt.Sprintf("color-scheme:%s;--page:%s;--card:%s;--text:%s;--muted:%s;--rule:%s;--accent:%s;--on-accent:%s;--good:%s;--bad:%s",
		scheme, css(t.Page), css(t.Card), css(t.Text), css(t.Muted), css(t.Rule), css(t.Accent), css(t.OnAccent), css(t.Good), css(t.Bad)))
}

// writeRunPage writes the page of one slide: its exercise, or else the options' steps of its run.
func writeRunPage(ctx context.Context, w io.Writer, slide lesson.Slide, o Options, b *timeBudget) (note i18n.Message, err error) {
	o.Fit = o.Fit || o.Zoom == paint.Zoom{} // a page cannot be zoomed afterwards
	p, err := open(ctx, slide, o, b)
	if err != nil {
		return note, err
	}
	page := newPage(p.title(), o)
	if slide.Activity == puzzle.Practise {
		r, opening, fits, err := p.recordExercise(ctx, runBudget)
		if err != nil {
			return note, err
		}
		if fits {
			page.Slides = []recording{r}
			page.Handout = []handoutPart{p.print(p.vectorBoards(opening, printedSlideSide, r.zoom), opening)}
			return note, page.write(ctx, w)
		}
		note = i18n.New("page.watchOnly")
	}
	all, err := p.findRange(ctx)
	if err != nil {
		return note, err
	}
	start := slide.Position.Step
	if start < all.first || start >= all.last {
		start = all.first
	}
	s, err := p.stage(ctx, p.frame())
	if err != nil {
		return note, err
	}
	r, err := p.record(ctx, s, all, start, allowance{runBudget, runBudget}, b.report)
	if err != nil {
		return note, err
	}
	if r.omitsSteps {
		note = i18n.Lines(note, p.omissionNote(all.length(), len(r.Steps)))
	}
	if err := p.annotate(ctx, &r, b.exceeded); err != nil {
		return note, err
	}
	page.Slides = []recording{r}
	page.Handout, err = p.printSteps(ctx, s, all, start)
	if err != nil {
		return note, err
	}
	return note, page.write(ctx, w)
}

// annotate gives the recording of a run the problem's answer, and says what the reader should not expect of it.
func (p *playback) annotate(ctx context.Context, r *recording, stopsShort bool) error {
	if stopsShort {
		r.addNotice(i18n.New("page.stopsShort"), p.locale())
	}
	problem := p.slide.Problem
	if !problem.Complete() {
		return nil
	}
	if p.slide.Activity == puzzle.Practise {
		r.watchOnly = true
		r.Answer = p.locale().Format(i18n.New("page.watchOnly"))
	}
	if p.hidesAnswer() {
		return nil
	}
	_, err := p.budget.forAnswers().search(ctx, func(ctx context.Context) error {
		return problem.Puzzle.Answers(problem).Summarize(ctx, puzzle.WorkOptions{}, func(a puzzle.Answer) {
			answer := a.Headline
			if !a.Subtitle.IsZero() {
				answer = i18n.New("render.subject").Sub("Problem", a.Headline).Sub("Detail", a.Subtitle)
			}
			r.Answer = p.locale().Format(answer)
		})
	})
	return err
}

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Parse(string(about.File("assets/page/page.html"))))
})

func (p page) write(ctx context.Context, w io.Writer) error {
	return pageTemplate().Execute(safefile.Cancellable(ctx, w), p)
}

// Data returns the slides, for the template.
func (p page) Data() (template.JS, error) { return scriptJSON(p.Slides) }

// scriptJSON returns a value as JSON that may stand in a script element. The template would escape every
// bracket, which makes SVG a fifth larger. Only "</" and "<!" can end the element or change how it is read.
func scriptJSON(value any) (template.JS, error) {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return template.JS(strings.NewReplacer("</", `<\/`, "<!", `\u003c!`).Replace(b.String())), err
}

// Style returns the style sheet, for the template.
func (page) Style() template.CSS { return template.CSS(about.File("assets/page/page.css")) }

// Script returns the player, for the template.
func (page) Script() template.JS {
	var script []byte
	for _, name := range []string{"panes", "layout", "practice", "page"} { // the last one starts the others
		script = append(script, about.File("assets/page/"+name+".js")...)
	}
	return template.JS(script)
}

// Words returns the page's own words by their names, for the template.
func (p page) Words() map[string]string {
	words := map[string]string{}
	for name, m := range map[string]i18n.Message{
		"first": i18n.New("page.first"), "back": i18n.New("page.back"), "play": i18n.New("page.play"),
		"forward": i18n.New("page.forward"), "last": i18n.New("page.last"), "scrubber": i18n.New("page.scrubber"),
		"speed": i18n.New("page.speed"), "slide": i18n.New("page.slide"), "noScript": i18n.New("page.noScript"),
		"previousSlide": i18n.New("page.previousSlide"), "nextSlide": i18n.New("page.nextSlide"),
		"board": i18n.New("page.board"), "boards": i18n.New("page.boards"), "code": i18n.New("page.code"),
		"hint": i18n.New("page.hint"), "restart": i18n.New("page.restart"),
		"score": i18n.New("page.score").Str("Slips", "{slips}").Str("Hints", "{hints}"),
	} {
		words[name] = m.In(p.Language)
	}
	return words
}

// Wide reports whether a printed step has more than one board, for the template.
func (p page) Wide() bool {
	return slices.ContainsFunc(p.Handout, func(part handoutPart) bool { return len(part.Panes) > 1 })
}
