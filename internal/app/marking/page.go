package marking

import (
	"cmp"
	"context"
	"html/template"
	"image"
	"io"
	"iter"
	"slices"
	"strings"
	"sync"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge"
	"chessdemo/internal/platform/about"
	"chessdemo/internal/platform/safefile"
	"chessdemo/internal/render/paint"
)

// A Group is the students who made one kind of mistake.
type Group struct {
	Mistake i18n.Message
	Rows    []Row
}

// Groups returns the marked rows by their mistakes, with the commonest first. Those with nothing to test come after them, and the right ones last.
func Groups(rows []Row) []Group {
	var groups []Group
	for _, row := range rows {
		if !row.Marked() {
			continue
		}
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Mistake.Key() == row.Mistake.Key() })
		if i < 0 {
			i = len(groups)
			groups = append(groups, Group{Mistake: row.Mistake})
		}
		groups[i].Rows = append(groups[i].Rows, row)
	}
	rank := map[judge.Verdict]int{judge.NoSource: 1, judge.AC: 2}
	slices.SortStableFunc(groups, func(a, b Group) int {
		return cmp.Or(rank[a.Rows[0].Verdict]-rank[b.Rows[0].Verdict], len(b.Rows)-len(a.Rows))
	})
	return groups
}

// Summary says how many of the students are right, and how many are not marked.
func Summary(rows []Row) i18n.Message {
	var marked, right int
	for _, row := range rows {
		if row.Marked() {
			marked++
		}
		if row.Verdict == judge.AC {
			right++
		}
	}
	if marked < len(rows) {
		return i18n.New("marking.partly").Int("Marked", marked).Int("All", len(rows)).Int("Right", right)
	}
	return i18n.New("marking.summary").Int("All", len(rows)).Int("Right", right)
}

// A page is what assets/page/marks.html is filled with.
type page struct {
	Language i18n.Language
	Title    string
	Summary  string
	Students int
	Groups   []Group

	ctx    context.Context // of the one call that writes the page, since a template passes none
	report func(done float64)
	cards  int // how many have been written
}

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("marks").Parse(string(about.File("assets/page/marks.html"))))
})

// WritePage writes a page that groups the class by mistake, with a card for each student. It calls report with the share that is done.
func WritePage(ctx context.Context, w io.Writer, format judge.Format, rows []Row, lang i18n.Language, report func(done float64)) error {
	p := &page{Language: lang, Students: len(rows), Groups: Groups(rows), ctx: ctx, report: report}
	p.Title = p.Say(i18n.New("marks.title").Str("Format", format.Name).Sub("Title", format.Title))
	p.Summary = p.Say(Summary(rows))
	return pageTemplate().Execute(safefile.Cancellable(ctx, w), p)
}

// Say puts a message into words, for the template.
func (p *page) Say(m i18n.Message) string {
	return i18n.Visible(i18n.Locale{Language: p.Language, Static: true}.Format(m))
}

// Share returns the percentage of the class that is in a group, for the template.
func (p *page) Share(g Group) int { return 100 * len(g.Rows) / p.Students }

// Heading returns the heading of the list of mistakes, for the template.
func (p *page) Heading() string { return p.Say(i18n.New("marks.mistakes")) }

// A card is all that one student is handed back.
type card struct {
	Student, File, Verdict, Score string
	Right                         bool
	Findings                      []string
	Passages                      []passage
	Board                         template.HTML
	BoardNote                     string
	Source                        []sourceLine
}

type passage struct{ Caption, Text string }

type sourceLine struct {
	Number int
	Text   string
	Blamed bool
}

// Cards makes the cards of a group one at a time, so that a large class needs no more memory than a small one.
func (p *page) Cards(g Group) iter.Seq[card] {
	return func(yield func(card) bool) {
		for _, row := range g.Rows {
			p.report(float64(p.cards) / float64(p.Students))
			p.cards++
			if !yield(p.card(row)) {
				return
			}
		}
	}
}

func (p *page) card(row Row) card {
	c := card{Student: row.Student, File: row.Program.Path, Verdict: p.Say(row.Verdict.Name()), Right: row.Verdict == judge.AC}
	c.Score = p.Say(i18n.New("marks.score").Int("Passed", row.Passed).Int("Total", row.Total))
	c.Source = linesAround(row.Program.Text, row.Line)
	findings := []i18n.Message{row.Cause}
	switch {
	case row.CompilerWords != "":
		findings = nil
		c.Passages = []passage{{p.Say(i18n.New("marks.compiler")), row.CompilerWords}}
	case c.Right:
		findings = row.Result.Notes
	case row.Result != nil:
		findings = slices.Concat(row.Result.Diagnosis, []i18n.Message{row.WrongStep}, row.Result.Notes)
		for _, each := range row.Result.Passages() {
			c.Passages = append(c.Passages, passage{p.Say(each.Caption), p.Say(each.Quote)})
		}
		c.Board, c.BoardNote = p.board(row)
	}
	for _, finding := range slices.DeleteFunc(slices.Clone(findings), i18n.Message.IsZero) {
		c.Findings = append(c.Findings, p.Say(finding))
	}
	return c
}

// board draws the student's smallest input, with their answer over the right one. A case that is too large gets only a note.
func (p *page) board(row Row) (svg template.HTML, note string) {
	const side = 380
	report := row.Result.Report
	example, err := judge.NewCounterexample(p.ctx, report.Batch(), report, row.Result.Case, puzzle.WorkOptions{})
	if err != nil {
		return "", p.Say(i18n.Explain(err))
	}
	view := paint.View{Theme: paint.Light, Locale: i18n.Locale{Language: p.Language, Static: true}, Scale: 1, Zoom: paint.Framing(example.Scene.Focus)}
	view.Theme.Page = paint.Light.Card
	area := image.Rect(0, 0, side, side)
	canvas := paint.NewSVG(area.Size(), p.Say(example.Caption), p.Language)
	paint.Board(canvas, area, example.Scene, view)
	return template.HTML(canvas.String()), p.Say(row.Result.BoardNote(example)) // the canvas escapes its text
}

// linesAround returns a line of a source with a few before and after it, or nothing if the line is 0.
func linesAround(text string, blamed int) []sourceLine {
	const around = 5
	var lines []sourceLine
	for i, line := range strings.Split(strings.TrimRight(text, "\n"), "\n") {
		if number := i + 1; blamed > 0 && blamed-around <= number && number <= blamed+around {
			lines = append(lines, sourceLine{number, i18n.Visible(input.Clip(line, 200)), number == blamed})
		}
	}
	return lines
}
