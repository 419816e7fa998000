package export

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"

	"chessdemo/internal/app/store"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/practice"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/puzzles/tour"
	"chessdemo/solver"
)

func versus(slide lesson.Slide, rival string) lesson.Slide {
	slide.Activity = puzzle.Compare
	slide.Rival = slices.Index(slide.Problem.Puzzle.AlgorithmNames(), rival)
	return slide
}

func practised(p puzzle.Problem) lesson.Slide {
	slide := slideOf(p)
	slide.Activity = puzzle.Practise
	return slide
}

func byHand(p puzzle.Problem) lesson.Slide {
	slide := practised(p)
	slide.ByHand = true
	return slide
}

func withLook(slide lesson.Slide, look lesson.Look) lesson.Slide {
	slide.Look = look
	return slide
}

func writtenLesson(t *testing.T, l lesson.Lesson, o Options) *bytes.Buffer {
	var file bytes.Buffer
	if _, err := WriteLesson(t.Context(), &file, l, o, ignore); err != nil {
		t.Fatal(err)
	}
	return &file
}

// readPage returns the slides and the handout of a page.
func readPage(t *testing.T, file *bytes.Buffer) (slides []recording, handout string) {
	t.Helper()
	_, rest, _ := strings.Cut(file.String(), `<article id="handout"`)
	handout, script, _ := strings.Cut(rest, "const slides = ")
	if err := json.NewDecoder(strings.NewReader(script)).Decode(&slides); err != nil {
		t.Fatal(err)
	}
	return slides, handout
}

// inLesson returns the recording and the handout of a lesson's only slide.
func inLesson(t *testing.T, slide lesson.Slide) (recording, string) {
	t.Helper()
	slides, handout := readPage(t, writtenLesson(t, lesson.Lesson{Slides: []lesson.Slide{slide}}, Options{Frames: 12}))
	return slides[0], handout
}

func (r recording) titlesOf(role role) (titles []string) {
	for _, pane := range r.Panes {
		if pane.Role == role {
			titles = append(titles, pane.Title)
		}
	}
	return titles
}

func (r recording) sentence(frame int) string { return r.Fragments[r.Sentences[frame]] }

func (r recording) has(text string) bool {
	return strings.Contains(strings.Join(r.Fragments, ""), text)
}

func TestBuiltInLessonsArePagesOfUnderFiveMegabytes(t *testing.T) {
	if testing.Short() {
		t.Skip("it paints every slide")
	}
	for _, language := range []i18n.Language{i18n.English, i18n.Chinese} {
		for _, l := range store.BuiltInLessons(language) {
			t.Run(l.Title, func(t *testing.T) {
				t.Parallel()
				file := writtenLesson(t, l, Options{Language: language})
				if file.Len() >= 5e6 {
					t.Errorf("it has %d bytes", file.Len())
				}
				slides, _ := readPage(t, file)
				for i, slide := range l.Slides {
					if slide.Activity == puzzle.Practise && slides[i].Positions == nil {
						t.Errorf("slide %d cannot be practised", i+1)
					}
				}
			})
		}
	}
}

func TestLongLessonFitsOrIsRefusedAtOnce(t *testing.T) {
	l := lesson.Lesson{Slides: slices.Repeat([]lesson.Slide{atStep(across(8, 8), 60)}, lesson.MaxSlides)}
	_, err := WriteLesson(t.Context(), io.Discard, l, Options{}, func(float64) { t.Fatal("it has begun to paint") })
	if err == nil || !strings.Contains(err.Error(), "at most 100 slides") {
		t.Errorf("got %v", err)
	}
	l.Slides = l.Slides[:maxPageSlides]
	if _, err := WriteLesson(t.Context(), io.Discard, l, Options{}, ignore); err == nil || !strings.Contains(err.Error(), "larger than 12 MB") {
		t.Errorf("a hundred full boards give %v", err)
	}
	l.Slides = slices.Repeat([]lesson.Slide{slideOf(queensOf(6))}, maxPageSlides)
	if size := writtenLesson(t, l, Options{}).Len(); size > maxPageBytes {
		t.Errorf("the page has %d bytes", size)
	}
}

func TestNoteNamesTheSlidesThatAreShortened(t *testing.T) {
	short, long, large := slideOf(queensOf(1)), slideOf(queensOf(4)), byHand(queensOf(30))
	for want, slides := range map[string][]lesson.Slide{
		"Slide 2 has too many steps for a page, so some are left out.": {short, long},
		"Slides 1, 3 and 4 have too many steps":                        {long, short, long, long},
		"The exercise on slide 1 does not fit":                         {large},
	} {
		note := must(WriteLesson(t.Context(), io.Discard, lesson.Lesson{Slides: slides}, Options{Frames: 10}, ignore))
		if !strings.Contains(note.Error(), want) {
			t.Errorf("the note is %q, want %q", note, want)
		}
	}
}

