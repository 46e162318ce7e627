// `make bindings` writes this file from the C headers. Do not edit it.

/// ambi's C API, which its headers document. What mpi.h declares is in libambi_mpi.
module ambi.c;

import core.stdc.config : c_long, c_ulong;

// As in C, an enum's members need no prefix.
private mixin template Unscoped(E)
{
    static foreach (member; __traits(allMembers, E))
        mixin("enum ", member, " = E.", member, ";");
}

extern (C) nothrow:

// version.h

enum AMBI_VERSION = "0.1.0";
const(char)* ambi_version() @nogc;

// status.h

enum ambi_status
{
    AMBI_OK = 0,
    AMBI_NOT_CONVERGED = 1,
    AMBI_ERROR_ARGUMENT = 2,
    AMBI_ERROR_FILE = 3,
    AMBI_ERROR_LIMIT = 4,
    AMBI_ERROR_LENT = 5,
    AMBI_ERROR_MEMORY = 6,
    AMBI_ERROR_DEVICE = 7,
    AMBI_ERROR_SYSTEM = 8,
    AMBI_ERROR_COMPILE = 9,
    AMBI_ERROR_CHECK = 10,
}
mixin Unscoped!ambi_status;

const(char)* ambi_last_error() @nogc;
const(char)* ambi_status_name(ambi_status status) @nogc;

// device.h

struct ambi_device_info
{
    char[256] name = 0;
    long memory_bytes;
    long peak_bandwidth_mb_per_s;
    int compute_major;
    int compute_minor;
    int unified_addressing;
    int warp_size;
    int multiprocessors;
    int threads_per_multiprocessor;
    int registers_per_block;
    int memory_clock_khz;
    int memory_bus_bits;
    char[20] instruction_set = 0;
    long[16] reserved;
}

const(char)* ambi_device_kind(int index) @nogc;
ambi_status ambi_device_count(const(char)* kind, int* count) @nogc;
ambi_status ambi_device_describe(const(char)* kind, int index, ambi_device_info* info) @nogc;
ambi_status ambi_device_get(const(char)* kind, int* index) @nogc;
ambi_status ambi_device_set(const(char)* kind, int index) @nogc;

// types.h

struct ambi_context;
struct ambi_array;
struct ambi_matrix;
struct ambi_builder;
struct ambi_descriptor;
struct ambi_solver;
struct ambi_module;
struct ambi_kernel;
struct ambi_stream;
struct ambi_event;
struct ambi_recording;

enum ambi_type
{
    AMBI_F32 = 0,
    AMBI_F64 = 1,
    AMBI_C64 = 2,
    AMBI_C128 = 3,
    AMBI_I8 = 4,
    AMBI_I16 = 5,
    AMBI_I32 = 6,
    AMBI_I64 = 7,
    AMBI_U8 = 8,
    AMBI_U16 = 9,
    AMBI_U32 = 10,
    AMBI_U64 = 11,
    AMBI_RECORD = 12,
}
mixin Unscoped!ambi_type;

enum ambi_operation
{
    AMBI_NO_TRANSPOSE = 0,
    AMBI_TRANSPOSE = 1,
    AMBI_CONJUGATE_TRANSPOSE = 2,
}
mixin Unscoped!ambi_operation;

const(char)* ambi_type_name(ambi_type type) @nogc;
long ambi_type_size(ambi_type type) @nogc;

// context.h

ambi_status ambi_context_create(const(char)* name, ambi_context** context) @nogc;
void ambi_context_destroy(ambi_context* context) @nogc;
ambi_status ambi_context_synchronize(ambi_context* context) @nogc;
const(char)* ambi_context_kind(const(ambi_context)* context) @nogc;
int ambi_context_index(const(ambi_context)* context) @nogc;
const(ambi_device_info)* ambi_context_info(const(ambi_context)* context) @nogc;
void* ambi_context_stream(const(ambi_context)* context) @nogc;
ambi_status ambi_context_set_stream(ambi_context* context, void* stream) @nogc;

enum ambi_counter
{
    AMBI_COUNT_UPLOADS = 0,
    AMBI_COUNT_UPLOAD_BYTES = 1,
    AMBI_COUNT_DOWNLOADS = 2,
    AMBI_COUNT_DOWNLOAD_BYTES = 3,
    AMBI_COUNT_LAUNCHES = 4,
    AMBI_COUNT_WAITS = 5,
    AMBI_COUNT_COMPILES = 6,
    AMBI_COUNT_ALLOCATIONS = 7,
}
mixin Unscoped!ambi_counter;

