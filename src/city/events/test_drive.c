#include "city/events/test_drive.h"

#include "city/lone_drive.h"
#include "racing/contest.h"
#include "racing/contest_ai.h"
#include "racing/grid.h"

TestDrive test_drive(const Contest *contest, World *world)
{
    Contest solo = contest_fork(contest);
    solo.racers = 1;
    solo.is_barred = false;
    arrsetlen(solo.cars, (size_t)solo.racers);
    contest_restart(&solo, true);
    contest_skip_countdown(&solo);

    RaceCar *racer = solo.cars;
    Car *car = &racer->car;
    const CarSpec *spec = &racer->spec;
    LoneDrive alone = {world};
    BoostMeter boost = BOOST_METER_FULL;
    double deadline = contest_deadline(&solo);
    while (!racer->progress.finished && contest_time(&solo) < deadline) {
        contest_begin_tick(&solo);
        if (contest_ai_wants_reset(&solo, 0))
            grid_respawn_car(&solo, 0);
        if (racer->teleported || solo.ticks == 1)
            *car = racer->car_before = car_motion_stand(world, car->pose, spec, car->y);
        CarControls controls = contest_ai_step(&solo, 0, NULL);
        controls.boost &= boost_meter_spend(&boost, car);
        lone_drive_step(&alone, car, spec, controls);
        contest_end_tick(&solo);
    }
    TestDrive drive = {racer->progress.finished,
                       racer->progress.finished ? racer->progress.finish_time : deadline,
                       racer->resets};
    lone_drive_free(&alone);
    contest_free_fork(&solo);
    return drive;
}
