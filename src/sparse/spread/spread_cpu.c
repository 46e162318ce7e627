#include "sparse/kernel/share.h"
#include "sparse/spread/border.h"

CPU_KERNEL(border_multiply)(const void *arguments, share own)
{
    const border_arguments job = *(const border_arguments *)arguments;
    double sum = 0;
    for (span part = share_elements(own, job.count); part.begin < part.end; part.begin++)
        sum += border_add_row(&job, job.rows[part.begin]);
    return (totals){{sum}};
}
