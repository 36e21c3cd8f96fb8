#include "accident/impact/collision_pair.h"

#include "accident/impact/hulls.h"
#include "accident/impact/rigid.h"
#include "accident/wall.h"
#include "core/list.h"

static const double SKIN = 1e-6;             // metres of overlap or gap that are only rounding
static const double SPELL_BREAK = 0.25;      // seconds apart that end a spell of contact
static const double LEAST_STRIDE = 1.0 / 64; // of a tick
static const int BISECTIONS = 20;            // which time a touch to 10 ns

// For a step in which a pair moves further than cars at the highest speed would. Its speed may then
// be far from even, and a 64th of it far longer than a car.
static const struct {
    double travel;       // metres in a step
    double surge;        // the most by which the speed may pass the step's mean
    double least_stride; // metres
    int most_strides;    // of that length, so that a long graze stays cheap
} HASTE = {
    .travel = 2 * SCENE_MAX_SPEED * TICK, .surge = 3, .least_stride = 0.1, .most_strides = 512};

static int building_of(const Stage *stage, int party)
{
    return party - (int)arrlen(stage->scene->cars);
}

// How many of a pair are cars: they come first.
static int cars_in(const Stage *stage, const int parties[2])
{
    return building_of(stage, parties[1]) < 0 ? 2 : 1;
}

// Nothing can change between these, which is what keeps a heap of wrecks cheap.
static inline bool all_at_rest(const Stage *stage, const int parties[2])
{
    return stage->actors[parties[0]].at_rest &&
           (cars_in(stage, parties) == 1 || stage->actors[parties[1]].at_rest);
}

static void figures_at(const Stage *stage, const int parties[2], double time, Figure pair[2])
{
    for (int i = 0; i < 2; i++) {
        int building = building_of(stage, parties[i]);
        if (building >= 0) {
            pair[i] = figure_of_building(stage->scene->buildings[building].box);
            continue;
        }
        const Actor *actor = &stage->actors[parties[i]];
        pair[i] =
            fate_figure(actor->fate, time == stage->to ? actor->after : fate_at(actor->fate, time));
    }
}

double stage_gap(const Stage *stage, const int parties[2], double time)
{
    Figure pair[2];
    figures_at(stage, parties, time, pair);
    return stage->scene->impact_model == IMPACT_HULLS ? -hulls_meet(pair).depth
                                                      : obb_gap(pair[0].outline, pair[1].outline);
}

// Inline: it runs for every pair on every tick.
static inline Placing placing_of(const Stage *stage, const int parties[2], bool after)
{
    Placing placing = {0};
    for (int i = 0; i < cars_in(stage, parties); i++) {
        const Actor *actor = &stage->actors[parties[i]];
        const Stance *stance = after ? &actor->after : &actor->before;
        placing.offset = vec2_sub(stance->kinematics.pose.position, placing.offset);
        placing.headings[i] = stance->kinematics.pose.heading;
        placing.stretches[i] = stance->stretch;
    }
    return placing;
}

// The most by which their gap can differ between two placings.
static inline double drift(const Stage *stage, const int parties[2], const Placing *a,
                           const Placing *b)
{
    double most = vec2_distance(a->offset, b->offset);
    for (int i = 0; i < cars_in(stage, parties); i++)
        most += fabs(a->headings[i] - b->headings[i]) * stage->actors[parties[i]].radius +
                fabs(a->stretches[i] - b->stretches[i]);
    return most;
}

// Measures the gap, and keeps it if it is the closest yet.
static double look(Stage *stage, const int parties[2], double time)
{
    double gap = stage_gap(stage, parties, time);
    ClosestApproach *closest = &stage->playback->closest;
    if (cars_in(stage, parties) == 2 && closest->gap > 0 && gap < closest->gap - SKIN)
        *closest = (ClosestApproach){true, fmax(gap, 0), time, {parties[0], parties[1]}};
    return gap;
}

