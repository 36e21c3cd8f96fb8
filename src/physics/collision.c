#include "physics/collision.h"

#include "physics/damage.h"

static const struct {
    double substep; // metres moved between tests: no more than the thinnest solid
    double travel;  // metres that `car_query_box` allows for one tick
    double touch;   // metres of overlap that are only rounding, even 10,000 km out
    double wedge;   // metres of overlap allowed to a car pressed from two sides
    int pushes;     // tries at freeing such a car
} SOLVER = {.substep = 0.2, .travel = 2, .touch = 1e-6, .wedge = 0.01, .pushes = 16};

static const struct {
    double bounce;       // share of the closing speed that comes back
    double bounce_speed; // m/s of closing speed that does not, so that resting contact is still
    double friction;     // m/s lost along a wall for each m/s taken out across it
    double spin;         // radians a second: the most that a knock can give
} WALLS = {.bounce = 0.15, .bounce_speed = 3, .friction = 0.15, .spin = 3.5};

// A bunny throws a car back.
static const struct {
    double bounce; // share of the closing speed that comes back
    double most;   // m/s
} SOFT = {.bounce = 0.7, .most = 11};

static const struct {
    double speed; // m/s under which a car that drives at a solid counts as pinned
    double shove; // m/s² sideways, at full power and steering
} PINNED = {.speed = 2.5, .shove = 16};

static const struct {
    double width;  // metres: anything thinner is a pole
    double square; // metres from the middle of a bumper within which a hit is head-on
    double slant;  // sideways for each unit backwards, at the bumper's end
} POLES = {.width = 0.5, .square = 0.2, .slant = 4};

static const struct {
    double overlap; // metres by which a car must overhang a solid to rest on it
    double gap;     // metres that it is held above the top
    double slide;   // m/s at which it slides off
} PERCH = {.overlap = 0.02, .gap = 0.001, .slide = 2.5};

#define PARAPET_STEP 0.3 // metres by which one piece may stand out from the last, and not catch

Impact impact_between(Vec2 point, Vec2 normal, Vec2 relative)
{
    return (Impact){.hit = true,
                    .point = point,
                    .normal = normal,
                    .closing_speed = fmax(0, -vec2_dot(relative, normal)),
                    .scrape_speed = fabs(vec2_cross(relative, normal))};
}

bool impact_keep_harder(Impact *hardest, Impact other)
{
    bool harder = other.hit && (!hardest->hit || other.closing_speed > hardest->closing_speed);
    if (harder)
        *hardest = other;
    return harder;
}

// The solids round a car, and the heights between which it can touch them.
typedef struct {
    Solids solids;
    double floor, roof; // metres
} Surroundings;

static Surroundings surroundings_of(const Car *car, const CarSpec *spec, Solids solids)
{
    double tilt = vec2_length(car->slope) * spec->length / 2;
    return (Surroundings){solids, car->y, car->y + spec->height + tilt};
}

// The solid that the car's box is deepest in, if it is in any by more than `allowed`.
static const Solid *deepest(Obb obb, Surroundings around, double allowed)
{
    Aabb bounds = obb_bounds(obb);
    Solids solids = around.solids;
    const Solid *found = NULL;
    for (const Solid *solid = solids.items; solid && solid < solids.items + solids.count; solid++) {
        if (!aabb_touches(bounds, solid->box) || solid->base >= around.roof ||
            solid->base + solid->height < around.floor)
            continue;
        double depth = obb_solid_contact(obb, solid).depth;
        if (depth > allowed) {
            allowed = depth;
            found = solid;
        }
    }
    return found;
}

// Finds the shortest push, up to `limit`, that leaves the car clear of every solid. A push back
// along a row of buildings lands in the neighbour, so the seams between them are never felt.
static bool find_clean_exit(Obb obb, const Solid *solid, Surroundings around, double limit,
                            Contact *exit)
{
    Contact contacts[OBB_MAX_CONTACTS];
    bool found = false;
    for (int i = 0, count = obb_solid_contacts(obb, solid, contacts); i < count; i++) {
        Obb moved = obb;
        moved.centre = vec2_add_scaled(obb.centre, contacts[i].normal, contacts[i].depth);
        if (contacts[i].depth < limit && !deepest(moved, around, SOLVER.touch)) {
            *exit = contacts[i];
            limit = contacts[i].depth;
            found = true;
        }
    }
    return found;
}

