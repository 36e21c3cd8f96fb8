#include "view/terrain/cover.h"

#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "core/noise.h"
#include "core/random.h"
#include "draw/shapes.h"
#include "view/terrain/backdrop.h"
#include "world/model/road.h"

#define LAWN_LIFT 0.01    // metres above a block's floor
#define LINE_MARGIN 0.2   // metres beside a row's last line, for its smooth edge
#define MID_DASH 4.0      // metres along a lane line, in shaders/road.frag
#define SLAB_PERIOD 250.0 // metres: a whole number of slabs
#define AISLE_WIDTH 6.0   // metres
#define VINE_SPAN 5.0     // metres
#define VINE_END 0.7      // metres over which the end of a row comes down to the ground
#define HEDGE_SPAN 6.0    // metres, at most
#define HEDGE_END 0.2     // metres, as for vines
#define MAX_FINE_CORNERS 24
#define ON_PARCEL_EDGE 0.01 // metres

static const struct {
    uint32_t colour;
    double width; // metres
} SHORE = {.colour = 0xb8ac90, .width = 1.6}, BAY_LINE = {.colour = 0xe0e0d8, .width = 0.14};

typedef enum { LOOK_GRASS, LOOK_TARMAC, LOOK_SLABS, LOOK_WATER } CoverLook;

static const struct {
    CoverLook look;
    uint32_t colour, accent; // grass has a lush tone and a dry one
    // On terrain: its furrows, rows or slabs.
    double row_spacing, row_contrast; // metres, and 0 to 1
} COVERS[COVER_COUNT] = {
    [COVER_CROPS] = {LOOK_GRASS, 0xb0a84c, 0xd4b858, .row_spacing = 1.6, .row_contrast = 0.3},
    [COVER_VINEYARD] = {LOOK_GRASS, 0x7c8c44, 0x908c50, .row_spacing = 3.2, .row_contrast = 1},
    [COVER_YARD] = {LOOK_TARMAC, 0x9c9890},
    [COVER_LAWN] = {LOOK_GRASS, 0x5c9c48, 0x80b04c},
    [COVER_WOOD] = {LOOK_GRASS, 0x447c3c, 0x648c40},
    [COVER_SAND] = {LOOK_TARMAC, 0xe0cc98},
    [COVER_WATER] = {LOOK_WATER, 0x2c7c9c},
    [COVER_PAVING] = {LOOK_SLABS, 0xc8ac90, .row_spacing = 1.2, .row_contrast = 0.35},
    [COVER_MARKET] = {LOOK_SLABS, 0xb88c74, .row_spacing = 0.6, .row_contrast = 0.35},
    [COVER_CAR_PARK] = {LOOK_TARMAC, 0x646c74},
    [COVER_PASTURE] = {LOOK_GRASS, 0x58a040, 0x90b848},
    [COVER_GRAVEL] = {LOOK_TARMAC, 0xc0a888},
    [COVER_FLOWERS] = {LOOK_GRASS, 0x4c7838, 0x588040},
    [COVER_HEDGE] = {LOOK_GRASS, 0x346c34, 0x447c38},
};

// Every other layer, which leaves one under the water for its shore.
static int depth_layer_of(int order)
{
    return DEPTH_MEADOW + 2 * (order + 1);
}

static Mesh *mesh_for(GroundMeshes *meshes, CoverLook look)
{
    Mesh *const by_look[] = {[LOOK_GRASS] = &meshes->grass,
                             [LOOK_TARMAC] = &meshes->tarmac,
                             [LOOK_SLABS] = &meshes->paving,
                             [LOOK_WATER] = &meshes->water};
    return by_look[look];
}

// The shader measures slabs from a kerb, which is put well outside the area.
static vec2s slab_coordinates(Vec2 point, Vec2 origin, double heading)
{
    Vec2 along = vec2_from_heading(heading), across = vec2_right(along);
    Vec2 offset = vec2_sub(point, origin);
    return v2(
        fmod(vec2_dot(origin, across), SLAB_PERIOD) + vec2_dot(offset, across) + 2 * SLAB_PERIOD,
        fmod(vec2_dot(origin, along), SLAB_PERIOD) + vec2_dot(offset, along) + 2 * SLAB_PERIOD);
}

