package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"chessdemo/internal/engine/scene"
	"chessdemo/internal/i18n"
)

// A Listing is an algorithm's code in one language. In its source, a line that
// ends in " @tag" is highlighted when a scene names that tag.
type Listing struct {
	Name    string // in files; empty for pseudocode
	Title   i18n.Message
	Source  i18n.Message
	Program bool // it is complete, and can be run
	// Numbered is set for someone else's source, which has no tags. The tag of each
	// line is then its number, from 1.
	Numbered bool
}

// Pseudocode returns a listing from the catalogues.
func Pseudocode(source i18n.Message) Listing {
	return Listing{Title: i18n.New("code.pseudocode"), Source: source}
}

// Programs returns the listings of a program in C++ and in Python.
func Programs(cpp, python string) []Listing {
	return []Listing{
		{Name: "cpp", Title: i18n.Verbatim("C++"), Source: i18n.Verbatim(cpp), Program: true},
		{Name: "python", Title: i18n.Verbatim("Python"), Source: i18n.Verbatim(python), Program: true},
	}
}

// ListingNames lists the names that a listing can have, the pseudocode's first.
var ListingNames = []string{"", "cpp", "python"}

// ListingNamed returns the index of the algorithm's listing with a name, or 0 if it has none.
func (a Algorithm) ListingNamed(name string) int {
	return max(slices.IndexFunc(a.Listings, func(l Listing) bool { return l.Name == name }), 0)
}

// Lines returns the listing's lines in a language.
func (l Listing) Lines(lang i18n.Language) []scene.Code {
	var lines []scene.Code
	for line := range strings.Lines(l.Source.In(lang)) {
		code, tag := strings.TrimRight(line, "\n"), strconv.Itoa(len(lines)+1)
		if !l.Numbered {
			code, tag, _ = strings.Cut(code, " @")
		}
		lines = append(lines, scene.Code{Text: strings.TrimRight(code, " "), Tag: tag})
	}
	return lines
}

// Text returns the listing without its tags.
func (l Listing) Text(lang i18n.Language) string {
	var all strings.Builder
	for _, line := range l.Lines(lang) {
		all.WriteString(line.Text + "\n")
	}
	return all.String()
}
