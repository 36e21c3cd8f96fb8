#include "view/scenery/impostors.h"

#include "core/list.h"

#define MIN_TRUNK 2.2    // metres under a crown, that would be missed
#define TRUNK_RADIUS 0.3 // metres
#define BARK 0x7c5c44
#define SHOULDER 0.72 // of the way from a crown's widest ring to its top

// The outline of a tree's foliage, in metres at a scale of 1.
typedef struct {
    double bottom, top;
    double radius, waist; // of its widest ring, and the height of that
    double shoulder;      // the radius higher up
    double lightness;     // of the model's leaves, which the tint multiplies
} Crown;

// From the model's tinted vertices, so that it suits any species.
static Crown measure_crown(ModelPart part)
{
    const Models *models = models_shared();
    Span span = models->spans[part];
    Crown crown = {.bottom = INFINITY, .top = -INFINITY};
    double count = 0, weight = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = span.first; i < span.first + span.count; i++) {
            const Vertex *vertex = &models->mesh.vertices[models->mesh.indices[i]];
            double radius = vec2_length((Vec2){vertex->position.x, vertex->position.z});
            double height = vertex->position.y;
            if (vertex->colour.a == 0)
                continue;
            if (pass == 0) {
                crown.bottom = fmin(crown.bottom, height);
                crown.top = fmax(crown.top, height);
                crown.radius = fmax(crown.radius, radius);
                crown.waist += height * pow(radius, 4);
                crown.lightness += vertex->colour.g / 255.0;
                weight += pow(radius, 4);
                count++;
            } else if (height >= lerp(crown.waist / weight, crown.top, SHOULDER)) {
                crown.shoulder = fmax(crown.shoulder, radius);
            }
        }
    }
    if (weight == 0)
        return (Crown){0};
    crown.waist /= weight;
    crown.lightness /= count;
    crown.shoulder = fmax(crown.shoulder, (1 - SHOULDER) * crown.radius);
    return crown;
}

// `out` is a unit direction, and `up` tilts the normal from it.
static uint32_t add_leaf(Mesh *mesh, Vertex leaves, Vec2 out, double radius, double height,
                         double up)
{
    return mesh_vertex(mesh, leaves, at_height(vec2_scale(out, radius), height),
                       glms_vec3_normalize(at_height(out, up)));
}

// A double cone. With more than four sides it has a second ring.
static void add_round_crown(Mesh *mesh, Vertex leaves, const Crown *crown, int sides)
{
    uint32_t top = add_leaf(mesh, leaves, (Vec2){0}, 0, crown->top, 1);
    uint32_t bottom = add_leaf(mesh, leaves, (Vec2){0}, 0, crown->bottom, -1);
    uint32_t rings = sides > 4 ? 2 : 1, count = (uint32_t)sides * rings;
    for (int i = 0; i < sides; i++) {
        add_leaf(mesh, leaves, vec2_from_heading(TAU * i / sides), crown->radius, crown->waist,
                 0.2);
        if (rings == 2)
            add_leaf(mesh, leaves, vec2_from_heading(TAU * (i + 0.5) / sides), crown->shoulder,
                     lerp(crown->waist, crown->top, SHOULDER), 0.9);
    }
    for (uint32_t i = 0; i < count; i += rings) {
        uint32_t own = bottom + 1 + i, next = bottom + 1 + (i + rings) % count;
        mesh_triangle(mesh, bottom, own, next);
        mesh_triangle(mesh, top, next + rings - 1, own + rings - 1);
        if (rings == 2)
            mesh_quad(mesh, own + 1, next + 1, next, own);
    }
}

// It faces north, and leans back so that it shows from above too.
static void add_card(Mesh *mesh, Vertex leaves, const Crown *crown)
{
    vec3s corners[] = {v3(0, crown->bottom / 2, -crown->radius),
                       v3(-crown->radius, crown->waist, 0), v3(0, crown->top, crown->radius),
                       v3(crown->radius, crown->waist, 0)};
    vec3s normals[] = {v3(0, -0.3, -1), v3(-1, 0.4, -0.5), v3(0, 1, -0.2), v3(1, 0.4, -0.5)};
    uint32_t last = 0;
    for (int i = 0; i < 4; i++)
        last = mesh_vertex(mesh, leaves, corners[i], glms_vec3_normalize(normals[i]));
    mesh_quad(mesh, last - 3, last - 2, last - 1, last);
}

static void add_tree(Chunk *chunk, const Prop *tree, Crown crown, const ImpostorSpec *spec,
                     double widening, Vec2 eye)
{
    Mesh *mesh = &chunk->layers[LAYER_SHELL];
    ChunkMark mark = chunk_mark(chunk);
    Vertex leaves = material_vanishing(
        material_matte(colour_scaled(tree->paint.tint, crown.lightness)), spec->range);
    Pose pose = tree->pose;
    if (spec->sides == 0) {
        pose.heading = vec2_heading(vec2_sub(eye, pose.position));
        add_card(mesh, leaves, &crown);
    } else {
        add_round_crown(mesh, leaves, &crown, spec->sides);
        if (crown.bottom * tree->scale > MIN_TRUNK)
            shape_lathe(mesh, material_matte(colour_hex(BARK)), (Vec2){0}, 3,
                        (vec2s[]){v2(TRUNK_RADIUS, -1), v2(0, crown.top)}, 2);
    }
    for (size_t i = mark.vertices[LAYER_SHELL]; i < arrlenu(mesh->vertices); i++)
        mesh->vertices[i].position = glms_vec3_mul(
            mesh->vertices[i].position, glms_vec3_scale(v3(widening, 1, widening), tree->scale));
    chunk_place_building(chunk, mark, pose, tree->ground);
}

double impostor_thinning(const Prop *props, const ImpostorSpec *spec)
{
    double count = 0;
    list_each (prop, props)
        count += prop_is_tree(prop->part);
    return count > spec->most_trees ? 1 - spec->most_trees / count : 0;
}

void impostors_add_trees(Chunk *chunk, const Prop *trees, const ImpostorSpec *spec, Vec2 eye)
{
    Crown crowns[PART_COUNT] = {0};
    ptrdiff_t first = arrlen(chunk->buildings);
    double thinning = impostor_thinning(trees, spec);
    list_each (tree, trees) {
        if (impostor_is_thinned(tree, thinning))
            continue;
        Crown *crown = &crowns[tree->part];
        if (crown->top == 0)
            *crown = measure_crown(tree->part + 1);
        add_tree(chunk, tree, *crown, spec, fmin(spec->widening, 1 / sqrt(1 - thinning)), eye);
    }
    chunk_merge_buildings(chunk, first);
}
