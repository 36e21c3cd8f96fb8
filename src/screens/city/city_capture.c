#include "screens/city/city_capture.h"

#include "accident/streets/street_layout.h"
#include "core/list.h"
#include "traffic/signals.h"
#include "world/world.h"

#define SPARED 1.0        // metres from the crash
#define SIGNAL_REACH 12.0 // metres from a signal's post to the stop line that it guards

// A car and a wall may both be touched in one tick.
static int struck_hardest(const City *city)
{
    list_each (it, city->traffic.cars)
        if (it->id == city->hit_car_id && it->impact.closing_speed >= city->impact.closing_speed)
            return it->id;
    return RECORDER_WALL;
}

void city_record(Recorder *recorder, const City *city)
{
    if (city->teleported || city->restarted)
        recorder_cut(recorder);
    if (city->teleported)
        return;
    ObservedCar cars[RECORDER_MAX_CARS] = {{.id = RECORDER_PLAYER,
                                            .body = VEHICLE_SALOON,
                                            .colour = PLAYER_COLOUR,
                                            .length = city->spec.length,
                                            .width = city->spec.width,
                                            .now = &city->car,
                                            .before = &city->car_before,
                                            .touched = city->impact.hit}};
    int count = 1;
    list_each (it, city->traffic.cars) {
        if (recorder_in_range(&city->car, &it->car) && count < RECORDER_MAX_CARS)
            cars[count++] = (ObservedCar){.id = it->id,
                                          .body = it->kind,
                                          .colour = it->colour,
                                          .length = it->length,
                                          .width = it->width,
                                          .indicator = it->indicator,
                                          .now = &it->car,
                                          .before = &it->car_before,
                                          .touched = it->impact.hit};
    }
    recorder_tick(recorder, city_time(city), cars, count, city->impact, struck_hardest(city));
}

char *city_car_name(G_GNUC_UNUSED const void *city, int id)
{
    return id == RECORDER_PLAYER ? g_strdup("player") : g_strdup_printf("traffic %d", id);
}

// From the north-west, so that each street can be joined to the one before it.
static int by_place(const void *first, const void *second)
{
    Vec2 a = ((const Road *)first)->points[0], b = ((const Road *)second)->points[0];
    return (a.x + a.z > b.x + b.z) - (a.x + a.z < b.x + b.z);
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
        capture_road(capture, road->points, (int)arrlen(road->points), road->width,
                     MAX(road->lanes[0], road->lanes[1]));
    arrfree(roads);
    arrfree(ids);
}

// A block is paved all over, under its lawns.
static void add_ground(Capture *capture, World *world)
{
    FeatureId *ids = NULL;
    world_find_parcels(world, capture->area, PARCEL_BLOCK, &ids);
    list_each (id, ids) {
        const Parcel *block = world_parcel(world, *id);
        bool is_open = block->district == DISTRICT_PARK || block->district == DISTRICT_SQUARE ||
                       block->district == DISTRICT_LANDMARK;
        capture_ground(capture, is_open ? PATCH_BRICKS : PATCH_SLABS, block->outline);
        list_each (lawn, block->areas)
            capture_ground(capture, PATCH_LAWN, lawn->polygon.outline);
    }
    arrfree(ids);
}

static bool is_signalled(const Scene *scene, Vec2 spot)
{
    list_each (solid, scene->buildings)
        if (solid->kind == SOLID_SIGNAL && aabb_distance(solid->box, spot) < SIGNAL_REACH)
            return true;
    return false;
}

static void add_lights(Capture *capture, World *world)
{
    StreetLayout layout = street_layout_new(&capture->scene);
    list_each (approach, layout.approaches) {
        if (!is_signalled(&capture->scene, approach->pose.position))
            continue;
        Pose post = {vec2_add(approach->pose.position, capture->origin), approach->pose.heading};
        SignalCycle cycle = signal_cycle(signal_phase_of_post(world, post), capture->start);
        arrput(capture->scene.signs, ((SceneSign){.kind = SIGN_LIGHT,
                                                  .pose = approach->pose,
                                                  .stop_line_length = approach->stop_line_length,
                                                  .green = cycle.green,
                                                  .yellow = cycle.yellow,
                                                  .red = cycle.red,
                                                  .offset = cycle.elapsed}));
    }
    street_layout_free(&layout);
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

void city_capture_surroundings(Capture *capture, void *city)
{
    add_roads(capture, ((City *)city)->world);
    add_ground(capture, ((City *)city)->world);
    capture_solids(capture, city_solids(city, capture->area));
    add_lights(capture, ((City *)city)->world);
    drop_posts(capture);
}
