#include "view/streets/bridge_mesh.h"

#include <glib.h>

#include "core/list.h"
#include "draw/shapes.h"
#include "world/road_surface.h"

#define PARTS_PER_GROUP 8  // that are culled together
#define BELOW_SURFACE 0.04 // metres from the road down to the concrete that shows beside it

// Metres.
static const struct {
    double coping;        // the depth of the slab on top of a parapet
    double cornice;       // how far the parapet's outer face hangs below the road
    double set_back;      // of a wall or a girder, from that face
    double plinth;        // the height of the dark foot of a wall
    double margin;        // the width of bare concrete along a deck's side
    double post, capital; // half the width of a post, and how far it overtops the parapet
    double buttress;      // half its width
    double head;          // the depth of the flared head of a pier
} SIZES = {.coping = 0.16,
           .cornice = 0.3,
           .set_back = 0.2,
           .plinth = 0.5,
           .margin = 1,
           .post = 0.3,
           .capital = 0.22,
           .buttress = 0.4,
           .head = 1.3};

static const struct {
    uint32_t coping, parapet, wall, plinth, soffit, pier, concrete;
} COLOURS = {.coping = 0xf4eee0,
             .parapet = 0xd8cfbc,
             .wall = 0xc2ab8c,
             .plinth = 0x948672,
             .soffit = 0xd4d0c8,
             .pier = 0xd6d0c2,
             .concrete = 0xa8a49c};

static const uint32_t GIRDER_COLOURS[] = {0x3c8c88, 0xb8503c, 0x4878b0, 0x508858};

