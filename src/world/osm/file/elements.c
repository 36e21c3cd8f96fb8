#include "world/osm/file/elements.h"

#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "core/random.h"
#include "core/text.h"

#define MAX_TEXT_BYTES 1020 // OpenStreetMap allows 255 characters
#define MAX_TAGS 1000       // of one element
#define MAX_ELEMENTS 12000000
#define MAX_PARTS 24000000        // tags, refs and members together
#define MAX_NODES_IF_VAST 1000000 // with more, bounds that are past the limit are believed

// One that ends with a colon is a prefix. A change here changes the hashes of towns.
static const char *const USELESS_KEYS[] = {
    "attribution", "check_date", "comment", "contact:", "created_by",    "description", "fixme",
    "FIXME",       "gnis:",      "KSJ2:",   "note",     "opening_hours", "phone",       "source",
    "source:date", "source_ref", "tiger:",  "website",  "wikidata",      "wikipedia",   "yh:",
};

OsmElements osm_elements_new(void)
{
    return (OsmElements){.tags.strings = g_string_chunk_new(1 << 16)};
}

void osm_tag_storage_free(OsmTagStorage *storage)
{
    g_clear_pointer(&storage->strings, g_string_chunk_free);
    arrfree(storage->list);
}

void osm_elements_free(OsmElements *elements)
{
    for (int type = 0; type < OSM_TYPE_COUNT; type++)
        arrfree(elements->lists[type]);
    arrfree(elements->refs);
    arrfree(elements->members);
    osm_tag_storage_free(&elements->tags);
}

bool osm_location_from_degrees(LonLat degrees, OsmLocation *location)
{
    if (!lon_lat_check(degrees, NULL))
        return false;
    double longitude = degrees.longitude > 180 ? degrees.longitude - 360 : degrees.longitude;
    *location = (OsmLocation){(int32_t)lround(longitude * OSM_UNITS_PER_DEGREE),
                              (int32_t)lround(degrees.latitude * OSM_UNITS_PER_DEGREE)};
    return true;
}

LonLat osm_location_degrees(OsmLocation location)
{
    return (LonLat){(double)location.longitude / OSM_UNITS_PER_DEGREE,
                    (double)location.latitude / OSM_UNITS_PER_DEGREE};
}

void osm_elements_add_bounds(OsmElements *elements, LonLatBox box)
{
    OsmLocation min, max;
    if (!osm_location_from_degrees(box.min, &min) || !osm_location_from_degrees(box.max, &max) ||
        min.latitude >= max.latitude || min.longitude == max.longitude)
        return;
    box = (LonLatBox){osm_location_degrees(min), osm_location_degrees(max)};
    if (max.longitude < min.longitude)
        box.max.longitude += 360;
    LonLatBox old = elements->has_bounds ? elements->bounds : box;
    elements->bounds = (LonLatBox){
        {fmin(old.min.longitude, box.min.longitude), fmin(old.min.latitude, box.min.latitude)},
        {fmax(old.max.longitude, box.max.longitude), fmax(old.max.latitude, box.max.latitude)},
    };
    elements->has_bounds = true;
}

const char *osm_elements_intern(OsmElements *elements, const char *bytes, size_t size)
{
    char text[MAX_TEXT_BYTES + 1];
    bool is_plain = true;
    size = MIN(size, MAX_TEXT_BYTES);
    for (size_t i = 0; i < size; i++) {
        text[i] = bytes[i];
        is_plain &= g_ascii_isprint(bytes[i]);
    }
    text[size] = '\0';
    g_autofree char *clean = is_plain ? NULL : text_sanitise(text);
    if (clean)
        text_remove_direction_controls(clean);
    return g_string_chunk_insert_const(elements->tags.strings, g_strstrip(clean ? clean : text));
}

bool osm_key_is_useful(const char *key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(USELESS_KEYS); i++) {
        const char *useless = USELESS_KEYS[i];
        if (*key == *useless && g_str_has_prefix(key, useless) &&
            (!key[strlen(useless)] || g_str_has_suffix(useless, ":")))
            return false;
    }
    return *key;
}

static int count_parts(const OsmElements *elements, OsmType type)
{
    return (int)(type == OSM_WAY ? arrlen(elements->refs) : arrlen(elements->members));
}

OsmElement osm_element_begin(const OsmElements *elements, OsmType type, int64_t id)
{
    OsmElement element = {.id = id, .tags.first = (int)arrlen(elements->tags.list)};
    if (type != OSM_NODE)
        element.parts.first = count_parts(elements, type);
    return element;
}

