package queens

import (
	"math"
	"slices"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
	"chessdemo/solver/queens"
)

func (r *fastRun) Scene() scene.Scene {
	r = r.Clone().(*fastRun) // the views are drawn later
	board, tally := board{*r.problem, r.search.Queens()}, r.search.Tally()
	e, square := r.event()
	s := board.after(e, square)
	s.Sentence, s.ActiveLines = explainBacktracking(r, board)
	if e == doneEvent {
		s = board.over(r.number, s.Sentence)
	} else if !r.numbered() {
		s.Result = nil
	}
	noteWork(&s, tally.Placed)
	s.Values = valuesOf(square)
	s.Counters = []scene.Counter{
		{Title: i18n.New("queens.tried"), Value: tally.Tried},
		{Title: i18n.New("queens.placed"), Value: tally.Placed},
		{Title: i18n.New("queens.takenBack"), Value: tally.Erased},
	}
	whole := backtracking
	if r.atSolution {
		whole = nil // its steps have other numbers
	}
	s.Views = append(treeViews(*r.problem, r.step, whole, r.foldedTree), arraysView(board.arrays))
	s.Views = append(s.Views, board.symmetries()...)
	return s
}

func (r *fastRun) foldedTree() *scene.Tree {
	now, board := r.search.Step(), board{*r.problem, r.search.Queens()}
	below := board.emptyRow(1)
	if len(clashes(r.problem.Squares(Pin))) > 0 { // the search tries nothing
		below = 0
	}
	tree := drawTree(&r.tree, r.problem.Rows, below, func(node *scene.Node, after int64) bool {
		square := node.Square
		reached := board.columns[square.Row-1] // the furthest column that the row has tried
		if square.Row == now.Square.Row {
			reached = now.Square.Col
		} else if now.Kind == queens.Done {
			reached = r.problem.Cols
		}
		node.Step = after + 1
		switch {
		case square.Col > reached:
			node.Step = scene.Ahead
		case square == now.Square && now.Safe:
			node.Kind = scene.Trying
			node.Label = i18n.ColumnName(square.Col)
		case square == now.Square:
			node.Kind = scene.Failing
		case r.wasSafe(board, square):
			node.Kind = scene.Folded
		default:
			node.Kind = scene.Pruned
		}
		if r.atSolution && after <= 0 && node.Kind != scene.Untried {
			node.Step = scene.BeforeStart
		}
		return true
	})
	if r.problem.Plain() && r.problem.Rows <= maxUnfolded {
		addCutBranch(tree)
	}
	return tree
}

// addCutBranch shows the boards that are never tried, if the step refuses a square above the last row.
func addCutBranch(tree *scene.Tree) {
	n := tree.Levels
	i := slices.IndexFunc(tree.Nodes, func(node scene.Node) bool { return node.Kind == scene.Failing && node.Level < n })
	if i < 0 {
		return
	}
	refused := tree.Nodes[i]
	boards := int64(math.Pow(float64(n), float64(n-refused.Level)))
	label := i18n.New("queens.cutOff").Count(boards)
	tree.Nodes = append(tree.Nodes, scene.Node{Kind: scene.CutOff, Parent: i, Level: n, X: refused.X, Label: label, Square: refused.Square, Step: refused.Step})
}

// wasSafe reports whether a square had a queen before a run that starts at a solution.
func (r *fastRun) wasSafe(full board, square solver.Square) bool {
	if !r.atSolution || puzzle.Has(r.problem.Blocked, square) {
		return false
	}
	_, attacked := board{full.problem, full.columns[:square.Row-1]}.attacker(square)
	return !attacked
}

// arrays shows the queens, and the three arrays of flags that the search keeps.
func (b board) arrays() scene.Panel {
	n := b.problem.Rows
	flags := func(title i18n.Message, l line, first, last int) scene.List {
		list := scene.List{Title: title}
		for number := first; number <= last; number++ {
			entry := scene.Entry{Label: i18n.Number(number), Squares: l.squares(n, number)}
			if l == columnLine {
				entry.Label = i18n.ColumnName(number)
			}
			list.Entries = append(list.Entries, entry)
		}
		for _, queen := range b.standing() {
			list.Entries[l.of(queen)-first].Set = true
		}
		return list
	}
	return scene.Panel{Hint: i18n.New("backtracking.arraysHint"), Lists: []scene.List{
		b.columnList(),
		flags(i18n.New("backtracking.columns"), columnLine, 1, n),
		flags(i18n.New("backtracking.differences"), differenceLine, 1-n, n-1),
		flags(i18n.New("backtracking.sums"), sumLine, 2, 2*n),
	}}
}
