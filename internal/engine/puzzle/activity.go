package puzzle

import (
	"math/rand/v2"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A Decision is a step that is made by clicking its event's square.
type Decision struct {
	// Question tells what to click. It does not give away which kind of step comes next.
	Question i18n.Message
	// Opening, if set, is said instead when practice begins here, and shows the way in.
	Opening i18n.Message
	// Instead, if set, returns a run that stands at the same step but takes another square
	// in it, if that square is just as right. Otherwise it returns nil.
	Instead func(solver.Square) Run
	// Explain tells why another square is wrong, on the board as it was before the step.
	Explain func(solver.Square) Feedback
}

// Feedback is what is said and drawn against a wrong click.
type Feedback struct {
	Sentence i18n.Message
	Lines    []scene.Line
	Marks    []scene.Mark
}

// Exercises tell what a puzzle offers for practice, beside its algorithms' decisions.
type Exercises struct {
	// ByHand is the task, if the puzzle can be solved by editing its problem. Its
	// idle scene then says when it is solved, and marks what is against the rules.
	ByHand i18n.Message
	// Press returns the problem after a click by hand. If it is nil, a click means what it always does.
	Press func(p Problem, at solver.Square) Problem
	// DeadZones is set if scenes show what is attacked, which can then be hidden.
	DeadZones bool
	// Random returns a small, complete problem like p, at random. It may be nil.
	Random func(p Problem, rng *rand.Rand) Problem
}

// An Activity is what the user does with a problem.
type Activity int

// The activities.
const (
	Watch    Activity = iota
	Compare           // with a rival algorithm
	Practise          // make the algorithm's decisions, or solve it by hand
)

// ActivityNames holds each activity's name in files.
var ActivityNames = []string{Watch: "watch", Compare: "compare", Practise: "practise"}
