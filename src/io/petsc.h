/* The classes of objects in PETSc's binary files. */
#ifndef IO_PETSC_H
#define IO_PETSC_H

enum { PETSC_VECTOR = 1211214, PETSC_MATRIX = 1211216 };

#endif
