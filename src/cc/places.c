#include "cc/places.h"

#include "base/common.h"
#include "base/error.h"
#include "base/file.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADERS "/ambi/include"

static void find_toolkit(char toolkit[PATH_MAX])
{
    const char *const folders[] = {getenv("CUDA_HOME"), getenv("CUDA_PATH"), "/usr/local/cuda"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (folders[i] != NULL && folder_holds(folders[i], "include/cuda_runtime.h") &&
            realpath(folders[i], toolkit) != NULL)
            return;
    toolkit[0] = '\0';
}

/* They lie beside this library, so an installation can be moved. */
ambi_status places_find(places *found)
{
    static const char anchor = 0;
    Dl_info own;
    if (dladdr(&anchor, &own) == 0 || realpath(own.dli_fname, found->library) == NULL)
        return FAIL(AMBI_ERROR_SYSTEM, "cannot tell where libambi is installed");
    int length = (int)(strrchr(found->library, '/') - found->library);
    snprintf(found->libraries, PATH_MAX, "%.*s", length, found->library);
    snprintf(found->headers, PATH_MAX, "%.*s" HEADERS, length, found->library);
    if (!folder_holds(found->headers, "ambi_program.hpp"))
        return FAIL(AMBI_ERROR_SYSTEM, "the headers for programs are not in %s; install ambi again",
                    found->headers);
    find_toolkit(found->toolkit);
    return AMBI_OK;
}
