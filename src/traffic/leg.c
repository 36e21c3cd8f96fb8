#include "traffic/leg.h"

#include "core/list.h"
#include "traffic/exits.h"
#include "traffic/signals.h"

Movement movement_along(World *world, const Lane *lanes, int count)
{
    const Road *first = world_road(world, lanes[0].road.id);
    Movement movement = {
        .major = first->roundabout || (first->kind != ROAD_STREET && !road_is_minor(first)),
        .joins_roundabout =
            !first->roundabout && world_road(world, lanes[count - 1].road.id)->roundabout};
    for (int i = 1; i < count; i++) {
        const Junction *junction = world_road_start(world, lanes[i].road);
        const JunctionArm *entry = junction_arm(junction, road_reverse(lanes[i - 1].road));
        // Only the first rule is obeyed, since nobody stops before the next stretch.
        if (movement.entry == ENTRY_FREE) {
            movement.entry = entry->entry;
            movement.signal_phase = signal_phase(junction, entry);
        }
        if (movement.turn == TURN_NONE && !world_road(world, lanes[i].road.id)->roundabout)
            movement.turn = exit_side(world, lanes[i - 1].road, lanes[i].road);
    }
    movement.crosses_oncoming = movement.turn != TURN_NONE && movement.turn != kerbside_turn(world);
    return movement;
}

void leg_free(Leg *leg)
{
    list_each (conflict, leg->conflicts)
        arrfree(conflict->clearances);
    arrfree(leg->conflicts);
    arrfree(leg->sweep);
}
