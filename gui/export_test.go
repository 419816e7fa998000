package gui

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestExportingEveryKind(t *testing.T) {
	r := openRig(t, queensOf(4))
	r.hit(plain(fyne.KeyEnd))
	r.says("Solution 1:")
	r.hit(ctrl(fyne.KeyD))
	for _, c := range []struct {
		kind              exportKind
		toggle, extension string
		want              string
	}{
		{pictureExport, "", ".png", "PNG"},
		{pictureExport, "export.svg", ".svg", "Solution 1:"},
		{pictureExport, "export.sheet", ".png", "PNG"},
		{animationExport, "", ".gif", "GIF89a"},
		{pageExport, "", ".html", "Queens, 4×4"},
		{pageExport, "export.lesson", ".html", "<html"},
		{tableExport, "", ".tsv", "\tplace\t"},
		{tableExport, "export.text", ".txt", "2 4 1 3\n3 1 4 2\n"},
	} {
		e := get(r, r.showExport)
		r.pick(e.kindSelect.Button, int(c.kind))
		if c.toggle != "" {
			r.tap(r.button(c.toggle))
		}
		r.until("there is a preview", func() bool {
			return e.kind == c.kind && !e.previewing.Busy() && (e.preview.Image != nil || strings.Contains(e.sample, "1"))
		})
		r.tap(e.save)
		path := filepath.Join(t.TempDir(), "four"+c.extension)
		r.saveAs(path)
		r.says("Saved as " + path)
		if written, err := os.ReadFile(path); !bytes.Contains(written, []byte(c.want)) {
			t.Errorf("%v lacks %q: %.80q, %v", c.extension, c.want, written, err)
		}
	}
}

func TestAnExportHasItsOwnSizeAndThemeAndTheWindowsZoom(t *testing.T) {
	r := openRig(t, pathOf(200, square(1, 1), square(2, 1)))
	r.says("needs 3 moves")
	e := get(r, r.showExport)
	r.fill(e.pixels.entry, "5")
	r.dialogSays("128")
	r.tap(e.dark.button)
	r.tap(e.caption.button)
	r.fill(e.pixels.entry, "600")
	path := filepath.Join(t.TempDir(), "near.png")
	r.saveAs(path)
	r.says("Saved as")
	written, _ := os.ReadFile(path)
	picture, err := png.Decode(bytes.NewReader(written))
	if err != nil {
		t.Fatal(err)
	}
	if red, _, _, _ := picture.At(0, 0).RGBA(); picture.Bounds().Dx() != 600 || red > 0x4000 {
		t.Errorf("the picture is %v, with %v in its corner", picture.Bounds(), picture.At(0, 0))
	}
	// On the whole board the search would be a speck, a few pixels wide.
	var bright int
	for x := range 300 {
		if _, green, _, _ := picture.At(x, x).RGBA(); green > 0x6000 {
			bright++
		}
	}
	if bright < 50 {
		t.Errorf("only %d pixels of the diagonal are of squares that were reached", bright)
	}
}
