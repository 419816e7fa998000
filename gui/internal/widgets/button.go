package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/i18n"
)

// A ButtonStyle is the colours of a button.
type ButtonStyle struct{ fill, border, text fyne.ThemeColorName }

// The styles of button.
var (
	Primary     = ButtonStyle{AccentColour, transparent, OnAccentColour}
	Secondary   = ButtonStyle{ButtonColour, transparent, TextColour}
	Highlighted = ButtonStyle{ButtonColour, transparent, AccentColour}
	Raised      = ButtonStyle{surfaceColour, transparent, TextColour}
	Outlined    = ButtonStyle{surfaceColour, theme.ColorNameInputBorder, TextColour}
	Flat        = ButtonStyle{transparent, transparent, TextColour}
	Muted       = ButtonStyle{transparent, transparent, MutedColour}
	Link        = ButtonStyle{transparent, transparent, AccentColour}
)

// A ButtonContent is what a button shows: a text, an icon, or a text and then an icon.
type ButtonContent struct {
	Style    ButtonStyle
	Text     i18n.Message
	Icon     fyne.Resource
	disabled bool
}

// Text returns the content of a button that shows a text.
func (s ButtonStyle) Text(text i18n.Message) ButtonContent {
	return ButtonContent{Style: s, Text: text}
}

// Icon returns the content of a button that shows an icon.
func (s ButtonStyle) Icon(icon fyne.Resource) ButtonContent {
	return ButtonContent{Style: s, Icon: icon}
}

// DisabledIf returns the content, greyed out and ignoring clicks if a condition holds.
func (c ButtonContent) DisabledIf(condition bool) ButtonContent {
	c.disabled = condition
	return c
}

const iconSize = 22

// A ToolButton is a button that the Tab key skips, so what it does must also have a key.
//
// Fyne's button cannot be themed to look like this one. Its text is always bold and never
// shrinks, it has no border, and another size or colour of text would need a theme of its
// own, for which Fyne loads every font again. The Tab key also stops at all of Fyne's buttons.
type ToolButton struct {
	widget.BaseWidget
	Label   *Label
	env     *Env
	onTap   func()
	content ButtonContent

	hovered, focused bool
	fill, shade      canvas.Rectangle
	icon             canvas.Image
}

// NewToolButton returns a button that calls onTap when it is clicked.
func NewToolButton(env *Env, text TextStyle, onTap func()) *ToolButton {
	b := &ToolButton{Label: NewLabel(env, text), env: env, onTap: onTap}
	b.ExtendBaseWidget(b)
	return b
}

// Update sets what the button shows.
func (b *ToolButton) Update(c ButtonContent) *ToolButton {
	if c.disabled {
		c.Style.text = theme.ColorNameDisabled
		if c.Style.fill == AccentColour {
			c.Style.fill = ButtonColour
		}
	}
	changed := c.Style != b.content.Style || c.Icon != b.content.Icon
	b.content = c
	b.Label.Restyle(b.Label.Style.In(c.Style.text), c.Text)
	if changed {
		b.Refresh()
	}
	return b
}

// Width returns the width that the button's content needs.
func (b *ToolButton) Width() float32 {
	if b.content.Icon != nil {
		return b.Label.Width() + 2*Padding + iconSize
	}
	return b.Label.Width() + 2*Padding
}

// CreateRenderer implements fyne.Widget.
func (b *ToolButton) CreateRenderer() fyne.WidgetRenderer { return newRenderer(b, b.draw) }

func (b *ToolButton) draw(size fyne.Size) []fyne.CanvasObject {
	scale, style := b.env.Theme.Scale, b.content.Style
	b.fill.FillColor = theme.Color(style.fill)
	b.fill.StrokeColor = theme.Color(style.border)
	b.fill.StrokeWidth = 0
	b.shade.FillColor = theme.Color(theme.ColorNameHover)
	if style.border != transparent {
		b.fill.StrokeWidth = 1
	}
	if b.focused {
		b.fill.StrokeColor = theme.Color(TextColour)
		b.fill.StrokeWidth = 2
	}
	for _, r := range []*canvas.Rectangle{&b.fill, &b.shade} {
		r.CornerRadius = CornerRadius * scale
		r.Resize(size)
	}
	objects := []fyne.CanvasObject{&b.fill}
	if b.hovered && !b.content.disabled {
		objects = append(objects, &b.shade)
	}
	padding, side := Padding*scale, iconSize*scale
	textSize, iconLeft := size.SubtractWidthHeight(2*padding, 0), (size.Width-side)/2
	b.Label.Style.Align = fyne.TextAlignCenter
	if b.content.Icon != nil {
		if !b.content.Text.IsZero() {
			b.Label.Style.Align = fyne.TextAlignLeading
			textSize.Width -= side - padding/2
			iconLeft = size.Width - side - padding/2
		}
		b.icon.Resource = theme.NewColoredResource(b.content.Icon, style.text)
		setBounds(&b.icon, fyne.NewPos(iconLeft, (size.Height-side)/2), fyne.NewSquareSize(side))
		b.icon.Refresh()
		objects = append(objects, &b.icon)
	}
	setBounds(b.Label, fyne.NewPos(padding, 0), textSize)
	b.Label.Refresh()
	return append(objects, b.Label)
}

// Tapped implements fyne.Tappable.
func (b *ToolButton) Tapped(*fyne.PointEvent) {
	b.env.FocusBoard()
	if !b.content.disabled {
		b.onTap()
	}
}

// MouseIn implements desktop.Hoverable.
func (b *ToolButton) MouseIn(*desktop.MouseEvent) { b.set(&b.hovered, true) }

// MouseMoved implements desktop.Hoverable.
func (b *ToolButton) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *ToolButton) MouseOut() { b.set(&b.hovered, false) }

func (b *ToolButton) set(state *bool, on bool) {
	*state = on
	b.Refresh()
}

// A Button is a ToolButton at which the Tab key stops.
type Button struct{ ToolButton }

// NewButton returns a button that calls onTap when it is clicked, or pressed with Space or Enter.
func NewButton(env *Env, text TextStyle, onTap func()) *Button {
	b := &Button{ToolButton{Label: NewLabel(env, text), env: env, onTap: onTap}}
	b.ExtendBaseWidget(b)
	return b
}

// Update sets what the button shows.
func (b *Button) Update(c ButtonContent) *Button {
	b.ToolButton.Update(c)
	return b
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() { b.set(&b.focused, true) }

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() { b.set(&b.focused, false) }

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { b.env.TypedRune(r) }

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		b.Tapped(nil)
	default:
		b.env.passKey(key)
	}
}

// ShowMenu opens a menu under the button.
func (b *Button) ShowMenu(items []*fyne.MenuItem) {
	b.MouseOut() // Fyne does not call this for a widget that a menu covers
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), b.env.Canvas)
	menu.ShowAtRelativePosition(fyne.NewPos(0, b.Size().Height+2), b)
	menu.Resize(menu.MinSize().Max(fyne.NewSize(b.Size().Width, 0)))
}
