/* What a storage format must do. */
#ifndef SPARSE_FORMAT_H
#define SPARSE_FORMAT_H

#include "sparse/storage.h"
#include "sparse/survey/survey.h"

/* What a format is built from. */
typedef struct blueprint {
    device_csr csr;
    survey survey;
    int64_t most_bytes; /* for a product to read; a format that would pad past them refuses */
    int64_t most_steps; /* likewise, for one thread to take */
} blueprint;

typedef struct format {
    const char *name;
    bool takes_dictionary;
    int leniency; /* if not 0, it may pad this many times as much as others when it is named */
    /* Lays out the pattern on the device, in a storage that has the sizes and the offsets. If it
     * lowers the view's width, the rest of each row goes to a tail in CSR. It refuses a matrix with
     * AMBI_ERROR_LIMIT. The caller clears the storage after a failure. */
    ambi_status (*build)(const blueprint *plan, storage *self);

    /* The rest are NULL but for a format whose product is not a routine. */
    ambi_status (*prepare)(storage *self); /* once the values are there */
    ambi_status (*multiply)(const storage *self, product_arguments *arguments);
    void (*destroy)(storage *self);
} format;

extern const format csr_format;
extern const format ell_format;
extern const format hll_format;
extern const format hyb_format;
extern const format hdia_format;
extern const format jagged_format;
extern const format panel_format;
extern const format cusparse_format;
extern const format function_format; /* not in the table, since it is not built from entries */

/* The table, from index 0; NULL past its end, and for a name that it lacks. */
const format *format_at(int index);
const format *format_named(const char *name);

/* Sets the limits to what a format may take if it is asked for by name; or for NULL, any other. */
void blueprint_allow_padding(blueprint *plan, const format *named);

/* Fails, and says why, if `bytes` are past the plan's limit. They may be a lower bound. */
ambi_status blueprint_check(const blueprint *plan, const char *name, double bytes);

/* The entries of each row past head->view.width, as CSR. The tail stays empty if there are none. */
ambi_status tail_build(const blueprint *plan, const storage *head, storage *tail);

#endif
