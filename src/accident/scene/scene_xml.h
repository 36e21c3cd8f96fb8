// The scene's own file format, which docs/formats.md describes.
#pragma once

#include "accident/scene/scene.h"

#define SCENE_MAX_STATEMENT 3000 // characters, which fit on a report

// On failure the scene is untouched, and the message is "NAME:LINE: cause".
bool scene_from_xml(Scene *scene, const char *name, GBytes *bytes, GError **error);

GBytes *scene_to_xml(const Scene *scene);

// The same without the bytes of the picture, which are kept apart so that snapshots can share them.
GBytes *scene_to_snapshot(const Scene *scene);

// `picture` is NULL if the XML has none, or holds its own.
bool scene_from_snapshot(Scene *scene, const char *name, GBytes *bytes, GBytes *picture,
                         GError **error);
