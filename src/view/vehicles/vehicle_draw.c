#include "view/vehicles/vehicle_draw.h"

#include <glib.h>

#include "draw/shapes.h"
#include "draw/sprites.h"
#include "physics/damage.h"
#include "view/vehicles/dents.h"
#include "view/vehicles/police_draw.h"

#define PARKED_GLOSS 240 // under the fullest, so that snow settles on it
#define NIGHT_GLOW 0.07  // keeps a car visible between street lamps
#define CLOTH_GLOSS 12
#define PERSON_GLOW 0.05 // so that a slim figure is not lost in shade, and no snow settles on it
#define BOB_HEIGHT 0.04  // metres, of the rocket's hover
#define BOB_RATE 2.6     // radians a second

#define BLINK_RATE 1.5    // a second
#define BLINK_DUTY 0.6    // the fraction of the time that an indicator is lit
#define FULL_THRUST 14.0  // m/s, at which a rocket's flame is longest
#define HALO_RADIUS 0.24  // metres, of an indicator's glow close up
#define HALO_GROWTH 0.005 // metres for each metre away, so that it shows from afar

static const vec3s DASH_LIGHT = {{0.125F, -0.305F, -0.665F}}; // from the eye

static const struct {
    double lean;   // radians for each that the body rolls
    double turn;   // radians at full steering
    double growth; // its size goes as the vehicle's height to this power
} DRIVER = {.lean = 2.5, .turn = 0.4, .growth = 0.55};

// The size of a lamp's glow, and of an indicator, where a car's is 1.
static const struct {
    double motorcycle, bicycle;
} LAMP_SIZE = {.motorcycle = 0.55, .bicycle = 0.35};

static const uint32_t FURS[] = {0xfaf4ec, 0xf0dcc0, 0xd8a878, 0xc8c4cc};

static double side_of(Wheel wheel)
{
    return wheel == WHEEL_FRONT_RIGHT || wheel == WHEEL_REAR_RIGHT ? 1 : -1;
}

static bool is_front(Wheel wheel)
{
    return wheel == WHEEL_FRONT_LEFT || wheel == WHEEL_FRONT_RIGHT;
}

vec3s vehicle_stretch(const Vehicle *vehicle)
{
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    return v3(vehicle->width > 0 ? vehicle->width / spec->car.width : 1, 1,
              vehicle->length > 0 ? vehicle->length / spec->car.length : 1);
}

// Metres from its centre: to the right, and to the rear.
static Vec2 wheel_offset(const Vehicle *vehicle, Wheel wheel)
{
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    vec3s stretch = vehicle_stretch(vehicle);
    return (Vec2){side_of(wheel) * spec->model.half_track * stretch.x,
                  (is_front(wheel) ? -spec->model.front_axle : spec->model.rear_axle) * stretch.z};
}

Vec2 vehicle_wheel_position(const Vehicle *vehicle, Wheel wheel)
{
    Vec2 offset = wheel_offset(vehicle, wheel);
    return pose_point(vehicle->car.pose, -offset.z, offset.x);
}

double vehicle_wheel_height(const Vehicle *vehicle, Wheel wheel)
{
    return car_plane_height(&vehicle->car, vehicle_wheel_position(vehicle, wheel)) +
           vehicle->wheel_ground.heights[wheel];
}

// Whether the eye is that of its bonnet camera.
static bool holds_camera(const Frame *frame, const Vehicle *vehicle)
{
    vec3s bonnet = VEHICLES[vehicle->body].model.bonnet;
    Vec2 place = pose_point(vehicle->car.pose, -bonnet.z, 0);
    return vec2_distance(place, frame->viewpoint.pose.position) < 0.1 &&
           fabs(car_plane_height(&vehicle->car, place) + bonnet.y - frame->viewpoint.height) < 0.5;
}

