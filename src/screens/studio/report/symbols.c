#include "screens/studio/report/symbols.h"

#include "core/list.h"

#define MIN_HALF_SIZE 2.8 // points

static const struct {
    double tint; // the share of its own colour in its fill, or 0 for none
    Pen pen;
} STYLES[] = {
    [FIGURE_BEFORE] = {.tint = 0.04, .pen = {{20, 20, 20, 255}, .width = 0.7}},
    [FIGURE_AT] = {.tint = 1, .pen = {{20, 20, 20, 255}, .width = 1.2}},
    [FIGURE_AFTER] = {.tint = 0.3, .pen = {{20, 20, 20, 255}, 0.9, .dash = 2.5, .gap = 1.5}},
    [FIGURE_BYSTANDER] = {.tint = 0.12, .pen = {{125, 125, 125, 255}, .width = 0.5}},
    [FIGURE_WHAT_IF] = {.pen = {{20, 20, 20, 255}, 1.2, .dash = 1, .gap = 1.6}},
};

// The right half of each outline from its nose, in shares of the half length and the half width.
#define HALF_CORNERS 4
typedef struct {
    double ahead, right;
} BodyPoint;

static const BodyPoint CAR[HALF_CORNERS] = {{1, 0.55}, {0.84, 1}, {-0.94, 1}, {-1, 0.8}};
static const BodyPoint BOX[HALF_CORNERS] = {{1, 0.8}, {0.96, 1}, {-0.99, 1}, {-1, 1}};
static const BodyPoint CYCLE[HALF_CORNERS] = {{1, 0.1}, {0.3, 1}, {-0.3, 0.8}, {-1, 0.2}};

Obb symbol_outline(Obb outline)
{
    outline.half_length = fmax(outline.half_length, MIN_HALF_SIZE);
    outline.half_width = fmax(outline.half_width, MIN_HALF_SIZE);
    return outline;
}

static Vec2 body_point(Obb outline, double ahead, double right)
{
    return pose_point((Pose){outline.centre, vec2_heading(outline.forward)},
                      ahead * outline.half_length, right * outline.half_width);
}

static void add_body(Page *page, Obb outline, const BodyPoint half[HALF_CORNERS])
{
    Vec2 corners[2 * HALF_CORNERS];
    for (int i = 0; i < HALF_CORNERS; i++) {
        corners[i] = body_point(outline, half[i].ahead, half[i].right);
        corners[2 * HALF_CORNERS - 1 - i] = body_point(outline, half[i].ahead, -half[i].right);
    }
    page_add_polygon(page, corners, 2 * HALF_CORNERS);
}

static bool is_boxy(VehicleKind body)
{
    return body == VEHICLE_VAN || vehicle_is_long(body);
}

// It shows which way a vehicle faces.
static void add_windscreen(Page *page, Obb outline, VehicleKind body)
{
    double front = is_boxy(body) ? 0.88 : 0.56, back = is_boxy(body) ? 0.76 : 0.28;
    page_add_polygon(page,
                     (Vec2[]){body_point(outline, front, 0.72), body_point(outline, back, 0.6),
                              body_point(outline, back, -0.6), body_point(outline, front, -0.72)},
                     4);
}

static void add_road_user(Page *page, Obb outline, VehicleKind body)
{
    if (vehicle_is_on_foot(body))
        page_add_circle(page, outline.centre, fmax(outline.half_length, outline.half_width));
    else
        add_body(page, outline, vehicle_is_vulnerable(body) ? CYCLE : is_boxy(body) ? BOX : CAR);
}

void symbol_hidden_edge(Page *page, Obb outline, VehicleKind body, FigureStyle style)
{
    add_road_user(page, outline, body);
    page_paint(page, NO_FILL, (Pen){.colour = PAPER_WHITE, .width = STYLES[style].pen.width});
    add_road_user(page, outline, body);
    page_paint(page, NO_FILL, STYLES[style].pen);
}

void symbol_road_user(Page *page, Obb outline, VehicleKind body, Colour colour, FigureStyle style)
{
    Pen pen = STYLES[style].pen;
    add_road_user(page, outline, body);
    // Darkened, so that the palest paint is still solid in black and white.
    Colour fill = colour_mix(PAPER_WHITE, colour_mix(colour, INK, 0.35), STYLES[style].tint);
    page_paint(page, STYLES[style].tint > 0 ? fill : NO_FILL, pen);
    if (style == FIGURE_WHAT_IF || vehicle_is_on_foot(body))
        return;
    if (vehicle_is_vulnerable(body))
        page_add_circle(page, outline.centre, 0.45 * outline.half_width);
    else
        add_windscreen(page, outline, body);
    page_paint(page, PAPER_WHITE, (Pen){.colour = pen.colour, .width = 0.4});
}

void symbol_impact(Page *page, Vec2 point)
{
    Vec2 star[16];
    for (int i = 0; i < 16; i++)
        star[i] = vec2_add_scaled(point, vec2_from_heading(TAU * i / 16),
                                  IMPACT_RADIUS * (i % 2 ? 0.45 : 1));
    page_add_polygon(page, star, 16);
    page_paint(page, (Colour){255, 240, 150, 255}, FINE_RULE);
}

void symbol_arrowhead(Page *page, Vec2 tip, Vec2 along)
{
    Pose pose = {tip, vec2_heading(along)};
    page_add_polygon(page, (Vec2[]){tip, pose_point(pose, -5.5, 2.2), pose_point(pose, -5.5, -2.2)},
                     3);
    page_paint(page, INK, NO_PEN);
}

void symbol_band(Page *page, const Vec2 *points, int count, bool is_braking)
{
    Vec2 *edge = NULL;
    for (int side = -1; side <= 1; side += 2) {
        for (int step = 0; step < count; step++) {
            int i = side < 0 ? step : count - 1 - step;
            Vec2 along = vec2_unit(vec2_sub(points[MIN(i + 1, count - 1)], points[MAX(i - 1, 0)]));
            arrput(edge, vec2_add_scaled(points[i], vec2_right(along), side * BAND_WIDTH / 2));
        }
    }
    page_add_polygon(page, edge, (int)arrlen(edge));
    page_paint(page, is_braking ? INK : PAPER_WHITE, FINE_RULE);
    arrfree(edge);
}
