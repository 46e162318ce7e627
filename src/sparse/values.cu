/* Finding a matrix's distinct values. The codes that they get depend on which thread comes first,
 * and nothing that is computed depends on the codes. */
#include "sparse/kernel/values.cuh"

KERNEL_FUNCTION void take_code(const dictionary_arguments &d, unsigned bucket, scalar value)
{
    unsigned code = atomicAdd(&d.draft->count, 1) + 1;
    if (code == DICTIONARY_CODES)
        *d.overflowed = 1;
    if (code < DICTIONARY_CODES) {
        d.draft->growing.codes[bucket] = static_cast<uint8_t>(code);
        reinterpret_cast<scalar *>(d.draft->growing.values)[code] = value;
    }
}

KERNEL_FUNCTION void insert(const dictionary_arguments &d, int64_t index)
{
    auto values = static_cast<const scalar *>(d.values);
    scalar value = values[index];
    for (unsigned bucket = home_bucket(value); atomicAdd(&d.draft->count, 0) < DICTIONARY_CODES;
         bucket = (bucket + 1) % DICTIONARY_BUCKETS) {
        unsigned long long owner = atomicCAS(&d.draft->owners[bucket], 0, index + 1);
        if (owner == 0)
            return take_code(d, bucket, value);
        if (have_same_bits(value, values[owner - 1]))
            return;
    }
}

KERNEL dictionary_collect(dictionary_arguments d)
{
    auto index_of = [&](int64_t i) { return d.count == d.n ? i : sample_index(i, d.n); };
    each_element(
        d.control, d.count,
        [&](int64_t i) { return static_cast<const scalar *>(d.values)[index_of(i)]; },
        [&](int64_t i, scalar value) {
            if (code_of(&d.draft->known, value) == 0)
                insert(d, index_of(i));
        });
}
