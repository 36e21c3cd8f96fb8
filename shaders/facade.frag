// The storeys of a building: masonry, and windows with sills, and with blinds or shutters.

const vec3 SHUTTERED_GLASS = vec3(0.035, 0.06, 0.1);

void main()
{
    Ray ray = view_ray();
    Window window = window_at_pixel(ray);
    vec2 within = window.within, sharp = window.sharp;

    // Glass sits back from the wall, so the side of the opening shows.
    float sideways = ray.direction.x * v_normal.z - ray.direction.z * v_normal.x;
    float behind = within.x + sideways / (window.facing + 0.15) * FRAME_WIDTH * 3.0;
    float reveal = saturate((abs(behind) - 1.0) * GLASS_HALF_SIZE.x * sharp.x) * window.near;

    float courses =
        saturate(0.6 - abs(fract(v_uv.y * 8.0) - 0.5) * 6.0) * saturate(sharp.y * 0.03 - 0.6);
#ifdef TERRAIN
    float perpend = abs(fract(v_uv.x * 3.0 + floor(v_uv.y * 8.0 + 0.5) * 0.5) - 0.5);
    courses = max(courses, saturate(0.6 - perpend * 14.0) * saturate(sharp.x * 0.03 - 0.6));
#endif
    float sill = band((within.y - 1.0) * GLASS_HALF_SIZE.y - FRAME_WIDTH - 0.015, 0.015, sharp.y);
    sill = abs(within.x) < 1.15 && v_uv.y > 0.0 ? sill * window.near : 0.0;
    vec3 wall = v_colour.rgb * (1.0 - courses * MORTAR_DEPTH * 2.0 - sill * 0.45);

    float variety = (window.room - 0.5) * window.near;
#ifdef TERRAIN
    // One window in six has its shutters closed, and the rest have them folded back.
    float closed = step(0.84, window.room) * SHUTTERED;
    float slats = abs(fract(v_uv.y * 20.0) - 0.5) * saturate(sharp.y * 0.025 - 1.0);
    vec3 shutter = v_accent.rgb * (1.0 - slats * 0.8);
    wall = mix(wall, shutter, window.leaves * (SHUTTERED - closed));
    vec3 pane = mix(v_accent.rgb, SHUTTERED_GLASS, SHUTTERED) * (1.0 + 0.5 * variety);
    pane = mix(mix(pane, window.trim * 0.5, reveal), shutter, closed);
    reveal = max(reveal, closed);
#else
    float blind = saturate((window.room * 3.0 - 2.6 - within.y) * GLASS_HALF_SIZE.y * sharp.y);
    vec3 pane = mix(v_accent.rgb * (1.0 + 0.5 * variety), window.trim * 0.5,
                    max(reveal, blind * window.near * FRAME_LIGHTNESS * 0.8));
#endif

#ifdef NIGHT
    float on = step(fract(window.room * 31.0), v_accent.a);
    float lit = v_eye.z * mix(v_accent.a * 0.7, on, saturate(min(sharp.x, sharp.y) - 0.8));
    vec3 glow = mix(vec3(1.0, 0.56, 0.2), vec3(0.95, 0.82, 0.56), fract(window.room * 7.0)) *
                (lit * (0.76 - 0.2 * within.y * window.near));
#else
    vec3 glow = vec3(0.0);
#endif
    shade_wall(window, ray, wall, pane, window.glass * (1.0 - reveal), 1.0 + 0.24 * variety, glow);
}
