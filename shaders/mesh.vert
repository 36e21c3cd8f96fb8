// Places a vertex of any mesh. src/draw/mesh.h and draw_list.h describe the inputs.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec3 a_normal;
layout(location = 3) in vec4 a_colour;
layout(location = 4) in vec4 a_finish;
layout(location = 5) in vec4 a_detail;
layout(location = 6) in vec4 a_accent;
layout(location = 7) in mat3x4 i_placement;
layout(location = 10) in vec4 i_colour;
layout(location = 11) in vec4 i_lights;

uniform mat4 projection;

out vec3 v_position;
out vec2 v_uv;
flat out vec4 v_finish, v_detail, v_accent;
#ifdef CURVED
out vec3 v_normal;
out vec4 v_colour;
#else
flat out vec3 v_normal;
flat out vec4 v_colour;
#endif

// Just short of the far plane, in steps that a 24-bit depth buffer tells apart.
float backdrop_depth(float level)
{
    return 1.0 - level * 255.0 * 4e-6;
}

void main()
{
    v_position = vec4(a_position, 1.0) * i_placement;
    v_normal = normalize(vec4(a_normal, 0.0) * i_placement);
    v_uv = a_uv;
    v_colour = a_colour;
    v_finish = a_finish;
    v_detail = a_detail;
    v_accent = a_accent;

#if defined(SOLID_SHADER) || defined(FACADE_SHADER)
    // What is about to be left out first sinks from view, so that nothing pops.
    float distance = length(v_position.xz);
    float range = min(haze_range(v_position.y), ranges.y);
    v_position.y *= saturate((range - distance) / (0.15 * range));
#endif
#ifdef SOLID_SHADER
    v_position.y -= a_uv.x * saturate((distance / ranges.z - 0.75) * 4.0);
    v_colour.rgb *= mix(vec3(1.0), i_colour.rgb, a_colour.a);
    v_finish.xyz *= mix(1.0, i_lights.x, a_colour.a);
    v_finish.w = dot(a_detail, vec4(night.x, 1.0, i_lights.yz)) + i_lights.w;
#endif
#ifdef SPRITE_SHADER
    v_colour *= i_colour;
#elif !defined(OVERLAY_SHADER)
    v_colour.rgb = decode(v_colour.rgb);
    v_accent.rgb = decode(a_accent.rgb);
#endif

    gl_Position = projection * vec4(v_position, 1.0);
#if defined(SKY_SHADER) || defined(CLOUD_SHADER) || defined(GRASS_SHADER)
    if (a_detail.w > 0.0)
        gl_Position.z = gl_Position.w * backdrop_depth(a_detail.w);
#endif
}
