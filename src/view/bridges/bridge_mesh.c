#include "view/bridges/bridge_mesh.h"

#include <glib.h>

#include "core/list.h"
#include "draw/shapes.h"
#include "view/bridges/bridge_paint.h"
#include "view/streets/street_mesher.h"
#include "world/model/road_surface.h"

#define PARTS_PER_GROUP 8  // that are culled together
#define MAX_MERGED 45.0    // metres
#define BELOW_SURFACE 0.04 // metres from the road down to the shoulder beside it

// Metres.
static const struct {
    double coping;        // the depth of the slab on top of a parapet
    double cornice;       // how far the parapet's outer face hangs below the road
    double set_back;      // of a wall or a girder, from that face
    double plinth;        // the height of the dark foot of a wall
    double margin;        // the width of the shoulder along a deck's side
    double post, capital; // half the width of a post, and how far it overtops the parapet
    double buttress;      // half its width
    double bay;           // from one buttress to the next
    double arch, proud;   // the length of a low arch, and how far it stands out of its wall
    double head;          // the depth of the flared head of a pier
} SIZES = {.coping = 0.16,
           .cornice = 0.3,
           .set_back = 0.2,
           .plinth = 0.5,
           .margin = DECK_MARGIN + 0.08,
           .post = 0.3,
           .capital = 0.22,
           .buttress = 0.4,
           .bay = 6,
           .arch = 6,
           .proud = 0.05,
           .head = 1.3};

static const struct {
    uint32_t coping, parapet, wall, plinth, soffit, pier, arch, rail, post;
} COLOURS = {.coping = 0xf4eee0,
             .parapet = 0xd8cfbc,
             .wall = 0xc2ab8c,
             .plinth = 0x948672,
             .soffit = 0xd4d0c8,
             .pier = 0xd6d0c2,
             .arch = 0x1c2c38,
             .rail = 0xdce0e4,
             .post = 0x7c848c};

// Metres by which an edge may be moved, to mesh it as one with the next.
static const double MERGE_ERRORS[] = {
    [BRIDGE_DISTANT] = 0.35, [BRIDGE_SHELL] = 0.08, [BRIDGE_NEAR] = 0.005};

typedef struct {
    Chunk *chunk;
    BridgeDetail detail;
    Mesh *shell, *trim;
    uint64_t seed;

    // The group that is being meshed.
    ChunkMark mark;
    int parts;
} Mesher;

// A line along an edge: metres in from it, and the height of each end.
typedef struct {
    double inset, heights[2];
} EdgeLine;

static Vertex matte(uint32_t colour)
{
    return material_matte(colour_hex(colour));
}

// What the roads leave bare of a deck matches them, so that its ragged outline does not show.
static Vertex shoulder(void)
{
    return material_matte(material_tarmac().colour);
}

static vec3s point_at(const Mesher *mesher, Vec2 position, double height)
{
    return at_height(vec2_sub(position, mesher->chunk->origin), height);
}

static void end_group(Mesher *mesher)
{
    if (mesher->parts > 0)
        chunk_place_building(mesher->chunk, mesher->mark, (Pose){mesher->chunk->origin}, 0);
    mesher->mark = chunk_mark(mesher->chunk);
    mesher->parts = 0;
}

static void end_part(Mesher *mesher)
{
    if (++mesher->parts == PARTS_PER_GROUP)
        end_group(mesher);
}

static EdgeLine line_on_deck(const DeckEdge *edge, double inset, double lift)
{
    return (EdgeLine){inset, {fmax(0, edge->heights[0] + lift), fmax(0, edge->heights[1] + lift)}};
}

static EdgeLine line_on_parapet(const DeckEdge *edge, double inset, double lift)
{
    return (EdgeLine){
        inset,
        {edge->heights[0] + edge->parapets[0] + lift, edge->heights[1] + edge->parapets[1] + lift}};
}

static vec3s line_end(const Mesher *mesher, const DeckEdge *edge, EdgeLine line, int end)
{
    return point_at(mesher, vec2_add_scaled(edge->ends[end], edge->inward[end], line.inset),
                    line.heights[end]);
}

