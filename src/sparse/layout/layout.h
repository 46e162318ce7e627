/* How a matrix lies across processes. Each has its own rows, and their columns are places in the
 * halo. A process that is alone has the trivial layout, in which both members are NULL. */
#ifndef SPARSE_LAYOUT_LAYOUT_H
#define SPARSE_LAYOUT_LAYOUT_H

#include "sparse/layout/halo.h"

typedef struct layout {
    partition *rows;
    halo *columns;
} layout;

static inline bool layout_is_trivial(layout self)
{
    return self.rows == NULL;
}

static inline partition *layout_column_owners(layout self)
{
    return self.columns != NULL ? self.columns->owners : NULL;
}

static inline layout layout_retain(layout self)
{
    return (layout){partition_retain(self.rows), halo_retain(self.columns)};
}

static inline void layout_destroy(layout *self)
{
    partition_destroy(self->rows);
    halo_destroy(self->columns);
    *self = (layout){0};
}

#endif
