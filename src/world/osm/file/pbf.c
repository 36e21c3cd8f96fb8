// Reads OpenStreetMap's binary format, one block at a time. pbf.proto describes it.
#include "world/osm/file/readers.h"

#include <string.h>
#include <zlib.h>

#include "core/error.h"
#include "core/list.h"
#include "core/text.h"
#include "pbf.pb-c.h"

#define MAX_HEADER_BYTES (64 << 10) // both set by the format
#define MAX_BLOCK_BYTES (32 << 20)
#define MAX_DECODED_BYTES (512 << 20) // of one block
#define MAX_UNPACKED_BYTES (1 << 30)  // of all blocks together
#define NANODEGREES 1e9               // in a degree

#define REWRITE "rewrite it with 'osmium cat FILE -o town.osm.pbf'"

typedef struct {
    const uint8_t *bytes; // those not yet read
    size_t size, unpacked_size;
    OsmElements *elements;
} Reader;

typedef struct {
    const Pbf__Block *block;
    const char **strings; // each is NULL until it is first used
    OsmElements *elements;
} BlockReader;

// The running sums of deltas.
typedef struct {
    int64_t id, longitude, latitude;
} Cursor;

static bool fail_damaged(GError **error)
{
    return error_set(error, ERROR_FAILURE, "this PBF file is damaged: download it again");
}

// Wraps round, where a damaged file would overflow.
static int64_t add_delta(int64_t value, int64_t delta)
{
    return (int64_t)((uint64_t)value + (uint64_t)delta);
}

// Empty if there is no such string.
static const char *get_string(BlockReader *reader, uint32_t index)
{
    const Pbf__Strings *table = reader->block->strings;
    if (index >= table->n_items)
        return "";
    if (!reader->strings[index])
        reader->strings[index] = osm_elements_intern(
            reader->elements, (const char *)table->items[index].data, table->items[index].len);
    return reader->strings[index];
}

static void add_tag(BlockReader *reader, uint32_t key, uint32_t value)
{
    if (!osm_key_is_useful(get_string(reader, key)))
        return;
    OsmTag tag = {get_string(reader, key), get_string(reader, value)};
    if (*tag.value)
        arrput(reader->elements->tags.list, tag);
}

static void end_node(BlockReader *reader, OsmElement node, int64_t longitude, int64_t latitude)
{
    const Pbf__Block *block = reader->block;
    double step = block->granularity;
    LonLat degrees = {((double)block->longitude_offset + step * (double)longitude) / NANODEGREES,
                      ((double)block->latitude_offset + step * (double)latitude) / NANODEGREES};
    if (osm_location_from_degrees(degrees, &node.location))
        osm_element_end(reader->elements, OSM_NODE, node);
}

static void read_node(BlockReader *reader, const Pbf__Node *node)
{
    OsmElement element = osm_element_begin(reader->elements, OSM_NODE, node->id);
    for (size_t i = 0; i < MIN(node->n_keys, node->n_values); i++)
        add_tag(reader, node->keys[i], node->values[i]);
    end_node(reader, element, node->longitude, node->latitude);
}

static void read_dense_nodes(BlockReader *reader, const Pbf__DenseNodes *nodes)
{
    size_t count = MIN(nodes->n_latitude_deltas, nodes->n_longitude_deltas), tag = 0;
    Cursor at = {0};
    for (size_t i = 0; i < MIN(count, nodes->n_id_deltas); i++) {
        at.id = add_delta(at.id, nodes->id_deltas[i]);
        at.longitude = add_delta(at.longitude, nodes->longitude_deltas[i]);
        at.latitude = add_delta(at.latitude, nodes->latitude_deltas[i]);
        OsmElement node = osm_element_begin(reader->elements, OSM_NODE, at.id);
        for (; tag + 1 < nodes->n_tags && nodes->tags[tag]; tag += 2)
            add_tag(reader, nodes->tags[tag], nodes->tags[tag + 1]);
        tag++;
        end_node(reader, node, at.longitude, at.latitude);
    }
}

