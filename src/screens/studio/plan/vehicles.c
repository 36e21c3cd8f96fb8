#include "screens/studio/plan/vehicles.h"

#include "accident/blind_spots.h"
#include "core/list.h"
#include "screens/studio/plan/palette.h"
#include "screens/studio/plan/people.h"
#include "ui/canvas/paint.h"

#define HALF_POINTS 7          // at most, down one side of a part
#define MIN_DETAILED_LENGTH 16 // points of length, below which a vehicle is an arrowhead
#define SPRING_TURNS 8
#define BLINK_RATE 1.5 // per second

#define GLASS ((Colour){28, 38, 58, 255})
#define HEADLAMP ((Colour){255, 250, 220, 255})
#define BRAKE_LAMP ((Colour){255, 48, 40, 255})
#define AMBER ((Colour){255, 184, 32, 255})
#define GAZE ((Colour){255, 244, 190, 255})

typedef enum {
    PART_BODY,
    PART_LIGHT,
    PART_DARK,
    PART_GLASS,
    PART_HEADLAMP,
    PART_TAIL_LAMP
} PartColour;

// A convex shape, given by its right half, or a pair of them, given by the right one. Each point is
// {ahead, right}, from -1 to 1 across the vehicle.
typedef struct {
    PartColour colour;
    bool pair;
    int count;
    double points[HALF_POINTS][2];
} BodyPart;

// A vehicle's first part is its silhouette, and a part with no points ends the table.
static const BodyPart CAR[] = {
    {.colour = PART_BODY,
     .count = 7,
     .points = {{1, .35}, {.96, .7}, {.86, .93}, {.66, 1}, {-.8, 1}, {-.95, .88}, {-1, .55}}},
    {.colour = PART_DARK,
     .pair = true,
     .count = 4,
     .points = {{.36, .98}, {.33, 1.22}, {.26, 1.22}, {.26, .98}}},
    {.colour = PART_GLASS,
     .count = 5,
     .points = {{.5, .3}, {.42, .8}, {-.2, .84}, {-.7, .74}, {-.76, .3}}},
    {.colour = PART_LIGHT, .count = 4, .points = {{.16, .3}, {.12, .64}, {-.5, .62}, {-.53, .3}}},
    {.colour = PART_HEADLAMP,
     .pair = true,
     .count = 4,
     .points = {{.97, .42}, {.93, .7}, {.83, .87}, {.86, .46}}},
    {.colour = PART_TAIL_LAMP,
     .pair = true,
     .count = 4,
     .points = {{-.9, .4}, {-.87, .88}, {-.95, .84}, {-.99, .4}}},
    {0},
};

static const BodyPart VAN[] = {
    {.colour = PART_BODY,
     .count = 6,
     .points = {{1, .45}, {.97, .78}, {.88, .96}, {.74, 1}, {-.96, 1}, {-1, .88}}},
    {.colour = PART_DARK,
     .pair = true,
     .count = 4,
     .points = {{.6, .98}, {.58, 1.24}, {.52, 1.24}, {.52, .98}}},
    {.colour = PART_GLASS, .count = 4, .points = {{.74, .3}, {.68, .84}, {.24, .9}, {.24, .3}}},
    {.colour = PART_LIGHT, .count = 4, .points = {{.48, .3}, {.45, .74}, {-.88, .8}, {-.9, .7}}},
    {.colour = PART_BODY,
     .pair = true,
     .count = 4,
     .points = {{.12, .26}, {.12, .42}, {-.76, .42}, {-.76, .26}}},
    {.colour = PART_HEADLAMP,
     .pair = true,
     .count = 4,
     .points = {{.98, .48}, {.95, .76}, {.87, .9}, {.89, .5}}},
    {.colour = PART_TAIL_LAMP,
     .pair = true,
     .count = 4,
     .points = {{-.93, .5}, {-.93, .94}, {-.99, .88}, {-.99, .5}}},
    {0},
};

