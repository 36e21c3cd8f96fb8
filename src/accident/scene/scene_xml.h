// The scene's own file format, which docs/formats.md describes.
#pragma once

#include "accident/scene/scene.h"

// On failure the scene is untouched, and the message is "NAME:LINE: cause".
bool scene_from_xml(Scene *scene, const char *name, GBytes *bytes, GError **error);

GBytes *scene_to_xml(const Scene *scene);
