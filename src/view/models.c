#include "view/models.h"

#include <assert.h>
#include <glib.h>
#include <string.h>

#include "core/asset.h"
#include "core/list.h"
#include "draw/model/obj.h"
#include "draw/model/overdraw.h"

static const char *const FILES[] = {
    "models/bunny.obj",    "models/cars.obj",    "models/desert.obj",      "models/litter.obj",
    "models/northern.obj", "models/police.obj",  "models/robot.obj",       "models/southern.obj",
    "models/street.obj",   "models/stunts.obj",  "models/discoveries.obj", "models/trees.obj",
    "models/vehicles.obj", "models/walkers.obj", "models/people.obj",
};

static const char *const NAMES[PART_COUNT] = {
    [PART_DRIVER] = "driver",
    [PART_CHASSIS] = "chassis",
    [PART_INDICATOR] = "indicator",
    [PART_POLICE_LIVERY] = "police_livery",
    [PART_POLICE_OFFICER] = "police_officer",
    [PART_SHARD] = "shard",
    [PART_BUNNY] = "bunny",
    [PART_BUNNY_MIDDLE] = "bunny_middle",
    [PART_BUNNY_FAR] = "bunny_far",
    [PART_BUNNY_SPECK] = "bunny_speck",
    [PART_BUNNY_LEFT_EAR] = "bunny_left_ear",
    [PART_BUNNY_RIGHT_EAR] = "bunny_right_ear",
    [PART_BUNNY_FIST] = "bunny_fist",
    [PART_BURROW] = "burrow",
    [PART_CARROT] = "carrot",
    [PART_JUMP_HOOP] = "jump_hoop",
    [PART_JUMP_SIGN] = "jump_sign",
    [PART_SPEED_CAMERA] = "speed_camera",
    [PART_SPEED_SIGN] = "speed_sign",
    [PART_ROBOT_HIPS] = "robot_hips",
    [PART_ROBOT_HIPS_FAR] = "robot_hips_far",
    [PART_ROBOT_LEG] = "robot_leg",
    [PART_ROBOT_LEG_FAR] = "robot_leg_far",
    [PART_ROBOT_TORSO] = "robot_torso",
    [PART_ROBOT_TORSO_FAR] = "robot_torso_far",
    [PART_ROBOT_HEAD] = "robot_head",
    [PART_ROBOT_HEAD_FAR] = "robot_head_far",
    [PART_ROBOT_UPPER_ARM] = "robot_upper_arm",
    [PART_ROBOT_UPPER_ARM_FAR] = "robot_upper_arm_far",
    [PART_ROBOT_FOREARM] = "robot_forearm",
    [PART_ROBOT_FOREARM_FAR] = "robot_forearm_far",
    [PART_ROBOT_HAND] = "robot_hand",
    [PART_ROBOT_HAND_FAR] = "robot_hand_far",
    [PART_ROBOT_HAT] = "robot_hat",
    [PART_ROBOT_SPECK] = "robot_speck",
    [PART_PERSON_TORSO] = "person_torso",
    [PART_PERSON_HIPS] = "person_hips",
    [PART_PERSON_UPPER_ARM] = "person_upper_arm",
    [PART_PERSON_FOREARM] = "person_forearm",
    [PART_PERSON_HAND] = "person_hand",
    [PART_PERSON_THIGH] = "person_thigh",
    [PART_PERSON_SHIN] = "person_shin",
    [PART_PERSON_SHOE] = "person_shoe",
    [PART_PERSON_SATCHEL] = "person_satchel",
    [PART_ADULT_HEAD] = "adult_head",
    [PART_CHILD_HEAD] = "child_head",
    [PART_CYCLIST_HEAD] = "cyclist_head",
    [PART_MOTORCYCLIST_HEAD] = "motorcyclist_head",
    [PART_BICYCLE_FRAME] = "bicycle_frame",
    [PART_BICYCLE_FORK] = "bicycle_fork",
    [PART_BICYCLE_WHEEL] = "bicycle_wheel",
    [PART_BICYCLE_CRANKS] = "bicycle_cranks",
    [PART_MOTORCYCLE_FRAME] = "motorcycle_frame",
    [PART_MOTORCYCLE_FORK] = "motorcycle_fork",
    [PART_MOTORCYCLE_WHEEL] = "motorcycle_wheel",
    [PART_UMBRELLA] = "umbrella",
    [PART_UMBRELLA_FAR] = "umbrella_far",
    [PART_TREE_ROUND] = "tree_round",
    [PART_TREE_ROUND_FAR] = "tree_round_far",
    [PART_TREE_TALL] = "tree_tall",
    [PART_TREE_TALL_FAR] = "tree_tall_far",
    [PART_TREE_PINE] = "tree_pine",
    [PART_TREE_PINE_FAR] = "tree_pine_far",
    [PART_TREE_PALM] = "tree_palm",
    [PART_TREE_PALM_FAR] = "tree_palm_far",
    [PART_TREE_CYPRESS] = "tree_cypress",
    [PART_TREE_CYPRESS_FAR] = "tree_cypress_far",
    [PART_TREE_STONE_PINE] = "tree_stone_pine",
    [PART_TREE_STONE_PINE_FAR] = "tree_stone_pine_far",
    [PART_TREE_OLIVE] = "tree_olive",
    [PART_TREE_OLIVE_FAR] = "tree_olive_far",
    [PART_TREE_ORANGE] = "tree_orange",
    [PART_TREE_ORANGE_FAR] = "tree_orange_far",
    [PART_TREE_POPLAR] = "tree_poplar",
    [PART_TREE_POPLAR_FAR] = "tree_poplar_far",
    [PART_TREE_WILLOW] = "tree_willow",
    [PART_TREE_WILLOW_FAR] = "tree_willow_far",
    [PART_TREE_OAK] = "tree_oak",
    [PART_TREE_OAK_FAR] = "tree_oak_far",
    [PART_TREE_APPLE] = "tree_apple",
    [PART_TREE_APPLE_FAR] = "tree_apple_far",
    [PART_TREE_SPRUCE] = "tree_spruce",
    [PART_TREE_SPRUCE_FAR] = "tree_spruce_far",
    [PART_TREE_BIRCH] = "tree_birch",
    [PART_TREE_BIRCH_FAR] = "tree_birch_far",
    [PART_TREE_SAGUARO] = "tree_saguaro",
    [PART_TREE_SAGUARO_FAR] = "tree_saguaro_far",
    [PART_TREE_JOSHUA] = "tree_joshua",
    [PART_TREE_JOSHUA_FAR] = "tree_joshua_far",
    [PART_LAMP] = "lamp",
    [PART_LAMP_FAR] = "lamp_far",
    [PART_TWIN_LAMP] = "twin_lamp",
    [PART_TWIN_LAMP_FAR] = "twin_lamp_far",
    [PART_SIGNAL] = "signal",
    [PART_SIGNAL_LEFT] = "signal",
    [PART_SIGNAL_LENS] = "signal_lens",
    [PART_STOP_SIGN] = "stop_sign",
    [PART_GIVE_WAY_SIGN] = "give_way_sign",
    [PART_FOUNTAIN] = "fountain",
    [PART_BENCH] = "bench",
    [PART_FLOWERS] = "flowers",
    [PART_BUSH] = "bush",
    [PART_OLEANDER] = "oleander",
    [PART_AGAVE] = "agave",
    [PART_LAVENDER] = "lavender",
    [PART_SCRUB] = "scrub",
    [PART_ROCK] = "rock",
    [PART_PRICKLY_PEAR] = "prickly_pear",
    [PART_BARREL_CACTUS] = "barrel_cactus",
    [PART_CONE] = "cone",
    [PART_BIN] = "bin",
    [PART_CRATE] = "crate",
    [PART_BARREL] = "barrel",
    [PART_STALL] = "stall",
    [PART_BALE] = "bale",
    [PART_BUS_STOP] = "bus_stop",
    [PART_RAMP] = "ramp",
    [PART_TURNTABLE] = "turntable",
};