mat4s vehicle_chassis_matrix(const Frame *frame, const Vehicle *vehicle)
{
    const Car *car = &vehicle->car;
    mat4s level = frame_placement(frame, car->pose, car->y);
    if (car->tumble.angle != 0 && !holds_camera(frame, vehicle)) {
        float middle = (float)VEHICLES[vehicle->body].car.height / 2;
        level = glms_translate_y(
            glms_rotate_z(glms_translate_y(level, middle), (float)-car->tumble.angle), -middle);
    }
    if (car->slope.x == 0 && car->slope.z == 0)
        return level;
    Vec2 forward = vec2_from_heading(car->pose.heading);
    double pitch = atan(vec2_dot(car->slope, forward));
    double bank = atan(vec2_cross(forward, car->slope) * cos(pitch));
    return glms_rotate_z(glms_rotate_x(level, (float)pitch), (float)bank);
}

mat4s vehicle_wheel_matrix(const Frame *frame, const Vehicle *vehicle, Wheel wheel)
{
    const Car *car = &vehicle->car;
    vec3s stretch = vehicle_stretch(vehicle);
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    double size = is_front(wheel) && spec->model.front_wheel > 0 ? spec->model.front_wheel : 1;
    // It stays round, and shrinks to fit the arch of a shortened body.
    double scale = size * fminf(stretch.z, 1), radius = spec->car.wheel_radius * scale;
    // The model's outer face is on its right, so a left wheel is turned right round.
    double side = side_of(wheel);
    double turn = (is_front(wheel) ? car->wheel_angle : 0) + (side < 0) * M_PI;
    mat4s hub = glms_translate(
        vehicle_chassis_matrix(frame, vehicle),
        at_height(wheel_offset(vehicle, wheel), vehicle->wheel_ground.heights[wheel] + radius));
    hub = glms_rotate_x(glms_rotate_y(hub, (float)-turn), (float)(-side * car->wheel_spin / size));
    return glms_scale(hub, v3(size * stretch.x, scale, scale));
}

mat4s vehicle_body_matrix(const DrawContext *context, const Vehicle *vehicle)
{
    const Car *car = &vehicle->car;
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    double height = car->heave.offset, pitch = car->pitch.angle, roll = car->roll.angle;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        double weighted = vehicle->wheel_ground.heights[wheel] / WHEEL_COUNT;
        height += weighted;
        pitch += (is_front(wheel) ? weighted : -weighted) / spec->model.front_axle;
        roll -= side_of(wheel) * weighted / spec->model.half_track;
    }
    if (vehicle->body == VEHICLE_ROCKET && !vehicle->from_seat)
        height += BOB_HEIGHT * sin(BOB_RATE * context->time + vehicle->colour.g);
    mat4s axles = glms_translate_y(vehicle_chassis_matrix(context->frame, vehicle),
                                   (float)(height + spec->car.wheel_radius));
    axles = glms_rotate_z(glms_rotate_x(axles, (float)pitch), (float)-roll);
    return glms_scale(glms_translate(axles, v3(0, -spec->car.wheel_radius, 0)),
                      vehicle_stretch(vehicle));
}

// A point of the model in eye-relative space. `body` is its model matrix, and `side` is -1 to
// mirror the point to the left.
static vec3s on_body(mat4s body, vec3s point, float side, double further_back)
{
    return glms_mat4_mulv3(body, v3(point.x * side, point.y, point.z + further_back), 1);
}

// A `size` of 1 is the coupe's.
static void draw_flame(const DrawContext *context, mat4s body, vec3s nozzle, float side,
                       double size)
{
    double length =
        size * (1 + 0.22 * sin(context->time * 71 + side) + 0.14 * sin(context->time * 43 - side));
    vec3s tip = on_body(body, nozzle, side, 0);
    sprite_streak(context->frame, material_smoke(colour_faded(colour_hex(0xff6a14), 0.9)), tip,
                  on_body(body, nozzle, side, 1.15 * length), 0.2 * size);
    sprite_streak(context->frame, material_additive(colour_hex(0xffd060)), tip,
                  on_body(body, nozzle, side, 0.7 * length), 0.13 * size);
    sprite_blob(context->frame, material_additive(colour_hex(0x80b8ff)),
                on_body(body, nozzle, side, 0.1), 0.13 * size);
}

