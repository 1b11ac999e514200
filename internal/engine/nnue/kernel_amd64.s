// AVX2 versions of the kernels that kernel.go defines. AX is the byte offset
// into every vector and CX their length in bytes.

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

#define UPDATE16(offset, sums, before, change, head, total) \
	VMOVDQU  offset(before)(AX*1), Y2     \
	VPADDW   offset(change)(AX*1), Y2, Y2 \
	VMOVDQU  Y2, offset(sums)(AX*1)       \
	ACTIVATE(Y2)                          \
	VPMADDWD offset(head)(AX*1), Y2, Y2   \
	VPADDD   Y2, total, total

// func updateSIMD(sums, mover, enemy, change, head *int16, width int32) int32
TEXT ·updateSIMD(SB), NOSPLIT, $0-52
	MOVQ  sums+0(FP), DI
	MOVQ  mover+8(FP), SI
	MOVQ  enemy+16(FP), BX
	MOVQ  change+24(FP), R8
	MOVQ  head+32(FP), R9
	MOVL  width+40(FP), CX
	ADDQ  CX, CX
	LEAQ  (DI)(CX*1), DX
	LEAQ  (R8)(CX*1), R10
	LEAQ  (R9)(CX*1), R11
	LOAD_BOUNDS
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	XORQ  AX, AX

units:
	UPDATE16(0, DI, SI, R8, R9, Y0)
	UPDATE16(32, DI, SI, R8, R9, Y1)
	UPDATE16(0, DX, BX, R10, R11, Y0)
	UPDATE16(32, DX, BX, R10, R11, Y1)
	ADDQ $64, AX
	CMPQ AX, CX
	JB   units

	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+48(FP)
	VZEROUPPER
	RET

// NEXT_ROW points row at the row of the policy, R14, for the move at SI, and
// steps on unless that move is the last, at DX. BX holds the enemy's pieces.
#define NEXT_ROW(row) \
	MOVBQZX (SI), row                  \
	LEAQ    (const_actions/2)(row), AX \
	BTQ     row, BX                    \
	CMOVQCS AX, row                    \
	IMULQ   CX, row                    \
	ADDQ    R14, row                   \
	CMPQ    SI, DX                     \
	ADCQ    $0, SI

// Y12 holds ones, with which VPMADDWD adds neighbouring lanes.
#define DOT64(row, total) \
	VPMADDUBSW (row)(AX*1), Y4, Y6   \
	VPMADDUBSW 32(row)(AX*1), Y5, Y7 \
	VPMADDWD   Y12, Y6, Y6           \
	VPMADDWD   Y12, Y7, Y7           \
	VPADDD     Y6, Y7, Y7            \
	VPADDD     Y7, total, total

// func rateSIMD(ratings *int32, sums *int16, scratch *uint8, policy *int8, moves *uint8, enemy uint64, count, width int32)
TEXT ·rateSIMD(SB), NOSPLIT, $0-56
	MOVQ ratings+0(FP), DI
	MOVQ sums+8(FP), SI
	MOVQ scratch+16(FP), R8
	MOVL width+52(FP), CX
	LOAD_BOUNDS
	VPCMPEQW Y12, Y12, Y12
	VPABSW   Y12, Y12
	XORQ     AX, AX

activate:
	VMOVDQU   (SI)(AX*2), Y1
	VMOVDQU   32(SI)(AX*2), Y2
	ACTIVATE(Y1)
	ACTIVATE(Y2)
	VPSRLW    $const_policyUnitShift, Y1, Y1
	VPSRLW    $const_policyUnitShift, Y2, Y2
	VPACKUSWB Y2, Y1, Y1
	VPERMQ    $0xd8, Y1, Y1 // packing interleaves the halves
	VMOVDQU   Y1, (R8)(AX*1)
	ADDQ      $32, AX
	CMPQ      AX, CX
	JB        activate

	MOVQ policy+24(FP), R14
	MOVQ moves+32(FP), SI
	MOVQ enemy+40(FP), BX
	MOVL count+48(FP), R13
	LEAQ -1(SI)(R13*1), DX

fourMoves:
	NEXT_ROW(R9)
	NEXT_ROW(R10)
	NEXT_ROW(R11)
	NEXT_ROW(R12)
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	XORQ  AX, AX

dot:
	VMOVDQU (R8)(AX*1), Y4
	VMOVDQU 32(R8)(AX*1), Y5
	DOT64(R9, Y0)
	DOT64(R10, Y1)
	DOT64(R11, Y2)
	DOT64(R12, Y3)
	ADDQ $64, AX
	CMPQ AX, CX
	JB   dot

	VPHADDD      Y1, Y0, Y0
	VPHADDD      Y3, Y2, Y2
	VPHADDD      Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSRAD       $const_ratingShift, X0, X0
	VMOVDQU      X0, (DI)
	ADDQ         $16, DI
	SUBQ         $4, R13
	JG           fourMoves

	VZEROUPPER
	RET