static const BodyPart BUS[] = {
    {.colour = PART_BODY,
     .count = 5,
     .points = {{1, .6}, {.985, .88}, {.94, 1}, {-.97, 1}, {-1, .86}}},
    {.colour = PART_DARK,
     .pair = true,
     .count = 4,
     .points = {{.95, .98}, {.96, 1.24}, {.93, 1.24}, {.91, .98}}},
    {.colour = PART_GLASS, .count = 3, .points = {{.96, .5}, {.92, .88}, {-.88, .88}}},
    {.colour = PART_LIGHT, .count = 3, .points = {{.81, .4}, {.79, .72}, {-.93, .72}}},
    {.colour = PART_BODY, .count = 2, .points = {{.5, .36}, {.32, .36}}},
    {.colour = PART_BODY, .count = 2, .points = {{.06, .36}, {-.12, .36}}},
    {.colour = PART_DARK, .count = 2, .points = {{-.42, .5}, {-.78, .5}}},
    {.colour = PART_HEADLAMP,
     .pair = true,
     .count = 4,
     .points = {{1, .45}, {.985, .86}, {.955, .86}, {.965, .45}}},
    {.colour = PART_TAIL_LAMP,
     .pair = true,
     .count = 4,
     .points = {{-.96, .45}, {-.96, .94}, {-.995, .86}, {-.995, .45}}},
    {0},
};

static const BodyPart LORRY[] = {
    {.colour = PART_BODY, .count = 4, .points = {{1, .72}, {.97, .94}, {.46, 1}, {-1, 1}}},
    {.colour = PART_DARK,
     .pair = true,
     .count = 4,
     .points = {{.92, .94}, {.92, 1.24}, {.88, 1.24}, {.88, .94}}},
    {.colour = PART_GLASS, .count = 3, .points = {{.95, .6}, {.93, .84}, {.83, .8}}},
    {.colour = PART_DARK, .count = 2, .points = {{.54, .92}, {.46, .92}}},
    {.colour = PART_LIGHT, .count = 2, .points = {{.44, .9}, {-.95, .9}}},
    {.colour = PART_HEADLAMP,
     .pair = true,
     .count = 4,
     .points = {{1, .5}, {.985, .86}, {.955, .86}, {.965, .5}}},
    {.colour = PART_TAIL_LAMP,
     .pair = true,
     .count = 4,
     .points = {{-.96, .5}, {-.96, .96}, {-1, .96}, {-1, .5}}},
    {0},
};

static const BodyPart TRACTOR[] = {
    {.colour = PART_BODY, .count = 4, .points = {{1, .3}, {.9, .4}, {-.9, .7}, {-1, .3}}},
    {.colour = PART_GLASS,
     .pair = true,
     .count = 4,
     .points = {{-.14, .52}, {-.14, 1}, {-.9, 1}, {-.9, .52}}},
    {.colour = PART_DARK,
     .pair = true,
     .count = 4,
     .points = {{-.3, .52}, {-.3, 1}, {-.8, 1}, {-.8, .52}}},
    {.colour = PART_GLASS, .count = 2, .points = {{.1, .6}, {-.8, .68}}},
    {.colour = PART_LIGHT, .count = 2, .points = {{-.02, .56}, {-.7, .58}}},
    {.colour = PART_DARK, .count = 2, .points = {{.8, .08}, {.2, .12}}},
    {.colour = PART_HEADLAMP,
     .pair = true,
     .count = 4,
     .points = {{.96, .08}, {.94, .32}, {.86, .34}, {.88, .08}}},
    {.colour = PART_TAIL_LAMP,
     .pair = true,
     .count = 4,
     .points = {{-.82, .64}, {-.82, .94}, {-.9, .94}, {-.9, .64}}},
    {0},
};

