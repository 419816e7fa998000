//go:build !purego

// These are the kernels in NEON. A vector has 16 bytes, so a plane takes four.
// The result of an instruction is its last operand. Of the general registers
// they name only R0 to R9, which no system reserves.

#include "go_asm.h"
#include "textflag.h"

// Go's assembler has no names for these four instructions. Each takes the
// numbers of three vectors. UQADD adds bytes or halfwords and stops at the
// largest value. UMULL multiplies the lower four halfwords into words, and
// UMULL2 the upper four.
#define UQADD_B16(m, n, d) WORD $(0x6e200c00 | (m)<<16 | (n)<<5 | (d))
#define UQADD_H8(m, n, d) WORD $(0x6e600c00 | (m)<<16 | (n)<<5 | (d))
#define UMULL_H4(m, n, d) WORD $(0x2e60c000 | (m)<<16 | (n)<<5 | (d))
#define UMULL2_H8(m, n, d) WORD $(0x6e60c000 | (m)<<16 | (n)<<5 | (d))

// OR_PLANE ORs the plane in V4 to V7 into that in V0 to V3.
#define OR_PLANE \
	VORR V4.B16, V0.B16, V0.B16 \
	VORR V5.B16, V1.B16, V1.B16 \
	VORR V6.B16, V2.B16, V2.B16 \
	VORR V7.B16, V3.B16, V3.B16

// COUNT_ONES replaces each byte of the plane in V0 to V3 with its number of ones.
#define COUNT_ONES \
	VCNT V0.B16, V0.B16 \
	VCNT V1.B16, V1.B16 \
	VCNT V2.B16, V2.B16 \
	VCNT V3.B16, V3.B16

// INTERLEAVE shuffles the bytes of the first four a into those of the other four,
// like a pack of cards, and leaves them in the b. Three such shuffles turn eight
// rows of 16 bytes on their side: vector i then holds columns 2i and 2i + 1.
#define INTERLEAVE(a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7) \
	VZIP1 a4.B16, a0.B16, b0.B16 \
	VZIP2 a4.B16, a0.B16, b1.B16 \
	VZIP1 a5.B16, a1.B16, b2.B16 \
	VZIP2 a5.B16, a1.B16, b3.B16 \
	VZIP1 a6.B16, a2.B16, b4.B16 \
	VZIP2 a6.B16, a2.B16, b5.B16 \
	VZIP1 a7.B16, a3.B16, b6.B16 \
	VZIP2 a7.B16, a3.B16, b7.B16

// TURN turns the rows in V0 to V7 on their side, into the eight given vectors.
#define TURN(b0, b1, b2, b3, b4, b5, b6, b7) \
	INTERLEAVE(V0, V1, V2, V3, V4, V5, V6, V7, b0, b1, b2, b3, b4, b5, b6, b7) \
	INTERLEAVE(b0, b1, b2, b3, b4, b5, b6, b7, V0, V1, V2, V3, V4, V5, V6, V7) \
	INTERLEAVE(V0, V1, V2, V3, V4, V5, V6, V7, b0, b1, b2, b3, b4, b5, b6, b7)

// func orNEON(dst, a, b []Plane)
TEXT ·orNEON(SB), NOSPLIT, $0-72
	MOVD dst_base+0(FP), R0
	MOVD dst_len+8(FP), R1
	MOVD a_base+24(FP), R2
	MOVD b_base+48(FP), R3
	CBZ R1, done

next:
	VLD1.P 64(R2), [V0.B16, V1.B16, V2.B16, V3.B16]
	VLD1.P 64(R3), [V4.B16, V5.B16, V6.B16, V7.B16]
	OR_PLANE
	VST1.P [V0.B16, V1.B16, V2.B16, V3.B16], 64(R0)
	SUB $1, R1
	CBNZ R1, next

done:
	RET

// func crossNEON(dst, a, b []Plane)
TEXT ·crossNEON(SB), NOSPLIT, $0-72
	MOVD dst_base+0(FP), R0
	MOVD a_base+24(FP), R1
	MOVD a_len+32(FP), R2
	MOVD b_base+48(FP), R3
	MOVD b_len+56(FP), R4
	CBZ R2, done
	CBZ R4, done

next_a:
	VLD1.P 64(R1), [V4.B16, V5.B16, V6.B16, V7.B16]
	MOVD R3, R5
	MOVD R4, R6

