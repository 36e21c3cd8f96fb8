#include "city/stunts.h"

#include "core/list.h"

void stunts_step(City *city, const Litter *litter)
{
    const Car *car = &city->car;
    ComboInput input = {.car = car,
                        .before = &city->car_before,
                        .spec = &city->spec,
                        .impact = city->impact,
                        .was_reset = city->teleported || city->ticks_in_water > 0,
                        .is_oncoming = city->traffic.density > 0 && !car->airborne &&
                                       lane_is_oncoming(city->world, car),
                        .smashed = city->props_smashed};
    list_each (hit, litter->hits)
        input.scattered += hit->by_player;
    NearbyCar *others = NULL;
    list_each (other, city->traffic.cars)
        if (aabb_distance(aabb_around(car->pose.position, COMBO_REACH), other->car.pose.position) ==
            0)
            arrput(others, ((NearbyCar){other->id, &other->car, &other->motorist.spec,
                                        other->id == city->hit_car_id}));
    input.others = others;

    if (city->on_autopilot || city->is_assisted)
        city->combo.cooldown = 2 * TICK;
    combo_step(&city->combo, input);
    boost_meter_fill(&city->boost, city->combo.earned);
    arrfree(others);
}
