//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define BROADCAST(value, X, Y) MOVL $value, AX; VMOVD AX, X; VPBROADCASTD X, Y

// PROBE is table.has for the eight hashes in HASH. It shifts the answers into STEPS.
#define PROBE(TABLE, SHIFT, HASH, WORD, STEPS) \
	VPSRLD     $SHIFT, HASH, Y6; \
	VPCMPEQD   Y7, Y7, Y7; \
	VPXOR      WORD, WORD, WORD; \
	VPGATHERDD Y7, (TABLE)(Y6*4), WORD; \
	VPSRLD     $12, HASH, Y8; \
	VPSRLD     $7, HASH, HASH; \
	VPAND      Y14, Y8, Y8; \
	VPAND      Y14, HASH, HASH; \
	VPSRLVD    Y8, WORD, Y8; \
	VPSRLVD    HASH, WORD, WORD; \
	VPAND      Y8, WORD, WORD; \
	VPSLLD     $31, WORD, WORD; \
	VMOVMSKPS  WORD, AX; \
	SHLL       $8, STEPS; \
	ORL        AX, STEPS

// func probeAVX2(longWords, shortWords, data *byte) (long, short, laterShort uint32)
TEXT ·probeAVX2(SB), NOSPLIT, $0-36
	MOVQ longWords+0(FP), R8
	MOVQ shortWords+8(FP), R9
	MOVQ data+16(FP), SI
	MOVQ $96, CX
	XORL DX, DX
	XORL BX, BX
	XORL DI, DI
	BROADCAST(0x20202020, X11, Y11) // caseBits
	BROADCAST(0x9e3779b1, X12, Y12) // lowFactor
	BROADCAST(0x85ebca6b, X13, Y13) // highFactor
	BROADCAST(31, X14, Y14)

round:
	VPOR    (SI)(CX*1), Y11, Y0
	VPOR    2(SI)(CX*1), Y11, Y1
	VPOR    4(SI)(CX*1), Y11, Y2
	VPMULLD Y12, Y0, Y0
	VPMULLD Y12, Y1, Y1
	VPMULLD Y13, Y2, Y2
	VPADDD  Y0, Y2, Y2
	PROBE(R8, const_longShift, Y2, Y5, DX)
	PROBE(R9, const_shortShift, Y0, Y3, BX)
	PROBE(R9, const_shortShift, Y1, Y4, DI)
	SUBQ $32, CX
	JGE  round
	VZEROUPPER
	MOVL DX, long+24(FP)
	MOVL BX, short+28(FP)
	MOVL DI, laterShort+32(FP)
	RET