next_b:
	VLD1.P 64(R5), [V0.B16, V1.B16, V2.B16, V3.B16]
	OR_PLANE
	VST1.P [V0.B16, V1.B16, V2.B16, V3.B16], 64(R0)
	SUB $1, R6
	CBNZ R6, next_b
	SUB $1, R2
	CBNZ R2, next_a

done:
	RET

// COPY_LOWEST copies the query of the lowest bit of R5 from those at R1, and clears
// that bit. If there is none, it copies the first query, which is always there.
#define COPY_LOWEST(to) \
	RBIT R5, R8 \
	CLZ R8, R8 \
	UBFIZ $4, R8, $6, R8 \
	SUB $1, R5, R9 \
	AND R9, R5 \
	ADD R1, R8 \
	FMOVQ (R8), to

// selectNEON copies four queries at a time, whether or not a word has so many
// left, which makes the end of its loop easier to predict.
//
// func selectNEON(dst, src []Query, planes []Plane) int
TEXT ·selectNEON(SB), NOSPLIT, $0-80
	MOVD dst_base+0(FP), R0
	MOVD src_base+24(FP), R1
	MOVD src_len+32(FP), R2 // This many queries are left.
	MOVD planes_base+48(FP), R3
	MOVD $0, R4 // This many have been chosen.
	CBZ R2, done

next_word:
	MOVD.P 8(R3), R5
	MVN R5, R5
	SUBS $64, R2
	BLT last_word

count:
	ADD R4<<4, R0, R6
	FMOVD R5, F4
	VCNT V4.B8, V4.B8
	VUADDLV V4.B8, V4
	FMOVD F4, R7
	ADD R7, R4

next_four:
	COPY_LOWEST(F0)
	COPY_LOWEST(F1)
	COPY_LOWEST(F2)
	COPY_LOWEST(F3)
	VST1.P [V0.B16, V1.B16, V2.B16, V3.B16], 64(R6)
	CBNZ R5, next_four
	ADD $(64*Query__size), R1
	BGT next_word // The flags are still those of the SUBS.

done:
	MOVD R4, ret+72(FP)
	RET

	// The bits past the last query are cleared. A shift takes its distance modulo 64.
last_word:
	MOVD $-1, R7
	LSL R2, R7
	BIC R7, R5
	B count

// func prefetchNEON(planes []Plane)
TEXT ·prefetchNEON(SB), NOSPLIT, $0-24
	MOVD planes_base+0(FP), R0
	MOVD planes_len+8(FP), R1
	CBZ R1, done

next:
	PRFM (R0), PLDL2KEEP
	ADD $64, R0
	SUB $1, R1
	CBNZ R1, next

done:
	RET

// The two tallies keep the counts in R0, the table in R1, the query in R2 and the
// number of queries left in R3. R4 has only the bit whose number is that of the
// lookups. The branches on it go the same way for a whole call.

// FIND_PLANE puts the address of the query's plane i in R5.
#define FIND_PLANE(i) \
	MOVHU (Query_Planes+2*i)(R2), R5 \
	ADD R5<<3, R1, R5

// FIND_ROW puts the address of the query's counts in R6, and moves on to the next query.
#define FIND_ROW \
	MOVHU.P Query__size(R2), R6 \
	ADD R6<<3, R0, R6

// LOOK_UP_WHOLE ORs in the query's plane i, or goes to count if it has no more.
#define LOOK_UP_WHOLE(i) \
	TBNZ $i, R4, count \
	FIND_PLANE(i) \
	VLD1 (R5), [V4.B16, V5.B16, V6.B16, V7.B16] \
	OR_PLANE

// func tallyWholeNEON(counts []byte, table []Plane, queries []Query, lookups int)
TEXT ·tallyWholeNEON(SB), NOSPLIT, $0-80
	MOVD counts_base+0(FP), R0
	MOVD table_base+24(FP), R1
	MOVD queries_base+48(FP), R2
	MOVD queries_len+56(FP), R3
	MOVD lookups+72(FP), R5
	MOVD $1, R4
	LSL R5, R4
	VMOVI $0xff, V31.B16
	CBZ R3, done

next:
	FIND_PLANE(0)
	VLD1 (R5), [V0.B16, V1.B16, V2.B16, V3.B16]
	LOOK_UP_WHOLE(1)
	LOOK_UP_WHOLE(2)
	LOOK_UP_WHOLE(3)
	LOOK_UP_WHOLE(4)
	LOOK_UP_WHOLE(5)
	LOOK_UP_WHOLE(6)

