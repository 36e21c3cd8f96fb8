#include "view/accident/scene_ground.h"

#include "core/list.h"
#include "draw/shapes.h"
#include "view/streets/ribbon.h"
#include "view/terrain/backdrop.h"

#define PAVEMENT_LEVELS 16 // so that the slabs of two roads that overlap take different ones
#define PART_SIZE 60.0     // metres, roughly, of what is culled as one

// Metres.
#define LONGEST_STRETCH 16.0
#define SEAM 0.02   // by which flat things overlap, so that no crack shows
#define GUTTER 0.09 // a dark line that stands for the face of the kerb
#define SLAB_PERIOD 250.0
#define PAINT_MARGIN 0.22 // of tarmac beside a stripe, over which the shader smooths its edge
#define SHADER_LINE 0.15  // the width of the line that shaders/road.frag draws
#define MID_DASH 4.0      // along that line, in the middle of a dash

enum {
    DEPTH_PAVEMENT = DEPTH_MEADOW + 1,
    DEPTH_CORNER = DEPTH_PAVEMENT + PAVEMENT_LEVELS,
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
} Paver;

// A line across a strip of ground, with its uv at each end.
typedef struct {
    Vec2 points[2];
    vec2s uvs[2];
} Rung;

// Narrows the shares of a segment to those that lie between two values on one axis.
static void clip(double from, double to, double low, double high, double shares[2])
{
    if (from == to) {
        shares[1] = from >= low && from < high ? shares[1] : 0;
        return;
    }
    double first = (low - from) / (to - from), second = (high - from) / (to - from);
    shares[0] = fmax(shares[0], fmin(first, second));
    shares[1] = fmin(shares[1], fmax(first, second));
}

// The shares of a segment that lie in an area, and how many short pieces that makes.
static int pieces_within(Vec2 from, Vec2 to, Aabb area, double shares[2])
{
    shares[0] = 0;
    shares[1] = 1;
    clip(from.x, to.x, area.min.x, area.max.x, shares);
    clip(from.z, to.z, area.min.z, area.max.z, shares);
    if (shares[1] <= shares[0])
        return 0;
    return (int)ceil((shares[1] - shares[0]) * vec2_distance(from, to) / LONGEST_STRETCH);
}

static RoadSample sample_between(const RoadSample *from, double share)
{
    return (RoadSample){vec2_lerp(from[0].position, from[1].position, share),
                        vec2_lerp(from[0].right, from[1].right, share),
                        lerp(from[0].distance, from[1].distance, share)};
}

RoadPiece *stretches_within(const StreetLayout *layout, Aabb area)
{
    RoadPiece *stretches = NULL;
    list_each (road, layout->roads) {
        if (!aabb_touches(road->bounds, area))
            continue;
        for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
            double shares[2];
            int count = pieces_within(from[0].position, from[1].position, area, shares);
            for (int i = 0; i < count; i++) {
                RoadPiece stretch = {.width = road->width, .road = (int)(road - layout->roads)};
                for (int end = 0; end < 2; end++)
                    stretch.ends[end] =
                        sample_between(from, lerp(shares[0], shares[1], (double)(i + end) / count));
                arrput(stretches, stretch);
            }
        }
    }
    return stretches;
}

static void end_part(Paver *paver)
{
    if (!paver->begun)
        return;
    streets_end_part(paver->streets, paver->part);
    arrlast(paver->streets->parts).paved = paver->paved;
    paver->begun = false;
}

static void add_strip(Paver *paver, Vertex material, Rung from, Rung to)
{
    Aabb bounds = aabb_union(aabb_spanning(from.points[0], from.points[1]),
                             aabb_spanning(to.points[0], to.points[1]));
    if (vec2_length(aabb_size(aabb_union(paver->part, bounds))) > PART_SIZE)
        end_part(paver);
    paver->part = paver->begun ? aabb_union(paver->part, bounds) : bounds;
    paver->begun = true;

    Mesh *mesh = &paver->streets->mesh;
    uint32_t last = 0;
    for (int corner = 0; corner < 4; corner++) {
        const Rung *rung = corner < 2 ? &from : &to;
        material.uv = rung->uvs[corner % 2];
        last = mesh_vertex(mesh, material,
                           at_height(vec2_sub(rung->points[corner % 2], paver->streets->origin), 0),
                           v3(0, 1, 0));
    }
    mesh_quad(mesh, last - 3, last - 2, last, last - 1);
}

static Vertex material_gutter(void)
{
    return at_depth_layer((Vertex){.colour = colour_hex(0x42464c)}, DEPTH_GUTTER);
}

static Vertex material_slabs(int level)
{
    return at_depth_layer(
        (Vertex){.colour = colour_hex(0xb4aca0), .paving = {.pavement_width = 255}}, level);
}

