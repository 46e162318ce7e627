/* For a build without METIS's header. */
#include "base/error.h"
#include "sparse/descriptor/metis.h"

ambi_status metis_check(void)
{
    return FAIL(AMBI_ERROR_LIMIT, "this partition needs METIS, and ambi was built without it; "
                                  "install libmetis-dev, and build again");
}

// NOLINTNEXTLINE(readability-non-const-parameter): the header's signature
ambi_status metis_cut(const host_csr *graph, int parts, int32_t *part_of)
{
    (void)graph;
    (void)parts;
    (void)part_of;
    return metis_check();
}
