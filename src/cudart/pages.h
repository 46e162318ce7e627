/* The memory behind allocations, when the checker does not provide it. */
#ifndef CUDART_PAGES_H
#define CUDART_PAGES_H

#include <stddef.h>

/* Zeros, aligned as on a GPU; NULL if the machine has too little. A GPU hands memory out in large
 * pages, and many programs stray a little past their arrays unharmed. So these have margins. */
void *pages_map(size_t bytes);
void pages_unmap(void *start, size_t bytes);

#endif
