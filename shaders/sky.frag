// The sky, its sun or its moon and stars, and the hills, whose opacity is v_colour.a.

void main()
{
    Ray ray = view_ray();
    vec3 to_light = ray.direction - v_to_sun;
    float distance_squared = dot(to_light, to_light);
#ifdef TERRAIN
    const float open_sky = 1.0; // it has real hills
#else
    float open_sky = step(v_colour.a, 0.0);
#endif
    float disc = saturate((0.0009 - distance_squared) * 9000.0) * open_sky;

#ifdef NIGHT
    vec2 star_grid = ray.direction.xz / (1.0 + abs(ray.direction.y)) * 70.0;
    float star = hash(ivec2(floor(star_grid)));
    vec2 off_star = fract(star_grid) - 0.2 - 0.6 * fract(star * vec2(37.0, 91.0));
    float twinkle = saturate(1.0 - dot(off_star, off_star) * 110.0) * saturate(star * 5.0 - 3.9) *
                    saturate(1.5 - v_haze.b * 7.0); // only in a dark sky
    vec3 light = vec3(0.85, 0.9, 1.0) * v_eye.z *
                 (disc + 0.00012 / (distance_squared + 0.002) +
                  twinkle * saturate(ray.direction.y * 5.0) * open_sky);
#else
    vec3 light = v_sunlight * (disc * 4.0 + 0.004 / (distance_squared + 0.008));
#endif

#ifdef MISTY
    // A deck of cloud. As weather.glsl passes them on, v_params0 holds its contrast and its drift.
    vec2 deck = ray.direction.xz / (abs(ray.direction.y) + 0.22) * 2.0 + v_params0.y;
#ifdef LIT_NEARBY
    float billow = noise(deck, 1.0) * 0.8 + mottle(deck, 0.25) * 0.2 - 0.5;
#else
    float billow = noise(deck, 1.0) * 0.7 + noise(deck, 0.25) * 0.3 - 0.5;
#endif
    light += v_haze.rgb * (billow * v_params0.x * saturate(ray.direction.y * 5.0 - 0.2));
#endif

    vec3 colour = v_haze.rgb + light;
#ifndef TERRAIN
    colour = mix(colour, v_colour.rgb, v_colour.a * saturate(ray.direction.y * 40.0 + 0.12));
#endif
    // Dithering hides the banding of a slow gradient.
    emit(colour * (0.992 + 0.016 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)))), disc);
}
