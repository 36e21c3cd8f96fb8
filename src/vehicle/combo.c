#include "vehicle/combo.h"

#include "core/list.h"

#define POINT_STEP 5

static const struct {
    int links, most; // for each step, and the highest
} MULTIPLIER = {.links = 3, .most = 5};

static const struct {
    const char *title;
    double least; // points that a lasting feat must reach before it counts
    double gap;   // seconds of pause after which it is another feat
} FEATS[FEAT_COUNT] = {
    [FEAT_DRIFT] = {.title = "Drift", .least = 12, .gap = 0.4},
    [FEAT_NEAR_MISS] = {.title = "Near miss"},
    [FEAT_ONCOMING] = {.title = "Oncoming", .least = 15, .gap = 1.2},
    [FEAT_AIR] = {.title = "Air", .least = 30, .gap = 0.2},
    [FEAT_SMASH] = {.title = "Smash", .gap = 0.6},
};

static const struct {
    double gap, clear;  // metres: near enough to count, and far enough to be past
    double own, other;  // m/s that the driver and the other car must each be doing
    double relative;    // m/s between them
    double least, most; // points, from the widest gap to none
} NEAR_MISS = {
    .gap = 1.1, .clear = 2.5, .own = 11, .other = 2, .relative = 6, .least = 20, .most = 60};

static const struct {
    double tyres;  // how hard they must slide, 0 to 1
    double angle;  // radians between the car's heading and its travel
    double speed;  // m/s
    double points; // for each metre
} DRIFT = {.tyres = 0.3, .angle = 0.15, .speed = 8, .points = 2};

static const struct {
    double speed, points; // m/s, and for each metre
} ONCOMING = {.speed = 16, .points = 0.5};

static const struct {
    double speed, points; // m/s, and for each second
} AIR = {.speed = 8, .points = 70};

static const struct {
    double snapped, scattered; // points
} SMASH = {.snapped = 25, .scattered = 5};

static const struct {
    double jolt;     // m/s by which a hit must change the car's velocity; any less is a nudge
    double mass;     // kg, above which that grows, so that a bus may plough on
    double own;      // m/s under which the driver is not to blame
    double cooldown; // seconds
} CRASH = {.jolt = 4.5, .mass = 2000, .own = 3, .cooldown = 1};

const char *feat_title(Feat feat)
{
    return FEATS[feat].title;
}

int combo_multiplier(const Combo *combo)
{
    return (int)fmin(1 + floor((double)combo->links / MULTIPLIER.links), MULTIPLIER.most);
}

int combo_value(const Combo *combo)
{
    double sum = 0;
    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        sum += combo->points[feat];
    return POINT_STEP * (int)lround(sum / POINT_STEP) * combo_multiplier(combo);
}

static int end_combo(Combo *combo)
{
    int value = combo_value(combo);
    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        combo->points[feat] = combo->stretch[feat] = 0;
    combo->links = 0;
    return value;
}

void combo_bank(Combo *combo)
{
    combo->banked += end_combo(combo);
}

// Called on every tick for every feat, with 0 while it does not go on.
static void award(Combo *combo, Feat feat, double points)
{
    if (combo->is_rationed)
        points = fmin(points, combo->credit);
    if (points <= 0 || combo->cooldown > 0) {
        combo->pause[feat] += TICK;
        combo->stretch[feat] *= combo->pause[feat] <= FEATS[feat].gap;
        return;
    }
    double before = combo->stretch[feat];
    combo->credit -= combo->is_rationed * points;
    combo->stretch[feat] += points;
    combo->pause[feat] = 0;
    if (combo->stretch[feat] <= FEATS[feat].least)
        return;

    if (before <= FEATS[feat].least) {
        points += before;
        combo->links++;
        combo->linked = true;
        combo->latest = feat;
    }
    combo->points[feat] += points;
    combo->earned += points;
    combo->idle = 0;
}

static double gap_to(const ComboInput *input, const NearbyCar *other)
{
    double reach = other->spec->length + input->spec->length;
    if (vec2_distance(other->car->pose.position, input->car->pose.position) > reach ||
        !car_shares_level(input->car, input->spec, other->car, other->spec))
        return INFINITY;
    return obb_gap(car_obb(input->car->pose, input->spec), car_obb(other->car->pose, other->spec));
}

