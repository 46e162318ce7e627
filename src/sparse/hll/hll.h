/* HLL: ELLPACK in slices of 32 rows, each as wide as its longest row. Band k of a slice holds the
 * k-th entry of each row: 32 columns in PART_INDICES, and 32 values. */
#ifndef SPARSE_HLL_HLL_H
#define SPARSE_HLL_HLL_H

enum { HLL_PADDING = -1 }; /* the column of a row that has ended; x is not read for it */

#endif