// What follows the name of the vehicle.
static const char *const VEHICLE_PART_NAMES[VEHICLE_PART_COUNT] = {
    [VEHICLE_PART_BODY] = "",
    [VEHICLE_PART_MIDDLE] = "_middle",
    [VEHICLE_PART_FAR] = "_far",
    [VEHICLE_PART_FRONT_BUMPER] = "_front_bumper",
    [VEHICLE_PART_REAR_BUMPER] = "_rear_bumper",
    [VEHICLE_PART_GLASS] = "_glass",
    [VEHICLE_PART_WHEEL] = "_wheel",
    [VEHICLE_PART_HUBCAP] = "_hubcap",
    [VEHICLE_PART_WHEEL_MIDDLE] = "_wheel_middle",
    [VEHICLE_PART_COCKPIT] = "_cockpit",
    [VEHICLE_PART_COCKPIT_RIGHT] = "_cockpit",
    [VEHICLE_PART_SIGN] = "_sign",
};

// Empty if there is none.
static Span find_part(const ObjPart *parts, const char *name, const char *ending)
{
    g_autofree char *whole = g_strconcat(name, ending, NULL);
    list_each (part, parts)
        if (strcmp(part->name, whole) == 0)
            return part->span;
    return (Span){0};
}

// Appends a copy of a span with east and west swapped.
static Span add_mirrored(Mesh *mesh, Span span)
{
    int first = (int)arrlen(mesh->indices);
    for (int i = span.first + span.count - 1; i >= span.first; i--) {
        Vertex vertex = mesh->vertices[mesh->indices[i]];
        vertex.position.x = -vertex.position.x;
        vertex.normal[0] = (int8_t)-vertex.normal[0];
        arrput(mesh->indices, (uint32_t)arrlen(mesh->vertices));
        arrput(mesh->vertices, vertex);
    }
    return mesh_span_from(mesh, first);
}

static Models load(void)
{
    Models models = {0};
    ObjPart *parts = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++)
        obj_read(asset_text(FILES[i]), &models.mesh, &parts);
    list_each (part, parts)
        overdraw_reduce(&models.mesh, part->span);
    for (int i = 0; i < PART_COUNT; i++) {
        models.spans[i] = find_part(parts, NAMES[i], "");
        assert(models.spans[i].count > 0);
    }
    for (VehicleKind kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Span *spans = models.vehicles[kind];
        for (VehiclePart part = 0; part < VEHICLE_PART_COUNT; part++)
            spans[part] = find_part(parts, VEHICLES[kind].name, VEHICLE_PART_NAMES[part]);
        spans[VEHICLE_PART_COCKPIT_RIGHT] = add_mirrored(&models.mesh, spans[VEHICLE_PART_COCKPIT]);
    }
    arrfree(parts);
    models.spans[PART_SIGNAL_LEFT] = add_mirrored(&models.mesh, models.spans[PART_SIGNAL]);
    return models;
}

const Models *models_shared(void)
{
    static Models models;
    if (!models.mesh.vertices)
        models = load();
    return &models;
}
