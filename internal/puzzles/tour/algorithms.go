package tour

import (
	_ "embed"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/searchtree"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

var (
	//go:embed listings/warnsdorff.cpp.txt
	warnsdorffCPP string
	//go:embed listings/warnsdorff.py.txt
	warnsdorffPython string
	//go:embed listings/backtracking.cpp.txt
	backtrackingCPP string
	//go:embed listings/backtracking.py.txt
	backtrackingPython string
)

// An algorithm is a backtracking search, with what is said about it.
type algorithm struct {
	search   func(*search) bool
	order    func(*walk) []solver.Square // in which the search tries the knight's next squares
	question i18n.Message                // what practice asks

	// These are given the walk before a move. explain tells why a square is tried first, and
	// whyLater tells why another square comes after the one that is tried.
	explain  func(w *walk, tried solver.Square) i18n.Message
	whyLater func(w *walk, tried, other solver.Square) i18n.Message
}

var (
	warnsdorffAlgorithm = &algorithm{
		search: warnsdorff, order: fewestOnwardFirst, question: i18n.New("tour.warnsdorff.question"),
		explain: explainWarnsdorff, whyLater: whyLaterForWarnsdorff,
	}
	backtrackingAlgorithm = &algorithm{
		search: backtracking, order: rowFirst, question: i18n.New("tour.backtracking.question"),
		explain: explainBacktracking, whyLater: whyLaterForBacktracking,
	}
)

// algorithms joins each search to its name and its code. The steps of an algorithm that has
// been released must not change, since files name them by number.
var algorithms = []puzzle.Algorithm{
	{
		Name:  "warnsdorff",
		Title: i18n.New("tour.warnsdorff.title"),
		Listings: append([]puzzle.Listing{puzzle.Pseudocode(i18n.New("tour.warnsdorff.code"))},
			puzzle.Programs(warnsdorffCPP, warnsdorffPython)...),
		Practisable: true,
		Open:        warnsdorffAlgorithm.open,
	},
	{
		Name:  "backtracking",
		Title: i18n.New("backtracking.title"),
		Listings: append([]puzzle.Listing{puzzle.Pseudocode(i18n.New("tour.backtracking.code"))},
			puzzle.Programs(backtrackingCPP, backtrackingPython)...),
		Practisable: true,
		Open:        backtrackingAlgorithm.open,
	},
}

// An event is what a search does in one step.
type event uint8

const (
	startEvent event = iota
	moveEvent
	stuckEvent // the knight is at a dead end
	backEvent  // a move is taken back
	solvedEvent
	doneEvent // everything has been tried
)

// String returns the event's name in a trace, which is also its tag in the listings.
func (e event) String() string {
	return [...]string{
		startEvent: "start", moveEvent: "move", stuckEvent: "stuck", backEvent: "back", solvedEvent: "solved", doneEvent: "done",
	}[e]
}

// Effect implements searchtree.Event.
func (e event) Effect() searchtree.Effect {
	switch e {
	case moveEvent:
		return searchtree.Places
	case backEvent:
		return searchtree.Erases
	case stuckEvent:
		return searchtree.EndsBranch
	case solvedEvent:
		return searchtree.Solves
	}
	return searchtree.NoEffect
}

// outcome tells where the event leaves a search, which ends at its first tour.
func (e event) outcome() puzzle.Outcome {
	if e == solvedEvent || e == doneEvent {
		return puzzle.Finished
	}
	return puzzle.Running
}
