// A ground floor, lit within, with wares on its shelves.

void main()
{
    Ray ray = view_ray();
    Window window = window_here(ray);

    // The shelves stand a little way inside, so they slide past as the eye moves.
    float sideways = ray.direction.x * v_normal.z - ray.direction.z * v_normal.x;
    vec2 shelves = vec2(v_uv.x + sideways / (window.square_on + 0.3) * 0.14, v_uv.y) * vec2(9.0, 6.0);
    float ware = hash(ivec2(shelves + 9.0));
    vec2 spare = fract(shelves) - vec2(0.2, 0.1 + ware * 0.9);
    vec2 edge = saturate(spare * window.sharp / vec2(9.0, 6.0));
    float cover = edge.x * edge.y * step(2.0, shelves.y) * saturate(window.sharp.x * 0.05 - 0.7);

    vec3 room = mix(vec3(0.9, 0.5, 0.2), vec3(0.85, 0.66, 0.38), window.room);
    room *= 0.5 - 0.42 * window.within.y * window.near;
    vec3 indoors = mix(room, decode(fract(ware * vec3(13.0, 29.0, 47.0)) * 0.75 + 0.3), cover * 0.95);
    shade_wall(window, ray, v_colour.rgb, v_accent.rgb * 0.4, window.glass, 0.4 - 0.4 * v_eye.z,
               indoors * (0.5 + 0.7 * v_eye.z));
}
