// What the vertex shader hands to the fragment shaders. VARYING is `out` or `in`.
// These fragment shaders read no uniforms: Mesa's software renderer fetches each one separately for
// every pixel, which doubles the cost of a frame. What they need of the scene comes through here.

// A model's triangles are so small that the light maps can be read per vertex. On the waves of
// a sea, soft light looks right.
#if defined(DISTANT) || !defined(SOFT_SHADOWS) && (defined(MODEL_SHADER) || defined(WATER_SHADER) && defined(TERRAIN))
#define VERTEX_MAPS
#endif

#if defined(TERRAIN) && (defined(TERRAIN_SHADER) || defined(WATER_SHADER))
#define TERRAIN_MESH
#endif
#if defined(TERRAIN) && !defined(NIGHT) && !defined(SUNLESS)
#define HILL_SHADOWS
#endif

// `centroid` keeps multisampling from extrapolating a value out of range on a thin triangle.
#ifdef CURVED
#define PER_FACE centroid VARYING
#else
#define PER_FACE flat VARYING
#endif

// Every value that varies across a triangle costs the software renderer ten instructions a pixel.
#if defined(MODEL_SHADER) || defined(TERRAIN_SHADER) && defined(LIT_NEARBY)
#define HAZE_VARYING flat VARYING
#else
#define HAZE_VARYING centroid VARYING
#endif

VARYING vec4 v_from_eye; // xyz: from the eye, in metres; w: the height above its own ground
VARYING vec2 v_uv;
HAZE_VARYING vec4 v_haze; // the sky's colour behind it, and the amount of haze
PER_FACE vec3 v_normal;
#if defined(TERRAIN_SHADER) && !defined(DISTANT)
HAZE_VARYING vec3 v_ambient; // it hardly changes across a cell
#else
PER_FACE vec3 v_ambient;
#endif
PER_FACE vec4 v_colour;
flat VARYING vec4 v_params0, v_params1; // each shader names the ones that it reads
flat VARYING vec4 v_accent;

flat VARYING vec3 v_to_sun, v_sunlight;
flat VARYING vec3 v_face_sunlight, v_face_reflected; // for a flat face: its SunTerms
flat VARYING vec3 v_eye;    // xy: its position modulo PATTERN_PERIOD; z: the lamps' brightness
flat VARYING vec4 v_map_layers; // texture layers of the light maps; w: the eye's depth in them

#ifdef TERRAIN_SHADER
VARYING vec3 v_layers; // terrain.frag names them

// The ground's texture is read at two scales. A pattern says how much of each channel shows.
const float BROAD_TILE = 256.0, FINE_TILE = 8.0; // metres
const vec4 GRASS_PATTERN = vec4(4.0, 0.0, 0.0, 0.25), SOIL_PATTERN = vec4(0.9, 0.0, 0.16, 0.22);
#endif

#ifdef MISTY
// Large triangles need their mist worked out at each pixel.
#if !defined(DISTANT) && !defined(MODEL_SHADER) && !defined(TERRAIN_SHADER) && !defined(RAILING_SHADER)
#define PIXEL_MIST
#endif
flat VARYING float v_mist; // one over the metres at which all is lost in it
#endif

// Wet or snowy ground has no highlight of the sun, so weather takes these.
#define MIRROR_PLANE v_sunlight // as the uniform
#define PIXEL_SIZE v_to_sun.xy
#define RAIN_CLOCK v_to_sun.z // seconds
#define WETNESS v_face_reflected.x
#define SNOW_COVER v_face_reflected.y
#define RAINFALL v_face_reflected.z

const vec3 SNOW = vec3(0.8, 0.83, 0.89);

#ifdef DISTANT
// The colour, lit per vertex. Not `noperspective`: Mesa's software renderer then makes it black in a
// triangle that it clips to a corner of the picture.
VARYING vec3 v_lit;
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

// The sun's part in Phong lighting, for one normal.
struct SunTerms {
    vec3 diffuse; // the light that falls on it
    vec3 reflected;   // the line of sight that sees it mirrored
};

// Wrap lighting, so that a low sun still warms the ground.
float sun_wrap(float cosine)
{
    return saturate(cosine * 12.0) * (cosine * 0.72 + 0.28);
}

SunTerms sun_terms(vec3 normal)
{
    return SunTerms(v_sunlight * sun_wrap(dot(normal, v_to_sun)), reflect(v_to_sun, normal));
}
