#include "accident/streets/junctions.h"

#include "core/geometry/aabb_tree.h"
#include "core/list.h"

static const struct {
    double slack;    // metres by which an end may miss a kerb
    double min_sine; // of the angle between roads that cross, and do not run on in line
} INTERSECTION = {.slack = 1, .min_sine = 0.15};

// These bound the work on a tangle of roads.
static const struct {
    int neighbours, pairs, intersections, points;
} LIMITS = {.neighbours = 1024, .pairs = 4000000, .intersections = 200000, .points = 12};

typedef struct {
    int road;
    const RoadSample *from; // it runs to the next
} Chord;

// Two roads that cross or touch.
typedef struct {
    Vec2 position;
    PointOnRoad points[2];
    bool taken; // by a junction
} Intersection;

typedef struct {
    const SampledRoad *roads;
    Chord *chords;
    AabbTree tree; // of the chords, with their tarmac
    int *found;
    int pairs; // of chords, looked at so far
    Intersection *intersections;
} JunctionSearch;

// Where two lines cross, as a multiple of each one's direction. They must not be parallel.
static void lines_intersect(Vec2 a, Vec2 along_a, Vec2 b, Vec2 along_b, double fractions[2])
{
    Vec2 between = vec2_sub(b, a);
    fractions[0] = vec2_cross(between, along_b) / vec2_cross(along_a, along_b);
    fractions[1] = vec2_cross(between, along_a) / vec2_cross(along_a, along_b);
}

static Aabb chord_bounds(Chord chord)
{
    return aabb_spanning(chord.from[0].position, chord.from[1].position);
}

static Vec2 chord_vector(Chord chord)
{
    return vec2_sub(chord.from[1].position, chord.from[0].position);
}

static PointOnRoad chord_point(Chord chord, double fraction)
{
    return (PointOnRoad){.road = chord.road,
                         .distance =
                             lerp(chord.from[0].distance, chord.from[1].distance, fraction)};
}

// Whether two points are close together on one road.
static bool are_adjacent(const SampledRoad *roads, PointOnRoad a, PointOnRoad b)
{
    return a.road == b.road &&
           fabs(a.distance - b.distance) < 2 * (roads[a.road].width + INTERSECTION.slack);
}

static void index_chords(JunctionSearch *search)
{
    Aabb *boxes = NULL;
    for (int i = 0; i < arrlen(search->roads); i++) {
        const SampledRoad *road = &search->roads[i];
        for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
            Chord chord = {.road = i, .from = from};
            arrput(search->chords, chord);
            arrput(boxes, aabb_grow(chord_bounds(chord), road->width / 2 + INTERSECTION.slack));
        }
    }
    search->tree = aabb_tree_new(boxes);
    arrfree(boxes);
}

static void find_chords(JunctionSearch *search, Aabb box)
{
    bool over_limit =
        search->pairs > LIMITS.pairs || arrlen(search->intersections) > LIMITS.intersections;
    aabb_tree_query(&search->tree, box, over_limit ? 0 : LIMITS.neighbours, &search->found);
    search->pairs += (int)arrlen(search->found);
}

static void find_crossings(JunctionSearch *search, int index)
{
    Chord chord = search->chords[index];
    Vec2 span = chord_vector(chord);
    find_chords(search, chord_bounds(chord));
    list_each (found, search->found) {
        Chord other = search->chords[*found];
        Vec2 other_span = chord_vector(other);
        if (*found <= index ||
            fabs(vec2_cross(vec2_unit(span), vec2_unit(other_span))) < INTERSECTION.min_sine)
            continue;
        double fractions[2];
        lines_intersect(chord.from->position, span, other.from->position, other_span, fractions);
        Intersection intersection = {
            .position = vec2_add_scaled(chord.from->position, span, fractions[0]),
            .points = {chord_point(chord, fractions[0]), chord_point(other, fractions[1])}};
        bool within = fmax(fabs(fractions[0] - 0.5), fabs(fractions[1] - 0.5)) <= 0.5 + 1e-9;
        if (within && !are_adjacent(search->roads, intersection.points[0], intersection.points[1]))
            arrput(search->intersections, intersection);
    }
}

