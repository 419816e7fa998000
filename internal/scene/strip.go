package scene

import "chessdemo/solver"

// A Strip is one of a search's arrays, as boxes in a grid.
type Strip struct {
	Rows, Columns int
	Entries       []Entry // row by row; there may be fewer than fit
}

// An Entry is one element of an array.
type Entry struct {
	Label   string
	Set     bool
	Squares []solver.Square // those that it stands for
}
