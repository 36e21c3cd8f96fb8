#include "traffic/conflicts.h"

#include "core/list.h"

#define STEP 1.0     // metres between footprints
#define OVERRUN 1.25 // metres past its limit at which it imagines a car, to keep its usual gap from

// Metres added to each side of a footprint.
static const struct {
    double ends;
    double carried, steered;           // on a straight
    double carried_bend, steered_bend; // more, times the radius of a bend
} MARGIN = {.ends = 0.3, .carried = 0.12, .steered = 0.25, .carried_bend = 0.8, .steered_bend = 3};

// Metres along its path at a step. At the first, its nose is on the stop line.
static double along_at(Passage passage, ptrdiff_t step)
{
    return passage.leg->stop_line - passage.motorist->spec.length / 2 + (double)step * STEP;
}

void passage_sweep(Passage passage)
{
    const Motorist *motorist = passage.motorist;
    Leg *leg = passage.leg;
    if (leg->sweep)
        return;
    leg->bounds = AABB_EMPTY;
    int steps = (int)ceil((leg->exit - leg->stop_line + motorist->spec.length) / STEP);
    for (int i = 0; i <= steps; i++) {
        double along = along_at(passage, i);
        Obb obb = car_obb(motorist_pose(motorist, along), &motorist->spec);
        double bend = i > 0 ? fabs(vec2_cross(arrlast(leg->sweep).obb.forward, obb.forward)) : 0;
        obb.half_length += MARGIN.ends;
        obb.half_width += motorist->is_steered ? MARGIN.steered + MARGIN.steered_bend * bend / STEP
                                               : MARGIN.carried + MARGIN.carried_bend * bend / STEP;
        arrput(leg->sweep, ((SweepStep){obb, path_at(&motorist->path, along).height}));
        leg->bounds = aabb_union(leg->bounds, obb_bounds(obb));
    }
}

// The first step of a sweep that overlaps a footprint, or -1.
static ptrdiff_t first_overlap(const SweepStep *sweep, const SweepStep *other)
{
    double reach = sweep->obb.half_length + other->obb.half_length + 3 * other->obb.half_width;
    for (ptrdiff_t i = 0; i < arrlen(sweep); i++) {
        double spare = vec2_distance(sweep[i].obb.centre, other->obb.centre) - reach;
        if (spare > 0)
            i += (ptrdiff_t)(spare / STEP);
        else if (fabs(sweep[i].height - other->height) < SAME_LEVEL &&
                 obb_overlaps(sweep[i].obb, other->obb))
            return i;
    }
    return -1;
}

// A new list, or NULL.
static Clearance *find_clearances(Passage self, Passage other)
{
    // In the stretch that this one starts from, the other can only be behind it.
    bool follows = other.leg->stretch.key == self.leg->from;
    double last = follows ? other.leg->exit - other.motorist->spec.length / 2 : INFINITY;
    Clearance *clearances = NULL, least = {INFINITY, INFINITY};
    arrsetlen(clearances, arrlenu(other.leg->sweep));
    for (ptrdiff_t i = arrlen(clearances) - 1; i >= 0; i--) {
        ptrdiff_t step =
            along_at(other, i) < last ? first_overlap(self.leg->sweep, &other.leg->sweep[i]) : -1;
        if (step >= 0) {
            double limit = along_at(self, step - 1);
            least.limit = fmin(least.limit, limit);
            least.lead = fmin(least.lead, limit - along_at(other, i + 1));
        }
        clearances[i] = least;
    }
    if (isinf(least.limit))
        arrfree(clearances);
    return clearances;
}

static const Clearance *clearances_of(Passage self, Passage other)
{
    list_each (conflict, self.leg->conflicts)
        if (conflict->other == other.leg->id)
            return conflict->clearances;
    arrput(self.leg->conflicts, ((Conflict){other.leg->id, find_clearances(self, other)}));
    return arrlast(self.leg->conflicts).clearances;
}

// The last step that it has reached.
static ptrdiff_t present_step(Passage passage)
{
    double steps = (passage.motorist->along - along_at(passage, 0)) / STEP;
    return (ptrdiff_t)clamp(steps, 0, (double)arrlen(passage.leg->sweep) - 1);
}

static Clearance present_clearance(Passage self, Passage other)
{
    const Clearance *clearances = clearances_of(self, other);
    return clearances ? clearances[present_step(other)] : (Clearance){INFINITY, INFINITY};
}

bool passage_conflicts(Passage self, Passage other)
{
    return isfinite(present_clearance(self, other).limit);
}

// Either is safe: to stop short of the other's way, or to follow it as if it were on the same path.
double passage_yield(Passage self, Passage other)
{
    Clearance clearance = present_clearance(self, other);
    if (isinf(clearance.limit))
        return INFINITY;
    double along = self.motorist->along - OVERRUN;
    Leader wall = {clearance.limit - along};
    Leader ghost = {clearance.lead + other.motorist->along - along, other.motorist->speed};
    return fmax(motorist_idm_acceleration(self.motorist, wall),
                motorist_idm_acceleration(self.motorist, ghost));
}

// Seconds in which it gets to a place on its path, making for a speed.
static double time_to(const Motorist *motorist, double along, double planned)
{
    double distance = along - motorist->along, speed = motorist->speed;
    if (distance <= 0)
        return 0;
    double reached = sqrt(speed * speed + 2 * motorist->profile.acceleration * distance);
    return fmax(2 * distance / (speed + reached), 2 * distance / (fmax(speed, planned) + planned));
}

static double planned_speed(Passage passage)
{
    return path_at(&passage.motorist->path, (passage.leg->stop_line + passage.leg->exit) / 2).speed;
}

bool passage_follows_freely(Passage self, Passage other, double grace)
{
    const Clearance *clearances = clearances_of(self, other);
    double own_speed = planned_speed(self), other_speed = planned_speed(other);
    for (ptrdiff_t i = present_step(other); i < arrlen(clearances); i++) {
        if (isinf(clearances[i].limit))
            break;
        if (time_to(other.motorist, along_at(other, i + 1), other_speed) >
            time_to(self.motorist, clearances[i].limit, own_speed) + grace)
            return false;
    }
    return true;
}
