// A ground floor, lit within, with wares on its shelves.

#define BARE MORTAR_DEPTH // storeys by which the shelves are lower than usual

void main()
{
    Ray ray = view_ray();
    Window window = window_at_pixel(ray);

    // The shelves stand a little way inside, so they slide past as the eye moves.
    float sideways = ray.direction.x * v_normal.z - ray.direction.z * v_normal.x;
    vec2 grid = vec2(7.0 + floor(window.room * 9.0), 7.0);
    vec2 shelves = vec2(v_uv.x + sideways / (window.facing + 0.3) * 0.14, v_uv.y) * grid;
    vec2 cell = fract(shelves), sharp = window.sharp / grid;
    float ware = hash(ivec2(shelves + 9.0));
    vec2 edge = saturate((cell - vec2(0.16, 0.15 + ware * 0.6)) * sharp);
    float board = saturate((cell.y - 0.86) * sharp.y);
    float cover = max(edge.x * edge.y, board) * step(2.0 / 7.0 + BARE, v_uv.y) *
                  saturate(sharp.x * 0.5 - 0.6);

    // Wares run from the shop's own colour to cream, or to one other for each window.
    vec3 other =
        fract(ware * 7.0) < 0.5 ? vec3(0.9, 0.8, 0.6) : fract(window.room * vec3(13.0, 29.0, 47.0));
    vec3 goods =
        mix(mix(v_colour.rgb * 1.6, other, fract(ware * 23.0)), vec3(0.16, 0.08, 0.03), board);
    vec3 room = vec3(0.9, 0.56, 0.26) * (0.55 - 0.4 * window.within.y * window.near);
    shade_wall(window, ray, v_colour.rgb, v_accent.rgb * 0.4, window.glass, 0.4 - 0.4 * v_eye.z,
               mix(room, goods, cover) * (0.55 + 0.65 * v_eye.z));
}