count:
	FIND_ROW
	VEOR V31.B16, V0.B16, V0.B16
	VEOR V31.B16, V1.B16, V1.B16
	VEOR V31.B16, V2.B16, V2.B16
	VEOR V31.B16, V3.B16, V3.B16
	COUNT_ONES
	VLD1 (R6), [V4.B16, V5.B16, V6.B16, V7.B16]
	UQADD_B16(4, 0, 0)
	UQADD_B16(5, 1, 1)
	UQADD_B16(6, 2, 2)
	UQADD_B16(7, 3, 3)
	VST1 [V0.B16, V1.B16, V2.B16, V3.B16], (R6)
	SUB $1, R3
	CBNZ R3, next

done:
	RET

// LOOK_UP_HALF is LOOK_UP_WHOLE for the first half of a plane.
#define LOOK_UP_HALF(i) \
	TBNZ $i, R4, count \
	FIND_PLANE(i) \
	VLD1 (R5), [V4.B16, V5.B16] \
	VORR V4.B16, V0.B16, V0.B16 \
	VORR V5.B16, V1.B16, V1.B16

// func tallyHalfNEON(counts []byte, table []Plane, queries []Query, lookups int)
TEXT ·tallyHalfNEON(SB), NOSPLIT, $0-80
	MOVD counts_base+0(FP), R0
	MOVD table_base+24(FP), R1
	MOVD queries_base+48(FP), R2
	MOVD queries_len+56(FP), R3
	MOVD lookups+72(FP), R5
	MOVD $1, R4
	LSL R5, R4
	VMOVI $0xff, V31.B16
	CBZ R3, done

next:
	FIND_PLANE(0)
	VLD1 (R5), [V0.B16, V1.B16]
	LOOK_UP_HALF(1)
	LOOK_UP_HALF(2)
	LOOK_UP_HALF(3)
	LOOK_UP_HALF(4)
	LOOK_UP_HALF(5)
	LOOK_UP_HALF(6)

count:
	FIND_ROW
	VEOR V31.B16, V0.B16, V0.B16
	VEOR V31.B16, V1.B16, V1.B16
	VCNT V0.B16, V0.B16
	VCNT V1.B16, V1.B16
	VLD1 (R6), [V4.B16, V5.B16]
	UQADD_B16(4, 0, 0)
	UQADD_B16(5, 1, 1)
	VST1 [V0.B16, V1.B16], (R6)
	SUB $1, R3
	CBNZ R3, next

done:
	RET

// LOAD_ROWS loads 16 counts from each of eight rows at R6 into V0 to V7.
#define LOAD_ROWS(first) \
	FMOVQ ((first+0)*const_Slots)(R6), F0 \
	FMOVQ ((first+1)*const_Slots)(R6), F1 \
	FMOVQ ((first+2)*const_Slots)(R6), F2 \
	FMOVQ ((first+3)*const_Slots)(R6), F3 \
	FMOVQ ((first+4)*const_Slots)(R6), F4 \
	FMOVQ ((first+5)*const_Slots)(R6), F5 \
	FMOVQ ((first+6)*const_Slots)(R6), F6 \
	FMOVQ ((first+7)*const_Slots)(R6), F7

// ADD_TO_STRIP adds the cells in V0 and V1 to the strip of the next label.
#define ADD_TO_STRIP \
	MOVHU.P 2(R7), R9 \
	ADD R9<<5, R0, R9 \
	VLD1 (R9), [V2.H8, V3.H8] \
	UQADD_H8(2, 0, 0) \
	UQADD_H8(3, 1, 1) \
	VST1 [V0.H8, V1.H8], (R9)

// ADD_TWO_SLOTS widens the counts of two slots, and adds them to their strips.
// top has them for the first eight rows, and bottom for the others.
#define ADD_TWO_SLOTS(top, bottom) \
	VUXTL top.B8, V0.H8 \
	VUXTL bottom.B8, V1.H8 \
	ADD_TO_STRIP \
	VUXTL2 top.B16, V0.H8 \
	VUXTL2 bottom.B16, V1.H8 \
	ADD_TO_STRIP

