/* A kernel's parameters, from GNAT's or gfortran's trees, as the lines of front.h's contents. */
#ifndef RUNTIME_COMPILE_FRONT_PLUGIN_SIGNATURE_HPP
#define RUNTIME_COMPILE_FRONT_PLUGIN_SIGNATURE_HPP

#include "system.hpp"

struct parameter {
    std::string type; /* in CUDA C; empty if a kernel cannot have it */
    std::string passing;
};

inline tree field_named(tree record, const char *name)
{
    if (TREE_CODE(record) != RECORD_TYPE)
        return NULL_TREE;
    tree field = TYPE_FIELDS(record);
    while (field != NULL_TREE && name_of(field) != name)
        field = DECL_CHAIN(field);
    return field;
}

inline std::string spell_integer(tree type)
{
    HOST_WIDE_INT bytes = int_size_in_bytes(type);
    const char *name = bytes == 1   ? "char"
                       : bytes == 2 ? "short"
                       : bytes == 4 ? "int"
                                    : "long long";
    return bytes > 8 ? ""
                     : (TYPE_UNSIGNED(type) && TREE_CODE(type) != BOOLEAN_TYPE ? "unsigned "
                                                                               : "signed ") +
                           std::string(name);
}

inline std::string spell(tree type)
{
    HOST_WIDE_INT bytes = int_size_in_bytes(type);
    if (bytes <= 0 || POINTER_TYPE_P(type))
        return "";
    if (TREE_CODE(type) == BOOLEAN_TYPE && bytes == 1)
        return "bool";
    if (INTEGRAL_TYPE_P(type))
        return spell_integer(type);
    if (TREE_CODE(type) == REAL_TYPE)
        return bytes == 4 ? "float" : bytes == 8 ? "double" : "";
    return "ambi_record<" + std::to_string(bytes) + ", " + std::to_string(TYPE_ALIGN_UNIT(type)) +
           ">";
}

inline tree element_of(tree type)
{
    while (TREE_CODE(type) == ARRAY_TYPE)
        type = TREE_TYPE(type);
    return type;
}

inline parameter by_pointer(tree target, bool only_reads)
{
    std::string element = VOID_TYPE_P(target) ? "void" : spell(element_of(target));
    return {element.empty() ? "" : (only_reads ? "const " : "") + element + " *", "as_is"};
}

/* GCC hands over by address whatever is not a number, but takes a complex number apart. */
inline parameter by_value(tree type)
{
    if (TREE_CODE(type) == COMPLEX_TYPE)
        return {};
    return {spell(type), AGGREGATE_TYPE_P(type) ? "by_address" : "as_is"};
}

inline std::string spell_bounded(tree element, bool only_reads, int rank, bool by_columns)
{
    std::string spelled = spell(element);
    return spelled.empty() ? ""
                           : "ambi_bounded<" + ((only_reads ? "const " : "") + spelled) + ", " +
                                 std::to_string(rank) + (by_columns ? ", true>" : ">");
}

/* Ada */

/* The bounds of a subtype are in GNAT's own part of the node, which has its size first. */
inline std::string spell_ada_limit(tree type, int which, tree of_base)
{
    tree own = TREE_CODE(type) == INTEGER_TYPE ? TYPE_LANG_SLOT_1(type) : NULL_TREE;
    tree limit = own != NULL_TREE && TREE_CODE(own) == TREE_VEC ? TREE_VEC_ELT(own, which) : own;
    if (limit == NULL_TREE || TREE_CODE(limit) != INTEGER_CST)
        limit = of_base;
    HOST_WIDE_INT value = tree_fits_shwi_p(limit) ? tree_to_shwi(limit) : HOST_WIDE_INT_MAX;
    return std::to_string(MAX(value, -HOST_WIDE_INT_MAX)) + "LL";
}

/* An array's bounds are positions, and so must its index's values be. */
inline bool has_own_values(tree index)
{
    while (TREE_TYPE(index) != NULL_TREE)
        index = TREE_TYPE(index);
    unsigned HOST_WIDE_INT position = 0;
    for (tree each = TREE_CODE(index) == ENUMERAL_TYPE ? TYPE_VALUES(index) : NULL_TREE;
         each != NULL_TREE; each = TREE_CHAIN(each)) {
        tree value = TREE_VALUE(each);
        if (compare_tree_int(TREE_CODE(value) == CONST_DECL ? DECL_INITIAL(value) : value,
                             position++) != 0)
            return true;
    }
    return false;
}

/* An unconstrained array is the address of its elements, and that of a pair of bounds for each
 * dimension, the outermost first. */
