package export

import (
	"fmt"
	"html"
	"math/big"
	"slices"
	"strings"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
)

// An htmlWriter collects fragments of HTML. What is mostly words goes into a page in this way, and not
// as a picture, so that it stays legible on any screen.
type htmlWriter struct {
	i18n.Locale
	fragments []string
}

// mostEntries is how many squares of one list a page shows under a board.
const mostEntries = 16

// add appends some HTML, with each %s in it replaced by a message as plain text.
func (m *htmlWriter) add(format string, messages ...i18n.Message) {
	texts := make([]any, len(messages))
	for i, message := range messages {
		texts[i] = html.EscapeString(m.Format(message))
	}
	m.fragments = append(m.fragments, fmt.Sprintf(format, texts...))
}

// codeMarkup returns a function that shows some code at a scene, over its values and counters.
func codeMarkup(lines []scene.Code, locale i18n.Locale) func(scene.Scene) []string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = lineMarkup(line.Text)
	}
	return func(s scene.Scene) []string {
		m := htmlWriter{Locale: locale}
		m.add(`<ol class="scrolls">`)
		for i, line := range lines {
			class := "lit"
			switch {
			case line.Tag == "" || !slices.Contains(s.ActiveLines, line.Tag):
				class = ""
			case s.Faulty:
				class = "lit faulty"
			}
			m.fragments = append(m.fragments, `<li class="`+class+`">`+texts[i]+"</li>")
		}
		m.add(`</ol><p class="values">`)
		for _, value := range s.Values {
			m.add("<span>%s = %s</span> ", i18n.Verbatim(value.Name), value.Text)
		}
		m.add("</p>")
		m.counters(s.Counters)
		return m.fragments
	}
}

// lineMarkup sets off a line's keywords. Its indent is a margin, which holds when the line wraps.
func lineMarkup(line string) string {
	code := strings.TrimLeft(line, " ")
	var b strings.Builder
	fmt.Fprintf(&b, `<code style="--indent:%d">`, len(line)-len(code))
	for i, part := range paint.SplitAtKeywords(code) {
		part = html.EscapeString(part)
		if i%2 == 1 {
			part = "<b>" + part + "</b>"
		}
		b.WriteString(part)
	}
	return b.String() + "</code>"
}

func (m *htmlWriter) counters(counters []scene.Counter) {
	m.add(`<p class="counters">`)
	for _, counter := range counters {
		m.add("<span>%s ", counter.Title)
		m.add("<b>%s</b></span> ", i18n.Verbatim(i18n.Compact(big.NewInt(counter.Value))))
	}
	m.add("</p>")
}

// scoreMarkup shows how one side of a comparison stands: its result, its frontier, its counters and its sentence.
func scoreMarkup(s scene.Scene, frontier []scene.List, locale i18n.Locale) []string {
	m := htmlWriter{Locale: locale}
	sentence := s.Sentence
	switch result := s.Result; {
	case result == nil:
	case !result.Fault.IsZero():
		m.add(`<p class="verdict bad">%s</p>`, i18n.New("compare.wrong").Sub("Answer", result.Summary))
		sentence = result.Fault
	case result.Printed == scene.Unknown:
		m.add(`<p class="verdict">%s</p>`, i18n.New("compare.unknown").Sub("Answer", result.Summary))
	default:
		m.add(`<p class="verdict good">%s</p>`, i18n.New("compare.right").Sub("Answer", result.Summary))
		sentence = i18n.Message{}
		if !result.Work.Unit.IsZero() {
			sentence = result.Work.Message()
		}
	}
	for _, list := range frontier {
		m.list(list)
	}
	m.counters(s.Counters)
	m.add("<p>%s</p>", sentence)
	return m.fragments
}

// list shows the first entries of a list, unless it is empty.
func (m *htmlWriter) list(list scene.List) {
	if len(list.Entries) == 0 || list.Entries[0].Label.IsZero() {
		return
	}
	m.add(`<p class="list">%s `, list.Title)
	for _, entry := range list.Entries[:min(len(list.Entries), mostEntries)] {
		if entry.Current {
			m.add(`<span class="current">%s</span> `, entry.Label)
		} else {
			m.add("<span>%s</span> ", entry.Label)
		}
	}
	if len(list.Entries) > mostEntries {
		m.add("…")
	}
	m.add("</p>")
}
