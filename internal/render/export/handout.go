package export

import (
	"context"
	"html/template"
	"strings"

	"chessdemo/internal/render/paint"
)

// So many steps of a run, or of a comparison, fit on one sheet of paper.
const (
	handoutSteps     = 12
	handoutPairSteps = 6
)

// The longer side of a printed board, in points. Each is painted at about the size that it has on paper.
const (
	printedStepSide  = 180
	printedSlideSide = 280
)

// A handoutPart is one step or slide of the handout, which a browser also shows if it runs no scripts.
type handoutPart struct {
	Title, Note, Answer, Step, Sentence string
	Panes                               []handoutPane
}

// A handoutPane is a picture. On one side of a comparison, it has a title and a score too.
type handoutPane struct {
	Width      float64
	Title      string
	SVG, Score template.HTML // their makers escape all text
}

// printSteps returns the handout of a run. If the slide hides its answer, that ends at the step that it opens at.
func (p *playback) printSteps(ctx context.Context, s stage, all stepRange, start int64) ([]handoutPart, error) {
	most := int64(handoutSteps)
	if p.comparing() {
		most = handoutPairSteps
	}
	if p.hidesAnswer() {
		all = stepRange{first: all.first, last: start}
	}
	var parts []handoutPart
	for _, step := range all.sample(most) {
		f, err := p.frameAt(ctx, step)
		if err != nil {
			return nil, err
		}
		parts = append(parts, p.print(p.vectorBoards(f, printedStepSide, s.zoom), f))
	}
	return parts, nil
}

// printSlide returns a slide's part of the handout, which shows one frame.
func (p *playback) printSlide(s stage, f frame) handoutPart {
	l := p.vectorBoards(f, printedSlideSide, s.zoom)
	if !p.slide.HidePanels {
		if p.hasCode(f) {
			l.code = []pane{p.code()}
		}
		if len(l.code) > 0 || len(s.views) > 0 {
			l.height = max(l.height+paint.TabsHeight, panelHeight-tabHeight)
		}
		if len(s.views) > 0 {
			l.views = []pane{sidePane(s.views[s.View], l.boards[0].width)}
			l.view.Beside = s.views[s.View].Panel().OnRows()
		}
	}
	return p.print(l, f)
}

// print paints a layout for paper, which is white in either theme.
func (p *playback) print(l layout, f frame) handoutPart {
	l.view.Theme = paint.Light
	l.view.Theme.Page = paint.Light.Card
	part := handoutPart{Step: l.view.Format(f.step), Sentence: l.view.Format(f.sentence)}
	for i, pane := range l.row() {
		printed := handoutPane{Width: pane.width, SVG: template.HTML(l.svg(pane, f).String())}
		if p.comparing() && pane.role == boardPane {
			printed.Title = l.view.Format(pane.title)
			printed.Score = template.HTML(strings.Join(scoreMarkup(f.scenes[i], p.frontier(f.scenes[i]), l.view.Locale), ""))
		}
		part.Panes = append(part.Panes, printed)
	}
	return part
}

// bytes returns about how much the part adds to a page.
func (part handoutPart) bytes() int {
	const tags = 200
	size := tags + len(template.HTMLEscapeString(part.Title+part.Note+part.Answer+part.Sentence))
	for _, pane := range part.Panes {
		size += tags + len(pane.SVG) + len(pane.Score)
	}
	return size
}
