#include "world/lands/landmarks/landmarks.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/geometry/rotation.h"
#include "core/list.h"
#include "world/bridges/spans.h"
#include "world/lands/landmarks/waterfront.h"

// Metres.
#define FOOTING 4.0        // that walls go on below the natural ground, in case a road cuts it
#define NAMING_REACH 450.0 // from a town's bounds, within which a landmark may take its name

static const struct {
    ValueRange height;
    double radius; // a share of that
    Vec2 cottage;
} LIGHTHOUSE = {.height = {36, 54}, .radius = 0.2, .cottage = {11, 7}};

static const struct {
    double ramparts; // above the highest ground
    double keep;     // a share of its width, above those
} FORT = {.ramparts = 10, .keep = 0.27};

static const struct {
    int tries;          // for each region
    ValueRange circuit; // metres
    double depth;       // metres, at least
} SAILING = {.tries = 150, .circuit = {45, 120}, .depth = 2.5};

// The lowest and the highest natural ground within a circle.
static ValueRange ground_within(const LandRegion *region, Vec2 centre, double radius)
{
    const int spokes = 12, rings = 3;
    ValueRange range = {INFINITY, -INFINITY};
    for (int i = 0; i <= spokes * rings; i++) {
        int ring = (i + spokes - 1) / spokes;
        Vec2 place =
            vec2_add_scaled(centre, vec2_from_turns((double)i / spokes), radius * ring / rings);
        double height = land_region_terrain(region, place).height;
        range = (ValueRange){fmin(range.low, height), fmax(range.high, height)};
    }
    return range;
}

static Landmark *build_lighthouse(Builder *builder)
{
    double length = builder->plot.length;
    PlotPoint door = {0.24 * length, 0.24 * builder->plot.width};
    ValueRange ground =
        ground_within(builder->region, builder_point(builder, door), LIGHTHOUSE.cottage.x / 2 + 1);
    BuildingPlan cottage = {.plinth = ground.high - ground.low + 1.2,
                            .eaves = 3.4,
                            .storeys = 1,
                            .use = USE_HOUSE,
                            .roof = ROOF_HIPPED,
                            .wall_colour = 0xf6f2e8};
    builder_add_box(builder,
                    (Solid){.height = cottage.plinth + cottage.eaves + 2.4, .base = ground.low - 1},
                    door, FACE_LEFT, LIGHTHOUSE.cottage, g_memdup2(&cottage, sizeof cottage));

    double height = range_pick(LIGHTHOUSE.height, &builder->random);
    Landmark tower = {LANDMARK_LIGHTHOUSE,
                      builder_pose(builder, (PlotPoint){0.64 * length, 0}, FACE_AHEAD),
                      .radius = LIGHTHOUSE.radius * height};
    ground = ground_within(builder->region, tower.pose.position, tower.radius);
    tower.base = ground.low - FOOTING;
    tower.plinth = ground.high + 1.2 - tower.base;
    tower.height = tower.plinth + height;
    return builder_add_landmark(builder, tower);
}

static Landmark *build_fort(Builder *builder)
{
    const Plot *plot = &builder->plot;
    Landmark fort = {
        LANDMARK_FORT, {plot_centre(plot), vec2_heading(plot->ahead)}, .radius = plot->width / 2};
    ValueRange ground = ground_within(builder->region, fort.pose.position, fort.radius);
    fort.base = ground.low - FOOTING;
    fort.plinth = ground.high + FORT.ramparts - fort.base;
    fort.height = fort.plinth + FORT.keep * plot->width;
    return builder_add_landmark(builder, fort);
}

static bool is_taken(const Tile *tile, const char *name)
{
    list_each (landmark, tile->landmarks)
        if (g_strcmp0(landmark->name, name) == 0)
            return true;
    return false;
}

// Each region of a square of nine has its own share of the words, so neighbours repeat none.
static const char *pick_word(const LandmarkSpec *spec, const LandRegion *region, Random *random)
{
    const int period = 3, share = LANDMARK_WORDS / (period * period);
    int column = floor_modulo(region->coords.x, period);
    int row = floor_modulo(region->coords.z, period);
    Random order = stream_at(region->seed, STREAM_NAME_ORDER, (Vec2i){0, 0});
    int first = random_int(&order, 0, LANDMARK_WORDS - 1) + (row * period + column) * share;
    return spec->words[(first + random_int(random, 0, share - 1)) % LANDMARK_WORDS];
}

// One of some titles that is still free if any is, with its blanks filled in.
static const char *pick_name(const LandmarkTitles titles, const char *word, const Tile *tile,
                             Vec2 place, Random *random)
{
    const Town *nearest = NULL;
    list_each (town, tile->towns)
        if (aabb_distance(town->bounds, place) <
            (nearest ? aabb_distance(nearest->bounds, place) : NAMING_REACH))
            nearest = town;
    const char *picked = NULL;
    int first = random_int(random, 0, LANDMARK_TITLES - 1);
    for (int i = 0; i < LANDMARK_TITLES; i++) {
        const char *title = titles[(first + i) % LANDMARK_TITLES];
        if (!title || (!nearest && strchr(title, '*')))
            continue;
        g_autoptr(GString) name = g_string_new(title);
        g_string_replace(name, "*", nearest ? nearest->name : "", 1);
        g_string_replace(name, "#", word, 1);
        picked = g_intern_string(name->str);
        if (!is_taken(tile, picked))
            break;
    }
    return picked;
}

