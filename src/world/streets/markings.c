#include "world/streets/markings.h"

#include "core/list.h"
#include "world/model/road_surface.h"
#include "world/streets/paint_scheme.h"

// Metres.
#define WIDENING 0.05    // of a road, that moves its edge line
#define EDGE_BAND 0.9    // of tarmac that holds an edge line
#define ARROW_PLACE 16.0 // from the start of a one-way road's lines
#define ARROW_LENGTH 3.7 // a road in shorter lengths than this is too bent for one
#define ARROW_LIFT 0.02  // above a ramp, whose slope may change under it

typedef struct {
    PaintScheme scheme;
    StreetPlan *plan;
} Painter;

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
    TarmacPiece piece = tarmac_bare_piece(painter->scheme.road, part->corners, 4);
    piece.paint = paint;
    piece.rank += paint.lines_reach > 0;
    Vec2 direction = vec2_unit(vec2_sub(patch->centre[1], patch->centre[0]));
    Vec2 guide = vec2_unit(vec2_sub(part->guide[1], part->guide[0]));
    double nearest = INFINITY;
    for (int i = 0; i < 4; i++) {
        Vec2 corner = part->corners[i].position;
        double across = vec2_cross(guide, vec2_sub(corner, part->guide[0])) - part->shift;
        double along = patch->along[0] + vec2_dot(direction, vec2_sub(corner, patch->centre[0]));
        piece.paint_at[i] =
            (Vec2){end == painter->scheme.customs.keeps_left ? across : -across,
                   (along - painter->scheme.zeros[end]) * (end ? -1 : 1) * painter->scheme.stretch};
        nearest = fmin(nearest, piece.paint_at[i].z);
    }
    // The dashes repeat, and a vertex's floats are too coarse for a long road's distances.
    for (int i = 0; i < 4; i++)
        piece.paint_at[i].z -= DASH_PERIOD * fmax(0, floor(nearest / DASH_PERIOD) - 1);
    arrput(painter->plan->tarmac, piece);
}

// Where a road widens, its edge line follows its edge, on a piece of its own. Narrows the rest.
static void split_off_edge(Painter *painter, const TarmacPatch *patch, Panel *rest,
                           RoadPaint *paint, int end, int side)
{
    int edge = side ^ end ^ painter->scheme.customs.keeps_left, outer = 2 * side;
    double half_width = road_half_width(painter->scheme.road), sign = side ? 1 : -1;
    StreetPoint *corners = &rest->corners[outer];
    double extra[2];
    for (int i = 0; i < 2; i++)
        extra[i] = sign * patch_offset(patch, corners[i]) - half_width;
    if (paint->edges[edge] == EDGE_BARE || fmax(extra[0], extra[1]) < WIDENING)
        return;

    Panel strip = {{corners[0], corners[1]},
                   {corners[side].position, corners[!side].position},
                   -sign * half_width};
    double band = half_width - paint->half_width + EDGE_BAND;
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

static bool has_parapets(const PaintScheme *scheme, const TarmacPatch *patch)
{
    const Road *road = scheme->road;
    StreetPoint top = {patch->anchor, fmax(patch->corners[0].height, patch->corners[1].height)};
    return tarmac_is_raised(scheme->tarmac, patch->road, top) ||
           (road->bridges && road_is_bridge(road, road_surface_at(road, patch->anchor).segment));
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
    int end = (from + to) / 2 > painter->scheme.handover;
    RoadPaint paint = paint_scheme_between(&painter->scheme, from, to, end);
    // Between parapets, a shoulder is paved.
    for (int edge = 0; edge < 2; edge++)
        if (paint.edges[edge] == EDGE_GRAVEL && has_parapets(&painter->scheme, patch))
            paint.edges[edge] = EDGE_LINE;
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
    const Road *road = painter->scheme.road;
    int start = road->lanes[0] == 0, lanes = road->lanes[start];
    double along = painter->scheme.zeros[start] + (start ? -1 : 1) * ARROW_PLACE;
    double length = patch->along[1] - patch->along[0], way = start ? -1 : 1;
    if (road->lanes[!start] > 0 || road->roundabout || road->kind == ROAD_MOTORWAY ||
        painter->scheme.zeros[1] - painter->scheme.zeros[0] < 2 * ARROW_PLACE ||
        length < ARROW_LENGTH || along < patch->along[0] || along >= patch->along[1] ||
        !paint_scheme_is_clear(&painter->scheme, along - 2, along + 2))
        return;
    for (int i = 0; i < 2 * lanes; i++) {
        int lane = i / 2, count = 4 - i % 2;
        double middle = (lane - (lanes - 1) / 2.0) * painter->scheme.paints[0].lane_width;
        StreetPoint corners[4];
        for (int corner = 0; corner < count; corner++) {
            Vec2 point = vec2_scale(SHAPES[i % 2][corner], way);
            corners[corner] =
                patch_point(patch, (along + point.z - patch->along[0]) / length, middle + point.x);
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
        if (!tarmac_owns(painter->scheme.tarmac, patch->anchor))
            continue;
        if (!planned)
            paint_scheme_plan(&painter->scheme, patches, count);
        planned = true;
        paint_scheme_find_cuts(&painter->scheme, patch);
        for (const double *cut = painter->scheme.cuts; cut < &arrlast(painter->scheme.cuts); cut++)
            if (cut[1] > cut[0])
                paint_part(painter, patch, cut[0], cut[1]);
        if (painter->plan->detail == STREETS_KERBED)
            add_arrows(painter, patch);
    }
}

static bool shows_at(StreetDetail detail, const Road *road, const TarmacPatch *patch)
{
    if (detail == STREETS_MAIN && road->kind == ROAD_STREET)
        return false;
    if (detail <= STREETS_PLAIN)
        return !road_is_minor(road) && patch->count == 4;
    return detail == STREETS_KERBED || !road_is_minor(road) || patch->count == 4;
}

void markings_paint(Tarmac *tarmac, PaintCustoms customs, StreetPlan *plan)
{
    Painter painter = {{tarmac, customs}, plan};
    ptrdiff_t total = arrlen(tarmac->patches);
    for (ptrdiff_t first = 0, count; first < total; first += count) {
        const TarmacPatch *patch = &tarmac->patches[first];
        const Road *road = tarmac->roads[patch->road].road;
        count = 1;
        if (plan->detail > STREETS_PLAIN && !road_is_minor(road) && patch->count == 4) {
            while (first + count < total && patch[count].road == patch->road &&
                   patch[count].count == 4)
                count++;
            paint_road(&painter, patch, count);
        } else if (tarmac_owns(tarmac, patch->anchor) && shows_at(plan->detail, road, patch)) {
            arrput(plan->tarmac, tarmac_bare_piece(road, patch->corners, patch->count));
        }
    }
    paint_scheme_free(&painter.scheme);
}
