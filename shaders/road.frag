// Tarmac and its markings. uv is metres across from the centre line, and along from a stop line.
// src/world/streets/stripes.c must agree.

// RoadParams, in src/draw/mesh.h, as the vertex shader unpacks them. Lengths are in metres.
#define EDGES v_params0.xy
#define RACING_KERB v_params0.z
#define DOUBLE_LINE v_params0.w
#define HALF_WIDTH v_params1.x
#define LANE_WIDTH v_params1.y
#define LINES_REACH v_params1.z
#define DIVIDER v_params1.w
#define ZEBRA_SETBACK v_accent.x
#define STOP_LINE_DASH v_accent.y
#define HAS_ZEBRA v_accent.z
#define BARS_REACH v_accent.w

const vec3 WHITE = vec3(0.80, 0.79, 0.74), YELLOW = vec3(0.86, 0.56, 0.08);
const vec3 GRAVEL = vec3(0.36, 0.30, 0.19), RED = vec3(0.66, 0.05, 0.04);

void main()
{
    Ray ray = view_ray();
    vec2 sharp = 1.0 / (fwidth(v_uv) + 1e-5);
    float across = abs(v_uv.x), half_width = HALF_WIDTH;
    float past_divider = v_uv.x - DIVIDER, edge = v_uv.x < 0.0 ? EDGES.x : EDGES.y;

    float dash = stripes(v_uv.y / 8.0, 0.2, sharp.y * 8.0);
    float past_stop_line = saturate((v_uv.y - 0.3) * sharp.y);
    float double_line = band(abs(past_divider) - 0.16, 0.07, sharp.x) * DOUBLE_LINE * past_stop_line;
    float lane = round(past_divider / LANE_WIDTH);
    bool dashed = abs(lane * LANE_WIDTH + DIVIDER) < LINES_REACH && abs(lane) >= DOUBLE_LINE;
    float lane_line = dashed ? band(past_divider - lane * LANE_WIDTH, 0.075, sharp.x) : 0.0;
    float edge_line = edge > 0.25 ? band(across - half_width + 0.45, 0.08, sharp.x) : 0.0;

    // A zebra and a give-way line share their bars.
    bool at_stop_line = v_uv.y > -1.0;
    float bars = saturate(stripes(v_uv.x + 0.5, at_stop_line ? STOP_LINE_DASH : 0.27, sharp.x));
    float zebra = band(v_uv.y + ZEBRA_SETBACK, 1.6, sharp.y) * HAS_ZEBRA;
    float stop_line = band(v_uv.y, 0.25, sharp.y) * saturate(-past_divider * sharp.x);
    float white = lane_line * dash * past_stop_line + edge_line +
                  bars * (zebra + stop_line) * saturate((BARS_REACH - across) * sharp.x);

    vec2 place = ground_position();
    float grain = (speckle(place, 1.0 / 32.0) - 0.5) * saturate(1.3 - ray.distance * 0.06);
    float blotch = (mottle(place, 2.0) - 0.5) * saturate(1.0 - ray.distance * 0.006);

    bool yellow = DOUBLE_LINE > 0.998 && double_line > white;
    vec3 albedo = mix(v_colour.rgb, yellow ? YELLOW : WHITE, white + double_line);
    float gravel = saturate((across - half_width + grain * 0.12) * sharp.x);
    albedo = mix(albedo, GRAVEL, edge > 0.75 ? gravel : 0.0);
    albedo = mix(albedo, mix(RED, WHITE, dash),
                 band(across - half_width - 0.3, 0.67, sharp.x) * RACING_KERB);
    albedo *= 1.0 + 0.24 * grain + 0.16 * blotch;

    // Wheels wear two ruts in the snow of each lane, as far as a junction.
    float in_lane = abs(fract(past_divider / max(LANE_WIDTH, 3.0)) - 0.5) * max(LANE_WIDTH, 3.0);
    float rut = saturate(1.25 - abs(in_lane - 0.78 + blotch * 0.16) * 3.0);
    float worn = saturate(v_uv.y * 0.25 + 1.0) * saturate(half_width - across - 0.3);
    float trodden = 0.52 + worn * 0.38 * mix(0.3, rut, saturate(sharp.x * 0.4));
    shade_paved(Material(albedo, 0.07, 9.0, vec3(0.0)), UP, ray, trodden, 0.0);
}
