#include "view/landmarks/fort.h"

#include <glib.h>

#include "core/list.h"
#include "core/random.h"
#include "world/terrain.h"

#define MAX_CORNERS (FORT_MAX_BASTIONS * FORT_BASTION_CORNERS)
#define BATTER 0.945 // the share of the plan that is left at the top of the ramparts
#define LAWN 0x94a850

// Metres.
static const struct {
    double cordon;          // the depth of the band under a parapet
    double parapet, merlon; // high
    double thickness;
    double pitch; // from one merlon to the next
} WALL = {.cordon = 0.7, .parapet = 1.3, .merlon = 1.4, .thickness = 1.2, .pitch = 4.4};

static const struct {
    double length, height; // metres
    double proud;          // times as far from the middle as its wall
    int picked;            // in a hundred
} BLOCK = {.length = 2.2, .height = 1, .proud = 1.003, .picked = 24};

static const struct {
    double length, height, pole; // metres
    double heading;              // in which it flies
    int columns;
} FLAG = {.length = 14, .height = 8.4, .pole = 17, .heading = 1.1, .columns = 8};

typedef struct {
    uint32_t wall, trim, roof;
} Masonry;

static const Masonry MASONRIES[] = {
    {0xd8b47c, 0xf0dcb0, 0xc05430}, {0xe4dccc, 0xfaf4e8, 0x3868a8}, {0xc07454, 0xecd4b4, 0x48887c},
    {0xd0c0a8, 0xf0e8d8, 0xb84434}, {0xe0c060, 0xf8ecc8, 0xa84830},
};

static const uint32_t FLAG_COLOURS[][3] = {
    {0xf88020, 0x40b048, 0xf88020},       {0x20a8b8, 0xf8d030, 0x20a8b8},
    {0xf068a8, LANDMARK_WHITE, 0xf068a8}, {0x7040b0, 0xf88020, LANDMARK_WHITE},
    {0xf8d030, 0x7040b0, 0xf8d030},
};

typedef struct {
    const Modeller *modeller;
    Vertex wall, course, trim, roof, dark;
} Mason;

static void scaled_ring(const Vec2 *corners, int count, double scale, double height, vec3s *ring)
{
    for (int i = 0; i < count; i++)
        ring[i] = at_height(vec2_scale(corners[i], scale), height);
}

// Along the right of a line, with their feet on it.
static void add_merlons(const Mason *mason, vec3s from, vec3s to)
{
    Vec2 ends[] = {{from.x, from.z}, {to.x, to.z}};
    Vec2 inwards = vec2_scale(vec2_right(vec2_unit(vec2_sub(ends[1], ends[0]))), WALL.thickness);
    double count = round(vec2_distance(ends[0], ends[1]) / WALL.pitch);
    for (int i = 0; i < count; i++) {
        Vec2 first = vec2_lerp(ends[0], ends[1], (i + 0.2) / count),
             last = vec2_lerp(ends[0], ends[1], (i + 0.8) / count);
        Vec2 corners[] = {first, last, vec2_add(last, inwards), vec2_add(first, inwards)};
        vec3s foot[4], top[4];
        scaled_ring(corners, 4, 1, from.y, foot);
        scaled_ring(corners, 4, 1, from.y + WALL.merlon, top);
        if (model_shows(mason->modeller, 0.5)) {
            model_loft(mason->modeller, mason->wall, foot, top, 4);
            model_lid(mason->modeller, mason->trim, top, 4);
        } else {
            model_loft(mason->modeller, mason->wall, foot, top, 2);
        }
    }
}

// Picks out some of the blocks in a band of wall, whose faces run between two rings.
static void add_blocks(const Mason *mason, Vertex material, const vec3s *lower, const vec3s *upper,
                       int count)
{
    Random random = {(uint64_t)count};
    int rows = (int)((upper->y - lower->y) / BLOCK.height);
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        int columns = (int)(glms_vec3_distance(lower[i], lower[next]) / BLOCK.length);
        for (int block = 0; block < rows * (columns - 1); block++) {
            if (!random_chance(&random, BLOCK.picked))
                continue;
            int row = block / (columns - 1);
            double column = block % (columns - 1) + 0.25 + 0.5 * (row % 2);
            vec3s corners[4];
            for (int k = 0; k < 4; k++) {
                float along = (float)((column + (k % 3 ? 0.04 : 0.96)) / columns);
                vec3s point = glms_vec3_lerp(glms_vec3_lerp(lower[i], lower[next], along),
                                             glms_vec3_lerp(upper[i], upper[next], along),
                                             (float)((row + (k < 2 ? 0.06 : 0.94)) / rows));
                corners[k] = v3(point.x * BLOCK.proud, point.y, point.z * BLOCK.proud);
            }
            Vertex stone = material;
            stone.colour = colour_scaled(material.colour, random_real(&random, 0.84, 1.14));
            shape_face(mason->modeller->mesh, stone, corners, 4);
        }
    }
}

