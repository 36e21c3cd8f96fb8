// Phong lighting, shadows and haze, for both vertex and fragment shaders.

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
    float distance = length(v_from_eye.xyz);
    return Ray(v_from_eye.xyz * (1.0 / distance), distance);
}

// By day, the fraction of sunlight that is not shadowed. By night, the light of lamps.
#ifdef VERTEX_MAPS
#define MAP_LIGHT v_map_light
#elif defined(HILL_SHADOWS)
#define MAP_LIGHT (map_light() * v_map_light)
#else
#define MAP_LIGHT map_light()
#endif
#if defined(SUNLESS)
#define SUN_VISIBILITY 0.0
#define LAMPLIGHT 0.0
#elif defined(NIGHT)
#define SUN_VISIBILITY 1.0
#define LAMPLIGHT MAP_LIGHT
#else
#define SUN_VISIBILITY MAP_LIGHT
#define LAMPLIGHT 0.0
#endif

// Shaped like pow(cosine, shininess), without the logarithm.
float specular_lobe(float cosine, float shininess)
{
    float root = max(1.0 + (cosine - 1.0) * shininess * 0.2, 0.0);
    root *= root;
    return root * root;
}

vec3 phong(Material material, vec3 normal, Ray ray)
{
#ifdef CURVED
    SunTerms sun = sun_terms(normal);
#else
    SunTerms sun = SunTerms(v_face_sunlight, v_face_reflected);
#endif
    vec3 direct = sun.diffuse * SUN_VISIBILITY;
    float specular =
        material.specular * specular_lobe(dot(sun.reflected, ray.direction), material.shininess);
    return material.albedo * (v_ambient + direct + LAMPLIGHT) + direct * specular +
           material.emission;
}

#ifdef TERRAIN_SHADER

// For matt ground, by the cosine of its angle to the sun. Where a hill hides the sun, it also hides
// the brightest part of the sky, which deepens its shadow and cools it.
vec3 ground_light(float facing)
{
    float hidden = 1.0 - saturate(facing * 4.0);
#ifdef HILL_SHADOWS
    hidden = max(hidden, 1.0 - v_map_light);
#endif
    return v_ambient * (1.0 - (v_sunlight * 0.18 + v_sunlight.r * 0.2) * hidden) +
           v_sunlight * (sun_wrap(facing) * SUN_VISIBILITY) + LAMPLIGHT;
}

#endif

#ifdef MISTY

// The share of a thing that shows through fog, rain or snow. frame_clarity in src/draw/frame.c must
// agree.
float clarity()
{
    float left = max(1.0 - length(v_from_eye.xyz) * v_mist, 0.0);
    return left * left * left;
}

#endif

vec3 apply_haze(vec3 colour)
{
#ifdef PIXEL_MIST
    return mix(v_haze.rgb, colour, (1.0 - v_haze.a) * clarity());
#else
    return mix(colour, v_haze.rgb, v_haze.a);
#endif
}
