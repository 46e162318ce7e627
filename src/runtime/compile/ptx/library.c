#include "runtime/compile/ptx/library.h"

#include "base/text.h"
#include "runtime/compile/prelude.h"

#include <string.h>

#define ADA_CHECK "__gnat_rcheck_" /* then "CE_Index_Check" or its like */

/* Each also has a form for floats, which ends in f. */
static const char math[] =
    "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2 "
    "expm1 fabs fdim floor fma fmax fmin fmod hypot j0 j1 lgamma log log10 log1p log2 logb "
    "nearbyint nextafter pow remainder rint round sin sinh sqrt tan tanh tgamma trunc y0 y1";

/* Only their addresses are used, and those are not followed. */
static const char exceptions[] =
    "constraint_error program_error storage_error ada__numerics__argument_error";

static token stem_of(const ptx_item *item)
{
    token stem = *item->name;
    const char *mark = memchr(stem.text, '$', (size_t)stem.length);
    stem.length = mark != NULL ? (int)(mark - stem.text) : stem.length;
    return stem;
}

bool library_has_math(const char *name, size_t length)
{
    return length > 0 && (text_is_one_of(name, length, math, " ") ||
                          (name[length - 1] == 'f' && text_is_one_of(name, length - 1, math, " ")));
}

static bool is_ada_check(const token *stem)
{
    return (size_t)stem->length > strlen(ADA_CHECK "CE_") &&
           strncmp(stem->text, ADA_CHECK, strlen(ADA_CHECK)) == 0;
}

/* C++ reserves names with two underscores, so the header has one for any number, and none first. */
static short_text name_in_header(const char *prefix, const token *stem)
{
    short_text name = {0};
    size_t length = strlen(strcpy(name.text, prefix));
    for (int i = 0; i < stem->length && length + 1 < sizeof name.text; i++)
        if (stem->text[i] != '_' || name.text[length - 1] != '_')
            name.text[length++] = stem->text[i];
    return name;
}

static bool is_check(const token *stem)
{
    return prelude_defines("ptx_checks.hpp", name_in_header("check_", stem).text);
}

/* Of "csqrt" or "csqrtf", "complex_sqrt". */
static short_text complex_name(const token *stem)
{
    token plain = {.text = stem->text + 1, .length = stem->length - 1};
    plain.length -= plain.length > 0 && plain.text[plain.length - 1] == 'f';
    return name_in_header("complex_", &plain);
}

static bool is_complex(const token *stem)
{
    return stem->text[0] == 'c' && prelude_defines("ptx_complex.hpp", complex_name(stem).text);
}

bool library_has(const ptx_item *item)
{
    token stem = stem_of(item);
    if (!item->is_function)
        return token_is_one_of(&stem, exceptions);
    return library_has_math(stem.text, (size_t)stem.length) || is_complex(&stem) ||
           is_ada_check(&stem) || is_check(&stem) ||
           prelude_defines("ptx_library.hpp", name_in_header("call_", &stem).text);
}

/* As GNAT's own messages: "index check failed". */
static void begin_ada_check(const token *stem, buffer *out)
{
    buffer_print(out, "fail_ada_check(\"");
    for (int i = (int)strlen(ADA_CHECK "CE_"); i < stem->length; i++)
        buffer_print(out, "%c", stem->text[i] == '_' ? ' ' : text_lower(stem->text[i]));
    bool is_named_check = strncmp(stem->text + stem->length - 5, "Check", 5) == 0;
    buffer_print(out, "%s\", ", is_named_check ? " failed" : "");
}

bool library_checks(const ptx_item *function)
{
    token stem = stem_of(function);
    return is_ada_check(&stem) || is_check(&stem);
}

void library_begin_call(const ptx_item *function, buffer *out)
{
    token stem = stem_of(function);
    bool is_float = !token_is_one_of(&stem, math);
    if (is_ada_check(&stem))
        begin_ada_check(&stem, out);
    else if (is_check(&stem))
        buffer_print(out, "%s({__FILE__, __LINE__}, ", name_in_header("check_", &stem).text);
    else if (is_complex(&stem))
        buffer_print(out, "%s<%s>(", complex_name(&stem).text,
                     stem.text[stem.length - 1] == 'f' ? "f32" : "f64");
    else if (library_has_math(stem.text, (size_t)stem.length))
        buffer_print(out, "math<%s>([](auto... x) { return ::%.*s(x...); }, ",
                     is_float ? "f32" : "f64", stem.length, stem.text);
    else
        buffer_print(out, "%s(", name_in_header("call_", &stem).text);
}
