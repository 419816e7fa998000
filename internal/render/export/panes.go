package export

import (
	"context"
	"image"
	"math"
	"strings"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/render/paint"
)

// The longer side of a board in a page, in points. Each board is painted in two sizes,
// so that its numbers are legible on a phone and not huge on a projector.
const (
	pageSide      = 440
	smallSide     = 280
	pairSide      = 340
	smallPairSide = 170
)

// A pagePane is a part of a slide that changes from frame to frame, as a page's script reads it.
type pagePane struct {
	Role  role   `json:"role"`
	Title string `json:"title"`
	Run   int    `json:"run"` // which side of a comparison it belongs to
	// The size of a picture, in points. Text has none.
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Squares are those that can be tapped, on a board that is practised.
	Squares []squareTarget `json:"squares,omitempty"`
	Edits   [][]int        `json:"edits"` // for each frame, as frameDeltas holds them

	fragments func(frame) []string
	geometry  paint.Geometry // of a board
	size      image.Point    // of a picture, in pixels
}

// A stage is all the panes of a slide.
type stage struct {
	Panes     []pagePane `json:"panes"`
	View      int        `json:"view"`      // among the views, the one to open with
	LargeCode bool       `json:"largeCode"` // the code has the large pane
	Frontier  bool       `json:"frontier"`  // each score has a queue or a stack in it

	zoom  paint.Zoom
	views []scene.View
}

// stage returns the panes of a slide that opens at a frame. Of a board's two sizes, the larger comes first.
func (p *playback) stage(ctx context.Context, f frame) (stage, error) {
	large, small := float64(pageSide), float64(smallSide)
	if p.comparing() {
		large = pairSide
		small = smallPairSide
	}
	s := stage{zoom: p.zoom(f, large), Frontier: p.comparing() && p.frontierHeight() > 0}
	boards := p.vectorBoards(f, large, s.zoom)
	panel := boards
	if !p.slide.HidePanels {
		if err := p.addViews(ctx, &panel, f.scenes[0]); err != nil {
			return s, err
		}
	}
	if len(panel.views) > 0 && !p.comparing() { // a tree is level with the board's rows
		boards = panel
	}
	for _, l := range []layout{boards, p.vectorBoards(f, small, s.zoom)} {
		for run, board := range l.boards {
			picture := l.pagePane(board)
			picture.Run = run
			picture.geometry = paint.Layout(image.Rectangle{Max: picture.size}, f.scenes[run].Board, l.view)
			s.Panes = append(s.Panes, picture)
		}
	}
	for _, view := range panel.views {
		s.Panes = append(s.Panes, panel.pagePane(view))
	}
	s.views = panel.offered
	s.View = panel.chosen
	s.Panes = append(s.Panes, p.textPanes(f)...)
	s.LargeCode = p.codeIsLarge()
	return s, nil
}

// textPanes returns the score of each side of a comparison, or else the code if the slide shows any.
func (p *playback) textPanes(first frame) []pagePane {
	locale := p.locale()
	var panes []pagePane
	switch {
	case p.comparing():
		for run := range p.runs {
			panes = append(panes, pagePane{Role: scorePane, Run: run, fragments: func(f frame) []string {
				return scoreMarkup(f.scenes[run], p.frontier(f.scenes[run]), locale)
			}})
		}
	case p.hasCode(first) && !p.slide.HidePanels:
		listing := p.listing()
		code := codeMarkup(listing.Lines(p.options.Language), locale)
		panes = append(panes, pagePane{Role: codePane, Title: locale.Format(listing.Title), fragments: func(f frame) []string {
			return code(f.scenes[0])
		}})
	}
	return panes
}

// vectorBoards lays out the boards at a scale that lets each, with its whole pixels to a cell, fill its pane.
func (p *playback) vectorBoards(f frame, side float64, zoom paint.Zoom) layout {
	const leastCell = 12 // in points; with larger cells, a pixel more or less does not matter
	l := p.boards(f, side, zoom)
	room := side - boardMargins - 16 // long row numbers take a little more
	if squares := float64(max(p.slide.Problem.Rows, p.slide.Problem.Cols)); room/squares < leastCell && zoom == (paint.Zoom{}) {
		l.view.Scale = math.Ceil(room/squares) * squares / room
	}
	return l
}

func (l layout) pagePane(pane pane) pagePane {
	return pagePane{
		Role: pane.role, Title: l.view.Format(pane.title), Width: pane.width, Height: l.height, size: l.size(pane),
		fragments: func(f frame) []string { return withImagesApart(l.svg(pane, f).Fragments()) },
	}
}

// withImagesApart makes the data of each image a fragment of its own, which both sizes of a board can share.
func withImagesApart(fragments []string) []string {
	apart := make([]string, 0, len(fragments))
	for _, fragment := range fragments {
		if strings.HasPrefix(fragment, "<image ") {
			apart = append(apart, strings.SplitAfter(fragment, "base64,")...)
		} else {
			apart = append(apart, fragment)
		}
	}
	return apart
}

// size returns the pixels of one of the layout's panes.
func (l layout) size(pane pane) image.Point {
	return image.Pt(pixels(pane.width, l.view), pixels(l.height, l.view))
}

// svg paints one of the layout's panes by itself.
func (l layout) svg(pane pane, f frame) *paint.SVG {
	svg := paint.NewSVG(l.size(pane), "", l.view.Language)
	pane.paint(svg, image.Rectangle{Max: l.size(pane)}, l.view, f)
	return svg
}
