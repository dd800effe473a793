//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define BROADCAST(value, X) MOVL $(value*0x01010101), AX; MOVQ AX, X; PSHUFD $0, X, X

// MASK moves the digits to the lowest signed bytes, where one comparison finds them.
#define MASK(AT) \
	MOVOU   (SI)(AT*1), X0; \
	MOVO    X0, X1; \
	PADDB   X5, X1; \
	MOVO    X6, X2; \
	PCMPGTB X1, X2; \
	MOVO    X0, X1; \
	PXOR    X7, X1; \
	PAND    X2, X1; \
	PXOR    X1, X0; \
	MOVOU   X0, (DI)(AT*1)

// func maskSSE2(out, text *byte, length int)
TEXT ·maskSSE2(SB), NOSPLIT, $0-24
	MOVQ out+0(FP), DI
	MOVQ text+8(FP), SI
	MOVQ length+16(FP), CX
	SUBQ $const_vector, CX
	BROADCAST(0x50, X5)
	BROADCAST(0x8a, X6)
	BROADCAST(const_Digit, X7)
	XORL BX, BX

next:
	MASK(BX)
	ADDQ $const_vector, BX
	CMPQ BX, CX
	JLT  next

	// The last vector overlaps the one before it.
	MASK(CX)
	RET
