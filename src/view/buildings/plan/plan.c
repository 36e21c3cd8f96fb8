#include "view/buildings/plan/plan.h"

#include <glib.h>

#include "core/list.h"
#include "view/buildings/buildings.h"
#include "view/buildings/flat_roof.h"
#include "view/buildings/plan/arch.h"
#include "view/buildings/plan/church.h"
#include "view/buildings/plan/framing.h"
#include "view/buildings/plan/frontage.h"
#include "view/buildings/plan/high_rise.h"
#include "view/buildings/plan/rooftop.h"
#include "view/buildings/plan/signs.h"
#include "view/buildings/plan/walls.h"

// Metres.
#define MAX_GARDEN 16.0
#define GARDEN_STEP 1.0
#define PORCH_GARDEN 3.0 // the shallowest that has room for a porch
#define MIN_FACTORY_FRONT 20.0
#define MAX_FACTORY_FRONT 36.0
#define PLINTH_HEIGHT 0.5
#define VERANDA_GARDEN 4.0
#define VERANDA_FRONT 6.0
#define PATH_PIECE 2.0 // of a garden path on a slope
#define MIN_CROWN 4.0  // half the side of the roof that it stands on
#define MAX_CROWN 10.0
#define MAX_CHIMNEY_EAVES 16.0

#define MANSARD_PITCH 1.9
#define SHUTTER_PERCENT 50
#define GALLERY_PERCENT 40

typedef struct {
    double overhang;             // metres
    double min_pitch, max_pitch; // as in a Roof
    int chimney, dormers;        // percent
} RoofStyle;

// clang-format off
static const RoofStyle ROOF_STYLES[] = {
    [USE_HOUSE]  = {.overhang = 0.40, .min_pitch = 0.40, .max_pitch = 1.1, .chimney = 90, .dormers = 12},
    [USE_FLATS]  = {.overhang = 0.40, .min_pitch = 0.50, .max_pitch = 1.3, .chimney = 70, .dormers = 60},
    [USE_SHOPS]  = {.overhang = 0.35, .min_pitch = 0.50, .max_pitch = 1.3, .chimney = 60, .dormers = 60},
    [USE_OFFICE] = {.overhang = 0.40, .min_pitch = 0.50, .max_pitch = 1.2, .chimney = 30, .dormers = 60},
    [USE_CIVIC]  = {.overhang = 0.50, .min_pitch = 0.45, .max_pitch = 1.1, .chimney = 20, .dormers = 30},
    [USE_CHURCH] = {.overhang = 0.25, .min_pitch = 0.50, .max_pitch = 1.5},
    [USE_WORKS]  = {.overhang = 0.20, .min_pitch = 0.08, .max_pitch = 0.7},
    [USE_SHED]   = {.overhang = 0.20, .min_pitch = 0.15, .max_pitch = 0.7},
    [USE_CANOPY] = {.overhang = 0.20, .min_pitch = 0.10, .max_pitch = 0.5},
};
// clang-format on

// ---- Roofs

static bool stands_on_ground(const BuildingPlan *plan)
{
    list_each (part, plan->parts)
        if (part->base > 0)
            return false;
    return true;
}

static Roof pitched_roof(const BuildingSite *site, const BuildingPlan *plan, const PlanStyle *style)
{
    const RoofStyle *spec = &ROOF_STYLES[plan->use];
    Roof roof = {.eaves = plan->eaves,
                 .ridge = site->height,
                 .overhang = spec->overhang * style->tradition->overhang,
                 .ribbed = style->tradition->ribbed,
                 .min_pitch = spec->min_pitch,
                 .max_pitch = spec->max_pitch,
                 .open = !stands_on_ground(plan),
                 .tiles = style->roof,
                 .wall = style->facade.wall,
                 .boards = plan->use == USE_HOUSE ? colour_hex(WOODWORK) : style->stone};
    if (style->type) {
        roof.max_pitch = style->max_pitch;
        roof.overhang *= style->raised_front ? 0 : 1;
        if (!finish_has_stone_trim(style->type->finish) || style->type->railings == RAILING_TIMBER)
            roof.boards = style->timber;
        roof.min_pitch = fmin(roof.min_pitch, style->max_pitch / 2);
    }
    if (plan->roof == ROOF_PYRAMID) {
        roof.pointed = true;
        roof.max_pitch = 0;
    } else if (plan->roof == ROOF_MANSARD) {
        roof.overhang = 0;
        roof.min_pitch = roof.max_pitch = MANSARD_PITCH;
    }
    return roof;
}

