#include "view/buildings/plan/rooftop.h"

#include <glib.h>

#include "core/list.h"

// Metres.
#define MIN_TERRACE 2.6 // half its side
#define MAX_TERRACE 5.5
#define POOL_TERRACE 4.4 // the least that has room for one
#define PERGOLA_HEIGHT 2.4
#define STAIR_HEAD_HEIGHT 2.5
#define CUPOLA_RADIUS 1.9
#define TWO_CUPOLAS 15.0 // the shortest front that has one at each end
#define HALL_FRONT 28.0  // and the shortest that has one large dome instead

#define PERGOLA_BEAMS 5

static const Swatch GLAZES = {0x2c9c88, 0x2c74c8, 0xe8b038, 0x38a8b8, 0x3c64b0, 0xd86848};
static const uint32_t TIMBER = 0x9c6c44, VINE = 0x6cac48, POOL = 0x40c4e4;

Vertex rooftop_glazing(Random *random)
{
    return material_gloss(swatch_pick(GLAZES, random));
}

// It sinks into the roof before it is left out.
static Vertex furniture(Colour colour)
{
    return material_sinking(material_matte(colour), STAIR_HEAD_HEIGHT + 0.6);
}

static void add_pergola(BuildingSite *site, Aabb area, double floor)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Vertex timber = furniture(colour_hex(TIMBER));
    double top = floor + PERGOLA_HEIGHT;
    for (int corner = 0; corner < 4; corner++)
        ornament_add_post(mesh, timber, shape_corner(aabb_grow(area, -0.2), corner), 0.12, floor,
                          top);
    for (int i = 0; i < PERGOLA_BEAMS; i++) {
        double x = lerp(area.min.x + 0.2, area.max.x - 0.2, i / (PERGOLA_BEAMS - 1.0));
        shape_floor(mesh, timber, (Aabb){{x - 0.16, area.min.z}, {x + 0.16, area.max.z}}, top);
    }
    Vertex vine = furniture(random_chance(&site->random, 50)
                                ? colour_hex(VINE)
                                : swatch_pick(site->palette->blossom, &site->random));
    double radius = 0.42 * aabb_size(area).x;
    shape_lathe(mesh, vine, vec2_lerp(area.min, area.max, 0.4), 5,
                (vec2s[]){v2(0, top - 0.3), v2(radius, top + 0.05), v2(0, top + 0.5)}, 3);
}

// A stair head behind, a pergola in front, and a pool or a parasol beside them.
static void add_terrace(BuildingSite *site, const PlanStyle *style, Vec2 centre, double half,
                        double floor)
{
    Mesh *mesh = &site->layers[LAYER_TRIM];
    Random *random = &site->random;
    double side = random_chance(random, 50) ? half : -half;
    Vec2 stairs = vec2_add(centre, (Vec2){0.5 * side, 0.55 * half});
    shape_block(mesh, furniture(style->facade.wall), aabb_around(stairs, 0.42 * half), floor,
                floor + STAIR_HEAD_HEIGHT);
    add_pergola(site, aabb_around(vec2_add(centre, (Vec2){0.5 * side, -0.42 * half}), 0.52 * half),
                floor);
    Vec2 beside = vec2_add(centre, (Vec2){-0.6 * side, -0.1 * half});
    if (half >= POOL_TERRACE && random_chance(random, 45)) {
        Vec2 reach = {0.35 * half, 0.8 * half};
        Aabb pool = {vec2_sub(beside, reach), vec2_add(beside, reach)};
        shape_floor(mesh, furniture(style->stone), aabb_grow(pool, 0.35), floor + 0.1);
        shape_floor(mesh, material_night_glow(furniture(colour_hex(POOL)), 110), pool, floor + 0.2);
    } else {
        ornament_add_shrub(mesh, furniture(swatch_pick(site->palette->blossom, random)), beside,
                           0.8, floor);
    }
}

static void add_domes(BuildingSite *site, const Footprint *footprint, const PlanStyle *style)
{
    Wall wall = footprint->front->wall;
    double eaves = footprint->plan->eaves;
    bool hall = wall.length >= HALL_FRONT;
    double radius = CUPOLA_RADIUS * (hall ? 2 : 1), height = 3.4 * radius;
    Vertex tiles = material_sinking(rooftop_glazing(&site->random), height);
    Vertex walls = material_sinking(material_night_glow(material_matte(style->stone), 50), height);
    for (int end = 0; end < (hall || wall.length < TWO_CUPOLAS ? 1 : 2); end++) {
        double along = hall ? wall.length / 2 : end ? wall.length - radius : radius;
        Vec2 centre = wall_foot(wall, along, hall ? -1.6 * radius : -radius);
        if (holed_polygon_distance(footprint->roofs, centre) < -0.6 * radius)
            ornament_add_dome(&site->layers[LAYER_TRIM], walls, tiles, centre, radius, eaves - 0.3,
                              eaves + 1.15 * radius);
    }
}

void rooftop_add(BuildingSite *site, const Footprint *footprint, const PlanStyle *style)
{
    const BuildingType *type = style->type;
    const HoledPolygon *roof = footprint->roofs;
    Vec2 centre = polygon_centroid(roof->outline, (int)arrlen(roof->outline));
    double half = fmin(-0.8 * holed_polygon_distance(roof, centre), MAX_TERRACE);
    if (footprint->plan->roof == ROOF_FLAT && half >= MIN_TERRACE &&
        random_chance(&site->random, type->roof_terrace))
        add_terrace(site, style, centre, half, footprint->plan->eaves);
    if (footprint->front && random_chance(&site->random, type->dome))
        add_domes(site, footprint, style);
}
