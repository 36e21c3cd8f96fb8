// Rippled water that mirrors the sky. colour is that of its depths.

// As mesh.vert passes them on.
#define ZENITH v_params1.rgb
#define SWELL v_params0.xy // metres: goes round in a circle

#ifdef TERRAIN

// As terrain.glsl passes them on.
#define DEPTH v_uv.x // metres
#define SURF v_uv.y
#define WAVE_PHASE v_params0.z
#define GLASSINESS v_params0.w
#define SHALLOWS v_accent.rgb
#define BED v_face_reflected

const float TILE = 64.0; // metres

// Lines of surf run in along the contours of the bed, and thin out into lace behind their crests.
float foam_cover(float lace, float blotch)
{
    float behind = 1.0 - fract(DEPTH * 1.15 + WAVE_PHASE + blotch * 1.3);
    float wave = behind * behind * saturate(14.0 - 14.0 * behind) * saturate(1.15 - DEPTH * 0.6);
    float edge = saturate(1.0 - DEPTH * 4.5);
    float foam = max(wave * SURF, edge * (0.5 + 0.5 * SURF)) * (0.75 + 0.6 * blotch);
    return saturate((foam + lace - 0.9) * 3.2) * saturate(DEPTH * 40.0);
}

void main()
{
    Ray ray = view_ray();
    // The texture holds a slope, then lace, then blotches. Gusts bend it, which hides its repeats.
    vec2 place = ground_position();
#ifdef LIT_NEARBY
    float gust = mottle(place - SWELL * 3.0, 64.0) * 0.5 + mottle(place.yx, 256.0) * 0.5;
#else
    float gust = texture(image, (place - SWELL * 3.0) / (8.0 * TILE)).a;
#endif
    vec4 waves = texture(image, (place + SWELL) / TILE + gust * 0.2);
#ifndef LIT_NEARBY
    waves.xyz += (texture(image, (place - SWELL) * (4.0 / TILE)).xyz - 0.5) * 0.6;
#endif
    vec2 slope = (waves.xy - 0.5) * (0.3 + 0.4 * gust) * (0.5 + 0.5 * SURF);

    float clear = 1.0 / (1.0 + max(DEPTH, 0.0) * (2.6 - waves.b * 1.2));
    float shallow = saturate(1.0 - DEPTH * (0.75 + 0.5 * waves.a) / WATER_FULL_DEPTH);
    vec3 body = mix(mix(v_colour.rgb, SHALLOWS, shallow * shallow), BED * 0.64, clear * clear);

    // The sine of the height in the sky that it mirrors. Calm water mirrors more of the horizon.
    float tilt = dot(slope, ray.direction.xz);
    float up = saturate(0.1 - 1.6 * tilt - ray.direction.y);
    float grazing = (1.0 - up) * (1.0 - up);
    grazing *= grazing;
    vec3 sky = mix(ZENITH, v_haze.rgb, grazing * (1.0 - 0.45 * gust));
    float mirror = (0.62 - 0.7 * gust + grazing) * GLASSINESS * (1.0 - clear);

    // Glitter is where a ripple has just the slope that mirrors the sun.
    vec3 halfway = v_to_sun - ray.direction;
    vec2 wanted = halfway.xz / max(halfway.y, 0.02), miss = wanted + slope * 2.6;
    float sheen = 1.0 / (1.0 + dot(wanted, wanted) * 7.0);
    float glint = saturate(1.0 - dot(miss, miss) * 22.0);
    float glitter = sheen * sheen * 0.3 + glint * glint * glint * (0.3 + SURF);
#ifdef NIGHT
    glitter *= 4.0; // the moon is far brighter than its light suggests
#endif

    float foam = foam_cover(waves.b, waves.a);
    vec3 light = v_ambient + v_face_sunlight * SUN_VISIBILITY + LAMPLIGHT;
    vec3 colour = mix(body * light * (1.0 - tilt * 1.4), sky, mirror) +
                  v_sunlight * (glitter * SUN_VISIBILITY);
    emit(apply_haze(mix(colour, light * 0.92, foam)), 0.0);
}

#else

void main()
{
    Ray ray = view_ray();
    vec2 place = ground_position();
    vec2 ripple = vec2(mottle(place + SWELL, 1.0), mottle(place.yx - SWELL, 2.0)) - 0.5;
    ripple *= 0.16 * saturate(1.0 - ray.distance * 0.004);

    // The sine of the height in the sky that it mirrors.
    float up = saturate(2.0 * dot(ripple, ray.direction.xz) - ray.direction.y);
    float grazing = (1.0 - up) * (1.0 - up);
    float mirror = 0.1 + 0.5 * grazing * grazing;
    vec3 sky = mix(ZENITH, v_haze.rgb, grazing * grazing * 0.7);
    vec3 albedo = v_colour.rgb * (1.0 - mirror) * (1.0 + ripple.x * 1.5);
    shade(Material(albedo, 0.5 + 6.0 * ripple.y, 60.0, vec3(0.0)), UP, ray, sky * mirror);
}

#endif
