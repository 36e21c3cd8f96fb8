// Everything that one picture needs, as plain data. Screens fill it and the renderer draws it.
// Light maps are built up over several frames, so one renderer must draw every frame that is
// filled.
#pragma once

#include "core/viewpoint.h"
#include "core/weather.h"
#include "draw/draw_list.h"
#include "draw/overlay.h"
#include "draw/quality.h"

// Linear colours.
typedef struct {
    vec3s to_sun; // to the moon once `night` is set
    vec3s sunlight, skylight, groundlight;
    vec3s zenith, horizon, sun_haze;
    bool night;        // the light map holds lamplight, and not shadows
    float lamps;       // brightness of street lamps and windows, 0 to 1
    float cloud_cover; // from 0 to 1
} Daylight;

// A square of ground, projected along the light. By day it is a shadow map (one cascade), and by
// night a map of lamplight. It has two texture layers: one is read while the other is drawn.
typedef struct {
    Vec2 centre;
    double side; // metres
    Vec2 slant;  // metres towards the light for each metre up
    int layer;
    double base; // metres: the height at which `centre` is in the middle of the map
} LightMap;

#define LIGHT_MAP_HEIGHT 1280.0 // metres; nothing higher casts a shadow
#define BLOB_SHADOW_LIFT 0.035  // metres above the ground, to clear lawns and paths

// The one pair that lights the scene.
typedef struct {
    Pose pose;
    double ground; // metres high, under them
    double grade;  // metres by which their beam rises for each along it
} Headlamps;

// What one frame draws into a light map.
typedef struct {
    LightMap map;
    bool first; // the map's first pass, which clears it
    DrawList list;
} LightMapPass;

// Patterns on the ground repeat after so many metres, which keeps their coordinates small.
#define PATTERN_PERIOD 4096

#define TERRAIN_RANGE 9000.0      // metres within which land shows
#define TERRAIN_FAR_PLANE 40000.0 // the open sea reaches most of the way there

typedef struct {
    Colour canopy, rock, sand, shallows, depths;
} TerrainColours;

// All zeros in a flat world.
typedef struct {
    bool present;        // which also thins the haze, and gives water its depth
    bool has_sea;        // or else far land is lost in haze, and water has no surf
    double eye_altitude; // metres, as it counts towards the level of detail
    TerrainColours colours;
    const Texture *shadow_heights; // metres below which hills hide the sun, over `shadow_area`
    Aabb shadow_area;
} FrameTerrain;

// The plane in which wet ground mirrors the scene.
typedef struct {
    double height; // metres, under the eye
    Vec2 slope;
    Mesh lights; // sprites that show only in it; rebuilt each frame
} Mirror;

typedef struct Frame {
    int width, height;
    int scene_width, scene_height; // the scene is drawn at this size, and stretched to that one
    Quality quality;
    bool may_defer; // it is one of a live stream, so slow meshing may be left to later ones

    Viewpoint viewpoint;
    double ground;       // metres: the height of the terrain or the water under the eye
    double clear_radius; // metres of empty space round the eye; moves the near plane out
    Daylight daylight;
    Weather weather;
    Mirror mirror;
    FrameTerrain terrain;
    vec3s grass_gain; // the share that each of its linear channels gains, in a flat world
    double time;      // seconds, for ripples
    Headlamps headlamps;
    LightMap maps[MAX_CASCADES]; // to read; by night only the first
    LightMapPass passes[MAX_CASCADES];
    int pass_count;
    int map_owner; // the id of the last view to draw the maps; `frame_begin` keeps it
    DrawList scene;
    const Texture *textures[SHADER_COUNT];
    Mesh sprites,
        blob_shadows; // rebuilt each frame, and drawn last

    Overlay overlay;
} Frame;

Frame *frame_new(void);
void frame_free(Frame *frame);

// Empties the frame for a picture of so many pixels.
void frame_begin(Frame *frame, int width, int height, Quality quality);

// Draws the scene, but not the overlay, at a share of that width and height. Call it before
// filling.
void frame_scale_scene(Frame *frame, double scale);

// Whether it looks straight down, as a game in 2D does.
bool frame_is_overhead(const Frame *frame);

// Metres from the ground up to the eye.
static inline double frame_altitude(const Frame *frame)
{
    return fmax(0, frame->viewpoint.height - frame->ground);
}

// One over the metres at which all is lost in fog, rain or snow; 0 in clear air.
double frame_mist(const Frame *frame);

// The share of a thing that shows through that, so many metres off. shaders/light.glsl must agree.
double frame_clarity(const Frame *frame, double distance);

// Whether cloud hides the sun by day, so that nothing casts a shadow.
static inline bool frame_is_sunless(const Frame *frame)
{
    return !frame->daylight.night && frame->weather.cloud == 1;
}

// Metres from the eye.
double frame_near_plane(const Frame *frame);

// Radians across one pixel of the scene.
double frame_pixel_angle(const Frame *frame);

// From eye-relative space (see `Instance`) to clip space.
mat4s frame_projection(const Frame *frame);

// A world position in eye-relative space.
vec3s frame_point(const Frame *frame, Vec2 position, double height);

// The pixel that shows a point. False if it is behind the eye.
bool frame_pixel(const Frame *frame, Vec2 position, double height, vec2s *pixel);

// The model matrix that puts a model, which faces north, at a pose.
mat4s frame_placement(const Frame *frame, Pose pose, double height);

// The instance for an unrotated mesh whose vertices are relative to `origin`.
Instance frame_instance(const Frame *frame, Vec2 origin);
