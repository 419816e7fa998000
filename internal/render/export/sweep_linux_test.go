package export

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/testutil/browsers"
)

// everyKindOfSlide has a slide for each arrangement of a page, some of them with long texts.
func everyKindOfSlide() lesson.Lesson {
	wordy := atStep(queensOf(8), 30)
	wordy.Title = strings.Repeat("A long title. ", 14)
	wordy.Note = strings.Repeat("A long note. 很长的说明。", 30)
	program := atStep(queensOf(4), 4)
	program.Look = lesson.Look{View: scene.CodeView, Listing: "cpp"}
	charted := versus(atStep(queensOf(6), 30), "fewest-first")
	frontiers := versus(atStep(across(8, 8), 30), "dfs")
	frontiers.Look = lesson.Look{View: scene.FrontierView, HidePanels: true}
	slides := []lesson.Slide{wordy, program, charted, frontiers, practised(pathTo(3, 4, at(1, 2))), byHand(queensOf(2))}
	for i := range slides[1:] {
		slides[i+1].Note = "A note of two or three lines on a phone, as most slides have, with a question at its end. Why?"
	}
	return lesson.Lesson{Title: "Every kind of slide", Slides: slides}
}

func TestEveryScreenInEveryBrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts browsers")
	}
	l := everyKindOfSlide()
	files := map[string][]byte{
		"/":            []byte(`<!DOCTYPE html><meta charset="utf-8"><body><script src="/sweep.js"></script>`),
		"/sweep.js":    must(os.ReadFile("testdata/sweep.js")),
		"/lesson.html": writtenLesson(t, l, Options{Frames: 8}).Bytes(),
	}
	for name, browser := range browsers.All {
		t.Run(name, func(t *testing.T) {
			var report struct {
				Looks  int
				Faults []string
			}
			if err := json.Unmarshal(browser.Visit(t, files), &report); err != nil {
				t.Fatal(err)
			}
			const leastSizes = 30
			if len(report.Faults) > 0 || report.Looks < leastSizes*len(l.Slides) {
				t.Errorf("%d looks found these faults:\n%s", report.Looks, strings.Join(report.Faults, "\n"))
			}
		})
	}
}
