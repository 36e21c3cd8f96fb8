#include "view/vehicles/dents.h"

#include <glib.h>

#include "core/list.h"
#include "physics/damage.h"

#define MAX_BODIES 2048 // more than a frame can ask for

// Metres, for the deepest dent.
static const struct {
    double end, side;             // by which the surface is pushed in
    double end_reach, side_reach; // in from the surface, over which that fades
    double buckle;                // by which a bonnet or a boot folds up
    double facet;                 // the longest edge, close up
} CRUMPLE = {
    .end = 0.5, .side = 0.2, .end_reach = 1.35, .side_reach = 0.7, .buckle = 0.17, .facet = 0.42};

static const double SCUFF = 0.4;     // the share of its brightness that paint loses in a crease
static const double AT_ROOF = 0.25;  // the share of a dent that reaches so high
static const double UNMARKED = 0.02; // depth

typedef struct {
    Mesh *mesh;
    const CarSpec *spec;
    Damage damage;
    double facet; // metres
} Crumpler;

// From -1 to 1, in folds about half a metre apart.
static double folds(vec3s point)
{
    return (sin(9.1 * point.x + 5.3 * point.z + 2) + sin(7.7 * point.y - 6.1 * point.x) +
            sin(10.3 * point.z + 8.9 * point.y)) /
           3;
}

// The depth of dent that a point takes from the nearer end (z) and from the nearer side (x).
static Vec2 depths_at(const Crumpler *crumpler, vec3s point)
{
    const CarSpec *spec = crumpler->spec;
    double depth = damage_at(crumpler->damage, -point.z / spec->length, point.x / spec->width) *
                   lerp(1, AT_ROOF, smoothstep(0.65 * spec->height, spec->height, point.y));
    return (Vec2){depth * smoothstep(CRUMPLE.side_reach, 0, spec->width / 2 - fabsf(point.x)),
                  depth * smoothstep(CRUMPLE.end_reach, 0, spec->length / 2 - fabsf(point.z))};
}

static double depth_at(const Crumpler *crumpler, vec3s point)
{
    Vec2 depths = depths_at(crumpler, point);
    return fmax(depths.x, depths.z);
}

static vec3s crumpled(const Crumpler *crumpler, vec3s point)
{
    Vec2 depths = depths_at(crumpler, point);
    double fold = folds(point), inset = crumpler->spec->length / 2 - fabsf(point.z);
    double ridge = damage_at(crumpler->damage, -point.z, point.x) *
                   fmax(0, 1 - fabs(inset - 0.7) / 0.6) * smoothstep(0.5, 0.9, point.y);
    return v3(point.x - copysign(CRUMPLE.side * depths.x * (0.75 + 0.7 * fold), point.x),
              point.y + CRUMPLE.buckle * (ridge * (1 + 0.6 * fold) + 0.3 * depths.z * fold),
              point.z - copysign(CRUMPLE.end * depths.z * (0.85 + 0.3 * fold), point.z));
}

static vec3s normal_of(const Vertex *vertex)
{
    return glms_vec3_normalize(v3(vertex->normal[0], vertex->normal[1], vertex->normal[2]));
}

static Vertex midpoint(Vertex a, const Vertex *b)
{
    a.position = glms_vec3_center(a.position, b->position);
    a.colour = colour_mix(a.colour, b->colour, 0.5);
    for (int i = 0; i < 3; i++)
        a.normal[i] = (int8_t)((a.normal[i] + b->normal[i]) / 2);
    return a;
}

// A dent is shaded in flat facets.
static void add_facet(const Crumpler *crumpler, const Vertex corners[3])
{
    vec3s points[3];
    for (int i = 0; i < 3; i++)
        points[i] = crumpled(crumpler, corners[i].position);
    vec3s flat = glms_vec3_normalize(
        glms_vec3_cross(glms_vec3_sub(points[1], points[0]), glms_vec3_sub(points[2], points[0])));
    uint32_t last = 0;
    for (int i = 0; i < 3; i++) {
        Vertex material = corners[i];
        double depth = depth_at(crumpler, material.position);
        double scuff = SCUFF * depth * smoothstep(-0.2, 0.6, folds(material.position));
        material.colour = colour_mix(material.colour, (Colour){.a = material.colour.a}, scuff);
        vec3s normal = glms_vec3_lerp(normal_of(&material), flat, (float)fmin(3 * depth, 0.95));
        last = mesh_vertex(crumpler->mesh, material, points[i], glms_vec3_normalize(normal));
    }
    mesh_triangle(crumpler->mesh, last - 2, last - 1, last);
}

