#include "cc/unsupported.h"

#include "base/common.h"
#include "base/error.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

#define LIBRARIES                                                                                  \
    "cuda cudart cudart_static cudadevrt culibos cublas cublasLt curand cufft cusparse cusolver "  \
    "cudnn nccl nvrtc nvToolsExt nvidia-ml"

#define DEVICE_RUNTIME                                                                             \
    "cudaMalloc cudaFree cudaMemcpy cudaMemcpyAsync cudaMemset cudaMemsetAsync "                   \
    "cudaDeviceSynchronize cudaStreamCreateWithFlags cudaStreamDestroy cudaGetLastError "          \
    "cudaGetDevice cudaGetDeviceCount"

typedef struct feature {
    const char *name;
    const char *words;    /* apart by spaces */
    const char *prefixes; /* likewise; a capital or a digit must follow, or an underscore */
} feature;

static const feature features[] = {
    {"textures and surfaces", "texture surface cudaArray cudaMallocArray cudaFreeArray",
     "tex surf cudaTexture cudaSurface cudaArray cudaChannelFormat cudaCreateChannel "
     "cudaResource cudaCreateTexture cudaBind cudaUnbind cudaMemcpyTo cudaMalloc3D"},
    {"tensor cores", "nvcuda wmma", ""},
    {"thread block clusters", "__cluster_dims__ this_cluster cluster_group", "cudaLaunchAttribute"},
    {"extended launches", "cudaLaunchKernelEx cudaLaunchKernelExC cudaLaunchConfig_t", ""},
    {"domains of memory synchronisation", "", "cudaStreamAttributeMemSync cudaLaunchMemSync"},
    {"asynchronous pipelines", "", "__pipeline"},
    {"8-bit floating point", "", "__nv_fp8"},
    {"cuBLAS", "", "cublas CUBLAS"},
    {"this part of cuRAND", "", "curand CURAND"},
    {"cuFFT", "", "cufft CUFFT"},
    {"cuSPARSE", "", "cusparse CUSPARSE"},
    {"cuSOLVER", "", "cusolver CUSOLVER"},
    {"cuDNN", "", "cudnn CUDNN"},
    {"NCCL", "", "nccl"},
    {"CUB", "cub", ""},
    {"NVRTC", "", "nvrtc"},
    {"NVML", "", "nvml"},
    {"sharing with graphics or other processes", "", "cudaGraphics cudaGL cudaIpc"},
    {"this part of graphs",
     "cudaStreamGetCaptureInfo cudaStreamUpdateCaptureDependencies cudaStreamBeginCaptureToGraph",
     "cudaGraph cudaKernelNode cudaMemAllocNode cudaUserObject"},
    {"the driver API",
     "CUresult CUdevice CUcontext CUmodule CUfunction CUdeviceptr CUstream cuInit",
     "CUmem cuDevice cuCtx cuModule cuMem cuLaunch cuDriver"},
};

ambi_status unsupported_refuse(const token *at, const char *format, ...)
{
    char what[ERROR_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    token file = token_first(at->file);
    return FAIL(AMBI_ERROR_COMPILE, "%.*s:%d: %s", file.length - 2, file.text + 1, at->line, what);
}

/* With no instructions it only restrains the optimiser, and does so here too. */
static bool is_assembly(const token *at)
{
    if (!token_is_one_of(at, "asm __asm __asm__"))
        return false;
    const token *opening = syntax_find(at + 1, "( ;");
    return token_is(opening, "(") &&
           (!token_is(opening + 1, "\"\"") || opening[2].kind == TOKEN_LITERAL);
}

ambi_status unsupported_find(const item *device_function)
{
    for (const token *at = device_function->body; at < device_function->end; at++) {
        if (is_assembly(at))
            return unsupported_refuse(at, "inline PTX is not supported on cpu and sim");
        if (token_is_one_of(at, DEVICE_RUNTIME) && token_is(at + 1, "("))
            return unsupported_refuse(
                at,
                "%.*s in device code is dynamic parallelism, which is not supported on cpu and sim",
                at->length, at->text);
    }
    return AMBI_OK;
}

static bool belongs_to(const feature *self, const token *word)
{
    for (int length = 1; length < word->length; length++) {
        char next = word->text[length];
        if ((next < 'a' || next > 'z') &&
            text_is_one_of(word->text, (size_t)length, self->prefixes, " "))
            return true;
    }
    return token_is_one_of(word, self->words);
}

/* Compilers put a name in quotes, which are curly or straight, and may colour it. */
static bool is_quoted_in(const char *line, const char *end, const token *word)
{
    for (const char *at = line;
         (at = memmem(at, (size_t)(end - at), word->text, (size_t)word->length)) != NULL; at++)
        if (strchr("'\x98Km", at[-1]) != NULL && strchr("'\xe2\x1b", at[word->length]) != NULL)
            return true;
    return false;
}

static bool is_complained_of(const token *word, const char *log)
{
    if (token_is(word - 2, "using") && strstr(log, "expected namespace name") != NULL)
        return true; /* Clang does not say which */
    for (const char *error = log; (error = strstr(error, "error: ")) != NULL; error++)
        if (is_quoted_in(error + 1, strchrnul(error, '\n'), word))
            return true;
    return false;
}

/* Whether `word` may be CUDA's, and is neither in our headers nor the user's own mistyped name. */
static bool is_undeclared(const translation *text, const token *word)
{
    if (token_is_one_of(word, "texture surface"))
        return token_is(word + 1, "<");
    if (strncmp(word->text, "tex", 3) == 0 || strncmp(word->text, "surf", 4) == 0)
        return memchr(word->text, 'D', (size_t)word->length) != NULL &&
               token_is_one_of(word + 1, "( <");
    for (const token *at = text->outline.tokens + 1; at < word; at++)
        if (token_equals(at, word))
            return false;
    return true;
}

bool unsupported_explain(const translation *text, const char *log)
{
    for (const token *at = text->outline.tokens + 1; at->kind != TOKEN_END; at++) {
        if (!at->is_users || at->kind != TOKEN_WORD || !is_complained_of(at, log))
            continue;
        for (const feature *each = features; each < features + COUNT_OF(features); each++) {
            if (belongs_to(each, at) && is_undeclared(text, at)) {
                unsupported_refuse(at, "'%.*s' is for %s, which cpu and sim do not support",
                                   at->length, at->text, each->name);
                return true;
            }
        }
    }
    return false;
}

bool unsupported_is_library(const char *name)
{
    return text_is_one_of(name, strlen(name), LIBRARIES, " ");
}
