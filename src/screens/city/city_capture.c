#include "screens/city/city_capture.h"

#include "core/geometry/polygon_set.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "traffic/signals.h"
#include "world/ramps.h"
#include "world/terrain.h"

#define PARKED_RANGE 30.0     // metres within which a parked car is recorded
#define SPARED 1.0            // metres from the crash
#define SAME_LEVEL 3.0        // metres of height
#define MAX_COVER_REACH 100.0 // metres beyond the area
#define MIN_LINED_WIDTH 6.5   // metres
#define ROAD_STEP 5.0         // metres between the places at which a raised road's level is judged

// PATCH_KIND_COUNT leaves the meadow.
static const PatchKind COVER_PATCHES[COVER_COUNT] = {
    [COVER_CROPS] = PATCH_KIND_COUNT, [COVER_VINEYARD] = PATCH_KIND_COUNT,
    [COVER_YARD] = PATCH_SLABS,       [COVER_LAWN] = PATCH_LAWN,
    [COVER_WOOD] = PATCH_LAWN,        [COVER_SAND] = PATCH_BRICKS,
    [COVER_WATER] = PATCH_WATER,      [COVER_PAVING] = PATCH_BRICKS,
    [COVER_CAR_PARK] = PATCH_TARMAC,  [COVER_PASTURE] = PATCH_KIND_COUNT,
    [COVER_GRAVEL] = PATCH_BRICKS,    [COVER_FLOWERS] = PATCH_LAWN,
    [COVER_HEDGE] = PATCH_LAWN,       [COVER_MARKET] = PATCH_BRICKS,
};

// A car and a wall may both be touched in one tick.
static int struck_hardest(const City *city)
{
    list_each (it, city->traffic.cars)
        if (it->id == city->hit_car_id && it->impact.closing_speed >= city->impact.closing_speed)
            return it->id;
    return RECORDER_WALL;
}

static bool shares_level(const City *city, const Car *other)
{
    HeightField terrain = world_surface(city->world);
    double rise = other->y - (city->car.y - city->car.air_gap);
    return fabs(rise) < SAME_LEVEL ||
           fabs(rise - height_field_at(terrain, other->pose.position) +
                height_field_at(terrain, city->car.pose.position)) < SAME_LEVEL;
}

void city_record(Recorder *recorder, const City *city)
{
    if (city->teleported || city->restarted)
        recorder_cut(recorder);
    if (city->teleported)
        return;
    ObservedCar cars[RECORDER_MAX_CARS] = {{.id = RECORDER_PLAYER,
                                            .body = city->vehicle.kind,
                                            .colour = city->vehicle.colour,
                                            .length = city->spec.length,
                                            .width = city->spec.width,
                                            .now = &city->car,
                                            .before = &city->car_before,
                                            .impact = city->impact,
                                            .touched = city->impact.hit,
                                            .has_sign = true}};
    int count = 1;
    list_each (it, city->traffic.cars) {
        if (recorder_in_range(&city->car, &it->car) && shares_level(city, &it->car) &&
            count < RECORDER_MAX_CARS)
            cars[count++] = (ObservedCar){.id = it->id,
                                          .body = it->kind,
                                          .colour = it->colour,
                                          .length = it->length,
                                          .width = it->width,
                                          .indicator = it->indicator,
                                          .now = &it->car,
                                          .before = &it->car_before,
                                          .impact = it->impact,
                                          .touched = it->impact.hit,
                                          .has_sign = it->taxi,
                                          .is_parked = car_id_is_parked(it->id),
                                          .is_police = it->police};
    }
    list_each (it, city->parking.cars) {
        if (!it->has_gone && count < RECORDER_MAX_CARS &&
            aabb_distance(aabb_around(city->car.pose.position, PARKED_RANGE),
                          it->car.pose.position) == 0)
            cars[count++] = (ObservedCar){.id = it->id,
                                          .body = it->kind,
                                          .colour = it->colour,
                                          .length = VEHICLES[it->kind].car.length,
                                          .width = VEHICLES[it->kind].car.width,
                                          .now = &it->car,
                                          .before = &it->car,
                                          .is_parked = true};
    }
    recorder_tick(recorder, city_time(city), cars, count, city->impact, struck_hardest(city));
}

