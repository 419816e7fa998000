// Package board holds the widgets that package paint draws: the board, the panel
// beside it and the code. They show a scene, and know nothing of where it came from.
package board

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"chessdemo/gui/internal/fynefix"
	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/render/paint"
)

// A DrawFunc paints the whole of an area.
type DrawFunc func(c paint.Canvas, area image.Rectangle, v paint.View)

// A Picture is a widget that is painted pixel for pixel, into a buffer that it reuses.
type Picture struct {
	widget.BaseWidget
	Draw   DrawFunc
	env    *widgets.Env
	self   fyne.Widget // the widget that the picture is, or is embedded in
	raster paint.Raster

	// The pointer is kept in the window's pixels, so that it stays right when the layout changes.
	pointer   *image.Point // nil when it is not over the picture
	onPointer func()       // called when it has moved; may be nil
}

// NewPicture returns a picture that draw paints.
func NewPicture(env *widgets.Env, draw DrawFunc) *Picture {
	p := &Picture{}
	p.init(p, env, draw)
	return p
}

func (p *Picture) init(self fyne.Widget, env *widgets.Env, draw DrawFunc) {
	p.self = self
	p.env = env
	p.Draw = draw
	p.ExtendBaseWidget(self)
}

// Opaque tells the layout that the picture needs no background.
func (p *Picture) Opaque() {}

// Pixels returns the pixels of the window that the picture covers.
func (p *Picture) Pixels() image.Rectangle { return fynefix.Pixels(p.env.Canvas, p.self) }

func (p *Picture) area() image.Rectangle { return image.Rectangle{Max: p.Pixels().Size()} }

// Pointer returns the picture's pixel under the mouse pointer, or nil.
func (p *Picture) Pointer() *image.Point {
	if p.pointer == nil {
		return nil
	}
	return new(p.pointer.Sub(p.Pixels().Min))
}

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(func(_, _ int) image.Image {
		area := p.area()
		p.raster.Resize(area.Max)
		p.Draw(&p.raster, area, p.env.PaintView())
		return p.raster.Image
	})
	raster.ScaleMode = canvas.ImageScalePixels
	return widget.NewSimpleRenderer(raster)
}

func (p *Picture) setPointer(at *image.Point) {
	p.pointer = at
	if p.onPointer != nil {
		p.onPointer()
	}
}

func (p *Picture) pointAt(e *fyne.PointEvent) {
	p.env.PointerAt(e.AbsolutePosition)
	p.setPointer(new(p.env.Pixel(e.AbsolutePosition)))
}

// MouseIn implements desktop.Hoverable.
func (p *Picture) MouseIn(e *desktop.MouseEvent) { p.pointAt(&e.PointEvent) }

// MouseMoved implements desktop.Hoverable.
func (p *Picture) MouseMoved(e *desktop.MouseEvent) { p.pointAt(&e.PointEvent) }

// MouseOut implements desktop.Hoverable.
func (p *Picture) MouseOut() { p.setPointer(nil) }
