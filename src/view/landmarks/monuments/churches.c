// A Gothic cathedral, and a Baroque church with an onion spire.
#include "view/landmarks/monuments/designs.h"

typedef struct {
    uint32_t wall, trim, roof, spire;
} ChurchColours;

static const ChurchColours STONES[] = {{0xd8c8a4, 0xeee2c4, 0x4c5c70, 0xc8b894},
                                       {0xc4806c, 0xe0b098, 0x58a08c, 0x58a08c},
                                       {0xc8c8c4, 0xe8e8e0, 0x58a08c, 0x48545c},
                                       {0xe0c080, 0xf4e0b0, 0xa84830, 0x48545c}};

static const ChurchColours PLASTERS[] = {{0xf6f2e8, 0xe8c060, 0x9c4028, 0x48a088},
                                         {0xf0d070, 0xf6f2e8, 0x54504c, 0x8c3428},
                                         {0xf0b8a8, 0xf6f2e8, 0x5c4c44, 0x48a088},
                                         {0xf6f2e8, 0xc8785c, 0x54504c, 0x3c4450}};

typedef struct {
    const Modeller *modeller;
    double foot; // metres
    Vertex wall, trim, roof, spire, glass, dark;
} Church;

static Church church_in(const MonumentJob *job, ChurchColours colours, uint32_t glass)
{
    return (Church){job->modeller,
                    job->foot,
                    .wall = material_floodlit(colours.wall),
                    .trim = material_floodlit(colours.trim),
                    .roof = material_floodlit(colours.roof),
                    .spire = material_floodlit(colours.spire),
                    .glass = material_night_glow(material_gloss(colour_hex(glass)), 255),
                    .dark = material_paint(LANDMARK_DARK)};
}

// Walls, and a roof whose ridge runs the longer way.
static void add_hall(const Church *church, Aabb area, double eaves, double ridge)
{
    Mesh *mesh = church->modeller->mesh;
    Vec2 middle = aabb_centre(area), size = aabb_size(area);
    Aabb line = size.z > size.x ? (Aabb){{middle.x, area.min.z}, {middle.x, area.max.z}}
                                : (Aabb){{area.min.x, middle.z}, {area.max.x, middle.z}};
    shape_sides(mesh, church->wall, area, church->foot, area, eaves);
    for (int side = 0; side < 4; side++) {
        bool is_gable = (side % 2 == 0) == (size.z > size.x);
        shape_quad(mesh, is_gable ? church->wall : church->roof,
                   at_height(shape_corner(area, (side + 1) % 4), eaves),
                   at_height(shape_corner(area, side), eaves),
                   at_height(shape_corner(line, side), ridge),
                   at_height(shape_corner(line, (side + 1) % 4), ridge));
    }
    if (model_shows(church->modeller, 1))
        shape_block(mesh, church->trim, aabb_grow(area, 0.4), eaves - 0.9, eaves + 0.05);
}

// In a surround, on a wall that faces so many quarter turns from north.
static void add_window(const Church *church, Vertex material, Opening opening)
{
    if (!model_shows(church->modeller, opening.width))
        return;
    Vec2 out = vec2_from_heading(TAU * opening.side / 4);
    Opening surround = opening;
    surround.sill = glms_vec3_add(opening.sill, at_height(vec2_scale(out, 0.1), -0.4));
    surround.width += 1;
    surround.height += 1;
    if (model_shows(church->modeller, 0.8))
        model_opening(church->modeller, church->trim, surround);
    opening.sill = glms_vec3_add(opening.sill, at_height(vec2_scale(out, 0.25), 0));
    model_opening(church->modeller, material, opening);
    if (model_shows(church->modeller, 0.4) && material.phong.night_glow)
        model_beam(church->modeller, church->trim, opening.sill,
                   glms_vec3_add(opening.sill, v3(0, opening.height, 0)), 0.22);
}

