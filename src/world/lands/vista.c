#include "world/lands/vista.h"

#include "core/geometry/cell_range.h"
#include "core/geometry/rotation.h"

#define ROOF_STEP 5.0 // metres between the samples of roofs
#define ROOF_SIDE 400 // samples

// A line of sight. Lengths are in metres.
static const struct {
    double eye; // above the road
    double reach;
    double growth; // of a step, for each metre from the eye
    double peak;   // above the eye, from which ground counts as high
} SIGHT = {.eye = 3.5, .reach = 1400, .growth = 0.03, .peak = 30};

static const struct {
    double edge,
        middle;   // cosines from straight ahead: at which it starts to count, and counts fully
    double large; // radians of its height that show, from which it counts fully
} LANDMARKS = {.edge = 0.86, .middle = 0.98, .large = 0.08};

// Metres from the car, to the middles of the buildings that fill the picture.
static const struct {
    double behind, ahead, aside;
} FOREGROUND = {.behind = 12, .ahead = 90, .aside = 45};

typedef struct {
    Vec2 middle;
    BuildingUse use;
} VistaBuilding;

struct Vista {
    const HeightGrid *ground;
    const Landmark *landmarks;
    VistaBuilding *buildings; // a list
    Vec2 corner;
    float roofs[ROOF_SIDE][ROOF_SIDE]; // metres above the sea, by x and z; 0 where there is none
};

static Vec2i roof_sample_at(const Vista *vista, Vec2 point)
{
    Vec2 at = vec2_scale(vec2_sub(point, vista->corner), 1 / ROOF_STEP);
    return (Vec2i){(int)clamp(at.x + 0.5, 0, ROOF_SIDE - 1),
                   (int)clamp(at.z + 0.5, 0, ROOF_SIDE - 1)};
}

static void add_building(Vista *vista, const WorldObject *building)
{
    const Solid *solid = &building->solid;
    arrput(vista->buildings, ((VistaBuilding){aabb_centre(solid->box), building->plan->use}));
    CellRange range = {roof_sample_at(vista, solid->box.min),
                       roof_sample_at(vista, solid->box.max)};
    cells_each (at, range)
        if (holed_polygon_contains(&building->plan->parts->footprint,
                                   vec2_add_scaled(vista->corner, (Vec2){at.x, at.z}, ROOF_STEP)))
            vista->roofs[at.x][at.z] = (float)(solid->base + solid->height);
}

Vista *vista_new(const LandRegion *region, const Lots *lots, const Tile *tile, Vec2 centre)
{
    Aabb area = aabb_around(centre, ROOF_STEP * ROOF_SIDE / 2);
    Vista *vista = g_new0(Vista, 1);
    vista->ground = region->grid;
    vista->landmarks = tile->landmarks;
    vista->corner = area.min;
    // The outermost samples stay empty, and stand for all that lies beyond them.
    Aabb inside = aabb_grow(area, -2 * ROOF_STEP);
    list_each (cell, tile->parcels) {
        if (!aabb_touches(cell->extent, area))
            continue;
        WorldObject *objects = lots_buildings(lots, cell);
        list_each (object, objects) {
            if (object->plan && aabb_distance(inside, object->solid.box.min) == 0 &&
                aabb_distance(inside, object->solid.box.max) == 0)
                add_building(vista, object);
            building_plan_free(object->plan);
        }
        arrfree(objects);
    }
    return vista;
}

void vista_free(Vista *vista)
{
    arrfree(vista->buildings);
    g_free(vista);
}

static Sighting look_along(const Vista *vista, Placement from, Vec2 way, double reach)
{
    Sighting seen = {.horizon = -(from.height + SIGHT.eye) / ROOF_STEP};
    double distance = ROOF_STEP;
    while (distance < reach) {
        Vec2 point = vec2_add_scaled(from.position, way, distance);
        Vec2i at = roof_sample_at(vista, point);
        double top = fmax(height_grid_at(vista->ground, point), vista->roofs[at.x][at.z]);
        double slope = (fmax(top, SEA_LEVEL) - from.height - SIGHT.eye) / distance;
        if (top <= SEA_LEVEL)
            seen.water += fmax(slope - seen.horizon, 0);
        if (vista->roofs[at.x][at.z] == 0 && top > from.height + SIGHT.eye + SIGHT.peak)
            seen.peaks += fmax(slope - seen.horizon, 0);
        seen.horizon = fmax(seen.horizon, slope);
        distance += fmax(ROOF_STEP, SIGHT.growth * distance);
    }
    return seen;
}

Sighting vista_sight(const Vista *vista, Placement from, double turns)
{
    return look_along(vista, from, vec2_turned(from.forward, turns), SIGHT.reach);
}

double vista_landmarks(const Vista *vista, Placement from)
{
    double sum = 0;
    list_each (landmark, vista->landmarks) {
        Vec2 offset = vec2_sub(landmark->pose.position, from.position), way = vec2_unit(offset);
        double distance = vec2_length(offset);
        double centred = smoothstep(LANDMARKS.edge, LANDMARKS.middle, vec2_dot(way, from.forward));
        if (!landmark->name || distance > SIGHT.reach || centred == 0)
            continue;
        double foot = (landmark->base - from.height - SIGHT.eye) / distance;
        double hidden = fmax(foot, look_along(vista, from, way, distance).horizon);
        sum +=
            centred * smoothstep(0, LANDMARKS.large, foot + landmark->height / distance - hidden);
    }
    return sum;
}

int vista_count_buildings(const Vista *vista, Placement from, BuildingUse use)
{
    int count = 0;
    list_each (building, vista->buildings) {
        if (building->use != use)
            continue;
        Vec2 offset = vec2_sub(building->middle, from.position);
        double ahead = vec2_dot(offset, from.forward);
        count += ahead > -FOREGROUND.behind && ahead < FOREGROUND.ahead &&
                 fabs(vec2_cross(offset, from.forward)) < FOREGROUND.aside;
    }
    return count;
}
