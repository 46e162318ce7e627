#include <ambi/version.h>

const char *ambi_version(void)
{
    return AMBI_VERSION;
}