void osm_element_end(OsmElements *elements, OsmType type, OsmElement element)
{
    element.tags.count = MIN((int)arrlen(elements->tags.list) - element.tags.first, MAX_TAGS);
    if (type != OSM_NODE)
        element.parts.count = count_parts(elements, type) - element.parts.first;
    if (element.id == OSM_NO_ID || element.id == INT64_MIN) // the latter cannot be negated
        return;
    if (type != OSM_RELATION ||
        osm_tag_is(osm_element_tags(elements, &element), "type", "multipolygon"))
        arrput(elements->lists[type], element);
}

bool osm_elements_check_size(const OsmElements *elements, GError **error)
{
    ptrdiff_t nodes = arrlen(elements->lists[OSM_NODE]);
    if (nodes > MAX_NODES_IF_VAST && elements->has_bounds &&
        !osm_bounds_check(elements->bounds, error))
        return false;
    ptrdiff_t others = arrlen(elements->lists[OSM_WAY]) + arrlen(elements->lists[OSM_RELATION]);
    ptrdiff_t parts = arrlen(elements->tags.list) + arrlen(elements->refs);
    if (nodes + others > MAX_ELEMENTS)
        return error_set(error, ERROR_FAILURE,
                         "the file is past the limit of 12,000,000 objects: " OSM_REMEDY_CUT);
    if (parts + arrlen(elements->members) > MAX_PARTS)
        return error_set(
            error, ERROR_FAILURE,
            "the file is past the limit of 24,000,000 tags and references: " OSM_REMEDY_CUT);
    return true;
}

// Elements with one id stay in the file's order, as far as their tags tell it.
static int compare_elements(const void *first, const void *second)
{
    const OsmElement *a = first, *b = second;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return a->tags.first - b->tags.first;
}

static bool is_sorted(const OsmElement *list)
{
    for (int i = 1; i < arrlen(list); i++)
        if (list[i - 1].id >= list[i].id)
            return false;
    return true;
}

void osm_elements_sort(OsmElements *elements)
{
    for (int type = 0; type < OSM_TYPE_COUNT; type++) {
        OsmElement *list = elements->lists[type];
        if (is_sorted(list))
            continue;
        list_sort(list, compare_elements);
        // Overpass repeats elements without their tags, so the last with tags wins.
        size_t kept = 1;
        for (int i = 1; i < arrlen(list); i++)
            if (list[i].id != list[kept - 1].id)
                list[kept++] = list[i];
            else if (list[i].tags.count > 0)
                list[kept - 1] = list[i];
        arrsetlen(elements->lists[type], kept);
    }
}

const OsmElement *osm_elements_find(const OsmElements *elements, OsmType type, int64_t id)
{
    const OsmElement *list = elements->lists[type];
    ptrdiff_t low = 0, high = arrlen(list);
    while (low < high) {
        ptrdiff_t middle = (low + high) / 2;
        if (list[middle].id == id)
            return &list[middle];
        if (list[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const OsmElement *osm_way_node(const OsmElements *elements, const OsmElement *way, int index)
{
    return osm_elements_find(elements, OSM_NODE, elements->refs[way->parts.first + index]);
}

OsmTags osm_element_tags(const OsmElements *elements, const OsmElement *element)
{
    if (element->tags.count == 0)
        return (OsmTags){0};
    return (OsmTags){elements->tags.list + element->tags.first, element->tags.count};
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash_combine(hash, (unsigned char)*text);
    return hash_combine(hash, 0);
}

static uint64_t hash_element(const OsmElements *elements, OsmType type, const OsmElement *element)
{
    OsmTags tags = osm_element_tags(elements, element);
    uint64_t hash = hash_combine(type, (uint64_t)element->id);
    // A sum, because editors put tags in different orders.
    for (int i = 0; i < tags.count; i++)
        hash += hash_text(hash_text(0, tags.items[i].key), tags.items[i].value);
    if (type == OSM_NODE)
        return hash_combine(hash_combine(hash, (uint32_t)element->location.longitude),
                            (uint32_t)element->location.latitude);
    for (int i = element->parts.first; i < element->parts.first + element->parts.count; i++)
        if (type == OSM_WAY)
            hash = hash_combine(hash, (uint64_t)elements->refs[i]);
        else
            hash = hash_combine(hash + elements->members[i].is_inner,
                                (uint64_t)elements->members[i].way);
    return hash;
}

uint64_t osm_elements_hash(const OsmElements *elements)
{
    const LonLatBox *box = &elements->bounds;
    const double edges[] = {box->min.longitude, box->min.latitude, box->max.longitude,
                            box->max.latitude};
    uint64_t hash = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        hash = hash_combine(hash, (uint64_t)llround(edges[i] * OSM_UNITS_PER_DEGREE));
    for (int type = 0; type < OSM_TYPE_COUNT; type++)
        list_each (element, elements->lists[type])
            hash = hash_combine(hash, hash_element(elements, type, element));
    return hash;
}
