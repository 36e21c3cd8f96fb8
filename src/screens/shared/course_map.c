#include "screens/shared/course_map.h"

#include "core/list.h"

#define MOST_POINTS 240
#define ROAD_WIDTH 4.0
#define START_BAR 6.0 // points to each side

vec2s course_map_point(ScreenRect area, const Course *course, Vec2 position)
{
    Vec2 size = aabb_size(course->bounds), offset = vec2_sub(position, aabb_centre(course->bounds));
    double scale = fmin(area.width / size.x, area.height / size.z);
    vec2s centre = area_centre(area);
    return v2(centre.x + clamp(offset.x * scale, -area.width / 2, area.width / 2),
              centre.y + clamp(offset.z * scale, -area.height / 2, area.height / 2));
}

void course_map_paint(const Painter *painter, ScreenRect area, const Course *course)
{
    vec2s points[MOST_POINTS + 1];
    int count = MIN(MOST_POINTS, (int)arrlen(course->points));
    for (int i = 0; i <= count; i++)
        points[i] =
            course_map_point(area, course, course_at(course, course->length * i / count).position);
    paint_line(painter, points, count + 1, ROAD_WIDTH, UI_FAINT_INK);

    Vec2 across = vec2_scale(vec2_right(vec2_from_heading(course->points->heading)), START_BAR);
    const vec2s bar[] = {v2(points->x - across.x, points->y - across.z),
                         v2(points->x + across.x, points->y + across.z)};
    paint_line(painter, bar, 2, 3, UI_ACCENT);
}
