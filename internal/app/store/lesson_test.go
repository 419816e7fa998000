package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/testutil/puzzletest"
	"chessdemo/solver"
)

var sampleLesson = lesson.Lesson{Title: "Week 3: 搜索", Slides: []lesson.Slide{
	{
		Title: "A dead end", Note: "Row 3 has no safe square.\nWhat now?", Look: lesson.Look{View: "tree"},
		Snapshot: puzzle.Snapshot{Problem: puzzletest.Problem("queens size=4"), Position: puzzle.Position{Step: 11, Seek: true}},
	},
	{Title: "By hand", Snapshot: puzzle.Snapshot{Problem: puzzletest.Problem("queens size=6 pin=1,2")}, Activity: puzzle.Practise, ByHand: true},
	{
		Title: "A* against DFS", Activity: puzzle.Compare, Rival: 3, Look: lesson.Look{Chess: true},
		Snapshot: puzzle.Snapshot{Problem: puzzletest.Problem("path from=a1 to=h8 algorithm=astar")},
	},
}}

func lessonRoundTrip(t rapid.TB, want lesson.Lesson) string {
	var written strings.Builder
	if err := WriteLesson(&written, want); err != nil {
		t.Fatal(err)
	}
	content, err := input.Decode([]byte(written.String()))
	if err != nil {
		t.Fatal(err)
	}
	got, err := parseFile(content)
	if err != nil || !got.Lesson.Equal(want) {
		t.Fatalf("%s came back as %+v, %v", content, got.Lesson, err)
	}
	return content
}

func TestTheSampleLessonOpensAndIsWrittenAsItIs(t *testing.T) {
	got, err := ReadFile(t.Context(), "testdata/v1-lesson.json")
	if err != nil || got.Snapshot != nil || !got.Lesson.Equal(sampleLesson) {
		t.Errorf("got %+v, %v", got.Lesson, err)
	}
	if written := lessonRoundTrip(t, sampleLesson); written != sample(t, "v1-lesson.json") {
		t.Errorf("it is written as %s", written)
	}
}

func TestALessonWithANewLookHasVersion3(t *testing.T) {
	want := lesson.Lesson{Title: "Looks", Slides: slices.Clone(sampleLesson.Slides)}
	want.Slides[0].Look = lesson.Look{View: "code", Listing: "cpp", HideAnswer: true, Sight: [2]solver.Square{{Row: 1, Col: 2}, {Row: 3, Col: 4}}}
	want.Slides[1].Look = lesson.Look{HidePanels: true, HideDeadZones: true}
	want.Slides[2].View = "waiting"
	if written := lessonRoundTrip(t, want); written != sample(t, "v3-lesson.json") {
		t.Errorf("it is written as %s", written)
	}
}

func TestWhateverLessonIsSavedOpens(t *testing.T) {
	for _, lang := range i18n.Languages {
		for _, l := range BuiltInLessons(lang) {
			lessonRoundTrip(t, l)
		}
	}
	awkward := rapid.SampledFrom([]string{"</script><b>&", "false", "null", `""`, "a\u3000b\u00a0c\u0085\u2028\ufffd\x00\r\n\x1a", " "})
	words := rapid.OneOf(awkward, rapid.StringN(0, 20, -1))
	rapid.Check(t, func(t *rapid.T) {
		l := lesson.Lesson{Title: words.Draw(t, "title")}
		for range rapid.IntRange(1, 3).Draw(t, "slides") {
			s := lesson.Slide{Title: words.Draw(t, "title"), Note: words.Draw(t, "note"), Snapshot: drawSaved(t)}
			s.View = rapid.SampledFrom([]string{"", "code", "waiting"}).Draw(t, "view")
			s.Listing = rapid.SampledFrom(puzzle.ListingNames).Draw(t, "listing")
			for _, each := range switches(&s.Look) {
				*each.on = rapid.Bool().Draw(t, each.key)
			}
			s.Activity = puzzle.Activity(rapid.IntRange(0, len(puzzle.ActivityNames)-1).Draw(t, "activity"))
			if s.Activity == puzzle.Compare {
				s.Rival = (s.Problem.AlgorithmIndex + 1) % len(s.Problem.Puzzle.Algorithms)
			}
			l.Slides = append(l.Slides, s)
		}
		lessonRoundTrip(t, l)
	})
}