// An upright disc of so many sectors, in two materials by turns.
static void add_roundel(const Church *church, const Vertex materials[2], Opening place, int sectors)
{
    Vec2 across = vec2_scale(vec2_right(vec2_from_heading(TAU * place.side / 4)), place.width / 2);
    for (int i = 0; i < sectors; i++) {
        vec3s corners[3] = {place.sill};
        for (int k = 0; k < 2; k++) {
            double angle = TAU * (i + k) / sectors;
            corners[1 + k] = glms_vec3_add(place.sill, at_height(vec2_scale(across, sin(angle)),
                                                                 place.width / 2 * cos(angle)));
        }
        shape_face(church->modeller->mesh, materials[i % 2], corners, 3);
    }
}

static void add_rose(const Church *church, vec3s centre, int side, double width)
{
    Vertex red = church->glass;
    red.colour = colour_hex(0x983c58);
    vec3s out = at_height(vec2_scale(vec2_from_heading(TAU * side / 4), 0.15), 0);
    const struct {
        Vertex materials[2];
        double share;
    } rings[] = {{{church->trim, church->trim}, 1.15},
                 {{church->glass, red}, 1},
                 {{church->trim, church->trim}, 0.5},
                 {{red, church->glass}, 0.4}};
    for (int i = 0; i < (model_shows(church->modeller, 1) ? 4 : 2); i++) {
        centre = glms_vec3_add(centre, out);
        add_roundel(church, rings[i].materials, (Opening){centre, side, rings[i].share * width},
                    model_shows(church->modeller, 1) ? 16 : 8);
    }
}

// A square shaft under a point.
static void add_pinnacle(const Church *church, Vec2 place, double half, Interval heights)
{
    Aabb area = aabb_around(place, half);
    shape_sides(church->modeller->mesh, church->trim, area, heights.enter, area, heights.leave);
    shape_sides(church->modeller->mesh, church->spire, area, heights.leave, (Aabb){place, place},
                heights.leave + 6 * half);
}

// With a spire up to `tip`, if that is above its top.
static void add_west_tower(const Church *church, Vec2 axis, double top, double tip)
{
    const double half = 5.6; // metres
    const Modeller *modeller = church->modeller;
    Aabb area = aabb_around(axis, half);
    shape_block(modeller->mesh, church->wall, area, church->foot, top);
    if (tip > top)
        model_drum(modeller, church->spire, axis, 8, v2(0.95 * half, top), v2(0, tip));
    for (int side = 0; side < 4; side++) {
        Vec2 out = vec2_from_heading(TAU * side / 4);
        for (int i = 0; i < 4; i++)
            add_window(church, church->dark,
                       (Opening){at_height(pose_point((Pose){axis, vec2_heading(out)}, half,
                                                      i % 2 ? 2 : -2),
                                           i < 2 ? top - 15 : 19),
                                 side, 1.9, i < 2 ? 12 : 9, true});
        if (model_shows(modeller, 2))
            add_pinnacle(church, shape_corner(area, side), 0.9, (Interval){church->foot, top + 2});
    }
    for (int i = 1; model_shows(modeller, 1) && i <= 3; i++)
        model_hanging_box(modeller, church->trim, at_height(axis, i < 3 ? 16 * i : top - 0.7),
                          v3(2 * half + 0.8, 0.9, 2 * half + 0.8));
}

