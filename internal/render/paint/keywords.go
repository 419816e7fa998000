package paint

import "strings"

// SplitAtKeywords cuts a line of code into parts, of which every second one is a keyword.
// A line that is a comment stays in one part.
func SplitAtKeywords(line string) []string {
	if strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#") {
		return []string{line}
	}
	var parts []string
	done := 0
	for _, match := range keywordsIn(line) {
		parts = append(parts, line[done:match[0]], line[match[0]:match[1]])
		done = match[1]
	}
	return append(parts, line[done:])
}
