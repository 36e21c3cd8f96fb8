// Chooses what the studio's cameras look at, until the player moves them.
#pragma once

#include "camera/orbit.h"
#include "screens/studio/state/scene_document.h"

// The ground round the first collision, or else round the cars' paths.
Aabb framing_action(const SceneDocument *document);

// For a scene captured from a drive: the ground round the player's car at a time, and just ahead.
Aabb framing_drive(const SceneDocument *document, double time);

// An orbit that shows the whole box, from a side where no building hides the first collision or the
// cars' approach to it.
Orbit framing_orbit(const SceneDocument *document, Aabb focus);
