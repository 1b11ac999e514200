// AVX2 versions of the kernels that kernel.go defines. AX is the byte offset
// into every vector and CX their length in bytes; a pass covers 64 units.

#include "go_asm.h"
#include "textflag.h"

// Y14 and Y13 hold the activation's floor and ceiling.
#define LOAD_BOUNDS \
	VPXOR        Y14, Y14, Y14          \
	MOVL         $const_HiddenScale, AX \
	VMOVD        AX, X13                \
	VPBROADCASTW X13, Y13

#define ACTIVATE(units) \
	VPMAXSW Y14, units, units \
	VPMINSW Y13, units, units \
	VPMULLW units, units, units

// SUM_LANES leaves the total of Y0's eight int32 in the lowest lane of X0.
#define SUM_LANES \
	VEXTRACTI128 $1, Y0, X1    \
	VPADDD       X1, X0, X0    \
	VPSHUFD      $0x4e, X0, X1 \
	VPADDD       X1, X0, X0    \
	VPSHUFD      $0xb1, X0, X1 \
	VPADDD       X1, X0, X0

#define UPDATE16(offset) \
	VMOVDQU  offset(SI)(AX*1), Y1      \
	VPADDW   offset(R8)(AX*1), Y1, Y1  \
	VPSUBW   offset(R9)(AX*1), Y1, Y1  \
	VPSUBW   offset(R10)(AX*1), Y1, Y1 \
	VMOVDQU  Y1, offset(DI)(AX*1)      \
	ACTIVATE(Y1)                       \
	VPMADDWD offset(R11)(AX*1), Y1, Y1 \
	VPADDD   Y1, Y0, Y0

#define DOT16(offset) \
	VMOVDQU  offset(R8)(AX*1), Y1      \
	VPMADDWD offset(R11)(AX*1), Y1, Y1 \
	VPADDD   Y1, Y0, Y0

// func updateSIMD(sums, before, add, sub1, sub2, head *int16, width int32) int32
TEXT ·updateSIMD(SB), NOSPLIT, $0-60
	MOVQ  sums+0(FP), DI
	MOVQ  before+8(FP), SI
	MOVQ  add+16(FP), R8
	MOVQ  sub1+24(FP), R9
	MOVQ  sub2+32(FP), R10
	MOVQ  head+40(FP), R11
	MOVL  width+48(FP), CX
	ADDQ  CX, CX
	LOAD_BOUNDS
	VPXOR Y0, Y0, Y0
	XORQ  AX, AX

units:
	UPDATE16(0)
	UPDATE16(32)
	UPDATE16(64)
	UPDATE16(96)
	ADDQ $128, AX
	CMPQ AX, CX
	JB   units

	SUM_LANES
	VMOVD X0, AX
	MOVL  AX, ret+56(FP)
	VZEROUPPER
	RET

// func rateSIMD(ratings *int32, sums, scratch, weights *int16, rows *int32, count, width int32)
TEXT ·rateSIMD(SB), NOSPLIT, $0-48
	MOVQ ratings+0(FP), DI
	MOVQ sums+8(FP), SI
	MOVQ scratch+16(FP), R8
	MOVQ weights+24(FP), R9
	MOVQ rows+32(FP), R10
	MOVL count+40(FP), DX
	MOVL width+44(FP), CX
	ADDQ CX, CX
	LOAD_BOUNDS
	XORQ AX, AX

activate:
	VMOVDQU (SI)(AX*1), Y1
	ACTIVATE(Y1)
	VMOVDQU Y1, (R8)(AX*1)
	ADDQ    $32, AX
	CMPQ    AX, CX
	JB      activate

moves:
	MOVL  (R10), R11
	IMULQ CX, R11
	ADDQ  R9, R11
	VPXOR Y0, Y0, Y0
	XORQ  AX, AX

dot:
	DOT16(0)
	DOT16(32)
	DOT16(64)
	DOT16(96)
	ADDQ $128, AX
	CMPQ AX, CX
	JB   dot

	SUM_LANES
	VPSRAD $const_outputShift, X0, X0
	VMOVD  X0, (DI)
	ADDQ   $4, DI
	ADDQ   $4, R10
	DECQ   DX
	JNZ    moves

	VZEROUPPER
	RET
