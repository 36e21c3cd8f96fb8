// A block's slabs and kerbstones. uv is metres in from the nearest kerb on each axis, and the
// accent is the colour of the ground inside the pavement.

// PavingParams, in src/draw/mesh.h. Lengths are in metres.
#define CORNER_RADIUS (v_params0.x * 25.5)
#define PAVEMENT_WIDTH (v_params0.y * 25.5)
#define WALL_SHADE v_params0.z

void main()
{
    Ray ray = view_ray();
    vec2 sharp = 1.0 / (fwidth(v_uv) + 1e-5);
    float radius = CORNER_RADIUS, width = PAVEMENT_WIDTH;
    vec2 corner = radius - v_uv;
    float from_kerb = radius - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    float edge = v_uv.x < v_uv.y ? sharp.x : sharp.y;

    const float SLAB = 1.25;
    float joints = max(stripes(v_uv.x / SLAB + 0.5, 0.014, sharp.x * SLAB),
                       stripes(v_uv.y / SLAB + 0.5, 0.014, sharp.y * SLAB));
    float slab = (hash(ivec2(v_uv / SLAB)) - 0.5) * saturate(min(sharp.x, sharp.y) * 0.5);
    float kerbstone = saturate((0.32 - from_kerb) * edge + 0.5);
    float wall_shade = saturate(1.0 - (width - from_kerb) * 0.6) * WALL_SHADE;

    vec3 albedo = mix(v_colour.rgb, v_accent.rgb, saturate((from_kerb - width) * edge + 0.5));
    albedo *= 1.0 + 0.13 * slab - 0.35 * joints - wall_shade * wall_shade;
    albedo = mix(albedo, vec3(0.60, 0.58, 0.54), kerbstone);
    shade(Material(albedo, 0.04, 8.0, vec3(0.0)), v_normal, ray, vec3(0.0));
}
