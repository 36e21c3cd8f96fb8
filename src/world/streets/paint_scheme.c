#include "world/streets/paint_scheme.h"

#include "core/list.h"

// All in metres.
static const struct {
    double narrowest;     // two-way road that has a centre line
    double stop_line;     // from its middle to the nose of a waiting car
    double clearance;     // between the end of a line and another road
    double shortest;      // run of a line between two gaps
    double shortest_edge; // likewise, of an edge line
    double touch;         // along a line, of overlap that does not break it
    double line_margin;   // beside a lane line that must be clear
    double corner;        // beside an edge line's road, within which a street ends the line
    double rise;          // of another ramp over a lane line, that hides it
    double zebra_margin;  // at the kerb, where other tarmac does not displace a zebra
} LIMITS = {.narrowest = 5.4,
            .stop_line = 0.5,
            .clearance = 2,
            .shortest = 5,
            .shortest_edge = 14,
            .touch = 0.5,
            .line_margin = 0.4,
            .corner = 0.5,
            .rise = 0.01,
            .zebra_margin = 0.9};

#define MERGE 0.9 // the cosine of the widest angle at which one-way roads merge

// `side` is 0 for the right of the road's points, and 1 for the left.
static EdgeStyle edge_style(const Road *road, int side)
{
    if (road->kind == ROAD_COUNTRY)
        return EDGE_GRAVEL;
    bool kerbed = road->pavements[side] > 0 || tarmac_is_kerbed(road);
    return kerbed || road->kind == ROAD_STREET ? EDGE_BARE : EDGE_LINE;
}

static RoadPaint lane_paint(const Road *road, int end)
{
    int in = road->lanes[!end], out = road->lanes[end], lanes = in + out;
    double lane = fmin(road->lane_width, road->width / fmax(lanes, 1));
    bool has_lines = lanes > 1 && (!in || !out || road->width >= LIMITS.narrowest);
    return (RoadPaint){.half_width = road->width / 2,
                       .lane_width = lane,
                       .divider = (in - out) * lane / 2,
                       .lines_reach = has_lines ? (lanes - 2) * lane / 2 + LIMITS.line_margin : 0,
                       .double_line = in > 0 && out > 0 && lanes > 2};
}

// Zero if it is two-way, or for a triangle.
static Vec2 traffic_direction(const Road *road, const TarmacPatch *patch)
{
    return vec2_scale(vec2_unit(vec2_sub(patch->centre[1], patch->centre[0])),
                      (road->lanes[0] > 0) - (road->lanes[1] > 0));
}

// Edges break at any road. The rest runs past a lesser one, and lane lines through a merge with a
// narrower one.
static bool breaks_at(const PaintScheme *scheme, const TarmacPatch *patch, RoadLine line,
                      const TarmacPatch *other)
{
    const Road *own = scheme->road, *theirs = scheme->tarmac->roads[other->road].road;
    int lead = tarmac_precedence(own) - tarmac_precedence(theirs);
    if (theirs == own || line == LINE_LEFT_EDGE || line == LINE_RIGHT_EDGE)
        return theirs != own;
    if (lead != 0 || line == LINE_APPROACH)
        return lead <= 0;
    bool merges = vec2_dot(traffic_direction(own, patch), traffic_direction(theirs, other)) > MERGE;
    return !merges || own->width < theirs->width ||
           (own->width == theirs->width && feature_id_compare(own->id, theirs->id) > 0);
}

// The line runs between two offsets to the right, at the start of a length and at its end.
static void find_gaps(PaintScheme *scheme, const TarmacPatch *patch, RoadLine line, double first,
                      double last)
{
    tarmac_trace(scheme->tarmac, patch_point(patch, 0, first), patch_point(patch, 1, last),
                 TARMAC_SAME_LEVEL, &scheme->hits);
    list_each (hit, scheme->hits) {
        PaintGap gap = {lerp(patch->along[0], patch->along[1], hit->part.enter),
                        lerp(patch->along[0], patch->along[1], hit->part.leave)};
        bool hidden =
            line == LINE_LANES && hit->rise > LIMITS.rise && hit->patch->road != patch->road;
        if (hidden || breaks_at(scheme, patch, line, hit->patch))
            arrput(scheme->gaps[line], gap);
    }
}

// An edge line stops short of a street, before the rounded corner takes the kerb away from it.
static void find_street_corners(PaintScheme *scheme, const TarmacPatch *patch, int side)
{
    double outside = (side ? 1 : -1) * (scheme->road->width / 2 + LIMITS.corner);
    tarmac_trace(scheme->tarmac, patch_point(patch, 0, outside), patch_point(patch, 1, outside),
                 TARMAC_SAME_LEVEL, &scheme->hits);
    list_each (hit, scheme->hits) {
        const Road *other = scheme->tarmac->roads[hit->patch->road].road;
        if (other == scheme->road || hit->patch->count != 4 ||
            (other->kind != ROAD_STREET && other->kind != ROAD_AVENUE))
            continue;
        PaintGap gap = {lerp(patch->along[0], patch->along[1], hit->part.enter) - KERB_ROUNDING,
                        lerp(patch->along[0], patch->along[1], hit->part.leave) + KERB_ROUNDING};
        arrput(scheme->gaps[LINE_LEFT_EDGE + side], gap);
    }
}

