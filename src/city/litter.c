#include "city/litter.h"

#include "core/list.h"

#define RELOAD_EVERY 8.0 // metres driven
#define KEPT_FOR 40.0    // metres beyond the range, so that turning round resets nothing
#define FALL 13.0        // m/s²; more than real gravity, which looks floaty from a chase camera
#define FRICTION 9.0     // m/s²
#define BOUNCE 0.38      // the share of its speed that a piece keeps, off the ground or a wall
#define BONNET 0.9       // metres; what is higher passes over a car
#define SOFTEST_HIT 1.5  // m/s; anything gentler is a silent nudge
#define SCATTER 0.3      // radians either way, so that a row does not fly as one
#define MAX_CLIMB 7.5    // m/s
#define ROCKING 0.16     // seconds for which a piece on the ground keeps turning
#define AT_REST 0.05     // m/s, or radians a second

#define SAMPLE_TICKS 6
#define MAX_HISTORY 6000 // samples: those of some fifty flights

void litter_free(Litter *litter)
{
    arrfree(litter->pieces);
    arrfree(litter->hits);
    arrfree(litter->loaded);
    arrfree(litter->history);
}

static bool is_loaded(const Litter *litter, Aabb home)
{
    list_each (loaded, litter->loaded)
        if (aabb_distance(*loaded, aabb_centre(home)) == 0)
            return true;
    return false;
}

static void load_nearby(Litter *litter, World *world, Vec2 car)
{
    litter->loaded_at = car;
    for (ptrdiff_t i = arrlen(litter->pieces) - 1; i >= 0; i--)
        if (aabb_distance(litter->pieces[i].home, car) > LITTER_RANGE + KEPT_FOR)
            arrdelswap(litter->pieces, i);
    for (ptrdiff_t i = arrlen(litter->loaded) - 1; i >= 0; i--)
        if (aabb_distance(litter->loaded[i], car) > LITTER_RANGE + KEPT_FOR)
            arrdelswap(litter->loaded, i);

    FeatureId *parcels = NULL;
    Aabb near = aabb_around(car, LITTER_RANGE + RELOAD_EVERY);
    world_find_parcels(world, near, PARCEL_BLOCK, &parcels);
    world_find_parcels(world, near, PARCEL_CELL, &parcels);
    list_each (id, parcels) {
        Aabb home = litter_home(world_parcel(world, *id));
        if (aabb_distance(home, car) <= LITTER_RANGE + RELOAD_EVERY && !is_loaded(litter, home)) {
            arrput(litter->loaded, home);
            litter_place(world, *id, &litter->pieces);
        }
    }
    arrfree(parcels);
}

// How high its centre is when it touches the ground at this tilt.
static double clearance(const LitterSpec *spec, double tumble)
{
    double across = fabs(sin(tumble)), along = cos(tumble);
    return fmax(spec->centre * along + spec->foot_radius * across,
                (spec->centre - spec->height) * along + spec->top_radius * across);
}

// It goes ahead of the car, and off to whichever side it was on.
static void launch(Litter *litter, LitterPiece *piece, Obb car, Vec2 closing)
{
    double speed = vec2_length(closing);
    Vec2 right = vec2_right(vec2_unit(closing));
    double side = vec2_dot(vec2_sub(piece->now.pose.position, car.centre), right) / car.half_width;
    double swerve = 0.2 * clamp(side, -1, 1) + random_real(&litter->random, -SCATTER, SCATTER);
    Vec2 kick = vec2_add_scaled(closing, right, swerve * speed);
    piece->velocity =
        vec2_add_scaled(piece->velocity, kick, 2 * LITTER_SPECS[piece->kind].bounciness);
    piece->moving = true;
    if (speed < SOFTEST_HIT)
        return;
    piece->climb = fmin(0.42 * speed, MAX_CLIMB) * random_real(&litter->random, 0.7, 1.15);
    piece->spin = random_real(&litter->random, -4, 4);
    piece->tumble_rate = copysign(fmin(3 + speed, 13) * random_real(&litter->random, 0.7, 1),
                                  vec2_dot(closing, vec2_from_heading(piece->now.pose.heading)));
    arrput(litter->hits,
           ((LitterHit){piece->kind, piece->now.pose.position, speed, piece->now.ground}));
}

// And not on a bridge, or flying over it.
static bool is_on_level(const LitterPiece *piece, const Car *car)
{
    return fabs(car_plane_height(car, piece->now.pose.position) - piece->now.ground) < BONNET;
}

static void collide_with_car(Litter *litter, LitterPiece *piece, Obb car, Vec2 velocity)
{
    double radius = LITTER_SPECS[piece->kind].foot_radius;
    Vec2 offset = vec2_sub(piece->now.pose.position, car.centre);
    if (fabs(vec2_dot(offset, car.forward)) > car.half_length + radius ||
        fabs(vec2_cross(car.forward, offset)) > car.half_width + radius ||
        piece->now.height > BONNET)
        return;
    // What is already on its way up and out is not hit again.
    Vec2 closing = vec2_sub(velocity, piece->velocity);
    if (piece->climb <= 0 && vec2_dot(closing, offset) > 0 && vec2_length(velocity) > AT_REST)
        launch(litter, piece, car, closing);
}

static bool is_blocked(Solids solids, const LitterPiece *piece, Vec2 position)
{
    double height = piece->now.ground + piece->now.height;
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        double apart = vec2_distance(solid_nearest(solid, position), position);
        if (height >= solid->base && height < solid->base + solid->height &&
            apart < LITTER_SPECS[piece->kind].foot_radius &&
            apart < vec2_distance(solid_nearest(solid, piece->now.pose.position),
                                  piece->now.pose.position))
            return true;
    }
    return false;
}

