/* The lock around a context. The GIL guards the members that say who has it. */
#include "core.h"

#include <stddef.h>
#include <structmember.h>

enum { WAIT_MICROSECONDS = 50000 }; /* between two looks at the signals */

static bool is_inside(const gate *self)
{
    return self->depth > 0 && self->thread == PyThread_get_thread_ident();
}

static bool try_enter(gate *self)
{
    if (is_inside(self) ? self->is_reporting : !PyThread_acquire_lock(self->lock, NOWAIT_LOCK))
        return false;
    self->thread = PyThread_get_thread_ident();
    self->depth++;
    return true;
}

bool gate_enter(gate *self)
{
    if (try_enter(self))
        return true;
    if (is_inside(self)) {
        PyErr_SetString(PyExc_RuntimeError, "a context cannot be used while it reports progress");
        return false;
    }
    PyLockStatus outcome = PY_LOCK_FAILURE;
    while (outcome != PY_LOCK_ACQUIRED) {
        if (PyErr_CheckSignals() < 0)
            return false;
        PyThreadState *state = PyEval_SaveThread();
        outcome = PyThread_acquire_lock_timed(self->lock, WAIT_MICROSECONDS, 1);
        PyEval_RestoreThread(state);
    }
    self->thread = PyThread_get_thread_ident();
    self->depth = 1;
    return true;
}

/* Destroying may wait for the device. */
static void destroy(const gate *self, holding held)
{
    PyThreadState *state = PyEval_SaveThread();
    if (held.destroy != NULL)
        held.destroy(held.pointer);
    else if (held.role == ROLE_MEMORY)
        (void)ambi_memory_free(self->context, held.pointer);
    PyEval_RestoreThread(state);
    Py_XDECREF(held.needs);
}

void gate_leave(gate *self)
{
    while (self->depth == 1 && self->deferred != NULL) {
        holding *first = self->deferred;
        self->deferred = first->next;
        destroy(self, *first);
        PyMem_Free(first);
    }
    if (--self->depth == 0)
        PyThread_release_lock(self->lock);
}

/* With no memory for the list, a leak is all that is safe. */
void gate_dispose(gate *self, holding held)
{
    if (try_enter(self)) {
        destroy(self, held);
        gate_leave(self);
        return;
    }
    holding *kept = PyMem_Malloc(sizeof *kept);
    if (kept == NULL)
        return;
    held.next = self->deferred;
    *kept = held;
    self->deferred = kept;
}

static PyObject *gate_new(PyTypeObject *type, PyObject *Py_UNUSED(arguments),
                          PyObject *Py_UNUSED(keywords))
{
    gate *self = (gate *)PyType_GenericAlloc(type, 0);
    if (self != NULL && (self->lock = PyThread_allocate_lock()) == NULL) {
        Py_DECREF(self);
        return PyErr_NoMemory();
    }
    return (PyObject *)self;
}

static int gate_traverse(gate *self, visitproc visit, void *arg)
{
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->raised);
    Py_VISIT(self->recorded);
    Py_VISIT(self->progress);
    return 0;
}

static int gate_clear(gate *self)
{
    Py_CLEAR(self->raised);
    Py_CLEAR(self->recorded);
    Py_CLEAR(self->progress);
    return 0;
}

/* Every handle keeps its gate, so nothing uses the context any more. */
static void gate_dealloc(gate *self)
{
    PyObject_GC_UnTrack(self);
    gate_clear(self);
    PyThreadState *state = PyEval_SaveThread();
    ambi_context_destroy(self->context);
    PyEval_RestoreThread(state);
    if (self->lock != NULL)
        PyThread_free_lock(self->lock);
    instance_free((PyObject *)self);
}

static PyObject *enter_block(PyObject *self, PyObject *Py_UNUSED(none))
{
    return gate_enter((gate *)self) ? Py_NewRef(Py_None) : NULL;
}

/* A callback's exception takes the place of the failure that it caused in the library. */
static PyObject *leave_block(PyObject *object, PyObject *Py_UNUSED(arguments))
{
    gate *self = (gate *)object;
    if (!is_inside(self))
        return PyErr_Format(PyExc_RuntimeError, "only the thread that began a block can end it");
    PyObject *raised = self->raised;
    self->raised = NULL;
    gate_leave(self);
    if (raised == NULL)
        return Py_NewRef(Py_None);
    PyErr_Restore(PyObject_Type(raised), raised, PyException_GetTraceback(raised));
    return NULL;
}

static PyObject *listen(PyObject *object, PyObject *Py_UNUSED(none))
{
    gate *self = (gate *)object;
    ambi_status status = ambi_context_set_progress(self->context, callback_report, self);
    return status == AMBI_OK ? Py_NewRef(Py_None) : raise_status(status, ambi_last_error());
}

static PyObject *get_slot(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromVoidPtr(&((gate *)self)->context);
}

static PyMethodDef methods[] = {
    {"__enter__", enter_block, METH_NOARGS, NULL},
    {"__exit__", leave_block, METH_VARARGS, NULL},
    {"listen", listen, METH_NOARGS, NULL},
    {0},
};

static PyMemberDef members[] = {
    {"recorded", T_OBJECT, offsetof(gate, recorded), 0, NULL},
    {"progress", T_OBJECT, offsetof(gate, progress), 0, NULL},
    {0},
};

static PyGetSetDef properties[] = {{.name = "slot", .get = get_slot}, {0}};

static PyType_Slot slots[] = {
    {Py_tp_new, SLOT(gate_new)},     {Py_tp_traverse, SLOT(gate_traverse)},
    {Py_tp_clear, SLOT(gate_clear)}, {Py_tp_dealloc, SLOT(gate_dealloc)},
    {Py_tp_methods, methods},        {Py_tp_members, members},
    {Py_tp_getset, properties},      {0},
};

PyType_Spec gate_spec = {"ambi._core.Gate", sizeof(gate), 0,
                         Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC, slots};
