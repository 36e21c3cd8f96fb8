// An emergency stop: the driver sees a hazard, reacts, and brakes along the path at a steady rate.
#pragma once

#include "accident/motion/motion.h"

// As it goes if nothing is hit on the way.
typedef struct {
    double seen, braked, stopped; // seconds: the hazard is seen, the brakes bite, the car stands
    double speed;                 // m/s, as the brakes bite
    double thinking, braking;     // metres before and after that
} EmergencyStop;

typedef struct Braking Braking;

// `deceleration` is in m/s². Where the path ends or doubles back, the car runs straight on.
Braking *braking_new(const Motion *path, Hazard hazard, double deceleration);
void braking_free(Braking *braking);

const EmergencyStop *braking_stop(const Braking *braking);

// Any time is valid: until the brakes bite, this is the path's own motion.
Kinematics braking_at(const Braking *braking, const Motion *path, double time);
