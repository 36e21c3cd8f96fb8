// Phong lighting, shadows and haze, in either stage.

const vec3 UP = vec3(0.0, 1.0, 0.0);

struct Material {
    vec3 albedo;
    float specular, shininess;
    vec3 emission;
};

// The line from the eye to this fragment.
struct Ray {
    vec3 direction;
    float distance;
};

Ray view_ray()
{
    float distance = length(v_line.xyz);
    return Ray(v_line.xyz * (1.0 / distance), distance);
}

// The share of the sun that is not shaded off, or by night the light of lamps.
#ifdef VERTEX_MAPS
#define MAP_LIGHT v_map_light
#else
#define MAP_LIGHT map_light()
#endif
#if defined(SUNLESS)
#define SUN_REACHING 0.0
#define LAMPLIGHT 0.0
#elif defined(NIGHT)
#define SUN_REACHING 1.0
#define LAMPLIGHT MAP_LIGHT
#else
#define SUN_REACHING MAP_LIGHT
#define LAMPLIGHT 0.0
#endif

// Shaped like pow(cosine, shininess), without the logarithm.
float lobe(float cosine, float shininess)
{
    float root = max(1.0 + (cosine - 1.0) * shininess * 0.2, 0.0);
    root *= root;
    return root * root;
}

vec3 phong(Material material, vec3 normal, Ray ray)
{
#ifdef CURVED
    Sunbeam sun = sunbeam(normal);
#else
    Sunbeam sun = Sunbeam(v_face_sunlight, v_face_glint);
#endif
    vec3 direct = sun.diffuse * SUN_REACHING;
    float specular = material.specular * lobe(dot(sun.glint, ray.direction), material.shininess);
    return material.albedo * (v_ambient + direct + LAMPLIGHT) + direct * specular + material.emission;
}

vec3 hazed(vec3 colour)
{
    return mix(colour, v_haze.rgb, v_haze.a);
}
