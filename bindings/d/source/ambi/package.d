/**
 * GPU computing: kernels and sparse solvers on `cuda`, `cpu` and `sim`.
 *
 * Objects are reference-counted structs, and failures are `AmbiException`s. A context and its
 * objects serve one thread at a time. Each has its `handle`, for the C API in `ambi.c`.
 */
module ambi;

public import ambi.algebra;
public import ambi.array;
public import ambi.buffer;
public import ambi.builder;
public import ambi.context;
public import ambi.device;
public import ambi.error;
public import ambi.geometry;
public import ambi.kernel;
public import ambi.launcher;
public import ambi.matrix;
public import ambi.options;
public import ambi.solver;
public import ambi.stream;
public import ambi.types;
public import ambi.vector;
