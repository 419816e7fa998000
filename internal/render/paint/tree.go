package paint

import (
	"image/color"

	"chessdemo/internal/engine/scene"
	"chessdemo/solver"
)

// levelWithRows reports whether the tree's levels can lie beside the board's rows.
func (p *panel) levelWithRows() bool {
	return p.Tree.OnRows && !p.Board.Window.Empty() && !p.Board.Zoomed
}

// A treeLayout tells where nodes go, and how much room each has.
type treeLayout struct {
	place func(scene.Node) Point
	slot  Point // between neighbours, across and down
}

func (p *panel) treeLayout() treeLayout {
	t, room := p.Tree, p.room
	across := func(n scene.Node) float64 { return n.X / max(t.Width, 1) }
	levels := float64(t.Levels + 1)
	down := func(n scene.Node) float64 { return (float64(n.Level) + 0.5) / levels }
	switch {
	case p.levelWithRows():
		cell := float64(p.Board.Cell())
		room.Right = min(room.Right, room.Left+max(t.Width*cell, p.pt(200)))
		return treeLayout{slot: Point{room.Width() / max(t.Width, 1), cell}, place: func(n scene.Node) Point {
			y := p.Board.centre(solver.Square{Row: n.Level}).Y
			if n.Level == 0 { // the root lies on the board's edge
				y = (y + p.Board.centre(solver.Square{Row: 1}).Y) / 2
			}
			return Point{room.Left + across(n)*room.Width(), y}
		}}
	case !t.OnRows && t.Width > levels: // a wide tree lies on its side, where its labels have room
		room.Bottom = min(room.Bottom, room.Top+t.Width*p.pt(44))
		return treeLayout{slot: Point{room.Width() / levels, room.Height() / t.Width}, place: func(n scene.Node) Point {
			return Point{room.Left + down(n)*room.Width(), room.Top + across(n)*room.Height()}
		}}
	}
	room.Bottom -= p.pt(8) // a triangle hangs below its level
	room.Bottom = min(room.Bottom, room.Top+levels*p.pt(64))
	return treeLayout{slot: Point{room.Width() / max(t.Width, 1), room.Height() / levels}, place: func(n scene.Node) Point {
		return Point{room.Left + across(n)*room.Width(), room.Top + down(n)*room.Height()}
	}}
}

// tree draws the tree, and returns how far down it reaches.
func (p *panel) tree(area Box) (lowest float64) {
	if p.levelWithRows() && p.Scene.Row != 0 {
		band := p.Board.rowBox(p.Scene.Row)
		band.Left = area.Left
		p.band(band, p.room.Right)
	}
	layout, nodes := p.treeLayout(), p.Tree.Nodes
	radius := min(0.46*layout.slot.X, 0.46*layout.slot.Y, p.pt(12))
	at := make([]Point, len(nodes))
	for i, node := range nodes {
		at[i] = layout.place(node)
		lowest = max(lowest, at[i].Y+layout.slot.Y/2)
	}
	for i, node := range nodes {
		if node.Kind == scene.CutOff {
			p.cutBranch(node, at[node.Parent], at[i], layout.slot)
		}
	}
	for _, bold := range []bool{false, true} { // the bold path passes over finished branches
		for i, node := range nodes {
			if node.Parent != scene.NoParent && node.Kind != scene.CutOff && bold == isBold(node) {
				p.edge(node, nodes[node.Parent], at[node.Parent], at[i], radius)
			}
		}
		for i, node := range nodes {
			if isTriangle(node) != bold && node.Kind != scene.CutOff {
				p.node(node, at[i], radius, layout.slot)
			}
		}
	}
	hovered := -1
	for i, node := range nodes {
		target := Target{Box: around(at[i], max(min(layout.slot.X/2, p.pt(24)), 2), max(min(layout.slot.Y/2, p.pt(18)), 2)), Node: &nodes[i]}
		if node.Square.Row != 0 {
			target.Squares = []solver.Square{node.Square}
		}
		if p.offer(target) {
			hovered = i
		}
	}
	if hovered >= 0 {
		p.highlightNode(nodes[hovered], at[hovered], radius)
	}
	return lowest
}

// cutBranch draws a faint triangle from a refused node down to the last level, and writes its size at its foot.
func (p *panel) cutBranch(node scene.Node, top, foot Point, slot Point) {
	half, bottom := slot.X/2, foot.Y+0.4*slot.Y
	p.Polygon([]Point{top, {foot.X + half, bottom}, {foot.X - half, bottom}}, Faded(p.Theme.Bad, 0.18))
	label := p.Format(node.Label)
	p.write(label, Point{foot.X, bottom - p.pt(10)}, centred, p.font(Bold, 13).shrunk(label, 1.7*half), p.Theme.Bad)
}

