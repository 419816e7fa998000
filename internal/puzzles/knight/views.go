package knight

import (
	"slices"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

const (
	// mostEntries is more than a list has room for.
	mostEntries = 160
	// mostTreeSteps is the longest search whose tree is drawn.
	mostTreeSteps = 260
)

func (st stepState) views() []scene.View {
	title := i18n.New("knight.queue")
	if st.algorithm.recursive {
		title = i18n.New("dfs.stack")
	}
	return []scene.View{
		{Name: scene.FrontierView, Title: title, Panel: func() scene.Panel {
			panel := scene.Panel{Lists: st.algorithm.frontier(st)}
			if st.pushed() > 1 { // until then there is no arrow
				panel.Hint = i18n.New("knight.arrowHint")
			}
			return panel
		}},
		{Name: "tree", Title: i18n.New("view.tree"), LooksAhead: true, Panel: func() scene.Panel {
			if st.steps() > mostTreeSteps {
				return scene.Panel{Hint: i18n.New("knight.largeTree")}
			}
			return scene.Panel{Tree: st.tree(), Hint: i18n.New("knight.treeHint")}
		}},
	}
}

func (st stepState) entry(square solver.Square) scene.Entry {
	v, _ := st.visitAt(st.Index(square), st.now)
	cell := st.cell(v)
	cell.Waiting = v.waitingAt(st.now)
	return scene.Entry{Label: i18n.SquareName(square), Cell: cell, Squares: []solver.Square{square}}
}

// justPopped returns a list with the square whose moves are being tried, or no list if there is none.
func (st stepState) justPopped() []scene.List {
	if st.current == none {
		return nil
	}
	entry := st.entry(st.current)
	entry.Current = true
	return []scene.List{{Title: i18n.New("knight.justPopped"), Entries: []scene.Entry{entry}}}
}

// pushedSince returns the squares that are waiting and were pushed from a step on, in that order.
func (st stepState) pushedSince(first int32) (squares []solver.Square) {
	for step := first; step <= st.now; step++ {
		e := st.events[step]
		if e.action != push {
			continue
		}
		if v, _ := st.visitAt(e.square, st.now); v.pushed == step && v.waitingAt(st.now) {
			squares = append(squares, st.Square(e.square))
		}
	}
	return squares
}

// queues lists what waits in a breadth-first search, layer by layer.
func queues(st stepState) []scene.List {
	// Whatever was pushed before the square that was popped last has been popped too.
	var first int32
	if st.popped > 0 {
		first = st.visits[st.events[st.pops[st.popped-1]].square].pushed
	}
	lists := st.justPopped()
	var last scene.Cell
	for _, square := range st.pushedSince(first) {
		entry := st.entry(square)
		if entry.Cell != last {
			title := i18n.New("knight.layer")
			if entry.Cell.Fill == scene.Backward {
				title = i18n.New("knight.backwardLayer")
			}
			lists = append(lists, scene.List{Title: title.Int("Distance", int(entry.Cell.Level)), PartOf: i18n.New("knight.wholeQueue")})
			last = entry.Cell
		}
		if list := &lists[len(lists)-1]; len(list.Entries) < mostEntries {
			list.Entries = append(list.Entries, entry)
		}
	}
	return lists
}

// tree draws each square under its parent. It is laid out for the whole search, so
// that nodes stay where they are.
func (st stepState) tree() *scene.Tree {
	tree := &scene.Tree{}
	bold := st.chain(st.current, st.now, len(st.visits))
	if st.action >= trace && st.path != nil {
		bold = st.path[max(st.last-st.step-1, 0):]
	}
	nodes := map[solver.Square]int{none: scene.NoParent}
	for step, e := range st.events {
		v, square := st.visits[e.square], st.Square(e.square)
		if e.action != push || int(v.pushed) != step {
			continue
		}
		node := scene.Node{Parent: nodes[st.parentAt(square, st.steps())], Level: int(v.distance), Square: square, Step: int64(step)}
		if v.pushed <= st.now {
			node.Kind = scene.Visited
			node.Label = i18n.SquareName(square)
			node.Cell = st.cell(v)
			if slices.Contains(bold, square) {
				node.Kind = scene.OnPath
			}
		}
		nodes[square] = len(tree.Nodes)
		tree.Nodes = append(tree.Nodes, node)
	}
	tree.Spread()
	return tree
}

// priorityLists lists the waiting squares in the order in which they would be popped.
func priorityLists(st stepState) []scene.List {
	const lookBack = 1 << 14 // older pushes seldom come first, and sorting them all would cost frames
	var waiting []heapItem
	for _, square := range st.pushedSince(max(st.now-lookBack, 0)) {
		v, _ := st.visitAt(st.Index(square), st.now)
		waiting = append(waiting, st.heapItem(square, v))
	}
	slices.SortFunc(waiting, heapItem.compare)
	lists := st.justPopped()
	for i, item := range waiting[:min(len(waiting), mostEntries)] {
		if i == 0 || item.total != waiting[i-1].total {
			lists = append(lists, scene.List{Title: i18n.New("astar.total").Int("Total", int(item.total)), PartOf: i18n.New("knight.wholeQueue")})
		}
		list := &lists[len(lists)-1]
		list.Entries = append(list.Entries, st.entry(item.square))
	}
	return lists
}

// stack lists the calls of a recursive search, the latest first.
func stack(st stepState) []scene.List {
	if st.current == none {
		return nil
	}
	list := scene.List{Title: i18n.New("dfs.stackOrder")}
	for i, square := range st.chain(st.current, st.now, mostEntries) {
		list.Entries = append(list.Entries, st.entry(square))
		list.Entries[i].Current = i == 0
	}
	return []scene.List{list}
}
