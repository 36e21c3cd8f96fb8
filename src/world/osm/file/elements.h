// The nodes, ways and relations of a file as it stores them: in degrees, and linked by id. The XML
// and PBF readers both fill this.
#pragma once

#include <stdint.h>

#include "world/osm/file/limits.h"
#include "world/osm/file/tags.h"

#define OSM_UNITS_PER_DEGREE 10000000
#define OSM_NO_ID INT64_MAX // names no element

typedef enum { OSM_NODE, OSM_WAY, OSM_RELATION, OSM_TYPE_COUNT } OsmType;

// In OSM_UNITS_PER_DEGREE.
typedef struct {
    int32_t longitude, latitude;
} OsmLocation;

// Part of a list.
typedef struct {
    int first, count;
} OsmRange;

typedef struct {
    int64_t id;
    OsmRange tags;
    union {
        OsmLocation location; // a node's
        OsmRange parts;       // a way's in `refs`, or a relation's in `members`
    };
} OsmElement;

typedef struct {
    int64_t way;
    bool is_inner;
} OsmMember;

typedef struct {
    GStringChunk *strings;
    OsmTag *list;
} OsmTagStorage;

typedef struct {
    OsmElement *lists[OSM_TYPE_COUNT]; // of the relations, only multipolygons
    int64_t *refs;                     // a list of nodes' ids
    OsmMember *members;                // a list
    OsmTagStorage tags;
    bool has_bounds;
    LonLatBox bounds;
} OsmElements;

OsmElements osm_elements_new(void);
void osm_elements_free(OsmElements *elements);
void osm_tag_storage_free(OsmTagStorage *storage);

// False for a place that is not on Earth.
bool osm_location_from_degrees(LonLat degrees, OsmLocation *location);
LonLat osm_location_degrees(OsmLocation location);

// Widens the bounds. A box with no area is ignored.
void osm_elements_add_bounds(OsmElements *elements, LonLatBox box);

// A clean copy of a key or a value, which is stored once however often it is given.
const char *osm_elements_intern(OsmElements *elements, const char *bytes, size_t size);

// False for the notes that mappers and importers leave for each other.
bool osm_key_is_useful(const char *key);

// An element owns the tags, refs or members that are appended to their lists between these calls.
OsmElement osm_element_begin(const OsmElements *elements, OsmType type, int64_t id);
void osm_element_end(OsmElements *elements, OsmType type, OsmElement element);

// Fails once there is more than any town has. Readers call it as they go, to bound their memory.
bool osm_elements_check_size(const OsmElements *elements, GError **error);

// Sorts each list by id and drops repeats. The functions below need that.
void osm_elements_sort(OsmElements *elements);

// NULL if it is missing.
const OsmElement *osm_elements_find(const OsmElements *elements, OsmType type, int64_t id);

// One of a way's nodes, or NULL if it is missing.
const OsmElement *osm_way_node(const OsmElements *elements, const OsmElement *way, int index);

OsmTags osm_element_tags(const OsmElements *elements, const OsmElement *element);

// The same however the file was saved. Stored records are keyed by it, so it must not change.
uint64_t osm_elements_hash(const OsmElements *elements);
