#include "camera/director.h"

// Metres, from the car's outline and its roof.
static const struct {
    double ahead, aside, above;
    double field_of_view; // radians
    double seconds;
} SHOTS[SHOT_COUNT] = {
    [SHOT_ROADSIDE] = {.aside = 5.5, .above = 0.9, .field_of_view = 0.95, .seconds = 7},
    [SHOT_NOSE] = {.ahead = 4.2, .aside = 1.3, .above = 0.1, .field_of_view = 0.85, .seconds = 3.5},
    [SHOT_CRANE] = {.ahead = -7, .aside = 4, .above = 4.2, .field_of_view = 0.85, .seconds = 5},
    [SHOT_WHEEL] = {.ahead = -2.6, .aside = 1, .above = -0.55, .field_of_view = 1, .seconds = 3.5},
};

static const struct {
    double lead, least; // seconds of travel to where it stands, and metres at least
    double lost;        // metres from which the car has gone by
    double framed;    // metres that the picture holds, from top to bottom, beyond the car's length
    double narrowest; // radians
} ROADSIDE = {.lead = 1.5, .least = 10, .lost = 32, .framed = 4.5, .narrowest = 0.25};

static const double HEADING_LAG = 0.5, GROUND_LAG = 0.2, REACH_LAG = 0.5; // seconds
static const double CIRCLING = 0.3; // radians a second, of the crane
static const double CRAMPED = 0.7;  // the least reach that makes a shot
static const int TERRAIN_SAMPLES = 6;

static EyePoint subject(FilmSet set)
{
    return (EyePoint){set.car->pose.position, set.car->y + 0.55 * set.spec->height};
}

static double travel_heading(const Car *car)
{
    return vec2_length(car->velocity) > 4 ? vec2_heading(car->velocity) : car->pose.heading;
}

static EyePoint above_terrain(EyePoint eye, HeightField terrain)
{
    if (terrain.height_at)
        eye.height = fmax(eye.height, eye_floor(terrain, eye.position));
    return eye;
}

static EyePoint place(const Director *director, FilmSet set, double ahead)
{
    double turn = director->kind == SHOT_CRANE ? -director->side * CIRCLING * director->age : 0;
    Pose pose = {set.car->pose.position, director->heading + turn};
    double size = sqrt(set.spec->height / 1.4);
    Vec2 position =
        pose_point(pose, size * ahead + copysign(set.spec->length / 2, ahead),
                   director->side * (size * SHOTS[director->kind].aside + set.spec->width / 2));
    double rise = vec2_dot(set.car->ground_slope, vec2_sub(position, pose.position));
    double height = director->ground + set.spec->height + size * SHOTS[director->kind].above;
    return above_terrain((EyePoint){position, height + fmax(rise, 0)}, set.terrain);
}

static EyePoint wanted_eye(const Director *director, FilmSet set)
{
    return director->kind == SHOT_ROADSIDE ? director->stand
                                           : place(director, set, SHOTS[director->kind].ahead);
}

// The share of the way from the car to an eye that is open.
static double clear_share(FilmSet set, EyePoint eye)
{
    EyePoint from = subject(set);
    double share = sweep_eye(from, eye, set.solids);
    for (int i = 1; i < TERRAIN_SAMPLES && set.terrain.height_at; i++) {
        EyePoint at = eye_lerp(from, eye, (double)i / TERRAIN_SAMPLES);
        if (at.height < height_field_at(set.terrain, at.position))
            return 0;
    }
    return share;
}

static bool is_usable(const Director *director, double share)
{
    return share >= (director->kind == SHOT_ROADSIDE ? 1 : CRAMPED);
}

static void aim(Director *director, FilmSet set)
{
    EyePoint car = subject(set);
    EyePoint eye =
        above_terrain(eye_lerp(car, wanted_eye(director, set), director->reach), set.terrain);
    double field = SHOTS[director->kind].field_of_view;
    if (director->kind == SHOT_WHEEL)
        car.position = pose_point((Pose){car.position, director->heading}, set.spec->length / 2, 0);
    Vec2 line = vec2_sub(car.position, eye.position);
    double range = hypot(vec2_length(line), car.height - eye.height);
    if (director->kind == SHOT_ROADSIDE)
        field = clamp(2 * atan((ROADSIDE.framed + set.spec->length) / 2 / range),
                      ROADSIDE.narrowest, field);
    director->view = (Viewpoint){{eye.position, vec2_heading(line)},
                                 eye.height,
                                 atan2(car.height - eye.height, vec2_length(line)),
                                 field};
}

void director_cut(Director *director, FilmSet set, ShotKind kind, double ahead)
{
    Director best = {.reach = -1};
    for (int i = 0; i < 2 * SHOT_COUNT; i++) {
        Director next = {.cuts = director->cuts + 1,
                         .kind = (kind + (ShotKind)(i / 2)) % SHOT_COUNT,
                         .side = (director->cuts / 3 + i) % 2 ? -1 : 1,
                         .heading = travel_heading(set.car),
                         .ground = set.car->y - set.car->air_gap,
                         .holds = director->holds};
        next.stand = place(&next, set, fmin(ahead, DIRECTOR_REACH / 2 + ROADSIDE.least));
        next.reach = clear_share(set, wanted_eye(&next, set));
        bool usable = is_usable(&next, next.reach);
        if (usable || (next.kind != SHOT_ROADSIDE && next.reach > best.reach))
            best = next;
        if (usable)
            break;
    }
    // Walled in on every side, it looks down.
    if (best.reach < CRAMPED) {
        best.kind = SHOT_ROADSIDE;
        best.stand = place(&best, set, 0);
        best.stand = (EyePoint){vec2_lerp(set.car->pose.position, best.stand.position, 0.05),
                                best.stand.height + set.spec->length};
        best.reach = clear_share(set, best.stand);
    }
    *director = best;
    aim(director, set);
}

static bool is_over(const Director *director, FilmSet set)
{
    Vec2 away = vec2_sub(set.car->pose.position, director->stand.position);
    bool gone = director->kind == SHOT_ROADSIDE && vec2_dot(away, set.car->velocity) > 0 &&
                vec2_length(away) > ROADSIDE.lost * (director->holds ? 1.5 : 1);
    return gone || (!director->holds && director->age > SHOTS[director->kind].seconds);
}

bool director_step(Director *director, FilmSet set, double seconds)
{
    const double shortest = 0.6; // seconds, of a shot
    director->age += seconds;
    director->heading +=
        angle_between(director->heading, travel_heading(set.car)) * -expm1(-seconds / HEADING_LAG);
    director->ground =
        lerp(director->ground, set.car->y - set.car->air_gap / 2, -expm1(-seconds / GROUND_LAG));
    double share = clear_share(set, wanted_eye(director, set));
    if (director->cuts == 0 ||
        (director->age > shortest && (is_over(director, set) || !is_usable(director, share)))) {
        double ahead = fmax(ROADSIDE.least, ROADSIDE.lead * vec2_length(set.car->velocity));
        director_cut(director, set, (director->kind + 1) % SHOT_COUNT, ahead);
        return true;
    }
    if (director->kind != SHOT_ROADSIDE)
        director->reach = fmin(lerp(director->reach, 1, -expm1(-seconds / REACH_LAG)), share);
    aim(director, set);
    return false;
}
