#include "view/buildings/plan/arch.h"

#include "core/list.h"
#include "view/buildings/flat_roof.h"

// Metres.
#define POST_SPACING 9.0
#define POST_INSET 0.5
#define CANOPY_POST 0.11 // half its side
#define FLOOR_POST 0.25
#define MAX_SPAN 16.0 // that needs no post
#define MAX_HAUNCH 2.6
#define MIN_HAUNCH 0.6
#define BAND_WIDTH 0.35 // of the stone round an opening
#define BAND_FRONT 0.06 // out from the wall
#define BAND_BACK (-0.7)
#define JAMB_JUT 0.08 // into the opening
#define SAME_CORNER 0.25

#define FLOATING_SHARE 0.6 // of its area: a building with more raised has posts all round
#define HAUNCH_STEPS 4
#define MAX_LINING_BAYS 40 // on one wall

// Of a passage.
static const struct {
    uint32_t plaster, stone, lamp, ceiling;
    uint8_t glow;          // at night
    double dado, bay, out; // metres: its height, between piers, and in front of the wall
} LINING = {.plaster = 0xf4e8d0,
            .stone = 0xb8a890,
            .lamp = 0xffe0a0,
            .ceiling = 0xe0d0c4,
            .glow = 50,
            .dado = 1,
            .bay = 4.5,
            .out = 0.02};

// The curve that fills one upper corner of an opening.
typedef struct {
    const OuterWall *outer;
    bool right;
    Vec2 radius; // metres along the wall, and up it; zero for none
} Haunch;

// Whether a wall that stands on the ground has an end at a point.
static bool is_carried(const Footprint *footprint, Vec2 point)
{
    list_each (outer, footprint->walls)
        if (outer->bottom <= 0 && vec2_distance(outer->wall.left, point) < SAME_CORNER)
            return true;
    return false;
}

static bool is_raised(const OuterWall *outer)
{
    return outer->bottom > 0 && !outer->hidden && !outer->in_passage;
}

static void add_posts(BuildingSite *site, const Footprint *footprint, const OuterWall *outer)
{
    Wall wall = outer->wall;
    double half_side = footprint->plan->use == USE_CANOPY ? CANOPY_POST : FLOOR_POST;
    int spans = (int)ceil(wall.length / POST_SPACING);
    for (int i = is_carried(footprint, wall.left); i < spans && wall.length > 3 * POST_INSET; i++) {
        double along = lerp(POST_INSET, wall.length - POST_INSET, (double)i / spans);
        double out = -POST_INSET;
        if (i == 0 && footprint_ground(footprint, wall, along, out) == GROUND_ROAD)
            along = out = 0; // under the very corner, it may be clear of the road
        Aabb post = aabb_around(wall_foot(wall, along, out), half_side);
        if (footprint_ground(footprint, wall, along, out) != GROUND_ROAD)
            shape_sides(&site->layers[LAYER_SHELL], material_matte(colour_hex(WOODWORK)), post,
                        -footprint->plan->plinth, post, outer->bottom);
    }
}

void arch_add_supports(BuildingSite *site, const Footprint *footprint)
{
    const BuildingPart *parts = footprint->plan->parts;
    double raised = 0; // square metres
    for (ptrdiff_t i = 0; i < arrlen(parts); i++) {
        if (parts[i].base <= 0)
            continue;
        const Vec2 *outline = footprint->parts[i].outline;
        raised += polygon_area(outline, (int)arrlen(outline));
        flat_roof_add_soffit(
            site, material_night_glow(material_matte(colour_hex(LINING.ceiling)), LINING.glow),
            &footprint->parts[i], parts[i].base);
    }
    bool floating = raised > FLOATING_SHARE * footprint->area;
    list_each (outer, footprint->walls)
        if (!site->distant && is_raised(outer) && (floating || outer->wall.length > MAX_SPAN))
            add_posts(site, footprint, outer);
}

// A point `grown` metres outside the curve. Steps run from left to right.
static vec3s haunch_point(const Haunch *haunch, int step, double grown, double out)
{
    Wall wall = haunch->outer->wall;
    Vec2 radius = haunch->radius;
    double angle = M_PI_2 * (haunch->right + (double)step / HAUNCH_STEPS);
    return wall_point(
        wall, (haunch->right ? wall.length - radius.x : radius.x) - (radius.x + grown) * cos(angle),
        haunch->outer->bottom - radius.z + (radius.z + grown) * sin(angle), out);
}

