/* One source file, from the preprocessor to its object. */
#ifndef CC_UNIT_H
#define CC_UNIT_H

#include "cc/job.h"

/* `rule_target` is what a rule for make, if one is asked for, says is built from the file. */
ambi_status unit_compile(const job *self, const char *input, const char *object,
                         const char *rule_target);

/* `mode` is -E, -M or -MM. With no `output` the text goes to standard output. */
ambi_status unit_preprocess(const job *self, const char *input, const char *mode,
                            const char *output);

#endif
