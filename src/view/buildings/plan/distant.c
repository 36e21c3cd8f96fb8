#include "view/buildings/plan/distant.h"

#include "core/list.h"
#include "view/buildings/plan/style.h"

#define SHED_HEIGHT 3.6      // metres
#define MIN_AREA 4.0         // square metres
#define WINDOW_SHARE 0.14    // of a wall
#define WINDOW_GLOW 12       // of 255: the light of its rooms, spread over a wall
#define RANGE_PER_METRE 0.36 // times the range of trim, for each metre of a block's size
#define MIN_RANGE 3.0

// What may be taken for a box.
typedef struct {
    double eaves, area; // metres and square metres, at most
    double any_shape;   // square metres, under which an outline need not fill its box
    double fill;        // of its box, at least
    double shed;        // square metres, under which a low building is left out
    double step;        // metres between the eaves of two that are merged, at most
    double depth;       // metres across a merged block, at most
    double merged_fill; // of a merged block's box, at least
} BlockRules;

// clang-format off
static const BlockRules DISTANT = {.eaves = 10.5, .area = 450, .any_shape = 150, .fill = 0.70,
                                   .shed = 45, .step = 2.0, .depth = 20, .merged_fill = 0.60};
static const BlockRules REMOTE = {.eaves = 17.0, .area = 1800, .any_shape = 500, .fill = 0.55,
                                  .shed = 120, .step = 4.0, .depth = 30, .merged_fill = 0.45};
// clang-format on

// The box with a heading that holds some points.
static DistantBlock box_round(const Vec2 *points, ptrdiff_t count, double heading)
{
    Vec2 forward = vec2_from_heading(heading);
    Aabb box = AABB_EMPTY;
    for (ptrdiff_t i = 0; i < count; i++) {
        Vec2 local = {vec2_cross(forward, points[i]), vec2_dot(forward, points[i])};
        box = aabb_union(box, (Aabb){local, local});
    }
    Vec2 centre = aabb_centre(box), half = vec2_scale(aabb_size(box), 0.5);
    Pose pose = {pose_point((Pose){.heading = heading}, centre.z, centre.x), heading};
    if (half.x >= half.z)
        return (DistantBlock){pose, half};
    pose.heading += M_PI_2;
    return (DistantBlock){pose, {half.z, half.x}};
}

static double box_area(const DistantBlock *block)
{
    return 4 * block->half_size.x * block->half_size.z;
}

static bool try_merge(DistantBlock *block, const DistantBlock *other, const BlockRules *rules)
{
    double reach = block->half_size.x + other->half_size.x + rules->depth / 2;
    if (fabs(block->eaves - other->eaves) > rules->step ||
        (block->ridge > block->eaves) != (other->ridge > other->eaves) ||
        vec2_distance(block->pose.position, other->pose.position) > reach)
        return false;
    Vec2 corners[8];
    for (int i = 0; i < 8; i++) {
        const DistantBlock *one = i < 4 ? block : other;
        corners[i] = pose_point(one->pose, (i & 1 ? 1 : -1) * one->half_size.z,
                                (i & 2 ? 1 : -1) * one->half_size.x);
    }
    const DistantBlock *larger = block->area > other->area ? block : other;
    DistantBlock merged = box_round(corners, 8, larger->pose.heading);
    merged.area = block->area + other->area;
    if (merged.area < rules->merged_fill * box_area(&merged) ||
        2 * merged.half_size.z > rules->depth)
        return false;

    double share = other->area / merged.area;
    merged.base = fmin(block->base, other->base);
    merged.eaves = lerp(block->eaves, other->eaves, share);
    merged.ridge = lerp(block->ridge, other->ridge, share);
    merged.wall = colour_mix(block->wall, other->wall, share);
    merged.roof = larger->roof;
    *block = merged;
    return true;
}

bool distant_blocks_add(DistantBlock **blocks, BuildingSite site, const WorldObject *object,
                        bool remote)
{
    const BlockRules *rules = remote ? &REMOTE : &DISTANT;
    const BuildingPlan *plan = object->plan;
    const Vec2 *outline = plan->parts[0].footprint.outline;
    if (plan->eaves > rules->eaves || plan->use == USE_CHURCH || arrlen(plan->parts) > 1)
        return false;
    DistantBlock block = box_round(outline, arrlen(outline), object->heading);
    block.area = polygon_area(outline, (int)arrlen(outline));
    bool low = plan->eaves < SHED_HEIGHT || plan->use == USE_CANOPY;
    if (block.area < (low ? rules->shed : MIN_AREA))
        return true;
    if (block.area > rules->area || plan->parts[0].base > 0 ||
        (block.area > rules->any_shape && block.area < rules->fill * box_area(&block)))
        return false;

    PlanStyle style = plan_style(&site, plan);
    block.base = object->solid.base;
    block.eaves = block.base + plan->plinth + plan->eaves;
    block.ridge = plan->roof == ROOF_FLAT ? block.eaves : block.base + object->solid.height;
    block.wall = colour_mix(style.facade.wall, colour_hex(WINDOW_GLASS), WINDOW_SHARE);
    block.roof = style.roof;
    // Once it has grown, it may close the gap to a block that it was too far from.
    for (ptrdiff_t i = 0; i < arrlen(*blocks); i++) {
        if (try_merge(&block, &(*blocks)[i], rules)) {
            arrdelswap(*blocks, i);
            i = -1;
        }
    }
    arrput(*blocks, block);
    return true;
}

double distant_block_range(const DistantBlock *block)
{
    return fmax(MIN_RANGE,
                RANGE_PER_METRE * sqrt(2 * block->half_size.x * (block->ridge - block->base)));
}

void distant_block_build(BuildingSite *site, const DistantBlock *block)
{
    Mesh *mesh = &site->layers[LAYER_SHELL];
    Vec2 half = {block->half_size.x, block->half_size.z * sqrt(block->area / box_area(block))};
    Aabb box = {vec2_scale(half, -1), half};
    Vertex walls = material_vanishing(material_night_glow(material_matte(block->wall), WINDOW_GLOW),
                                      distant_block_range(block));
    Vertex tiles = material_vanishing(material_matte(block->roof), distant_block_range(block));
    if (block->ridge <= block->eaves) {
        shape_sides(mesh, walls, box, block->base, box, block->eaves);
        shape_floor(mesh, tiles, box, block->eaves);
        return;
    }
    // A gable and its wall are one face, which saves vertices.
    double eaves = block->eaves, ridge = fmin(block->ridge, eaves + 1.1 * half.z);
    for (Direction side = NORTH; side <= WEST; side++) {
        Wall wall = wall_of(box, side);
        vec3s left = wall_point(wall, 0, eaves, 0), right = wall_point(wall, wall.length, eaves, 0);
        vec3s face[] = {left, wall_point(wall, 0, block->base, 0),
                        wall_point(wall, wall.length, block->base, 0), right,
                        wall_point(wall, wall.length / 2, ridge, 0)};
        bool gable = side == EAST || side == WEST;
        shape_face(mesh, walls, face, gable ? 5 : 4);
        if (!gable)
            shape_quad(mesh, tiles, left, right, wall_point(wall, wall.length, ridge, -half.z),
                       wall_point(wall, 0, ridge, -half.z));
    }
}