// The face between two lines, which follow each other up the outside and over the top.
static void add_band(const Mesher *mesher, Mesh *mesh, Vertex material, const DeckEdge *edge,
                     EdgeLine from, EdgeLine to)
{
    if (from.inset != to.inset || from.heights[0] != to.heights[0] ||
        from.heights[1] != to.heights[1])
        shape_quad(mesh, material, line_end(mesher, edge, from, 1), line_end(mesher, edge, from, 0),
                   line_end(mesher, edge, to, 0), line_end(mesher, edge, to, 1));
}

// A block about a pose. Each size is half its width and half its depth, and `lid` closes its top.
static void add_block(const Mesher *mesher, Mesh *mesh, Vertex material, Pose pose,
                      const Vec2 sizes[2], Interval heights, bool lid)
{
    size_t first = arrlenu(mesh->vertices);
    Aabb bottom = {vec2_scale(sizes[0], -1), sizes[0]}, top = {vec2_scale(sizes[1], -1), sizes[1]};
    shape_sides(mesh, material, bottom, heights.enter, top, heights.leave);
    if (lid)
        shape_floor(mesh, material, top, heights.leave);
    mat4s place = glms_translate_make(point_at(mesher, pose.position, 0));
    mesh_transform(mesh, first, glms_rotate_y(place, (float)-pose.heading));
}

static Pose pose_on_edge(const DeckEdge *edge, int end, double inset)
{
    return (Pose){vec2_add_scaled(edge->ends[end], edge->inward[end], inset),
                  vec2_heading(vec2_sub(edge->ends[1], edge->ends[0]))};
}

// From the ground up to a line.
static void add_wall(const Mesher *mesher, const DeckEdge *edge, EdgeLine top)
{
    EdgeLine foot = {top.inset}, plinth = foot;
    for (int end = 0; end < 2; end++)
        plinth.heights[end] =
            mesher->detail == BRIDGE_NEAR ? fmin(top.heights[end], SIZES.plinth) : 0;
    add_band(mesher, mesher->shell, matte(COLOURS.plinth), edge, foot, plinth);
    add_band(mesher, mesher->shell, matte(COLOURS.wall), edge, plinth, top);
}

// A bridge that is too low for piers has a row of dark arches in its wall, under a line.
static void add_arches(const Mesher *mesher, const DeckEdge *edge, EdgeLine top)
{
    enum { POINTS = 9 };
    double count = round(vec2_distance(edge->ends[0], edge->ends[1]) / SIZES.arch);
    EdgeLine foot = {top.inset - SIZES.proud};
    vec3s from = line_end(mesher, edge, foot, 0), to = line_end(mesher, edge, foot, 1);
    for (int i = 0; i < count; i++) {
        double rise = fmin(lerp(top.heights[0], top.heights[1], i / count),
                           lerp(top.heights[0], top.heights[1], (i + 1) / count)) -
                      SIZES.coping;
        vec3s corners[POINTS];
        for (int k = 0; k < POINTS; k++) {
            double angle = M_PI * k / (POINTS - 1);
            corners[k] = glms_vec3_lerp(from, to, (float)((i + 0.5 - 0.42 * cos(angle)) / count));
            corners[k].y = (float)(rise * sin(angle));
        }
        if (rise > SIZES.coping)
            shape_face(mesher->shell, matte(COLOURS.arch), corners, POINTS);
    }
}

// Whether another parapet goes on from one end, nearly in line.
static bool runs_on(const DeckEdge *edge, int end, const DeckEdge *edges)
{
    list_each (other, edges)
        if (other->kind == EDGE_PARAPET && other->spans == edge->spans &&
            vec2_distance(other->ends[!end], edge->ends[end]) < 0.2 &&
            fabs(other->heights[!end] - edge->heights[end]) < 0.2 &&
            vec2_distance(other->inward[!end], edge->inward[end]) < 0.5)
            return true;
    return false;
}

