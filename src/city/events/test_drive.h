// The computer's drive of a street course, from which its medal times come.
#pragma once

#include "racing/contest_state.h"
#include "world/world.h"

typedef struct {
    bool finished;
    double seconds;
    int resets;
} TestDrive;

// From the player's place on the grid, alone and flat out, among the world's solids and over its
// ground. It takes about a thousandth of the time that it gives.
TestDrive test_drive(const Contest *contest, World *world);