static void draw_glows(const DrawContext *context, const Vehicle *vehicle, mat4s body, float side,
                       double size)
{
    Frame *frame = context->frame;
    const Car *car = &vehicle->car;
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    const Weather *weather = &frame->weather;
    double lamps =
        fmax(frame->daylight.lamps, 0.8 * fmax(weather->fog, fmax(weather->rain, weather->snow)));
    bool brake_light = car->braking && vehicle->body != VEHICLE_BICYCLE;
    double tail = (brake_light ? 0.55 + 0.2 * lamps : 0) + 0.22 * lamps;
    if (tail > 0)
        sprite_lamp(frame,
                    colour_faded(colour_hex(0xff2a14), tail + 0.2 * weather->wetness * lamps),
                    on_body(body, spec->model.tail_lamp, side, 0), 0.46 * size);
    // Seen from behind, their glow would show over the bonnet.
    double facing =
        frame_is_overhead(frame) ? 1 : -cos(frame->viewpoint.pose.heading - car->pose.heading);
    if (lamps > 0 && facing > -0.3)
        sprite_lamp(frame,
                    colour_faded(colour_hex(0xfff0c8), 0.8 * lamps * smoothstep(-0.3, 0.4, facing)),
                    on_body(body, spec->model.head_lamp, side, 0), 0.42 * size);
    if (car->boosting)
        draw_flame(context, body, spec->model.exhaust, side, 1);
}

static bool blinks(const Vehicle *vehicle, float side, double time)
{
    bool signalling = vehicle->indicator == INDICATOR_HAZARD ||
                      vehicle->indicator == (side < 0 ? INDICATOR_LEFT : INDICATOR_RIGHT);
    return signalling && time * BLINK_RATE - floor(time * BLINK_RATE) < BLINK_DUTY;
}

static void draw_indicator(const DrawContext *context, vec3s point, double size)
{
    Colour amber = colour_hex(0xff9a10);
    draw_model(context, PART_INDICATOR,
               glms_scale_uni(glms_translate_make(point), (float)(size * size)),
               (Paint){.tint = amber, .glow = 255});
    Vertex halo = material_sprite(colour_faded(amber, 0.95), 70, 30);
    double distance = glms_vec3_distance(point, v3(0, context->frame->viewpoint.height, 0));
    sprite_blob(context->frame, halo, point, HALO_RADIUS * size + HALO_GROWTH * fmin(distance, 80));
}

static void draw_lights(const DrawContext *context, const Vehicle *vehicle, mat4s body)
{
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        if (!vehicle->is_parked)
            draw_glows(context, vehicle, body, side, 1);
        if (!blinks(vehicle, side, context->time))
            continue;
        for (size_t lamp = 0; lamp < G_N_ELEMENTS(spec->model.indicators); lamp++)
            draw_indicator(context, on_body(body, spec->model.indicators[lamp], side, 0), 1);
    }
    if (vehicle->body == VEHICLE_ROCKET) {
        double thrust = smoothstep(0, FULL_THRUST, vec2_length(vehicle->car.velocity));
        draw_flame(context, body, spec->model.exhaust, 1,
                   vehicle->car.braking ? 0.8 : 0.8 + 1.2 * thrust);
    }
}

// It has one lamp at each end. A cyclist signals with an arm.
static void draw_two_wheeler_lights(const DrawContext *context, const Vehicle *vehicle, mat4s frame)
{
    bool has_engine = vehicle->body == VEHICLE_MOTORCYCLE;
    double size = has_engine ? LAMP_SIZE.motorcycle : LAMP_SIZE.bicycle;
    draw_glows(context, vehicle, frame, 1, size);
    for (int i = 0; i < 4 && has_engine; i++) {
        float side = i % 2 ? 1 : -1;
        vec3s lamp = VEHICLES[vehicle->body].model.indicators[i / 2];
        if (blinks(vehicle, side, context->time))
            draw_indicator(context, on_body(frame, lamp, side, 0), size);
    }
}

