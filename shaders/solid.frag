// Roofs and trim. finish: specular, shininess / 255, unused, glow.

void main()
{
    shade(Material(v_colour.rgb, v_finish.x, 4.0 + v_finish.y * 255.0, v_colour.rgb * v_finish.w),
          normalize(v_normal), view_ray(), vec3(0.0));
}
