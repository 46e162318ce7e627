# `make bindings` writes this file from the headers in include/ambi. Do not edit it.
# mypy: disable-error-code="empty-body"
"""The C API as it is, by ctypes. The headers document it, and arguments go by position."""

from __future__ import annotations

import ctypes as c
from typing import TYPE_CHECKING, Final

from ._library import bind, bind_mpi

if TYPE_CHECKING:
    import builtins
    from _ctypes import CFuncPtr
    from ctypes import _Pointer

    from ._library import Address, To


AMBI_VERSION: Final = "0.1.0"


ambi_status = c.c_int
AMBI_OK: Final = 0
AMBI_NOT_CONVERGED: Final = 1
AMBI_ERROR_ARGUMENT: Final = 2
AMBI_ERROR_FILE: Final = 3
AMBI_ERROR_LIMIT: Final = 4
AMBI_ERROR_LENT: Final = 5
AMBI_ERROR_MEMORY: Final = 6
AMBI_ERROR_DEVICE: Final = 7
AMBI_ERROR_SYSTEM: Final = 8
AMBI_ERROR_COMPILE: Final = 9
AMBI_ERROR_CHECK: Final = 10


@bind(c.c_char_p)
def ambi_last_error() -> bytes | None: ...


@bind(c.c_char_p, c.c_int)
def ambi_status_name(status: int, /) -> bytes | None: ...


class ambi_device_info(c.Structure):
    name: bytes
    memory_bytes: int
    peak_bandwidth_mb_per_s: int
    compute_major: int
    compute_minor: int
    unified_addressing: int
    warp_size: int
    multiprocessors: int
    threads_per_multiprocessor: int
    registers_per_block: int
    memory_clock_khz: int
    memory_bus_bits: int
    instruction_set: bytes
    reserved: c.Array[c.c_int64]
    _fields_ = (
        ("name", c.c_char * 256),
        ("memory_bytes", c.c_int64),
        ("peak_bandwidth_mb_per_s", c.c_int64),
        ("compute_major", c.c_int),
        ("compute_minor", c.c_int),
        ("unified_addressing", c.c_int),
        ("warp_size", c.c_int),
        ("multiprocessors", c.c_int),
        ("threads_per_multiprocessor", c.c_int),
        ("registers_per_block", c.c_int),
        ("memory_clock_khz", c.c_int),
        ("memory_bus_bits", c.c_int),
        ("instruction_set", c.c_char * 20),
        ("reserved", c.c_int64 * 16),
    )


@bind(c.c_char_p, c.c_int)
def ambi_device_kind(index: int, /) -> bytes | None: ...


@bind(c.c_int, c.c_char_p, c.POINTER(c.c_int))
def ambi_device_count(kind: bytes | None, count: To[c.c_int], /) -> int: ...


@bind(c.c_int, c.c_char_p, c.c_int, c.POINTER(ambi_device_info))
def ambi_device_describe(kind: bytes | None, index: int, info: To[ambi_device_info], /) -> int: ...


@bind(c.c_int, c.c_char_p, c.POINTER(c.c_int))
def ambi_device_get(kind: bytes | None, index: To[c.c_int], /) -> int: ...


@bind(c.c_int, c.c_char_p, c.c_int)
def ambi_device_set(kind: bytes | None, index: int, /) -> int: ...


class ambi_context(c.Structure):
    pass


class ambi_array(c.Structure):
    pass


class ambi_matrix(c.Structure):
    pass


class ambi_builder(c.Structure):
    pass


class ambi_descriptor(c.Structure):
    pass


class ambi_solver(c.Structure):
    pass


class ambi_module(c.Structure):
    pass


class ambi_kernel(c.Structure):
    pass


class ambi_stream(c.Structure):
    pass


class ambi_event(c.Structure):
    pass


class ambi_recording(c.Structure):
    pass


ambi_type = c.c_int
AMBI_F32: Final = 0
AMBI_F64: Final = 1
AMBI_C64: Final = 2
AMBI_C128: Final = 3
AMBI_I8: Final = 4
AMBI_I16: Final = 5
AMBI_I32: Final = 6
AMBI_I64: Final = 7
AMBI_U8: Final = 8
AMBI_U16: Final = 9
AMBI_U32: Final = 10
AMBI_U64: Final = 11
AMBI_RECORD: Final = 12


ambi_operation = c.c_int
AMBI_NO_TRANSPOSE: Final = 0
AMBI_TRANSPOSE: Final = 1
AMBI_CONJUGATE_TRANSPOSE: Final = 2


@bind(c.c_char_p, c.c_int)
def ambi_type_name(type: int, /) -> bytes | None: ...


@bind(c.c_int64, c.c_int)
def ambi_type_size(type: int, /) -> int: ...


@bind(c.c_int, c.c_char_p, c.POINTER(c.POINTER(ambi_context)))
def ambi_context_create(name: bytes | None, context: To[_Pointer[ambi_context]], /) -> int: ...


@bind(None, c.POINTER(ambi_context))
def ambi_context_destroy(context: To[ambi_context], /) -> None: ...


@bind(c.c_int, c.POINTER(ambi_context))
def ambi_context_synchronize(context: To[ambi_context], /) -> int: ...


@bind(c.c_char_p, c.POINTER(ambi_context))
def ambi_context_kind(context: To[ambi_context], /) -> bytes | None: ...


@bind(c.c_int, c.POINTER(ambi_context))
def ambi_context_index(context: To[ambi_context], /) -> int: ...


@bind(c.POINTER(ambi_device_info), c.POINTER(ambi_context))
def ambi_context_info(context: To[ambi_context], /) -> _Pointer[ambi_device_info]: ...


@bind(c.c_void_p, c.POINTER(ambi_context))
def ambi_context_stream(context: To[ambi_context], /) -> int | None: ...


@bind(c.c_int, c.POINTER(ambi_context), c.c_void_p)
def ambi_context_set_stream(context: To[ambi_context], stream: Address, /) -> int: ...


ambi_counter = c.c_int
AMBI_COUNT_UPLOADS: Final = 0
AMBI_COUNT_UPLOAD_BYTES: Final = 1
AMBI_COUNT_DOWNLOADS: Final = 2
AMBI_COUNT_DOWNLOAD_BYTES: Final = 3
AMBI_COUNT_LAUNCHES: Final = 4
AMBI_COUNT_WAITS: Final = 5
AMBI_COUNT_COMPILES: Final = 6
AMBI_COUNT_ALLOCATIONS: Final = 7


@bind(c.c_int64, c.POINTER(ambi_context), c.c_int)
def ambi_context_count(context: To[ambi_context], counter: int, /) -> int: ...


ambi_stage = c.c_int
AMBI_STAGE_READ: Final = 0
AMBI_STAGE_SOLVE: Final = 1


class ambi_progress(c.Structure):
    stage: int
    done: int
    total: int
    residual: float
    _fields_ = (
        ("stage", c.c_int),
        ("done", c.c_int64),
        ("total", c.c_int64),
        ("residual", c.c_double),
    )


ambi_progress_function = c.CFUNCTYPE(None, c.POINTER(ambi_progress), c.c_void_p)


