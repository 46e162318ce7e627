/* ELLPACK in slices of 32 rows. Band k of a slice holds the k-th entry of each row: 32 columns and
 * 32 values. Three formats share it, and differ in how many bands a slice has:
 *
 *   hll   as many as its longest row needs
 *   ell   as many as the matrix's longest row needs
 *   hyb   as many as a third of the rows fill; what lies past them is in a tail */
#ifndef SPARSE_HLL_HLL_H
#define SPARSE_HLL_HLL_H

#include "sparse/kernel/product.h"

enum { HLL_STARTS /* each slice's first band */, HLL_COLUMNS };

enum { HLL_PADDING = -1 }; /* the column of a row that has ended; x is not read for it */

enum { HYB_SAMPLES = 1024 };

typedef struct hll_arguments {
    struct control control;
    matrix_view a;
    int64_t least_bands; /* of a slice */
    int64_t *lengths;    /* of a sample of rows */
} hll_arguments;

#endif
