// The player's pictures.
#pragma once

#include <glib.h>

// Saves a PNG under a free name, which no other running game can take meanwhile. Returns how it
// went, as a notice for the player, which the caller frees.
char *picture_save(const char *title, GBytes *png);
