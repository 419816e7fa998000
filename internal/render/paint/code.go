package paint

import (
	"cmp"
	"image"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
)

// Sizes, in points.
const (
	codeSize     = 13
	wrappedSize  = 12
	codeLine     = 22
	tightLine    = 16
	valuesHeight = 30
	// CountersHeight is the room that a scene's counters take.
	CountersHeight = 42
)

// A Listing is code as it is shown: on a card, over a scene's values and counters.
type Listing struct {
	Lines  []scene.Code
	Scene  scene.Scene
	Wrap   bool // a long line goes on in the next row, and does not shrink the font
	Top    int  // the pixels to leave free on the card, for tabs
	Scroll int  // lines from where the lit one would put it, if not all fit
}

// ListingHeight returns the points that some lines take at the least, under their tabs.
func ListingHeight(lines int) float64 {
	return float64(lines*tightLine) + 8 + valuesHeight + CountersHeight
}

// keywords matches the keywords of C++, Python and the pseudocode. Its group holds the
// ones that are plain English too, unless their line is a statement.
var keywords = regexp.MustCompile(`\b(?:(in|not|and|or|from)|if|else|for|while|return|continue|break|def|yield|import|void|int|bool|long|const|using|namespace)\b|` +
	`若|对每个|当|返回`)

// keywordsIn returns where each of a line's keywords starts and ends.
func keywordsIn(line string) [][]int {
	matches := keywords.FindAllStringSubmatchIndex(line, -1)
	if !slices.ContainsFunc(matches, func(match []int) bool { return match[2] < 0 }) {
		return nil
	}
	return matches
}

// A codeRow is a line of code, or a part of a long one.
type codeRow struct {
	scene.Code
	number  int // of its line, or 0 if it goes on from the row above
	comment int // how many of its last bytes are a comment, in someone's own code
}

// beforeComment matches a line up to its comment. Python's // divides, so it starts a comment only where a statement could end.
var beforeComment = regexp.MustCompile(`^(?:\s*(?://|#)|(?:"[^"]*"|'[^']*'|[^#])*?(?:[;{}]\s*//|#|$))`)

// commentLength returns how many of a line's last bytes are a comment.
func commentLength(line string) int {
	code := beforeComment.FindString(line)
	return len(line) - len(strings.TrimSuffix(strings.TrimSuffix(code, "//"), "#"))
}

// rows breaks each line that is wider than some pixels, and indents what is left of it.
func (l Listing) rows(f Font, width float64) []codeRow {
	var rows []codeRow
	cell := f.Width("m")
	for i, line := range l.Lines {
		row := codeRow{Code: line, number: i + 1}
		if l.Wrap {
			row.comment = commentLength(line.Text)
		}
		indent := strings.Repeat(" ", min(len(line.Text)-len(strings.TrimLeft(line.Text, " "))+4, int(width/cell/2)))
		for l.Wrap && width > 8*cell && float64(len(row.Text))*cell > width && f.Width(row.Text) > width {
			end := breakLine(row.Text, len(indent), int(width/cell))
			rows = append(rows, codeRow{scene.Code{Text: row.Text[:end], Tag: line.Tag}, row.number, max(row.comment-len(row.Text[end:]), 0)})
			rest := strings.TrimLeft(row.Text[end:], " ")
			row = codeRow{Code: scene.Code{Text: indent + rest, Tag: line.Tag}, comment: min(row.comment, len(rest))}
		}
		if row.number > 0 || strings.TrimSpace(row.Text) != "" {
			rows = append(rows, row)
		}
	}
	return rows
}

// breakLine returns where to break a line that has room for some columns: after a space or a
// sign near the end if there is one, and always past the indent. A Chinese character takes two columns.
func breakLine(line string, indent, columns int) int {
	used, good := 0, 0
	for i, r := range line {
		used++
		if r >= 0x1100 {
			used++
		}
		if used > columns && i > indent {
			return cmp.Or(good, i)
		}
		if strings.ContainsRune(" ,;&|", r) && i > indent && 2*used > columns {
			good = i + 1
		}
	}
	return len(line)
}

