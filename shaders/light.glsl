// Phong lighting, shadows and haze, for every fragment shader.
// A software renderer runs both sides of a branch, so day and night are separate programs: by day
// the one map that is read holds shadows, and by night lamplight.

in vec3 v_position;
in vec2 v_uv;
flat in vec4 v_finish, v_detail, v_accent;
#ifdef CURVED
in vec3 v_normal;
in vec4 v_colour;
#else
flat in vec3 v_normal;
flat in vec4 v_colour;
#endif

uniform sampler2D image;
out vec4 fragment;

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 LAMPLIGHT = vec3(1.0, 0.66, 0.32);

struct Material {
    vec3 albedo;
    float specular, shininess;
    vec3 emission;
};

// The line from the eye to this fragment.
struct Ray {
    vec3 direction;
    float distance;
    vec3 sky;
};

Ray view_ray()
{
    vec3 line = v_position - vec3(0.0, eye.y, 0.0);
    float squared = dot(line, line);
    float inverse = inversesqrt(squared);
    return Ray(line * inverse, squared * inverse, sky_colour(line * inverse));
}

// Relative to the map's centre.
vec2 map_place(int map, vec3 position)
{
    return position.xz * map_scale[map].x + position.y * map_shear[map].xy + map_shear[map].zw;
}

float square_radius(vec2 place)
{
    return max(abs(place.x), abs(place.y));
}

vec3 ambient(vec3 normal)
{
    return mix(groundlight.rgb, skylight.rgb, normal.y * 0.4 + 0.6);
}

#ifdef NIGHT

uniform sampler2DArray lamp_map;

float sun_reaching(vec3 normal)
{
    return 1.0;
}

vec3 lamplight(vec3 normal)
{
    vec2 place = map_place(0, v_position + normal * 2.0);
    float pool = texture(lamp_map, vec3(place + 0.5, map_scale[0].y)).r;
    pool *= saturate(5.0 - 10.0 * square_radius(place)) * saturate(1.15 - v_position.y * 0.11);

    vec2 line = v_position.xz - headlamp.xy;
    float ahead = dot(line, headlamp.zw);
    float aside = (line.x * headlamp.w - line.y * headlamp.z) / (1.3 + 0.3 * abs(ahead));
    float beam = saturate(1.0 - aside * aside) * saturate(ahead * 0.25) *
                 saturate(1.0 - ahead / 70.0) * saturate(1.0 - v_position.y / (1.5 + 0.1 * abs(ahead)));
    return night.x * (LAMPLIGHT * (1.5 * pool * pool) + vec3(1.6, 1.5, 1.25) * (beam * beam));
}

#else

uniform sampler2DArrayShadow shadow_map;

float shadow_sample(vec2 place, float layer, float depth)
{
#ifdef SOFT_SHADOWS
    const vec2 TAPS[8] = vec2[](vec2(-0.6, -0.3), vec2(0.6, 0.3), vec2(0.3, -0.6), vec2(-0.3, 0.6),
                                vec2(-1.5, 0.6), vec2(1.5, -0.6), vec2(0.6, 1.5), vec2(-0.6, -1.5));
    float sum = 0.0;
    for (int i = 0; i < 8; i++)
        sum += texture(shadow_map, vec4(place + TAPS[i] / MAP_SIZE + 0.5, layer, depth));
    return sum / 8.0;
#else
    return texture(shadow_map, vec4(place + 0.5, layer, depth));
#endif
}

// Reads the finest cascade that holds the fragment; beyond the last, all is lit.
float sun_reaching(vec3 normal)
{
    vec2 place;
    float layer, height;
    for (int map = CASCADES - 1; map >= 0; map--) {
        vec3 lifted = v_position + normal * map_scale[map].z * vec3(1.5, 0.4, 1.5);
        vec2 here = map_place(map, lifted);
        if (map == CASCADES - 1 || square_radius(here) < 0.495) {
            place = here;
            layer = map_scale[map].y;
            height = lifted.y;
        }
    }
    float beyond = saturate(10.0 * square_radius(map_place(CASCADES - 1, v_position)) - 4.0);
    return max(shadow_sample(place, layer, 1.0 - (height + 0.03) / MAP_HEIGHT), beyond);
}

vec3 lamplight(vec3 normal)
{
    return vec3(0.0);
}

#endif

// A specular lobe shaped like pow(cosine, shininess), without the logarithm.
float lobe(float cosine, float shininess)
{
    float root = max(1.0 + (cosine - 1.0) * shininess * 0.2, 0.0);
    root *= root;
    return root * root;
}

vec3 phong(Material material, vec3 normal, Ray ray)
{
    float facing = dot(normal, to_sun.xyz);
    float sun = sun_reaching(normal) * saturate(facing * 12.0);
    // A toy world's light wraps a little, so that a low sun still warms the ground.
    float diffuse = sun * (facing * 0.72 + 0.28);
    float specular = sun * material.specular *
                     lobe(dot(reflect(to_sun.xyz, normal), ray.direction), material.shininess);
    return material.albedo * (ambient(normal) + sunlight.rgb * diffuse + lamplight(normal)) +
           sunlight.rgb * specular + material.emission;
}

float haze(Ray ray)
{
    float depth = min(ray.distance / haze_range(v_position.y), 1.0);
    float clear = 1.0 - depth * depth;
    return 1.0 - clear * clear * (1.0 - 0.25 * depth);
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
    float hidden = haze(ray);
    emit(mix(phong(material, normal, ray) + reflection, ray.sky, hidden),
         max(material.emission.r, material.emission.g) * (1.0 - hidden));
}
