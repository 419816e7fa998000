package store

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
)

// claims holds, for each slide of each built-in lesson, the parts of what it shows that its note relies on.
var claims = map[string][][]string{
	"backtracking": {
		{"piece (3,3)"},
		{},
		{"4×4", "256 boards", "Board 1 is no solution: the queens on (1,1) and (2,1)"},
		{"A queen goes on (1,1)", "row 1", "Placed 1"},
		{"(2,2) is on a diagonal", "node 16 boards"},
		{"A queen goes on (2,3)", "Columns taken: 1 3;", "row − column: -1 0;", "row + column: 2 5;"},
		{"piece (1,1)", "piece (2,3)", "row 3", "col 4", "Taken back 0"},
		{"Row 3 has no safe square left", "row 2", "(2,3) is taken back"},
		{"(2,3) is taken back"},
		{"Placed 16", "there are 2 solutions"},
		{"8×8"},
		{"92 solutions", "12 distinct", "8 of them are different"},
		{"Row 6 has only 1 safe square"},
		{"20×20", "Backtracking has finished, with 199,635 queens placed", "(MRV) has finished, with 145 queens placed"},
	},
	"bfs": {
		{"piece (3,3)", "k = 1, 9 squares"},
		{"node 1,1", "node 2,3", "node 3,2", "k = 2"},
		{"piece (1,1)", "piece (2,2)", "Pushed 0"},
		{"Just popped: 1,1;", "at distance 1: 2,3 3,2;"},
		{"at distance 1: 3,2;", "at distance 2: 1,5 3,1 3,5 4,2 4,4;"},
		{"piece (1,1)", "piece (1,2)"},
		{"needs 4 moves from (1,1) to (2,2)"},
		{"Pushed 8", "Popped 8", "Unreachable"},
		{"12×16", "Pushed 137"},
		{"piece (1,1)", "piece (5,5)", "still searching"},
		{"wrong answer: 14 moves", "right answer: 4 moves"},
		{"k = 3", "wrong answer: 49 squares", "right answer: 73 squares"},
		{"needs 3 moves from (3,3) to (4,5)"},
		{"needs 1 move from (4,5) to (3,3)"},
	},
	"tour": {
		{"piece (3,3)"},
		{"3×4"},
		{"Dead ends 0"},
		{"Moves 7", "no move from (2,4)"},
		{"from (2,4), so the knight goes back to (1,2)"},
		{"5×5", "Moves 5,009", "Dead ends 1,659", "this is a tour"},
		{"shows its number of onward moves"},
		{"(1,5), which has the fewest onward moves: 1"},
		{"Dead ends 0"},
		{"6×6", "Backtracking has finished, with 183,634 moves", "rule has finished, with 35 moves", "Taken back 0"},
		{"piece (1,2)"},
		{"No tour", "(1,2) has the other colour"},
		{"this is a closed tour", "Dead ends 2"},
	},
	"local-search": {
		{"piece (3,3)"},
		{},
		{"Conflicts 5"},
		{"The queen on (1,8) is attacked"},
		{"After 15 moves, no queen is attacked"},
		{"from 9 to 4"},
		{"Moves 3", "Conflicts 2", "stuck"},
		{"Restarts 3", "Conflicts 0"},
		{"d 1", "36.7%", "accepted anyway"},
		{"Worse moves 45", "Conflicts 0"},
		{"up to row 3", "First parent: 5", "Second parent: 7", "Child: 4"},
		{"20×20", "Backtracking has finished, with 199,635 queens placed", "Min-conflicts has finished, with 87 queens placed", "Moves 67"},
		{"3×3", "right answer: No solution", "Min-conflicts has stopped without an answer"},
	},
}

// shown returns what a slide shows, as English lines.
func shown(t *testing.T, slide lesson.Slide) []string {
	p := slide.Problem
	lines := []string{fmt.Sprintf("%d×%d", p.Rows, p.Cols)}
	if !slide.HideAnswer && slide.Activity != puzzle.Practise {
		var answer puzzle.Answer
		if err := p.Puzzle.Answers(p).Summarize(t.Context(), puzzle.WorkOptions{}, func(a puzzle.Answer) { answer = a }); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, english(answer.Headline), english(answer.Subtitle), english(answer.Detail))
	}
	if slide.Activity != puzzle.Compare {
		slide.Position.Seek = slide.Position.Seek || slide.Activity == puzzle.Practise // which never opens at the answer
		run, err := puzzle.OpenAt(t.Context(), slide.Snapshot, puzzle.WorkOptions{})
		if err != nil {
			t.Fatal(err)
		}
		return append(lines, inScene(t, run.Scene(), slide.View)...)
	}
	race, err := puzzle.NewRace(t.Context(), p, slide.Rival)
	if err != nil {
		t.Fatal(err)
	}
	step := cmp.Or(slide.Position.Step, math.MaxInt64)
	if err := puzzle.Seek(t.Context(), race, step); err != nil || race.Step() < slide.Position.Step {
		t.Fatalf("the race ends at step %d (%v)", race.Step(), err)
	}
	for _, run := range race.Runs() {
		lines = append(lines, inScene(t, run.Scene(), slide.View)...)
	}
	return append(lines, english(race.Verdict()))
}

