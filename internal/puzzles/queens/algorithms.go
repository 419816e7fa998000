package queens

import (
	_ "embed"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/searchtree"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
	"chessdemo/solver/queens"
)

var (
	//go:embed listings/backtracking.cpp.txt
	backtrackingCPP string
	//go:embed listings/backtracking.py.txt
	backtrackingPython string
)

// The groups in the list of algorithms.
var (
	systematicGroup = i18n.New("local.systematicGroup")
	localGroup      = i18n.New("local.localGroup")
)

// algorithms joins each plain search to its name, its code and its sentences. The steps of
// an algorithm that has been released must not change, since files name them by number.
var algorithms = []puzzle.Algorithm{
	{
		Name:  "backtracking",
		Title: i18n.New("backtracking.title"),
		Group: systematicGroup,
		Listings: append([]puzzle.Listing{puzzle.Pseudocode(i18n.New("backtracking.code"))},
			puzzle.Programs(backtrackingCPP, backtrackingPython)...),
		Practisable: true,
		Enumerates:  true,
		Open:        openFastBacktracking,
	},
	{
		Name:        "fewest-first",
		Title:       i18n.New("fewest.title"),
		Group:       systematicGroup,
		Listings:    []puzzle.Listing{puzzle.Pseudocode(i18n.New("fewest.code"))},
		Practisable: true,
		Open: recursive{
			search: fewestFirst, explain: explainFewestFirst,
			countsDeadEnds: true, arraysHint: i18n.New("fewest.arraysHint"), practice: &tightestRowRule,
		}.open,
	},
	{
		Name:     "min-conflicts",
		Title:    i18n.New("conflicts.title"),
		Group:    localGroup,
		Listings: []puzzle.Listing{puzzle.Pseudocode(i18n.New("conflicts.code"))},
		Settings: []*puzzle.Param{puzzle.Seed},
		Open:     local{search: minConflicts, explain: explainMinConflicts, show: showMinConflicts}.open,
	},
	{
		Name:     "brute-force",
		Title:    i18n.New("brute.title"),
		Group:    systematicGroup,
		Listings: []puzzle.Listing{puzzle.Pseudocode(i18n.New("brute.code"))},
		MaxSide:  maxBruteForce,
		Open:     openBruteForce,
	},
	{
		Name:     "hill-climbing",
		Title:    i18n.New("hill.title"),
		Group:    localGroup,
		Listings: []puzzle.Listing{puzzle.Pseudocode(i18n.New("hill.code"))},
		Settings: []*puzzle.Param{puzzle.Seed, sidewaysSetting, restartsSetting},
		MaxSide:  queens.MaxSearch,
		Open:     local{search: hillClimbing, explain: explainHillClimbing, show: showHillClimbing}.open,
	},
	{
		Name:     "annealing",
		Title:    i18n.New("annealing.title"),
		Group:    localGroup,
		Listings: []puzzle.Listing{puzzle.Pseudocode(i18n.New("annealing.code"))},
		Settings: []*puzzle.Param{puzzle.Seed, temperatureSetting, coolingSetting},
		MaxSide:  queens.MaxSearch,
		Open:     local{search: annealing, explain: explainAnnealing, show: showAnnealing}.open,
	},
	{
		Name:     "genetic",
		Title:    i18n.New("genetic.title"),
		Group:    localGroup,
		Listings: []puzzle.Listing{puzzle.Pseudocode(i18n.New("genetic.code"))},
		Settings: []*puzzle.Param{puzzle.Seed, populationSetting, mutationSetting},
		MaxSide:  queens.MaxSearch,
		Open:     local{search: genetic, explain: explainGenetic, show: showGenetic}.open,
	},
}

// An event is what a search does in one step.
type event uint8

const (
	startEvent  event = iota
	tryEvent          // a square is tested
	chooseEvent       // a row is chosen to be filled next
	stuckEvent        // a row has no safe square, or no move helps
	placeEvent
	eraseEvent
	scatterEvent // a queen goes in each row
	pickEvent    // a queen is chosen to be moved
	moveEvent
	testEvent    // a whole board is tested, and fails
	weighEvent   // the best moves are found
	proposeEvent // a random move is considered
	worsenEvent  // it is taken, though it adds attacking pairs
	refuseEvent
	selectEvent // two parents and a cut are chosen
	crossEvent
	mutateEvent
	generationEvent // the children take the place of their parents
	solvedEvent
	giveUpEvent
	doneEvent // everything has been tried
)

// String returns the event's name in a trace. It is also the event's tag in the listing of
// any algorithm but the default, which has tags of its own.
func (e event) String() string {
	return [...]string{
		startEvent: "start", tryEvent: "try", chooseEvent: "choose", stuckEvent: "stuck", placeEvent: "place", eraseEvent: "erase",
		scatterEvent: "scatter", pickEvent: "pick", moveEvent: "move", solvedEvent: "solved", giveUpEvent: "give-up", doneEvent: "done",
		testEvent: "test", weighEvent: "weigh", proposeEvent: "propose", worsenEvent: "worsen", refuseEvent: "refuse",
		selectEvent: "select", crossEvent: "cross", mutateEvent: "mutate", generationEvent: "generation",
	}[e]
}

// Effect implements searchtree.Event.
func (e event) Effect() searchtree.Effect {
	switch e {
	case placeEvent:
		return searchtree.Places
	case eraseEvent:
		return searchtree.Erases
	case stuckEvent:
		return searchtree.EndsBranch
	case solvedEvent:
		return searchtree.Solves
	}
	return searchtree.NoEffect
}

// outcome tells where the event leaves a search that goes on after a solution.
func (e event) outcome() puzzle.Outcome {
	switch e {
	case solvedEvent:
		return puzzle.AtResult
	case doneEvent:
		return puzzle.Finished
	}
	return puzzle.Running
}

// none stands for no square.
var none solver.Square
