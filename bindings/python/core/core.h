/* The part of the Python package that must be quick, or that ctypes cannot do safely. It uses the
 * stable ABI alone; ambi/_core.pyi describes it as Python sees it. Py_RETURN_NONE is avoided, since
 * the headers of 3.12 leave out the reference that 3.11 needs. */
#ifndef PYTHON_CORE_H
#define PYTHON_CORE_H

#include <Python.h>

#include <ambi/ambi.h>

#include <stdbool.h>

/* A type's slots hold functions as `void *`, which ISO C does not provide for. */
#define SLOT(function) (__extension__(void *)(function))

typedef enum role {
    ROLE_OTHER = 0,
    ROLE_ARRAY = 1,
    ROLE_MEMORY = 2,
    ROLE_STREAM = 3,
    ROLE_READ_ONLY_ARRAY = 4
} role;

/* What Python owns of one of the library's objects. */
typedef struct holding {
    void *pointer;
    void (*destroy)(void *pointer); /* NULL if another owns it; raw memory has none */
    role role;
    PyObject *needs; /* is let go of only after the object is destroyed */
    struct holding *next;
} holding;

/* Owns a context, and lets one thread at a time use it. That thread may enter again. */
typedef struct gate {
    PyObject ob_base;
    ambi_context *context;
    PyThread_type_lock lock;
    unsigned long thread; /* that is inside, if depth is not 0 */
    int depth;
    bool is_reporting;  /* progress, during which the context must not be used */
    holding *deferred;  /* are destroyed when the thread leaves */
    PyObject *raised;   /* by a callback; is raised again on leaving */
    PyObject *recorded; /* a list of the calls' arguments while the context records */
    PyObject *progress;
    ambi_solver *solver; /* of the innermost solve */
    double next_poll;    /* for signals, in seconds */
} gate;

typedef struct handle {
    PyObject ob_base;
    gate *gate;
    holding held;
} handle;

typedef struct core_types {
    PyTypeObject *gate;
    PyTypeObject *handle;
    PyTypeObject *kernel;
    PyTypeObject *launch;
    PyTypeObject *numpy_integer;
    PyTypeObject *numpy_floating;
} core_types;

extern core_types types;
extern PyType_Spec gate_spec;
extern PyType_Spec handle_spec;
extern PyType_Spec kernel_spec;
extern PyType_Spec launch_spec;

/* gate.c. Entering waits without the GIL, and fails if a signal's handler raises meanwhile. */
bool gate_enter(gate *self);
void gate_leave(gate *self);

/* Takes over `held`, and destroys it now, or else when the context is free. It never waits for
 * another thread, so a finalizer may call it anywhere. */
void gate_dispose(gate *self, holding held);

/* module.c. The first ends an instance of one of our types. */
void instance_free(PyObject *self);
PyObject *raise_status(ambi_status status, const char *message);

/* callbacks.c */
void callback_report(const ambi_progress *progress, void *user);
ambi_status callback_product(ambi_array *x, ambi_array *y, void *user);
ambi_status callback_adjoint(ambi_array *x, ambi_array *y, void *user);
PyObject *core_solve(PyObject *module, PyObject *arguments);

/* dlpack.c */
PyObject *core_to_capsule(PyObject *module, PyObject *arguments);
PyObject *core_from_capsule(PyObject *module, PyObject *capsule);

#endif
