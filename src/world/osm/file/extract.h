// An OpenStreetMap file as plain data, in metres from the middle of its bounds.
#pragma once

#include <stdint.h>

#include "world/osm/file/limits.h"
#include "world/osm/file/objects.h"

// Deleted objects, and ways and areas that are wholly outside the bounds, are left out. Each list
// is in the order of its ids, so XML and PBF give the same.
typedef struct {
    LonLat origin;
    Aabb bounds;
    uint64_t hash; // of its content
    OsmNode *nodes;
    OsmWay *ways; // those that have tags, closed or not
    OsmArea *areas;
    void *storage; // of the tags
} OsmExtract;

// Whether a file is in one of the formats below, going by its first bytes.
bool osm_file_is_recognised(const char *path);

// Reads XML or PBF, gzipped or not, whatever the file's name. The message names the file, the cause
// and the remedy.
OsmExtract *osm_extract_read(const char *path, GError **error);

// The same from memory. The name is only for the message.
OsmExtract *osm_extract_parse(const char *file_name, GBytes *contents, GError **error);

void osm_extract_free(OsmExtract *extract);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OsmExtract, osm_extract_free)