// With no depth layer, it lies on a block's floor.
static void add_area(GroundMeshes *meshes, const CoverArea *area, Vec2 origin, int depth_layer)
{
    Vertex material = {.colour = colour_hex(COVERS[area->cover].colour),
                       .accent = colour_hex(COVERS[area->cover].accent)};
    material = at_depth_layer(material, depth_layer);
    Mesh *mesh = mesh_for(meshes, COVERS[area->cover].look);
    Vec2 *corners = NULL;
    holed_polygon_triangulate(&area->polygon, &corners);
    for (ptrdiff_t i = 0; i < arrlen(corners); i++) {
        if (COVERS[area->cover].look == LOOK_SLABS)
            material.uv = slab_coordinates(corners[i], origin, area->heading);
        vec3s point =
            at_height(vec2_sub(corners[i], origin), depth_layer ? 0 : KERB_HEIGHT + LAWN_LIFT);
        uint32_t last = mesh_vertex(mesh, material, point, v3(0, 1, 0));
        if (i % 3 == 2)
            mesh_triangle(mesh, last, last - 1, last - 2);
    }
    arrfree(corners);
}

// A band on the land side of each edge that is not just where the parcel cuts the water. It
// reaches past its ends, which closes the corners.
static void add_shore(Mesh *mesh, const Vec2 *ring, const Parcel *parcel, Vec2 origin)
{
    Vertex material = at_depth_layer((Vertex){.colour = colour_hex(SHORE.colour)},
                                     depth_layer_of(COVER_WATER) - 1);
    for (int i = 0, count = (int)arrlen(ring); i < count; i++) {
        Vec2 from = ring[i], to = ring[(i + 1) % count];
        if (polygon_distance(parcel->outline, (int)arrlen(parcel->outline),
                             vec2_lerp(from, to, 0.5)) > -ON_PARCEL_EDGE)
            continue;
        Vec2 out = vec2_scale(polygon_normal(ring, count, i), SHORE.width);
        Vec2 beyond = vec2_scale(vec2_right(out), 0.3);
        from = vec2_sub(from, beyond);
        to = vec2_add(to, beyond);
        const Vec2 band[] = {vec2_add(from, out), vec2_add(to, out), vec2_add_scaled(to, out, -0.2),
                             vec2_add_scaled(from, out, -0.2)};
        shape_polygon(mesh, material, band, 4, origin, 0);
    }
}

// Whether it is small, and its triangles would be under so many square metres.
static bool is_too_fine(const CoverArea *area, double grain)
{
    int count = (int)arrlen(area->polygon.outline);
    return area->cover != COVER_WATER &&
           holed_polygon_area(&area->polygon) < grain * MIN(count, MAX_FINE_CORNERS);
}

void cover_add(GroundMeshes *meshes, const Parcel *parcel, Vec2 origin, bool detailed, double grain)
{
    // What lies on top comes first, since a hidden pixel costs less.
    for (int cover = COVER_COUNT - 1; cover >= 0; cover--) {
        list_each (area, parcel->areas) {
            if ((int)area->cover != cover || is_too_fine(area, grain))
                continue;
            add_area(meshes, area, origin,
                     parcel->kind == PARCEL_BLOCK ? 0 : depth_layer_of(cover));
            if (cover != COVER_WATER || !detailed)
                continue;
            add_shore(&meshes->tarmac, area->polygon.outline, parcel, origin);
            list_each (hole, area->polygon.holes)
                add_shore(&meshes->tarmac, *hole, parcel, origin);
        }
    }
}

void cover_add_area(GroundMeshes *meshes, const CoverArea *area, Vec2 origin, int order)
{
    add_area(meshes, area, origin, depth_layer_of(order));
}

static Colour terrain_colour(const CoverArea *area, const GroundPalette *palette)
{
    Random random = {cover_area_seed(area)};
    Colour colour = colour_hex(COVERS[area->cover].colour);
    switch (area->cover) {
    case COVER_CROPS:
        return palette->crops[random_next(&random) % CROP_KINDS];
    case COVER_LAWN:
        return colour_scaled(palette->lawn, random_real(&random, 0.96, 1.04));
    case COVER_PAVING:
        return colour_hex(palette->biome->paving);
    case COVER_HEDGE:
        return colour_mix(colour, palette->layers.canopy, 0.5);
    default:
        if (COVERS[area->cover].look != LOOK_GRASS)
            return colour;
        colour = colour_mix(colour, colour_hex(COVERS[area->cover].accent),
                            random_real(&random, 0.2, 0.7));
        return season_tint_grass(palette->season, colour, 0.5);
    }
}