// scatterNEON turns 16 rows of 16 counts on their side at a time.
//
// func scatterNEON(strips []Strip, stride int, counts []byte, runs int, labels []uint16)
TEXT ·scatterNEON(SB), NOSPLIT, $0-88
	MOVD strips_base+0(FP), R0
	MOVD stride+24(FP), R1
	MOVD counts_base+32(FP), R2
	MOVD runs+56(FP), R3
	MOVD labels_base+64(FP), R4
	MOVD labels_len+72(FP), R5
	CBZ R3, done
	CBZ R5, done

next_rows:
	MOVD R2, R6
	MOVD R4, R7
	MOVD R5, R8

next_slots:
	LOAD_ROWS(0)
	TURN(V8, V9, V10, V11, V12, V13, V14, V15)
	LOAD_ROWS(8)
	TURN(V16, V17, V18, V19, V20, V21, V22, V23)
	ADD_TWO_SLOTS(V8, V16)
	ADD_TWO_SLOTS(V9, V17)
	ADD_TWO_SLOTS(V10, V18)
	ADD_TWO_SLOTS(V11, V19)
	ADD_TWO_SLOTS(V12, V20)
	ADD_TWO_SLOTS(V13, V21)
	ADD_TWO_SLOTS(V14, V22)
	ADD_TWO_SLOTS(V15, V23)
	ADD $const_StripSize, R6
	SUB $const_StripSize, R8
	CBNZ R8, next_slots
	ADD R1<<5, R0
	ADD $(const_StripSize*const_Slots), R2
	SUB $1, R3
	CBNZ R3, next_rows

done:
	RET

// ADD_PRODUCTS adds four 32-bit products to two vectors of 64-bit sums.
#define ADD_PRODUCTS(products, low, high) \
	VUADDW products.S2, low.D2, low.D2 \
	VUADDW2 products.S4, high.D2, high.D2

// dotNEON keeps the sums in V16 to V23, and the largest cells in V24.
//
// func dotNEON(sums *[StripSize]uint64, a, b []Strip) bool
TEXT ·dotNEON(SB), NOSPLIT, $0-57
	MOVD sums+0(FP), R0
	MOVD a_base+8(FP), R1
	MOVD a_len+16(FP), R2
	MOVD b_base+32(FP), R3
	VMOVI $0, V16.B16
	VMOVI $0, V17.B16
	VMOVI $0, V18.B16
	VMOVI $0, V19.B16
	VMOVI $0, V20.B16
	VMOVI $0, V21.B16
	VMOVI $0, V22.B16
	VMOVI $0, V23.B16
	VMOVI $0, V24.B16
	CBZ R2, done

next:
	VLD1.P 32(R1), [V0.H8, V1.H8]
	VLD1.P 32(R3), [V2.H8, V3.H8]
	UMULL_H4(2, 0, 4)
	UMULL2_H8(2, 0, 5)
	UMULL_H4(3, 1, 6)
	UMULL2_H8(3, 1, 7)
	ADD_PRODUCTS(V4, V16, V17)
	ADD_PRODUCTS(V5, V18, V19)
	ADD_PRODUCTS(V6, V20, V21)
	ADD_PRODUCTS(V7, V22, V23)
	VUMAX V1.H8, V0.H8, V0.H8
	VUMAX V3.H8, V2.H8, V2.H8
	VUMAX V2.H8, V0.H8, V0.H8
	VUMAX V0.H8, V24.H8, V24.H8
	SUB $1, R2
	CBNZ R2, next

done:
	VST1.P [V16.D2, V17.D2, V18.D2, V19.D2], 64(R0)
	VST1 [V20.D2, V21.D2, V22.D2, V23.D2], (R0)
	VMOVI $0xff, V0.B16
	VCMEQ V0.H8, V24.H8, V0.H8
	VMOV V0.D[0], R4
	VMOV V0.D[1], R5
	ORR R5, R4
	CMP $0, R4
	CSET NE, R4
	MOVB R4, ret+56(FP)
	RET

// PICK_BYTES loads the next eight signatures at R5, and keeps the two bytes of each that V28 names.
#define PICK_BYTES(to) \
	VLD1.P 64(R5), [V16.B16, V17.B16, V18.B16, V19.B16] \
	VTBL V28.B16, [V16.B16, V17.B16, V18.B16, V19.B16], to.B16

// SWAP_BITS swaps the bits of b that are in a mask with those of a that are so far above them.
#define SWAP_BITS(distance, mask, a, b) \
	VSHL $distance, b.B16, V0.B16 \
	VUSHR $distance, a.B16, V1.B16 \
	VBIF mask.B16, V0.B16, a.B16 \
	VBIT mask.B16, V1.B16, b.B16

