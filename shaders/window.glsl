// What walls with windows share. uv counts bays along and storeys down; above 0 is the parapet.
//   detail: the glass's half width and half height in a bay, its drop, and panes across / 255
//   finish: frame width, frame lightness, depth of the courses of masonry, mirror
//   accent: the glass's colour, and the share of rooms that are lit at night

struct Window {
    vec2 sharp;  // pixels to a bay and to a storey
    vec2 within; // -1 to 1 across the glass
    float frame, glass;
    float near; // 0 where a window is too small for detail
    float room; // random
    float square_on; // the cosine of the angle at which the wall is seen
    vec3 trim;
};

Window window_here(Ray ray)
{
    Window window;
    vec2 sharp = window.sharp = 1.0 / (fwidth(v_uv) + 1e-5);
    vec2 offset = fract(vec2(v_uv.x, v_uv.y - v_detail.z + 0.5)) - 0.5;
    window.within = offset / v_detail.xy;
    window.near = saturate(min(sharp.x, sharp.y) * 0.4 - 0.7);
    window.room = hash(ivec2(v_uv));
    window.square_on = -dot(ray.direction.xz, v_normal.xz);
    window.trim = mix(vec3(0.03, 0.035, 0.045), vec3(0.84, 0.81, 0.74), v_finish.y);

    // Too fine to see, a pattern fades to its average.
    vec2 clarity = saturate(sharp * 0.5 - 0.8), outer = v_detail.xy + v_finish.x;
    vec2 edge = (v_detail.xy - abs(offset)) * sharp + 0.5;
    vec2 glass = mix(2.0 * v_detail.xy, saturate(edge), clarity);
    vec2 frame = mix(2.0 * outer, saturate(edge + v_finish.x * sharp), clarity);
    float storeys = saturate(v_uv.y * sharp.y + 0.5);

    float panes = v_detail.w * 127.5;
    float bar = band(fract((window.within.x + 1.0) * panes + 0.5) - 0.5, 0.035, sharp.x * v_detail.x / panes);
    window.frame = frame.x * frame.y * storeys;
    window.glass = glass.x * glass.y * storeys * (1.0 - bar * window.near);
    return window;
}

// `clear` is how much of the pixel is glass that can shine.
void shade_wall(Window window, Ray ray, vec3 wall, vec3 pane, float clear, float mirror, vec3 glow)
{
    float grazing = 1.0 - window.square_on;
    mirror *= clear * v_finish.w * (0.45 + 0.55 * grazing * grazing);
    float street_gloom = min(0.80 + v_line.w * 0.035, 1.0);
    vec3 albedo = mix(mix(wall * street_gloom, window.trim, window.frame), pane, window.glass);
    shade(Material(albedo * (1.0 - mirror), 0.04 + clear * 0.9, 12.0 + clear * 90.0, glow * clear),
          v_normal, ray, v_haze.rgb * mirror);
}
