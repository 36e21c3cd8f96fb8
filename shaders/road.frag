// Tarmac and its markings. uv is metres to the right of the centre line, and along the road.

// RoadParams, in src/draw/mesh.h. Lengths are in metres.
#define PAINTED v_params0.x
#define SHOULDERS v_params0.y
#define RACING_KERB v_params0.z
#define HALF_WIDTH (v_params1.x * 25.5)
#define LANE_OFFSET (v_params1.y * 25.5)
#define DOUBLE_LINE v_params1.z
#define CROSSING v_params1.w

const vec3 WHITE = vec3(0.80, 0.79, 0.74), YELLOW = vec3(0.86, 0.56, 0.08);
const vec3 GRAVEL = vec3(0.36, 0.30, 0.19), RED = vec3(0.66, 0.05, 0.04);

void main()
{
    Ray ray = view_ray();
    vec2 sharp = 1.0 / (fwidth(v_uv) + 1e-5);
    float across = abs(v_uv.x), half_width = HALF_WIDTH;

    float dash = stripes(v_uv.y / 8.0, 0.2, sharp.y * 8.0);
    float past_crossing = saturate((v_uv.y - 8.2 * CROSSING) * sharp.y) * PAINTED;
    float double_line = band(across - 0.16, 0.07, sharp.x) * DOUBLE_LINE * past_crossing;
    float lines = band(across - LANE_OFFSET, 0.075, sharp.x) * dash +
                  band(across - half_width + 0.45, 0.08, sharp.x) * SHOULDERS;
    float zebra = stripes(v_uv.x + 0.5, 0.27, sharp.x) * band(v_uv.y - 4.6, 1.6, sharp.y);
    float stop_line = band(v_uv.y - 7.9, 0.25, sharp.y) * saturate(-v_uv.x * sharp.x);
    float white = lines * past_crossing +
                  (zebra + stop_line) * CROSSING * saturate((half_width - 0.4 - across) * sharp.x);

    vec2 place = ground_position();
    float grain = (speckle(place, 1.0 / 32.0) - 0.5) * saturate(1.3 - ray.distance * 0.06);
    float blotch = (mottle(place, 2.0) - 0.5) * saturate(1.0 - ray.distance * 0.006);

    vec3 albedo = mix(v_colour.rgb, WHITE, white);
    albedo = mix(albedo, YELLOW, double_line);
    albedo =
        mix(albedo, GRAVEL, saturate((across - half_width + grain * 0.12) * sharp.x) * SHOULDERS);
    albedo = mix(albedo, mix(RED, WHITE, dash),
                 band(across - half_width - 0.3, 0.67, sharp.x) * RACING_KERB);
    albedo *= 1.0 + 0.24 * grain + 0.16 * blotch;
    shade(Material(albedo, 0.07, 9.0, vec3(0.0)), UP, ray, vec3(0.0));
}
