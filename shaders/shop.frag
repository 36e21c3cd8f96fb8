// A ground floor, lit within, with wares on its shelves.

// A Display, as wares.glsl passes it on.
#define GRID v_to_sun.xy
#define BARE v_to_sun.z
#define HALF_WIDTH v_sunlight.x
#define RAGGEDNESS v_sunlight.y
#define ROUNDNESS v_sunlight.z
#define VARIETY v_accent.a
#define HOLLOW v_params0.z

const float BOARD = 0.86; // of the way down a shelf's cell
const vec3 SHOP_GLASS = vec3(0.017, 0.03, 0.052);

void main()
{
    Ray ray = view_ray();
    Window window = window_at_pixel(ray);

    // The shelves stand a little way inside, so they slide past as the eye moves.
    float sideways = ray.direction.x * v_normal.z - ray.direction.z * v_normal.x;
    vec2 shelves = vec2(v_uv.x + sideways / (window.facing + 0.3) * 0.06, v_uv.y) * GRID;
    vec2 cell = fract(shelves), sharp = window.sharp / GRID;
    float ware = hash(ivec2(shelves + 9.0));
    float half_height = 0.37 * (1.0 - RAGGEDNESS * ware);
    vec2 offset = abs(cell - vec2(0.5, BOARD - half_height)) / vec2(HALF_WIDTH, half_height);
    float radius = mix(max(offset.x, offset.y), length(offset), ROUNDNESS);
    float board = saturate((cell.y - BOARD) * sharp.y);
    float cover = max(saturate((1.0 - radius) * sharp.x * HALF_WIDTH), board) * step(BARE, v_uv.y) *
                  saturate(sharp.x * 0.5 - 0.6);

    vec3 goods = mix(v_accent.rgb, fract(ware * vec3(13.0, 29.0, 47.0)), VARIETY) *
                 (1.0 - HOLLOW * step(dot(offset, offset), 0.45));
    goods = mix(goods, vec3(0.16, 0.08, 0.03), board);
    vec3 room = vec3(0.9, 0.56, 0.26) * (0.55 - 0.4 * window.within.y * window.near);
    shade_wall(window, ray, v_colour.rgb, SHOP_GLASS, window.glass, 0.4 - 0.4 * v_eye.z,
               mix(room, goods, cover) * (0.55 + 0.65 * v_eye.z));
}
