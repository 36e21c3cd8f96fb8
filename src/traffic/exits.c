#include "traffic/exits.h"

#include "core/list.h"

#define SHARP (-0.4)      // the cosine of the turn from which it is
#define HAIRPIN (-0.72)   // likewise
#define HAIRPIN_LINK 11.0 // metres of road between two turns, below which they count as one
#define SINGLE_TRACK 2.3  // metres: the narrowest lanes in which two cars pass
#define FARM_LANE 3.0     // metres: a country road with narrower lanes is one
#define RAISED 0.3        // metres above which parapets leave a dead end no room to turn
#define IN_VIEW_WIDTH 9.0 // metres to either side of the watcher

// How far it looks: until either is used up.
typedef struct {
    double metres;
    int roads;
} Horizon;

static const Horizon CAR_HORIZON = {.metres = 350, .roads = 9},
                     LONG_HORIZON = {.metres = 600, .roads = 14};

// What a bus or a lorry needs.
static const struct {
    double lane_width; // metres
    double bend;       // radians for each metre
    double turn_room;  // metres of road, before and after a turn
    double turn_width; // metres, likewise
    double straight,
        square; // the cosines of the gentlest turn that needs those, and of the sharpest
} LONG_NEEDS = {.straight = 0.95,
                .square = -0.1,
                .turn_width = 8.9,
                .lane_width = 3.2,
                .bend = 0.03,
                .turn_room = 45};

// How likely each exit is, against the others. All but the first three are factors.
static const struct {
    double straight, kerbside, across;
    double round;   // on along a roundabout, against the turn off it
    double in_view; // the watcher's own street
    double single_track, wrong_lane, long_turn;
    double tractor_lane; // for a tractor, which so leaves the main road when it can
    double second_lap;   // a road that it has been along since its last stop line
    double bends[3];
    double outlooks[3];
    double kinds[ROAD_KIND_COUNT];
} ODDS = {
    .straight = 18,
    .kerbside = 3,
    .across = 1,
    .round = 4,
    .in_view = 4,
    .single_track = 0.02,
    .wrong_lane = 4e-3,
    .tractor_lane = 100,
    .second_lap = 1e-4,
    .long_turn = 1e-4,
    .bends = {[BEND_EASY] = 1, [BEND_SHARP] = 0.2, [BEND_HAIRPIN] = 1e-6},
    .outlooks = {[OUTLOOK_TRAP] = 1e-9, [OUTLOOK_TURNING_CIRCLE] = 0.04, [OUTLOOK_THROUGH] = 1},
    .kinds = {[ROAD_STREET] = 1,
              [ROAD_AVENUE] = 1.5,
              [ROAD_COUNTRY] = 1.5,
              [ROAD_MOTORWAY] = 2,
              [ROAD_SLIP] = 2,
              [ROAD_SERVICE] = 0.004,
              [ROAD_DIRT] = 0.004},
};

bool road_is_single_track(const Road *road)
{
    return road->lanes[0] > 0 && road->lanes[1] > 0 && road->lane_width < SINGLE_TRACK;
}

bool road_is_farm_lane(const Road *road)
{
    return road->kind == ROAD_COUNTRY && road->lane_width < FARM_LANE;
}

Vec2 road_departure(World *world, DirectedRoad road)
{
    return junction_arm(world_road_start(world, road), road)->direction;
}

Vec2 road_arrival(World *world, DirectedRoad road)
{
    return vec2_scale(road_departure(world, road_reverse(road)), -1);
}

Bend exit_bend(World *world, const DirectedRoad *before, DirectedRoad road, DirectedRoad next)
{
    Vec2 leaving = road_departure(world, next);
    double cosine = vec2_dot(road_arrival(world, road), leaving);
    if (before && world_road(world, road.id)->length < HAIRPIN_LINK)
        cosine = fmin(cosine, vec2_dot(road_arrival(world, *before), leaving));
    return cosine < HAIRPIN ? BEND_HAIRPIN : cosine < SHARP ? BEND_SHARP : BEND_EASY;
}

Turn exit_side(World *world, DirectedRoad road, DirectedRoad next)
{
    const Junction *junction = world_road_start(world, next);
    const JunctionArm *entry = junction_arm(junction, road_reverse(road));
    const JunctionArm *exit = junction_arm(junction, next);
    Turn turn = junction_turn(entry, exit);
    const Road *from = world_road(world, road.id), *to = world_road(world, next.id);
    if (from->roundabout)
        return to->roundabout ? TURN_NONE : kerbside_turn(world);
    if (turn != TURN_NONE || to->kind != ROAD_SLIP || from->kind == ROAD_SLIP)
        return turn;
    list_each (main, junction->arms)
        if (main != exit && junction_turn(entry, main) == TURN_NONE &&
            lane_count(world, main->road) > 0)
            return vec2_cross(main->direction, exit->direction) > 0 ? TURN_RIGHT : TURN_LEFT;
    return TURN_NONE;
}

static bool fits_long_vehicle(const Road *road)
{
    if (road->lane_width < LONG_NEEDS.lane_width || road->roundabout || road_is_minor(road))
        return false;
    for (ptrdiff_t i = 1; i + 1 < arrlen(road->points); i++) {
        Vec2 in = vec2_sub(road->points[i], road->points[i - 1]);
        Vec2 out = vec2_sub(road->points[i + 1], road->points[i]);
        double sine = fabs(vec2_cross(vec2_unit(in), vec2_unit(out)));
        if (sine > LONG_NEEDS.bend * fmin(10, (vec2_length(in) + vec2_length(out)) / 2))
            return false;
    }
    return true;
}

static bool has_room_for_long_turn(const Road *road)
{
    return road->length > LONG_NEEDS.turn_room && road->width > LONG_NEEDS.turn_width;
}

