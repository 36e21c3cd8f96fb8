#include "view/buildings/plan/distant.h"

#include "core/list.h"
#include "view/buildings/plan/style.h"

#define SHED_HEIGHT 3.6      // metres
#define MIN_AREA 4.0         // square metres
#define WINDOW_SHARE 0.14    // of a wall
#define WINDOW_GLOW 12       // of 255: the light of its rooms, spread over a wall
#define RANGE_PER_METRE 0.36 // times the range of trim, for each metre of a block's size
#define MIN_RANGE 3.0
#define EDGE_ON (-0.12) // the cosine to the eye below which a wall is left out
#define HIP_INSET 0.8   // of half its depth, at each end of a ridge

typedef enum { FACES_ALL, FACES_FRONT, FACES_CARD } BlockFaces;

// What may be taken for a box, and how it is drawn.
typedef struct {
    double eaves, area;   // metres and square metres, at most
    double any_shape;     // square metres, under which an outline need not fill its box
    double fill;          // of its box, at least
    double shed;          // square metres, under which a low building is left out
    double step;          // metres between the eaves of two that are merged, at most
    double depth, length; // metres across a merged block and along it, at most
    double merged_fill;   // of a merged block's box, at least
    double footing;       // metres that it reaches down, to meet coarse terrain
    BlockFaces faces;
} BlockRules;

// clang-format off
static const BlockRules RULES[] = {
    [BLOCKS_DISTANT] = {.eaves = 10.5, .area = 450, .any_shape = 150, .fill = 0.70, .shed = 45,
                        .step = 2.0, .depth = 20, .length = INFINITY, .merged_fill = 0.60},
    [BLOCKS_REMOTE]  = {.eaves = 17.0, .area = 1800, .any_shape = 500, .fill = 0.55, .shed = 120,
                        .step = 4.0, .depth = 30, .length = INFINITY, .merged_fill = 0.45},
    [BLOCKS_WHOLE]   = {.eaves = 24.0, .area = 900, .any_shape = 250, .fill = 0.70, .shed = 30,
                        .step = 1.8, .depth = 18, .length = 22, .merged_fill = 0.75, .footing = 1.5},
    [BLOCKS_FRONTS]  = {.eaves = 30.0, .area = 2500, .any_shape = 600, .fill = 0.55, .shed = 60,
                        .step = 4.0, .depth = 20, .length = 32, .merged_fill = 0.65, .footing = 3,
                        .faces = FACES_FRONT},
    [BLOCKS_CARDS]   = {.eaves = 30.0, .area = 4000, .any_shape = 4000, .shed = 80,
                        .step = 6.0, .depth = 24, .length = 36, .merged_fill = 0.50, .footing = 5,
                        .faces = FACES_CARD},
    [BLOCKS_SPECKS]  = {.eaves = 30.0, .area = 4000, .any_shape = 4000, .shed = 120,
                        .step = 8.0, .depth = 36, .length = 50, .merged_fill = 0.40, .footing = 8,
                        .faces = FACES_CARD},
};
// clang-format on

static bool is_on_terrain(const BlockRules *rules)
{
    return rules->footing > 0;
}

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
        2 * merged.half_size.z > rules->depth || 2 * merged.half_size.x > rules->length)
        return false;

    double share = other->area / merged.area;
    merged.base = fmin(block->base, other->base);
    merged.eaves = lerp(block->eaves, other->eaves, share);
    merged.ridge = lerp(block->ridge, other->ridge, share);
    merged.hipped = larger->hipped;
    merged.facade = larger->facade;
    if (!is_on_terrain(rules))
        merged.facade.wall = colour_mix(block->facade.wall, other->facade.wall, share);
    merged.roof = larger->roof;
    *block = merged;
    return true;
}

