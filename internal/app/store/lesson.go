package store

import (
	"cmp"
	"fmt"
	"io"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/solver"
)

// A lesson is written with the lowest version that can hold it.
const (
	openLessonVersion = 2 // some slide needs the open version of a problem
	lookVersion       = 3 // some slide has more of a look than its view and its notation
)

var lessonHeader = input.Header{Format: "chessdemo-lesson", Version: lookVersion}

type lessonFile[Slide object | rawObject] struct {
	input.Header
	Title  string  `json:"title"`
	Slides []Slide `json:"slides"`
}

// WriteLesson writes the text of a lesson file, which needs at least one slide.
func WriteLesson(w io.Writer, l lesson.Lesson) error {
	if len(l.Slides) == 0 {
		return i18n.New("lesson.noSlides")
	}
	file := lessonFile[object]{Header: input.Header{Format: lessonHeader.Format, Version: 1}, Title: l.Title}
	for _, s := range l.Slides {
		if versionOf(s.Problem, s.Problem.Algorithms()[s.Rival].Name) == openVersion {
			file.Version = max(file.Version, openLessonVersion)
		}
		if s.Look != (lesson.Look{View: s.View, Chess: s.Chess}) || s.View == scene.CodeView || s.View != "" && s.Activity == puzzle.Compare {
			file.Version = lookVersion
		}
		file.Slides = append(file.Slides, slideRecord(s))
	}
	data, err := encode(file)
	if err != nil {
		return err
	}
	if len(data) > input.MaxBytes { // it could not be opened again
		return i18n.New("lesson.tooLarge").Int("Limit", input.MaxBytes>>20)
	}
	_, err = w.Write(data)
	return err
}

func slideRecord(s lesson.Slide) object {
	o := object{newMember("title", s.Title)}
	if s.Note != "" {
		o = append(o, newMember("note", s.Note))
	}
	o = append(o, snapshotRecord(s.Snapshot)...)
	if s.Activity != puzzle.Watch {
		o = append(o, newMember("activity", puzzle.ActivityNames[s.Activity]))
	}
	if s.Activity == puzzle.Compare {
		o = append(o, newMember("rival", s.Problem.Puzzle.Algorithms[s.Rival].Name))
	}
	if s.ByHand {
		o = append(o, newMember("byHand", true))
	}
	return append(o, lookRecord(s.Look, s.Activity)...)
}

// viewKey is the key of a slide's view. In a comparison, earlier versions stored a view that was not on show.
func viewKey(activity puzzle.Activity) string {
	if activity == puzzle.Compare {
		return "sideView"
	}
	return "view"
}

func lookRecord(l lesson.Look, activity puzzle.Activity) object {
	var o object
	if l.View != "" {
		o = append(o, newMember(viewKey(activity), l.View))
	}
	if l.Listing != "" {
		o = append(o, newMember("code", l.Listing))
	}
	for _, each := range switches(&l) {
		if *each.on {
			o = append(o, newMember(each.key, true))
		}
	}
	if l.Sight != [2]solver.Square{} {
		low, high := l.Sight[0], l.Sight[1]
		o = append(o, newMember("sight", []string{fmt.Sprintf("%d,%d", low.Row, low.Col), fmt.Sprintf("%d,%d", high.Row, high.Col)}))
	}
	return o
}

// A lookSwitch is a part of a look that is on or off, with its key.
type lookSwitch struct {
	key string
	on  *bool
}

func switches(l *lesson.Look) []lookSwitch {
	return []lookSwitch{{"chessView", &l.Chess}, {"hidePanels", &l.HidePanels}, {"hideAnswer", &l.HideAnswer}, {"hideDeadZones", &l.HideDeadZones}}
}

// look reads all of a slide's look but its sight, which needs the board.
func (f *fields) look(activity puzzle.Activity) lesson.Look {
	views := map[string]string{"view": f.one("view"), "sideView": f.one("sideview")}
	l := lesson.Look{View: views[viewKey(activity)], Listing: puzzle.ListingNames[f.choice("code", "pseudocode", "cpp", "python")]}
	for _, each := range switches(&l) {
		*each.on = f.on(each.key)
	}
	return l
}

// readSight reads two opposite corners of a part of a board.
func readSight(corners []string, board solver.Board) (sight [2]solver.Square, err error) {
	if len(corners) == 0 {
		return sight, nil
	}
	if len(corners) != len(sight) {
		return sight, i18n.New("lesson.badSight")
	}
	a, errA := input.ParseSquare(corners[0], board)
	b, errB := input.ParseSquare(corners[1], board)
	sight[0] = solver.Square{Row: min(a.Row, b.Row), Col: min(a.Col, b.Col)}
	sight[1] = solver.Square{Row: max(a.Row, b.Row), Col: max(a.Col, b.Col)}
	return sight, cmp.Or(errA, errB)
}

// ParseLesson reads the text of a lesson file.
func ParseLesson(content string) (lesson.Lesson, error) {
	var file lessonFile[rawObject]
	if err := input.ParseJSON(content, lessonHeader, &file); err != nil {
		return lesson.Lesson{}, err
	}
	if len(file.Slides) == 0 {
		return lesson.Lesson{}, i18n.New("lesson.noSlides")
	}
	l := lesson.Lesson{Title: file.Title}
	for i, raw := range file.Slides[:min(len(file.Slides), lesson.MaxSlides+1)] {
		s, err := readSlide(raw)
		if err != nil && file.Version >= openLessonVersion {
			return lesson.Lesson{}, perhapsNewer(lesson.OnSlide(i, err))
		} else if err != nil {
			return lesson.Lesson{}, lesson.OnSlide(i, err)
		}
		l.Slides = append(l.Slides, s)
	}
	return l, l.Check()
}

// readSlide also refuses what the slide's activity has no use for.
func readSlide(raw rawObject) (lesson.Slide, error) {
	f := newFields(raw)
	s := lesson.Slide{Title: f.one("title"), Note: f.one("note"), ByHand: f.on("byHand")}
	s.Activity = puzzle.Activity(f.choice("activity", puzzle.ActivityNames...))
	s.Look = f.look(s.Activity)
	rival, corners := f.one("rival"), f.list("sight")
	s.Snapshot = f.snapshot()
	var err error
	s.Sight, err = readSight(corners, s.Problem.Board)
	f.check("sight", err)
	misplaced := i18n.New("lesson.notForActivity").Str("Activity", puzzle.ActivityNames[s.Activity])
	if s.ByHand && s.Activity != puzzle.Practise {
		f.check("byHand", misplaced)
	}
	if s.Activity == puzzle.Compare {
		other, err := s.Problem.ReadAlgorithm(rival)
		if err == nil && other.AlgorithmIndex == s.Problem.AlgorithmIndex {
			err = i18n.New("lesson.ownRival")
		}
		s.Rival = other.AlgorithmIndex
		f.check("rival", err)
	} else if rival != "" {
		f.check("rival", misplaced)
	}
	return s, f.err
}
