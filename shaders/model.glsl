// The colours of models and solids, lit per pixel or, far off, per vertex.

// PhongParams, in src/draw/mesh.h, as mesh.vert passes them on. It sums the glows into one, which
// frees their place for the sky's colours.
#define SPECULAR v_params0.x
#define SHININESS v_params0.y
#define REFLECTION v_params0.z
#define GLOW v_params0.w
#define RIB_CONTRAST v_params1.x // of a solid
#define REFLECTED_ZENITH v_params1.rgb
#define REFLECTED_HORIZON v_accent.rgb

// A model, which can reflect the sky.
vec3 model_colour()
{
    vec3 normal = normalize(v_normal);
    Ray ray = view_ray();

    float facing = dot(normal, ray.direction), grazing = 1.0 - abs(facing);
    float up = ray.direction.y - 2.0 * facing * normal.y;
    vec3 sky = mix(REFLECTED_HORIZON, REFLECTED_ZENITH, saturate(up * 1.6)) *
               clamp(up * 6.0 + 0.5, 0.2, 1.0);
    float mirror = REFLECTION * (0.22 + 0.78 * grazing * grazing * grazing);

    Material material = Material(v_colour.rgb * (1.0 - mirror), SPECULAR,
                                 4.0 + SHININESS * 255.0, v_colour.rgb * GLOW);
    return apply_haze(phong(material, normal, ray) + sky * mirror);
}

// Roofs and trim. `tone` lightens or darkens them.
vec3 solid_colour(float tone)
{
    Material material =
        Material(v_colour.rgb * tone, SPECULAR, 4.0 + SHININESS * 255.0, v_colour.rgb * GLOW);
    return apply_haze(phong(material, normalize(v_normal), view_ray()));
}

float bloom_amount()
{
    return max(v_colour.r, v_colour.g) * GLOW * (1.0 - v_haze.a);
}