// It closes the end of a parapet, or covers a corner. On a wall it runs down to the ground.
static void add_post(const Mesher *mesher, const DeckEdge *edge, int end)
{
    Vec2 size = {SIZES.post, SIZES.post};
    Pose pose = pose_on_edge(edge, end, PARAPET_WIDTH - SIZES.post + 0.03);
    double deck = edge->heights[end];
    add_block(mesher, mesher->trim, matte(COLOURS.coping), pose, (Vec2[]){size, size},
              (Interval){edge->spans ? deck - SIZES.cornice : 0,
                         deck + edge->parapets[end] + SIZES.capital},
              true);
}

static void add_buttresses(const Mesher *mesher, const DeckEdge *edge)
{
    double count = round(vec2_distance(edge->ends[0], edge->ends[1]) / SIZES.bay);
    Vec2 size = {SIZES.set_back - 0.02, SIZES.buttress};
    Vertex stone = material_fading(matte(COLOURS.parapet), colour_hex(COLOURS.wall));
    for (int i = 0; i < count; i++) {
        double t = (i + 0.5) / count, height = lerp(edge->heights[0], edge->heights[1], t);
        Pose pose = pose_lerp(pose_on_edge(edge, 0, SIZES.set_back),
                              pose_on_edge(edge, 1, SIZES.set_back), t);
        if (height > 3 * SIZES.plinth)
            add_block(mesher, mesher->trim, stone, pose, (Vec2[]){size, size},
                      (Interval){0, height - SIZES.coping}, false);
    }
}

static void add_near_parapet(const Mesher *mesher, const DeckEdge *edge, const DeckEdge *edges)
{
    const EdgeLine profile[] = {line_on_deck(edge, SIZES.set_back, -SIZES.cornice),
                                line_on_deck(edge, 0, -SIZES.cornice),
                                line_on_parapet(edge, 0, -SIZES.coping),
                                line_on_parapet(edge, 0, 0),
                                line_on_parapet(edge, PARAPET_WIDTH, 0),
                                line_on_parapet(edge, PARAPET_WIDTH, -SIZES.coping),
                                line_on_deck(edge, PARAPET_WIDTH, -SIZES.cornice)};
    const uint32_t colours[] = {COLOURS.soffit, COLOURS.parapet, COLOURS.coping,
                                COLOURS.coping, COLOURS.coping,  COLOURS.parapet};
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++)
        add_band(mesher, mesher->shell, matte(colours[i]), edge, profile[i], profile[i + 1]);
    for (int end = 0; end < 2; end++)
        if (!runs_on(edge, end, edges))
            add_post(mesher, edge, end);
    if (!edge->spans && !edge->is_bridge)
        add_buttresses(mesher, edge);
}

// Its inner face slopes, to cover the shoulder beside the road too.
static void add_far_parapet(const Mesher *mesher, const DeckEdge *edge, EdgeLine foot)
{
    EdgeLine top = line_on_parapet(edge, 0, 0);
    add_band(mesher, mesher->shell, matte(COLOURS.parapet), edge, foot, top);
    add_band(mesher, mesher->shell, matte(COLOURS.parapet), edge, top,
             line_on_deck(edge, SIZES.margin, -BELOW_SURFACE));
}

static void add_edge(Mesher *mesher, const DeckEdge *edge, const DeckEdge *edges)
{
    if (edge->kind != EDGE_ABUTMENT && mesher->detail == BRIDGE_NEAR)
        add_band(mesher, mesher->shell, shoulder(), edge,
                 line_on_deck(edge, edge->kind == EDGE_PARAPET ? PARAPET_WIDTH : 0, -BELOW_SURFACE),
                 line_on_deck(edge, SIZES.margin, -BELOW_SURFACE));
    bool has_cornice = mesher->detail == BRIDGE_NEAR && edge->kind == EDGE_PARAPET;
    EdgeLine top = line_on_deck(edge, has_cornice ? SIZES.set_back : 0, -SIZES.cornice);
    if (edge->spans)
        add_band(mesher, mesher->shell, matte(bridge_paint(mesher->seed, edge->style)), edge,
                 line_on_deck(edge, top.inset, -DECK_DEPTH), top);
    else
        add_wall(mesher, edge, top);
    if (edge->is_bridge && !edge->spans && mesher->detail > BRIDGE_DISTANT)
        add_arches(mesher, edge, top);
    if (has_cornice)
        add_near_parapet(mesher, edge, edges);
    else if (edge->kind == EDGE_PARAPET)
        add_far_parapet(mesher, edge, top);
    else if (edge->kind == EDGE_UNFENCED)
        add_band(mesher, mesher->shell, matte(COLOURS.parapet), edge, top,
                 line_on_deck(edge, 0, -BELOW_SURFACE));
    end_part(mesher);
}