static int by_start(const void *first, const void *second)
{
    double a = ((const PaintGap *)first)->from, b = ((const PaintGap *)second)->from;
    return (a > b) - (a < b);
}

// Joins gaps that are less than so many metres apart.
static void merge_gaps(PaintGap *gaps, double apart)
{
    list_sort(gaps, by_start);
    size_t count = 0;
    list_each (gap, gaps) {
        if (count > 0 && gap->from < gaps[count - 1].to + apart)
            gaps[count - 1].to = fmax(gaps[count - 1].to, gap->to);
        else
            gaps[count++] = *gap;
    }
    if (gaps)
        arrsetlen(gaps, count);
}

// Drops the slight overlaps where a road runs on into the next, and widens the rest. A run of
// line that is shorter than `shortest` is dropped too, up to the ends of the line's `span`.
static void tidy_gaps(PaintGap *gaps, double clearance, double shortest, const double span[2])
{
    merge_gaps(gaps, LIMITS.touch);
    for (ptrdiff_t i = arrlen(gaps) - 1; i >= 0; i--) {
        if (gaps[i].to - gaps[i].from < 2 * LIMITS.touch)
            arrdel(gaps, i);
        else
            gaps[i] = (PaintGap){gaps[i].from - clearance, gaps[i].to + clearance};
    }
    merge_gaps(gaps, shortest);
    list_each (gap, gaps) {
        if (gap->from < span[0] + shortest)
            gap->from = fmin(gap->from, span[0]);
        if (gap->to > span[1] - shortest)
            gap->to = fmax(gap->to, span[1]);
    }
}

static bool is_broken(const PaintGap *gaps, double from, double to)
{
    list_each (gap, gaps)
        if (gap->from < fmax(from, to) && gap->to > fmin(from, to))
            return true;
    return false;
}

static double along_from(const Road *road, int end, double distance)
{
    return end ? road->length - distance : distance;
}

// Adds a stop line and a zebra to an end's paint, if it has them and they are clear of other roads.
static bool add_approach(PaintScheme *scheme, const Junction *junction, int end)
{
    const Road *road = scheme->road;
    const JunctionArm *arm = junction_arm(junction, (DirectedRoad){road->id, end});
    double line = arm->stop_line - LIMITS.stop_line;
    double nearest = arm->crossing ? arm->setback + CROSSING_START : line - LIMITS.stop_line;
    if ((arm->entry == ENTRY_FREE && !arm->crossing) || arm->stop_line > road->length ||
        is_broken(scheme->gaps[LINE_APPROACH], along_from(road, end, nearest),
                  along_from(road, end, arm->stop_line)))
        return false;
    RoadPaint *paint = &scheme->paints[end];
    if (arm->entry != ENTRY_FREE)
        paint->stop_line = arm->entry == ENTRY_GIVE_WAY ? STOP_LINE_DASHED : STOP_LINE_SOLID;
    if (arm->crossing)
        paint->zebra = line - arm->setback - (CROSSING_START + CROSSING_END) / 2;
    scheme->zeros[end] = along_from(road, end, line);
    return true;
}

static void plan_ends(PaintScheme *scheme, const StreetRoad *street)
{
    const Road *road = scheme->road;
    bool approaches[2];
    for (int end = 0; end < 2; end++) {
        const Junction *junction = street->ends[end];
        scheme->zeros[end] = along_from(road, end, -LIMITS.stop_line);
        approaches[end] = junction && add_approach(scheme, junction, end);
        if (junction && arrlen(junction->arms) == 1) {
            double middle = along_from(road, end, 0), radius = road_turning_radius(road, junction);
            for (RoadLine line = 0; line < LINE_APPROACH; line++)
                arrput(scheme->gaps[line], ((PaintGap){middle - radius, middle + radius}));
        }
    }
    scheme->handover = !approaches[1]   ? INFINITY
                       : !approaches[0] ? -INFINITY
                                        : (scheme->zeros[0] + scheme->zeros[1]) / 2;
    double span = fmax(scheme->zeros[1] - scheme->zeros[0], DASH_PERIOD);
    scheme->stretch = clamp(round(span / DASH_PERIOD) * DASH_PERIOD / span, 0.85, 1.15);
    for (int end = 0; end < 2; end++)
        scheme->paints[end].zebra *= scheme->stretch;
}

// Moves the end of a gap in the lane lines, forwards if `way` is 1 or else back, off any dash, and
// far enough that it stays off if its cut is moved to the end of a length.
static double clear_of_dash(const PaintScheme *scheme, double along, int way)
{
    double periods =
        (along - scheme->zeros[along > scheme->handover]) * scheme->stretch / DASH_PERIOD;
    double past_middle = way * (periods - floor(periods) - 0.5) * DASH_PERIOD;
    double reach = DASH_LENGTH / 2 + LIMITS.touch;
    return fabs(past_middle) > reach ? along
                                     : along + way * (reach - past_middle) / scheme->stretch;
}

