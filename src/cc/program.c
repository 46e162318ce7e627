#include "cc/program.h"

#include "base/error.h"
#include "cc/unsupported.h"

#include <string.h>

#define BUILT_INS "threadIdx blockIdx blockDim gridDim"

bool program_uses_thrust(const char *text)
{
    return strstr(text, "ambi_uses_thrust") != NULL;
}

/* A strlen for the device must not become that of every library in the process. GCC lets no
 * attribute hide it, and the assembler can tell it from an overload. */
static void keep_from_libraries(translation *self, const item *function)
{
    const token *name = function->name;
    if (token_is_one_of(name, HOST_FUNCTIONS) &&
        syntax_find_among(function->first, name, "constexpr") == NULL)
        rewrite_at(&self->changes, AFTER, function->body,
                   " __asm__(\".ifdef %.*s; .hidden %.*s; .endif\");", name->length, name->text,
                   name->length, name->text);
}

static void read_built_in(translation *self, const token *name)
{
    rewrite_at(&self->changes, BEFORE, name - token_is(name - 1, "::"),
               " ::ambi_engine::value_of(");
    rewrite_at(&self->changes, AFTER, name, ")");
}

static bool is_member(const token *name)
{
    return token_is(name - 1, ".") || (token_is(name - 1, ">") && token_is(name - 2, "-")) ||
           (token_is(name - 1, "::") && name[-2].kind == TOKEN_WORD &&
            !token_is_one_of(name - 2, STATEMENT_WORDS));
}

/* `threadIdx.x` is never a declaration, wherever it stands. */
static void translate_coordinates(translation *self)
{
    for (const token *at = self->outline.tokens + 1; at->kind != TOKEN_END; at++)
        if (token_is(at + 1, ".") && token_is_one_of(at, BUILT_INS) && !is_member(at))
            read_built_in(self, at);
}

/* A GPU's warp prints each statement for all its lanes before it goes on to the next. */
static void translate_printf(translation *self, const token *name)
{
    const token *first = syntax_library_name(name);
    if (first == NULL || !token_is(name + 1, "("))
        return;
    rewrite_at(&self->changes, BEFORE, first, "(::ambi_engine::keep_step(%td), ",
               translate_step_number(self, name));
    translate_call(self, name, "ambi_engine::either_side");
    rewrite_at(&self->changes, AFTER, token_closing(name + 1), ")");
}

static void translate_device_code(translation *self, const item *function)
{
    for (const token *at = item_code(function); at < function->end; at++) {
        if (token_is(at, "printf"))
            translate_printf(self, at);
        else if (token_is(at, "clock") && token_is(at + 1, "(") && token_is(at + 2, ")"))
            translate_call(self, at, "ambi_engine::either_side");
        else if (token_is(at, "__assert_fail"))
            rewrite_at(&self->changes, INSTEAD, at, "::ambi_engine::either_side::fail_assertion");
        else if (token_is_one_of(at, BUILT_INS) && !token_is_one_of(at + 1, ". ( {") &&
                 syntax_is_use(at) && !syntax_may_declare(at))
            read_built_in(self, at);
    }
}

/* Many programs leave out a `return` whose value nobody uses, and get by since nvcc does not
 * optimise the host's code. An optimiser would take the end of the function as never reached. */
static void supply_return(translation *self, const item *function)
{
    const token *name = function->name;
    while (token_is(name - 1, "::") && name[-2].kind == TOKEN_WORD &&
           !token_is_one_of(name - 2, TYPE_WORDS))
        name -= 2;
    while (token_is_one_of(name - 1, SIDE_MARKS))
        name--;
    if (name > function->first &&
        token_is_one_of(name - 1, "bool char short int long unsigned float double size_t * "
                                  "cudaError_t") &&
        syntax_find_among(function->first, name, "auto noreturn __noreturn__") == NULL)
        rewrite_at(&self->changes, BEFORE, function->end - 1, " return {}; ");
}

static void list_variables(const outline *found, buffer *out)
{
    buffer_print(out, "static const ambi_cuda_variable ambi_variables[] = {\n");
    for (const definition *each = found->of; each < found->of + found->count; each++)
        if (each->kind == DEFINES_VARIABLE)
            buffer_print(out, "::ambi_engine::program_variable(\"%s\", ::%s, %d),\n",
                         each->name.data, each->name.data, each->is_managed);
    buffer_print(out, "{}};\n");
}

static void register_unit(const translation *self, int architecture, buffer *out)
{
    buffer_print(out, "\n# 1 \"<ambi>\" 3\n");
    list_variables(&self->outline, out);
    buffer_print(out,
                 "static const ambi_cuda_unit ambi_unit = {%d, %d, %d, ambi_variables};\n"
                 "__attribute__((constructor(101))) static void ambi_register_unit() {\n"
                 "ambi_cuda_register(&ambi_unit); }\n",
                 architecture, self->watching != WATCH_NOTHING,
                 program_uses_thrust(self->changes.text));
}

ambi_status program_translate(translation *self, int architecture, buffer *out)
{
    for (const item *each = self->functions.of; each < self->functions.of + self->functions.count;
         each++) {
        if (each->is_kernel)
            program_translate_kernel(self, each);
        if (each->side & SIDE_DEVICE)
            translate_device_code(self, each);
        if (each->side == SIDE_DEVICE && each->first->is_users) {
            TRY(unsupported_find(each));
            keep_from_libraries(self, each);
        }
        if (each->first->is_users)
            supply_return(self, each);
    }
    TRY(program_translate_launches(self));
    translate_coordinates(self);
    if (self->watching != WATCH_NOTHING)
        program_translate_for_checker(self);
    translate(self);
    TRY(rewrite_write(&self->changes, out));
    register_unit(self, architecture, out);
    return buffer_status(out);
}
