#include "world/streets/stripes.h"

#include "core/list.h"

// All in metres, and widths are halves. shaders/road.frag must agree.
static const struct {
    double line, lines_start;
    double double_line_offset, edge_inset, kerb_margin;
    double stop_line, give_way_dash;
    double zebra_bar, zebra_length;
} SIZES = {.line = 0.075,
           .lines_start = 0.3,
           .double_line_offset = 0.16,
           .edge_inset = 0.45,
           .kerb_margin = 0.45,
           .stop_line = 0.25,
           .give_way_dash = 0.3,
           .zebra_bar = 0.27,
           .zebra_length = 1.6};

typedef struct {
    const TarmacPiece *piece;
    ConvexPolygon outline; // in the paint's coordinates
    PaintStripe **list;
} Striper;

// From the paint's coordinates to the ground.
static Vec2 ground_point(const TarmacPiece *piece, Vec2 at)
{
    Vec2 along = vec2_sub(piece->paint_at[1], piece->paint_at[0]);
    Vec2 across = vec2_sub(piece->paint_at[3], piece->paint_at[0]);
    Vec2 offset = vec2_sub(at, piece->paint_at[0]), origin = piece->corners[0].position;
    double area = vec2_cross(along, across);
    return vec2_add_scaled(
        vec2_lerp(origin, piece->corners[1].position, vec2_cross(offset, across) / area),
        vec2_sub(piece->corners[3].position, origin), vec2_cross(along, offset) / area);
}

// Adds the part of a box, in the paint's coordinates, that lies on the piece.
static void add_box(const Striper *striper, Aabb box, bool yellow)
{
    ConvexPolygon part = convex_clip(&striper->outline, (Vec2){0, 1}, box.max.z);
    part = convex_clip(&part, (Vec2){0, -1}, -box.min.z);
    part = convex_clip(&part, (Vec2){1, 0}, box.max.x);
    part = convex_clip(&part, (Vec2){-1, 0}, -box.min.x);
    for (int i = 0; i < part.count; i++)
        part.corners[i] = ground_point(striper->piece, part.corners[i]);
    if (part.count >= 3)
        arrput(*striper->list, ((PaintStripe){part, yellow}));
}

static void add_line(const Striper *striper, double x, double from, double to, bool yellow)
{
    add_box(striper, (Aabb){{x - SIZES.line, from}, {x + SIZES.line, to}}, yellow);
}

static void add_lane_lines(const Striper *striper, const RoadPaint *paint, Aabb bounds)
{
    for (int side = -1; side <= 1 && paint->double_line; side += 2)
        add_line(striper, paint->divider + side * SIZES.double_line_offset, SIZES.lines_start,
                 bounds.max.z, paint->yellow);
    if (paint->lines_reach <= 0 || paint->lane_width < 4 * SIZES.line)
        return;
    int lanes = (int)((paint->lines_reach + fabs(paint->divider)) / paint->lane_width);
    for (int lane = -lanes; lane <= lanes; lane++) {
        double x = paint->divider + lane * paint->lane_width;
        if (fabs(x) > paint->lines_reach || (lane == 0 && paint->double_line))
            continue;
        for (int dash = (int)fmax(0, bounds.min.z / DASH_PERIOD); dash * DASH_PERIOD < bounds.max.z;
             dash++) {
            double middle = (dash + 0.5) * DASH_PERIOD;
            add_line(striper, x, middle - DASH_LENGTH / 2, middle + DASH_LENGTH / 2, false);
        }
    }
}

// Bars a metre apart, within a box.
static void add_bars(const Striper *striper, Aabb box, double half_width)
{
    for (int bar = (int)floor(box.min.x); bar < box.max.x + 1; bar++)
        add_box(striper,
                (Aabb){{fmax(box.min.x, bar - half_width), box.min.z},
                       {fmin(box.max.x, bar + half_width), box.max.z}},
                false);
}

void street_stripes(const TarmacPiece *piece, PaintStripe **list)
{
    const RoadPaint *paint = &piece->paint;
    Striper striper = {piece, {.count = piece->count}, list};
    for (int i = 0; i < piece->count; i++)
        striper.outline.corners[i] =
            paint->all_over ? piece->corners[i].position : piece->paint_at[i];
    if (paint->all_over)
        arrput(*list, ((PaintStripe){striper.outline}));
    if (paint->half_width <= 0)
        return;
    Aabb bounds = points_bounds(piece->paint_at, piece->count);
    add_lane_lines(&striper, paint, bounds);
    for (int side = 0; side < 2; side++)
        if (paint->edges[side] != EDGE_BARE)
            add_line(&striper, (2 * side - 1) * (paint->half_width - SIZES.edge_inset),
                     bounds.min.z, bounds.max.z, false);

    double reach = floor(paint->half_width - SIZES.kerb_margin) + 0.5; // so that bars are whole
    Aabb stop_line = {{-reach, -SIZES.stop_line}, {fmin(reach, paint->divider), SIZES.stop_line}};
    if (paint->stop_line == STOP_LINE_SOLID)
        add_box(&striper, stop_line, false);
    else if (paint->stop_line == STOP_LINE_DASHED)
        add_bars(&striper, stop_line, SIZES.give_way_dash);
    if (paint->zebra > 0)
        add_bars(&striper,
                 (Aabb){{-reach, -paint->zebra - SIZES.zebra_length},
                        {reach, -paint->zebra + SIZES.zebra_length}},
                 SIZES.zebra_bar);
}

TarmacPiece street_stop_line(Vec2 from, Vec2 to)
{
    double half = vec2_distance(from, to) / 2, depth = 2 * SIZES.stop_line;
    Vec2 across = vec2_unit(vec2_sub(to, from));
    TarmacPiece piece = {
        .count = 4,
        .rank = TARMAC_RANKS - 1,
        .paint = {.half_width = ceil(half) + 1, // wide enough not to shorten the line
                  .lane_width = half,
                  .divider = half,
                  .stop_line = STOP_LINE_SOLID},
        .paint_at = {{-half, -depth}, {half, -depth}, {half, depth}, {-half, depth}},
    };
    for (int i = 0; i < 4; i++)
        piece.corners[i].position =
            vec2_add_scaled(vec2_add_scaled(from, across, half + piece.paint_at[i].x),
                            vec2_right(across), piece.paint_at[i].z);
    return piece;
}
