// The vertex shader's part in terrain and its water. src/view/terrain/patch.h describes the meshes.

#ifdef HILL_SHADOWS

uniform sampler2D hill_shadows; // the height below which the sun is hidden

// The fraction of sunlight that gets past the hills.
float hill_light(vec3 position)
{
    vec2 place = (position.xz - hill_shadow_area.xy) * hill_shadow_area.z;
    float above = position.y - textureLod(hill_shadows, place, 0.0).r;
    float penumbra = 7.0 + length(position.xz) * 0.008; // metres, up and down
    return max(saturate(above / penumbra + 0.8), saturate(20.0 * square_radius(place - 0.5) - 8.6));
}

#endif

#ifdef TERRAIN_MESH

#define SEA_LEVEL i_placement[1].w
#define LEVEL (i_paint.x * 255.0)
#define COVER_RANK (a_normal.w * -127.0) // from its depth layer

// TerrainParams, in src/draw/mesh.h.
#define ROCK a_params0.xy // at this level, and at the next
#define BEACH a_params0.z
#define PATTERN int(a_params0.w * 255.0 + 0.5)
#define COARSE_NORMAL ((a_params1.xy * 255.0 - 128.0) / 127.0)
#define ROW_SPACING (a_params1.z * 25.5)
#define ROW_CONTRAST a_params1.w

const float BLOCK_DIAGONAL = 22.7; // metres, at level 0
const float TOP_COVER = 16.0; // depth layers
const float RELIEF = 1.7; // slopes are lit as if so much steeper, or gentle hills would look flat
const float BEACH_HEIGHT = 2.7, SHINGLE_HEIGHT = 0.5, WAVE_HEIGHT = 0.11; // metres

// How far a vertex has turned into the next coarser level, from 0 to 1. It starts beyond where the
// vertex can meet a finer level.
float morph(vec3 position)
{
    float distance = length(vec3(position.xz, terrain.x));
    float start = 0.5 + BLOCK_DIAGONAL / terrain.y; // of its level's range
    return saturate((distance / (terrain.y * exp2(LEVEL)) - start) / (0.99 - start));
}

// A fraction of its distance by which it is pushed back in the depth buffer: behind its cover, and
// behind roads and walls, which a coarse level would otherwise cut into.
float depth_push(vec3 position)
{
    float distance = length(position.xz);
    return (TOP_COVER - COVER_RANK) * min(0.0004 + distance * 8e-6, 0.0015) +
           min(distance * 2e-5, 0.012);
}

#if defined(TERRAIN_SHADER)

void shape_terrain(inout vec3 position, inout vec3 normal)
{
    float coarse = morph(position);
    vec2 tilt = mix(a_normal.xz, COARSE_NORMAL, coarse);
    normal = normalize(vec3(tilt * RELIEF, sqrt(saturate(1.0 - dot(tilt, tilt)))).xzy);
    position.y += a_uv.x * coarse;
    // Far land sinks into the open sea before it is culled.
    position.y = mix(position.y, SEA_LEVEL - 30.0,
                     smoothstep(0.78 * TERRAIN_RANGE, TERRAIN_RANGE, length(position.xz)));
}

const int PAVED = 1, LEAVES = 2, SOIL = 3; // TerrainPattern

#ifdef PLAIN

