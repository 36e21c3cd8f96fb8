#include "world/streets/markings.h"

#include "core/list.h"

// All in metres.
static const struct {
    double narrowest;    // two-way road that has a centre line
    double stop_line;    // from its middle to the nose of a waiting car
    double clearance;    // between the end of a line and another road
    double shortest;     // run of a line between two gaps
    double touch;        // along a line, of overlap that does not break it
    double line_margin;  // beside a lane line that must be clear
    double zebra_margin; // at the kerb, where a zebra has no bars
    double widening;     // of a road, that moves its edge line
    double arrow;        // from the start of a one-way road's lines to its arrows
} LIMITS = {.narrowest = 5.4,
            .stop_line = 0.5,
            .clearance = 2,
            .shortest = 5,
            .touch = 0.5,
            .line_margin = 0.4,
            .zebra_margin = 0.9,
            .widening = 0.05,
            .arrow = 16};

#define MERGE 0.9       // the cosine of the widest angle at which one-way roads merge
#define ARROW_LIFT 0.02 // metres above a ramp, whose slope may change under it

// Each is broken where another road covers it.
typedef enum { LINE_LANES, LINE_LEFT_EDGE, LINE_RIGHT_EDGE, LINE_APPROACH, LINE_COUNT } LineKind;

// Metres along a road.
typedef struct {
    double from, to;
} Gap;

typedef struct {
    Tarmac *tarmac;
    bool keeps_left;
    StreetPlan *plan;
    TarmacHit *hits;

    // Of the road that is being painted.
    const Road *road;
    Gap *gaps[LINE_COUNT];
    RoadPaint paints[2]; // as measured from each end
    double zeros[2];     // metres along to the origin of each of those
    double handover;     // metres along at which the second takes over
    double stretch;      // of the paint along the road, so that a whole number of dashes fit
    double *cuts;
} Painter;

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

// The point of a length that is a fraction of the way along, and so many metres to the right.
static StreetPoint offset_point(const TarmacPatch *patch, double fraction, double right)
{
    Vec2 direction = vec2_unit(vec2_sub(patch->centre[1], patch->centre[0]));
    return (StreetPoint){vec2_add_scaled(vec2_lerp(patch->centre[0], patch->centre[1], fraction),
                                         vec2_right(direction), right),
                         lerp(patch->corners[0].height, patch->corners[1].height, fraction)};
}

// Zero if it is two-way, or for a triangle.
static Vec2 traffic_direction(const Road *road, const TarmacPatch *patch)
{
    return vec2_scale(vec2_unit(vec2_sub(patch->centre[1], patch->centre[0])),
                      (road->lanes[0] > 0) - (road->lanes[1] > 0));
}

// Edges break at any road. The rest runs past a lesser one, and lane lines through a merge with a
// narrower one.
static bool breaks_at(const Painter *painter, const TarmacPatch *patch, LineKind line,
                      const TarmacPatch *other)
{
    const Road *own = painter->road, *theirs = painter->tarmac->roads[other->road].road;
    int lead = tarmac_precedence(own) - tarmac_precedence(theirs);
    if (theirs == own || line == LINE_LEFT_EDGE || line == LINE_RIGHT_EDGE)
        return theirs != own;
    if (lead != 0 || line == LINE_APPROACH)
        return lead <= 0;
    bool merges = vec2_dot(traffic_direction(own, patch), traffic_direction(theirs, other)) > MERGE;
    return !merges || own->width < theirs->width ||
           (own->width == theirs->width && feature_id_compare(own->id, theirs->id) > 0);
}

static void find_gaps(Painter *painter, const TarmacPatch *patch, LineKind line, double right)
{
    tarmac_trace(painter->tarmac, offset_point(patch, 0, right), offset_point(patch, 1, right),
                 TARMAC_SAME_LEVEL, &painter->hits);
    list_each (hit, painter->hits) {
        Gap gap = {lerp(patch->along[0], patch->along[1], hit->part.enter),
                   lerp(patch->along[0], patch->along[1], hit->part.leave)};
        if (breaks_at(painter, patch, line, hit->patch))
            arrput(painter->gaps[line], gap);
    }
}

static int by_start(const void *first, const void *second)
{
    double a = ((const Gap *)first)->from, b = ((const Gap *)second)->from;
    return (a > b) - (a < b);
}

// Joins gaps that are less than so many metres apart.
static void merge_gaps(Gap *gaps, double apart)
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

// Drops the slight overlaps where a road runs on into the next, and widens the rest.
static void tidy_gaps(Gap *gaps, double touch, double clearance)
{
    merge_gaps(gaps, LIMITS.touch);
    for (ptrdiff_t i = arrlen(gaps) - 1; i >= 0; i--) {
        if (gaps[i].to - gaps[i].from < touch)
            arrdel(gaps, i);
        else
            gaps[i] = (Gap){gaps[i].from - clearance, gaps[i].to + clearance};
    }
    merge_gaps(gaps, clearance > 0 ? LIMITS.shortest : 0);
}

