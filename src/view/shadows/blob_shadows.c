#include "view/shadows/blob_shadows.h"

#include "draw/shapes.h"
#include "view/daylight.h"

#define BLOB_MAX_LIFT 5.0 // metres above the ground at which it has faded out
#define BLOB_SPREAD 1.5   // it fades from its middle, so its rim lies beyond the true outline
#define BLOB_SIDES 6

static const struct {
    int sides;
    double spread;        // times the radius, at which the sun's shadow has faded out
    double sun, sky;      // the share of each that is stopped; less than all, since limbs overlap
    double contact, blur; // metres: the height up to which it dims the sky, and how far around
} CAPSULE = {.sides = 8, .spread = 1.7, .sun = 0.9, .sky = 0.4, .contact = 0.45, .blur = 0.14};

// On ground that slopes away from a place.
static vec3s point_on_slope(const Frame *frame, Vec2 place, double ground, Vec2 slope,
                            Vec2 position)
{
    return frame_point(frame, position,
                       ground + vec2_dot(slope, vec2_sub(position, place)) + BLOB_SHADOW_LIFT);
}

static vec3s blob_point(const Frame *frame, const BlobCaster *caster, Vec2 position)
{
    return point_on_slope(frame, caster->position, caster->ground, caster->slope, position);
}

// In both kinds, a vertex's uv is the fraction of sunlight and of skylight that is blocked.
void blob_shadow_draw(Frame *frame, BlobCaster caster)
{
    Vec2 slant = frame->daylight.night ? (Vec2){0} : daylight_slant(&frame->daylight);
    Pose pose = {vec2_add_scaled(caster.position, slant, -caster.lift - 0.3 * caster.height),
                 vec2_heading(slant)};
    double width = BLOB_SPREAD * caster.radius,
           length = width + vec2_length(slant) * caster.height / 2;
    double strength = smoothstep(BLOB_MAX_LIFT, 0, caster.lift);
    vec3s up = v3(0, 1, 0);
    uint32_t centre =
        mesh_vertex(&frame->blob_shadows, (Vertex){.uv = v2(strength, 0.7 * strength)},
                    blob_point(frame, &caster, pose.position), up);
    for (uint32_t i = 0; i < BLOB_SIDES; i++) {
        Vec2 rim =
            pose_point(pose, length * cos(TAU * i / BLOB_SIDES), width * sin(TAU * i / BLOB_SIDES));
        mesh_vertex(&frame->blob_shadows, (Vertex){0}, blob_point(frame, &caster, rim), up);
    }
    for (uint32_t i = 0; i < BLOB_SIDES; i++)
        mesh_triangle(&frame->blob_shadows, centre, centre + 1 + i,
                      centre + 1 + (i + 1) % BLOB_SIDES);
}

typedef struct {
    Vec2 slant;
    double feather; // metres outside the outline over which it fades
    vec2s strength; // how much of the sun it stops, and of the sky
} ShadowStyle;

// The point of the hull whose shadow reaches furthest in a direction, from the car's centre.
static Vec2 support_point(const ShadowHull *hull, Vec2 slant, Vec2 direction)
{
    Vec2 best = {0}, forward = vec2_from_heading(hull->pose.heading);
    for (int i = 0; i < hull->point_count; i++) {
        vec3s corner = glms_vec3_mul(hull->points[i], hull->scale);
        Vec2 side = vec2_scale(vec2_right(forward), corner.x);
        Vec2 point = vec2_add_scaled(vec2_scale(forward, -corner.z), slant, -corner.y);
        point = vec2_add_scaled(point, side, copysign(1, vec2_dot(side, direction)));
        if (vec2_dot(point, direction) > vec2_dot(best, direction))
            best = point;
    }
    return best;
}

static vec3s point_under(const Frame *frame, const ShadowHull *hull, Vec2 position)
{
    return point_on_slope(frame, hull->pose.position, hull->ground, hull->slope, position);
}

