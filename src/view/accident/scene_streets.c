#include "view/accident/scene_streets.h"

#include "core/list.h"
#include "draw/shapes.h"
#include "view/streets/street_mesher.h"
#include "view/terrain/backdrop.h"

#define PAVEMENT_LAYERS 16 // so that the slabs of two overlapping roads are on different layers
#define PART_SIZE 60.0     // metres, roughly, of what is culled as one

// Metres.
#define MAX_PIECE_LENGTH 16.0
#define OVERLAP 0.02 // by which flat things overlap, so that no crack shows
#define GUTTER 0.09  // a dark line that stands for the face of the kerb
#define SLAB_PERIOD 250.0
#define PAINT_MARGIN 0.22      // of tarmac beside a stripe, over which the shader smooths its edge
#define SHADER_LINE_WIDTH 0.15 // the width of the line that shaders/road.frag draws
#define MID_DASH 4.0           // along that line, in the middle of a dash

enum {
    DEPTH_PATCH = DEPTH_MEADOW + 1,
    DEPTH_PAVEMENT = DEPTH_PATCH + PATCH_KIND_COUNT,
    DEPTH_CORNER = DEPTH_PAVEMENT + PAVEMENT_LAYERS,
    DEPTH_GUTTER,
    DEPTH_TARMAC,
    DEPTH_LINE,
    DEPTH_ZEBRA,
    DEPTH_STOP_LINE,
};

typedef struct {
    StreetMesh *streets;
    bool paved; // the kind of part being made
    bool begun;
    Aabb part;
} StripMesher;

// A line across a strip of ground, with its uv at each end.
typedef struct {
    Vec2 points[2];
    vec2s uvs[2];
} CrossSection;

// Narrows a range of fractions of a segment to the part between two values on one axis.
static void clip(double from, double to, double low, double high, double fractions[2])
{
    if (from == to) {
        fractions[1] = from >= low && from < high ? fractions[1] : 0;
        return;
    }
    double first = (low - from) / (to - from), second = (high - from) / (to - from);
    fractions[0] = fmax(fractions[0], fmin(first, second));
    fractions[1] = fmin(fractions[1], fmax(first, second));
}

// Finds the range of a segment that lies in an area. Returns how many short pieces that makes.
static int pieces_within(Vec2 from, Vec2 to, Aabb area, double fractions[2])
{
    fractions[0] = 0;
    fractions[1] = 1;
    clip(from.x, to.x, area.min.x, area.max.x, fractions);
    clip(from.z, to.z, area.min.z, area.max.z, fractions);
    if (fractions[1] <= fractions[0])
        return 0;
    return (int)ceil((fractions[1] - fractions[0]) * vec2_distance(from, to) / MAX_PIECE_LENGTH);
}

static RoadSample sample_between(const RoadSample *from, double fraction)
{
    return (RoadSample){.position = vec2_lerp(from[0].position, from[1].position, fraction),
                        .right = vec2_lerp(from[0].right, from[1].right, fraction),
                        .distance = lerp(from[0].distance, from[1].distance, fraction)};
}

RoadPiece *road_pieces_within(const StreetLayout *layout, Aabb area)
{
    RoadPiece *pieces = NULL;
    list_each (road, layout->roads) {
        if (!aabb_touches(road->bounds, area))
            continue;
        for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
            double fractions[2];
            int count = pieces_within(from[0].position, from[1].position, area, fractions);
            for (int i = 0; i < count; i++) {
                RoadPiece piece = {.width = road->width, .road = (int)(road - layout->roads)};
                for (int end = 0; end < 2; end++)
                    piece.ends[end] = sample_between(
                        from, lerp(fractions[0], fractions[1], (double)(i + end) / count));
                arrput(pieces, piece);
            }
        }
    }
    return pieces;
}

static void end_part(StripMesher *mesher)
{
    if (!mesher->begun)
        return;
    streets_end_part(mesher->streets, mesher->part);
    arrlast(mesher->streets->parts).paved = mesher->paved;
    mesher->begun = false;
}

static void add_strip(StripMesher *mesher, Vertex material, CrossSection from, CrossSection to)
{
    Aabb bounds = aabb_union(aabb_spanning(from.points[0], from.points[1]),
                             aabb_spanning(to.points[0], to.points[1]));
    if (vec2_length(aabb_size(aabb_union(mesher->part, bounds))) > PART_SIZE)
        end_part(mesher);
    mesher->part = mesher->begun ? aabb_union(mesher->part, bounds) : bounds;
    mesher->begun = true;

    Mesh *mesh = &mesher->streets->mesh;
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        const CrossSection *section = corner < 2 ? &from : &to;
        material.uv = section->uvs[corner % 2];
        last = mesh_vertex(
            mesh, material,
            at_height(vec2_sub(section->points[corner % 2], mesher->streets->origin), 0),
            v3(0, 1, 0));
    }
    mesh_quad(mesh, last - 3, last - 2, last, last - 1);
}

