#include "accident/streets/street_layout.h"

#include "core/list.h"

static const struct {
    double finest;    // metres from a chord to its curve
    double per_point; // metres for each control point, so that a huge scene is coarser
} TOLERANCE = {.finest = 0.01, .per_point = 2e-6};

static double tolerance_for(const Scene *scene)
{
    double points = 0;
    list_each (road, scene->roads)
        points += (double)arrlen(road->points);
    return fmax(TOLERANCE.finest, TOLERANCE.per_point * points);
}

static Aabb bounds_of(const SampledRoad *road)
{
    Aabb bounds = aabb_around(road->samples[0].position, 0);
    list_each (sample, road->samples)
        bounds = aabb_union(bounds, aabb_around(sample->position, 0));
    return aabb_grow(bounds, road->width / 2 + SCENE_PAVEMENT_WIDTH);
}

StreetLayout street_layout_new(const Scene *scene)
{
    StreetLayout layout = {0};
    double tolerance = tolerance_for(scene);
    list_each (road, scene->roads)
        arrput(layout.roads, sampled_road_new(road, tolerance));

    for (PatchKind kind = 0; kind < PATCH_KIND_COUNT; kind++)
        list_each (patch, scene->patches)
            if (patch->kind == kind)
                arrput(layout.patches, *patch);

    StreetJunction *junctions = street_junctions_find(layout.roads);
    JunctionSpan *spans = NULL;
    list_each (junction, junctions)
        kerbs_add(layout.roads, junction, &layout.corners, &spans);
    Markings markings = markings_new(layout.roads, spans, scene->signs);
    layout.stripes = markings.stripes;
    layout.approaches = markings.approaches;
    arrfree(spans);
    street_junctions_free(junctions);

    list_each (road, layout.roads)
        road->bounds = bounds_of(road);
    return layout;
}

void street_layout_free(StreetLayout *layout)
{
    list_each (road, layout->roads)
        arrfree(road->samples);
    arrfree(layout->roads);
    arrfree(layout->patches);
    arrfree(layout->corners);
    arrfree(layout->stripes);
    arrfree(layout->approaches);
}

const Approach *street_layout_nearest_approach(const StreetLayout *layout, Vec2 point, double range)
{
    const Approach *nearest = NULL;
    list_each (approach, layout->approaches) {
        double gap = vec2_distance(approach->pose.position, point);
        if (gap <= range) {
            range = gap;
            nearest = approach;
        }
    }
    return nearest;
}

static bool road_contains(const SampledRoad *road, Vec2 point)
{
    for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
        double fraction = segment_nearest(from[0].position, from[1].position, point);
        Vec2 nearest = vec2_lerp(from[0].position, from[1].position, fraction);
        if (vec2_distance(nearest, point) > road->width / 2)
            continue;
        double along =
            sampled_road_project(road, point, lerp(from[0].distance, from[1].distance, fraction));
        if (along >= sampled_road_end(road, -1) && along <= sampled_road_end(road, 1))
            return true;
    }
    return false;
}

bool street_layout_is_on_road(const StreetLayout *layout, Vec2 point)
{
    list_each (road, layout->roads)
        if (aabb_distance(road->bounds, point) == 0 && road_contains(road, point))
            return true;
    return false;
}

static Pose nearest_lane_on_chord(const SampledRoad *road, const RoadSample *from, Vec2 point)
{
    double fraction = segment_nearest(from[0].position, from[1].position, point);
    RoadSample sample = sampled_road_at(road, lerp(from[0].distance, from[1].distance, fraction));
    double right = vec2_dot(vec2_sub(point, sample.position), sample.right);
    double lanes = MAX(road->lanes, 1), lane_width = road->width / (2 * lanes);
    double offset = (fmin(floor(fabs(right) / lane_width), lanes - 1) + 0.5) * lane_width;
    return (Pose){sample_beside(sample, copysign(offset, right)),
                  vec2_heading(vec2_scale(sample_forward(sample), copysign(1, right)))};
}

bool street_layout_nearest_lane(const StreetLayout *layout, Vec2 point, double range, Pose *lane)
{
    bool found = false;
    list_each (road, layout->roads) {
        if (aabb_distance(road->bounds, point) > range)
            continue;
        for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
            Pose pose = nearest_lane_on_chord(road, from, point);
            double gap = vec2_distance(pose.position, point);
            if (gap <= range) {
                range = gap;
                *lane = pose;
                found = true;
            }
        }
    }
    return found;
}
