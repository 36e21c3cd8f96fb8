#include "screens/studio/panel/road_user_icons.h"

#define MAX_STROKES 6
#define MAX_POINTS 5
#define MAX_CIRCLES 3

// In points from the middle of the icon, with y downwards.
typedef struct {
    struct {
        double width;
        int count;
        float points[MAX_POINTS][2];
    } strokes[MAX_STROKES];
    struct {
        float x, y;
        double radius, rim; // it is filled if the rim is 0
    } circles[MAX_CIRCLES];
} Icon;

// clang-format off
static const Icon ICONS[VEHICLE_KIND_COUNT] = {
    [VEHICLE_PEDESTRIAN] = {
        .strokes = {{3.2, 2, {{0.5F, -5.5F}, {-0.5F, 2}}},
                    {2.2, 5, {{-5, 10.5F}, {-2, 6.5F}, {-0.5F, 1}, {3, 5.5F}, {4, 10.5F}}},
                    {1.7, 5, {{-5, 1}, {-4, -3}, {0.5F, -5}, {2.5F, -1.5F}, {6, 0}}}},
        .circles = {{1, -8.8F, 2.3, 0}}},
    [VEHICLE_CHILD] = {
        .strokes = {{3, 2, {{-2, 0.5F}, {-3, 5}}},
                    {1.9, 5, {{-8, 8.5F}, {-4.5F, 8}, {-3, 4.5F}, {0, 7}, {0, 10.5F}}},
                    {1.5, 3, {{-7, 3}, {-2, 1}, {2.5F, -0.5F}}}},
        .circles = {{-1.4F, -2.8F, 2.5, 0}, {6, 8, 2.4, 0}}},
    [VEHICLE_BICYCLE] = {
        .strokes = {{1.3, 5, {{0, 4}, {-7, 4}, {-3, -3}, {0, 4}, {5, -3}}},
                    {1.3, 2, {{-3, -3}, {5, -3}}},
                    {1.3, 3, {{7, 4}, {4, -6.5F}, {7, -6.5F}}},
                    {1.6, 2, {{-6, -5}, {-1.5F, -5}}}},
        .circles = {{-7, 4, 4.4, 1.3}, {7, 4, 4.4, 1.3}}},
    [VEHICLE_MOTORCYCLE] = {
        .strokes = {{3.4, 3, {{-10, -0.5F}, {-2, 1}, {4, -0.5F}}},
                    {4.2, 2, {{-3.5F, 4.5F}, {2.5F, 4.5F}}},
                    {1.8, 2, {{8, 6}, {4.5F, -4}}},
                    {2.4, 3, {{-4, -1}, {-1, -5.5F}, {4.5F, -3.5F}}}},
        .circles = {{-8, 6.5F, 3.2, 2.2}, {8, 6.5F, 3.2, 2.2}, {0.8F, -8.2F, 2.4, 0}}},
    [VEHICLE_LORRY] = {
        .strokes = {{11, 2, {{-11.5F, -2.5F}, {3, -2.5F}}},
                    {1.4, 5, {{5, 3}, {5, -4.5F}, {9, -4.5F}, {11, -0.5F}, {11, 3}}},
                    {4, 2, {{4.5F, 1.5F}, {11.5F, 1.5F}}}},
        .circles = {{-6.5F, 6, 2.4, 0}, {7.5F, 6, 2.4, 0}}},
};
// clang-format on

void road_user_icon_paint(const Painter *painter, vec2s centre, VehicleKind kind, Colour colour)
{
    const Icon *icon = &ICONS[kind];
    for (int i = 0; i < MAX_STROKES && icon->strokes[i].count > 0; i++) {
        vec2s points[MAX_POINTS];
        for (int k = 0; k < icon->strokes[i].count; k++)
            points[k] = v2(centre.x + icon->strokes[i].points[k][0],
                           centre.y + icon->strokes[i].points[k][1]);
        paint_line(painter, points, icon->strokes[i].count, icon->strokes[i].width, colour);
    }
    for (int i = 0; i < MAX_CIRCLES && icon->circles[i].radius > 0; i++) {
        vec2s at = v2(centre.x + icon->circles[i].x, centre.y + icon->circles[i].y);
        if (icon->circles[i].rim > 0)
            paint_arc(painter, at, icon->circles[i].radius, 0, TAU, icon->circles[i].rim, colour);
        else
            paint_dot(painter, at, icon->circles[i].radius, colour);
    }
}
