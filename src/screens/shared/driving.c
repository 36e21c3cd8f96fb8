#include "screens/shared/driving.h"

#include "core/list.h"
#include "physics/damage.h"

#define LOOK_PER_PIXEL 0.004 // radians
#define STICK_LOOK 2.6       // radians a second
#define EARSHOT 60.0         // metres
#define SOFTEST_HIT 0.8      // m/s

CarControls driving_car_controls(const Input *input)
{
    return (CarControls){
        .throttle = input_axis(input, ACTION_BACK, ACTION_FORWARD),
        .steering = input_axis(input, ACTION_LEFT, ACTION_RIGHT),
        .boost = input_held(input, ACTION_BOOST),
        .handbrake = input_held(input, ACTION_HANDBRAKE),
    };
}

CarSpec driving_car_spec(const Shell *shell)
{
    CarSpec spec = VEHICLES[shell_vehicle(shell).kind].car;
    spec.steering_rate *= shell_setting_factor(shell, SETTING_STEERING_RATE);
    return spec;
}

static Pointer look_stick(const Input *input)
{
    return (Pointer){input_axis(input, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT),
                     input_axis(input, ACTION_LOOK_UP, ACTION_LOOK_DOWN)};
}

Pointer driving_look(const Input *input, const Shell *shell, bool captured)
{
    double mouse =
        captured * LOOK_PER_PIXEL * shell_setting_factor(shell, SETTING_MOUSE_SENSITIVITY);
    double down = shell_setting(shell, SETTING_INVERT_MOUSE) ? -1 : 1;
    Pointer stick = look_stick(input);
    return (Pointer){input->motion.x * mouse + stick.x * STICK_LOOK * TICK,
                     (input->motion.y * mouse + stick.y * STICK_LOOK * TICK / 2) * down};
}

CameraControls driving_camera_controls(const Input *input, const Screen *screen)
{
    Pointer look = driving_look(input, screen->shell, screen->captures_cursor);
    Pointer stick = look_stick(input);
    return (CameraControls){
        .orbit_right = look.x,
        .orbit_up = look.y,
        .free_look = stick.x != 0 || stick.y != 0,
        .distance = input_axis(input, ACTION_NEARER, ACTION_FURTHER),
        .angle = input_axis(input, ACTION_ANGLE_DOWN, ACTION_ANGLE_UP),
        .switch_mode = input_pressed(input, ACTION_CAMERA_MODE),
        .next_view = input_pressed(input, ACTION_NEXT_VIEW),
        .reset_view = input_pressed(input, ACTION_DISTANCE_RESET),
        .reset_angle = input_pressed(input, ACTION_RESET),
    };
}

CameraSettings driving_camera_settings(const Shell *shell)
{
    return (CameraSettings){.field_of_view = radians(shell_setting(shell, SETTING_FIELD_OF_VIEW)),
                            .shake = shell_setting_factor(shell, SETTING_SHAKE),
                            .speed_effects = shell_setting(shell, SETTING_SPEED_EFFECTS),
                            .vehicle = shell_vehicle(shell).kind};
}

void driving_update_cursor(Screen *screen, const Input *input, CameraMode before, CameraMode after)
{
    if (after != before)
        screen->captures_cursor = after == CAMERA_FREE;
    screen->captures_cursor ^= input_pressed(input, ACTION_CURSOR);
}

CarSound driving_car_sound(int id, VehicleKind kind, const Car *car, Impact impact)
{
    return (CarSound){
        .id = id,
        .engine = VEHICLES[kind].engine,
        .position = car->pose.position,
        .velocity = car->velocity,
        .height = car->y,
        .speed = car_speed(car),
        .throttle = car->braking ? 0 : fabs(car->power),
        .slide = car->slide,
        .wheelspin = car->wheelspin,
        .wind = id == 0 ? vec2_length(car->velocity) : 0,
        .scrape = impact.is_soft ? 0 : impact.scrape_speed,
        .boosting = car->boosting,
        .off_road = car->surface != SURFACE_ROAD,
        .airborne = car->airborne,
    };
}

void driving_cue_impact(Shell *shell, Impact impact, double height)
{
    if (impact.closing_speed > SOFTEST_HIT)
        arrput(shell->sound.cues, ((Cue){.kind = impact.is_soft ? CUE_SQUEAK : CUE_IMPACT,
                                         .position = impact.point,
                                         .force = impact.closing_speed,
                                         .height = height}));
}

void driving_cue_breakage(Shell *shell, const Breakage *breakage, Vec2 player)
{
    for (int i = 0; i < breakage->fresh; i++) {
        const BrokenProp *prop = breakage_fresh(breakage, i);
        double nearness = smoothstep(EARSHOT, 0, aabb_distance(prop->solid.box, player));
        arrput(shell->sound.cues,
               ((Cue){CUE_SMASH, .force = nearness * vec2_length(prop->velocity)}));
    }
}

json_t *driving_describe_boost(BoostMeter boost)
{
    return boost.is_limited ? json_real(boost.charge) : json_null();
}

json_t *driving_describe_combo(const Combo *combo)
{
    return combo->links == 0
               ? json_null()
               : json_pack("{s:i, s:i, s:i}", "points", combo_value(combo), "multiplier",
                           combo_multiplier(combo), "feats", combo->links);
}

json_t *driving_describe_camera(const Camera *camera)
{
    Viewpoint eye = camera_viewpoint(camera, 1);
    return json_pack("{s:s, s:f, s:f, s:f, s:f}", "mode", camera_mode_name(camera->mode),
                     "distance", camera->distance, "x", eye.pose.position.x, "y", eye.height, "z",
                     eye.pose.position.z);
}

// From 0 up to 360, even after rounding for print.
static double compass_bearing(double heading)
{
    double thousandths = round(degrees(remainder(heading, TAU)) * 1000);
    return fmod(thousandths + 360000, 360000) / 1000;
}

json_t *driving_describe_car(const char *name, VehicleKind kind, const Car *car,
                             const CarSpec *spec)
{
    return json_pack("{s:s, s:f, s:f, s:f, s:f, s:f, s:f, s:f, s:b, s:b, s:s, s:f}", "name", name,
                     "x", car->pose.position.x, "y", car->y, "z", car->pose.position.z, "heading",
                     compass_bearing(car->pose.heading), "speed", car_speed(car), "length",
                     spec->length, "width", spec->width, "off_road", car->off_road, "airborne",
                     car->airborne, "vehicle", VEHICLES[kind].name, "damage",
                     damage_worst(car->damage));
}
