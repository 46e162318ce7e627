/* kernel[grid, block](arguments). Numbers, arrays and raw memory go to the library with no Python
 * code between. If there is anything else, the kernel's method _prepare first turns it into those,
 * or into bytes for a struct. */
#include "core.h"

enum { MOST_ARGUMENTS = 256 };

typedef struct launch {
    PyObject ob_base;
    handle *kernel; /* which needs its module */
    handle *stream; /* or NULL */
    ambi_geometry geometry;
} launch;

static handle *as_handle(PyObject *object, role wanted)
{
    bool is_one = PyObject_TypeCheck(object, types.handle);
    return is_one && ((handle *)object)->held.role == wanted ? (handle *)object : NULL;
}

/* Arguments */

typedef enum outcome { TAKEN, UNKNOWN, FAILED } outcome;

static outcome take_integer(PyObject *given, ambi_argument *taken)
{
    int overflow = 0;
    long long value = PyLong_AsLongLongAndOverflow(given, &overflow);
    *taken = (ambi_argument){AMBI_ARGUMENT_INTEGER, .value.integer = value};
    if (overflow == 0)
        return value == -1 && PyErr_Occurred() ? FAILED : TAKEN;
    PyObject *whole = PyNumber_Index(given);
    if (whole == NULL)
        return FAILED;
    *taken = ambi_argument_unsigned(PyLong_AsUnsignedLongLong(whole));
    Py_DECREF(whole);
    if (!PyErr_Occurred())
        return TAKEN;
    PyErr_Format(PyExc_OverflowError, "a kernel's integers have at most 64 bits");
    return FAILED;
}

static outcome take_real(PyObject *given, ambi_argument *taken)
{
    *taken = (ambi_argument){AMBI_ARGUMENT_REAL, .value.real = PyFloat_AsDouble(given)};
    return taken->value.real == -1 && PyErr_Occurred() ? FAILED : TAKEN;
}

static bool only_reads(const handle *kernel, int index)
{
    const ambi_parameter *parameter = ambi_kernel_parameter(kernel->held.pointer, index);
    return parameter != NULL && parameter->kind == AMBI_PARAMETER_CONST_POINTER;
}

/* _prepare says what is wrong with one that is not taken. */
static outcome take_handle(const handle *given, const handle *kernel, int index,
                           ambi_argument *taken)
{
    if (given->gate != kernel->gate || given->held.pointer == NULL)
        return UNKNOWN;
    if (given->held.role == ROLE_ARRAY ||
        (given->held.role == ROLE_READ_ONLY_ARRAY && only_reads(kernel, index)))
        *taken = (ambi_argument){AMBI_ARGUMENT_ARRAY, .value.array = given->held.pointer};
    else if (given->held.role == ROLE_MEMORY)
        *taken = ambi_argument_pointer(given->held.pointer);
    else
        return UNKNOWN;
    return TAKEN;
}

/* _prepare gives a raw address as a tuple of one, and a struct as bytes. */
static outcome take_prepared(PyObject *given, ambi_argument *taken)
{
    if (PyBytes_Check(given))
        *taken = ambi_argument_struct(PyBytes_AsString(given), PyBytes_Size(given));
    else if (PyTuple_Check(given) && PyTuple_Size(given) == 1)
        *taken = ambi_argument_pointer(PyLong_AsVoidPtr(PyTuple_GetItem(given, 0)));
    else
        PyErr_Format(PyExc_TypeError, "a kernel cannot take %R", given);
    return PyErr_Occurred() ? FAILED : TAKEN;
}

static outcome take(PyObject *given, const handle *kernel, int index, ambi_argument *taken)
{
    if (PyFloat_CheckExact(given))
        return take_real(given, taken);
    if (PyLong_CheckExact(given))
        return take_integer(given, taken);
    if (PyObject_TypeCheck(given, types.handle))
        return take_handle((handle *)given, kernel, index, taken);
    if (PyLong_Check(given) || PyObject_TypeCheck(given, types.numpy_integer))
        return take_integer(given, taken);
    if (PyFloat_Check(given) || PyObject_TypeCheck(given, types.numpy_floating))
        return take_real(given, taken);
    *taken = ambi_argument_pointer(NULL);
    return given == Py_None ? TAKEN : UNKNOWN;
}

/* Launching */

static bool is_alive(const launch *self)
{
    const holding *kernel = &self->kernel->held;
    return kernel->pointer != NULL && ((handle *)kernel->needs)->held.pointer != NULL &&
           (self->stream == NULL || self->stream->held.pointer != NULL);
}

/* On cpu the kernel runs within the call, so the GIL is let go. */
static PyObject *submit(const launch *self, PyObject *arguments, const ambi_argument *taken)
{
    PyObject *recorded = self->kernel->gate->recorded;
    if (recorded != NULL && recorded != Py_None &&
        (PyList_Append(recorded, (PyObject *)self->kernel) < 0 ||
         PyList_Append(recorded, arguments) < 0))
        return NULL;
    int count = (int)PyTuple_Size(arguments);
    PyThreadState *state = PyEval_SaveThread();
    ambi_status status = ambi_launch(self->kernel->held.pointer, self->geometry, count, taken);
    PyEval_RestoreThread(state);
    return status == AMBI_OK ? Py_NewRef(Py_None) : raise_status(status, ambi_last_error());
}