static bool is_broken(const Gap *gaps, double from, double to)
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
static bool add_approach(Painter *painter, const Junction *junction, int end)
{
    const Road *road = painter->road;
    const JunctionArm *arm = junction_arm(junction, (DirectedRoad){road->id, end});
    double line = arm->stop_line - LIMITS.stop_line;
    double nearest = arm->crossing ? arm->setback + CROSSING_START : line - LIMITS.stop_line;
    if ((arm->entry == ENTRY_FREE && !arm->crossing) || arm->stop_line > road->length ||
        is_broken(painter->gaps[LINE_APPROACH], along_from(road, end, nearest),
                  along_from(road, end, arm->stop_line)))
        return false;
    RoadPaint *paint = &painter->paints[end];
    if (road->lanes[!end] > 0)
        paint->stop_line = arm->entry == ENTRY_GIVE_WAY ? STOP_LINE_DASHED : STOP_LINE_SOLID;
    if (arm->crossing)
        paint->zebra = line - arm->setback - (CROSSING_START + CROSSING_END) / 2;
    painter->zeros[end] = along_from(road, end, line);
    return true;
}

static void plan_ends(Painter *painter, const StreetRoad *street)
{
    const Road *road = painter->road;
    bool approaches[2];
    for (int end = 0; end < 2; end++) {
        const Junction *junction = street->ends[end];
        painter->zeros[end] = along_from(road, end, -LIMITS.stop_line);
        approaches[end] = junction && add_approach(painter, junction, end);
        if (junction && arrlen(junction->arms) == 1) {
            double middle = along_from(road, end, 0), radius = road_turning_radius(road, junction);
            for (LineKind line = 0; line < LINE_APPROACH; line++)
                arrput(painter->gaps[line], ((Gap){middle - radius, middle + radius}));
        }
    }
    painter->handover = !approaches[1]   ? INFINITY
                        : !approaches[0] ? -INFINITY
                                         : (painter->zeros[0] + painter->zeros[1]) / 2;
    double span = fmax(painter->zeros[1] - painter->zeros[0], DASH_PERIOD);
    painter->stretch = clamp(round(span / DASH_PERIOD) * DASH_PERIOD / span, 0.85, 1.15);
    for (int end = 0; end < 2; end++)
        painter->paints[end].zebra *= painter->stretch;
}

// Moves the end of a gap in the lane lines, forwards if `way` is 1 or else back, off any dash.
static double clear_of_dash(const Painter *painter, double along, int way)
{
    double periods =
        (along - painter->zeros[along > painter->handover]) * painter->stretch / DASH_PERIOD;
    double past_middle = way * (periods - floor(periods) - 0.5) * DASH_PERIOD;
    return fabs(past_middle) > DASH_LENGTH / 2
               ? along
               : along + way * (DASH_LENGTH / 2 - past_middle) / painter->stretch;
}

// Works out the paint of a road from some of its lengths.
static void plan_road(Painter *painter, const TarmacPatch *patches, ptrdiff_t count)
{
    const StreetRoad *street = &painter->tarmac->roads[patches->road];
    const Road *road = painter->road = street->road;
    for (int end = 0; end < 2; end++)
        painter->paints[end] = lane_paint(road, end);
    for (LineKind line = 0; line < LINE_COUNT; line++)
        list_clear(painter->gaps[line]);

    double reach = painter->paints[0].lines_reach;
    for (const TarmacPatch *patch = patches; patch < patches + count; patch++) {
        for (int side = -1; side <= 1; side += 2) {
            if (reach > 0)
                find_gaps(painter, patch, LINE_LANES, side * reach);
            if (edge_style(road, side < 0) != EDGE_BARE)
                find_gaps(painter, patch, side < 0 ? LINE_LEFT_EDGE : LINE_RIGHT_EDGE,
                          side * (tarmac_half_width(road) - LIMITS.line_margin));
            find_gaps(painter, patch, LINE_APPROACH,
                      side * (road->width / 2 - LIMITS.zebra_margin));
        }
    }
    plan_ends(painter, street);
    for (LineKind line = 0; line < LINE_APPROACH; line++)
        tidy_gaps(painter->gaps[line], 2 * LIMITS.touch, LIMITS.clearance);
    list_each (gap, painter->gaps[LINE_LANES])
        if (!painter->paints[0].double_line)
            *gap = (Gap){clear_of_dash(painter, gap->from, -1), clear_of_dash(painter, gap->to, 1)};
}

