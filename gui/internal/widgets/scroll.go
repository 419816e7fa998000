package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// A Scroll shows a layout that may be taller than the area that it is given.
type Scroll struct {
	scroll  *container.Scroll
	content *Layout
	height  float32
}

// NewScroll returns a Scroll whose content build fills.
func NewScroll(env *Env, build func(ui *Layout, area Box)) *Scroll {
	s := &Scroll{}
	s.content = newLayout(env, func() fyne.Size { return fyne.NewSize(0, s.height*env.Theme.Scale) }, build)
	s.scroll = container.NewVScroll(s.content.Container)
	return s
}

// Place shows content of some height in an area.
func (s *Scroll) Place(ui *Layout, area Box, height float32) {
	if height <= area.Height {
		height = 0 // it then fills the area, and rounding cannot bring up a scroll bar
	}
	changed := height != s.height
	s.height = height
	ui.Place(s.scroll, area)
	if changed {
		s.scroll.Refresh()
	}
	s.content.Update()
}

// ToTop scrolls to the start.
func (s *Scroll) ToTop() { s.scroll.ScrollToTop() }
