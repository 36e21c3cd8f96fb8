// A cloud, between its colour in the shade and its accent in the sun, as the image's red says.
// Both are encoded already, and the line's y is the sine of its elevation.

void main()
{
    vec4 cloud = texture(image, v_uv);
    float cover = cloud.a * saturate(v_line.y * 6.0) * v_colour.a;
    fragment = vec4(min(mix(v_colour.rgb, v_accent.rgb, cloud.r), 1.0), 1.0) * cover;
}
