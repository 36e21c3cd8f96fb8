// The files that the studio takes besides scenes: a real town's map, and a picture to trace.
#pragma once

#include "screens/studio/studio.h"

// The studio's `import_file`.
bool studio_import_file(Screen *studio, const char *path, bool replaces);

// Takes over a town, and shows its map for the player to pick a junction on.
void studio_pick_junction(Studio *studio, World *world, bool replaces);

// Takes the image out of `underlay`, puts it under the scene, and starts to set its scale.
void studio_take_picture(Studio *studio, Underlay *underlay, bool replaces);