// Aisles, windows and flying buttresses, down the east side or the west.
static void add_bays(const Church *church, int sign)
{
    const Modeller *modeller = church->modeller;
    const double bay = 7.6; // metres
    Aabb aisle = aabb_spanning((Vec2){0, -32}, (Vec2){14 * sign, 33});
    shape_sides(modeller->mesh, church->wall, aisle, church->foot, aisle, 14);
    shape_sides(modeller->mesh, church->roof, aisle, 14, (Aabb){{0, -32}, {0, 33}}, 22);
    for (int i = 0; i < 8; i++) {
        double z = -28.2 + bay * i + (i > 4 ? 4 : 0);
        if (i == 5 || i == 6)
            continue;
        add_window(church, church->glass, (Opening){v3(14 * sign, 4, z), 2 - sign, 3.2, 8, true});
        add_window(church, church->glass,
                   (Opening){v3(8 * sign, 19.5, z), 2 - sign, 3.6, 8.5, true});
        if (!model_shows(modeller, 1.4) || i == 4)
            continue;
        add_pinnacle(church, (Vec2){15 * sign, z + bay / 2}, 1, (Interval){church->foot, 21});
        model_beam(modeller, church->trim, v3(15 * sign, 19, z + bay / 2),
                   v3(8 * sign, 26, z + bay / 2), 1);
    }
    add_rose(church, v3(26 * sign, 22, 14), 2 - sign, 9);
    add_window(church, church->dark, (Opening){v3(26 * sign, 0, 14), 2 - sign, 4.5, 10, true});
    for (int i = 0; model_shows(modeller, 2) && i < 2; i++)
        add_pinnacle(church, (Vec2){25.4 * sign, 6.5 + 15 * i}, 1.2, (Interval){church->foot, 34});
}

void cathedral_build(const MonumentJob *job)
{
    enum { TWIN_SPIRES, ONE_SPIRE, CROSSING_SPIRE, DOME, STYLES };
    const Modeller *modeller = job->modeller;
    Church church = church_in(job, PICK_COLOUR(STONES, job->appearance), 0x3c5498);
    int style = (int)((job->appearance >> 8) % STYLES);
    add_hall(&church, (Aabb){{-8, -43}, {8, 34}}, 30, 42);
    add_hall(&church, (Aabb){{-26, 6}, {26, 22}}, 30, 42);
    shape_lathe(modeller->mesh, church.wall, (Vec2){0, 34}, 10,
                (vec2s[]){v2(8, job->foot), v2(8, 27)}, 2);
    model_drum(modeller, church.roof, (Vec2){0, 34}, 10, v2(8.5, 27), v2(0, 39));
    add_window(&church, church.glass, (Opening){v3(0, 8, 42), 2, 3, 15, true});
    for (int sign = -1; sign <= 1; sign += 2) {
        add_bays(&church, sign);
        bool has_spire = style == TWIN_SPIRES || (style == ONE_SPIRE && sign < 0);
        add_west_tower(&church, (Vec2){11.2 * sign, -38}, 52, has_spire ? 88 : 0);
        add_window(&church, material_paint(0x5c3c28),
                   (Opening){v3(11.2 * sign, 0, -43.6), 0, 4.2, 9, true});
    }
    add_window(&church, material_paint(0x5c3c28), (Opening){v3(0, 0, -43), 0, 6.4, 13, true});
    add_rose(&church, v3(0, 22.5, -43), 0, 8.6);

    const Vec2 crossing = {0, 14};
    if (style == DOME) {
        int sides = model_sides(modeller, 10, 16);
        model_drum(modeller, church.trim, crossing, sides, v2(10, 30), v2(10, 54));
        shape_lathe(modeller->mesh, church.roof, crossing, sides,
                    (vec2s[]){v2(10.8, 54), v2(10, 61), v2(7, 68), v2(2, 73), v2(2, 78), v2(0, 88)},
                    6);
        for (int side = 0; side < 4; side++)
            add_window(
                &church, church.glass,
                (Opening){
                    at_height(vec2_add_scaled(crossing, vec2_from_heading(TAU * side / 4), 10), 45),
                    side, 2.2, 7});
    } else if (style == CROSSING_SPIRE) {
        add_west_tower(&church, crossing, 58, 88);
    } else {
        shape_lathe(modeller->mesh, church.roof, crossing, 6,
                    (vec2s[]){v2(2.2, 38), v2(2, 48), v2(0, 66)}, 3);
    }
}