typedef struct {
    Chunk *chunk;
    Mesh *shell, *trim; // `trim` is NULL from afar
    Vertex girder;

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

static vec3s point_at(const Mesher *mesher, Vec2 position, double height)
{
    return at_height(vec2_sub(position, mesher->chunk->origin), height);
}

static void end_group(Mesher *mesher)
{
    if (mesher->parts > 0)
        chunk_place_building(mesher->chunk, mesher->mark, (Pose){mesher->chunk->origin});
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
        plinth.heights[end] = fmin(top.heights[end], SIZES.plinth);
    add_band(mesher, mesher->shell, matte(COLOURS.plinth), edge, foot, plinth);
    add_band(mesher, mesher->shell, matte(COLOURS.wall), edge, plinth, top);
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

static void add_buttress(const Mesher *mesher, const DeckEdge *edge)
{
    double height = (edge->heights[0] + edge->heights[1]) / 2 - SIZES.cornice;
    Pose pose = pose_lerp(pose_on_edge(edge, 0, SIZES.set_back),
                          pose_on_edge(edge, 1, SIZES.set_back), 0.5);
    Vec2 size = {SIZES.set_back - 0.02, SIZES.buttress};
    if (height > 2 * SIZES.plinth && vec2_distance(edge->ends[0], edge->ends[1]) > 3.5)
        add_block(mesher, mesher->trim,
                  material_fading(matte(COLOURS.parapet), colour_hex(COLOURS.wall)), pose,
                  (Vec2[]){size, size}, (Interval){0, height + SIZES.coping}, false);
}

static void add_parapet(const Mesher *mesher, const DeckEdge *edge, const DeckEdge *edges)
{
    Mesh *mesh = mesher->shell;
    Vertex stone = matte(COLOURS.parapet), coping = matte(COLOURS.coping);
    EdgeLine cornice = line_on_deck(edge, 0, -SIZES.cornice);
    EdgeLine outer = line_on_parapet(edge, 0, 0), inner = line_on_parapet(edge, PARAPET_WIDTH, 0);
    EdgeLine foot = line_on_deck(edge, PARAPET_WIDTH, -BELOW_SURFACE);
    add_band(mesher, mesh, coping, edge, outer, inner);
    if (!mesher->trim) {
        add_band(mesher, mesh, stone, edge, cornice, outer);
        add_band(mesher, mesh, stone, edge, inner, foot);
        return;
    }
    EdgeLine outer_joint = line_on_parapet(edge, 0, -SIZES.coping);
    EdgeLine inner_joint = line_on_parapet(edge, PARAPET_WIDTH, -SIZES.coping);
    add_band(mesher, mesh, stone, edge, cornice, outer_joint);
    add_band(mesher, mesh, coping, edge, outer_joint, outer);
    add_band(mesher, mesh, coping, edge, inner, inner_joint);
    add_band(mesher, mesh, stone, edge, inner_joint, foot);
    for (int end = 0; end < 2; end++)
        if (!runs_on(edge, end, edges))
            add_post(mesher, edge, end);
    if (!edge->spans)
        add_buttress(mesher, edge);
}

static void add_edge(Mesher *mesher, const DeckEdge *edge, const DeckEdge *edges)
{
    EdgeLine underside = line_on_deck(edge, SIZES.set_back, -DECK_DEPTH);
    EdgeLine under_cornice = line_on_deck(edge, SIZES.set_back, -SIZES.cornice);
    EdgeLine cornice = line_on_deck(edge, 0, -SIZES.cornice);
    if (edge->kind == EDGE_ABUTMENT) {
        add_wall(mesher, edge, line_on_deck(edge, 0, -SIZES.cornice));
    } else {
        if (edge->spans)
            add_band(mesher, mesher->shell, mesher->girder, edge, underside, under_cornice);
        else
            add_wall(mesher, edge, under_cornice);
        add_band(mesher, mesher->shell, matte(COLOURS.soffit), edge, under_cornice, cornice);
    }
    if (edge->kind == EDGE_PARAPET)
        add_parapet(mesher, edge, edges);
    else if (edge->kind == EDGE_UNFENCED)
        add_band(mesher, mesher->shell, matte(COLOURS.parapet), edge, cornice,
                 line_on_deck(edge, 0, -BELOW_SURFACE));
    end_part(mesher);
}

// The concrete along each side of a road's deck, which is all of its top that the road leaves bare.
static void add_margins(const Mesher *mesher, const Deck *deck)
{
    const Vec2 *corners = deck->outline.corners;
    Vec2 along = vec2_unit(vec2_sub(deck->axis.ends[1], deck->axis.ends[0]));
    for (int i = 0, count = deck->outline.count; i < count; i++) {
        int next = (i + 1) % count;
        if (fabs(vec2_dot(polygon_normal(corners, count, i), along)) > 0.3)
            continue;
        DeckEdge side = {
            .ends = {corners[i], corners[next]},
            .inward = {vec2_unit(vec2_sub(corners[(i + count - 1) % count], corners[i])),
                       vec2_unit(vec2_sub(corners[(i + 2) % count], corners[next]))},
            .heights = {deck->heights[i], deck->heights[next]}};
        add_band(mesher, mesher->shell, matte(COLOURS.concrete), &side,
                 line_on_deck(&side, 0, -BELOW_SURFACE),
                 line_on_deck(&side, SIZES.margin, -BELOW_SURFACE));
    }
}

static void add_deck(Mesher *mesher, const Deck *deck)
{
    int count = deck->outline.count;
    vec3s top[CONVEX_MAX_CORNERS], underside[CONVEX_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        Vec2 corner = deck->outline.corners[i];
        top[count - 1 - i] = point_at(mesher, corner, deck->heights[i] - BELOW_SURFACE);
        underside[i] = point_at(mesher, corner, deck->heights[i] - DECK_DEPTH);
    }
    shape_face(&mesher->chunk->shadow_only, matte(COLOURS.concrete), top, count);
    if (deck->is_junction)
        shape_face(mesher->shell, matte(COLOURS.concrete), top, count);
    else
        add_margins(mesher, deck);
    if (deck->spans)
        shape_face(mesher->shell, matte(COLOURS.soffit), underside, count);
    end_part(mesher);
}

// A blade on a plinth, whose head flares out under the deck.
static void add_pier(Mesher *mesher, const Pier *pier)
{
    Vec2 blade = {pier->half_width, pier->half_depth};
    Vec2 head = {pier->half_deck - 3 * SIZES.set_back, pier->half_depth};
    double neck = pier->height - fmin(SIZES.head, pier->height / 3);
    add_block(mesher, mesher->shell, matte(COLOURS.plinth), pier->pose, (Vec2[]){blade, blade},
              (Interval){0, SIZES.plinth}, false);
    add_block(mesher, mesher->shell, matte(COLOURS.pier), pier->pose, (Vec2[]){blade, blade},
              (Interval){SIZES.plinth, neck}, false);
    add_block(mesher, mesher->shell, matte(COLOURS.pier), pier->pose, (Vec2[]){blade, head},
              (Interval){neck, pier->height + SIZES.coping}, false);
    end_part(mesher);
}

void bridge_mesh_add(Chunk *chunk, const Bridges *bridges, uint64_t seed, bool detailed)
{
    Mesher mesher = {.chunk = chunk,
                     .shell = &chunk->layers[LAYER_SHELL],
                     .trim = detailed ? &chunk->layers[LAYER_TRIM] : NULL,
                     .girder = matte(GIRDER_COLOURS[seed % G_N_ELEMENTS(GIRDER_COLOURS)])};
    end_group(&mesher);
    list_each (edge, bridges->edges)
        add_edge(&mesher, edge, bridges->edges);
    end_group(&mesher);
    list_each (deck, bridges->decks)
        add_deck(&mesher, deck);
    end_group(&mesher);
    list_each (pier, bridges->piers)
        add_pier(&mesher, pier);
    end_group(&mesher);
}
