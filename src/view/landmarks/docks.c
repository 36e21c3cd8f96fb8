#include "view/landmarks/docks.h"

#include <glib.h>

#include "core/list.h"
#include "core/random.h"

// Metres.
static const struct {
    double portal, girder; // high
    double reach, back;    // of the boom, from the middle
    double track;          // to each of its two girders
} CRANE = {.portal = 13, .girder = 33, .reach = 38, .back = 20, .track = 2.2};

static const struct {
    double draught, boot; // below the water, and the height of the paint above it
    double house;         // the length of the superstructure
    double storey;
    int storeys;
} SHIP = {.draught = 2, .boot = 1.4, .house = 11, .storey = 3, .storeys = 5};

static const vec3s CONTAINER = {{2.5F, 2.6F, 12}};

static const uint32_t CRANE_PAINTS[] = {0xd84028, 0xf2eee4, 0xf0b820, 0x28a098, 0xf07820};
static const uint32_t HULL_PAINTS[] = {0x203c68, 0x24282e, 0x20684c, 0xb83028, 0xe8c030, 0xe07020};
static const uint32_t CARGO_PAINTS[] = {0xc84430, 0x2c68b0, 0xe8a028, 0x389868,
                                        0xe8e4dc, 0x884834, 0x30a0b0};

// Meshed level, with its hinge at the origin.
static void add_boom(const Modeller *modeller, Vertex paint, double length)
{
    for (int side = -1; side <= 1; side += 2)
        model_beam(modeller, paint, v3(side * CRANE.track, 0, 0),
                   v3(side * CRANE.track, 0, -length), 1.5);
    model_hanging_box(modeller, material_floodlit(LANDMARK_WHITE), v3(0, -0.9, -length),
                      v3(2 * CRANE.track + 1.8, 1.8, 2.4));
}

// With a container on its way to the ship.
static void add_trolley(const Modeller *modeller, double z, double drop, uint32_t cargo)
{
    double deck = CRANE.girder - 1.6, load = deck - drop;
    model_hanging_box(modeller, material_paint(LANDMARK_WHITE), v3(0, deck, z), v3(5, 1, 4));
    model_hanging_box(modeller, material_gloss(colour_hex(0x486480)), v3(1.2, deck - 2.2, z + 2.8),
                      v3(2, 2.4, 2));
    model_hanging_box(modeller, material_paint(0xf0c020), v3(0, load, z),
                      v3(CONTAINER.z, 0.5, 1.8));
    model_hanging_box(modeller, material_paint(cargo), v3(0, load - CONTAINER.y, z),
                      v3(CONTAINER.z, CONTAINER.y, CONTAINER.x));
    for (int side = -1; side <= 1; side += 2)
        model_wire(modeller, LANDMARK_DARK, v3(2 * side, deck, z), v3(3 * side, load, z), 0.07);
}

static void add_crane_side(const Modeller *modeller, Vertex paint, double x, vec3s apex)
{
    double z = CRANE_LEGS.z;
    for (int end = -1; end <= 1; end += 2) {
        model_beam(modeller, paint, v3(x, 0, end * z), v3(x, CRANE.girder + 2.2, end * z), 1.4);
        if (model_shows(modeller, 0.8))
            model_box(modeller, material_paint(0xf0c020), v3(x, 0, end * z), v3(1.9, 1.5, 1.7));
    }
    model_beam(modeller, paint, v3(x, CRANE.portal, -z), v3(x, CRANE.portal, z), 1.3);
    model_beam(modeller, paint, v3(x, CRANE.girder + 2, -z), apex, 0.9);
    if (!model_shows(modeller, 2))
        return;
    model_beam(modeller, paint, v3(x, CRANE.portal, z), v3(x, CRANE.girder, -z), 0.8);
    model_beam(modeller, paint, v3(x, CRANE.girder + 1.4, -z), v3(x, CRANE.girder + 1.4, z), 1);
    model_beam(modeller, paint, v3(x, CRANE.girder + 2, z), apex, 0.6);
}

