/* That header has these too. */
#include <thrust/system/cuda/vector.h>
