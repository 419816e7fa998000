package export

import (
	"bytes"
	"compress/lzw"
	"io"
	"math/rand/v2"
	"testing"
)

// The lengths pass each point at which the codes widen or run out, with and without runs.
func TestCompressedPixelsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	noise := make([]uint8, 4200)
	var runs []uint8
	for i := range noise {
		noise[i] = uint8(random.IntN(256))
		runs = append(runs, bytes.Repeat([]uint8{unchanged}, random.IntN(300))...)
		runs = append(runs, noise[i]%8)
	}
	cases := [][]uint8{runs, runs[:len(runs)-1], bytes.Repeat([]uint8{unchanged}, 100_000)}
	for length := range noise {
		cases = append(cases, noise[:length+1])
	}
	var c compressor
	for _, pixels := range cases {
		got, err := io.ReadAll(lzw.NewReader(bytes.NewReader(c.compress(pixels)), lzw.LSB, 8))
		if err != nil || !bytes.Equal(got, pixels) {
			t.Fatalf("%d pixels read back as %d others, with the error %v", len(pixels), len(got), err)
		}
	}
}
