/* `cuda` in a build without the toolkit: no devices, and the reason. */
#include "base/error.h"
#include "device/device.h"

static int absent_count(void)
{
    return 0;
}

static ambi_status absent_describe(int index, ambi_device_info *info)
{
    (void)index;
    (void)info;
    return FAIL(AMBI_ERROR_DEVICE, "this ambi was built without the CUDA toolkit; rebuild it with "
                                   "nvcc on the PATH, or use cpu or sim");
}

static ambi_status absent_open(int index, const option_set *options, device **opened)
{
    (void)options;
    (void)opened;
    return absent_describe(index, NULL);
}

const device_table cuda_table = {
    .kind = "cuda",
    .count = absent_count,
    .describe = absent_describe,
    .open = absent_open,
};
