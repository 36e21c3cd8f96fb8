#include "view/effects/fragments.h"

#include <glib.h>

#include "physics/damage.h"

static const struct {
    double life, shrinking; // seconds
    double range;           // metres from the eye
    double carry, furthest; // seconds of its first speed that it travels, and metres at most
} FRAGMENT = {.life = 25, .shrinking = 1, .range = 80, .carry = 0.7, .furthest = 14};

// It lies flat in the end, on the plane of the particle's ground.
static Debris fling(Particle from, double scatter, Vec2 half_size, Random *random)
{
    Pose pose = {from.position, random_real(random, 0, TAU)};
    Vec2 velocity = vec2_add_scaled(from.velocity, vec2_from_heading(pose.heading),
                                    random_real(random, 0.3, 1) * scatter);
    Vec2 travel = vec2_scale(vec2_unit(velocity),
                             fmin(FRAGMENT.carry * vec2_length(velocity), FRAGMENT.furthest));
    Debris debris = {.pose = pose,
                     .ground = from.ground,
                     .height = from.height,
                     .rest = vec2_add(from.position, travel),
                     .rest_ground = from.ground + vec2_dot(from.slope, travel),
                     .climb = random_real(random, 2, 5.5),
                     .half_size = half_size,
                     .born = from.born};
    debris.tumble = TAU * random_int(random, 1, 2) - (half_size.x > half_size.z) * M_PI_2;
    debris.spin = random_real(random, -5, 5);
    return debris;
}

Fragment fragment_shard(Particle crash, Colour colour, Random *random)
{
    double size = random_real(random, 0.6, 1.6);
    crash.velocity = vec2_scale(crash.velocity, 0.6);
    return (Fragment){.flight = fling(crash, 6, (Vec2){0.03, 0.1}, random),
                      .span = models_shared()->spans[PART_SHARD],
                      .stretch = v3(0.7 * size, 1, 1.3 * size),
                      .colour = colour};
}

static Fragment loose_part(const Vehicle *vehicle, LoosePart part, Particle from, Random *random)
{
    const VehicleSpec *spec = &VEHICLES[vehicle->body];
    const Models *models = models_shared();
    Fragment fragment = {.stretch = v3(1, 1, 1), .colour = vehicle->colour};
    if (part >= LOOSE_HUBCAP) {
        from.position = vehicle_wheel_position(vehicle, (Wheel)(part - LOOSE_HUBCAP));
        fragment.span = models->vehicles[vehicle->body][VEHICLE_PART_HUBCAP];
        fragment.turn = -M_PI_2;
    } else {
        double ahead = (part == LOOSE_FRONT_BUMPER ? 0.5 : -0.5) * spec->car.length;
        from.position = pose_point(vehicle->car.pose, ahead, 0);
        fragment.span = models->vehicles[vehicle->body][VEHICLE_PART_FRONT_BUMPER + part];
    }
    for (int i = 0; i < fragment.span.count; i++)
        fragment.centre = glms_vec3_muladds(
            models->mesh.vertices[models->mesh.indices[fragment.span.first + i]].position,
            1.0F / (float)fragment.span.count, fragment.centre);
    fragment.flight =
        fling(from, 6, part >= LOOSE_HUBCAP ? (Vec2){0.24, 0.04} : (Vec2){0.12, 0.14}, random);
    if (part < LOOSE_HUBCAP)
        fragment.flight.pose.heading = vehicle->car.pose.heading;
    return fragment;
}

static void add_fragment(FragmentRing *ring, Fragment fragment)
{
    ring->fragments[ring->count++ % MAX_FRAGMENTS] = fragment;
}

void fragment_ring_add(FragmentRing *ring, const Vehicle *vehicle, Damage before, Particle crash,
                       int shards, Random *random)
{
    const Colour colours[] = {vehicle->colour, colour_hex(0xcfe8f4), vehicle->colour,
                              colour_hex(0x26282e)};
    for (int i = 0; i < shards; i++)
        add_fragment(ring, fragment_shard(crash, colours[i % 4], random));
    for (LoosePart part = 0; part < LOOSE_PART_COUNT; part++)
        if (damage_has_lost(vehicle->car.damage, part) && !damage_has_lost(before, part))
            add_fragment(ring, loose_part(vehicle, part, crash, random));
}

void fragment_draw(const Fragment *fragment, const DrawContext *context)
{
    const Debris *flight = &fragment->flight;
    if (context->time < flight->born ||
        vec2_distance(flight->rest, context->frame->viewpoint.pose.position) > FRAGMENT.range)
        return;
    mat4s place = glms_rotate_y(debris_placement(flight, context->frame, context->time),
                                (float)fragment->turn);
    place =
        glms_translate(glms_scale(place, fragment->stretch), glms_vec3_negate(fragment->centre));
    draw_span(context, &context->models->mesh, fragment->span, place,
              (Paint){.tint = fragment->colour, .gloss = 255});
}

void fragment_ring_draw(const FragmentRing *ring, const DrawContext *context)
{
    for (size_t i = 0; i < MIN(ring->count, MAX_FRAGMENTS); i++) {
        Fragment fragment = ring->fragments[i];
        double left = FRAGMENT.life - (context->time - fragment.flight.born);
        fragment.stretch =
            glms_vec3_scale(fragment.stretch, (float)fmin(left / FRAGMENT.shrinking, 1));
        if (left > 0)
            fragment_draw(&fragment, context);
    }
}
