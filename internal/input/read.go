// Package input reads text as people really have it: in several encodings,
// with any line ends, and with whatever punctuation came along when it was
// copied. Files, pasted text, fields and flags all go through its one Scanner.
package input

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"chessdemo/internal/text"
)

// MaxBytes is the size of the largest input.
const MaxBytes = 64 << 20

// errTooLong refuses an input of more than MaxBytes.
var errTooLong error = text.New("input.tooLong").Int("Limit", MaxBytes>>20)

// ReadFile returns the decoded text of a file. Its errors name the file.
func ReadFile(ctx context.Context, path string) (string, error) {
	content, err := await(ctx, func() (string, error) {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }() // it was only read
		if info, err := file.Stat(); err == nil && info.Size() > MaxBytes {
			return "", errTooLong
		}
		return read(file)
	})
	if err != nil && ctx.Err() == nil {
		return "", text.At(path, err)
	}
	return content, err
}

// Read returns the decoded text of a stream.
func Read(ctx context.Context, r io.Reader) (string, error) {
	return await(ctx, func() (string, error) { return read(r) })
}

// await stops waiting for a read when the context ends, since a read from a
// terminal or a pipe cannot be interrupted.
func await(ctx context.Context, read func() (string, error)) (string, error) {
	var content string
	done := make(chan error, 1)
	go func() {
		var err error
		content, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return content, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// read gathers a stream in chunks, so that refusing an endless one takes no more
// memory than the limit. io.ReadAll would take three times that.
func read(r io.Reader) (string, error) {
	const chunkBytes = 1 << 18
	var chunks [][]byte
	for len(chunks) <= MaxBytes/chunkBytes {
		chunk := make([]byte, chunkBytes)
		n, err := io.ReadFull(r, chunk)
		if chunks = append(chunks, chunk[:n]); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return Decode(bytes.Join(chunks, nil))
		}
		if err != nil {
			return "", err
		}
	}
	return "", errTooLong
}

// Decode turns UTF-8, UTF-16 with a byte order mark, or GB18030 into a string
// without the mark or a final Ctrl-Z, and with "\n" for each line end.
func Decode(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", errTooLong
	}
	var from encoding.Encoding
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		from = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)
	case !utf8.Valid(data):
		from = simplifiedchinese.GB18030
	}
	if from != nil {
		var err error
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	content := tidy(string(data))
	for _, sign := range []string{"\x00", string(utf8.RuneError)} {
		if i := strings.Index(content, sign); i >= 0 {
			return "", OnLine(1+strings.Count(content[:i], "\n"), text.New("input.encoding"))
		}
	}
	return content, nil
}

// tidy removes what editors and systems put around a text.
func tidy(content string) string {
	content = strings.TrimPrefix(content, "\uFEFF")
	content = strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n")
	if body, ok := strings.CutSuffix(strings.TrimRight(content, " \n"), "\x1A"); ok {
		return body
	}
	return content
}

// OnLine says on which line an error lies.
func OnLine(line int, err error) text.Message {
	return text.New("input.onLine").Int("Line", line).Sub("Cause", text.Explain(err))
}
