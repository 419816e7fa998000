package scene

import (
	"math"
	"math/big"

	"chessdemo/solver"
)

// A Stage tells what a knight's search has just done.
type Stage int

// The stages, in the order in which they first occur.
const (
	Ready Stage = iota
	Discover
	Dequeue
	Found
	Hop
	End
)

// Knight is the state of a breadth-first search, and of the hops that follow it.
type Knight struct {
	Wave  *Wave // nil while there is no search
	Stage Stage
	// The first Discovered squares of the wave have a distance, and the first
	// Dequeued of those have left the queue.
	Discovered, Dequeued int

	Path   []solver.Square // the chosen shortest path; nil if there is none
	Number *big.Int        // of Path
	Hops   int             // how many moves of Path have been made
}

// Never is the rank of a square that a wave does not discover.
const Never = math.MaxInt32

// A Wave is the record of a whole breadth-first search. Any of its steps is
// just a prefix of the order of discovery, so all its scenes share it.
type Wave struct {
	Cols     int
	Order    []int32 // the squares as discovered, by Index
	Rank     []int32 // for each square: its place in Order, or Never
	Distance []int32 // for each square that has a rank

	Paths *big.Int // for a path: the number of shortest ones
	Curve []int    // for a reach: its size for each k, until it stops growing
}

// Index numbers the squares from 0, row by row.
func (w *Wave) Index(s solver.Square) int { return (s.Row-1)*w.Cols + s.Col - 1 }

// At returns the square with the given rank, and its distance.
func (w *Wave) At(rank int) (square solver.Square, distance int) {
	i := int(w.Order[rank])
	return solver.Square{Row: i/w.Cols + 1, Col: i%w.Cols + 1}, int(w.Distance[i])
}

// Depth returns the largest distance in the wave.
func (w *Wave) Depth() int {
	_, distance := w.At(len(w.Order) - 1)
	return distance
}

// Distance returns what the search knows so far of a square's distance.
func (k Knight) Distance(s solver.Square) (distance int, known bool) {
	if k.Wave == nil || s == (solver.Square{}) || int(k.Wave.Rank[k.Wave.Index(s)]) >= k.Discovered {
		return 0, false
	}
	return int(k.Wave.Distance[k.Wave.Index(s)]), true
}

// Searching reports whether the queue is in use.
func (k Knight) Searching() bool { return Discover <= k.Stage && k.Stage <= Found }

// Queued reports whether a square is waiting in the queue.
func (k Knight) Queued(s solver.Square) bool {
	_, known := k.Distance(s)
	return known && k.Searching() && int(k.Wave.Rank[k.Wave.Index(s)]) >= k.Dequeued
}
