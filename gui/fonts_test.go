package gui

import (
	"bytes"
	"go/scanner"
	"go/token"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/font"

	"chessdemo/internal/render/fonts"
)

// englishTexts returns, by file, the English catalogues, the code listings, and the
// strings in the packages that put words on the screen.
func englishTexts(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, pattern := range []string{
		"../assets/text/*en.toml", "../internal/puzzles/*/listings/*",
		"*.go", "internal/*/*.go", "../internal/render/paint/*.go", "../internal/i18n/*.go", "../internal/puzzles/*/*.go", "../internal/app/workspace/*.go",
	} {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatal("there is no", pattern)
		}
		for _, path := range paths {
			content, err := os.ReadFile(path)
			switch {
			case err != nil:
				t.Fatal(err)
			case filepath.Ext(path) != ".go":
				texts[path] = string(content)
			case !strings.HasSuffix(path, "_test.go"):
				texts[path] = stringsIn(content)
			}
		}
	}
	return texts
}

func stringsIn(source []byte) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	var all strings.Builder
	for {
		_, kind, literal := s.Scan()
		if kind == token.EOF {
			return all.String()
		}
		if kind == token.STRING {
			words, _ := strconv.Unquote(literal)
			all.WriteString(words)
		}
	}
}

// isChinese reports whether a character is written in Chinese alone.
func isChinese(char rune) bool {
	return unicode.Is(unicode.Han, char) || (char >= 0x3000 && char <= 0x303f) || (char >= 0xff00 && char <= 0xffef)
}

func TestEnglishNeedsNoFontOfTheSystem(t *testing.T) {
	texts := englishTexts(t)
	for where, chain := range map[string][][]byte{
		"a widget":       {fonts.Regular, theme.DefaultTextFont().Content(), theme.DefaultSymbolFont().Content()},
		"a bold widget":  {fonts.Bold, theme.DefaultTextBoldFont().Content(), theme.DefaultSymbolFont().Content()},
		"a picture":      {fonts.Regular, fonts.Mono},
		"a bold picture": {fonts.Bold, fonts.Mono},
		"code":           {fonts.Mono},
	} {
		var faces []*font.Face
		for _, ttf := range chain {
			face, err := font.ParseTTF(bytes.NewReader(ttf))
			if err != nil {
				t.Fatal(err)
			}
			faces = append(faces, face)
		}
		for path, words := range texts {
			for _, char := range words {
				has := func(face *font.Face) bool {
					_, found := face.NominalGlyph(char)
					return found
				}
				exempt := unicode.IsControl(char) || (isChinese(char) && filepath.Ext(path) == ".go")
				if !exempt && !slices.ContainsFunc(faces, has) {
					t.Errorf("%s: %q would be a box in %s", path, char, where)
				}
			}
		}
	}
}

// inkRows draws a line as Fyne does, and returns the rows that it inks and the line's height.
func inkRows(words string) (first, last, height int) {
	line := canvas.NewText(words, color.Black)
	line.TextSize = 100
	c := software.NewTransparentCanvas()
	c.SetPadded(false)
	c.SetContent(line)
	picture := c.Capture()
	ink := image.Rectangle{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if _, _, _, alpha := picture.At(x, y).RGBA(); alpha > 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink.Min.Y, ink.Max.Y, picture.Bounds().Dy()
}

func TestChineseInAnEnglishWindowFitsItsLine(t *testing.T) {
	if _, found := fonts.Chinese(); !found || !*realWindow {
		t.Skip("it needs a Chinese font, and a window that reloads its fonts")
	}
	r := openRig(t, queensOf(8))
	size := r.field("size")
	r.ui(func() { size.Update("路径") })
	r.until("the face is loaded", func() bool { return bytes.Equal(theme.DefaultEmojiFont().Content(), fonts.ChineseTTF()) })
	r.settle()
	r.ui(func() {
		first, last, height := inkRows("路径")
		if first <= 0 || last >= height || last-first < 80 {
			t.Errorf("the ink is from row %d to %d of %d", first, last, height)
		}
		if bold := fonts.ChineseBoldTTF(); bold != nil && !bytes.Equal(theme.DefaultTextBoldFont().Content(), bold) {
			t.Error("bold text does not fall back on the bold face")
		}
		if fyne.MeasureText("路径", 100, fyne.TextStyle{}).Width != 200 {
			t.Error("the characters are not square")
		}
	})
}
