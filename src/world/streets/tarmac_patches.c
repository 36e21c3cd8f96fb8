#include "world/streets/tarmac_patches.h"

#include "core/list.h"
#include "world/model/road_surface.h"
#include "world/streets/tarmac_merging.h"

#define MAX_LENGTH 56.0 // metres of road in a patch; half must fit in the margin, with a corner
#define MIN_LENGTH 0.01 // metres
#define MITRE_ANGLE radians(30) // the sharpest bend at which two lengths share their corners
#define ARC_STEP radians(23)
#define LEAST_BEND radians(0.1)
#define FLARE 2.5         // metres along a road for each by which a corner sticks out beside it
#define MAX_FLARE 14.0    // metres
#define MAX_LENGTHS 20000 // in and round an area; only a heap of roads has more

// A road as it leaves one of its junctions.
typedef struct {
    FeatureId junction;
    double bearing; // of its first segment
    int road, end;
    double half_widths[2]; // metres there, to its right and to its left
    int patch;             // its first length, or -1 if that is too far away to matter
} RoadEnd;

typedef struct {
    Tarmac *tarmac;
    Aabb reach; // of the patches to make
    RoadEnd *ends;
    int *end_index; // into `ends`: two for each road
    TarmacPatch *triangles;
} Builder;

// One end of a length, seen from the joint there and looking along the length.
typedef struct {
    TarmacPatch *patch;
    StreetPoint centre, *right, *left;
    Vec2 direction;
    double half_widths[2], pavements[2]; // metres, to the right and to the left
} Mouth;

static const Road *road_of(const Builder *builder, int index)
{
    return builder->tarmac->roads[index].road;
}

// Clockwise from one bearing to another: above 0, and at most TAU.
static double gap_between(double from, double to)
{
    return TAU - fmod(from - to + 2 * TAU, TAU);
}

static int by_junction_and_bearing(const void *first, const void *second)
{
    const RoadEnd *a = first, *b = second;
    int order = feature_id_compare(a->junction, b->junction);
    return order ? order : (a->bearing > b->bearing) - (a->bearing < b->bearing);
}

static void list_ends(Builder *builder)
{
    for (int i = 0; i < arrlen(builder->tarmac->roads); i++) {
        const Road *road = road_of(builder, i);
        const Vec2 *last = &arrlast(road->points);
        Vec2 outwards[] = {vec2_sub(road->points[1], road->points[0]), vec2_sub(last[-1], *last)};
        double half = road_half_width(road);
        for (int end = 0; end < 2; end++) {
            RoadEnd item = {
                end ? road->to : road->from, vec2_heading(outwards[end]), i, end, {half, half}, -1};
            arrput(builder->ends, item);
            arrput(builder->end_index, 0);
        }
    }
    list_sort(builder->ends, by_junction_and_bearing);
    list_each (end, builder->ends)
        builder->end_index[2 * end->road + end->end] = (int)(end - builder->ends);
}

// The next end clockwise round the same junction, which at a dead end is itself.
static RoadEnd *next_end(const Builder *builder, RoadEnd *end)
{
    if (end < &arrlast(builder->ends) && feature_id_equal(end[1].junction, end->junction))
        return end + 1;
    while (end > builder->ends && feature_id_equal(end[-1].junction, end->junction))
        end--;
    return end;
}

// Where one kerb runs on into another, the narrower road widens to meet the other.
static void match_widths(Builder *builder)
{
    list_each (end, builder->ends) {
        RoadEnd *next = next_end(builder, end);
        if (fabs(gap_between(end->bearing, next->bearing) - M_PI) <= MITRE_ANGLE)
            end->half_widths[0] = next->half_widths[1] =
                fmax(end->half_widths[0], next->half_widths[1]);
    }
}

static RoadEnd *end_of(const Builder *builder, int road, int end)
{
    return &builder->ends[builder->end_index[2 * road + end]];
}

// Metres over which a road widens towards one of its ends.
static double taper_length(const Road *road, const RoadEnd *end)
{
    double extra = fmax(end->half_widths[0], end->half_widths[1]) - road_half_width(road);
    return fmin(road_taper_length(extra), road->length / 2);
}

// `side` is 0 for the right of the road's points, and 1 for the left.
static double half_width_at(const Builder *builder, int index, double along, int side)
{
    const Road *road = road_of(builder, index);
    for (int i = 0; i < 2; i++) {
        const RoadEnd *end = end_of(builder, index, i);
        double from_end = fmax(0, i ? road->length - along : along),
               taper = taper_length(road, end);
        if (from_end < taper)
            return lerp(end->half_widths[side ^ i], road_half_width(road), from_end / taper);
    }
    return road_half_width(road);
}

