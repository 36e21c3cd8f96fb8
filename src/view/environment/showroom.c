#include "view/environment/showroom.h"

#include "view/props/prop_draw.h"

#define HOUR 16.2
#define FLOOR 0.3         // metres: the height of the turntable
#define FIELD_OF_VIEW 0.6 // radians
#define ELEVATION 0.17    // radians
#define LOOKING 1.0       // the heading, which has the sun over its shoulder

// What stands behind it: metres beyond the turntable's middle and to the right, in its radii.
static const struct {
    ModelPart part;
    double beyond, right, scale;
    uint32_t colour;
} ONLOOKERS[] = {
    {.part = PART_BUNNY, .beyond = 1.5, .right = 0.9, .scale = 0.8, .colour = 0xf6f0e6},
    {.part = PART_BUNNY, .beyond = 1.7, .right = -0.6, .scale = 0.6, .colour = 0xcea070},
    {.part = PART_ROBOT_HIPS, .beyond = 13, .right = 3.4, .scale = 1, .colour = 0xdc4638},
    {.part = PART_TREE_ROUND, .beyond = 9, .right = -2.2, .scale = 0.9, .colour = 0x6cb048},
    {.part = PART_TREE_TALL, .beyond = 14, .right = 0.2, .scale = 1.1, .colour = 0x58a040},
    {.part = PART_TREE_ROUND, .beyond = 11, .right = 5.6, .scale = 1, .colour = 0xf0a0b8},
    {.part = PART_TREE_PINE, .beyond = 17, .right = -5.5, .scale = 1.2, .colour = 0x3c8048},
};

void showroom_draw(Environment *environment, VehicleChoice choice, double turn, double aside,
                   Frame *frame)
{
    const CarSpec *spec = &VEHICLES[choice.kind].car;
    double radius = hypot(spec->length, spec->width) / 2 + 0.5;
    double half_width = tan(FIELD_OF_VIEW / 2) * frame->width / frame->height;
    double range = 1.15 * radius / fmin(half_width * (1 - aside), 0.45);
    Pose middle = {.heading = LOOKING};
    Viewpoint eye = {{pose_point(middle, -range, 0), LOOKING - atan(aside * half_width)},
                     FLOOR + spec->height / 2 + range * ELEVATION,
                     -0.75 * ELEVATION,
                     FIELD_OF_VIEW};
    DrawContext context = environment_begin(environment, frame, (ViewParams){eye, HOUR}, 3 * turn);

    Vehicle vehicle =
        vehicle_chosen((Car){.pose.heading = LOOKING + 2.3 + turn, .y = FLOOR}, choice);
    vehicle.car.wheel_angle = -0.35;
    environment_draw(environment, &context, (VehicleList){&vehicle, 1}, false);
    draw_model(&context, PART_TURNTABLE,
               glms_scale(frame_placement(frame, vehicle.car.pose, FLOOR), v3(radius, 2.6, radius)),
               PAINT_PLAIN);
    for (size_t i = 0; i < sizeof ONLOOKERS / sizeof *ONLOOKERS; i++) {
        Vec2 place = pose_point(middle, ONLOOKERS[i].beyond * radius, ONLOOKERS[i].right * radius);
        Prop prop = {.part = ONLOOKERS[i].part,
                     .pose = {place, vec2_heading(place) + M_PI},
                     .scale = (float)ONLOOKERS[i].scale,
                     .phase = 7.0F * (float)i,
                     .paint = {colour_hex(ONLOOKERS[i].colour), .gloss = 40}};
        prop_draw(&context, &prop, 0);
    }
    environment_end(&context);
}