long ambi_context_count(const(ambi_context)* context, ambi_counter counter) @nogc;

enum ambi_stage
{
    AMBI_STAGE_READ = 0,
    AMBI_STAGE_SOLVE = 1,
}
mixin Unscoped!ambi_stage;

struct ambi_progress
{
    ambi_stage stage;
    long done;
    long total;
    double residual = 0;
}

alias ambi_progress_function = void function(const(ambi_progress)* progress, void* user);
ambi_status ambi_context_set_progress(ambi_context* context, ambi_progress_function function_,
    void* user) @nogc;

// array.h

enum ambi_side
{
    AMBI_HOST = 0,
    AMBI_DEVICE = 1,
}
mixin Unscoped!ambi_side;

enum ambi_access
{
    AMBI_READ = 1,
    AMBI_WRITE = 2,
    AMBI_READ_WRITE = 3,
}
mixin Unscoped!ambi_access;

ambi_status ambi_array_create(ambi_context* context, ambi_type type, long length,
    ambi_array** array) @nogc;
ambi_status ambi_array_create_records(ambi_context* context, long record_bytes, long length,
    ambi_array** array) @nogc;
ambi_status ambi_array_create_with(ambi_context* context, ambi_type type, long length,
    const(char)* options, ambi_array** array) @nogc;
ambi_status ambi_array_from_host(ambi_context* context, ambi_type type, long length,
    const(void)* values, const(char)* options, ambi_array** array) @nogc;
ambi_status ambi_array_wrap(ambi_context* context, ambi_type type, long length, ambi_side side,
    void* pointer, const(char)* options, ambi_array** array) @nogc;
ambi_status ambi_array_view(ambi_array* parent, long first, long count, ambi_array** view) @nogc;
void ambi_array_destroy(ambi_array* array) @nogc;
ambi_context* ambi_array_context(const(ambi_array)* array) @nogc;
ambi_type ambi_array_type(const(ambi_array)* array) @nogc;
long ambi_array_length(const(ambi_array)* array) @nogc;
long ambi_array_element_bytes(const(ambi_array)* array) @nogc;
ambi_status ambi_array_set_name(ambi_array* array, const(char)* name) @nogc;
ambi_status ambi_array_read(ambi_array* array, long first, long count, void* values) @nogc;
ambi_status ambi_array_write(ambi_array* array, long first, long count, const(void)* values) @nogc;
ambi_status ambi_array_fill(ambi_array* array, long first, long count, const(void)* value) @nogc;
ambi_status ambi_array_copy(ambi_array* from, ambi_array* to) @nogc;
ambi_status ambi_array_sync(ambi_array* array, ambi_side side) @nogc;
ambi_status ambi_array_lend(ambi_array* array, ambi_side side, ambi_access access,
    void** pointer) @nogc;
ambi_status ambi_array_export(ambi_array* array, ambi_side side, void** pointer) @nogc;
ambi_status ambi_array_give_back(ambi_array* array, const(void)* pointer) @nogc;
long ambi_array_count(const(ambi_array)* array, ambi_counter counter) @nogc;
enum AMBI_MAX_RANK = 8;

enum ambi_order
{
    AMBI_ROW_MAJOR = 0,
    AMBI_COLUMN_MAJOR = 1,
}
mixin Unscoped!ambi_order;

struct ambi_shape
{
    int rank;
    ambi_order order;
    long[8] extents;
    long[8] lower_bounds;
}

ambi_status ambi_array_set_shape(ambi_array* array, const(ambi_shape)* shape) @nogc;
const(ambi_shape)* ambi_array_shape(const(ambi_array)* array) @nogc;

// matrix.h

ambi_status ambi_matrix_from_csr(ambi_context* context, long rows, long cols, ambi_type index_type,
    const(void)* offsets, const(void)* columns, ambi_type value_type, const(void)* values,
    const(char)* options, ambi_matrix** matrix) @nogc;
alias ambi_product_function = ambi_status function(ambi_array* x, ambi_array* y, void* user);
ambi_status ambi_matrix_from_function(ambi_context* context, ambi_type type, long rows, long cols,
    ambi_product_function product, ambi_product_function adjoint, void* user,
    ambi_matrix** matrix) @nogc;
ambi_status ambi_matrix_to_csr(const(ambi_matrix)* matrix, long* offsets, long* columns,
    void* values) @nogc;
