#include "world/lands/landmarks/landmarks.h"

#include <glib.h>

#include "core/list.h"
#include "core/text.h"
#include "world/bridges/spans.h"
#include "world/lands/landmarks/monuments.h"
#include "world/lands/landmarks/shipping.h"
#include "world/lands/landmarks/waterfront.h"

#define NAMING_REACH 450.0 // metres from a town's bounds, within which a landmark may take its name

static const struct {
    ValueRange height;
    double radius; // a share of that
    Vec2 cottage;
} LIGHTHOUSE = {.height = {36, 54}, .radius = 0.2, .cottage = {11, 7}};

static const struct {
    double ramparts; // above the highest ground
    double keep;     // a share of its width, above those
} FORT = {.ramparts = 10, .keep = 0.27};

static Landmark *build_lighthouse(Builder *builder)
{
    double length = builder->plot.length;
    PlotPoint door = {0.24 * length, 0.24 * builder->plot.width};
    ValueRange ground =
        builder_ground(builder, builder_point(builder, door), LIGHTHOUSE.cottage.x / 2 + 1);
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
    ground = builder_ground(builder, tower.pose.position, tower.radius);
    tower.base = ground.low - LANDMARK_FOOTING;
    tower.plinth = ground.high + 1.2 - tower.base;
    tower.height = tower.plinth + height;
    return builder_add_landmark(builder, tower);
}

static Landmark *build_fort(Builder *builder)
{
    const Plot *plot = &builder->plot;
    Landmark fort = {
        LANDMARK_FORT, {plot_centre(plot), vec2_heading(plot->ahead)}, .radius = plot->width / 2};
    ValueRange ground = builder_ground(builder, fort.pose.position, fort.radius);
    fort.base = ground.low - LANDMARK_FOOTING;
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
static const char *pick_word(const LandmarkSpec *spec, const LandRegion *region, ptrdiff_t turn)
{
    const int period = 3, share = LANDMARK_WORDS / (period * period);
    int column = floor_modulo(region->coords.x, period);
    int row = floor_modulo(region->coords.z, period);
    Random order = stream_at(region->seed, STREAM_NAME_ORDER, (Vec2i){0, 0});
    int first = random_int(&order, 0, LANDMARK_WORDS - 1) + (row * period + column) * share;
    return spec->words[(first + turn % share) % LANDMARK_WORDS];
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
        picked = text_intern(name->str);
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
        [LANDMARK_DAM] = monuments_build_dam,
        [LANDMARK_CABLE_CAR] = monuments_build_cable_car,
    };
    const LandmarkRule *rule = spec->rules;
    while (rule->kind != reserve->kind)
        rule++;
    Builder builder = {
        spec,
        region,
        tile,
        plot_of_reserve(reserve),
        .level = reserve->reservoir,
        .random = stream_at(region->seed, STREAM_LANDMARKS, nearest_decimetres(reserve->access))};
    builder.hand = random_chance(&builder.random, 50) ? 1 : -1;
    ptrdiff_t first_platform = arrlen(tile->platforms);
    if (rule->setting == SETTING_WATERFRONT)
        builder_add_entrance(&builder);
    Landmark *landmark =
        BUILDERS[rule->kind] ? BUILDERS[rule->kind](&builder) : monuments_build(&builder, rule);
    if (!landmark)
        return;
    const char *word = pick_word(spec, region, reserve - region->reserves);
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
            const char *word = pick_word(spec, region, arrlen(tile->landmarks));
            bridge.name = pick_name(spec->bridge_titles, word, tile, bridge.pose.position, random);
            arrput(tile->landmarks, bridge);
        }
    }
}

void landmarks_build(const LandmarkSpec *spec, LandRegion *region, Tile *tile)
{
    list_each (reserve, region->reserves)
        build_reserve(spec, region, tile, reserve);
    Random random = {hash_combine(land_region_random(region, STREAM_LANDMARKS).state, 1)};
    list_cable_bridges(spec, region, tile, &random);
    shipping_add(spec, region, tile, &random);
}
