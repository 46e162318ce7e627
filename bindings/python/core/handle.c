/* The base of the classes that own an object of the library's. The library writes a new object's
 * address straight into its handle, so no exception can come between making it and owning it. */
#include "core.h"

#include <string.h>

static int handle_init(handle *self, PyObject *arguments, PyObject *Py_UNUSED(keywords))
{
    PyObject *owner = NULL;
    unsigned long long destroy = 0;
    int kind = ROLE_OTHER;
    PyObject *needs = NULL;
    if (!PyArg_ParseTuple(arguments, "O!KiO", types.gate, &owner, &destroy, &kind, &needs))
        return -1;
    if (self->gate != NULL) {
        PyErr_SetString(PyExc_RuntimeError, "an object cannot be initialised twice");
        return -1;
    }
    self->gate = (gate *)Py_NewRef(owner);
    self->held = (holding){.role = (role)kind, .needs = Py_NewRef(needs)};
    memcpy(&self->held.destroy, &destroy, sizeof self->held.destroy);
    return 0;
}

/* The collector calls this before it clears anything, so what the object needs is still whole. */
static void handle_finalize(handle *self)
{
    holding held = self->held;
    if (held.pointer == NULL)
        return;
    self->held = (holding){.role = held.role};
    PyObject *error[3];
    PyErr_Fetch(&error[0], &error[1], &error[2]);
    gate_dispose(self->gate, held);
    PyErr_Restore(error[0], error[1], error[2]);
}

static int handle_traverse(handle *self, visitproc visit, void *arg)
{
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->gate);
    Py_VISIT(self->held.needs);
    return 0;
}

static void handle_dealloc(handle *self)
{
    PyObject_GC_UnTrack(self);
    handle_finalize(self);
    Py_CLEAR(self->held.needs);
    Py_CLEAR(self->gate);
    instance_free((PyObject *)self);
}

static PyObject *release(PyObject *self, PyObject *Py_UNUSED(none))
{
    handle_finalize((handle *)self);
    return Py_NewRef(Py_None);
}

static PyObject *get_slot(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromVoidPtr(&((handle *)self)->held.pointer);
}

static PyMethodDef methods[] = {{"_release", release, METH_NOARGS, NULL}, {0}};
static PyGetSetDef properties[] = {{.name = "_slot", .get = get_slot}, {0}};

static PyType_Slot slots[] = {
    {Py_tp_init, SLOT(handle_init)},
    {Py_tp_finalize, SLOT(handle_finalize)},
    {Py_tp_traverse, SLOT(handle_traverse)},
    {Py_tp_dealloc, SLOT(handle_dealloc)},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};

PyType_Spec handle_spec = {"ambi._core.Handle", sizeof(handle), 0,
                           Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC, slots};
