#include "view/city/events/discovery_draw.h"

#include <glib.h>

#include "core/list.h"
#include "core/random.h"
#include "draw/shapes.h"
#include "draw/sprites.h"
#include "view/shadows/blob_shadows.h"

#define RANGE 230.0   // metres from the eye
#define GROWING 0.15  // the share of that over which a thing grows from nothing
#define TALLEST 8.0   // metres
#define OFF_KERB 0.75 // metres, to a post
#define NIGHT_GLOW 0.2
#define SPARK_COLOUR 0xffe9a0

// Metres before a jump or a trap. Its sign takes the first that is not in a side road.
static const double SIGN_PLACES[] = {75, 60, 90, 48};

static const struct {
    double size, airborne_size; // times the model's
    double spin, tilt;          // radians a second, and radians
    double bob, bob_rate;       // metres, and radians a second
    double glow, night_glow;    // of its surface, and how much more
    double halo;                // metres
    int motes;                  // that rise round it
} CARROT = {.size = 1.2,
            .airborne_size = 1.7,
            .spin = 2.2,
            .tilt = 0.42,
            .bob = 0.12,
            .bob_rate = 2.6,
            .glow = 0.12,
            .night_glow = 0.45,
            .halo = 2.1,
            .motes = 7};

// Of a carrot that is taken. It goes along with the car, or it would be behind the eye at once.
static const struct {
    int sparks;
    double seconds;
    double reach, rise; // metres, of the sparks and of the carrot
} BURST = {.sparks = 36, .seconds = 1.1, .reach = 3.6, .rise = 1.3};

static const struct {
    double seconds;
    double height, radius; // metres
} FLASH = {.seconds = 0.35, .height = 4.3, .radius = 4.5};

// The lines across a jump's landing, at which its medals are won. Metres.
static const struct {
    double half_length, half_depth, lift;
} MARK = {.half_length = 3.4, .half_depth = 0.9, .lift = 0.16};

typedef struct {
    const DrawContext *context;
    const DiscoveryScene *scene;
    World *world;
    Frustum frustum;
    const Horizon *horizon;
    double age; // seconds since the judge's last trap or carrot
} DiscoveryDrawing;

// 1, or less at the edge of the range; and 0 for what cannot be seen.
static double size_at(const DiscoveryDrawing *drawing, Vec2 position, double height)
{
    double distance = frustum_apparent_distance(drawing->context->frame, position, height);
    CullBounds bounds = {aabb_around(position, TALLEST), height + TALLEST, height - TALLEST};
    return distance < RANGE && is_box_visible(&drawing->frustum, drawing->horizon, bounds)
               ? smoothstep(RANGE, RANGE * (1 - GROWING), distance)
               : 0;
}

static Paint paint_glowing(double glow)
{
    return (Paint){.tint = colour_hex(0xffffff), .glow = unit_byte(glow)};
}

static Vertex material_glow(uint32_t colour, double opacity, uint8_t hardness)
{
    return material_sprite(colour_faded(colour_hex(colour), opacity), 110, hardness);
}

static void draw_part(const DiscoveryDrawing *drawing, ModelPart part, Pose pose, double height,
                      double size)
{
    Frame *frame = drawing->context->frame;
    size *= size_at(drawing, pose.position, height);
    if (size > 0)
        draw_model(drawing->context, part,
                   glms_scale_uni(frame_placement(frame, pose, height), (float)size),
                   paint_glowing(NIGHT_GLOW * frame->daylight.lamps));
}

static void draw_sign(const DiscoveryDrawing *drawing, const TownEvent *event, ModelPart part)
{
    const Path *run_up = &event->run_up;
    double at = path_project(run_up, event->pose.position, 0, path_length(run_up));
    for (size_t i = 0; i < G_N_ELEMENTS(SIGN_PLACES); i++) {
        double along = at - SIGN_PLACES[i];
        PathPoint point = path_at(run_up, along);
        Pose pose = path_pose(run_up, along);
        pose.position =
            pose_point(pose, 0, kerb_side(drawing->world) * (point.width / 2 + OFF_KERB + 0.2));
        if (along > 0 &&
            ground_at(drawing->world, pose.position, point.height).material != GROUND_ROAD) {
            draw_part(drawing, part, pose, point.height, 1);
            return;
        }
    }
}