char *city_car_name(const void *city, int id)
{
    const TrafficCar *car = traffic_find(&((const City *)city)->traffic, id);
    if (car && *car->name)
        return g_strdup(car->name);
    if (car_id_is_parked(id))
        return g_strdup_printf("parked %d", id - PARKED_FIRST_ID);
    return id == RECORDER_PLAYER ? g_strdup("player") : g_strdup_printf("traffic %d", id);
}

// From the north-west, so that each street can be joined to the one before it.
static int by_place(const void *first, const void *second)
{
    Vec2 a = ((const Road *)first)->points[0], b = ((const Road *)second)->points[0];
    return (a.x + a.z > b.x + b.z) - (a.x + a.z < b.x + b.z);
}

static bool is_on_level(const Capture *capture, Vec2 position, double height)
{
    return fabs(height - capture_level_at(capture, position)) < SAME_LEVEL;
}

// A scene's lanes run both ways, so any other road goes without its lines.
static void add_stretch(Capture *capture, const Road *road, double from, double to)
{
    Vec2 *line = NULL;
    if (from == 0 && to == road->length)
        road_centre_line(road, false, &line);
    else
        polyline_slice(road->points, from, to, 0, &line);
    bool is_lined =
        road->kind != ROAD_SERVICE && road->kind != ROAD_DIRT && road->width >= MIN_LINED_WIDTH;
    capture_road(capture, line, (int)arrlen(line), road->width,
                 is_lined ? MIN(MIN(road->lanes[0], road->lanes[1]), SCENE_MAX_LANES) : 0);
    arrfree(line);
}

// Only the stretches of it that are on the player's level.
static void add_road(Capture *capture, const Road *road)
{
    int steps = (int)ceil(road->length / ROAD_STEP), first = 0;
    for (int i = 0; i <= steps; i++) {
        double middle = road->length * (i + 0.5) / steps;
        if (i < steps && is_on_level(capture, polyline_pose(road->points, middle).position,
                                     road_height_at(road, middle)))
            continue;
        if (i > first)
            add_stretch(capture, road, road->length * first / steps,
                        i == steps ? road->length : road->length * i / steps);
        first = i + 1;
    }
}

static void add_roads(Capture *capture, World *world)
{
    FeatureId *ids = NULL;
    Road *roads = NULL; // they borrow their points from the world
    world_find_roads(world, capture->area, &ids);
    list_each (id, ids)
        arrput(roads, *world_road(world, *id));
    list_sort(roads, by_place);
    list_each (road, roads)
        add_road(capture, road);
    arrfree(roads);
    arrfree(ids);
}

// A block is paved all over, under its lawns.
static void add_blocks(Capture *capture, World *world)
{
    FeatureId *ids = NULL;
    world_find_parcels(world, capture->area, PARCEL_BLOCK, &ids);
    list_each (id, ids) {
        const Parcel *block = world_parcel(world, *id);
        bool is_open = block->district == DISTRICT_PARK || block->district == DISTRICT_SQUARE ||
                       block->district == DISTRICT_LANDMARK;
        capture_ground(capture, is_open ? PATCH_BRICKS : PATCH_SLABS, block->outline,
                       (int)arrlen(block->outline));
        list_each (lawn, block->areas)
            capture_ground(capture, PATCH_LAWN, lawn->polygon.outline,
                           (int)arrlen(lawn->polygon.outline));
    }
    arrfree(ids);
}

static PolygonSet *cover_within(World *world, const FeatureId *cells, Cover cover)
{
    PolygonSet **pieces = NULL;
    list_each (id, cells) {
        const Parcel *cell = world_parcel(world, *id);
        list_each (area, cell->areas)
            if (area->cover == cover)
                arrput(pieces, polygon_set_new(&area->polygon));
    }
    return polygon_set_union(pieces);
}

