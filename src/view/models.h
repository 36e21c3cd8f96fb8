// The sculpted models in models/, all in one mesh.
#pragma once

#include "draw/mesh.h"
#include "vehicle/vehicles.h"

// Each is followed by its simpler levels of detail, if any, so `part + 1` is the next of them.
typedef enum {
    PART_DRIVER,
    PART_CHASSIS,
    PART_INDICATOR,
    PART_POLICE_LIVERY,
    PART_POLICE_OFFICER,
    PART_SHARD,        // crash debris
    PART_BUNNY,        // without its ears
    PART_BUNNY_MIDDLE, // likewise
    PART_BUNNY_FAR,
    PART_BUNNY_SPECK, // a few pixels tall
    PART_BUNNY_LEFT_EAR,
    PART_BUNNY_RIGHT_EAR,
    PART_BUNNY_FIST,
    PART_BURROW,
    PART_CARROT,
    PART_JUMP_HOOP,
    PART_JUMP_SIGN,
    PART_SPEED_CAMERA,
    PART_SPEED_SIGN,
    PART_ROBOT_HIPS,
    PART_ROBOT_HIPS_FAR,
    PART_ROBOT_LEG,
    PART_ROBOT_LEG_FAR,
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
    PART_ROBOT_HAT,
    PART_ROBOT_SPECK, // a whole one, a few pixels tall
    PART_PERSON_TORSO,
    PART_PERSON_HIPS,
    PART_PERSON_UPPER_ARM,
    PART_PERSON_FOREARM,
    PART_PERSON_HAND,
    PART_PERSON_THIGH,
    PART_PERSON_SHIN,
    PART_PERSON_SHOE,
    PART_PERSON_SATCHEL,
    PART_ADULT_HEAD,
    PART_CHILD_HEAD,
    PART_CYCLIST_HEAD,
    PART_MOTORCYCLIST_HEAD,
    PART_BICYCLE_FRAME,
    PART_BICYCLE_FORK,
    PART_BICYCLE_WHEEL,
    PART_BICYCLE_CRANKS,
    PART_MOTORCYCLE_FRAME,
    PART_MOTORCYCLE_FORK,
    PART_MOTORCYCLE_WHEEL,
    PART_UMBRELLA,
    PART_UMBRELLA_FAR,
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
    PART_TREE_POPLAR,
    PART_TREE_POPLAR_FAR,
    PART_TREE_WILLOW,
    PART_TREE_WILLOW_FAR,
    PART_TREE_OAK,
    PART_TREE_OAK_FAR,
    PART_TREE_APPLE,
    PART_TREE_APPLE_FAR,
    PART_TREE_SPRUCE,
    PART_TREE_SPRUCE_FAR,
    PART_TREE_BIRCH,
    PART_TREE_BIRCH_FAR,
    PART_TREE_SAGUARO,
    PART_TREE_SAGUARO_FAR,
    PART_TREE_JOSHUA,
    PART_TREE_JOSHUA_FAR,
    PART_LAMP,
    PART_LAMP_FAR,
    PART_TWIN_LAMP,
    PART_TWIN_LAMP_FAR,
    PART_SIGNAL,
    PART_SIGNAL_LEFT, // its mirror image, for the left kerb
    PART_SIGNAL_LENS,
    PART_STOP_SIGN,
    PART_GIVE_WAY_SIGN,
    PART_FOUNTAIN,
    PART_BENCH,
    PART_FLOWERS,
    PART_BUSH,
    PART_OLEANDER,
    PART_AGAVE,
    PART_LAVENDER,
    PART_SCRUB,
    PART_ROCK,
    PART_PRICKLY_PEAR,
    PART_BARREL_CACTUS,
    PART_CONE,
    PART_BIN,
    PART_CRATE,
    PART_BARREL,
    PART_STALL,
    PART_BALE,
    PART_BUS_STOP,
    PART_RAMP,
    PART_TURNTABLE,
    PART_COUNT,
} ModelPart;

// A vehicle may lack any but its three bodies. People and two-wheelers are built from `ModelPart`s.
typedef enum {
    VEHICLE_PART_BODY, // the bumpers follow it in the mesh
    VEHICLE_PART_MIDDLE,
    VEHICLE_PART_FAR,
    VEHICLE_PART_FRONT_BUMPER,
    VEHICLE_PART_REAR_BUMPER,
    VEHICLE_PART_GLASS,
    VEHICLE_PART_WHEEL, // the hubcap follows it
    VEHICLE_PART_HUBCAP,
    VEHICLE_PART_WHEEL_MIDDLE, // without one, the middle body has its own wheels
    VEHICLE_PART_COCKPIT,
    VEHICLE_PART_COCKPIT_RIGHT, // its mirror image, for right-hand drive
    VEHICLE_PART_SIGN,          // for its roof
    VEHICLE_PART_COUNT,
} VehiclePart;

typedef struct {
    Mesh mesh;
    Span vehicles[VEHICLE_KIND_COUNT][VEHICLE_PART_COUNT];
    Span spans[PART_COUNT];
} Models;

// Read on the first call, and kept for every view until the program ends.
const Models *models_shared(void);
