// AVX2 and FMA versions of the operations in vector.go. Throughout, DI is the
// vector, CX its length in bytes and AX an offset into it; SI is the matrix, R8
// the row numbers, DX their count, BX an index into them and R9 their floats.

#include "textflag.h"

// EACH applies a macro to the eight registers that hold 64 floats.
#define EACH(op) op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)

#define LOAD(offset, reg) VMOVUPS offset(DI)(AX*1), reg
#define STORE(offset, reg) VMOVUPS reg, offset(DI)(AX*1)
#define ZERO(offset, reg) VXORPS reg, reg, reg
#define ADD_ROW(offset, reg) VFMADD231PS offset(R10)(AX*1), Y8, reg
#define ADD_PRODUCT(offset, reg) VMOVUPS offset(DI)(AX*1), Y8; VFMADD231PS offset(R10)(AX*1), Y8, reg

// FIND_ROW points R10 at the BX-th row.
#define FIND_ROW MOVL (R8)(BX*4), R10; IMULQ CX, R10; ADDQ SI, R10

// Y14 and Y13 hold 0 and 1.
#define LOAD_BOUNDS VXORPS Y14, Y14, Y14; MOVL $0x3f800000, AX; VMOVD AX, X13; VBROADCASTSS X13, Y13

// func gatherAVX2(dst, matrix []float32, rows []int32, scales []float32)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-96
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ matrix_base+24(FP), SI
	MOVQ rows_base+48(FP), R8
	MOVQ rows_len+56(FP), DX
	MOVQ scales_base+72(FP), R9
	SHLQ $2, CX
	XORQ AX, AX

block:
	EACH(LOAD)
	XORQ BX, BX
	JMP  test

row:
	FIND_ROW
	VBROADCASTSS (R9)(BX*4), Y8
	EACH(ADD_ROW)
	INCQ BX

test:
	CMPQ BX, DX
	JB   row
	EACH(STORE)
	ADDQ $256, AX
	CMPQ AX, CX
	JB   block
	VZEROUPPER
	RET

// func dotsAVX2(src, matrix []float32, rows []int32, products []float32)
TEXT ·dotsAVX2(SB), NOSPLIT, $0-96
	MOVQ src_base+0(FP), DI
	MOVQ src_len+8(FP), CX
	MOVQ matrix_base+24(FP), SI
	MOVQ rows_base+48(FP), R8
	MOVQ rows_len+56(FP), DX
	MOVQ products_base+72(FP), R9
	SHLQ $2, CX
	XORQ BX, BX
	JMP  test

row:
	FIND_ROW
	EACH(ZERO)
	XORQ AX, AX

block:
	EACH(ADD_PRODUCT)
	ADDQ $256, AX
	CMPQ AX, CX
	JB   block

	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y5, Y4, Y4
	VADDPS       Y7, Y6, Y6
	VADDPS       Y2, Y0, Y0
	VADDPS       Y6, Y4, Y4
	VADDPS       Y4, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, (R9)(BX*4)
	INCQ         BX

test:
	CMPQ BX, DX
	JB   row
	VZEROUPPER
	RET

// func activateAVX2(dst, sums []float32)
TEXT ·activateAVX2(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ sums_base+24(FP), SI
	SHLQ $2, CX
	LOAD_BOUNDS
	XORQ AX, AX

units:
	VMAXPS  (SI)(AX*1), Y14, Y0
	VMINPS  Y13, Y0, Y0
	VMULPS  Y0, Y0, Y0
	VMOVUPS Y0, (DI)(AX*1)
	ADDQ    $32, AX
	CMPQ    AX, CX
	JB      units
	VZEROUPPER
	RET

// func backAVX2(gradient, sums []float32)
TEXT ·backAVX2(SB), NOSPLIT, $0-48
	MOVQ gradient_base+0(FP), DI
	MOVQ gradient_len+8(FP), CX
	MOVQ sums_base+24(FP), SI
	SHLQ $2, CX
	LOAD_BOUNDS
	XORQ AX, AX

units:
	VMAXPS  (SI)(AX*1), Y14, Y0
	VCMPPS  $1, Y13, Y0, Y1 // less than 1
	VANDPS  Y1, Y0, Y0
	VADDPS  Y0, Y0, Y0
	VMULPS  (DI)(AX*1), Y0, Y0
	VMOVUPS Y0, (DI)(AX*1)
	ADDQ    $32, AX
	CMPQ    AX, CX
	JB      units
	VZEROUPPER
	RET
