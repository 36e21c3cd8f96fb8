#include "view/scenery/street_stream.h"

#include "view/visibility.h"
#include "world/streets/street_planner.h"

#define MAX_CLIMB 250.0 // metres
#define FIRST_FLAT_LEVEL 2

// Each cell is four of the next level, or one.
static const struct {
    double side;  // metres
    double range; // times the range of a building's trim, within which the next level takes over
    double climb; // metres added to that for each of the eye's height, which opens up the view
    StreetDetail detail;
} LEVELS[] = {
    {.side = 1024, .range = 4.0, .detail = STREETS_MAIN}, // only on terrain, where the haze is thin
    {.side = 512, .range = 4.0, .detail = STREETS_MAIN},
    {.side = 512, .range = 1.8, .climb = 1.5, .detail = STREETS_PLAIN},
    {.side = 256, .range = 1.8, .climb = 1.5, .detail = STREETS_PLAIN},
    {.side = 256, .range = 0.7, .detail = STREETS_PAINTED},
    {.side = 128, .range = 0.7, .detail = STREETS_PAINTED},
    {.side = 128, .range = -INFINITY, .detail = STREETS_KERBED},
};

static StreetMesh *mesh_cell(const StreetSource *source, Aabb area, StreetDetail detail)
{
    StreetPlan plan = source->plan(source->context, area, detail);
    StreetMesh *streets = street_mesh_new(&plan, area, source->style);
    street_plan_free(&plan);
    return streets;
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the levels
static void stream_cell(Scenery *scenery, const StreetSource *source, const Frame *frame,
                        CacheKey cell)
{
    double side = LEVELS[cell.index].side;
    Aabb area = {{cell.x * side, cell.z * side}, {(cell.x + 1) * side, (cell.z + 1) * side}};
    double distance = aabb_distance(area, scenery->streamed_from.pose.position);
    if (distance > frustum_range(frame, 0))
        return;
    double range =
        LEVELS[cell.index].range * QUALITIES[frame->quality].trim_range +
        LEVELS[cell.index].climb *
            (source->style.on_terrain ? 0 : fmin(scenery->streamed_from.height, MAX_CLIMB));
    if (distance < range) {
        int across = (int)(side / LEVELS[cell.index + 1].side);
        for (int i = 0; i < across * across; i++)
            stream_cell(scenery, source, frame,
                        (CacheKey){cell.x * across + i / across, cell.z * across + i % across,
                                   cell.index + 1});
    } else if (!scenery_keep_streets(scenery, cell)) {
        if (scenery->is_deferring && source->is_ready && !source->is_ready(source->context, area))
            scenery_wait_for_streets(scenery, distance);
        else if (scenery_may_mesh(scenery, distance))
            scenery_add_streets(scenery, cell, mesh_cell(source, area, LEVELS[cell.index].detail));
    }
}

void street_stream(Scenery *scenery, const StreetSource *source, const Frame *frame)
{
    Aabb area = aabb_around(scenery->streamed_from.pose.position, frustum_range(frame, 0));
    int first = source->style.on_terrain ? 0 : FIRST_FLAT_LEVEL;
    double side = LEVELS[first].side;
    for (int x = (int)floor(area.min.x / side); x * side < area.max.x; x++)
        for (int z = (int)floor(area.min.z / side); z * side < area.max.z; z++)
            stream_cell(scenery, source, frame, (CacheKey){x, z, first});
}
