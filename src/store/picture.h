// Naming and saving the player's screenshots and photos.
#pragma once

#include <glib.h>

// Saves a PNG under a free name, which no other running game can take meanwhile. It goes in a
// Warren folder among the player's pictures, or in data_path("pictures") if they have no such
// folder. Returns how it went, as a notice for the player, which the caller frees.
char *picture_save(const char *title, GBytes *png);
