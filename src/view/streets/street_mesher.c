#include "view/streets/street_mesher.h"

#include <glib.h>

#include "core/list.h"
#include "draw/shapes.h"

#define PARTS_ACROSS 3 // an area is culled as a grid of so many parts each way
#define PAVEMENT_COLOUR 0xb4aca0

// Metres.
#define OVERLAP 0.01      // by which each piece of tarmac is grown, so that no crack shows
#define KERB_FOOT (-0.06) // below the road, for the same reason
#define SLAB 1.25         // shaders/paving.frag must agree

static const uint32_t TARMAC_COLOURS[ROAD_KIND_COUNT] = {
    [ROAD_STREET] = 0x5e666e,   [ROAD_AVENUE] = 0x5e666e, [ROAD_COUNTRY] = 0x5e666e,
    [ROAD_MOTORWAY] = 0x5e666e, [ROAD_SLIP] = 0x5e666e,   [ROAD_SERVICE] = 0x687076,
    [ROAD_DIRT] = 0x998c6f,
};

// A piece of the plan, in the order of drawing.
typedef struct {
    int part, rank; // a pavement's rank is -1
    int index;
} Item;

typedef struct {
    StreetMesh *streets;
    StreetStyle style;
    Aabb bounds; // of the part that is being meshed
    double height;
} Mesher;

Vertex material_tarmac(void)
{
    return (Vertex){.colour = colour_hex(TARMAC_COLOURS[ROAD_STREET])};
}

static uint8_t in_units(double metres, double units_per_metre)
{
    return (uint8_t)lround(clamp(metres * units_per_metre, 0, UINT8_MAX));
}

static Vertex painted_material(const TarmacPiece *piece)
{
    static const uint8_t EDGES[] = {[EDGE_LINE] = ROAD_EDGE_LINE, [EDGE_GRAVEL] = ROAD_EDGE_GRAVEL};
    static const double STOP_LINES[] = {[STOP_LINE_DASHED] = 0.3, [STOP_LINE_SOLID] = 1};
    const RoadPaint *paint = &piece->paint;
    return (Vertex){
        .colour = colour_hex(TARMAC_COLOURS[piece->kind]),
        .road = {.edges = {EDGES[paint->edges[0]], EDGES[paint->edges[1]]},
                 .double_line = unit_byte(paint->double_line),
                 .half_width = in_units(paint->half_width, 10),
                 .lane_width = in_units(paint->lane_width, 20),
                 .lines_reach = in_units(paint->lines_reach, 10),
                 .divider = (int8_t)lround(
                     clamp(2 * paint->divider / fmax(paint->lane_width, 1), -64, 64))},
        .accent = {in_units(paint->zebra, 10), unit_byte(STOP_LINES[paint->stop_line])},
    };
}

static uint32_t add_vertex(Mesher *mesher, Vertex material, StreetPoint point, vec3s normal)
{
    mesher->bounds = aabb_union(mesher->bounds, aabb_around(point.position, 0));
    mesher->height = fmax(mesher->height, point.height);
    Vec2 offset = vec2_sub(point.position, mesher->streets->origin);
    return mesh_vertex(&mesher->streets->mesh, material, at_height(offset, point.height), normal);
}

// A convex polygon that faces up. `uvs` may be NULL. Sloping pieces are lit as level ones are, so
// that those which overlap look alike.
static void add_surface(Mesher *mesher, Vertex material, const StreetPoint *corners,
                        const Vec2 *uvs, int count)
{
    for (uint32_t i = 0; i < (uint32_t)count; i++) {
        if (uvs)
            material.uv = v2(uvs[i].x, uvs[i].z);
        uint32_t last = add_vertex(mesher, material, corners[i], v3(0, 1, 0));
        if (i >= 2)
            mesh_triangle(&mesher->streets->mesh, last - i, last, last - 1);
    }
}

