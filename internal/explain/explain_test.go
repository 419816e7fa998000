package explain

import (
	"slices"
	"strings"
	"testing"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/internal/timeline"
	"chessdemo/solver"
)

func open(t *testing.T, p problem.Problem) timeline.Run {
	run, err := timeline.NewSource(p).Open(t.Context(), problem.Place{})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestEveryStepHasASentenceAndALine(t *testing.T) {
	varied := problem.Default(problem.Queens).Resized(5, 5)
	varied.Pinned, varied.Blocked = []solver.Square{{Row: 3, Col: 3}}, []solver.Square{{Row: 1, Col: 4}}
	problems := []problem.Problem{varied, problem.Default(problem.Reach), {Board: problem.SquareBoard(5), Unique: true}}
	for _, example := range problem.Examples() {
		problems = append(problems, example.Problem)
	}
	for _, p := range problems {
		run := open(t, p)
		last, _ := run.Extent()
		for step := range last + 1 {
			run.GoTo(step)
			s := run.Scene()
			for _, lang := range text.Languages {
				said := Sentence(s, solver.Square.String).In(lang) + Square(s, solver.Square{Row: 2, Col: 2}, solver.Square.String).In(lang)
				if len(said) < 20 || strings.Contains(said, "<no value>") {
					t.Fatalf("%+v, step %d: %q", p, step, said)
				}
			}
			code := Code(s)
			if current := slices.DeleteFunc(code[:], func(l Line) bool { return !l.Current }); len(current) != 1 && step != 0 && step != last {
				t.Fatalf("%+v, step %d: %d lines are current", p, step, len(current))
			}
		}
	}
}

func setLabels(strip scene.Strip) string {
	var labels []string
	for _, e := range strip.Entries {
		if e.Set {
			labels = append(labels, e.Label)
		}
	}
	return strings.Join(labels, " ")
}

func TestLiveData(t *testing.T) {
	run := open(t, problem.Default(problem.Queens))
	run.GoTo(10) // queens on 1,1 and 2,3
	arrays := Arrays(run.Scene(), solver.Square.String)
	for i, want := range []string{"1 3", "1 3", "2 5", "-1 0"} {
		if got := setLabels(arrays[i].Strip); got != want {
			t.Errorf("%v: got %q, want %q", arrays[i].Title, got, want)
		}
	}
	if got := problem.FormatSquares(arrays[2].Entries[2].Squares); got != "1,3 2,2 3,1" {
		t.Errorf("row + column = 4 lights up %s", got)
	}

	run = open(t, problem.Examples()[1].Problem)
	run.GoTo(4) // the corner has been expanded
	if got := setLabels(Arrays(run.Scene(), solver.Square.String)[0].Strip); got != "2,3: 1 3,2: 1" {
		t.Errorf("the queue is %q", got)
	}
}