// Longest-edge bisection, until no long edge is left in a dent.
static void add_triangle(const Crumpler *crumpler, const Vertex corners[3])
{
    int split = 0;
    double longest = 0;
    bool coarse = false;
    for (int i = 0; i < 3; i++) {
        vec3s from = corners[i].position, to = corners[(i + 1) % 3].position;
        double length = glms_vec3_distance(from, to);
        double depth = fmax(depth_at(crumpler, glms_vec3_center(from, to)),
                            fmax(depth_at(crumpler, from), depth_at(crumpler, to)));
        coarse |= length > crumpler->facet && depth > UNMARKED;
        if (length > longest) {
            longest = length;
            split = i;
        }
    }
    if (!coarse) {
        add_facet(crumpler, corners);
        return;
    }
    Vertex from = corners[split], to = corners[(split + 1) % 3], apex = corners[(split + 2) % 3];
    Vertex middle = midpoint(from, &to);
    add_triangle(crumpler, (Vertex[]){from, middle, apex});
    add_triangle(crumpler, (Vertex[]){middle, to, apex});
}

// Triangles that no dent reaches go on sharing their vertices.
static void add_span(const Crumpler *crumpler, const Mesh *model, Span span)
{
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    for (int first = span.first; first < span.first + span.count; first += 3) {
        Vertex corners[3];
        double depth = 0;
        for (int i = 0; i < 3; i++) {
            corners[i] = model->vertices[model->indices[first + i]];
            depth = fmax(depth, depth_at(crumpler, corners[i].position));
        }
        if (depth > 0) {
            add_triangle(crumpler, corners);
            continue;
        }
        for (int i = 0; i < 3; i++) {
            void *key = &model->vertices[model->indices[first + i]], *copy = NULL;
            if (!g_hash_table_lookup_extended(copies, key, NULL, &copy)) {
                // NOLINTNEXTLINE(performance-no-int-to-ptr)
                copy = GUINT_TO_POINTER(mesh_vertex(crumpler->mesh, corners[i], corners[i].position,
                                                    normal_of(&corners[i])));
                g_hash_table_insert(copies, key, copy);
            }
            arrput(crumpler->mesh->indices, GPOINTER_TO_UINT(copy));
        }
    }
}

static DentedBody *make_body(const Models *models, VehicleKind kind, VehiclePart part,
                             Damage damage)
{
    DentedBody *body = g_new0(DentedBody, 1);
    const Span *spans = models->vehicles[kind];
    const CarSpec *spec = &VEHICLES[kind].car;
    bool near = part == VEHICLE_PART_BODY;
    Crumpler crumpler = {&body->mesh, spec, damage,
                         CRUMPLE.facet * sqrt(spec->height / 1.4) * (near ? 1 : 2.2)};
    add_span(&crumpler, &models->mesh, spans[part]);
    for (LoosePart bumper = LOOSE_FRONT_BUMPER; near && bumper <= LOOSE_REAR_BUMPER; bumper++)
        if (!damage_has_lost(damage, bumper))
            add_span(&crumpler, &models->mesh, spans[VEHICLE_PART_FRONT_BUMPER + bumper]);
    body->solid = mesh_span_from(&body->mesh, 0);
    if (near)
        add_span(&crumpler, &models->mesh, spans[VEHICLE_PART_GLASS]);
    body->glass = mesh_span_from(&body->mesh, body->solid.count);
    mesh_shrink(&body->mesh);
    return body;
}

static void drop_body(void *body)
{
    mesh_free(&((DentedBody *)body)->mesh);
    g_free(body);
}

Cache *dented_bodies_new(void)
{
    return cache_new(MAX_BODIES, drop_body);
}

const DentedBody *dented_body(const DrawContext *context, VehicleKind kind, VehiclePart body,
                              Damage damage)
{
    int halves[2];
    G_STATIC_ASSERT(sizeof halves == sizeof damage);
    memcpy(halves, &damage, sizeof halves);
    CacheKey key = {halves[0], halves[1], (int)(kind * VEHICLE_PART_COUNT + body)};
    const DentedBody *found = cache_find(context->dented_bodies, key);
    return found ? found
                 : cache_add(context->dented_bodies, key,
                             make_body(context->models, kind, body, damage));
}
