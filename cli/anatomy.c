#include "anatomy.h"

#include <float.h>
#include <math.h>

typedef struct mirroring {
    bool lacks_mirror;
    bool differs;
    bool differs_from_conjugate;
    bool differs_from_negative;
    double largest;
    double largest_gap;
} mirroring;

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* The position of a_ij, or -1. */
static int64_t find(const host_matrix *a, int64_t i, int64_t j)
{
    int64_t low = a->offsets[i];
    for (int64_t high = a->offsets[i + 1]; low < high;) {
        int64_t middle = low + (high - low) / 2;
        if (a->columns[middle] < j)
            low = middle + 1;
        else
            high = middle;
    }
    return low < a->offsets[i + 1] && a->columns[low] == j ? low : -1;
}

static void compare_row(const host_matrix *a, int64_t i, mirroring *found)
{
    for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++) {
        int64_t across = find(a, a->columns[k], i);
        double complex value = element(a->type, a->values, k);
        double complex mirror = across >= 0 ? element(a->type, a->values, across) : 0;
        found->lacks_mirror |= across < 0;
        found->differs |= value != mirror;
        found->differs_from_conjugate |= value != conj(mirror);
        found->differs_from_negative |= value != -mirror;
        found->largest = fmax(found->largest, cabs(value));
        found->largest_gap = fmax(found->largest_gap, cabs(value - conj(mirror)));
    }
}

static void find_symmetry(const host_matrix *a, anatomy *self)
{
    mirroring found = {0};
    for (int64_t i = 0; i < a->rows; i++)
        compare_row(a, i, &found);
    self->asymmetry = found.largest > 0 ? found.largest_gap / found.largest : 0;
    if (!found.differs)
        self->symmetry = "symmetric";
    else if (!found.differs_from_conjugate)
        self->symmetry = "hermitian";
    else if (!found.differs_from_negative)
        self->symmetry = "skew-symmetric";
    else if (!found.lacks_mirror)
        self->symmetry = "pattern";
}

static void measure_row(const host_matrix *a, int64_t i, anatomy *self)
{
    double diagonal = 0;
    double others = 0;
    for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++) {
        double complex value = element(a->type, a->values, k);
        *(a->columns[k] == i ? &diagonal : &others) += cabs(value);
        self->not_finite += !isfinite(creal(value)) || !isfinite(cimag(value));
        self->lower_bandwidth = larger(self->lower_bandwidth, i - a->columns[k]);
        self->upper_bandwidth = larger(self->upper_bandwidth, a->columns[k] - i);
    }
    int64_t length = a->offsets[i + 1] - a->offsets[i];
    if (i == 0 || length < self->shortest_row)
        self->shortest_row = length;
    self->longest_row = larger(self->longest_row, length);
    self->empty_rows += length == 0;
    self->zero_diagonals += i < a->cols && diagonal == 0;
    double rounding = (double)length * (is_single(a->type) ? FLT_EPSILON : DBL_EPSILON) * diagonal;
    self->dominant_rows += diagonal - others > rounding;
    self->balanced_rows += isnormal(diagonal) && fabs(diagonal - others) <= rounding;
}

anatomy anatomy_of(const host_matrix *a)
{
    anatomy self = {.symmetry = "none", .asymmetry = NAN};
    for (int64_t i = 0; i < a->rows; i++)
        measure_row(a, i, &self);
    if (a->rows == a->cols)
        find_symmetry(a, &self);
    return self;
}