static void add_haunch(Mesh *mesh, const Haunch *haunch, Vertex masonry, Vertex stone)
{
    const OuterWall *outer = haunch->outer;
    double side = haunch->right ? outer->wall.length : 0;
    for (int step = 0; step < HAUNCH_STEPS; step++) {
        vec3s front[2], back[2], outside[2], flush[2];
        for (int end = 0; end < 2; end++) {
            front[end] = haunch_point(haunch, step + end, 0, BAND_FRONT);
            back[end] = haunch_point(haunch, step + end, 0, BAND_BACK);
            outside[end] = haunch_point(haunch, step + end, BAND_WIDTH, BAND_FRONT);
            flush[end] = haunch_point(haunch, step + end, 0, 0);
        }
        shape_quad(mesh, stone, front[0], front[1], outside[1], outside[0]);
        shape_quad(mesh, stone, back[0], back[1], front[1], front[0]);
        shape_face(mesh, masonry,
                   (vec3s[]){flush[0], flush[1], wall_point(outer->wall, side, outer->bottom, 0)},
                   3);
        shape_face(
            mesh, masonry,
            (vec3s[]){back[1], back[0], wall_point(outer->wall, side, outer->bottom, BAND_BACK)},
            3);
    }
    double left = haunch->right ? side - JAMB_JUT : JAMB_JUT - BAND_WIDTH;
    wall_add_ledge(mesh, stone, outer->wall,
                   (WallRect){left, left + BAND_WIDTH, 0, outer->bottom - haunch->radius.z},
                   BAND_FRONT);
}

static void add_opening(Mesh *mesh, const Footprint *footprint, const OuterWall *outer,
                        Vertex masonry, Vertex stone)
{
    Wall wall = outer->wall;
    const bool carried[] = {is_carried(footprint, wall.left),
                            is_carried(footprint, wall_foot(wall, wall.length, 0))};
    double width = fmin(MAX_HAUNCH, (carried[0] && carried[1] ? 0.42 : 1) * wall.length);
    double taken[2] = {0};
    for (int right = 0; right < 2; right++) {
        if (!carried[right] || width < MIN_HAUNCH)
            continue;
        Haunch haunch = {outer, right, {width, fmin(0.7 * width, 0.35 * outer->bottom)}};
        add_haunch(mesh, &haunch, masonry, stone);
        taken[right] = width;
    }
    if (taken[0] + taken[1] < wall.length)
        wall_add_ledge(
            mesh, stone, wall,
            (WallRect){taken[0], wall.length - taken[1], outer->bottom, outer->bottom + BAND_WIDTH},
            BAND_FRONT);
}

// Pale plaster over a dado, with piers and lamps, so that a passage has depth without sunlight.
static void add_lining(Mesh *mesh, Wall wall, double ceiling)
{
    Vertex plaster = material_night_glow(material_matte(colour_hex(LINING.plaster)), LINING.glow);
    Vertex stone = material_matte(colour_hex(LINING.stone));
    wall_add_decal(mesh, plaster, wall, (WallRect){0, wall.length, LINING.dado, ceiling},
                   LINING.out);
    wall_add_decal(mesh, stone, wall, (WallRect){0, wall.length, 0, LINING.dado}, LINING.out);
    wall_add_ledge(mesh, stone, wall,
                   (WallRect){JAMB_JUT, wall.length - JAMB_JUT, ceiling - BAND_WIDTH, ceiling},
                   2 * JAMB_JUT);
    int bays = (int)fmin(round(wall.length / LINING.bay), MAX_LINING_BAYS);
    for (int i = 0; i < bays; i++) {
        double pier = wall.length * i / bays, lamp = wall.length * (i + 0.5) / bays;
        if (i > 0)
            wall_add_ledge(mesh, stone, wall,
                           (WallRect){pier - BAND_WIDTH, pier + BAND_WIDTH, 0, ceiling}, JAMB_JUT);
        wall_add_ledge(mesh, material_lamp(colour_hex(LINING.lamp)), wall,
                       (WallRect){lamp - 0.15, lamp + 0.15, 0.62 * ceiling, 0.62 * ceiling + 0.4},
                       2 * JAMB_JUT);
    }
}

void arch_add_stonework(BuildingSite *site, const Footprint *footprint, Colour wall, Colour stone)
{
    list_each (outer, footprint->walls)
        if (is_raised(outer) && outer->neighbour == 0 && outer->top > outer->bottom + BAND_WIDTH)
            add_opening(&site->layers[LAYER_TRIM], footprint, outer,
                        material_matte(colour_scaled(wall, 0.97)), material_matte(stone));
    double ceiling = 0;
    list_each (part, footprint->plan->parts)
        ceiling = fmax(ceiling, part->base);
    list_each (outer, footprint->walls)
        if (outer->in_passage && outer->bottom <= 0 && !outer->hidden && ceiling > 0)
            add_lining(&site->layers[LAYER_TRIM], outer->wall, fmin(ceiling, outer->top));
}
