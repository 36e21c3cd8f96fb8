#include "view/streets/pavement.h"

#include "core/list.h"
#include "draw/shapes.h"
#include "world/model/decimetres.h"

#define CORNER_SEGMENTS 4
#define RIM_POINTS (CORNER_SEGMENTS + 3)
#define KERB_FOOT (-0.06) // below the road, so that no crack shows between them

static const struct {
    uint32_t inside;
    double wall_shade; // at the foot of its walls
    bool open;         // no rows of buildings stand on it
} FLOORS[] = {
    [DISTRICT_TOWERS] = {.inside = 0x98948e, .wall_shade = 0.5},
    [DISTRICT_SHOPS] = {.inside = 0x9a9288, .wall_shade = 0.5},
    [DISTRICT_HOUSES] = {.inside = 0xb4aca0, .wall_shade = 0},
    [DISTRICT_WORKS] = {.inside = 0x94928c, .wall_shade = 0},
    [DISTRICT_PARK] = {.inside = 0xd2bc98, .open = true},
    [DISTRICT_SQUARE] = {.inside = 0xcfa688, .open = true},
    [DISTRICT_LANDMARK] = {.inside = 0xd8bf9c, .open = true},
};

static Vertex paving_material(const Parcel *block)
{
    return (Vertex){
        .colour = colour_hex(0xb4aca0),
        .accent = colour_hex(FLOORS[block->district].inside),
        .paving = {.corner_radius = (uint8_t)lround(block->corner_radius * METRE),
                   .pavement_width = (uint8_t)lround(block->pavement_width * METRE),
                   .wall_shade = unit_byte(FLOORS[block->district].wall_shade)},
    };
}

// The part of a block between one corner, the middles of that corner's two edges, and the centre.
// The shader wants each point's distances from those two kerbs.
typedef struct {
    Mesh *mesh;
    Vertex material;
    Vec2 origin, corner;
    Vec2 normals[2]; // outwards, of the corner's two edges
} Sector;

static uint32_t add_point(Sector *sector, Vec2 point, double height, vec3s normal)
{
    Vec2 to_corner = vec2_sub(sector->corner, point);
    sector->material.uv =
        v2(vec2_dot(to_corner, sector->normals[0]), vec2_dot(to_corner, sector->normals[1]));
    return mesh_vertex(sector->mesh, sector->material,
                       at_height(vec2_sub(point, sector->origin), height), normal);
}

static void add_sector(Mesh *mesh, const Parcel *block, int corner, Vec2 origin)
{
    const Vec2 *outline = block->outline;
    int count = (int)arrlen(outline), before = (corner + count - 1) % count;
    Sector sector = {.mesh = mesh,
                     .material = paving_material(block),
                     .origin = origin,
                     .corner = outline[corner]};
    sector.material.paving.corner_radius =
        (uint8_t)lround(parcel_corner_inset(block, corner) * METRE);
    // An edge keeps one texture axis in both of its sectors, so its slabs match across the join.
    sector.normals[corner % 2] = polygon_normal(outline, count, before);
    sector.normals[1 - corner % 2] = polygon_normal(outline, count, corner);
    Vec2 rim[RIM_POINTS] = {vec2_lerp(outline[before], outline[corner], 0.5),
                            [RIM_POINTS - 1] =
                                vec2_lerp(outline[corner], outline[(corner + 1) % count], 0.5)};
    for (int i = 0; i <= CORNER_SEGMENTS; i++) {
        double angle = M_PI_2 * i / CORNER_SEGMENTS, radius = parcel_corner_inset(block, corner);
        rim[i + 1] = parcel_corner_point(block, corner, radius * (cos(angle) - 1),
                                         radius * (sin(angle) - 1));
    }

    uint32_t centre =
        add_point(&sector, polygon_centroid(outline, count), KERB_HEIGHT, v3(0, 1, 0));
    for (int i = 0; i < RIM_POINTS; i++) {
        uint32_t last = add_point(&sector, rim[i], KERB_HEIGHT, v3(0, 1, 0));
        if (i > 0)
            mesh_triangle(mesh, centre, last, last - 1);
    }
    for (int i = 0; i < RIM_POINTS; i++) {
        Vec2 backwards = vec2_unit(vec2_sub(rim[i - (i > 0)], rim[i + (i == 0)]));
        vec3s out = at_height(vec2_right(backwards), 0);
        uint32_t foot = add_point(&sector, rim[i], KERB_FOOT, out);
        add_point(&sector, rim[i], KERB_HEIGHT, out);
        // A flat-shaded triangle takes the normal of its last corner.
        if (i > 0)
            mesh_quad(mesh, foot - 2, foot - 1, foot + 1, foot);
    }
}

void pavement_add(Mesh *mesh, const Parcel *block, Vec2 origin, bool detailed)
{
    int count = (int)arrlen(block->outline);
    if (detailed) {
        for (int corner = 0; corner < count; corner++)
            add_sector(mesh, block, corner, origin);
        return;
    }
    // One colour all over: that of the inside if nothing is built on it, or else the pavement's.
    Vertex material = paving_material(block);
    material.uv = FLOORS[block->district].open ? v2(8, 8) : v2(2, 2);
    shape_polygon(mesh, material, block->outline, count, origin, KERB_HEIGHT);
}