void pass_surface(vec3 position, float coarse)
{
    const vec4 PATTERNS[4] = vec4[](GRASS_PATTERN, vec4(0.0, 0.0, 0.0, 0.24),
                                    vec4(0.0, 1.15, 0.8, 1.3), SOIL_PATTERN);
    v_params0 = PATTERNS[PATTERN];

    // A shear keeps leaves from streaking down the side of a row.
    vec2 across = vec2(cos(a_uv.y), sin(a_uv.y));
    float shear = PATTERN == LEAVES ? a_position.y : 0.0;
    v_layers.xy = (position.xz + eye.xz + across * shear) / FINE_TILE;

    // Rows fade out before the ground is lit per vertex.
    float rows = ROW_CONTRAST * saturate(3.0 - length(v_from_eye.xyz) / (1.6 * terrain.y));
    v_params1 = rows * (PATTERN == PAVED ? vec4(0.0, 0.0, 0.0, 1.0) : vec4(1.15, 0.45, 1.0, 0.0));

    // A patch starts on a whole metre, so this does not change as the eye moves.
    vec2 origin = mod(round(position.xz - a_position.xz + eye.xz), PATTERN_PERIOD);
    vec2 place = origin + a_position.xz;
    v_uv =
        vec2(dot(place, across), place.x * across.y - place.y * across.x) / max(ROW_SPACING, 0.1);
}

#else

void pass_surface(vec3 position, float coarse)
{
    float sand_top = COVER_RANK > 0.5 ? -9.0 : mix(SHINGLE_HEIGHT, BEACH_HEIGHT, BEACH);
    float height = position.y - SEA_LEVEL;
    v_layers = vec3(mix(ROCK.x, ROCK.y, coarse), sand_top - height, height);
    v_accent.rgb = rock_colour.rgb;
    v_params0 = vec4(canopy_colour.rgb, float(PATTERN == SOIL));
    v_params1 = vec4(sand_colour.rgb, terrain.y * 2.45);
#ifdef DISTANT
    v_uv = position.xz + eye.xz;
    v_lit = ground_light(v_from_eye.w) * (1.0 - v_haze.a);
    v_ambient = v_haze.rgb * v_haze.a;
#endif
}

#endif

void weather_terrain(); // in weather.glsl

void pass_terrain(vec3 position)
{
    float coarse = morph(position);
    vec4 colour = mix(a_colour, a_accent, coarse);
    v_colour = vec4(decode(colour.rgb), colour.a);
    v_colour.rgb = mix(v_colour.rgb, canopy_colour.rgb, 0.55 * smoothstep(0.35, 0.9, colour.a));
    v_from_eye.w = dot(v_normal, to_sun.xyz);
    pass_surface(position, coarse);
#ifdef MISTY
    weather_terrain();
#endif
}

#elif defined(WATER_SHADER)

#define DRAPED (COVER_RANK > 0.5)

// 1 on the sea, where waves break, and 0 on a lake or a river.
float surf(vec3 position)
{
    return DRAPED ? 0.0 : HAS_SEA * saturate(1.3 - (position.y - SEA_LEVEL) * 2.0);
}

// Metres by which a wave has run up the shore.
float swash(vec3 position)
{
    float along_shore = dot(position.xz + eye.xz, vec2(24.0, 17.0) / PATTERN_PERIOD);
    return WAVE_HEIGHT * surf(position) * saturate(1.5 - length(position.xz) * 0.005) *
           sin(6.2832 * (terrain.w + along_shore));
}

void shape_terrain(inout vec3 position, inout vec3 normal)
{
    position.y += DRAPED ? a_uv.x * morph(position) : swash(position);
    normal = UP;
}

void pass_terrain(vec3 position)
{
    float sea = surf(position), rise = DRAPED ? 0.0 : a_uv.x * morph(position);
    // Fresh water is murkier, and so looks deeper.
    v_uv = vec2((WATER_FULL_DEPTH + a_uv.y - rise + swash(position)) * mix(3.2, 1.0, sea), sea);
    v_colour.rgb = depths_colour.rgb;
    v_accent.rgb = shallows_colour.rgb * mix(vec3(1.2, 0.72, 0.6), vec3(1.0), sea);
    // Little light gets into the water from a low sun, so more of the sky shows.
    v_params0.zw = vec2(terrain.w, mix(0.62, 0.24, saturate(to_sun.y * 2.6 - 0.3 - night.x)));
    v_face_reflected = sand_colour.rgb;
}

#endif
#endif
