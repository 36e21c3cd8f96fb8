// The vertex shader for every mesh. src/draw/mesh.h and draw_list.h describe the inputs.

layout(location = 0) in vec4 a_position; // w: the height of its ground
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_normal;
layout(location = 3) in vec4 a_colour;
layout(location = 4) in vec4 a_params0;
layout(location = 5) in vec4 a_params1;
layout(location = 6) in vec4 a_accent;
layout(location = 7) in mat3x4 i_placement;
layout(location = 10) in vec4 i_tint;
layout(location = 11) in vec4 i_paint;

#if defined(SOLID_SHADER) || defined(FACADE_SHADER) || defined(SHOP_SHADER)
#define BUILDING_SHADER
#endif

#define DEPTH_LAYER (a_normal.w * 127.0)
#define GROUND (a_position.w + i_placement[1].w)
#define SINK_DEPTH a_uv.x // of a solid, in metres
#define OWN_RANGE a_uv.y  // of a solid, times the range of trim; 0 for none

// The second half of PhongParams.
#define GLOWS a_params1
#define NIGHT_GLOW GLOWS.x
#define BRAKE_GLOW GLOWS.z

// Paint, in src/draw/draw_list.h.
#define PAINT_GLOSS i_paint.x
#define PAINT_BRAKE i_paint.y
#define PAINT_REVERSE i_paint.z
#define PAINT_GLOW i_paint.w

uniform mat4 projection;

const float FULL_GLOW = 1.6; // of a light that is full on
const vec3 BOUNCE = vec3(0.33, 0.33, 0.25); // of sunlight, from pale ground onto a shaded wall
const vec3 SHUTTERED_GLASS = vec3(0.035, 0.06, 0.1);
const float TILE_WIDTH = 0.48;  // metres
const float SHADOW_BIAS = 0.02; // metres

// In terrain.glsl.
float hill_light(vec3 position);
float depth_push(vec3 position);
void shape_terrain(inout vec3 position, inout vec3 normal);
void pass_terrain(vec3 position);

void pass_display(); // in wares.glsl

// In weather.glsl.
void pass_mist(vec3 normal);
void pass_weather();

// What is about to be culled by distance first sinks into the ground, so that nothing pops.
float sunken_height(vec3 position)
{
    float distance = length(position.xz);
#ifdef TERRAIN
    float range = CLEAR_VIEW * ranges.y;
#else
    float range = min(haze_range(position.y), ranges.y);
#endif
#ifdef SOLID_SHADER
    range = OWN_RANGE > 0.0 ? min(range, OWN_RANGE * ranges.z) : range;
#endif
    float height = mix(GROUND, position.y, saturate((range - distance) / (0.15 * range)));
#ifdef SOLID_SHADER
    height -= SINK_DEPTH * saturate((distance / ranges.z - 0.75) * 4.0);
#endif
    return height;
}

