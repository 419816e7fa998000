package class

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"chessdemo/internal/judge"
)

// files maps each path to its content. A path that ends in a slash is an empty folder.
type files map[string]string

const (
	whole = "int main() {}"
	other = "int main() { return 0; }"
)

func (f files) zip(t *testing.T) string {
	t.Helper()
	var content bytes.Buffer
	w := zip.NewWriter(&content)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: true, Method: zip.Deflate})
		if err == nil {
			_, err = entry.Write([]byte(f[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return content.String()
}

func (f files) folder(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range f {
		err := os.MkdirAll(filepath.Dir(folder+"/"+name), 0o700)
		if err == nil && !strings.HasSuffix(name, "/") {
			err = os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func (f files) zipFile(t *testing.T) string {
	return filepath.Join(files{"class.zip": f.zip(t)}.folder(t), "class.zip")
}

// describe lists each student with the program that is chosen for p1443, or the key of the reason why there is none.
func describe(t *testing.T, place, task string) string {
	t.Helper()
	students, err := Find(t.Context(), place)
	if err != nil {
		return err.Error()
	}
	format, _ := judge.Find("p1443")
	var rows []string
	for _, s := range students {
		chosen, err := s.Choose(format, task)
		if err != nil {
			chosen.Path = err.Error()
		}
		rows = append(rows, s.Name+"="+chosen.Path)
	}
	return strings.Join(rows, "; ")
}

const (
	noSource = "There is no source file in C, C++, Python, Java, Go, JavaScript or Rust."
	only     = "There is no source file in C, C++, Python, Java, Go, JavaScript or Rust, only "
)

func TestLayouts(t *testing.T) {
	for _, c := range []struct {
		name  string
		files files
		want  string
	}{
		{"a file each", files{"s10.cpp": whole, "s2.py": "x", "s2.exe": "", "Tom.docx": "", "marks.csv": "", "README.txt": "", ".DS_Store": "", "a.out": ""},
			"s2=s2.py; s10=s10.cpp; Tom=" + only + "Tom.docx"},
		{"a folder each", files{"bob/src/deep/Main.java": whole, "Ann/a.c": whole, "Ann/a.h": "", "cat/": "", "__MACOSX/bob/._Main.java": ""},
			"Ann=a.c; bob=src/deep/Main.java; cat=" + noSource},
		{"wrapped", files{"week 3/task.pdf": "", "week 3/in/a.c": whole, "week 3/in/b.c": whole}, "a=a.c; b=b.c"},
		{"one student", files{"ann/horse/horse.cpp": whole}, "ann=horse/horse.cpp"},
		{"Lemon", files{"day1/day1.cdf": "", "day1/data/horse/std.cpp": whole, "day1/source/ZJ-01/horse/horse.cpp": whole}, "ZJ-01=horse/horse.cpp"},
		{"Moodle", files{
			"Ann Lee_12_assignsubmission_file_/a.c": whole, "Ann Lee_34_assignsubmission_file/b.c": whole,
			"Bob_56_assignsubmission_file_my_code.py": "x", "Bob_56_assignsubmission_onlinetext_/onlinetext.html": "",
		}, "Ann Lee (12)=a.c; Ann Lee (34)=b.c; Bob=my_code.py"},
		{"Canvas", files{
			"leeann_1234_56780_main.py": "import board", "leeann_1234_56781_board.py": "x", "leeann_1234_56782_report.pdf": "",
			"wubob_LATE_1235_56783_my_code-1.c": whole, "yucat_1236_text.html": "",
		}, "leeann=main.py; wubob=my_code-1.c; yucat=" + only + "yucat_1236_text.html"},
		{"not Canvas", files{"hw_2026_1001_ann.c": whole, "hw_2026_1002_bob.c": whole}, "hw_2026_1001_ann=hw_2026_1001_ann.c; hw_2026_1002_bob=hw_2026_1002_bob.c"},
		{"not Canvas, in two groups", files{"a_2026_101_x.c": whole, "b_2026_102_y.c": whole}, "a_2026_101_x=a_2026_101_x.c; b_2026_102_y=b_2026_102_y.c"},
		{"Blackboard", files{"HW 3_a_lee_attempt_2026-10-01-12-00-00.txt": "", "HW 3_a_lee_attempt_2026-10-01-12-00-00_a.c": whole}, "a_lee=a.c"},
		{"Chaoxing", files{"1班.zip": files{"01-张三.zip": files{"a.c": whole, "张三.doc": ""}.zip(t), "02-李四.zip": files{"李四.doc": ""}.zip(t)}.zip(t)},
			"01-张三=01-张三.zip/a.c; 02-李四=" + only + "李四.doc"},
		{"beside the teacher's program", files{"solution.c": whole, "submissions/a.c": whole, "submissions/b.c": other}, "a=a.c; b=b.c"},
		{"Lemon beside the teacher's program", files{"data/1.in": "", "std/a.c": whole, "source/a/a.c": whole, "source/b/a.c": other}, "a=a.c; b=a.c"},
		{"Cena", files{"data/1.in": "", "src/a/a.c": whole}, "a=a.c"},
		{"a student's folder called source", files{"a/a.c": whole, "source/b.c": other}, "a=a.c; source=b.c"},
		{"beside test data", files{"tests/1.in": "", "hw/a.c": whole, "hw/b.c": other}, "a=a.c; b=b.c"},
		{"beside its zip", files{"hw.zip": files{"a.c": whole}.zip(t), "hw/a.c": whole, "hw/b.c": other}, "a=a.c; b=b.c"},
		{"wrapped with other archives", files{"hw/a.c": whole, "hw/b.7z": ""}, "a=a.c; b=b.7z: only zips can be opened, so this archive must be unpacked first"},
		{"nobody is left out", files{"a.exe": "", "b.c.txt": whole, "c.py": " \n", "Note.c": whole},
			"a=" + only + "a.exe; b.c=" + only + "b.c.txt; c=c.py: the file is empty; Note=Note.c"},
		{"zips inside", files{"ann.zip": files{"hw/inner.zip": files{"a.c": whole}.zip(t)}.zip(t), "bob.zip": "PK", "cat.rar": ""},
			"ann=ann.zip/hw/inner.zip/a.c; bob=bob.zip: the zip is damaged, or is not a zip; cat=cat.rar: only zips can be opened, so this archive must be unpacked first"},
		{"several sources", files{
			"a/main.py": "import board", "a/board.py": "x = 1", "a/__init__.py": "",
			"b/P1443.cpp": whole, "b/try.cpp": other,
			"c/a.cpp": whole, "c/copy/a.cpp": whole, "c/cmake-build-debug/id.c": other,
			"d/v1.cpp": whole, "d/v2.cpp": other,
		}, "a=main.py; b=P1443.cpp; c=a.cpp; d=There are several source files, and it is unclear which one to mark: v1.cpp, v2.cpp"},
		{"pinyin", files{"张三.c": whole, "李四.c": whole, "王五.c": whole}, "李四=李四.c; 王五=王五.c; 张三=张三.c"},
	} {
		for _, place := range []string{c.files.folder(t), c.files.zipFile(t), filepath.Dir(c.files.zipFile(t))} {
			got := describe(t, place, "")
			if got != c.want && (c.name != "one student" || !strings.HasPrefix(got, "class=")) { // a lone zip may be a student's own
				t.Errorf("%s, in %s:\ngot  %s\nwant %s", c.name, filepath.Base(place), got, c.want)
			}
		}
	}
}

func TestAContestHasTasks(t *testing.T) {
	folder := files{"source/a/horse/horse.cpp": whole, "source/a/queen/queen.cpp": other, "source/b/horse.cpp": whole, "source/b/queen.cpp": other, "source/c/queen.cpp": other}.folder(t)
	students, _ := Find(t.Context(), folder)
	if tasks := Tasks(students, judge.Formats[0]); !slices.Equal(tasks, []string{"horse", "queen"}) {
		t.Errorf("got the tasks %q", tasks)
	}
	if got := describe(t, folder, "Horse"); got != "a=horse/horse.cpp; b=horse.cpp; c=There is no source file for the task Horse." {
		t.Errorf("got %s", got)
	}
}

func TestNamesFromChineseWindows(t *testing.T) {
	encoded := files{}
	for _, name := range []string{"郑伟/作业.cpp", "张三/马.cpp"} { // the first name is valid UTF-8 by chance
		bytes, _ := simplifiedchinese.GB18030.NewEncoder().String(name)
		encoded[bytes] = whole
	}
	if got := describe(t, encoded.zipFile(t), ""); got != "张三=马.cpp; 郑伟=作业.cpp" {
		t.Errorf("got %s", got)
	}
}

func TestBackslashesInAZip(t *testing.T) {
	name, _ := simplifiedchinese.GB18030.NewEncoder().String(`hw\淺\a.c`) // the second byte of this character is a backslash too
	if got := describe(t, files{name: whole, `hw\ann\a.c`: whole, `hw\bob\`: ""}.zipFile(t), ""); got != "ann=a.c; bob="+noSource+"; 淺=a.c" {
		t.Errorf("got %s", got)
	}
}

func TestUnreadableFilesInAZip(t *testing.T) {
	const lzma = 14
	var content bytes.Buffer
	w := zip.NewWriter(&content)
	for _, header := range []*zip.FileHeader{{Name: "a.c", CRC32: 1}, {Name: "b.c", Method: lzma}} {
		_, err := w.CreateRaw(header)
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	folder := files{"class.zip": content.String(), "class.rar": ""}.folder(t)
	for name, want := range map[string]string{
		"class.zip": "a=a.c: the zip is damaged, or is not a zip; b=b.c: the zip uses an unusual compression method",
		"class.rar": "only zips can be opened",
	} {
		if got := describe(t, filepath.Join(folder, name), ""); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestNothingLeavesItsFolder(t *testing.T) {
	secret := filepath.Join(files{"answer.c": whole}.folder(t), "answer.c")
	folder := files{"ann.zip": files{"../../bob/a.c": whole, "/tmp/a.h": ""}.zip(t), "bob/": ""}.folder(t)
	if os.Symlink(secret, filepath.Join(folder, "bob", "b.c")) != nil {
		t.Skip("links cannot be made here")
	}
	if got := describe(t, folder, ""); got != "ann=ann.zip/bob/a.c; bob=b.c: this is a link, and links are not followed" {
		t.Errorf("got %s", got)
	}
}

func TestLimits(t *testing.T) {
	nested := files{"a.c": whole}
	for range maxZipDepth {
		nested = files{"z.zip": nested.zip(t)}
	}
	many, crowd := files{}, files{}
	for i := range maxStudentEntries + 1 {
		many[fmt.Sprint(i, ".txt")] = ""
		crowd[fmt.Sprint(i, ".c")] = ""
	}
	got := describe(t, files{"a.zip": nested.zip(t), "b.zip": many.zip(t), "c.zip": files{"c.c": strings.Repeat(" ", 50<<20)}.zip(t), "d.c": whole}.folder(t), "")
	for _, want := range []string{"at most 4 deep; b=The submission is too large", "c.c: a source file may have at most 4 MiB; d=d.c"} {
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for place, want := range map[string]string{crowd.zipFile(t): "at most 5,000 students", t.TempDir(): "no submission", "class_test.go": "neither a folder nor a zip"} {
		if got := describe(t, place, ""); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
