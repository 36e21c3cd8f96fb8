#include "world/lands/start.h"

#include "core/geometry/polyline.h"

static Pose in_lane(const Road *road)
{
    Pose middle = polyline_pose(road->points, road->length / 2);
    return (Pose){pose_point(middle, 0, road->lane_width / 2), middle.heading};
}

static const Road *nearest_road(const Tile *tile, Vec2 place, bool country)
{
    const Road *nearest = tile->roads;
    double least = INFINITY;
    list_each (road, tile->roads) {
        double distance = vec2_distance(in_lane(road).position, place);
        if ((road->kind == ROAD_COUNTRY) == country && road->length > 50 && !road->bridges &&
            distance < least) {
            least = distance;
            nearest = road;
        }
    }
    return nearest;
}

void starts_place(WorldSource *source, const LandRegion *region, const Tile *home)
{
    source->start = in_lane(nearest_road(home, region->sites[0].centre, false));
    source->country_start = in_lane(nearest_road(home, region->sites[0].centre, true));
    source->fly_in_start = source->start;
}
