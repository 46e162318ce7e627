#include "device/check/report.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MOST_PRINTED = 100, PLACES_SHOWN = 3 };

typedef struct printed {
    const char *format;
    int variety;
    buffer place;
    buffer other_place;
    buffer headline;
    uint64_t repeats;
} printed;

/* A finding by its addresses, which are quick to compare. Several may mean the same lines. */
typedef struct sighting {
    const char *format;
    const void *other_site;
    trail where;
    printed *same; /* NULL once too many have been printed */
} sighting;

static printed reports[MOST_PRINTED];
static int report_count;
static sighting *sightings;
static int sighting_count;
static int totals[SEVERITY_FAULT + 1];

static bool is_same(const sighting *a, const sighting *b)
{
    return a->format == b->format && a->other_site == b->other_site &&
           a->where.length == b->where.length &&
           memcmp(a->where.of, b->where.of, (size_t)a->where.length * sizeof(void *)) == 0;
}

static bool is_at(const printed *self, const char *place, const char *other_place)
{
    return strcmp(buffer_text(&self->place), place) == 0 &&
           strcmp(buffer_text(&self->other_place), other_place) == 0;
}

static void add_index(const char *what, uint64_t rank, ambi_extent size, buffer *out)
{
    buffer_print(out, "%s (%" PRIu64 ", %" PRIu64 ", %" PRIu64 ")", what, rank % size.x,
                 rank / size.x % size.y, rank / size.x / size.y);
}

static void add_thread(const witness *self, buffer *out)
{
    add_index("block", self->block, self->launch->shape.grid, out);
    add_index(", thread", self->thread, self->launch->shape.block, out);
}

static void add_details(const finding *found, const strings *places, const char *other_place,
                        buffer *out)
{
    for (int i = found->callees + 1; i < places->count; i++)
        buffer_print(out, "\n    called from %s", places->of[i]);
    if (found->own.launch != NULL) {
        buffer_print(out, "\n    in kernel %s, ", found->own.launch->name);
        add_thread(&found->own, out);
    }
    if (found->region != NULL) {
        buffer_print(out, "\n    ");
        region_describe(found->region, found->address, out);
    }
    if (found->other.launch != NULL) {
        buffer_print(out, "\n    %s%s%s, in ", found->other_is, other_place[0] ? " at " : "",
                     other_place);
        add_thread(&found->other, out);
    }
    if (found->advice != NULL)
        buffer_print(out, "\n    %s", found->advice);
}

static const char *place_of(const strings *places, int index)
{
    return places->count == 0 ? "" : places->of[index < places->count ? index : 0];
}

__attribute__((format(printf, 4, 0))) static printed *print(const finding *found,
                                                            const strings *places,
                                                            const char *other_place,
                                                            const char *format, va_list arguments)
{
    const char *place = place_of(places, found->callees);
    for (printed *each = reports; each < reports + report_count; each++)
        if (each->format == format && each->variety == found->variety &&
            (is_at(each, place, other_place) || is_at(each, other_place, place))) {
            each->repeats++;
            return each;
        }
    totals[found->level]++;
    if (report_count == MOST_PRINTED)
        return NULL;
    printed *added = &reports[report_count++];
    added->format = format;
    added->variety = found->variety;
    buffer_print(&added->place, "%s", place);
    buffer_print(&added->other_place, "%s", other_place);
    buffer_print_list(&added->headline, format, arguments);
    buffer text = {0};
    buffer_print(&text, "%s: %s: %s", place[0] != '\0' ? place : "ambi",
                 found->level == SEVERITY_FAULT ? "error" : "warning",
                 buffer_text(&added->headline));
    add_details(found, places, other_place, &text);
    fflush(stdout);
    fprintf(stderr, "%s\n", buffer_text(&text));
    buffer_destroy(&text);
    return added;
}

static trail trail_of(const void *site)
{
    return (trail){.length = site != NULL, .of = {(void *)site}};
}

void report_list(const finding *found, const char *format, va_list arguments)
{
    sighting seen = {format, found->other.site,
                     found->host != NULL ? *found->host : trail_of(found->own.site), NULL};
    for (sighting *each = sightings; each != NULL && each < sightings + sighting_count; each++) {
        if (is_same(each, &seen)) {
            if (each->same != NULL)
                each->same->repeats++;
            return;
        }
    }
    strings places = {0};
    strings others = {0};
    trail other = trail_of(found->other.site);
    trail_spell(&seen.where, found->callees + PLACES_SHOWN, &places);
    trail_spell(&other, 1, &others);
    seen.same = print(found, &places, place_of(&others, 0), format, arguments);
    strings_destroy(&places);
    strings_destroy(&others);
    sighting *grown = memory_grow(sightings, sighting_count, sizeof seen);
    if (grown != NULL)
        (sightings = grown)[sighting_count++] = seen;
}

void report(const finding *found, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(found, format, arguments);
    va_end(arguments);
}

bool report_summary(void)
{
    int faults = totals[SEVERITY_FAULT];
    int warnings = totals[SEVERITY_WARNING];
    for (const printed *each = reports; each < reports + report_count; each++)
        if (each->repeats > 0)
            fprintf(stderr, "%s: note: %" PRIu64 " more like this: %s\n",
                    each->place.length > 0 ? each->place.data : "ambi", each->repeats,
                    buffer_text(&each->headline));
    if (faults + warnings > 0)
        fprintf(stderr, "ambi: checking found %d error%s and %d warning%s%s\n", faults,
                faults == 1 ? "" : "s", warnings, warnings == 1 ? "" : "s",
                faults + warnings > MOST_PRINTED ? "; only the first are shown" : "");
    return faults > 0;
}