static void add_hull_shadow(Frame *frame, const ShadowHull *hull, int sides, ShadowStyle style)
{
    Pose pose = hull->pose;
    Mesh *mesh = &frame->blob_shadows;
    Vertex dark = {.uv = style.strength}, clear = {0};
    vec3s up = v3(0, 1, 0);
    uint32_t centre = mesh_vertex(mesh, dark, point_under(frame, hull, pose.position), up);
    for (int i = 0; i <= sides; i++) {
        Vec2 out = vec2_from_heading(pose.heading + TAU * (i + 0.5) / sides);
        Vec2 edge = vec2_add(pose.position, support_point(hull, style.slant, out));
        uint32_t inner = mesh_vertex(mesh, dark, point_under(frame, hull, edge), up);
        mesh_vertex(mesh, clear,
                    point_under(frame, hull, vec2_add_scaled(edge, out, style.feather)), up);
        if (i > 0) {
            mesh_triangle(mesh, centre, inner - 2, inner);
            mesh_quad(mesh, inner - 2, inner - 1, inner + 1, inner);
        }
    }
}

// Darkest along the line between the ends' shadows.
static void add_capsule_shadow(Frame *frame, const vec3s ends[2], ShadowStyle style)
{
    Mesh *mesh = &frame->blob_shadows;
    vec3s up = v3(0, 1, 0);
    Vec2 feet[2];
    uint32_t core[2];
    for (int end = 0; end < 2; end++) {
        feet[end] = vec2_add_scaled((Vec2){ends[end].x, ends[end].z}, style.slant, -ends[end].y);
        core[end] = mesh_vertex(mesh, (Vertex){.uv = style.strength},
                                at_height(feet[end], BLOB_SHADOW_LIFT), up);
    }
    double heading = vec2_heading(vec2_sub(feet[0], feet[1]));
    uint32_t rim = core[1] + 1, half = (uint32_t)CAPSULE.sides / 2;
    for (uint32_t i = 0; i < 2 * half; i++) {
        uint32_t end = i / half;
        double bearing = heading + M_PI * (end + (double)(i % half) / (half - 1) - 0.5);
        Vec2 edge = vec2_add_scaled(feet[end], vec2_from_heading(bearing), style.feather);
        mesh_vertex(mesh, (Vertex){0}, at_height(edge, BLOB_SHADOW_LIFT), up);
    }
    for (uint32_t i = 0; i < 2 * half; i++) {
        uint32_t next = (i + 1) % (2 * half);
        mesh_triangle(mesh, core[i / half], rim + i, rim + next);
        if (next % half == 0)
            mesh_triangle(mesh, core[i / half], rim + next, core[next / half]);
    }
}

void capsule_shadow_draw(Frame *frame, const vec3s ends[2], double radius, bool sunlit)
{
    double closeness = smoothstep(CAPSULE.contact, 0, (ends[0].y + ends[1].y) / 2 - radius);
    if (closeness > 0)
        add_capsule_shadow(
            frame, ends,
            (ShadowStyle){.feather = radius + CAPSULE.blur,
                          .strength = v2(CAPSULE.sky * closeness / 2, CAPSULE.sky * closeness)});
    if (sunlit)
        add_capsule_shadow(frame, ends,
                           (ShadowStyle){.slant = daylight_slant(&frame->daylight),
                                         .feather = CAPSULE.spread * radius,
                                         .strength = v2(CAPSULE.sun, 0)});
}

void car_shadow_draw(Frame *frame, const ShadowHull *hull, int sides, bool sunlit)
{
    add_hull_shadow(frame, hull, sides,
                    (ShadowStyle){.feather = 0.42, .strength = {{0.6F, 0.85F}}});
    if (sunlit)
        add_hull_shadow(frame, hull, sides,
                        (ShadowStyle){.slant = daylight_slant(&frame->daylight),
                                      .feather = 0.1,
                                      .strength = {{1, 0}}});
}
