// The colours of models and solids, worked out at each pixel or, far off, at each corner.

// A sculpted model, which can mirror the sky: the accent is the horizon, and detail the zenith.
//   finish: specular, shininess / 255, mirror, glow
vec3 model_colour()
{
    vec3 normal = normalize(v_normal);
    Ray ray = view_ray();

    float facing = dot(normal, ray.direction), grazing = 1.0 - abs(facing);
    float up = ray.direction.y - 2.0 * facing * normal.y;
    vec3 sky = mix(v_accent.rgb, v_detail.rgb, saturate(up * 1.6)) * clamp(up * 6.0 + 0.5, 0.2, 1.0);
    float mirror = v_finish.z * (0.22 + 0.78 * grazing * grazing * grazing);

    Material material = Material(v_colour.rgb * (1.0 - mirror), v_finish.x,
                                 4.0 + v_finish.y * 255.0, v_colour.rgb * v_finish.w);
    return hazed(phong(material, normal, ray) + sky * mirror);
}

// Roofs and trim.
//   finish: specular, and shininess / 255
//   detail: how much it glows at night
//   uv: the metres that it sinks, and accent: the colour that it fades to, before it is left out
vec3 solid_colour()
{
    Material material =
        Material(v_colour.rgb, v_finish.x, 4.0 + v_finish.y * 255.0, v_colour.rgb * v_finish.w);
    return hazed(phong(material, normalize(v_normal), view_ray()));
}

float finish_glow()
{
    return max(v_colour.r, v_colour.g) * v_finish.w * (1.0 - v_haze.a);
}
