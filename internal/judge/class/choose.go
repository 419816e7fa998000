package class

import (
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/source"
	"chessdemo/internal/judge/spec"
)

// A Program is the source that was chosen from a submission, with what it may include or import.
type Program struct {
	File
	beside []File
}

// Choose returns the student's program for a format. If a task is named, only the sources in a file
// or a folder of that name count. An error says that there is no source, or that the choice is unclear.
func (s Student) Choose(format spec.Format, task string) (Program, error) {
	sources := s.sources()
	if len(sources) == 0 && !s.fault.IsZero() {
		return Program{}, s.fault
	}
	if len(sources) == 0 && len(s.others) > 0 {
		return Program{}, i18n.New("class.onlyOthers").Str("Names", listNames(s.others))
	}
	if len(sources) == 0 {
		return Program{}, i18n.New("class.noSource")
	}
	if task != "" {
		sources = those(sources, func(f File) bool { return f.isNamed(task) })
	}
	if len(sources) == 0 {
		return Program{}, i18n.New("class.noTask").Str("Task", oneLine(task))
	}
	for _, likelier := range []func(File) bool{
		func(f File) bool { return f.isNamed(format.Name) || slices.ContainsFunc(format.Aliases, f.isNamed) },
		func(f File) bool { return s.isWholeProgram(f, format) },
	} {
		if some := those(sources, likelier); len(some) > 0 {
			sources = some
		}
	}
	chosen := sources[0]
	if slices.ContainsFunc(sources, func(f File) bool { return f.Text != chosen.Text }) {
		return Program{}, unclear(sources)
	}
	if strings.TrimSpace(chosen.Text) == "" {
		return Program{}, i18n.At(chosen.Path, i18n.New("class.emptySource"))
	}
	isBeside := func(f File) bool { return f.Path != chosen.Path && path.Dir(f.Path) == path.Dir(chosen.Path) }
	return Program{chosen, those(s.files, isBeside)}, nil
}

func (s Student) sources() []File {
	return those(s.files, func(f File) bool { return program.LanguageOf(f.Path) != nil })
}

func those(files []File, keep func(File) bool) []File {
	return slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !keep(f) })
}

func (f File) stem() string { return strings.TrimSuffix(f.Name(), path.Ext(f.Path)) }

// isNamed reports whether the file, or a folder that it lies in, has a name.
func (f File) isNamed(name string) bool {
	names := append(strings.Split(f.Path, "/"), f.stem())
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func (f File) code() source.Tokens { return source.File{Name: f.Name(), Text: f.Text}.Tokens().Code() }

// isWholeProgram tells a program from a module, a class or an empty file that an editor has left.
func (s Student) isWholeProgram(f File, format spec.Format) bool {
	code := f.code()
	switch name := program.LanguageOf(f.Path).Name; {
	case format.Function != nil && code.HasAny(format.Function.Name):
		return true
	case name == program.Python || name == program.JavaScript:
		imports := regexp.MustCompile(`(?m)^\s*(import|from) +` + regexp.QuoteMeta(f.stem()) + `\b`)
		return len(code) > 0 && !slices.ContainsFunc(s.files, func(other File) bool { return other.Path != f.Path && imports.MatchString(other.Text) })
	}
	return code.Has("main", "(")
}

func unclear(sources []File) error {
	var paths []string
	for _, f := range sources {
		paths = append(paths, f.Path)
	}
	return i18n.New("class.unclear").Str("Names", listNames(paths))
}

func listNames(names []string) string { return input.Clip(strings.Join(names, ", "), 200) }

// HasTask reports whether any of the students has a source in a file or a folder of this name.
func HasTask(students []Student, task string) bool {
	return slices.ContainsFunc(students, func(s Student) bool {
		return slices.ContainsFunc(s.sources(), func(f File) bool { return f.isNamed(task) })
	})
}

// Tasks lists the names of the programs, if most students have handed in several under the same names, as in a contest.
func Tasks(students []Student, format spec.Format) []string {
	counts := map[string]int{}
	for _, s := range students {
		_, err := s.Choose(format, "")
		if err == nil {
			continue
		}
		names := map[string]bool{}
		for _, f := range s.sources() {
			names[strings.ToLower(f.stem())] = true
		}
		for name := range names {
			counts[name]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return count < 2 || 3*count < len(students) })
	return slices.Sorted(maps.Keys(counts))
}

// unfitForName matches what some system refuses in the name of a file.
var unfitForName = regexp.MustCompile(`[\\/:*?"<>|]`)

// WithFile writes the program to a temporary folder of its own, and calls work with the path of its source.
func (p Program) WithFile(work func(path string) error) error {
	folder, err := program.TemporaryFolder()
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // what cannot be removed is left to the system
	var file string
	for _, f := range append(slices.Clone(p.beside), p.File) {
		file = filepath.Join(folder, f.DiskName())
		err = cmp.Or(err, os.WriteFile(file, []byte(f.Text), 0o600))
	}
	if err != nil {
		return i18n.At(folder, err)
	}
	return work(file)
}

// DiskName returns the name under which the file is built, and so the one that messages give it.
func (f File) DiskName() string {
	name := unfitForName.ReplaceAllString(input.Clip(f.stem(), 60), "_") + path.Ext(f.Path)
	if !filepath.IsLocal(name) { // Windows keeps names such as con.cpp for devices
		return "_" + name
	}
	return name
}
