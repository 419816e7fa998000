// Package export writes boards, runs and solutions to files, through the same
// painter as the window's.
package export

import (
	"context"
	"image"
	"image/png"
	"io"

	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/safefile"
	"chessdemo/internal/scene"
)

// The sizes of pictures, in pixels along the longer side.
const (
	MinPixels        = 128
	DefaultPNGPixels = 1200
	MaxPNGPixels     = 8192
	DefaultGIFPixels = 640
	MaxGIFPixels     = 2048
)

// A Look is how a picture is to be painted.
type Look struct {
	Pixels int // along the longer side
	Theme  paint.Theme
	Chess  bool
}

// canvas returns a blank image in the shape of a problem's board, and the view to paint it in.
func (l Look) canvas(p problem.Problem) (*image.RGBA, paint.View) {
	const pointsAcross = 640
	v := paint.View{Theme: l.Theme, Chess: l.Chess, Scale: max(float64(l.Pixels)/pointsAcross, 0.7)}
	size := image.Pt(l.Pixels, l.Pixels)
	board := paint.Layout(size, p, v).Window.Size()
	size = size.Sub(image.Pt(max(board.Y-board.X, 0), max(board.X-board.Y, 0)))
	return image.NewRGBA(image.Rectangle{Max: size}), v
}

// PNG writes a scene at rest to a file.
func PNG(ctx context.Context, path string, s scene.Scene, look Look) error {
	img, view := look.canvas(s.Problem)
	s.Motion = 0
	new(paint.Painter).Board(img, s, view)
	return safefile.Write(ctx, path, func(w io.Writer) error { return png.Encode(w, img) })
}
