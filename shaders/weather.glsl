// The vertex shader's part in weather. Clear weather compiles none of it. MISTY is any other, WET
// is for paved ground that mirrors the scene, ICY for that when it has frozen, and SNOWY for
// whatever snow lies on.

#ifdef MISTY

#define CLOUD weather.x
#define RAIN weather.y
#define DAMP weather.z
#define SETTLED weather.w
#define MIST air.x
#define FOG air.y
#define CLOCK air.z // seconds

void pass_mist(vec3 normal)
{
    v_mist = MIST;
    // Mist is the colour of the sky behind it, with none of the blue of distance.
    v_haze.rgb = mix(v_haze.rgb, sky_colour(normalize(v_from_eye.xyz)), CLOUD);
#ifndef PIXEL_MIST
    v_haze.a = 1.0 - (1.0 - v_haze.a) * clarity();
#endif
    // Cloud is brightest where the sun is, or every wall would have the same tone.
    v_ambient *= 1.0 + 0.24 * CLOUD * dot(normal.xz, to_sun.xz);
}

// A thin fall lies only on what is level, and a thick one on whatever is less steep than `steepest`,
// the y of its normal.
float snow_lying(float steepest)
{
    float least = mix(1.0, steepest, SETTLED);
    return smoothstep(least - 0.1, least + 0.12, v_normal.y) * saturate(SETTLED * 1.6);
}

void pass_weather()
{
#if defined(SKY_SHADER)
    v_colour.a *= max(1.0 - MIST * 1500.0, 0.001); // the hills must still hide the sun
    v_sunlight *= 1.0 - CLOUD;
    v_eye.z *= saturate(1.0 - CLOUD * 1.5);
    v_params0 = vec4(CLOUD * (1.0 - FOG) * (0.25 + 0.5 * RAIN), CLOCK * 0.0625, 0.0, 0.0);
#elif defined(CLOUD_SHADER)
    v_colour.a *= (1.0 - CLOUD) * (1.0 - FOG);
#elif defined(LETTERS_SHADER)
    v_colour.a *= clarity();
#elif defined(GRASS_SHADER)
    v_colour.rgb *= 1.0 - 0.25 * DAMP;
    v_accent.rgb *= 1.0 - 0.25 * DAMP;
    v_params0.x = SETTLED;
#elif defined(WET) || defined(SNOWY) && (defined(ROAD_SHADER) || defined(PAVING_SHADER))
    MIRROR_PLANE = mirror_plane.xyz;
    PIXEL_SIZE = pixel_size.xy;
    RAIN_CLOCK = CLOCK;
    WETNESS = DAMP;
    SNOW_COVER = SETTLED;
    RAINFALL = RAIN;
#elif defined(SNOWY) && defined(SOLID_SHADER)
    float snow = snow_lying(0.42);
    v_colour.rgb = mix(v_colour.rgb, SNOW, snow);
    v_params0.xw *= 1.0 - snow;
    RIB_CONTRAST *= 1.0 - 0.85 * snow;
#elif defined(SNOWY) && defined(MODEL_SHADER)
    // Vehicles, which have the fullest gloss, shake it off. Anything lit melts it.
    float snow = snow_lying(0.36) * step(PAINT_GLOSS, 0.99) * step(GLOW, 0.0);
    v_colour.rgb = mix(v_colour.rgb, SNOW, snow * 0.94);
    v_params0.xz *= 1.0 - snow;
#endif
}

#ifdef TERRAIN_SHADER

void weather_terrain()
{
    v_colour.rgb *= 1.0 - 0.25 * DAMP;
#ifdef SNOWY
    float snow = saturate(SETTLED * 1.3);
#ifdef PLAIN
    snow *= PATTERN == LEAVES ? 0.25 + 0.7 * saturate(v_normal.y * 2.0) : 1.0;
    v_params0 = mix(v_params0, vec4(0.25, 0.0, 0.1, 0.16), snow);
    v_params1 *= 1.0 - 0.85 * snow;
#else
    v_params0 = mix(v_params0, vec4(v_params0.rgb * 0.7 + SNOW * 0.2, 1.0), snow);
    v_params1.rgb = mix(v_params1.rgb, SNOW * 0.8, snow * 0.85);
    v_layers.x -= 0.07 * snow; // only the steepest rock shows
#endif
    v_colour.rgb = mix(v_colour.rgb, SNOW * 0.88, snow); // so that roofs stand out from it
#endif
}

#endif
#endif