// Bumpers and poles are really round, so a pole caught off-centre shoulders the car aside.
static Contact glance_off_pole(Obb obb, Aabb box, Contact contact)
{
    Vec2 size = aabb_size(box), right = vec2_right(obb.forward);
    if (fmax(size.x, size.z) > POLES.width ||
        fabs(vec2_dot(contact.normal, obb.forward)) < M_SQRT1_2)
        return contact;
    double aside = vec2_dot(vec2_sub(aabb_centre(box), obb.centre), right);
    double slant = POLES.slant * smoothstep(POLES.square, obb.half_width, fabs(aside));
    Vec2 normal = vec2_unit(vec2_add_scaled(contact.normal, right, -copysign(slant, aside)));
    double overlap = obb.half_width + vec2_length(size) / 2 - fabs(aside);
    double square_on = vec2_dot(normal, contact.normal);
    if (slant == 0 || square_on <= 0)
        return contact;
    contact.depth = fmin(contact.depth / square_on, overlap / fabs(vec2_dot(normal, right)));
    contact.normal = normal;
    return contact;
}

// The pieces of a parapet do not quite line up. Of the short pushes that free the car, this takes
// the one that is most nearly across its travel, in place of a shortest that would stop it.
static Contact glance_off_parapet(Obb obb, Vec2 velocity, const Solid *solid, Surroundings around,
                                  Contact shortest)
{
    Contact contacts[OBB_MAX_CONTACTS], best = shortest;
    double head_on = M_SQRT1_2 * vec2_length(velocity);
    if (-vec2_dot(velocity, shortest.normal) <= head_on)
        return shortest;
    for (int i = 0, count = obb_solid_contacts(obb, solid, contacts); i < count; i++) {
        Obb moved = obb;
        moved.centre = vec2_add_scaled(obb.centre, contacts[i].normal, contacts[i].depth);
        if (contacts[i].depth < PARAPET_STEP &&
            fabs(vec2_dot(velocity, contacts[i].normal)) < fabs(vec2_dot(velocity, best.normal)) &&
            !deepest(moved, around, SOLVER.touch))
            best = contacts[i];
    }
    return best;
}

// Positive if a push at the contact turns the car right.
static double lever_arm(const Car *car, Contact contact)
{
    return vec2_cross(vec2_sub(contact.point, car->pose.position), contact.normal);
}

// Moves and turns together, which works a car loose from between two solids.
static void push_and_turn(Car *car, const CarSpec *spec, Contact contact)
{
    double arm = lever_arm(car, contact);
    double push = contact.depth / (1 + arm * arm / car_inertia(spec));
    car->pose.position = vec2_add_scaled(car->pose.position, contact.normal, push);
    car->pose.heading += push * arm / car_inertia(spec);
}

// A rigid body's impulse. It acts at the corner that hit, and so turns the car along the wall.
static Impact bounce_off_wall(Car *car, const CarSpec *spec, Contact contact, bool is_soft)
{
    double arm = lever_arm(car, contact);
    Vec2 along = vec2_right(contact.normal);
    double scrape = vec2_dot(car->velocity, along);
    double closing = fmax(0, -vec2_dot(car->velocity, contact.normal) - car->yaw_rate * arm);
    double change = closing + (is_soft ? fmin(SOFT.bounce * closing, SOFT.most)
                                       : WALLS.bounce * fmax(0, closing - WALLS.bounce_speed));

    double spun = car->yaw_rate + change * arm / (car_inertia(spec) + arm * arm);
    double spin = clamp(spun, -WALLS.spin, WALLS.spin) - car->yaw_rate;
    double push = fmax(0, change - spin * arm);
    double rubbed = approach(scrape, 0, WALLS.friction * push) - scrape;
    car->yaw_rate += spin;
    car->velocity = vec2_add_scaled(car->velocity, contact.normal, push);
    car->velocity = vec2_add_scaled(car->velocity, along, rubbed);
    car_limit_climb(car);
    if (!is_soft)
        damage_add(car, spec, contact.point, closing);
    return (Impact){true, contact.point, contact.normal, closing, fabs(scrape), is_soft};
}

