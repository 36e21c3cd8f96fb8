// Contact in a duel, where nothing moves Red and the player's car bounces off it.
#pragma once

#include "physics/car_contacts.h"
#include "race/race_state.h"

// The player, who is the first body, bounces elastically off the immovable rival. Any other pair
// collides as usual.
Impact duel_contact_solve(const CarBody *first, const CarBody *second);

// Replaces `car_step` while the player's car is knocked: it slides to rest, then stalls.
void duel_recover(Race *race, Surface surface);