// STORE_WORDS stores the halves of a vector in planes i and i + 8 of those at R6.
#define STORE_WORDS(from, i) \
	VMOV from.D[0], R7 \
	VMOV from.D[1], R8 \
	MOVD R7, (64*i)(R6) \
	MOVD R8, (64*(i+8))(R6)

// transposeNEON takes 16 bits of 64 signatures at a time. It moves bytes until
// vector j has those of signatures j, j + 8, j + 16 and so on. The eight vectors
// then hold an 8×8 square of bits at each byte, which it turns as the Go does.
//
// func transposeNEON(planes *Planes, block []uint64, bits int)
TEXT ·transposeNEON(SB), NOSPLIT, $0-40
	MOVD planes+0(FP), R0
	MOVD block_base+8(FP), R1
	MOVD block_len+16(FP), R2
	MOVD bits+32(FP), R3
	VMOVI $0x0f, V24.B16
	VMOVI $0x33, V25.B16
	VMOVI $0x55, V26.B16
	VMOVI $2, V27.B16
	VMOVQ $0x1918111009080100, $0x3938313029282120, V29 // These are the lowest two bytes of each signature.
	CBZ R2, done

next_word:
	MOVD R3, R4
	MOVD R0, R6
	VMOV V29.B16, V28.B16

next_bits:
	MOVD R1, R5
	PICK_BYTES(V0)
	PICK_BYTES(V1)
	PICK_BYTES(V2)
	PICK_BYTES(V3)
	PICK_BYTES(V4)
	PICK_BYTES(V5)
	PICK_BYTES(V6)
	PICK_BYTES(V7)
	TURN(V8, V9, V10, V11, V12, V13, V14, V15)
	SWAP_BITS(4, V24, V8, V12)
	SWAP_BITS(4, V24, V9, V13)
	SWAP_BITS(4, V24, V10, V14)
	SWAP_BITS(4, V24, V11, V15)
	SWAP_BITS(2, V25, V8, V10)
	SWAP_BITS(2, V25, V9, V11)
	SWAP_BITS(2, V25, V12, V14)
	SWAP_BITS(2, V25, V13, V15)
	SWAP_BITS(1, V26, V8, V9)
	SWAP_BITS(1, V26, V10, V11)
	SWAP_BITS(1, V26, V12, V13)
	SWAP_BITS(1, V26, V14, V15)
	STORE_WORDS(V8, 0)
	STORE_WORDS(V9, 1)
	STORE_WORDS(V10, 2)
	STORE_WORDS(V11, 3)
	STORE_WORDS(V12, 4)
	STORE_WORDS(V13, 5)
	STORE_WORDS(V14, 6)
	STORE_WORDS(V15, 7)
	VADD V27.B16, V28.B16, V28.B16
	ADD $(16*64), R6
	SUBS $16, R4
	BGT next_bits
	ADD $8, R0
	MOVD R5, R1
	SUB $64, R2
	CBNZ R2, next_word

done:
	RET

// LOOK_UP_GROUP moves on to the next bits of the signature in R7 and to the next
// group after that at R8, and ORs in their plane.
#define LOOK_UP_GROUP \
	LSR R3, R7 \
	ADD $(64<<const_MaxWidth), R8 \
	AND R6, R7, R9 \
	ADD R9<<6, R8, R9 \
	VLD1 (R9), [V4.B16, V5.B16, V6.B16, V7.B16] \
	OR_PLANE

// clashesNEON counts, for each word of a block, the pairs that Match would not.
//
// func clashesNEON(clashes *[Words]uint16, table *Table, groups, width int, stream []uint64)
TEXT ·clashesNEON(SB), NOSPLIT, $0-56
	MOVD clashes+0(FP), R0
	MOVD table+8(FP), R1
	MOVD groups+16(FP), R7
	MOVD width+24(FP), R3
	MOVD stream_base+32(FP), R4
	MOVD stream_len+40(FP), R5
	MOVD $1, R6
	LSL R7, R6, R2 // This has only the bit whose number is that of the groups.
	LSL R3, R6
	SUB $1, R6 // This is the mask of a group's bits.
	VMOVI $0, V16.B16
	CBZ R5, done

