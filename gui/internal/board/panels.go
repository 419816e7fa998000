package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/render/paint"
)

// A SidePanel shows an algorithm's data: a tree, some lists, a chart or some small boards.
type SidePanel struct {
	Picture
	Static  bool           // a click goes to no step, so the panel's hint does not offer that
	Targets []paint.Target // what can be pointed at, as it was last painted
	content func() paint.SidePanel
	onTap   func(paint.Target)
}

// NewSidePanel returns a panel that leaves some points free at its top. It calls onHover
// when the pointer comes to another target, and onTap when one is clicked.
func NewSidePanel(env *widgets.Env, top float64, onHover func(), onTap func(paint.Target)) *SidePanel {
	p := &SidePanel{onTap: onTap}
	p.init(p, env, func(c paint.Canvas, area image.Rectangle, v paint.View) {
		v.Static = v.Static || p.Static
		content := p.content()
		content.Top = int(top * v.Scale)
		content.Pointer = p.Pointer()
		p.Targets = content.Paint(c, area, v)
	})
	var hovered paint.Box
	p.onPointer = func() {
		if now := p.Hovered().Box; now != hovered {
			hovered = now
			onHover()
		}
	}
	return p
}

// Update sets the content, which is asked for only when a frame is painted.
func (p *SidePanel) Update(content func() paint.SidePanel) *SidePanel {
	p.content = content
	p.Refresh()
	return p
}

// Hovered returns the target under the pointer, or the zero Target.
func (p *SidePanel) Hovered() paint.Target {
	if p.pointer == nil {
		return paint.Target{}
	}
	return paint.TargetAt(p.Targets, *p.Pointer())
}

// Tapped implements fyne.Tappable.
func (p *SidePanel) Tapped(e *fyne.PointEvent) {
	p.env.FocusBoard()
	p.pointAt(e)
	p.onTap(p.Hovered())
}

// Cursor implements desktop.Cursorable.
func (p *SidePanel) Cursor() desktop.Cursor {
	if t := p.Hovered(); t.Node != nil || t.Bar {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
