#include "screens/studio/report/diagram.h"

#include "core/list.h"

#define MARGIN 26.0   // points round what it must show, for labels
#define TURN_GAIN 1.5 // in scale, that is worth turning the plan for

static const double ROUND_RATIOS[] = {100, 125, 150, 200, 250, 300, 400, 500, 600, 750};

static const struct {
    int rings, bearings; // of places to try
    double step;         // points between rings
    Vec2 padding;        // round its text, in all
} LABEL = {.rings = 9, .bearings = 16, .step = 6, .padding = {4.5, 1.5}};

static double ratio_to_fit(Vec2 ground, Aabb frame)
{
    Vec2 room = aabb_size(aabb_grow(frame, -MARGIN));
    double least = POINTS_PER_METRE * fmax(ground.x / room.x, ground.z / room.z);
    for (int power = 0;; power++)
        for (size_t i = 0; i < G_N_ELEMENTS(ROUND_RATIOS); i++)
            if (ROUND_RATIOS[i] * pow(10, power) >= least)
                return ROUND_RATIOS[i] * pow(10, power);
}

Diagram diagram_new(Page *page, Aabb frame, const Vec2 *points)
{
    Aabb bounds = points_bounds(points, (int)arrlen(points));
    Vec2 size = aabb_size(bounds);
    double upright = ratio_to_fit(size, frame);
    double turned = ratio_to_fit((Vec2){size.z, size.x}, frame);
    bool turns = upright >= TURN_GAIN * turned;
    double ratio = turns ? turned : upright;
    return (Diagram){.page = page,
                     .frame = frame,
                     .view = {aabb_centre(bounds), turns ? -TAU / 4 : 0},
                     .ratio = ratio,
                     .scale = POINTS_PER_METRE / ratio};
}

void diagram_free(Diagram *diagram)
{
    arrfree(diagram->obstacles);
}

Vec2 diagram_direction(const Diagram *diagram, Vec2 direction)
{
    Vec2 up = vec2_from_heading(diagram->view.heading);
    return (Vec2){vec2_cross(up, direction), -vec2_dot(up, direction)};
}

Vec2 diagram_point(const Diagram *diagram, Vec2 position)
{
    return vec2_add_scaled(aabb_centre(diagram->frame),
                           diagram_direction(diagram, vec2_sub(position, diagram->view.position)),
                           diagram->scale);
}

Obb diagram_obb(const Diagram *diagram, Obb outline)
{
    return (Obb){diagram_point(diagram, outline.centre),
                 diagram_direction(diagram, outline.forward), outline.half_length * diagram->scale,
                 outline.half_width * diagram->scale};
}

Aabb diagram_bounds(const Diagram *diagram)
{
    Vec2 half = vec2_scale(aabb_size(diagram->frame), 0.5 / diagram->scale);
    return obb_bounds(
        (Obb){diagram->view.position, vec2_from_heading(diagram->view.heading), half.z, half.x});
}

void diagram_add_polygon(const Diagram *diagram, const ConvexPolygon *polygon)
{
    Vec2 corners[CONVEX_MAX_CORNERS];
    for (int i = 0; i < polygon->count; i++)
        corners[i] = diagram_point(diagram, polygon->corners[i]);
    if (polygon->count > 0 && aabb_touches(points_bounds(corners, polygon->count), diagram->frame))
        page_add_polygon(diagram->page, corners, polygon->count);
}

// ---- Labels

int diagram_reserve(Diagram *diagram, Obb outline)
{
    arrput(diagram->obstacles, (LabelObstacle){.outline = outline});
    return (int)arrlen(diagram->obstacles) - 1;
}

void diagram_reserve_line(Diagram *diagram, const Vec2 *points, int count)
{
    for (const Vec2 *to = points + 1; to < points + count; to++) {
        Vec2 along = vec2_sub(*to, to[-1]);
        Obb line = {vec2_lerp(to[-1], *to, 0.5), vec2_unit(along), vec2_length(along) / 2, 1.5};
        if (line.half_length > 0)
            arrput(diagram->obstacles, ((LabelObstacle){.outline = line, .is_soft = true}));
    }
}

static bool is_clear(const Diagram *diagram, Obb box, int except, bool minds_lines)
{
    Aabb bounds = aabb_grow(obb_bounds(box), 2);
    if (aabb_distance(diagram->frame, bounds.min) + aabb_distance(diagram->frame, bounds.max) > 0)
        return false;
    list_each (obstacle, diagram->obstacles)
        if (obstacle - diagram->obstacles != except && (minds_lines || !obstacle->is_soft) &&
            obb_overlaps(box, obstacle->outline))
            return false;
    return true;
}

bool diagram_is_clear(const Diagram *diagram, Obb box)
{
    return is_clear(diagram, box, NO_SHAPE, true);
}

static bool find_place_on(const Diagram *diagram, int shape, Obb *box)
{
    static const double PLACES[] = {-0.15, -0.55, 0.55}; // shares of its half length
    Obb on = diagram->obstacles[shape].outline;
    bool fits = on.half_width > 1.15 * box->half_width && on.half_length > 2 * box->half_length;
    for (size_t i = 0; fits && i < G_N_ELEMENTS(PLACES); i++) {
        box->centre = vec2_add_scaled(on.centre, on.forward, PLACES[i] * on.half_length);
        if (is_clear(diagram, *box, shape, false))
            return true;
    }
    return false;
}

// Tries above and below before the sides.
static bool find_place_near(const Diagram *diagram, Vec2 anchor, bool minds_lines, Obb *box)
{
    for (int ring = 1; ring <= LABEL.rings; ring++) {
        for (int i = 0; i < LABEL.bearings; i++) {
            int step = i / 2 + i % 2 * LABEL.bearings / 2;
            Vec2 way = vec2_from_heading(TAU * step / LABEL.bearings);
            box->centre = vec2_add(anchor, (Vec2){way.x * (ring * LABEL.step + box->half_length),
                                                  way.z * (ring * LABEL.step + box->half_width)});
            if (is_clear(diagram, *box, NO_SHAPE, minds_lines))
                return true;
        }
    }
    return false;
}

void diagram_label(Diagram *diagram, Vec2 anchor, int shape, LabelStyle style, const char *text)
{
    if (aabb_distance(diagram->frame, anchor) > 0)
        return;
    Page *page = diagram->page;
    PageFont font = FONT_LABEL;
    font.bold = style == LABEL_BADGE;
    Obb box = upright_box(anchor, vec2_add(page_text_size(page, font, text), LABEL.padding));
    if (shape == NO_SHAPE || !find_place_on(diagram, shape, &box)) {
        if (!find_place_near(diagram, anchor, true, &box) &&
            !find_place_near(diagram, anchor, false, &box))
            return;
        Vec2 leader[] = {anchor, aabb_nearest(obb_bounds(box), anchor)};
        page_rule(page, leader[0], leader[1], (Pen){.colour = INK, .width = 0.35});
        page_add_circle(page, anchor, 1);
        page_paint(page, INK, (Pen){.colour = PAPER_WHITE, .width = 0.4});
        diagram_reserve_line(diagram, leader, 2);
    }
    page_add_box(page, obb_bounds(box));
    page_paint(page, PAPER_WHITE, style == LABEL_BADGE ? FINE_RULE : FAINT_RULE);
    page_text_along(page, box.centre, box.forward, font, text);
    box.half_length++;
    box.half_width++;
    diagram_reserve(diagram, box);
}