void ambi_matrix_destroy(ambi_matrix* matrix) @nogc;
ambi_context* ambi_matrix_context(const(ambi_matrix)* matrix) @nogc;
ambi_type ambi_matrix_type(const(ambi_matrix)* matrix) @nogc;
long ambi_matrix_rows(const(ambi_matrix)* matrix) @nogc;
long ambi_matrix_cols(const(ambi_matrix)* matrix) @nogc;
long ambi_matrix_nnz(const(ambi_matrix)* matrix) @nogc;
const(char)* ambi_matrix_format(const(ambi_matrix)* matrix) @nogc;
const(char)* ambi_matrix_format_reason(const(ambi_matrix)* matrix) @nogc;
int ambi_matrix_block_size(const(ambi_matrix)* matrix) @nogc;
int ambi_matrix_has_dictionary(const(ambi_matrix)* matrix) @nogc;
long ambi_matrix_bytes(const(ambi_matrix)* matrix) @nogc;
long ambi_matrix_product_bytes(const(ambi_matrix)* matrix) @nogc;
ambi_status ambi_matrix_diagonal(const(ambi_matrix)* a, ambi_array* diagonal) @nogc;
ambi_status ambi_spmv(double alpha, const(ambi_matrix)* a, ambi_array* x, double beta,
    ambi_array* y) @nogc;
ambi_status ambi_spmv_general(const(void)* alpha, const(ambi_matrix)* a, ambi_array* x,
    const(void)* beta, ambi_array* y) @nogc;
ambi_status ambi_spmv_op(ambi_operation operation, double alpha, const(ambi_matrix)* a,
    ambi_array* x, double beta, ambi_array* y) @nogc;
ambi_status ambi_spmv_op_general(ambi_operation operation, const(void)* alpha,
    const(ambi_matrix)* a, ambi_array* x, const(void)* beta, ambi_array* y) @nogc;
ambi_status ambi_spmm(ambi_operation operation, double alpha, const(ambi_matrix)* a, ambi_array* x,
    double beta, ambi_array* y) @nogc;
ambi_status ambi_spmm_general(ambi_operation operation, const(void)* alpha, const(ambi_matrix)* a,
    ambi_array* x, const(void)* beta, ambi_array* y) @nogc;

// algebra.h

ambi_status ambi_matrix_convert(const(ambi_matrix)* a, const(char)* options,
    ambi_matrix** copy) @nogc;
ambi_status ambi_matrix_transpose(ambi_operation operation, const(ambi_matrix)* a,
    const(char)* options, ambi_matrix** t) @nogc;
ambi_status ambi_matrix_sum(double alpha, const(ambi_matrix)* a, double beta, const(ambi_matrix)* b,
    const(char)* options, ambi_matrix** c) @nogc;
ambi_status ambi_matrix_sum_general(const(void)* alpha, const(ambi_matrix)* a, const(void)* beta,
    const(ambi_matrix)* b, const(char)* options, ambi_matrix** c) @nogc;
ambi_status ambi_matrix_product(const(ambi_matrix)* a, const(ambi_matrix)* b, const(char)* options,
    ambi_matrix** c) @nogc;
ambi_status ambi_matrix_product_values(const(ambi_matrix)* a, const(ambi_matrix)* b,
    ambi_matrix* c) @nogc;
ambi_status ambi_matrix_scale(double alpha, ambi_matrix* a) @nogc;
ambi_status ambi_matrix_scale_general(const(void)* alpha, ambi_matrix* a) @nogc;
ambi_status ambi_matrix_scale_rows_cols(ambi_array* left, ambi_matrix* a, ambi_array* right) @nogc;
ambi_status ambi_matrix_add_diagonal(double alpha, ambi_array* d, ambi_matrix* a) @nogc;
ambi_status ambi_matrix_add_diagonal_general(const(void)* alpha, ambi_array* d,
    ambi_matrix* a) @nogc;

enum ambi_matrix_norm_kind
{
    AMBI_MATRIX_NORM_MAX = 0,
    AMBI_MATRIX_NORM_1 = 1,
    AMBI_MATRIX_NORM_INFINITY = 3,
    AMBI_MATRIX_NORM_FROBENIUS = 4,
}
mixin Unscoped!ambi_matrix_norm_kind;

ambi_status ambi_matrix_norm(const(ambi_matrix)* a, ambi_matrix_norm_kind norm,
    double* result) @nogc;

enum ambi_dirichlet_kind
{
    AMBI_DIRICHLET_ROWS_AND_COLUMNS = 0,
    AMBI_DIRICHLET_ROWS = 1,
}
mixin Unscoped!ambi_dirichlet_kind;

