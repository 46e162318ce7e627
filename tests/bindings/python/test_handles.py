"""Every function of the C API, with each handle in turn null, or from another context."""

import ctypes as c
import re
from pathlib import Path

import pytest
from ambi import capi

HEADERS = "".join(
    path.read_text() for path in Path(__file__).resolve().parents[3].glob("include/ambi/*.h")
)
KINDS = re.findall(r"typedef struct ambi_(\w+) ambi_\1;", HEADERS)
N = 4

# The headers give NULL a meaning for these.
OPTIONAL = {
    "ambi_matrix_scale_rows_cols": {"left", "right"},
    "ambi_matrix_add_diagonal": {"d"},
    "ambi_matrix_add_diagonal_general": {"d"},
    "ambi_matrix_dirichlet": {"g", "b"},
    "ambi_matrix_set_null_space": {"vectors"},
    "ambi_matrix_set_near_null_space": {"vectors"},
    "ambi_matrix_set_coordinates": {"coordinates"},
    "ambi_memory_queue_copy": {"stream"},
    "ambi_memory_queue_set": {"stream"},
    "ambi_recording_replay": {"stream"},
    "ambi_event_record": {"stream"},
    "ambi_stream_wait_event": {"stream"},
}

# Where a zero would be refused first.
NUMBERS = {"block_size": 1, "dimensions": 2}


def made(kind, function, *arguments):
    handle = c.POINTER(getattr(capi, f"ambi_{kind}"))()
    assert function(*arguments, c.byref(handle)) == capi.AMBI_OK, capi.ambi_last_error()
    return handle


class World(dict):
    """A context, and one object of each kind in it."""

    def __init__(self):
        self.made = []
        context = self.add("context", capi.ambi_context_create, b"auto")
        a = self.add("matrix", capi.ambi_matrix_generate, context, b"poisson2d:2", None)
        self.add("builder", capi.ambi_builder_create, context, N, N, capi.AMBI_F64, None)
        self.add("descriptor", capi.ambi_descriptor_from_blocks, context, N, None)
        self.add("solver", capi.ambi_solver_create, a, None)
        source = b"__global__ void k() {}"
        module = self.add("module", capi.ambi_module_from_source, context, b"k.cu", source, None)
        self.add("kernel", capi.ambi_module_kernel, module, b"k")
        self.add("stream", capi.ambi_stream_create, context)
        self.add("event", capi.ambi_event_create, context)
        assert capi.ambi_recording_begin(context) == capi.AMBI_OK
        self.add("recording", capi.ambi_recording_end, context)

    def add(self, kind, function, *arguments):
        self[kind] = made(kind, function, *arguments)
        self.made.append((kind, self[kind]))
        return self[kind]

    def handle(self, kind, parameter):
        if kind == "array":
            element = capi.AMBI_I64 if parameter == "indices" else capi.AMBI_F64
            self.add(kind, capi.ambi_array_create, self["context"], element, N)
        return self[kind]

    def close(self):
        for kind, handle in self.made:
            if kind != "kernel":
                getattr(capi, f"ambi_{kind}_destroy")(handle)


@pytest.fixture
def worlds():
    both = World(), World()
    yield both
    for each in both:
        each.close()


def kind_of(argtype):
    name = getattr(getattr(argtype, "_type_", None), "__name__", "").removeprefix("ambi_")
    return name if name in KINDS else None


def functions():
    """Each that takes a handle, with its parameters' names."""
    for name, function in vars(capi).items():
        if isinstance(function, c._CFuncPtr) and any(map(kind_of, function.argtypes)):
            declaration = re.search(rf"^([\w *]+)\b{name}\(([^;]*)\);", HEADERS, re.MULTILINE)
            names = [
                re.findall(r"\w+", each.split("[")[0])[-1] for each in declaration[2].split(",")
            ]
            yield name, function, names, declaration[1].strip() == "ambi_status"


def ordinary(argtype, parameter, world):
    """A sound handle, a zero, or zeroed memory."""
    if kind_of(argtype):
        return world.handle(kind_of(argtype), parameter)
    if argtype is c.c_char_p:
        return b""
    if argtype is c.c_void_p or issubclass(argtype, c._Pointer):
        return c.cast(c.create_string_buffer(4096), argtype)
    return argtype(NUMBERS[parameter]) if parameter in NUMBERS else argtype()


def calls(world, replacement, least_handles):
    for name, function, names, has_status in functions():
        places = [i for i, each in enumerate(function.argtypes) if kind_of(each)]
        for place in places if len(places) >= least_handles else []:
            arguments = [
                ordinary(*each, world) for each in zip(function.argtypes, names, strict=True)
            ]
            arguments[place] = replacement(kind_of(function.argtypes[place]), names[place])
            result = function(*arguments)
            if has_status:
                yield name, names[place], result, capi.ambi_last_error().decode()


def test_a_null_handle_is_refused_by_name(worlds):
    outcomes = list(calls(worlds[0], lambda *_: None, least_handles=1))
    assert len(outcomes) > 150
    for name, parameter, status, message in outcomes:
        if parameter in OPTIONAL.get(name, ()):
            assert status == capi.AMBI_OK, (name, parameter, message)
        else:
            assert status == capi.AMBI_ERROR_ARGUMENT, (name, parameter)
            assert f"'{parameter}' is NULL" in message or "the whole must" in message, (
                name,
                message,
            )


def test_a_handle_of_another_context_is_refused(worlds):
    outcomes = list(calls(worlds[0], worlds[1].handle, least_handles=2))
    assert len(outcomes) > 80
    for name, parameter, status, message in outcomes:
        assert status == capi.AMBI_ERROR_ARGUMENT, (name, parameter)
        assert "context" in message, (name, parameter, message)
