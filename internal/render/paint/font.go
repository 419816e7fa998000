package paint

import (
	"os"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"chessdemo/internal/render/fonts"
)

// A Face is a style of writing.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Bold
	Mono
	MonoBold
)

// A Font is a face at a size.
type Font struct {
	Face Face
	Size float64
}

// Width returns the width of a text.
func (f Font) Width(text string) float64 {
	var width float64
	for _, char := range text {
		width += lookupGlyph(letter{char, f.Face}).advance
	}
	return width * f.Size
}

// shrunk returns the font at a size, no larger than its own, at which a text fits a width.
func (f Font) shrunk(text string, width float64) Font {
	if needed := f.Width(text); needed > width {
		f.Size *= max(width, 0) / needed
	}
	return f
}

type letter struct {
	char rune
	face Face
}

// A glyphInfo tells where a letter's shape is found, and how wide it is.
type glyphInfo struct {
	font    *sfnt.Font
	index   sfnt.GlyphIndex
	advance float64 // in sizes of the font
}

var bundled = sync.OnceValue(func() (faces [MonoBold + 1]*sfnt.Font) {
	for face, data := range [...][]byte{Regular: fonts.Regular, Bold: fonts.Bold, Mono: fonts.Mono, MonoBold: fonts.MonoBold} {
		parsed, err := sfnt.Parse(data)
		if err != nil {
			panic(err) // the font is bundled, so this is a fault in the program
		}
		faces[face] = parsed
	}
	return faces
})

// The system's faces for Chinese, either of which may be nil.
var (
	chinese     = sync.OnceValue(func() *sfnt.Font { return openFace(fonts.Chinese) })
	chineseBold = sync.OnceValue(func() *sfnt.Font { return openFace(fonts.ChineseBold) })
)

// chineseFor returns the system's face that suits a style best, or nil.
func chineseFor(style Face) *sfnt.Font {
	if (style == Bold || style == MonoBold) && chineseBold() != nil {
		return chineseBold()
	}
	return chinese()
}

// openFace returns a face of the system, or nil. Its file stays open, and is read a letter at a time.
func openFace(find func() (fonts.File, bool)) *sfnt.Font {
	location, found := find()
	if !found {
		return nil
	}
	file, err := os.Open(location.Path)
	if err != nil {
		return nil
	}
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return nil
	}
	face, _ := collection.Font(location.Index) // a face that cannot be read is none
	return face
}

// glyphCache maps each letter beyond ASCII to its glyphInfo.
var glyphCache sync.Map

// ascii holds the commonest letters in a table, which is faster.
var ascii = sync.OnceValue(func() *[MonoBold + 1]['~' + 1]glyphInfo {
	var all [MonoBold + 1]['~' + 1]glyphInfo
	for face := range all {
		for char := ' '; char <= '~'; char++ {
			all[face][char] = findGlyph(letter{char, Face(face)})
		}
	}
	return &all
})

func lookupGlyph(l letter) glyphInfo {
	if ' ' <= l.char && l.char <= '~' {
		return ascii()[l.face][l.char]
	}
	info, known := glyphCache.Load(l)
	if !known {
		info, _ = glyphCache.LoadOrStore(l, findGlyph(l))
	}
	return info.(glyphInfo)
}

// findGlyph takes a letter from its own face, or else from another. If none has it, it is a box.
func findGlyph(l letter) glyphInfo {
	info := glyphInfo{font: bundled()[l.face]}
	take := func(face *sfnt.Font) bool {
		index, _ := face.GlyphIndex(nil, l.char)
		if index != 0 {
			info.font, info.index = face, index
		}
		return index != 0
	}
	if !take(info.font) && !take(bundled()[Mono]) && chineseFor(l.face) != nil {
		take(chineseFor(l.face))
	}
	if info.index == 0 && l.char >= '⺀' { // whoever reads an SVG may have the letter, and it will be square
		info.advance = 1
		return info
	}
	const size = 1024
	advance, _ := info.font.GlyphAdvance(nil, info.index, fixed.I(size), font.HintingNone) // 0 will do for a damaged letter
	info.advance = float64(advance) / 64 / size
	return info
}
