// Tarmac and paving, dry, wet, icy or under snow.

#ifdef WET

uniform sampler2D mirror; // src/render/mirror.c draws it

// The slope of the rings that drops make in a puddle.
float rings(vec2 place)
{
    vec2 cell = place * 2.0;
    float own = speckle(place, 0.5), age = fract(RAIN_CLOCK * 1.5 + own * 7.0);
    float radius = length(fract(cell) - 0.35 - 0.3 * fract(own * vec2(37.0, 91.0)));
    float wave = (radius - age * 0.33) * 22.0;
    return wave * saturate(1.0 - abs(wave)) * (1.0 - age) * RAINFALL;
}

// Linear light. The picture has lost how much brighter than white its lamps are, so they gain.
vec3 mirrored(vec2 offset)
{
    vec3 seen = decode(textureLod(mirror, gl_FragCoord.xy * PIXEL_SIZE + offset, 0.0).rgb);
    return seen * (1.0 + v_eye.z * (0.3 + 2.0 * max(seen.r, seen.g)));
}

vec3 wet_colour(vec3 albedo, vec3 light, Ray ray, float wetness, float pooling)
{
    vec2 place = ground_position();
    float swell = mottle(place, 0.25) - 0.5;
    float puddle = saturate((mottle(place.yx, 4.0) + swell * 0.1 + pooling - 0.62) * 9.0) * wetness;
#ifdef ICY
    puddle = wetness * (0.85 + 0.15 * puddle); // all of it is as smooth as one
#endif
    float near = saturate(1.2 - ray.distance * 0.03);
    float grain = (speckle(place, 1.0 / 32.0) - 0.5) * near;

    // Rough ground breaks a reflection up, mostly along the line of sight.
    float rough = 1.0 - 0.85 * puddle, fine = 1.0 / (1.0 + ray.distance * 0.06);
    vec2 offset = vec2(swell * 0.012, swell * 0.035 + grain * 0.06) * (rough * fine);
#ifdef LIT_NEARBY
    vec3 seen = mirrored(offset);
#else
    offset += rings(place) * puddle * near * vec2(0.03, 0.1);
    vec2 smear = vec2(0.0, 0.016 * rough * fine);
    vec3 seen = (mirrored(offset + smear) + mirrored(offset - smear) +
                 mirrored(offset + 3.0 * smear) + mirrored(offset - 3.0 * smear)) * 0.25;
#endif
#ifdef TERRAIN
    // Away from the plane, the picture is of something else.
    float apart = abs(dot(v_from_eye.xz, MIRROR_PLANE.xy) + MIRROR_PLANE.z - v_from_eye.y);
    seen = mix(seen, v_haze.rgb * 0.6, saturate(apart * 0.5 - 0.4));
#endif

    float grazing = 1.0 - abs(ray.direction.y);
    grazing *= grazing;
    float share =
        (0.09 + 0.52 * grazing * grazing) * (0.62 + 0.75 * puddle + grain * rough * 0.5) * wetness;
#ifdef ICY
    share += 0.07 * wetness;
    seen *= vec3(0.86, 0.97, 1.08);
#endif
    return albedo * light * (1.0 - wetness * 0.52 - puddle * 0.18) * (1.0 - share) + seen * share;
}

#endif

// `trodden` is how far wheels or feet have cleared any snow, and `pooling` how readily water
// gathers. Each is 0 on ordinary ground.
void shade_paved(Material material, vec3 normal, Ray ray, float trodden, float pooling)
{
#if defined(WET) || defined(SNOWY)
    vec3 albedo = material.albedo, light = v_ambient + v_face_sunlight * SUN_VISIBILITY + LAMPLIGHT;
    float snow = 0.0;
#ifdef SNOWY
    vec2 place = ground_position();
    float near = saturate(1.2 - ray.distance * 0.02);
    float drift = 0.3 + near * (mottle(place, 2.0) * 0.45 + mottle(place.yx, 0.25) * 0.25 +
                                speckle(place, 1.0 / 32.0) * 0.2 - 0.45);
    snow = saturate((SNOW_COVER * 1.55 - 0.75 + drift - trodden) * 1.15) *
           saturate(SNOW_COVER * 8.0);
#ifdef ICY
    // Frost is left only where no wheel has polished it.
    snow *= saturate(0.75 - trodden * 0.85);
    albedo = albedo * vec3(0.95, 1.1, 1.3) + vec3(0.02, 0.04, 0.06);
#endif
    albedo = mix(albedo, SNOW * (0.9 + 0.16 * drift), snow);
#endif
#ifdef WET
    emit(apply_haze(wet_colour(albedo, light, ray, WETNESS * (1.0 - snow), pooling)), 0.0);
#else
    emit(apply_haze(albedo * light), 0.0);
#endif
#else
    shade(material, normal, ray, vec3(0.0));
#endif
}
