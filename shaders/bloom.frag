// The steps of bloom: extract what glows, blur it down a chain of halved pictures and back up,
// and add it to the scene.

in vec2 v_uv;
uniform sampler2D image, glow;
uniform int stage;
out vec4 fragment;

const int EXTRACT = 0, COMPOSITE = 2; // any other stage blurs
const float STRENGTH = 0.16;

vec3 read(vec2 offset)
{
    vec4 texel = texture(image, v_uv + offset / vec2(textureSize(image, 0)));
    return stage == EXTRACT ? texel.rgb * texel.rgb * texel.a : texel.rgb;
}

void main()
{
    if (stage == COMPOSITE) {
        vec3 scene = texture(image, v_uv).rgb;
        fragment = vec4(sqrt(scene * scene + texture(glow, v_uv).rgb * STRENGTH), 1.0);
        return;
    }
    vec3 corners =
        read(vec2(-1.0)) + read(vec2(1.0)) + read(vec2(-1.0, 1.0)) + read(vec2(1.0, -1.0));
    fragment = vec4(corners * 0.1875 + read(vec2(0.0)) * 0.25, 1.0);
}
