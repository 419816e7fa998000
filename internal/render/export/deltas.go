package export

import (
	"slices"
	"strings"
)

// bytesPerNumber is about what a number and its comma take in a page.
const bytesPerNumber = 4

// A stringTable numbers the fragments of SVG and HTML, and the sentences, that a page holds. It
// keeps each once.
type stringTable struct {
	fragments []string
	numbers   map[string]int
	bytes     int // about how much it and the frames that use it add to the page
}

func (t *stringTable) number(fragment string) int {
	number, known := t.numbers[fragment]
	if !known {
		number = len(t.fragments)
		t.numbers[fragment] = number
		t.fragments = append(t.fragments, fragment)
		t.bytes += len(fragment) + strings.Count(fragment, `"`) + len(`"",`) // JSON takes two bytes for a quote
	}
	return number
}

func (t *stringTable) numberAll(fragments []string) []int {
	numbers := make([]int, len(fragments))
	for i, fragment := range fragments {
		numbers[i] = t.number(fragment)
	}
	return numbers
}

// frameDeltas holds a pane's frames, each as an edit of the one before. In an edit, a
// number from 0 up is a fragment, and -n followed by i stands for n fragments of the
// frame before, from its index i. An empty edit changes nothing.
type frameDeltas struct {
	edits    [][]int
	previous []int
}

func (d *frameDeltas) add(t *stringTable, frame []int) {
	t.bytes += len("[],")
	if slices.Equal(frame, d.previous) {
		d.edits = append(d.edits, []int{})
		return
	}
	indexOf := make(map[int]int, len(d.previous))
	for i, number := range d.previous {
		indexOf[number] = i
	}
	edit := []int{}
	for rest := frame; len(rest) > 0; {
		from, shared := indexOf[rest[0]], 0
		for shared < len(rest) && from+shared < len(d.previous) && rest[shared] == d.previous[from+shared] {
			shared++
		}
		if shared > 1 {
			edit = append(edit, -shared, from)
		} else {
			edit = append(edit, rest[0])
		}
		rest = rest[max(shared, 1):]
	}
	d.edits = append(d.edits, edit)
	d.previous = frame
	t.bytes += bytesPerNumber * len(edit)
}
