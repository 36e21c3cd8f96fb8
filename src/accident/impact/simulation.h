// Runs a scene from time 0 until every car is at rest: the tick loop and the broad phase.
#pragma once

#include "accident/impact/result.h"
#include "accident/impact/trajectory.h"

// Adds the hits to `trajectories`, which has one for each car. The caller owns the result's
// collisions, which are in order of time.
SimulationResult simulation_run(const Scene *scene, Trajectory *trajectories);
