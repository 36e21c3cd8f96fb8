// Bars between two rails, with nothing between them. uv counts bars along, and runs from 0 at the
// foot to 1 at the top. The vertex shader has lit the colour.

#define BAR_HALF_WIDTH v_params0.x // of the space from one bar to the next
#define RAIL_DEPTH v_params0.y     // of its height

void main()
{
    vec2 sharp = 1.0 / (fwidth(v_uv) + 1e-5);
    float bars = stripes(v_uv.x + 0.5, BAR_HALF_WIDTH, sharp.x);
    float rails = saturate((abs(v_uv.y - 0.47) - 0.5 + RAIL_DEPTH) * sharp.y + 0.5);
    rails = mix(2.0 * RAIL_DEPTH, rails, saturate(sharp.y * 0.2 - 0.5));
    fragment = vec4(v_colour.rgb, 1.0) * (max(bars, rails) * v_colour.a);
}