bool distant_blocks_add(DistantBlock **blocks, BuildingSite site, const WorldObject *object,
                        BlockLevel level)
{
    const BlockRules *rules = &RULES[level];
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
    block.ridge = fmin(block.ridge, block.eaves + style.max_pitch * block.half_size.z);
    block.hipped = plan->roof != ROOF_GABLED && is_on_terrain(rules);
    block.facade = style.facade;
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

double distant_block_range(const DistantBlock *block, BlockLevel level)
{
    double size = sqrt(2 * block->half_size.x * (block->ridge - block->base));
    return is_on_terrain(&RULES[level]) ? INFINITY : fmax(MIN_RANGE, RANGE_PER_METRE * size);
}

// A block that is being meshed, in its own frame.
typedef struct {
    BuildingSite *site;
    const DistantBlock *block;
    const BlockRules *rules;
    Vec2 half;           // metres
    Vec2 to_eye;         // unit length
    double foot, ridge;  // metres
    Vertex walls, tiles; // the walls' colour has their windows mixed in
} BlockMesher;

// One face, whose normal is not its own.
static void add_lit_as(Mesh *mesh, Vertex material, const vec3s corners[4], vec3s normal)
{
    uint32_t last = 0;
    for (int i = 0; i < 4; i++)
        last = mesh_vertex(mesh, material, corners[i], normal);
    mesh_quad(mesh, last - 3, last - 2, last - 1, last);
}

// It is as wide as the box looks, and is lit as the wall that shows most.
static void add_card(const BlockMesher *mesher)
{
    Mesh *mesh = &mesher->site->layers[LAYER_SHELL];
    Vec2 half = mesher->half, out = mesher->to_eye;
    double front = half.x * fabs(out.z), end = half.z * fabs(out.x);
    Vec2 normal = front > end ? (Vec2){0, copysign(1, out.z)} : (Vec2){copysign(1, out.x), 0};
    double width = 2 * (front + end), depth = 4 * half.x * half.z / width;
    Vec2 middle = vec2_scale(out, depth / 2), right = vec2_scale(vec2_right(out), -width / 2);
    Wall wall = wall_between(vec2_sub(middle, right), vec2_add(middle, right));
    double eaves = mesher->block->eaves, rise = mesher->ridge - eaves;
    double inset = rise > 0 ? HIP_INSET * fmin(depth, width / 2) / 2 : 0;
    vec3s left_eaves = wall_point(wall, 0, eaves, 0),
          right_eaves = wall_point(wall, width, eaves, 0);
    add_lit_as(mesh, mesher->walls,
               (vec3s[]){wall_point(wall, 0, mesher->foot, 0),
                         wall_point(wall, width, mesher->foot, 0), right_eaves, left_eaves},
               at_height(normal, 0));
    add_lit_as(mesh, mesher->tiles,
               (vec3s[]){left_eaves, right_eaves,
                         wall_point(wall, width - inset, mesher->ridge, -depth),
                         wall_point(wall, inset, mesher->ridge, -depth)},
               glms_vec3_normalize(at_height(vec2_scale(normal, rise / half.z), 1)));
}

static void add_side(const BlockMesher *mesher, Direction side)
{
    Mesh *mesh = &mesher->site->layers[LAYER_SHELL];
    const DistantBlock *block = mesher->block;
    Wall wall = wall_of((Aabb){vec2_scale(mesher->half, -1), mesher->half}, side);
    double eaves = block->eaves, inset = block->hipped ? HIP_INSET * mesher->half.z : 0;
    bool pitched = mesher->ridge > eaves, is_end = side == EAST || side == WEST;
    vec3s left = wall_point(wall, 0, eaves, 0), right = wall_point(wall, wall.length, eaves, 0);
    vec3s peak = wall_point(wall, wall.length / 2, mesher->ridge, -inset);
    if (pitched && !is_end)
        shape_quad(mesh, mesher->tiles, left, right,
                   wall_point(wall, wall.length - inset, mesher->ridge, -mesher->half.z),
                   wall_point(wall, inset, mesher->ridge, -mesher->half.z));
    if (mesher->rules->faces == FACES_FRONT && vec2_dot(wall.out, mesher->to_eye) < EDGE_ON)
        return;
    if (!is_on_terrain(mesher->rules)) {
        // A gable and its wall are one face, which saves vertices.
        vec3s face[] = {left, wall_point(wall, 0, mesher->foot, 0),
                        wall_point(wall, wall.length, mesher->foot, 0), right, peak};
        shape_face(mesh, mesher->walls, face, pitched && is_end ? 5 : 4);
        return;
    }
    facade_add(mesher->site, &block->facade, wall, mesher->foot, eaves);
    arrput(*mesher->site->occluders,
           ((Occluder){wall.left, wall_foot(wall, wall.length, 0), eaves}));
    if (pitched && is_end)
        shape_face(mesh, block->hipped ? mesher->tiles : material_matte(block->facade.wall),
                   (vec3s[]){left, right, peak}, 3);
}

void distant_block_build(BuildingSite *site, const DistantBlock *block, BlockLevel level, Vec2 eye)
{
    const BlockRules *rules = &RULES[level];
    Vec2 half = {block->half_size.x, block->half_size.z * sqrt(block->area / box_area(block))};
    double range = is_on_terrain(rules) ? 0 : distant_block_range(block, level);
    Colour wall = colour_mix(block->facade.wall, colour_hex(WINDOW_GLASS), WINDOW_SHARE);
    BlockMesher mesher = {
        site,
        block,
        rules,
        half,
        .to_eye = vec2_from_heading(vec2_heading(vec2_sub(eye, block->pose.position)) -
                                    block->pose.heading),
        .foot = block->base - rules->footing,
        .ridge = clamp(block->ridge, block->eaves, block->eaves + 1.1 * half.z),
        .walls = material_vanishing(material_night_glow(material_matte(wall), WINDOW_GLOW), range),
        .tiles = material_vanishing(material_matte(block->roof), range)};
    if (rules->faces == FACES_CARD) {
        add_card(&mesher);
        return;
    }
    for (Direction side = NORTH; side <= WEST; side++)
        add_side(&mesher, side);
    if (mesher.ridge <= block->eaves)
        shape_floor(&site->layers[LAYER_SHELL], mesher.tiles, (Aabb){vec2_scale(half, -1), half},
                    block->eaves);
}