@bind(c.c_int, c.POINTER(ambi_context), ambi_progress_function, c.c_void_p)
def ambi_context_set_progress(
    context: To[ambi_context],
    function: CFuncPtr,
    user: Address,
    /,
) -> int: ...


ambi_side = c.c_int
AMBI_HOST: Final = 0
AMBI_DEVICE: Final = 1


ambi_access = c.c_int
AMBI_READ: Final = 1
AMBI_WRITE: Final = 2
AMBI_READ_WRITE: Final = 3


@bind(c.c_int, c.POINTER(ambi_context), c.c_int, c.c_int64, c.POINTER(c.POINTER(ambi_array)))
def ambi_array_create(
    context: To[ambi_context],
    type: int,
    length: int,
    array: To[_Pointer[ambi_array]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.c_int64, c.c_int64, c.POINTER(c.POINTER(ambi_array)))
def ambi_array_create_records(
    context: To[ambi_context],
    record_bytes: int,
    length: int,
    array: To[_Pointer[ambi_array]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int,
    c.c_int64,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_array)),
)
def ambi_array_create_with(
    context: To[ambi_context],
    type: int,
    length: int,
    options: bytes | None,
    array: To[_Pointer[ambi_array]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int,
    c.c_int64,
    c.c_void_p,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_array)),
)
def ambi_array_from_host(
    context: To[ambi_context],
    type: int,
    length: int,
    values: Address,
    options: bytes | None,
    array: To[_Pointer[ambi_array]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int,
    c.c_int64,
    c.c_int,
    c.c_void_p,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_array)),
)
def ambi_array_wrap(
    context: To[ambi_context],
    type: int,
    length: int,
    side: int,
    pointer: Address,
    options: bytes | None,
    array: To[_Pointer[ambi_array]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_int64, c.c_int64, c.POINTER(c.POINTER(ambi_array)))
def ambi_array_view(
    parent: To[ambi_array],
    first: int,
    count: int,
    view: To[_Pointer[ambi_array]],
    /,
) -> int: ...


@bind(None, c.POINTER(ambi_array))
def ambi_array_destroy(array: To[ambi_array], /) -> None: ...


@bind(c.POINTER(ambi_context), c.POINTER(ambi_array))
def ambi_array_context(array: To[ambi_array], /) -> _Pointer[ambi_context]: ...


@bind(c.c_int, c.POINTER(ambi_array))
def ambi_array_type(array: To[ambi_array], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_array))
def ambi_array_length(array: To[ambi_array], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_array))
def ambi_array_element_bytes(array: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_char_p)
def ambi_array_set_name(array: To[ambi_array], name: bytes | None, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_int64, c.c_int64, c.c_void_p)
def ambi_array_read(array: To[ambi_array], first: int, count: int, values: Address, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_int64, c.c_int64, c.c_void_p)
def ambi_array_write(array: To[ambi_array], first: int, count: int, values: Address, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_int64, c.c_int64, c.c_void_p)
def ambi_array_fill(array: To[ambi_array], first: int, count: int, value: Address, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.POINTER(ambi_array))
def ambi_array_copy(from_: To[ambi_array], to: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_int)
def ambi_array_sync(array: To[ambi_array], side: int, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_int, c.c_int, c.POINTER(c.c_void_p))
def ambi_array_lend(
    array: To[ambi_array],
    side: int,
    access: int,
    pointer: To[c.c_void_p],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_int, c.POINTER(c.c_void_p))
def ambi_array_export(array: To[ambi_array], side: int, pointer: To[c.c_void_p], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_void_p)
def ambi_array_give_back(array: To[ambi_array], pointer: Address, /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_array), c.c_int)
def ambi_array_count(array: To[ambi_array], counter: int, /) -> int: ...


AMBI_MAX_RANK: Final = 8


ambi_order = c.c_int
AMBI_ROW_MAJOR: Final = 0
AMBI_COLUMN_MAJOR: Final = 1


class ambi_shape(c.Structure):
    rank: int
    order: int
    extents: c.Array[c.c_int64]
    lower_bounds: c.Array[c.c_int64]
    _fields_ = (
        ("rank", c.c_int),
        ("order", c.c_int),
        ("extents", c.c_int64 * 8),
        ("lower_bounds", c.c_int64 * 8),
    )


@bind(c.c_int, c.POINTER(ambi_array), c.POINTER(ambi_shape))
def ambi_array_set_shape(array: To[ambi_array], shape: To[ambi_shape], /) -> int: ...


@bind(c.POINTER(ambi_shape), c.POINTER(ambi_array))
def ambi_array_shape(array: To[ambi_array], /) -> _Pointer[ambi_shape]: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int64,
    c.c_int64,
    c.c_int,
    c.c_void_p,
    c.c_void_p,
    c.c_int,
    c.c_void_p,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_matrix)),
)
def ambi_matrix_from_csr(
    context: To[ambi_context],
    rows: int,
    cols: int,
    index_type: int,
    offsets: Address,
    columns: Address,
    value_type: int,
    values: Address,
    options: bytes | None,
    matrix: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


ambi_product_function = c.CFUNCTYPE(
    c.c_int,
    c.POINTER(ambi_array),
    c.POINTER(ambi_array),
    c.c_void_p,
)


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int,
    c.c_int64,
    c.c_int64,
    ambi_product_function,
    ambi_product_function,
    c.c_void_p,
    c.POINTER(c.POINTER(ambi_matrix)),
)
def ambi_matrix_from_function(
    context: To[ambi_context],
    type: int,
    rows: int,
    cols: int,
    product: CFuncPtr,
    adjoint: CFuncPtr,
    user: Address,
    matrix: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.POINTER(c.c_int64), c.POINTER(c.c_int64), c.c_void_p)
def ambi_matrix_to_csr(
    matrix: To[ambi_matrix],
    offsets: To[c.c_int64],
    columns: To[c.c_int64],
    values: Address,
    /,
) -> int: ...


@bind(None, c.POINTER(ambi_matrix))
def ambi_matrix_destroy(matrix: To[ambi_matrix], /) -> None: ...


@bind(c.POINTER(ambi_context), c.POINTER(ambi_matrix))
def ambi_matrix_context(matrix: To[ambi_matrix], /) -> _Pointer[ambi_context]: ...


@bind(c.c_int, c.POINTER(ambi_matrix))
def ambi_matrix_type(matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_matrix))
def ambi_matrix_rows(matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_matrix))
def ambi_matrix_cols(matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_matrix))
def ambi_matrix_nnz(matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_char_p, c.POINTER(ambi_matrix))
def ambi_matrix_format(matrix: To[ambi_matrix], /) -> bytes | None: ...


@bind(c.c_char_p, c.POINTER(ambi_matrix))
def ambi_matrix_format_reason(matrix: To[ambi_matrix], /) -> bytes | None: ...