ambi_status ambi_matrix_dirichlet(ambi_dirichlet_kind kind, ambi_array* indices, ambi_array* g,
    double diagonal, const(char)* options, ambi_matrix* a, ambi_array* b) @nogc;

// assembly.h

ambi_status ambi_matrix_from_csc(ambi_context* context, long rows, long cols, ambi_type index_type,
    const(void)* offsets, const(void)* row_indices, ambi_type value_type, const(void)* values,
    const(char)* options, ambi_matrix** matrix) @nogc;
ambi_status ambi_matrix_from_triplets(ambi_context* context, long rows, long cols, long count,
    ambi_type index_type, const(void)* row_indices, const(void)* column_indices,
    ambi_type value_type, const(void)* values, const(char)* options, ambi_matrix** matrix) @nogc;
long ambi_matrix_value_count(const(ambi_matrix)* matrix) @nogc;
ambi_status ambi_matrix_set_values(ambi_matrix* matrix, ambi_array* values) @nogc;
ambi_status ambi_matrix_export_csr(const(ambi_matrix)* matrix, ambi_type index_type, void* offsets,
    void* columns, void* values, const(char)* options) @nogc;
ambi_status ambi_builder_create(ambi_context* context, long rows, long cols, ambi_type value_type,
    const(char)* options, ambi_builder** builder) @nogc;
void ambi_builder_destroy(ambi_builder* builder) @nogc;
ambi_status ambi_builder_add(ambi_builder* builder, long row, long column, double value) @nogc;
ambi_status ambi_builder_add_general(ambi_builder* builder, long row, long column,
    const(void)* value) @nogc;
ambi_status ambi_builder_add_elements(ambi_builder* builder, long count, long m, long n,
    ambi_type index_type, const(void)* row_indices, const(void)* column_indices,
    const(void)* values) @nogc;
ambi_status ambi_builder_assemble(const(ambi_builder)* builder, ambi_matrix** matrix) @nogc;
ambi_status ambi_builder_clear(ambi_builder* builder) @nogc;
ambi_status ambi_builder_reassemble(const(ambi_builder)* builder, ambi_matrix* matrix) @nogc;

// vector.h

ambi_status ambi_vector_copy(ambi_array* x, ambi_array* y) @nogc;
ambi_status ambi_vector_fill(double value, ambi_array* x) @nogc;
ambi_status ambi_vector_fill_general(const(void)* value, ambi_array* x) @nogc;
ambi_status ambi_vector_scale(double alpha, ambi_array* x) @nogc;
ambi_status ambi_vector_scale_general(const(void)* alpha, ambi_array* x) @nogc;
ambi_status ambi_vector_axpby(double alpha, ambi_array* x, double beta, ambi_array* y) @nogc;
ambi_status ambi_vector_axpby_general(const(void)* alpha, ambi_array* x, const(void)* beta,
    ambi_array* y) @nogc;
ambi_status ambi_vector_multiply(ambi_array* x, ambi_array* y, ambi_array* z) @nogc;
ambi_status ambi_vector_dot(ambi_array* x, ambi_array* y, double* result) @nogc;
ambi_status ambi_vector_dot_general(ambi_array* x, ambi_array* y, void* result) @nogc;

enum ambi_norm
{
    AMBI_NORM_MAX = 0,
    AMBI_NORM_1 = 1,
    AMBI_NORM_2 = 2,
}
mixin Unscoped!ambi_norm;

ambi_status ambi_vector_norm(ambi_array* x, ambi_norm norm, double* result) @nogc;

// descriptor.h

int ambi_context_rank(const(ambi_context)* context) @nogc;
int ambi_context_processes(const(ambi_context)* context) @nogc;
ambi_status ambi_context_agree(ambi_context* context, ambi_status status) @nogc;
ambi_status ambi_descriptor_from_blocks(ambi_context* context, long total, const(char)* options,
    ambi_descriptor** descriptor) @nogc;
ambi_status ambi_descriptor_from_count(ambi_context* context, long owned, const(char)* options,
    ambi_descriptor** descriptor) @nogc;
ambi_status ambi_descriptor_from_owners(ambi_context* context, long total, const(int)* owners,
    const(char)* options, ambi_descriptor** descriptor) @nogc;
ambi_status ambi_descriptor_from_indices(ambi_context* context, long owned, const(long)* indices,
    const(char)* options, ambi_descriptor** descriptor) @nogc;
ambi_status ambi_descriptor_from_graph(const(ambi_matrix)* a, ambi_descriptor** descriptor) @nogc;
ambi_status ambi_descriptor_with_ghosts(const(ambi_descriptor)* owners, long count,
    const(long)* indices, ambi_descriptor** descriptor) @nogc;
