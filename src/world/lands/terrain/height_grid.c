#include "world/lands/terrain/height_grid.h"

#include <glib.h>

HeightGrid *height_grid_new(const Landform *landform, Vec2i region)
{
    HeightGrid *grid = g_new(HeightGrid, 1);
    grid->corner = region_bounds(region).min;
    for (int point = 0; point < HEIGHT_GRID_POINTS; point++) {
        Vec2 position = height_grid_position(grid, point);
        grid->heights[point] = (float)landform_height(landform, position);
        grid->is_loose[point] = landform_is_loose(landform, position);
    }
    return grid;
}

Vec2 height_grid_position(const HeightGrid *grid, int point)
{
    int column = point % HEIGHT_GRID_SIDE, row = point / HEIGHT_GRID_SIDE;
    return vec2_add_scaled(grid->corner, (Vec2){column, row}, HEIGHT_GRID_STEP);
}

static int nearest_line(double offset)
{
    return (int)clamp(offset / HEIGHT_GRID_STEP + 0.5, 0, HEIGHT_GRID_SIDE - 1);
}

int height_grid_nearest(const HeightGrid *grid, Vec2 position)
{
    Vec2 offset = vec2_sub(position, grid->corner);
    return nearest_line(offset.z) * HEIGHT_GRID_SIDE + nearest_line(offset.x);
}

double height_grid_at(const HeightGrid *grid, Vec2 position)
{
    Vec2 point = vec2_scale(vec2_sub(position, grid->corner), 1 / HEIGHT_GRID_STEP);
    int x = (int)clamp(point.x, 0, HEIGHT_GRID_SIDE - 2),
        z = (int)clamp(point.z, 0, HEIGHT_GRID_SIDE - 2);
    const float *north = &grid->heights[z * HEIGHT_GRID_SIDE + x],
                *south = north + HEIGHT_GRID_SIDE;
    double across = clamp(point.x - x, 0, 1);
    return lerp(lerp(north[0], north[1], across), lerp(south[0], south[1], across),
                clamp(point.z - z, 0, 1));
}

double height_grid_grade(const HeightGrid *grid, int point)
{
    int neighbours[8], count = height_grid_neighbours(point, neighbours);
    double rise = 0;
    for (int i = 0; i < count / 2; i++)
        rise = fmax(rise, fabs((double)grid->heights[neighbours[i]] - grid->heights[point]));
    return rise / HEIGHT_GRID_STEP;
}

int height_grid_neighbours(int point, int neighbours[8])
{
    static const Vec2i STEPS[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                  {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    int count = 0;
    for (int i = 0; i < 8; i++) {
        int column = point % HEIGHT_GRID_SIDE + STEPS[i].x;
        int row = point / HEIGHT_GRID_SIDE + STEPS[i].z;
        if (column >= 0 && column < HEIGHT_GRID_SIDE && row >= 0 && row < HEIGHT_GRID_SIDE)
            neighbours[count++] = row * HEIGHT_GRID_SIDE + column;
    }
    return count;
}
