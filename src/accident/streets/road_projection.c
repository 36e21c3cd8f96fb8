#include "accident/streets/road_projection.h"

#include "core/list.h"

// The fraction of the whole road at a fraction `along` of the segment that ends at sample `next`.
static double fraction_at(const SampledRoad *road, int next, double along)
{
    const RoadSample *samples = road->samples;
    double length = arrlast(samples).distance - samples->distance;
    double distance = lerp(samples[next - 1].distance, samples[next].distance, along);
    return length > 0 ? (distance - samples->distance) / length : 0;
}

RoadProjection project_onto_road(const StreetLayout *layout, int except, Vec2 point, double margin)
{
    RoadProjection nearest = {.road = SCENE_NONE};
    double best_gap = margin;
    int ring = street_layout_roundabout_at(layout, point);
    bool only_ring = ring != SCENE_NONE && ring != except;
    for (int i = 0; i < arrlen(layout->roads); i++) {
        const SampledRoad *road = &layout->roads[i];
        if (i == except || (only_ring && i != ring) || aabb_distance(road->bounds, point) > margin)
            continue;
        for (int k = 1; k < arrlen(road->samples); k++) {
            Vec2 from = road->samples[k - 1].position, to = road->samples[k].position;
            double along = segment_nearest(from, to, point);
            Vec2 nearest_point = vec2_lerp(from, to, along);
            double gap = vec2_distance(nearest_point, point) - road->width / 2;
            if (gap < best_gap) {
                best_gap = gap;
                nearest =
                    (RoadProjection){.road = i,
                                     .centre = {nearest_point, vec2_heading(vec2_sub(to, from))},
                                     .fraction = fraction_at(road, k, along)};
            }
        }
    }
    return nearest;
}

Pose road_centre_at(const SampledRoad *road, double fraction)
{
    const RoadSample *to = road->samples + 1, *last = &arrlast(road->samples);
    double distance = lerp(road->samples->distance, last->distance, fraction);
    while (to < last && to->distance < distance)
        to++;
    Vec2 from = to[-1].position, direction = vec2_unit(vec2_sub(to->position, from));
    return (Pose){vec2_add_scaled(from, direction, distance - to[-1].distance),
                  vec2_heading(direction)};
}
