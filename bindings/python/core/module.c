/* The module ambi._core. */
#include "core.h"

#include <dlfcn.h>

core_types types;

void instance_free(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    PyObject_GC_Del(self);
    Py_DECREF(type);
}

PyObject *raise_status(ambi_status status, const char *message)
{
    PyObject *text = PyBytes_FromString(message);
    PyObject *errors = text != NULL ? PyImport_ImportModule("ambi._errors") : NULL;
    PyObject *error =
        errors != NULL ? PyObject_CallMethod(errors, "error_of", "iO", (int)status, text) : NULL;
    if (error != NULL)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
    Py_XDECREF(errors);
    Py_XDECREF(text);
    return NULL;
}

/* The text of the version lies in the library that the loader gave this module. */
static PyObject *library_path(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(none))
{
    Dl_info found;
    if (dladdr(ambi_version(), &found) == 0)
        return PyErr_Format(PyExc_ImportError, "cannot tell where libambi is installed");
    return PyUnicode_DecodeFSDefault(found.dli_fname);
}

static bool add_type(PyObject *module, PyType_Spec *spec, PyTypeObject *base, PyTypeObject **type)
{
    *type = (PyTypeObject *)PyType_FromSpecWithBases(spec, (PyObject *)base);
    return *type != NULL && PyModule_AddType(module, *type) == 0;
}

static bool find_numpy_type(const char *name, PyTypeObject **type)
{
    PyObject *numpy = PyImport_ImportModule("numpy");
    *type = numpy != NULL ? (PyTypeObject *)PyObject_GetAttrString(numpy, name) : NULL;
    Py_XDECREF(numpy);
    return *type != NULL;
}

static bool fill(PyObject *module)
{
    return add_type(module, &gate_spec, NULL, &types.gate) &&
           add_type(module, &handle_spec, NULL, &types.handle) &&
           add_type(module, &kernel_spec, types.handle, &types.kernel) &&
           add_type(module, &launch_spec, NULL, &types.launch) &&
           find_numpy_type("integer", &types.numpy_integer) &&
           find_numpy_type("floating", &types.numpy_floating) &&
           PyModule_AddIntMacro(module, ROLE_OTHER) == 0 &&
           PyModule_AddIntMacro(module, ROLE_ARRAY) == 0 &&
           PyModule_AddIntMacro(module, ROLE_READ_ONLY_ARRAY) == 0 &&
           PyModule_AddIntMacro(module, ROLE_MEMORY) == 0 &&
           PyModule_AddIntMacro(module, ROLE_STREAM) == 0 &&
           PyModule_AddIntConstant(module, "PRODUCT", (long)callback_product) == 0 &&
           PyModule_AddIntConstant(module, "ADJOINT", (long)callback_adjoint) == 0;
}

static PyMethodDef functions[] = {
    {"library_path", library_path, METH_NOARGS, NULL},
    {"solve", core_solve, METH_VARARGS, NULL},
    {"to_capsule", core_to_capsule, METH_VARARGS, NULL},
    {"from_capsule", core_from_capsule, METH_O, NULL},
    {0},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "ambi._core", .m_size = -1,
                                 .m_methods = functions};

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void)
{
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && !fill(module))
        Py_CLEAR(module);
    return module;
}
