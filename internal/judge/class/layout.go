package class

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// studentsLevel goes down through the folders that only wrap the class, and returns the entries that are its students'.
func studentsLevel(top []entry) []entry {
	const deepest = 20
	level := top
	for range deepest {
		if slices.ContainsFunc(level, siteOf(level).names) {
			return level
		}
		holders := slices.DeleteFunc(slices.Clone(level), func(e entry) bool { return !e.mayHoldProgram() })
		if students := inClassFolder(holders, len(level)); students != nil {
			return students
		}
		if len(group(holders)) > 1 {
			return level
		}
		// A zip may lie beside the folder that it was unpacked to, which then comes first.
		wrapper := slices.IndexFunc(holders, func(e entry) bool { return e.kind.IsDir() })
		if wrapper < 0 {
			wrapper = slices.IndexFunc(holders, entry.isZip)
		}
		if wrapper < 0 {
			break
		}
		level, _ = holders[wrapper].list() // if it cannot be read, it is a student whose row says so
	}
	return top
}

// testData matches the names of the folders in which teachers keep inputs and answers.
var testData = regexp.MustCompile(`(?i)^(data|tests?|test[-_ ]?(data|cases)|(测试)?数据)$`)

func (e entry) mayHoldProgram() bool {
	if e.kind.IsDir() {
		return !testData.MatchString(e.name)
	}
	return e.isSource() || e.isZip() || e.isOtherArchive()
}

// inClassFolder returns the entries of a folder whose name says that it holds the class, or nil. Lemon calls it source, and Cena src.
// The teacher's own programs may lie beside it, as long as they are fewer than its students.
func inClassFolder(holders []entry, levelSize int) []entry {
	for _, e := range holders {
		name := strings.ToLower(e.name)
		isNamed := name == "source" || name == "submissions" || name == "src" && len(holders) == 1 && levelSize > 1
		if !isNamed || !e.kind.IsDir() {
			continue
		}
		students, _ := e.list() // if it cannot be read, it is a student whose row says so
		if len(group(students)) >= len(holders) {
			return students
		}
	}
	return nil
}

// A site is the way in which a course site names what it hands out. Its pattern has three groups:
// the student's name, the student's number, and the name that the student gave the file. The last two may be empty.
type site struct{ pattern *regexp.Regexp }

var (
	moodle     = site{regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)$`)}
	blackboard = site{regexp.MustCompile(`^.+?_(.+)()_attempt_\d{4}(?:-\d\d){5}(?:_(.+)|\.txt)$`)}
	canvas     = site{regexp.MustCompile(`^([^_]+)_(?:LATE_|late_)?(\d{3,})_(?:\d{3,}_(.+)|text\.html|link\.html)$`)}
)

func (s site) names(e entry) bool { return s.pattern.MatchString(e.name) }

// siteOf returns the site that has named some of the entries. If none has, it returns one that matches none of them.
func siteOf(entries []entry) site {
	if slices.ContainsFunc(entries, blackboard.names) {
		return blackboard
	}
	// A teacher's own scheme, such as hw_2026_1001_ann.c, can look like Canvas's, but then the students share a name or a number.
	names := map[string]bool{}
	numbers := map[string]bool{}
	for _, e := range entries {
		if parts := canvas.pattern.FindStringSubmatch(e.name); parts != nil {
			names[parts[1]] = true
			numbers[parts[2]] = true
		}
	}
	if len(names) > 1 && len(numbers) >= len(names) && !slices.ContainsFunc(entries, moodle.names) {
		return canvas
	}
	return moodle
}

// notSubmitted matches the files that lie beside submissions, and are nobody's: what compilers leave, test data, lists and reports.
var notSubmitted = regexp.MustCompile(`(?i)^[^.]*$|^(readme|notes?|说明)\.|\.(o|obj|class|pyc|h|hpp|in|out|ans|csv|tsv|xlsx?|ods|html?|md|json|xml|cdf|db|ini|log)$`)

// A submission is the entries that have one student's name.
type submission struct {
	name, number string // the number is the course site's
	entries      []entry
}

// group gives each entry to the student whom it is named after.
func group(entries []entry) []*submission {
	var all []*submission
	byName := map[[2]string]*submission{}
	pattern := siteOf(entries).pattern
	for _, e := range entries {
		name, number := e.name, ""
		switch parts := pattern.FindStringSubmatch(e.name); {
		case parts != nil:
			name, number = parts[1], parts[2]
			e.name = cmp.Or(parts[3], e.name)
		case e.kind.IsDir():
		case notSubmitted.MatchString(e.name) && !e.mayHoldProgram():
			continue
		default:
			name = strings.TrimSuffix(name, path.Ext(name))
		}
		key := [2]string{norm.NFC.String(name), number} // macOS takes accented letters apart
		if byName[key] == nil {
			byName[key] = &submission{name: key[0], number: number}
			all = append(all, byName[key])
		}
		byName[key].entries = append(byName[key].entries, e)
	}
	return all
}
