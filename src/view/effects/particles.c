#include "view/effects/particles.h"

#include "draw/sprites.h"
#include "view/daylight.h"

#define NEAR_EYE 4.0 // metres within which puffs thin out, since they would fill the picture

Particle particle_scattered(Particle particle, Random *random)
{
    const ParticleKind *kind = particle.kind;
    particle.velocity = vec2_scale(particle.velocity, kind->inherited);
    particle.velocity.x += random_real(random, -kind->scatter, kind->scatter);
    particle.velocity.z += random_real(random, -kind->scatter, kind->scatter);
    particle.climb = random_real(random, 0.3, 1) * (kind->scatter + kind->lift);
    return particle;
}

static vec3s particle_point(const Particle *particle, const Frame *frame, double age)
{
    double height = particle->height + (particle->climb - particle->kind->gravity * age / 2) * age;
    double ground = particle->ground + vec2_dot(particle->slope, particle->velocity) * age;
    return frame_point(frame, vec2_add_scaled(particle->position, particle->velocity, age),
                       ground + fabs(height));
}

void particle_draw(Particle particle, Frame *frame, double time)
{
    const ParticleKind *kind = particle.kind;
    double age = time - particle.born;
    if (age < 0 || age > kind->life)
        return;
    vec3s point = particle_point(&particle, frame, age);
    double radius = kind->radius + kind->growth * age;
    Colour colour = colour_faded(colour_hex(kind->colour), kind->opacity * (1 - age / kind->life));
    vec3s tail = particle_point(&particle, frame, fmax(age - kind->streak, 0));
    if (kind->glows) {
        Vertex ember = material_sprite(
            colour_mix(colour_hex(0xfff0a0), colour_hex(0xff6010), age / kind->life), 60, 120);
        sprite_streak(frame, ember, tail, point, radius);
        return;
    }
    double distance = glms_vec3_distance(point, v3(0, frame->viewpoint.height, 0));
    colour = colour_faded(colour, smoothstep(NEAR_EYE * 0.7, NEAR_EYE * 1.3, distance));
    if (colour.a == 0)
        return;
    Vertex material = material_smoke(daylight_tint(&frame->daylight, colour));
    if (kind->streak > 0)
        sprite_streak(frame, material, tail, point, radius);
    else
        sprite_blob(frame, material, point, radius);
}