func english(m i18n.Message) string { return m.In(i18n.English) }

func inScene(t *testing.T, s scene.Scene, view string) []string {
	lines := []string{english(s.Sentence)}
	for _, piece := range s.Pieces {
		lines = append(lines, "piece ("+english(i18n.SquareName(piece.Square))+")")
	}
	for _, value := range s.Values {
		lines = append(lines, value.Name+" "+english(value.Text))
	}
	for _, counter := range s.Counters {
		lines = append(lines, english(counter.Title)+" "+i18n.Grouped(counter.Value))
	}
	if view == "" || view == scene.CodeView {
		return lines
	}
	i := slices.IndexFunc(s.Views, func(v scene.View) bool { return v.Name == view })
	if i < 0 {
		t.Fatalf("there is no view %q", view)
	}
	return append(lines, inPanel(s.Views[i].Panel())...)
}

// inPanel leaves out the entries of a list that are neither set nor shaded.
func inPanel(panel scene.Panel) []string {
	lines := []string{english(panel.Hint)}
	for _, list := range panel.Lists {
		line := english(list.Title) + ":"
		for _, entry := range list.Entries {
			if entry.Set || entry.Cell.Fill != scene.Unshaded {
				line += " " + english(entry.Label)
			}
		}
		lines = append(lines, line+";")
	}
	for _, board := range panel.Boards {
		lines = append(lines, english(board.Sentence))
	}
	if panel.Tree != nil {
		for _, node := range panel.Tree.Nodes {
			lines = append(lines, "node "+english(node.Label))
		}
	}
	return lines
}

// figure matches a square, or a number with all its digits.
var figure = regexp.MustCompile(`\d+(?:[,.]\d+)*`)

func TestBuiltInSlidesShowWhatTheirNotesClaim(t *testing.T) {
	for i, name := range BuiltInNames() {
		slides := BuiltInLessons(i18n.English)[i].Slides
		if len(slides) != len(claims[name]) {
			t.Fatalf("%s has %d slides", name, len(slides))
		}
		for j, slide := range slides {
			text := strings.Join(shown(t, slide), "\n") + "\n"
			for _, claim := range claims[name][j] {
				whole := regexp.MustCompile(`(^|[^\d,])` + regexp.QuoteMeta(claim) + `,?[^\d,]`) // no part of a longer number
				if !whole.MatchString(text) {
					t.Errorf("%s, slide %d, does not show %q, but %q", name, j+1, claim, text)
				}
			}
		}
	}
}

func TestEachFigureInABuiltInNoteIsAClaimThatIsTested(t *testing.T) {
	for _, lang := range i18n.Languages {
		for i, l := range BuiltInLessons(lang) {
			name := BuiltInNames()[i]
			for j, slide := range l.Slides {
				tested := strings.Join(claims[name][j], " ")
				known := figure.FindAllString(tested, -1)
				for _, quoted := range figure.FindAllString(slide.Title+" "+slide.Note, -1) {
					if !slices.Contains(known, quoted) {
						t.Errorf("%s, slide %d, in %s: nothing shows %s", name, j+1, lang, quoted)
					}
				}
			}
		}
	}
}

func TestOnlyAnUneditedBuiltInLessonIsTranslated(t *testing.T) {
	english, chinese := BuiltInLessons(i18n.English)[1], BuiltInLessons(i18n.Chinese)[1]
	edited := english.Moved(0, 1)
	if english.Equal(chinese) || !Translated(english, i18n.Chinese).Equal(chinese) || !Translated(edited, i18n.Chinese).Equal(edited) {
		t.Errorf("got %q and %q", Translated(english, i18n.Chinese).Title, Translated(edited, i18n.Chinese).Title)
	}
}