Vertex cover_terrain_material(const CoverArea *area, const GroundPalette *palette)
{
    // The parts of a field that cells have cut share a heading, and so a crop.
    Colour colour = colour_faded(terrain_colour(area, palette), area->cover == COVER_WOOD);
    bool is_soil = area->cover == COVER_GRAVEL || palette->season == SEASON_WINTER;
    TerrainPattern pattern = COVERS[area->cover].look != LOOK_GRASS && area->cover != COVER_GRAVEL
                                 ? TERRAIN_PAVED
                             : is_soil ? TERRAIN_SOIL
                                       : TERRAIN_GRASS;
    return (Vertex){
        .uv.y = (float)area->heading,
        .depth_layer = (int8_t)(-1 - (int)area->cover),
        .colour = colour,
        .accent = colour,
        .terrain = {.pattern = (uint8_t)pattern,
                    .row_spacing = (uint8_t)lround(10 * COVERS[area->cover].row_spacing),
                    .row_contrast = unit_byte(COVERS[area->cover].row_contrast)},
    };
}

// It fades into the car park.
Vertex cover_bay_line_material(void)
{
    return (Vertex){.depth_layer = -1 - COVER_COUNT,
                    .colour = colour_faded(colour_hex(BAY_LINE.colour), 0),
                    .accent = colour_faded(colour_hex(COVERS[COVER_CAR_PARK].colour), 0),
                    .terrain.pattern = TERRAIN_PAVED};
}

Vertex cover_row_material(const CoverArea *area, const GroundPalette *palette)
{
    Colour colour = area->cover == COVER_HEDGE ? colour_scaled(terrain_colour(area, palette), 1.15)
                                               : colour_hex(palette->biome->vine);
    colour = colour_faded(colour, 0);
    return (Vertex){.uv.y = (float)area->heading,
                    .depth_layer = -1 - COVER_COUNT,
                    .colour = colour,
                    .accent = colour,
                    .terrain.pattern = TERRAIN_LEAVES};
}

// What lies beyond the parcel is not known, so it is taken to be more of the area.
static bool may_contain(const Parcel *parcel, const CoverArea *area, Vec2 point)
{
    return holed_polygon_contains(&area->polygon, point) ||
           !polygon_contains(parcel->outline, (int)arrlen(parcel->outline), point);
}

// Returns a list of the middles of the cells of a grid that lie in an area, and near a box. The
// grid is turned to its heading, and starts where the patterns of shaders/terrain.glsl do, so rows
// run on from one parcel into the next.
static Vec2 *grid_in(const CoverArea *area, Aabb near, double length, double width)
{
    Aabb bounds = holed_polygon_bounds(&area->polygon);
    near = aabb_grow(near, width);
    if (!aabb_touches(bounds, near))
        return NULL;
    bounds = (Aabb){aabb_nearest(near, bounds.min), aabb_nearest(near, bounds.max)};
    Vec2 centre = aabb_centre(bounds);
    Vec2 offset = {centre.x - PATTERN_PERIOD * floor(centre.x / PATTERN_PERIOD),
                   centre.z - PATTERN_PERIOD * floor(centre.z / PATTERN_PERIOD)};
    Vec2 along = vec2_from_heading(area->heading), across = vec2_right(along);
    centre =
        vec2_add_scaled(centre, along, remainder(length / 2 - vec2_dot(offset, along), length));
    centre =
        vec2_add_scaled(centre, across, remainder(width / 2 - vec2_dot(offset, across), width));

    Vec2 *points = NULL;
    double reach = vec2_length(aabb_size(bounds)) / 2;
    int rows = (int)(reach / width) + 1, steps = (int)(reach / length) + 1;
    for (int row = -rows; row <= rows; row++) {
        for (int step = -steps; step <= steps; step++) {
            Vec2 point =
                vec2_add_scaled(vec2_add_scaled(centre, across, row * width), along, step * length);
            if (aabb_distance(bounds, point) == 0 && holed_polygon_contains(&area->polygon, point))
                arrput(points, point);
        }
    }
    return points;
}

ConvexPolygon *cover_bay_lines(const Parcel *parcel, const CoverArea *area, Aabb near)
{
    Vec2 *middles = grid_in(area, near, BAY_WIDTH, 2 * BAY_DEPTH + AISLE_WIDTH);
    Vec2 along = vec2_from_heading(area->heading), thickness = vec2_scale(along, BAY_LINE.width);
    ConvexPolygon *lines = NULL;
    list_each (middle, middles) {
        Vec2 left = vec2_add_scaled(*middle, vec2_right(along), -BAY_DEPTH);
        Vec2 right = vec2_add_scaled(*middle, vec2_right(along), BAY_DEPTH);
        ConvexPolygon line = {{left, vec2_add(left, thickness), vec2_add(right, thickness), right},
                              4};
        if (may_contain(parcel, area, left) && may_contain(parcel, area, right))
            arrput(lines, line);
    }
    arrfree(middles);
    return lines;
}