static void add_cut(Painter *painter, const TarmacPatch *patch, double along)
{
    if (along > patch->along[0] + LIMITS.touch && along < patch->along[1] - LIMITS.touch)
        arrput(painter->cuts, along);
}

static int by_value(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

// Whether lane lines could show there: they start at the stop lines.
static bool is_between_stop_lines(const Painter *painter, double along)
{
    return along > painter->zeros[0] && along < painter->zeros[1];
}

// Lists the distances at which a length's paint changes, and its ends.
static void find_cuts(Painter *painter, const TarmacPatch *patch)
{
    list_clear(painter->cuts);
    arrput(painter->cuts, patch->along[0]);
    arrput(painter->cuts, patch->along[1]);
    add_cut(painter, patch, painter->handover);
    for (LineKind line = 0; line < LINE_APPROACH; line++) {
        list_each (gap, painter->gaps[line]) {
            if (line != LINE_LANES || is_between_stop_lines(painter, gap->from))
                add_cut(painter, patch, gap->from);
            if (line != LINE_LANES || is_between_stop_lines(painter, gap->to))
                add_cut(painter, patch, gap->to);
        }
    }
    list_sort(painter->cuts, by_value);
}

static RoadPaint paint_between(const Painter *painter, double from, double to, int end)
{
    RoadPaint paint = painter->paints[end];
    double middle = (from + to) / 2;
    double lined = (fmax(from, painter->zeros[0]) + fmin(to, painter->zeros[1])) / 2;
    if (is_broken(painter->gaps[LINE_LANES], lined, lined)) {
        paint.lines_reach = 0;
        paint.double_line = false;
    }
    for (int side = 0; side < 2; side++)
        if (!is_broken(painter->gaps[LINE_LEFT_EDGE + side], middle, middle))
            paint.edges[side ^ end ^ painter->keeps_left] = edge_style(painter->road, !side);
    return paint;
}

// A part of a length, whose paint is measured from a line that is `shift` metres to the right of
// the one from `guide[0]` to `guide[1]`.
typedef struct {
    StreetPoint corners[4];
    Vec2 guide[2];
    double shift;
} Panel;

static void add_piece(Painter *painter, const TarmacPatch *patch, const Panel *part,
                      RoadPaint paint, int end)
{
    TarmacPiece piece = tarmac_bare_piece(painter->road, part->corners, 4);
    piece.paint = paint;
    piece.rank += paint.lines_reach > 0;
    Vec2 direction = vec2_unit(vec2_sub(patch->centre[1], patch->centre[0]));
    Vec2 guide = vec2_unit(vec2_sub(part->guide[1], part->guide[0]));
    for (int i = 0; i < 4; i++) {
        Vec2 corner = part->corners[i].position;
        double across = vec2_cross(guide, vec2_sub(corner, part->guide[0])) - part->shift;
        double along = patch->along[0] + vec2_dot(direction, vec2_sub(corner, patch->centre[0]));
        piece.paint_at[i] =
            (Vec2){end == painter->keeps_left ? across : -across,
                   (along - painter->zeros[end]) * (end ? -1 : 1) * painter->stretch};
    }
    arrput(painter->plan->tarmac, piece);
}

// Where a road widens, its edge line follows its edge, on a piece of its own. Narrows the rest.
static void split_off_edge(Painter *painter, const TarmacPatch *patch, Panel *rest,
                           RoadPaint *paint, int end, int side)
{
    int edge = side ^ end ^ painter->keeps_left, outer = 2 * side;
    double half_width = tarmac_half_width(painter->road), sign = side ? 1 : -1;
    Vec2 right = vec2_right(vec2_unit(vec2_sub(patch->centre[1], patch->centre[0])));
    StreetPoint *corners = &rest->corners[outer];
    double extra[2];
    for (int i = 0; i < 2; i++)
        extra[i] =
            sign * vec2_dot(right, vec2_sub(corners[i].position, patch->centre[0])) - half_width;
    if (paint->edges[edge] == EDGE_BARE || fmax(extra[0], extra[1]) < LIMITS.widening)
        return;

    Panel strip = {{corners[0], corners[1]},
                   {corners[side].position, corners[!side].position},
                   -sign * half_width};
    double band = half_width - paint->half_width + LIMITS.zebra_margin;
    for (int i = 0; i < 2; i++) {
        Vec2 across =
            vec2_unit(vec2_sub(rest->corners[(outer + 3 - i) % 4].position, corners[i].position));
        corners[i].position = vec2_add_scaled(corners[i].position, across, band);
        strip.corners[3 - i] = corners[i];
    }
    RoadPaint edge_only = {.half_width = paint->half_width};
    edge_only.edges[edge] = paint->edges[edge];
    paint->edges[edge] = EDGE_BARE;
    add_piece(painter, patch, &strip, edge_only, end);
}

static void paint_part(Painter *painter, const TarmacPatch *patch, double from, double to)
{
    double length = patch->along[1] - patch->along[0];
    double first = (from - patch->along[0]) / length, last = (to - patch->along[0]) / length;
    const StreetPoint *whole = patch->corners;
    Panel part = {
        {street_point_lerp(whole[0], whole[1], first), street_point_lerp(whole[0], whole[1], last),
         street_point_lerp(whole[3], whole[2], last), street_point_lerp(whole[3], whole[2], first)},
        {patch->centre[0], patch->centre[1]}};
    int end = (from + to) / 2 > painter->handover;
    RoadPaint paint = paint_between(painter, from, to, end);
    for (int side = 0; side < 2; side++)
        split_off_edge(painter, patch, &part, &paint, end, side);
    add_piece(painter, patch, &part, paint, end);
}

// Each lane of a one-way road has one, a little way past where its lines start.
static void add_arrows(Painter *painter, const TarmacPatch *patch)
{
    // Metres to the right and ahead: the shaft, and the head.
    static const Vec2 SHAPES[2][4] = {{{-0.1, -1.8}, {-0.1, 0.5}, {0.1, 0.5}, {0.1, -1.8}},
                                      {{-0.42, 0.45}, {0, 1.9}, {0.42, 0.45}}};
    const Road *road = painter->road;
    int start = road->lanes[0] == 0, lanes = road->lanes[start];
    double along = painter->zeros[start] + (start ? -1 : 1) * LIMITS.arrow;
    double length = patch->along[1] - patch->along[0], way = start ? -1 : 1;
    if (road->lanes[!start] > 0 || road->roundabout || road->kind == ROAD_MOTORWAY ||
        painter->zeros[1] - painter->zeros[0] < 2 * LIMITS.arrow || along < patch->along[0] ||
        along >= patch->along[1] || is_broken(painter->gaps[LINE_APPROACH], along - 2, along + 2))
        return;
    for (int i = 0; i < 2 * lanes; i++) {
        int lane = i / 2, count = 4 - i % 2;
        double middle = (lane - (lanes - 1) / 2.0) * painter->paints[0].lane_width;
        StreetPoint corners[4];
        for (int corner = 0; corner < count; corner++) {
            Vec2 point = vec2_scale(SHAPES[i % 2][corner], way);
            corners[corner] =
                offset_point(patch, (along + point.z - patch->along[0]) / length, middle + point.x);
            corners[corner].height += corners[corner].height > 0 ? ARROW_LIFT : 0;
        }
        TarmacPiece piece = tarmac_bare_piece(road, corners, count);
        piece.paint.all_over = true;
        piece.rank = TARMAC_RANKS - 1;
        arrput(painter->plan->tarmac, piece);
    }
}

static void paint_road(Painter *painter, const TarmacPatch *patches, ptrdiff_t count)
{
    bool planned = false;
    for (const TarmacPatch *patch = patches; patch < patches + count; patch++) {
        if (!tarmac_owns(painter->tarmac, patch->anchor))
            continue;
        if (!planned)
            plan_road(painter, patches, count);
        planned = true;
        find_cuts(painter, patch);
        for (const double *cut = painter->cuts; cut < &arrlast(painter->cuts); cut++)
            if (cut[1] > cut[0])
                paint_part(painter, patch, cut[0], cut[1]);
        if (painter->plan->detail == STREETS_KERBED)
            add_arrows(painter, patch);
    }
}

void markings_paint(Tarmac *tarmac, bool keeps_left, StreetPlan *plan)
{
    Painter painter = {tarmac, keeps_left, plan};
    ptrdiff_t total = arrlen(tarmac->patches);
    for (ptrdiff_t first = 0, count; first < total; first += count) {
        const TarmacPatch *patch = &tarmac->patches[first];
        const Road *road = tarmac->roads[patch->road].road;
        count = 1;
        if (plan->detail != STREETS_PLAIN && !road_is_minor(road) && patch->count == 4) {
            while (first + count < total && patch[count].road == patch->road &&
                   patch[count].count == 4)
                count++;
            paint_road(&painter, patch, count);
        } else if (tarmac_owns(tarmac, patch->anchor) &&
                   (plan->detail != STREETS_PLAIN || (!road_is_minor(road) && patch->count == 4))) {
            arrput(plan->tarmac, tarmac_bare_piece(road, patch->corners, patch->count));
        }
    }
    for (LineKind line = 0; line < LINE_COUNT; line++)
        arrfree(painter.gaps[line]);
    arrfree(painter.hits);
    arrfree(painter.cuts);
}
