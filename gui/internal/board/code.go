package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
)

// Code is what a CodePane shows.
type Code struct {
	Listings []puzzle.Listing
	Selected int
	Scene    scene.Scene
	Large    bool // the code has the large pane
}

// A CodePane shows an algorithm's code in a chosen language, with a step's values and counters.
type CodePane struct {
	Picture
	languages     *widgets.Select
	copy          *widgets.Button
	enlargeButton *widgets.ToolButton

	code   Code
	scroll float32 // in lines
}

const codeHeaderHeight = 30

// NewCodePane returns a pane that calls a function when the user chooses a listing, copies it, or asks for the other size.
func NewCodePane(env *widgets.Env, onSelect func(index int), onCopy func(code string), onEnlarge func()) *CodePane {
	p := &CodePane{}
	p.init(p, env, p.paint)
	p.languages = widgets.NewSelect(env, widgets.Small, widgets.Muted, onSelect)
	p.copy = widgets.NewButton(env, widgets.Small, func() { onCopy(p.listing().Text(env.Language)) })
	p.enlargeButton = widgets.NewToolButton(env, widgets.Small, onEnlarge)
	return p
}

func (p *CodePane) listing() puzzle.Listing { return p.code.Listings[p.code.Selected] }

func (p *CodePane) paint(c paint.Canvas, area image.Rectangle, v paint.View) {
	listing := paint.Listing{Lines: p.listing().Lines(p.env.Language), Scene: p.code.Scene, Wrap: p.listing().Numbered, Top: int(codeHeaderHeight * v.Scale), Scroll: int(p.scroll)}
	if p.code.Large {
		v.Scale *= 1.2
	}
	p.scroll += float32(listing.Paint(c, area, v) - listing.Scroll)
}

// Layout shows some code, if the area is tall enough.
func (p *CodePane) Layout(ui *widgets.Layout, area widgets.Box, code Code) {
	if code.Selected != p.code.Selected {
		p.scroll = 0
	}
	p.code = code
	if area.Height < float32(codeHeaderHeight+paint.ListingHeight(2)) {
		return
	}
	p.Refresh()
	ui.Place(p, area)
	header := area.CutTop(codeHeaderHeight).Inset(4, 3)
	titles := widgets.Titles(code.Listings, func(l puzzle.Listing) i18n.Message { return l.Title })
	if p.listing().Numbered { // someone's own file, which has only a name
		ui.Place(ui.Label(widgets.SmallBold, titles[0]), header.Inset(widgets.Gap, 3))
		return
	}
	ui.Place(p.languages.Update(titles, code.Selected), header.CutLeft(p.languages.Width()))
	if code.Large {
		ui.Place(p.enlargeButton.Update(widgets.Muted.Icon(theme.ViewRestoreIcon())), header.CutRight(header.Height+4))
	} else if p.listing().Program {
		ui.Place(p.enlargeButton.Update(widgets.Muted.Icon(theme.ViewFullScreenIcon())), header.CutRight(header.Height+4))
	}
	if p.listing().Program {
		ui.Place(p.copy.Update(widgets.Link.Text(i18n.New("code.copy"))), header.CutRight(p.copy.Width()))
	}
}

// Scrolled implements fyne.Scrollable.
func (p *CodePane) Scrolled(e *fyne.ScrollEvent) {
	p.scroll -= 3 * e.Scrolled.DY / wheelNotch
	p.Refresh()
}
