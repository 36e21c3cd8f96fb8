// Contacts between cars, for every level.
#pragma once

#include "physics/collision.h"

// A car, as the contact solver needs it.
typedef struct {
    Car *car;
    const CarSpec *spec;
    Impact *impact; // keeps the hardest that the car feels
    bool immovable; // it has infinite mass; only one car may
    bool kinematic; // it is carried along a lane, so it never touches another kinematic car
} CarBody;

typedef struct {
    int first, second; // indices of the bodies, the lower first
    Impact impact;     // as the first feels it
} CarContact;

// If two cars overlap, separates them and applies an impulse. The normal points towards the first.
typedef Impact CarContactSolver(const CarBody *first, const CarBody *second);

// The usual solver, for two rigid boxes.
Impact car_contact_solve(const CarBody *first, const CarBody *second);

// Solves each touching pair in a list of bodies once, and replaces the list `contacts` with them.
// Call it between `car_step` and `car_collide`, so that no car is left inside a solid.
void car_contacts_solve_all(const CarBody *bodies, CarContactSolver *solve, CarContact **contacts);
