// Package source reads a student's source file, and splits it into tokens.
package source

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
)

// maxBytes is the size of the largest source file. Judges take far less.
const maxBytes = 4 << 20

// A File is a source file, in UTF-8 with "\n" at the end of each line.
type File struct {
	Name   string // without its folder
	Folder string // absolute
	Text   string
}

// Read reads a source file in any of the encodings that inputs may have.
func Read(path string) (File, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return File{}, i18n.At(path, err)
	}
	file, err := os.Open(absolute)
	if err != nil {
		return File{}, i18n.At(path, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := ReadText(file)
	if err != nil {
		return File{}, i18n.At(path, err)
	}
	return File{Name: filepath.Base(absolute), Folder: filepath.Dir(absolute), Text: text}, nil
}

// ReadText reads the text of a source file from a stream.
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxBytes {
		return "", i18n.New("program.tooLong").Int("Limit", maxBytes>>20)
	}
	text, err := input.Decode(data)
	if err != nil { // a comment in some other encoding is no fault of the program
		text = input.Tidy(strings.ToValidUTF8(string(data), "?"))
	}
	return text, nil
}

// Tokens splits the file's text.
func (f File) Tokens() Tokens {
	if strings.EqualFold(filepath.Ext(f.Name), ".py") {
		return split(f.Text, pythonToken)
	}
	return split(f.Text, cToken)
}

// An Edit puts some text in place of the bytes from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// Edited returns the file with some edits made, which must not overlap.
// Edits that start at the same byte keep their order.
func (f File) Edited(edits ...Edit) File {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Start - b.Start })
	var text strings.Builder
	copied := 0
	for _, edit := range edits {
		text.WriteString(f.Text[copied:edit.Start])
		text.WriteString(edit.Text)
		copied = edit.End
	}
	f.Text = text.String() + f.Text[copied:]
	return f
}
