#include "accident/blind_spots.h"
#include "screens/studio/plan/parts.h"

#define HALF_POINTS 7   // at most, down one side of a piece
#define LEAST_DETAIL 16 // points of length, below which a vehicle is an arrowhead
#define BLINKS 1.5      // a second

#define GLASS ((Colour){28, 38, 58, 255})
#define HEADLAMP ((Colour){255, 250, 220, 255})
#define BRAKE_LAMP ((Colour){255, 48, 40, 255})
#define AMBER ((Colour){255, 184, 32, 255})
#define GAZE ((Colour){255, 244, 190, 255})

typedef enum { COAT_BODY, COAT_LIGHT, COAT_DARK, COAT_GLASS, COAT_HEADLAMP, COAT_TAIL_LAMP } Coat;

// A convex shape, given by its right half, or a pair of them, given by the right one. Each point is
// {ahead, right}, from -1 to 1 across the vehicle.
typedef struct {
    Coat coat;
    bool pair;
    int count;
    double points[HALF_POINTS][2];
} Piece;

// The first piece of each is its silhouette, and one with no points ends it.
static const Piece CAR[] = {
    {COAT_BODY,
     false,
     7,
     {{1, .35}, {.96, .7}, {.86, .93}, {.66, 1}, {-.8, 1}, {-.95, .88}, {-1, .55}}},
    {COAT_DARK, true, 4, {{.36, .98}, {.33, 1.22}, {.26, 1.22}, {.26, .98}}},
    {COAT_GLASS, false, 5, {{.5, .3}, {.42, .8}, {-.2, .84}, {-.7, .74}, {-.76, .3}}},
    {COAT_LIGHT, false, 4, {{.16, .3}, {.12, .64}, {-.5, .62}, {-.53, .3}}},
    {COAT_HEADLAMP, true, 4, {{.97, .42}, {.93, .7}, {.83, .87}, {.86, .46}}},
    {COAT_TAIL_LAMP, true, 4, {{-.9, .4}, {-.87, .88}, {-.95, .84}, {-.99, .4}}},
    {0},
};

static const Piece VAN[] = {
    {COAT_BODY, false, 6, {{1, .45}, {.97, .78}, {.88, .96}, {.74, 1}, {-.96, 1}, {-1, .88}}},
    {COAT_DARK, true, 4, {{.6, .98}, {.58, 1.24}, {.52, 1.24}, {.52, .98}}},
    {COAT_GLASS, false, 4, {{.74, .3}, {.68, .84}, {.24, .9}, {.24, .3}}},
    {COAT_LIGHT, false, 4, {{.48, .3}, {.45, .74}, {-.88, .8}, {-.9, .7}}},
    {COAT_BODY, true, 4, {{.12, .26}, {.12, .42}, {-.76, .42}, {-.76, .26}}},
    {COAT_HEADLAMP, true, 4, {{.98, .48}, {.95, .76}, {.87, .9}, {.89, .5}}},
    {COAT_TAIL_LAMP, true, 4, {{-.93, .5}, {-.93, .94}, {-.99, .88}, {-.99, .5}}},
    {0},
};

static const Piece BUS[] = {
    {COAT_BODY, false, 5, {{1, .6}, {.985, .88}, {.94, 1}, {-.97, 1}, {-1, .86}}},
    {COAT_DARK, true, 4, {{.95, .98}, {.96, 1.24}, {.93, 1.24}, {.91, .98}}},
    {COAT_GLASS, false, 3, {{.96, .5}, {.92, .88}, {-.88, .88}}},
    {COAT_LIGHT, false, 3, {{.81, .4}, {.79, .72}, {-.93, .72}}},
    {COAT_BODY, false, 2, {{.5, .36}, {.32, .36}}},
    {COAT_BODY, false, 2, {{.06, .36}, {-.12, .36}}},
    {COAT_DARK, false, 2, {{-.42, .5}, {-.78, .5}}},
    {COAT_HEADLAMP, true, 4, {{1, .45}, {.985, .86}, {.955, .86}, {.965, .45}}},
    {COAT_TAIL_LAMP, true, 4, {{-.96, .45}, {-.96, .94}, {-.995, .86}, {-.995, .45}}},
    {0},
};