next:
	MOVD.P 8(R4), R7
	MOVD R1, R8
	AND R6, R7, R9
	ADD R9<<6, R8, R9
	VLD1 (R9), [V0.B16, V1.B16, V2.B16, V3.B16]
	LOOK_UP_GROUP
	LOOK_UP_GROUP
	LOOK_UP_GROUP
	LOOK_UP_GROUP
	TBNZ $5, R2, count
	LOOK_UP_GROUP
	TBNZ $6, R2, count
	LOOK_UP_GROUP
	TBNZ $7, R2, count
	LOOK_UP_GROUP

	// Adding neighbours three times over leaves a byte for each word.
count:
	COUNT_ONES
	VADDP V1.B16, V0.B16, V0.B16
	VADDP V3.B16, V2.B16, V2.B16
	VADDP V2.B16, V0.B16, V0.B16
	VADDP V0.B16, V0.B16, V0.B16
	VUADDW V0.B8, V16.H8, V16.H8
	SUB $1, R5
	CBNZ R5, next

done:
	VST1 [V16.H8], (R0)
	RET

// PUSH_FIELD packs the lanes of a vector in the order of V6, and stores them.
#define PUSH_FIELD(from, to) \
	VTBL V6.B16, [from.B16], V7.B16 \
	FMOVQ F7, to

// PUSH packs those of the boards in V0 to V3 whose lanes of V5 are all ones onto
// the top of a stack, and moves the top past them. The sum of their weights has
// their offset in packLanes in its low byte, and their size in the next.
#define PUSH(top) \
	VAND V30.B16, V5.B16, V5.B16 \
	VADDV V5.S4, V5 \
	FMOVS F5, R8 \
	AND $0xff, R8, R9 \
	ADD R7, R9 \
	FMOVQ (R9), F6 \
	PUSH_FIELD(V0, Boards_Cols(top)) \
	PUSH_FIELD(V1, Boards_Left(top)) \
	PUSH_FIELD(V2, Boards_Right(top)) \
	PUSH_FIELD(V3, Boards_Choices(top)) \
	ADD R8>>8, top

// expandNEON works on four boards at once. It reads parents at R1 until R2, and
// has the tops of the two stacks in R5 and R4.
//
// func expandNEON(parents *Boards, from, to int, children *Boards, at int, open uint32) (parentsEnd, childrenEnd int)
TEXT ·expandNEON(SB), NOSPLIT, $0-64
	MOVD parents+0(FP), R0
	MOVD from+8(FP), R1
	MOVD to+16(FP), R2
	MOVD children+24(FP), R3
	MOVD at+32(FP), R4
	MOVWU open+40(FP), R6
	ADD R1<<2, R0, R1
	ADD R2<<2, R0, R2
	ADD R4<<2, R3, R4
	MOVD R1, R5
	MOVD $·packLanes(SB), R7
	VDUP R6, V29.S4
	VMOVQ $0x0000042000000410, $0x0000048000000440, V30 // These are the weights of the lanes.
	VMOVI $0, V31.B16

	// The boards past the last get no choice, so they are not kept and have no child.
	ADD $Boards_Choices, R2, R8
	FMOVQ F31, (R8)
	B check

next:
	FMOVQ Boards_Cols(R1), F0
	FMOVQ Boards_Left(R1), F1
	FMOVQ Boards_Right(R1), F2
	FMOVQ Boards_Choices(R1), F3
	ADD $16, R1

	// Each board takes its lowest choice, whose bit goes in V4.
	VSUB V3.S4, V31.S4, V4.S4
	VAND V3.B16, V4.B16, V4.B16
	VEOR V4.B16, V3.B16, V3.B16
	VCMTST V3.S4, V3.S4, V5.S4
	PUSH(R5)

	// The children's choices are the open squares in V29, cleared where they are attacked.
	VORR V4.B16, V0.B16, V0.B16
	VORR V4.B16, V1.B16, V1.B16
	VORR V4.B16, V2.B16, V2.B16
	VSHL $1, V1.S4, V1.S4
	VUSHR $1, V2.S4, V2.S4
	VORR V1.B16, V0.B16, V3.B16
	VORR V2.B16, V3.B16, V3.B16
	VBSL V29.B16, V31.B16, V3.B16
	VCMTST V4.S4, V4.S4, V4.S4
	VCMTST V4.S4, V3.S4, V5.S4
	PUSH(R4)

check:
	CMP R2, R1
	BLO next
	SUB R0, R5
	LSR $2, R5
	MOVD R5, parentsEnd+48(FP)
	SUB R3, R4
	LSR $2, R4
	MOVD R4, childrenEnd+56(FP)
	RET
