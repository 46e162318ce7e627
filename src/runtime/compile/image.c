#include "runtime/compile/image.h"

#include "base/error.h"
#include "runtime/compile/hash.h"
#include "runtime/compile/target.h"
#include "runtime/compile/tokens.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#define MAGIC "\211ambi\r\n\032"

enum { MOST_EXPANSION = 1032 }; /* of deflate */

/* The checksum covers all that follows it. Entries follow to the end. */
typedef struct image_header {
    char magic[8];
    uint64_t version;
    uint64_t checksum;
} image_header;

/* Followed by the binary and the manifest, each as a zlib stream. */
typedef struct image_entry {
    char target[TARGET_BYTES];
    char machine[16]; /* the host's, for its code */
    uint64_t stored_bytes[2];
    uint64_t bytes[2];
} image_entry;

static bool image_is_ours(ambi_image image)
{
    return image.bytes >= (int64_t)strlen(MAGIC) && memcmp(image.data, MAGIC, strlen(MAGIC)) == 0;
}

image_kind image_recognise(const buffer *content)
{
    const char *text = buffer_text(content);
    if (image_is_ours((ambi_image){text, (int64_t)content->length}))
        return IMAGE_OURS;
    bool is_cubin = strncmp(text, "\177ELF", 4) == 0;
    bool is_fatbin = strncmp(text, "\x50\xed\x55\xba", 4) == 0;
    bool is_ptx = strncmp(token_first(text).text, ".version", 8) == 0;
    return is_cubin || is_fatbin || is_ptx ? IMAGE_OF_CUDA : IMAGE_NEITHER;
}

static uint64_t add_deflated(buffer *image, const buffer *part)
{
    size_t start = image->length;
    uLongf bytes = compressBound(part->length);
    Bytef *place = (Bytef *)buffer_extend(image, bytes);
    if (place != NULL &&
        compress(place, &bytes, (const Bytef *)buffer_text(part), part->length) != Z_OK)
        image->failed = true;
    buffer_truncate(image, start + bytes);
    return bytes;
}

ambi_status image_add(buffer *image, const code *added)
{
    if (image->length == 0) {
        image_header header = {.version = IMAGE_VERSION};
        memcpy(header.magic, MAGIC, sizeof header.magic);
        buffer_add(image, &header, sizeof header);
    }
    image_entry entry = {.bytes = {added->binary.length, added->manifest.length}};
    snprintf(entry.target, sizeof entry.target, "%s", added->target);
    if (!target_is_gpu(added->target))
        snprintf(entry.machine, sizeof entry.machine, "%s", TARGET_MACHINE);
    size_t start = image->length;
    buffer_extend(image, sizeof entry);
    entry.stored_bytes[0] = add_deflated(image, &added->binary);
    entry.stored_bytes[1] = add_deflated(image, &added->manifest);
    TRY(buffer_status(image));
    memcpy(image->data + start, &entry, sizeof entry);
    return AMBI_OK;
}

static uint64_t checksum(const char *image, size_t bytes, uint64_t seed)
{
    return XXH3_64bits_withSeed(image + sizeof(image_header), bytes - sizeof(image_header), seed);
}

void image_seal(buffer *image, uint64_t seed)
{
    uint64_t sum = checksum(image->data, image->length, seed);
    memcpy(image->data + offsetof(image_header, checksum), &sum, sizeof sum);
}

static ambi_status refuse_damage(void)
{
    return FAIL(AMBI_ERROR_FILE, "the module is damaged or cut short; compile it again");
}

static ambi_status check_header(ambi_image image, uint64_t seed)
{
    image_header header;
    if (!image_is_ours(image) || (size_t)image.bytes < sizeof header)
        return refuse_damage();
    memcpy(&header, image.data, sizeof header);
    if (header.version < 1 || header.version > IMAGE_VERSION)
        return FAIL(
            AMBI_ERROR_FILE,
            "the module has format version %llu, and this ambi reads up to version %d; update "
            "ambi, or compile the module again",
            (unsigned long long)header.version, IMAGE_VERSION);
    return header.checksum == checksum(image.data, (size_t)image.bytes, seed) ? AMBI_OK
                                                                              : refuse_damage();
}

/* Reads the entry at *next, and moves past it and its streams. */
static ambi_status take_entry(const char **next, const char *end, image_entry *entry)
{
    if ((size_t)(end - *next) < sizeof *entry)
        return refuse_damage();
    memcpy(entry, *next, sizeof *entry);
    *next += sizeof *entry;
    entry->target[sizeof entry->target - 1] = entry->machine[sizeof entry->machine - 1] = '\0';
    for (int i = 0; i < 2; i++) {
        if (entry->stored_bytes[i] > (size_t)(end - *next) ||
            entry->bytes[i] > MOST_EXPANSION * entry->stored_bytes[i])
            return refuse_damage();
        *next += entry->stored_bytes[i];
    }
    return AMBI_OK;
}

static ambi_status unpack(const char *next, const char *end, code *found)
{
    const Bytef *stream = (const Bytef *)next + sizeof(image_entry);
    image_entry entry;
    TRY(take_entry(&next, end, &entry));
    memcpy(found->target, entry.target, sizeof found->target);
    buffer *parts[] = {&found->binary, &found->manifest};
    for (int i = 0; i < 2; stream += entry.stored_bytes[i++]) {
        uLongf bytes = entry.bytes[i];
        Bytef *place = (Bytef *)buffer_extend(parts[i], bytes);
        TRY(buffer_status(parts[i]));
        if (uncompress(place, &bytes, stream, entry.stored_bytes[i]) != Z_OK ||
            bytes != entry.bytes[i])
            return refuse_damage();
    }
    return AMBI_OK;
}

ambi_status image_extract(ambi_image image, uint64_t seed, const char *target, code *found)
{
    TRY(check_header(image, seed));
    const char *end = (const char *)image.data + image.bytes;
    const char *best = NULL;
    int best_fit = 0;
    char held[512] = "";
    for (const char *next = (const char *)image.data + sizeof(image_header); next < end;) {
        const char *start = next;
        image_entry entry;
        TRY(take_entry(&next, end, &entry));
        bool is_foreign = entry.machine[0] != '\0' && strcmp(entry.machine, TARGET_MACHINE) != 0;
        int fit = is_foreign ? 0 : target_fit(entry.target, target);
        best = fit > best_fit ? start : best;
        best_fit = fit > best_fit ? fit : best_fit;
        snprintf(held + strlen(held), sizeof held - strlen(held), " %s%s%s", entry.target,
                 is_foreign ? " of " : "", is_foreign ? entry.machine : "");
    }
    if (best == NULL)
        return FAIL(AMBI_ERROR_FILE,
                    "the module has no code for %s, only for%s; compile it again "
                    "with target=%s",
                    target, held, target);
    return unpack(best, end, found);
}
