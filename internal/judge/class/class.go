// Package class finds the students in a folder or a zip of submissions, as a course site or a
// contest's tools lay them out, and chooses each student's program. It runs nothing.
package class

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path"
	"slices"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge/source"
)

// The limits on a whole class. One that passes them is refused.
const (
	maxZipBytes   = 2 << 30
	maxZipEntries = 100_000
	maxStudents   = 5000
	maxClassText  = 256 << 20 // the bytes of all its sources
)

// The limits on one student. One who passes them gets a row that says so.
const (
	maxZipDepth       = 4 // the class's own zip counts too
	maxInnerZipBytes  = 64 << 20
	maxStudentZips    = 20
	maxStudentEntries = 5000
	maxStudentText    = 4 << 20
)

// A Student is one submission.
type Student struct {
	Name string // on one line, and safe to show

	files  []File
	others []string     // the names of the files that are neither sources nor archives
	fault  i18n.Message // why some of it could not be read
}

// A File is a source or a header.
type File struct {
	Path string // within the submission, with slashes, and safe to show
	Text string
}

// Name returns the file's name without its folder.
func (f File) Name() string { return path.Base(f.Path) }

// Find reads a folder or a zip, and returns its students in the order of their names.
func Find(ctx context.Context, place string) ([]Student, error) {
	students, err := find(ctx, place)
	if err != nil {
		return nil, cmp.Or[error](ctx.Err(), i18n.At(place, err))
	}
	names := collate.New(language.Chinese, collate.Numeric) // s2 comes before s10, and Chinese goes by its pinyin
	slices.SortStableFunc(students, func(a, b Student) int { return names.CompareString(a.Name, b.Name) })
	return students, nil
}

func find(ctx context.Context, place string) ([]Student, error) {
	info, err := os.Stat(place)
	if err != nil {
		return nil, err
	}
	root := onDisk(place, info.Mode().Type())
	if root.isOtherArchive() {
		return nil, i18n.New("class.otherArchive")
	}
	if !root.holdsOthers() {
		return nil, i18n.New("class.notAClass")
	}
	if root.isZip() {
		if info.Size() > maxZipBytes {
			return nil, i18n.New("class.largeZip").Int("Limit", maxZipBytes>>20)
		}
		file, err := os.Open(place)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // it was only read
		root, err = openZip(file, info.Size(), 1)
		if err != nil {
			return nil, err
		}
	}
	entries, err := root.list()
	if err != nil {
		return nil, err
	}
	return readStudents(ctx, group(studentsLevel(entries)))
}

func readStudents(ctx context.Context, submissions []*submission) ([]Student, error) {
	if len(submissions) == 0 {
		return nil, i18n.New("class.empty")
	}
	if len(submissions) > maxStudents {
		return nil, i18n.New("class.manyStudents").Count(maxStudents)
	}
	namesakes := map[string]int{}
	for _, s := range submissions {
		namesakes[s.name]++
	}
	var students []Student
	text := 0
	for _, s := range submissions {
		r := reader{Student: Student{Name: oneLine(s.name)}}
		if namesakes[s.name] > 1 && s.number != "" {
			r.Name += " (" + s.number + ")"
		}
		for _, e := range s.entries {
			if e.kind.IsDir() { // the paths that are shown start inside it
				r.readFolder(ctx, e, "")
			} else {
				r.read(ctx, e, "")
			}
		}
		text += r.text
		if text > maxClassText {
			return nil, i18n.New("class.muchText").Int("Limit", maxClassText>>20)
		}
		students = append(students, r.Student)
	}
	return students, ctx.Err()
}

// A reader collects one student's sources.
type reader struct {
	Student
	entries, zips, text int
}

func (r *reader) read(ctx context.Context, e entry, folder string) {
	place := path.Join(folder, oneLine(e.name))
	r.entries++
	if e.isZip() {
		r.zips++
	}
	switch {
	case ctx.Err() != nil:
	case r.entries > maxStudentEntries || r.zips > maxStudentZips || r.text > maxStudentText:
		r.files = nil
		r.others = nil
		r.fault = i18n.New("class.tooMuch").Count(maxStudentEntries).Int("Zips", maxStudentZips).Int("Text", maxStudentText>>20)
	case e.holdsOthers():
		r.readFolder(ctx, e, place)
	case e.isSource() || e.isHeader():
		r.readFile(e, place)
	case e.isOtherArchive():
		r.fail(place, i18n.New("class.otherArchive"))
	case e.kind&fs.ModeSymlink != 0:
		r.fail(place, i18n.New("class.link"))
	default:
		r.others = append(r.others, oneLine(e.name))
	}
}

func (r *reader) readFolder(ctx context.Context, folder entry, place string) {
	entries, err := folder.list()
	if err != nil {
		r.fail(cmp.Or(place, r.Name), err)
	}
	for _, e := range entries {
		r.read(ctx, e, place)
	}
}

func (r *reader) readFile(e entry, place string) {
	file, err := e.open()
	if err != nil {
		r.fail(place, err)
		return
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := source.ReadText(file)
	if err != nil {
		r.text += maxStudentText / 2 // it may have been read up to its limit, and there may be thousands like it
		r.fail(place, err)
		return
	}
	r.text += len(text)
	r.files = append(r.files, File{Path: place, Text: text})
}

func (r *reader) fail(place string, err error) {
	if r.fault.IsZero() {
		r.fault = i18n.At(place, err)
	}
}

// oneLine spells out the characters of a name that would break a table, or control a terminal.
func oneLine(name string) string {
	return i18n.Escape(name, func(r rune) bool { return !unicode.IsGraphic(r) })
}