func TestEachSideOfAComparisonGetsItsShareOfFrames(t *testing.T) {
	slide := versus(slideOf(queensOf(14)), "fewest-first")
	faster := slide.Problem
	faster.AlgorithmIndex = slide.Rival
	_, finish, _ := puzzle.Solve(t.Context(), faster, 1e6)
	r, _ := inLesson(t, slide)
	if at := slices.Index(r.Steps, finish); at < len(r.Steps)/2 || len(r.Steps)-at < 4 {
		t.Errorf("the faster side ends at step %d, and the page shows %v", finish, r.Steps)
	}
}

func TestPageOfALargeBoardIsACloseUp(t *testing.T) {
	file, _ := written(t, slideOf(pathTo(200, 200, at(2, 1))), Options{Format: HTML})
	if strings.Contains(file.String(), "base64") {
		t.Error("the whole board is shown, as an image")
	}
}

func TestPageShowsTheAnswerUnlessItIsHidden(t *testing.T) {
	if r, handout := inLesson(t, slideOf(queensOf(8))); r.Answer != "92 solutions · 12 distinct" || !strings.Contains(handout, r.Answer) {
		t.Errorf("the answer is %q", r.Answer)
	}
	const answer = "needs 6 moves"
	hidden := withLook(atStep(across(8, 8), 0), lesson.Look{HideAnswer: true})
	r, handout := inLesson(t, hidden)
	if r.Answer != "" || r.Start != 0 || r.StepLabel != "step "+stepBlank || len(r.titlesOf(viewPane)) != 1 || strings.Contains(handout, answer) {
		t.Errorf("the answer %q, the start %d, the label %q or the views %q give it away", r.Answer, r.Start, r.StepLabel, r.titlesOf(viewPane))
	}
	if strings.ContainsAny(r.Notice, "0123456789") {
		t.Errorf("the notice %q tells how long the search is", r.Notice)
	}
	if ended, _ := inLesson(t, withLook(slideOf(hidden.Problem), hidden.Look)); ended.Answer == "" || len(ended.titlesOf(viewPane)) != 2 {
		t.Error("a slide that stands at its end still hides the answer")
	}
	if last := r.sentence(len(r.Steps) - 1); !strings.Contains(last, answer) {
		t.Errorf("the run ends with %q", last)
	}
	file, _ := written(t, hidden, Options{Format: HTML, Frames: 12})
	if _, handout := readPage(t, file); strings.Contains(handout, answer) {
		t.Error("the handout of the run gives it away")
	}
	if r, handout := inLesson(t, versus(hidden, "dfs")); len(r.titlesOf(viewPane)) > 0 || strings.Contains(handout, "6 moves") {
		t.Errorf("a comparison gives it away, with the views %q", r.titlesOf(viewPane))
	}
	if texts := drawn(t, hidden, Options{Caption: true}).texts; strings.Contains(strings.Join(texts, " "), answer) {
		t.Errorf("a picture says %q", texts)
	}
}

func TestLookChoosesThePanes(t *testing.T) {
	for _, c := range []struct {
		look lesson.Look
		want []string
	}{
		{lesson.Look{}, []string{"Pseudocode", "Tree", "Arrays", "Symmetries"}},
		{lesson.Look{View: "unfolded", Listing: "python"}, []string{"Python", i18n.New("queens.unfolded").Error(), "Arrays", "Symmetries"}},
		{lesson.Look{View: scene.CodeView, Listing: "cpp"}, []string{"C++"}},
		{lesson.Look{HidePanels: true}, nil},
	} {
		slide := withLook(atStep(queensOf(4), 4), c.look)
		r, _ := inLesson(t, slide)
		if got := slices.Concat(r.titlesOf(codePane), r.titlesOf(viewPane)); !slices.Equal(got, c.want) || r.LargeCode != (len(got) == 1) {
			t.Errorf("%+v has the panes %q, want %q", c.look, got, c.want)
		}
		drawn(t, slide, Options{Panel: true}).want(t, c.want[:min(len(c.want), 2)]...)
	}
}

func TestComparisonShowsEachFrontier(t *testing.T) {
	plain := versus(atStep(across(8, 8), 9), "dfs")
	slide := withLook(plain, lesson.Look{View: scene.FrontierView})
	stack := i18n.New("dfs.stackOrder").Error()
	drawn(t, slide, Options{}).want(t, stack)
	with, _ := inLesson(t, slide)
	without, _ := inLesson(t, plain)
	if !with.has(stack) || without.has(stack) {
		t.Errorf("the stack is shown with the view: %v, and without it: %v", with.has(stack), without.has(stack))
	}
}

