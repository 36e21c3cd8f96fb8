// Windows, for facades and shops. uv counts bays along and storeys down; the parapet has a negative
// uv.y. The accent is the glass's colour, and its alpha the fraction of rooms that are lit at
// night.

// WindowParams, in src/draw/mesh.h.
#define FRAME_WIDTH v_params0.x
#define FRAME_LIGHTNESS v_params0.y
#define MORTAR_DEPTH v_params0.z
#define GLASS_REFLECTION v_params0.w
#define GLASS_HALF_SIZE v_params1.xy
#define GLASS_DROP v_params1.z
#define HALF_PANES (v_params1.w * 127.5)

// Only over terrain, where the vertex shader puts them in varyings that a wall has no use for.
#define SHUTTERED v_eye.x // 0 or 1
#define ARCH_RISE v_eye.y // storeys; 0 for a square head
#define PANE v_sunlight   // the glass's colour
#define COURSES v_to_sun.x // of stone or of slats, in a storey

struct Window {
    vec2 sharp;  // pixels to a bay and to a storey
    vec2 within; // -1 to 1 across the glass
    float frame, glass;
    float leaves; // the glass, and as much again beside it
    float near; // 0 where a window is too small for detail
    float room; // random, from 0 to 1, for each window
    float facing; // the cosine of the angle at which the wall is seen
    vec3 trim;
};

Window window_at_pixel(Ray ray)
{
    Window window;
    vec2 sharp = window.sharp = 1.0 / (fwidth(v_uv) + 1e-5);
    vec2 offset = fract(vec2(v_uv.x, v_uv.y - GLASS_DROP + 0.5)) - 0.5;
    window.within = offset / GLASS_HALF_SIZE;
    window.near = saturate(min(sharp.x, sharp.y) * 0.4 - 0.7);
    window.room = hash(ivec2(v_uv));
    window.facing = -dot(ray.direction.xz, v_normal.xz);
    window.trim = mix(vec3(0.03, 0.035, 0.045), vec3(0.84, 0.81, 0.74), FRAME_LIGHTNESS);

    // Too fine to see, a pattern fades to its average.
    vec2 clarity = saturate(sharp * 0.5 - 0.8), outer = GLASS_HALF_SIZE + FRAME_WIDTH;
    vec2 edge = (GLASS_HALF_SIZE - abs(offset)) * sharp + 0.5;
#ifdef TERRAIN
    float aside = min(window.within.x * window.within.x, 1.6);
    edge.y -= offset.y < 0.0 ? ARCH_RISE * sharp.y * (aside + aside * aside) : 0.0;
#endif
    vec2 glass = mix(2.0 * GLASS_HALF_SIZE, saturate(edge), clarity);
    vec2 frame = mix(2.0 * outer, saturate(edge + FRAME_WIDTH * sharp), clarity);
    float storeys = saturate(v_uv.y * sharp.y + 0.5);

    float panes = HALF_PANES;
    float bar = band(fract((window.within.x + 1.0) * panes + 0.5) - 0.5, 0.035,
                     sharp.x * GLASS_HALF_SIZE.x / panes);
    window.frame = frame.x * frame.y * storeys;
    window.leaves = glass.y * storeys *
                    mix(3.0 * GLASS_HALF_SIZE.x,
                        saturate(edge.x + (GLASS_HALF_SIZE.x + FRAME_WIDTH * 0.5) * sharp.x),
                        clarity.x);
    window.glass = glass.x * glass.y * storeys * (1.0 - bar * window.near);
    return window;
}

// `clear` is how much of the pixel is glass that can shine.
void shade_wall(Window window, Ray ray, vec3 wall, vec3 pane, float clear, float mirror, vec3 glow)
{
    float grazing = 1.0 - window.facing;
    mirror *= clear * GLASS_REFLECTION * (0.45 + 0.55 * grazing * grazing);
    float street_shade = min(0.80 + v_from_eye.w * 0.035, 1.0);
    vec3 albedo = mix(mix(wall * street_shade, window.trim, window.frame), pane, window.glass);
    shade(Material(albedo * (1.0 - mirror), 0.04 + clear * 0.9, 12.0 + clear * 90.0, glow * clear),
          v_normal, ray, v_haze.rgb * mirror);
}
