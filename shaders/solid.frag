// Roofs and trim.
//   finish: specular, and shininess / 255
//   detail: how much it glows at night
//   uv: the metres that it sinks, and accent: the colour that it fades to, before it is left out

void main()
{
    shade(Material(v_colour.rgb, v_finish.x, 4.0 + v_finish.y * 255.0, v_colour.rgb * v_finish.w),
          normalize(v_normal), view_ray(), vec3(0.0));
}
