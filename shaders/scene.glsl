// The vertex shader's uniforms. Must match SceneUniforms in src/render/programs.c.
// Positions are in metres: x and z from the eye, y from height 0. Colours are linear.

layout(std140) uniform Scene {
    vec4 eye;    // xz: its position modulo PATTERN_PERIOD; y: its height
    vec4 to_sun; // or to the moon
    vec4 sunlight, skylight, groundlight;
    vec4 zenith, horizon, sun_haze;
    vec4 ranges;   // x: of the haze at ground level; y: of the view; z: of a building's trim
    vec4 headlamp; // xy: its place on the ground; zw: the way that it shines
    vec4 beam_plane; // x: the height of the ground under the head lamps; y: its grade
    vec4 night; // x: the lamps' brightness, 0 to 1; y: HAS_SEA; zw: metres that ripples have drifted

    // Each light map is projected from above, along the light.
    vec4 map_shear[3]; // xy: texture units per metre of height; zw: where the eye is
    vec4 map_scale[3]; // x: texture units per metre; y: its layer; z: metres per texel

    // x: the eye's altitude; y: the range of the finest level; z: the near plane; w: waves' phase
    vec4 terrain;
    vec4 hill_shadow_area; // xy: its north-west corner; z: texture units per metre
    vec4 canopy_colour, rock_colour, sand_colour, shallows_colour, depths_colour;
    vec4 grass_tint;

    vec4 weather, air; // weather.glsl names these
    vec4 mirror_plane; // xy: its slope; z: its height, from the eye
    vec4 pixel_size;   // xy: as shares of the picture
};

#define HAS_SEA night.y // 0 or 1

// The clear sky in a direction. Haze fades distant things to it.
vec3 sky_colour(vec3 direction)
{
    float sunward = saturate(dot(direction.xz, to_sun.xz) * 0.6 + 0.4);
    float low = 1.0 - max(direction.y, 0.0);
    low *= low;
    return mix(zenith.rgb, mix(horizon.rgb, sun_haze.rgb, sunward * sunward),
               low * low * (0.4 + 0.6 * low));
}

// Haze lies low, so towers stand out of it. frustum_range in src/view/visibility.c must agree.
float haze_range(float height)
{
    return min(ranges.x * (1.0 + (height + eye.y * 0.35) / 70.0), ranges.y * 1.25);
}

// Its colour and its amount, along a line from the eye to a point at some height.
vec4 haze(vec3 line, float height)
{
    vec3 sky = sky_colour(normalize(line));
#if defined(TERRAIN) && !defined(SKY_SHADER)
    // Over terrain the air is clear for kilometres, and turns what is far off blue.
    const float HALF_CLEAR = 3900.0; // metres
    float depth = length(line) / HALF_CLEAR;
    float amount = 1.0 - exp2(-depth * min(0.55 + 0.45 * depth, 1.0));
#ifdef WATER_SHADER
    // Water mirrors this colour, which is that of a sunset when there is one. It keeps its own
    // colour for longer than land does, but is as hazy by where far land sinks into it.
    float remote = smoothstep(0.35, 0.72, amount);
    float blue = mix(0.55 * saturate(to_sun.y * 3.0 - 0.7), 1.0 - amount, remote);
    return vec4(mix(sky, zenith.rgb, blue), amount * mix(0.55, 0.98, remote));
#else
    float lost = smoothstep(0.55 * TERRAIN_RANGE, 0.95 * TERRAIN_RANGE, length(line.xz));
    lost *= 1.0 - HAS_SEA;
    return vec4(mix(sky, zenith.rgb, (0.62 - 0.42 * amount) * (1.0 - lost)), mix(amount, 1.0, lost));
#endif
#else
    float depth = min(length(line) / haze_range(height), 1.0);
    float clear = 1.0 - depth * depth;
    return vec4(sky, 1.0 - clear * clear * (1.0 - 0.2 * depth));
#endif
}

vec3 ambient(vec3 normal)
{
    return mix(groundlight.rgb, skylight.rgb, normal.y * 0.4 + 0.6);
}

// From the map's centre, in texture units.
vec2 map_coords(int map, vec3 position)
{
    return position.xz * map_scale[map].x + position.y * map_shear[map].xy + map_shear[map].zw;
}