func TestDamagedLessonsNameTheCause(t *testing.T) {
	good := sample(t, "v1-lesson.json")
	changed := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	slides := func(n int) string {
		list := strings.Repeat(`,{"mode": "queens", "size": 4}`, n)
		return `{"format": "chessdemo-lesson", "version": 1, "slides": [` + strings.TrimPrefix(list, ",") + `]}`
	}
	for content, want := range map[string]string{
		good[:200]:                                   "cut short",
		changed(`"version": 1`, `"version": 4`):      "has version 4",
		changed(`"view": "tree"`, `"sight": "1,1"`):  "slide 1: sight: expected two opposite corners",
		changed(`"view": "tree"`, `"code": "java"`):  "slide 1: code: expected one of pseudocode, cpp, python",
		changed(`"slides"`, `"pages"`):               `the key "pages" is unknown`,
		changed(`"note"`, `"notes"`):                 `slide 1: the key "notes" is unknown`,
		changed(`"1,2"`, `"1,7"`):                    "slide 2: pin: expected a column from 1 to 6",
		changed(`"practise"`, `"quiz"`):              "slide 2: activity: expected one of watch, compare, practise",
		changed(`"practise"`, `"watch"`):             `slide 2: byHand: does not apply to the activity "watch"`,
		changed(`"compare"`, `"watch"`):              `slide 3: rival: does not apply`,
		changed(`"dfs"`, `"astar"`):                  "slide 3: rival: an algorithm cannot be compared with itself",
		changed(`"rival": "dfs",`, ``):               "slide 3: rival: expected one of",
		changed(`View": true`, `View": "yes"`):       "slide 3: chessView: expected one of",
		changed("By hand", strings.Repeat("长", 201)): "slide 2: a title has at most 200 characters",
		slides(0):   "the lesson has no slides",
		slides(501): "at most 500 slides",
	} {
		if _, err := parseFile(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func saveDraft(t *testing.T, d *Draft, title string) {
	if err := d.Save(t.Context(), lesson.Lesson{Title: title, Slides: sampleLesson.Slides}); err != nil {
		t.Fatal(err)
	}
}

func TestTwoWindowsOnOneDraftKeepBothVersions(t *testing.T) {
	p, _, _ := LoadPreferences(t.TempDir())
	saveDraft(t, p.Draft(lesson.Lesson{}, ""), "first")
	shared := recentLessons(t, p)[0]
	one, other := p.Draft(shared.Lesson, shared.Path), p.Draft(shared.Lesson, shared.Path)
	for _, round := range []string{"1", "2"} {
		saveDraft(t, one, "one"+round)
		saveDraft(t, other, "other"+round)
	}
	titles := map[string]bool{}
	for _, recent := range recentLessons(t, p) {
		titles[recent.Lesson.Title] = true
	}
	if len(titles) != 2 || !titles["one2"] || !titles["other2"] {
		t.Errorf("the drafts are %v", titles)
	}
}

func TestADraftNeverTouchesTheUsersFile(t *testing.T) {
	p, _, _ := LoadPreferences(t.TempDir())
	path, content := filepath.Join(t.TempDir(), "week3.json"), sample(t, "v1-lesson.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	d := p.Draft(sampleLesson, path)
	saveDraft(t, d, "edited")
	drafts := len(recentLessons(t, p))
	err := d.Save(t.Context(), lesson.Lesson{})
	kept, _ := os.ReadFile(path)
	if left := recentLessons(t, p); err != nil || string(kept) != content || drafts != 1 || len(left) != 0 {
		t.Errorf("got %v, with %d drafts and then %d, and the file holds %s", err, drafts, len(left), kept)
	}
}

func recentLessons(t *testing.T, p *Preferences) []Recent {
	recent, _ := p.RecentLessons(t.Context())
	return recent
}