static const Piece ROCKET[] = {
    {COAT_BODY,
     false,
     7,
     {{1, .02}, {.84, .3}, {.6, .54}, {.26, .7}, {-.15, .72}, {-.55, .62}, {-.86, .44}}},
    {COAT_DARK, true, 4, {{-.15, .7}, {-.62, 1}, {-1, 1}, {-.74, .5}}},
    {COAT_HEADLAMP, false, 3, {{1, .02}, {.84, .3}, {.68, .46}}},
    {COAT_GLASS, false, 5, {{.5, .08}, {.42, .26}, {.24, .38}, {.02, .32}, {-.08, .12}}},
    {COAT_DARK, false, 2, {{-.24, .04}, {-.86, .1}}},
    {COAT_GLASS, false, 2, {{-.86, .3}, {-1, .38}}},
    {0},
};

static const Piece *const BODIES[VEHICLE_KIND_COUNT] = {
    [VEHICLE_CAR] = CAR, [VEHICLE_VAN] = VAN, [VEHICLE_BUS] = BUS, [VEHICLE_ROCKET] = ROCKET};

static const Piece ARROWHEAD = {COAT_BODY, false, 3, {{1, .1}, {.4, 1}, {-1, 1}}};
static const Piece CHEVRON = {COAT_BODY, false, 2, {{.7, .02}, {.35, .5}}};

typedef struct {
    Vec2 corners[2 * HALF_POINTS];
    int count;
} Shape;

// `side` chooses one of a pair.
static Shape shape_of(const Piece *piece, Obb outline, int side)
{
    Shape shape = {.count = piece->pair ? piece->count : 2 * piece->count};
    for (int i = 0; i < piece->count; i++) {
        const double *point = piece->points[i];
        shape.corners[i] = plan_body_point(outline, point[0], side * point[1]);
        if (!piece->pair)
            shape.corners[shape.count - 1 - i] =
                plan_body_point(outline, point[0], -side * point[1]);
    }
    return shape;
}

static void fill_piece(const Canvas *canvas, const Piece *piece, Obb outline, Colour colour)
{
    for (int side = piece->pair ? -1 : 1; side <= 1; side += 2) {
        Shape shape = shape_of(piece, outline, side);
        canvas_fill(canvas, shape.corners, shape.count, colour);
    }
}

static void trace_piece(const Canvas *canvas, const Piece *piece, Obb outline, double width,
                        Colour colour)
{
    Shape shape = shape_of(piece, outline, 1);
    canvas_outline(canvas, shape.corners, shape.count, width, colour);
}

static void paint_body(const Canvas *canvas, const Figure *figure)
{
    Colour body = colour_hex(figure->car->colour);
    const Colour coats[] = {
        [COAT_BODY] = body,
        [COAT_LIGHT] = colour_mix(body, UI_INK, 0.22),
        [COAT_DARK] = colour_scaled(body, 0.7),
        [COAT_GLASS] = GLASS,
        [COAT_HEADLAMP] = HEADLAMP,
        [COAT_TAIL_LAMP] = colour_scaled(BRAKE_LAMP, figure->moment.braking ? 1 : 0.55),
    };
    const Piece *pieces = BODIES[figure->car->body];
    for (const Piece *piece = pieces; piece->count > 0; piece++) {
        Colour coat = colour_mix(coats[piece->coat], GLASS, figure->unseen ? 0.2 : 0);
        fill_piece(canvas, piece, figure->moment.obb, coat);
        if (piece == pieces)
            trace_piece(canvas, piece, figure->moment.obb, 1, colour_scaled(body, 0.4));
    }
}

// What lies under the body: its shadow, and its front wheels or its flame.
static void paint_underside(const Canvas *canvas, const Figure *figure, double time)
{
    Obb outline = figure->moment.obb, shadow = outline;
    shadow.centre = vec2_add_scaled(shadow.centre, PLAN_SHADOW_SLANT,
                                    0.2 * vehicle_size(figure->car->body).height);
    fill_piece(canvas, BODIES[figure->car->body], shadow, PLAN_SHADOW);
    if (figure->car->body != VEHICLE_ROCKET) {
        Vec2 roll = vec2_from_heading(vec2_heading(outline.forward) + figure->moment.steering);
        for (int side = -1; side <= 1; side += 2) {
            Vec2 hub = plan_body_point(outline, 0.6, 0.9 * side);
            canvas_paint_line(canvas, vec2_add_scaled(hub, roll, -0.36),
                              vec2_add_scaled(hub, roll, 0.36), 0.26 * canvas->scale, UI_DARK_INK);
        }
    } else if (!figure->moment.braking && !figure->moment.off_path) {
        double length = fmin(vec2_length(figure->moment.kinematics.velocity) / 12, 1) *
                        (1 + 0.12 * sin(40 * time));
        for (int core = 1; core <= 2 && length > 0.1; core++) {
            Piece flame = {.count = 3,
                           .points = {{-1, 0.3 / core},
                                      {-1 - 0.25 * length / core, 0.36 / core},
                                      {-1 - length / core, 0.01}}};
            fill_piece(canvas, &flame, outline, core == 1 ? UI_ACCENT : HEADLAMP);
        }
    }
}

