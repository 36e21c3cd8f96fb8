// Giant robots and bunnies, on their pedestals.
#include "core/list.h"
#include "view/landmarks/monuments/designs.h"

#define STONE 0xd8ccb4
#define GOLD ((Paint){.tint = {250, 196, 70}, .gloss = 255, .glow = 14})

// A bunny or a robot that faces north, `scale` times its usual size.
static Prop *add_statue(const MonumentJob *job, SolidKind kind, vec3s foot, double scale)
{
    WorldObject object = {{aabb_around((Vec2){foot.x, foot.z}, 1), .kind = kind, .base = foot.y},
                          .appearance = job->appearance};
    Prop statue = prop_of_object(&object, NULL, false);
    statue.scale = (float)scale;
    arrput(*job->statues, statue);
    return &arrlast(*job->statues);
}

void statue_add_golden_bunny(const MonumentJob *job, vec3s foot, double scale)
{
    add_statue(job, SOLID_BUNNY, foot, scale)->paint = GOLD;
}

// A square block, `half` metres from its middle to each side, with lamps on its corners.
static void add_pedestal(const MonumentJob *job, uint32_t colour, double half, double top)
{
    const Modeller *modeller = job->modeller;
    if (!model_shows(modeller, half / 2))
        return;
    Aabb area = aabb_around((Vec2){0}, half);
    shape_block(modeller->mesh, material_floodlit(STONE), area, job->foot, 0.25 * top);
    shape_block(modeller->mesh, material_floodlit(colour), aabb_grow(area, -0.06 * half), 0, top);
    model_hanging_box(modeller, material_floodlit(STONE), v3(0, 0.85 * top, 0),
                      v3(2 * half, 0.15 * top + 0.05, 2 * half));
    for (int i = 0; i < 4; i++)
        model_light(modeller, LANDMARK_LAMPLIGHT, at_height(shape_corner(area, i), top + 0.5), 0.9);
}

void giant_robot_build(const MonumentJob *job)
{
    add_pedestal(job, 0xb8a890, 4.4, 1.6);
    add_statue(job, SOLID_ROBOT, v3(0, 1.6, 0), 2.5)->paint.glow = 10;
}

void giant_bunny_build(const MonumentJob *job)
{
    add_pedestal(job, 0xb8a890, 4, 1.2);
    add_statue(job, SOLID_BUNNY, v3(0, 1.2, 0), 4.6)->paint.glow = 10;
}

void cowboy_build(const MonumentJob *job)
{
    static const uint32_t NEONS[] = {0xff3878, 0x30d8f0, 0xffb020};
    const double half = 10, top = 7; // metres
    const int bulbs = 8;             // along a side
    uint32_t neon = PICK_COLOUR(NEONS, job->appearance);
    add_pedestal(job, 0x8c3428, half, top);
    Aabb area = aabb_around((Vec2){0}, half - 0.3);
    for (int side = 0; model_shows(job->modeller, 2) && side < 4; side++) {
        Vec2 from = shape_corner(area, side), to = shape_corner(area, (side + 1) % 4);
        for (int i = 0; i < 2; i++)
            model_beam(job->modeller, material_lamp(colour_hex(neon)), at_height(from, 3 + 1.6 * i),
                       at_height(to, 3 + 1.6 * i), 0.45);
        for (int i = 1; i < bulbs; i++)
            model_light(job->modeller, neon,
                        at_height(vec2_lerp(from, to, (double)i / bulbs), top + 0.4), 0.7);
    }
    Prop *robot = add_statue(job, SOLID_ROBOT, v3(0, top, 0), 5.6);
    robot->wears_hat = true;
    robot->paint.glow = 22;
}