// Battered walls about the origin, with battlements round a floor at the upper height.
static void add_walls(const Mason *mason, const Vec2 *corners, int count, Interval heights,
                      Vertex floor)
{
    const Modeller *modeller = mason->modeller;
    double inner = BATTER - WALL.thickness / vec2_length(corners[0]), top = heights.leave;
    const struct {
        double scale, height;
        const Vertex *material; // of the band below
        bool is_outline;        // it is kept from afar
    } profile[] = {
        {1, heights.enter},
        {lerp(1, BATTER, 0.6), lerp(heights.enter, top, 0.45), &mason->course, true},
        {lerp(1, BATTER, 0.6), lerp(heights.enter, top, 0.45) + WALL.cordon / 2, &mason->trim},
        {BATTER, top - WALL.cordon, &mason->wall},
        {BATTER, top, &mason->trim},
        {BATTER, top + WALL.parapet, &mason->wall, true},
        {inner, top + WALL.parapet, &mason->trim},
        {inner, top, &mason->wall}};
    bool detailed = model_shows(modeller, WALL.merlon);
    vec3s lower[MAX_CORNERS], upper[MAX_CORNERS] = {0};
    scaled_ring(corners, count, 1, heights.enter, upper);
    for (size_t i = 1; i < G_N_ELEMENTS(profile); i++) {
        if (!detailed && !profile[i].is_outline)
            continue;
        memcpy(lower, upper, sizeof lower);
        scaled_ring(corners, count, profile[i].scale, profile[i].height, upper);
        model_loft(modeller, *profile[i].material, lower, upper, count);
        if (model_shows(modeller, BLOCK.height / 4))
            add_blocks(mason, *profile[i].material, lower, upper, count);
    }
    for (int i = 0; i < count; i++)
        model_lid(modeller, floor,
                  (vec3s[]){v3(0, upper[i].y, 0), upper[i], upper[(i + 1) % count]}, 3);
    scaled_ring(corners, count, BATTER, top + WALL.parapet, upper);
    for (int i = 0; detailed && i < count; i++)
        add_merlons(mason, upper[i], upper[(i + 1) % count]);
}

// A round tower with a pointed roof.
static void add_turret(const Mason *mason, Vec2 axis, double radius, Interval heights)
{
    const Modeller *modeller = mason->modeller;
    int sides = model_sides(modeller, radius, 12);
    double eaves = heights.leave, neck = eaves - 0.6 * radius;
    model_drum(modeller, mason->wall, axis, sides, v2(radius, heights.enter),
               v2(0.92 * radius, eaves));
    model_drum(modeller, mason->roof, axis, sides, v2(1.2 * radius, eaves),
               v2(0, eaves + 1.9 * radius));
    if (!model_shows(modeller, 0.25 * radius))
        return;
    shape_lathe(modeller->mesh, mason->trim, axis, sides,
                (vec2s[]){v2(0.9 * radius, neck), v2(1.1 * radius, neck + 0.25 * radius),
                          v2(1.2 * radius, eaves)},
                3);
    vec3s sill = at_height(axis, neck - 0.7 * radius);
    model_box(modeller, mason->dark, sill, v3(1.95 * radius, 0.5 * radius, 0.2 * radius));
    model_box(modeller, mason->dark, sill, v3(0.2 * radius, 0.5 * radius, 1.95 * radius));
}