// Where the driver's eye is in the model.
static vec3s seated_eye(const Vehicle *vehicle)
{
    vec3s eye = VEHICLES[vehicle->body].model.eye;
    return v3(vehicle->right_hand_drive ? -eye.x : eye.x, eye.y, eye.z);
}

// The dashboard lights that blink with the indicators.
static void draw_dash_lights(const DrawContext *context, const Vehicle *vehicle, mat4s body)
{
    mat4s eye = glms_translate(body, seated_eye(vehicle));
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        if (blinks(vehicle, side, context->time))
            sprite_blob(context->frame, material_additive(colour_hex(0x30ff60)),
                        on_body(eye, DASH_LIGHT, side, 0.02), 0.024);
    }
}

// A run of parts that follow each other in the mesh.
static void draw_parts(const DrawContext *context, const Vehicle *vehicle, VehiclePart first,
                       VehiclePart last, mat4s placement, Paint paint)
{
    const Span *spans = context->models->vehicles[vehicle->body];
    Span span = spans[first];
    if (spans[last].count > 0)
        span.count = spans[last].first + spans[last].count - span.first;
    draw_span(context, &context->models->mesh, span, placement, paint);
}

static void draw_wheels(const DrawContext *context, const Vehicle *vehicle, VehicleLod lod,
                        Paint paint)
{
    VehiclePart part = lod == LOD_NEAR ? VEHICLE_PART_WHEEL : VEHICLE_PART_WHEEL_MIDDLE;
    if (lod == LOD_FAR || context->models->vehicles[vehicle->body][part].count == 0)
        return;
    for (Wheel wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        bool capped =
            lod == LOD_NEAR && !damage_has_lost(vehicle->car.damage, LOOSE_HUBCAP + wheel);
        draw_parts(context, vehicle, part, capped ? VEHICLE_PART_HUBCAP : part,
                   vehicle_wheel_matrix(context->frame, vehicle, wheel), paint);
    }
}

// It leans with the bend, and looks into it.
static void draw_driver(const DrawContext *context, const Vehicle *vehicle, mat4s body, Paint paint)
{
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    vec3s eye = seated_eye(vehicle);
    float size = powf((float)spec->car.height / 1.4F, (float)DRIVER.growth);
    mat4s hips = glms_translate(body, v3(eye.x, eye.y - 0.4 * size, eye.z));
    hips = glms_rotate_y(glms_rotate_z(hips, (float)(-DRIVER.lean * vehicle->car.roll.angle /
                                                     spec->car.springs.softness)),
                         (float)(-DRIVER.turn * vehicle->car.steering));
    uint32_t fur = FURS[vehicle->has_sign ? 0 : vehicle->colour.g % G_N_ELEMENTS(FURS)];
    // It would be lost in the shadow of the roof.
    Paint lit = {.tint = colour_hex(fur), .glow = (uint8_t)(paint.glow > 0 ? paint.glow : 85)};
    draw_model(context, PART_DRIVER, glms_scale_uni(glms_translate_y(hips, 0.4F * size), size),
               lit);
}

static void draw_body(const DrawContext *context, const Vehicle *vehicle, VehicleLod lod,
                      mat4s body, Paint paint)
{
    const Mesh *mesh = &context->models->mesh;
    Span glass = context->models->vehicles[vehicle->body][VEHICLE_PART_GLASS];
    VehiclePart part = VEHICLE_PART_BODY + lod;
    if (lod < LOD_FAR && context->dented_bodies && damage_worst(vehicle->car.damage) > 0) {
        const DentedBody *dented = dented_body(context, vehicle->body, part, vehicle->car.damage);
        mesh = &dented->mesh;
        glass = dented->glass;
        draw_span(context, mesh, dented->solid, body, paint);
    } else {
        draw_parts(context, vehicle, part, lod == LOD_NEAR ? VEHICLE_PART_REAR_BUMPER : part, body,
                   paint);
    }
    if (lod != LOD_NEAR || glass.count == 0 || holds_camera(context->frame, vehicle))
        return;
    Instance instance = instance_at(body, paint);
    draw_list_add_instance(context->list, is_main_pass(context) ? SHADER_GLASS : SHADER_MODEL, mesh,
                           glass, &instance);
    if (is_main_pass(context) && !vehicle->is_parked && !vehicle->is_police)
        draw_driver(context, vehicle, body, paint);
}

