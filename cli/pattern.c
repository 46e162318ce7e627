#include "pattern.h"

#include "png.h"

#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TERMINAL_CELLS = 24, PICTURE_CELLS = 800, FRAME_GREY = 160, PALEST_GREY = 190 };

typedef struct cells {
    int64_t side; /* of one, in rows */
    int64_t height;
    int64_t width;
    int64_t fullest;
    int64_t *counts;
} cells;

/* At least one. */
static int64_t parts(int64_t whole, int64_t part)
{
    return whole > 0 ? (whole + part - 1) / part : 1;
}

static cells count_entries(const host_matrix *a, int64_t most_cells)
{
    int64_t side = parts(a->rows > a->cols ? a->rows : a->cols, most_cells);
    cells self = {side, parts(a->rows, side), .width = parts(a->cols, side)};
    self.counts = calloc((size_t)(self.height * self.width), sizeof *self.counts);
    for (int64_t i = 0; i < a->rows && self.counts != NULL; i++) {
        int64_t *line = self.counts + i / side * self.width;
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++) {
            int64_t count = ++line[a->columns[k] / side];
            self.fullest = count > self.fullest ? count : self.fullest;
        }
    }
    return self;
}

/* In (0, 1] unless the cell is empty. It is logarithmic, so that a lone entry shows. */
static double darkness(const cells *self, int64_t y, int64_t x)
{
    int64_t count = self->counts[y * self->width + x];
    return count > 0 ? log1p((double)count) / log1p((double)self->fullest) : 0;
}

static bool speaks_utf8(void)
{
    setlocale(LC_CTYPE, "");
    bool is_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    setlocale(LC_CTYPE, "C");
    return is_utf8;
}

static void print_rule(int64_t width)
{
    putchar('+');
    for (int64_t x = 0; x < width; x++)
        fputs("--", stdout);
    puts("+");
}

bool pattern_print(const host_matrix *a)
{
    enum { SHADES = 4 };
    static const char *const plain[] = {"  ", "..", "::", "**", "##"};
    static const char *const blocks[] = {"  ", "░░", "▒▒", "▓▓", "██"};
    const char *const *shades = speaks_utf8() ? blocks : plain;
    cells grid = count_entries(a, TERMINAL_CELLS);
    if (grid.counts == NULL)
        return false;
    printf("pattern   a cell is %" PRId64 " by %" PRId64 "\n", grid.side, grid.side);
    print_rule(grid.width);
    for (int64_t y = 0; y < grid.height; y++) {
        putchar('|');
        for (int64_t x = 0; x < grid.width; x++)
            fputs(shades[(int)ceil(SHADES * darkness(&grid, y, x))], stdout);
        puts("|");
    }
    print_rule(grid.width);
    free(grid.counts);
    return true;
}

typedef struct enlargement {
    cells grid;
    int64_t zoom; /* pixels along a cell */
} enlargement;

/* The outermost pixels are a frame. */
static unsigned char grey_at(const void *subject, int64_t y, int64_t x)
{
    const enlargement *self = subject;
    if (x == 0 || y == 0 || x > self->grid.width * self->zoom || y > self->grid.height * self->zoom)
        return FRAME_GREY;
    double dark = darkness(&self->grid, (y - 1) / self->zoom, (x - 1) / self->zoom);
    return dark > 0 ? (unsigned char)(PALEST_GREY * (1 - dark)) : UINT8_MAX;
}

bool pattern_png(FILE *out, const void *subject)
{
    cells grid = count_entries(subject, PICTURE_CELLS);
    enlargement image = {grid,
                         PICTURE_CELLS / (grid.width > grid.height ? grid.width : grid.height)};
    bool is_drawn = grid.counts != NULL && png_write(out, grid.height * image.zoom + 2,
                                                     grid.width * image.zoom + 2, grey_at, &image);
    free(grid.counts);
    return is_drawn;
}
