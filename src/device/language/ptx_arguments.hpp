/* How a kernel's parameter goes to a routine in Ada, D or Fortran. Each way makes a temporary,
 * whose argument() is what the routine takes; the optimiser leaves nothing of it. */
#ifndef DEVICE_LANGUAGE_PTX_ARGUMENTS_HPP
#define DEVICE_LANGUAGE_PTX_ARGUMENTS_HPP

#include "device/language/ptx_checks.hpp"
#include "device/language/signature.hpp"

template <unsigned long long bytes, unsigned long long alignment>
using ambi_record = ambi_ptx::memory<bytes, alignment>;

/* The subtype of an Ada array's index, and how it is stored. The outermost has depth 0. */
template <int depth, class Stored, long long least, long long most>
struct ambi_index {
    Stored first;
    Stored last;

    /* Bounds that begin too low slide up, so that C's arrays can go to Positive's. */
    template <class T, int rank, bool by_columns>
    AMBI_PTX ambi_index(const ambi_bounded<T, rank, by_columns> &array, ambi_ptx::place kernel)
    {
        constexpr int axis = by_columns ? rank - 1 - depth : depth;
        long long extent = array.extents[axis];
        long long low = array.lower_bounds[axis] > least ? array.lower_bounds[axis] : least;
        first = static_cast<Stored>(low);
        last = static_cast<Stored>(low + extent - 1);
        if (AMBI_PTX_CHECKS && extent > 0 && low + extent - 1 > most) {
            ambi_ptx::fail({kernel.file}, kernel.line,
                           "range check failed: an array's bounds are %ld .. %ld", {}, low,
                           low + extent - 1);
            first = static_cast<Stored>(least + 1);
            last = static_cast<Stored>(least);
        }
    }
};

namespace ambi_ptx
{

template <class T>
struct plain {
    T value;

    AMBI_PTX T argument()
    {
        return value;
    }
};

template <class T>
struct copy {
    T value;

    AMBI_PTX T *argument()
    {
        return &value;
    }
};

template <class T>
AMBI_PTX plain<T> as_is(T value, place)
{
    return {value};
}

template <class T>
AMBI_PTX copy<T> by_address(T value, place)
{
    return {value};
}

/* A slice, and for a Table its rows and columns too. */
template <class T, int rank>
AMBI_PTX auto as_d_array(ambi_bounded<T, rank> array, place)
{
    struct table {
        s64 length;
        T *elements;
        s64 rows, columns;
    };
    s64 columns = rank > 1 ? array.extents[rank - 1] : 1;
    return copy<table>{{array.extents[0] * columns, array.data, array.extents[0], columns}};
}

/* gfortran's descriptor. A dummy argument has lower bounds of its own, and no use for the type. */
template <class T, int rank>
AMBI_PTX auto as_fortran_array(ambi_bounded<T, rank, true> array, place)
{
    struct descriptor {
        T *elements;
        s64 offset;
        s64 element_bytes;
        s32 version;
        s8 dimensions;
        s64 span;
        struct {
            s64 stride, first, last;
        } dim[rank];
    } made = {array.data, 0, sizeof(T), 0, rank, sizeof(T), {}};
    for (s64 i = 0, stride = 1; i < rank; stride *= array.extents[i++]) {
        made.dim[i] = {stride, 1, array.extents[i]};
        made.offset -= stride;
    }
    return copy<descriptor>{made};
}

/* GNAT's fat pointer leads to the bounds of each dimension, the outermost first. */
template <class T, class... Index>
struct ada_array {
    struct bounds : Index... {
    };
    struct fat_pointer {
        T *elements;
        bounds *limits;
    };
    T *elements;
    bounds limits;

    /* An object that held its own address would have to stay in memory. */
    AMBI_PTX fat_pointer *argument(fat_pointer &&another = {})
    {
        return &(another = {elements, &limits});
    }
};

template <class... Index, class T, int rank, bool by_columns>
AMBI_PTX ada_array<T, Index...> as_ada_array(ambi_bounded<T, rank, by_columns> array, place kernel)
{
    return {array.data, {Index(array, kernel)...}};
}

} // namespace ambi_ptx

#endif
