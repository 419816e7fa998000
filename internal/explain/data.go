package explain

import (
	"strconv"
	"strings"

	"chessdemo/internal/problem"
	"chessdemo/internal/scene"
	"chessdemo/internal/text"
	"chessdemo/solver"
)

// MaxArrays is the most arrays that a search has.
const MaxArrays = 4

// An Array is part of a search's live data.
type Array struct {
	Title text.Message
	scene.Strip
}

// Arrays returns the queens and the three dead zones, or a knight's queue.
func Arrays(s scene.Scene, name Namer) []Array {
	switch {
	case s.Problem.Constructed():
		return nil
	case s.Problem.Mode != problem.Queens:
		return []Array{queue(s, name)}
	}
	n := s.Problem.Rows
	rows := make([]scene.Entry, n)
	for i, col := range s.Queens.Columns {
		if col != 0 {
			rows[i] = scene.Entry{Label: strconv.Itoa(col), Set: true, Squares: []solver.Square{{Row: i + 1, Col: col}}}
		} else {
			rows[i].Squares = squaresOn(n, scene.Row, i+1)
		}
	}
	return []Array{
		{text.New("data.queens"), wrap(rows)},
		{text.New("data.columns"), deadZone(s, scene.Column, 1, n)},
		{text.New("data.sums"), deadZone(s, scene.Sum, 2, 2*n)},
		{text.New("data.differences"), deadZone(s, scene.Difference, 1-n, n-1)},
	}
}

func wrap(entries []scene.Entry) scene.Strip {
	const most = 16
	rows := (len(entries) + most - 1) / most
	return scene.Strip{Rows: rows, Columns: max((len(entries)+rows-1)/rows, 8), Entries: entries}
}

// deadZone returns a flag for each line of one kind, set if a queen stands on it.
func deadZone(s scene.Scene, line scene.Line, first, last int) scene.Strip {
	entries := make([]scene.Entry, last-first+1)
	for i := range entries {
		entries[i] = scene.Entry{Label: strconv.Itoa(first + i), Squares: squaresOn(s.Problem.Rows, line, first+i)}
	}
	for _, queen := range s.Standing() {
		entries[line.Of(queen)-first].Set = true
	}
	return wrap(entries)
}

func squaresOn(n int, line scene.Line, number int) (squares []solver.Square) {
	for i := 1; i <= n; i++ {
		s := [...]solver.Square{
			scene.Column: {Row: i, Col: number}, scene.Sum: {Row: i, Col: number - i},
			scene.Difference: {Row: i, Col: i - number}, scene.Row: {Row: number, Col: i},
		}[line]
		if problem.SquareBoard(n).Contains(s) {
			squares = append(squares, s)
		}
	}
	return squares
}

// queue returns the front of the queue. The entries of its nearer layer are set.
func queue(s scene.Scene, name Namer) Array {
	k := s.Knight
	strip := scene.Strip{Rows: 7, Columns: max(6-len(strconv.Itoa(max(s.Problem.Rows, s.Problem.Cols))), 3)}
	length := k.Discovered - k.Dequeued
	for i := range min(length, strip.Rows*strip.Columns) {
		square, distance := k.Wave.At(k.Dequeued + i)
		_, nearest := k.Wave.At(k.Dequeued)
		label := strings.Trim(name(square), "()") + ": " + strconv.Itoa(distance)
		strip.Entries = append(strip.Entries, scene.Entry{Label: label, Set: distance == nearest, Squares: []solver.Square{square}})
	}
	if length > len(strip.Entries) {
		strip.Entries[len(strip.Entries)-1] = scene.Entry{Label: "…"}
	}
	return Array{text.New("data.queue"), strip}
}

// A Counter is one of a search's running totals.
type Counter struct {
	Title text.Message
	Value int64
}

// Counters returns a search's running totals.
func Counters(s scene.Scene) [3]Counter {
	if t := s.Queens.Tally; s.Problem.Mode == problem.Queens {
		return [...]Counter{{text.New("data.tried"), t.Tried}, {text.New("data.placed"), t.Placed}, {text.New("data.erased"), t.Erased}}
	}
	discovered, dequeued := int64(s.Knight.Discovered), int64(s.Knight.Dequeued)
	return [...]Counter{
		{text.New("data.discovered"), discovered}, {text.New("data.dequeued"), dequeued}, {text.New("data.waiting"), discovered - dequeued},
	}
}
