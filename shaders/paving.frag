// Slabs and kerbstones. uv is metres in from the kerb, and along it.

// PavingParams, in src/draw/mesh.h. Lengths are in metres.
#define PAVEMENT_WIDTH (v_params0.x * 25.5)
#define WALL_SHADE v_params0.y

void main()
{
    Ray ray = view_ray();
    vec2 sharp = 1.0 / (fwidth(v_uv) + 1e-5);

    const float SLAB = 1.25;
    float joints = max(stripes(v_uv.x / SLAB + 0.5, 0.014, sharp.x * SLAB),
                       stripes(v_uv.y / SLAB + 0.5, 0.014, sharp.y * SLAB));
    float slab = (hash(ivec2(v_uv / SLAB)) - 0.5) * saturate(min(sharp.x, sharp.y) * 0.5);
    float kerbstone = saturate((0.32 - v_uv.x) * sharp.x + 0.5);
    float wall_shade = saturate(1.0 - (PAVEMENT_WIDTH - v_uv.x) * 0.6) * WALL_SHADE;

    vec3 albedo = v_colour.rgb * (1.0 + 0.13 * slab - 0.35 * joints - wall_shade * wall_shade);
    albedo = mix(albedo, vec3(0.60, 0.58, 0.54), kerbstone);
    shade_paved(Material(albedo, 0.04, 8.0, vec3(0.0)), v_normal, ray, 0.7 - 0.8 * v_normal.y,
                slab * 0.2 - joints - 0.1);
}