static Vertex material_gutter(void)
{
    return at_depth_layer((Vertex){.colour = colour_hex(0x42464c)}, DEPTH_GUTTER);
}

static Vertex material_slabs(int layer)
{
    return at_depth_layer(
        (Vertex){.colour = colour_hex(0xb4aca0), .paving = {.pavement_width = 255}}, layer);
}

// A band along a piece, between two offsets to its right. Its uv is for the slab pattern.
static void add_band(StripMesher *mesher, Vertex material, const RoadPiece *piece, double from,
                     double to)
{
    double period = SLAB_PERIOD * (floor(piece->ends[0].distance / SLAB_PERIOD) - 1);
    CrossSection sections[2];
    for (int end = 0; end < 2; end++) {
        const RoadSample *at = &piece->ends[end];
        Vec2 centre =
            vec2_add_scaled(at->position, vec2_right(at->right), end ? -OVERLAP : OVERLAP);
        sections[end] =
            (CrossSection){.points = {vec2_add_scaled(centre, at->right, from),
                                      vec2_add_scaled(centre, at->right, to)},
                           .uvs = {v2(fabs(from) - piece->width / 2, at->distance - period),
                                   v2(fabs(to) - piece->width / 2, at->distance - period)}};
    }
    add_strip(mesher, material, sections[0], sections[1]);
}

// A band on each side, from just inside the kerb.
static void add_side_bands(StripMesher *mesher, Vertex material, const RoadPiece *piece,
                           double width)
{
    double kerb = piece->width / 2;
    add_band(mesher, material, piece, -kerb - width, OVERLAP - kerb);
    add_band(mesher, material, piece, kerb - OVERLAP, kerb + width);
}

// A band round a corner, from just inside its kerb.
static void add_arc(StripMesher *mesher, Vertex material, const KerbCorner *corner, double width)
{
    CrossSection before = {0};
    double along = SLAB_PERIOD;
    for (int i = 0; i < KERB_POINTS; i++) {
        Vec2 kerb = corner->kerb[i], back = corner->back[i];
        along += i > 0 ? vec2_distance(kerb, corner->kerb[i - 1]) : 0;
        CrossSection section = {.points = {vec2_lerp(kerb, back, width / SCENE_PAVEMENT_WIDTH),
                                           vec2_lerp(kerb, back, -OVERLAP / SCENE_PAVEMENT_WIDTH)},
                                .uvs = {v2(width, along), v2(0, along)}};
        if (i > 0)
            add_strip(mesher, material, before, section);
        before = section;
    }
}

static void add_fan(StripMesher *mesher, const KerbCorner *corner)
{
    for (int i = 1; i < KERB_POINTS; i++)
        add_strip(mesher, at_depth_layer(material_tarmac(), DEPTH_TARMAC),
                  (CrossSection){.points = {corner->kerb[i - 1], corner->hub}},
                  (CrossSection){.points = {corner->kerb[i], corner->hub}});
}

// The shader draws the line, so that its edges are smooth at any distance.
static void add_stripe(StripMesher *mesher, const Stripe *stripe, Aabb area)
{
    static const int LAYERS[] = {[STRIPE_CENTRE] = DEPTH_LINE,
                                 [STRIPE_LANE] = DEPTH_LINE,
                                 [STRIPE_ZEBRA] = DEPTH_ZEBRA,
                                 [STRIPE_STOP] = DEPTH_STOP_LINE};
    Vertex material = at_depth_layer(material_tarmac(), LAYERS[stripe->kind]);
    material.road = (RoadParams){.lane_width = UINT8_MAX, .lines_reach = 1};
    double half_width = stripe->width / 2 + PAINT_MARGIN,
           edge = half_width * SHADER_LINE_WIDTH / stripe->width;
    if (stripe->kind == STRIPE_CENTRE) {
        material.road.double_line = 255;
        half_width = edge = 2 * PAINT_MARGIN;
    }
    double fractions[2];
    int count = pieces_within(stripe->from, stripe->to, area, fractions);
    CrossSection before = {0};
    for (int i = 0; count > 0 && i <= count; i++) {
        Vec2 right = vec2_right(vec2_unit(vec2_sub(stripe->to, stripe->from)));
        Vec2 centre = vec2_lerp(stripe->from, stripe->to,
                                lerp(fractions[0], fractions[1], (double)i / count));
        CrossSection section = {.points = {vec2_add_scaled(centre, right, -half_width),
                                           vec2_add_scaled(centre, right, half_width)},
                                .uvs = {v2(-edge, MID_DASH), v2(edge, MID_DASH)}};
        if (i > 0)
            add_strip(mesher, material, before, section);
        before = section;
    }
}

