// The sculpted models in models/, all in one mesh.
#pragma once

#include "draw/mesh.h"

// Each is followed by its simpler levels of detail, if any, so `part + 1` is the next of them.
typedef enum {
    PART_CAR_BODY,
    PART_CAR_BODY_MIDDLE,
    PART_CAR_BODY_FAR, // with wheels
    PART_CAR_WHEEL,
    PART_CAR_WHEEL_MIDDLE,
    PART_SALOON,
    PART_SALOON_MIDDLE,
    PART_SALOON_FAR,
    PART_SALOON_COCKPIT,
    PART_VAN,
    PART_VAN_MIDDLE,
    PART_VAN_FAR,
    PART_VAN_COCKPIT,
    PART_BUS,
    PART_BUS_MIDDLE,
    PART_BUS_FAR,
    PART_BUS_COCKPIT,
    PART_ROCKET,
    PART_ROCKET_MIDDLE,
    PART_ROCKET_FAR,
    PART_ROCKET_COCKPIT,
    PART_PLAIN_WHEEL,
    PART_TAXI_SIGN,
    PART_INDICATOR,
    PART_SHARD,        // crash debris
    PART_BUNNY,        // without its ears
    PART_BUNNY_MIDDLE, // likewise
    PART_BUNNY_FAR,
    PART_BUNNY_SPECK, // a few pixels tall
    PART_BUNNY_LEFT_EAR,
    PART_BUNNY_RIGHT_EAR,
    PART_BURROW,
    PART_ROBOT_LEGS,
    PART_ROBOT_LEGS_FAR,
    PART_ROBOT_TORSO,
    PART_ROBOT_TORSO_FAR,
    PART_ROBOT_HEAD,
    PART_ROBOT_HEAD_FAR,
    PART_ROBOT_UPPER_ARM,
    PART_ROBOT_UPPER_ARM_FAR,
    PART_ROBOT_FOREARM,
    PART_ROBOT_FOREARM_FAR,
    PART_ROBOT_HAND,
    PART_ROBOT_HAND_FAR,
    PART_TREE_ROUND,
    PART_TREE_ROUND_FAR,
    PART_TREE_TALL,
    PART_TREE_TALL_FAR,
    PART_TREE_PINE,
    PART_TREE_PINE_FAR,
    PART_TREE_PALM,
    PART_TREE_PALM_FAR,
    PART_TREE_CYPRESS,
    PART_TREE_CYPRESS_FAR,
    PART_TREE_STONE_PINE,
    PART_TREE_STONE_PINE_FAR,
    PART_TREE_OLIVE,
    PART_TREE_OLIVE_FAR,
    PART_TREE_ORANGE,
    PART_TREE_ORANGE_FAR,
    PART_LAMP,
    PART_LAMP_FAR,
    PART_TWIN_LAMP,
    PART_TWIN_LAMP_FAR,
    PART_SIGNAL,
    PART_SIGNAL_LEFT, // its mirror image, for the left kerb
    PART_SIGNAL_LENS,
    PART_STOP_SIGN,
    PART_FOUNTAIN,
    PART_BENCH,
    PART_FLOWERS,
    PART_BUSH,
    PART_OLEANDER,
    PART_AGAVE,
    PART_LAVENDER,
    PART_SCRUB,
    PART_ROCK,
    PART_CONE,
    PART_BIN,
    PART_CRATE,
    PART_BARREL,
    PART_COUNT,
} ModelPart;

typedef struct {
    Mesh mesh;
    Span spans[PART_COUNT];
} Models;

// Read on the first call, and kept for every view until the program ends.
const Models *models_shared(void);
