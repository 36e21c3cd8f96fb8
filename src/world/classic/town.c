#include "world/classic/town.h"

Vec2i town_cell_at(const TownPlan *town, Vec2i spot)
{
    Vec2i cell = {-1, -1};
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++)
        for (int i = 0; i < ON(town->line_count, axis); i++)
            ON(cell, axis) += town->lines[axis][i].position <= ON(spot, axis);
    return cell;
}

int town_block(const TownPlan *town, Vec2i cell)
{
    if (cell.x < 0 || cell.z < 0 || cell.x >= town->line_count.x - 1 ||
        cell.z >= town->line_count.z - 1)
        return NO_BLOCK;
    return town->block_of_cell[cell.x][cell.z];
}

Rect town_junction(const TownPlan *town, Vec2i junction)
{
    Rect tarmac;
    for (Axis axis = AXIS_X; axis <= AXIS_Z; axis++) {
        StreetLine line = town->lines[axis][ON(junction, axis)];
        ON(tarmac.min, axis) = line.position - line.width / 2;
        ON(tarmac.max, axis) = line.position + line.width / 2;
    }
    return tarmac;
}

// A street runs wherever the cells on its two sides differ. So every street is on the rim of a
// block, none is a dead end, and all are connected.
bool town_has_street(const TownPlan *town, Vec2i junction, Direction direction)
{
    Vec2i cell = direction_sign(direction) > 0 ? junction : spot_moved(junction, direction, 1);
    Vec2i opposite = spot_moved(cell, direction_axis(direction) == AXIS_X ? NORTH : WEST, 1);
    return town_block(town, cell) != town_block(town, opposite);
}

bool town_has_signals(const TownPlan *town, Vec2i junction)
{
    int busy_blocks = 0;
    for (int i = 0; i < 4; i++) {
        int block = town_block(town, (Vec2i){junction.x - i % 2, junction.z - i / 2});
        if (block == NO_BLOCK || !town_has_street(town, junction, (Direction)i))
            return false;
        busy_blocks += town->blocks[block].district == DISTRICT_TOWERS;
    }
    int avenues = (town->lines[AXIS_X][junction.x].width == AVENUE_WIDTH) +
                  (town->lines[AXIS_Z][junction.z].width == AVENUE_WIDTH);
    return avenues == 2 || (avenues == 1 && busy_blocks > 0);
}

Vec2i town_gate(const TownPlan *town, Direction direction)
{
    Axis axis = direction_axis(direction);
    Vec2i gate = town->centre;
    ON(gate, axis) = direction_sign(direction) > 0 ? ON(town->line_count, axis) - 1 : 0;
    return gate;
}

bool town_touches(const TownPlan *town, Rect area)
{
    if (!rect_touches(town->bounds, area))
        return false;
    Vec2i first = town_cell_at(town, rect_grow(area, AVENUE_WIDTH).min);
    Vec2i last = town_cell_at(town, rect_grow(area, AVENUE_WIDTH).max);
    for (int x = first.x; x <= last.x; x++) {
        for (int z = first.z; z <= last.z; z++) {
            if (town_block(town, (Vec2i){x, z}) == NO_BLOCK)
                continue;
            Rect with_streets = {town_junction(town, (Vec2i){x, z}).min,
                                 town_junction(town, (Vec2i){x + 1, z + 1}).max};
            if (rect_touches(with_streets, area))
                return true;
        }
    }
    return false;
}