void pass_lighting(vec3 position, vec3 normal)
{
    vec3 line = position - vec3(0.0, eye.y, 0.0);
    v_from_eye = vec4(line, position.y - GROUND);
    v_haze = haze(line, position.y);
#ifdef DRAFT_SHADER
    if (DEPTH_LAYER > 0.5 && abs(position.y) > 1.0) // the sky
        v_haze = vec4(sky_colour(normalize(line)), 1.0);
#endif
    v_ambient = ambient(normal);
#if defined(TERRAIN) && (defined(BUILDING_SHADER) || defined(RAILING_SHADER))
    v_ambient += sunlight.rgb * BOUNCE * (1.0 - max(normal.y, 0.0)) *
                 (1.0 - saturate(dot(normal, to_sun.xyz) * 1.6));
#endif
#ifdef MISTY
    pass_mist(normal);
#endif
    v_to_sun = to_sun.xyz;
    v_sunlight = sunlight.rgb;
    v_face_sunlight = sun_terms(normal).diffuse;
    v_face_reflected = sun_terms(normal).reflected;
    v_eye = vec3(eye.xz, night.x);
    v_map_layers = vec4(map_scale[0].y, map_scale[1].y, map_scale[2].y,
                        1.0 - (eye.y + SHADOW_BIAS) / MAP_HEIGHT);

#ifdef NIGHT
    // There is only one map, so these are spare.
    v_map_layers.yz = vec2(beam_plane.x - eye.y, beam_plane.y);
#ifdef SNOWY
    v_map_layers.w = weather.w;
#endif
    vec2 beam = position.xz - headlamp.xy;
    v_beam = vec2(dot(beam, headlamp.zw), beam.x * headlamp.w - beam.y * headlamp.z);
    v_lamp_map = map_coords(0, position + normal * 2.0);
#else
    // An offset along the normal prevents shadow acne.
    for (int map = 0; map < CASCADES; map++)
        v_shadow_map[map] =
            map_coords(map, position + normal * map_scale[map].z * vec3(1.5, 0.0, 1.5));
#endif
#ifdef VERTEX_MAPS
    v_map_light = map_light();
#endif
#if defined(HILL_SHADOWS) && defined(VERTEX_MAPS)
    v_map_light *= hill_light(position);
#elif defined(HILL_SHADOWS)
    v_map_light = hill_light(position);
#endif
}

// Letters and railings fade before they are culled.
float fine_opacity(vec3 position)
{
    return saturate(4.0 - 4.0 * length(position.xz) / (ranges.z * FINE_RANGE_FRACTION));
}

