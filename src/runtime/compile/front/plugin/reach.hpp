/* What kernels reach, and nothing else, goes to the compiler for PTX. So a unit may also hold any
 * code for the host. */
#ifndef RUNTIME_COMPILE_FRONT_PLUGIN_REACH_HPP
#define RUNTIME_COMPILE_FRONT_PLUGIN_REACH_HPP

#include "marks.hpp"

inline bool is_too_wide(tree type)
{
    type = TREE_CODE(type) == COMPLEX_TYPE ? TREE_TYPE(type) : type;
    return TREE_CODE(type) == REAL_TYPE && TYPE_PRECISION(type) > 64;
}

/* What a statement uses that a GPU lacks, or null. */
inline const char *find_obstacle(gimple *statement)
{
    for (unsigned i = 0; !is_gimple_debug(statement) && i < gimple_num_ops(statement); i++) {
        tree operand = gimple_op(statement, i);
        if (operand != NULL_TREE && TREE_TYPE(operand) != NULL_TREE &&
            is_too_wide(TREE_TYPE(operand)))
            return is_ada() ? "a real of over 64 bits, as a conversion of fixed point does"
                            : "a real of over 64 bits";
    }
    if (gimple_code(statement) == GIMPLE_ASM)
        return "assembly language";
    if (!is_gimple_call(statement) || gimple_call_internal_p(statement))
        return nullptr;
    tree callee = gimple_call_fndecl(statement);
    if (callee == NULL_TREE)
        return is_ada() ? "a tagged type, a controlled one, a task or an access to a subprogram"
                        : "a polymorphic call, or a procedure pointer";
    if (symbol_of(callee).rfind("system__secondary_stack__", 0) == 0)
        return "a function that returns an unconstrained array";
    if (gimple_alloca_call_p(statement) || gimple_call_builtin_p(statement, BUILT_IN_STACK_SAVE))
        return "a local array whose size is not known until it runs";
    return symbol_of(callee).rfind("__gnat_begin_handler", 0) == 0 ? "an exception handler"
                                                                   : nullptr;
}

inline void refuse_obstacles(cgraph_node *node)
{
    basic_block block = nullptr;
    FOR_EACH_BB_FN(block, node->get_fun())
    {
        for (gimple_stmt_iterator at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
            const char *obstacle = find_obstacle(gsi_stmt(at));
            location_t place = gimple_location(gsi_stmt(at));
            if (obstacle != nullptr)
                return error_at(LOCATION_LINE(place) > 0 ? place : DECL_SOURCE_LOCATION(node->decl),
                                "%qs uses %s, which a kernel cannot",
                                full_name_of(node->decl).c_str(), obstacle);
        }
    }
}

/* Whether elaboration calls a function, or may follow a constant to what that points to. */
inline bool is_part_of_elaboration(symtab_node *node, std::set<symtab_node *> &seen)
{
    if (!seen.insert(node).second)
        return false;
    cgraph_node *function = dyn_cast<cgraph_node *>(node);
    ipa_ref *use = nullptr;
    for (unsigned i = 0; function == nullptr && node->iterate_referring(i, use) != nullptr; i++)
        if (is_part_of_elaboration(use->referring, seen))
            return true;
    for (cgraph_edge *call = function != nullptr ? function->callers : nullptr; call != nullptr;
         call = call->next_caller)
        if (is_part_of_elaboration(call->caller, seen))
            return true;
    return symbol_of(node->decl).find("___elab") != std::string::npos;
}

/* No elaboration runs on a device. That of an exception only registers it. */
inline bool is_set_by_elaboration(varpool_node *variable)
{
    if (TREE_READONLY(variable->decl) ||
        field_named(TREE_TYPE(variable->decl), "not_handled_by_others") != NULL_TREE)
        return false;
    std::set<symtab_node *> seen;
    ipa_ref *use = nullptr;
    for (unsigned i = 0; variable->iterate_referring(i, use) != nullptr; i++)
        if (use->use != IPA_REF_LOAD && is_part_of_elaboration(use->referring, seen))
            return true;
    return false;
}

inline void take_variable(varpool_node *variable, std::ostream &contents)
{
    tree declaration = variable->decl;
    if (is_set_by_elaboration(variable))
        error_at(DECL_SOURCE_LOCATION(declaration),
                 "a kernel uses %qs, whose first value must then be static",
                 full_name_of(declaration).c_str());
    if (DECL_ARTIFICIAL(declaration) || TREE_READONLY(declaration) ||
        decl_function_context(declaration) != NULL_TREE)
        return;
    expose(variable);
    contents << "variable\t" << full_name_of(declaration) << '\t' << symbol_of(declaration) << '\n';
}

inline void reach(symtab_node *node, std::ostream &contents)
{
    static std::set<symtab_node *> reached;
    if (!reached.insert(node).second)
        return;
    if (!node->definition || DECL_EXTERNAL(node->decl))
        contents << "needs\t" << symbol_of(node->decl) << '\n';
    if (!node->definition)
        return;
    node->offloadable = 1;
    ipa_ref *use = nullptr;
    for (unsigned i = 0; node->iterate_reference(i, use) != nullptr; i++)
        reach(use->referred, contents);
    if (varpool_node *variable = dyn_cast<varpool_node *>(node))
        return take_variable(variable, contents);
    cgraph_node *function = dyn_cast<cgraph_node *>(node);
    if (function->has_gimple_body_p())
        refuse_obstacles(function);
    for (cgraph_edge *call = function->callees; call != nullptr; call = call->next_callee)
        reach(call->callee, contents);
}

#endif
