package tour

import (
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// shownLevels is how many levels of the tree are drawn. The whole of it is as deep as a tour is long.
const shownLevels = 7

// drawTree draws the latest moves, each among the other choices in the order in which they are tried.
func (r *run) drawTree() *scene.Tree {
	path := r.Tree.Path()
	hidden := max(len(path)+1-shownLevels, 0)
	w := newWalk(*r.problem, opening(*r.problem))
	first := len(w.path)
	choices := func(depth int) (nodes []scene.Node) {
		if depth > 0 {
			w.add(path[depth-1])
		}
		if depth < hidden {
			return []scene.Node{{Square: path[depth]}}
		}
		if w.atDeadEnd() {
			return nil
		}
		squares := r.order(w)
		for i, square := range squares {
			x := float64(mostMoves-len(squares)+1)/2 + float64(i)
			nodes = append(nodes, scene.Node{Level: depth + 1 - hidden, X: x, Square: square, Step: scene.Ahead})
		}
		return nodes
	}
	picture := &scene.Tree{Levels: shownLevels, Width: mostMoves}
	picture.Nodes = []scene.Node{{Kind: scene.OnPath, Square: w.here()}}
	noLabel := func(solver.Square) i18n.Message { return i18n.Message{} }
	r.Tree.Draw(picture, noLabel, choices, func(*scene.Node, int64) bool { return true })

	picture.Nodes = picture.Nodes[hidden:] // each hidden level has one node
	for i := range picture.Nodes {
		node := &picture.Nodes[i]
		node.Parent -= hidden
		if node.Kind == scene.OnPath {
			number := first + hidden + node.Level
			node.Label = i18n.Number(number)
			node.Cell = scene.Cell{Fill: scene.Reached, Level: int32(number)}
		}
	}
	picture.Nodes[0].Parent = scene.NoParent
	picture.Nodes[0].X = mostMoves / 2
	return picture
}
