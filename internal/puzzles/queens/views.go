package queens

import (
	"math"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/engine/searchtree"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
	"chessdemo/solver/queens"
)

// valuesOf returns the code's variables at a step that concerns a square, a row alone, or none.
func valuesOf(square solver.Square) (values []scene.Value) {
	if square.Row != 0 {
		values = append(values, scene.Value{Name: "row", Text: i18n.Number(square.Row)})
	}
	if square.Col != 0 {
		values = append(values, scene.Value{Name: "col", Text: i18n.ColumnName(square.Col)})
	}
	return values
}

func arraysView(panel func() scene.Panel) scene.View {
	return scene.View{Name: "arrays", Title: i18n.New("view.arrays"), Panel: panel}
}

// maxUnfolded is the largest board whose whole tree fits beside it.
const maxUnfolded = 6

// treeViews returns the view of a folded tree and, for a small board, that of an algorithm's
// whole tree. The algorithm may be nil.
func treeViews(p puzzle.Problem, step int64, algorithm func(*search), folded func() *scene.Tree) []scene.View {
	views := []scene.View{{Name: "tree", Title: i18n.New("view.tree"), Panel: func() scene.Panel {
		return scene.Panel{Tree: folded(), Hint: i18n.New("queens.treeHint")}
	}}}
	if p.Rows > maxUnfolded || algorithm == nil {
		return views
	}
	return append(views, scene.View{Name: "unfolded", Title: i18n.New("queens.unfolded"), LooksAhead: true, VariantOf: "tree", Panel: func() scene.Panel {
		return scene.Panel{Tree: wholeTree(algorithm, p, step), Hint: i18n.New("queens.unfoldedHint")}
	}})
}

// drawTree draws the standing queens, each among the squares of its row. below is the row
// that is being filled next, or 0. unplaced fills in the node of a square that has had no queen.
func drawTree(t *searchtree.Tree, n, below int, unplaced func(node *scene.Node, after int64) bool) *scene.Tree {
	picture := &scene.Tree{Levels: n, Width: float64(n), OnRows: true}
	picture.Nodes = []scene.Node{{Kind: scene.OnPath, Parent: scene.NoParent, X: float64(n) / 2}}
	standing := len(t.Path())
	choices := func(depth int) (nodes []scene.Node) {
		row := below
		if depth < standing || (below != 0 && len(t.Level(depth)) > 0) {
			row = t.Level(depth)[0].Square().Row
		}
		nodes = make([]scene.Node, 0, n)
		for col := 1; col <= n && row != 0; col++ {
			nodes = append(nodes, scene.Node{Level: row, X: float64(col) - 0.5, Square: solver.Square{Row: row, Col: col}})
		}
		return nodes
	}
	t.Draw(picture, func(queen solver.Square) i18n.Message { return i18n.ColumnName(queen.Col) }, choices, unplaced)
	return picture
}

// wholeTree runs an algorithm to its end, and returns every placement as it looks at a step.
func wholeTree(algorithm func(*search), p puzzle.Problem, now int64) *scene.Tree {
	tree := &scene.Tree{Levels: p.Rows, OnRows: true, Nodes: []scene.Node{{Kind: scene.OnPath, Parent: scene.NoParent}}}
	at, step := 0, int64(0)
	draw := func(e event, square solver.Square) {
		step++
		switch node := &tree.Nodes[at]; e {
		case placeEvent:
			child := scene.Node{Parent: at, Level: square.Row, Square: square, Label: i18n.ColumnName(square.Col), Step: step}
			if step <= now {
				child.Kind = scene.OnPath
			}
			at = len(tree.Nodes)
			tree.Nodes = append(tree.Nodes, child)
		case solvedEvent:
			if step <= now {
				node.Kind = scene.Goal
			}
		case eraseEvent:
			if step <= now && node.Kind == scene.OnPath {
				node.Kind = scene.Visited
			}
			at = node.Parent
		}
	}
	var recursion puzzle.Recursion
	recursion.Resume(math.MaxInt64, puzzle.Finished, func() { runSearch(algorithm, p, &recursion, draw) })
	tree.Spread()
	return tree
}

// symmetries returns the view of a solution's rotations and their mirror images.
// Pins and blocks leave none to show.
func (b board) symmetries() []scene.View {
	if !b.problem.Plain() {
		return nil
	}
	return []scene.View{{Name: "symmetries", Title: i18n.New("queens.symmetries"), Panel: func() scene.Panel {
		if len(b.standing()) < b.problem.Rows {
			return scene.Panel{Hint: i18n.New("queens.noSymmetries")}
		}
		var panel scene.Panel
		different := map[string]bool{}
		images := queens.Solution(b.columns).Symmetries()
		for turn := range 4 {
			for _, image := range []queens.Solution{images[turn], images[4+turn]} {
				different[image.String()] = true
				panel.Boards = append(panel.Boards, board{b.problem, image}.pieces())
			}
		}
		panel.Hint = i18n.New("queens.symmetriesHint").Int("Different", len(different))
		return panel
	}}}
}

// columnList shows the column of each row's queen.
func (b board) columnList() scene.List {
	list := scene.List{Title: i18n.New("queens.columnList")}
	for _, queen := range puzzle.OnRows(b.columns) {
		entry := scene.Entry{Label: i18n.ColumnName(queen.Col), Set: true, Squares: []solver.Square{queen}}
		if queen.Col == 0 {
			entry = scene.Entry{Squares: rowLine.squares(len(b.columns), queen.Row)}
		}
		list.Entries = append(list.Entries, entry)
	}
	return list
}
