#include "world/ramps.h"

#include <glib.h>

#include "core/cache.h"
#include "core/geometry/cell_range.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/model/stream.h"

#define CELLS_KEPT 256
#define RISE (RAMP_HEIGHT / RAMP_LENGTH)

// Metres.
static const struct {
    double spacing;  // between the places that are tried along a road
    double junction; // from either end of the road
    double border;   // from the edge of its cell, which keeps two ramps apart
    double kerb;     // from the tarmac to its lip
    double room;     // round it, from any solid
    double lane;     // half the width that the car needs, before it and after
    double entry;    // before it, in which the car leaves the tarmac
    double uneven;   // by which the ground under it may stray from a plane
    double step;     // between the places at which the ground is checked
    double rise;     // by which the landing may be above the line of the run-up,
    double drop;     // and below it
} SITE = {.spacing = 9,
          .junction = 16,
          .border = 20,
          .kerb = 0.25,
          .room = 0.3,
          .lane = 1.25,
          .entry = 16,
          .uneven = 0.22,
          .step = 15,
          .rise = 1.5,
          .drop = 7};

// Metres that a jump needs.
typedef struct {
    double run_up;
    double airborne, landing; // beyond its lip, between which there must be road
    double flight;            // beyond its lip, within which not even a lamp may stand
} JumpRoom;

// Winding streets have room only for the second, which is a jump at about 90 km/h.
static const JumpRoom JUMPS[] = {
    {.run_up = RAMP_RUN_UP, .airborne = 45, .landing = RAMP_LANDING, .flight = 45},
    {.run_up = 30, .airborne = 30, .landing = 60, .flight = 18},
};

static const struct {
    double toe_in;   // radians towards the road
    double steepest; // grade
    int tries;       // in a cell
} AIM = {.toe_in = 0.05, .steepest = 0.11, .tries = 60};

static const struct {
    double step;     // metres that a car can climb onto it from the side
    double overhang; // metres by which its centre may be off the side
    double angle;    // radians out of line, within which it is guided
    double lag;      // seconds
    double centring; // metres towards the middle for each along it
} RIDE = {.step = 0.45, .overhang = 0.8, .angle = 0.45, .lag = 0.09, .centring = 0.1};

// ---- Riding one

// From its toe: x is metres to the right, and z metres along it.
static Vec2 on_ramp(const Ramp *ramp, Vec2 position)
{
    Vec2 forward = vec2_from_heading(ramp->toe.heading);
    Vec2 offset = vec2_sub(position, ramp->toe.position);
    return (Vec2){vec2_cross(forward, offset), vec2_dot(forward, offset)};
}

double ramp_rise_at(const Ramp *ramp, Vec2 position)
{
    Vec2 at = on_ramp(ramp, position);
    return fabs(at.x) < RAMP_WIDTH / 2 && at.z > 0 && at.z < RAMP_LENGTH ? RISE * at.z : 0;
}

static Obb strip(Pose pose, double from, double to, double half_width)
{
    return (Obb){pose_point(pose, (from + to) / 2, 0), vec2_from_heading(pose.heading),
                 (to - from) / 2, half_width};
}

Solid ramp_solid(const Ramp *ramp, Vec2 car)
{
    const double inset = 0.25, depth = 2; // metres
    Obb obb = strip(ramp->toe, 0, RAMP_LENGTH, RAMP_WIDTH / 2 - inset);
    double along = clamp(on_ramp(ramp, car).z, 0, RAMP_LENGTH);
    return (Solid){.box = obb_bounds(obb),
                   .base = ramp->base - depth,
                   .height = depth + (RISE + ramp->grade) * along - RIDE.step,
                   .kind = SOLID_PIER,
                   .footprint = obb_polygon(obb)};
}

Solid ramp_whole_solid(const Ramp *ramp)
{
    return ramp_solid(ramp, pose_point(ramp->toe, RAMP_LENGTH, 0));
}