static void paint_glow(const Canvas *canvas, Vec2 centre, Colour colour)
{
    double radius = fmax(0.2, 2.2 / canvas->scale);
    canvas_fill_disc(canvas, centre, 2.2 * radius, colour_faded(colour, 0.35));
    canvas_fill_disc(canvas, centre, radius, colour_mix(colour, UI_INK, 0.2));
}

static void paint_lamps(const Canvas *canvas, const CarSnapshot *moment, double time)
{
    bool blink = time * BLINKS - floor(time * BLINKS) < 0.6;
    for (int side = -1; side <= 1; side += 2) {
        if (moment->braking)
            paint_glow(canvas, plan_body_point(moment->obb, -0.98, 0.6 * side), BRAKE_LAMP);
        bool signals = moment->indicator == INDICATOR_HAZARD ||
                       moment->indicator == (side < 0 ? INDICATOR_LEFT : INDICATOR_RIGHT);
        for (int end = -1; end <= 1 && signals && blink; end += 2)
            paint_glow(canvas, plan_body_point(moment->obb, 0.88 * end, side), AMBER);
    }
}

// A beam from the driver's head, which fades in as it turns from straight ahead.
static void paint_gaze(const Canvas *canvas, const Figure *figure)
{
    enum { RAYS = 7 };
    const double length = 6, spread = radians(32);
    double strength = smoothstep(radians(3), radians(15), fabs(figure->moment.gaze));
    if (strength == 0)
        return;
    Vec2 eye = driver_eye(figure->moment.obb, figure->car->body), beam[RAYS + 1] = {eye};
    double bearing = vec2_heading(figure->moment.obb.forward) + figure->moment.gaze;
    for (int ray = 0; ray < RAYS; ray++)
        beam[ray + 1] = vec2_add_scaled(
            eye, vec2_from_heading(bearing + spread * (ray / (RAYS - 1.0) - 0.5)), length);
    canvas_fill(canvas, beam, RAYS + 1, colour_faded(GAZE, 0.3 * strength));
    canvas_outline(canvas, beam, RAYS + 1, 1, colour_faded(GAZE, 0.7 * strength));
    canvas_fill_disc(canvas, eye, 0.22, colour_faded(GAZE, strength));
}

// Grown, if need be, to stay visible.
static void paint_arrowhead(const Canvas *canvas, const Figure *figure)
{
    Obb outline = figure->moment.obb;
    outline.half_length = fmax(outline.half_length, 5 / canvas->scale);
    outline.half_width = fmax(outline.half_width, 2.5 / canvas->scale);
    fill_piece(canvas, &ARROWHEAD, outline, colour_hex(figure->car->colour));
}

void plan_paint_vehicles(const Canvas *canvas, const Figure *figures, double time)
{
    list_each (figure, figures)
        if (figure->car->length * canvas->scale >= LEAST_DETAIL)
            paint_underside(canvas, figure, time);
    list_each (figure, figures) {
        if (figure->car->length * canvas->scale < LEAST_DETAIL) {
            paint_arrowhead(canvas, figure);
            continue;
        }
        paint_body(canvas, figure);
        paint_lamps(canvas, &figure->moment, time);
    }
    list_each (figure, figures)
        paint_gaze(canvas, figure);
}

void plan_paint_ghost(const Canvas *canvas, const SceneCar *car, Obb outline)
{
    Colour colour = colour_mix(colour_hex(car->colour), UI_INK, 0.35);
    fill_piece(canvas, BODIES[car->body], outline, colour_faded(colour, 0.14));
    trace_piece(canvas, BODIES[car->body], outline, 1.75, colour);
    fill_piece(canvas, &CHEVRON, outline, colour_faded(colour, 0.7));
}
