package paint

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/render/fonts"
)

// A textRecorder is a canvas that notes what is written on it.
type textRecorder struct {
	Canvas
	texts []string
}

func (r *textRecorder) Text(text string, _ Point, _ Font, _ color.NRGBA) {
	r.texts = append(r.texts, text)
}

func TestAPanelSaysOnlyWhatThereIsToSay(t *testing.T) {
	path := pathOn(5, at(1, 1), at(5, 5))
	for _, c := range []struct {
		s       scene.Scene
		view    string
		height  int
		words   string
		written bool
	}{
		{sceneAt(t, queensOf(4), 0), "tree", 600, "triangle", false},
		{sceneAt(t, queensOf(4), 11), "tree", 600, "triangle", true},
		{sceneAt(t, queensOf(4), 4), "tree", 600, "16 boards", true},
		{sceneAt(t, queensOf(4), 5), "tree", 600, "boards", false},
		{sceneAt(t, path, 1), scene.FrontierView, 600, "Just popped", false},
		{sceneAt(t, path, 7), scene.FrontierView, 600, "Just popped", true},
		{sceneAt(t, path, 7), scene.FrontierView, 130, "from front to back 3,2 1,5 3,1", true},
	} {
		raster := NewRaster(image.Pt(400, c.height))
		canvas := &textRecorder{Canvas: raster}
		SidePanel{Panel: panelOf(t, c.s, c.view), Scene: c.s}.Paint(canvas, raster.Image.Rect, View{Theme: Light, Scale: 1})
		if got := strings.Join(canvas.texts, " "); strings.Contains(got, c.words) != c.written {
			t.Errorf("whether %q is in %q should be %v", c.words, got, c.written)
		}
	}
}

func TestAResultFadesAllButThePath(t *testing.T) {
	s := sceneAt(t, pathOn(5, at(1, 1), at(5, 5)), math.MaxInt64)
	img, g := painted(s, View{Theme: Light, Scale: 1})
	full := Light.wave(scene.Cell{Fill: scene.Reached, Level: 1}, s.Depth)
	if on, off := pixelsOf(img, g.Rect(at(2, 3)), full), pixelsOf(img, g.Rect(at(3, 2)), full); on == 0 || off != 0 {
		t.Errorf("the full colour has %d pixels on the path, and %d off it", on, off)
	}
}

func TestBoldChineseTakesMoreInk(t *testing.T) {
	if _, found := fonts.ChineseBold(); !found {
		t.Skip("there is no bold Chinese font")
	}
	inked := func(face Face) int {
		r := NewRaster(image.Pt(200, 120))
		r.Clip(r.Image.Rect)
		r.Text("回溯", Point{0, 100}, Font{face, 100}, ink)
		return pixelsOf(r.Image, r.Image.Rect, ink)
	}
	if regular, bold := inked(Regular), inked(Bold); bold <= regular*5/4 {
		t.Errorf("bold inks %d pixels, and regular %d", bold, regular)
	}
}