static const BodyPart ROCKET[] = {
    {.colour = PART_BODY,
     .count = 7,
     .points = {{1, .02}, {.84, .3}, {.6, .54}, {.26, .7}, {-.15, .72}, {-.55, .62}, {-.86, .44}}},
    {.colour = PART_DARK,
     .pair = true,
     .count = 4,
     .points = {{-.15, .7}, {-.62, 1}, {-1, 1}, {-.74, .5}}},
    {.colour = PART_HEADLAMP, .count = 3, .points = {{1, .02}, {.84, .3}, {.68, .46}}},
    {.colour = PART_GLASS,
     .count = 5,
     .points = {{.5, .08}, {.42, .26}, {.24, .38}, {.02, .32}, {-.08, .12}}},
    {.colour = PART_DARK, .count = 2, .points = {{-.24, .04}, {-.86, .1}}},
    {.colour = PART_GLASS, .count = 2, .points = {{-.86, .3}, {-1, .38}}},
    {0},
};

static const BodyPart *const BODIES[VEHICLE_KIND_COUNT] = {
    [VEHICLE_SALOON] = CAR,  [VEHICLE_VAN] = VAN,         [VEHICLE_BUS] = BUS,
    [VEHICLE_LORRY] = LORRY, [VEHICLE_TRACTOR] = TRACTOR, [VEHICLE_ROCKET] = ROCKET};

static const BodyPart ARROWHEAD = {
    .colour = PART_BODY, .count = 3, .points = {{1, .1}, {.4, 1}, {-1, 1}}};
static const BodyPart CHEVRON = {.colour = PART_BODY, .count = 2, .points = {{.7, .02}, {.35, .5}}};

typedef struct {
    Vec2 corners[2 * HALF_POINTS];
    int count;
} PartPolygon;

// `side` chooses one of a pair.
static PartPolygon polygon_of(const BodyPart *part, Obb outline, int side)
{
    PartPolygon polygon = {.count = part->pair ? part->count : 2 * part->count};
    for (int i = 0; i < part->count; i++) {
        const double *point = part->points[i];
        polygon.corners[i] = plan_body_point(outline, point[0], side * point[1]);
        if (!part->pair)
            polygon.corners[polygon.count - 1 - i] =
                plan_body_point(outline, point[0], -side * point[1]);
    }
    return polygon;
}

static void fill_part(const Canvas *canvas, const BodyPart *part, Obb outline, Colour colour)
{
    for (int side = part->pair ? -1 : 1; side <= 1; side += 2) {
        PartPolygon polygon = polygon_of(part, outline, side);
        canvas_fill(canvas, polygon.corners, polygon.count, colour);
    }
}

static void outline_part(const Canvas *canvas, const BodyPart *part, Obb outline, double width,
                         Colour colour)
{
    PartPolygon polygon = polygon_of(part, outline, 1);
    canvas_outline(canvas, polygon.corners, polygon.count, width, colour);
}

static void paint_body(const Canvas *canvas, const PlanCar *shown)
{
    Colour body = colour_hex(shown->car->colour);
    const Colour colours[] = {
        [PART_BODY] = body,
        [PART_LIGHT] = colour_mix(body, UI_INK, 0.22),
        [PART_DARK] = colour_scaled(body, 0.7),
        [PART_GLASS] = GLASS,
        [PART_HEADLAMP] = HEADLAMP,
        [PART_TAIL_LAMP] = colour_scaled(BRAKE_LAMP, shown->state.braking ? 1 : 0.55),
    };
    const BodyPart *parts = BODIES[shown->car->body];
    for (const BodyPart *part = parts; part->count > 0; part++) {
        Colour colour = colour_mix(colours[part->colour], GLASS, shown->unseen ? 0.2 : 0);
        fill_part(canvas, part, shown->state.obb, colour);
        if (part == parts)
            outline_part(canvas, part, shown->state.obb, 1, colour_scaled(body, 0.4));
    }
}