void pass_material(vec3 position)
{
    v_uv = a_uv;
    v_colour = vec4(decode(a_colour.rgb), a_colour.a);
    v_accent = vec4(decode(a_accent.rgb), a_accent.a);
    v_params0 = a_params0;
    v_params1 = a_params1;

#if defined(SOLID_SHADER)
    // Small things take on the colour behind them, their accent, before they are culled.
    float faded =
        a_accent.a * saturate(length(position.xz) / (ranges.z * FINE_RANGE_FRACTION) * 2.5 - 1.5);
    v_colour.rgb = mix(v_colour.rgb, v_accent.rgb, faded);
    GLOW = NIGHT_GLOW * night.x * FULL_GLOW * (1.0 - faded);
#ifdef TERRAIN
    v_uv.x = dot(a_position.zx, normalize(a_normal.xz + 1e-6) * vec2(1.0, -1.0)) / TILE_WIDTH;
    RIB_CONTRAST = a_params0.w;
#endif
#elif defined(TERRAIN) && (defined(FACADE_SHADER) || defined(SHOP_SHADER))
    // window.glsl names these.
    int flags = int(a_colour.a * 255.0 + 0.5);
    v_eye.xy = vec2(flags & 1, float(flags >> 1 & 1) * a_params1.x * 0.36);
    v_sunlight = mix(v_accent.rgb, SHUTTERED_GLASS, v_eye.x);
    v_to_sun.x = mix(8.0, 22.0, v_eye.x);
#elif defined(RAILING_SHADER)
    vec3 light = v_ambient + v_face_sunlight * 0.5 + night.x * 0.12;
    v_colour = vec4(encode(apply_haze(v_colour.rgb * light)), fine_opacity(position));
    v_accent.rgb = encode(apply_haze(v_accent.rgb * light));
#elif defined(MODEL_SHADER)
    v_colour.rgb *= mix(vec3(1.0), decode(i_tint.rgb), a_colour.a);
    float gloss = mix(1.0, PAINT_GLOSS, a_colour.a), lamps = night.x * i_tint.a;
    SPECULAR *= gloss;
    SHININESS *= gloss;
    REFLECTION *= gloss;
    GLOW = (dot(GLOWS, vec4(lamps, 1.0, PAINT_BRAKE, PAINT_REVERSE)) + PAINT_GLOW) * FULL_GLOW;
    // A brake lamp is dark glass until it is lit, and then burns towards orange.
    vec3 brake_tint = mix(vec3(0.3), vec3(1.0, 1.6, 1.2), max(PAINT_BRAKE, lamps * 0.3));
    v_colour.rgb *= mix(vec3(1.0), brake_tint, BRAKE_GLOW);
    REFLECTED_HORIZON = horizon.rgb;
    REFLECTED_ZENITH = zenith.rgb;
#elif defined(WATER_SHADER)
    v_params0.xy = night.zw;
    v_params1.rgb = zenith.rgb;
#elif defined(ROAD_SHADER)
    // Lengths become metres, and the last is signed.
    vec4 lengths = a_params1 * 255.0;
    float lane_width = max(lengths.y / 20.0, 1.0);
    v_params1 = vec4(lengths.x / 10.0, lane_width, lengths.z / 10.0,
                     (mod(lengths.w + 128.0, 256.0) - 128.0) * lane_width / 2.0);
    v_accent = vec4(a_accent.r * 25.5, a_accent.g, sign(a_accent.r), floor(v_params1.x - 0.45) + 0.5);
#elif defined(GRASS_SHADER)
    // A field turns into the meadow, whose tones are its parameters, before it is culled.
    float faded = a_params0.w * saturate(length(position.xz) / ranges.z * 1.25 - 2.5);
    v_colour.rgb = mix(v_colour.rgb * mix(grass_tint.rgb, vec3(1.0), a_params0.w),
                       decode(a_params0.rgb) * grass_tint.rgb, faded);
    v_accent.rgb = mix(v_accent.rgb * mix(grass_tint.rgb, vec3(1.0), a_params0.w),
                       decode(a_params1.rgb) * grass_tint.rgb, faded);
#elif defined(SKY_SHADER)
    v_colour.rgb *= skylight.rgb + sunlight.rgb * 0.5;
#elif defined(CLOUD_SHADER)
    vec3 sunny = (sun_haze.rgb + horizon.rgb) * 0.22 + skylight.rgb * 0.2 + sunlight.rgb * 0.62;
    v_colour = vec4(encode(mix(horizon.rgb, skylight.rgb * 1.25, 0.6)), 0.95 - 0.5 * night.x);
    v_accent.rgb = encode(sunny);
    v_from_eye.y = normalize(v_from_eye.xyz).y;
#elif defined(BLOB_SHADOW_SHADER)
    v_colour.rgb = v_face_sunlight / (v_ambient + v_face_sunlight + 0.001);
#elif defined(LETTERS_SHADER)
    v_colour = vec4(a_colour.rgb, fine_opacity(position));
#elif defined(SPRITE_SHADER) || defined(OVERLAY_SHADER) || defined(FILL_SHADER) || defined(PICTURE_SHADER)
    v_colour = a_colour;
#endif
}

void main()
{
    vec3 position = vec4(a_position.xyz, 1.0) * i_placement;
    vec3 normal = normalize(vec4(a_normal.xyz, 0.0) * i_placement);
#ifdef BUILDING_SHADER
    position.y = sunken_height(position);
#endif
#ifdef TERRAIN_MESH
    shape_terrain(position, normal);
#endif
    v_normal = normal;
    pass_lighting(position, normal);
    pass_material(position);
#ifdef MISTY
    pass_weather();
#endif
#ifdef SHOP_SHADER
    pass_display();
#endif
#if defined(TERRAIN_MESH)
    pass_terrain(position);
#elif defined(DISTANT) && defined(MODEL_SHADER)
    v_lit = encode(model_colour());
#elif defined(DISTANT)
    v_lit = encode(solid_colour(1.0));
#endif

    gl_Position = projection * vec4(position, 1.0);
#ifdef TERRAIN_MESH
    gl_Position.z += 2.0 * terrain.z * depth_push(position);
#else
    // The depth layers lie just short of the far plane, in steps that 24 bits tell apart.
    if (DEPTH_LAYER > 0.5)
        gl_Position.z = gl_Position.w * (1.0 - DEPTH_LAYER * 4e-6);
    else
        gl_Position.z += gl_Position.w * DEPTH_LAYER * 1e-6;
#endif
}