@bind(c.c_int, c.POINTER(ambi_matrix))
def ambi_matrix_block_size(matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix))
def ambi_matrix_has_dictionary(matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_matrix))
def ambi_matrix_bytes(matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_matrix))
def ambi_matrix_product_bytes(matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.POINTER(ambi_array))
def ambi_matrix_diagonal(a: To[ambi_matrix], diagonal: To[ambi_array], /) -> int: ...


@bind(
    c.c_int,
    c.c_double,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_array),
    c.c_double,
    c.POINTER(ambi_array),
)
def ambi_spmv(
    alpha: float,
    a: To[ambi_matrix],
    x: To[ambi_array],
    beta: float,
    y: To[ambi_array],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.c_void_p,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_array),
    c.c_void_p,
    c.POINTER(ambi_array),
)
def ambi_spmv_general(
    alpha: Address,
    a: To[ambi_matrix],
    x: To[ambi_array],
    beta: Address,
    y: To[ambi_array],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.c_int,
    c.c_double,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_array),
    c.c_double,
    c.POINTER(ambi_array),
)
def ambi_spmv_op(
    operation: int,
    alpha: float,
    a: To[ambi_matrix],
    x: To[ambi_array],
    beta: float,
    y: To[ambi_array],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.c_int,
    c.c_void_p,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_array),
    c.c_void_p,
    c.POINTER(ambi_array),
)
def ambi_spmv_op_general(
    operation: int,
    alpha: Address,
    a: To[ambi_matrix],
    x: To[ambi_array],
    beta: Address,
    y: To[ambi_array],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.c_int,
    c.c_double,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_array),
    c.c_double,
    c.POINTER(ambi_array),
)
def ambi_spmm(
    operation: int,
    alpha: float,
    a: To[ambi_matrix],
    x: To[ambi_array],
    beta: float,
    y: To[ambi_array],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.c_int,
    c.c_void_p,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_array),
    c.c_void_p,
    c.POINTER(ambi_array),
)
def ambi_spmm_general(
    operation: int,
    alpha: Address,
    a: To[ambi_matrix],
    x: To[ambi_array],
    beta: Address,
    y: To[ambi_array],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.c_char_p, c.POINTER(c.POINTER(ambi_matrix)))
def ambi_matrix_convert(
    a: To[ambi_matrix],
    options: bytes | None,
    copy: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(c.c_int, c.c_int, c.POINTER(ambi_matrix), c.c_char_p, c.POINTER(c.POINTER(ambi_matrix)))
def ambi_matrix_transpose(
    operation: int,
    a: To[ambi_matrix],
    options: bytes | None,
    t: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.c_double,
    c.POINTER(ambi_matrix),
    c.c_double,
    c.POINTER(ambi_matrix),
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_matrix)),
)
def ambi_matrix_sum(
    alpha: float,
    a: To[ambi_matrix],
    beta: float,
    b: To[ambi_matrix],
    options: bytes | None,
    c: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.c_void_p,
    c.POINTER(ambi_matrix),
    c.c_void_p,
    c.POINTER(ambi_matrix),
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_matrix)),
)
def ambi_matrix_sum_general(
    alpha: Address,
    a: To[ambi_matrix],
    beta: Address,
    b: To[ambi_matrix],
    options: bytes | None,
    c: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_matrix),
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_matrix)),
)
def ambi_matrix_product(
    a: To[ambi_matrix],
    b: To[ambi_matrix],
    options: bytes | None,
    c: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.POINTER(ambi_matrix), c.POINTER(ambi_matrix))
def ambi_matrix_product_values(
    a: To[ambi_matrix],
    b: To[ambi_matrix],
    c: To[ambi_matrix],
    /,
) -> int: ...


@bind(c.c_int, c.c_double, c.POINTER(ambi_matrix))
def ambi_matrix_scale(alpha: float, a: To[ambi_matrix], /) -> int: ...


@bind(c.c_int, c.c_void_p, c.POINTER(ambi_matrix))
def ambi_matrix_scale_general(alpha: Address, a: To[ambi_matrix], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.POINTER(ambi_matrix), c.POINTER(ambi_array))
def ambi_matrix_scale_rows_cols(
    left: To[ambi_array],
    a: To[ambi_matrix],
    right: To[ambi_array],
    /,
) -> int: ...


@bind(c.c_int, c.c_double, c.POINTER(ambi_array), c.POINTER(ambi_matrix))
def ambi_matrix_add_diagonal(alpha: float, d: To[ambi_array], a: To[ambi_matrix], /) -> int: ...


@bind(c.c_int, c.c_void_p, c.POINTER(ambi_array), c.POINTER(ambi_matrix))
def ambi_matrix_add_diagonal_general(
    alpha: Address,
    d: To[ambi_array],
    a: To[ambi_matrix],
    /,
) -> int: ...


ambi_matrix_norm_kind = c.c_int
AMBI_MATRIX_NORM_MAX: Final = 0
AMBI_MATRIX_NORM_1: Final = 1
AMBI_MATRIX_NORM_INFINITY: Final = 3
AMBI_MATRIX_NORM_FROBENIUS: Final = 4


@bind(c.c_int, c.POINTER(ambi_matrix), c.c_int, c.POINTER(c.c_double))
def ambi_matrix_norm(a: To[ambi_matrix], norm: int, result: To[c.c_double], /) -> int: ...


ambi_dirichlet_kind = c.c_int
AMBI_DIRICHLET_ROWS_AND_COLUMNS: Final = 0
AMBI_DIRICHLET_ROWS: Final = 1


@bind(
    c.c_int,
    c.c_int,
    c.POINTER(ambi_array),
    c.POINTER(ambi_array),
    c.c_double,
    c.c_char_p,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_array),
)
def ambi_matrix_dirichlet(
    kind: int,
    indices: To[ambi_array],
    g: To[ambi_array],
    diagonal: float,
    options: bytes | None,
    a: To[ambi_matrix],
    b: To[ambi_array],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int64,
    c.c_int64,
    c.c_int,
    c.c_void_p,
    c.c_void_p,
    c.c_int,
    c.c_void_p,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_matrix)),
)
def ambi_matrix_from_csc(
    context: To[ambi_context],
    rows: int,
    cols: int,
    index_type: int,
    offsets: Address,
    row_indices: Address,
    value_type: int,
    values: Address,
    options: bytes | None,
    matrix: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int64,
    c.c_int64,
    c.c_int64,
    c.c_int,
    c.c_void_p,
    c.c_void_p,
    c.c_int,
    c.c_void_p,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_matrix)),
)
def ambi_matrix_from_triplets(
    context: To[ambi_context],
    rows: int,
    cols: int,
    count: int,
    index_type: int,
    row_indices: Address,
    column_indices: Address,
    value_type: int,
    values: Address,
    options: bytes | None,
    matrix: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_matrix))
def ambi_matrix_value_count(matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.POINTER(ambi_array))
def ambi_matrix_set_values(matrix: To[ambi_matrix], values: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.c_int, c.c_void_p, c.c_void_p, c.c_void_p, c.c_char_p)
def ambi_matrix_export_csr(
    matrix: To[ambi_matrix],
    index_type: int,
    offsets: Address,
    columns: Address,
    values: Address,
    options: bytes | None,
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int64,
    c.c_int64,
    c.c_int,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_builder)),
)
def ambi_builder_create(
    context: To[ambi_context],
    rows: int,
    cols: int,
    value_type: int,
    options: bytes | None,
    builder: To[_Pointer[ambi_builder]],
    /,
) -> int: ...