static StreetPoint beside(StreetPoint point, Vec2 direction, double distance)
{
    return (StreetPoint){vec2_add_scaled(point.position, direction, distance), point.height};
}

static Mouth mouth_of(const Builder *builder, int index, int end)
{
    TarmacPatch *patch = &builder->tarmac->patches[index];
    Mouth mouth = {.patch = patch,
                   .centre = {patch->centre[end], patch->corners[end].height},
                   .right = &patch->corners[end ? 1 : 3],
                   .left = &patch->corners[end ? 2 : 0],
                   .direction = vec2_unit(vec2_sub(patch->centre[!end], patch->centre[end]))};
    for (int side = 0; side < 2; side++) {
        mouth.half_widths[side] =
            half_width_at(builder, patch->road, patch->along[end], side ^ end);
        mouth.pavements[side] = road_of(builder, patch->road)->pavements[side ^ end];
    }
    return mouth;
}

static void add_triangle(Builder *builder, const Mouth *mouth, StreetPoint from, StreetPoint to)
{
    TarmacPatch patch = {{mouth->centre, from, to}, 3, mouth->patch->road, mouth->patch->anchor};
    arrput(builder->triangles, patch);
}

// A sector round a joint, clockwise from a bearing, whose radius may change along it.
static void add_sector(Builder *builder, const Mouth *mouth, double bearing, double sweep,
                       const double radii[2], double pavement)
{
    int steps = (int)ceil(sweep / ARC_STEP);
    StreetPoint last = beside(mouth->centre, vec2_from_heading(bearing), radii[0]);
    for (int i = 1; i <= steps; i++) {
        StreetPoint next = beside(mouth->centre, vec2_from_heading(bearing + sweep * i / steps),
                                  lerp(radii[0], radii[1], (double)i / steps));
        add_triangle(builder, mouth, last, next);
        TarmacEdge edge = {last, next, pavement, mouth->patch->road, mouth->patch->anchor};
        arrput(builder->tarmac->edges, edge);
        last = next;
    }
}

static double length_of(const Mouth *mouth)
{
    return mouth->patch->along[1] - mouth->patch->along[0];
}

// Joins the right of one mouth to the left of the next one clockwise. Kerbs that cross need
// nothing.
static void join(Builder *builder, const Mouth *a, const Mouth *b)
{
    double bearing = vec2_heading(a->direction);
    double bend = gap_between(bearing, vec2_heading(b->direction)) - M_PI;
    double radii[] = {a->half_widths[0], b->half_widths[1]};
    bool alike = fabs(radii[0] - radii[1]) < MIN_LENGTH;
    double shift = radii[0] * tan(-bend / 2); // of the shared corner, along each
    if (alike && fabs(bend) <= MITRE_ANGLE && shift < fmin(length_of(a), length_of(b)) / 2) {
        *a->right =
            beside(beside(a->centre, vec2_right(a->direction), radii[0]), a->direction, shift);
        *b->left = *a->right;
    } else if (bend > 0) {
        add_sector(builder, a, bearing + M_PI_2, bend, radii,
                   fmax(a->pavements[0], b->pavements[1]));
    } else if (!alike && bend > -M_PI_2) {
        // The narrower road's kerb may come out through the end of the wider, so that is rounded.
        bool first = radii[0] > radii[1];
        double radius = fmax(radii[0], radii[1]), sweep = bend + M_PI_2;
        add_sector(builder, first ? a : b, bearing + (first ? M_PI_2 : 0), sweep,
                   (double[]){radius, radius}, first ? a->pavements[0] : b->pavements[1]);
    }
}

// Fills the notch that is left if a mouth's corners have been moved along its road.
static void fill_notch(Builder *builder, const Mouth *mouth)
{
    Vec2 centre = mouth->centre.position;
    if (vec2_cross(vec2_sub(mouth->left->position, centre),
                   vec2_sub(mouth->right->position, centre)) > MIN_LENGTH)
        add_triangle(builder, mouth, *mouth->left, *mouth->right);
}

