// AVX-512 versions of the operations in vector.go, with registers as in avx2_amd64.s.
// They take 256 floats at a time where they can: whole rows stream from the cache fastest.

#include "go_asm.h"
#include "textflag.h"

#define EACH_OF_64(op) op(0, Z0); op(64, Z1); op(128, Z2); op(192, Z3)
#define EACH_OF_256(op) \
	EACH_OF_64(op)                                          \
	op(256, Z4); op(320, Z5); op(384, Z6); op(448, Z7)      \
	op(512, Z8); op(576, Z9); op(640, Z10); op(704, Z11)    \
	op(768, Z12); op(832, Z13); op(896, Z14); op(960, Z15)

#define LOAD(offset, reg) VMOVUPS offset(DI), reg
#define STORE(offset, reg) VMOVUPS reg, offset(DI)
#define ADD_ROW(offset, reg) VFMADD231PS offset(R10), Z16, reg
#define FIND_ROW MOVL (R8)(BX*4), R10; IMULQ CX, R10; ADDQ SI, R10

// ARGUMENTS also sets AX to the bytes of the vector that are left.
#define ARGUMENTS \
	MOVQ vector_base+0(FP), DI  \
	MOVQ vector_len+8(FP), CX   \
	MOVQ matrix_base+24(FP), SI \
	MOVQ rows_base+48(FP), R8   \
	MOVQ rows_len+56(FP), DX    \
	MOVQ floats_base+72(FP), R9 \
	SHLQ $2, CX                 \
	MOVQ CX, AX

#define NEXT_ROW(start) INCQ BX; CMPQ BX, DX; JB start
#define NEXT_BLOCK(bytes) ADDQ $bytes, DI; ADDQ $bytes, SI; SUBQ $bytes, AX; JNZ block; VZEROUPPER; RET

// func gatherAVX512(vector, matrix []float32, rows []int32, floats []float32)
TEXT ·gatherAVX512(SB), NOSPLIT, $0-96
	ARGUMENTS
	TESTQ DX, DX
	JNZ   block
	RET

block:
	XORQ BX, BX
	CMPQ AX, $1024
	JB   short
	EACH_OF_256(LOAD)

row:
	FIND_ROW
	VBROADCASTSS (R9)(BX*4), Z16
	EACH_OF_256(ADD_ROW)
	NEXT_ROW(row)
	EACH_OF_256(STORE)
	NEXT_BLOCK(1024)

short:
	EACH_OF_64(LOAD)

shortRow:
	FIND_ROW
	VBROADCASTSS (R9)(BX*4), Z16
	EACH_OF_64(ADD_ROW)
	NEXT_ROW(shortRow)
	EACH_OF_64(STORE)
	NEXT_BLOCK(256)

#define FIRST_PRODUCTS VMULPS (R10), Z0, Z16; VMULPS 64(R10), Z1, Z17; VFMADD231PS 128(R10), Z2, Z16; VFMADD231PS 192(R10), Z3, Z17
#define MORE_PRODUCTS(offset, a, b, c, d) \
	VFMADD231PS offset(R10), a, Z16; VFMADD231PS (offset+64)(R10), b, Z17 \
	VFMADD231PS (offset+128)(R10), c, Z16; VFMADD231PS (offset+192)(R10), d, Z17

#define ADD_TO_PRODUCT \
	VADDPS        Z17, Z16, Z16        \
	VEXTRACTF64X4 $1, Z16, Y17         \
	VADDPS        Y17, Y16, Y16        \
	VEXTRACTF32X4 $1, Y16, X17         \
	VADDPS        X17, X16, X16        \
	VPERMILPS     $0x4e, X16, X17      \
	VADDPS        X17, X16, X16        \
	VMOVSHDUP     X16, X17             \
	VADDSS        X17, X16, X16        \
	VADDSS        (R9)(BX*4), X16, X16 \
	VMOVSS        X16, (R9)(BX*4)

// func addDotsAVX512(vector, matrix []float32, rows []int32, floats []float32)
TEXT ·addDotsAVX512(SB), NOSPLIT, $0-96
	ARGUMENTS
	TESTQ DX, DX
	JNZ   block
	RET

block:
	XORQ BX, BX
	CMPQ AX, $1024
	JB   short
	EACH_OF_256(LOAD)

row:
	FIND_ROW
	FIRST_PRODUCTS
	MORE_PRODUCTS(256, Z4, Z5, Z6, Z7)
	MORE_PRODUCTS(512, Z8, Z9, Z10, Z11)
	MORE_PRODUCTS(768, Z12, Z13, Z14, Z15)
	ADD_TO_PRODUCT
	NEXT_ROW(row)
	NEXT_BLOCK(1024)

short:
	EACH_OF_64(LOAD)

shortRow:
	FIND_ROW
	FIRST_PRODUCTS
	ADD_TO_PRODUCT
	NEXT_ROW(shortRow)
	NEXT_BLOCK(256)

// func adamAVX512(weights, gradients, momentum, variance []float32, step *AdamStep)
TEXT ·adamAVX512(SB), NOSPLIT, $0-104
	MOVQ         weights_base+0(FP), DI
	MOVQ         weights_len+8(FP), CX
	MOVQ         gradients_base+24(FP), SI
	MOVQ         momentum_base+48(FP), R8
	MOVQ         variance_base+72(FP), R9
	MOVQ         step+96(FP), DX
	VBROADCASTSS AdamStep_Limit(DX), Z14
	VPXORD       Z15, Z15, Z15
	VSUBPS       Z14, Z15, Z13
	XORQ         AX, AX

weights:
	VMOVUPS          (SI)(AX*4), Z0
	VCMPPS           $4, Z15, Z0, K1 // not zero
	VMOVUPS          (R8)(AX*4), Z1
	VSUBPS           Z1, Z0, Z3
	VFMADD231PS.BCST AdamStep_MomentumGain(DX), Z3, Z1
	VMOVUPS          Z1, K1, (R8)(AX*4)
	VMOVUPS          (R9)(AX*4), Z2
	VFMSUB213PS      Z2, Z0, Z0
	VFMADD231PS.BCST AdamStep_VarianceGain(DX), Z0, Z2
	VMOVUPS          Z2, K1, (R9)(AX*4)
	VSQRTPS          Z2, Z2
	VADDPS.BCST      AdamStep_Steadying(DX), Z2, Z2
	VMULPS.BCST      AdamStep_Stride(DX), Z1, Z1
	VDIVPS           Z2, Z1, Z1
	VMOVUPS          (DI)(AX*4), Z3
	VFMSUB231PS.BCST AdamStep_Kept(DX), Z3, Z1
	VMINPS           Z14, Z1, Z1
	VMAXPS           Z13, Z1, Z1
	VMOVUPS          Z1, K1, (DI)(AX*4)
	ADDQ             $16, AX
	CMPQ             AX, CX
	JB               weights
	VZEROUPPER
	RET
