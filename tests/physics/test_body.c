#include "physics/body.h"
#include "vehicle/vehicles.h"

#include "core/random.h"
#include "physics/car_contacts.h"
#include "testing.h"

#define TRIALS 20000

static double body_energy(const Body *body)
{
    return (body->mass * vec2_dot(body->velocity, body->velocity) +
            body->inertia * body->yaw_rate * body->yaw_rate) /
           2;
}

static Vec2 random_vector(Random *random, double reach)
{
    double x = random_real(random, -reach, reach);
    return (Vec2){x, random_real(random, -reach, reach)};
}

static Body random_body(Random *random)
{
    Body body = {.centre = random_vector(random, 3)};
    body.velocity = random_vector(random, 30);
    body.yaw_rate = random_real(random, -4, 4);
    body.mass = random_real(random, 500, 20000);
    body.inertia = body.mass * random_real(random, 0.3, 5);
    return body;
}

static BodyContact random_blow(Random *random)
{
    BodyContact contact = {.point = random_vector(random, 2)};
    contact.normal = vec2_from_heading(random_real(random, 0, TAU));
    contact.restitution = random_chance(random, 30) ? 1 : random_real(random, 0, 1);
    contact.friction = random_real(random, 0, 1.5);
    return contact;
}

static Vec2 momentum(const Body *a, const Body *b)
{
    return vec2_add_scaled(vec2_scale(a->velocity, a->mass), b->velocity, b->mass);
}

static double angular_momentum(const Body *body)
{
    return body->mass * vec2_cross(body->centre, body->velocity) + body->inertia * body->yaw_rate;
}

static Vec2 relative_velocity(const Body *a, const Body *b, Vec2 point)
{
    return vec2_sub(body_velocity_at(a, point), body_velocity_at(b, point));
}

TEST(any_impact_keeps_momentum_gains_no_energy_and_ends_the_closing)
{
    Random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        Body a = random_body(&random);
        Body b = random_body(&random);
        BodyContact contact = random_blow(&random);
        Vec2 before = momentum(&a, &b);
        double spin = angular_momentum(&a) + angular_momentum(&b);
        double energy = body_energy(&a) + body_energy(&b);

        Vec2 impulse = body_collide(&a, &b, contact);
        assert_near(vec2_distance(momentum(&a, &b), before), 0, 1e-6);
        assert_near(angular_momentum(&a) + angular_momentum(&b), spin, 1e-6);
        assert_between(body_energy(&a) + body_energy(&b), 0, energy + 1e-6);
        assert_between(vec2_dot(relative_velocity(&a, &b, contact.point), contact.normal), -1e-9,
                       1e3);
        assert_between(fabs(vec2_cross(impulse, contact.normal)), 0,
                       contact.friction * vec2_dot(impulse, contact.normal) + 1e-6);
    }
}

TEST(equal_bodies_swap_velocities_in_a_square_elastic_impact)
{
    Body a = {.centre = {-2, 0}, .velocity = {10, 0}, .mass = 1000, .inertia = 2000};
    Body b = {.centre = {2, 0}, .velocity = {-4, 0}, .mass = 1000, .inertia = 2000};
    Vec2 impulse = body_collide(&a, &b, (BodyContact){.normal = {-1, 0}, .restitution = 1});
    assert_near(a.velocity.x, -4, 1e-9);
    assert_near(b.velocity.x, 10, 1e-9);
    assert_near(impulse.x, -14000, 1e-6);
}

TEST(ample_friction_and_no_rebound_leave_the_bodies_moving_together_at_the_point)
{
    Body a = {.centre = {-2, 1}, .velocity = {10, 2}, .mass = 1000, .inertia = 2000};
    Body b = {.centre = {1, -1.5}, .mass = 1600, .inertia = 3000};
    body_collide(&a, &b, (BodyContact){.normal = {-1, 0}, .friction = 5});
    assert_near(vec2_length(relative_velocity(&a, &b, (Vec2){0})), 0, 1e-9);
    assert_between(b.yaw_rate, -10, -0.1);
}

TEST(turned_outlines_meet_at_the_centre_of_their_overlap_even_far_out)
{
    const double far = 1e7;
    Obb north = {{far, 0}, {0, -1}, 2, 1}, east = {{far - 2.8, 1.5}, {1, 0}, 2, 1};
    Contact contact = obb_contact(east, north);
    assert_near(contact.depth, 0.2, 1e-6);
    assert_near(contact.normal.x, -1, 1e-9);
    assert_near(contact.point.x, far - 0.9, 1e-6);
    assert_near(contact.point.z, 1.25, 1e-6);
}

static Car random_car(Random *random)
{
    Car car = {.pose.position = random_vector(random, 3)};
    car.pose.heading = random_real(random, 0, TAU);
    car.velocity = random_vector(random, 20);
    return car;
}

TEST(a_bump_parts_two_cars_and_never_moves_an_infinite_mass)
{
    const CarSpec *spec = &VEHICLES[VEHICLE_COUPE].car;
    CarSpec heavy = *spec;
    heavy.mass *= 2;
    Random random = {2};
    int hits = 0;
    for (int i = 0; i < TRIALS; i++) {
        Car a = random_car(&random);
        Car b = random_car(&random), before = b;
        bool immovable = i % 2;
        if (!car_contact_solve(&(CarBody){&a, spec}, &(CarBody){&b, &heavy, .immovable = immovable})
                 .hit)
            continue;
        hits++;
        assert_near(obb_contact(car_obb(a.pose, spec), car_obb(b.pose, spec)).depth, 0, 1e-9);
        double change = vec2_distance(b.pose.position, before.pose.position) +
                        vec2_distance(b.velocity, before.velocity);
        assert_true(immovable ? change == 0 : change > 0);
    }
    assert_between(hits, TRIALS * 0.3, TRIALS * 0.9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_impact_keeps_momentum_gains_no_energy_and_ends_the_closing),
        cmocka_unit_test(equal_bodies_swap_velocities_in_a_square_elastic_impact),
        cmocka_unit_test(
            ample_friction_and_no_rebound_leave_the_bodies_moving_together_at_the_point),
        cmocka_unit_test(turned_outlines_meet_at_the_centre_of_their_overlap_even_far_out),
        cmocka_unit_test(a_bump_parts_two_cars_and_never_moves_an_infinite_mass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
