package paint

import (
	"image"
	"math"
	"slices"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/solver"
)

// A Target is a part of a panel that the pointer can be on.
type Target struct {
	Box     Box
	Squares []solver.Square // that it stands for
	Node    *scene.Node     // if it is one
	Bar     bool            // it is a chart's, at X
	X       int
}

// TargetAt returns the target at a pixel, or the zero Target.
func TargetAt(targets []Target, at image.Point) Target {
	for _, t := range slices.Backward(targets) {
		if at.In(t.Box.pixels()) {
			return t
		}
	}
	return Target{}
}

// A SidePanel is a panel as it stands beside a board.
type SidePanel struct {
	scene.Panel
	Scene   scene.Scene
	Board   Geometry     // with whose rows a tree is level; it may be zero
	Top     int          // the pixels to leave free, for tabs
	Pointer *image.Point // nil when it is elsewhere
}

// A panel holds the state for painting one SidePanel.
type panel struct {
	pen
	SidePanel
	room    Box
	targets []Target
	note    i18n.Message // of the entry under the pointer
}

// lowPanel is the height, in points, below which a panel has no room for the parts of a list.
const lowPanel = 160

// Paint draws the panel over the whole of an area, and returns what can be pointed at.
func (s SidePanel) Paint(c Canvas, area image.Rectangle, v View) []Target {
	p := &panel{pen: newPen(c, area, v), SidePanel: s, room: boxOf(area)}
	p.room = Box{p.room.Left + p.pt(12), p.room.Top + float64(s.Top), p.room.Right - p.pt(14), p.room.Bottom - p.pt(edge)}
	if p.room.Width() < p.pt(40) || p.room.Height() < p.pt(40) {
		return nil
	}
	if p.room.Height() < p.pt(lowPanel) {
		p.Lists = joined(s.Lists)
	}
	f := p.font(Regular, labelSize)
	hint := f.Wrap(v.Format(s.Hint), p.room.Width())
	hintTop := p.room.Bottom - float64(len(hint))*lineHeight*f.Size
	if hasNotes(s.Lists) { // they take the hint's place, and must not move the lists
		hintTop = p.room.Bottom - max(float64(len(hint)), 3)*lineHeight*f.Size
	}
	if s.Tree == nil || !p.levelWithRows() {
		p.room.Bottom = hintTop - p.pt(6)
	}
	switch {
	case s.Tree != nil:
		if lowest := p.tree(boxOf(area)); lowest > hintTop || s.Tree.Empty() || (v.Moving && p.levelWithRows()) {
			hint = nil
		}
	case s.Chart != nil:
		p.chart()
		p.Clip(area)
	case s.Boards != nil:
		p.boards(area)
	case len(s.Lists) > 0:
		end := p.lists()
		if hasNotes(s.Lists) {
			hintTop = min(hintTop, end+p.pt(10))
		}
		if !p.note.IsZero() {
			hint = f.Wrap(v.Format(p.note), p.room.Width())
		}
	default:
		hintTop = p.room.Top + p.pt(6)
	}
	p.paragraph(hint, Point{p.room.Left, hintTop}, f, v.Theme.Muted)
	return p.targets
}

// joined returns the one list that some lists are parts of. If none is a part, it returns them as they are.
func joined(lists []scene.List) []scene.List {
	var whole scene.List
	for _, list := range lists {
		if !list.PartOf.IsZero() {
			whole.Title = list.PartOf
			whole.Entries = append(whole.Entries, list.Entries...)
		}
	}
	if whole.Title.IsZero() {
		return lists
	}
	return []scene.List{whole}
}

func hasNotes(lists []scene.List) bool {
	return len(lists) > 0 && len(lists[0].Entries) > 0 && !lists[0].Entries[0].Note.IsZero()
}

// offer adds a target, and reports whether the pointer is on it.
func (p *panel) offer(t Target) bool {
	p.targets = append(p.targets, t)
	return p.Pointer != nil && p.Pointer.In(t.Box.pixels())
}

// A listShape is the size of a list's boxes, and how many stand in a line.
type listShape struct {
	width, height, gap float64
	perLine            int
	font               Font
}

func (p *panel) shape(list scene.List, size float64) listShape {
	s := listShape{height: math.Round(p.pt(2.2 * size)), gap: math.Round(p.pt(size * size / 36)), font: p.font(Bold, size)}
	s.width = s.height
	for _, entry := range list.Entries {
		s.width = max(s.width, s.font.Width(p.Format(entry.Label))+p.pt(0.7*size))
		if entry.Cell.Fill != scene.Unshaded {
			s.width = max(s.width, 1.8*s.height)
		}
	}
	s.width = math.Ceil(s.width)
	s.perLine = max(int((p.room.Width()+s.gap)/(s.width+s.gap)), 1)
	if list.Columns > 0 {
		s.perLine = list.Columns
		s.width = min(s.width, math.Floor((p.room.Width()+s.gap)/float64(list.Columns)-s.gap))
	}
	return s
}