static void draw_figure(const DrawContext *context, const Vehicle *vehicle, Paint paint)
{
    mat4s ground = vehicle_chassis_matrix(context->frame, vehicle);
    Figure figure = vehicle_figure(vehicle);
    paint.glow = MAX(paint.glow, unit_byte(PERSON_GLOW));
    paint.brake =
        vehicle->body == VEHICLE_MOTORCYCLE && vehicle->activity.fallen == 0 ? paint.brake : 0;
    for (int i = 0; i < figure.count; i++) {
        const FigurePiece *piece = &figure.pieces[i];
        paint.tint = piece->tint;
        paint.gloss = piece->glossy ? 255 : CLOTH_GLOSS;
        draw_model(context, piece->part, glms_mat4_mul(ground, piece->placement), paint);
    }
    if (is_main_pass(context) && !vehicle_is_on_foot(vehicle->body) &&
        vehicle->activity.fallen == 0)
        draw_two_wheeler_lights(
            context, vehicle,
            glms_mat4_mul(ground, machine_pose(vehicle->body, &vehicle->activity).frame));
}

// What its driver sees of it. A rider who is hit lets go of the handlebars.
static void draw_cockpit(const DrawContext *context, const Vehicle *vehicle, Paint paint)
{
    if (vehicle_is_on_foot(vehicle->body) || vehicle->activity.fallen > 0)
        return;
    bool rides = vehicle_is_vulnerable(vehicle->body);
    mat4s body = rides ? vehicle_chassis_matrix(context->frame, vehicle)
                       : vehicle_body_matrix(context, vehicle);
    VehiclePart part =
        vehicle->right_hand_drive ? VEHICLE_PART_COCKPIT_RIGHT : VEHICLE_PART_COCKPIT;
    if (rides) {
        paint.gloss = CLOTH_GLOSS;
        paint.glow = MAX(paint.glow, unit_byte(PERSON_GLOW));
    }
    draw_parts(context, vehicle, part, part, body, paint);
    if (vehicle->body != VEHICLE_BICYCLE)
        draw_dash_lights(context, vehicle, body);
}

void vehicle_draw(const DrawContext *context, const Vehicle *vehicle, VehicleLod lod)
{
    const Car *car = &vehicle->car;
    Paint paint = {
        .tint = vehicle->colour,
        .gloss = vehicle->is_parked ? PARKED_GLOSS : 255,
        .brake = unit_byte(car->braking),
        .reverse = unit_byte(car->reversing),
        .glow = unit_byte(NIGHT_GLOW * context->frame->daylight.lamps),
    };
    if (vehicle->is_parked)
        paint.tint.a = paint.glow = 0;
    if (vehicle->from_seat && is_main_pass(context)) {
        draw_cockpit(context, vehicle, paint);
        return;
    }
    if (vehicle_is_vulnerable(vehicle->body)) {
        draw_figure(context, vehicle, paint);
        return;
    }
    mat4s body = vehicle_body_matrix(context, vehicle);
    draw_body(context, vehicle, lod, body, paint);
    if (vehicle->has_sign)
        draw_parts(context, vehicle, VEHICLE_PART_SIGN, VEHICLE_PART_SIGN, body, paint);
    if (vehicle->is_police)
        police_draw(context, body, paint, vehicle->has_siren_on);
    const CarSpec *spec = &VEHICLES[vehicle->body].car;
    if (car->airborne || car->tumble.angle != 0)
        draw_model(context, PART_CHASSIS, glms_scale(body, v3(spec->width, 1, spec->length)),
                   paint);
    draw_wheels(context, vehicle, lod, paint);
    if (is_main_pass(context))
        draw_lights(context, vehicle, body);
}