@bind(None, c.POINTER(ambi_builder))
def ambi_builder_destroy(builder: To[ambi_builder], /) -> None: ...


@bind(c.c_int, c.POINTER(ambi_builder), c.c_int64, c.c_int64, c.c_double)
def ambi_builder_add(builder: To[ambi_builder], row: int, column: int, value: float, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_builder), c.c_int64, c.c_int64, c.c_void_p)
def ambi_builder_add_general(
    builder: To[ambi_builder],
    row: int,
    column: int,
    value: Address,
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_builder),
    c.c_int64,
    c.c_int64,
    c.c_int64,
    c.c_int,
    c.c_void_p,
    c.c_void_p,
    c.c_void_p,
)
def ambi_builder_add_elements(
    builder: To[ambi_builder],
    count: int,
    m: int,
    n: int,
    index_type: int,
    row_indices: Address,
    column_indices: Address,
    values: Address,
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_builder), c.POINTER(c.POINTER(ambi_matrix)))
def ambi_builder_assemble(
    builder: To[ambi_builder],
    matrix: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_builder))
def ambi_builder_clear(builder: To[ambi_builder], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_builder), c.POINTER(ambi_matrix))
def ambi_builder_reassemble(builder: To[ambi_builder], matrix: To[ambi_matrix], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.POINTER(ambi_array))
def ambi_vector_copy(x: To[ambi_array], y: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.c_double, c.POINTER(ambi_array))
def ambi_vector_fill(value: float, x: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.c_void_p, c.POINTER(ambi_array))
def ambi_vector_fill_general(value: Address, x: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.c_double, c.POINTER(ambi_array))
def ambi_vector_scale(alpha: float, x: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.c_void_p, c.POINTER(ambi_array))
def ambi_vector_scale_general(alpha: Address, x: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.c_double, c.POINTER(ambi_array), c.c_double, c.POINTER(ambi_array))
def ambi_vector_axpby(
    alpha: float,
    x: To[ambi_array],
    beta: float,
    y: To[ambi_array],
    /,
) -> int: ...


@bind(c.c_int, c.c_void_p, c.POINTER(ambi_array), c.c_void_p, c.POINTER(ambi_array))
def ambi_vector_axpby_general(
    alpha: Address,
    x: To[ambi_array],
    beta: Address,
    y: To[ambi_array],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.POINTER(ambi_array), c.POINTER(ambi_array))
def ambi_vector_multiply(x: To[ambi_array], y: To[ambi_array], z: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.POINTER(ambi_array), c.POINTER(c.c_double))
def ambi_vector_dot(x: To[ambi_array], y: To[ambi_array], result: To[c.c_double], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.POINTER(ambi_array), c.c_void_p)
def ambi_vector_dot_general(x: To[ambi_array], y: To[ambi_array], result: Address, /) -> int: ...


ambi_norm = c.c_int
AMBI_NORM_MAX: Final = 0
AMBI_NORM_1: Final = 1
AMBI_NORM_2: Final = 2


@bind(c.c_int, c.POINTER(ambi_array), c.c_int, c.POINTER(c.c_double))
def ambi_vector_norm(x: To[ambi_array], norm: int, result: To[c.c_double], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context))
def ambi_context_rank(context: To[ambi_context], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context))
def ambi_context_processes(context: To[ambi_context], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.c_int)
def ambi_context_agree(context: To[ambi_context], status: int, /) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int64,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_descriptor)),
)
def ambi_descriptor_from_blocks(
    context: To[ambi_context],
    total: int,
    options: bytes | None,
    descriptor: To[_Pointer[ambi_descriptor]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int64,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_descriptor)),
)
def ambi_descriptor_from_count(
    context: To[ambi_context],
    owned: int,
    options: bytes | None,
    descriptor: To[_Pointer[ambi_descriptor]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int64,
    c.POINTER(c.c_int),
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_descriptor)),
)
def ambi_descriptor_from_owners(
    context: To[ambi_context],
    total: int,
    owners: To[c.c_int],
    options: bytes | None,
    descriptor: To[_Pointer[ambi_descriptor]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int64,
    c.POINTER(c.c_int64),
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_descriptor)),
)
def ambi_descriptor_from_indices(
    context: To[ambi_context],
    owned: int,
    indices: To[c.c_int64],
    options: bytes | None,
    descriptor: To[_Pointer[ambi_descriptor]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.POINTER(c.POINTER(ambi_descriptor)))
def ambi_descriptor_from_graph(
    a: To[ambi_matrix],
    descriptor: To[_Pointer[ambi_descriptor]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_descriptor),
    c.c_int64,
    c.POINTER(c.c_int64),
    c.POINTER(c.POINTER(ambi_descriptor)),
)
def ambi_descriptor_with_ghosts(
    owners: To[ambi_descriptor],
    count: int,
    indices: To[c.c_int64],
    descriptor: To[_Pointer[ambi_descriptor]],
    /,
) -> int: ...


@bind(None, c.POINTER(ambi_descriptor))
def ambi_descriptor_destroy(descriptor: To[ambi_descriptor], /) -> None: ...


@bind(c.c_int64, c.POINTER(ambi_descriptor))
def ambi_descriptor_total(descriptor: To[ambi_descriptor], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_descriptor))
def ambi_descriptor_owned(descriptor: To[ambi_descriptor], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_descriptor))
def ambi_descriptor_ghosts(descriptor: To[ambi_descriptor], /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_descriptor), c.c_int64)
def ambi_descriptor_to_global(descriptor: To[ambi_descriptor], local: int, /) -> int: ...


@bind(c.c_int64, c.POINTER(ambi_descriptor), c.c_int64)
def ambi_descriptor_to_local(descriptor: To[ambi_descriptor], global_: int, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_descriptor), c.POINTER(ambi_array))
def ambi_descriptor_exchange(descriptor: To[ambi_descriptor], array: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_descriptor), c.POINTER(ambi_array))
def ambi_descriptor_accumulate(
    descriptor: To[ambi_descriptor],
    array: To[ambi_array],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_descriptor), c.c_int, c.POINTER(ambi_array), c.POINTER(ambi_array))
def ambi_descriptor_scatter(
    descriptor: To[ambi_descriptor],
    root: int,
    whole: To[ambi_array],
    part: To[ambi_array],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_descriptor), c.c_int, c.POINTER(ambi_array), c.POINTER(ambi_array))
def ambi_descriptor_gather(
    descriptor: To[ambi_descriptor],
    root: int,
    part: To[ambi_array],
    whole: To[ambi_array],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_descriptor),
    c.POINTER(ambi_array),
    c.POINTER(ambi_array),
    c.POINTER(c.c_double),
)
def ambi_descriptor_dot(
    descriptor: To[ambi_descriptor],
    x: To[ambi_array],
    y: To[ambi_array],
    result: To[c.c_double],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_descriptor), c.POINTER(ambi_array), c.POINTER(ambi_array), c.c_void_p)
