// Package kernel holds the inner loops of the counters, each twice: in plain Go,
// which is also its specification, and in AVX2 assembly that generate/ writes.
// Tally, which takes most of the time, has a third version for AVX-512.
// On arm64, all but Combine and Filter are in NEON assembly, written by hand.
//
// Assembly cannot be preempted, so callers keep each call to at most a few
// milliseconds' work.
package kernel

// Slack is the spare capacity that every slice handed to a kernel must have,
// since vectors are read and written whole.
const Slack = 8

// The shape of a block of signatures, and of the table that is made from it.
const (
	Words     = 8
	Lanes     = 64 * Words // the signatures in a block
	MinGroups = 5
	MaxGroups = 8
	MaxWidth  = 7 // the most bits in a group
)

// A Plane has a bit for each signature of a block.
type Plane = [Words]uint64

// Planes is a transposed block: plane b tells which signatures have bit b.
type Planes = [64]Plane

// A Group tells, for each pattern of some adjacent bits, which signatures of a
// block have any of them.
type Group = [1 << MaxWidth]Plane

// A Table has a Group for each run of bits in a signature, from the lowest.
type Table = [MaxGroups]Group

// Runs is a list cut into consecutive runs.
type Runs struct {
	Values []uint64
	Bounds []int32 // run i is Values[Bounds[i]:Bounds[i+1]]
}

// Len returns the length of run i.
func (r Runs) Len(i int) int { return int(r.Bounds[i+1] - r.Bounds[i]) }

// Slice returns the runs from index from up to to.
func (r Runs) Slice(from, to int) Runs { return Runs{r.Values, r.Bounds[from : to+1]} }

// Batch is the most boards that Expand takes at once.
const Batch = 512

// Boards is a stack of partial boards that have come to the same row: for each,
// the squares of that row which its queens attack, and those it has yet to try.
type Boards struct {
	Cols, Left, Right, Choices [2*Batch + 2*Slack]uint32
}

// Sets lists the versions of the kernels that this CPU can run, from the slowest.
var Sets = append([]Set{Plain}, assemblySets()...)

// Best is the fastest of them.
var Best = Sets[len(Sets)-1]

// A Set is one version of all the kernels.
type Set struct {
	Name string
	// Slowness is about how many times as long as with AVX2 a join or a search takes.
	Slowness float64

	// Combine writes x|y to dst for each x and y that share no bit and are in the
	// same run of a and of b. It returns how many there are, which are in no
	// particular order. dst has room for all pairs of the same run.
	Combine func(dst []uint64, a, b Runs) int

	// Filter copies to dst, which may be src, each x with x&mask == want, and
	// returns how many there are.
	Filter func(dst, src []uint64, mask, want uint64) int

	// Transpose fills in planes from a block whose length is a multiple of 64,
	// for at least the given number of low bits.
	Transpose func(planes *Planes, block []uint64, bits int)

	// Tabulate fills in a group from the planes of its bits.
	Tabulate func(group *Group, planes []Plane)

	// Match counts the pairs of a signature in the stream and one in a table's
	// block that share none of their lowest groups×width bits. It adds them to
	// counts, by the word of the block that they are in.
	Match func(counts *[Words]uint64, table *Table, groups, width int, stream []uint64)

	// Expand lets the parents from index from up to to each try one more square.
	// Those with choices left are moved together. Each child that has a choice among the
	// open squares of the next row goes on children, from index at. It returns
	// the two stacks' new heights.
	Expand func(parents *Boards, from, to int, children *Boards, at int, open uint32) (parentsEnd, childrenEnd int)

	ColourSet
}