static void read_way(BlockReader *reader, const Pbf__Way *way)
{
    OsmElements *elements = reader->elements;
    OsmElement element = osm_element_begin(elements, OSM_WAY, way->id);
    Cursor at = {0};
    for (size_t i = 0; i < way->n_ref_deltas; i++) {
        at.id = add_delta(at.id, way->ref_deltas[i]);
        arrput(elements->refs, at.id);
        if (i >= MIN(way->n_longitude_deltas, way->n_latitude_deltas))
            continue;
        at.longitude = add_delta(at.longitude, way->longitude_deltas[i]);
        at.latitude = add_delta(at.latitude, way->latitude_deltas[i]);
        end_node(reader, osm_element_begin(elements, OSM_NODE, at.id), at.longitude, at.latitude);
    }
    for (size_t i = 0; i < MIN(way->n_keys, way->n_values); i++)
        add_tag(reader, way->keys[i], way->values[i]);
    osm_element_end(elements, OSM_WAY, element);
}

static void read_relation(BlockReader *reader, const Pbf__Relation *relation)
{
    OsmElement element = osm_element_begin(reader->elements, OSM_RELATION, relation->id);
    size_t count = MIN(relation->n_roles, relation->n_types);
    int64_t id = 0;
    for (size_t i = 0; i < MIN(count, relation->n_id_deltas); i++) {
        id = add_delta(id, relation->id_deltas[i]);
        OsmMember member = {id, strcmp(get_string(reader, relation->roles[i]), "inner") == 0};
        if (relation->types[i] == OSM_WAY)
            arrput(reader->elements->members, member);
    }
    for (size_t i = 0; i < MIN(relation->n_keys, relation->n_values); i++)
        add_tag(reader, relation->keys[i], relation->values[i]);
    osm_element_end(reader->elements, OSM_RELATION, element);
}

// Takes from a budget, because protobuf-c can turn two bytes of a damaged block into hundreds.
static void *allocate(void *budget, size_t size)
{
    size_t *left = budget;
    if (size > *left)
        return NULL;
    *left -= size;
    return g_try_malloc(MAX(size, 1));
}

static void release(G_GNUC_UNUSED void *budget, void *memory)
{
    g_free(memory);
}

static bool read_block(ProtobufCBinaryData content, OsmElements *elements, GError **error)
{
    size_t budget = MAX_DECODED_BYTES;
    ProtobufCAllocator allocator = {allocate, release, &budget};
    Pbf__Block *block = pbf__block__unpack(&allocator, content.len, content.data);
    if (!block)
        return fail_damaged(error);
    const char **strings = g_new0(const char *, block->strings->n_items);
    BlockReader reader = {block, strings, elements};
    for (size_t i = 0; i < block->n_groups; i++) {
        const Pbf__Group *group = block->groups[i];
        for (size_t j = 0; j < group->n_nodes; j++)
            read_node(&reader, group->nodes[j]);
        if (group->dense)
            read_dense_nodes(&reader, group->dense);
        for (size_t j = 0; j < group->n_ways; j++)
            read_way(&reader, group->ways[j]);
        for (size_t j = 0; j < group->n_relations; j++)
            read_relation(&reader, group->relations[j]);
    }
    g_free(strings);
    pbf__block__free_unpacked(block, &allocator);
    return osm_elements_check_size(elements, error);
}

static bool check_feature(const char *name, GError **error)
{
    static const char *const KNOWN[] = {"OsmSchema-V0.6", "DenseNodes", "LocationsOnWays", NULL};
    if (g_strv_contains(KNOWN, name))
        return true;
    if (strcmp(name, "HistoricalInformation") == 0)
        return error_set(error, ERROR_FAILURE,
                         "this PBF file holds the map's history: take the present map from it "
                         "with 'osmium time-filter FILE -o town.osm.pbf'");
    g_autofree char *start = g_strndup(name, 40), *shown = text_sanitise(start);
    return error_set(error, ERROR_FAILURE,
                     "this PBF file needs the feature '%s', which cannot be read: %s", shown,
                     OSM_REMEDY_EXPORT);
}

static bool read_header(ProtobufCBinaryData content, OsmElements *elements, GError **error)
{
    Pbf__Header *header = pbf__header__unpack(NULL, content.len, content.data);
    if (!header)
        return fail_damaged(error);
    const Pbf__Box *box = header->bounds;
    if (box) {
        LonLat min = {(double)box->west / NANODEGREES, (double)box->south / NANODEGREES};
        LonLat max = {(double)box->east / NANODEGREES, (double)box->north / NANODEGREES};
        osm_elements_add_bounds(elements, (LonLatBox){min, max});
    }
    bool ok = true;
    for (size_t i = 0; ok && i < header->n_required_features; i++)
        ok = check_feature(header->required_features[i], error);
    pbf__header__free_unpacked(header, NULL);
    return ok;
}