void ambi_descriptor_destroy(ambi_descriptor* descriptor) @nogc;
long ambi_descriptor_total(const(ambi_descriptor)* descriptor) @nogc;
long ambi_descriptor_owned(const(ambi_descriptor)* descriptor) @nogc;
long ambi_descriptor_ghosts(const(ambi_descriptor)* descriptor) @nogc;
long ambi_descriptor_to_global(const(ambi_descriptor)* descriptor, long local) @nogc;
long ambi_descriptor_to_local(const(ambi_descriptor)* descriptor, long global) @nogc;
ambi_status ambi_descriptor_exchange(const(ambi_descriptor)* descriptor, ambi_array* array) @nogc;
ambi_status ambi_descriptor_accumulate(const(ambi_descriptor)* descriptor, ambi_array* array) @nogc;
ambi_status ambi_descriptor_scatter(const(ambi_descriptor)* descriptor, int root, ambi_array* whole,
    ambi_array* part) @nogc;
ambi_status ambi_descriptor_gather(const(ambi_descriptor)* descriptor, int root, ambi_array* part,
    ambi_array* whole) @nogc;
ambi_status ambi_descriptor_dot(const(ambi_descriptor)* descriptor, ambi_array* x, ambi_array* y,
    double* result) @nogc;
ambi_status ambi_descriptor_dot_general(const(ambi_descriptor)* descriptor, ambi_array* x,
    ambi_array* y, void* result) @nogc;
ambi_status ambi_descriptor_norm(const(ambi_descriptor)* descriptor, ambi_array* x, ambi_norm norm,
    double* result) @nogc;
ambi_status ambi_descriptor_read(const(ambi_descriptor)* descriptor, const(char)* path,
    const(char)* options, ambi_array** part) @nogc;
ambi_status ambi_descriptor_write(const(ambi_descriptor)* descriptor, ambi_array* part,
    const(char)* path) @nogc;
ambi_status ambi_builder_create_distributed(const(ambi_descriptor)* rows,
    const(ambi_descriptor)* cols, ambi_type value_type, const(char)* options,
    ambi_builder** builder) @nogc;
ambi_status ambi_matrix_from_function_distributed(const(ambi_descriptor)* rows,
    const(ambi_descriptor)* cols, ambi_type type, ambi_product_function product,
    ambi_product_function adjoint, void* user, ambi_matrix** matrix) @nogc;
const(ambi_descriptor)* ambi_matrix_row_descriptor(const(ambi_matrix)* matrix) @nogc;
const(ambi_descriptor)* ambi_matrix_col_descriptor(const(ambi_matrix)* matrix) @nogc;
long ambi_matrix_total_nnz(const(ambi_matrix)* matrix) @nogc;
ambi_status ambi_matrix_redistribute(const(ambi_matrix)* a, const(ambi_descriptor)* rows,
    const(ambi_descriptor)* cols, const(char)* options, ambi_matrix** copy) @nogc;
ambi_status ambi_matrix_gather(const(ambi_matrix)* a, int root, const(char)* options,
    ambi_matrix** whole) @nogc;

// io.h

ambi_status ambi_matrix_read(ambi_context* context, const(char)* path, const(char)* options,
    ambi_matrix** matrix) @nogc;
ambi_status ambi_vector_read(ambi_context* context, const(char)* path, const(char)* options,
    ambi_array** vector) @nogc;
int ambi_file_has_rhs(const(char)* path) @nogc;
ambi_status ambi_matrix_write(const(ambi_matrix)* matrix, const(char)* path) @nogc;
ambi_status ambi_vector_write(ambi_array* vector, const(char)* path) @nogc;
ambi_status ambi_file_write(const(void)* data, long bytes, const(char)* path) @nogc;
ambi_status ambi_matrix_generate(ambi_context* context, const(char)* problem, const(char)* options,
    ambi_matrix** matrix) @nogc;

struct ambi_generator
{
    const(char)* name;
    const(char)* help;
}

const(ambi_generator)* ambi_generator_at(int index) @nogc;

// kernel.h

enum ambi_parameter_kind
{
    AMBI_PARAMETER_VALUE = 0,
    AMBI_PARAMETER_POINTER = 1,
    AMBI_PARAMETER_CONST_POINTER = 2,
    AMBI_PARAMETER_UNTYPED = 3,
}
mixin Unscoped!ambi_parameter_kind;

struct ambi_parameter
{
    const(char)* name;
    ambi_parameter_kind kind;
    ambi_type type;
    long bytes;
}

