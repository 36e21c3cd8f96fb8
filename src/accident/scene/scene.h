// A scene as it is edited and saved: roads, what stands beside them, and cars with keyframes.
// Angles are in radians.
#pragma once

#include <glib.h>
#include <stdint.h>

#include "accident/scene/underlay.h"
#include "core/geometry/solid.h"
#include "core/signal_light.h"
#include "vehicle/vehicles.h"

#define SCENE_MAX_CARS 256
#define SCENE_MAX_ROADS 10000
#define SCENE_MAX_PATCHES 2000
#define SCENE_MAX_MEASUREMENTS 100
#define SCENE_MAX_KEYFRAMES 100000
#define SCENE_MAX_SECONDS 600.0

// The ranges of values that a file may hold, and so that an editor must keep to.
#define SCENE_MAX_SPEED 200.0 // m/s, either way
#define SCENE_MIN_SIZE 0.2    // metres: a car's length or width, or a road's width
#define SCENE_MAX_SIZE 100.0
#define SCENE_MIN_MASS 1.0 // kg
#define SCENE_MAX_MASS 1e6
#define SCENE_MIN_INTERVAL 1e-6 // seconds between keyframes
#define SCENE_MAX_LANES 8
#define SCENE_MAX_HEIGHT 1000.0     // metres, of a building
#define SCENE_MIN_WHAT_IF_SPEED 0.1 // m/s
#define SCENE_MAX_REACTION 10.0     // seconds

#define SCENE_REACTION 1.5             // seconds, unless it is given
#define SCENE_RESTITUTION 0.1          // unless it is given
#define SCENE_ROAD_WIDTH 7.0           // metres, unless it is given
#define SCENE_BUILDING_NAME "building" // in reports, so no car may have it

#define SCENE_NONE (-1) // as the index of a car or a keyframe

typedef enum { IMPACT_RIGID, IMPACT_HULLS, IMPACT_NONE } ImpactModel;
typedef enum {
    INTERPOLATION_BEZIER,
    INTERPOLATION_LINEAR,
    INTERPOLATION_TWIST,
    INTERPOLATION_TWIST_BENDER
} Interpolation;
typedef enum { ROAD_DRY, ROAD_WET, ROAD_SNOW, ROAD_ICE, ROAD_SURFACE_COUNT } RoadSurface;
typedef enum { AFTER_IMPACT_BRAKED, AFTER_IMPACT_ROLLING, AFTER_IMPACT_KEYFRAMES } AfterImpact;
typedef enum { VIEW_MODE_PLAN, VIEW_MODE_3D, VIEW_MODE_SEAT } ViewMode;

typedef struct {
    double time; // seconds
    Vec2 position;
    bool has_heading, has_speed; // or else they are inferred from its neighbours
    double heading;
    double speed;                // m/s; negative in reverse
    Interpolation interpolation; // of the leg that leads to it
    Indicator indicator;         // until the next keyframe
    double gaze;                 // radians right of straight ahead, until the next keyframe
    bool waits; // the leg that leads to it is a wait; only `keyframes_resolve` sets it
} Keyframe;

// When a driver sees a hazard. After the reaction time, the car brakes along its path.
typedef struct {
    bool exists;
    double time, reaction; // seconds
} Hazard;

// Any road user: a vehicle, a rider or someone on foot.
typedef struct {
    char *name;      // valid UTF-8; no two cars share one
    uint32_t colour; // 0xRRGGBB
    VehicleKind body;
    double length, width; // metres
    double mass;          // kg
    double inertia;       // kg m², or 0 for that of a uniform slab
    Keyframe *keyframes;  // a list of one or more, in rising time
    Hazard hazard;
    AfterImpact after_impact;
    double solid_from; // seconds before which it touches nothing; only `what_if_scene` sets it
} SceneCar;

typedef struct {
    Vec2 *points; // a list: anchor, handle, handle, anchor, and so on
    double width; // metres from kerb to kerb
    int lanes;    // each way, or in all if it is one-way; with 0 it has no markings
    bool locked;
    char *name;           // valid UTF-8, or NULL
    bool one_way;         // in the order of its points
    bool omits_crossings; // it has no zebras at its junctions
} SceneRoad;

// Each lies over those before it.
typedef enum {
    PATCH_SLABS,
    PATCH_BRICKS,
    PATCH_LAWN,
    PATCH_TARMAC,
    PATCH_WATER,
    PATCH_KIND_COUNT
} PatchKind;

// A piece of ground that is not meadow. It is only for looks, and lies under the roads.
typedef struct {
    PatchKind kind;
    ConvexPolygon outline;
} GroundPatch;

typedef enum { SIGN_STOP, SIGN_LIGHT, SIGN_GIVE_WAY } SignKind;

