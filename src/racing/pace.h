// How fast each computer racer drives. A matched rival has the same car as any other, and changes
// only how hard it tries.
#pragma once

#include "racing/contest_state.h"

#define PACE_BEST ((AiSkill){.pace = 1, .top_speed = INFINITY, .boost = true})

// Of a racer, by its index, as the contest stands.
AiSkill pace_skill(const Contest *contest, int car);

// Whether it is a matched rival with a quicker car close behind. If it eased off there, it would
// slow the player, and so ease off more.
bool pace_makes_way(const Contest *contest, int car);

// In m/s: a floor under its skill's top speed while it makes way, and otherwise 0.
double pace_least_top_speed(const Contest *contest, int car);

// Call once a tick, after the racers' progress. It adapts the matched rivals.
void pace_step(Contest *contest);
