#ifndef BENCH_SPARSE_PEER_CUSPARSE_H
#define BENCH_SPARSE_PEER_CUSPARSE_H

#include "gpu.h"
#include "sparse/sparse.h"

#include <cusparse.h>

/* A cuSPARSE product with its analysis done. */
typedef struct product {
    cusparseHandle_t handle;
    cusparseSpMatDescr_t a;
    cusparseDnVecDescr_t x_description;
    cusparseDnVecDescr_t y_description;
    cusparseSpMVAlg_t algorithm;
    const problem *given;
    void *arrays[3];
    void *buffer;
    void *x;
    void *y;
} product;

cudaDataType value_type(const problem *given);
const void *scalar(const problem *given, int zero_or_one);

/* Uploads the problem's matrix into three new arrays. */
cusparseSpMatDescr_t upload_csr(const problem *given, void *arrays[3]);

/* As add_cusparse, whose contenders have a `product` as their state, keeping only the fastest. */
contender fastest_cusparse(const contest *self);

#endif
