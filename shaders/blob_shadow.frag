// The shadow of something that moves, multiplied into the ground. It takes away only what sun the
// shadow map lets through. uv: how much sun it stops, and how much of the sky.
//   colour: the sun's share of the light on open ground

void main()
{
    vec3 stopped = mix(vec3(v_uv.y * v_uv.y), vec3(v_uv.x), v_colour.rgb * SUN_REACHING);
    fragment = vec4(encode(1.0 - stopped), 1.0);
}
