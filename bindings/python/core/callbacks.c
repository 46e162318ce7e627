/* The library's ways back into Python. ctypes would print an exception and go on, and it can lose a
 * KeyboardInterrupt before any `try` begins. Here the gate keeps the exception, and the call ends.
 */
#include "core.h"

#include <ambi/backend.h>

#include <time.h>

/* Taking the GIL from a busy thread costs 5 ms, so a solve does that only so often. */
#define POLL_SECONDS 0.05

static void keep_exception(gate *self)
{
    PyObject *type = NULL;
    PyObject *traceback = NULL;
    PyErr_Fetch(&type, &self->raised, &traceback);
    PyErr_NormalizeException(&type, &self->raised, &traceback);
    if (traceback != NULL)
        PyException_SetTraceback(self->raised, traceback);
    Py_XDECREF(type);
    Py_XDECREF(traceback);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static bool tell(PyObject *function, const ambi_progress *progress)
{
    PyObject *result =
        PyObject_CallFunction(function, "iLLd", (int)progress->stage, (long long)progress->done,
                              (long long)progress->total, progress->residual);
    Py_XDECREF(result);
    return result != NULL;
}

void callback_report(const ambi_progress *progress, void *user)
{
    gate *self = user;
    bool is_wanted = self->progress != NULL && self->progress != Py_None;
    if (self->raised == NULL && (is_wanted || now() >= self->next_poll)) {
        PyGILState_STATE state = PyGILState_Ensure();
        self->is_reporting = true;
        if (PyErr_CheckSignals() < 0 || (is_wanted && !tell(self->progress, progress)))
            keep_exception(self);
        self->is_reporting = false;
        PyGILState_Release(state);
        self->next_poll = now() + POLL_SECONDS;
    }
    if (self->raised != NULL && self->solver != NULL)
        (void)ambi_solver_stop(self->solver);
}

/* `functions` is a tuple of the gate, the product and the adjoint. */
static ambi_status multiply(PyObject *functions, int which, ambi_array *x, ambi_array *y)
{
    PyGILState_STATE state = PyGILState_Ensure();
    gate *self = (gate *)PyTuple_GetItem(functions, 0);
    if (self->raised == NULL) {
        PyObject *result = PyObject_CallFunction(PyTuple_GetItem(functions, which), "NN",
                                                 PyLong_FromVoidPtr(x), PyLong_FromVoidPtr(y));
        if (result == NULL)
            keep_exception(self);
        Py_XDECREF(result);
    }
    PyGILState_Release(state);
    if (self->raised == NULL)
        return AMBI_OK;
    return ambi_backend_fail(AMBI_ERROR_ARGUMENT, "a Python function raised an exception");
}

ambi_status callback_product(ambi_array *x, ambi_array *y, void *user)
{
    return multiply(user, 1, x, y);
}

ambi_status callback_adjoint(ambi_array *x, ambi_array *y, void *user)
{
    return multiply(user, 2, x, y);
}

typedef struct monitor {
    gate *gate;
    PyObject *function;
} monitor;

static int ask_monitor(int64_t iterations, double residual, void *user)
{
    const monitor *self = user;
    if (self->gate->raised != NULL)
        return 1;
    PyGILState_STATE state = PyGILState_Ensure();
    PyObject *result = PyObject_CallFunction(self->function, "Ld", (long long)iterations, residual);
    int stops = result != NULL ? PyObject_IsTrue(result) : -1;
    if (stops < 0)
        keep_exception(self->gate);
    Py_XDECREF(result);
    PyGILState_Release(state);
    return stops;
}

PyObject *core_solve(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    handle *solver = NULL;
    handle *b = NULL;
    handle *x = NULL;
    monitor watcher = {0};
    if (!PyArg_ParseTuple(arguments, "O!O!O!O", types.handle, &solver, types.handle, &b,
                          types.handle, &x, &watcher.function))
        return NULL;
    gate *self = watcher.gate = solver->gate;
    ambi_solver *outer = self->solver;
    self->solver = solver->held.pointer;
    if (outer == NULL)
        self->next_poll = now() + POLL_SECONDS;
    bool is_monitored = watcher.function != Py_None;
    if (is_monitored)
        (void)ambi_solver_set_monitor(self->solver, ask_monitor, &watcher);
    PyThreadState *state = PyEval_SaveThread();
    ambi_status status = ambi_solve(self->solver, b->held.pointer, x->held.pointer);
    PyEval_RestoreThread(state);
    if (is_monitored)
        (void)ambi_solver_set_monitor(self->solver, NULL, NULL);
    self->solver = outer;
    return Py_BuildValue("iy", (int)status, status != AMBI_OK ? ambi_last_error() : "");
}
