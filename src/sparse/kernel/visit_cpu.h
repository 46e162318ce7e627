/* Moving values between a format and CSR, on `cpu`. */
#ifndef SPARSE_KERNEL_VISIT_CPU_H
#define SPARSE_KERNEL_VISIT_CPU_H

#include "sparse/kernel/codes.h"
#include "sparse/kernel/product_cpu.h"

/* `v` should be the caller's own copy, so that stores cannot seem to change it. */
KERNEL_FUNCTION void visit_entry(const visit_arguments *v, int64_t row, int64_t column,
                                 int64_t slot, int64_t position)
{
    scalar *values = v->csr.values;
    if (v->task == VISIT_STORE) {
        if (v->a.dictionary == NULL)
            ((scalar *)v->a.values)[slot] = values[position];
        else
            ((uint8_t *)v->a.values)[slot] = code_of(v->a.dictionary, values[position]);
        return;
    }
    const scalar *plain = plain_values(&v->a);
    if (v->task == VISIT_EXTRACT)
        v->csr.columns[position] = (int32_t)column;
    if (v->task == VISIT_EXTRACT || row == column)
        values[v->task == VISIT_EXTRACT ? position : row] =
            plain != NULL ? plain[slot] : decoded_value(&v->a, slot);
}

#endif
