/* A kernel in Ada, D or Fortran that was called on the host is a block's only running thread. */
#include <ambi/threads.h>

#include "runtime/module.h"

enum { COORDINATES = AMBI_GRID_SIZE + 1, AXES = 3 };

static _Thread_local int32_t place[COORDINATES][AXES] = {
    [AMBI_BLOCK_SIZE] = {1, 1, 1},
    [AMBI_GRID_SIZE] = {1, 1, 1},
};

void ambi_mark_kernel(void)
{
}

void ambi_mark_shared(const void *variable)
{
    (void)variable;
}

int32_t ambi_thread_get(ambi_coordinate which, int axis)
{
    return (unsigned)which < COORDINATES && (unsigned)axis < AXES ? place[which][axis] : 0;
}

void ambi_thread_set(ambi_coordinate which, int axis, int32_t value)
{
    if ((unsigned)which < COORDINATES && (unsigned)axis < AXES)
        place[which][axis] = value;
}

void ambi_thread_barrier(void)
{
}

void ambi_thread_fence(void)
{
}

void *ambi_thread_dynamic_shared(void)
{
    static _Alignas(16) char shared[ORDINARY_SHARED_BYTES];
    return shared;
}

/* Integers wrap, as on a GPU: `Sum` is the type that they are added in. */
#define DEFINE_OPERATIONS(name, T, Sum)                                                            \
    T ambi_atomic_##name(ambi_atomic_operation operation, T *target, T value)                      \
    {                                                                                              \
        T old = *target;                                                                           \
        if (operation == AMBI_ATOMIC_ADD)                                                          \
            *target = (T)((Sum)old + (Sum)value);                                                  \
        else if (operation == AMBI_ATOMIC_EXCHANGE ||                                              \
                 (operation == AMBI_ATOMIC_MIN ? value < old : value > old))                       \
            *target = value;                                                                       \
        return old;                                                                                \
    }                                                                                              \
    T ambi_shuffle_##name(ambi_shuffle_source whose, T value, int lane)                            \
    {                                                                                              \
        (void)whose, (void)lane;                                                                   \
        return value;                                                                              \
    }
DEFINE_OPERATIONS(i32, int32_t, uint32_t)
DEFINE_OPERATIONS(i64, int64_t, uint64_t)
DEFINE_OPERATIONS(f32, float, float)
DEFINE_OPERATIONS(f64, double, double)

int32_t ambi_compare_exchange_i32(int32_t *target, int32_t expected, int32_t value)
{
    return *target == expected ? ambi_atomic_i32(AMBI_ATOMIC_EXCHANGE, target, value) : *target;
}

int64_t ambi_compare_exchange_i64(int64_t *target, int64_t expected, int64_t value)
{
    return *target == expected ? ambi_atomic_i64(AMBI_ATOMIC_EXCHANGE, target, value) : *target;
}