// Paint draws the listing from the top of an area, and returns Scroll as far as it could go.
func (l Listing) Paint(c Canvas, area image.Rectangle, v View) (scroll int) {
	p, room := newPen(c, area, v), boxOf(area)
	numbers := p.font(Mono, 10.5)
	left := math.Round(room.Left) + p.pt(16) + numbers.Width(strconv.Itoa(len(l.Lines)))
	width := math.Round(room.Right) - p.pt(6) - left
	rows := l.rows(p.font(Mono, wrappedSize), width)
	top, count := room.Top+float64(l.Top), float64(len(rows))
	space := room.Bottom - top - p.pt(8+valuesHeight+CountersHeight)
	codeOnly := l.Wrap && space < p.pt(10*tightLine) // someone's own code matters more than the counters
	if codeOnly {
		space = room.Bottom - top - p.pt(12)
	}
	height := math.Floor(min(max(space/count, p.pt(tightLine)), p.pt(codeLine)))
	f := p.font(Mono, wrappedSize)
	if !l.Wrap {
		f = Font{Mono, min(p.pt(codeSize), 0.76*height)}
		for _, line := range l.Lines {
			f = f.shrunk(line.Text, width)
		}
	}
	shown := min(len(rows), max(int(space/height), 1))
	lit := func(row codeRow) bool { return row.Tag != "" && slices.Contains(l.Scene.ActiveLines, row.Tag) }
	// The lit lines move about within the loop, so the view centres on all that can be lit.
	first := slices.IndexFunc(rows, func(row codeRow) bool { return row.Tag != "" }) - 1
	if at := slices.IndexFunc(rows, lit); at >= first+shown-2 {
		first = at - shown/2
	}
	home := min(max(first, 0), len(rows)-shown)
	first = min(max(home+l.Scroll, 0), len(rows)-shown)

	card := Box{room.Left, room.Top, room.Right, top + float64(shown)*height + p.pt(8)}.snapped()
	p.Fill(card, p.pt(8), v.Theme.Card)
	p.Outline(card, p.pt(8), 1, v.Theme.Rule)
	light := v.Theme.Accent
	if l.Scene.Faulty {
		light = v.Theme.Bad
	}
	for i, row := range rows[first : first+shown] {
		box := Box{card.Left + 1, top + float64(i)*height, card.Right - 1, top + float64(i+1)*height}
		if lit(row) {
			p.Fill(box, 0, Faded(light, 0.15))
			p.Fill(Box{box.Left, box.Top, box.Left + float64(v.px(3)), box.Bottom}, 0, light)
		}
		y := box.Centre().Y
		if row.number > 0 {
			p.write(strconv.Itoa(row.number), Point{left - p.pt(7), y}, rightAligned, numbers, Faded(v.Theme.Muted, 0.75))
		}
		code := row.Text[:len(row.Text)-row.comment]
		p.code(code, Point{left, y}, f)
		if row.comment > 0 {
			p.write(row.Text[len(code):], Point{left + f.Width(code), y}, leftAligned, f, v.Theme.Muted)
		}
	}
	if shown < len(rows) {
		track := float64(shown) * height / count
		p.Fill(Box{card.Right - p.pt(6), top + float64(first)*track, card.Right - p.pt(3), top + float64(first+shown)*track}, p.pt(2), Faded(v.Theme.Muted, 0.4))
	}
	if !codeOnly {
		p.values(l.Scene.Values, Box{card.Left + p.pt(10), card.Bottom + p.pt(4), card.Right, card.Bottom + p.pt(valuesHeight)})
		p.counters(l.Scene.Counters, Box{card.Left + p.pt(10), card.Bottom + p.pt(valuesHeight), card.Right, room.Bottom})
	}
	return first - home
}

// code writes a line with its keywords set off.
func (p pen) code(line string, at Point, f Font) {
	if strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#") {
		p.write(line, at, leftAligned, f, p.Theme.Muted)
		return
	}
	done := 0
	for _, match := range append(keywordsIn(line), []int{len(line), len(line)}) {
		plain, keyword := line[done:match[0]], line[match[0]:match[1]]
		p.write(plain, at, leftAligned, f, p.Theme.Text)
		at.X += f.Width(plain)
		p.write(keyword, at, leftAligned, Font{MonoBold, f.Size}, p.Theme.Accent)
		at.X += f.Width(keyword)
		done = match[1]
	}
}

func (p pen) values(values []scene.Value, room Box) {
	var all []string
	for _, value := range values {
		all = append(all, value.Name+" = "+p.Format(value.Text))
	}
	line := strings.Join(all, "   ")
	p.write(line, Point{room.Left, room.Centre().Y}, leftAligned, p.font(Mono, codeSize).shrunk(line, room.Width()), p.Theme.Text)
}

func (p pen) counters(counters []scene.Counter, room Box) {
	each := room.Width() / float64(max(len(counters), 1))
	for i, counter := range counters {
		x, value, title := room.Left+float64(i)*each, i18n.Compact(big.NewInt(counter.Value)), p.Format(counter.Title)
		p.write(title, Point{x, room.Top + p.pt(9)}, leftAligned, p.font(Regular, 12).shrunk(title, each-p.pt(6)), p.Theme.Muted)
		p.write(value, Point{x, room.Top + p.pt(28)}, leftAligned, p.font(Bold, 16).shrunk(value, each-p.pt(6)), p.Theme.Text)
	}
}

// ScoreHeight is the room that Score needs, in points.
const ScoreHeight = CountersHeight + 72

// Score paints how one side of a comparison stands: its counters, and its result with the work
// that it took, or else its sentence. They line up with the board above, if that leaves them room.
func Score(c Canvas, area image.Rectangle, above Geometry, s scene.Scene, v View) {
	p, room := newPen(c, area, v), boxOf(area)
	room.Right -= p.pt(edge)
	room.Left = max(room.Left+p.pt(24), min(float64(above.Window.Min.X), room.Right-p.pt(300)))
	p.counters(s.Counters, room)
	room.Top += p.pt(CountersHeight)
	text, colour, f := s.Sentence, v.Theme.Text, p.font(Regular, 13)
	if s.Result != nil {
		verdict := i18n.New("compare.right")
		text = s.Result.Work.Message()
		colour = v.Theme.Good
		switch {
		case !s.Result.Fault.IsZero():
			verdict = i18n.New("compare.wrong")
			text = s.Result.Fault
			colour = v.Theme.Bad
		case s.Result.Printed == scene.Unknown:
			verdict = i18n.New("compare.unknown")
			text = s.Sentence
			colour = v.Theme.Muted
		}
		p.write(v.Format(verdict.Sub("Answer", s.Result.Summary)), Point{room.Left, room.Top + p.pt(11)}, leftAligned, p.font(Bold, 15), colour)
		room.Top += p.pt(21)
		colour = v.Theme.Text
		if len(f.Wrap(v.Format(text), room.Width())) > 1 {
			f = p.font(Regular, 11.5)
		}
	}
	p.paragraph(f.Wrap(v.Format(text), room.Width()), Point{room.Left, room.Top}, f, colour)
}