RowSpan *cover_vines(const Parcel *parcel, const CoverArea *area, Aabb near)
{
    Vec2 *middles = grid_in(area, near, VINE_SPAN, COVERS[COVER_VINEYARD].row_spacing);
    Vec2 along = vec2_from_heading(area->heading);
    RowSpan *spans = NULL;
    list_each (middle, middles) {
        RowSpan span;
        for (int end = 0; end < 2; end++) {
            Vec2 beyond = vec2_scale(along, end ? VINE_SPAN : -VINE_SPAN);
            span.ends[end] = vec2_add_scaled(*middle, beyond, 0.5);
            bool goes_on = may_contain(parcel, area, vec2_add(*middle, beyond));
            span.growth[end] = goes_on ? 0.9 + 0.3 * noise_at(0, span.ends[end], VINE_SPAN) : 0;
        }
        for (int end = 0; end < 2; end++)
            if (span.growth[end] == 0)
                span.ends[end] =
                    vec2_lerp(span.ends[1 - end], span.ends[end], VINE_END / VINE_SPAN);
        arrput(spans, span);
    }
    arrfree(middles);
    return spans;
}

RowSpan *cover_hedge(const CoverArea *area, double *width)
{
    const Vec2 *corners = area->polygon.outline;
    Vec2 along = vec2_from_heading(area->heading), across = vec2_right(along);
    Aabb reach = AABB_EMPTY; // x along it, and z across
    list_each (corner, corners) {
        Vec2 offset = vec2_sub(*corner, corners[0]);
        reach = aabb_union(
            reach, aabb_around((Vec2){vec2_dot(offset, along), vec2_dot(offset, across)}, 0));
    }
    *width = aabb_size(reach).z;
    Vec2 start = vec2_add_scaled(vec2_add_scaled(corners[0], along, reach.min.x), across,
                                 aabb_centre(reach).z);
    double length = aabb_size(reach).x, inner = length - 2 * HEDGE_END;
    int count = (int)ceil(inner / HEDGE_SPAN);
    RowSpan *spans = NULL;
    for (int i = -1; i <= count && inner > 0; i++) {
        RowSpan span;
        for (int end = 0; end < 2; end++) {
            double distance = clamp(HEDGE_END + inner * (i + end) / count, 0, length);
            bool is_tip = i + end < 0 || i + end > count;
            span.ends[end] =
                vec2_add_scaled(start, along, is_tip ? (i < 0 ? 0 : length) : distance);
            span.growth[end] = is_tip ? 0 : 1 + 0.25 * noise_at(0, span.ends[end], HEDGE_SPAN);
        }
        arrput(spans, span);
    }
    return spans;
}

// The shader draws the lines as those between lanes, from the middle of one dash.
void cover_add_bays(GroundMeshes *meshes, BayRow row, Vec2 origin)
{
    Vertex material = {.colour = colour_hex(COVERS[COVER_CAR_PARK].colour),
                       .road = {.lane_width = (uint8_t)(20 * BAY_WIDTH), .lines_reach = UINT8_MAX}};
    material = at_depth_layer(material, depth_layer_of(COVER_CAR_PARK) + 1);
    uint32_t last = 0;
    for (int i = 0; i < 4; i++) {
        double along = i / 2 ? row.count * BAY_WIDTH + LINE_MARGIN : -LINE_MARGIN;
        material.uv = v2(along - MAX_ROW_BAYS * BAY_WIDTH / 2, MID_DASH);
        Vec2 corner = pose_point(row.start, along, i % 2 ? BAY_DEPTH : 0);
        last = mesh_vertex(&meshes->tarmac, material, at_height(vec2_sub(corner, origin), 0),
                           v3(0, 1, 0));
    }
    mesh_quad(&meshes->tarmac, last - 3, last - 2, last, last - 1);
}

void ground_meshes_draw(const GroundMeshes *meshes, DrawList *list, vec3s origin)
{
    draw_list_add_mesh(list, SHADER_PAVING, &meshes->paving, origin);
    draw_list_add_mesh(list, SHADER_ROAD, &meshes->tarmac, origin);
    draw_list_add_mesh(list, SHADER_WATER, &meshes->water, origin);
    draw_list_add_mesh(list, SHADER_GRASS, &meshes->grass, origin);
}

void ground_meshes_free(GroundMeshes *meshes)
{
    mesh_free(&meshes->paving);
    mesh_free(&meshes->tarmac);
    mesh_free(&meshes->grass);
    mesh_free(&meshes->water);
}
