// The shadow of something that moves, multiplied into the ground. It takes away only what sun the
// shadow map lets through. uv: how much sun it stops, and how much of the sky.

void main()
{
    vec3 sky = v_ambient + 0.001;
    vec3 sun = v_face_sunlight * SUN_REACHING;
    vec3 left = sky * (1.0 - v_uv.y * v_uv.y) + sun * (1.0 - v_uv.x);
    fragment = vec4(encode(left / (sky + sun)), 1.0);
}