// ---- Jumps

static void draw_mark(const DiscoveryDrawing *drawing, const TownEvent *jump, Medal medal)
{
    Frame *frame = drawing->context->frame;
    Pose line = {pose_point(jump->flight.take_off, jump->targets.needs[medal], 0),
                 jump->flight.take_off.heading};
    Ground ground = ground_at(drawing->world, line.position, jump->flight.apex_height);
    double size = size_at(drawing, line.position, ground.height);
    if (size == 0)
        return;
    Vec2 forward = vec2_from_heading(line.heading), depth = vec2_scale(forward, MARK.half_depth),
         across = vec2_scale(vec2_right(forward), MARK.half_length);
    Vertex material =
        material_sprite(colour_faded(colour_hex(MEDAL_COLOURS[medal]), size), 40, 170);
    sprite_add(&frame->sprites, material,
               frame_point(frame, line.position, ground.height + MARK.lift),
               at_height(across, vec2_dot(ground.slope, across)),
               at_height(depth, vec2_dot(ground.slope, depth)));
}

static void draw_jump(const DiscoveryDrawing *drawing, const TownEvent *jump)
{
    const double lift = 1; // metres to the middle of its hoop
    draw_sign(drawing, jump, PART_JUMP_SIGN);
    if (drawing->scene->city->is_in_event)
        return;
    draw_part(drawing, PART_JUMP_HOOP, jump->pose, jump->height + lift, jump->half_width + 0.3);
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        draw_mark(drawing, jump, medal);
}

// ---- Speed traps

static bool was_last_scored(const DiscoveryDrawing *drawing, const TownEvent *event, double within)
{
    const DiscoveryJudge *judge = drawing->scene->judge;
    return drawing->age < within && judge->kind == event->kind &&
           vec2_distance(judge->position, event->pose.position) == 0;
}

// A row of studs across the road.
static void draw_trap_line(const DiscoveryDrawing *drawing, const TownEvent *trap)
{
    const double spacing = 1.1, lift = 0.14, radius = 0.2; // metres
    Frame *frame = drawing->context->frame;
    double size = size_at(drawing, trap->pose.position, trap->height);
    int studs = (int)(trap->half_width / spacing);
    for (int i = -studs; i <= studs && size > 0; i++) {
        double pulse = 0.75 + 0.25 * sin(5 * drawing->context->time - abs(i));
        sprite_blob(frame, material_glow(EVENT_KINDS[trap->kind].colour, size * pulse, 130),
                    frame_point(frame, pose_point(trap->pose, 0, i * spacing), trap->height + lift),
                    radius);
    }
}

static void draw_trap(const DiscoveryDrawing *drawing, const TownEvent *trap)
{
    Frame *frame = drawing->context->frame;
    Pose post = {
        pose_point(trap->pose, 0, kerb_side(drawing->world) * (trap->half_width + OFF_KERB)),
        trap->pose.heading};
    draw_sign(drawing, trap, PART_SPEED_SIGN);
    draw_part(drawing, PART_SPEED_CAMERA, post, trap->height, 1);
    if (!drawing->scene->city->is_in_event)
        draw_trap_line(drawing, trap);
    if (was_last_scored(drawing, trap, FLASH.seconds))
        sprite_blob(frame,
                    material_additive(colour_faded(colour_hex(0xffffff),
                                                   smoothstep(FLASH.seconds, 0, drawing->age))),
                    frame_point(frame, post.position, trap->height + FLASH.height), FLASH.radius);
}

// ---- Carrots

static void draw_spinning(const DrawContext *context, Vec2 position, double height, double turned,
                          double size)
{
    Frame *frame = context->frame;
    mat4s place = frame_placement(frame, (Pose){position, turned}, height);
    draw_model(context, PART_CARROT,
               glms_scale_uni(glms_rotate_z(place, (float)CARROT.tilt), (float)size),
               paint_glowing(CARROT.glow + CARROT.night_glow * frame->daylight.lamps));
    // Behind it, so that the glow does not wash it out.
    Vec2 away = vec2_unit(vec2_sub(position, frame->viewpoint.pose.position));
    sprite_blob(frame, material_glow(EVENT_KINDS[EVENT_CARROT].colour, 0.4, 0),
                frame_point(frame, vec2_add_scaled(position, away, size), height),
                CARROT.halo * size);
}

