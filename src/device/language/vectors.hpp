/* CUDA's vector types, with its sizes and alignments. NVRTC has its own. */
#ifndef DEVICE_LANGUAGE_VECTORS_HPP
#define DEVICE_LANGUAGE_VECTORS_HPP

#define AMBI_EACH_VECTOR(X)                                                                        \
    X(char, signed char)                                                                           \
    X(uchar, unsigned char)                                                                        \
    X(short, short)                                                                                \
    X(ushort, unsigned short)                                                                      \
    X(int, int)                                                                                    \
    X(uint, unsigned)                                                                              \
    X(long, long)                                                                                  \
    X(ulong, unsigned long)                                                                        \
    X(longlong, long long)                                                                         \
    X(ulonglong, unsigned long long)                                                               \
    X(float, float)                                                                                \
    X(double, double)

#ifndef __CUDACC_RTC__

/* clang-format off */
#define AMBI_VECTORS(name, T)                                                                      \
    struct name##1 { T x; };                                                                       \
    struct alignas(2 * sizeof(T)) name##2 { T x, y; };                                             \
    struct name##3 { T x, y, z; };                                                                 \
    struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; };                  \
    constexpr name##1 make_##name##1(T x) { return {x}; }                                          \
    constexpr name##2 make_##name##2(T x, T y) { return {x, y}; }                                  \
    constexpr name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; }                          \
    constexpr name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
/* clang-format on */
AMBI_EACH_VECTOR(AMBI_VECTORS)
#undef AMBI_VECTORS

/* clang-format off */
#define AMBI_WIDE_VECTOR(name, T, bytes)                                                           \
    struct alignas(bytes) name##4_##bytes##a { T x, y, z, w; };                                    \
    constexpr name##4_##bytes##a make_##name##4_##bytes##a(T x, T y, T z, T w) { return {x, y, z, w}; }
#define AMBI_WIDE_VECTORS(name, T) AMBI_WIDE_VECTOR(name, T, 16) AMBI_WIDE_VECTOR(name, T, 32)
/* clang-format on */
AMBI_WIDE_VECTORS(long, long)
AMBI_WIDE_VECTORS(ulong, unsigned long)
AMBI_WIDE_VECTORS(longlong, long long)
AMBI_WIDE_VECTORS(ulonglong, unsigned long long)
AMBI_WIDE_VECTORS(double, double)
#undef AMBI_WIDE_VECTORS
#undef AMBI_WIDE_VECTOR

struct dim3 {
    unsigned x;
    unsigned y;
    unsigned z;

    constexpr dim3(unsigned along_x = 1, unsigned along_y = 1, unsigned along_z = 1)
        : x(along_x), y(along_y), z(along_z)
    {
    }

    constexpr dim3(uint3 other) : dim3(other.x, other.y, other.z)
    {
    }

    constexpr operator uint3() const
    {
        return {x, y, z};
    }
};

#endif

#endif
