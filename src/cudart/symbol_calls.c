/* The API of __device__, __constant__ and __managed__ variables. */
#include "cudart/allocation.h"
#include "cudart/misuse.h"
#include "cudart/transfer.h"

static cudaError_t find_symbol(const void *symbol, const allocation **found)
{
    *found = allocation_find(symbol);
    if (*found != NULL && (*found)->origin == ORIGIN_VARIABLE && (*found)->start == symbol)
        return cudaSuccess;
    return call_explain(cudaErrorInvalidSymbol,
                        "a symbol is the variable itself, not its name or a pointer to it");
}

static cudaError_t get_address(void **address, const void *symbol)
{
    const allocation *found = NULL;
    PASS(find_symbol(symbol, &found));
    return ANSWER(address, found->start);
}

cudaError_t cudaGetSymbolAddress(void **address, const void *symbol)
{
    return SERVE(get_address(address, symbol));
}

static cudaError_t get_size(size_t *bytes, const void *symbol)
{
    const allocation *found = NULL;
    PASS(find_symbol(symbol, &found));
    return ANSWER(bytes, found->bytes);
}

cudaError_t cudaGetSymbolSize(size_t *bytes, const void *symbol)
{
    return SERVE(get_size(bytes, symbol));
}

/* `usual` is the kind whose other end is the host. */
static cudaError_t check_copy(const void *symbol, size_t bytes, size_t offset, cudaMemcpyKind kind,
                              cudaMemcpyKind usual)
{
    if (bytes == 0)
        return cudaSuccess;
    const allocation *found = NULL;
    PASS(find_symbol(symbol, &found));
    if (offset > found->bytes || bytes > found->bytes - offset) {
        REPORT(SEVERITY_FAULT, symbol,
               "a copy of %zu bytes at offset %zu is too long: its variable has %zu", bytes, offset,
               found->bytes);
        return call_reported(cudaErrorInvalidValue);
    }
    if (kind == usual || kind == cudaMemcpyDeviceToDevice || kind == cudaMemcpyDefault)
        return cudaSuccess;
    REPORT(SEVERITY_FAULT, symbol, "a copy in the wrong direction: a variable is on the device");
    return call_reported(cudaErrorInvalidMemcpyDirection);
}

static cudaError_t copy_to(const void *symbol, const void *from, size_t bytes, size_t offset,
                           cudaMemcpyKind kind, timing when)
{
    PASS(check_copy(symbol, bytes, offset, kind, cudaMemcpyHostToDevice));
    return transfer_copy_bytes((const char *)symbol + offset, from, bytes, kind, when);
}

cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *from, size_t bytes, size_t offset,
                               cudaMemcpyKind kind)
{
    return SERVE(copy_to(symbol, from, bytes, offset, kind, AT_ONCE));
}

cudaError_t cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t bytes,
                                    size_t offset, cudaMemcpyKind kind, cudaStream_t stream)
{
    return SERVE(copy_to(symbol, from, bytes, offset, kind, QUEUED_ON(stream)));
}

static cudaError_t copy_from(void *to, const void *symbol, size_t bytes, size_t offset,
                             cudaMemcpyKind kind, timing when)
{
    PASS(check_copy(symbol, bytes, offset, kind, cudaMemcpyDeviceToHost));
    return transfer_copy_bytes(to, (const char *)symbol + offset, bytes, kind, when);
}

cudaError_t cudaMemcpyFromSymbol(void *to, const void *symbol, size_t bytes, size_t offset,
                                 cudaMemcpyKind kind)
{
    return SERVE(copy_from(to, symbol, bytes, offset, kind, AT_ONCE));
}

cudaError_t cudaMemcpyFromSymbolAsync(void *to, const void *symbol, size_t bytes, size_t offset,
                                      cudaMemcpyKind kind, cudaStream_t stream)
{
    return SERVE(copy_from(to, symbol, bytes, offset, kind, QUEUED_ON(stream)));
}