// Extends an edge over the next, if that moves their joint by no more than `error` metres.
static bool merge(DeckEdge *edge, const DeckEdge *next, double error)
{
    if (next->kind != edge->kind || next->spans != edge->spans ||
        next->is_bridge != edge->is_bridge || next->style != edge->style ||
        vec2_distance(edge->ends[1], next->ends[0]) > error ||
        vec2_distance(edge->ends[0], next->ends[1]) > MAX_MERGED)
        return false;
    double t = segment_nearest(edge->ends[0], next->ends[1], edge->ends[1]);
    if (vec2_distance(vec2_lerp(edge->ends[0], next->ends[1], t), edge->ends[1]) > error ||
        fabs(lerp(edge->heights[0], next->heights[1], t) - edge->heights[1]) > error / 2 ||
        fabs(lerp(edge->parapets[0], next->parapets[1], t) - edge->parapets[1]) > error)
        return false;
    edge->ends[1] = next->ends[1];
    edge->inward[1] = next->inward[1];
    edge->heights[1] = next->heights[1];
    edge->parapets[1] = next->parapets[1];
    return true;
}

// Returns a new list, in the same order so that neighbours are culled together.
static DeckEdge *merged_edges(const DeckEdge *edges, double error)
{
    DeckEdge *merged = NULL;
    list_each (edge, edges) {
        bool taken = false;
        for (ptrdiff_t i = arrlen(merged) - 1; i >= 0 && !taken; i--) {
            DeckEdge earlier = *edge;
            taken = merge(&merged[i], edge, error);
            if (!taken && merge(&earlier, &merged[i], error)) {
                merged[i] = earlier;
                taken = true;
            }
        }
        if (!taken)
            arrput(merged, *edge);
    }
    return merged;
}

// The height of a deck's shoulder at a corner. A junction's is flat from its middle to its rim,
// where its roads curve, so it is lower the more that they climb.
static double shoulder_height(const Deck *deck, int corner)
{
    double height = deck->heights[corner];
    double climb = deck->is_junction ? fabs(height - deck->heights[DECK_MIDDLE]) : 0;
    return height - fmin(2 * BELOW_SURFACE + climb / 2, SIZES.cornice);
}

static void add_deck(Mesher *mesher, const Deck *deck)
{
    int count = deck->outline.count;
    vec3s top[CONVEX_MAX_CORNERS], caster[CONVEX_MAX_CORNERS], underside[CONVEX_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        Vec2 corner = deck->outline.corners[i];
        top[count - 1 - i] = point_at(mesher, corner, shoulder_height(deck, i));
        // Well down, so that it does not shade the road.
        caster[count - 1 - i] = point_at(mesher, corner, deck->heights[i] - SIZES.cornice);
        underside[i] = point_at(mesher, corner, deck->heights[i] - DECK_DEPTH);
    }
    shape_face(&mesher->chunk->shadow_only, shoulder(), caster, count);
    if ((deck->is_junction || deck->has_joint) && mesher->detail > BRIDGE_DISTANT)
        shape_face(mesher->shell, shoulder(), top, count);
    if (deck->spans && mesher->detail > BRIDGE_DISTANT)
        shape_face(mesher->shell, matte(COLOURS.soffit), underside, count);
    end_part(mesher);
}

