// What every shader knows of the frame. Must match SceneBlock in src/render/scene_block.c.
// Positions are in metres: x and z from the eye, y from the ground. Colours are linear.

layout(std140) uniform Scene {
    vec4 eye;    // xz: its place in a world that repeats every PATTERN_PERIOD; y: its height
    vec4 to_sun; // or to the moon
    vec4 sunlight, skylight, groundlight;
    vec4 zenith, horizon, sun_haze;
    vec4 ranges;   // x: of the haze at ground level; y: of the view; z: of a building's trim
    vec4 headlamp; // xy: its place on the ground; zw: the way that it shines
    vec4 night;    // x: how far lamps are on, 0 to 1

    // Each map is seen from above, along the light.
    vec4 map_shear[3]; // xy: texture units per metre of height; zw: where the eye is
    vec4 map_scale[3]; // x: texture units per metre; y: its layer; z: metres per texel
};

// Colours are stored and shown with a gamma of 2, which is close to sRGB and much cheaper.
vec3 decode(vec3 colour)
{
    return colour * colour;
}

vec3 encode(vec3 colour)
{
    return sqrt(colour);
}

#define saturate(x) clamp(x, 0.0, 1.0)

// Haze lies low, so towers stand out of it. frustum_range in src/view/frustum.c must agree.
float haze_range(float height)
{
    return ranges.x * (1.0 + (height + eye.y * 0.3) / 50.0);
}

// The clear sky in a direction. Distant things melt into it.
vec3 sky_colour(vec3 direction)
{
    float sunward = saturate(dot(direction.xz, to_sun.xz) * 0.6 + 0.4);
    float low = 1.0 - max(direction.y, 0.0);
    low *= low;
    return mix(zenith.rgb, mix(horizon.rgb, sun_haze.rgb, sunward * sunward), low * low * low);
}
