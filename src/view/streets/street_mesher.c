#include "view/streets/street_mesher.h"

#include <glib.h>

#include "core/list.h"
#include "draw/shapes.h"
#include "world/streets/stripes.h"

#define PARTS_ACROSS 3 // an area is culled as a grid of so many parts each way
#define TARMAC_COLOUR 0x5e666e
#define DIRT_COLOUR 0xa48c68
#define PAINT_COLOUR 0xe4e3dc
#define YELLOW_COLOUR 0xeec44f
#define PAVEMENT_COLOUR 0xb4aca0

// Metres.
#define OVERLAP 0.01      // by which each piece of tarmac is grown, so that no crack shows
#define KERB_FOOT (-0.06) // below the road, for the same reason
#define SKIRT 1.1         // by which the back of a pavement reaches down into terrain
#define BACK_RANGE 70.0   // from which the back of a pavement can be seen
#define MAX_SKEW 0.3      // along the kerb, of a joint between slabs
#define LOW_KERB 0.02     // high
#define SLAB 1.25         // shaders/paving.frag must agree

#define MAX_LIT_SLOPE 0.3 // a sliver may be much steeper, which should not show

typedef enum { PART_TARMAC, PART_PAVEMENT, PART_PAVEMENT_BACKS } PartKind;

// A piece of the plan, in the order of drawing.
typedef struct {
    PartKind kind;
    int square, rank; // a pavement's rank is -1
    int index;
} Item;

typedef struct {
    StreetMesh *streets;
    StreetStyle style;
    StreetDetail detail;
    CullBounds bounds; // of the part that is being meshed
} Mesher;