static bool is_daring(const Car *car, const Car *other)
{
    return vec2_length(car->velocity) > NEAR_MISS.own &&
           vec2_length(other->velocity) > NEAR_MISS.other &&
           vec2_distance(car->velocity, other->velocity) > NEAR_MISS.relative;
}

static void open_pass(Combo *combo, int id)
{
    ClosePass *free_slot = NULL;
    for (ClosePass *pass = combo->passes; pass < combo->passes + COMBO_PASSES; pass++) {
        if (pass->is_open && pass->id == id)
            return;
        free_slot = pass->is_open ? free_slot : pass;
    }
    if (free_slot)
        *free_slot = (ClosePass){.is_open = true, .id = id, .gap = INFINITY};
}

// A near miss is paid once the cars have drawn apart, when it is sure to be a miss.
static double follow_pass(ClosePass *pass, const ComboInput *input)
{
    double gap = INFINITY;
    list_each (other, input->others) {
        if (other->id == pass->id) {
            gap = gap_to(input, other);
            pass->spoiled |= other->touched;
        }
    }
    pass->gap = fmin(pass->gap, gap);
    pass->is_open = isfinite(gap);
    if (pass->spoiled || gap < NEAR_MISS.clear)
        return 0;
    pass->spoiled = true;
    return lerp(NEAR_MISS.most, NEAR_MISS.least, clamp(pass->gap / NEAR_MISS.gap, 0, 1));
}

static double near_miss_points(Combo *combo, const ComboInput *input)
{
    list_each (other, input->others)
        if (other->touched ||
            (gap_to(input, other) < NEAR_MISS.gap && is_daring(input->car, other->car)))
            open_pass(combo, other->id);
    double points = 0;
    for (ClosePass *pass = combo->passes; pass < combo->passes + COMBO_PASSES; pass++)
        points += pass->is_open ? follow_pass(pass, input) : 0;
    return points;
}

// Only a car that is at home there scores for sliding on grass.
static bool is_drifting(const Car *car, const CarSpec *spec)
{
    return (!car->off_road || spec->off_road > 0) && car->slide > DRIFT.tyres &&
           fabs(car_slip_angle(car)) > DRIFT.angle && car_speed(car) > 0 &&
           vec2_length(car->velocity) > DRIFT.speed;
}

static bool has_crashed(const ComboInput *input)
{
    double jolt = CRASH.jolt * fmax(1, sqrt(input->spec->mass / CRASH.mass));
    return input->was_reset ||
           (input->impact.hit && !input->impact.is_soft &&
            vec2_distance(input->car->velocity, input->before->velocity) > jolt &&
            vec2_length(input->before->velocity) > CRASH.own);
}

void combo_step(Combo *combo, ComboInput input)
{
    const Car *car = input.car;
    combo->earned = combo->banked = combo->lost = 0;
    combo->linked = false;
    combo->idle += TICK;
    // A car that a crash has thrown is not jumping.
    if (!car->airborne)
        combo->cooldown = fmax(0, combo->cooldown - TICK);
    if (has_crashed(&input)) {
        combo->lost = end_combo(combo);
        combo->cooldown = CRASH.cooldown;
    }

    double speed = vec2_length(car->velocity), metres = speed * TICK;
    award(combo, FEAT_DRIFT, is_drifting(car, input.spec) * DRIFT.points * metres);
    award(combo, FEAT_NEAR_MISS, near_miss_points(combo, &input));
    award(combo, FEAT_ONCOMING,
          (input.is_oncoming && car_speed(car) > ONCOMING.speed) * ONCOMING.points * metres);
    award(combo, FEAT_AIR, (car->airborne && speed > AIR.speed) * AIR.points * TICK);
    award(combo, FEAT_SMASH, input.smashed * SMASH.snapped + input.scattered * SMASH.scattered);
    if (combo->links > 0 && combo->idle > COMBO_WINDOW)
        combo_bank(combo);
}