const(char)* ambi_kernel_name(const(ambi_kernel)* kernel) @nogc;
const(ambi_parameter)* ambi_kernel_parameter(const(ambi_kernel)* kernel, int index) @nogc;
int ambi_kernel_parameter_rank(const(ambi_kernel)* kernel, int index) @nogc;
ambi_status ambi_kernel_allow_shared(ambi_kernel* kernel, long bytes) @nogc;

struct ambi_dim3
{
    long x;
    long y;
    long z;
}

struct ambi_geometry
{
    ambi_dim3 grid;
    ambi_dim3 block;
    long shared_bytes;
    ambi_stream* stream;
}

ambi_dim3 ambi_dim(long x, long y, long z) @nogc;
ambi_geometry ambi_grid(long blocks, long threads) @nogc;
ambi_geometry ambi_grid_3d(ambi_dim3 blocks, ambi_dim3 threads) @nogc;
ambi_geometry ambi_cover(long count, long threads) @nogc;
ambi_geometry ambi_cover_3d(ambi_dim3 count, ambi_dim3 threads) @nogc;

// launch.h

enum ambi_argument_kind
{
    AMBI_ARGUMENT_INTEGER = 0,
    AMBI_ARGUMENT_UNSIGNED = 1,
    AMBI_ARGUMENT_REAL = 2,
    AMBI_ARGUMENT_ARRAY = 3,
    AMBI_ARGUMENT_POINTER = 4,
    AMBI_ARGUMENT_STRUCT = 5,
}
mixin Unscoped!ambi_argument_kind;

union ambi_argument_value
{
    long integer;
    ulong natural;
    double real_;
    ambi_array* array;
    const(void)* pointer;
}

struct ambi_argument
{
    ambi_argument_kind kind;
    uint bytes;
    ambi_argument_value value;
}

ambi_argument ambi_argument_integer(long value) @nogc;
ambi_argument ambi_argument_unsigned(ulong value) @nogc;
ambi_argument ambi_argument_real(double value) @nogc;
ambi_argument ambi_argument_array(ambi_array* array) @nogc;
ambi_argument ambi_argument_pointer(const(void)* pointer) @nogc;
ambi_argument ambi_argument_struct(const(void)* value, long bytes) @nogc;
ambi_status ambi_launch(ambi_kernel* kernel, ambi_geometry geometry, int count,
    const(ambi_argument)* arguments) @nogc;

// memory.h

enum ambi_memory_kind
{
    AMBI_MEMORY_DEVICE = 0,
    AMBI_MEMORY_PINNED = 1,
    AMBI_MEMORY_UNIFIED = 2,
}
mixin Unscoped!ambi_memory_kind;

ambi_status ambi_memory_allocate(ambi_context* context, ambi_memory_kind kind, long bytes,
    void** pointer) @nogc;
ambi_status ambi_memory_free(ambi_context* context, void* pointer) @nogc;

enum ambi_direction
{
    AMBI_HOST_TO_DEVICE = 0,
    AMBI_DEVICE_TO_HOST = 1,
    AMBI_DEVICE_TO_DEVICE = 2,
}
mixin Unscoped!ambi_direction;

ambi_status ambi_memory_copy(ambi_context* context, ambi_direction direction, void* to,
    const(void)* from, long bytes) @nogc;
ambi_status ambi_memory_set(ambi_context* context, void* to, int byte_, long bytes) @nogc;
ambi_status ambi_memory_queue_copy(ambi_context* context, ambi_direction direction, void* to,
    const(void)* from, long bytes, ambi_stream* stream) @nogc;
ambi_status ambi_memory_queue_set(ambi_context* context, void* to, int byte_, long bytes,
    ambi_stream* stream) @nogc;
ambi_status ambi_memory_trim(ambi_context* context) @nogc;
alias ambi_allocator_allocate = void* function(ambi_memory_kind kind, long bytes, void* user);
alias ambi_allocator_release = void function(ambi_memory_kind kind, void* pointer, long bytes,
    void* user);

struct ambi_allocator
{
    ambi_allocator_allocate allocate;
    ambi_allocator_release release;
    void* user;
}

ambi_status ambi_memory_set_allocator(ambi_context* context,
    const(ambi_allocator)* allocator) @nogc;

// module.h

struct ambi_image
{
    const(void)* data;
    long bytes;
}

ambi_status ambi_module_load(ambi_context* context, const(char)* path, const(char)* options,
    ambi_module** module_) @nogc;
ambi_status ambi_module_from_source(ambi_context* context, const(char)* name, const(char)* text,
    const(char)* options, ambi_module** module_) @nogc;
