/* CUDA's vector types, with its sizes and alignments. */
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__ // NOLINT(bugprone-reserved-identifier): programs test for it

#ifdef __cplusplus

extern "C++" { /* programs include C headers inside extern "C" */
#include "device/language/vectors.hpp"
}

#else

/* clang-format off */
#define AMBI_VECTORS(name, T)                                                                      \
    typedef struct name##1 { T x; } name##1;                                                       \
    typedef struct __attribute__((aligned(2 * sizeof(T)))) name##2 { T x, y; } name##2;            \
    typedef struct name##3 { T x, y, z; } name##3;                                                 \
    typedef struct __attribute__((aligned(sizeof(T) < 4 ? 4 * sizeof(T) : 16))) name##4            \
        { T x, y, z, w; } name##4;                                                                 \
    static inline name##1 make_##name##1(T x) { return (name##1){x}; }                             \
    static inline name##2 make_##name##2(T x, T y) { return (name##2){x, y}; }                     \
    static inline name##3 make_##name##3(T x, T y, T z) { return (name##3){x, y, z}; }             \
    static inline name##4 make_##name##4(T x, T y, T z, T w) { return (name##4){x, y, z, w}; }
/* clang-format on */
AMBI_VECTORS(char, signed char)
AMBI_VECTORS(uchar, unsigned char)
AMBI_VECTORS(short, short)
AMBI_VECTORS(ushort, unsigned short)
AMBI_VECTORS(int, int)
AMBI_VECTORS(uint, unsigned)
AMBI_VECTORS(long, long)
AMBI_VECTORS(ulong, unsigned long)
AMBI_VECTORS(longlong, long long)
AMBI_VECTORS(ulonglong, unsigned long long)
AMBI_VECTORS(float, float)
AMBI_VECTORS(double, double)
#undef AMBI_VECTORS

typedef struct dim3 {
    unsigned x, y, z;
} dim3;

#endif

#endif