// Where the two centre lines would cross if extended, or else midway between the points. The second
// road is never pulled aside if it is a roundabout, or a carriageway that the first merges with.
static Vec2 intersection_position(const SampledRoad *roads, const PointOnRoad points[2])
{
    const SampledRoad *first = &roads[points[0].road], *second = &roads[points[1].road];
    RoadSample a = sampled_road_at(first, points[0].distance);
    RoadSample b = sampled_road_at(second, points[1].distance);
    if (second->is_roundabout)
        return b.position;
    if (fabs(vec2_cross(a.right, b.right)) >= INTERSECTION.min_sine) {
        double fractions[2];
        lines_intersect(a.position, sample_forward(a), b.position, sample_forward(b), fractions);
        if (fabs(fractions[0]) < first->width + second->width)
            return vec2_add_scaled(a.position, sample_forward(a), fractions[0]);
    }
    bool merges = first->one_way && second->one_way && first->width < second->width;
    return merges ? b.position : vec2_lerp(a.position, b.position, 0.5);
}

// Joins one end of a road to the nearest road that it touches.
static void find_end_intersection(JunctionSearch *search, int road, int direction)
{
    Intersection intersection = {
        .points = {{.road = road, .distance = sampled_road_end(&search->roads[road], direction)}}};
    Vec2 end = sampled_road_at(&search->roads[road], intersection.points[0].distance).position;
    double min_gap = INFINITY;
    find_chords(search, aabb_around(end, 0));
    list_each (found, search->found) {
        Chord chord = search->chords[*found];
        double fraction = segment_nearest(chord.from[0].position, chord.from[1].position, end);
        double gap = vec2_distance(
            vec2_add_scaled(chord.from->position, chord_vector(chord), fraction), end);
        if (gap < min_gap && gap <= search->roads[chord.road].width / 2 + INTERSECTION.slack &&
            !are_adjacent(search->roads, intersection.points[0], chord_point(chord, fraction))) {
            min_gap = gap;
            intersection.points[1] = chord_point(chord, fraction);
        }
    }
    if (min_gap < INFINITY) {
        intersection.position = intersection_position(search->roads, intersection.points);
        arrput(search->intersections, intersection);
    }
}

static void add_point(StreetJunction *junction, const SampledRoad *roads, PointOnRoad point)
{
    if (arrlen(junction->points) == LIMITS.points)
        return;
    point.distance = sampled_road_project(&roads[point.road], junction->hub, point.distance);
    list_each (earlier, junction->points)
        if (are_adjacent(roads, *earlier, point))
            return;
    arrput(junction->points, point);
}

// Intersections that share the same piece of tarmac are one junction.
static StreetJunction *merge_intersections(JunctionSearch *search)
{
    Aabb *boxes = NULL;
    list_each (intersection, search->intersections) {
        double width = fmax(search->roads[intersection->points[0].road].width,
                            search->roads[intersection->points[1].road].width);
        arrput(boxes, aabb_around(intersection->position, width / 4));
    }
    AabbTree tree = aabb_tree_new(boxes);
    StreetJunction *junctions = NULL;
    for (int i = 0, pairs = 0; i < arrlen(boxes) && pairs < LIMITS.pairs; i++) {
        if (search->intersections[i].taken)
            continue;
        StreetJunction junction = {.hub = search->intersections[i].position};
        aabb_tree_query(&tree, boxes[i], LIMITS.intersections, &search->found);
        pairs += (int)arrlen(search->found);
        list_each (found, search->found) {
            Intersection *intersection = &search->intersections[*found];
            for (int side = 0; side < 2 && !intersection->taken; side++)
                add_point(&junction, search->roads, intersection->points[side]);
            intersection->taken = true;
        }
        if (arrlen(junction.points) >= 2)
            arrput(junctions, junction);
        else
            arrfree(junction.points);
    }
    aabb_tree_free(&tree);
    arrfree(boxes);
    return junctions;
}

StreetJunction *street_junctions_find(const SampledRoad *roads)
{
    JunctionSearch search = {.roads = roads};
    index_chords(&search);
    for (int chord = 0; chord < arrlen(search.chords); chord++)
        find_crossings(&search, chord);
    for (int road = 0; road < arrlen(roads); road++)
        for (int direction = -1; direction <= 1; direction += 2)
            find_end_intersection(&search, road, direction);
    StreetJunction *junctions = merge_intersections(&search);
    aabb_tree_free(&search.tree);
    arrfree(search.chords);
    arrfree(search.found);
    arrfree(search.intersections);
    return junctions;
}

void street_junctions_free(StreetJunction *junctions)
{
    list_each (junction, junctions)
        arrfree(junction->points);
    arrfree(junctions);
}