// Gives a piece of a rank its place among those that it overlaps.
static Vertex at_rank(Vertex material, int rank, const StreetPoint *corners, int count)
{
    bool raised = false;
    for (int i = 0; i < count; i++)
        raised |= corners[i].height != 0;
    return at_depth_layer(material, raised ? -1 - rank : DEPTH_STREETS + 1 + rank);
}

static void add_tarmac(Mesher *mesher, const TarmacPiece *piece)
{
    StreetPoint corners[4];
    int count = piece->count;
    for (int i = 0; i < count; i++) {
        corners[i] = piece->corners[i];
        for (int step = 1; step < count; step += count - 2) {
            Vec2 away =
                vec2_sub(piece->corners[i].position, piece->corners[(i + step) % count].position);
            corners[i].position = vec2_add_scaled(corners[i].position, vec2_unit(away), OVERLAP);
        }
    }
    add_surface(mesher, at_rank(painted_material(piece), piece->rank, corners, count), corners,
                piece->paint_at, count);
}

// Clockwise.
static void pavement_corners(const PavementPiece *piece, StreetPoint corners[4])
{
    for (int end = 0; end < 2; end++) {
        corners[3 * end] = piece->kerb[end];
        corners[1 + end] = (StreetPoint){piece->back[end], piece->kerb[end].height};
    }
}

// From afar slabs cannot be seen, so it takes the tarmac's shader, and needs no draw call of its
// own.
static void add_distant_pavement(Mesher *mesher, const PavementPiece *piece)
{
    StreetPoint corners[4];
    pavement_corners(piece, corners);
    Vertex material = {.colour = colour_scaled(colour_hex(PAVEMENT_COLOUR), 0.99)};
    add_surface(mesher, at_rank(material, -1, corners, 4), corners, NULL, 4);
}

// An upright face under the top edge of a pavement, which looks to the left of the way along it.
static void add_face(Mesher *mesher, Vertex material, const StreetPoint top[2], const Vec2 uvs[2],
                     double drop)
{
    Vec2 run = vec2_sub(top[0].position, top[1].position);
    if (vec2_length(run) < 5 * OVERLAP)
        return;
    uint32_t last = 0;
    for (int i = 0; i < 4; i++) {
        StreetPoint corner = top[i / 2];
        corner.height -= i % 2 ? drop : 0;
        material.uv = v2(0, uvs[i / 2].z);
        last = add_vertex(mesher, material, corner, at_height(vec2_right(vec2_unit(run)), 0));
    }
    mesh_quad(&mesher->streets->mesh, last - 3, last - 1, last, last - 2);
}

// Metres from the kerb and along it, stretched to a whole number of slabs if it is long enough.
static void slab_coordinates(const PavementPiece *piece, const StreetPoint corners[4], Vec2 uvs[4])
{
    Vec2 start = piece->kerb[0].position, run = vec2_sub(piece->kerb[1].position, start);
    double length = fmax(vec2_length(run), OVERLAP);
    double slabs = fmax(1, round(length / SLAB)), stretch = clamp(slabs * SLAB / length, 0.7, 1.5);
    // Each piece starts somewhere else in the pattern of tones.
    double middle = SLAB * (slabs / 2 + 16 + floor(fmod(fabs(start.x * 7 + start.z * 13), 64)));
    for (int i = 0; i < 4; i++) {
        Vec2 offset = vec2_sub(corners[i].position, start);
        uvs[i] = (Vec2){vec2_cross(offset, run) / length,
                        middle + (vec2_dot(offset, run) / length - length / 2) * stretch};
    }
}