def ambi_descriptor_dot_general(
    descriptor: To[ambi_descriptor],
    x: To[ambi_array],
    y: To[ambi_array],
    result: Address,
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_descriptor), c.POINTER(ambi_array), c.c_int, c.POINTER(c.c_double))
def ambi_descriptor_norm(
    descriptor: To[ambi_descriptor],
    x: To[ambi_array],
    norm: int,
    result: To[c.c_double],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_descriptor), c.c_char_p, c.c_char_p, c.POINTER(c.POINTER(ambi_array)))
def ambi_descriptor_read(
    descriptor: To[ambi_descriptor],
    path: bytes | None,
    options: bytes | None,
    part: To[_Pointer[ambi_array]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_descriptor), c.POINTER(ambi_array), c.c_char_p)
def ambi_descriptor_write(
    descriptor: To[ambi_descriptor],
    part: To[ambi_array],
    path: bytes | None,
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_descriptor),
    c.POINTER(ambi_descriptor),
    c.c_int,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_builder)),
)
def ambi_builder_create_distributed(
    rows: To[ambi_descriptor],
    cols: To[ambi_descriptor],
    value_type: int,
    options: bytes | None,
    builder: To[_Pointer[ambi_builder]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_descriptor),
    c.POINTER(ambi_descriptor),
    c.c_int,
    ambi_product_function,
    ambi_product_function,
    c.c_void_p,
    c.POINTER(c.POINTER(ambi_matrix)),
)
def ambi_matrix_from_function_distributed(
    rows: To[ambi_descriptor],
    cols: To[ambi_descriptor],
    type: int,
    product: CFuncPtr,
    adjoint: CFuncPtr,
    user: Address,
    matrix: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(c.POINTER(ambi_descriptor), c.POINTER(ambi_matrix))
def ambi_matrix_row_descriptor(matrix: To[ambi_matrix], /) -> _Pointer[ambi_descriptor]: ...


@bind(c.POINTER(ambi_descriptor), c.POINTER(ambi_matrix))
def ambi_matrix_col_descriptor(matrix: To[ambi_matrix], /) -> _Pointer[ambi_descriptor]: ...


@bind(c.c_int64, c.POINTER(ambi_matrix))
def ambi_matrix_total_nnz(matrix: To[ambi_matrix], /) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_descriptor),
    c.POINTER(ambi_descriptor),
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_matrix)),
)
def ambi_matrix_redistribute(
    a: To[ambi_matrix],
    rows: To[ambi_descriptor],
    cols: To[ambi_descriptor],
    options: bytes | None,
    copy: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.c_int, c.c_char_p, c.POINTER(c.POINTER(ambi_matrix)))
def ambi_matrix_gather(
    a: To[ambi_matrix],
    root: int,
    options: bytes | None,
    whole: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.c_char_p, c.c_char_p, c.POINTER(c.POINTER(ambi_matrix)))
def ambi_matrix_read(
    context: To[ambi_context],
    path: bytes | None,
    options: bytes | None,
    matrix: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.c_char_p, c.c_char_p, c.POINTER(c.POINTER(ambi_array)))
def ambi_vector_read(
    context: To[ambi_context],
    path: bytes | None,
    options: bytes | None,
    vector: To[_Pointer[ambi_array]],
    /,
) -> int: ...


@bind(c.c_int, c.c_char_p)
def ambi_file_has_rhs(path: bytes | None, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.c_char_p)
def ambi_matrix_write(matrix: To[ambi_matrix], path: bytes | None, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_array), c.c_char_p)
def ambi_vector_write(vector: To[ambi_array], path: bytes | None, /) -> int: ...


@bind(c.c_int, c.c_void_p, c.c_int64, c.c_char_p)
def ambi_file_write(data: Address, bytes: int, path: bytes | None, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.c_char_p, c.c_char_p, c.POINTER(c.POINTER(ambi_matrix)))
def ambi_matrix_generate(
    context: To[ambi_context],
    problem: bytes | None,
    options: bytes | None,
    matrix: To[_Pointer[ambi_matrix]],
    /,
) -> int: ...


class ambi_generator(c.Structure):
    name: bytes | None
    help: bytes | None
    _fields_ = (
        ("name", c.c_char_p),
        ("help", c.c_char_p),
    )


@bind(c.POINTER(ambi_generator), c.c_int)
def ambi_generator_at(index: int, /) -> _Pointer[ambi_generator]: ...


ambi_parameter_kind = c.c_int
AMBI_PARAMETER_VALUE: Final = 0
AMBI_PARAMETER_POINTER: Final = 1
AMBI_PARAMETER_CONST_POINTER: Final = 2
AMBI_PARAMETER_UNTYPED: Final = 3


class ambi_parameter(c.Structure):
    name: builtins.bytes | None
    kind: int
    type: int
    bytes: int
    _fields_ = (
        ("name", c.c_char_p),
        ("kind", c.c_int),
        ("type", c.c_int),
        ("bytes", c.c_int64),
    )


@bind(c.c_char_p, c.POINTER(ambi_kernel))
def ambi_kernel_name(kernel: To[ambi_kernel], /) -> bytes | None: ...


@bind(c.POINTER(ambi_parameter), c.POINTER(ambi_kernel), c.c_int)
def ambi_kernel_parameter(kernel: To[ambi_kernel], index: int, /) -> _Pointer[ambi_parameter]: ...


@bind(c.c_int, c.POINTER(ambi_kernel), c.c_int)
def ambi_kernel_parameter_rank(kernel: To[ambi_kernel], index: int, /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_kernel), c.c_int64)
def ambi_kernel_allow_shared(kernel: To[ambi_kernel], bytes: int, /) -> int: ...


class ambi_dim3(c.Structure):
    x: int
    y: int
    z: int
    _fields_ = (
        ("x", c.c_int64),
        ("y", c.c_int64),
        ("z", c.c_int64),
    )


class ambi_geometry(c.Structure):
    grid: ambi_dim3
    block: ambi_dim3
    shared_bytes: int
    stream: _Pointer[ambi_stream]
    _fields_ = (
        ("grid", ambi_dim3),
        ("block", ambi_dim3),
        ("shared_bytes", c.c_int64),
        ("stream", c.POINTER(ambi_stream)),
    )


@bind(ambi_dim3, c.c_int64, c.c_int64, c.c_int64)
def ambi_dim(x: int, y: int, z: int, /) -> ambi_dim3: ...


@bind(ambi_geometry, c.c_int64, c.c_int64)
def ambi_grid(blocks: int, threads: int, /) -> ambi_geometry: ...


@bind(ambi_geometry, ambi_dim3, ambi_dim3)
def ambi_grid_3d(blocks: ambi_dim3, threads: ambi_dim3, /) -> ambi_geometry: ...


@bind(ambi_geometry, c.c_int64, c.c_int64)
def ambi_cover(count: int, threads: int, /) -> ambi_geometry: ...