func isBold(n scene.Node) bool {
	return n.Kind == scene.OnPath || n.Kind == scene.Trying || n.Kind == scene.Failing
}

func isTriangle(n scene.Node) bool { return n.Kind == scene.Folded || n.Kind == scene.Successful }

func (p *panel) edge(node, parent scene.Node, from, to Point, radius float64) {
	width := min(max(radius/4.5, p.pt(1.5)), p.pt(2.6))
	crowded := radius < p.pt(7) || max(node.Level-parent.Level, parent.Level-node.Level) > 1
	switch {
	case node.Kind == scene.OnPath:
		p.Line(from, to, width, p.Theme.Accent)
	case node.Kind == scene.Trying:
		p.Line(from, to, width, p.Theme.Good)
	case node.Kind == scene.Failing:
		p.Line(from, to, width, p.Theme.Bad)
	case node.Kind == scene.Untried && node.Step == scene.Ahead, node.Kind == scene.Pruned && crowded:
	case node.Kind == scene.Untried, node.Kind == scene.Pruned, crowded && node.Kind == scene.Folded:
		p.Line(from, to, 1, Faded(p.Theme.Muted, 0.22))
	default:
		p.Line(from, to, max(p.Scale, 1), Faded(p.Theme.Muted, 0.55))
	}
}

func (p *panel) node(node scene.Node, at Point, radius float64, slot Point) {
	t, label := p.Theme, p.Format(node.Label)
	write := func(at Point, width, size float64, colour color.NRGBA) {
		if f := (Font{Bold, size}).shrunk(label, width); f.Size >= p.pt(7) {
			p.write(label, at, centred, f, colour)
		}
	}
	switch {
	case node.Kind == scene.Untried:
		p.disc(at, min(radius*0.6, p.pt(3.2)), t.Page)
		p.ring(at, min(radius*0.6, p.pt(3.2)), 1, Faded(t.Muted, 0.55))
	case node.Kind == scene.Pruned:
		p.cross(at, min(radius*0.45, p.pt(3.6)), min(max(radius/4, 1), p.pt(1.5)), t.Muted)
	case isTriangle(node):
		colour := mix(t.Rule, t.Muted, 0.22)
		if node.Kind == scene.Successful {
			colour = mix(t.Page, t.Good, 0.55)
		}
		half, height := min(0.5*slot.X, p.pt(22)), min(0.72*slot.Y, p.pt(34), 1.1*slot.X+p.pt(4))
		top := at.Y - min(0.3*height, p.pt(4))
		p.Polygon([]Point{{at.X, top}, {at.X + half, top + height}, {at.X - half, top + height}}, colour)
		write(Point{at.X, top + height - min(p.pt(8), height/3)}, 1.7*half, min(p.pt(11), height/2), t.Text)
	case node.Cell.Fill != scene.Unshaded:
		half := Point{min(0.42*slot.X, p.pt(22)), min(0.46*slot.Y, p.pt(11))}
		box := around(at, min(half.X, 3*half.Y), half.Y)
		p.waveTile(box, half.Y/2, node.Cell, p.Scene.Depth)
		if node.Kind == scene.OnPath {
			p.Outline(box, half.Y/2, min(p.pt(2), half.Y/2), t.Accent)
		}
		write(at, 0.9*box.Width(), min(p.pt(12), 1.5*half.Y), ink)
	case node.Kind == scene.Failing:
		p.disc(at, radius, t.Bad)
		p.cross(at, radius/2.8, max(radius/5.5, 1), t.OnAccent)
	case node.Parent == scene.NoParent:
		p.disc(at, min(radius, p.pt(4)), t.Accent)
	default:
		background, foreground := t.Accent, t.OnAccent
		switch node.Kind {
		case scene.Trying, scene.Goal:
			background = t.Good
		case scene.Visited:
			background, foreground = mix(t.Rule, t.Muted, 0.35), t.Text
		}
		p.disc(at, radius, background)
		write(at, 1.7*radius, 1.15*radius, foreground)
	}
}

// highlightNode rings the node under the pointer and, if it is small, gives its label beside it.
func (p *panel) highlightNode(node scene.Node, at Point, radius float64) {
	p.ring(at, max(radius, p.pt(6))+p.pt(3), p.pt(2), violet)
	if label := p.Format(node.Label); label != "" && radius < p.pt(10) {
		at.X = min(max(at.X, p.room.Left+p.pt(14)), p.room.Right-p.pt(14))
		p.badge(label, at.plus(Point{0, -1}, radius+p.pt(16)), p.pt(12), violet, white)
	}
}
