package class

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge/program"
)

// An entry is a file or a folder, on the disk or in a zip. Nothing is ever unpacked to the disk under a zip's own paths.
type entry struct {
	name  string
	kind  fs.FileMode // fs.ModeDir for a folder, and 0 for a plain file; anything else, such as a link, is never opened
	depth int         // the number of zips that it lies in
	read  func() ([]entry, error)
	open  func() (io.ReadCloser, error)
}

func (e entry) extension() string { return strings.ToLower(path.Ext(e.name)) }
func (e entry) isZip() bool       { return e.kind.IsRegular() && e.extension() == ".zip" }
func (e entry) isSource() bool    { return e.kind.IsRegular() && program.LanguageOf(e.name) != nil }
func (e entry) holdsOthers() bool { return e.kind.IsDir() || e.isZip() }

// isOtherArchive reports whether a file is an archive that cannot be opened here.
func (e entry) isOtherArchive() bool {
	return e.kind.IsRegular() && slices.Contains([]string{".rar", ".7z", ".gz", ".tgz", ".tar", ".bz2", ".xz"}, e.extension())
}

// isHeader reports whether a file may be included by a source in C or C++.
func (e entry) isHeader() bool {
	return e.kind.IsRegular() && slices.Contains([]string{".h", ".hpp", ".hh"}, e.extension())
}

// toolFolders are the patterns of the folders that systems and editors make.
var toolFolders = strings.Fields("__MACOSX __pycache__ node_modules venv cmake-build-* CMakeFiles")

func (e entry) isHidden() bool {
	matches := func(pattern string) bool {
		matched, _ := path.Match(pattern, e.name) // the patterns are well formed
		return matched
	}
	return strings.HasPrefix(e.name, ".") || strings.HasPrefix(e.name, "~$") || slices.ContainsFunc(toolFolders, matches)
}

// list returns what a folder or a zip holds, without what is hidden.
func (e entry) list() ([]entry, error) {
	read := e.read
	if e.isZip() {
		read = e.readInnerZip
	}
	entries, err := read()
	return slices.DeleteFunc(entries, entry.isHidden), err
}

// onDisk returns the entry for a path.
func onDisk(file string, kind fs.FileMode) entry {
	e := entry{name: filepath.Base(file), kind: kind}
	if !utf8.ValidString(e.name) { // it was unpacked from a Chinese zip by a tool that kept the bytes
		e.name = fromGB18030(e.name)
	}
	e.open = func() (io.ReadCloser, error) { return os.Open(file) }
	e.read = func() ([]entry, error) {
		found, err := os.ReadDir(file)
		var entries []entry
		for _, each := range found {
			entries = append(entries, onDisk(filepath.Join(file, each.Name()), each.Type()))
		}
		return entries, err
	}
	return e
}

// inZip returns the entry for a path in a zip.
func inZip(archive fs.FS, file string, kind fs.FileMode, depth int) entry {
	e := entry{name: path.Base(file), kind: kind, depth: depth}
	e.open = func() (io.ReadCloser, error) {
		opened, err := archive.Open(file)
		return zippedFile{opened}, zipError(err)
	}
	e.read = func() ([]entry, error) {
		found, err := fs.ReadDir(archive, file)
		var entries []entry
		for _, each := range found {
			entries = append(entries, inZip(archive, path.Join(file, each.Name()), each.Type(), depth))
		}
		return entries, zipError(err)
	}
	return e
}

// A zippedFile is a file in a zip, whose errors are in the user's words.
type zippedFile struct{ io.ReadCloser }

func (f zippedFile) Read(data []byte) (int, error) {
	n, err := f.ReadCloser.Read(data)
	return n, zipError(err)
}

// zipError explains an error in reading from a zip.
func zipError(err error) error {
	switch {
	case err == nil || errors.Is(err, io.EOF):
		return err
	case errors.Is(err, zip.ErrAlgorithm):
		return i18n.New("class.compression")
	}
	return i18n.New("class.damaged")
}

func (e entry) readInnerZip() ([]entry, error) {
	if e.depth == maxZipDepth {
		return nil, i18n.New("class.tooDeep").Int("Limit", maxZipDepth)
	}
	file, err := e.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, maxInnerZipBytes+1))
	if err != nil {
		return nil, i18n.New("class.damaged")
	}
	if len(data) > maxInnerZipBytes {
		return nil, i18n.New("class.largeZip").Int("Limit", maxInnerZipBytes>>20)
	}
	root, err := openZip(bytes.NewReader(data), int64(len(data)), e.depth+1)
	if err != nil {
		return nil, err
	}
	return root.read()
}

// openZip returns the top folder of a zip.
func openZip(r io.ReaderAt, size int64, depth int) (entry, error) {
	const encrypted = 1 // among an entry's flags
	archive, err := zip.NewReader(r, size)
	switch {
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // as a file system, it keeps such paths inside itself
		return entry{}, i18n.New("class.damaged")
	case len(archive.File) > maxZipEntries:
		return entry{}, i18n.New("class.manyEntries").Count(maxZipEntries)
	case slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Flags&encrypted != 0 }):
		return entry{}, i18n.New("class.password")
	}
	// A few Chinese names are valid UTF-8 by chance, so the whole zip decides. macOS writes UTF-8 without saying so.
	chinese := slices.ContainsFunc(archive.File, func(f *zip.File) bool { return !utf8.ValidString(f.Name) })
	last := map[string]*zip.File{}
	for _, f := range archive.File {
		if chinese && f.NonUTF8 {
			f.Name = fromGB18030(f.Name)
		}
		f.Name = strings.ReplaceAll(f.Name, `\`, "/") // Windows PowerShell writes backslashes
		last[f.Name] = f
	}
	archive.File = slices.DeleteFunc(archive.File, func(f *zip.File) bool { return last[f.Name] != f }) // a file that was added again
	return inZip(archive, ".", fs.ModeDir, depth), nil
}

func fromGB18030(name string) string {
	decoded, _ := simplifiedchinese.GB18030.NewDecoder().String(name) // it replaces what it cannot read
	return decoded
}