// The front axle climbs first, so that the nose does not dig in.
bool ramp_support(const Ramp *ramp, const Car *car, const CarSpec *spec, Support *support)
{
    Vec2 at = on_ramp(ramp, car->pose.position), forward = vec2_from_heading(ramp->toe.heading);
    double span = fmax(1, spec->wheelbase * fabs(cos(car->pose.heading - ramp->toe.heading)));
    double front = RISE * fmax(0, at.z + span / 2), rear = RISE * fmax(0, at.z - span / 2);
    double ground = ramp->base + ramp->grade * at.z, height = ground + (front + rear) / 2;
    if (fabs(at.x) > RAMP_WIDTH / 2 + RIDE.overhang || front == 0 || at.z > RAMP_LENGTH ||
        height > car->y + GROUND_STEP || height < support->height)
        return false;
    support->height = height;
    support->slope = vec2_scale(forward, ramp->grade + (front - rear) / span);
    return true;
}

void ramp_guide(const Ramp *ramp, Car *car)
{
    double speed = vec2_length(car->velocity);
    double error = angle_between(vec2_heading(car->velocity), ramp->toe.heading);
    if (car->airborne || fabs(error) > RIDE.angle)
        return;
    double turn = (error - ease(error, 0, RIDE.lag)) * smoothstep(5, 15, speed);
    car->velocity = vec2_scale(vec2_from_heading(vec2_heading(car->velocity) + turn), speed);
    car->pose.heading += turn;
    double aside = on_ramp(ramp, car->pose.position).x;
    car->pose.position = pose_point((Pose){car->pose.position, ramp->toe.heading}, 0,
                                    -RIDE.centring * speed * TICK * clamp(aside, -1, 1));
}

// ---- Finding a place for one

typedef struct {
    Pose kerb;     // on the edge of the tarmac, facing the way of that side's traffic
    double height; // metres, of the road
    double grade;
} RampSite;

typedef struct {
    bool exists;
    Ramp ramp;
} RampCell;

// 1 if the kerb is on the right.
static int outwards(const World *world)
{
    return world_source(world)->keeps_left ? -1 : 1;
}

static void add_sites(const World *world, const Road *road, Aabb area, RampSite **sites)
{
    if (road->roundabout || road->kind == ROAD_SLIP || road->kind == ROAD_SERVICE)
        return;
    for (int i = 0; i * SITE.spacing < road->length - 2 * SITE.junction; i++) {
        double along = SITE.junction + i * SITE.spacing;
        Pose centre = polyline_pose(road->points, along);
        double grade = (road_height_at(road, along + 1) - road_height_at(road, along - 1)) / 2;
        if (aabb_distance(area, centre.position) > 0 || fabs(grade) > AIM.steepest)
            continue;
        for (int reversed = 0; reversed < 2; reversed++) {
            Pose pose = {centre.position, centre.heading + reversed * M_PI};
            pose.position = pose_point(pose, 0, outwards(world) * road->width / 2);
            if (road->lanes[reversed] > 0)
                arrput(*sites,
                       ((RampSite){pose, road_height_at(road, along), reversed ? -grade : grade}));
        }
    }
}

// Whether there is open road at a place, about on a level with a height.
static bool is_open_road(World *world, Vec2 position, double level)
{
    Ground ground = ground_at(world, position, INFINITY);
    return ground.material == GROUND_ROAD && ground.height < level + SITE.rise &&
           ground.height > level - SITE.drop;
}

static bool has_run_up(World *world, RampSite site, JumpRoom jump)
{
    for (int i = 1; i * SITE.step <= jump.run_up; i++)
        if (!is_open_road(world,
                          pose_point(site.kerb, -i * SITE.step, -outwards(world) * 2 * SITE.lane),
                          site.height - i * SITE.step * site.grade))
            return false;
    return true;
}

static bool has_landing(World *world, const Ramp *ramp, JumpRoom jump)
{
    for (int i = 0; jump.airborne + i * SITE.step <= jump.landing; i++) {
        double along = RAMP_LENGTH + jump.airborne + i * SITE.step;
        if (!is_open_road(world, pose_point(ramp->toe, along, 0), ramp->base + ramp->grade * along))
            return false;
    }
    return true;
}