// Pushes out a car that has just moved by up to `moved` metres. False if it has no room there.
static bool separate(Car *car, const CarSpec *spec, Solids solids, double moved, Impact *hardest)
{
    Surroundings around = surroundings_of(car, spec, solids);
    for (int i = 0; i < SOLVER.pushes; i++) {
        Obb obb = car_obb(car->pose, spec);
        const Solid *solid = deepest(obb, around, SOLVER.touch);
        if (!solid)
            return true;
        Contact contact = obb_solid_contact(obb, solid);
        bool clean = find_clean_exit(obb, solid, around, moved + SOLVER.wedge, &contact);
        if (clean && solid->kind == SOLID_PARAPET)
            contact = glance_off_parapet(obb, car->velocity, solid, around, contact);
        else if (clean && i == 0)
            contact = glance_off_pole(obb, solid->box, contact);
        impact_keep_harder(hardest,
                           bounce_off_wall(car, spec, contact, solid->kind == SOLID_BUNNY));
        if (clean)
            car->pose.position = vec2_add_scaled(car->pose.position, contact.normal, contact.depth);
        else
            push_and_turn(car, spec, contact);
    }
    return !deepest(car_obb(car->pose, spec), around, SOLVER.wedge);
}

void car_steer_when_pinned(Car *car, const CarSpec *spec, Vec2 normal)
{
    Vec2 forward = vec2_from_heading(car->pose.heading);
    double pressing = fmax(0, -car->power * vec2_dot(forward, normal));
    double pinned = 1 - smoothstep(0, PINNED.speed, vec2_length(car->velocity));
    double shove = PINNED.shove * pressing * pinned * car->steering * TICK;
    car->velocity = vec2_add_scaled(car->velocity, vec2_right(forward), shove);
    car->yaw_rate += shove * copysign(spec->length / 2, car->power) / car_inertia(spec);
}

Aabb car_query_box(Pose pose, const CarSpec *spec)
{
    return aabb_around(pose.position, hypot(spec->length, spec->width) / 2 + SOLVER.travel);
}

Impact car_collide(Car *car, const CarSpec *spec, Pose before, Solids solids)
{
    Vec2 travel = vec2_sub(car->pose.position, before.position);
    double turn = angle_between(before.heading, car->pose.heading);
    double swept = vec2_length(travel) + fabs(turn) * hypot(spec->length, spec->width) / 2;
    int substeps = 1 + (int)(swept / SOLVER.substep);

    Impact hardest = {0};
    car->pose = before;
    for (int i = 0; i < substeps; i++) {
        Pose clear = car->pose;
        car->pose.position = vec2_add_scaled(clear.position, travel, 1.0 / substeps);
        car->pose.heading += turn / substeps;
        if (!separate(car, spec, solids, swept / substeps, &hardest)) {
            car->pose = clear;
            car->velocity = (Vec2){0};
            car_limit_climb(car);
            car->yaw_rate = 0;
            break;
        }
    }
    if (hardest.hit)
        car_steer_when_pinned(car, spec, hardest.normal);
    return hardest;
}

Impact car_hit_wall(Car *car, const CarSpec *spec, Contact contact)
{
    Impact impact = bounce_off_wall(car, spec, contact, false);
    car->pose.position = vec2_add_scaled(car->pose.position, contact.normal, contact.depth);
    return impact;
}

static bool is_on_roof(const Car *car, const Solid *solid)
{
    Vec2 centre = car->pose.position;
    return (solid->kind == SOLID_BUILDING || solid->kind == SOLID_BUILDING_PART) &&
           vec2_distance(solid_nearest(solid, centre), centre) == 0;
}

Perch car_find_perch(const Car *car, const CarSpec *spec, Solids solids)
{
    Obb obb = car_obb(car->pose, spec);
    Aabb bounds = obb_bounds(obb);
    double highest = -INFINITY;
    Vec2 way_off = {0};
    bool on_roof = false;
    for (size_t i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        double top = solid->base + solid->height;
        if (top >= car->y || !aabb_touches(bounds, solid->box))
            continue;
        Contact contact = obb_solid_contact(obb, solid);
        if (contact.depth < PERCH.overlap)
            continue;
        on_roof |= is_on_roof(car, solid);
        if (top > highest) {
            highest = top;
            way_off = contact.normal;
        }
    }
    bool slides = !on_roof && car->y - highest < 2 * PERCH.gap;
    return (Perch){highest + PERCH.gap, vec2_scale(way_off, slides ? PERCH.slide : 0)};
}

bool car_touches(const Car *car, const CarSpec *spec, Solids solids)
{
    return deepest(car_obb(car->pose, spec), surroundings_of(car, spec, solids), 0) != NULL;
}