static void draw_carrot(const DiscoveryDrawing *drawing, const TownEvent *carrot)
{
    Frame *frame = drawing->context->frame;
    Vec2 position = carrot->pose.position;
    double time = drawing->context->time, size = size_at(drawing, position, carrot->height);
    if (size == 0)
        return;
    Ground ground = ground_at(drawing->world, position, carrot->height);
    double lift = carrot->height - ground_top(ground);
    size *= lift > 2 * CARROT_LIFT ? CARROT.airborne_size : CARROT.size;
    draw_spinning(drawing->context, position,
                  carrot->height + CARROT.bob * sin(CARROT.bob_rate * time), CARROT.spin * time,
                  size);
    blob_shadow_draw(frame, (BlobCaster){position, ground_top(ground), 0, 0.5, 1, ground.slope});
    for (int i = 0; i < CARROT.motes; i++) {
        double life = fmod(0.45 * time + (double)i / CARROT.motes, 1);
        Vec2 at = vec2_add_scaled(position, vec2_from_heading(2.4 * i + time), size);
        sprite_blob(frame, material_glow(SPARK_COLOUR, sin(M_PI * life), 90),
                    frame_point(frame, at, carrot->height + size * (2.6 * life - 1)), 0.1 * size);
    }
}

static void draw_burst(const DiscoveryDrawing *drawing, double late)
{
    Frame *frame = drawing->context->frame;
    const City *city = drawing->scene->city;
    Car car = car_lerp(&city->car_before, &city->car, 1 - late / TICK);
    double t = drawing->age / BURST.seconds, spread = 1 - pow(1 - t, 3);
    Vec2 centre = pose_point(car.pose, city->spec.length / 2, 0);
    double height = car.y + city->spec.height + BURST.rise * spread;
    draw_spinning(drawing->context, centre, height, 8 * TAU * t * t / 2,
                  0.8 * smoothstep(1, 0.55, t));
    Random random = {0};
    for (int i = 0; i < BURST.sparks; i++) {
        double rise = random_real(&random, -0.4, 1);
        double reach = BURST.reach * spread * random_real(&random, 0.5, 1);
        Vec2 out = vec2_scale(vec2_from_heading(2.4 * i), reach * sqrt(1 - rise * rise));
        sprite_blob(frame,
                    material_glow(i % 2 ? SPARK_COLOUR : EVENT_KINDS[EVENT_CARROT].colour,
                                  smoothstep(1, 0.5, t), 120),
                    frame_point(frame, vec2_add(centre, out), height + 0.6 * reach * rise - t * t),
                    0.11 + 0.05 * sin(30 * drawing->age + i));
    }
}

void discoveries_draw(const DrawContext *context, const DiscoveryScene *scene,
                      const Horizon *horizon, double late)
{
    DiscoveryDrawing drawing = {context,
                                scene,
                                scene->city->world,
                                frustum_of(context->frame),
                                horizon,
                                fmax(0, scene->judge->age - late)};
    Vec2 eye = context->frame->viewpoint.pose.position;
    list_each (town, scene->catalogue->towns) {
        list_each (event, (*town)->events) {
            if (!vec2_within(event->pose.position, eye, RANGE + SIGN_PLACES[0]))
                continue;
            if (event->kind == EVENT_JUMP)
                draw_jump(&drawing, event);
            else if (event->kind == EVENT_SPEED_TRAP)
                draw_trap(&drawing, event);
            else if (event->kind == EVENT_CARROT && event->medal == MEDAL_NONE &&
                     !scene->city->is_in_event)
                draw_carrot(&drawing, event);
        }
    }
    if (scene->judge->kind == EVENT_CARROT && drawing.age < BURST.seconds)
        draw_burst(&drawing, late);
}