static double bisect_touch(const Stage *stage, const int parties[2], double apart, double touching)
{
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (apart + touching) / 2;
        if (stage_gap(stage, parties, middle) < -SKIN)
            touching = middle;
        else
            apart = middle;
    }
    return touching;
}

// Each stride is too short to close the gap, so nothing is passed through. INFINITY if none.
static double find_touch(Encounter *encounter, Stage *stage, const Placing *after)
{
    const int *parties = encounter->parties;
    Placing before = placing_of(stage, parties, false);
    double travel = drift(stage, parties, &before, after) + SKIN;
    double gap = encounter->gap - drift(stage, parties, &encounter->seen, &before);
    double share = 0, apart = stage->from;
    int fine_strides = travel > HASTE.travel ? HASTE.most_strides : 0;
    encounter->seen = *after;
    do {
        share += fine_strides-- > 0 ? fmax(gap, HASTE.least_stride) / (HASTE.surge * travel)
                                    : fmax(gap / travel, LEAST_STRIDE);
        double time = share < 1 ? lerp(stage->from, stage->to, share) : stage->to;
        encounter->gap = gap = look(stage, parties, time);
        if (gap < -SKIN) {
            encounter->gap = 0; // unknown at the end of the tick
            return bisect_touch(stage, parties, apart, time);
        }
        apart = time;
    } while (share < 1);
    return INFINITY;
}

static Spell *spell_of(Encounter *encounter, Stage *stage)
{
    return cars_in(stage, encounter->parties) == 2 ? &encounter->spell
                                                   : &stage->actors[encounter->parties[0]].walls;
}

static bool spell_lasts(const Spell *spell, double time)
{
    return spell->number > 0 && time - spell->last_touch < SPELL_BREAK;
}

// The two as they feel each other in contact.
static void felt_at(const Encounter *encounter, const Stage *stage, double time, Figure pair[2])
{
    figures_at(stage, encounter->parties, time, pair);
    if (figure_is_building(&pair[1]))
        pair[1] = figure_of_building(encounter->wall);
}

static Contact contact_of(const Stage *stage, const Figure pair[2])
{
    return stage->scene->impact_model == IMPACT_HULLS
               ? hulls_meet(pair)
               : obb_contact(pair[0].outline, pair[1].outline);
}

static void begin_spell(Encounter *encounter, Stage *stage, const Figure pair[2], Vec2 point,
                        double time)
{
    const int *parties = encounter->parties;
    bool two_cars = cars_in(stage, parties) == 2;
    Collision collision = {time, point, {parties[0], two_cars ? parties[1] : STRUCK_BUILDING}};
    if (!two_cars)
        collision.solid = stage->scene->buildings[building_of(stage, parties[1])].kind;
    for (int i = 0; i < 2; i++)
        collision.speeds[i] = vec2_length(pair[i].stance.kinematics.velocity);
    arrput(stage->playback->collisions, collision);
    *spell_of(encounter, stage) = (Spell){.number = arrlen(stage->playback->collisions)};
}

// A fate only grows at its end, which another pair may have moved on within this tick.
static double no_earlier_than_hits(const Stage *stage, const int parties[2], double time)
{
    for (int i = 0; i < cars_in(stage, parties); i++)
        time = fmax(time, fate_last_hit(stage->actors[parties[i]].fate));
    return time;
}

// Sends the cars off as the figures now move, and counts the change towards their spell.
static void knock(Encounter *encounter, Stage *stage, const Figure pair[2], double time,
                  double coast)
{
    Spell *spell = spell_of(encounter, stage);
    Collision *collision = &stage->playback->collisions[spell->number - 1];
    for (int i = 0; i < cars_in(stage, encounter->parties); i++) {
        Actor *actor = &stage->actors[encounter->parties[i]];
        Vec2 change = vec2_sub(pair[i].stance.kinematics.velocity,
                               fate_at(actor->fate, time).kinematics.velocity);
        spell->delta_v[i] = vec2_add(spell->delta_v[i], change);
        collision->delta_v[i] = vec2_length(spell->delta_v[i]);
        fate_knock(actor->fate, time, pair[i].stance, coast);
        actor->after = fate_at(actor->fate, stage->to);
        actor->at_rest = false;
    }
}

