#include "view/landmarks/platform_mesh.h"

#include <glib.h>

#include "core/list.h"
#include "core/random.h"
#include "world/model/terrain.h"

// Metres.
static const struct {
    double foot, tide; // the heights at which walls and piles begin, and to which they are dark
    double coping;     // deep
    double plank;      // wide
    double bay;        // between piles
    double post;       // between those of a railing
    double rail;       // high
    double rock;       // between two
} SIZES = {.foot = SEA_LEVEL - 5,
           .tide = SEA_LEVEL + 0.6,
           .coping = 0.45,
           .plank = 1.1,
           .bay = 7,
           .post = 3,
           .rail = 1.1,
           .rock = 3.4};

static const struct {
    uint32_t paving, coping, wall, weed, plank, pile, rock;
} COLOURS = {.paving = 0xc8bca8,
             .coping = 0xe4dcc8,
             .wall = 0xb4a084,
             .weed = 0x50583c,
             .plank = 0xc09868,
             .pile = 0x5c4c40,
             .rock = 0xb4a898};

typedef struct {
    const Modeller *modeller;
    const Platform *platform;
    Vec2 origin;
    Random random;
} Mesher;

typedef struct {
    Vec2 from, to, out;
    double length;
} Side;

static Side side_of(const Platform *platform, int edge)
{
    const ConvexPolygon *outline = &platform->outline;
    Vec2 from = outline->corners[edge], to = outline->corners[(edge + 1) % outline->count];
    return (Side){from, to, polygon_normal(outline->corners, outline->count, edge),
                  vec2_distance(from, to)};
}

static vec3s point_at(const Mesher *mesher, Vec2 position, double height)
{
    return at_height(vec2_sub(position, mesher->origin), height);
}

static vec3s point_above(const Mesher *mesher, Vec2 position, double lift)
{
    return point_at(mesher, position, platform_height_at(mesher->platform, position) + lift);
}

// The slabs run along its longest side, which has the kerbstones.
static void add_paving(const Mesher *mesher, Mesh *paving, Side along)
{
    const ConvexPolygon *outline = &mesher->platform->outline;
    Vertex material = {.colour = colour_hex(COLOURS.paving), .paving = {.pavement_width = 255}};
    uint32_t first = (uint32_t)arrlen(paving->vertices);
    for (int i = 0; i < outline->count; i++) {
        Vec2 offset = vec2_sub(outline->corners[i], along.from);
        material.uv = v2(1.25 - vec2_dot(offset, along.out), vec2_cross(along.out, offset));
        uint32_t last =
            mesh_vertex(paving, material, point_above(mesher, outline->corners[i], 0), v3(0, 1, 0));
        if (i > 1)
            mesh_triangle(paving, first, last, last - 1);
    }
}

static void add_floor(const Mesher *mesher, Vertex material, const ConvexPolygon *outline,
                      double lift)
{
    vec3s ring[CONVEX_MAX_CORNERS];
    for (int i = 0; i < outline->count; i++)
        ring[i] = point_above(mesher, outline->corners[i], lift);
    if (outline->count >= 3)
        model_lid(mesher->modeller, material, ring, outline->count);
}

// They lie across its longest side.
static void add_planks(Mesher *mesher, Side along)
{
    const ConvexPolygon *outline = &mesher->platform->outline;
    Vec2 axis = vec2_right(along.out);
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < outline->count; i++) {
        low = fmin(low, vec2_dot(outline->corners[i], axis));
        high = fmax(high, vec2_dot(outline->corners[i], axis));
    }
    double count = ceil((high - low) / SIZES.plank);
    for (int i = 0; i < count; i++) {
        ConvexPolygon plank = convex_clip(outline, axis, lerp(low, high, (i + 1) / count));
        plank = convex_clip(&plank, vec2_scale(axis, -1), -lerp(low, high, i / count));
        double shade = (i % 2 ? 0.94 : 1.02) + random_real(&mesher->random, 0, 0.04);
        Colour mean = colour_hex(COLOURS.plank);
        add_floor(mesher, material_fading(material_matte(colour_scaled(mean, shade)), mean), &plank,
                  0);
    }
}

// A strip of a side's wall, between two heights at each end.
static void add_band(const Mesher *mesher, uint32_t colour, Side side, const double low[2],
                     const double high[2])
{
    shape_quad(mesher->modeller->mesh, material_paint(colour), point_at(mesher, side.to, low[1]),
               point_at(mesher, side.from, low[0]), point_at(mesher, side.from, high[0]),
               point_at(mesher, side.to, high[1]));
}

static void add_piles(const Mesher *mesher, Side side)
{
    double count = ceil(side.length / fmax(SIZES.bay, 8 * mesher->modeller->gauge));
    for (int i = 0; i < count; i++) {
        Vec2 place =
            vec2_add_scaled(vec2_lerp(side.from, side.to, (i + 0.5) / count), side.out, -0.6);
        model_beam(mesher->modeller, material_paint(COLOURS.pile),
                   point_at(mesher, place, SIZES.foot), point_above(mesher, place, -0.1), 0.6);
    }
}

static void add_support(const Mesher *mesher, Side side)
{
    const Platform *platform = mesher->platform;
    double top[] = {platform_height_at(platform, side.from), platform_height_at(platform, side.to)};
    double depth = fmax(SIZES.coping, fmin(mesher->modeller->gauge, 1));
    const double under[] = {top[0] - depth, top[1] - depth}, tide[] = {SIZES.tide, SIZES.tide};
    add_band(mesher,
             platform->edging == EDGING_RAILINGS ? LANDMARK_WHITE
             : platform->kind == PLATFORM_PIER   ? COLOURS.pile
                                                 : COLOURS.coping,
             side, under, top);
    if (platform->kind == PLATFORM_PIER) {
        add_piles(mesher, side);
        return;
    }
    add_band(mesher, COLOURS.wall, side, tide, under);
    add_band(mesher, COLOURS.weed, side, (double[]){SIZES.foot, SIZES.foot}, tide);
}

