package slides

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
)

const (
	stripWidth = 132
	cardHeight = 108
)

// The strip lists the slides as thumbnails. A click shows one, and a drag moves it.
type strip struct {
	window   Window
	space    *workspace.Workspace
	title    *text
	list     *widgets.Table
	add      *widgets.ToolButton
	pictures thumbnails
	listed   stripKey

	// While a slide is being dragged, dragged is its index, and gap is that of the slide that it would come before.
	dragged, gap int
}

// A stripKey is all that the list depends on. The list is refreshed when it changes.
type stripKey struct {
	first         *lesson.Slide // a lesson is never changed in place, so this stands for all its slides
	shown         int
	changed, dark bool
}

func newStrip(w Window, space *workspace.Workspace) *strip {
	s := &strip{window: w, space: space, dragged: workspace.NoSlide}
	s.title = newText(w, widgets.SmallBold, i18n.New("slides.addLessonTitle"), func() string { return space.Lesson().Title }, space.RenameLesson)
	s.add = widgets.NewToolButton(w.Env, widgets.Small, func() { space.AddSlide(w.Language) })
	s.list = widgets.NewTable(w.Env, cardHeight, func() int { return len(space.Lesson().Slides) }, nil)
	s.list.CreateItem = func() fyne.CanvasObject { return newCard(s) }
	s.list.UpdateItem = func(i int, item fyne.CanvasObject) { item.(*Card).update(i) }
	s.list.OnRow = w.ShowSlide
	s.list.OnShortcut = func(fyne.Shortcut) {}
	s.pictures = thumbnails{workers: space.Workers, onReady: s.list.Refresh}
	return s
}

func (s *strip) layout(ui *widgets.Layout, area widgets.Box) {
	ui.Fill(widgets.LineColour, 0, area.CutRight(1))
	s.title.place(ui, area.CutTop(44).Inset(widgets.Gap, 5))
	ui.Place(s.add.Update(widgets.Secondary.Text(i18n.New("slides.addShort"))), area.CutBottom(widgets.RowHeight+2*widgets.Gap).Inset(widgets.Gap, widgets.Gap))
	ui.Place(s.list, area)

	shown := s.space.Slide()
	key := stripKey{&s.space.Lesson().Slides[0], shown, s.space.SlideChanged(shown), s.window.PaintView().Theme.Page == paint.Dark.Page}
	if before := s.listed; key != before {
		s.listed = key
		s.list.Refresh()
		if key.shown != before.shown || before.first == nil {
			s.list.ScrollTo(shown)
		}
	}
}

// dragTo finds the gap under the pointer, and scrolls if that is near an end of the list.
func (s *strip) dragTo(pointer fyne.Position) {
	const edge, speed = 24, 12
	y := pointer.Y - fyne.CurrentApp().Driver().AbsolutePositionForObject(s.list).Y
	if y < edge {
		s.list.ScrollToOffset(s.list.GetScrollOffset() - speed)
	} else if y > s.list.Size().Height-edge {
		s.list.ScrollToOffset(s.list.GetScrollOffset() + speed)
	}
	gap := int(math.Round(float64((y + s.list.GetScrollOffset()) / (cardHeight + theme.Padding()))))
	if gap = min(max(gap, 0), s.list.Length()); gap != s.gap {
		s.gap = gap
		s.list.Refresh()
	}
}

func (s *strip) drop() {
	from, to := s.dragged, s.gap
	s.dragged = workspace.NoSlide
	if to > from {
		to-- // the slide leaves a place before the gap
	}
	s.space.MoveSlide(from, to)
	s.list.Refresh()
}

// A Card is one slide in the strip.
type Card struct {
	widget.BaseWidget
	Index   int
	strip   *strip
	content *widgets.Layout
	picture canvas.Image
}

func newCard(s *strip) *Card {
	c := &Card{strip: s, Index: workspace.NoSlide, picture: canvas.Image{FillMode: canvas.ImageFillContain}}
	c.content = widgets.NewLayout(s.window.Env, fyne.NewSize(0, cardHeight), c.layout)
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(c.content.Container)
}

func (c *Card) update(index int) {
	c.Index = index
	c.content.Update()
}

func (c *Card) layout(ui *widgets.Layout, area widgets.Box) {
	s, slides := c.strip, c.strip.space.Lesson().Slides
	if c.Index < 0 || c.Index >= len(slides) {
		return
	}
	area = area.Inset(widgets.Gap, 0)
	above, below := area.CutTop(3), area.CutBottom(3)
	if s.dragged != workspace.NoSlide && s.gap == c.Index {
		ui.Fill(widgets.AccentColour, 0, above)
	} else if s.dragged != workspace.NoSlide && s.gap == len(slides) && c.Index == s.gap-1 {
		ui.Fill(widgets.AccentColour, 0, below)
	}
	area.CutTop(2)

	style, border := widgets.TextStyle{Size: 11, Colour: widgets.MutedColour}, widgets.LineColour
	if c.Index == s.space.Slide() {
		style.Colour = widgets.TextColour
		border = widgets.AccentColour
	}
	ui.Place(ui.Label(style, i18n.Verbatim(strconv.Itoa(c.Index+1)+". "+slides[c.Index].Title)), area.CutBottom(18))
	ui.Fill(border, widgets.CornerRadius, area)
	ui.Fill(widgets.PageColour, widgets.CornerRadius-2, area.Inset(2, 2))
	if picture := s.pictures.get(slides[c.Index], s.listed.dark); picture != c.picture.Image {
		c.picture.Image = picture
		c.picture.Refresh()
	}
	if c.picture.Image != nil {
		ui.Place(&c.picture, area.Inset(4, 4))
	}
	if s.space.SlideChanged(c.Index) {
		label := ui.Label(widgets.TextStyle{Size: 11, Colour: widgets.OnAccentColour, Align: fyne.TextAlignCenter}, i18n.New("slides.changed"))
		top := area.CutTop(17)
		badge := top.CutRight(label.Width() + widgets.Gap)
		ui.Fill(widgets.AccentColour, widgets.CornerRadius-2, badge)
		ui.Place(label, badge)
	}
}

// Tapped implements fyne.Tappable.
func (c *Card) Tapped(*fyne.PointEvent) {
	c.strip.window.FocusBoard()
	if c.Index != c.strip.space.Slide() {
		c.strip.window.ShowSlide(c.Index)
	}
}

// TappedSecondary shows the slide, with a menu of what can be done to it.
func (c *Card) TappedSecondary(e *fyne.PointEvent) {
	c.Tapped(e)
	w := c.strip.window
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", w.SlideMenu()...), w.Canvas, e.AbsolutePosition)
}

// Dragged implements fyne.Draggable.
func (c *Card) Dragged(e *fyne.DragEvent) {
	if c.strip.dragged == workspace.NoSlide { // the list may give this card to another slide as it scrolls
		c.strip.dragged = c.Index
		c.strip.gap = workspace.NoSlide
	}
	c.strip.dragTo(e.AbsolutePosition)
}

// DragEnd implements fyne.Draggable.
func (c *Card) DragEnd() { c.strip.drop() }
