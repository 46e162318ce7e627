/* The name that a mistyped word most likely meant. */
#ifndef CLI_NEAREST_H
#define CLI_NEAREST_H

typedef struct nearest {
    const char *typed; /* up to any '=' */
    char name[64];     /* empty while none is near */
    double likeness;
} nearest;

void nearest_consider(nearest *self, const char *name);

#endif
