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
} LIMITS = {.narrowest = 5.4,
            .stop_line = 0.5,
            .clearance = 2,
            .shortest = 5,
            .touch = 0.5,
            .line_margin = 0.4,
            .zebra_margin = 0.9};

// Each is broken where another road covers it.
typedef enum { LINE_LANES, LINE_LEFT_EDGE, LINE_RIGHT_EDGE, LINE_APPROACH, LINE_COUNT } LineKind;

// Metres along a road.
typedef struct {
    double from, to;
} Gap;

typedef struct {
    Tarmac *tarmac;
    bool keeps_left;
    TarmacHit *hits;

    // Of the road that is being painted.
    const Road *road;
    Gap *gaps[LINE_COUNT];
    RoadPaint paints[2]; // as measured from each end
    double zeros[2];     // metres along to the origin of each of those
    double handover;     // metres along at which the second takes over
    double *cuts;
} Painter;

static bool has_edge_lines(const Road *road)
{
    return road->kind == ROAD_COUNTRY || road->kind == ROAD_MOTORWAY || road->kind == ROAD_SLIP;
}

static RoadPaint lane_paint(const Road *road, int end)
{
    int in = road->lanes[!end], out = road->lanes[end], lanes = in + out;
    double lane = fmin(road->lane_width, road->width / fmax(lanes, 1));
    bool has_lines = lanes > 1 && (!in || !out || road->width >= LIMITS.narrowest);
    EdgeStyle edge = road->kind == ROAD_COUNTRY ? EDGE_GRAVEL
                     : has_edge_lines(road)     ? EDGE_LINE
                                                : EDGE_BARE;
    return (RoadPaint){.half_width = road->width / 2,
                       .lane_width = lane,
                       .divider = (in - out) * lane / 2,
                       .lines_reach = has_lines ? (lanes - 2) * lane / 2 + LIMITS.line_margin : 0,
                       .double_line = in > 0 && out > 0 && lanes > 2,
                       .edges = {edge, edge}};
}

// The point of a length that is a fraction of the way along, and so many metres to the right.
static StreetPoint offset_point(const TarmacPatch *patch, double fraction, double right)
{
    Vec2 direction = vec2_unit(vec2_sub(patch->centre[1], patch->centre[0]));
    return (StreetPoint){vec2_add_scaled(vec2_lerp(patch->centre[0], patch->centre[1], fraction),
                                         vec2_right(direction), right),
                         lerp(patch->corners[0].height, patch->corners[1].height, fraction)};
}

// A lesser road breaks only the edges.
static void find_gaps(Painter *painter, const TarmacPatch *patch, LineKind line, double right)
{
    tarmac_trace(painter->tarmac, offset_point(patch, 0, right), offset_point(patch, 1, right),
                 TARMAC_SAME_LEVEL, &painter->hits);
    int least =
        line == LINE_LEFT_EDGE || line == LINE_RIGHT_EDGE ? 0 : tarmac_precedence(painter->road);
    list_each (hit, painter->hits) {
        Gap gap = {lerp(patch->along[0], patch->along[1], hit->part.enter),
                   lerp(patch->along[0], patch->along[1], hit->part.leave)};
        if (hit->patch->road != patch->road &&
            tarmac_precedence(painter->tarmac->roads[hit->patch->road].road) >= least)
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
            if (has_edge_lines(road))
                find_gaps(painter, patch, side < 0 ? LINE_LEFT_EDGE : LINE_RIGHT_EDGE,
                          side * (tarmac_half_width(road) - LIMITS.line_margin));
            find_gaps(painter, patch, LINE_APPROACH,
                      side * (road->width / 2 - LIMITS.zebra_margin));
        }
    }
    plan_ends(painter, street);
    for (LineKind line = 0; line < LINE_APPROACH; line++)
        tidy_gaps(painter->gaps[line], 2 * LIMITS.touch, LIMITS.clearance);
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
        if (is_broken(painter->gaps[LINE_LEFT_EDGE + side], middle, middle))
            paint.edges[side ^ end ^ painter->keeps_left] = EDGE_BARE;
    return paint;
}

static TarmacPiece painted_piece(const Painter *painter, const TarmacPatch *patch, double from,
                                 double to)
{
    double length = patch->along[1] - patch->along[0];
    double first = (from - patch->along[0]) / length, last = (to - patch->along[0]) / length;
    const StreetPoint *whole = patch->corners;
    const StreetPoint corners[] = {
        street_point_lerp(whole[0], whole[1], first), street_point_lerp(whole[0], whole[1], last),
        street_point_lerp(whole[3], whole[2], last), street_point_lerp(whole[3], whole[2], first)};
    TarmacPiece piece = tarmac_bare_piece(painter->road, corners, 4);
    int end = (from + to) / 2 > painter->handover;
    piece.paint = paint_between(painter, from, to, end);
    piece.rank++;

    Vec2 direction = vec2_unit(vec2_sub(patch->centre[1], patch->centre[0]));
    for (int i = 0; i < 4; i++) {
        Vec2 offset = vec2_sub(corners[i].position, patch->centre[0]);
        double along = patch->along[0] + vec2_dot(direction, offset) - painter->zeros[end];
        piece.paint_at[i] =
            (Vec2){vec2_cross(direction, offset) * (end == painter->keeps_left ? 1 : -1),
                   end ? -along : along};
    }
    return piece;
}

static void paint_road(Painter *painter, const TarmacPatch *patches, ptrdiff_t count,
                       TarmacPiece **pieces)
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
                arrput(*pieces, painted_piece(painter, patch, cut[0], cut[1]));
    }
}

void markings_paint(Tarmac *tarmac, bool keeps_left, StreetPlan *plan)
{
    Painter painter = {tarmac, keeps_left};
    ptrdiff_t total = arrlen(tarmac->patches);
    for (ptrdiff_t first = 0, count; first < total; first += count) {
        const TarmacPatch *patch = &tarmac->patches[first];
        const Road *road = tarmac->roads[patch->road].road;
        count = 1;
        if (plan->detail != STREETS_PLAIN && !road_is_minor(road) && patch->count == 4) {
            while (first + count < total && patch[count].road == patch->road &&
                   patch[count].count == 4)
                count++;
            paint_road(&painter, patch, count, &plan->tarmac);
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