void crane_build(const Modeller *modeller, const Landmark *crane)
{
    Vertex paint = material_floodlit(PICK_COLOUR(CRANE_PAINTS, crane->appearance >> 8));
    Random random = {crane->appearance};
    vec3s apex = v3(0, crane->height, -5), hinge = v3(0, CRANE.girder, -CRANE_LEGS.z - 1);
    for (int side = -1; side <= 1; side += 2) {
        add_crane_side(modeller, paint, side * CRANE_LEGS.x, apex);
        double z = side * CRANE_LEGS.z;
        model_beam(modeller, paint, v3(-CRANE_LEGS.x, CRANE.portal, z),
                   v3(CRANE_LEGS.x, CRANE.portal, z), 1.2);
        model_hanging_box(modeller, paint, v3(0, CRANE.girder + 0.8, z),
                          v3(2 * CRANE_LEGS.x + 1.5, 1.5, 1.5));
        model_beam(modeller, paint, v3(side * CRANE.track, CRANE.girder, hinge.z),
                   v3(side * CRANE.track, CRANE.girder, CRANE.back), 1.5);
    }
    model_hanging_box(modeller, material_floodlit(LANDMARK_WHITE),
                      v3(0, CRANE.girder + 0.7, CRANE.back - 4.5), v3(8, 4.6, 10));

    bool raised = random_chance(&random, 35);
    double length = CRANE.reach + hinge.z;
    mat4s swing = glms_rotate_x(glms_translate_make(hinge), raised ? 1.2F : 0);
    size_t first = arrlenu(modeller->mesh->vertices);
    add_boom(modeller, paint, length);
    mesh_transform(modeller->mesh, first, swing);
    for (int side = -1; side <= 1; side += 2) {
        for (int half = 1; half <= 2; half++)
            model_wire(modeller, LANDMARK_WHITE, apex,
                       glms_mat4_mulv3(swing, v3(side * CRANE.track, 0.7, -length * half / 2.1), 1),
                       0.14);
        model_wire(modeller, LANDMARK_WHITE, apex,
                   v3(side * CRANE.track, CRANE.girder + 5, CRANE.back - 1), 0.14);
        model_light(modeller, LANDMARK_LAMPLIGHT,
                    v3(side * CRANE_LEGS.x, CRANE.girder - 1, hinge.z), 1.6);
    }
    model_light(modeller, WARNING_LIGHT, apex, 1.3);
    double reach = raised ? 0 : -random_real(&random, 12, 26), drop = random_real(&random, 4, 9);
    if (model_shows(modeller, 2))
        add_trolley(modeller, reach, drop, PICK_COLOUR(CARGO_PAINTS, random_next(&random)));
}

#define HULL_CORNERS 9

// The hull's outline at a height, clockwise from the bow. It is finer towards the keel.
static void hull_ring(const Landmark *ship, double height, vec3s ring[HULL_CORNERS])
{
    // Shares of its half beam, and metres from the bow or, if negative, from the stern.
    static const vec2s SIDE[] = {{{0.62F, 7}}, {{1, 20}}, {{1, -7}}, {{0.8F, -0.01F}}};
    double rake = fmax(1 - height / SHIP_FREEBOARD, 0), sheer = height < SHIP_FREEBOARD ? 0 : 2.4;
    ring[0] = v3(0, height + sheer, 5 * rake - ship->radius);
    for (int i = 0; i < 4; i++) {
        double z = SIDE[i].y > 0 ? SIDE[i].y + 4 * rake - ship->radius
                                 : ship->radius + SIDE[i].y - 2 * rake;
        ring[1 + i] = v3(SIDE[i].x * SHIP_HALF_BEAM, height + (i == 0 ? 0.65 * sheer : 0), z);
        ring[HULL_CORNERS - 1 - i] = v3(-ring[1 + i].x, ring[1 + i].y, z);
    }
}

static void add_hull(const Modeller *modeller, const Landmark *ship, uint32_t paint)
{
    const double heights[] = {-SHIP.draught, SHIP.boot, SHIP_FREEBOARD - 0.7, SHIP_FREEBOARD};
    const uint32_t colours[] = {0x983028, paint, LANDMARK_WHITE};
    vec3s lower[HULL_CORNERS], upper[HULL_CORNERS];
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        hull_ring(ship, heights[i], lower);
        hull_ring(ship, heights[i + 1], upper);
        model_loft(modeller, material_paint(colours[i]), lower, upper, HULL_CORNERS);
    }
    Vertex deck = material_paint(0x588068);
    model_lid(modeller, deck, (vec3s[]){upper[7], upper[8], upper[0], upper[1], upper[2]}, 5);
    model_lid(modeller, deck, &upper[2], 6);
}