@bind(ambi_geometry, ambi_dim3, ambi_dim3)
def ambi_cover_3d(count: ambi_dim3, threads: ambi_dim3, /) -> ambi_geometry: ...


ambi_argument_kind = c.c_int
AMBI_ARGUMENT_INTEGER: Final = 0
AMBI_ARGUMENT_UNSIGNED: Final = 1
AMBI_ARGUMENT_REAL: Final = 2
AMBI_ARGUMENT_ARRAY: Final = 3
AMBI_ARGUMENT_POINTER: Final = 4
AMBI_ARGUMENT_STRUCT: Final = 5


class ambi_argument_value(c.Union):
    integer: int
    natural: int
    real: float
    array: _Pointer[ambi_array]
    pointer: int | None
    _fields_ = (
        ("integer", c.c_int64),
        ("natural", c.c_uint64),
        ("real", c.c_double),
        ("array", c.POINTER(ambi_array)),
        ("pointer", c.c_void_p),
    )


class ambi_argument(c.Structure):
    kind: int
    bytes: int
    value: ambi_argument_value
    _fields_ = (
        ("kind", c.c_int),
        ("bytes", c.c_uint32),
        ("value", ambi_argument_value),
    )


@bind(ambi_argument, c.c_int64)
def ambi_argument_integer(value: int, /) -> ambi_argument: ...


@bind(ambi_argument, c.c_uint64)
def ambi_argument_unsigned(value: int, /) -> ambi_argument: ...


@bind(ambi_argument, c.c_double)
def ambi_argument_real(value: float, /) -> ambi_argument: ...


@bind(ambi_argument, c.POINTER(ambi_array))
def ambi_argument_array(array: To[ambi_array], /) -> ambi_argument: ...


@bind(ambi_argument, c.c_void_p)
def ambi_argument_pointer(pointer: Address, /) -> ambi_argument: ...


@bind(ambi_argument, c.c_void_p, c.c_int64)
def ambi_argument_struct(value: Address, bytes: int, /) -> ambi_argument: ...


@bind(c.c_int, c.POINTER(ambi_kernel), ambi_geometry, c.c_int, c.POINTER(ambi_argument))
def ambi_launch(
    kernel: To[ambi_kernel],
    geometry: ambi_geometry,
    count: int,
    arguments: To[ambi_argument],
    /,
) -> int: ...


ambi_memory_kind = c.c_int
AMBI_MEMORY_DEVICE: Final = 0
AMBI_MEMORY_PINNED: Final = 1
AMBI_MEMORY_UNIFIED: Final = 2


@bind(c.c_int, c.POINTER(ambi_context), c.c_int, c.c_int64, c.POINTER(c.c_void_p))
def ambi_memory_allocate(
    context: To[ambi_context],
    kind: int,
    bytes: int,
    pointer: To[c.c_void_p],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.c_void_p)
def ambi_memory_free(context: To[ambi_context], pointer: Address, /) -> int: ...


ambi_direction = c.c_int
AMBI_HOST_TO_DEVICE: Final = 0
AMBI_DEVICE_TO_HOST: Final = 1
AMBI_DEVICE_TO_DEVICE: Final = 2


@bind(c.c_int, c.POINTER(ambi_context), c.c_int, c.c_void_p, c.c_void_p, c.c_int64)
def ambi_memory_copy(
    context: To[ambi_context],
    direction: int,
    to: Address,
    from_: Address,
    bytes: int,
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.c_void_p, c.c_int, c.c_int64)
def ambi_memory_set(context: To[ambi_context], to: Address, byte: int, bytes: int, /) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_int,
    c.c_void_p,
    c.c_void_p,
    c.c_int64,
    c.POINTER(ambi_stream),
)
def ambi_memory_queue_copy(
    context: To[ambi_context],
    direction: int,
    to: Address,
    from_: Address,
    bytes: int,
    stream: To[ambi_stream],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.c_void_p, c.c_int, c.c_int64, c.POINTER(ambi_stream))
def ambi_memory_queue_set(
    context: To[ambi_context],
    to: Address,
    byte: int,
    bytes: int,
    stream: To[ambi_stream],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context))
def ambi_memory_trim(context: To[ambi_context], /) -> int: ...


ambi_allocator_allocate = c.CFUNCTYPE(c.c_void_p, c.c_int, c.c_int64, c.c_void_p)


ambi_allocator_release = c.CFUNCTYPE(None, c.c_int, c.c_void_p, c.c_int64, c.c_void_p)


class ambi_allocator(c.Structure):
    allocate: CFuncPtr
    release: CFuncPtr
    user: int | None
    _fields_ = (
        ("allocate", ambi_allocator_allocate),
        ("release", ambi_allocator_release),
        ("user", c.c_void_p),
    )


@bind(c.c_int, c.POINTER(ambi_context), c.POINTER(ambi_allocator))
def ambi_memory_set_allocator(
    context: To[ambi_context],
    allocator: To[ambi_allocator],
    /,
) -> int: ...


class ambi_image(c.Structure):
    data: int | None
    bytes: int
    _fields_ = (
        ("data", c.c_void_p),
        ("bytes", c.c_int64),
    )


@bind(c.c_int, c.POINTER(ambi_context), c.c_char_p, c.c_char_p, c.POINTER(c.POINTER(ambi_module)))
def ambi_module_load(
    context: To[ambi_context],
    path: bytes | None,
    options: bytes | None,
    module: To[_Pointer[ambi_module]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_context),
    c.c_char_p,
    c.c_char_p,
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_module)),
)
def ambi_module_from_source(
    context: To[ambi_context],
    name: bytes | None,
    text: bytes | None,
    options: bytes | None,
    module: To[_Pointer[ambi_module]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.POINTER(ambi_image), c.POINTER(c.POINTER(ambi_module)))
def ambi_module_from_image(
    context: To[ambi_context],
    image: To[ambi_image],
    module: To[_Pointer[ambi_module]],
    /,
) -> int: ...


@bind(None, c.POINTER(ambi_module))
def ambi_module_destroy(module: To[ambi_module], /) -> None: ...


@bind(c.c_int, c.POINTER(ambi_module), c.c_char_p, c.POINTER(c.POINTER(ambi_kernel)))
def ambi_module_kernel(
    module: To[ambi_module],
    name: bytes | None,
    kernel: To[_Pointer[ambi_kernel]],
    /,
) -> int: ...


@bind(c.c_char_p, c.POINTER(ambi_module), c.c_int)
def ambi_module_kernel_name(module: To[ambi_module], index: int, /) -> bytes | None: ...


@bind(c.c_int, c.POINTER(ambi_module), c.c_char_p, c.POINTER(c.c_int64))
def ambi_module_variable_bytes(
    module: To[ambi_module],
    name: bytes | None,
    bytes: To[c.c_int64],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_module), c.c_char_p, c.c_int64, c.c_int64, c.c_void_p)
def ambi_module_read(
    module: To[ambi_module],
    name: bytes | None,
    offset: int,
    bytes: int,
    values: Address,
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_module), c.c_char_p, c.c_int64, c.c_int64, c.c_void_p)
def ambi_module_write(
    module: To[ambi_module],
    name: bytes | None,
    offset: int,
    bytes: int,
    values: Address,
    /,
) -> int: ...


