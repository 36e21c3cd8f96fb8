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
    vec3 mirrored = ray.direction - 2.0 * facing * normal;
    // A ragged skyline and a bank of cloud, whose edges slide over the paint as it turns.
    float up = mirrored.y - 0.16 * abs(fract(mirrored.x * 1.7 + mirrored.z * 0.9) - 0.5);
    float cloud = saturate(2.2 - abs(up + 0.3 * mirrored.z - 0.62) * 16.0);
    vec3 sky = mix(REFLECTED_HORIZON, REFLECTED_ZENITH, saturate(up * 1.8) * (1.0 - 0.7 * cloud)) *
               clamp(up * 24.0 + 0.6, 0.12, 1.15);
    float mirror = REFLECTION * (0.26 + 0.74 * grazing * grazing * grazing);

    Material material = Material(v_colour.rgb * (1.0 - mirror), SPECULAR,
                                 4.0 + SHININESS * 255.0, v_colour.rgb * GLOW);
    // Paint tints what it mirrors square on, or a blue sky would turn red to pink.
    sky *= mix(vec3(1.0), v_colour.rgb * 0.9 + 0.4, v_colour.a * (1.0 - grazing * grazing));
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
