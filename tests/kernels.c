#include "kernels.h"

#include <stdio.h>

ambi_module *load_module(ambi_context *context, const char *file, const char *options)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", KERNELS_FOLDER, file);
    ambi_module *module = NULL;
    assert_ok(ambi_module_load(context, path, options, &module));
    return module;
}

ambi_kernel *find_kernel(ambi_module *module, const char *name)
{
    ambi_kernel *kernel = NULL;
    assert_ok(ambi_module_kernel(module, name, &kernel));
    return kernel;
}

ambi_array *make_array(ambi_context *context, ambi_type type, int64_t length, const void *values,
                       const char *options)
{
    ambi_array *array = NULL;
    if (values != NULL)
        assert_ok(ambi_array_from_host(context, type, length, values, options, &array));
    else
        assert_ok(ambi_array_create_with(context, type, length, options, &array));
    return array;
}

double value_at(ambi_array *array, int64_t i)
{
    union {
        float f32;
        double f64;
        int32_t i32;
        uint32_t u32;
    } found;
    assert_ok(ambi_array_read(array, i, 1, &found));
    switch (ambi_array_type(array)) {
    case AMBI_F32:
        return found.f32;
    case AMBI_I32:
        return found.i32;
    case AMBI_U32:
        return found.u32;
    default:
        return found.f64;
    }
}

void expect_facts_of(ambi_context *context, ambi_kernel *kernel, ambi_geometry geometry, int count)
{
    ambi_array *tally = make_array(context, AMBI_I32, 2, NULL, NULL);
    assert_ok(AMBI_LAUNCH(kernel, geometry, tally));
    int held = (int)value_at(tally, 0);
    int failed_line = (int)value_at(tally, 1);
    ambi_array_destroy(tally);
    assert_int_equal(failed_line, 0);
    assert_int_equal(held, count);
}

void expect_facts(ambi_context *context, const char *file, const char *name, ambi_geometry geometry,
                  int count)
{
    ambi_module *module = load_module(context, file, NULL);
    expect_facts_of(context, find_kernel(module, name), geometry, count);
    ambi_module_destroy(module);
}

int64_t uploads_of(const ambi_array *array)
{
    return ambi_array_count(array, AMBI_COUNT_UPLOADS);
}

int64_t downloads_of(const ambi_array *array)
{
    return ambi_array_count(array, AMBI_COUNT_DOWNLOADS);
}
