// Who is to be found where: on pavements, at bus stops, on benches and lawns, and in squares.
#pragma once

#include "city/inhabitants/party.h"

// Appends all the parties that an area has at its liveliest to a list.
void populate(World *world, Aabb area, Random *random, Party **list);