static void build_reserve(const LandmarkSpec *spec, LandRegion *region, Tile *tile,
                          const Reserve *reserve)
{
    static Landmark *(*const BUILDERS[LANDMARK_KIND_COUNT])(Builder *) = {
        [LANDMARK_LIGHTHOUSE] = build_lighthouse,
        [LANDMARK_BIG_WHEEL] = waterfront_build_pier,
        [LANDMARK_FORT] = build_fort,
        [LANDMARK_HARBOUR] = waterfront_build_harbour,
        [LANDMARK_JETTY] = waterfront_build_jetty,
    };
    const LandmarkRule *rule = spec->rules;
    while (rule->kind != reserve->kind)
        rule++;
    Builder builder = {
        spec, region, tile, plot_of_reserve(reserve),
        .random = stream_at(region->seed, STREAM_LANDMARKS, nearest_decimetres(reserve->access))};
    builder.hand = random_chance(&builder.random, 50) ? 1 : -1;
    ptrdiff_t first_platform = arrlen(tile->platforms);
    if (rule->setting == SETTING_WATERFRONT)
        builder_add_entrance(&builder);
    Landmark *landmark = BUILDERS[reserve->kind](&builder);
    const char *word = pick_word(spec, region, &builder.random);
    landmark->name = pick_name(rule->titles, word, tile, landmark->pose.position, &builder.random);
    builder_finish_platforms(&builder, first_platform);
}

static void list_cable_bridges(const LandmarkSpec *spec, const LandRegion *region, Tile *tile,
                               Random *random)
{
    list_each (road, tile->roads) {
        list_each (span, road->bridges) {
            if (!bridge_has_cables(span->style))
                continue;
            Vec2 first = road->points[span->first], last = road->points[span->last];
            Landmark bridge = {LANDMARK_BRIDGE,
                               {vec2_lerp(first, last, 0.5), vec2_heading(vec2_sub(last, first))},
                               .base = SEA_LEVEL,
                               .height = cable_bridge_plan(road, span).top - SEA_LEVEL,
                               .radius = vec2_distance(first, last) / 2,
                               .appearance = random_next(random),
                               .road = road->id,
                               .span = (int)(span - road->bridges)};
            const char *word = pick_word(spec, region, random);
            bridge.name = pick_name(spec->bridge_titles, word, tile, bridge.pose.position, random);
            arrput(tile->landmarks, bridge);
        }
    }
}

// Whether a boat could go round a circle, clear of the shore, the bridges and the harbours.
static bool is_open_water(const LandRegion *region, const Tile *tile, Vec2 centre, double radius)
{
    const int samples = 16;
    const double berth = 25; // metres to spare
    if (aabb_distance(aabb_grow(region->bounds, -radius), centre) > 0)
        return false;
    for (int i = 0; i < samples; i++) {
        Vec2 place = vec2_add_scaled(centre, vec2_from_turns((double)i / samples),
                                     radius + (i % 2 ? berth : 0));
        if (landform_height(region->landform, place) > SEA_LEVEL - SAILING.depth)
            return false;
    }
    list_each (reserve, region->reserves)
        if (polygon_distance(reserve->outline.corners, reserve->outline.count, centre) <
            radius + berth)
            return false;
    list_each (boat, tile->boats)
        if (boat->circuit > 0 &&
            vec2_distance(boat->pose.position, centre) < boat->circuit + radius + berth)
            return false;
    list_each (road, tile->roads)
        if (road->bridges && polyline_distance(road->points, centre) < radius + berth)
            return false;
    return true;
}

// Most are within sight of a town.
static void launch_boats(const LandmarkSpec *spec, const LandRegion *region, Tile *tile,
                         Random *random)
{
    static const BoatKind KINDS[] = {BOAT_YACHT, BOAT_YACHT,  BOAT_YACHT,
                                     BOAT_YACHT, BOAT_LAUNCH, BOAT_TRAWLER};
    for (int i = 0, launched = 0; i < SAILING.tries && launched < spec->boats; i++) {
        Aabb area = i % 4 && region->sites
                        ? aabb_around(region->sites->centre, 1.3 * region->sites->radius)
                        : region->bounds;
        Boat boat = {KINDS[random_int(random, 0, G_N_ELEMENTS(KINDS) - 1)], .level = SEA_LEVEL};
        boat.pose.position.x = random_real(random, area.min.x, area.max.x);
        boat.pose.position.z = random_real(random, area.min.z, area.max.z);
        boat.circuit = range_pick(SAILING.circuit, random);
        boat.appearance = random_next(random);
        if (is_open_water(region, tile, boat.pose.position, boat.circuit)) {
            arrput(tile->boats, boat);
            launched++;
        }
    }
}

void landmarks_build(const LandmarkSpec *spec, LandRegion *region, Tile *tile)
{
    list_each (reserve, region->reserves)
        build_reserve(spec, region, tile, reserve);
    Random random = {hash_combine(land_region_random(region, STREAM_LANDMARKS).state, 1)};
    list_cable_bridges(spec, region, tile, &random);
    launch_boats(spec, region, tile, &random);
}