static bool has_footing(World *world, const Ramp *ramp)
{
    for (int i = 0; i < 6; i++) {
        double along = i % 3 * RAMP_LENGTH / 2, aside = (i < 3 ? -0.5 : 0.5) * RAMP_WIDTH;
        Ground ground = ground_at(world, pose_point(ramp->toe, along, aside), INFINITY);
        bool is_kerbside = aside * outwards(world) < 0; // a verge counts as road
        if (ground.material == GROUND_WATER || (ground.material == GROUND_ROAD && !is_kerbside) ||
            fabs(ground.height - ramp->base - ramp->grade * along) > SITE.uneven)
            return false;
    }
    return true;
}

// What breaks may stand in the way, but not on the ramp or just beyond it.
static bool has_room(World *world, const Ramp *ramp, JumpRoom jump)
{
    Obb way = strip(ramp->toe, -SITE.entry, RAMP_LENGTH + jump.landing, SITE.lane);
    Obb flight = strip(ramp->toe, 0, RAMP_LENGTH + jump.flight, SITE.lane);
    Obb own = strip(ramp->toe, -SITE.room, RAMP_LENGTH + SITE.room, RAMP_WIDTH / 2 + SITE.room);
    Solid *solids = NULL;
    world_find_solids(world, aabb_union(obb_bounds(way), obb_bounds(own)), &solids);
    bool clear = true;
    list_each (solid, solids)
        clear = clear && obb_solid_contact(own, solid).depth < 0 &&
                obb_solid_contact(solid_breaks(solid) ? flight : way, solid).depth < 0;
    arrfree(solids);
    return clear;
}

static bool try_site(World *world, RampSite site, JumpRoom jump, Ramp *ramp)
{
    int out = outwards(world);
    double aside = SITE.kerb + RAMP_WIDTH / 2 + AIM.toe_in * RAMP_LENGTH;
    Pose toe = {pose_point(site.kerb, 0, out * aside), site.kerb.heading - out * AIM.toe_in};
    Ground ground = ground_at(world, toe.position, INFINITY);
    *ramp = (Ramp){toe, ground.height, site.grade, ground.kerb};
    return fabs(ground.height - site.height) < SITE.uneven && has_footing(world, ramp) &&
           has_landing(world, ramp, jump) && has_run_up(world, site, jump) &&
           has_room(world, ramp, jump);
}

static RampCell *derive(World *world, Vec2i cell)
{
    Aabb area = aabb_around((Vec2){(cell.x + 0.5) * RAMP_CELL, (cell.z + 0.5) * RAMP_CELL},
                            RAMP_CELL / 2 - SITE.border);
    FeatureId *roads = NULL;
    RampSite *sites = NULL;
    world_find_roads(world, area, &roads);
    list_each (id, roads)
        add_sites(world, world_road(world, *id), area, &sites);

    RampCell *found = g_new0(RampCell, 1);
    Random random = stream_at(world_source(world)->seed, STREAM_RAMPS, cell);
    int count = (int)arrlen(sites), tries = MIN(AIM.tries, count);
    for (int i = 0; i < tries; i++) {
        int pick = random_int(&random, i, count - 1);
        RampSite site = sites[pick];
        sites[pick] = sites[i];
        sites[i] = site;
    }
    for (size_t jump = 0; jump < G_N_ELEMENTS(JUMPS); jump++)
        for (int i = 0; i < tries && !found->exists; i++)
            found->exists = try_site(world, sites[i], JUMPS[jump], &found->ramp);
    arrfree(sites);
    arrfree(roads);
    return found;
}

void world_find_ramps(World *world, Aabb area, Ramp **list)
{
    Cache **cache = &world_scratch(world)->ramps;
    if (!*cache)
        *cache = cache_new(CELLS_KEPT, g_free);
    CellRange range = cells_covering(area, RAMP_CELL);
    cells_each (at, range) {
        CacheKey key = {at.x, at.z};
        const RampCell *cell = cache_find(*cache, key);
        if (!cell)
            cell = cache_add(*cache, key, derive(world, at));
        if (cell->exists && aabb_distance(area, cell->ramp.toe.position) <= RAMP_LENGTH)
            arrput(*list, cell->ramp);
    }
}
