/* Named ranges, for NVTX and for the ledger. */
#include "base/clock.h"
#include "base/ledger.h"

#include <ambi/trace.h>

#include <stddef.h>

#ifdef AMBI_HAS_NVTX
#include <nvtx3/nvToolsExt.h>
#else
#define nvtxRangePushA(name) ((void)0)
#define nvtxRangePop() ((void)0)
#endif

enum { MAX_TIMED_DEPTH = 32 };

static _Thread_local struct {
    ledger_line *line;
    double began;
} open_ranges[MAX_TIMED_DEPTH];

static _Thread_local int depth;

void ambi_range_push(const char *name)
{
    name = name != NULL ? name : "";
    nvtxRangePushA(name);
    if (depth < MAX_TIMED_DEPTH && ledger_is_open()) {
        open_ranges[depth].line = ledger_find(LEDGER_HOST, name);
        open_ranges[depth].began = clock_seconds();
    }
    depth++;
}

void ambi_range_pop(void)
{
    if (depth == 0)
        return;
    nvtxRangePop();
    if (--depth < MAX_TIMED_DEPTH && ledger_is_open())
        ledger_add(open_ranges[depth].line, 1, clock_seconds() - open_ranges[depth].began, 0);
}
