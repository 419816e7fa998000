// Package input reads text as people really have it: in several encodings,
// with any line ends, and with whatever punctuation came along when it was
// copied. Files, pasted text, fields and flags all go through its one Scanner.
package input

import (
	"context"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"chessdemo/internal/i18n"
)

// MaxBytes is the size of the largest input.
const MaxBytes = 64 << 20

// errTooLong refuses an input of more than MaxBytes.
var errTooLong error = i18n.New("input.tooLong").Int("Limit", MaxBytes>>20)

// ReadFile returns the decoded text of a file. Its errors name the file.
func ReadFile(ctx context.Context, path string) (string, error) {
	content, _, err := ReadProse(ctx, path)
	return content, err
}

// ReadFileOr is ReadFile, but for the path "-" it reads a command's standard input.
func ReadFileOr(ctx context.Context, path string, stdin io.Reader) (string, error) {
	if path == "-" {
		return Read(ctx, stdin)
	}
	return ReadFile(ctx, path)
}

// ReadProse is ReadFile for a file whose words matter. It also reports whether the
// file was read as GB18030, which garbles one that is in another old encoding.
func ReadProse(ctx context.Context, path string) (content string, gb18030 bool, err error) {
	data, err := await(ctx, func() ([]byte, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // it was only read
		return read(file)
	})
	if err == nil {
		content, err = Decode(data)
	}
	if err != nil && ctx.Err() == nil {
		return "", false, i18n.At(path, err)
	}
	return content, isGB18030(data), err
}

// Read returns the decoded text of a stream.
func Read(ctx context.Context, r io.Reader) (string, error) {
	data, err := await(ctx, func() ([]byte, error) { return read(r) })
	if err != nil {
		return "", err
	}
	return Decode(data)
}

// await stops waiting for a read when the context ends, since a read from a
// terminal or a pipe cannot be interrupted.
func await(ctx context.Context, read func() ([]byte, error)) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func read(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxBytes+1)) }

// isGB18030 reports whether Decode takes some bytes for that: they are not UTF-8, and
// do not start with a byte order mark of UTF-16.
func isGB18030(data []byte) bool {
	return !utf8.Valid(data) && data[0] < 0xFE
}

// Decode turns UTF-8, UTF-16 with a byte order mark, or GB18030 into a tidy string.
func Decode(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", errTooLong
	}
	var unmarked transform.Transformer = transform.Nop
	if !utf8.Valid(data) {
		unmarked = simplifiedchinese.GB18030.NewDecoder()
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unmarked), data)
	if err != nil {
		return "", err
	}
	content := Tidy(string(data))
	for _, sign := range []rune{0, utf8.RuneError} {
		i := strings.IndexRune(content, sign)
		if i >= 0 {
			return "", OnLine(1+strings.Count(content[:i], "\n"), i18n.New("input.encoding"))
		}
	}
	return content, nil
}

// OnLine says on which line an error lies.
func OnLine(line int, err error) i18n.Message {
	return i18n.New("input.onLine").Int("Line", line).Sub("Cause", i18n.Explain(err))
}