inline parameter ada_array(tree fat_pointer, bool only_reads)
{
    tree array = TREE_TYPE(TREE_TYPE(field_named(fat_pointer, "P_ARRAY")));
    tree bounds = TREE_TYPE(TREE_TYPE(field_named(fat_pointer, "P_BOUNDS")));
    std::string indexes;
    tree element = array;
    int rank = 0;
    for (tree low = TYPE_FIELDS(bounds); low != NULL_TREE; low = DECL_CHAIN(DECL_CHAIN(low))) {
        tree index = TREE_TYPE(low);
        if (has_own_values(index))
            error_at(
                DECL_SOURCE_LOCATION(current_function_decl),
                "the index of an array that a kernel takes cannot have a representation clause");
        indexes += (rank > 0 ? ", ambi_index<" : "ambi_index<") + std::to_string(rank) + ", " +
                   spell_integer(index) + ", " + spell_ada_limit(index, 1, TYPE_MIN_VALUE(index)) +
                   ", " + spell_ada_limit(index, 2, TYPE_MAX_VALUE(index)) + ">";
        element = TREE_TYPE(element);
        rank++;
    }
    bool has_fortran_convention = TYPE_LANG_FLAG_4(array);
    return {spell_bounded(element, only_reads, rank, has_fortran_convention),
            "as_ada_array<" + indexes + ">"};
}

inline bool is_ada_address(tree type)
{
    for (; type != NULL_TREE && TREE_CODE(type) == INTEGER_TYPE; type = TREE_TYPE(type))
        if (TYPE_NAME(type) != NULL_TREE &&
            strcmp(IDENTIFIER_POINTER(TYPE_IDENTIFIER(type)), "system__address") == 0)
            return true;
    return false;
}

inline parameter ada_parameter(tree declaration)
{
    tree type = TREE_TYPE(declaration);
    bool is_by_reference = DECL_LANG_FLAG_1(declaration);
    bool is_in = DECL_LANG_FLAG_4(declaration);
    if (field_named(type, "P_BOUNDS") != NULL_TREE)
        return ada_array(type, is_in);
    if (is_ada_address(type))
        return by_pointer(void_type_node, false);
    if (!POINTER_TYPE_P(type))
        return by_value(type);
    tree target = TREE_TYPE(type);
    if (!is_by_reference)
        return by_pointer(target, TYPE_READONLY(target));
    return is_in && TREE_CODE(target) != ARRAY_TYPE ? by_value(target) : by_pointer(target, is_in);
}

/* Fortran */

/* An argument's intent is in its procedure's "fn spec", two letters for each after the result's. */
inline bool has_intent_in(tree function, int position)
{
    tree spec = lookup_attribute("fn spec", TYPE_ATTRIBUTES(TREE_TYPE(function)));
    tree letters = spec != NULL_TREE ? TREE_VALUE(TREE_VALUE(spec)) : NULL_TREE;
    int place = 2 + 2 * position;
    return letters != NULL_TREE && place < TREE_STRING_LENGTH(letters) &&
           TOLOWER(TREE_STRING_POINTER(letters)[place]) == 'r';
}

/* How gfortran's own part of a descriptor's type begins; its headers are not installed. */
struct fortran_array_type {
    int rank;
    int corank;
    enum { UNKNOWN, ASSUMED_SHAPE, ASSUMED_SHAPE_CONTIGUOUS } kind;
    tree bounds_and_strides[3][15];
    tree size, offset, dtype;
    tree pointer_to_elements;
};

inline parameter fortran_array(tree descriptor, bool only_reads)
{
    auto *array = reinterpret_cast<const fortran_array_type *>(TYPE_LANG_SPECIFIC(descriptor));
    if (array == nullptr ||
        (array->kind != array->ASSUMED_SHAPE && array->kind != array->ASSUMED_SHAPE_CONTIGUOUS))
        return {};
    tree element = TREE_TYPE(TREE_TYPE(array->pointer_to_elements));
    return {spell_bounded(element, only_reads, array->rank, true), "as_fortran_array"};
}

inline parameter fortran_parameter(tree declaration, int position)
{
    tree type = TREE_TYPE(declaration);
    if (name_of(declaration)[0] == '_')
        return {};
    if (!POINTER_TYPE_P(type))
        return by_value(type);
    tree target = TREE_TYPE(type);
    bool is_in = has_intent_in(DECL_CONTEXT(declaration), position);
    if (field_named(target, "dim") != NULL_TREE)
        return fortran_array(target, is_in);
    if (is_in && TREE_CODE(target) != ARRAY_TYPE && !VOID_TYPE_P(target))
        return {spell(target), "by_address"};
    return by_pointer(target, is_in);
}

inline void describe_parameters(tree kernel, std::ostream &contents)
{
    int position = 0;
    for (tree each = DECL_ARGUMENTS(kernel); each != NULL_TREE; each = DECL_CHAIN(each)) {
        std::string name = name_of(each);
        if (is_ada() && ISUPPER(name.back())) { /* as the level that follows an access parameter */
            contents << "zero\n";
            continue;
        }
        parameter found = is_ada() ? ada_parameter(each) : fortran_parameter(each, position++);
        if (found.type.empty())
            error_at(DECL_SOURCE_LOCATION(kernel),
                     "a kernel takes numbers, records, and arrays or addresses of them, and "
                     "parameter %qs is passed as none of these",
                     name.c_str() + (name[0] == '_'));
        contents << "parameter\t" << name << '\t' << found.type << '\t' << found.passing << '\n';
    }
}

#endif
