//go:build !purego

package kernel

import "slices"

// assemblySets returns the one set in assembly, since every arm64 CPU has NEON.
func assemblySets() []Set { return []Set{neon} }

// neon wraps the assembly in the bounds checks that it does not make itself.
// Combine and Filter stay in Go, since a vector holds only two of their values.
// The two slownesses are guesses from counts of instructions, not from times.
var neon = Set{
	Name:     "neon",
	Slowness: 2,
	Combine:  combine,
	Filter:   filter,
	Transpose: func(planes *Planes, block []uint64, bits int) {
		transposeNEON(planes, block[:min(len(block)&^63, Lanes)], min(bits, len(planes)))
	},
	Tabulate: tabulateByCrossing,
	Match:    matchInChunks,
	Expand: func(parents *Boards, from, to int, children *Boards, at int, open uint32) (int, int) {
		_, _ = parents.Cols[from:to+Slack], children.Cols[at:at+to-from+Slack]
		return expandNEON(parents, from, to, children, at, open)
	},
	ColourSet: neonColour,
}

var neonColour = ColourSet{
	ColourSlowness: 2,
	Or: func(dst, a, b []Plane) {
		orNEON(dst, a[:len(dst)], b[:len(dst)])
	},
	Cross: func(dst, a, b []Plane) {
		crossNEON(dst[:len(a)*len(b)], a, b)
	},
	Select: func(dst, src []Query, planes []Plane) int {
		return selectNEON(dst[:len(src)+Slack], src, planes[:(len(src)+Lanes-1)/Lanes])
	},
	Prefetch: prefetchNEON,
	Tally: func(counts []byte, table []Plane, queries []Query, lookups, slots int) {
		if slots > Slots/2 {
			tallyWholeNEON(counts, table, queries, lookups)
		} else {
			tallyHalfNEON(counts, table, queries, lookups)
		}
	},
	Scatter: func(strips []Strip, stride int, counts []byte, labels []uint16) {
		runs := len(counts) / (StripSize * Slots)
		scatterNEON(strips[:runs*stride], stride, counts, runs, labels[:len(labels)&^(StripSize-1)])
	},
	Dot: func(sums *[StripSize]uint64, a, b []Strip) bool {
		return dotNEON(sums, a, b[:len(a)])
	},
}

// tabulateByCrossing doubles a group with each plane: the new half is the old one with that plane added.
func tabulateByCrossing(group *Group, planes []Plane) {
	group[0] = Plane{}
	for bit := range planes {
		filled := 1 << bit
		crossNEON(group[filled:2*filled], planes[bit:bit+1], group[:filled])
	}
}

// matchInChunks cuts a stream so that the clashes with a word's 64 lanes fit in 16 bits.
func matchInChunks(counts *[Words]uint64, table *Table, groups, width int, stream []uint64) {
	const longest = (1<<16 - 1) / 64
	for chunk := range slices.Chunk(stream, longest) {
		var clashes [Words]uint16
		clashesNEON(&clashes, table, groups, min(width, MaxWidth), chunk)
		for word := range counts {
			counts[word] += 64*uint64(len(chunk)) - uint64(clashes[word])
		}
	}
}

// packLanes gives VTBL the order of bytes that packs the chosen lanes of a vector
// to its left, for each choice of four 32-bit lanes.
var packLanes = packingOrders() //nolint:unused // the assembly reads it

func packingOrders() (orders [16][16]byte) { //nolint:unused // likewise
	for chosen := range orders {
		order := orders[chosen][:0]
		for i := range 16 {
			if chosen>>(i/4)&1 != 0 {
				order = append(order, byte(i))
			}
		}
	}
	return orders
}

//go:noescape
func transposeNEON(planes *Planes, block []uint64, bits int)

//go:noescape
func clashesNEON(clashes *[Words]uint16, table *Table, groups, width int, stream []uint64)

//go:noescape
func expandNEON(parents *Boards, from, to int, children *Boards, at int, open uint32) (parentsEnd, childrenEnd int)

//go:noescape
func orNEON(dst, a, b []Plane)

//go:noescape
func crossNEON(dst, a, b []Plane)

//go:noescape
func selectNEON(dst, src []Query, planes []Plane) int

//go:noescape
func prefetchNEON(planes []Plane)

//go:noescape
func tallyWholeNEON(counts []byte, table []Plane, queries []Query, lookups int)

//go:noescape
func tallyHalfNEON(counts []byte, table []Plane, queries []Query, lookups int)

//go:noescape
func scatterNEON(strips []Strip, stride int, counts []byte, runs int, labels []uint16)

//go:noescape
func dotNEON(sums *[StripSize]uint64, a, b []Strip) bool