static bool long_vehicle_can_turn(World *world, DirectedRoad road, DirectedRoad next)
{
    double straightness = vec2_dot(road_arrival(world, road), road_departure(world, next));
    return straightness > LONG_NEEDS.straight ||
           (straightness > LONG_NEEDS.square &&
            has_room_for_long_turn(world_road(world, road.id)) &&
            has_room_for_long_turn(world_road(world, next.id)));
}

static Outlook look_along(World *world, const DirectedRoad *before, DirectedRoad road,
                          VehicleKind kind, Horizon left)
{
    const Road *whole = world_road(world, road.id);
    const Junction *end = world_road_end(world, road);
    if ((vehicle_is_long(kind) && !fits_long_vehicle(whole)) ||
        (kind == VEHICLE_TRACTOR && road_is_fast(whole)))
        return OUTLOOK_TRAP;
    if (arrlen(end->arms) == 1)
        return vehicle_is_long(kind) || road_is_minor(whole) || end->arms->is_link ||
                       (!whole->graded && end->height > RAISED)
                   ? OUTLOOK_TRAP
                   : OUTLOOK_TURNING_CIRCLE;
    if (left.metres < 0 || left.roads == 0)
        return OUTLOOK_THROUGH;
    Outlook best = OUTLOOK_TRAP;
    list_each (exit, end->arms) {
        if (best == OUTLOOK_THROUGH || lane_count(world, exit->road) == 0 ||
            exit_bend(world, before, road, exit->road) == BEND_HAIRPIN ||
            (road_is_minor(world_road(world, exit->road.id)) && !road_is_minor(whole)) ||
            (vehicle_is_long(kind) && !long_vehicle_can_turn(world, road, exit->road)))
            continue;
        Outlook outlook = look_along(world, &road, exit->road, kind,
                                     (Horizon){left.metres - whole->length, left.roads - 1});
        best = outlook > best ? outlook : best;
    }
    return best;
}

static Horizon horizon_of(VehicleKind kind)
{
    return vehicle_is_long(kind) ? LONG_HORIZON : CAR_HORIZON;
}

Outlook road_outlook(World *world, DirectedRoad road, VehicleKind kind)
{
    return look_along(world, NULL, road, kind, horizon_of(kind));
}

static bool is_in_view(Pose watcher, const Junction *junction, const JunctionArm *exit)
{
    return fabs(vec2_cross(exit->direction, vec2_sub(junction->position, watcher.position))) <
               IN_VIEW_WIDTH &&
           fabs(vec2_dot(exit->direction, vec2_from_heading(watcher.heading))) > M_SQRT1_2;
}

static double turn_odds(World *world, Lane lane, DirectedRoad next, VehicleKind kind)
{
    Turn turn = exit_side(world, lane.road, next);
    bool on_roundabout = world_road(world, lane.road.id)->roundabout;
    if (turn == TURN_NONE)
        return on_roundabout ? ODDS.round : ODDS.straight;
    bool kerbside = turn == kerbside_turn(world);
    bool right_lane = lane.number == (kerbside ? lane_count(world, lane.road) - 1 : 0);
    return (kerbside ? ODDS.kerbside : ODDS.across) *
           (right_lane || on_roundabout ? 1 : ODDS.wrong_lane) *
           (vehicle_is_long(kind) && lane_count(world, next) == 1 ? ODDS.long_turn : 1);
}

static double exit_odds(World *world, const Lane *lanes, DirectedRoad next, VehicleKind kind)
{
    Lane lane = arrlast(lanes);
    const DirectedRoad *before = arrlen(lanes) > 1 ? &lanes[arrlen(lanes) - 2].road : NULL;
    const Road *road = world_road(world, next.id);
    Bend bend = vehicle_is_long(kind) && !long_vehicle_can_turn(world, lane.road, next)
                    ? BEND_HAIRPIN
                    : exit_bend(world, before, lane.road, next);
    Outlook outlook = look_along(world, &lane.road, next, kind, horizon_of(kind));
    bool is_repeated = false;
    list_each (earlier, lanes)
        is_repeated |= directed_road_equal(earlier->road, next);
    return turn_odds(world, lane, next, kind) * (is_repeated ? ODDS.second_lap : 1) *
           ODDS.kinds[road->kind] * ODDS.outlooks[outlook] * ODDS.bends[bend] *
           (road_is_single_track(road) ? ODDS.single_track : 1) *
           (kind == VEHICLE_TRACTOR && road_is_farm_lane(road) ? ODDS.tractor_lane : 1);
}

Lane exit_choose(World *world, const Lane *lanes, VehicleKind kind, Pose watcher, Random *random)
{
    Lane lane = arrlast(lanes);
    const Junction *junction = world_road_end(world, lane.road);
    const JunctionArm *entry = junction_arm(junction, road_reverse(lane.road));
    const JunctionArm *chosen = entry; // it turns round only if there is no other way
    double total = 0;
    list_each (exit, junction->arms) {
        int count = lane_count(world, exit->road);
        if (exit == entry || count == 0)
            continue;
        double odds = exit_odds(world, lanes, exit->road, kind) *
                      (count == 1 && is_in_view(watcher, junction, exit) ? ODDS.in_view : 1);
        total += odds;
        if (random_real(random, 0, total) <= odds)
            chosen = exit;
    }
    Lane next = lane_onward(world, lane, chosen->road);
    int last = lane_count(world, next.road) - 1;
    // After a turn it takes any lane. A long vehicle turns wide into lane 0, to clear the kerb.
    if (junction_turn(entry, chosen) != TURN_NONE && !chosen->is_link && last > 0)
        next.number = vehicle_is_long(kind) ? 0 : random_int(random, 0, last);
    return next;
}
