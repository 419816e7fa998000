package scene

import (
	"slices"

	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A View is one way to look at a search's data, beside the board.
type View struct {
	Name  string // the same in every step and language
	Title i18n.Message
	Panel func() Panel
	// LooksAhead is set if it shows something of the steps to come.
	LooksAhead bool
	// VariantOf names another view, if this one is only another way to draw it. The two then share a tab.
	VariantOf string
}

// The names of some views that the window and the exports know.
const (
	ChartView    = "chart"   // a chart of the answer, or of a comparison
	CodeView     = "code"    // the code takes the large pane, in place of any view
	FrontierView = "waiting" // the queue or the stack, which a comparison can show for each side
)

// A Panel is what a view shows: one of a tree, some lists, a chart and some
// small boards, with a hint on how to read it.
type Panel struct {
	Tree   *Tree
	Lists  []List
	Chart  *Chart
	Boards []Scene // the sentence of each, if it has one, is its caption
	Hint   i18n.Message
}

// OnRows reports whether the panel is a tree whose levels are the board's rows.
func (p Panel) OnRows() bool { return p.Tree != nil && p.Tree.OnRows }

// A List is an array or a queue, as a row of boxes.
type List struct {
	Title   i18n.Message
	Entries []Entry
	Columns int // of a grid, or 0 for as many as fit
	// PartOf is the title of a longer list, if this is a part of one. A low panel shows only that list.
	PartOf i18n.Message
}

// An Entry is one element of a list.
type Entry struct {
	Label   i18n.Message
	Set     bool            // a flag that is on
	Cell    Cell            // the shading of the square that it holds, if any
	Current bool            // the one being worked on
	Squares []solver.Square // those that it stands for
	Note    i18n.Message    // shown in place of the hint while the pointer is on it
}

// A Tree is a search tree, or the part of it that matters now.
type Tree struct {
	Nodes  []Node  // each after its parent
	Levels int     // the deepest level
	Width  float64 // each node's X lies between 0 and this
	OnRows bool    // a node's level is a row of the board, and is drawn beside it
}

// A NodeKind tells how far the search has come with a node.
type NodeKind uint8

// The kinds of node.
const (
	Untried    NodeKind = iota
	Pruned              // refused
	Visited             // entered, and perhaps left
	Folded              // a finished branch, labelled with its size
	Successful          // a finished branch that held a solution
	OnPath              // on the way from the root to where the search is
	Trying              // being tested, and safe
	Failing             // being tested, and refused
	Goal                // a solution
	CutOff              // all that lies below a refused node, labelled with its size
)

// These stand in place of a node's step.
const (
	Ahead       = -1 // the next step that concerns its square
	BeforeStart = -2 // one before the run's start
)

// NoParent is the parent of a root.
const NoParent = -1

// A Node is a square that a search tries.
type Node struct {
	Kind   NodeKind
	Parent int // its index
	Level  int
	X      float64
	Label  i18n.Message
	Square solver.Square
	Cell   Cell
	Step   int64 // at which the search comes to it
}

// Empty reports whether the search has come to no node but the root.
func (t *Tree) Empty() bool {
	return !slices.ContainsFunc(t.Nodes, func(n Node) bool { return n.Parent != NoParent && n.Kind != Untried })
}

// Spread sets each node's X so that the leaves stand evenly apart, in the order of
// the nodes, and each parent is midway over its leaves. It sets the tree's size too.
func (t *Tree) Spread() {
	leaves := make([]float64, len(t.Nodes))
	for i := len(t.Nodes) - 1; i >= 0; i-- {
		leaves[i] = max(leaves[i], 1)
		if parent := t.Nodes[i].Parent; parent != NoParent {
			leaves[parent] += leaves[i]
		}
	}
	t.Width = 0
	free := make([]float64, len(t.Nodes)) // where each node's next child starts
	for i, node := range t.Nodes {
		next := &t.Width
		if node.Parent != NoParent {
			next = &free[node.Parent]
		}
		free[i] = *next
		*next += leaves[i]
		t.Nodes[i].X = free[i] + leaves[i]/2
		t.Levels = max(t.Levels, node.Level)
	}
}

// A Chart plots amounts against a whole number.
type Chart struct {
	Title, Axis i18n.Message
	Series      []Series
	Scale       Scale
	Chosen      int // the X to point out
	Stride      int // what one unit of X stands for on the axis, if that is not 1
}

// A Series has an amount for each X from First on. One that is not known is NaN.
type Series struct {
	Title     i18n.Message
	First     int
	Amounts   []float64
	Reference bool // only there for scale, and may run off the chart
}

// A Scale is how a chart draws its amounts.
type Scale uint8

// The scales.
const (
	Linear      Scale = iota // a line for each series, from 0 up
	Logarithmic              // the same from 1 up, with a rule at each power of ten
	Bars                     // the only series as bars, from 0 up
)
