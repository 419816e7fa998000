package timeline

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"chessdemo/internal/plain"
	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/solver"
	"chessdemo/solver/knight"
	"chessdemo/solver/queens"
)

func queensOf(n int) problem.Problem { return problem.Default(problem.Queens).Resized(n, n) }

func open(t rapid.TB, p problem.Problem) Run {
	run, err := NewSource(p).Open(context.Background(), problem.Place{})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func seek(t rapid.TB, run Run, step int64) {
	if err := Seek(context.Background(), run, step); err != nil {
		t.Fatal(err)
	}
}

func drawProblem(t *rapid.T) problem.Problem {
	n := rapid.IntRange(1, 7).Draw(t, "n")
	p := problem.Problem{Mode: problem.Mode(rapid.IntRange(0, 2).Draw(t, "mode")), Board: problem.SquareBoard(n)}
	if p.Mode == problem.Queens {
		p.Pinned = rapid.SliceOfN(plain.Square(n, n), 0, 1).Draw(t, "pins")
	} else {
		p.From, p.To = plain.Square(n, n).Draw(t, "from"), plain.Square(n, n).Draw(t, "to")
		p.Moves, p.Piece = rapid.IntRange(0, 5).Draw(t, "k"), knight.Piece(rapid.IntRange(0, 1).Draw(t, "piece"))
	}
	p.Blocked = plain.Blocks(t, n, n, append(p.Pinned, p.From, p.To)...)
	return p
}

// played returns the scene of each step, by playing them all.
func played(run Run) []scene.Scene {
	run.GoTo(0)
	scenes := []scene.Scene{run.Scene()}
	for !AtEnd(run) {
		run.Advance(1)
		scenes = append(scenes, run.Scene())
	}
	return scenes
}

func TestAnyWayToAStepGivesWhatPlayingGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		p.Unique = p.Mode == problem.Queens && p.Plain() && rapid.Bool().Draw(t, "unique")
		scenes, run := played(open(t, p)), open(t, p)
		for range 20 {
			before, by := run.Step(), rapid.Int64Range(-3, int64(len(scenes))+3).Draw(t, "steps")
			switch rapid.IntRange(0, 3).Draw(t, "way") {
			case 0:
				if seek(t, run, by); run.Step() != min(max(by, 0), int64(len(scenes)-1)) {
					t.Fatalf("seeking %d went to %d", by, run.Step())
				}
			case 1:
				seek(t, run, before-1)
			case 2:
				run.Advance(max(by, 0))
			case 3:
				if run.Stride(by%2 == 0); run.Step() == before && before != 0 && !AtEnd(run) {
					t.Fatal("a stride went nowhere")
				}
			}
			if !reflect.DeepEqual(run.Scene(), scenes[run.Step()]) {
				t.Fatalf("step %d is %+v, want %+v", run.Step(), run.Scene(), scenes[run.Step()])
			}
		}
	})
}

func TestScenesAgreeWithPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		scenes := played(open(t, p))
		if p.Mode == problem.Queens {
			solutions := plain.Queens(p.Rows, p.Pinned, p.Blocked)
			for _, s := range scenes {
				beyond := slices.IndexFunc(append(solutions, []int{p.Rows + 1}), func(cols []int) bool { return slices.Compare(cols, s.Queens.Frontier) > 0 })
				if int64(beyond) != s.Queens.Number {
					t.Fatalf("%d solutions lie within %+v", beyond, s.Queens)
				}
			}
			return
		}
		end := scenes[len(scenes)-1].Knight
		for square, want := range plain.Distances(p.Board, p.Piece == knight.Horse, p.From) {
			got, known := end.Distance(square)
			needed := (p.Mode == problem.Path && square == p.To) || (p.Mode == problem.Reach && want <= p.Moves)
			if (known && got != want) || (needed && !known) || (p.Mode == problem.Reach && known != needed) {
				t.Fatalf("%v has distance %d (%t), want %d", square, got, known, want)
			}
		}
	})
}

