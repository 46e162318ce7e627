/* Entries from their terms, in any scalar type. */
#include "sparse/assembly/arguments.h"
#include "sparse/kernel/grid.cuh"

struct term_sum {
    double re;
    double im;
};

KERNEL_FUNCTION term_sum term_at(const sum_terms_arguments &a, int64_t k)
{
    int64_t position = a.map.order.of != nullptr ? integer_at(a.map.order, k) : k;
    scalar term = static_cast<const scalar *>(a.terms)[position];
    return {SCALAR_RE(term), SCALAR_IM(term)};
}

/* In the order given. It begins with the first term, so that a lone -0 keeps its sign. */
KERNEL_FUNCTION term_sum sum_of_terms(const sum_terms_arguments &a, int64_t entry)
{
    int64_t k = integer_at(a.map.starts, entry);
    int64_t end = integer_at(a.map.starts, entry + 1);
    term_sum sum = term_at(a, k);
    while (++k < end) {
        term_sum next = term_at(a, k);
        sum.re += next.re;
        if (SCALAR_IS_COMPLEX)
            sum.im += next.im;
    }
    return sum;
}

template <class Part>
KERNEL_FUNCTION void store_sum(const sum_terms_arguments &a, int64_t entry, term_sum sum)
{
    auto *parts = static_cast<Part *>(a.values);
    auto re = static_cast<Part>(sum.re);
    auto im = static_cast<Part>(sum.im);
    if (a.type == AMBI_C64 || a.type == AMBI_C128) {
        parts[2 * entry] = re;
        parts[2 * entry + 1] = im;
    } else {
        parts[entry] = re;
        if (SCALAR_IS_COMPLEX && sum.im != 0)
            verdict_note(a.inspection.verdict, LOSS_KINDS * entry + LOSS_IMAGINARY);
    }
    if (sizeof(Part) < sizeof(real) &&
        ((isinf(re) && !isinf(sum.re)) || (isinf(im) && !isinf(sum.im))))
        verdict_note(a.inspection.verdict, LOSS_KINDS * entry + LOSS_OVERFLOW);
}

/* It needs a verdict only if the values' type cannot hold all of the terms' type. With one term an
 * entry there is no loop, so a thread's loads are all in flight together. */
KERNEL assembly_sum_terms(sum_terms_arguments a)
{
    auto store = [&](int64_t entry, term_sum sum) {
        if (a.type == AMBI_F32 || a.type == AMBI_C64)
            store_sum<float>(a, entry, sum);
        else
            store_sum<double>(a, entry, sum);
    };
    auto lone = [&](int64_t entry) { return term_at(a, entry); };
    auto summed = [&](int64_t entry) { return sum_of_terms(a, entry); };
    if (a.map.starts.of == nullptr)
        each_element(a.inspection.control, a.entries, lone, store);
    else
        each_element(a.inspection.control, a.entries, summed, store);
}
