package fonts

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// ChineseTTF returns the system's face for Simplified Chinese as a font file of its
// own, which sits on the same line as the bundled faces. It is nil if there is none.
var ChineseTTF = sync.OnceValue(func() []byte { return copyOf(Chinese) })

// ChineseBoldTTF does the same for the bold face.
var ChineseBoldTTF = sync.OnceValue(func() []byte { return copyOf(ChineseBold) })

func copyOf(find func() (File, bool)) []byte {
	location, found := find()
	if !found {
		return nil
	}
	ttf, _ := single(location) // a face that cannot be read is none
	return ttf
}

// plainTables are those that draw characters side by side, in the order of their tags.
var plainTables = []string{"CFF ", "CFF2", "cmap", "fvar", "glyf", "head", "hhea", "hmtx", "loca", "maxp"}

// single copies a face out of its collection.
func single(location File) ([]byte, error) {
	file, err := os.Open(location.Path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	faces, err := opentype.NewLoaders(file)
	if err != nil || location.Index >= len(faces) {
		return nil, errors.Join(errors.New("the face is not in its file"), err)
	}
	face := faces[location.Index]
	head, _, err := font.LoadHeadTable(face, nil)
	if err != nil {
		return nil, err
	}
	var tables []opentype.Table
	for _, name := range plainTables {
		tag := opentype.MustNewTag(name)
		content, err := face.RawTable(tag)
		if err != nil {
			continue // no face has them all
		}
		if name == "hhea" {
			setAscent(content, head.Upem())
		}
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	ttf := opentype.WriteTTF(tables)
	_, err = font.ParseTTF(bytes.NewReader(ttf))
	if err != nil {
		return nil, err
	}
	return ttf, nil
}

// setAscent gives a face's hhea table the ascent of the bundled faces. Chinese faces
// claim a quarter more, which pushes a line's text down and out of its box.
func setAscent(hhea []byte, unitsPerEm uint16) {
	const ascent, offset = 1900.0 / 2048, 4
	if len(hhea) >= offset+2 {
		binary.BigEndian.PutUint16(hhea[offset:], uint16(ascent*float64(unitsPerEm)))
	}
}