Vertex material_tarmac(void)
{
    return (Vertex){.colour = colour_hex(TARMAC_COLOUR)};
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
        .colour = colour_hex(paint->all_over            ? PAINT_COLOUR
                             : piece->kind == ROAD_DIRT ? DIRT_COLOUR
                                                        : TARMAC_COLOUR),
        .road = {.edges = {EDGES[paint->edges[0]], EDGES[paint->edges[1]]},
                 .double_line = !paint->double_line ? 0
                                : paint->yellow     ? ROAD_LINE_YELLOW
                                                    : ROAD_LINE_WHITE,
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
    mesher->bounds.box = aabb_union(mesher->bounds.box, aabb_around(point.position, 0));
    mesher->bounds.height = fmax(mesher->bounds.height, point.height);
    mesher->bounds.base = fmin(mesher->bounds.base, point.height);
    Vec2 offset = vec2_sub(point.position, mesher->streets->origin);
    return mesh_vertex(&mesher->streets->mesh, material, at_height(offset, point.height), normal);
}

// By the diagonals, which suits a twisted piece. Ramps on flat land are lit as if level, so that
// those which overlap look alike.
static vec3s surface_normal(const Mesher *mesher, const StreetPoint *corners, int count)
{
    const StreetPoint *last = &corners[count - 1];
    Vec2 first = vec2_sub(corners[2].position, corners[0].position);
    Vec2 second = vec2_sub(last->position, corners[1].position);
    double area = vec2_cross(first, second);
    if (!mesher->style.on_terrain || fabs(area) < OVERLAP)
        return v3(0, 1, 0);
    double rises[] = {corners[2].height - corners[0].height, last->height - corners[1].height};
    Vec2 slope = {(rises[0] * second.z - rises[1] * first.z) / area,
                  (rises[1] * first.x - rises[0] * second.x) / area};
    slope = vec2_scale(slope, MAX_LIT_SLOPE / fmax(vec2_length(slope), MAX_LIT_SLOPE));
    return glms_vec3_normalize(v3(-slope.x, 1, -slope.z));
}

// A convex polygon that faces up. `uvs` may be NULL.
static void add_surface(Mesher *mesher, Vertex material, const StreetPoint *corners,
                        const Vec2 *uvs, int count)
{
    vec3s normal = surface_normal(mesher, corners, count);
    for (uint32_t i = 0; i < (uint32_t)count; i++) {
        if (uvs)
            material.uv = v2(uvs[i].x, uvs[i].z);
        uint32_t last = add_vertex(mesher, material, corners[i], normal);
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

// Whether `painted_material` can hold its sizes.
static bool fits_vertex(const RoadPaint *paint)
{
    return in_units(paint->half_width, 10) < UINT8_MAX &&
           in_units(paint->lane_width, 20) < UINT8_MAX;
}

// For a level road that is too wide for the shader to paint.
static void add_stripes(Mesher *mesher, const TarmacPiece *piece)
{
    PaintStripe *stripes = NULL;
    street_stripes(piece, &stripes);
    list_each (stripe, stripes) {
        const ConvexPolygon *outline = &stripe->outline;
        StreetPoint corners[G_N_ELEMENTS(outline->corners)] = {0};
        int count = outline->count;
        bool clockwise = polygon_area(outline->corners, count) > 0;
        for (int i = 0; i < count; i++)
            corners[i] = (StreetPoint){outline->corners[clockwise ? i : count - 1 - i],
                                       piece->corners[0].height};
        Vertex material = {.colour = colour_hex(stripe->yellow ? YELLOW_COLOUR : PAINT_COLOUR)};
        add_surface(mesher, at_rank(material, TARMAC_RANKS - 1, corners, count), corners, NULL,
                    count);
    }
    arrfree(stripes);
}

static void add_tarmac(Mesher *mesher, const TarmacPiece *piece)
{
    StreetPoint corners[4] = {0};
    int count = piece->count;
    for (int i = 0; i < count; i++) {
        corners[i] = piece->corners[i];
        for (int step = 1; step < count; step += count - 2) {
            Vec2 away =
                vec2_sub(piece->corners[i].position, piece->corners[(i + step) % count].position);
            corners[i].position = vec2_add_scaled(corners[i].position, vec2_unit(away), OVERLAP);
        }
    }
    Vertex material = painted_material(piece);
    if (!fits_vertex(&piece->paint)) {
        add_stripes(mesher, piece);
        if (piece->rank == TARMAC_RANKS - 1) // it is only paint
            return;
        material = (Vertex){.colour = material.colour};
    }
    // From afar each rank is metres of depth, and all plain tarmac looks alike.
    int rank = mesher->style.on_terrain && mesher->detail <= STREETS_PLAIN ? 0 : piece->rank;
    add_surface(mesher, at_rank(material, rank, corners, count), corners, piece->paint_at, count);
}

// Clockwise.
static void pavement_corners(const PavementPiece *piece, StreetPoint corners[4])
{
    for (int end = 0; end < 2; end++) {
        corners[3 * end] = piece->kerb[end];
        corners[1 + end] = (StreetPoint){piece->back[end], piece->kerb[end].height};
    }
}

// Slabs cannot be seen from afar, so it takes the tarmac's shader and shares its draw call.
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

// Metres from the kerb, and along it in a whole number of slabs, so that joints fall on its ends.
static void slab_coordinates(const PavementPiece *piece, const StreetPoint corners[4], Vec2 uvs[4])
{
    Vec2 start = piece->kerb[0].position, run = vec2_sub(piece->kerb[1].position, start);
    double length = fmax(vec2_length(run), OVERLAP), slabs = round(length / SLAB);
    // Each piece starts somewhere else in the pattern of tones. One under half a slab has no
    // joints.
    double first = 16 + floor(fmod(fabs(start.x * 7 + start.z * 13), 64)) + (slabs > 0 ? 0 : 0.5);
    for (int i = 0; i < 4; i++) {
        Vec2 offset = vec2_sub(corners[i].position, start);
        double end = i >= 2, along = vec2_dot(offset, run) / (length * length);
        // Joints fan out round a bend, unless that would put a kink in them.
        bool fans = slabs <= 1 || fabs(along - end) * length < MAX_SKEW;
        uvs[i] =
            (Vec2){vec2_cross(offset, run) / length, SLAB * (first + slabs * (fans ? end : along))};
    }
}

static void add_pavement(Mesher *mesher, const PavementPiece *piece, PartKind kind)
{
    StreetPoint corners[4];
    Vec2 uvs[4];
    pavement_corners(piece, corners);
    slab_coordinates(piece, corners, uvs);
    const StreetStyle *style = &mesher->style;
    Vertex material = {.colour = colour_hex(PAVEMENT_COLOUR)};
    if (style->wall_shade && kind == PART_PAVEMENT) {
        Vec2 behind = vec2_lerp(piece->back[0], piece->back[1], 0.5);
        material.paving =
            (PavingParams){.pavement_width = in_units(fmax(uvs[1].x, uvs[2].x), 10),
                           .wall_shade = unit_byte(
                               piece->is_corner ? 0 : style->wall_shade(style->context, behind))};
    }
    for (int i = 0; i < 4; i++)
        corners[i].height += (style->low_kerbs ? LOW_KERB : KERB_HEIGHT) - PAVEMENT_FALL * uvs[i].x;

    const bool has_face[] = {piece->is_end[0], true, piece->is_end[1], true};
    for (int i = 0; i < 4; i++)
        if (has_face[i] && (kind == PART_PAVEMENT) == (i == 3))
            add_face(mesher, material, (StreetPoint[]){corners[i], corners[(i + 1) % 4]},
                     (Vec2[]){uvs[i], uvs[(i + 1) % 4]},
                     style->on_terrain && i != 3 ? SKIRT : KERB_HEIGHT - KERB_FOOT);
    if (kind != PART_PAVEMENT)
        return;
    if (vec2_distance(piece->back[0], piece->back[1]) < OVERLAP)
        add_surface(mesher, material, (StreetPoint[]){corners[0], corners[1], corners[3]},
                    (Vec2[]){uvs[0], uvs[1], uvs[3]}, 3);
    else
        add_surface(mesher, material, corners, uvs, 4);
}

static int square_of(Aabb area, Vec2 from, Vec2 to)
{
    Vec2 offset = vec2_sub(vec2_lerp(from, to, 0.5), area.min), size = aabb_size(area);
    return (int)clamp(PARTS_ACROSS * offset.x / size.x, 0, PARTS_ACROSS - 1) * PARTS_ACROSS +
           (int)clamp(PARTS_ACROSS * offset.z / size.z, 0, PARTS_ACROSS - 1);
}

// What lies on top comes first, since a hidden pixel costs less.
static int by_part_and_rank(const void *first, const void *second)
{
    const Item *a = first, *b = second;
    return a->kind != b->kind       ? (int)a->kind - (int)b->kind
           : a->square != b->square ? a->square - b->square
           : a->rank != b->rank     ? b->rank - a->rank
                                    : a->index - b->index;
}

// Returns a list.
static Item *sorted_items(const StreetPlan *plan, Aabb area)
{
    Item *items = NULL;
    for (int i = 0; i < arrlen(plan->tarmac); i++) {
        const TarmacPiece *piece = &plan->tarmac[i];
        int square = square_of(area, piece->corners[0].position, piece->corners[2].position);
        arrput(items, ((Item){PART_TARMAC, square, piece->rank, i}));
    }
    bool kerbed = plan->detail == STREETS_KERBED;
    for (int i = 0; i < arrlen(plan->pavements); i++) {
        int square =
            square_of(area, plan->pavements[i].kerb[0].position, plan->pavements[i].back[1]);
        arrput(items, ((Item){kerbed ? PART_PAVEMENT : PART_TARMAC, square, -1, i}));
        if (kerbed)
            arrput(items, ((Item){PART_PAVEMENT_BACKS, square, -1, i}));
    }
    list_sort(items, by_part_and_rank);
    return items;
}

static void end_part(Mesher *mesher, PartKind kind)
{
    if (isinf(mesher->bounds.height))
        return;
    streets_end_part(mesher->streets, mesher->bounds.box);
    StreetPart *part = &arrlast(mesher->streets->parts);
    part->bounds = mesher->bounds;
    part->range = kind == PART_PAVEMENT_BACKS ? BACK_RANGE : INFINITY;
    part->paved = kind != PART_TARMAC;
    mesher->bounds = CULL_BOUNDS_EMPTY;
}

StreetMesh *street_mesh_new(const StreetPlan *plan, Aabb area, StreetStyle style)
{
    Mesher mesher = {g_new0(StreetMesh, 1), style, plan->detail, CULL_BOUNDS_EMPTY};
    mesher.streets->origin = aabb_centre(area);
    Item *items = sorted_items(plan, area);
    list_each (item, items) {
        if (item->rank >= 0)
            add_tarmac(&mesher, &plan->tarmac[item->index]);
        else if (item->kind == PART_TARMAC)
            add_distant_pavement(&mesher, &plan->pavements[item->index]);
        else
            add_pavement(&mesher, &plan->pavements[item->index], item->kind);
        if (item == &arrlast(items) || item[1].kind != item->kind || item[1].square != item->square)
            end_part(&mesher, item->kind);
    }
    arrfree(items);
    mesh_shrink(&mesher.streets->mesh);
    return mesher.streets;
}
