// The version, defaults and attribute values that the scene reader and writer share. Each list of
// names ends with NULL.
#pragma once

#include "accident/scene/scene.h"

#define SCENE_VERSION 2 // the newest; a scene that needs nothing of it is saved as version 1
#define DEFAULT_LANES 1
#define DEFAULT_BUILDING_HEIGHT 8.0 // metres
#define DEFAULT_CAPTION_SECONDS 3.0

// Patches are attributes of the root, in a namespace. Warren 1.0 refuses an unknown element but
// skips those, so it still opens the scene.
#define GROUND_NAMESPACE "urn:warren:ground"
#define GROUND_PREFIX "ground"

static const char *const PATCH_NAMES[PATCH_KIND_COUNT] = {
    [PATCH_SLABS] = "slabs",   [PATCH_BRICKS] = "bricks", [PATCH_LAWN] = "lawns",
    [PATCH_TARMAC] = "tarmac", [PATCH_WATER] = "water",
};

static const char *const IMPACT_MODEL_NAMES[] = {
    [IMPACT_RIGID] = "rigid",
    [IMPACT_HULLS] = "hulls",
    [IMPACT_NONE] = "none",
    NULL,
};

static const char *const INTERPOLATION_NAMES[] = {
    [INTERPOLATION_BEZIER] = "bezier",
    [INTERPOLATION_LINEAR] = "linear",
    [INTERPOLATION_TWIST] = "twist",
    [INTERPOLATION_TWIST_BENDER] = "twist-bender",
    NULL,
};

// In the order of `VehicleKind`, from VEHICLE_SALOON.
static const char *const BODY_NAMES[] = {"car",        "van",    "bus",        "lorry",
                                         "tractor",    "rocket", "motorcycle", "bicycle",
                                         "pedestrian", "child",  NULL};

static const char *const SURFACE_NAMES[] = {
    [ROAD_DRY] = "dry", [ROAD_WET] = "wet", [ROAD_SNOW] = "snow", [ROAD_ICE] = "ice", NULL,
};

static const char *const AFTER_IMPACT_NAMES[] = {
    [AFTER_IMPACT_BRAKED] = "braked",
    [AFTER_IMPACT_ROLLING] = "rolling",
    [AFTER_IMPACT_KEYFRAMES] = "keyframes",
    NULL,
};

static const char *const INDICATOR_NAMES[] = {
    [INDICATOR_OFF] = "off",
    [INDICATOR_LEFT] = "left",
    [INDICATOR_RIGHT] = "right",
    [INDICATOR_HAZARD] = "hazard",
    NULL,
};

static const char *const SIGN_NAMES[] = {
    [SIGN_STOP] = "stop",
    [SIGN_LIGHT] = "light",
    [SIGN_GIVE_WAY] = "give-way",
    NULL,
};

// By whether it is the left.
static const char *const SIDE_NAMES[] = {"right", "left", NULL};

static const char *const VIEW_MODE_NAMES[] = {
    [VIEW_MODE_PLAN] = "plan",
    [VIEW_MODE_3D] = "3d",
    [VIEW_MODE_SEAT] = "seat",
    NULL,
};
