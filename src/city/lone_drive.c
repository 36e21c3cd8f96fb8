#include "city/lone_drive.h"

#include "core/list.h"

CarMotion lone_drive_step(LoneDrive *drive, Car *car, const CarSpec *spec, CarControls controls)
{
    Pose before = car->pose;
    car_step(car, spec, controls, car_motion_surface(drive->world, car, spec));
    breakage_begin(&drive->breakage, (double)++drive->ticks * TICK, car->pose.position,
                   (Viewpoint){car->pose});
    return car_motion_finish(drive->world, car, spec, before, &drive->breakage, &drive->solids);
}

void lone_drive_free(LoneDrive *drive)
{
    breakage_free(&drive->breakage);
    arrfree(drive->solids);
}
