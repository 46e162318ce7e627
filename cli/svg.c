#include "svg.h"

#include "utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { MARGIN = 20, LONGEST_NAME = 70, TEXT_BYTES = 256 };

/* XML has no way to write control characters, U+FFFE or U+FFFF. */
static void print_escaped(FILE *out, const char *text)
{
    for (const unsigned char *next = (const unsigned char *)text; *next != '\0';) {
        int length = utf8_length(next);
        if (length == 0 || *next < ' ' || (*next == 0xef && next[1] == 0xbf && next[2] >= 0xbe))
            fputs("&#xfffd;", out);
        else if (strchr("<>&", *next) != NULL)
            fprintf(out, "&#%d;", *next);
        else
            fwrite(next, 1, (size_t)length, out);
        next += length > 0 ? length : 1;
    }
}

void svg_text(FILE *out, double x, double y, const char *anchor, const char *format, ...)
{
    char text[TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(out, "<text x='%.1f' y='%.1f' dy='0.35em' text-anchor='%s'>", x, y, anchor);
    print_escaped(out, text);
    fputs("</text>\n", out);
}

/* A long path keeps its end, from the start of a character. */
static const char *shortened(const char *name)
{
    if (strlen(name) <= LONGEST_NAME)
        return name;
    const char *end = name + strlen(name) - LONGEST_NAME;
    while ((*end & 0xc0) == 0x80)
        end++;
    return end;
}

void svg_begin(FILE *out, double height, const problem *subject)
{
    fprintf(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%.0f' viewBox='0 0 %d %.0f' "
        "font-family='sans-serif' font-size='13' fill='" SVG_INK "'>\n",
        SVG_WIDTH, height, SVG_WIDTH, height);
    svg_box(out, 0, 0, SVG_WIDTH, height, "white");
    const char *name = shortened(subject->given->operand);
    fputs("<g font-size='15' font-weight='bold'>\n", out);
    svg_text(out, MARGIN, MARGIN, "start", "%s%s", name != subject->given->operand ? "..." : "",
             name);
    fputs("</g>\n", out);
    svg_text(out, MARGIN, 2 * MARGIN, "start", "%" PRId64 " rows, %" PRId64 " entries, %s, on %s",
             ambi_descriptor_total(problem_rows(subject)), ambi_matrix_total_nnz(subject->a),
             ambi_type_name(ambi_matrix_type(subject->a)),
             ambi_context_info(subject->context)->name);
}

void svg_end(FILE *out)
{
    fputs("</svg>\n", out);
}

void svg_line(FILE *out, double x1, double y1, double x2, double y2, const char *colour)
{
    fprintf(out, "<line x1='%.1f' y1='%.1f' x2='%.1f' y2='%.1f' stroke='%s'/>\n", x1, y1, x2, y2,
            colour);
}

void svg_box(FILE *out, double x, double y, double width, double height, const char *colour)
{
    fprintf(out, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='%s'/>\n", x, y, width,
            height, colour);
}

const char *svg_colour(int index)
{
    static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73",
                                          "#cc79a7", "#e69f00", "#56b4e9"};
    return colours[(size_t)index % (sizeof colours / sizeof *colours)];
}