func TestLongRunKeepsFewCheckpoints(t *testing.T) {
	run := open(t, queensOf(30)).(*queensRun)
	seek(t, run, 777_777)
	want := run.Scene()
	seek(t, run, 3_000_000)
	if seek(t, run, 777_777); len(run.checkpoints) >= maxCheckpoints || !reflect.DeepEqual(run.Scene(), want) {
		t.Errorf("with %d checkpoints, got %+v, want %+v", len(run.checkpoints), run.Scene(), want)
	}
}

func TestProfileShowsOnlyWhatHasBeenSearched(t *testing.T) {
	run := open(t, queensOf(30))
	if profile := run.Profile(); profile != nil {
		t.Errorf("before the first step, the profile is %v", profile)
	}
	seek(t, run, 10)
	if profile := run.Profile(); profile[0] != 0 || slices.Max(profile) != float32(run.Scene().Queens.Tally.Placed)/30 {
		t.Errorf("after ten steps, the profile is %v", profile)
	}
}

// playing runs a test on a player, with a clock that jumps instead of sleeping.
// after lets some time pass, and returns the latest frame and how many have come.
func playing(t *testing.T, p problem.Problem, speed Speed, test func(t *testing.T, player *Player, after func(time.Duration) (Frame, int))) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		var frames []Frame
		player := NewPlayer(speed)
		go player.Play(t.Context(), open(t, p), func(f Frame) {
			mu.Lock()
			defer mu.Unlock()
			frames = append(frames, f)
		})
		test(t, player, func(d time.Duration) (Frame, int) {
			time.Sleep(d)
			synctest.Wait()
			mu.Lock()
			defer mu.Unlock()
			return frames[len(frames)-1], len(frames)
		})
	})
}

func TestPlayerKeepsItsPaceAndPausesAtSolutions(t *testing.T) {
	playing(t, queensOf(8), Slowest, func(t *testing.T, player *Player, after func(time.Duration) (Frame, int)) {
		player.Resume()
		if f, _ := after(4100 * time.Millisecond); f.Step != 5 || !f.Playing || f.Scene.Motion == 0 {
			t.Errorf("after four seconds: step %d, playing %t, motion %v", f.Step, f.Playing, f.Scene.Motion)
		}
		player.SetSpeed(Fastest - 1)
		f, frames := after(time.Second)
		if f.Step != 876+113+105+1 || f.Playing || f.Scene.Queens.Number != 1 {
			t.Errorf("it stopped at step %d", f.Step)
		}
		if _, later := after(time.Hour); later != frames {
			t.Errorf("%d frames came while it was paused", later-frames)
		}
		player.Skip()
		player.Step(false)
		player.Step(true)
		if f, _ := after(time.Second); f.Scene.Queens.Step.Kind != queens.Solved || f.Scene.Queens.Number != 2 {
			t.Errorf("it skipped to %+v", f.Scene.Queens)
		}
	})
}

func TestHopsCanBeSeenAfterAFastWave(t *testing.T) {
	p := problem.Default(problem.Path).Resized(60, 60)
	p.From, p.To = solver.Square{Row: 1, Col: 1}, solver.Square{Row: 60, Col: 60}
	playing(t, p, Fastest-1, func(t *testing.T, player *Player, after func(time.Duration) (Frame, int)) {
		player.Resume()
		if f, _ := after(time.Second); f.Scene.Knight.Stage != scene.Hop {
			t.Errorf("after a second, the stage is %v", f.Scene.Knight.Stage)
		}
		if f, _ := after(hopSeconds * time.Second); f.Scene.Knight.Stage != scene.End || f.Playing {
			t.Errorf("in the end, the stage is %v", f.Scene.Knight.Stage)
		}
	})
}

// BenchmarkSeek jumps about in a run of ten million steps, and sets that against
// playing the run once.
func BenchmarkSeek(b *testing.B) {
	const steps = 10_000_000
	run, random, start := open(b, queensOf(30)), rand.New(rand.NewPCG(1, 2)), time.Now()
	seek(b, run, steps)
	whole, worst := time.Since(start), time.Duration(0)
	for b.Loop() {
		start := time.Now()
		seek(b, run, random.Int64N(steps))
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(whole.Seconds()*1000, "replay-ms")
}
