// The shadow of something that moves, multiplied into the ground. It takes away only what sun the
// shadow map lets through. uv: how much sun it stops, and how much of the sky.

void main()
{
    vec3 sky = ambient(UP) + 0.001;
    vec3 sun = sunlight.rgb * (to_sun.y * 0.72 + 0.28) * sun_reaching(UP);
    vec3 left = sky * (1.0 - v_uv.y * v_uv.y) + sun * (1.0 - v_uv.x);
    fragment = vec4(encode(left / (sky + sun)), 1.0);
}
