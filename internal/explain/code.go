package explain

import (
	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/solver/queens"
)

// CodeLines is the length of each search's pseudocode.
const CodeLines = 7

// A Line is a line of pseudocode.
type Line struct {
	Indent  int
	Text    text.Message
	Current bool // it is the one that has just run
}

// Code returns the pseudocode of a scene's search.
func Code(s scene.Scene) [CodeLines]Line {
	if s.Problem.Mode == problem.Queens {
		at := func(kind queens.Kind) bool { return s.Queens.Step.Kind == kind && !s.Problem.Constructed() }
		return [...]Line{
			{0, text.New("code.place"), at(queens.Start)},
			{1, text.New("code.solved"), at(queens.Solved)},
			{1, text.New("code.eachColumn"), false},
			{2, text.New("code.safe"), at(queens.Try)},
			{3, text.New("code.put"), at(queens.Place)},
			{3, text.New("code.recurse"), false},
			{3, text.New("code.takeBack"), at(queens.Erase)},
		}
	}
	k := s.Knight
	start := Line{0, text.New("code.start"), k.Stage == scene.Discover && k.Dequeued == 0}
	loop := Line{0, text.New("code.loop"), k.Stage == scene.End && s.Problem.Mode == problem.Path && k.Path == nil}
	dequeue := Line{1, text.New("code.dequeue"), k.Stage == scene.Dequeue && !atLimit(s)}
	eachMove := Line{1, text.New("code.eachMove"), false}
	discover := Line{2, text.New("code.discover"), k.Stage == scene.Discover && k.Dequeued > 0}
	if s.Problem.Mode == problem.Reach {
		return [...]Line{
			start, loop, dequeue,
			{1, text.New("code.limit"), k.Stage == scene.Dequeue && atLimit(s)},
			eachMove, discover,
			{0, text.New("code.count"), k.Stage == scene.End},
		}
	}
	return [...]Line{
		start, loop, dequeue, eachMove, discover,
		{2, text.New("code.found"), k.Stage == scene.Found},
		{0, text.New("code.walk"), k.Stage >= scene.Hop && k.Path != nil},
	}
}