ambi_status ambi_module_from_image(ambi_context* context, const(ambi_image)* image,
    ambi_module** module_) @nogc;
void ambi_module_destroy(ambi_module* module_) @nogc;
ambi_status ambi_module_kernel(ambi_module* module_, const(char)* name, ambi_kernel** kernel) @nogc;
const(char)* ambi_module_kernel_name(const(ambi_module)* module_, int index) @nogc;
ambi_status ambi_module_variable_bytes(ambi_module* module_, const(char)* name, long* bytes) @nogc;
ambi_status ambi_module_read(ambi_module* module_, const(char)* name, long offset, long bytes,
    void* values) @nogc;
ambi_status ambi_module_write(ambi_module* module_, const(char)* name, long offset, long bytes,
    const(void)* values) @nogc;

struct ambi_compile_report
{
    long bytes;
    char[512] targets = 0;
    long[8] reserved;
}

ambi_status ambi_compile(const(char)* path, const(char)* options, const(char)* output,
    ambi_compile_report* report) @nogc;

// options.h

enum ambi_scope
{
    AMBI_SCOPE_CONTEXT = 1,
    AMBI_SCOPE_VALUES = 2,
    AMBI_SCOPE_MATRIX = 4,
    AMBI_SCOPE_INDICES = 8,
    AMBI_SCOPE_SOLVER = 16,
    AMBI_SCOPE_ARRAY = 32,
    AMBI_SCOPE_SOURCE = 64,
    AMBI_SCOPE_COMPILE = 128,
    AMBI_SCOPE_BUILDER = 256,
    AMBI_SCOPE_PARTITION = 512,
    AMBI_SCOPE_FILE = 1024,
    AMBI_SCOPE_FILE_INDICES = 2048,
}
mixin Unscoped!ambi_scope;

struct ambi_option
{
    const(char)* key;
    ambi_scope scope_ = cast(ambi_scope) 0;
    const(char)* values;
    const(char)* fallback;
    const(char)* help;
}

const(ambi_option)* ambi_option_at(int index) @nogc;
ambi_status ambi_options_check(const(char)* options, int scopes) @nogc;

// program.h

ambi_status ambi_program_build(const(const(char)*)* words) @nogc;
ambi_status ambi_program_execute(const(char)* device, const(const(char)*)* words,
    const(const(char)*)* arguments) @nogc;

// recording.h

ambi_status ambi_recording_begin(ambi_context* context) @nogc;
ambi_status ambi_recording_end(ambi_context* context, ambi_recording** recording) @nogc;
ambi_status ambi_recording_replay(ambi_recording* recording, ambi_stream* stream) @nogc;
void ambi_recording_destroy(ambi_recording* recording) @nogc;

// solver.h

enum ambi_reason
{
    AMBI_REASON_NONE = 0,
    AMBI_REASON_CONVERGED = 1,
    AMBI_REASON_MAX_ITER = 2,
    AMBI_REASON_STAGNATED = 3,
    AMBI_REASON_INDEFINITE = 4,
    AMBI_REASON_DIVERGED = 5,
    AMBI_REASON_NOT_FINITE = 6,
    AMBI_REASON_BREAKDOWN = 7,
    AMBI_REASON_ZERO_PIVOT = 8,
    AMBI_REASON_STOPPED = 9,
    AMBI_REASON_LEAST_SQUARES = 10,
    AMBI_REASON_SLOW = 11,
    AMBI_REASON_UNAVAILABLE = 12,
}
mixin Unscoped!ambi_reason;

const(char)* ambi_reason_name(ambi_reason reason) @nogc;

struct ambi_report
{
    const(char)* method;
    const(char)* precond;
    ambi_reason reason;
    long iterations;
    double residual = 0;
    double setup_seconds = 0;
    double solve_seconds = 0;
    double incompatible = 0;
    double grid_complexity = 0;
    double operator_complexity = 0;
}

struct ambi_try
{
    const(char)* method;
    const(char)* precond;
    const(char)* why;
    ambi_reason reason;
    const(char)* cause;
    long iterations;
    double residual = 0;
}

struct ambi_level
{
    long rows;
    long nnz;
    const(char)* format;
    ambi_type type;
}

ambi_status ambi_solver_create(ambi_matrix* a, const(char)* options, ambi_solver** solver) @nogc;
ambi_status ambi_solver_create_with(ambi_matrix* a, ambi_matrix* inverse, const(char)* options,
    ambi_solver** solver) @nogc;
