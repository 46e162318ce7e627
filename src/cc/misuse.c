/* What the checker needs of a whole program, beyond its kernels: which side runs each function, and
 * what becomes of the runtime's calls. */
#include "cc/program.h"

#include <string.h>

/* With HOST_FUNCTIONS, what device code is most often seen to call, and cannot. */
#define HOST_ALGORITHMS "sort stable_sort accumulate to_string"
#define HOST_STREAMS "cout cerr cin"

/* And the same of CUDA's functions, and host code. */
#define DEVICE_FUNCTIONS                                                                           \
    "__syncthreads __syncwarp __threadfence __threadfence_block __shfl_sync __shfl_up_sync "       \
    "__shfl_down_sync __shfl_xor_sync __ballot_sync __any_sync __all_sync __activemask atomicAdd " \
    "atomicSub atomicExch atomicMin atomicMax atomicInc atomicDec atomicCAS atomicAnd atomicOr "   \
    "atomicXor __popc __popcll __clz __clzll __ffs __ffsll __brev __ldg __mul24 __umul24 "         \
    "__float_as_int __int_as_float __saturatef clock64"

static bool is_declared_in(const item *function, const token *name)
{
    for (const token *at = function->first; at < name; at++)
        if (token_equals(at, name) && at[-1].kind == TOKEN_WORD && !syntax_is_use(at))
            return true;
    return false;
}

static bool is_of_host_alone(const token *at)
{
    if (!token_is(at + 1, "("))
        return token_is_one_of(at, HOST_STREAMS) && token_is_one_of(at + 1, "< >") &&
               token_equals(at + 1, at + 2);
    return token_is_one_of(at, HOST_FUNCTIONS) ||
           (token_is(at - 1, "::") && token_is(at - 2, "std") &&
            token_is_one_of(at, HOST_ALGORITHMS));
}

static void watch_library_calls(translation *self, const item *function)
{
    bool is_hosts = function->side == SIDE_HOST;
    for (const token *at = function->body; at < function->end; at++) {
        bool is_call = token_is(at + 1, "(");
        bool is_foreign =
            is_hosts ? is_call && token_is_one_of(at, DEVICE_FUNCTIONS) : is_of_host_alone(at);
        const token *first = is_foreign ? syntax_library_name(at) : NULL;
        if (first == NULL || functions_include(&self->functions, at) ||
            is_declared_in(function, at))
            continue;
        rewrite_at(&self->changes, BEFORE, first, "(::ambi_engine::expect_%s(\"%.*s\", false), ",
                   is_hosts ? "device" : "host", at->length, at->text);
        rewrite_at(&self->changes, AFTER, is_call ? token_closing(at + 1) : at, ")");
    }
}

/* An empty constructor may run anywhere, and nvcc can be told to let constexpr functions do so. */
static void watch_side(translation *self, const item *function)
{
    if (function->is_kernel || function->side == SIDE_BOTH || token_is(function->body + 1, "}") ||
        syntax_find_among(function->first, function->body, "constexpr consteval") != NULL)
        return;
    const token *name = function->name;
    bool is_lambda = token_is_one_of(name, SIDE_MARKS);
    int length = is_lambda ? (int)strlen("lambda") : name->length;
    rewrite_at(&self->changes, AFTER, function->body, " ::ambi_engine::expect_%s(\"%.*s\", true);",
               function->side == SIDE_HOST ? "host" : "device", length,
               is_lambda ? "lambda" : name->text);
}

static bool begins_statement(const token *at)
{
    if (token_is(at - 1, ")") && token_is(at - 2, "void"))
        return token_is(at - 3, "(") && begins_statement(at - 3);
    if (token_is(at - 1, ")"))
        return token_is_one_of(token_before_opening(at - 1), "if for while");
    return token_is_one_of(at - 1, "; { } else do");
}

static bool is_of_runtime(const translation *self, const token *name)
{
    for (const token *at = self->outline.tokens + 1; !at->is_users && at->kind != TOKEN_END; at++)
        if (token_equals(at, name))
            return true;
    return false;
}

static void watch_runtime_calls(translation *self, const item *function)
{
    for (const token *at = function->body; at < function->end; at++) {
        if (strncmp(at->text, "cuda", strlen("cuda")) != 0 || !token_is(at + 1, "("))
            continue;
        const token *end = syntax_past(at + 1);
        if (token_is(end, ";") && begins_statement(at) && is_of_runtime(self, at))
            rewrite_at(&self->changes, BEFORE, end, ", ::ambi_cuda_ignore_result()");
        if (token_is_one_of(at, "cudaMemcpy cudaMemcpyAsync"))
            translate_call(self, at, "ambi_engine::watched");
    }
}

void program_translate_for_checker(translation *self)
{
    bool uses_thrust = program_uses_thrust(self->changes.text); /* whose device is the host */
    for (int i = 0; i < self->functions.count; i++) {
        const item *each = &self->functions.of[i];
        if (!each->first->is_users)
            continue;
        if (each->side == SIDE_HOST || !uses_thrust)
            watch_side(self, each);
        if (each->side == SIDE_HOST)
            watch_runtime_calls(self, each);
        if (each->side == SIDE_DEVICE || (each->side == SIDE_HOST && !uses_thrust))
            watch_library_calls(self, each);
    }
}