static void add_pavement(Mesher *mesher, const PavementPiece *piece)
{
    StreetPoint corners[4];
    Vec2 uvs[4];
    pavement_corners(piece, corners);
    slab_coordinates(piece, corners, uvs);
    const StreetStyle *style = &mesher->style;
    Vertex material = {.colour = colour_hex(PAVEMENT_COLOUR)};
    if (style->wall_shade) {
        Vec2 behind = vec2_lerp(piece->back[0], piece->back[1], 0.5);
        material.paving =
            (PavingParams){.pavement_width = in_units(fmax(uvs[1].x, uvs[2].x), 10),
                           .wall_shade = unit_byte(
                               piece->is_corner ? 0 : style->wall_shade(style->context, behind))};
    }
    for (int i = 0; i < 4; i++)
        corners[i].height += KERB_HEIGHT - PAVEMENT_FALL * uvs[i].x;

    if (vec2_distance(piece->back[0], piece->back[1]) < OVERLAP)
        add_surface(mesher, material, (StreetPoint[]){corners[0], corners[1], corners[3]},
                    (Vec2[]){uvs[0], uvs[1], uvs[3]}, 3);
    else
        add_surface(mesher, material, corners, uvs, 4);
    const bool has_face[] = {piece->is_end[0], true, piece->is_end[1], true};
    for (int i = 0; i < 4; i++)
        if (has_face[i])
            add_face(mesher, material, (StreetPoint[]){corners[i], corners[(i + 1) % 4]},
                     (Vec2[]){uvs[i], uvs[(i + 1) % 4]}, KERB_HEIGHT - KERB_FOOT);
}

static int part_of(Aabb area, Vec2 from, Vec2 to)
{
    Vec2 offset = vec2_sub(vec2_lerp(from, to, 0.5), area.min), size = aabb_size(area);
    return (int)clamp(PARTS_ACROSS * offset.x / size.x, 0, PARTS_ACROSS - 1) * PARTS_ACROSS +
           (int)clamp(PARTS_ACROSS * offset.z / size.z, 0, PARTS_ACROSS - 1);
}

// What lies on top comes first, since a hidden pixel costs almost nothing.
static int by_part_and_rank(const void *first, const void *second)
{
    const Item *a = first, *b = second;
    return a->part != b->part   ? a->part - b->part
           : a->rank != b->rank ? b->rank - a->rank
                                : a->index - b->index;
}

// Returns a list. Parts of slabs come after all those of tarmac.
static Item *sorted_items(const StreetPlan *plan, Aabb area)
{
    Item *items = NULL;
    for (int i = 0; i < arrlen(plan->tarmac); i++) {
        const TarmacPiece *piece = &plan->tarmac[i];
        int part = part_of(area, piece->corners[0].position, piece->corners[2].position);
        arrput(items, ((Item){part, piece->rank, i}));
    }
    for (int i = 0; i < arrlen(plan->pavements); i++) {
        int part = part_of(area, plan->pavements[i].kerb[0].position, plan->pavements[i].back[1]);
        bool paved = plan->detail == STREETS_KERBED;
        arrput(items, ((Item){part + paved * PARTS_ACROSS * PARTS_ACROSS, -1, i}));
    }
    list_sort(items, by_part_and_rank);
    return items;
}

StreetMesh *street_mesh_new(const StreetPlan *plan, Aabb area, StreetStyle style)
{
    Mesher mesher = {g_new0(StreetMesh, 1), style, AABB_EMPTY};
    StreetMesh *streets = mesher.streets;
    streets->origin = aabb_centre(area);
    Item *items = sorted_items(plan, area);
    list_each (item, items) {
        bool paved = item->part >= PARTS_ACROSS * PARTS_ACROSS;
        if (item->rank >= 0)
            add_tarmac(&mesher, &plan->tarmac[item->index]);
        else if (paved)
            add_pavement(&mesher, &plan->pavements[item->index]);
        else
            add_distant_pavement(&mesher, &plan->pavements[item->index]);
        if (item < &arrlast(items) && item[1].part == item->part)
            continue;
        streets_end_part(streets, mesher.bounds);
        arrlast(streets->parts).height = mesher.height;
        arrlast(streets->parts).paved = paved;
        mesher = (Mesher){streets, style, AABB_EMPTY};
    }
    arrfree(items);
    mesh_shrink(&streets->mesh);
    return streets;
}