static void add_superstructure(const Modeller *modeller, double z, uint32_t paint)
{
    Vertex white = material_floodlit(LANDMARK_WHITE),
           glass = material_gloss(colour_hex(LANDMARK_DARK));
    double width = 1.5 * SHIP_HALF_BEAM, top = SHIP_FREEBOARD + SHIP.storeys * SHIP.storey;
    model_box(modeller, white, v3(0, SHIP_FREEBOARD, z),
              v3(width, top - SHIP_FREEBOARD, SHIP.house));
    model_hanging_box(modeller, white, v3(0, top, z - 2), v3(2.1 * SHIP_HALF_BEAM, 3.2, 7.4));
    model_box(modeller, material_floodlit(paint), v3(0, SHIP_FREEBOARD, z + SHIP.house / 2 + 2.4),
              v3(5, 20, 4.6));
    model_box(modeller, material_paint(LANDMARK_DARK),
              v3(0, SHIP_FREEBOARD + 20, z + SHIP.house / 2 + 2.4), v3(4.2, 1.6, 3.8));
    model_wire(modeller, LANDMARK_WHITE, v3(0, top + 3, z - 2), v3(0, top + 10, z - 2), 0.2);
    model_light(modeller, 0xffffff, v3(0, top + 10, z - 2), 1);
    if (!model_shows(modeller, 1))
        return;
    model_box(modeller, glass, v3(0, top + 1.3, z - 2), v3(2.1 * SHIP_HALF_BEAM + 0.2, 1.2, 7.6));
    for (int storey = 1; storey < SHIP.storeys; storey++) {
        vec3s sill = v3(0, SHIP_FREEBOARD + storey * SHIP.storey + 1, z);
        model_box(modeller, glass, sill, v3(width - 2, 0.9, SHIP.house + 0.2));
        model_box(modeller, glass, sill, v3(width + 0.2, 0.9, SHIP.house - 3));
    }
    for (int side = -1; side <= 1; side += 2) {
        model_hanging_box(modeller, material_paint(0xf07020),
                          v3(side * (width / 2 + 1.1), SHIP_FREEBOARD + 3, z), v3(2, 2, 6.5));
        model_light(modeller, LANDMARK_LAMPLIGHT, v3(side * SHIP_HALF_BEAM, top, z - 5), 1.3);
    }
}

// One bay of stacks, across the deck. From afar, neighbours are one box.
static void add_cargo(const Modeller *modeller, double z, Random *random)
{
    const int rows = 6;
    int merged = model_shows(modeller, 0.5) ? 1
                 : model_shows(modeller, 1) ? 2
                                            : 3,
        tiers = random_int(random, 2, 4);
    double pitch = (2 * SHIP_HALF_BEAM - 3) / rows;
    for (int row = 0; row < rows; row++) {
        int height = tiers - random_chance(random, 35);
        for (int tier = 0; tier < height; tier++) {
            Vertex paint = material_paint(PICK_COLOUR(CARGO_PAINTS, random_next(random)));
            double x = (row + (merged - rows) / 2.0) * pitch;
            if (row % merged == 0)
                model_box(modeller, paint, v3(x, SHIP_FREEBOARD + tier * CONTAINER.y, z),
                          v3(merged * pitch - 0.15, CONTAINER.y, CONTAINER.z));
        }
    }
}

void ship_build(const Modeller *modeller, const Landmark *ship)
{
    const double bow = 17, stern = 14; // metres that are kept clear of cargo, and behind the house
    Random random = {ship->appearance};
    uint32_t paint = PICK_COLOUR(HULL_PAINTS, random_next(&random));
    add_hull(modeller, ship, paint);
    double house = ship->radius - stern, hold = house - SHIP.house / 2 - 1 - (bow - ship->radius);
    add_superstructure(modeller, house, paint);
    int bays = (int)(hold / (CONTAINER.z + 0.8));
    for (int bay = 0; bay < bays; bay++)
        add_cargo(modeller, bow - ship->radius + hold * (bay + 0.5) / bays, &random);
    vec3s masthead = v3(0, SHIP_FREEBOARD + 13, 8 - ship->radius);
    model_wire(modeller, LANDMARK_WHITE, v3(0, SHIP_FREEBOARD, masthead.z), masthead, 0.22);
    model_light(modeller, 0xffffff, masthead, 1);
}
