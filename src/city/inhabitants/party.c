#include "city/inhabitants/party.h"

#include "core/list.h"
#include "traffic/signals.h"
#include "world/ground.h"

#define ARRIVED 0.35   // metres
#define FOLLOWING 0.7  // metres from one of a family to the next
#define TURN_RATE 7.0  // radians a second
#define PATIENCE 1.5   // seconds for which a car hinders it before it turns back
#define CAR_POINTS 4   // of a footway, which a car may cover
#define BUS_REACH 12.0 // metres from a bus's door within which it boards

static const struct {
    int chance;       // percent, where there is a zebra
    double speed;     // m/s
    double window;    // seconds after the traffic's red within which it sets off
    double patience;  // seconds of waiting, after which it goes another way
    double braking;   // m/s² that it will ask of a car,
    double reaction;  // after so many seconds
    double turning;   // metres within which it waits for a car that is indicating
    double ahead;     // metres of its way that traffic keeps off
    double width;     // metres
    double hang_back; // metres, at most
} CROSS = {.chance = 30,
           .speed = 2.7,
           .window = 2.5,
           .patience = 40,
           .braking = 3,
           .reaction = 0.6,
           .turning = 17,
           .ahead = 6,
           .width = 2.4,
           .hang_back = 0.7};

static const struct {
    double reach;             // metres from home
    double shortest, longest; // seconds of each pause
} WANDER = {.reach = 9, .shortest = 1, .longest = 8};

static bool has_arrived(const Party *party)
{
    return vec2_distance(party->members->pose.position, party->target.position) < ARRIVED;
}

static void aim(Party *party, FootwayPoint point, Vec2 from)
{
    Vec2 right = vec2_right(vec2_unit(vec2_sub(point.position, from)));
    party->target = point;
    party->target.position =
        vec2_add_scaled(point.position, right, party->keep * (double)point.room);
}

static void aim_along_footway(Party *party, const Footway *footway)
{
    int last = (int)arrlen(footway->points) - 1, before = party->point - party->step;
    FootwayPoint point = footway->points[party->point];
    if (before >= 0 && before <= last)
        aim(party, point, footway->points[before].position);
    else
        party->target = point;
}

// The party heads back along its footway by a number of points.
static void turn_back(Party *party, World *world, int points)
{
    const Footway *footway = world_footway(world, party->footway);
    party->step = -party->step;
    if (party->link.count == 0)
        party->point =
            CLAMP(party->point + points * party->step, 0, (int)arrlen(footway->points) - 1);
    party->link.count = 0;
    party->crossing = party->crossing == CROSSING_GOING ? CROSSING_GOING : CROSSING_NONE;
    aim_along_footway(party, footway);
}

static void aim_along_link(Party *party)
{
    const FootwayLink *link = &party->link;
    FootwayPoint point = link->via[party->link_point];
    party->target = point;
    if (link->count > 1) {
        Vec2 way = vec2_sub(link->via[link->count - 1].position, link->via[0].position);
        aim(party, point, vec2_sub(point.position, way));
        if (party->link_point == 0) // so that those who wait do not all stand on one spot
            party->target.position = vec2_add_scaled(party->target.position, vec2_unit(way),
                                                     -CROSS.hang_back * party->rank);
    }
}

static void choose_link(Party *party, World *world)
{
    int end = party->step > 0;
    bool crosses = random_chance(&party->random, CROSS.chance);
    party->link_point = 0;
    if ((crosses && footway_crossing(world, party->footway, end, &party->link)) ||
        footway_corner(world, party->footway, end, &party->link) ||
        footway_crossing(world, party->footway, end, &party->link)) {
        aim_along_link(party);
    } else {
        party->link.count = 0;
        turn_back(party, world, 1);
    }
}

static bool signal_allows(const Party *party, const Surrounds *around)
{
    if (party->link.signal_arm < 0)
        return true;
    const Junction *junction = party->step > 0 ? world_road_end(around->world, party->footway)
                                               : world_road_start(around->world, party->footway);
    SignalCycle cycle =
        signal_cycle(signal_phase(junction, &junction->arms[party->link.signal_arm]), around->time);
    double since_red = cycle.elapsed - cycle.green - cycle.yellow;
    return since_red >= 0 && since_red < CROSS.window;
}