// False unless the outline has four sides, and one of them is the front.
static bool turn_gable_to_street(const Footprint *footprint, const HoledPolygon *outline,
                                 RoofEdge *edges)
{
    const Vec2 *ring = outline->outline;
    for (int edge = 0; edge < 4 && arrlen(edges) == 4 && footprint->front; edge++) {
        if (vec2_distance(ring[(edge + 1) % 4], footprint->front->wall.left) > 0.1)
            continue;
        for (int i = 0; i < 4; i++)
            edges[(edge + i) % 4] = i % 2 ? EDGE_EAVES : EDGE_GABLE;
        return true;
    }
    return false;
}

// `random` chooses dormers and chimneys, which a shell lacks, so it is not the site's.
static void add_pitched_roof(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                             const HoledPolygon *outline, Random *random)
{
    const BuildingPlan *plan = footprint->plan;
    const RoofStyle *spec = &ROOF_STYLES[plan->use];
    Roof roof = pitched_roof(site, plan, style);
    roof.dormers = random_chance(random, spec->dormers * style->tradition->dormers / 100) ||
                   plan->roof == ROOF_MANSARD;
    RoofEdge *edges = footprint_roof_edges(footprint, outline, plan->roof == ROOF_GABLED);
    bool turned = style->front_gable && turn_gable_to_street(footprint, outline, edges);
    Ridge ridge = roof_add(site, &roof, outline, edges);
    if (turned && site->detailed)
        framing_add_gable(site, style, footprint->front->wall, plan->eaves, ridge.height);
    arrfree(edges);
    if (site->detailed && ridge.height > plan->eaves + 1 && plan->eaves < MAX_CHIMNEY_EAVES &&
        random_chance(random, spec->chimney * style->tradition->chimneys / 100))
        roof_add_chimney(site, ridge);
}

static void add_roof_trim(BuildingSite *site, const BuildingPlan *plan, const PlanStyle *style,
                          const HoledPolygon *outline)
{
    if (plan->use == USE_SHED || plan->use == USE_CANOPY)
        return;
    // Neighbours' cornices overlap, so no two are quite level.
    double top = plan->eaves + random_real(&site->random, 0.1, 0.3);
    double jut = clamp(0.03 * plan->eaves, 0.2, 0.4);
    if (plan->roof == ROOF_FLAT || plan->roof == ROOF_MANSARD)
        flat_roof_add_cornice(site, outline, top, jut, style->stone);
    if (plan->roof == ROOF_FLAT && !(style->type && style->type->roof_terrace))
        flat_roof_add_clutter(site, outline, plan->eaves);
}

// The crown takes the middle of the roof, if there is room.
static void add_crown(BuildingSite *site, const HoledPolygon *outline, Colour colour)
{
    Vec2 centre = aabb_centre(points_bounds(outline->outline, (int)arrlen(outline->outline)));
    double room = -holed_polygon_distance(outline, centre);
    if (room > MIN_CROWN)
        tower_add_crown(site, aabb_around(centre, fmin(room, MAX_CROWN)), colour);
}

static void add_roofs(BuildingSite *site, const Footprint *footprint, const PlanStyle *style)
{
    const BuildingPlan *plan = footprint->plan;
    Random random = {random_next(&site->random)};
    if (plan->roof == ROOF_FLAT && plan->eaves >= TOWER_MIN_HEIGHT)
        add_crown(site, footprint->roofs, style->stone);
    list_each (outline, footprint->roofs) {
        if (plan->roof == ROOF_FLAT)
            flat_roof_add(site, style->roof, outline, plan->eaves);
        else
            add_pitched_roof(site, footprint, style, outline, &random);
        if (site->detailed)
            add_roof_trim(site, plan, style, outline);
    }
}

static void add_canopy(BuildingSite *site, const Footprint *footprint, const PlanStyle *style)
{
    list_each (outer, footprint->walls)
        if (!outer->hidden)
            wall_add_decal(&site->layers[LAYER_SHELL], material_gloss(style->facade.wall),
                           outer->wall,
                           (WallRect){0, outer->wall.length, outer->bottom, outer->top}, 0);
    arch_add_supports(site, footprint);
    add_roofs(site, footprint, style);
}

// ---- Fronts

double plan_garden_depth(const Footprint *footprint)
{
    if (footprint->plan->use != USE_HOUSE || !footprint->front)
        return 0;
    Wall wall = footprint->front->wall;
    for (int step = 1; step * GARDEN_STEP <= MAX_GARDEN; step++) {
        GroundMaterial ground =
            footprint_ground(footprint, wall, wall.length / 2, step * GARDEN_STEP);
        if (ground != GROUND_LAWN && ground != GROUND_MEADOW && ground != GROUND_DIRT)
            return ground == GROUND_WATER || step == 1 ? 0 : step * GARDEN_STEP;
    }
    return PORCH_GARDEN;
}

