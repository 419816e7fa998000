package store

import (
	"errors"
	"slices"
	"strings"

	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
)

// openVersion is the version of a problem that names anything which versions 1 and 2
// lack. New names need no further version: a release that does not know a name in such a
// problem takes the problem for a newer one, and not for a damaged one.
const openVersion = 3

// closedVersions lists, for each puzzle, the parameters, choices and algorithms that
// came with versions 1 and 2. It never changes.
var closedVersions = []map[string]string{
	{"queens": "size block pin unique", "path": "size from to piece knight horse block", "reach": "size from moves piece knight horse block"},
	{"queens": "seed backtracking fewest-first min-conflicts", "path": "seed bfs bidirectional astar dfs", "reach": "seed bfs dfs"},
}

// versionOf returns the lowest version of a file that can hold a problem, and some more of its puzzle's names.
func versionOf(p puzzle.Problem, names ...string) int {
	const largestPinned = 32 // the largest board on which those versions have pins or blocks for queens
	if p.Puzzle.Pins != nil && p.Rows > largestPinned && !p.Plain() {
		return openVersion
	}
	for _, m := range record(p)[1:] {
		if m.key == "algorithm" {
			names = append(names, p.Algorithm().Name)
			continue
		}
		names = append(names, m.key)
		if param := p.Puzzle.Param(m.key); param.Type == puzzle.ChoiceType {
			names = append(names, p.Write(param)...)
		}
	}
	for i, version := range closedVersions {
		known := strings.Fields(version[p.Puzzle.Name])
		names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(known, name) })
		if len(names) == 0 {
			return i + 1
		}
	}
	return openVersion
}

// perhapsNewer marks an error in a problem of the open version.
func perhapsNewer(err error) error {
	return errors.Join(i18n.New("problem.perhapsNewer").Sub("Cause", i18n.Explain(err)), input.ErrNewer)
}
