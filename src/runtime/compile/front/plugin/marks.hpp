/* The marks of <ambi/threads.h>, which are calls. They are found and removed before any inlining,
 * and while the trees still have what their language adds. */
#ifndef RUNTIME_COMPILE_FRONT_PLUGIN_MARKS_HPP
#define RUNTIME_COMPILE_FRONT_PLUGIN_MARKS_HPP

#include "signature.hpp"

inline std::set<std::string> kernel_symbols;

/* "package.name", from GNAT's package__name or gfortran's __module_MOD_name. */
inline std::string full_name_of(tree declaration)
{
    std::string name = name_of(declaration);
    tree around = DECL_CONTEXT(declaration);
    if (!is_ada())
        return around != NULL_TREE && TREE_CODE(around) == NAMESPACE_DECL
                   ? name_of(around) + "." + name
                   : name;
    for (size_t at = 0; (at = name.find("__", at)) != std::string::npos;)
        name.replace(at, 2, ISDIGIT(name[at + 2]) ? "_" : ".");
    return name;
}

/* The optimiser must assume that the host uses it. */
inline void expose(symtab_node *node)
{
    TREE_PUBLIC(node->decl) = 1;
    DECL_PRESERVE_P(node->decl) = 1;
    node->force_output = 1;
    node->externally_visible = 1;
}

inline void mark_kernel(tree kernel, std::ostream &contents)
{
    location_t place = DECL_SOURCE_LOCATION(kernel);
    if (!VOID_TYPE_P(TREE_TYPE(TREE_TYPE(kernel))))
        error_at(place, is_ada() ? "a kernel is a procedure, and no number or record of it is "
                                   "%<out%>; give results in arrays"
                                 : "a kernel is a subroutine; give its results in arrays");
    if (decl_function_context(kernel) != NULL_TREE)
        error_at(place, "a kernel cannot be inside another procedure");
    expose(cgraph_node::get(kernel));
    kernel_symbols.insert(symbol_of(kernel));
    contents << "kernel\t" << full_name_of(kernel) << '\t' << symbol_of(kernel) << '\n';
    describe_parameters(kernel, contents);
}

inline tree variable_at(tree address)
{
    while (TREE_CODE(address) == SSA_NAME && is_gimple_assign(SSA_NAME_DEF_STMT(address)))
        address = gimple_assign_rhs1(SSA_NAME_DEF_STMT(address));
    tree base =
        TREE_CODE(address) == ADDR_EXPR ? get_base_address(TREE_OPERAND(address, 0)) : NULL_TREE;
    return base != NULL_TREE && VAR_P(base) && !DECL_ARTIFICIAL(base) ? base : NULL_TREE;
}

/* The variable becomes static, with a symbol that tells the PTX's reader what it is. */
inline void mark_shared(gimple *mark)
{
    tree variable = variable_at(gimple_call_arg(mark, 0));
    if (variable == NULL_TREE || decl_function_context(variable) == NULL_TREE) {
        error_at(gimple_location(mark),
                 "shared memory must be a variable of this procedure, of a size that is known");
        return;
    }
    std::string symbol = "ambi_shared$" + name_of(variable) + "$" +
                         symbol_of(current_function_decl) + "$" +
                         std::to_string(DECL_UID(variable));
    TREE_STATIC(variable) = 1;
    SET_DECL_ASSEMBLER_NAME(variable, get_identifier(symbol.c_str()));
    varpool_node::finalize_decl(variable);
    expose(varpool_node::get(variable));
}

/* The end of a scope no longer ends the life of a variable that has become shared. */
inline bool is_stale_clobber(gimple *statement)
{
    return gimple_clobber_p(statement) && VAR_P(gimple_assign_lhs(statement)) &&
           TREE_STATIC(gimple_assign_lhs(statement));
}

inline bool take_mark(gimple *statement, std::ostream &contents)
{
    tree callee = is_gimple_call(statement) ? gimple_call_fndecl(statement) : NULL_TREE;
    std::string symbol = callee != NULL_TREE ? symbol_of(callee) : "";
    if (symbol == "ambi_mark_kernel")
        mark_kernel(current_function_decl, contents);
    else if (symbol == "ambi_mark_shared")
        mark_shared(statement);
    else
        return symbol == "ambi_device_only_code_is_called_from_the_host";
    return true;
}

template <class Test>
void remove_statements(function *from, Test goes)
{
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, from)
    {
        for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at);) {
            if (goes(gsi_stmt(at)))
                gsi_remove(&at, true);
            else
                gsi_next(&at);
        }
        gimple_purge_dead_eh_edges(block);
    }
}

/* GNAT's own mathematics has handlers that only raise again, and on a device nothing reaches them.
 */
inline bool cut_off_handlers(gimple *statement)
{
    const char *file = DECL_SOURCE_FILE(current_function_decl);
    if (file != nullptr && strstr(file, "/adainclude/") != nullptr)
        remove_stmt_from_eh_lp(statement);
    return false;
}

inline void take_marks(function *from, std::ostream &contents)
{
    remove_statements(from, cut_off_handlers);
    remove_statements(from, [&](gimple *each) { return take_mark(each, contents); });
    remove_statements(from, is_stale_clobber);
}

#endif
