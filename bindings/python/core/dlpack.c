/* DLPack's capsules, old and versioned. The structs restate the binary layout that its major
 * version 1 fixes, since the header that distributions have is older than that. The tests check
 * them against NumPy's. */
#include "core.h"

#include <stdlib.h>

enum { MAJOR_VERSION = 1 };

typedef struct tensor {
    char *data;
    int32_t device_kind;
    int32_t device_index;
    int32_t rank;
    uint8_t type_code;
    uint8_t bits;
    uint16_t lanes;
    int64_t *extents;
    int64_t *strides; /* in elements; NULL stands for C's order */
    uint64_t offset;  /* in bytes */
} tensor;

typedef struct old_parcel {
    tensor content;
    void *owner;
    void (*release)(struct old_parcel *self);
} old_parcel;

typedef struct parcel {
    uint32_t major;
    uint32_t minor;
    void *owner;
    void (*release)(struct parcel *self);
    uint64_t flags;
    tensor content;
} parcel;

/* By whether the parcel is versioned. Whoever takes one over renames its capsule. */
static const char *const FRESH[] = {"dltensor", "dltensor_versioned"};
static const char *const USED[] = {"used_dltensor", "used_dltensor_versioned"};

/* The destructor of a capsule that still owns its parcel. */
static void release_if_fresh(PyObject *capsule)
{
    PyObject *error[3];
    PyErr_Fetch(&error[0], &error[1], &error[2]);
    if (PyCapsule_IsValid(capsule, FRESH[true])) {
        parcel *held = PyCapsule_GetPointer(capsule, FRESH[true]);
        if (held->release != NULL)
            held->release(held);
    } else if (PyCapsule_IsValid(capsule, FRESH[false])) {
        old_parcel *held = PyCapsule_GetPointer(capsule, FRESH[false]);
        if (held->release != NULL)
            held->release(held);
    }
    PyErr_Restore(error[0], error[1], error[2]);
}

/* Giving */

typedef struct gift {
    union {
        old_parcel old;
        parcel versioned;
    } as;
    int64_t extents[AMBI_MAX_RANK];
    int64_t strides[AMBI_MAX_RANK];
} gift;

/* A consumer may call this on any thread, and after Python has ended. */
static void release_gift(void *self, PyObject *owner)
{
    if (Py_IsInitialized()) {
        PyGILState_STATE state = PyGILState_Ensure();
        Py_DECREF(owner);
        PyGILState_Release(state);
    }
    free(self);
}

static void release_old(old_parcel *self)
{
    release_gift(self, self->owner);
}

static void release_versioned(parcel *self)
{
    release_gift(self, self->owner);
}

static bool read_tuple(PyObject *given, int rank, int64_t values[AMBI_MAX_RANK])
{
    if (rank > AMBI_MAX_RANK || PyTuple_Size(given) != rank)
        PyErr_SetString(PyExc_BufferError, "the shape or the strides have a wrong length");
    for (int i = 0; i < rank && !PyErr_Occurred(); i++)
        values[i] = PyLong_AsLongLong(PyTuple_GetItem(given, i));
    return !PyErr_Occurred();
}

PyObject *core_to_capsule(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *owner = NULL;
    PyObject *address = NULL;
    PyObject *extents = NULL;
    PyObject *strides = NULL;
    tensor content = {.lanes = 1};
    unsigned long long flags = 0;
    int is_versioned = 0;
    if (!PyArg_ParseTuple(arguments, "OO(ii)(bb)O!O!Kp", &owner, &address, &content.device_kind,
                          &content.device_index, &content.type_code, &content.bits, &PyTuple_Type,
                          &extents, &PyTuple_Type, &strides, &flags, &is_versioned))
        return NULL;
    gift *self = malloc(sizeof *self);
    if (self == NULL)
        return PyErr_NoMemory();
    content.data = PyLong_AsVoidPtr(address);
    content.rank = (int32_t)PyTuple_Size(extents);
    content.extents = self->extents;
    content.strides = self->strides;
    if (is_versioned)
        self->as.versioned = (parcel){MAJOR_VERSION, 0, owner, release_versioned, flags, content};
    else
        self->as.old = (old_parcel){content, owner, release_old};
    bool is_read = read_tuple(extents, content.rank, self->extents) &&
                   read_tuple(strides, content.rank, self->strides);
    PyObject *capsule = is_read ? PyCapsule_New(self, FRESH[is_versioned], release_if_fresh) : NULL;
    if (capsule != NULL)
        Py_INCREF(owner);
    else
        free(self);
    return capsule;
}

/* Taking */

static PyObject *tuple_of(const int64_t *values, int count)
{
    if (values == NULL && count > 0)
        return Py_NewRef(Py_None);
    PyObject *made = PyTuple_New(count);
    for (int i = 0; made != NULL && i < count; i++) {
        PyObject *value = PyLong_FromLongLong(values[i]);
        if (value == NULL || PyTuple_SetItem(made, i, value) < 0)
            Py_CLEAR(made);
    }
    return made;
}

/* The parcel moves to a capsule that nobody else sees, and is released with that. */
PyObject *core_from_capsule(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    bool is_versioned = PyCapsule_IsValid(capsule, FRESH[true]);
    if (!is_versioned && !PyCapsule_IsValid(capsule, FRESH[false]))
        return PyErr_Format(PyExc_BufferError, "%R is not an unused DLPack capsule", capsule);
    void *held = PyCapsule_GetPointer(capsule, FRESH[is_versioned]);
    const parcel *versioned = held;
    if (is_versioned && versioned->major != MAJOR_VERSION)
        return PyErr_Format(PyExc_BufferError, "ambi knows DLPack %d, and the array is in %u",
                            MAJOR_VERSION, versioned->major);
    PyObject *owner = PyCapsule_New(held, FRESH[is_versioned], release_if_fresh);
    if (owner == NULL)
        return NULL;
    PyCapsule_SetName(capsule, USED[is_versioned]);
    tensor content = is_versioned ? versioned->content : ((const old_parcel *)held)->content;
    unsigned long long address = (uintptr_t)content.data + content.offset;
    unsigned long long flags = is_versioned ? versioned->flags : 0;
    return Py_BuildValue("NK(ii)(iii)NNK", owner, address, content.device_kind,
                         content.device_index, content.type_code, content.bits, content.lanes,
                         tuple_of(content.extents, content.rank),
                         tuple_of(content.strides, content.rank), flags);
}