class ambi_compile_report(c.Structure):
    bytes: int
    targets: builtins.bytes
    reserved: c.Array[c.c_int64]
    _fields_ = (
        ("bytes", c.c_int64),
        ("targets", c.c_char * 512),
        ("reserved", c.c_int64 * 8),
    )


@bind(c.c_int, c.c_char_p, c.c_char_p, c.c_char_p, c.POINTER(ambi_compile_report))
def ambi_compile(
    path: bytes | None,
    options: bytes | None,
    output: bytes | None,
    report: To[ambi_compile_report],
    /,
) -> int: ...


ambi_scope = c.c_int
AMBI_SCOPE_CONTEXT: Final = 1
AMBI_SCOPE_VALUES: Final = 2
AMBI_SCOPE_MATRIX: Final = 4
AMBI_SCOPE_INDICES: Final = 8
AMBI_SCOPE_SOLVER: Final = 16
AMBI_SCOPE_ARRAY: Final = 32
AMBI_SCOPE_SOURCE: Final = 64
AMBI_SCOPE_COMPILE: Final = 128
AMBI_SCOPE_BUILDER: Final = 256
AMBI_SCOPE_PARTITION: Final = 512
AMBI_SCOPE_FILE: Final = 1024
AMBI_SCOPE_FILE_INDICES: Final = 2048


class ambi_option(c.Structure):
    key: bytes | None
    scope: int
    values: bytes | None
    fallback: bytes | None
    help: bytes | None
    _fields_ = (
        ("key", c.c_char_p),
        ("scope", c.c_int),
        ("values", c.c_char_p),
        ("fallback", c.c_char_p),
        ("help", c.c_char_p),
    )


@bind(c.POINTER(ambi_option), c.c_int)
def ambi_option_at(index: int, /) -> _Pointer[ambi_option]: ...


@bind(c.c_int, c.c_char_p, c.c_int)
def ambi_options_check(options: bytes | None, scopes: int, /) -> int: ...


@bind(c.c_int, c.POINTER(c.c_char_p))
def ambi_program_build(words: To[c.c_char_p], /) -> int: ...


@bind(c.c_int, c.c_char_p, c.POINTER(c.c_char_p), c.POINTER(c.c_char_p))
def ambi_program_execute(
    device: bytes | None,
    words: To[c.c_char_p],
    arguments: To[c.c_char_p],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context))
def ambi_recording_begin(context: To[ambi_context], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.POINTER(c.POINTER(ambi_recording)))
def ambi_recording_end(
    context: To[ambi_context],
    recording: To[_Pointer[ambi_recording]],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_recording), c.POINTER(ambi_stream))
def ambi_recording_replay(recording: To[ambi_recording], stream: To[ambi_stream], /) -> int: ...


@bind(None, c.POINTER(ambi_recording))
def ambi_recording_destroy(recording: To[ambi_recording], /) -> None: ...


ambi_reason = c.c_int
AMBI_REASON_NONE: Final = 0
AMBI_REASON_CONVERGED: Final = 1
AMBI_REASON_MAX_ITER: Final = 2
AMBI_REASON_STAGNATED: Final = 3
AMBI_REASON_INDEFINITE: Final = 4
AMBI_REASON_DIVERGED: Final = 5
AMBI_REASON_NOT_FINITE: Final = 6
AMBI_REASON_BREAKDOWN: Final = 7
AMBI_REASON_ZERO_PIVOT: Final = 8
AMBI_REASON_STOPPED: Final = 9
AMBI_REASON_LEAST_SQUARES: Final = 10
AMBI_REASON_SLOW: Final = 11
AMBI_REASON_UNAVAILABLE: Final = 12


@bind(c.c_char_p, c.c_int)
def ambi_reason_name(reason: int, /) -> bytes | None: ...


class ambi_report(c.Structure):
    method: bytes | None
    precond: bytes | None
    reason: int
    iterations: int
    residual: float
    setup_seconds: float
    solve_seconds: float
    incompatible: float
    grid_complexity: float
    operator_complexity: float
    _fields_ = (
        ("method", c.c_char_p),
        ("precond", c.c_char_p),
        ("reason", c.c_int),
        ("iterations", c.c_int64),
        ("residual", c.c_double),
        ("setup_seconds", c.c_double),
        ("solve_seconds", c.c_double),
        ("incompatible", c.c_double),
        ("grid_complexity", c.c_double),
        ("operator_complexity", c.c_double),
    )


class ambi_try(c.Structure):
    method: bytes | None
    precond: bytes | None
    why: bytes | None
    reason: int
    cause: bytes | None
    iterations: int
    residual: float
    _fields_ = (
        ("method", c.c_char_p),
        ("precond", c.c_char_p),
        ("why", c.c_char_p),
        ("reason", c.c_int),
        ("cause", c.c_char_p),
        ("iterations", c.c_int64),
        ("residual", c.c_double),
    )


class ambi_level(c.Structure):
    rows: int
    nnz: int
    format: bytes | None
    type: int
    _fields_ = (
        ("rows", c.c_int64),
        ("nnz", c.c_int64),
        ("format", c.c_char_p),
        ("type", c.c_int),
    )


@bind(c.c_int, c.POINTER(ambi_matrix), c.c_char_p, c.POINTER(c.POINTER(ambi_solver)))
def ambi_solver_create(
    a: To[ambi_matrix],
    options: bytes | None,
    solver: To[_Pointer[ambi_solver]],
    /,
) -> int: ...


@bind(
    c.c_int,
    c.POINTER(ambi_matrix),
    c.POINTER(ambi_matrix),
    c.c_char_p,
    c.POINTER(c.POINTER(ambi_solver)),
)
def ambi_solver_create_with(
    a: To[ambi_matrix],
    inverse: To[ambi_matrix],
    options: bytes | None,
    solver: To[_Pointer[ambi_solver]],
    /,
) -> int: ...


@bind(None, c.POINTER(ambi_solver))
def ambi_solver_destroy(solver: To[ambi_solver], /) -> None: ...


@bind(
    c.c_int,
    c.POINTER(ambi_matrix),
    c.c_char_p,
    c.POINTER(c.c_char_p),
    c.POINTER(c.c_char_p),
    c.POINTER(c.c_char_p),
)
def ambi_solver_predict(
    a: To[ambi_matrix],
    options: bytes | None,
    method_name: To[c.c_char_p],
    precond_name: To[c.c_char_p],
    why: To[c.c_char_p],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_solver), c.POINTER(ambi_array), c.POINTER(ambi_array))
def ambi_solve(solver: To[ambi_solver], b: To[ambi_array], x: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_solver), c.POINTER(ambi_array), c.POINTER(ambi_array))
def ambi_solver_precondition(
    solver: To[ambi_solver],
    r: To[ambi_array],
    z: To[ambi_array],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_solver))
def ambi_solver_reset(solver: To[ambi_solver], /) -> int: ...


ambi_monitor_function = c.CFUNCTYPE(c.c_int, c.c_int64, c.c_double, c.c_void_p)


