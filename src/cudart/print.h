/* What kernels print. */
#ifndef CUDART_PRINT_H
#define CUDART_PRINT_H

/* Writes it to standard output, by launch and then by block, whichever threads ran them. */
void print_flush(void);

#endif
