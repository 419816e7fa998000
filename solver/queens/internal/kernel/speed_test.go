package kernel

import (
	"math/rand/v2"
	"testing"
)

// A workload makes the data for a call of a kernel, and says how many items the call takes.
type workload func(s source, set *Set) (call func(), items int)

// BenchmarkKernels runs each kernel of each set on data shaped like that of n = 20.
func BenchmarkKernels(b *testing.B) {
	for _, w := range []struct {
		name string
		make workload
	}{
		{"Tally", tallyWork}, {"Select", selectWork}, {"Scatter", scatterWork}, {"Cross", crossWork}, {"Or", orWork},
		{"Dot", dotWork}, {"Transpose", transposeWork}, {"Tabulate", tabulateWork}, {"Match", matchWork}, {"Expand", expandWork},
	} {
		for _, set := range Sets {
			b.Run(w.name+"/"+set.Name, func(b *testing.B) {
				call, items := w.make(source{rand.New(rand.NewPCG(1, 2)), 1}, &set)
				for b.Loop() {
					call()
				}
				b.ReportMetric(float64(items), "items/op")
			})
		}
	}
}

// mostlyOnes returns planes in which about one bit in 2^thin is 0.
func (s source) mostlyOnes(n, thin int) []Plane {
	s.thin = thin
	planes := s.planes(n)
	for i := range planes {
		for word := range planes[i] {
			planes[i][word] = ^planes[i][word]
		}
	}
	return planes
}

// One word in eight has a zero after the three lookups.
func tallyWork(s source, set *Set) (func(), int) {
	const rows = 256
	table, counts := s.mostlyOnes(300, 3), make([]byte, rows*Slots)
	queries := s.queries(1024, rows, len(table))
	return func() {
		clear(counts)
		set.Tally(counts, table, queries, 3, Slots)
	}, len(queries)
}

// One query in eight is chosen.
func selectWork(s source, set *Set) (func(), int) {
	src, planes := s.queries(8*Lanes, 1, 1), s.mostlyOnes(8, 3)
	dst := make([]Query, len(src)+Slack)
	return func() { set.Select(dst, src, planes) }, len(src)
}

func scatterWork(s source, set *Set) (func(), int) {
	const runs, stride = 4, 100
	counts, strips, labels := s.counts(runs*StripSize), make([]Strip, runs*stride), make([]uint16, Slots)
	for i := range labels {
		labels[i] = uint16(s.IntN(stride))
	}
	return func() { set.Scatter(strips, stride, counts, labels) }, len(counts)
}

func crossWork(s source, set *Set) (func(), int) {
	a, b, dst := s.planes(10), s.planes(10), make([]Plane, 100)
	return func() { set.Cross(dst, a, b) }, len(dst)
}

func orWork(s source, set *Set) (func(), int) {
	a, b, dst := s.planes(50), s.planes(50), make([]Plane, 50)
	return func() { set.Or(dst, a, b) }, len(dst)
}

func dotWork(s source, set *Set) (func(), int) {
	a, b, sums := s.strips(100, 1000), s.strips(100, 1000), new([StripSize]uint64)
	return func() { set.Dot(sums, a, b) }, len(a) * StripSize
}

func transposeWork(s source, set *Set) (func(), int) {
	block, planes := s.words(Lanes), new(Planes)
	return func() { set.Transpose(planes, block, 38) }, len(block)
}

func tabulateWork(s source, set *Set) (func(), int) {
	planes, group := s.planes(MaxWidth), new(Group)
	return func() { set.Tabulate(group, planes) }, len(group)
}

func matchWork(s source, set *Set) (func(), int) {
	stream, table, counts := s.words(1000), new(Table), new([Words]uint64)
	return func() { set.Match(counts, table, 6, MaxWidth, stream) }, len(stream)
}

func expandWork(s source, set *Set) (func(), int) {
	const open = 1<<20 - 1
	start, parents, children := new(Boards), new(Boards), new(Boards)
	for i := range Batch {
		choices := uint32(1) << s.IntN(3)
		choices |= 1 << s.IntN(3)
		start.put(i, s.Uint32(), s.Uint32(), s.Uint32(), choices)
	}
	return func() {
		copy(parents.Cols[:Batch], start.Cols[:])
		copy(parents.Left[:Batch], start.Left[:])
		copy(parents.Right[:Batch], start.Right[:])
		copy(parents.Choices[:Batch], start.Choices[:])
		set.Expand(parents, 0, Batch, children, 0, open)
	}, Batch
}
