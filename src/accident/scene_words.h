// What the reader and the writer of scene files agree on. Each list of names ends with NULL.
#pragma once

#include "accident/scene/scene.h"

#define SCENE_VERSION 1
#define DEFAULT_LANES 1
#define DEFAULT_BUILDING_HEIGHT 8.0 // metres
#define DEFAULT_CAPTION_SECONDS 3.0

static const char *const MODEL_NAMES[] = {"rigid", "hulls", "none", NULL};
static const char *const INTERPOLATION_NAMES[] = {"bezier", "linear", "twist", "twist-bender",
                                                  NULL};
static const char *const BODY_NAMES[] = {"car", "van", "bus", "rocket", NULL};
static const char *const INDICATOR_NAMES[] = {"off", "left", "right", "hazard", NULL};
static const char *const SIGN_NAMES[] = {"stop", "light", NULL};
static const char *const VIEW_MODE_NAMES[] = {"plan", "3d", "seat", NULL};