static Obb strip_between(Vec2 from, Vec2 to)
{
    return (Obb){vec2_lerp(from, to, 0.5), vec2_unit(vec2_sub(to, from)),
                 vec2_distance(from, to) / 2 + WALKER_RADIUS, CROSS.width / 2};
}

static bool cannot_stop_for(Obb car, Vec2 velocity, Obb zebra)
{
    double speed = vec2_length(velocity);
    double stopping = speed * CROSS.reaction + speed * speed / (2 * CROSS.braking);
    car.centre = vec2_add_scaled(car.centre, car.forward, stopping / 2);
    car.half_length += stopping / 2;
    return obb_overlaps(car, zebra);
}

static bool road_is_clear(const Party *party, const Surrounds *around)
{
    Obb zebra = strip_between(party->link.via[1].position, party->link.via[2].position);
    list_each (danger, around->dangers)
        if (cannot_stop_for(danger->obb, danger->velocity, zebra))
            return false;
    list_each (car, around->traffic->cars)
        if (car->indicator != INDICATOR_OFF && car_speed(&car->car) > CROSS.speed &&
            vec2_distance(car->car.pose.position, zebra.centre) < CROSS.turning)
            return false;
    return true;
}

static void follow_link(Party *party, const Surrounds *around)
{
    if (party->link.count > 1 && party->link_point == 0) {
        party->pause = party->crossing == CROSSING_WAITING ? party->pause : CROSS.patience;
        party->crossing = CROSSING_WAITING;
        party->facing =
            vec2_heading(vec2_sub(party->link.via[1].position, party->link.via[0].position));
        if (party->pause <= 0)
            turn_back(party, around->world, 1);
        if (party->pause <= 0 || !signal_allows(party, around) || !road_is_clear(party, around))
            return;
        party->crossing = CROSSING_GOING;
    }
    if (++party->link_point < party->link.count) {
        aim_along_link(party);
        return;
    }
    party->footway = party->link.onto;
    party->link.count = 0;
    const Footway *footway = world_footway(around->world, party->footway);
    party->point = party->step > 0 ? 0 : (int)arrlen(footway->points) - 1;
    aim_along_footway(party, footway);
}

static void stroll(Party *party, const Surrounds *around)
{
    if (party->hindered > PATIENCE) {
        party->hindered = 0;
        turn_back(party, around->world, CAR_POINTS);
    }
    if (!has_arrived(party))
        return;
    if (party->link.count > 0) {
        follow_link(party, around);
        return;
    }
    party->crossing = CROSSING_NONE;
    for (int i = 0; i < party->count; i++)
        party->members[i].is_exposed &= walker_is_startled(&party->members[i]);
    const Footway *footway = world_footway(around->world, party->footway);
    int next = party->point + party->step;
    Vec2 player = around->dangers->obb.centre;
    if (next < 0 || next >= arrlen(footway->points)) {
        choose_link(party, around->world);
    } else if (vec2_distance(footway->points[next].position, player) >
               fmax(around->range, vec2_distance(footway->points[party->point].position, player))) {
        turn_back(party, around->world, 1);
    } else {
        party->point = next;
        aim_along_footway(party, footway);
    }
}

static void wander(Party *party, World *world)
{
    if (!has_arrived(party) && party->hindered < PATIENCE) {
        party->pause += DECISION_SECONDS;
        return;
    }
    if (party->pause > 0)
        return;
    double heading = random_real(&party->random, 0, TAU);
    Vec2 place = pose_point((Pose){party->home.position, heading},
                            random_real(&party->random, 0, WANDER.reach), 0);
    Walker *first = party->members;
    party->pause = random_real(&party->random, WANDER.shortest, WANDER.longest);
    party->hindered = 0;
    Ground ground = ground_at(world, place, first->y);
    if (ground.material == GROUND_PAVEMENT &&
        footway_is_open(world, (FootwayPoint){first->pose.position, (float)first->y}, place))
        party->target = (FootwayPoint){place, (float)ground_top(ground)};
}