// A band along a stretch, between two offsets to its right. Its uv is what slabs need.
static void add_band(Paver *paver, Vertex material, const RoadPiece *stretch, double from,
                     double to)
{
    double period = SLAB_PERIOD * (floor(stretch->ends[0].distance / SLAB_PERIOD) - 1);
    Rung rungs[2];
    for (int end = 0; end < 2; end++) {
        const RoadSample *at = &stretch->ends[end];
        Vec2 centre = vec2_add_scaled(at->position, vec2_right(at->right), end ? -SEAM : SEAM);
        rungs[end] = (Rung){
            {vec2_add_scaled(centre, at->right, from), vec2_add_scaled(centre, at->right, to)},
            {v2(fabs(from) - stretch->width / 2, at->distance - period),
             v2(fabs(to) - stretch->width / 2, at->distance - period)}};
    }
    add_strip(paver, material, rungs[0], rungs[1]);
}

// A band on each side, from just inside the kerb.
static void add_verges(Paver *paver, Vertex material, const RoadPiece *stretch, double width)
{
    double kerb = stretch->width / 2;
    add_band(paver, material, stretch, -kerb - width, SEAM - kerb);
    add_band(paver, material, stretch, kerb - SEAM, kerb + width);
}

// A band round a corner, from just inside its kerb.
static void add_arc(Paver *paver, Vertex material, const KerbCorner *corner, double width)
{
    Rung before = {0};
    double along = SLAB_PERIOD;
    for (int i = 0; i < KERB_POINTS; i++) {
        Vec2 kerb = corner->kerb[i], back = corner->back[i];
        along += i > 0 ? vec2_distance(kerb, corner->kerb[i - 1]) : 0;
        Rung rung = {{vec2_lerp(kerb, back, width / FOOTWAY_WIDTH),
                      vec2_lerp(kerb, back, -SEAM / FOOTWAY_WIDTH)},
                     {v2(width, along), v2(0, along)}};
        if (i > 0)
            add_strip(paver, material, before, rung);
        before = rung;
    }
}

static void add_fan(Paver *paver, const KerbCorner *corner)
{
    for (int i = 1; i < KERB_POINTS; i++)
        add_strip(paver, at_depth_layer(material_tarmac(), DEPTH_TARMAC),
                  (Rung){{corner->kerb[i - 1], corner->hub}},
                  (Rung){{corner->kerb[i], corner->hub}});
}

// The shader draws the line, so that its edges are smooth at any distance.
static void add_stripe(Paver *paver, const Stripe *stripe, Aabb area)
{
    static const int LEVELS[] = {[STRIPE_CENTRE] = DEPTH_LINE,
                                 [STRIPE_LANE] = DEPTH_LINE,
                                 [STRIPE_ZEBRA] = DEPTH_ZEBRA,
                                 [STRIPE_STOP] = DEPTH_STOP_LINE};
    Vertex material = at_depth_layer(material_tarmac(), LEVELS[stripe->kind]);
    material.road.painted = 255;
    double reach = stripe->width / 2 + PAINT_MARGIN, edge = reach * SHADER_LINE / stripe->width;
    if (stripe->kind == STRIPE_CENTRE) {
        material.road.lane_offset = material.road.double_line = 255;
        reach = edge = 2 * PAINT_MARGIN;
    }
    double shares[2];
    int count = pieces_within(stripe->from, stripe->to, area, shares);
    Rung before = {0};
    for (int i = 0; count > 0 && i <= count; i++) {
        Vec2 right = vec2_right(vec2_unit(vec2_sub(stripe->to, stripe->from)));
        Vec2 centre =
            vec2_lerp(stripe->from, stripe->to, lerp(shares[0], shares[1], (double)i / count));
        Rung rung = {
            {vec2_add_scaled(centre, right, -reach), vec2_add_scaled(centre, right, reach)},
            {v2(-edge, MID_DASH), v2(edge, MID_DASH)}};
        if (i > 0)
            add_strip(paver, material, before, rung);
        before = rung;
    }
}

static bool holds(Aabb area, Vec2 point)
{
    return point.x >= area.min.x && point.x < area.max.x && point.z >= area.min.z &&
           point.z < area.max.z;
}

StreetMesh *scene_ground_mesh(const StreetLayout *layout, Aabb area)
{
    Paver paver = {g_new0(StreetMesh, 1)};
    paver.streets->origin = aabb_centre(area);
    RoadPiece *stretches = stretches_within(layout, area);

    // What lies on top comes first, since a hidden pixel costs almost nothing.
    list_each (stripe, layout->stripes)
        add_stripe(&paver, stripe, area);
    list_each (stretch, stretches) {
        add_band(&paver, at_depth_layer(material_tarmac(), DEPTH_TARMAC), stretch,
                 -stretch->width / 2, stretch->width / 2);
        add_verges(&paver, material_gutter(), stretch, GUTTER);
    }
    list_each (corner, layout->corners) {
        if (holds(area, corner->hub)) {
            add_fan(&paver, corner);
            add_arc(&paver, material_gutter(), corner, GUTTER);
        }
    }
    end_part(&paver);

    paver.paved = true;
    list_each (corner, layout->corners)
        if (holds(area, corner->hub))
            add_arc(&paver, material_slabs(DEPTH_CORNER), corner, FOOTWAY_WIDTH);
    list_each (stretch, stretches)
        add_verges(&paver, material_slabs(DEPTH_PAVEMENT + stretch->road % PAVEMENT_LEVELS),
                   stretch, FOOTWAY_WIDTH);
    end_part(&paver);

    arrfree(stretches);
    mesh_shrink(&paver.streets->mesh);
    return paver.streets;
}