// It takes the place of a window in the front. Returns metres along that wall.
static double add_door(BuildingSite *site, const Footprint *footprint, const Facade *facade,
                       double storey, Vec2 size)
{
    Wall wall = footprint->front->wall;
    int bays = facade_bays(facade, wall.length);
    int bay = bays == 2 ? random_int(&site->random, 0, 1) : bays / 2;
    double along = (bay + 0.5) * wall.length / bays;
    size.x = fmin(size.x, wall.length / bays - 0.6);
    size.z = fmin(size.z, storey - 0.4);
    site_add_door(site, wall, along, size, swatch_pick(site->palette->shopfront, &site->random),
                  facade->wall);
    return along;
}

static void add_garden_path(BuildingSite *site, const Footprint *footprint, double door,
                            double length)
{
    int pieces = footprint->floor > 0 ? (int)ceil(length / PATH_PIECE) : 1;
    Wall start = footprint->front->wall;
    for (int i = 0; i < pieces; i++) {
        double ground[2];
        for (int end = 0; end < 2; end++)
            ground[end] = footprint_ground_height(footprint, start, door, end * length / pieces);
        house_add_path(site, start, door, length / pieces, ground);
        start.left = wall_foot(start, 0, length / pieces);
    }
}

static void add_house_front(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                            const Elevation *elevation)
{
    Wall wall = footprint->front->wall;
    double door =
        add_door(site, footprint, &style->facade, footprint->plan->eaves, (Vec2){1.05, 2.1});
    double garden = plan_garden_depth(footprint);
    if (garden > 0)
        add_garden_path(site, footprint, door, garden);
    bool veranda = style->type && garden >= VERANDA_GARDEN && wall.length >= VERANDA_FRONT &&
                   random_chance(&site->random, style->type->veranda);
    plan_walls_add_steps(site, footprint,
                         veranda ? frontage_add_veranda(site, footprint, style, door) : wall, door,
                         1.55, style->facade.wall);
    if (style->type)
        frontage_add(site, footprint, style, elevation, veranda);
    else if (garden >= PORCH_GARDEN && footprint->plan->eaves > 4 && door > 1.1 &&
             random_chance(&site->random, 60))
        house_add_porch(site, wall, door, style->roof);
}

static bool has_shop(const Elevation *elevation, const OuterWall *outer)
{
    list_each (shop, elevation->shops)
        if (shop->outer == outer)
            return true;
    return false;
}

// A plinth, and a string course over the ground floor, on each outside wall.
static void add_courses(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                        const Elevation *elevation, double first_floor)
{
    Mesh *mesh = &site->layers[LAYER_FINE];
    Colour wall = style->base.a ? style->base : style->facade.wall;
    Vertex plinth = material_fading(material_matte(colour_scaled(wall, 0.72)), wall);
    Vertex course = material_fading(material_matte(style->stone), style->facade.wall);
    list_each (outer, footprint->walls) {
        if (!outer_wall_is_clear(outer) || outer->in_courtyard)
            continue;
        double length = outer->wall.length;
        if (!has_shop(elevation, outer))
            wall_add_decal(mesh, plinth, outer->wall, (WallRect){0, length, 0, PLINTH_HEIGHT},
                           0.01);
        if (footprint->plan->storeys > 2)
            wall_add_decal(mesh, course, outer->wall,
                           (WallRect){0, length, first_floor - 0.05, first_floor + 0.14}, 0.02);
    }
}

static Colour shutter_colour(BuildingSite *site)
{
    return colour_mix(swatch_pick(site->palette->shopfront, &site->random), colour_hex(0x708870),
                      0.4);
}

