// Contact in a duel, where nothing moves Red and the player's car bounces off it.
#pragma once

#include "race/race_state.h"

// If the cars touch, throws the player's clear and leaves it sliding. The normal points to the
// player.
Impact duel_contact(Race *race);

// Replaces `car_step` while the player's car is knocked: it slides to rest, then stalls.
void duel_recover(Race *race, Surface surface);
