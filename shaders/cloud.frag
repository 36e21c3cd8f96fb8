// A cloud. The texture's red blends from its shaded colour (v_colour) to its sunlit one (v_accent),
// which are both gamma-encoded already. v_from_eye.y is the sine of its elevation.

void main()
{
    vec4 cloud = texture(image, v_uv);
    float cover = cloud.a * saturate(v_from_eye.y * 6.0) * v_colour.a;
    fragment = vec4(min(mix(v_colour.rgb, v_accent.rgb, cloud.r), 1.0), 1.0) * cover;
}
