// Reads the shadow maps by day and the lamp map by night, in a vertex or a fragment shader. A
// software renderer runs both sides of a branch, so day and night are separate programs.

float square_radius(vec2 place)
{
    return max(abs(place.x), abs(place.y));
}

#ifdef NIGHT

uniform sampler2DArray lamp_map;

const vec3 LAMP = vec3(1.0, 0.66, 0.32), HEAD_LAMP = vec3(1.7, 1.65, 1.45);

// What street lamps and head lamps add.
vec3 map_light()
{
    float pool = textureLod(lamp_map, vec3(v_lamp_map + 0.5, v_map_layers.x), 0.0).r;
    pool *= saturate(5.0 - 10.0 * square_radius(v_lamp_map));
#if defined(FACADE_SHADER) || defined(SHOP_SHADER) || defined(SOLID_SHADER) || defined(MODEL_SHADER)
    pool *= saturate(1.15 - v_from_eye.w * 0.11);
#endif

    float ahead = max(v_beam.x, 0.0), spread = 1.0 / (1.6 + 0.26 * ahead);
    float above = v_from_eye.y - v_map_layers.y - v_map_layers.z * ahead; // the beam's middle
    float beam = saturate(1.0 - v_beam.y * v_beam.y * spread * spread) * saturate(ahead * 0.25) *
                 saturate(1.0 - max(above, -2.0 * above) * spread);
    // Far ground is seen almost edge on, and needs more light to show than a wall above it.
    float gain = saturate(0.4 - above) * 0.024 - 0.006;
    float reach = saturate(1.0 - ahead / 170.0) * max(0.85 + ahead * gain, 0.0);
    vec3 light = v_eye.z * 1.5 * (LAMP * (pool * pool) + HEAD_LAMP * (beam * beam * reach));
#ifdef SNOWY
    // Snow would burn out to white. The last layer says how much of it has settled.
    light *= (1.0 - v_map_layers.w * vec3(-0.3, 0.0, 0.5)) / (1.0 + v_map_layers.w * light.r * 1.25);
#endif
    return light;
}

#else

uniform sampler2DArrayShadow shadow_map;

float shadow_sample(vec2 place, float layer, float depth)
{
#ifdef SOFT_SHADOWS
    const vec2 TAPS[8] = vec2[](vec2(-0.6, -0.3), vec2(0.6, 0.3), vec2(0.3, -0.6), vec2(-0.3, 0.6),
                                vec2(-1.3, 0.5), vec2(1.3, -0.5), vec2(0.5, 1.3), vec2(-0.5, -1.3));
    float sum = 0.0;
    for (int i = 0; i < 8; i++)
        sum += texture(shadow_map, vec4(place + TAPS[i] / MAP_SIZE + 0.5, layer, depth));
    return sum / 8.0;
#else
    return texture(shadow_map, vec4(place + 0.5, layer, depth));
#endif
}

// The fraction of sunlight that gets here, from the finest cascade that covers this point. Beyond
// the last, all is lit.
float map_light()
{
    vec2 place = v_shadow_map[CASCADES - 1];
    float layer = v_map_layers[CASCADES - 1];
    float beyond = saturate(10.0 * square_radius(place) - 4.0);
    for (int map = CASCADES - 2; map >= 0; map--) {
        bool inside = square_radius(v_shadow_map[map]) < 0.495;
        place = inside ? v_shadow_map[map] : place;
        layer = inside ? v_map_layers[map] : layer;
    }
    return max(shadow_sample(place, layer, v_map_layers.w - v_from_eye.y / MAP_HEIGHT), beyond);
}

#endif
