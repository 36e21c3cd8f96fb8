// A concrete dam with buttresses, a spillway and two towers.
#include "view/landmarks/dam.h"

#define CONCRETE 0x9ca0a0
#define BAY 16.0 // metres between buttresses

// A slice of the dam between two places along it, which stands so many metres proud of its faces.
static void add_slice(const Modeller *modeller, Vertex material, const Landmark *dam,
                      Interval along, double proud)
{
    double half = DAM_CREST / 2 + proud, foot = half + DAM_BATTER * dam->plinth;
    Aabb crest = {{along.enter, -half}, {along.leave, half}};
    shape_sides(modeller->mesh, material, (Aabb){{along.enter, -foot}, {along.leave, foot}}, 0,
                crest, dam->plinth + proud / 10);
    shape_floor(modeller->mesh, material, crest, dam->plinth + proud / 10);
}

void dam_build(const Modeller *modeller, const Landmark *dam)
{
    Vertex concrete = material_floodlit(CONCRETE), pale = material_floodlit(0xb8bcb8);
    add_slice(modeller, concrete, dam, (Interval){-dam->radius, dam->radius}, 0);
    for (int i = 0; i < 4; i++)
        add_slice(modeller, material_floodlit(i % 2 ? 0xf4faff : 0xb8dcec), dam,
                  (Interval){3.5 * (i - 2), 3.5 * (i - 1)}, 0.4);
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 0; (i + 0.6) * BAY < dam->radius && (i == 0 || model_shows(modeller, 2));
             i++) {
            double x = sign * (i + 0.5) * BAY;
            add_slice(modeller, pale, dam, (Interval){x - 1.2, x + 1.2}, 2.4);
            model_wire(modeller, LANDMARK_DARK, v3(x, dam->plinth, -DAM_CREST / 2),
                       v3(x, dam->plinth + 5, -DAM_CREST / 2), 0.1);
            model_light(modeller, LANDMARK_LAMPLIGHT, v3(x, dam->plinth + 5, -DAM_CREST / 2), 1.2);
        }
        model_box(modeller, pale, v3(0, dam->plinth, sign * (DAM_CREST / 2 - 0.3)),
                  v3(2 * dam->radius, 1.2, 0.6));
        Vec2 tower = {sign * 12, 0};
        model_box(modeller, pale, at_height(tower, dam->plinth), v3(6, 8, 7));
        model_box(modeller, material_lamp(colour_hex(0x687888)),
                  at_height(tower, dam->plinth + 4.5), v3(6.2, 1.8, 4));
        shape_sides(modeller->mesh, material_floodlit(0x48a088), aabb_around(tower, 4.2),
                    dam->plinth + 8, (Aabb){tower, tower}, dam->height);
    }
}
