// Package slides shows the slides of a lesson: their strip of thumbnails, and the title and the note of the one on show.
package slides

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
)

// A Window is what the slides need from the window that they are in.
type Window struct {
	*widgets.Env
	Update     func() // lays out the window again
	Later      func(func())
	ShowSlide  func(index int) // brings the slide's board to the front
	Present    func()          // starts presenting the lesson
	Presenting func() bool
	SlideMenu  func() []*fyne.MenuItem // the commands for the slide on show
}

// A View shows the lesson around the board. The title and the note are in a banner above
// the board or, in a presentation, in the top row and the left column.
type View struct {
	window Window
	space  *workspace.Workspace
	shown  int // the slide that was last laid out

	strip       *strip
	title, note *text

	previous, next, keep, discard, present, leave *widgets.ToolButton
}

// NewView returns the view of a workspace's lesson.
func NewView(w Window, space *workspace.Workspace) *View {
	v := &View{
		window:   w,
		space:    space,
		strip:    newStrip(w, space),
		previous: widgets.NewToolButton(w.Env, widgets.Body, func() { w.ShowSlide(space.Slide() - 1) }),
		next:     widgets.NewToolButton(w.Env, widgets.Body, func() { w.ShowSlide(space.Slide() + 1) }),
		keep:     widgets.NewToolButton(w.Env, widgets.SmallBold, space.KeepChanges),
		discard:  widgets.NewToolButton(w.Env, widgets.Small, space.DiscardChanges),
		present:  widgets.NewToolButton(w.Env, widgets.Small, w.Present),
		leave:    widgets.NewToolButton(w.Env, widgets.Body, space.LeaveSlide),
	}
	v.title = newText(w, widgets.TextStyle{Size: 19, Bold: true}, i18n.New("slides.addTitle"),
		func() string { return v.slide().Title },
		func(title string) { space.RenameSlide(space.Slide(), title, v.slide().Note) })
	v.note = newText(w, widgets.Large, i18n.New("slides.addNote"),
		func() string { return v.slide().Note },
		func(note string) { space.RenameSlide(space.Slide(), v.slide().Title, note) }).multiLine()
	return v
}

// slide returns the slide on show, or the zero Slide.
func (v *View) slide() lesson.Slide {
	if v.space.Slide() == workspace.NoSlide {
		return lesson.Slide{}
	}
	return v.space.Lesson().Slides[v.space.Slide()]
}

// Layout cuts the strip from the left of an area, if that is wide enough, and then the banner from its top.
func (v *View) Layout(ui *widgets.Layout, area *widgets.Box) {
	const leastForStrip = 780
	hasStrip := area.Width >= leastForStrip
	if hasStrip {
		v.strip.layout(ui, area.CutLeft(stripWidth))
	}
	width := area.Width - 2*widgets.Margin
	const titleHeight, padding = 38, 6
	// The banner has room for two lines in any case, so that the board stays still from slide to slide.
	// A long note scrolls, once it would leave too little for the board.
	const twoLines, leastBelow = 41, 360
	noteHeight := max(min(v.note.height(width), 0.35*area.Height, area.Height-leastBelow), twoLines)
	banner := area.CutTop(titleHeight + noteHeight + padding + 1)
	ui.Fill(widgets.LineColour, 0, banner.CutBottom(1))
	banner = banner.Inset(widgets.Margin, 0)
	row := banner.CutTop(titleHeight).Middle(30)
	v.layoutButtons(ui, &row)
	if !hasStrip {
		v.layoutArrows(ui, &row)
	}
	v.title.place(ui, row)
	v.placeNote(ui, banner.CutTop(noteHeight))
}

// layoutButtons cuts the buttons from the right of a row.
func (v *View) layoutButtons(ui *widgets.Layout, row *widgets.Box) {
	place := func(b *widgets.ToolButton) {
		ui.Place(b, row.CutRight(b.Width()))
		row.CutRight(widgets.Gap)
	}
	ui.Place(v.leave.Update(widgets.Muted.Icon(theme.CancelIcon())), row.CutRight(row.Height))
	row.CutRight(4)
	place(v.present.Update(widgets.Secondary.Text(i18n.New("slides.show"))))
	if v.space.SlideChanged(v.space.Slide()) {
		place(v.keep.Update(widgets.Highlighted.Text(i18n.New("slides.keep"))))
		place(v.discard.Update(widgets.Muted.Text(i18n.New("slides.discardShort"))))
	}
}

func (v *View) placeNote(ui *widgets.Layout, area widgets.Box) {
	v.note.place(ui, area)
	if v.shown != v.space.Slide() {
		v.shown = v.space.Slide()
		v.note.scroll.ToTop()
	}
}

// LayoutTitle places the title in a presentation.
func (v *View) LayoutTitle(ui *widgets.Layout, row widgets.Box) { v.title.place(ui, row) }

// LayoutColumn places the slide's number and its note at the top of a column, and cuts off what it uses.
// It leaves some height for what comes below.
func (v *View) LayoutColumn(ui *widgets.Layout, column *widgets.Box, leave float32) {
	row := column.CutTop(24)
	v.layoutArrows(ui, &row)
	ui.Place(ui.Label(widgets.RightCaption, i18n.New("slides.keys")), row)
	column.CutTop(widgets.Gap)
	v.placeNote(ui, column.CutTop(min(v.note.height(column.Width), column.Height-leave-widgets.Gap)))
	column.CutTop(widgets.Gap)
}

// layoutArrows places the slide's number between two arrows, at the left of a row.
func (v *View) layoutArrows(ui *widgets.Layout, row *widgets.Box) {
	at, count := v.space.Slide(), len(v.space.Lesson().Slides)
	number := ui.Label(widgets.Caption, i18n.New("slides.number").Int("Number", at+1).Int("Total", count))
	ui.Place(v.previous.Update(widgets.Secondary.Icon(widgets.PreviousIcon).DisabledIf(at == 0)), row.CutLeft(row.Height))
	ui.Place(number, row.CutLeft(number.Width()+2*widgets.Gap).Inset(widgets.Gap, 0))
	ui.Place(v.next.Update(widgets.Secondary.Icon(widgets.NextIcon).DisabledIf(at == count-1)), row.CutLeft(row.Height))
	row.CutLeft(widgets.Gap)
}