// A blade on a plinth, whose head flares out under the deck.
static void add_blade(const Mesher *mesher, const Pier *pier)
{
    Vec2 blade = {pier->half_width, pier->half_depth};
    Vec2 head = {pier->half_deck - 3 * SIZES.set_back, pier->half_depth};
    double neck = pier->height - fmin(SIZES.head, (pier->height - pier->base) / 3);
    if (mesher->detail == BRIDGE_DISTANT) {
        add_block(mesher, mesher->shell, matte(COLOURS.pier), pier->pose, (Vec2[]){blade, blade},
                  (Interval){pier->base, pier->height + SIZES.coping}, false);
        return;
    }
    add_block(mesher, mesher->shell, matte(COLOURS.plinth), pier->pose, (Vec2[]){blade, blade},
              (Interval){pier->base, pier->base + SIZES.plinth}, false);
    add_block(mesher, mesher->shell, matte(COLOURS.pier), pier->pose, (Vec2[]){blade, blade},
              (Interval){pier->base + SIZES.plinth, neck}, false);
    add_block(mesher, mesher->shell, matte(COLOURS.pier), pier->pose, (Vec2[]){blade, head},
              (Interval){neck, pier->height + SIZES.coping}, false);
}

// From nearby it has a buttress on each side, which tapers up to the parapet.
static void add_masonry(const Mesher *mesher, const Pier *pier)
{
    Vec2 size = {pier->half_width, pier->half_depth};
    double top = pier->height + SIZES.coping, spread = 0.4 + 0.035 * (top - pier->base);
    add_block(mesher, mesher->shell, matte(VIADUCT_STONE), pier->pose, (Vec2[]){size, size},
              (Interval){pier->base, top}, false);
    Vec2 buttress[] = {{size.x + spread, 0.65 * size.z}, {size.x + 0.35, 0.55 * size.z}};
    if (mesher->detail > BRIDGE_DISTANT)
        add_block(mesher, mesher->shell, matte(COLOURS.parapet), pier->pose, buttress,
                  (Interval){pier->base, top}, true);
}

// Its underside, and on each face a ring of pale stones under the spandrel.
static void add_arch(const Mesher *mesher, const Arch *arch)
{
    int stride = mesher->detail == BRIDGE_DISTANT ? 2 : 1;
    double ring = mesher->detail == BRIDGE_DISTANT ? 0 : 0.6; // metres deep
    for (int i = 0; i + stride < ARCH_SECTIONS; i += stride) {
        vec3s soffit[2][2], keystone[2][2], top[2][2]; // by side, and by end
        for (int k = 0; k < 4; k++) {
            int side = k / 2, end = k % 2, at = i + end * stride;
            const DeckSection *section = &arch->sections[at];
            Vec2 face =
                pose_point(section->pose, 0, side ? section->half_width : -section->half_width);
            double road = section->height - DECK_DEPTH + SIZES.coping, under = arch->soffits[at];
            soffit[side][end] = point_at(mesher, face, under);
            keystone[side][end] =
                point_at(mesher, face, under + ring * (1 + 0.25 * (road - under - 0.9)));
            top[side][end] = point_at(mesher, face, road);
        }
        shape_quad(mesher->shell, matte(COLOURS.wall), soffit[0][0], soffit[0][1], soffit[1][1],
                   soffit[1][0]);
        for (int side = 0; side < 2; side++) {
            int left = !side, right = side;
            shape_quad(mesher->shell, matte(VIADUCT_STONE), keystone[side][left],
                       keystone[side][right], top[side][right], top[side][left]);
            if (ring > 0)
                shape_quad(mesher->shell, matte(COLOURS.coping), soffit[side][left],
                           soffit[side][right], keystone[side][right], keystone[side][left]);
        }
    }
}

// Whether another barrier goes on from one end.
static bool is_continued(const DeckEdge *edge, int end, const DeckEdge *edges)
{
    list_each (other, edges)
        if (vec2_distance(other->ends[!end], edge->ends[end]) < 0.2)
            return true;
    return false;
}

