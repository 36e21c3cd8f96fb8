#include "view/accident/scene_dressing.h"

#include "core/list.h"
#include "view/accident/scene_ground.h"
#include "view/props/planting.h"

#define COPSES 3 // in each area
#define COPSE_TREES 6

// Metres.
#define COPSE_RADIUS 17.0
#define ACTION_MARGIN 22.0
#define TREE_ROOM 3.5
#define WIDEST_ROAD 100.0
#define LAMP_SPACING 32.0
#define LAMP_FROM_KERB 1.7
#define LAMP_ROOM 6.0 // from another road

// What lies in or near an area.
typedef struct {
    RoadPiece *stretches;
    Aabb *plots;
} Taken;

// From the pavements of every road but one, and from every building.
static bool is_clear(const Taken *taken, Vec2 point, double room, int own_road)
{
    list_each (stretch, taken->stretches) {
        Vec2 from = stretch->ends[0].position, to = stretch->ends[1].position;
        if (stretch->road != own_road &&
            vec2_distance(vec2_lerp(from, to, segment_nearest(from, to, point)), point) <
                stretch->width / 2 + FOOTWAY_WIDTH + room)
            return false;
    }
    list_each (plot, taken->plots)
        if (aabb_distance(*plot, point) < fmin(room, TREE_ROOM) * (own_road < 0 ? 1 : 0.1))
            return false;
    return true;
}

static bool is_turf(void *taken, Vec2 point)
{
    return is_clear(taken, point, TREE_ROOM, SCENE_NONE);
}

static Vec2 anywhere(Aabb area, Random *random)
{
    double x = random_real(random, area.min.x, area.max.x);
    return (Vec2){x, random_real(random, area.min.z, area.max.z)};
}

static void plant_copse(Chunk *chunk, const Dressing *dressing, Taken *taken, Aabb copse,
                        Random *random)
{
    for (int i = 0; i < COPSE_TREES; i++) {
        Vec2 trunk = anywhere(copse, random);
        Thing tree = {{aabb_around(trunk, 0), random_real(random, 6, 10), SOLID_TREE}};
        tree.look = random_next(random);
        if (aabb_distance(dressing->action, trunk) > ACTION_MARGIN && is_turf(taken, trunk))
            arrput(chunk->props, prop_of_thing(&tree, dressing->palette, true));
    }
}

// On alternate sides.
static void add_lamp(Chunk *chunk, const Taken *taken, const RoadPiece *stretch, Aabb area)
{
    const RoadSample *from = &stretch->ends[0], *to = &stretch->ends[1];
    double number = ceil(from->distance / LAMP_SPACING - 0.5);
    double distance = (number + 0.5) * LAMP_SPACING;
    if (distance >= to->distance)
        return;
    Vec2 centre = vec2_lerp(from->position, to->position,
                            (distance - from->distance) / (to->distance - from->distance));
    Vec2 out = vec2_scale(from->right, fmod(number, 2) == 0 ? 1 : -1);
    Pose pose = {vec2_add_scaled(centre, out, stretch->width / 2 + LAMP_FROM_KERB),
                 vec2_heading(out) + M_PI};
    if (aabb_distance(area, pose.position) == 0 &&
        is_clear(taken, pose.position, LAMP_ROOM, stretch->road))
        arrput(chunk->props, ((Prop){PART_LAMP, pose, .scale = 1, .paint = PAINT_PLAIN}));
}

Chunk *scene_dressing_new(const Dressing *dressing, Aabb area, bool flowers)
{
    Chunk *chunk = chunk_new_empty(area, 0);
    Aabb near = aabb_grow(area, WIDEST_ROAD / 2 + LAMP_ROOM);
    Taken taken = {stretches_within(dressing->layout, near)};
    list_each (solid, dressing->solids)
        if (aabb_touches(solid->box, near))
            arrput(taken.plots, solid->box);

    Random random = random_at(0, 0, llround(area.min.x), llround(area.min.z));
    for (int i = 0; i < COPSES; i++)
        plant_copse(chunk, dressing, &taken,
                    aabb_around(anywhere(aabb_grow(area, -COPSE_RADIUS), &random), COPSE_RADIUS),
                    &random);
    list_each (stretch, taken.stretches)
        add_lamp(chunk, &taken, stretch, area);
    if (flowers)
        planting_scatter((GrassQuery){is_turf, &taken}, area, dressing->palette, random,
                         &chunk->plants);
    arrfree(taken.stretches);
    arrfree(taken.plots);
    return chunk;
}
