/* Each EXPECT is a fact from CUDA's manuals or from mathematics, and the GPU runs the same ones. A
 * kernel leaves in `tally` the number that held, and the line of one that did not. */
#ifndef TESTS_KERNELS_FACTS_H
#define TESTS_KERNELS_FACTS_H

#define EXPECT(fact) ((fact) ? atomicAdd(&tally[0], 1) : atomicMax(&tally[1], __LINE__))
#define EXPECT_NEAR(value, expected, tolerance)                                                    \
    EXPECT(fabs(double(value) - (expected)) <= (tolerance)*fabs(double(expected)))

/* Keeps the compiler from working a result out itself. */
template <class T>
__host__ __device__ T opaque(T value)
{
    volatile T stored = value;
    return stored;
}

#endif
