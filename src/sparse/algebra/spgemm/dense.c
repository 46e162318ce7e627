#include "sparse/algebra/spgemm/dense.h"

#include "base/error.h"
#include "base/threads.h"
#include "sparse/algebra/temporaries.h"
#include "sparse/routine.h"

cpu_function EACH_ISA(CPU_NAMES, spgemm_dense);
static const routine spgemm_dense_routine = {.name = "spgemm_dense",
                                             .cpu = {EACH_ISA(CPU_ROW, spgemm_dense)}};

static workload work_of(const spgemm_operands *of)
{
    return (workload){.elements = of->a.entries + of->b.entries};
}

static int64_t slots_of(const ambi_context *context, const spgemm_operands *of)
{
    return threads_for(work_of(of).elements, context->device->threads) * dense_stride(of->c.cols);
}

bool dense_suits(ambi_context *context, const spgemm_operands *of)
{
    enum { SLOTS_AN_ENTRY = 2 };
    if (!context_is_host(context) || slots_of(context, of) > SLOTS_AN_ENTRY * work_of(of).elements)
        return false;
    int64_t longest = 0;
    for (int64_t row = 0; row < of->b.rows; row++)
        longest = max64(longest, length_of_row(&of->b, row));
    return longest <= NOTABLE_ENTRIES;
}

static ambi_status run(temporaries *memory, dense_product_arguments *job)
{
    int64_t slots = slots_of(memory->context, &job->of);
    TRY(TEMPORARY_ARRAY(memory, slots, &job->marks));
    TRY(TEMPORARY_ARRAY(memory, slots, &job->found));
    TRY(temporaries_allocate(memory, slots, type_bytes(job->of.c.type), &job->sums));
    return routine_run(memory->context, &spgemm_dense_routine, job->of.c.type, work_of(&job->of),
                       &job->control);
}

ambi_status dense_run(ambi_context *context, spgemm_operands of, verdict *found)
{
    of.verdict = found;
    temporaries memory = {.context = context};
    return temporaries_release(&memory, run(&memory, &(dense_product_arguments){.of = of}));
}
