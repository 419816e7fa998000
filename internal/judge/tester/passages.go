package tester

import (
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
)

// A Passage is a quoted input or output under a caption.
type Passage struct {
	Caption i18n.Message
	Quote   i18n.Message
}

// Passages quotes the input on which a program fails, its answers, and what the program printed.
func (r *Result) Passages() []Passage {
	all := []Passage{
		{i18n.New("session.smallest"), i18n.Verbatim(r.ShortInput())},
		{i18n.New("session.expected"), i18n.Verbatim(r.ShortExpected())},
		{i18n.New("session.printed"), i18n.Verbatim(r.Given)},
	}
	switch {
	case r.Given != "":
	case r.Verdict == judge.TLE || r.Verdict == judge.MLE: // whatever it had printed was cut off
		all = all[:2]
	default:
		all[2].Quote = i18n.New("session.nothing")
	}
	if r.Errors != "" {
		all = append(all, Passage{i18n.New("session.errors"), i18n.Verbatim(r.Errors)})
	}
	return all
}

// BoardNote tells how to read the board on which the failing case is drawn.
func (r *Result) BoardNote(c *judge.Counterexample) i18n.Message {
	var sentences []i18n.Message
	if r.Report.Batch().Len() > 1 {
		sentences = append(sentences, i18n.New("session.caseShown").Int("Case", r.Case+1))
	}
	if c.Overlay.ShowsWrong() {
		sentences = append(sentences, i18n.New("session.yoursInRed"))
	}
	return i18n.Sentences(append(sentences, c.Notation)...)
}