// `segment` is its line, and gives the heights.
static void add_length(Builder *builder, TarmacPatch patch, const StreetPoint segment[2],
                       double start, double length)
{
    Vec2 right = vec2_right(vec2_unit(vec2_sub(segment[1].position, segment[0].position)));
    for (int end = 0; end < 2; end++) {
        double along = patch.along[end];
        StreetPoint centre = street_point_lerp(segment[0], segment[1], (along - start) / length);
        patch.centre[end] = centre.position;
        patch.corners[end] = beside(centre, right, -half_width_at(builder, patch.road, along, 1));
        patch.corners[3 - end] =
            beside(centre, right, half_width_at(builder, patch.road, along, 0));
    }
    int index = (int)arrlen(builder->tarmac->patches);
    arrput(builder->tarmac->patches, patch);

    if (patch.along[0] < MIN_LENGTH)
        end_of(builder, patch.road, 0)->patch = index;
    if (patch.along[1] > road_of(builder, patch.road)->length - MIN_LENGTH)
        end_of(builder, patch.road, 1)->patch = index;
    const TarmacPatch *last = &builder->tarmac->patches[index > 0 ? index - 1 : 0];
    if (index > 0 && last->road == patch.road && patch.along[0] - last->along[1] < 2 * MIN_LENGTH) {
        Mouth back = mouth_of(builder, index - 1, 1), on = mouth_of(builder, index, 0);
        join(builder, &back, &on);
        join(builder, &on, &back);
        fill_notch(builder, &back);
        fill_notch(builder, &on);
    }
}

// A segment is cut into equal parts, whose middles are the anchors, and those again where a taper
// ends. So the anchors do not depend on which other roads are known.
static void add_segment(Builder *builder, int index, const StreetPoint segment[2], double start,
                        double length)
{
    const Road *road = road_of(builder, index);
    const double cuts[] = {taper_length(road, end_of(builder, index, 0)),
                           road->length - taper_length(road, end_of(builder, index, 1))};
    Interval within = segment_clip(segment[0].position, segment[1].position, builder->reach);
    if (within.enter > within.leave)
        return;
    int parts = (int)ceil(length / MAX_LENGTH);
    for (int i = (int)(within.enter * parts); i < parts && i <= within.leave * parts; i++) {
        TarmacPatch patch = {
            .count = 4,
            .road = index,
            .anchor = vec2_lerp(segment[0].position, segment[1].position, (i + 0.5) / parts),
            .along[1] = start + length * i / parts};
        double end = start + length * (i + 1) / parts;
        for (int cut = 0; cut <= 2; cut++) {
            if (cut < 2 && (cuts[cut] < patch.along[1] + 1 || cuts[cut] > end - 1))
                continue;
            patch.along[0] = patch.along[1];
            patch.along[1] = cut < 2 ? cuts[cut] : end;
            add_length(builder, patch, segment, start, length);
        }
    }
}

static void add_road(Builder *builder, int index)
{
    const Road *road = road_of(builder, index);
    double start = 0;
    for (int i = 0; i + 1 < arrlen(road->points) && arrlen(builder->tarmac->patches) < MAX_LENGTHS;
         i++) {
        StreetPoint segment[] = {{road->points[i], road->heights ? road->heights[i] : 0},
                                 {road->points[i + 1], road->heights ? road->heights[i + 1] : 0}};
        double length = vec2_distance(road->points[i], road->points[i + 1]);
        if (length >= MIN_LENGTH)
            add_segment(builder, index, segment, start, length);
        start += length;
    }
}

// Fills the outside of the bend from one road to another beyond its neighbour, since a road that
// leaves at a slant between them may not cover it.
static void fill_through_bend(Builder *builder, RoadEnd *end)
{
    RoadEnd *next = next_end(builder, end), *far = next;
    while (far != end && gap_between(end->bearing, far->bearing) < M_PI + LEAST_BEND)
        far = next_end(builder, far);
    double bend = gap_between(end->bearing, far->bearing) - M_PI;
    if (far == next || far->patch < 0 || bend > M_PI_2)
        return;
    Mouth a = mouth_of(builder, end->patch, end->end), b = mouth_of(builder, far->patch, far->end);
    double radius = fmin(a.half_widths[0], b.half_widths[1]);
    add_sector(builder, &a, end->bearing + M_PI_2, bend, (double[]){radius, radius},
               a.pavements[0]);
}

// Metres by which a point lies beside a road's start, taken as straight. Negative on its tarmac.
static double distance_beside(const Mouth *mouth, Vec2 point)
{
    Vec2 offset = vec2_sub(point, mouth->centre.position);
    double right = vec2_cross(mouth->direction, offset);
    return fabs(right) - mouth->half_widths[right < 0];
}

