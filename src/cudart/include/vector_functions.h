/* Programs include this by habit. */
#include "vector_types.h"