void scene_add_patch(Chunk *chunk, const GroundPatch *patch)
{
    static const uint32_t COLOURS[PATCH_KIND_COUNT] = {[PATCH_SLABS] = 0x9a948c,
                                                       [PATCH_BRICKS] = 0xcfa688,
                                                       [PATCH_TARMAC] = 0x70767c,
                                                       [PATCH_WATER] = 0x2c7c9c};
    Colour colour = colour_hex(COLOURS[patch->kind]);
    bool is_paved = patch->kind == PATCH_SLABS || patch->kind == PATCH_BRICKS;
    Vertex material = patch->kind == PATCH_LAWN
                          ? material_lawn()
                          : (Vertex){.colour = colour, .accent = is_paved ? colour : (Colour){0}};
    material = at_depth_layer(material, DEPTH_PATCH + (int)patch->kind);
    Mesh *mesh = is_paved                     ? &chunk->ground.paving
                 : patch->kind == PATCH_LAWN  ? &chunk->ground.grass
                 : patch->kind == PATCH_WATER ? &chunk->ground.water
                                              : &chunk->ground.tarmac;

    // The shader lays slabs by the distance from two kerbs, which are put well outside the patch.
    Vec2 least = patch_bounds(patch).min;
    Vec2 kerbs = {SLAB_PERIOD * (floor(least.x / SLAB_PERIOD) - 1),
                  SLAB_PERIOD * (floor(least.z / SLAB_PERIOD) - 1)};
    const Vec2 *corners = patch->outline.corners;
    for (int i = 0; i < patch->outline.count; i++) {
        if (is_paved)
            material.uv = v2(corners[i].x - kerbs.x, corners[i].z - kerbs.z);
        uint32_t last = mesh_vertex(mesh, material,
                                    at_height(vec2_sub(corners[i], chunk->origin), 0), v3(0, 1, 0));
        if (i < 2)
            continue;
        uint32_t clockwise =
            vec2_cross(vec2_sub(corners[i - 1], *corners), vec2_sub(corners[i], *corners)) > 0;
        mesh_triangle(mesh, last - (uint32_t)i, last - !clockwise, last - clockwise);
    }
}

static bool contains(Aabb area, Vec2 point)
{
    return point.x >= area.min.x && point.x < area.max.x && point.z >= area.min.z &&
           point.z < area.max.z;
}

StreetMesh *scene_streets_mesh(const StreetLayout *layout, Aabb area)
{
    StripMesher mesher = {.streets = g_new0(StreetMesh, 1)};
    mesher.streets->origin = aabb_centre(area);
    RoadPiece *pieces = road_pieces_within(layout, area);

    // What lies on top comes first, since a hidden pixel costs almost nothing.
    list_each (stripe, layout->stripes)
        add_stripe(&mesher, stripe, area);
    list_each (piece, pieces) {
        add_band(&mesher, at_depth_layer(material_tarmac(), DEPTH_TARMAC), piece, -piece->width / 2,
                 piece->width / 2);
        add_side_bands(&mesher, material_gutter(), piece, GUTTER);
    }
    list_each (corner, layout->corners) {
        if (contains(area, corner->hub)) {
            add_fan(&mesher, corner);
            add_arc(&mesher, material_gutter(), corner, GUTTER);
        }
    }
    end_part(&mesher);

    mesher.paved = true;
    list_each (corner, layout->corners)
        if (contains(area, corner->hub))
            add_arc(&mesher, material_slabs(DEPTH_CORNER), corner, SCENE_PAVEMENT_WIDTH);
    list_each (piece, pieces)
        add_side_bands(&mesher, material_slabs(DEPTH_PAVEMENT + piece->road % PAVEMENT_LAYERS),
                       piece, SCENE_PAVEMENT_WIDTH);
    end_part(&mesher);

    arrfree(pieces);
    mesh_shrink(&mesher.streets->mesh);
    return mesher.streets;
}