// Blobs of other types are skipped, as the format asks.
static bool read_content(Reader *reader, const char *type, ProtobufCBinaryData content,
                         GError **error)
{
    reader->unpacked_size += content.len;
    if (reader->unpacked_size > MAX_UNPACKED_BYTES)
        return error_set(error, ERROR_FAILURE,
                         "unpacked, the file is past the limit of 1 GiB: " OSM_REMEDY_CUT);
    if (strcmp(type, "OSMHeader") == 0)
        return read_header(content, reader->elements, error);
    return strcmp(type, "OSMData") != 0 || read_block(content, reader->elements, error);
}

static const char *name_other_compression(const Pbf__Blob *blob)
{
    if (blob->has_lz4 || blob->has_zstd)
        return blob->has_lz4 ? "LZ4" : "Zstandard (zstd)";
    if (blob->has_lzma || blob->has_bzip2)
        return blob->has_lzma ? "LZMA" : "bzip2";
    return "an unknown method";
}

static bool read_blob(Reader *reader, const char *type, const Pbf__Blob *blob, GError **error)
{
    if (blob->has_raw)
        return read_content(reader, type, blob->raw, error);
    if (!blob->has_zlib)
        return error_set(error, ERROR_FAILURE,
                         "this PBF file is compressed with %s, and only zlib can be read: " REWRITE,
                         name_other_compression(blob));
    if (blob->raw_size < 0 || blob->raw_size > MAX_BLOCK_BYTES)
        return fail_damaged(error);
    uLongf size = (uLongf)blob->raw_size;
    uint8_t *bytes = g_malloc(size + 1);
    bool ok = uncompress(bytes, &size, blob->zlib.data, blob->zlib.len) == Z_OK
                  ? read_content(reader, type, (ProtobufCBinaryData){size, bytes}, error)
                  : fail_damaged(error);
    g_free(bytes);
    return ok;
}

// NULL if the file ends sooner, or the size is more than the format allows.
static const uint8_t *take_bytes(Reader *reader, size_t size, size_t limit, GError **error)
{
    if (size > limit) {
        fail_damaged(error);
        return NULL;
    }
    if (size > reader->size) {
        error_set(error, ERROR_FAILURE, OSM_CUT_OFF);
        return NULL;
    }
    reader->bytes += size;
    reader->size -= size;
    return reader->bytes - size;
}

static bool take_blob(Reader *reader, const Pbf__BlobHeader *header, GError **error)
{
    size_t size = (uint32_t)header->blob_size;
    const uint8_t *bytes = take_bytes(reader, size, MAX_BLOCK_BYTES, error);
    if (!bytes)
        return false;
    Pbf__Blob *blob = pbf__blob__unpack(NULL, size, bytes);
    if (!blob)
        return fail_damaged(error);
    bool ok = read_blob(reader, header->type, blob, error);
    pbf__blob__free_unpacked(blob, NULL);
    return ok;
}

static bool take_header_and_blob(Reader *reader, GError **error)
{
    uint32_t size = 0;
    const uint8_t *bytes = take_bytes(reader, sizeof size, sizeof size, error);
    if (!bytes)
        return false;
    memcpy(&size, bytes, sizeof size);
    size = GUINT32_FROM_BE(size);
    bytes = take_bytes(reader, size, MAX_HEADER_BYTES, error);
    if (!bytes)
        return false;
    Pbf__BlobHeader *header = pbf__blob_header__unpack(NULL, size, bytes);
    if (!header)
        return fail_damaged(error);
    bool ok = take_blob(reader, header, error);
    pbf__blob_header__free_unpacked(header, NULL);
    return ok;
}

bool osm_read_pbf(const uint8_t *bytes, size_t size, OsmElements *elements, GError **error)
{
    Reader reader = {.bytes = bytes, .size = size, .elements = elements};
    while (reader.size > 0)
        if (!take_header_and_blob(&reader, error))
            return false;
    return true;
}