func TestSightWinsOverFit(t *testing.T) {
	slide := slideOf(pathTo(200, 200, at(2, 1)))
	slide.Sight = [2]solver.Square{at(11, 21), at(12, 22)}
	if got := drawn(t, slide, Options{Fit: true}).texts; !slices.Equal(got, []string{"11", "12", "21", "22"}) {
		t.Errorf("the picture is labelled %q", got)
	}
	slide.Sight = [2]solver.Square{at(1, 1), at(200, 200)}
	drawn(t, slide, Options{Fit: true}).want(t, "200")
}

func TestDeadZonesCanBeHidden(t *testing.T) {
	slide := practised(queensOf(4))
	slide.Position = puzzle.Position{Step: 2, Seek: true}
	hidden := withLook(slide, lesson.Look{HideDeadZones: true})
	_, shownHandout := inLesson(t, slide)
	_, hiddenHandout := inLesson(t, hidden)
	shownPicture, _ := written(t, slide, Options{Format: SVG})
	hiddenPicture, _ := written(t, hidden, Options{Format: SVG})
	if len(hiddenHandout) >= len(shownHandout) || hiddenPicture.Len() >= shownPicture.Len() {
		t.Error("as much is drawn without the dead zones as with them")
	}
}

// Each reply that a page has recorded is what a session says after the same clicks.
func TestExerciseRepliesAsASessionDoes(t *testing.T) {
	for _, slide := range []lesson.Slide{practised(queensOf(4)), practised(pathTo(3, 4, at(1, 2)))} {
		r, _ := inLesson(t, slide)
		squares := squaresOf(slide.Problem.Board)
		after := func(clicks ...solver.Square) *practice.Session {
			session := must(practice.Open(t.Context(), slide.Problem, 0))
			for _, click := range clicks {
				session.Click(click)
			}
			return session
		}
		var visit func(p recordedPosition, clicks []solver.Square)
		visit = func(p recordedPosition, clicks []solver.Square) {
			if over := after(clicks...).Over(); over != (p.Replies == nil) {
				t.Fatalf("after %v, the session is over: %v", clicks, over)
			}
			for i, frame := range p.Replies {
				further := append(slices.Clip(clicks), squares[i])
				session := after(further...)
				next, moves := p.Next[i]
				if moves == (session.Slips > 0) || moves == slices.Contains(p.Slips, i) {
					t.Fatalf("after %v, the page moves on: %v", further, moves)
				}
				if moves {
					frame = r.Positions[next].Frame
					visit(r.Positions[next], further)
				}
				if want := (i18n.Locale{Language: i18n.English, Static: true}).Format(session.Scene().Sentence); !session.Over() && r.sentence(frame) != want {
					t.Errorf("after %v, the page says %q, want %q", further, r.sentence(frame), want)
				}
			}
		}
		visit(r.Positions[0], nil)
	}
}

func TestOrdersThatDoNotFitAreNoSlips(t *testing.T) {
	r, _ := inLesson(t, practised(across(5, 5)))
	var excused int
	for _, p := range r.Positions {
		for square, frame := range p.Replies {
			if strings.Contains(r.sentence(frame), "is right too") && !slices.Contains(p.Slips, square) {
				excused++
			}
		}
		if p.Replies != nil && len(p.Next) == 0 {
			t.Fatal("a position has no way on")
		}
	}
	if excused == 0 {
		t.Error("no click is excused")
	}
}

func TestExerciseByHandEndsAtEachSolution(t *testing.T) {
	for solutions, p := range map[int]puzzle.Problem{2: queensOf(4), 4: tour.Puzzle.New().Resized(3, 4).WithSquare(tour.From, at(2, 1))} {
		r, _ := inLesson(t, byHand(p))
		var ends int
		for _, position := range r.Positions {
			if position.Replies == nil {
				ends++
			}
		}
		if ends != solutions {
			t.Errorf("%s has %d ends, want %d", p.Title(), ends, solutions)
		}
	}
}

func TestLargeExerciseCanOnlyBeWatched(t *testing.T) {
	for _, slide := range []lesson.Slide{practised(queensOf(12)), byHand(queensOf(8))} {
		if r, _ := inLesson(t, slide); r.Positions != nil || len(r.Steps) == 0 || !strings.Contains(r.Answer, "can only be watched") {
			t.Errorf("there are %d positions and %d steps, with the words %q", len(r.Positions), len(r.Steps), r.Answer)
		}
	}
}

func TestAScoreGivesTheWorkOfARightAnswer(t *testing.T) {
	result := scene.Result{Printed: "1", Summary: i18n.Verbatim("1"), Work: scene.Work{Amount: 145, Unit: i18n.New("queens.work")}}
	got := strings.Join(scoreMarkup(scene.Scene{Result: &result}, nil, i18n.Locale{Language: i18n.English}), "")
	if !strings.Contains(got, "145 queens placed") {
		t.Errorf("the score is %s", got)
	}
}
