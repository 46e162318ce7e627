/* Failed checks of Ada, D and Fortran. The first thread to fail leaves a record in the host's
 * memory, and each ends. Nothing traps, so the context stays usable. A routine of a language's own
 * library that reports one is named check_SYMBOL. It takes the place of its call first, and returns
 * whether the thread goes on. */
#ifndef DEVICE_LANGUAGE_PTX_CHECKS_HPP
#define DEVICE_LANGUAGE_PTX_CHECKS_HPP

#include "device/language/abi.h"
#include "device/language/ptx_values.hpp"

__device__ ambi_failure_line ambi_failures; // NOLINT(misc-definitions-in-headers): one unit has it

namespace ambi_ptx
{

/* It ends after `length` letters, or at a 0. */
struct text {
    const char *letters = "";
    u64 length = ~0ULL;
};

struct place {
    const char *file;
    s32 line;
};

template <u64 capacity>
AMBI_PTX void copy_text(char (&to)[capacity], text from)
{
    u64 i = 0;
    for (; i + 1 < capacity && i < from.length && from.letters[i] != '\0'; i++)
        to[i] = from.letters[i];
    to[i] = '\0';
}

/* Each %ld in `what` stands for the next of the numbers. `detail` is the user's own text. */
static __device__ __attribute__((noinline, unused)) void
report(text file, s32 line, const char *what, text detail, s64 a, s64 b, s64 c)
{
    if (atomicExch(ambi_failures.is_taken, 1U) != 0)
        return;
    ambi_failure *record = ambi_failures.record;
    copy_text(record->file, file);
    copy_text(record->what, {what});
    copy_text(record->detail, detail);
    record->line = line;
    record->numbers[0] = a, record->numbers[1] = b, record->numbers[2] = c;
    record->block = {blockIdx.x, blockIdx.y, blockIdx.z};
    record->thread = {threadIdx.x, threadIdx.y, threadIdx.z};
    __threadfence_system();
    *static_cast<volatile u32 *>(&record->is_whole) = 1;
}

AMBI_PTX bool fail(text file, s32 line, const char *what, text detail = {}, s64 a = 0, s64 b = 0,
                   s64 c = 0)
{
    report(file, line, what, detail, a, b, c);
    return false;
}

AMBI_PTX bool fail_trap(place here)
{
    return fail({here.file}, here.line, "assertion failed: the kernel halted");
}

/* Ada. A string is the address of its letters, and that of its bounds. */

AMBI_PTX bool fail_ada_check(const char *what, in<u64> file, in<s32> line)
{
    return fail({at<char>(file)}, line, what);
}

AMBI_PTX text ada_string(in<u64> fat_pointer)
{
    const s32 *bounds = *at<const s32 *>(fat_pointer, sizeof(void *));
    s64 length = s64(bounds[1]) - bounds[0] + 1;
    return {*at<const char *>(fat_pointer), length > 0 ? u64(length) : 0};
}

AMBI_PTX bool check_gnat_raise_exception(place here, in<u64>, in<u64> message)
{
    return fail({here.file}, here.line, "an exception was raised", ada_string(message));
}

AMBI_PTX bool check_system_assertions_raise_assert_failure(place here, in<u64> message)
{
    return fail({here.file}, here.line, "assertion failed", ada_string(message));
}

/* D. A string is its length and its address. */

AMBI_PTX text d_string(in<u64> slice)
{
    return {*at<const char *>(slice, sizeof(u64)), *at<u64>(slice)};
}

AMBI_PTX bool check_d_arraybounds(place, in<u64> file, in<s32> line)
{
    return fail(d_string(file), line, "range violation");
}

AMBI_PTX bool check_d_arraybounds_index(place, in<u64> file, in<s32> line, in<s64> index,
                                        in<s64> length)
{
    return fail(d_string(file), line, "index [%ld] is out of bounds for length %ld", {}, index,
                length);
}

AMBI_PTX bool check_d_arraybounds_slice(place, in<u64> file, in<s32> line, in<s64> first,
                                        in<s64> end, in<s64> length)
{
    return fail(d_string(file), line, "slice [%ld .. %ld] is out of bounds for length %ld", {},
                first, end, length);
}

template <class... Unused>
AMBI_PTX bool check_d_halt(place here, Unused...)
{
    return fail({here.file}, here.line,
                "assertion failed: a final switch has no such case, or an array cannot be cast");
}

AMBI_PTX bool check_d_assert(place, in<u64> file, in<s32> line)
{
    return fail(d_string(file), line, "assertion failed");
}

AMBI_PTX bool check_d_assert_msg(place, in<u64> message, in<u64> file, in<s32> line)
{
    return fail(d_string(file), line, "assertion failed", d_string(message));
}

AMBI_PTX bool check_d_same_lengths(place here, in<u64>, in<u64>, in<u64> a, in<u64> b, in<u32>)
{
    return *at<s64>(a) == *at<s64>(b) ||
           fail({here.file}, here.line, "the lengths %ld and %ld differ", {}, *at<s64>(a),
                *at<s64>(b));
}

AMBI_PTX bool check_d_array_slice_copy(place here, in<u64> to, in<s64> length, in<u64> from,
                                       in<s64> given, in<u64> bytes)
{
    if (length != given)
        return fail({here.file}, here.line, "a copy of %ld elements goes to %ld", {}, given,
                    length);
    memcpy(at<u8>(to), at<u8>(from), length * bytes);
    return true;
}

/* Fortran. A format's arguments lie side by side, and those of bounds are all long. */

static __device__ __attribute__((noinline, unused)) bool
check_gfortran_runtime_error(place here, in<u64> format, in<u64> arguments)
{
    s64 numbers[3] = {};
    u32 count = 0;
    for (const char *next = at<char>(format); *next != '\0' && count < 3; next++) {
        if (next[0] == '%' && next[1] == 'l') {
            numbers[count] = at<s64>(arguments)[count];
            count++;
        }
    }
    return fail({here.file}, here.line, at<char>(format), {}, numbers[0], numbers[1], numbers[2]);
}

AMBI_PTX bool check_gfortran_runtime_error_at(place here, in<u64>, in<u64> format,
                                              in<u64> arguments)
{
    check_gfortran_runtime_error(here, format, arguments);
    return false;
}

AMBI_PTX bool check_gfortran_error_stop_string(place here, in<u64> letters, in<u64> length, in<u32>)
{
    return fail({here.file}, here.line, "error stop", {at<char>(letters), length});
}

AMBI_PTX bool check_gfortran_error_stop_numeric(place here, in<s32> code, in<u32>)
{
    return fail({here.file}, here.line, "error stop %ld", {}, code);
}

} // namespace ambi_ptx

#endif
