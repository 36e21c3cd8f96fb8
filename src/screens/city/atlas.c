#include "screens/city/atlas.h"

#include "core/cache.h"
#include "core/list.h"
#include "screens/city/map_layers.h"
#include "view/map/map_colours.h"

#define PLOTS_KEPT 768                    // more than are in view when buildings show
#define WIDEST_VIEW ((Vec2){11500, 7600}) // metres: 7 by 5 regions at most
#define LEAST_DOT 1.5                     // metres in radius; lamps and benches are left out
#define FAR_DEPTH 1.7                     // of the land's colours
#define PARK_PATH colour_hex(0xe4ecc8)
#define PARK_PATH_WIDTH 6.0 // metres
#define CROWDED_SCALE 0.25  // points to the metre, below which names are small and roads bare

// Metres across a square of the view's area, as each kind of detail starts to show and is whole.
typedef struct {
    double faint, whole;
} Fade;

static const Fade BUILDINGS = {1900, 1500}, DOTS = {950, 750};

struct Atlas {
    World *world;
    Cache *plots; // of each parcel, a list of the solids that a map shows
};

static void drop_plot(void *plot)
{
    Solid **solids = (Solid **)plot;
    arrfree(*solids);
    g_free(plot);
}

Atlas *atlas_new(World *world)
{
    Atlas *atlas = g_new(Atlas, 1);
    *atlas = (Atlas){world_share(world), cache_new(PLOTS_KEPT, drop_plot)};
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    cache_free(atlas->plots);
    world_free(atlas->world);
    g_free(atlas);
}

double atlas_least_scale(const Painter *painter)
{
    return fmax(painter->width / WIDEST_VIEW.x, painter->height / WIDEST_VIEW.z);
}

static const Solid *plot_of(Atlas *atlas, FeatureId id)
{
    CacheKey key = {id.tile.x, id.tile.z, id.number};
    Solid **solids = (Solid **)cache_find(atlas->plots, key);
    if (solids)
        return *solids;
    solids = g_new0(Solid *, 1);
    const Thing *things = world_things(atlas->world, id);
    list_each (thing, things)
        if (thing->solid.kind == SOLID_BUILDING || map_dot(thing->solid.kind).radius >= LEAST_DOT)
            arrput(*solids, thing->solid);
    cache_add(atlas->plots, key, (void *)solids);
    return *solids;
}

static double opacity_of(Fade fade, const Chart *chart)
{
    Vec2 size = aabb_size(chart->view);
    return smoothstep(fade.faint, fade.whole, sqrt(size.x * size.z));
}

static void paint_park_paths(const Chart *chart, const Parcel *block, double opacity)
{
    if (block->district != DISTRICT_PARK)
        return;
    Aabb lawn = block->bounds;
    Pose centre = {aabb_centre(lawn)};
    Colour colour = colour_mix(map_district_colour(DISTRICT_PARK), PARK_PATH, opacity);
    chart_oblong(chart, centre, aabb_size(lawn).z, PARK_PATH_WIDTH, colour);
    chart_oblong(chart, centre, PARK_PATH_WIDTH, aabb_size(lawn).x, colour);
}

static void paint_details(Atlas *atlas, const Chart *chart)
{
    double buildings = opacity_of(BUILDINGS, chart), dots = opacity_of(DOTS, chart);
    FeatureId *ids = NULL;
    if (buildings > 0)
        world_find_parcels(atlas->world, chart->view, PARCEL_BLOCK, &ids);
    list_each (id, ids)
        paint_park_paths(chart, world_parcel(atlas->world, *id), buildings);
    if (dots > 0)
        world_find_parcels(atlas->world, chart->view, PARCEL_FIELD, &ids);
    list_each (id, ids) {
        const Solid *solids = plot_of(atlas, *id);
        list_each (solid, solids) {
            if (solid->kind == SOLID_BUILDING)
                chart_box(chart, aabb_grow(solid->box, -0.3),
                          colour_faded(map_roof_colour(solid->height), 0.75 * buildings));
            else if (dots > 0)
                chart_spot(chart, aabb_centre(solid->box), map_dot(solid->kind).radius,
                           colour_faded(colour_hex(map_dot(solid->kind).colour), 0.8 * dots));
        }
    }
    arrfree(ids);
}

void atlas_paint_ground(Atlas *atlas, const Chart *chart)
{
    // Far out the roads lose their dark edges, and the land darkens to set them off instead.
    double near = smoothstep(CROWDED_SCALE, 2 * CROWDED_SCALE, chart->scale);
    map_paint_land(chart, atlas->world, lerp(FAR_DEPTH, 1, near));
    if (near > 0)
        map_paint_roads(chart, atlas->world, 2, colour_faded(MAP_VERGE, near));
    map_paint_roads(chart, atlas->world, 0, MAP_ROAD);
    paint_details(atlas, chart);
}

// Just inside the town's northern edge, and kept in the picture while much of the town is.
static void paint_name(const Chart *chart, const Town *town)
{
    Aabb bounds = town->bounds;
    if (!aabb_touches(bounds, chart->view))
        return;
    const Painter *painter = &chart->painter;
    TextStyle style = chart->scale < CROWDED_SCALE ? TEXT_KEY : TEXT_STRONG;
    vec2s first = chart_point(chart, bounds.min), last = chart_point(chart, bounds.max);
    ScreenRect room = {first.x, first.y - style.size, last.x - first.x, last.y - first.y};
    ScreenRect tag =
        area_around(v2(area_centre(room).x, first.y),
                    text_width(painter, style, town->name) + 1.3 * style.size, 1.7 * style.size);
    if (room.width > tag.width)
        tag = area_clamped(
            area_clamped(tag, area_inset(painter_area(painter), UI_MARGIN, UI_MARGIN)), room);
    paint_panel(painter, tag, tag.height, UI_DARK_PANEL);
    paint_text(painter, area_centre(tag).x, area_centre(tag).y, ALIGN_CENTRE, style, UI_INK,
               town->name);
}

void atlas_paint_names(Atlas *atlas, const Chart *chart)
{
    Town *towns = NULL;
    world_find_towns(atlas->world, chart->view, &towns);
    list_each (town, towns)
        paint_name(chart, town);
    arrfree(towns);
}