// From the top down, and each only where it shows, since patches overlap in another order.
static void add_cover(Capture *capture, World *world)
{
    FeatureId *cells = NULL;
    world_find_parcels(world, capture->area, PARCEL_CELL, &cells);
    PolygonSet *bare = polygon_set_from_aabb(aabb_grow(capture->area, MAX_COVER_REACH));
    Vec2 *corners = NULL;
    for (int cover = COVER_COUNT - 1; cells && cover >= 0; cover--) {
        g_autoptr(PolygonSet) all = cover_within(world, cells, (Cover)cover);
        g_autoptr(PolygonSet) shown = polygon_set_intersection(all, bare), before = bare;
        bare = polygon_set_difference(before, all);
        list_clear(corners);
        if (COVER_PATCHES[cover] < PATCH_KIND_COUNT)
            polygon_set_triangulate(shown, &corners);
        for (int i = 0; i < arrlen(corners); i += 3)
            capture_ground(capture, COVER_PATCHES[cover], corners + i, 3);
    }
    polygon_set_free(bare);
    arrfree(corners);
    arrfree(cells);
}

// At the kerb, by the stop line of an arm's arriving lanes.
static void add_light(Capture *capture, World *world, const Junction *junction,
                      const JunctionArm *arm)
{
    const Road *road = world_road(world, arm->road.id);
    bool reversed = arm->road.reversed, on_left = world_source(world)->keeps_left;
    Pose line =
        polyline_pose(road->points, reversed ? road->length - arm->stop_line : arm->stop_line);
    line.heading += reversed ? 0 : M_PI;
    Vec2 kerb = pose_point(line, 0, (on_left ? -1 : 1) * road->width / 2);
    int arriving = road->lanes[!reversed];
    SignalCycle cycle = signal_cycle(signal_phase(junction, arm), capture->start);
    arrput(
        capture->scene.signs,
        ((SceneSign){.kind = SIGN_LIGHT,
                     .pose = {vec2_sub(kerb, capture->origin), line.heading},
                     .stop_line_length = road->width * arriving / (road->lanes[0] + road->lanes[1]),
                     .on_left = on_left,
                     .green = cycle.green,
                     .yellow = cycle.yellow,
                     .red = cycle.red,
                     .offset = cycle.elapsed}));
}

static void add_lights(Capture *capture, World *world)
{
    FeatureId *ids = NULL;
    world_find_junctions(world, capture->area, &ids);
    list_each (id, ids) {
        const Junction *junction = world_junction(world, *id);
        if (!is_on_level(capture, junction->position, junction->height))
            continue;
        list_each (arm, junction->arms)
            if (arm->entry == ENTRY_SIGNAL && !arm->is_link &&
                world_road(world, arm->road.id)->lanes[!arm->road.reversed] > 0)
                add_light(capture, world, junction, arm);
    }
    arrfree(ids);
}

// The lights stand in for the city's signals, apart from a post that was hit.
static void drop_posts(Capture *capture)
{
    Vec2 hit = vec2_sub(capture->clip->crash.point, capture->origin);
    Solid *solids = capture->scene.buildings;
    for (size_t i = arrlenu(solids); i-- > 0;)
        if (solids[i].kind == SOLID_SIGNAL && aabb_distance(solids[i].box, hit) > SPARED)
            arrdel(solids, i);
}

// A scene has no ramps, so the side or back of one that was hit becomes a block.
static void add_struck_ramp(Capture *capture, World *world)
{
    const RecordedCrash *crash = &capture->clip->crash;
    Ramp *ramps = NULL;
    if (crash->happened && crash->other == RECORDER_WALL)
        world_find_ramps(world, aabb_around(crash->point, SPARED), &ramps);
    list_each (ramp, ramps) {
        Solid block = ramp_whole_solid(ramp);
        if (vec2_distance(solid_nearest(&block, crash->point), crash->point) < SPARED)
            capture_solids(capture, (Solids){&block, 1});
    }
    arrfree(ramps);
}

void city_capture_surroundings(Capture *capture, void *city)
{
    capture->terrain = world_surface(((City *)city)->world);
    add_roads(capture, ((City *)city)->world);
    add_blocks(capture, ((City *)city)->world);
    add_cover(capture, ((City *)city)->world);
    capture_solids(capture, city_solids(city, capture->area));
    add_struck_ramp(capture, ((City *)city)->world);
    add_lights(capture, ((City *)city)->world);
    drop_posts(capture);
    capture->scene.credit = g_strdup(world_source(((City *)city)->world)->credit);
}
