// A cloud. The image's red says how much sun each part catches.

void main()
{
    Ray ray = view_ray();
    vec4 cloud = texture(image, v_uv);
    vec3 shaded = mix(horizon.rgb, skylight.rgb * 1.25, 0.6);
    vec3 lit = mix(sun_haze.rgb, horizon.rgb, 0.5) * 0.45 + skylight.rgb * 0.2 + sunlight.rgb * 0.62;
    float cover = cloud.a * saturate(ray.direction.y * 6.0) * (0.95 - 0.5 * night.x);
    fragment = vec4(encode(min(mix(shaded, lit, cloud.r), 1.0)), 1.0) * cover;
}
