// A blob shadow, multiplied into the ground. It blocks only the sunlight that the shadow map lets
// through, so the two never darken a pixel twice.

#define SUN_BLOCKED v_uv.x
#define SKY_BLOCKED v_uv.y
#define SUN_FRACTION v_colour.rgb // of the light on open ground

void main()
{
    vec3 blocked = mix(vec3(SKY_BLOCKED * SKY_BLOCKED), vec3(SUN_BLOCKED),
                       SUN_FRACTION * SUN_VISIBILITY);
    fragment = vec4(encode(1.0 - blocked), 1.0);
}
