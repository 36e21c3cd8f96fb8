// Railings, and the plants that grow over them and up walls. Both are mostly gaps. The vertex
// shader has lit the colour, and the accent, which is that of a plant's leaves.

// A railing's uv counts bars along, and runs from 0 at the foot to 1 at the top.
#define BAR_HALF_WIDTH v_params0.x // of the space from one bar to the next
#define RAIL_DEPTH v_params0.y     // of its height

// A plant's uv runs from -1 to 1 both ways.
#define IS_PLANT v_accent.a
#define HALF_SIZE (v_params1.xy * 25.5) // metres
#define SHIFT (v_params1.z * 9.0)       // of its pattern

const mat2 ASKEW = mat2(0.83, 0.56, -0.56, 0.83);

void main()
{
    vec2 sharp = 1.0 / (fwidth(v_uv) + 1e-5);
    float bars = stripes(v_uv.x + 0.5, BAR_HALF_WIDTH, sharp.x);
    float rails = saturate((abs(v_uv.y - 0.47) - 0.5 + RAIL_DEPTH) * sharp.y + 0.5);
    rails = mix(2.0 * RAIL_DEPTH, rails, saturate(sharp.y * 0.2 - 0.5));

    vec2 place = ASKEW * (v_uv * HALF_SIZE) + SHIFT;
    float clumps = mottle(place, 0.37);
    float petals = (mottle(place, 0.11) - 0.5) * saturate(sharp.y * 0.1 / (HALF_SIZE.y + 0.1));
    float plant = saturate((0.28 + 0.6 * clumps + 0.5 * petals - dot(v_uv, v_uv)) * 14.0);
    float leaf = saturate((0.42 - clumps - petals - v_uv.y * 0.12) * 9.0 + 0.5) * IS_PLANT;

    vec3 colour = mix(v_colour.rgb, v_accent.rgb, leaf) * (1.0 + 0.55 * petals * IS_PLANT);
    fragment = vec4(colour, 1.0) * (mix(max(bars, rails), plant, IS_PLANT) * v_colour.a);
}