static void add_town_front(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                           const Elevation *elevation)
{
    const Facade *upper = &elevation->upper;
    const BuildingPlan *plan = footprint->plan;
    Wall wall = footprint->front->wall;
    bool banded = elevation->ground_floor > 0;
    int storeys = facade_storeys(upper, plan->eaves);
    double first_floor =
        banded ? elevation->ground_floor : (plan->eaves - upper->parapet) / storeys;
    if (upper->windows == WINDOWS_SASH || upper->windows == WINDOWS_TALL)
        add_courses(site, footprint, style, elevation, first_floor);
    if (!has_shop(elevation, footprint->front)) {
        double door = add_door(site, footprint, banded ? &elevation->lower : upper, first_floor,
                               (Vec2){1.5, 0.8 * fmin(first_floor, 4)});
        plan_walls_add_steps(site, footprint, wall, door, 2, style->plinth);
    }
    if (style->type) {
        frontage_add(site, footprint, style, elevation, false);
        return;
    }

    bool lived_in = plan->use == USE_FLATS || plan->use == USE_SHOPS;
    if (!lived_in || storeys < 2 || plan->eaves - first_floor < 2.5 ||
        !facade_fits(upper, wall.length))
        return;
    int roll = random_int(&site->random, 0, 99);
    if (plan->roof != ROOF_FLAT && roll < SHUTTER_PERCENT)
        facade_add_shutters(site, upper, wall, first_floor, plan->eaves, shutter_colour(site));
    else if (plan->roof == ROOF_FLAT && storeys > 3 && roll < GALLERY_PERCENT)
        facade_add_galleries(site, upper, wall, first_floor, plan->eaves, style->stone);
    else if (storeys > 3 && upper->windows == WINDOWS_TALL && roll % 2)
        facade_add_balconies(site, upper, wall, first_floor, plan->eaves, style->stone);
}

// One roller door in the middle, as large as suits the wall.
static void add_garage_door(BuildingSite *site, Wall wall, double eaves)
{
    double middle = wall.length / 2, top = fmin(eaves - 0.4, clamp(0.52 * eaves, 2.1, 4));
    double half = fmin(middle - 0.35, 0.55 * top);
    factory_add_door(site, wall, (WallRect){middle - half, middle + half, 0, top},
                     swatch_pick(site->palette->shopfront, &site->random));
}

static void add_warehouse_front(BuildingSite *site, const Footprint *footprint,
                                const PlanStyle *style, const Elevation *elevation)
{
    frontage_add_cart_doors(site, footprint, style);
    frontage_add(site, footprint, style, elevation, false);
}

static void add_front(BuildingSite *site, const Footprint *footprint, const PlanStyle *style,
                      const Elevation *elevation)
{
    const BuildingPlan *plan = footprint->plan;
    Wall wall = footprint->front->wall;
    bool plain = plan->use == USE_HOUSE || plan->use == USE_WORKS || plan->use == USE_SHED;
    double margin = fmax(0, wall.length - MAX_FACTORY_FRONT) / 2;
    if (plan->eaves < 2 || (plain && elevation->shops))
        return;
    if (plan->use == USE_HOUSE)
        add_house_front(site, footprint, style, elevation);
    else if (plan->use == USE_WORKS && style->type && plan->eaves > 4)
        add_warehouse_front(site, footprint, style, elevation);
    else if (plan->use == USE_WORKS && wall.length >= MIN_FACTORY_FRONT && plan->eaves > 5)
        factory_add_front(site, wall_part(wall, margin, wall.length - margin), plan->eaves);
    else if (plain)
        add_garage_door(site, wall, plan->eaves);
    else
        add_town_front(site, footprint, style, elevation);
}

void plan_build(BuildingSite *site, const Footprint *footprint)
{
    const BuildingPlan *plan = footprint->plan;
    PlanStyle style = plan_style(site, plan);
    if (!footprint->walls || arrlen(footprint->roofs) == 0)
        return;
    if (plan->use == USE_CANOPY) {
        add_canopy(site, footprint, &style);
        return;
    }
    if (style.type && style.type->tower && high_rise_build(site, footprint, &style)) {
        if (site->detailed)
            signs_add(site, footprint, &style, GROUND_FLOOR);
        return;
    }
    // The walls use fewer random numbers from afar, which must not change a spire or a crown.
    Random above_walls = {random_next(&site->random)};
    Elevation elevation = plan_walls_divide(site, footprint, &style);
    plan_walls_add(site, footprint, &elevation);
    arch_add_supports(site, footprint);
    site->random = above_walls;
    if (plan->use == USE_CHURCH)
        church_add_tower(site, footprint, &style);
    add_roofs(site, footprint, &style);
    if (site->detailed) {
        plan_walls_add_shopfronts(site, footprint, &elevation);
        arch_add_stonework(site, footprint, style.facade.wall, style.stone);
        if (plan->use == USE_CHURCH)
            church_add_details(site, footprint, &style);
        else if (footprint->front)
            add_front(site, footprint, &style, &elevation);
        if (style.type && plan->use != USE_CHURCH) {
            rooftop_add(site, footprint, &style);
            framing_add(site, footprint, &style, &elevation);
            signs_add(site, footprint, &style, plan->eaves);
        }
    }
    arrfree(elevation.shops);
}