static void touch(Encounter *encounter, Stage *stage, double time)
{
    int building = building_of(stage, encounter->parties[1]);
    if (building >= 0) {
        Stance car = fate_at(stage->actors[encounter->parties[0]].fate, time);
        encounter->wall =
            wall_struck(stage->scene->buildings, building, car.kinematics.pose.position);
    }
    Figure pair[2];
    felt_at(encounter, stage, time, pair);
    Contact contact = contact_of(stage, pair);
    Spell *spell = spell_of(encounter, stage);
    if (!spell_lasts(spell, time))
        begin_spell(encounter, stage, pair, contact.point, time);
    spell->last_touch = time;
    encounter->touching = true;

    time = no_earlier_than_hits(stage, encounter->parties, time);
    felt_at(encounter, stage, time, pair);
    if (stage->scene->impact_model == IMPACT_HULLS && hulls_bounce(pair))
        knock(encounter, stage, pair, time, 0);
    double crush = stage->scene->impact_model == IMPACT_RIGID ? rigid_crush_time(pair, contact) : 0;
    if (crush > 0) {
        knock(encounter, stage, pair, time, crush);
        encounter->crushing = true;
        encounter->crush_end = time + crush;
        encounter->crush_normal = contact.normal;
    }
}

static void end_crush(Encounter *encounter, Stage *stage)
{
    double time = no_earlier_than_hits(stage, encounter->parties, encounter->crush_end);
    Figure pair[2];
    felt_at(encounter, stage, time, pair);
    rigid_strike(pair, encounter->crush_normal, stage->scene->restitution);
    knock(encounter, stage, pair, time, 0);
    spell_of(encounter, stage)->last_touch = time;
    encounter->crushing = false;
}

void encounter_sweep(Encounter *encounter, Stage *stage)
{
    if (!encounter->touching && !all_at_rest(stage, encounter->parties)) {
        const int *parties = encounter->parties;
        Placing after = placing_of(stage, parties, true);
        double notable = cars_in(stage, parties) == 2 ? stage->playback->closest.gap : 0;
        double least = encounter->gap - drift(stage, parties, &encounter->seen, &after);
        if (least > 0 && least > notable - SKIN)
            return;
        double time = find_touch(encounter, stage, &after);
        if (isinf(time))
            return;
        touch(encounter, stage, time);
    }
    if (encounter->crushing && encounter->crush_end <= stage->to)
        end_crush(encounter, stage);
}

static bool all_loose(const Stage *stage, const int parties[2])
{
    for (int i = 0; i < cars_in(stage, parties); i++)
        if (!stage->actors[parties[i]].fate->skids)
            return false;
    return true;
}

static void lean(Encounter *encounter, Stage *stage)
{
    Figure pair[2];
    felt_at(encounter, stage, stage->to, pair);
    bool changed = stage->scene->impact_model == IMPACT_HULLS
                       ? hulls_lean(pair)
                       : rigid_lean(pair, contact_of(stage, pair), stage->scene->restitution,
                                    all_loose(stage, encounter->parties));
    if (changed)
        knock(encounter, stage, pair, stage->to, 0);
}

void encounter_press(Encounter *encounter, Stage *stage)
{
    if (!encounter->touching || encounter->crushing)
        return;
    spell_of(encounter, stage)->last_touch = stage->to;
    if (all_at_rest(stage, encounter->parties))
        return;
    Placing after = placing_of(stage, encounter->parties, true);
    double moved = drift(stage, encounter->parties, &encounter->seen, &after);
    bool solid = stage->scene->impact_model != IMPACT_NONE;
    bool may_have_parted = encounter->gap + moved >= -SKIN;
    if (may_have_parted || (solid && moved > SKIN)) {
        encounter->seen = after;
        encounter->gap = stage_gap(stage, encounter->parties, stage->to);
        encounter->touching = encounter->gap < -SKIN;
        if (encounter->touching && solid)
            lean(encounter, stage);
    }
}
