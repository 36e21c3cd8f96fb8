// The vertex shader's part in a shop's window: a row for each of Wares, in world/model/building.h.

#ifdef SHOP_SHADER

struct Display {
    vec3 grid;  // x: things across a bay; y: shelves in a storey; z: storeys that are left bare
    vec3 shape; // x: half a thing's width; y: how much heights differ; z: 1 if it is round
    vec3 colour;
    vec2 look; // x: how much colours differ; y: how dark its middle is
};

const Display DISPLAYS[12] = Display[](
    Display(vec3(10.0, 7.0, 0.28), vec3(0.42, 0.6, 0.0), vec3(0.9, 0.8, 0.6), vec2(0.7, 0.0)),
    Display(vec3(34.0, 7.0, 0.14), vec3(0.46, 0.25, 0.0), vec3(0.3, 0.12, 0.08), vec2(0.45, 0.0)),
    Display(vec3(22.0, 7.0, 0.28), vec3(0.26, 0.3, 0.3), vec3(0.08, 0.4, 0.16), vec2(0.25, 0.0)),
    Display(vec3(7.0, 11.0, 0.45), vec3(0.46, 0.2, 1.0), vec3(0.95, 0.52, 0.16), vec2(0.08, 0.0)),
    Display(vec3(15.0, 16.0, 0.5), vec3(0.52, 0.0, 1.0), vec3(1.0, 0.36, 0.02), vec2(0.3, 0.0)),
    Display(vec3(8.0, 7.0, 0.42), vec3(0.5, 0.4, 1.0), vec3(1.0, 0.25, 0.5), vec2(0.6, -0.6)),
    Display(vec3(6.0, 1.13, 0.0), vec3(0.36, 0.25, 0.45), vec3(0.5, 0.3, 0.5), vec2(0.9, 0.0)),
    Display(vec3(3.0, 2.4, 0.0), vec3(0.45, 0.0, 1.0), vec3(0.03, 0.03, 0.04), vec2(0.05, -9.0)),
    Display(vec3(4.0, 3.6, 0.28), vec3(0.46, 0.0, 0.2), vec3(1.0, 1.0, 1.0), vec2(0.0, 0.92)),
    Display(vec3(2.0, 1.25, 0.0), vec3(0.3, 0.0, 0.0), vec3(0.9, 0.5, 0.2), vec2(1.0, 0.6)),
    Display(vec3(12.0, 7.0, 0.57), vec3(0.22, 0.5, 0.6), vec3(1.0, 0.95, 0.85), vec2(0.15, 0.0)),
    Display(vec3(1.0, 7.0, 0.69), vec3(0.6, 0.0, 0.0), vec3(0.3, 0.2, 0.12), vec2(0.0, 0.0)));

// shop.frag names these.
void pass_display()
{
    Display display = DISPLAYS[int(a_params0.z * 255.0 + 0.5)];
    v_to_sun = display.grid;
    v_sunlight = display.shape;
    v_accent = vec4(display.colour, display.look.x);
    v_params0.z = display.look.y;
}

#endif
