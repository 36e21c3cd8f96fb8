// What the vertex shader hands to the fragment shaders. VARYING is `out` or `in`.
//
// These fragment shaders read no uniforms: Mesa's software renderer fetches each one separately for every
// pixel, which doubles the cost of a frame. What they need of the scene comes through here.

// A model's triangles are so small that reading the ground maps at their corners will do.
#if defined(DISTANT) || defined(MODEL_SHADER) && !defined(SOFT_SHADOWS)
#define VERTEX_MAPS
#endif

// `centroid` keeps multisampling from carrying a value out of range along a sliver.
#ifdef CURVED
#define PER_FACE centroid VARYING
#else
#define PER_FACE flat VARYING
#endif

// Every value that varies across a triangle costs the software renderer ten instructions a pixel.
#ifdef MODEL_SHADER
#define HAZY flat VARYING
#else
#define HAZY centroid VARYING
#endif

VARYING vec4 v_line; // xyz: from the eye, in metres; w: the height above the ground
VARYING vec2 v_uv;
HAZY vec4 v_haze; // the sky's colour behind it, and how far it is lost in that
PER_FACE vec3 v_normal, v_ambient;
PER_FACE vec4 v_colour;
flat VARYING vec4 v_params0, v_params1, v_accent;

flat VARYING vec3 v_to_sun, v_sunlight;
flat VARYING vec3 v_face_sunlight, v_face_glint; // for a flat face: its Sunbeam
flat VARYING vec3 v_eye;    // xy: its place in a world that repeats; z: how far lamps are on
flat VARYING vec3 v_layers; // of the ground maps

#ifdef DISTANT
noperspective VARYING vec3 v_lit; // the finished colour
#endif

#ifdef NIGHT
VARYING vec2 v_lamp_map; // from the map's centre
VARYING vec2 v_beam;     // metres ahead of the head lamps, and aside
centroid VARYING vec3 v_map_light;
#else
VARYING vec2 v_shadow_map[CASCADES]; // from each map's centre
centroid VARYING float v_map_light;
#endif

#define saturate(x) clamp(x, 0.0, 1.0)

// Colours are stored and shown with a gamma of 2, which is close to sRGB and much cheaper.
vec3 decode(vec3 colour)
{
    return colour * colour;
}

vec3 encode(vec3 colour)
{
    return sqrt(max(colour, 0.0));
}

// The sun as it meets a surface.
struct Sunbeam {
    vec3 diffuse; // the light that falls on it
    vec3 glint;   // the line of sight that sees it mirrored
};

Sunbeam sunbeam(vec3 normal)
{
    // A toy world's light wraps a little, so that a low sun still warms the ground.
    float facing = dot(normal, v_to_sun);
    return Sunbeam(v_sunlight * (saturate(facing * 12.0) * (facing * 0.72 + 0.28)),
                   reflect(v_to_sun, normal));
}
