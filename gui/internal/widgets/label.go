package widgets

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/gui/internal/fynefix"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/render/paint"
)

// A TextStyle says how the text of a label or a button looks.
type TextStyle struct {
	Size   float32
	Bold   bool
	Colour fyne.ThemeColorName // TextColour if it is empty
	Align  fyne.TextAlign
}

// The usual styles of text.
var (
	Small        = TextStyle{Size: 13}
	SmallBold    = TextStyle{Size: 13, Bold: true}
	Caption      = TextStyle{Size: 13, Colour: MutedColour}
	RightCaption = TextStyle{Size: 13, Colour: MutedColour, Align: fyne.TextAlignTrailing}
	Body         = TextStyle{Size: 14}
	Centred      = TextStyle{Size: 14, Align: fyne.TextAlignCenter}
	Large        = TextStyle{Size: 15}
	LargeBold    = TextStyle{Size: 15, Bold: true}
	Headline     = TextStyle{Size: 22, Bold: true}
)

// In returns the style in another colour.
func (s TextStyle) In(colour fyne.ThemeColorName) TextStyle {
	s.Colour = colour
	return s
}

const (
	lineSpacing = 1.3 // times the size of the text
	minTextSize = 10
)

// A Label is a text that wraps, and then shrinks, to fit its area. Fyne's label cannot shrink.
type Label struct {
	widget.BaseWidget
	Style TextStyle
	Text  string
	env   *Env
	lines []*canvas.Text
}

// NewLabel returns an empty label.
func NewLabel(env *Env, style TextStyle) *Label {
	l := &Label{env: env, Style: style}
	l.ExtendBaseWidget(l)
	return l
}

// Update shows a message in the window's language.
func (l *Label) Update(m i18n.Message) *Label { return l.Restyle(l.Style, m) }

// Restyle is Update with another style.
func (l *Label) Restyle(style TextStyle, m i18n.Message) *Label {
	if text := l.env.Format(m); text != l.Text || style != l.Style {
		l.env.noteChinese(text)
		l.Text = text
		l.Style = style
		l.Refresh()
	}
	return l
}

func (l *Label) font(size float32) paint.Font {
	if l.Style.Bold {
		return paint.Font{Face: paint.Bold, Size: float64(size)}
	}
	return paint.Font{Face: paint.Regular, Size: float64(size)}
}

// Width returns the width that the text needs on one line.
func (l *Label) Width() float32 { return float32(l.font(l.Style.Size).Width(l.Text)) + 2 }

// Height returns the height that the text needs when it is wrapped at a width.
func (l *Label) Height(width float32) float32 {
	return float32(len(l.wrap(l.Style.Size, width-1)))*lineSpacing*l.Style.Size + 1
}

// wrap breaks the text into lines. A line that was typed with an indent keeps it.
func (l *Label) wrap(size, width float32) (lines []string) {
	const longestIndent = 24
	font := l.font(size)
	for typed := range strings.Lines(strings.ReplaceAll(l.Text, "\t", "    ")) {
		words := strings.TrimLeft(typed, " \u3000")
		indent := typed[:min(len(typed)-len(words), longestIndent)]
		wrapped := font.Wrap(strings.TrimSuffix(words, "\n"), float64(width)-font.Width(indent))
		if len(wrapped) == 0 {
			wrapped = []string{""}
		}
		for _, line := range wrapped {
			lines = append(lines, strings.ToValidUTF8(indent, "")+line)
		}
	}
	return lines
}

// fit returns the lines to draw in an area, and their size. What does not fit even at
// the smallest size is cut short.
func (l *Label) fit(width, height float32) (lines []string, size float32) {
	tooWide := func(line string) bool { return l.font(size).Width(line) > float64(width) }
	for size = l.Style.Size; ; size-- {
		lines = l.wrap(size, width)
		maxLines := max(int(height/(lineSpacing*size)), 1)
		if len(lines) <= maxLines && !slices.ContainsFunc(lines, tooWide) {
			return lines, size
		}
		if size > minTextSize {
			continue
		}
		if len(lines) > maxLines {
			lines = append(lines[:maxLines-1], lines[maxLines-1]+"…")
		}
		for i, line := range lines {
			for keep := min(len([]rune(line)), int(width)); keep > 0 && tooWide(lines[i]); keep-- {
				lines[i] = input.Clip(line, keep-1)
			}
		}
		return lines, size
	}
}

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer { return newRenderer(l, l.draw) }

func (l *Label) draw(area fyne.Size) (objects []fyne.CanvasObject) {
	if area.Width <= 0 {
		return nil
	}
	scale := l.env.Theme.Scale
	lines, size := l.fit(area.Width/scale, area.Height/scale)
	spacing := lineSpacing * size * scale
	top := (area.Height - float32(len(lines))*spacing) / 2
	for i, text := range lines {
		if i == len(l.lines) {
			l.lines = append(l.lines, &canvas.Text{})
		}
		line := l.lines[i]
		line.Text = text
		line.Color = theme.Color(cmp.Or(l.Style.Colour, TextColour))
		line.TextSize = fynefix.TextSize(size * scale)
		line.TextStyle.Bold = l.Style.Bold
		line.Alignment = l.Style.Align
		setBounds(line, fyne.NewPos(0, top+float32(i)*spacing), fyne.NewSize(area.Width, spacing))
		objects = append(objects, line)
	}
	return objects
}
