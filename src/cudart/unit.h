/* The program's compiled files, and their variables. */
#ifndef CUDART_UNIT_H
#define CUDART_UNIT_H

#include "cudart/call.h"

/* Takes in the units that have registered since the last call. */
cudaError_t units_settle(void);

/* The highest __CUDA_ARCH__ among them. */
int units_architecture(void);

/* If so, any of the host's memory may be a device_vector's. */
bool units_use_thrust(void);

#endif
