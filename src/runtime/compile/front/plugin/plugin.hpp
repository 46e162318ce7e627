/* A plugin that makes GNAT or gfortran keep a unit's device code in its object file, as they do for
 * OpenMP's offloading. It is built for the user's own GCC when it is first needed.
 *
 * Its arguments name two files. `wanted` has symbols that other units need, one on a line. To
 * `contents` it writes the lines that front.h describes, and a "needs" for each symbol it lacks. */
#ifndef RUNTIME_COMPILE_FRONT_PLUGIN_PLUGIN_HPP
#define RUNTIME_COMPILE_FRONT_PLUGIN_PLUGIN_HPP

#include "reach.hpp"

int plugin_is_GPL_compatible; // NOLINT(misc-definitions-in-headers): this is the whole unit

static std::set<std::string> wanted;
static std::ofstream contents;

struct marks_pass : gimple_opt_pass {
    marks_pass()
        : gimple_opt_pass({GIMPLE_PASS, "ambi_marks", OPTGROUP_NONE, TV_NONE, PROP_cfg, 0, 0, 0, 0},
                          g)
    {
    }

    unsigned execute(function *each) override
    {
        take_marks(each, contents);
        return TODO_cleanup_cfg;
    }
};

struct reach_pass : simple_ipa_opt_pass {
    reach_pass()
        : simple_ipa_opt_pass(
              {SIMPLE_IPA_PASS, "ambi_reach", OPTGROUP_NONE, TV_NONE, 0, 0, 0, 0, 0}, g)
    {
    }

    unsigned execute(function *) override
    {
        symtab_node *node = nullptr;
        FOR_EACH_DEFINED_SYMBOL(node)
        {
            std::string symbol = symbol_of(node->decl);
            if (kernel_symbols.count(symbol) > 0 || wanted.count(symbol) > 0)
                reach(node, contents);
        }
        contents.flush();
        return 0;
    }
};

static void add_pass(const char *plugin, opt_pass *pass, const char *after)
{
    register_pass_info place = {pass, after, 1, PASS_POS_INSERT_AFTER};
    register_callback(plugin, PLUGIN_PASS_MANAGER_SETUP, nullptr, &place);
}

static void start_unit(void *, void *)
{
    g->have_offload = true;
}

int plugin_init(plugin_name_args *plugin_info, plugin_gcc_version *version)
{
    if (!plugin_default_version_check(version, &gcc_version) || plugin_info->argc != 2)
        return 1;
    std::ifstream list(plugin_info->argv[0].value);
    for (std::string symbol; list >> symbol;)
        wanted.insert(symbol);
    contents.open(plugin_info->argv[1].value);
    register_callback(plugin_info->base_name, PLUGIN_START_UNIT, start_unit, nullptr);
    add_pass(plugin_info->base_name, new marks_pass, "cfg");
    add_pass(plugin_info->base_name, new reach_pass, "opt_local_passes");
    return 0;
}

#endif
