// Package lesson holds a teacher's series of boards.
package lesson

import (
	"slices"
	"unicode/utf8"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// The limits of a lesson. Texts are measured in characters.
const (
	MaxSlides = 500
	MaxTitle  = 200
	MaxNote   = 2000
)

// A Lesson is never changed in place: an edit makes a new one.
type Lesson struct {
	Title  string
	Slides []Slide
}

// A Slide is a problem at a step, with how it is shown and what is said about it.
type Slide struct {
	Title, Note string
	// In a comparison, the step is the one that the two runs share.
	puzzle.Snapshot
	Activity puzzle.Activity
	Rival    int  // in a comparison: the other algorithm
	ByHand   bool // in practice: no algorithm is followed
	Look
}

// A Look is how a slide's problem is shown. Its zero value is the usual way.
type Look struct {
	// View names the view beside the board, and is empty for the first. In a comparison,
	// it names the view that each side shows under its board, and is empty for none.
	View    string
	Listing string // the name of the code's language, or empty for pseudocode
	Chess   bool

	HidePanels    bool // the code and the view
	HideAnswer    bool // until the run has come to its end
	HideDeadZones bool // in practice

	// Sight holds the lowest and the highest row and column that are in sight. If it is zero, the view is chosen to suit the run.
	Sight [2]solver.Square
}

// Watched returns the slide's problem at a position in its own algorithm's run.
func (s Slide) Watched() puzzle.Snapshot {
	if s.Activity == puzzle.Compare {
		return puzzle.Snapshot{Problem: s.Problem}
	}
	return s.Snapshot
}

// Equal reports whether two slides are the same.
func (s Slide) Equal(t Slide) bool {
	return s.Title == t.Title && s.Note == t.Note && s.Snapshot.Equal(t.Snapshot) &&
		s.Activity == t.Activity && s.Rival == t.Rival && s.ByHand == t.ByHand && s.Look == t.Look
}

// Equal reports whether two lessons are the same.
func (l Lesson) Equal(m Lesson) bool {
	return l.Title == m.Title && slices.EqualFunc(l.Slides, m.Slides, Slide.Equal)
}

// Check explains which limit a lesson is past, or returns nil.
func (l Lesson) Check() error {
	if len(l.Slides) > MaxSlides {
		return i18n.New("lesson.tooManySlides").Int("Limit", MaxSlides)
	}
	if err := checkWords(l.Title, ""); err != nil {
		return err
	}
	for i, s := range l.Slides {
		if err := checkWords(s.Title, s.Note); err != nil {
			return OnSlide(i, err)
		}
	}
	return nil
}

func checkWords(title, note string) error {
	switch {
	case utf8.RuneCountInString(title) > MaxTitle:
		return i18n.New("lesson.longTitle").Int("Limit", MaxTitle)
	case utf8.RuneCountInString(note) > MaxNote:
		return i18n.New("lesson.longNote").Int("Limit", MaxNote)
	}
	return nil
}

// OnSlide says which slide, by its index, an error concerns.
func OnSlide(index int, err error) i18n.Message {
	return i18n.New("lesson.onSlide").Int("Number", index+1).Sub("Cause", i18n.Explain(err))
}

// Replaced returns the lesson with other slides in place of those from i up to j.
func (l Lesson) Replaced(i, j int, slides ...Slide) Lesson {
	l.Slides = slices.Concat(l.Slides[:i], slides, l.Slides[j:])
	return l
}

// Moved returns the lesson with a slide at another index.
func (l Lesson) Moved(from, to int) Lesson {
	return l.Replaced(from, from+1).Replaced(to, to, l.Slides[from])
}
