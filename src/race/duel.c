#include "race/duel.h"

#include "physics/damage.h"

#define CIRCLES 3 // along each car: one round the whole of it would leave no room to pass

static const struct {
    double radius;       // of a circle, as a share of the car's width
    double deceleration; // m/s², while sliding
    double stall;        // seconds
} DUEL = {.radius = 0.55, .deceleration = 16, .stall = 1};

// The end circles reach just to the bumpers.
static Vec2 circle_centre(const Car *car, const CarSpec *spec, int circle)
{
    double reach = spec->length / 2 - DUEL.radius * spec->width;
    return pose_point(car->pose, lerp(-reach, reach, circle / (CIRCLES - 1.0)), 0);
}

// Of the two closest circles. The depth is zero unless they overlap.
static Contact find_contact(const Car *player, const Car *red, const CarSpec *spec)
{
    double touching = 2 * DUEL.radius * spec->width, least = touching * touching;
    Contact contact = {0};
    for (int i = 0; i < CIRCLES * CIRCLES; i++) {
        Vec2 mine = circle_centre(player, spec, i / CIRCLES);
        Vec2 theirs = circle_centre(red, spec, i % CIRCLES);
        Vec2 apart = vec2_sub(mine, theirs);
        if (vec2_dot(apart, apart) < least) {
            least = vec2_dot(apart, apart);
            contact = (Contact){.normal = vec2_unit(apart),
                                .depth = touching - sqrt(least),
                                .point = vec2_lerp(mine, theirs, 0.5)};
        }
    }
    return contact;
}

Impact duel_contact_solve(const CarBody *first, const CarBody *second)
{
    if (!second->immovable)
        return car_contact_solve(first, second);
    Car *player = first->car;
    const Car *red = second->car;
    Contact contact = find_contact(player, red, first->spec);
    if (contact.depth == 0)
        return (Impact){0};

    Impact impact =
        impact_between(contact.point, contact.normal, vec2_sub(player->velocity, red->velocity));
    player->pose.position = vec2_add_scaled(player->pose.position, contact.normal, contact.depth);
    // Against an infinite mass, an elastic bounce turns the whole closing speed round.
    player->velocity = vec2_add_scaled(player->velocity, contact.normal, 2 * impact.closing_speed);
    player->yaw_rate = 0;
    damage_add(player, first->spec, contact.point, impact.closing_speed);
    damage_add(second->car, second->spec, contact.point, impact.closing_speed);
    return impact;
}

void duel_recover(Race *race, Surface surface)
{
    RaceCar *player = &race->contest.cars[0];
    car_skid(&player->car, &race->contest.spec, DUEL.deceleration, surface);
    if (player->knockback == KNOCKBACK_STALLED) {
        race->stall_time -= TICK;
        if (race->stall_time <= 0)
            player->knockback = KNOCKBACK_NONE;
    } else if (vec2_length(player->car.velocity) == 0) {
        player->knockback = KNOCKBACK_STALLED;
        race->stall_time = DUEL.stall;
    }
}