// lists draws each list as lines of boxes, as large as lets them all fit. It returns where they end.
func (p *panel) lists() float64 {
	title := p.font(Regular, labelSize)
	titleHeight := math.Round(2.5 * title.Size)
	size := 13.5
	// A short array reads best on one line, as its board's row does.
	for whole := size; whole > 10; whole-- {
		if p.shape(p.Lists[0], whole).perLine >= len(p.Lists[0].Entries) {
			size = whole
			break
		}
	}
	fit := false
	for ; size > 9.5; size-- {
		var height float64
		for _, list := range p.Lists {
			s := p.shape(list, size)
			height += titleHeight + math.Ceil(float64(len(list.Entries))/float64(s.perLine))*(s.height+s.gap)
		}
		fit = height <= p.room.Height()
		if fit {
			break
		}
	}
	y := math.Round(p.room.Top)
	for i, list := range p.Lists {
		s := p.shape(list, size)
		later := float64(min(len(p.Lists)-1-i, 1)) * (titleHeight + 2*(s.height+s.gap)) // keep some room for the next
		if fit {
			later = -s.gap
		}
		lines := max(int((p.room.Bottom-later-y-titleHeight)/(s.height+s.gap)), 1)
		if y+titleHeight+s.height > p.room.Bottom {
			break
		}
		p.write(p.Format(list.Title), Point{p.room.Left, y + 0.6*titleHeight}, leftAligned, title, p.Theme.Muted)
		y += titleHeight
		shown := min(len(list.Entries), lines*s.perLine)
		for j, entry := range list.Entries[:shown] {
			left, top := math.Round(p.room.Left)+float64(j%s.perLine)*(s.width+s.gap), y+float64(j/s.perLine)*(s.height+s.gap)
			box := Box{left, top, left + s.width, top + s.height}
			if j == shown-1 && shown < len(list.Entries) {
				p.write("…", box.Centre(), centred, s.font, p.Theme.Muted)
			} else {
				p.entry(entry, box, s.font)
			}
		}
		y += math.Ceil(float64(shown)/float64(s.perLine)) * (s.height + s.gap)
	}
	return y
}

func (p *panel) entry(entry scene.Entry, box Box, f Font) {
	radius, colour := box.Height()/5, p.Theme.Muted
	switch {
	case entry.Cell.Fill != scene.Unshaded:
		p.waveTile(box, radius, entry.Cell, p.Scene.Depth)
		colour = ink
	case entry.Set:
		p.Fill(box, radius, p.Theme.Accent)
		colour = p.Theme.OnAccent
	default:
		p.Fill(box, radius, p.Theme.Card)
		p.Outline(box, radius, 1, p.Theme.Rule)
		f.Face = Regular
	}
	if entry.Current && p.Scene.Faulty {
		p.Outline(box.inset(-p.pt(2)), radius+p.pt(2), p.pt(3), p.Theme.Bad)
	} else if entry.Current {
		p.Outline(box.inset(-1), radius+1, p.pt(3), p.Theme.onTiles())
	}
	label := p.Format(entry.Label)
	p.write(label, box.Centre(), centred, f.shrunk(label, box.Width()), colour)
	if p.offer(Target{Box: box, Squares: entry.Squares}) {
		p.note = entry.Note
		p.Outline(box.inset(-1), radius+1, p.pt(2), violet)
	}
}

// boards draws small boards, in as many columns as makes them largest.
func (p *panel) boards(area image.Rectangle) {
	var columns, side, caption int
	if !p.Boards[0].Sentence.IsZero() {
		caption = p.px(20)
	}
	for try := 2; try <= len(p.Boards); try += 2 {
		rows := (len(p.Boards) + try - 1) / try
		if fit := min(int(p.room.Width())/try, int(p.room.Height())/rows-caption); fit > side {
			columns, side = try, fit
		}
	}
	if side < p.px(20) {
		return
	}
	plain := View{Theme: p.Theme, Locale: p.Locale, Scale: p.Scale}
	for i, small := range p.Boards {
		corner := p.room.pixels().Min.Add(image.Pt(i%columns*side, i/columns*(side+caption)+caption))
		room := image.Rectangle{corner, corner.Add(image.Pt(side, side))}.Inset(p.px(4))
		target := Target{Box: Thumbnail(p.Canvas, room, small, plain)}
		p.Clip(area)
		if words := p.Format(small.Sentence); words != "" {
			at := Point{target.Box.Centre().X, target.Box.Top - p.pt(11)}
			p.write(words, at, centred, p.font(Regular, labelSize).shrunk(words, float64(side)), p.Theme.Text)
		}
		for _, piece := range small.Pieces {
			target.Squares = append(target.Squares, piece.Square)
		}
		if p.offer(target) {
			p.Outline(target.Box.inset(-p.pt(2)), 0, p.pt(2), violet)
		}
	}
}