// What lies under the body: its shadow, and its front wheels or its flame.
static void paint_underside(const Canvas *canvas, const PlanCar *shown, double time)
{
    Obb outline = shown->state.obb, shadow = outline;
    shadow.centre = vec2_add_scaled(shadow.centre, PLAN_SHADOW_DIRECTION,
                                    0.2 * VEHICLES[shown->car->body].car.height);
    fill_part(canvas, BODIES[shown->car->body], shadow, PLAN_SHADOW);
    if (shown->car->body != VEHICLE_ROCKET) {
        Vec2 wheel_direction =
            vec2_from_heading(vec2_heading(outline.forward) + shown->state.steering);
        for (int side = -1; side <= 1; side += 2) {
            Vec2 hub = plan_body_point(outline, 0.6, 0.9 * side);
            canvas_paint_line(canvas, vec2_add_scaled(hub, wheel_direction, -0.36),
                              vec2_add_scaled(hub, wheel_direction, 0.36), 0.26 * canvas->scale,
                              UI_DARK_INK);
        }
    } else if (!shown->state.braking && !shown->state.off_path) {
        double length = fmin(vec2_length(shown->state.kinematics.velocity) / 12, 1) *
                        (1 + 0.12 * sin(40 * time));
        for (int layer = 1; layer <= 2 && length > 0.1; layer++) {
            BodyPart flame = {.count = 3,
                              .points = {{-1, 0.3 / layer},
                                         {-1 - 0.25 * length / layer, 0.36 / layer},
                                         {-1 - length / layer, 0.01}}};
            fill_part(canvas, &flame, outline, layer == 1 ? UI_ACCENT : HEADLAMP);
        }
    }
}

static void paint_glow(const Canvas *canvas, Vec2 centre, Colour colour)
{
    double radius = fmax(0.2, 2.2 / canvas->scale);
    canvas_fill_disc(canvas, centre, 2.2 * radius, colour_faded(colour, 0.35));
    canvas_fill_disc(canvas, centre, radius, colour_mix(colour, UI_INK, 0.2));
}

static void paint_lamps(const Canvas *canvas, const CarSnapshot *state, double time)
{
    bool blink = time * BLINK_RATE - floor(time * BLINK_RATE) < 0.6;
    for (int side = -1; side <= 1; side += 2) {
        if (state->braking)
            paint_glow(canvas, plan_body_point(state->obb, -0.98, 0.6 * side), BRAKE_LAMP);
        bool signals = state->indicator == INDICATOR_HAZARD ||
                       state->indicator == (side < 0 ? INDICATOR_LEFT : INDICATOR_RIGHT);
        for (int end = -1; end <= 1 && signals && blink; end += 2)
            paint_glow(canvas, plan_body_point(state->obb, 0.88 * end, side), AMBER);
    }
}

// A beam from the driver's head, which fades in as it turns from straight ahead.
static void paint_gaze(const Canvas *canvas, const PlanCar *shown, bool keeps_left)
{
    enum { RAYS = 7 };
    const double length = 6, spread = radians(32);
    double strength = smoothstep(radians(3), radians(15), fabs(shown->state.gaze));
    if (strength == 0 || shown->state.fallen > 0)
        return;
    Vec2 eye = driver_eye(shown->state.obb, shown->car->body, keeps_left), beam[RAYS + 1] = {eye};
    double bearing = vec2_heading(shown->state.obb.forward) + shown->state.gaze;
    for (int ray = 0; ray < RAYS; ray++)
        beam[ray + 1] = vec2_add_scaled(
            eye, vec2_from_heading(bearing + spread * (ray / (RAYS - 1.0) - 0.5)), length);
    canvas_fill(canvas, beam, RAYS + 1, colour_faded(GAZE, 0.3 * strength));
    canvas_outline(canvas, beam, RAYS + 1, 1, colour_faded(GAZE, 0.7 * strength));
    if (!vehicle_is_vulnerable(shown->car->body))
        canvas_fill_disc(canvas, eye, 0.22, colour_faded(GAZE, strength));
}

