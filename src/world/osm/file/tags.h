// An OpenStreetMap object's tags, and their values as people really type them.
#pragma once

#include <stdbool.h>

// Both are clean UTF-8, and last as long as the extract.
typedef struct {
    const char *key, *value;
} OsmTag;

typedef struct {
    const OsmTag *items;
    int count;
} OsmTags;

// NULL if it is absent.
const char *osm_tag(OsmTags tags, const char *key);

// Whether it has one of some values, which bars separate: "yes|true|1".
bool osm_tag_is(OsmTags tags, const char *key, const char *values);

// Each gives NAN if the tag is absent or makes no sense. Of "2;3" they take the first.
double osm_tag_number(OsmTags tags, const char *key);
double osm_tag_metres(OsmTags tags, const char *key); // "12,5 m", "40 ft", "6'6\""
double osm_tag_speed(OsmTags tags, const char *key);  // m/s, from "50" or "30 mph"
