package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Each test sets the assembly against Plain, at ragged lengths and with rubbish in the slack.

// checkEachSet runs a property for each set of kernels that this CPU has.
func checkEachSet(t *testing.T, property func(*rapid.T, *Set)) {
	for _, set := range Sets {
		t.Run(set.Name, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) { property(t, &set) })
		})
	}
}

type source struct {
	*rand.Rand
	thin int // words have one bit in 2^thin set
}

func drawSource(t *rapid.T) source {
	return source{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.IntRange(1, 5).Draw(t, "thin")}
}

func (s source) words(n int) []uint64 {
	words := make([]uint64, n+Slack)
	for i := range words {
		words[i] = ^uint64(0)
		for range s.thin {
			words[i] &= s.Uint64()
		}
	}
	return words[:n]
}

func TestCombine(t *testing.T) {
	checkEachSet(t, func(t *rapid.T, set *Set) {
		s, count := drawSource(t), rapid.IntRange(0, 6).Draw(t, "runs")
		runs := func() Runs {
			bounds := []int32{s.Int32N(3)}
			for i := range count {
				bounds = append(bounds, bounds[i]+s.Int32N(14))
			}
			return Runs{s.words(int(bounds[count])), bounds}
		}
		a, b, got, want := runs(), runs(), s.words(14*14*count), s.words(14*14*count)
		got, want = got[:set.Combine(got, a, b)], want[:Plain.Combine(want, a, b)]
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Fatalf("got %x, want %x", got, want)
		}
	})
}

func TestFilter(t *testing.T) {
	checkEachSet(t, func(t *rapid.T, set *Set) {
		s := drawSource(t)
		got, mask := s.words(rapid.IntRange(0, 70).Draw(t, "length")), uint64(1)<<s.IntN(64)
		wanted, want := mask*s.Uint64N(2), s.words(len(got))
		want = want[:Plain.Filter(want, got, mask, wanted)]
		if got = got[:set.Filter(got, got, mask, wanted)]; !slices.Equal(got, want) {
			t.Fatalf("got %x, want %x", got, want)
		}
	})
}

func TestTranspose(t *testing.T) {
	checkEachSet(t, func(t *rapid.T, set *Set) {
		block, bits := drawSource(t).words(64*rapid.IntRange(0, Words).Draw(t, "words")), rapid.IntRange(0, 64).Draw(t, "bits")
		var got, want Planes
		set.Transpose(&got, block, bits)
		if Plain.Transpose(&want, block, bits); !slices.Equal(got[:bits], want[:bits]) {
			t.Fatalf("got %x, want %x", got[:bits], want[:bits])
		}
	})
}

func TestTabulateAndMatch(t *testing.T) {
	checkEachSet(t, func(t *rapid.T, set *Set) {
		s := drawSource(t)
		groups, width := rapid.IntRange(MinGroups, MaxGroups).Draw(t, "groups"), rapid.IntRange(1, MaxWidth).Draw(t, "width")
		var planes Planes
		Plain.Transpose(&planes, s.words(Lanes), 64)
		table, plainTable := new(Table), new(Table)
		for g := range groups {
			set.Tabulate(&table[g], planes[g*width:][:width])
			Plain.Tabulate(&plainTable[g], planes[g*width:][:width])
		}
		if *table != *plainTable {
			t.Fatal("the tables differ")
		}
		stream, got := s.words(rapid.IntRange(0, 70).Draw(t, "length")), [Words]uint64{1, 2, 3}
		want := got
		set.Match(&got, table, groups, width, stream)
		if Plain.Match(&want, table, groups, width, stream); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestExpand(t *testing.T) {
	checkEachSet(t, func(t *rapid.T, set *Set) {
		s := drawSource(t)
		var start [2]Boards
		for i := range start[0].Cols {
			w := s.words(4)
			start[0].put(i, uint32(w[0]), uint32(w[1]), uint32(w[2]), uint32(w[3])|1<<s.IntN(32))
		}
		from, at, open := s.IntN(Batch), s.IntN(Batch), uint32(s.words(1)[0])
		to := from + rapid.IntRange(0, Batch).Draw(t, "boards")
		result := func(set Set) (stacks [][]uint32) {
			b := start
			kept, born := set.Expand(&b[0], from, to, &b[1], at, open)
			for i, height := range []int{kept, born} {
				stacks = append(stacks, b[i].Cols[:height], b[i].Left[:height], b[i].Right[:height], b[i].Choices[:height])
			}
			return stacks
		}
		if !slices.EqualFunc(result(*set), result(Plain), slices.Equal) {
			t.Fatal("the stacks differ")
		}
	})
}

// Sums that a kernel keeps in narrow lanes must not wrap, whether all pairs clash or none does.
func TestMatchOnALongStream(t *testing.T) {
	const length = 70_000
	table := new(Table)
	table[0][1] = Plane{^uint64(0), 0, ^uint64(0), 1}
	stream := slices.Repeat([]uint64{1}, length+Slack)[:length]
	want := [Words]uint64{0, 64 * length, 0, 63 * length, 64 * length, 64 * length, 64 * length, 64 * length}
	for _, set := range Sets {
		var got [Words]uint64
		set.Match(&got, table, MinGroups, MaxWidth, stream)
		if got != want {
			t.Errorf("%s: got %v, want %v", set.Name, got, want)
		}
	}
}
