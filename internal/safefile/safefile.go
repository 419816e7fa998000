// Package safefile writes files so that a failure leaves the old one whole.
package safefile

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"chessdemo/internal/text"
)

// Write fills a temporary file beside path, and renames it to path only if all
// went well and the context has not ended. Its errors name the file.
func Write(ctx context.Context, path string, fill func(io.Writer) error) error {
	err := replace(ctx, path, fill)
	if err == nil || ctx.Err() != nil {
		return err
	}
	return text.At(path, err)
}

// WriteBytes is Write for data that is at hand.
func WriteBytes(ctx context.Context, path string, data []byte) error {
	return Write(ctx, path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func replace(ctx context.Context, path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // keep the link, and replace what it points to
	}
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		switch mode = old.Mode().Perm(); {
		case old.IsDir():
			return syscall.EISDIR
		case !old.Mode().IsRegular():
			return text.New("io.special")
		case mode&0o200 == 0:
			return fs.ErrPermission
		}
	}
	temporary := filepath.Join(filepath.Dir(path), ".chessdemo-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(cancellable{ctx, file})
	if err = fill(buffer); err == nil {
		err = errors.Join(buffer.Flush(), file.Sync())
	}
	if err = errors.Join(err, file.Close(), ctx.Err()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to tell
	}
	return err
}

// cancellable fails once its context ends, which stops any encoder that writes to it.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(data)
}
