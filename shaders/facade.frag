// The storeys of a building: masonry, and windows with sills. Over terrain they may have shutters,
// and elsewhere they have blinds and reveals.

void main()
{
    Ray ray = view_ray();
    Window window = window_at_pixel(ray);
    vec2 within = window.within, sharp = window.sharp;

    float sill = band((within.y - 1.0) * GLASS_HALF_SIZE.y - FRAME_WIDTH - 0.015, 0.015, sharp.y);
    sill = abs(within.x) < 1.15 && v_uv.y > 0.0 ? sill * window.near : 0.0;
    float variety = (window.room - 0.5) * window.near;

#ifdef TERRAIN
    // One pattern gives joints to stone, and slats to shutters.
    float course = v_uv.y * COURSES;
    float perpend = abs(fract(v_uv.x * 3.0 + floor(course + 0.5) * 0.5) - 0.5) * 2.3 + SHUTTERED;
    float joints = saturate(0.6 - min(abs(fract(course) - 0.5), perpend) * 6.0) *
                   saturate(sharp.x * 0.03 - 0.6);
    vec3 wall = v_colour.rgb * (1.0 - joints * MORTAR_DEPTH * 2.0 - sill * 0.45);

    // One window in six has its shutters closed, and the rest have them folded back.
    float open = 1.0 - step(0.84, window.room) * SHUTTERED;
    vec3 pane = PANE * (1.0 + 0.5 * variety);
    float shutter = SHUTTERED * mix(window.glass, window.leaves, open);
    wall = mix(wall, v_accent.rgb * (1.0 - joints), shutter);
    window.frame -= window.glass * (1.0 - open);
    float clear = window.glass *= open;
#else
    float courses =
        saturate(0.6 - abs(fract(v_uv.y * 8.0) - 0.5) * 6.0) * saturate(sharp.y * 0.03 - 0.6);
    vec3 wall = v_colour.rgb * (1.0 - courses * MORTAR_DEPTH * 2.0 - sill * 0.45);

    // Glass sits back from the wall, so the side of the opening shows.
    float sideways = ray.direction.x * v_normal.z - ray.direction.z * v_normal.x;
    float behind = within.x + sideways / (window.facing + 0.15) * FRAME_WIDTH * 3.0;
    float reveal = saturate((abs(behind) - 1.0) * GLASS_HALF_SIZE.x * sharp.x) * window.near;
    float blind = saturate((window.room * 3.0 - 2.6 - within.y) * GLASS_HALF_SIZE.y * sharp.y);
    vec3 pane = mix(v_accent.rgb * (1.0 + 0.5 * variety), window.trim * 0.5,
                    max(reveal, blind * window.near * FRAME_LIGHTNESS * 0.8));
    float clear = window.glass * (1.0 - reveal);
#endif

#ifdef NIGHT
    float on = step(fract(window.room * 31.0), v_accent.a);
    float lit = v_eye.z * mix(v_accent.a * 0.7, on, saturate(min(sharp.x, sharp.y) - 0.8));
    vec3 glow = mix(vec3(1.0, 0.56, 0.2), vec3(0.95, 0.82, 0.56), fract(window.room * 7.0)) *
                (lit * (0.76 - 0.2 * within.y * window.near));
#else
    vec3 glow = vec3(0.0);
#endif
    shade_wall(window, ray, wall, pane, clear, 1.0 + 0.24 * variety, glow);
}
