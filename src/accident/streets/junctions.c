#include "accident/streets/junctions.h"

#include "accident/streets/aabb_tree.h"
#include "core/list.h"

static const struct {
    double slack;      // metres by which an end may miss a kerb
    double least_sine; // of the angle between roads that cross, and do not run on in line
} MEETING = {.slack = 1, .least_sine = 0.15};

// These bound the work on a tangle of roads.
static const struct {
    int neighbours, pairs, meetings, visits;
} MOST = {.neighbours = 1024, .pairs = 4000000, .meetings = 200000, .visits = 12};

typedef struct {
    int road;
    const RoadSample *from; // it runs to the next
} Chord;

typedef struct {
    Vec2 point;
    Visit visits[2];
    bool taken; // by a junction
} Meeting;

typedef struct {
    const SampledRoad *roads;
    Chord *chords;
    BoxTree tree; // of the chords, with their tarmac
    int *found;
    int pairs; // of chords, looked at so far
    Meeting *meetings;
} Search;

static Aabb chord_bounds(Chord chord)
{
    return aabb_spanning(chord.from[0].position, chord.from[1].position);
}

static Vec2 chord_span(Chord chord)
{
    return vec2_sub(chord.from[1].position, chord.from[0].position);
}

static Visit visit_at(Chord chord, double share)
{
    return (Visit){chord.road, lerp(chord.from[0].distance, chord.from[1].distance, share)};
}

// Whether two visits are to the same stretch of one road.
static bool is_same_stretch(const SampledRoad *roads, Visit a, Visit b)
{
    return a.road == b.road &&
           fabs(a.distance - b.distance) < 2 * (roads[a.road].width + MEETING.slack);
}

static void index_chords(Search *search)
{
    Aabb *boxes = NULL;
    for (int i = 0; i < arrlen(search->roads); i++) {
        const SampledRoad *road = &search->roads[i];
        for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
            Chord chord = {i, from};
            arrput(search->chords, chord);
            arrput(boxes, aabb_grow(chord_bounds(chord), road->width / 2 + MEETING.slack));
        }
    }
    search->tree = box_tree_new(boxes);
    arrfree(boxes);
}

static void find_chords(Search *search, Aabb box)
{
    bool spent = search->pairs > MOST.pairs || arrlen(search->meetings) > MOST.meetings;
    box_tree_find(&search->tree, box, spent ? 0 : MOST.neighbours, &search->found);
    search->pairs += (int)arrlen(search->found);
}

static void find_crossings(Search *search, int number)
{
    Chord chord = search->chords[number];
    Vec2 span = chord_span(chord);
    find_chords(search, chord_bounds(chord));
    list_each (found, search->found) {
        Chord other = search->chords[*found];
        Vec2 other_span = chord_span(other);
        if (*found <= number ||
            fabs(vec2_cross(vec2_unit(span), vec2_unit(other_span))) < MEETING.least_sine)
            continue;
        double shares[2];
        lines_cross(chord.from->position, span, other.from->position, other_span, shares);
        Meeting meeting = {vec2_add_scaled(chord.from->position, span, shares[0]),
                           {visit_at(chord, shares[0]), visit_at(other, shares[1])}};
        bool within = fmax(fabs(shares[0] - 0.5), fabs(shares[1] - 0.5)) <= 0.5 + 1e-9;
        if (within && !is_same_stretch(search->roads, meeting.visits[0], meeting.visits[1]))
            arrput(search->meetings, meeting);
    }
}

// Where the two centre lines would cross if they ran on, or else midway between the visits.
static Vec2 meeting_point(const SampledRoad *roads, const Visit visits[2])
{
    const SampledRoad *first = &roads[visits[0].road], *second = &roads[visits[1].road];
    RoadSample a = sampled_road_at(first, visits[0].distance);
    RoadSample b = sampled_road_at(second, visits[1].distance);
    if (fabs(vec2_cross(a.right, b.right)) >= MEETING.least_sine) {
        double shares[2];
        lines_cross(a.position, sample_forward(a), b.position, sample_forward(b), shares);
        if (fabs(shares[0]) < first->width + second->width)
            return vec2_add_scaled(a.position, sample_forward(a), shares[0]);
    }
    return vec2_lerp(a.position, b.position, 0.5);
}

// Joins one end of a road to the nearest road that it touches.
static void find_touch(Search *search, int road, int way)
{
    Meeting meeting = {.visits = {{road, sampled_road_end(&search->roads[road], way)}}};
    Vec2 end = sampled_road_at(&search->roads[road], meeting.visits[0].distance).position;
    double least = INFINITY;
    find_chords(search, aabb_around(end, 0));
    list_each (found, search->found) {
        Chord chord = search->chords[*found];
        double share = segment_nearest(chord.from[0].position, chord.from[1].position, end);
        double gap =
            vec2_distance(vec2_add_scaled(chord.from->position, chord_span(chord), share), end);
        if (gap < least && gap <= search->roads[chord.road].width / 2 + MEETING.slack &&
            !is_same_stretch(search->roads, meeting.visits[0], visit_at(chord, share))) {
            least = gap;
            meeting.visits[1] = visit_at(chord, share);
        }
    }
    if (least < INFINITY) {
        meeting.point = meeting_point(search->roads, meeting.visits);
        arrput(search->meetings, meeting);
    }
}

static void add_visit(Junction *junction, const SampledRoad *roads, Visit visit)
{
    if (arrlen(junction->visits) == MOST.visits)
        return;
    visit.distance = sampled_road_abreast(&roads[visit.road], junction->hub, visit.distance);
    list_each (earlier, junction->visits)
        if (is_same_stretch(roads, *earlier, visit))
            return;
    arrput(junction->visits, visit);
}

// Meetings that share the same piece of tarmac are one junction.
static Junction *gather(Search *search)
{
    Aabb *boxes = NULL;
    list_each (meeting, search->meetings) {
        double width = fmax(search->roads[meeting->visits[0].road].width,
                            search->roads[meeting->visits[1].road].width);
        arrput(boxes, aabb_around(meeting->point, width / 4));
    }
    BoxTree tree = box_tree_new(boxes);
    Junction *junctions = NULL;
    for (int i = 0, pairs = 0; i < arrlen(boxes) && pairs < MOST.pairs; i++) {
        if (search->meetings[i].taken)
            continue;
        Junction junction = {.hub = search->meetings[i].point};
        box_tree_find(&tree, boxes[i], MOST.meetings, &search->found);
        pairs += (int)arrlen(search->found);
        list_each (found, search->found) {
            Meeting *meeting = &search->meetings[*found];
            for (int side = 0; side < 2 && !meeting->taken; side++)
                add_visit(&junction, search->roads, meeting->visits[side]);
            meeting->taken = true;
        }
        if (arrlen(junction.visits) >= 2)
            arrput(junctions, junction);
        else
            arrfree(junction.visits);
    }
    box_tree_free(&tree);
    arrfree(boxes);
    return junctions;
}

Junction *junctions_find(const SampledRoad *roads)
{
    Search search = {.roads = roads};
    index_chords(&search);
    for (int chord = 0; chord < arrlen(search.chords); chord++)
        find_crossings(&search, chord);
    for (int road = 0; road < arrlen(roads); road++)
        for (int way = -1; way <= 1; way += 2)
            find_touch(&search, road, way);
    Junction *junctions = gather(&search);
    box_tree_free(&search.tree);
    arrfree(search.chords);
    arrfree(search.found);
    arrfree(search.meetings);
    return junctions;
}

void junctions_free(Junction *junctions)
{
    list_each (junction, junctions)
        arrfree(junction->visits);
    arrfree(junctions);
}
