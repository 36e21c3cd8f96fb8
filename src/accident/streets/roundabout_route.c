#include "accident/streets/roundabout_route.h"

#include "accident/streets/road_projection.h"
#include "core/list.h"

static const struct {
    double mouth;    // metres outside the ring at which a car is still in line with its arm
    double turn;     // metres round the ring from an arm within which it is turning on or off
    double min_gap;  // metres between two poses
    double step;     // the most of the ring between two poses, as a fraction
    double furthest; // fraction of the ring; a place further on is taken to be behind
    double slack;    // metres by which an arm's end may miss the ring
} ROUTE = {.mouth = 5, .turn = 9, .min_gap = 4, .step = 0.2, .furthest = 0.9, .slack = 1};

// How a journey's start or end is joined to a roundabout.
typedef struct {
    int ring;     // or SCENE_NONE
    double along; // metres round it
    bool is_on_ring;
    double right; // metres from the centre line of its road
    bool has_mouth;
    Pose mouth; // in its lane of the arm, just outside the ring
} RingLink;

static Pose pose_beside(const SampledRoad *road, double along, double right, int direction)
{
    RoadSample sample = sampled_road_at(road, along);
    return (Pose){sample_beside(sample, right),
                  vec2_heading(vec2_scale(sample_forward(sample), direction))};
}

static double distance_at(const SampledRoad *road, double fraction)
{
    return lerp(sampled_road_end(road, -1), sampled_road_end(road, 1), fraction);
}

// `way` is 1 to look for a roundabout ahead, or -1 for one behind.
static RingLink link_to_ring(const StreetLayout *layout, Pose pose, int way)
{
    RoadProjection place = project_onto_road(layout, SCENE_NONE, pose.position, 0);
    if (place.road == SCENE_NONE)
        return (RingLink){.ring = SCENE_NONE};
    const SampledRoad *road = &layout->roads[place.road];
    double along = distance_at(road, place.fraction);
    double right = vec2_cross(vec2_from_heading(place.centre.heading),
                              vec2_sub(pose.position, place.centre.position));
    if (road->is_roundabout)
        return (RingLink){.ring = place.road, .along = along, .is_on_ring = true, .right = right};

    int direction = cos(pose.heading - place.centre.heading) > 0 ? 1 : -1, onward = way * direction;
    double end = sampled_road_end(road, onward);
    RoadProjection joint =
        project_onto_road(layout, place.road, sampled_road_at(road, end).position, ROUTE.slack);
    if (joint.road == SCENE_NONE || !layout->roads[joint.road].is_roundabout)
        return (RingLink){.ring = SCENE_NONE};
    const SampledRoad *ring = &layout->roads[joint.road];
    double mouth = end - onward * (ring->width / 2 + ROUTE.mouth);
    return (RingLink){.ring = joint.road,
                      .along = distance_at(ring, joint.fraction),
                      .has_mouth = onward * (mouth - along) > ROUTE.min_gap,
                      .mouth = pose_beside(road, mouth, right, direction)};
}

// Appends the poses on the ring itself, which is `span` metres from one link to the other.
static void add_ring_poses(const StreetLayout *layout, const RingLink links[2], double span,
                           Pose **route)
{
    const SampledRoad *ring = &layout->roads[links[0].ring];
    double start = sampled_road_end(ring, -1), length = sampled_road_end(ring, 1) - start;
    double outer_lane =
        street_layout_side(layout) * ring->width / 2 * (1 - 1.0 / sampled_road_lane_count(ring));
    double rights[2];
    for (int i = 0; i < 2; i++)
        rights[i] = links[i].is_on_ring    ? links[i].right
                    : links[!i].is_on_ring ? links[!i].right
                                           : outer_lane;

    double first = links[0].is_on_ring ? 0 : ROUTE.turn,
           last = span - (links[1].is_on_ring ? 0 : ROUTE.turn);
    if (last - first < ROUTE.min_gap) // one pose, at most, has room
        first = last = links[0].is_on_ring ? 0 : links[1].is_on_ring ? span : span / 2;
    int steps = (int)ceil((last - first) / (ROUTE.step * length));
    for (int step = links[0].is_on_ring; step <= steps - links[1].is_on_ring; step++) {
        double fraction = steps > 0 ? (double)step / steps : 0;
        double along = wrap_to_period(links[0].along - start + lerp(first, last, fraction), length);
        arrput(*route, pose_beside(ring, start + along, lerp(rights[0], rights[1], fraction), 1));
    }
}

Pose *roundabout_route(const StreetLayout *layout, Pose from, Pose to)
{
    RingLink links[] = {link_to_ring(layout, from, 1), link_to_ring(layout, to, -1)};
    if (links[0].ring == SCENE_NONE || links[0].ring != links[1].ring)
        return NULL;
    const SampledRoad *ring = &layout->roads[links[0].ring];
    double length = sampled_road_end(ring, 1) - sampled_road_end(ring, -1);
    double span = wrap_to_period(links[1].along - links[0].along, length);
    bool goes_through = !links[0].is_on_ring && !links[1].is_on_ring;
    bool stays_on_arm = goes_through && fmin(span, length - span) < ROUTE.min_gap;
    if (stays_on_arm || (!goes_through && span > ROUTE.furthest * length))
        return NULL;

    Pose *route = NULL;
    if (links[0].has_mouth)
        arrput(route, links[0].mouth);
    add_ring_poses(layout, links, span, &route);
    if (links[1].has_mouth)
        arrput(route, links[1].mouth);
    return route;
}
