/* The standard headers and GCC's own, in the order that GCC's need. */
#ifndef RUNTIME_COMPILE_FRONT_PLUGIN_SYSTEM_HPP
#define RUNTIME_COMPILE_FRONT_PLUGIN_SYSTEM_HPP

#include <fstream>
#include <set>
#include <string>
#include <vector>

/* clang-format off */
#include <gcc-plugin.h>
#include <plugin-version.h>
#include <tree.h>
#include <context.h>
#include <tree-pass.h>
#include <gimple.h>
#include <gimple-iterator.h>
#include <ssa.h>
#include <tree-cfg.h>
#include <tree-eh.h>
#include <calls.h>
#include <cgraph.h>
#include <except.h>
#include <attribs.h>
#include <langhooks.h>
#include <diagnostic-core.h>
/* clang-format on */

inline bool is_ada()
{
    return strcmp(lang_hooks.name, "GNU Ada") == 0;
}

inline std::string name_of(tree declaration)
{
    return DECL_NAME(declaration) != NULL_TREE ? IDENTIFIER_POINTER(DECL_NAME(declaration)) : "";
}

inline std::string symbol_of(tree declaration)
{
    const char *symbol = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME(declaration));
    return symbol + (symbol[0] == '*');
}

#endif