// A block of so many sides, `half` metres from its middle to each, with windows in them all.
static void add_keep_stage(const Mason *mason, int sides, double half, Interval heights)
{
    Vec2 corners[MAX_CORNERS];
    for (int i = 0; i < sides; i++)
        corners[i] =
            vec2_scale(vec2_from_heading(TAU * (i + 0.5) / sides), half / cos(M_PI / sides));
    add_walls(mason, corners, sides, heights, mason->trim);
    Mesh *mesh = mason->modeller->mesh;
    int windows = (int)fmax(half * tan(M_PI / sides) / 3.2, 1);
    double sill = heights.leave - 4.8;
    double face =
        half * lerp(1, BATTER, (sill - heights.enter) / (heights.leave - heights.enter)) + 0.1;
    for (int side = 0; model_shows(mason->modeller, 1) && side < sides; side++) {
        size_t first = arrlenu(mesh->vertices);
        for (int i = 0; i < windows; i++)
            model_opening(mason->modeller, mason->dark,
                          (Opening){v3(4.4 * (i - (windows - 1) / 2.0), sill, face), 2, 1.5, 3.2});
        mesh_transform(mesh, first, glms_rotate_make((float)(TAU * side / sides), v3(0, 1, 0)));
    }
}

// Each keep stands between two heights, and is about `half` metres from its middle to its walls.

// A square tower in a square ward, with a turret at each corner.
static void add_castle(const Mason *mason, double half, Interval heights)
{
    double ward = lerp(heights.enter, heights.leave, 0.45);
    add_keep_stage(mason, 4, half, (Interval){heights.enter, ward});
    add_keep_stage(mason, 4, 0.42 * half, (Interval){ward, heights.leave});
    for (int i = 0; i < 4; i++)
        add_turret(mason, shape_corner(aabb_around((Vec2){0}, 0.95 * half), i), 0.23 * half,
                   (Interval){heights.enter, ward + 6});
}

// Three round tiers, under a dome.
static void add_rotunda(const Mason *mason, double half, Interval heights)
{
    const double shares[] = {1.25, 0.82, 0.45};
    double radius = 0.36 * half, drum = heights.leave - radius, tier = (drum - heights.enter) / 3;
    for (int i = 0; i < 3; i++)
        add_keep_stage(mason, model_shows(mason->modeller, 1) && i < 2 ? 12 : 8, shares[i] * half,
                       (Interval){heights.enter + i * tier, heights.enter + (i + 1) * tier});
    shape_lathe(mason->modeller->mesh, mason->roof, (Vec2){0},
                model_sides(mason->modeller, radius, 12),
                (vec2s[]){v2(0.9 * radius, drum), v2(radius, drum + 0.55 * radius),
                          v2(0.65 * radius, drum + 1.15 * radius), v2(0, drum + 1.5 * radius)},
                4);
}

// A slender watchtower, from which four wings with tiled roofs reach out to turrets.
static void add_palace(const Mason *mason, double half, Interval heights)
{
    Mesh *mesh = mason->modeller->mesh;
    double eaves = lerp(heights.enter, heights.leave, 0.3),
           belfry = lerp(heights.enter, heights.leave, 0.76);
    add_keep_stage(mason, 4, 0.34 * half, (Interval){heights.enter, belfry});
    add_keep_stage(mason, 4, 0.22 * half, (Interval){belfry, heights.leave});
    Aabb wing = {{0.3 * half, -0.27 * half}, {1.35 * half, 0.27 * half}};
    for (int side = 0; side < 4; side++) {
        size_t first = arrlenu(mesh->vertices);
        shape_sides(mesh, mason->trim, wing, heights.enter, wing, eaves);
        shape_sides(mesh, mason->roof, aabb_grow(wing, 0.6), eaves,
                    (Aabb){{wing.min.x, 0}, {wing.max.x, 0}}, eaves + 0.2 * half);
        for (int i = 0; model_shows(mason->modeller, 1) && i < 3; i++)
            model_opening(
                mason->modeller, mason->dark,
                (Opening){v3(half * (0.5 + 0.23 * i), eaves - 5, wing.max.z + 0.1), 2, 1.5, 3.2});
        add_turret(mason, (Vec2){wing.max.x, 0}, 0.3 * half,
                   (Interval){heights.enter, eaves + 0.3 * half});
        mesh_transform(mesh, first, glms_rotate_make((float)(TAU * (side + 0.5) / 4), v3(0, 1, 0)));
    }
}

