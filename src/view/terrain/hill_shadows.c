#include "view/terrain/hill_shadows.h"

#include <glib.h>

#include "view/daylight.h"
#include "world/terrain.h"

#define SIDE 256  // points; a power of two
#define STEP 36.0 // metres
#define RECENTRE_STEPS 3
#define SUN_TOLERANCE 0.001 // radians that the sun moves before the map is swept again

// Ground so many points towards the sun casts no shadow, since roads are cut into the landform.
#define CLEAR_STEPS 2

struct HillShadows {
    const World *world;
    Vec2i corner;              // the north-west point, in steps from the origin
    float heights[SIDE][SIDE]; // by z, then x, each modulo SIDE: so moving keeps most of them
    bool sampled;
    vec3s to_sun; // that the map was swept for
    Texture map;
};

HillShadows *hill_shadows_new(const World *world)
{
    HillShadows *shadows = g_new0(HillShadows, 1);
    shadows->world = world;
    shadows->map = texture_new_floats(SIDE, SIDE);
    return shadows;
}

void hill_shadows_free(HillShadows *shadows)
{
    texture_free(&shadows->map);
    g_free(shadows);
}

static float *height_at(HillShadows *shadows, int x, int z)
{
    return &shadows->heights[(unsigned)z % SIDE][(unsigned)x % SIDE];
}

static void move_to(HillShadows *shadows, Vec2i corner)
{
    Vec2i old = shadows->corner;
    for (int z = corner.z; z < corner.z + SIDE; z++) {
        for (int x = corner.x; x < corner.x + SIDE; x++) {
            if (shadows->sampled && x >= old.x && x < old.x + SIDE && z >= old.z &&
                z < old.z + SIDE)
                continue;
            TerrainPoint point = world_landform_at(shadows->world, (Vec2){x * STEP, z * STEP});
            *height_at(shadows, x, z) = (float)fmax(point.height, point.water);
        }
    }
    shadows->corner = corner;
    shadows->sampled = true;
}

// A line's value between two of its points. Beyond its ends, it has that of the end.
static float between(const float line[SIDE], int point, double shift)
{
    double place = clamp(point + shift, 0, SIDE - 1.001);
    int before = (int)place;
    return (float)lerp(line[before], line[before + 1], place - before);
}

// Goes line by line away from the sun. The light's lower edge falls as it goes, until ground lifts
// it.
static void sweep(HillShadows *shadows, Vec2 slant)
{
    bool by_rows = fabs(slant.z) > fabs(slant.x);
    double along = by_rows ? slant.z : slant.x, shift = (by_rows ? slant.x : slant.z) / fabs(along);
    float fall = (float)(STEP / fabs(along));
    float *map = texture_floats(&shadows->map);
    float edges[CLEAR_STEPS + 1][SIDE] = {0}; // of the last few lines

    for (int done = 0; done < SIDE; done++) {
        int line = along > 0 ? SIDE - 1 - done : done;
        float *edge = edges[done % (CLEAR_STEPS + 1)];
        const float *last = edges[(done + CLEAR_STEPS) % (CLEAR_STEPS + 1)];
        const float *oldest = edges[(done + 1) % (CLEAR_STEPS + 1)];
        for (int i = 0; i < SIDE; i++) {
            Vec2i at = by_rows ? (Vec2i){i, line} : (Vec2i){line, i};
            float ground = *height_at(shadows, shadows->corner.x + at.x, shadows->corner.z + at.z);
            float passing = between(last, i, shift) - fall;
            edge[i] = MAX(ground, passing);
            map[at.z * SIDE + at.x] = between(oldest, i, CLEAR_STEPS * shift) - CLEAR_STEPS * fall;
        }
    }
    shadows->map.revision++;
}

void hill_shadows_update(HillShadows *shadows, Frame *frame)
{
    Vec2 eye = frame->viewpoint.pose.position;
    Vec2i corner = {(int)floor(eye.x / STEP) - SIDE / 2, (int)floor(eye.z / STEP) - SIDE / 2};
    bool moved = !shadows->sampled || abs(corner.x - shadows->corner.x) >= RECENTRE_STEPS ||
                 abs(corner.z - shadows->corner.z) >= RECENTRE_STEPS;
    if (moved)
        move_to(shadows, corner);
    if (moved || glms_vec3_distance(frame->daylight.to_sun, shadows->to_sun) > SUN_TOLERANCE) {
        shadows->to_sun = frame->daylight.to_sun;
        sweep(shadows, daylight_slant(&frame->daylight));
    }
    Vec2 edge = {(shadows->corner.x - 0.5) * STEP, (shadows->corner.z - 0.5) * STEP};
    frame->terrain.shadow_heights = &shadows->map;
    frame->terrain.shadow_area = (Aabb){edge, {edge.x + SIDE * STEP, edge.z + SIDE * STEP}};
}
