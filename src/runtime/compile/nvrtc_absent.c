/* NVRTC, in a build without the toolkit. */
#include "base/error.h"
#include "runtime/compile/nvrtc.h"

ambi_status nvrtc_identify(buffer *identity)
{
    (void)identity;
    return FAIL(AMBI_ERROR_SYSTEM, "this ambi was built without the CUDA toolkit, and cannot "
                                   "compile for a GPU; rebuild it with nvcc on the PATH");
}

ambi_status nvrtc_architecture(int wanted, int *known)
{
    *known = wanted;
    return nvrtc_identify(NULL);
}

ambi_status nvrtc_compile(const source *given, const char *target, const strings *expressions,
                          nvrtc_result *result)
{
    (void)given;
    (void)target;
    (void)expressions;
    (void)result;
    return nvrtc_identify(NULL);
}
