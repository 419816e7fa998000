package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func quad(base, index Register) Mem { return Mem{Base: base, Index: index, Scale: 8} }

// keepEqual appends to dst the live lanes of values in which x and y are equal.
func keepEqual(p packer, x, y, values VecVirtual, live, dst, n Register) {
	equal, chosen := YMM(), GP64()
	VPCMPEQQ(x, y, equal)
	VMOVMSKPD(equal, chosen.As32())
	ANDQ(live, chosen)
	p.store(chosen, n, []VecVirtual{values}, []Mem{quad(dst, n)})
}

// combine holds four of b in a vector, and takes the whole run of a past them.
func combine() {
	function("combine", "func(dst, a, b []uint64, aBounds, bBounds []int32) int")
	base := func(name string) Register { return Load(Param(name).Base(), GP64()) }
	dst, a, b, aBounds, bBounds := base("dst"), base("a"), base("b"), base("aBounds"), base("bBounds")
	none, p, n := zeroVector(), newPacker("packQuads"), zero()
	lastBound := AllocLocal(8) // registers are scarce here
	end := Load(Param("aBounds").Len(), GP64())
	LEAQ(Mem{Base: aBounds, Index: end, Scale: 4, Disp: -4}, end)
	MOVQ(end, lastBound)
	bound := func(bounds Register, next int) Register {
		index := GP64()
		MOVLQSX(Mem{Base: bounds, Disp: 4 * next}, index)
		return index
	}
	while("next_run", aBounds, lastBound, func() {
		j, endB, endA := bound(bBounds, 0), bound(bBounds, 1), bound(aBounds, 1)
		while("next_b", j, endB, func() {
			y, live := loadVector(quad(b, j)), lanesBefore(j, endB, 4)
			i := bound(aBounds, 0)
			while("next_a", i, endA, func() {
				x, shared := YMM(), YMM()
				VPBROADCASTQ(quad(a, i), x)
				VPAND(x, y, shared)
				VPOR(x, y, x)
				keepEqual(p, shared, none, x, live, dst, n)
				INCQ(i)
			})
			ADDQ(Imm(4), j)
		})
		ADDQ(Imm(4), aBounds)
		ADDQ(Imm(4), bBounds)
	})
	Store(n, ReturnIndex(0))
	leave()
}

func filter() {
	function("filter", "func(dst, src []uint64, mask, want uint64) int")
	dst := Load(Param("dst").Base(), GP64())
	src, length := slice("src")
	mask, want, p := broadcastParam("mask"), broadcastParam("want"), newPacker("packQuads")
	n, i, whole, all := zero(), zero(), GP64(), GP64()
	step := func(live Register) {
		x, masked := YMM(), YMM()
		VMOVDQU(quad(src, i), x)
		VPAND(x, mask, masked)
		keepEqual(p, masked, want, x, live, dst, n)
		ADDQ(Imm(4), i)
	}
	MOVQ(length, whole)
	ANDQ(I8(-4), whole)
	MOVL(U32(0b1111), all.As32())
	while("next", i, whole, func() { step(all) })
	step(lanesBefore(i, length, 4))
	Store(n, ReturnIndex(0))
	leave()
}

// expand works on eight boards at once.
func expand() {
	function("expand", "func(parents *uint32, from, to int, children *uint32, at int, open uint32) (int, int)")
	parents, i, to, children, at := param("parents"), param("from"), param("to"), param("children"), param("at")
	kept, open, none, p := GP64(), YMM(), zeroVector(), newPacker("packDwords")
	MOVQ(i, kept)
	VMOVD(Load(Param("open"), GP32()), open.AsX())
	VPBROADCASTD(open.AsX(), open)
	fields := func(boards, index Register) (places []Mem) {
		for field := range 4 {
			places = append(places, Mem{Base: boards, Index: index, Scale: 4, Disp: field * fieldBytes})
		}
		return places
	}
	while("next", i, to, func() {
		cols, left, right, choices, queen := YMM(), YMM(), YMM(), YMM(), YMM()
		board, live := []VecVirtual{cols, left, right, choices}, lanesBefore(i, to, 8)
		pushThoseWithChoices := func(boards, height Register) {
			stuck, chosen := YMM(), GP64()
			VPCMPEQD(choices, none, stuck)
			VMOVMSKPS(stuck, chosen.As32())
			ANDNQ(live, chosen, chosen)
			p.store(chosen, height, board, fields(boards, height))
		}
		for field, place := range fields(parents, i) {
			VMOVDQU(place, board[field])
		}
		VPSUBD(choices, none, queen)
		VPAND(choices, queen, queen)
		VPXOR(queen, choices, choices)
		pushThoseWithChoices(parents, kept)

		for _, attacked := range board[:3] {
			VPOR(queen, attacked, attacked)
		}
		VPADDD(left, left, left)
		VPSRLD(Imm(1), right, right)
		VPOR(cols, left, choices)
		VPOR(right, choices, choices)
		VPANDN(open, choices, choices)
		pushThoseWithChoices(children, at)
		ADDQ(Imm(8), i)
	})
	Store(kept, ReturnIndex(0))
	Store(at, ReturnIndex(1))
	leave()
}