// A wide road's corner may stick out past a narrow neighbour that forks from it. Carries its kerb
// on from there to the next road round. `side` is 0 for the corner on its right, and 1 for the
// left.
static void flare_corner(Builder *builder, RoadEnd *end, int side)
{
    Mouth wide = mouth_of(builder, end->patch, end->end), next = {0};
    StreetPoint corner = side ? *wide.left : *wide.right;
    Vec2 offset = vec2_sub(corner.position, wide.centre.position);
    double least = M_PI + MITRE_ANGLE;
    double pavement = NAN; // beside any fork
    for (RoadEnd *other = next_end(builder, end); other != end; other = next_end(builder, other)) {
        if (other->patch < 0)
            return;
        Mouth mouth = mouth_of(builder, other->patch, other->end);
        if (vec2_dot(offset, mouth.direction) > 0 && distance_beside(&mouth, corner.position) < 0)
            return;
        double gap = side ? gap_between(other->bearing, end->bearing)
                          : gap_between(end->bearing, other->bearing);
        if (gap < M_PI_2)
            pavement = fmax(pavement, mouth.pavements[side]);
        else if (gap < least) {
            least = gap;
            next = mouth;
        }
    }
    if (!next.patch || isnan(pavement) || tarmac_is_raised(builder->tarmac, end->road, corner))
        return;
    double excess = distance_beside(&next, corner.position);
    if (excess < MIN_LENGTH)
        return;
    double along = fmax(0, vec2_dot(offset, next.direction)) + FLARE * excess;
    const StreetPoint *kerb = side ? next.right : next.left, *corners = next.patch->corners;
    StreetPoint tip = street_point_lerp(*kerb, corners[(kerb - corners) ^ 1],
                                        fmin(1, fmin(along, MAX_FLARE) / length_of(&next)));
    TarmacEdge edge = {side ? tip : corner, side ? corner : tip,
                       fmax(pavement, next.pavements[!side]), wide.patch->road, wide.patch->anchor};
    if (vec2_cross(vec2_sub(edge.from.position, wide.centre.position),
                   vec2_sub(edge.to.position, wide.centre.position)) <= 0)
        return;
    add_triangle(builder, &wide, edge.from, edge.to);
    arrput(builder->tarmac->edges, edge);
}

static void join_roads(Builder *builder)
{
    list_each (end, builder->ends) {
        const RoadEnd *next = next_end(builder, end);
        const Junction *junction = builder->tarmac->roads[end->road].ends[end->end];
        if (end->patch < 0 || next->patch < 0)
            continue;
        Mouth a = mouth_of(builder, end->patch, end->end);
        Mouth b = mouth_of(builder, next->patch, next->end);
        double radius = junction ? road_turning_radius(road_of(builder, end->road), junction) : 0;
        if (next != end || (junction && radius <= a.half_widths[0]))
            join(builder, &a, &b);
        else if (junction)
            add_sector(builder, &a, end->bearing, TAU, (double[]){radius, radius},
                       fmax(a.pavements[0], a.pavements[1]));
    }
    list_each (end, builder->ends) {
        if (end->patch >= 0) {
            Mouth mouth = mouth_of(builder, end->patch, end->end);
            fill_notch(builder, &mouth);
            fill_through_bend(builder, end);
            for (int side = 0; side < 2; side++)
                flare_corner(builder, end, side);
        }
    }
}

static void add_sides(Tarmac *tarmac)
{
    list_each (patch, tarmac->patches) {
        const double *pavements = tarmac->roads[patch->road].road->pavements;
        for (int corner = 0; corner < 4; corner += 2) {
            TarmacEdge edge = {patch->corners[corner], patch->corners[corner + 1],
                               pavements[corner == 0], patch->road, patch->anchor};
            arrput(tarmac->edges, edge);
        }
    }
}

void tarmac_lay(Tarmac *tarmac, StreetDetail detail)
{
    Builder builder = {tarmac, aabb_grow(tarmac->area, STREET_MARGIN)};
    list_ends(&builder);
    match_widths(&builder);
    for (int i = 0; i < arrlen(tarmac->roads); i++)
        add_road(&builder, i);
    join_roads(&builder);
    if (detail == STREETS_KERBED)
        add_sides(tarmac);
    else
        tarmac_merge_lengths(tarmac, detail);
    list_each (triangle, builder.triangles)
        arrput(tarmac->patches, *triangle);
    if (detail > STREETS_PLAIN)
        tarmac_index(tarmac);
    arrfree(builder.ends);
    arrfree(builder.end_index);
    arrfree(builder.triangles);
}
