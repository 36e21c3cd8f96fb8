// Naming and saving the player's screenshots and photos.
#pragma once

#include <glib.h>

// An unused path for a picture, which the caller frees. It is in a Warren folder among the player's
// pictures, or in data_path("pictures") if they have no such folder. The name is not reserved.
char *picture_path(const char *title);

// Saves a PNG under a free name, which no other running game can take meanwhile. Returns how it
// went, as a notice for the player, which the caller frees.
char *picture_save(const char *title, GBytes *png);