static void queue(Party *party, const Surrounds *around)
{
    Walker *walker = party->members;
    party->target = party->home;
    list_each (bus, around->traffic->cars) {
        if (bus->dwelt <= 0)
            continue;
        Vec2 door = pose_point(bus->car.pose, bus->length / 2 - 1,
                               kerb_side(around->world) * (bus->width / 2 + 2 * WALKER_RADIUS));
        if (vec2_distance(door, party->home.position) > BUS_REACH)
            continue;
        party->target.position = door;
        if (has_arrived(party) || walker->presence < 1)
            walker->presence = fmaxf(0, walker->presence - (float)(3 * DECISION_SECONDS));
    }
    if (walker->presence < 1 && (walker->presence == 0 || !has_arrived(party))) {
        party->is_out = false;
        walker->pose.position = party->home.position;
        walker->presence = 1;
    }
}

// A walker who was chased from a seat stays standing where they landed.
static void give_up_seat(Party *party, World *world)
{
    const Walker *walker = party->members;
    if (walker->state == WALKER_SITTING || walker->state == WALKER_DIVING)
        return;
    party->errand = ERRAND_WANDER;
    party->home = party->target =
        (FootwayPoint){walker->pose.position,
                       (float)ground_top(ground_at(world, walker->pose.position, walker->y))};
}

static void turn_to_face(Walker *walker, double resting, Vec2 player)
{
    const double shuffle = 0.15; // m/s
    double heading = walker->state == WALKER_PROTESTING
                         ? vec2_heading(vec2_sub(player, walker->pose.position))
                     : vec2_length(walker->velocity) > shuffle ? vec2_heading(walker->velocity)
                                                               : resting;
    double most = TURN_RATE * DECISION_SECONDS;
    double turn = isnan(heading) ? 0 : angle_between(walker->pose.heading, heading);
    walker->turn_rate = (float)(clamp(turn, -most, most) / DECISION_SECONDS);
}

void party_decide(Party *party, const Surrounds *around)
{
    Walker *first = party->members;
    party->pause -= DECISION_SECONDS;
    party->hindered = fmax(0, party->hindered + (first->was_pushed ? 1 : -1) * DECISION_SECONDS);
    first->was_pushed = false;
    if (party->errand == ERRAND_STROLL)
        stroll(party, around);
    else if (party->errand == ERRAND_WANDER)
        wander(party, around->world);
    else if (party->errand == ERRAND_QUEUE)
        queue(party, around);
    else if (party->errand == ERRAND_SIT)
        give_up_seat(party, around->world);

    bool hurries = party->crossing == CROSSING_GOING || party->errand == ERRAND_QUEUE;
    bool is_placed = party->errand > ERRAND_WANDER || party->crossing == CROSSING_WAITING;
    double speed = hurries ? CROSS.speed : party->speed;
    for (Walker *walker = first; walker < first + party->count; walker++) {
        if (walker > first)
            walker_head_for(walker, (FootwayPoint){walker[-1].pose.position, (float)walker[-1].y},
                            2 * speed, FOLLOWING, 3 * DECISION_SECONDS);
        else
            walker_head_for(walker, party->target, party->hindered > PATIENCE ? 0 : speed, 0,
                            DECISION_SECONDS);
        walker->is_exposed |= party->crossing != CROSSING_NONE;
        turn_to_face(walker, is_placed ? party->facing : NAN, around->dangers->obb.centre);
    }
}

bool party_right_of_way(const Party *party, Obstacle *obstacle)
{
    if (party->crossing != CROSSING_GOING)
        return false;
    const Walker *first = party->members, *last = first + party->count - 1;
    Vec2 way = vec2_sub(party->target.position, first->pose.position);
    Vec2 ahead = vec2_add_scaled(first->pose.position, vec2_from_heading(vec2_heading(way)),
                                 party->link_point < 3 && party->link.count > 0
                                     ? CROSS.ahead
                                     : fmin(vec2_length(way), CROSS.ahead) + WALKER_RADIUS);
    *obstacle = (Obstacle){strip_between(last->pose.position, ahead), .height = first->y};
    return true;
}