// One axis at a time, so that it glances off a wall.
static void travel(LitterPiece *piece, City *city)
{
    Vec2 *position = &piece->now.pose.position, step = vec2_scale(piece->velocity, TICK);
    Solids solids = city_solids(
        city, aabb_around(*position, LITTER_SPECS[piece->kind].foot_radius + vec2_length(step)));
    if (is_blocked(solids, piece, (Vec2){position->x + step.x, position->z}))
        piece->velocity.x *= -BOUNCE;
    else
        position->x += step.x;
    if (is_blocked(solids, piece, (Vec2){position->x, position->z + step.z}))
        piece->velocity.z *= -BOUNCE;
    else
        position->z += step.z;
    Ground ground = ground_at(city->world, *position, piece->now.ground);
    piece->now.height += piece->now.ground - ground.height;
    piece->now.ground = ground.height;
    piece->slope = ground.slope;
    piece->on_kerb = ground.kerb > 0;
}

// Its weight rolls it onto the nearest face, and it has settled once it lies still on one.
static void scrape(LitterPiece *piece)
{
    const double nudge = 0.02; // radians
    const LitterSpec *spec = &LITTER_SPECS[piece->kind];
    double tumble = piece->now.tumble, speed = vec2_length(piece->velocity);
    double slope =
        (clearance(spec, tumble + nudge) - clearance(spec, tumble - nudge)) / (2 * nudge);
    double toppling = -FALL * slope / (spec->height * spec->height / 3);
    piece->tumble_rate = ease(piece->tumble_rate + toppling * TICK, 0, ROCKING);
    piece->spin = ease(piece->spin, 0, ROCKING);
    piece->velocity = vec2_scale(vec2_unit(piece->velocity), approach(speed, 0, FRICTION * TICK));
    bool on_face = clearance(spec, tumble) <
                   fmin(clearance(spec, tumble + 2 * nudge), clearance(spec, tumble - 2 * nudge));
    piece->moving = speed > 0 || !on_face || fabs(piece->tumble_rate) > AT_REST;
}

static void fall(LitterPiece *piece)
{
    const double touching = 0.03, least_bounce = 2; // metres, and m/s
    LitterPose *now = &piece->now;
    now->pose.heading += piece->spin * TICK;
    now->tumble += piece->tumble_rate * TICK;
    piece->climb -= FALL * TICK;
    now->height += piece->climb * TICK;
    double lowest = clearance(&LITTER_SPECS[piece->kind], now->tumble);
    if (piece->climb > 0 || now->height > lowest + touching) {
        now->height = fmax(now->height, lowest);
        return;
    }
    now->height = lowest;
    if (piece->climb < -least_bounce) {
        piece->climb *= -BOUNCE;
        piece->velocity = vec2_scale(piece->velocity, 1 - BOUNCE);
        piece->tumble_rate *= 1 - BOUNCE;
    } else {
        piece->climb = 0;
        scrape(piece);
    }
}

static void collide_with_traffic(Litter *litter, LitterPiece *piece, const Traffic *traffic)
{
    list_each (other, traffic->cars) {
        Pose pose = other->car.pose;
        if (vec2_distance(pose.position, piece->now.pose.position) < other->length &&
            is_on_level(piece, &other->car))
            collide_with_car(litter, piece,
                             (Obb){pose.position, vec2_from_heading(pose.heading),
                                   other->length / 2, other->width / 2},
                             other->car.velocity);
    }
}

static void remember(Litter *litter, LitterPiece *piece, LitterPose pose, double time)
{
    if (piece->id == 0)
        piece->id = ++litter->last_id;
    if (arrlen(litter->history) == MAX_HISTORY)
        arrdeln(litter->history, 0, MAX_HISTORY / 4);
    arrput(litter->history, ((LitterSample){time, piece->id, pose}));
}

LitterPose litter_pose_at(const Litter *litter, const LitterPiece *piece, double time)
{
    const LitterSample *before = NULL;
    for (ptrdiff_t i = 0; piece->id > 0 && i < arrlen(litter->history); i++) {
        const LitterSample *after = &litter->history[i];
        if (after->piece == piece->id && after->time > time)
            return before ? litter_pose_lerp(before->pose, after->pose,
                                             (time - before->time) / (after->time - before->time))
                          : after->pose;
        before = after->piece == piece->id ? after : before;
    }
    return piece->now;
}

void litter_reset(Litter *litter, City *city)
{
    litter_free(litter);
    litter->random = (Random){city->seed};
    load_nearby(litter, city->world, city->car.pose.position);
}

void litter_step(Litter *litter, City *city)
{
    Vec2 car = city->car.pose.position;
    if (city->restarted)
        litter_reset(litter, city);
    else if (vec2_distance(car, litter->loaded_at) > RELOAD_EVERY)
        load_nearby(litter, city->world, car);

    list_clear(litter->hits);
    Obb player = car_obb(city->car.pose, &city->spec);
    list_each (piece, litter->pieces) {
        piece->before = piece->now;
        bool was_moving = piece->moving;
        ptrdiff_t earlier_hits = arrlen(litter->hits);
        if (is_on_level(piece, &city->car))
            collide_with_car(litter, piece, player, city->car.velocity);
        if (arrlen(litter->hits) > earlier_hits)
            arrlast(litter->hits).by_player = !was_moving;
        if (!piece->on_kerb)
            collide_with_traffic(litter, piece, &city->traffic);
        if (!piece->moving)
            continue;
        if (!was_moving)
            remember(litter, piece, piece->before, city_time(city) - TICK);
        travel(piece, city);
        fall(piece);
        if (!piece->moving || city->ticks % SAMPLE_TICKS == 0)
            remember(litter, piece, piece->now, city_time(city));
    }
}
