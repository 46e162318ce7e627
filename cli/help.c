/* What the commands say of themselves: for --help, and as a man page. */
#include "help.h"

#include "flags.h"

#include <string.h>

static const char purpose[] = "GPU computing in plain C";

static const char matrix_text[] =
    "MATRIX is a file, or - for standard input: Matrix Market, also in the SuiteSparse\n"
    "collection's .tar.gz; Harwell-Boeing, PETSc binary, .npz, .npy or plain triplets; any\n"
    "of them gzipped. Or it is NAME:N, for a model problem:\n";

static const char status_text[] =
    "0 done, 1 not converged or a wrong result, 2 bad usage or input,\n"
    "3 device or system failure.\n";

void help_overview(FILE *stream)
{
    fprintf(stream, "ambi: %s\n\nusage: ambi COMMAND [FLAGS]\n\n", purpose);
    for (const command *const *each = commands; *each != NULL; each++)
        fprintf(stream, "  %-9s%s\n", (*each)->name, (*each)->summary);
    fprintf(stream,
            "\n`ambi COMMAND --help` gives its flags, and `ambi --version` the version.\n"
            "Exit status: %s",
            status_text);
}

static void print_usage(const command *self, void (*print)(const char *text))
{
    const char *words[] = {self->name, self->operand, self->second_operand,
                           self->own_flags == NULL ? "[FLAGS]" : NULL};
    print("ambi");
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        print(words[i] != NULL ? " " : "");
        print(words[i] != NULL ? words[i] : "");
    }
    print("\n");
}

static const char *values_of(const command *self, const flag_entry *entry)
{
    if (entry->values == NULL)
        return "";
    if (entry->option == NULL)
        return entry->own == FLAG_PLOT ? self->picture : entry->values;
    /* The partition none is for programs. */
    return entry->option->scope == AMBI_SCOPE_PARTITION ? "blocks|metis" : entry->values;
}

static void print_plain(const char *text)
{
    fputs(text, stdout);
}

static void print_meaning(const flag_entry *entry, void (*print)(const char *text))
{
    print(entry->help);
    if (entry->option != NULL) {
        print(" (default: ");
        print(entry->option->fallback);
        print(")");
    }
    print("\n");
}

static void print_flags(const command *self)
{
    enum { COLUMN = 37 };
    for (flag_entry each = {0}; flags_next(self, &each);) {
        int width = printf("  --%s %s", each.name, values_of(self, &each));
        if (width >= COLUMN)
            putchar('\n');
        printf("%*s", width >= COLUMN ? COLUMN : COLUMN - width, "");
        print_meaning(&each, print_plain);
    }
}

void help_command(const command *self)
{
    print_plain("usage: ");
    print_usage(self, print_plain);
    printf("\n%s.\n\n", self->summary);
    if (self->own_flags != NULL)
        print_plain(self->own_flags);
    else
        print_flags(self);
    if (self->scopes & AMBI_SCOPE_FILE) {
        printf("\n%s\n", matrix_text);
        for (int i = 0; ambi_generator_at(i) != NULL; i++)
            printf("  %-12s%s\n", ambi_generator_at(i)->name, ambi_generator_at(i)->help);
    }
    printf("\nexample: %s\n", self->example);
}

/* roff would set these characters in type, or obey them. */
static void print_roff(const char *text)
{
    static const char special[] = "\\-'`^~\".";
    static const char *const escapes[] = {"\\e",   "\\-",   "\\(aq", "\\(ga",
                                          "\\(ha", "\\(ti", "\\(dq", "\\&."};
    for (; *text != '\0'; text++) {
        const char *found = strchr(special, *text);
        if (found != NULL)
            fputs(escapes[found - special], stdout);
        else
            putchar(*text);
    }
}

/* A request, and the text that it governs. */
static void print_under(const char *request_line, const char *text)
{
    puts(request_line);
    print_roff(text);
}

static void print_section(const command *self)
{
    print_plain(".SS ");
    print_usage(self, print_roff);
    print_roff(self->summary);
    print_under(".\n.IP\n.EX", self->example);
    puts("\n.EE");
    if (self->own_flags != NULL) {
        print_under(".PP\n.EX", self->own_flags);
        puts(".EE");
        return;
    }
    for (flag_entry each = {0}; flags_next(self, &each);) {
        print_plain(".TP\n\\fB\\-\\-");
        print_roff(each.name);
        print_plain("\\fR ");
        print_roff(values_of(self, &each));
        putchar('\n');
        print_meaning(&each, print_roff);
    }
}

void help_man_page(void)
{
    printf(".TH AMBI 1 \"\" \"ambi %s\"\n.ad l\n.SH NAME\nambi \\- %s\n", ambi_version(), purpose);
    puts(".SH SYNOPSIS\n.B ambi\nCOMMAND [FLAGS]");
    print_under(".SH DESCRIPTION",
                "ambi runs sparse solves and CUDA programs on an NVIDIA GPU, or on the CPU.\n");
    print_under(".PP", matrix_text);
    for (int i = 0; ambi_generator_at(i) != NULL; i++) {
        printf(".TP 12\n.B %s\n", ambi_generator_at(i)->name);
        print_roff(ambi_generator_at(i)->help);
        putchar('\n');
    }
    puts(".SH COMMANDS");
    for (const command *const *each = commands; *each != NULL; each++)
        print_section(*each);
    print_under(".SH EXIT STATUS", status_text);
    print_under(".SH SEE ALSO", "The whole manual is installed in share/doc/ambi.\n");
}