static void add_onion(const Church *church, Vec2 axis, double radius, double foot)
{
    static const float PROFILE[][2] = {{0.7F, 0},    {1, 0.4F},     {1, 0.75F},
                                       {0.7F, 1.2F}, {0.3F, 1.55F}, {0.05F, 2.4F}};
    vec2s profile[6];
    for (int i = 0; i < 6; i++)
        profile[i] = v2(radius * PROFILE[i][0], foot + radius * PROFILE[i][1]);
    shape_lathe(church->modeller->mesh, church->spire, axis,
                model_sides(church->modeller, radius, 14), profile, 6);
}

static void add_clock(const Church *church, vec3s centre, int side)
{
    Vertex face = material_lamp(colour_hex(0xfff4d8));
    Vec2 out = vec2_from_heading(TAU * side / 4);
    add_roundel(church, (Vertex[]){church->dark, church->dark}, (Opening){centre, side, 5.6}, 12);
    centre = glms_vec3_add(centre, at_height(vec2_scale(out, 0.15), 0));
    add_roundel(church, (Vertex[]){face, face}, (Opening){centre, side, 4.8}, 12);
    model_beam(church->modeller, church->dark, centre, glms_vec3_add(centre, v3(0, 2, 0)), 0.3);
    model_beam(church->modeller, church->dark, centre,
               glms_vec3_add(centre, at_height(vec2_scale(vec2_right(out), 1.2), -0.7)), 0.3);
}

void onion_spire_build(const MonumentJob *job)
{
    const Modeller *modeller = job->modeller;
    const Vec2 axis = {0, -13};
    const double half = 4.6, top = 38; // metres, of the tower
    Church church = church_in(job, PICK_COLOUR(PLASTERS, job->appearance), 0x586078);
    add_hall(&church, (Aabb){{-8, -9}, {8, 22}}, 14, 25);
    Aabb tower = aabb_around(axis, half);
    shape_block(modeller->mesh, church.wall, tower, job->foot, top);
    model_drum(modeller, church.wall, axis, 8, v2(4.2, top), v2(4.2, top + 6));
    add_onion(&church, axis, 5.8, top + 6);
    model_drum(modeller, church.trim, axis, 6, v2(1.5, top + 14), v2(1.5, top + 19));
    add_onion(&church, axis, 2.5, top + 19);
    add_onion(&church, (Vec2){0, 17}, 1.9, 24.5);
    model_wire(modeller, 0xf0c040, at_height(axis, top + 24), at_height(axis, top + 28), 0.15);
    model_wire(modeller, 0xf0c040, v3(-1, top + 26.8, axis.z), v3(1, top + 26.8, axis.z), 0.15);
    if (!model_shows(modeller, 2))
        return;
    for (int i = 1; i <= 3; i++)
        model_hanging_box(modeller, church.trim, at_height(axis, top * i / 3 - 0.6),
                          v3(2 * half + 1, 0.8, 2 * half + 1));
    for (int side = 0; side < 4; side++) {
        Vec2 face = vec2_add_scaled(axis, vec2_from_heading(TAU * side / 4), half + 0.1);
        model_box(modeller, church.trim,
                  at_height(shape_corner(aabb_grow(tower, -0.4), side), job->foot),
                  v3(1.2, top - job->foot, 1.2));
        add_clock(&church, at_height(face, 32), side);
        add_window(&church, church.dark, (Opening){at_height(face, 16.5), side, 2.2, 5.5});
    }
    add_window(&church, material_paint(0x5c3c28), (Opening){v3(0, 0, axis.z - half), 0, 3.2, 5.6});
    for (int i = 0; i < 8; i++) {
        int sign = i % 2 ? 1 : -1, bay = i / 2;
        add_window(&church, church.glass,
                   (Opening){v3(8 * sign, 4.5, -4.5 + 7.2 * bay), 2 - sign, 2.3, 6.5});
    }
}
