#include "view/buildings/plan/high_rise.h"

#include <glib.h>

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "view/buildings/buildings.h"
#include "view/buildings/flat_roof.h"
#include "view/buildings/plan/walls.h"
#include "view/buildings/shopfront.h"

#define MAX_CORNERS 8
#define MIN_HALF_SIDE 7.0 // metres
#define BOX_FILL 0.96     // of its box, that a plot must fill to be taken for one
#define BOX_PERCENT 50    // of those
#define PODIUM_STOREY 3.6 // metres
#define PODIUM_PARAPET 1.2

// Each tier stands within the one below.
typedef struct {
    double cut;     // of each edge, that goes at each corner
    int rounds;     // of cutting
    int tier_count; // with the top of each as a share of the height, and its share of the plot
    double tops[4], sizes[4];
} ShaftShape;

static const ShaftShape SHAPES[] = {
    {.cut = 0.25, .rounds = 2, .tier_count = 1, .tops = {1}, .sizes = {0.98}},
    {.cut = 0.25, .rounds = 2, .tier_count = 3, .tops = {0.7, 0.88, 1}, .sizes = {0.98, 0.8, 0.6}},
    {.cut = 0.16, .rounds = 1, .tier_count = 2, .tops = {0.84, 1}, .sizes = {0.92, 0.68}},
    {.cut = 0.29,
     .rounds = 1,
     .tier_count = 4,
     .tops = {0.55, 0.76, 0.9, 1},
     .sizes = {0.98, 0.85, 0.7, 0.52}},
};

static void add_podium(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                       double top)
{
    Facade upper = {.windows = WINDOWS_PIERS, .wall = style->plinth, .parapet = PODIUM_PARAPET};
    upper.wall = colour_mix(upper.wall, style->stone, 0.5);
    Facade lobby = shopfront_facade(upper.wall, GROUND_FLOOR);
    lobby.arched = true;
    lobby.wares = WARES_NONE;
    list_each (outer, footprint->walls) {
        facade_add(site, &lobby, outer->wall, 0, GROUND_FLOOR);
        facade_add(site, &upper, outer->wall, GROUND_FLOOR, top);
        arrput(*site->occluders,
               ((Occluder){outer->wall.left, wall_foot(outer->wall, outer->wall.length, 0), top}));
    }
    flat_roof_add(site, style->roof, footprint->roofs, top);
}

static void add_tier(BuildingSite *site, const PlanStyle *style, const HoledPolygon *outline,
                     double bottom, double top)
{
    Wall *walls = NULL;
    const Vec2 *ring = outline->outline;
    ptrdiff_t count = arrlen(ring);
    for (ptrdiff_t i = count; i > 0; i--)
        arrput(walls, wall_between(ring[i % count], ring[i - 1]));
    facade_add_curve(site, &style->facade, walls, (int)count, bottom, top);
    flat_roof_add(site, style->roof, outline, top);
    // Two walls across it, each facing both ways, hide nearly as much as all of its own.
    for (ptrdiff_t i = 0; i < 4 && ring; i++)
        arrput(*site->occluders,
               ((Occluder){ring[(i + 2) % 4 * count / 4], ring[i * count / 4], top}));
    arrfree(walls);
}

static void add_shaft(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                      double bottom)
{
    const ShaftShape *shape = &SHAPES[random_int(&site->random, 0, G_N_ELEMENTS(SHAPES) - 1)];
    const HoledPolygon *plot = footprint->roofs;
    Vec2 centre = polygon_centroid(plot->outline, (int)arrlen(plot->outline));
    double room = 0, floor = bottom;
    for (int i = 0; i < shape->tier_count; i++) {
        HoledPolygon tier = {0};
        list_each (corner, plot->outline)
            arrput(tier.outline, vec2_lerp(centre, *corner, shape->sizes[i]));
        for (int round = 0; round < shape->rounds; round++)
            polyline_cut_corners(&tier.outline, shape->cut, true);
        double top = lerp(bottom, footprint->plan->eaves, shape->tops[i]);
        add_tier(site, style, &tier, floor, top);
        floor = top;
        room = -holed_polygon_distance(&tier, centre);
        holed_polygon_free(&tier);
    }
    tower_add_crown(site, aabb_around(centre, 0.8 * room), colour_hex(WOODWORK));
}

bool high_rise_build(BuildingSite *site, const Footprint *footprint, const PlanStyle *style)
{
    const HoledPolygon *plot = footprint->roofs;
    int corners = (int)arrlen(plot->outline);
    if (footprint->plan->eaves < TOWER_MIN_HEIGHT || arrlen(footprint->parts) > 1 || plot->holes ||
        corners > MAX_CORNERS ||
        holed_polygon_distance(plot, polygon_centroid(plot->outline, corners)) > -MIN_HALF_SIDE)
        return false;
    Random above_plinth = {random_next(&site->random)};
    list_each (outer, footprint->walls)
        plan_walls_add_plinth(site, footprint, outer->wall, style->plinth);

    // Cellars vary with the level of detail, and must not change the tower.
    site->random = above_plinth;
    Vec2 size = aabb_size(footprint->plot);
    if (random_chance(&site->random, BOX_PERCENT) && footprint->area > BOX_FILL * size.x * size.z) {
        site->plot = footprint->plot;
        tower_build_faced(site, style->facade, style->stone);
        return true;
    }
    double podium = GROUND_FLOOR + PODIUM_PARAPET + PODIUM_STOREY * random_int(&site->random, 1, 2);
    add_shaft(site, footprint, style, podium);
    add_podium(site, footprint, style, podium);
    if (!site->detailed)
        return true;
    flat_roof_add_cornice(site, plot, podium + 0.2, 0.4, colour_hex(WOODWORK));
    if (footprint->front)
        shopfront_add_lobby(site, footprint->front->wall,
                            swatch_pick(site->palette->shopfront, &site->random), GROUND_FLOOR);
    return true;
}
