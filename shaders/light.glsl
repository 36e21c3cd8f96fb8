// Phong lighting, shadows and haze, for every fragment shader.
// A software renderer runs both sides of a branch, so day and night are separate programs: by day
// the one map that is read holds shadows, and by night lamplight.

uniform sampler2D image;
out vec4 fragment;

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 LAMPLIGHT = vec3(1.0, 0.66, 0.32), HEADLIGHT = vec3(1.7, 1.65, 1.45);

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

float square_radius(vec2 place)
{
    return max(abs(place.x), abs(place.y));
}

#ifdef NIGHT

uniform sampler2DArray lamp_map;

float sun_reaching()
{
    return 1.0;
}

vec3 lamplight()
{
    float height = v_line.w;
    float pool = textureLod(lamp_map, vec3(v_lamp_map + 0.5, v_layers.x), 0.0).r;
    pool *= saturate(5.0 - 10.0 * square_radius(v_lamp_map)) * saturate(1.15 - height * 0.11);

    float ahead = max(v_beam.x, 0.0), spread = 1.0 / (1.3 + 0.3 * ahead);
    float beam = saturate(1.0 - v_beam.y * v_beam.y * spread * spread) * saturate(ahead * 0.25) *
                 saturate(1.0 - ahead / 70.0) * saturate(1.0 - height * spread);
    return v_eye.z * 1.5 * (LAMPLIGHT * (pool * pool) + HEADLIGHT * (beam * beam));
}

#else

uniform sampler2DArrayShadow shadow_map;

float shadow_sample(vec2 place, float layer, float depth)
{
#ifdef SOFT_SHADOWS
    const vec2 TAPS[8] = vec2[](vec2(-0.6, -0.3), vec2(0.6, 0.3), vec2(0.3, -0.6), vec2(-0.3, 0.6),
                                vec2(-1.3, 0.5), vec2(1.3, -0.5), vec2(0.5, 1.3), vec2(-0.5, -1.3));
    float sum = 0.0;
    for (int i = 0; i < 8; i++)
        sum += texture(shadow_map, vec4(place + TAPS[i] / MAP_SIZE + 0.5, layer, depth));
    return sum / 8.0;
#else
    return texture(shadow_map, vec4(place + 0.5, layer, depth));
#endif
}

// Reads the finest cascade that holds the fragment; beyond the last, all is lit.
float sun_reaching()
{
    vec2 place = v_shadow_map[CASCADES - 1];
    float layer = v_layers[CASCADES - 1];
    float beyond = saturate(10.0 * square_radius(place) - 4.0);
    for (int map = CASCADES - 2; map >= 0; map--) {
        bool inside = square_radius(v_shadow_map[map]) < 0.495;
        place = inside ? v_shadow_map[map] : place;
        layer = inside ? v_layers[map] : layer;
    }
    return max(shadow_sample(place, layer, 1.0 - (v_line.w + 0.06) / MAP_HEIGHT), beyond);
}

vec3 lamplight()
{
    return vec3(0.0);
}

#endif

// A toy world's light wraps a little, so that a low sun still warms the ground.
float lambert(float facing)
{
    return facing * 0.72 + 0.28;
}

// Shaped like pow(cosine, shininess), without the logarithm.
float lobe(float cosine, float shininess)
{
    float root = max(1.0 + (cosine - 1.0) * shininess * 0.2, 0.0);
    root *= root;
    return root * root;
}

vec3 phong(Material material, vec3 normal, Ray ray)
{
    float facing = dot(normal, v_to_sun);
    vec3 sun = v_sunlight * (sun_reaching() * saturate(facing * 12.0));
    float specular =
        material.specular * lobe(dot(reflect(v_to_sun, normal), ray.direction), material.shininess);
    return material.albedo * (v_ambient + sun * lambert(facing) + lamplight()) + sun * specular +
           material.emission;
}

// Where there is bloom, alpha says how much a pixel glows.
void emit(vec3 colour, float glow)
{
#ifdef BLOOM
    fragment = vec4(encode(colour), glow + max(colour.g - 1.0, 0.0) * 0.5);
#else
    fragment = vec4(encode(colour), 1.0);
#endif
}

void shade(Material material, vec3 normal, Ray ray, vec3 reflection)
{
    emit(mix(phong(material, normal, ray) + reflection, v_haze.rgb, v_haze.a),
         max(material.emission.r, material.emission.g) * (1.0 - v_haze.a));
}
