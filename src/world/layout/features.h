// What a map says of a town, apart from its roads. It may be untidy and incomplete.
#pragma once

#include "core/geometry/polygon_set.h"
#include "core/geometry/solid.h"
#include "world/model/parcel.h"

// What land is used for. Where zones overlap, the later one counts.
typedef enum {
    ZONE_NONE, // open meadow
    ZONE_CROPS,
    ZONE_VINEYARD,
    ZONE_ORCHARD,
    ZONE_PASTURE,
    ZONE_GRAVEL,
    ZONE_GARDENS, // round houses
    ZONE_GROUNDS, // of a school or a hospital
    ZONE_OFFICES, // a business park
    ZONE_INDUSTRY,
    ZONE_CENTRE,  // paved between the buildings
    ZONE_RAILWAY, // its land
    ZONE_HEATH,   // meadow that is known not to be built on
    ZONE_GRASS,
    ZONE_PARK,
    ZONE_PITCH,
    ZONE_WOOD,
    ZONE_SAND,
    ZONE_TRACKS, // of a railway
    ZONE_WATER,
    ZONE_SQUARE,
    ZONE_PATH, // or a pier
    ZONE_MARKET,
    ZONE_CAR_PARK,
    ZONE_FLOWERS,
    ZONE_HEDGE,
    ZONE_RESERVED, // for a landmark or a quay, which bring their own ground
    ZONE_COUNT,
} Zone;

typedef struct {
    Zone zone;
    HoledPolygon polygon;
    bool flows; // it is a river, and not a lake
} MappedArea;

// A stream, a path or a railway.
typedef struct {
    Zone zone;
    Vec2 *points;    // a list
    double width;    // metres
    bool parks_only; // it is left out unless it runs through a green space
    bool has_lamps;
} MappedLine;

// Whatever is 0 or false is not known.
typedef struct {
    bool has_use, has_roof;
    BuildingUse use;
    RoofShape roof;
    bool lived_in; // a house or flats, whichever its size suggests
    bool raised;   // cars pass beneath it
    int storeys;
    double height, roof_height;        // metres
    uint32_t wall_colour, roof_colour; // 0xRRGGBB
} BuildingFacts;

typedef struct {
    HoledPolygon footprint;
    BuildingFacts facts;
} MappedBuilding;

// A tree, a bench or a fountain.
typedef struct {
    SolidKind kind;
    Vec2 position;
    double height; // metres, or 0
} MappedProp;

// The pointers are lists. Nothing is clipped to the bounds.
typedef struct {
    Aabb bounds;
    bool flat_roofs; // are usual there, on all but houses
    MappedArea *areas;
    MappedLine *lines;
    Vec2 **coasts; // polylines, with the land on their left
    MappedBuilding *buildings;
    Shop *shops; // each somewhere in its building
    MappedProp *props;
    GStringChunk *names; // of the shops, or NULL
} TownFeatures;

#define TREE_CHOICES 4

// The trees that a land has. Each of a zone's is as likely as the others.
typedef struct {
    int open, gardens;  // in a thousand plots have one, outside woods
    TreeSpecies avenue; // stands on its pavements
    TreeSpecies street[TREE_CHOICES];
    TreeSpecies zones[ZONE_COUNT][TREE_CHOICES];
} TreeMix;

// What else its layout depends on.
typedef struct {
    uint64_t seed;
    bool keeps_left;
    bool add_rows;        // of houses, along streets that have none
    Pose start;           // creatures gather there
    const TreeMix *trees; // NULL leaves them all to the view
} LayoutOptions;

void town_features_free(TownFeatures *features);

// Removes whatever has a line that runs back and forth over itself, as no real one does.
void town_features_drop_scribbles(TownFeatures *features);
