package gui

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/paint"
)

// A picture is a widget that the painter draws, pixel for pixel: one raster over
// a buffer that it reuses.
type picture struct {
	widget.BaseWidget
	w       *window
	draw    func(paint.View) // into the buffer
	minSize fyne.Size

	buffer *image.RGBA
	corner image.Point // of the buffer, in the window's pixels

	// The pointer's place, in the buffer's pixels, goes to these if they are set.
	onHover func(at image.Point, inside bool)
	onTap   func(at image.Point)
}

func newPicture(w *window, minSize fyne.Size, draw func(*image.RGBA, paint.View)) *picture {
	p := &picture{}
	p.init(p, w, minSize, draw)
	return p
}

// init prepares a picture that is, or is embedded in, the given widget.
func (p *picture) init(self fyne.Widget, w *window, minSize fyne.Size, draw func(*image.RGBA, paint.View)) {
	p.w, p.minSize, p.buffer = w, minSize, &image.RGBA{}
	p.draw = func(v paint.View) {
		at := fyne.CurrentApp().Driver().AbsolutePositionForObject(self)
		p.corner = p.drawnAt(at)
		size := p.drawnAt(at.Add(p.Size())).Sub(p.corner)
		// A window that is forced below its least size gives widgets less than none.
		if size = image.Pt(max(size.X, 1), max(size.Y, 1)); size != p.buffer.Rect.Size() {
			p.buffer = image.NewRGBA(image.Rectangle{Max: size})
		}
		draw(p.buffer, v)
	}
	p.ExtendBaseWidget(self)
}

func (p *picture) pixel(at fyne.Position) image.Point {
	return image.Pt(p.w.native.Canvas().PixelCoordinateForPosition(at))
}

// drawnAt returns the pixel at which Fyne puts a raster's corner. It rounds the
// corner to a pixel, and then stretches the whole canvas to a whole number of
// them. The size that it asks a raster for allows for neither, so at a scale
// such as 1.25 one cell would come out a pixel wider than the rest.
func (p *picture) drawnAt(at fyne.Position) image.Point {
	c := p.w.native.Canvas()
	stretched := func(pixel int, points float32) int {
		exact := float64(max(points*c.Scale(), 1))
		return int(math.Round(float64(pixel) * math.Ceil(exact) / exact))
	}
	corner := p.pixel(at)
	return image.Pt(stretched(corner.X, c.Size().Width), stretched(corner.Y, c.Size().Height))
}

// under returns the buffer's pixel under an event.
func (p *picture) under(e *fyne.PointEvent) image.Point {
	return p.pixel(e.AbsolutePosition).Sub(p.corner)
}

func (p *picture) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(func(_, _ int) image.Image {
		p.draw(p.w.view())
		return p.buffer
	})
	raster.ScaleMode = canvas.ImageScalePixels
	return widget.NewSimpleRenderer(raster)
}

func (p *picture) MinSize() fyne.Size {
	scale := func(points float32) float32 { return float32(math.Round(float64(points * magnification()))) }
	return fyne.NewSize(scale(p.minSize.Width), scale(p.minSize.Height))
}

func (p *picture) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

func (p *picture) MouseMoved(e *desktop.MouseEvent) {
	if p.onHover != nil {
		p.onHover(p.under(&e.PointEvent), true)
	}
}

func (p *picture) MouseOut() {
	if p.onHover != nil {
		p.onHover(image.Point{}, false)
	}
}

func (p *picture) Tapped(e *fyne.PointEvent) {
	if p.onTap != nil {
		p.onTap(p.under(e))
	}
}

// view returns how pictures are painted now, before any zoom or pointer.
func (w *window) view() paint.View {
	const span = 1000 // long enough for rounding not to matter
	pixels, _ := w.native.Canvas().PixelCoordinateForPosition(fyne.NewPos(span, 0))
	_, colours := w.style().resolve(fyne.CurrentApp().Settings().ThemeVariant())
	return paint.View{Theme: colours, Scale: float64(pixels) / span * float64(w.magnify), Chess: w.looks.Chess, Sheer: true}
}
