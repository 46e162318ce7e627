#ifndef CC_BUILD_H
#define CC_BUILD_H

#include "cc/job.h"

/* Compiles the job's sources in its folder, and links them with its other inputs. */
ambi_status build_program(const job *self, const char *output);

#endif