// Enlarged if necessary, to stay visible.
static void paint_arrowhead(const Canvas *canvas, const PlanCar *shown)
{
    Obb outline = shown->state.obb;
    outline.half_length = fmax(outline.half_length, 5 / canvas->scale);
    outline.half_width = fmax(outline.half_width, 2.5 / canvas->scale);
    fill_part(canvas, &ARROWHEAD, outline, colour_hex(shown->car->colour));
}

static void paint_motorcycle_lamps(const Canvas *canvas, const CarSnapshot *state, double time)
{
    CarSnapshot narrow = *state;
    narrow.obb.half_width /= 2;
    if (state->fallen == 0 && 2 * state->obb.half_length * canvas->scale >= MIN_DETAILED_LENGTH)
        paint_lamps(canvas, &narrow, time);
}

void plan_paint_vehicles(const Canvas *canvas, const PlanDrawParams *picture, const PlanCar *cars)
{
    double time = picture->time;
    list_each (shown, cars)
        if (!vehicle_is_vulnerable(shown->car->body) &&
            shown->car->length * canvas->scale >= MIN_DETAILED_LENGTH)
            paint_underside(canvas, shown, time);
    list_each (shown, cars) {
        if (vehicle_is_vulnerable(shown->car->body))
            continue;
        if (shown->car->length * canvas->scale < MIN_DETAILED_LENGTH) {
            paint_arrowhead(canvas, shown);
            continue;
        }
        paint_body(canvas, shown);
        paint_lamps(canvas, &shown->state, time);
    }
    list_each (shown, cars)
        paint_gaze(canvas, shown, picture->scene->keeps_left);
    // Last, so that no vehicle covers them.
    list_each (shown, cars) {
        if (vehicle_is_vulnerable(shown->car->body))
            plan_paint_person(canvas, picture->scene, picture->playback,
                              (int)(shown->car - picture->scene->cars), time);
        if (shown->car->body == VEHICLE_MOTORCYCLE)
            paint_motorcycle_lamps(canvas, &shown->state, time);
    }
}

void plan_paint_hulls(const Canvas *canvas, const CarSnapshot *state)
{
    double radius = state->obb.half_width;
    Vec2 across = vec2_right(vec2_unit(vec2_sub(state->hulls[1], state->hulls[0])));
    Vec2 last = state->hulls[0];
    for (int end = 0; end < 2; end++)
        canvas_fill_disc(canvas, state->hulls[end], radius, colour_faded(UI_DARK_INK, 0.2));
    for (int turn = 1; turn <= SPRING_TURNS; turn++) {
        double swing = turn == SPRING_TURNS ? 0 : turn % 2 ? 0.3 : -0.3;
        Vec2 next = vec2_add_scaled(
            vec2_lerp(state->hulls[0], state->hulls[1], (double)turn / SPRING_TURNS), across,
            swing * radius);
        canvas_paint_line(canvas, last, next, 1.5, UI_INK);
        last = next;
    }
    for (int end = 0; end < 2; end++) {
        paint_arc(&canvas->painter, canvas_point(canvas, state->hulls[end]), radius * canvas->scale,
                  0, TAU, 1.5, UI_INK);
        canvas_fill_disc(canvas, state->hulls[end], 2.5 / canvas->scale, UI_INK);
    }
}

void plan_paint_ghost(const Canvas *canvas, const PlanDrawParams *picture, int index)
{
    const SceneCar *car = &picture->ghost_scene->cars[index];
    if (vehicle_is_vulnerable(car->body)) {
        plan_paint_person_ghost(canvas, picture->ghost_scene, picture->ghost, index, picture->time);
        return;
    }
    Obb outline = playback_car(picture->ghost, index, picture->time).obb;
    Colour colour = colour_mix(colour_hex(car->colour), UI_INK, 0.35);
    fill_part(canvas, BODIES[car->body], outline, colour_faded(colour, 0.14));
    outline_part(canvas, BODIES[car->body], outline, 1.75, colour);
    fill_part(canvas, &CHEVRON, outline, colour_faded(colour, 0.7));
}
