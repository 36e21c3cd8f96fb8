#include "physics/breakage.h"

#include "physics/collision.h"

static const struct {
    double speed;       // m/s under which it stands firm
    double mass;        // kg that it counts as, against the car's
    double carry;       // seconds of the car's travel for which it flies and slides
    double least, most; // metres of that
    double scatter;     // radians aside, when it is hit by a corner
    double room;        // metres short of a wall at which it lies
} SNAP = {.speed = 3, .mass = 110, .carry = 0.9, .least = 2, .most = 30, .scatter = 0.3, .room = 1};

static const struct {
    double seconds;     // for which it lies, at least
    double behind, far; // metres from the car: with the eye turned away, and in any case
    double clear;       // metres from the eye
} RETURN = {.seconds = 20, .behind = 110, .far = 450, .clear = 40};

void breakage_free(Breakage *breakage)
{
    arrfree(breakage->props);
    breakage->fresh = 0;
}

static bool is_behind(Viewpoint eye, Vec2 position)
{
    return vec2_dot(vec2_sub(position, eye.pose.position), vec2_from_heading(eye.pose.heading)) <
           -RETURN.clear;
}

void breakage_begin(Breakage *breakage, double time, Vec2 player, Viewpoint eye)
{
    breakage->time = time;
    breakage->fresh = 0;
    for (size_t i = arrlenu(breakage->props); i-- > 0;) {
        const BrokenProp *prop = &breakage->props[i];
        Vec2 home = aabb_centre(prop->solid.box);
        double distance = vec2_distance(home, player);
        if (time > prop->time + RETURN.seconds &&
            (distance > RETURN.far || (distance > RETURN.behind && is_behind(eye, home))))
            arrdel(breakage->props, i);
    }
}

const BrokenProp *breakage_find(const Breakage *breakage, Vec2 position, double time)
{
    list_each (prop, breakage->props)
        if (prop->time <= time && aabb_touches(prop->solid.box, aabb_around(position, 0)) &&
            vec2_distance(aabb_centre(prop->solid.box), position) < SAME_PROP)
            return prop;
    return NULL;
}

void breakage_filter(const Breakage *breakage, Solid *solids)
{
    for (size_t i = arrlenu(solids); i-- > 0;)
        if (solid_breaks(&solids[i]) &&
            breakage_find(breakage, aabb_centre(solids[i].box), INFINITY))
            arrdel(solids, i);
}

// It goes ahead of the car, and off to whichever side it was on.
static BrokenProp snap(const Solid *solid, const Car *car, const CarSpec *spec, double time)
{
    Vec2 home = aabb_centre(solid->box), along = vec2_unit(car->velocity);
    double side = vec2_cross(along, vec2_sub(home, car->pose.position)) / (spec->width / 2);
    Pose flight = {home, vec2_heading(along) + SNAP.scatter * clamp(side, -1, 1)};
    double distance = clamp(SNAP.carry * vec2_length(car->velocity), SNAP.least, SNAP.most);
    return (BrokenProp){*solid, time, car->velocity, pose_point(flight, distance, 0), solid->base};
}

void breakage_collide(Breakage *breakage, Car *car, const CarSpec *spec, Solid *solids)
{
    breakage_filter(breakage, solids);
    for (size_t i = arrlenu(solids); i-- > 0;) {
        if (!solid_breaks(&solids[i]) || vec2_length(car->velocity) < SNAP.speed ||
            !car_touches(car, spec, (Solids){&solids[i], 1}))
            continue;
        arrput(breakage->props, snap(&solids[i], car, spec, breakage->time));
        breakage->fresh++;
        car->velocity = vec2_scale(car->velocity, spec->mass / (spec->mass + SNAP.mass));
        arrdel(solids, i);
    }
}

void broken_prop_stop_at(BrokenProp *prop, Solids solids)
{
    Vec2 home = aabb_centre(prop->solid.box);
    double share = 1;
    for (const Solid *wall = solids.items; wall && wall < solids.items + solids.count; wall++) {
        if (!solid_blocks_view(wall) || solid_breaks(wall) || wall->base > prop->solid.base + 2 ||
            wall->base + wall->height < prop->solid.base)
            continue;
        ConvexPolygon footprint = solid_footprint(wall);
        Interval inside = convex_clip_segment(&footprint, home, prop->rest, 0);
        if (inside.enter <= inside.leave)
            share = fmin(share, inside.enter - SNAP.room / vec2_distance(home, prop->rest));
    }
    prop->rest = vec2_lerp(home, prop->rest, fmax(share, 0));
}