void ambi_solver_destroy(ambi_solver* solver) @nogc;
ambi_status ambi_solver_predict(const(ambi_matrix)* a, const(char)* options,
    const(char)** method_name, const(char)** precond_name, const(char)** why) @nogc;
ambi_status ambi_solve(ambi_solver* solver, ambi_array* b, ambi_array* x) @nogc;
ambi_status ambi_solver_precondition(ambi_solver* solver, ambi_array* r, ambi_array* z) @nogc;
ambi_status ambi_solver_reset(ambi_solver* solver) @nogc;
alias ambi_monitor_function = int function(long iterations, double residual, void* user);
ambi_status ambi_solver_set_monitor(ambi_solver* solver, ambi_monitor_function monitor,
    void* user) @nogc;
ambi_status ambi_solver_stop(ambi_solver* solver) @nogc;
const(ambi_report)* ambi_solver_report(const(ambi_solver)* solver) @nogc;
const(ambi_try)* ambi_solver_try(const(ambi_solver)* solver, int index) @nogc;
const(ambi_level)* ambi_solver_level(const(ambi_solver)* solver, int index) @nogc;
const(double)* ambi_solver_history(const(ambi_solver)* solver, long* count) @nogc;
ambi_status ambi_matrix_set_null_space(ambi_matrix* a, ambi_array* vectors) @nogc;
ambi_status ambi_matrix_set_near_null_space(ambi_matrix* a, int block_size,
    ambi_array* vectors) @nogc;
ambi_status ambi_matrix_set_coordinates(ambi_matrix* a, int dimensions,
    ambi_array* coordinates) @nogc;

// stream.h

ambi_status ambi_stream_create(ambi_context* context, ambi_stream** stream) @nogc;
void ambi_stream_destroy(ambi_stream* stream) @nogc;
ambi_status ambi_stream_synchronize(ambi_stream* stream) @nogc;
void* ambi_stream_handle(const(ambi_stream)* stream) @nogc;
ambi_status ambi_event_create(ambi_context* context, ambi_event** event) @nogc;
void ambi_event_destroy(ambi_event* event) @nogc;
ambi_status ambi_event_record(ambi_event* event, ambi_stream* stream) @nogc;
ambi_status ambi_stream_wait_event(ambi_stream* stream, ambi_event* event) @nogc;
ambi_status ambi_event_synchronize(ambi_event* event) @nogc;
ambi_status ambi_event_query(ambi_event* event, int* happened) @nogc;
ambi_status ambi_event_seconds(ambi_event* from, ambi_event* to, double* seconds) @nogc;

// trace.h

void ambi_range_push(const(char)* name) @nogc;
void ambi_range_pop() @nogc;

// backend.h

enum AMBI_BACKEND_VERSION = 1;
enum AMBI_BACKEND_TALLY = 32;

enum ambi_reduction
{
    AMBI_REDUCE_SUM = 0,
    AMBI_REDUCE_MAX = 1,
}
mixin Unscoped!ambi_reduction;

struct ambi_parcel
{
    int rank;
    const(void)* out_;
    long out_bytes;
    void* in_;
    long in_bytes;
}

alias ambi_backend_tally = ambi_status function(void* state, double* values, int refuses);
alias ambi_backend_reduce = ambi_status function(void* state, ambi_reduction how, double* values,
    int count);
alias ambi_backend_broadcast = ambi_status function(void* state, int root, void* data, int bytes);
alias ambi_backend_all_to_all = ambi_status function(void* state, const(long)* to_each,
    long* from_each);
alias ambi_backend_start = ambi_status function(void* state, const(ambi_parcel)* parcels,
    int count);
alias ambi_backend_finish = ambi_status function(void* state, int* was_refused);
alias ambi_backend_destroy = void function(void* state);

struct ambi_backend
{
    int version_;
    int rank;
    int processes;
    int rank_in_node;
    int processes_in_node;
    int cores;
    int takes_device_memory;
    void* state;
    ambi_backend_tally tally;
    ambi_backend_reduce reduce;
    ambi_backend_broadcast broadcast;
    ambi_backend_all_to_all all_to_all;
    ambi_backend_start start;
    ambi_backend_finish finish;
    ambi_backend_destroy destroy;
}

ambi_status ambi_context_create_with(const(ambi_backend)* backend, const(char)* name,
    ambi_context** context) @nogc;
ambi_status ambi_backend_fail(ambi_status status, const(char)* message) @nogc;

// mpi.h

ambi_status ambi_mpi_context_create_fortran(int communicator, const(char)* name,
    ambi_context** context) @nogc;