static void add_gatehouse(const Mason *mason, const Landmark *fort, double z, World *world)
{
    const double width = 11, depth = 5; // metres
    double ground =
        world_terrain_surface(world, pose_point(fort->pose, -z - 1, 0)).height - fort->base;
    double top = fort->plinth + 4;
    model_box(mason->modeller, mason->trim, v3(0, 0, z - depth / 2 + 0.2), v3(width, top, depth));
    shape_sides(mason->modeller->mesh, mason->roof,
                (Aabb){{-width / 2 - 0.5, z - depth - 0.3}, {width / 2 + 0.5, z + 0.7}}, top,
                (Aabb){{-3, z - depth / 2}, {3, z - depth / 2}}, top + 2.6);
    model_opening(mason->modeller, mason->wall,
                  (Opening){v3(0, ground - 2, z + 0.26), 2, 7.4, 10.2});
    model_opening(mason->modeller, material_paint(0x5c3c28),
                  (Opening){v3(0, ground - 2, z + 0.32), 2, 5.4, 9.2});
    for (int side = -1; side <= 1; side += 2)
        model_light(mason->modeller, LANDMARK_LAMPLIGHT, v3(4.5 * side, ground + 5, z + 0.6), 1);
}

void fort_build(const Modeller *modeller, const Landmark *fort, World *world)
{
    static void (*const KEEPS[])(const Mason *, double, Interval) = {add_castle, add_rotunda,
                                                                     add_palace};
    Random random = {fort->appearance};
    const Masonry *masonry = &MASONRIES[random_int(&random, 0, G_N_ELEMENTS(MASONRIES) - 1)];
    Mason mason = {modeller,
                   .wall = material_floodlit(masonry->wall),
                   .course = material_floodlit(masonry->wall),
                   .trim = material_floodlit(masonry->trim),
                   .roof = material_floodlit(masonry->roof),
                   .dark = material_paint(LANDMARK_DARK)};
    mason.course.colour = colour_scaled(mason.wall.colour, 0.86);
    FortPlan plan = fort_plan(fort);
    double floor = fort->plinth;
    add_walls(&mason, plan.corners, plan.count, (Interval){0, floor}, material_paint(LAWN));
    for (int tip = 2; tip < plan.count; tip += FORT_BASTION_CORNERS) {
        Vec2 place = vec2_scale(plan.corners[tip], BATTER - 0.02);
        add_turret(&mason, place, 2, (Interval){floor - 1, floor + 5});
        model_drum(modeller, mason.trim, place, 6, v2(0.3, floor - 4.5), v2(2, floor - 1));
        model_light(modeller, LANDMARK_LAMPLIGHT, at_height(place, floor + 9.2), 1.2);
    }
    if (model_shows(modeller, 2))
        add_gatehouse(&mason, fort, plan.corners[0].z, world);

    KEEPS[random_int(&random, 0, G_N_ELEMENTS(KEEPS) - 1)](
        &mason, 0.31 * fort->radius, (Interval){floor, fort->height - WALL.parapet - WALL.merlon});
    model_wire(modeller, LANDMARK_WHITE, v3(0, fort->height - 3, 0),
               v3(0, fort->height + FLAG.pole, 0), 0.25);
}

// So far along the flag and down it, each from 0 to 1. Ripples run out from the pole.
static vec3s flag_point(vec3s top, double time, double along, double down)
{
    double ripple = along * sin(8 * along - 1.2 * down - 4.5 * time);
    Vec2 offset = pose_point((Pose){.heading = FLAG.heading}, FLAG.length * along, 1.3 * ripple);
    return glms_vec3_add(
        top, at_height(offset, 0.4 * ripple - FLAG.height * down - 1.2 * along * along));
}

void fort_animate(const DrawContext *context, const Landmark *fort, Mesh *cloth)
{
    const uint32_t *colours = PICK_COLOUR(FLAG_COLOURS, fort->appearance >> 8);
    vec3s top = frame_point(context->frame, fort->pose.position,
                            fort->base + fort->height + FLAG.pole - 0.4);
    for (int i = 0; i < 3 * FLAG.columns; i++) {
        int stripe = i % 3, column = i / 3;
        vec3s corners[4];
        for (int corner = 0; corner < 4; corner++)
            corners[corner] = flag_point(
                top, context->time, (double)(column + (corner == 1 || corner == 2)) / FLAG.columns,
                (stripe + (corner < 2)) / 3.0);
        Vertex material = material_floodlit(colours[stripe]);
        material.ground = (float)fort->base;
        shape_face(cloth, material, corners, 4);
        shape_quad(cloth, material, corners[3], corners[2], corners[1], corners[0]);
    }
}