static void add_low_wall(const Mesher *mesher, const DeckEdge *edge, const DeckEdge *edges)
{
    const double footing = 1.5; // metres
    const EdgeLine profile[] = {line_on_deck(edge, 0, -footing), line_on_parapet(edge, 0, 0),
                                line_on_parapet(edge, PARAPET_WIDTH, 0),
                                line_on_deck(edge, PARAPET_WIDTH, -footing)};
    for (int i = 0; i < 3; i++)
        add_band(mesher, mesher->shell, matte(i == 1 ? COLOURS.coping : COLOURS.parapet), edge,
                 profile[i], profile[i + 1]);
    for (int end = 0; end < 2; end++)
        if (!is_continued(edge, end, edges))
            add_post(mesher, edge, end);
}

#define RAIL_GLOW 45 // of 255: its paint throws back the head lamps, and marks a bend by night

// A steel beam with a ridge towards the road, on posts.
static void add_guard_rail(const Mesher *mesher, const DeckEdge *edge)
{
    const double depth = 0.38, inset = 0.3, spacing = 3; // metres
    const EdgeLine profile[] = {line_on_parapet(edge, inset, -depth),
                                line_on_parapet(edge, inset, 0),
                                line_on_parapet(edge, PARAPET_WIDTH, -depth / 2)};
    for (int i = 0; i < 3; i++)
        add_band(mesher, mesher->shell, material_night_glow(matte(COLOURS.rail), RAIL_GLOW), edge,
                 profile[i], profile[(i + 1) % 3]);
    double posts = mesher->detail == BRIDGE_NEAR
                       ? ceil(vec2_distance(edge->ends[0], edge->ends[1]) / spacing)
                       : 0;
    Vec2 size = {0.07, 0.07};
    for (int i = 0; i < posts; i++) {
        double t = (i + 0.5) / posts, road = lerp(edge->heights[0], edge->heights[1], t);
        add_block(mesher, &mesher->chunk->layers[LAYER_FINE], matte(COLOURS.post),
                  pose_lerp(pose_on_edge(edge, 0, inset - size.x),
                            pose_on_edge(edge, 1, inset - size.x), t),
                  (Vec2[]){size, size}, (Interval){road - 0.6, road + edge->parapets[0] - 0.05},
                  false);
    }
}

static void add_barriers(Mesher *mesher, const DeckEdge *barriers)
{
    DeckEdge *edges = merged_edges(barriers, MERGE_ERRORS[mesher->detail]);
    list_each (edge, edges) {
        if (edge->kind == EDGE_LOW_WALL)
            add_low_wall(mesher, edge, edges);
        else
            add_guard_rail(mesher, edge);
        end_part(mesher);
    }
    arrfree(edges);
    end_group(mesher);
}

void bridge_mesh_add(Chunk *chunk, const Bridges *bridges, uint64_t seed, BridgeDetail detail)
{
    Mesher mesher = {.chunk = chunk,
                     .shell = &chunk->layers[LAYER_SHELL],
                     .detail = detail,
                     .trim = &chunk->layers[LAYER_TRIM],
                     .seed = seed};
    end_group(&mesher);
    DeckEdge *welded = edges_welded(bridges->edges);
    DeckEdge *edges = merged_edges(welded, MERGE_ERRORS[detail]);
    arrfree(welded);
    list_each (edge, edges)
        add_edge(&mesher, edge, edges);
    arrfree(edges);
    end_group(&mesher);
    list_each (deck, bridges->decks)
        add_deck(&mesher, deck);
    end_group(&mesher);
    list_each (pier, bridges->supports.piers) {
        if (pier->kind == PIER_BLADE)
            add_blade(&mesher, pier);
        else if (pier->kind == PIER_MASONRY)
            add_masonry(&mesher, pier);
        end_part(&mesher);
    }
    list_each (arch, bridges->supports.arches) {
        add_arch(&mesher, arch);
        end_part(&mesher);
    }
    end_group(&mesher);
    if (detail > BRIDGE_DISTANT)
        add_barriers(&mesher, bridges->barriers);
}
