/* Programs include this by habit. The driver API that it declares in CUDA is not offered. */
#ifndef CUDA_VERSION
#define CUDA_VERSION 13000

#include <stdint.h>
#include <stdlib.h>

#endif
