package main

import (
	"fmt"
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// bytePattern declares a vector whose two halves hold the same sixteen bytes.
func bytePattern(name string, byteAt func(i int) int) Mem {
	data := GLOBL(name, RODATA|NOPTR)
	for offset := 0; offset < vectorBytes; offset += 8 {
		var word uint64
		for i := range 8 {
			word |= uint64(byteAt((offset+i)%16)) << (8 * i)
		}
		DATA(offset, U64(word))
	}
	return data
}

func loadVector(from Mem) VecVirtual {
	v := YMM()
	VMOVDQU(from, v)
	return v
}

// transpose takes 32 signatures at a time. Shuffles gather their first bytes in
// one vector, their second bytes in the next, and so on; VPMOVMSKB then reads off
// the top bit of each byte, which is 32 bits of one plane.
func transpose() {
	pairUp := bytePattern("pairUp", func(i int) int { return i/2 + i%2*8 })
	function("transpose", "func(planes *[64][8]uint64, block []uint64, bits int)")
	planes, wanted := param("planes"), param("bits")
	block, length := slice("block")
	// This takes all sixteen registers. Left to itself, avo would go on to AVX-512's.
	vectors, merged := []VecPhysical{Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7}, []VecPhysical{Y8, Y9, Y10, Y11, Y12, Y13, Y14, Y15}
	i := zero()
	while("next", i, length, func() {
		for k, v := range vectors {
			VMOVDQU(quad(block, i).Offset(16*k), v.AsX())
			VINSERTI128(Imm(1), quad(block, i).Offset(128+16*k), v, v)
			VPSHUFB(pairUp, v, v)
		}
		for _, unpack := range [][2]func(...Op){{VPUNPCKLWD, VPUNPCKHWD}, {VPUNPCKLDQ, VPUNPCKHDQ}, {VPUNPCKLQDQ, VPUNPCKHQDQ}} {
			for k, v := range merged {
				unpack[k/4](vectors[k%4*2+1], vectors[k%4*2], v)
			}
			vectors, merged = merged, vectors
		}
		for byteIndex := range 8 {
			v, lanes := vectors[bits.Reverse8(uint8(byteIndex))>>5], GP32()
			CMPQ(wanted, Imm(uint64(8*byteIndex)))
			JLE(LabelRef("enough"))
			for bit := 7; bit >= 0; bit-- {
				VPMOVMSKB(v, lanes)
				MOVL(lanes, Mem{Base: planes, Disp: (8*byteIndex + bit) * planeBytes})
				VPADDB(v, v, v)
			}
		}
		Label("enough")
		ADDQ(Imm(4), planes)
		ADDQ(Imm(32), i)
	})
	leave()
}

// tabulate doubles the table with each plane: the new half is the old one with that plane added.
func tabulate() {
	function("tabulate", "func(group *[128][8]uint64, planes [][8]uint64)")
	group := param("group")
	plane, count := slice("planes")
	none, bit, filled := zeroVector(), zero(), GP64()
	VMOVDQU(none, Mem{Base: group})
	VMOVDQU(none, Mem{Base: group, Disp: vectorBytes})
	MOVL(U32(planeBytes), filled.As32())
	while("next_plane", bit, count, func() {
		halves := []VecVirtual{loadVector(Mem{Base: plane}), loadVector(Mem{Base: plane, Disp: vectorBytes})}
		offset, fresh := zero(), GP64()
		LEAQ(Mem{Base: group, Index: filled, Scale: 1}, fresh)
		while("next_pattern", offset, filled, func() {
			for half, lanes := range halves {
				v := YMM()
				VPOR(Mem{Base: group, Index: offset, Scale: 1, Disp: half * vectorBytes}, lanes, v)
				VMOVDQU(v, Mem{Base: fresh, Index: offset, Scale: 1, Disp: half * vectorBytes})
			}
			ADDQ(Imm(planeBytes), offset)
		})
		ADDQ(filled, filled)
		ADDQ(Imm(planeBytes), plane)
		INCQ(bit)
	})
	leave()
}

// nibbleTables declares the constants for counting the zero bits of a vector.
// One lookup gives 4 + the zeros of each low nibble and another 4 − those of each
// high one, so that VPSADBW's sum of differences adds them all up.
func nibbleTables() [3]Mem {
	zeros := func(nibble int) int { return 4 - bits.OnesCount(uint(nibble)) }
	return [...]Mem{
		bytePattern("lowNibble", func(int) int { return 0x0F }),
		bytePattern("fourPlusZeros", func(i int) int { return 4 + zeros(i) }),
		bytePattern("fourLessZeros", func(i int) int { return 4 - zeros(i) }),
	}
}

// match is where the time of a count goes. Each signature costs two loads from
// each group of the table, and a count of the zeros that are left.
func match(groups int, nibbles [3]Mem) {
	function(fmt.Sprint("match", groups), "func(counts *[8]uint64, table *[8][128][8]uint64, width int, stream []uint64)")
	counts, table, width := param("counts"), param("table"), param("width")
	stream, length := slice("stream")
	lowNibble, plus, less := loadVector(nibbles[0]), loadVector(nibbles[1]), loadVector(nibbles[2])
	sums := []VecVirtual{loadVector(Mem{Base: counts}), loadVector(Mem{Base: counts, Disp: vectorBytes})}

	ones := YMM()
	VPCMPEQB(plus, plus, ones)

	// A group's bits, shifted left by six, are the offset of its plane. others masks the rest.
	others := GP64()
	MOVQ(I32(-planeBytes), others)
	SHLXQ(width, others, others)
	ORQ(Imm(planeBytes-1), others)

	i := zero()
	// lookUp returns the lanes that clash with the signature so far past i.
	lookUp := func(ahead int) [2]VecVirtual {
		x, clashes := GP64(), [2]VecVirtual{YMM(), YMM()}
		RORXQ(Imm(64-6), quad(stream, i).Offset(8*ahead), x)
		for group := range groups {
			offset := GP64()
			if group > 0 {
				SHRXQ(width, x, x)
			}
			ANDNQ(x, others, offset)
			for half, v := range clashes {
				if plane := (Mem{Base: table, Index: offset, Scale: 1, Disp: group*groupBytes + half*vectorBytes}); group == 0 {
					VMOVDQU(plane, v)
				} else {
					VPOR(plane, v, v)
				}
			}
		}
		return clashes
	}
	// countZeros leaves in each word of a vector the number of its zero bits.
	countZeros := func(low VecVirtual) VecVirtual {
		high := YMM()
		VPSRLW(Imm(4), low, high)
		VPAND(lowNibble, low, low)
		VPAND(lowNibble, high, high)
		VPSHUFB(low, plus, low)
		VPSHUFB(high, less, high)
		VPSADBW(low, high, low)
		return low
	}

	// Matches are rare, so those of four signatures hardly ever fall in the same
	// lane. Unless they do, the four can be merged and counted as one.
	fours := GP64()
	Label("fours")
	LEAQ(Mem{Base: length, Disp: -3}, fours)
	while("next_four", i, fours, func() {
		merged, apart := lookUp(0), YMM()
		for ahead := 1; ahead < 4; ahead++ {
			for half, clashes := range lookUp(ahead) {
				if either := YMM(); ahead == 1 && half == 0 {
					VPOR(clashes, merged[half], apart)
				} else {
					VPOR(clashes, merged[half], either)
					VPAND(either, apart, apart)
				}
				VPAND(clashes, merged[half], merged[half])
			}
		}
		VPTEST(ones, apart)
		JCC(LabelRef("next_four_done"))
		for half, v := range merged {
			VPADDQ(countZeros(v), sums[half], sums[half])
		}
		ADDQ(Imm(4), i)
	})
	// Up to four signatures, one by one.
	LEAQ(Mem{Base: i, Disp: 4}, fours)
	CMPQ(fours, length)
	CMOVQGT(length, fours)
	while("next", i, fours, func() {
		for half, v := range lookUp(0) {
			VPADDQ(countZeros(v), sums[half], sums[half])
		}
		INCQ(i)
	})
	CMPQ(i, length)
	JL(LabelRef("fours"))
	for half, sum := range sums {
		VMOVDQU(sum, Mem{Base: counts, Disp: half * vectorBytes})
	}
	leave()
}
