#include "runtime/compile/front/d_symbols.h"

#include "base/text.h"
#include "runtime/compile/ptx/library.h"

#include <stdlib.h>
#include <string.h>

/* C's functions that std.math calls for a `real`, which is a double. */
#define OF_REALS                                                                                   \
    "cbrtl fmodl llrintl llroundl logbl modfl nearbyintl remainderl remquol roundl truncl"

#define CONFORMING                                                                                 \
    "_D4core8internal4util5array27enforceRawArraysConformableF "                                   \
    "_D4core8internal4util5array31enforceRawArraysConformableNogcF"

/* The part at *at, which moves past it. Its length is 0 at the end of the name. */
static token next_part(const char **at)
{
    *at += strncmp(*at, "__T", 3) == 0 ? 3 : 0;
    char *text = NULL;
    size_t length = **at >= '1' && **at <= '9' ? strtoul(*at, &text, 10) : 0;
    if (length == 0 || strnlen(text, length) < length)
        return (token){.text = *at};
    *at = text + length;
    return (token){.text = text, .length = (int)length};
}

/* A function's own variable follows the Z that ends its parameters. */
void d_spell(const char *symbol, buffer *out)
{
    const char *at = symbol + 2;
    if (strncmp(symbol, "_D", 2) != 0 || *at < '1' || *at > '9') {
        buffer_print(out, "%s", symbol);
        return;
    }
    token part = next_part(&at);
    for (const char *dot = ""; part.length > 0; dot = ".") {
        buffer_print(out, "%s%.*s", dot, part.length, part.text);
        at = *at == 'F' && strchr(at, 'Z') != NULL ? strchr(at, 'Z') + 1 : at;
        part = next_part(&at);
    }
}

static bool is_at_top_level(const char *symbol)
{
    const char *at = symbol + 2;
    if (strncmp(symbol, "_D", 2) != 0 || strstr(symbol, "__") != NULL)
        return false;
    while (next_part(&at).length > 0)
        continue;
    return strchr("FMQ", *at) == NULL;
}

/* Phobos has its mathematics compiled for the host, or in forms that a GPU's own are quicker than.
 */
static void find_math(const char *symbol, buffer *name)
{
    static const char module[] = "_D3std4math";
    if (strncmp(symbol, module, strlen(module)) != 0)
        return;
    const char *at = symbol + strlen(module);
    next_part(&at);
    token function = next_part(&at);
    if (function.length > 4 && strncmp(function.text + function.length - 4, "Impl", 4) == 0)
        function.length -= 4;
    bool is_float = symbol[strlen(symbol) - 1] == 'f';
    int arity = token_is_one_of(&function, "atan2 pow fmod remainder hypot") ? 2 : 1;
    const char *types = symbol + strlen(symbol) - 2 - arity; /* as "ddZd" */
    if (library_has_math(function.text, (size_t)function.length) &&
        !token_is_one_of(&function, "copysign fabs fdim fma fmax fmin nextafter") &&
        strspn(types, is_float ? "fZ" : "deZ") == strlen(types) && types[arity] == 'Z')
        buffer_print(name, "%.*s%s", function.length, function.text, is_float ? "f" : "");
}

const host_service d_services[] = {
    {"_D3std5stdio _D3std4file _D3std6socket _D3std7process", "does input or output"},
    {"_D3std6format _D3std4conv__T4text", "formats text, with the garbage collector"},
    {"_d_allocmemory",
     "makes a closure with the garbage collector, as a lambda that uses a local and is kept does"},
    {"_adEq", "compares static arrays through their types; compare slices, as a[] == b[]"},
    {"_d_new _d_alloc _d_arraycat _d_arrayappend _d_arraysetlength _d_arrayliteral _d_assocarray "
     "_aa "
     "gc_ _D4core6memory",
     "needs the garbage collector"},
    {"_d_callfinalizer _d_dynamic_cast _d_interface_cast", "serves classes"},
    {"_d_throw _d_eh _Unwind", "serves exceptions; a failed `assert` tells the host"},
    {"_D4core6thread _D4core4sync _D4core4time _D3std8datetime", "asks the operating system"},
    {NULL, NULL}};

/* Those that report a fault build their messages on the heap, and unwinding never begins. */
static void find_substitute(const char *symbol, buffer *name)
{
    if (strstr(symbol, "__switch_error") != NULL || strstr(symbol, "onArrayCastError") != NULL ||
        strcmp(symbol, "_Unwind_Resume") == 0)
        buffer_print(name, "_d_halt");
    else if (text_begins_with_one_of(symbol, CONFORMING))
        buffer_print(name, "_d_same_lengths");
    else if (text_is_one_of(symbol, strlen(symbol), OF_REALS, " "))
        buffer_add(name, symbol, strlen(symbol) - 1);
    else
        find_math(symbol, name);
}

static llvm_owner find_owner(const char *symbol)
{
    bool describes_type =
        strstr(symbol, "7__ClassZ") != NULL || strstr(symbol, "6__vtblZ") != NULL ||
        strstr(symbol, "11__InterfaceZ") != NULL ||
        (strstr(symbol, "TypeInfo_") != NULL && strstr(symbol, "6__initZ") != NULL);
    if (describes_type || front_find_service(d_services, symbol) != NULL)
        return OWNER_HOST;
    if (text_begins_with_one_of(symbol, "_D3std _D4core _D6object") ||
        strstr(symbol, "Postblit") != NULL)
        return OWNER_LIBRARY;
    if (strstr(symbol, "_staticCtor_L") != NULL || strstr(symbol, "_sharedStaticCtor_L") != NULL)
        return OWNER_CONSTRUCTOR;
    return is_at_top_level(symbol) ? OWNER_USERS_MODULE : OWNER_USER;
}

const llvm_language d_symbols = {find_owner, find_substitute, d_spell};
