/* Programs include this by habit. */
#include "cuda_runtime_api.h"
