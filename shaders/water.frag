// Rippled water that mirrors the sky. colour is that of its depths.

// As mesh.vert passes them on.
#define ZENITH v_params1.rgb
#define SWELL v_params0.xy // metres: goes round in a circle

void main()
{
    Ray ray = view_ray();
    vec2 place = ground_position();
    vec2 ripple = vec2(mottle(place + SWELL, 1.0), mottle(place.yx - SWELL, 2.0)) - 0.5;
    ripple *= 0.16 * saturate(1.0 - ray.distance * 0.004);

    // The sine of the height in the sky that it mirrors.
    float up = saturate(2.0 * dot(ripple, ray.direction.xz) - ray.direction.y);
    float grazing = (1.0 - up) * (1.0 - up);
    float mirror = 0.1 + 0.5 * grazing * grazing;
    vec3 sky = mix(ZENITH, v_haze.rgb, grazing * grazing * 0.7);
    vec3 albedo = v_colour.rgb * (1.0 - mirror) * (1.0 + ripple.x * 1.5);
    shade(Material(albedo, 0.5 + 6.0 * ripple.y, 60.0, vec3(0.0)), UP, ray, sky * mirror);
}
