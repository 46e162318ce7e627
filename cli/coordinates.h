/* The nodes of an elastic body, from a file. */
#ifndef CLI_COORDINATES_H
#define CLI_COORDINATES_H

#include "problem.h"

/* Reads a matrix with a row a node, and gives it to the problem's. Returns an exit status. */
int coordinates_load(const problem *self, const char *path);

#endif
