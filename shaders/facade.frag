// A wall with windows. uv counts bays along it and storeys down it; above 0 is the parapet.
//   detail: the glass's half width and half height in a bay, its drop, and panes across / 255
//   finish: frame width, frame lightness, depth of the courses of masonry, mirror
//   accent: the glass's colour, and the share of rooms lit at night; 1 makes a shop

const vec3 DARK_FRAME = vec3(0.03, 0.035, 0.045), LIGHT_FRAME = vec3(0.84, 0.81, 0.74);

void main()
{
    Ray ray = view_ray();
    vec2 sharp = 1.0 / fwidth(v_uv);
    vec2 uv = vec2(v_uv.x, v_uv.y - v_detail.z + 0.5);
    vec2 within = (fract(uv) - 0.5) / v_detail.xy; // -1 to 1 across the glass
    float storeys = saturate(v_uv.y * sharp.y + 0.5);
    float near = saturate(min(sharp.x, sharp.y) * 0.4 - 0.7);
    float room = hash(ivec2(floor(v_uv)));

    vec2 outer = v_detail.xy + v_finish.x;
    float frame = stripes(uv.x, outer.x, sharp.x) * stripes(uv.y, outer.y, sharp.y) * storeys;
    float glass = stripes(uv.x, v_detail.x, sharp.x) * stripes(uv.y, v_detail.y, sharp.y) * storeys;
    float panes = v_detail.w * 127.5;
    glass *= 1.0 - stripes((within.x + 1.0) * panes + 0.5, 0.035, sharp.x * v_detail.x / panes);

    // Glass sits back from the wall, so the side of the opening shows.
    float sideways = dot(ray.direction.xz, vec2(v_normal.z, -v_normal.x));
    float square_on = -dot(ray.direction.xz, v_normal.xz);
    float reveal = within.x + sideways / (square_on + 0.15) * v_finish.x * 3.0;
    reveal = saturate((abs(reveal) - 1.0) * v_detail.x * sharp.x) * near;

    float courses = stripes(v_uv.y * 8.0, 0.07, sharp.y / 8.0);
    float sill_shadow = band(within.y * v_detail.y - outer.y - 0.015, 0.015, sharp.y) * near *
                        step(abs(within.x) * v_detail.x, outer.x) * storeys;
    float street_gloom = min(0.80 + v_line.w * 0.035, 1.0);
    vec3 wall = v_colour.rgb * ((1.0 - courses * v_finish.z - sill_shadow * 0.45) * street_gloom);
    vec3 trim = mix(DARK_FRAME, LIGHT_FRAME, v_finish.y);

    float shop = step(0.99, v_accent.a);
    float blind = saturate((room * 3.0 - 2.6 - within.y) * v_detail.y * sharp.y) * near;
    blind *= v_finish.y * (1.0 - shop);
    vec3 pane = mix(v_accent.rgb * (0.75 + 0.5 * mix(0.5, room, near)), vec3(0.5, 0.47, 0.4), blind * 0.7);
    pane = mix(pane, trim * 0.5, reveal);
    float clear = glass * (1.0 - reveal);

    float wares = hash(ivec2(floor(v_uv * vec2(7.0, 6.0))));
    float shelf = step(0.05, within.y) * step(0.35, fract(v_uv.y * 6.0) * (0.5 + wares)) *
                  saturate(sharp.x * 0.06 - 0.6) * shop;
    vec3 indoors = mix(vec3(1.0, 0.62, 0.26), vec3(0.95, 0.85, 0.62), fract(room * 7.0));
    indoors *= mix(vec3(0.78 - 0.22 * within.y * near), fract(wares * vec3(3.0, 17.0, 41.0)) * 0.6, shelf * 0.75);
#ifdef NIGHT
    float lit = mix(v_accent.a, step(fract(room * 31.0), v_accent.a), saturate(min(sharp.x, sharp.y) - 0.8));
    lit = max(lit * v_eye.z, shop * 0.2);
#else
    float lit = shop * 0.2;
#endif

    float grazing = 1.0 - square_on;
    float mirror = clear * v_finish.w * (0.45 + 0.55 * grazing * grazing) * (0.88 + 0.24 * mix(0.5, room, near)) * (1.0 - lit);
    vec3 albedo = mix(mix(wall, trim, frame), pane, glass) * (1.0 - mirror);
    Material material = Material(albedo, 0.04 + clear * 0.9, 12.0 + clear * 90.0, indoors * (lit * clear));
    shade(material, v_normal, ray, v_haze.rgb * mirror);
}