// A stop sign, a traffic light or a give-way sign. It stands at one end of its stop line.
typedef struct {
    SignKind kind;
    Pose pose;                 // heading as the traffic that must obey it does
    double stop_line_length;   // metres, across the traffic
    double green, yellow, red; // seconds of each in a light's cycle, in that order
    double offset;             // seconds into that cycle at time 0
    bool on_left;              // of the traffic; it is usually on the right
} SceneSign;

typedef struct {
    double time, duration; // seconds
    char *text;            // valid UTF-8
} Caption;

// A distance that is marked on the plan.
typedef struct {
    Vec2 ends[2];
} Measurement;

// Another version of the scene, to show beside it. What is not given is as in the scene.
typedef struct {
    bool exists;
    int car; // whose speed and reaction differ
    bool has_speed, has_reaction, has_surface;
    double speed;    // m/s: see `what_if_base_speed`
    double reaction; // seconds
    RoadSurface surface;
} WhatIf;

// What the printed report says of the case. Each is valid UTF-8, or NULL.
typedef struct {
    char *date, *place, *conditions;
    char *statement; // may have several lines
} CaseNotes;

// The editor's view and selection. It is saved, but changing it is not an edit.
typedef struct {
    ViewMode mode;
    bool has_centre; // or else the view fits the scene
    Vec2 centre;
    double scale;      // points to the metre, in the plan
    int car, keyframe; // selected, or SCENE_NONE; the seat and the blind spots are that car's
    bool hides_keyframes, shows_hulls, shows_blind_spots;
} ViewState;

typedef struct {
    char *title;  // valid UTF-8
    char *credit; // for the map that it was made from, to show with it; or NULL
    ImpactModel impact_model;
    double restitution;
    RoadSurface surface;
    bool keeps_left; // the side of the road that traffic keeps to
    Underlay underlay;
    WhatIf what_if;
    CaseNotes notes;
    SceneRoad *roads; // each of these is a list
    GroundPatch *patches;
    SceneSign *signs;
    Solid *buildings; // a concave one is a building, followed by its further parts
    SceneCar *cars;
    Caption *captions; // in order of time
    Measurement *measurements;
    ViewState view;
} Scene;

// An empty scene, with the format's defaults.
Scene scene_new(void);
Scene scene_copy(const Scene *scene);
void scene_free(Scene *scene);

// The bounds of everything in it. Never empty.
Aabb scene_bounds(const Scene *scene);

// The bounds of the cars' keyframes, or scene_bounds if it has no cars.
Aabb scene_action_bounds(const Scene *scene);

// A car with the default size and mass of its body, and no keyframes. Its name is a copy of `name`,
// or for NULL an unused one, such as Pink, Blue or Cyclist. The caller adds it to the scene.
SceneCar scene_car_new(const Scene *scene, const char *name, VehicleKind body);
void scene_car_free(SceneCar *car);
void scene_road_free(SceneRoad *road);

typedef struct {
    char text[48];
} CarLabel;

// What people call a car: its name or, for one that was captured as "traffic 12", such as "Red
// van". The result may be the name itself, or lie in `buffer`.
const char *scene_car_label(const Scene *scene, int car, CarLabel *buffer);

// The same, valid to the end of the block.
#define SCENE_CAR_LABEL(scene, car) scene_car_label(scene, car, &(CarLabel){""})

// The index of the car with that name, or SCENE_NONE.
int scene_find_car(const Scene *scene, const char *name);

// False, leaving `colour` as it was, unless the name is one such as Pink.
bool scene_named_colour(const char *name, uint32_t *colour);

// The colour that the name means, or else one chosen by the car's index.
uint32_t scene_default_colour(const char *name, int car);

// Whether a scene file can hold that position.
bool scene_position_is_valid(Vec2 position);

int scene_keyframe_count(const Scene *scene);

// With the format's defaults.
SceneSign scene_sign_new(SignKind kind, Pose pose);

// The name shown to the player, such as "Tree".
const char *scene_solid_title(SolidKind kind);

// The coefficient of friction of a locked tyre.
double road_friction(RoadSurface surface);

// For people, such as "Wet".
extern const char *const ROAD_SURFACE_TITLES[ROAD_SURFACE_COUNT];

// A bright colour that no car has, or else a muted one.
uint32_t scene_unused_colour(const Scene *scene);

// In kg m².
double scene_car_inertia(const SceneCar *car);

// The end of its stop line at which it does not stand.
Vec2 scene_sign_line_end(const SceneSign *sign);

// A sign that is no light is always red.
SignalLight scene_sign_light(const SceneSign *sign, double time);

// The latest caption that has begun and not ended, or NULL.
const Caption *scene_caption_at(const Scene *scene, double time);