static outcome take_all(const launch *self, PyObject *arguments, bool is_prepared,
                        ambi_argument *taken)
{
    Py_ssize_t count = PyTuple_Size(arguments);
    if (count < 0)
        return FAILED;
    if (count > MOST_ARGUMENTS) {
        PyErr_Format(PyExc_TypeError, "no kernel takes %zd arguments", count);
        return FAILED;
    }
    outcome result = TAKEN;
    for (Py_ssize_t i = 0; i < count && result == TAKEN; i++) {
        PyObject *given = PyTuple_GetItem(arguments, i);
        result = take(given, self->kernel, (int)i, &taken[i]);
        if (result == UNKNOWN && is_prepared)
            result = take_prepared(given, &taken[i]);
    }
    return result;
}

static PyObject *take_and_submit(const launch *self, PyObject *arguments)
{
    if (!is_alive(self))
        return PyErr_Format(PyExc_ReferenceError, "the kernel or its stream has been destroyed");
    ambi_argument taken[MOST_ARGUMENTS];
    outcome result = take_all(self, arguments, false, taken);
    if (result != UNKNOWN)
        return result == TAKEN ? submit(self, arguments, taken) : NULL;
    PyObject *prepared =
        PyObject_CallMethod((PyObject *)self->kernel, "_prepare", "(O)", arguments);
    bool is_ready = prepared != NULL && take_all(self, prepared, true, taken) == TAKEN;
    PyObject *done = is_ready ? submit(self, prepared, taken) : NULL;
    Py_XDECREF(prepared);
    return done;
}

static PyObject *launch_call(launch *self, PyObject *arguments, PyObject *keywords)
{
    if (keywords != NULL && PyDict_Size(keywords) > 0)
        return PyErr_Format(PyExc_TypeError, "a kernel takes its arguments by position");
    if (!gate_enter(self->kernel->gate))
        return NULL;
    PyObject *done = take_and_submit(self, arguments);
    gate_leave(self->kernel->gate);
    return done;
}

static int launch_traverse(launch *self, visitproc visit, void *arg)
{
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->kernel);
    Py_VISIT(self->stream);
    return 0;
}

static void launch_dealloc(launch *self)
{
    PyObject_GC_UnTrack(self);
    Py_CLEAR(self->kernel);
    Py_CLEAR(self->stream);
    instance_free((PyObject *)self);
}

/* Indexing */

static bool read_count(PyObject *given, int64_t *count)
{
    *count = PyLong_AsLongLong(given);
    return *count != -1 || !PyErr_Occurred();
}

static bool read_extents(PyObject *given, ambi_dim3 *extents)
{
    *extents = (ambi_dim3){1, 1, 1};
    if (!PyTuple_Check(given))
        return read_count(given, &extents->x);
    Py_ssize_t rank = PyTuple_Size(given);
    if (rank < 1 || rank > 3) {
        PyErr_Format(PyExc_TypeError, "a grid or a block has 1 to 3 extents, not %R", given);
        return false;
    }
    return read_count(PyTuple_GetItem(given, 0), &extents->x) &&
           (rank < 2 || read_count(PyTuple_GetItem(given, 1), &extents->y)) &&
           (rank < 3 || read_count(PyTuple_GetItem(given, 2), &extents->z));
}

static bool read_stream(PyObject *given, launch *self)
{
    if (given == Py_None)
        return true;
    handle *stream = as_handle(given, ROLE_STREAM);
    if (stream == NULL) {
        PyErr_Format(PyExc_TypeError,
                     "%R is not an ambi.Stream; Context.use_stream takes other libraries' streams",
                     given);
        return false;
    }
    self->stream = (handle *)Py_NewRef((PyObject *)stream);
    self->geometry.stream = stream->held.pointer;
    return true;
}

static PyObject *kernel_index(PyObject *kernel, PyObject *key)
{
    Py_ssize_t count = PyTuple_Check(key) ? PyTuple_Size(key) : 0;
    if (count < 2 || count > 4 || ((handle *)kernel)->gate == NULL)
        return PyErr_Format(PyExc_TypeError, "a launch is kernel[grid, block](...), or "
                                             "kernel[grid, block, shared_bytes, stream](...)");
    launch *self = (launch *)PyType_GenericAlloc(types.launch, 0);
    if (self == NULL)
        return NULL;
    self->kernel = (handle *)Py_NewRef(kernel);
    if (!read_extents(PyTuple_GetItem(key, 0), &self->geometry.grid) ||
        !read_extents(PyTuple_GetItem(key, 1), &self->geometry.block) ||
        (count > 2 && !read_count(PyTuple_GetItem(key, 2), &self->geometry.shared_bytes)) ||
        (count > 3 && !read_stream(PyTuple_GetItem(key, 3), self)))
        Py_CLEAR(self);
    return (PyObject *)self;
}

static PyType_Slot launch_slots[] = {
    {Py_tp_call, SLOT(launch_call)},
    {Py_tp_traverse, SLOT(launch_traverse)},
    {Py_tp_dealloc, SLOT(launch_dealloc)},
    {0},
};

PyType_Spec launch_spec = {
    "ambi._core.Launch", sizeof(launch), 0,
    Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_DISALLOW_INSTANTIATION, launch_slots};

static PyType_Slot kernel_slots[] = {{Py_mp_subscript, SLOT(kernel_index)}, {0}};

PyType_Spec kernel_spec = {"ambi._core.KernelHandle", sizeof(handle), 0,
                           Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, kernel_slots};
