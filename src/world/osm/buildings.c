#include "world/osm/buildings.h"

#include <string.h>

#define MAX_HEIGHT 600  // metres: anything more is a mistake
#define MAX_LEVELS 160  // likewise
#define RAISED_BASE 2.5 // metres from which a building stands clear of the ground

// The first that matches counts, so what a building is used for comes before what it was built as.
static const struct {
    const char *key, *values;
    BuildingUse use;
} USES[] = {
    {"building", "roof|carport|canopy", USE_CANOPY},
    {"building", "mosque|temple|shrine|synagogue", USE_CIVIC},
    {"religion", "muslim|buddhist|shinto|jewish|hindu|sikh|taoist", USE_CIVIC},
    {"building", "church|cathedral|chapel", USE_CHURCH},
    {"amenity", "place_of_worship", USE_CHURCH},
    {"amenity",
     "school|university|college|kindergarten|hospital|clinic|townhall|library|theatre|police|"
     "fire_station|courthouse|community_centre|arts_centre|bus_station",
     USE_CIVIC},
    {"tourism", "museum", USE_CIVIC},
    {"tourism", "hotel", USE_OFFICE},
    {"building", "house|detached|semidetached_house|semi|terrace|bungalow|farm|villa|cabin",
     USE_HOUSE},
    {"building", "apartments|dormitory|flats", USE_FLATS},
    {"building", "retail|supermarket|kiosk|shop|mall|pub|restaurant", USE_SHOPS},
    {"building", "office|offices|commercial|hotel", USE_OFFICE},
    {"building",
     "school|university|college|kindergarten|hospital|civic|public|government|train_station|"
     "transportation|museum|castle|palace|sports_hall|sports_centre|stadium|fire_station",
     USE_CIVIC},
    {"building",
     "industrial|warehouse|factory|manufacture|barn|farm_auxiliary|hangar|stable|cowshed|"
     "storage_tank|silo|parking",
     USE_WORKS},
    {"building",
     "garage|garages|shed|hut|service|greenhouse|transformer_tower|container|toilets|"
     "static_caravan|bunker|ruins|boathouse",
     USE_SHED},
    {"amenity", "shelter", USE_CANOPY},
};

static const struct {
    const char *values;
    RoofShape shape;
} ROOFS[] = {
    {"flat|skillion", ROOF_FLAT},
    {"gabled|pitched|saltbox|double_saltbox|round|gambrel|half-hipped", ROOF_GABLED},
    {"hipped|side_hipped|quadruple_saltbox", ROOF_HIPPED},
    {"pyramidal|dome|onion|cone", ROOF_PYRAMID},
    {"mansard", ROOF_MANSARD},
};

// Mappers write "red" for brick and tile, so these are the colours of buildings and not of CSS.
static const struct {
    const char *names;
    uint32_t colour;
} COLOURS[] = {
    {"white|ivory|snow", 0xf1ede4},
    {"black", 0x44464d},
    {"grey|gray|concrete|metal", 0x9a9ca1},
    {"darkgrey|darkgray|dimgray|dimgrey|slate|slategray", 0x646973},
    {"lightgrey|lightgray|silver", 0xc9cbce},
    {"red|brick|roof_tiles|tile", 0xb95a43},
    {"darkred|maroon", 0x8c4238},
    {"brown|sienna|wood", 0x8a6248},
    {"orange|salmon", 0xdd9560},
    {"yellow|gold|lightyellow", 0xecd58b},
    {"beige|cream|tan|wheat|sandstone|limestone", 0xe0cfab},
    {"green|darkgreen|copper", 0x6f9c82},
    {"blue|lightblue", 0x89a9c9},
    {"pink", 0xe6b3ad},
};

static const char *const SHOP_AMENITIES =
    "cafe|pub|bar|restaurant|fast_food|ice_cream|biergarten|bank|pharmacy|post_office|cinema|"
    "nightclub|bureau_de_change";

bool osm_is_building(OsmTags tags)
{
    if (!osm_tag(tags, "building") || osm_tag_is(tags, "building", "no|demolished|proposed") ||
        osm_tag_is(tags, "location", "underground") || osm_tag_is(tags, "parking", "underground"))
        return false;
    // A low layer alone may only mean that a bridge passes over it.
    bool rises = osm_tag_number(tags, "building:levels") > 0 || osm_tag_metres(tags, "height") > 0;
    return rises || !(osm_tag_number(tags, "layer") < 0);
}

// 0 if it is absent or unknown.
static uint32_t colour_of(OsmTags tags, const char *key)
{
    const char *value = osm_tag(tags, key);
    if (!value)
        return 0;
    size_t digits = strlen(value) - 1;
    if (value[0] == '#' && (digits == 3 || digits == 6) &&
        strspn(value + 1, "0123456789abcdefABCDEF") == digits) {
        uint32_t colour = 0;
        for (size_t i = 0; i < 6; i++)
            colour = colour << 4 | (uint32_t)g_ascii_xdigit_value(value[1 + i * digits / 6]);
        return MAX(colour, 1);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(COLOURS); i++)
        if (osm_tag_is(tags, key, COLOURS[i].names))
            return COLOURS[i].colour;
    return 0;
}

// 0 for what is absent, or is not between 0 and the limit.
static double sensible(double value, double limit)
{
    return value > 0 && value <= limit ? value : 0;
}

BuildingFacts osm_building_facts(OsmTags tags)
{
    BuildingFacts facts = {
        .storeys = (int)lround(sensible(osm_tag_number(tags, "building:levels"), MAX_LEVELS)),
        .height = sensible(osm_tag_metres(tags, "height"), MAX_HEIGHT),
        .roof_height = sensible(osm_tag_metres(tags, "roof:height"), MAX_HEIGHT / 20.0),
        .raised = osm_tag_metres(tags, "min_height") >= RAISED_BASE ||
                  osm_tag_number(tags, "building:min_level") >= 1 ||
                  osm_tag_is(tags, "building", "bridge"),
        .wall_colour = colour_of(tags, "building:colour"),
        .roof_colour = colour_of(tags, "roof:colour"),
    };
    if (!facts.wall_colour)
        facts.wall_colour = colour_of(tags, "building:material");
    if (!facts.roof_colour)
        facts.roof_colour = colour_of(tags, "roof:material");
    for (size_t i = 0; i < G_N_ELEMENTS(USES) && !facts.has_use; i++) {
        if (osm_tag_is(tags, USES[i].key, USES[i].values)) {
            facts.has_use = true;
            facts.use = USES[i].use;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ROOFS); i++) {
        if (osm_tag_is(tags, "roof:shape", ROOFS[i].values)) {
            facts.has_roof = true;
            facts.roof = ROOFS[i].shape;
        }
    }
    facts.lived_in = osm_tag_is(tags, "building", "residential");
    if (facts.storeys == 0 && osm_tag_is(tags, "building", "bungalow|cabin|kiosk"))
        facts.storeys = 1;
    return facts;
}

bool osm_is_shop(OsmTags tags)
{
    return (osm_tag(tags, "shop") && !osm_tag_is(tags, "shop", "no|vacant")) ||
           osm_tag_is(tags, "amenity", SHOP_AMENITIES);
}