static void add_railing(const Mesher *mesher, Side side)
{
    const Modeller *modeller = mesher->modeller;
    double posts = ceil(side.length / SIZES.post);
    for (int i = 0; i < posts; i++) {
        Vec2 place = vec2_add_scaled(vec2_lerp(side.from, side.to, i / posts), side.out, -0.15);
        if (model_shows(modeller, 0.3))
            model_box(modeller, material_paint(LANDMARK_WHITE), point_above(mesher, place, 0),
                      v3(0.22, SIZES.rail + 0.12, 0.22));
        if (i % 2 == 0 && model_shows(modeller, 2))
            model_light(modeller, LANDMARK_LAMPLIGHT, point_above(mesher, place, SIZES.rail + 0.3),
                        0.35);
    }
    Vec2 from = vec2_add_scaled(side.from, side.out, -0.15),
         to = vec2_add_scaled(side.to, side.out, -0.15);
    for (int rail = 1; model_shows(modeller, 0.5) && rail <= 3; rail++) {
        double lift = SIZES.rail * rail / 3, pieces = ceil(side.length / 20);
        for (int i = 0; i < pieces; i++)
            model_wire(modeller, LANDMARK_WHITE,
                       point_above(mesher, vec2_lerp(from, to, i / pieces), lift),
                       point_above(mesher, vec2_lerp(from, to, (i + 1) / pieces), lift),
                       rail == 3 ? 0.07 : 0.035);
    }
}

// A bank, and boulders on it.
static void add_rocks(Mesher *mesher, Side side)
{
    const double reach = 5.5; // metres, at the water
    const Modeller *modeller = mesher->modeller;
    double crest = mesher->platform->height - 0.9;
    Vec2 along = vec2_right(side.out), toe = vec2_scale(side.out, reach);
    shape_quad(modeller->mesh,
               material_matte(colour_scaled(colour_hex(COLOURS.rock),
                                            model_shows(modeller, 0.5) ? 0.7 : 0.95)),
               point_at(mesher, vec2_add_scaled(vec2_add(side.to, toe), along, 0.42 * reach),
                        SEA_LEVEL - 0.6),
               point_at(mesher, vec2_add_scaled(vec2_add(side.from, toe), along, -0.42 * reach),
                        SEA_LEVEL - 0.6),
               point_at(mesher, side.from, crest), point_at(mesher, side.to, crest));
    double count = model_shows(modeller, 0.5) ? 2 * ceil(side.length / SIZES.rock) : 0;
    for (int i = 0; i < count; i++) {
        double down = random_real(&mesher->random, 0.2, 0.4) + 0.4 * (i % 2);
        double size = random_real(&mesher->random, 1.6, 2.4),
               turn = random_real(&mesher->random, 0, TAU);
        Colour colour =
            colour_scaled(colour_hex(COLOURS.rock), random_real(&mesher->random, 0.82, 1.15));
        Vec2 centre = vec2_add_scaled(vec2_lerp(side.from, side.to, (i + 0.5) / count), toe, down);
        double level = lerp(crest, SEA_LEVEL - 0.6, down);
        vec3s foot[4], top[4];
        for (int k = 0; k < 4; k++) {
            Vec2 out = vec2_from_heading(turn + TAU * k / 4);
            foot[k] = point_at(mesher, vec2_add_scaled(centre, out, size), level - 0.9);
            top[k] = point_at(mesher, vec2_add_scaled(centre, out, 0.55 * size),
                              level + size * (k < 2 ? 0.55 : 0.3));
        }
        model_loft(modeller, material_matte(colour), foot, top, 4);
        shape_quad(modeller->mesh, material_matte(colour), top[3], top[2], top[1], top[0]);
    }
}

static void add_bollards(const Mesher *mesher, const Platform *platforms)
{
    Vec2 *places = platform_bollards(mesher->platform, platforms);
    list_each (place, places) {
        double y = platform_height_at(mesher->platform, *place);
        shape_lathe(mesher->modeller->mesh, material_gloss(colour_hex(LANDMARK_DARK)),
                    vec2_sub(*place, mesher->origin), 6,
                    (vec2s[]){v2(0.26, y), v2(0.2, y + 0.42), v2(0.34, y + 0.58), v2(0, y + 0.7)},
                    4);
    }
    arrfree(places);
}

void platform_build(const Modeller *modeller, const Platform *platform, const Platform *platforms,
                    Vec2 origin, Mesh *paving)
{
    Mesher mesher = {modeller, platform, origin, {(uint64_t)(platform - platforms)}};
    Side longest = {0};
    for (int edge = 0; edge < platform->outline.count; edge++) {
        Side side = side_of(platform, edge);
        bool is_open = platform->open_edges >> edge & 1;
        add_support(&mesher, side);
        if (is_open && platform->edging == EDGING_RAILINGS)
            add_railing(&mesher, side);
        if (is_open && platform->edging == EDGING_ROCKS)
            add_rocks(&mesher, side);
        if (side.length > longest.length)
            longest = side;
    }
    bool near = model_shows(modeller, 0.3);
    if (platform->kind == PLATFORM_QUAY)
        add_paving(&mesher, paving, longest);
    else if (near)
        add_planks(&mesher, longest);
    else
        add_floor(&mesher, material_paint(COLOURS.plank), &platform->outline, 0);
    if (near)
        add_bollards(&mesher, platforms);
}