void paint_scheme_plan(PaintScheme *scheme, const TarmacPatch *patches, ptrdiff_t count)
{
    const StreetRoad *street = &scheme->tarmac->roads[patches->road];
    const Road *road = scheme->road = street->road;
    for (int end = 0; end < 2; end++)
        scheme->paints[end] = lane_paint(road, end);
    for (RoadLine line = 0; line < LINE_COUNT; line++)
        list_clear(scheme->gaps[line]);

    double reach = scheme->paints[0].lines_reach;
    for (const TarmacPatch *patch = patches; patch < patches + count; patch++) {
        for (int side = 0; side < 2; side++) {
            double sign = side ? 1 : -1, zebra = sign * (road->width / 2 - LIMITS.zebra_margin);
            find_gaps(scheme, patch, LINE_APPROACH, zebra, zebra);
            if (reach > 0)
                find_gaps(scheme, patch, LINE_LANES, sign * reach, sign * reach);
            if (edge_style(road, !side) != EDGE_BARE)
                find_gaps(scheme, patch, LINE_LEFT_EDGE + side,
                          patch_offset(patch, patch->corners[3 * side]) - sign * LIMITS.line_margin,
                          patch_offset(patch, patch->corners[1 + side]) -
                              sign * LIMITS.line_margin);
            if (edge_style(road, !side) == EDGE_LINE)
                find_street_corners(scheme, patch, side);
        }
    }
    plan_ends(scheme, street);
    tidy_gaps(scheme->gaps[LINE_LANES], LIMITS.clearance, LIMITS.shortest, scheme->zeros);
    // Lines meet at the tip of a fork, but gravel stops short of a rounded corner.
    bool gravel = road->kind == ROAD_COUNTRY;
    for (int side = 0; side < 2; side++)
        tidy_gaps(scheme->gaps[LINE_LEFT_EDGE + side], gravel ? KERB_ROUNDING : 0,
                  gravel ? LIMITS.shortest : LIMITS.shortest_edge, (double[]){0, road->length});
    // A short road that others cross is inside a junction.
    if (arrlen(scheme->gaps[LINE_LANES]) > 0 && street->ends[0] &&
        junction_arm(street->ends[0], (DirectedRoad){road->id})->is_link)
        scheme->paints[0].lines_reach = scheme->paints[1].lines_reach = 0;
    list_each (gap, scheme->gaps[LINE_LANES])
        *gap = (PaintGap){clear_of_dash(scheme, gap->from, -1), clear_of_dash(scheme, gap->to, 1)};
}

static void add_cut(PaintScheme *scheme, const TarmacPatch *patch, double along)
{
    if (along > patch->along[0] + LIMITS.touch && along < patch->along[1] - LIMITS.touch)
        arrput(scheme->cuts, along);
}

// Whether lane lines could show there: they start at the stop lines.
static bool is_between_stop_lines(const PaintScheme *scheme, double along)
{
    return along > scheme->zeros[0] && along < scheme->zeros[1];
}

void paint_scheme_find_cuts(PaintScheme *scheme, const TarmacPatch *patch)
{
    list_clear(scheme->cuts);
    arrput(scheme->cuts, patch->along[0]);
    arrput(scheme->cuts, patch->along[1]);
    add_cut(scheme, patch, scheme->handover);
    for (RoadLine line = 0; line < LINE_APPROACH; line++) {
        list_each (gap, scheme->gaps[line]) {
            if (line != LINE_LANES || is_between_stop_lines(scheme, gap->from))
                add_cut(scheme, patch, gap->from);
            if (line != LINE_LANES || is_between_stop_lines(scheme, gap->to))
                add_cut(scheme, patch, gap->to);
        }
    }
    list_sort(scheme->cuts, compare_doubles);
}

RoadPaint paint_scheme_between(const PaintScheme *scheme, double from, double to, int end)
{
    RoadPaint paint = scheme->paints[end];
    paint.yellow = !scheme->customs.white_centre_lines;
    double middle = (from + to) / 2;
    double lined = (fmax(from, scheme->zeros[0]) + fmin(to, scheme->zeros[1])) / 2;
    if (paint.lines_reach == 0 || is_broken(scheme->gaps[LINE_LANES], lined, lined)) {
        paint.lines_reach = 0;
        paint.double_line = false;
    }
    for (int side = 0; side < 2; side++)
        if (!is_broken(scheme->gaps[LINE_LEFT_EDGE + side], middle, middle))
            paint.edges[side ^ end ^ scheme->customs.keeps_left] = edge_style(scheme->road, !side);
    return paint;
}

bool paint_scheme_is_clear(const PaintScheme *scheme, double from, double to)
{
    return !is_broken(scheme->gaps[LINE_APPROACH], from, to);
}

void paint_scheme_free(PaintScheme *scheme)
{
    for (RoadLine line = 0; line < LINE_COUNT; line++)
        arrfree(scheme->gaps[line]);
    arrfree(scheme->hits);
    arrfree(scheme->cuts);
}
