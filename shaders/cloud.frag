// A cloud, between its colour in the shade and its accent in the sun, as the image's red says.

void main()
{
    vec4 cloud = texture(image, v_uv);
    float cover = cloud.a * saturate(view_ray().direction.y * 6.0) * (0.95 - 0.5 * v_eye.z);
    fragment = vec4(encode(min(mix(v_colour.rgb, v_accent.rgb, cloud.r), 1.0)), 1.0) * cover;
}