@bind(c.c_int, c.POINTER(ambi_solver), ambi_monitor_function, c.c_void_p)
def ambi_solver_set_monitor(
    solver: To[ambi_solver],
    monitor: CFuncPtr,
    user: Address,
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_solver))
def ambi_solver_stop(solver: To[ambi_solver], /) -> int: ...


@bind(c.POINTER(ambi_report), c.POINTER(ambi_solver))
def ambi_solver_report(solver: To[ambi_solver], /) -> _Pointer[ambi_report]: ...


@bind(c.POINTER(ambi_try), c.POINTER(ambi_solver), c.c_int)
def ambi_solver_try(solver: To[ambi_solver], index: int, /) -> _Pointer[ambi_try]: ...


@bind(c.POINTER(ambi_level), c.POINTER(ambi_solver), c.c_int)
def ambi_solver_level(solver: To[ambi_solver], index: int, /) -> _Pointer[ambi_level]: ...


@bind(c.POINTER(c.c_double), c.POINTER(ambi_solver), c.POINTER(c.c_int64))
def ambi_solver_history(
    solver: To[ambi_solver],
    count: To[c.c_int64],
    /,
) -> _Pointer[c.c_double]: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.POINTER(ambi_array))
def ambi_matrix_set_null_space(a: To[ambi_matrix], vectors: To[ambi_array], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.c_int, c.POINTER(ambi_array))
def ambi_matrix_set_near_null_space(
    a: To[ambi_matrix],
    block_size: int,
    vectors: To[ambi_array],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_matrix), c.c_int, c.POINTER(ambi_array))
def ambi_matrix_set_coordinates(
    a: To[ambi_matrix],
    dimensions: int,
    coordinates: To[ambi_array],
    /,
) -> int: ...


@bind(c.c_int, c.POINTER(ambi_context), c.POINTER(c.POINTER(ambi_stream)))
def ambi_stream_create(context: To[ambi_context], stream: To[_Pointer[ambi_stream]], /) -> int: ...


@bind(None, c.POINTER(ambi_stream))
def ambi_stream_destroy(stream: To[ambi_stream], /) -> None: ...


@bind(c.c_int, c.POINTER(ambi_stream))
def ambi_stream_synchronize(stream: To[ambi_stream], /) -> int: ...


@bind(c.c_void_p, c.POINTER(ambi_stream))
def ambi_stream_handle(stream: To[ambi_stream], /) -> int | None: ...


@bind(c.c_int, c.POINTER(ambi_context), c.POINTER(c.POINTER(ambi_event)))
def ambi_event_create(context: To[ambi_context], event: To[_Pointer[ambi_event]], /) -> int: ...


@bind(None, c.POINTER(ambi_event))
def ambi_event_destroy(event: To[ambi_event], /) -> None: ...


@bind(c.c_int, c.POINTER(ambi_event), c.POINTER(ambi_stream))
def ambi_event_record(event: To[ambi_event], stream: To[ambi_stream], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_stream), c.POINTER(ambi_event))
def ambi_stream_wait_event(stream: To[ambi_stream], event: To[ambi_event], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_event))
def ambi_event_synchronize(event: To[ambi_event], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_event), c.POINTER(c.c_int))
def ambi_event_query(event: To[ambi_event], happened: To[c.c_int], /) -> int: ...


@bind(c.c_int, c.POINTER(ambi_event), c.POINTER(ambi_event), c.POINTER(c.c_double))
def ambi_event_seconds(
    from_: To[ambi_event],
    to: To[ambi_event],
    seconds: To[c.c_double],
    /,
) -> int: ...


@bind(None, c.c_char_p)
def ambi_range_push(name: bytes | None, /) -> None: ...


@bind(None)
def ambi_range_pop() -> None: ...


@bind(c.c_char_p)
def ambi_version() -> bytes | None: ...


AMBI_BACKEND_VERSION: Final = 1


AMBI_BACKEND_TALLY: Final = 32


ambi_reduction = c.c_int
AMBI_REDUCE_SUM: Final = 0
AMBI_REDUCE_MAX: Final = 1


class ambi_parcel(c.Structure):
    rank: int
    out: int | None
    out_bytes: int
    in_: int | None
    in_bytes: int
    _fields_ = (
        ("rank", c.c_int),
        ("out", c.c_void_p),
        ("out_bytes", c.c_int64),
        ("in_", c.c_void_p),
        ("in_bytes", c.c_int64),
    )


ambi_backend_tally = c.CFUNCTYPE(c.c_int, c.c_void_p, c.POINTER(c.c_double), c.c_int)


ambi_backend_reduce = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_int, c.POINTER(c.c_double), c.c_int)


ambi_backend_broadcast = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_int, c.c_void_p, c.c_int)


ambi_backend_all_to_all = c.CFUNCTYPE(
    c.c_int,
    c.c_void_p,
    c.POINTER(c.c_int64),
    c.POINTER(c.c_int64),
)


ambi_backend_start = c.CFUNCTYPE(c.c_int, c.c_void_p, c.POINTER(ambi_parcel), c.c_int)


ambi_backend_finish = c.CFUNCTYPE(c.c_int, c.c_void_p, c.POINTER(c.c_int))


ambi_backend_destroy = c.CFUNCTYPE(None, c.c_void_p)


class ambi_backend(c.Structure):
    version: int
    rank: int
    processes: int
    rank_in_node: int
    processes_in_node: int
    cores: int
    takes_device_memory: int
    state: int | None
    tally: CFuncPtr
    reduce: CFuncPtr
    broadcast: CFuncPtr
    all_to_all: CFuncPtr
    start: CFuncPtr
    finish: CFuncPtr
    destroy: CFuncPtr
    _fields_ = (
        ("version", c.c_int),
        ("rank", c.c_int),
        ("processes", c.c_int),
        ("rank_in_node", c.c_int),
        ("processes_in_node", c.c_int),
        ("cores", c.c_int),
        ("takes_device_memory", c.c_int),
        ("state", c.c_void_p),
        ("tally", ambi_backend_tally),
        ("reduce", ambi_backend_reduce),
        ("broadcast", ambi_backend_broadcast),
        ("all_to_all", ambi_backend_all_to_all),
        ("start", ambi_backend_start),
        ("finish", ambi_backend_finish),
        ("destroy", ambi_backend_destroy),
    )


@bind(c.c_int, c.POINTER(ambi_backend), c.c_char_p, c.POINTER(c.POINTER(ambi_context)))
def ambi_context_create_with(
    backend: To[ambi_backend],
    name: bytes | None,
    context: To[_Pointer[ambi_context]],
    /,
) -> int: ...


@bind(c.c_int, c.c_int, c.c_char_p)
def ambi_backend_fail(status: int, message: bytes | None, /) -> int: ...


@bind_mpi(c.c_int, c.c_int, c.c_char_p, c.POINTER(c.POINTER(ambi_context)))
def ambi_mpi_context_create_fortran(
    communicator: int,
    name: bytes | None,
    context: To[_Pointer[ambi_context]],
    /,
) -> int: ...
