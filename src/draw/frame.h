// Everything that one picture needs, as plain data. Screens fill it and the renderer draws it.
// Ground maps are drawn a share a frame, so one renderer must draw every frame that is filled.
#pragma once

#include "core/viewpoint.h"
#include "draw/draw_list.h"
#include "draw/overlay.h"
#include "draw/quality.h"

// Linear colours.
typedef struct {
    vec3s to_sun; // to the moon once `night` is set
    vec3s sunlight, skylight, groundlight;
    vec3s zenith, horizon, sun_haze;
    bool night;  // the ground map holds lamplight, and not shadows
    float lamps; // how far they are on, 0 to 1
} Daylight;

// A square of the world as seen from above along the light: the height of what shades each spot,
// or the lamplight that falls there. It has two layers, one in use while the other is drawn.
typedef struct {
    Vec2 centre;
    double side; // metres
    Vec2 slant;  // metres towards the light for each metre up
    int layer;
} LightMap;

#define LIGHT_MAP_HEIGHT 256.0 // metres; nothing taller casts a shadow
#define BLOB_SHADOW_LIFT 0.035 // metres at which shades lie, clear of lawns and paths

// A share of the drawing of a ground map.
typedef struct {
    LightMap map;
    bool first; // so clear it
    DrawList list;
} LightMapPass;

typedef struct Frame {
    int width, height;
    Quality quality;

    Viewpoint viewpoint;
    double
        clear_radius; // metres round the eye that are known to hold nothing, which sharpens depth
    Daylight daylight;
    Pose headlamps;
    LightMap maps[MAX_CASCADES]; // to read; by night only the first
    LightMapPass passes[MAX_CASCADES];
    int pass_count;
    int map_owner; // whoever drew on the maps last; it outlasts `frame_begin`, as they do
    DrawList scene;
    const Texture *textures[SHADER_COUNT];
    Mesh sprites,
        blob_shadows; // made anew each frame, and drawn last with the shaders of those names

    Overlay overlay;
} Frame;

Frame *frame_new(void);
void frame_free(Frame *frame);

// Empties the frame for a picture of so many pixels.
void frame_begin(Frame *frame, int width, int height, Quality quality);

// Whether it looks straight down, as a game in 2D does.
bool frame_is_overhead(const Frame *frame);

// From an instance's space to clip space.
mat4s frame_projection(const Frame *frame);

// A point in the space that instances are placed in.
vec3s frame_point(const Frame *frame, Vec2 position, double height);

// The pixel that shows a point. False if it is behind the eye.
bool frame_pixel(const Frame *frame, Vec2 position, double height, vec2s *pixel);

// Stands a model that faces north at a pose.
mat4s frame_placement(const Frame *frame, Pose pose, double height);

// For a mesh that is built about a point on the ground, and is not turned.
Instance frame_instance(const Frame *frame, Vec2 origin);
